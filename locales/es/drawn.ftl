drawn_as_drawn = Tal cual
drawn_in_fog = Con niebla
drawn_untitled = Sudoku de autor

drawn_mark_is_checked = Cada { $noun }, tal como { FORM($noun, "gender") ->
    [masculine] lo
   *[feminine] la
 } dibujó el autor.
drawn_checked_out_of_fog = Una marca solo se comprueba cuando ha salido entera de la niebla.
drawn_to_watch = A tu cargo
drawn_lacking_rules = El tablero no conoce estas reglas: { $names }.
drawn_yours_to_watch = Todo lo demás que pidan el texto o los dibujos del autor debes comprobarlo tú.
drawn_marks_broken = Con su significado habitual, algunas marcas no dan la solución del autor, así que solo se dibujan.
drawn_marks_impossible = Con su significado habitual, las marcas no admiten ninguna solución, así que algunas solo se dibujan.
drawn_solution_unusable = La solución del autor no encaja con los datos, las filas y las columnas, así que no se usa.
drawn_incomplete = Algunos de sus dibujos o imágenes no se muestran.
drawn_by_setters_solution = Revisar, Revelar y la victoria se rigen por la solución del autor.
drawn_fog_lifts = Los dígitos correctos despejan la niebla.
drawn_no_solution_known = No se conoce ninguna solución, así que no hay pistas y el tablero lleno no se comprueba.
drawn_givens_flawed = Puede que un dato se haya leído mal, así que no hay pistas. Para corregirlo, ve a Crear y elige «Editar los datos».

drawn_no_help = No se conoce ninguna solución de este sudoku, así que el tablero no puede comprobarlo ni dar pistas.
drawn_no_steps_with_gaps = La solución del autor omite algunas casillas, así que el tutor no puede razonar sobre este tablero.
drawn_needs_own_rule = El tutor no encuentra más dígitos con las reglas que comprueba el tablero. El siguiente paso requiere la regla propia del autor.
drawn_needs_more_in_fog = El tutor no encuentra más dígitos con lo que puede comprobar. El siguiente paso requiere una marca que está en parte bajo la niebla, o la regla propia del autor.
drawn_no_walkthrough = La solución guiada requiere que todas las reglas se conozcan y estén a la vista.

drawn_finished = Terminado, sin comprobar
drawn_about_finished = El tablero está lleno y no incumple ninguna de las reglas que comprueba. No se conoce ninguna solución, así que no marca ningún récord.
drawn_finished_in = Terminado en { $time }, sin comprobar
drawn_account_finished = Terminado en { $time }, sin comprobar.

drawn_cell_in_fog = bajo la niebla
