editor_heading = Tu sudoku
editor_type_it_in = Escríbelo
editor_checking = Comprobando…
editor_one_solution = Una solución
editor_conflict = Conflicto
editor_no_solution = Sin solución
editor_several_solutions = Varias soluciones
editor_tool = Herramienta
editor_size_and_rules = Tamaño y reglas
editor_windows = Ventanas de Windoku
editor_digits_tool = Dígitos
editor_how_to_tap = Toca los dígitos en orden, fila por fila. «Saltar» deja una casilla vacía.
editor_how_to_type = Escribe de corrido, fila por fila. El 0, un punto o la barra espaciadora saltan una casilla. T cambia de herramienta.
editor_region_size = Una región necesita { $size } casillas, y esta tiene { $cells }.
editor_wrong_total = Las jaulas suman { $cages }, pero los dígitos del tablero suman { $board }.
editor_clue_count = Datos: { $count }
editor_cage_count = Jaulas: { $count }
editor_being_rated = Evaluando…
editor_unrated = Nuestras técnicas no lo terminan, así que no tiene nivel.
editor_grade = { $level }. Paso más difícil: { $technique }.
editor_status_blank = Escribe el sudoku, fila por fila.
editor_status_one_solution = Una solución: { $grade }
editor_draft_kept = Tu otro borrador queda guardado en Crear.
editor_another_size = Otro tamaño inicia un borrador nuevo. Este queda guardado en Crear.
editor_own_regions = Las regiones que dibujé

editor_dots = Puntos
editor_lines = Líneas
editor_more_tools = Más
editor_how_to_pick = Haz clic en cada casilla, o usa las flechas y la barra espaciadora. Luego escribe su número o pulsa Enter.
editor_how_to_pick_by_touch = Toca cada casilla. Luego toca su número, o Dibujar.
editor_how_to_pick_plain = Haz clic en cada casilla, o usa las flechas y la barra espaciadora. Luego pulsa Enter.
editor_how_to_pick_plain_by_touch = Toca cada casilla y luego Dibujar.
editor_now_the_sum = Ahora escribe la suma.
editor_how_to_branch = Para añadir una rama, arrastra desde un punto intermedio.
editor_impossible_sum = { $count ->
    [one] Una casilla no puede
    [2] Dos casillas no pueden
   *[other] { $count } casillas no pueden
 } sumar { $sum }, solo de { $least } a { $most }.

editor_describing = Título, autor y reglas
editor_title = Título
editor_untitled = Sin título
editor_setter = Autor
editor_your_name = Tu nombre
editor_rules_text = Reglas
editor_rules_follow = Este texto se ajusta al tablero hasta que lo cambies.
editor_rules_are_yours = Ahora este texto es tuyo y ya no se ajusta al tablero.

editor_solution_count = { $count } { $count ->
    [one] solución
   *[other] soluciones
 }
editor_over_the_bound = Más de { $count } soluciones
editor_unknown = Aún no se sabe
editor_about_unknown = La búsqueda se detuvo antes de saber si hay una sola solución.
editor_count_stopped = La búsqueda se detuvo antes de terminar de contarlas.
editor_they_differ = Difieren en { $count ->
    [one] la casilla
   *[other] las { $count } casillas
 } de color ámbar.
editor_possible_stopped = La búsqueda quedó incompleta, así que puede que algunos dígitos pequeños no estén en ninguna solución.
editor_narrowing_clue = Añadir un dato que lo acote
editor_next_clue_stopped = La búsqueda de un dato que lo haga único quedó incompleta.
editor_none_spare = No sobra ningún dato.
editor_spare_named = Se puede quitar { $clues }{ $count ->
    [one] {""}
   *[other] , aunque quizá no todos a la vez
 }.
editor_spare_marked = Se puede quitar uno cualquiera de los { $count } datos de color violeta.
editor_spare_stopped = La búsqueda de datos de más quedó incompleta.
editor_given_name = el { $digit } de { $cell }
    .de = del { $digit } de { $cell }
editor_mark_name = { FORM($noun, "def") } en { $cells }
    .de = { FORM($noun, "de") } en { $cells }

editor_regions_clash = No hay dígitos que encajen en estas regiones.
editor_one_clashes = Ningún tablero cumple con { $clue }.
editor_clash_named = Estos datos chocan: { $clues }.
editor_clash_marked = Los { $count } datos marcados chocan.
editor_clash_under_rules = { $count ->
    [one] El dato marcado choca
   *[other] Los { $count } datos marcados chocan
 } con { $rules }.
editor_clash_stopped = La búsqueda de un grupo menor quedó incompleta.
editor_reason_no_digit = No queda ningún dígito para { $cell }.
editor_reason_no_place = No queda ningún lugar para el { $digit } en { $house }.
editor_reason_no_combination = Con los dígitos que quedan no se puede completar { $cage }.
editor_reason_both_need = En { $house }, tanto { $first } como { $second } necesitan el { $digit }.
editor_reason_total = Las jaulas { FORM($houses, "de") } suman { $cages }, pero los dígitos de ahí suman { $digits }.
editor_repair = Cambiar { $clue } a { $value }
editor_more_repairs = { $count ->
    [one] Hay otro cambio que también daría
   *[other] Hay otros { $count } cambios que también darían
 } una sola solución.
editor_repairs_stopped = La búsqueda de cambios que den una sola solución quedó incompleta.

proofread_heading = Desde una imagen
proofread_ready = Listo para jugar
proofread_entries_clash = { $count ->
    [one] Una respuesta choca
   *[other] { $count } respuestas chocan
 }
proofread_about_clashing_entries = Compara las casillas rojas con la imagen. Si se leyeron bien, puedes corregirlas en la partida.
proofread_yours_is_right = Lo tienes bien
proofread_about_finished = Todas las casillas están llenas y no se incumple ninguna regla.
proofread_mends_kept = El tablero que corregiste queda guardado en Registro.
proofread_it_is_right = Está bien
proofread_check_the_marked = Compara las casillas marcadas con la imagen.
proofread_how_to_mend = Para corregir una casilla, selecciónala y pulsa su dígito. Tu partida se conserva.
proofread_how_to_mend_notes = Selecciona una casilla y pulsa un dígito para añadir o quitar esa nota.
proofread_how_to_mend_sum = Selecciona cualquier casilla de una jaula y escribe su suma.
proofread_how_to_mend_wall = Toca dos casillas vecinas para añadir o quitar la pared que las separa.
proofread_corners_title = ¿Dónde está el tablero?
proofread_cells_to_check = { $count } { $count ->
    [one] casilla
   *[other] casillas
 } por revisar
proofread_given_or_entry = ¿El { $digit } de { $cell } es fijo o es una respuesta tuya?
proofread_mended_to_given = { $cell } no se ve bien. Con un { $digit } fijo ahí, el sudoku tiene una sola solución.
proofread_mended_to_blank = { $cell } no se ve bien. Sin ningún dígito fijo ahí, el sudoku tiene una sola solución.
proofread_is_digit_right = ¿Hay un { $digit } en { $cell } en la imagen?
proofread_is_blank_right = ¿Está { $cell } sin dígito en la imagen?
proofread_are_notes_right = ¿Tiene { $cell } estas notas en la imagen?
proofread_all_givens_or_entries = ¿Los dígitos marcados son fijos o son respuestas tuyas? Lo que elijas vale para todos.
proofread_cages_to_check = { $count } { $count ->
    [one] jaula
   *[other] jaulas
 } por revisar
proofread_places_to_check = { $count } { $count ->
    [one] lugar
   *[other] lugares
 } por revisar
proofread_are_walls_right = ¿Tiene esta jaula las mismas casillas en la imagen? Si no, toca las dos casillas junto a la pared incorrecta.
proofread_sum_unread = No se leyó ninguna suma para esta jaula. Si la tiene, escríbela.
proofread_is_sum_right = ¿La suma de esta jaula es { $sum } en la imagen?
proofread_mended_cage = Esta jaula no se ve bien. Con estas casillas y una suma de { $sum }, el sudoku tiene una sola solución.
proofread_make_sum = Poner { $sum }
proofread_sum_so_far = Suma: { $sum }…
proofread_type_second_figure = Escribe su segunda cifra.
proofread_cannot_make = { $count ->
    [one] Una casilla no puede
   *[other] { $count } casillas no pueden
 } sumar { $sum }
proofread_check_red_cage = Revisa la suma y las paredes de la jaula de { $cell }.
proofread_cage_too_large = Una jaula puede tener como máximo { $count } casillas. Añade primero la pared que falta.
proofread_wrong_total = Las sumas dan { $total } en total, pero deberían dar { $expected }. Selecciona la jaula cuya suma está mal.
proofread_cage_misread = Puede que se haya leído mal una suma, una pared o un dígito fijo. O que el sudoku tenga reglas propias.
proofread_other_marks = La imagen tiene líneas o puntos de otras reglas, que no se leen. Puedes dibujarlos en el editor.
proofread_check_houses = Revisa las líneas gruesas
proofread_about_houses = ¿Tiene el tablero los mismos bloques y diagonales que la imagen?
proofread_solving = Contando sus soluciones…
proofread_summary_of_killer = Un killer de { $count } { $count ->
    [one] jaula
   *[other] jaulas
 }, con una sola solución.
proofread_summary = { $givens } dígitos fijos, con una sola solución.
proofread_summary_with_entries = { $givens } dígitos fijos, con una sola solución, y { $entries } { $entries ->
    [one] respuesta tuya
   *[other] respuestas tuyas
 } en azul.
proofread_given_misread = Puede que un dígito fijo se haya leído mal, o que una respuesta tuya se haya tomado por fija.
proofread_given_missing = Puede que falte un dígito fijo, o que se haya tomado por una respuesta. O que el sudoku tenga reglas propias.
proofread_corners_after_problem = { $problem } Si contiene un sudoku de 4×4, 6×6 o 9×9, arrastra los aros a sus cuatro esquinas.
proofread_how_to_set_corners = Arrastra los aros a las cuatro esquinas del tablero.
