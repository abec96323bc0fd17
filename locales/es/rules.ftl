### Cada sustantivo (`_noun`) va sin artículo, y tiene `.def` (con artículo), `.de`, `.plural` y `.gender`.
### En un motivo (`_reason`), el sujeto tácito y el pronombre «la» son la casilla.

rule_lines_title = Cuadrado latino
rule_two_titles = { $first } + { $second }
rule_lines_statement = Ningún dígito se repite en una fila o columna.
rule_boxes_statement = Ningún dígito se repite en una fila, columna o bloque.
rule_regions_statement = Ningún dígito se repite en una fila, columna o región delimitada.

rule_any_sees = { $cell } ve a { $seen }, porque { FORM($noun, "def") } las obliga a ser distintas.
rule_line_spoken = { $noun } desde { $start }: casilla { $number } de { $count }, sigue hacia { $next }
rule_line_end_spoken = { $noun } desde { $start }: casilla { $number } de { $count }
rule_line_name = { FORM($noun, "def") } de { $first } a { $last }
    .de = { FORM($noun, "de") } de { $first } a { $last }
rule_any_name = { FORM($noun, "def") } en { $first }
    .de = { FORM($noun, "de") } en { $first }
rule_everywhere_name = { FORM($noun, "def") }
    .de = { FORM($noun, "de") }
rule_any_reason = { FORM($noun, "def") } no lo permite junto con { $other }

rule_sum_prompt = Suma: { $typed }_
rule_line_how_to = Arrastra a lo largo de la línea.
rule_sides_how_to = Elige el lado entre dos casillas o arrastra a través de él. Si lo repites, la marca se quita.
rule_each_cell_how_to = Elige una casilla. Si la eliges de nuevo, se borra.
rule_region_tool = Regiones
rule_region_how_to = Arrastra sobre todas las casillas de una región. Las demás ceden su lugar, y la última no hace falta dibujarla.

rule_dots_title = Puntos
rule_all_dots_statement = Si dos casillas comparten un lado sin punto, no son consecutivas y ninguna es el doble de la otra.
rule_kropki_statement = Punto blanco: dígitos consecutivos. Punto negro: uno es el doble del otro. Lado sin punto: ni lo uno ni lo otro.
rule_sides_opening = Por sus marcas, { $clauses }.
rule_right_spoken = { $mark } a la derecha
rule_left_spoken = { $mark } a la izquierda
rule_below_spoken = { $mark } abajo
rule_above_spoken = { $mark } arriba
rule_shared_spoken = { $mark } en común con { $other }
rule_numbered_dot = { $noun } de { $number }

rule_diagonal_falling_switch = Diagonal descendente
rule_diagonal_rising_switch = Diagonal ascendente
rule_diagonal_noun = diagonal
    .def = la diagonal
    .de = de la diagonal
    .plural = diagonales
    .gender = feminine
rule_diagonal_both_statement = Ningún dígito se repite en ninguna de las dos diagonales largas.
rule_diagonal_falling_statement = Ningún dígito se repite en la diagonal que va de arriba a la izquierda hasta abajo a la derecha.
rule_diagonal_rising_statement = Ningún dígito se repite en la diagonal que va de abajo a la izquierda hasta arriba a la derecha.
rule_diagonal_for_children = Cada línea inclinada, de esquina a esquina, también tiene cada número una sola vez.

rule_anti_knight_switch = Anticaballo
rule_anti_knight_sees = { $cell } ve a { $seen }, a un salto de caballo.
rule_anti_knight_noun = regla anticaballo
    .def = la regla anticaballo
    .de = de la regla anticaballo
    .plural = reglas anticaballo
    .gender = feminine
rule_anti_knight_statement = Las casillas separadas por un salto de caballo llevan dígitos distintos.
rule_anti_knight_for_children = El caballo de ajedrez salta dos casillas en línea recta y luego una hacia un lado. Las casillas separadas por un salto así deben tener números distintos.

rule_anti_king_switch = Antirrey
rule_anti_king_sees = { $cell } ve a { $seen }, a un paso de rey.
rule_anti_king_title = Antirrey
rule_anti_king_noun = regla antirrey
    .def = la regla antirrey
    .de = de la regla antirrey
    .plural = reglas antirrey
    .gender = feminine
rule_anti_king_statement = Las casillas que se tocan, aunque sea por una esquina, llevan dígitos distintos.

rule_disjoint_groups_switch = Grupos disjuntos
rule_disjoint_groups_sees = { $cell } ve a { $seen }, porque ocupan el mismo lugar en sus regiones.
rule_disjoint_groups_title = Grupos disjuntos
rule_disjoint_groups_noun = regla de grupos disjuntos
    .def = la regla de grupos disjuntos
    .de = de la regla de grupos disjuntos
    .plural = reglas de grupos disjuntos
    .gender = feminine
rule_disjoint_groups_statement = Las casillas que ocupan el mismo lugar en sus bloques llevan dígitos distintos.

rule_extra_region_tool = Sombreado
rule_extra_region_how_to = Arrastra sobre casillas en las que no se repita ningún dígito.
rule_extra_region_sees = { $cell } ve a { $seen }, porque comparten una región sombreada.
rule_extra_region_title = Regiones extra
rule_extra_region_noun = región sombreada
    .def = la región sombreada
    .de = de la región sombreada
    .plural = regiones sombreadas
    .gender = feminine
rule_extra_region_statement = Ningún dígito se repite en una región sombreada.
rule_extra_region_spoken = región sombreada en { $first }

rule_cage_tool = Jaulas
rule_cage_how_to = Arrastra sobre las casillas de una jaula, o usa Mayús y las flechas, y escribe su suma. El cursor pasa a la siguiente casilla libre.
rule_cage_how_to_by_touch = Arrastra sobre las casillas de una jaula y luego marca su suma.
rule_cage_sees = { $cell } ve a { $seen }, porque comparten una jaula.
rule_cage_without_sum_title = Jaulas
rule_cage_noun = jaula
    .def = la jaula
    .de = de la jaula
    .plural = jaulas
    .gender = feminine
rule_cage_without_sum_statement = Ningún dígito se repite en una jaula de borde discontinuo.
rule_cage_statement = Los dígitos de una jaula de borde discontinuo no se repiten y suman el número de su esquina.
rule_cage_for_children = Los números que hay dentro de una línea de rayitas suman el número pequeño de su esquina, y son todos distintos.
rule_cage_spoken = jaula en { $first }: { $sum } en { $count ->
    [one] una casilla
   *[other] { $count } casillas
 }
rule_cage_without_sum_spoken = jaula en { $first }: { $count } { $count ->
    [one] casilla
   *[other] casillas
 }
rule_cage_prompt = Suma de { $count } { $count ->
    [one] casilla
   *[other] casillas
 }: { $typed }_

rule_thermometer_tool = Termo
rule_thermometer_how_to = Arrastra del bulbo a la punta.
rule_thermometer_sees = { $cell } ve a { $seen }, porque están en un mismo termómetro.
rule_thermometer_noun = termómetro
    .def = el termómetro
    .de = del termómetro
    .plural = termómetros
    .gender = masculine
rule_thermometer_statement = Los dígitos suben a lo largo de un termómetro, del bulbo a la punta.
rule_thermometer_for_children = En un termómetro, el número más pequeño va en el extremo redondo, y cada uno es mayor que el anterior.
rule_thermometer_bulb_spoken = bulbo de un termómetro de { $count } casillas, sigue hacia { $next }
rule_thermometer_lone_bulb_spoken = bulbo de un termómetro de { $count } { $count ->
    [one] casilla
   *[other] casillas
 }
rule_thermometer_opening = Los dígitos suben a lo largo { FORM($name, "de") }.
rule_thermometer_much_higher_reason = un termómetro la obliga a superar al menos en { $steps } { FORM($other, "a") }
rule_thermometer_much_lower_reason = un termómetro la obliga a quedar al menos { $steps } por debajo { FORM($other, "de") }
rule_thermometer_higher_reason = un termómetro la obliga a ser mayor que { $other }
rule_thermometer_lower_reason = un termómetro la obliga a ser menor que { $other }

rule_arrow_tool = Flecha
rule_arrow_how_to = Arrastra del círculo a la punta de la flecha.
rule_arrow_noun = flecha
    .def = la flecha
    .de = de la flecha
    .plural = flechas
    .gender = feminine
rule_arrow_long_bulb_statement = Los dígitos a lo largo de una flecha suman el número de su óvalo, leído de izquierda a derecha o de arriba abajo.
rule_arrow_statement = Los dígitos a lo largo de una flecha suman el dígito de su círculo. Pueden repetirse si ninguna otra regla lo prohíbe.
rule_arrow_for_children = Suma los números que hay a lo largo de una flecha para obtener el número de su círculo.
rule_arrow_name = la flecha de { $start } a { $point }
    .de = de la flecha de { $start } a { $point }
rule_arrow_bulb_spoken = círculo de una flecha que pasa por { $shaft }
rule_arrow_long_bulb_spoken = óvalo en { $bulb } de una flecha que pasa por { $shaft }
rule_arrow_shaft_spoken = flecha desde { $start }: casilla { $number } de { $count }

rule_renban_tool = Renban
rule_renban_sees = { $cell } ve a { $seen }, porque están en una misma línea renban.
rule_renban_title = Renban
rule_renban_noun = línea renban
    .def = la línea renban
    .de = de la línea renban
    .plural = líneas renban
    .gender = feminine
rule_renban_statement = Una línea renban, morada, lleva una serie de dígitos consecutivos, en cualquier orden y sin repetir.
rule_renban_in_black = Una línea renban, gruesa, lleva una serie de dígitos consecutivos, en cualquier orden y sin repetir.
rule_renban_opening = En { $name } hay { $count } dígitos consecutivos, en algún orden.

rule_whispers_tool = Susurros
rule_whispers_title = Susurros
rule_whispers_noun = línea de susurros
    .def = la línea de susurros
    .de = de la línea de susurros
    .plural = líneas de susurros
    .gender = feminine
rule_whispers_statement = En una línea de susurros, verde, los dígitos vecinos difieren al menos en { $gap }.
rule_whispers_one_line_statement = En la línea de susurros verde que sale de { $start }, los dígitos vecinos difieren al menos en { $gap }.
rule_whispers_in_black = En una línea de susurros, de grosor medio, los dígitos vecinos difieren al menos en { $gap }.
rule_whispers_one_line_in_black = En la línea de susurros de grosor medio que sale de { $start }, los dígitos vecinos difieren al menos en { $gap }.
rule_whispers_opening = En { $name }, los dígitos vecinos difieren al menos en { $gap }.
rule_whispers_reason = una línea de susurros la obliga a diferir al menos en { $gap } { FORM($other, "de") }

rule_palindrome_tool = Palíndromo
rule_palindrome_title = Palíndromos
rule_palindrome_noun = palíndromo
    .def = el palíndromo
    .de = del palíndromo
    .plural = palíndromos
    .gender = masculine
rule_palindrome_statement = Una línea de palíndromo, gris, se lee igual desde ambos extremos.
rule_palindrome_in_black = Una línea de palíndromo, fina, se lee igual desde ambos extremos.
rule_palindrome_reason = un palíndromo la obliga a ser igual { FORM($other, "a") }

rule_difference_tool = Punto blanco
rule_difference_noun = punto blanco
    .def = el punto blanco
    .de = del punto blanco
    .plural = puntos blancos
    .gender = masculine
rule_difference_statement = Un punto blanco une dígitos consecutivos.
rule_difference_unnumbered_statement = Un punto blanco sin número une dígitos consecutivos.
rule_difference_numbered_statement = Un punto blanco con un número une dígitos que difieren en ese número.
rule_difference_for_children = Los dos números que hay junto a un punto blanco van seguidos al contar, como 2 y 3.
rule_difference_clause = { $first } y { $second } difieren en { $by }
rule_difference_reason = un punto blanco la obliga a diferir en { $by } { FORM($other, "de") }

rule_ratio_tool = Punto negro
rule_ratio_noun = punto negro
    .def = el punto negro
    .de = del punto negro
    .plural = puntos negros
    .gender = masculine
rule_ratio_statement = Un punto negro une un dígito y su doble.
rule_ratio_unnumbered_statement = Un punto negro sin número une un dígito y su doble.
rule_ratio_numbered_statement = Un punto negro con un número une dos dígitos, y uno es el otro multiplicado por ese número.
rule_ratio_for_children = Junto a un punto negro, un número es el doble del otro, como 2 y 4.
rule_ratio_clause = { $first } y { $second } están en proporción de 1 a { $times }, en algún orden
rule_ratio_reason = un punto negro la obliga a ser la mitad o el doble { FORM($other, "de") }
rule_ratio_numbered_reason = un punto negro la obliga a guardar una razón de { $times } con { $other }

rule_non_consecutive_switch = Consecutivos solo con punto
rule_non_consecutive_title = No consecutivo
rule_non_consecutive_noun = regla de no consecutivos
    .def = la regla de no consecutivos
    .de = de la regla de no consecutivos
    .plural = reglas de no consecutivos
    .gender = feminine
rule_non_consecutive_with_dots_statement = Las casillas que comparten un lado sin punto no son consecutivas.
rule_non_consecutive_statement = Las casillas que comparten un lado nunca son consecutivas.
rule_non_consecutive_for_children = Si dos casillas comparten un lado sin punto, sus números no van seguidos al contar.
rule_non_consecutive_reason = sin un punto en medio, no puede ser consecutiva con { $other }

rule_no_other_ratios_switch = Dobles solo con punto
rule_no_other_ratios_noun = regla de que están todos los puntos negros
    .def = la regla de que están todos los puntos negros
    .de = de la regla de que están todos los puntos negros
    .plural = reglas de que están todos los puntos negros
    .gender = feminine
rule_no_other_ratios_statement = Si dos casillas comparten un lado sin punto, ninguna es el doble de la otra.
rule_no_other_ratios_numbered_statement = Las casillas que comparten un lado sin punto no guardan la razón de ningún punto negro.
rule_no_other_ratios_numbered_reason = sin un punto en medio, no puede guardar una razón de { $times } con { $other }
rule_no_other_ratios_reason = sin un punto en medio, no puede ser la mitad ni el doble { FORM($other, "de") }

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = X o V
    .def = la X o V
    .de = de la X o V
    .plural = marcas X o V
    .gender = feminine
rule_xv_statement = Los dígitos unidos por una X suman 10, y los unidos por una V, 5.
rule_xv_mark = { $letter }
rule_xv_clause = { $first } y { $second } suman { $sum }
rule_xv_v_reason = una V la obliga a sumar 5 con { $other }
rule_xv_x_reason = una X la obliga a sumar 10 con { $other }

rule_no_other_xv_switch = Están todas las X y V
rule_no_other_xv_noun = regla de que están todas las X y V
    .def = la regla de que están todas las X y V
    .de = de la regla de que están todas las X y V
    .plural = reglas de que están todas las X y V
    .gender = feminine
rule_no_other_xv_statement = Las casillas que comparten un lado sin X ni V no suman ni 10 ni 5.
rule_no_other_xv_reason = sin una X ni una V en medio, no puede sumar 5 ni 10 con { $other }

rule_odd_tool = Impar
rule_odd_noun = casilla impar
    .def = la casilla impar
    .de = de la casilla impar
    .plural = casillas impares
    .gender = feminine
rule_odd_statement = Un círculo gris lleva un dígito impar.
rule_odd_for_children = En un círculo gris va un número impar, como 1 o 3.

rule_even_tool = Par
rule_even_noun = casilla par
    .def = la casilla par
    .de = de la casilla par
    .plural = casillas pares
    .gender = feminine
rule_even_statement = Un cuadrado gris lleva un dígito par.
rule_even_for_children = En un cuadrado gris va un número par, como 2 o 4.

rule_given_candidates_title = Candidatos fijos
rule_given_candidates_tool = Candidatos
rule_given_candidates_how_to = Elige una casilla, escribe los dígitos que puede llevar y pasa a otra.
rule_given_candidates_noun = lista de candidatos fijos
    .def = la lista de candidatos fijos
    .de = de la lista de candidatos fijos
    .plural = listas de candidatos fijos
    .gender = feminine
rule_given_candidates_statement = Una casilla con pequeños dígitos fijos lleva uno de ellos.
rule_given_candidates_spoken = marcada como { $digits }

rule_quadruple_prompt = Dígitos: { $typed }_
rule_quadruple_tool = Cuádruple
rule_quadruple_how_to = Elige la esquina donde se juntan cuatro casillas y escribe sus dígitos.
rule_quadruple_title = Cuádruples
rule_quadruple_noun = cuádruple
    .def = el cuádruple
    .de = del cuádruple
    .plural = cuádruples
    .gender = masculine
rule_quadruple_statement = Todos los dígitos de un círculo situado en una esquina aparecen entre las cuatro casillas que lo rodean.
rule_quadruple_name = el cuádruple entre { $first } y { $last }
    .de = del cuádruple entre { $first } y { $last }
rule_quadruple_spoken = cuádruple de { $digits } entre { $first } y { $last }
rule_quadruple_opening = Un cuádruple exige que entre las casillas { $cells } { COUNT($digits) ->
    [one] esté el
   *[other] estén
 } { $digits }.

rule_sandwich_tool = Sándwich
rule_sandwich_how_to = Arrastra a lo largo de una fila o columna y escribe su suma.
rule_sandwich_title = Sándwich
rule_sandwich_noun = sándwich
    .def = el sándwich
    .de = del sándwich
    .plural = sándwiches
    .gender = masculine
rule_sandwich_statement = Un número junto a una fila o columna es la suma de los dígitos que hay entre su 1 y su { $top }.
rule_sandwich_name = el sándwich de { $sum } en { $line }
    .de = del sándwich de { $sum } en { $line }
rule_sandwich_row_spoken = sándwich de { $sum } en su fila
rule_sandwich_column_spoken = sándwich de { $sum } en su columna
rule_sandwich_opening = En { $line }, los dígitos situados entre el 1 y el { $top } suman { $sum }.

rule_little_killer_tool = Little killer
rule_little_killer_how_to = Arrastra por una diagonal en el sentido de su flecha y escribe su suma.
rule_little_killer_title = Little killer
rule_little_killer_noun = little killer
    .def = el little killer
    .de = del little killer
    .plural = little killers
    .gender = masculine
rule_little_killer_statement = Un número con una flecha pequeña es la suma de la diagonal que señala. En ella los dígitos pueden repetirse si ninguna otra regla lo prohíbe.
rule_little_killer_name = la diagonal de { $sum } desde { $first }
    .de = de la diagonal de { $sum } desde { $first }
rule_little_killer_up_left_spoken = diagonal de { $sum } desde { $first }, hacia arriba y a la izquierda
rule_little_killer_up_right_spoken = diagonal de { $sum } desde { $first }, hacia arriba y a la derecha
rule_little_killer_down_left_spoken = diagonal de { $sum } desde { $first }, hacia abajo y a la izquierda
rule_little_killer_down_right_spoken = diagonal de { $sum } desde { $first }, hacia abajo y a la derecha

rule_two_ends_how_to = Arrastra de un extremo al otro.
rule_three_groups_opening = En { $name }, tres casillas seguidas cualesquiera llevan un dígito de cada uno de los grupos { $groups }.
rule_other_group_reason = en { FORM($noun, "def") }, cuyos grupos son { $groups }, no puede compartir grupo con { $other }
rule_same_group_reason = los grupos { $groups } se repiten cada tres casillas { FORM($noun, "de") }, así que comparte grupo con { $other }

rule_region_sum_line_title = Sumas por región
rule_region_sum_line_tool = Por región
rule_region_sum_line_noun = línea de suma por región
    .def = la línea de suma por región
    .de = de la línea de suma por región
    .plural = líneas de suma por región
    .gender = feminine
rule_region_sum_line_statement = Los bordes gruesos cortan una { $in_black ->
    [yes] línea con una barra en cada extremo
   *[no] línea azul de suma por región
 } en tramos, y todos suman lo mismo.

rule_between_line_title = Líneas intermedias
rule_between_line_tool = Intermedia
rule_between_line_noun = línea intermedia
    .def = la línea intermedia
    .de = de la línea intermedia
    .plural = líneas intermedias
    .gender = feminine
rule_between_line_statement = Los dígitos de una línea simple que va de un círculo a otro están estrictamente entre los valores de esos círculos.
rule_between_line_opening = Los dígitos interiores { FORM($name, "de") } están estrictamente entre los valores de sus extremos.

rule_lockout_line_title = Líneas de exclusión
rule_lockout_line_tool = Exclusión
rule_lockout_line_noun = línea de exclusión
    .def = la línea de exclusión
    .de = de la línea de exclusión
    .plural = líneas de exclusión
    .gender = feminine
rule_lockout_line_statement = Los rombos de los extremos de una línea de exclusión difieren al menos en { $gap }. Cada dígito a lo largo de ella es mayor que ambos o menor que ambos.
rule_lockout_line_opening = Los extremos { FORM($name, "de") } difieren al menos en { $gap }, y cada dígito interior es mayor que ambos o menor que ambos.
rule_lockout_line_reason = como extremo de una línea de exclusión, difiere al menos en { $gap } { FORM($other, "de") }

rule_entropic_line_title = Líneas entrópicas
rule_entropic_line_tool = Entrópica
rule_entropic_line_noun = línea entrópica
    .def = la línea entrópica
    .de = de la línea entrópica
    .plural = líneas entrópicas
    .gender = feminine
rule_entropic_line_statement = En una línea entrópica, { $in_black ->
    [yes] discontinua
   *[no] naranja
 }, tres casillas seguidas cualesquiera llevan un dígito de cada uno de los grupos { $groups }.

rule_modular_line_title = Líneas modulares
rule_modular_line_tool = Modular
rule_modular_line_noun = línea modular
    .def = la línea modular
    .de = de la línea modular
    .plural = líneas modulares
    .gender = feminine
rule_modular_line_statement = En una línea modular, { $in_black ->
    [yes] punteada
   *[no] verde azulada
 }, tres casillas seguidas cualesquiera llevan un dígito de cada uno de los grupos { $groups }.

rule_parity_line_title = Líneas de paridad
rule_parity_line_tool = Paridad
rule_parity_line_noun = línea de paridad
    .def = la línea de paridad
    .de = de la línea de paridad
    .plural = líneas de paridad
    .gender = feminine
rule_parity_line_statement = En una línea de paridad, { $in_black ->
    [yes] en zigzag
   *[no] roja
 }, se alternan los dígitos pares e impares.
rule_parity_line_opening = Los dígitos pares e impares se alternan a lo largo { FORM($name, "de") }.
rule_parity_line_reason = en una línea de paridad se alternan pares e impares, y ahí está junto { FORM($other, "a") }

rule_zipper_line_title = Líneas cremallera
rule_zipper_line_tool = Cremallera
rule_zipper_line_noun = línea cremallera
    .def = la línea cremallera
    .de = de la línea cremallera
    .plural = líneas cremallera
    .gender = feminine
rule_zipper_line_statement = En una línea cremallera, { $in_black ->
    [yes] dentada
   *[no] violeta
 }, todos los pares de casillas a igual distancia del centro suman lo mismo. Si hay una casilla en el centro, su dígito es esa suma.

rule_nabner_line_title = Líneas nabner
rule_nabner_line_tool = Nabner
rule_nabner_line_noun = línea nabner
    .def = la línea nabner
    .de = de la línea nabner
    .plural = líneas nabner
    .gender = feminine
rule_nabner_line_statement = En toda una línea nabner, { $in_black ->
    [yes] de extremos cuadrados
   *[no] amarilla
 }, no hay dos dígitos iguales ni consecutivos, estén donde estén.
rule_nabner_line_opening = En { $name } no hay dos dígitos iguales ni consecutivos.
rule_nabner_line_reason = una línea nabner la obliga a diferir al menos en 2 { FORM($other, "de") }

rule_double_arrow_title = Flechas dobles
rule_double_arrow_tool = Flecha doble
rule_double_arrow_noun = flecha doble
    .def = la flecha doble
    .de = de la flecha doble
    .plural = flechas dobles
    .gender = feminine
rule_double_arrow_statement = Los dígitos a lo largo de una flecha doble suman lo mismo que los dos círculos de sus extremos juntos.

rule_slow_thermometer_title = Termo lento
rule_slow_thermometer_tool = Termo lento
rule_slow_thermometer_noun = termómetro lento
    .def = el termómetro lento
    .de = del termómetro lento
    .plural = termómetros lentos
    .gender = masculine
rule_slow_thermometer_statement = A lo largo de un termómetro lento, de su bulbo hueco a la punta, los dígitos suben o se mantienen.
rule_slow_thermometer_opening = Los dígitos nunca bajan a lo largo { FORM($name, "de") }.
rule_slow_thermometer_higher_reason = un termómetro lento le impide ser menor que { $other }
rule_slow_thermometer_lower_reason = un termómetro lento le impide ser mayor que { $other }

rule_maximum_title = Máximo
rule_maximum_noun = casilla de máximo
    .def = la casilla de máximo
    .de = de la casilla de máximo
    .plural = casillas de máximo
    .gender = feminine
rule_maximum_statement = Una casilla gris con flechas hacia fuera es mayor que cada vecina a la que apuntan.
rule_maximum_own_reason = como casilla de máximo, es mayor que { $other }
rule_maximum_beside_reason = junto a una casilla de máximo, es menor que { $other }

rule_minimum_title = Mínimo
rule_minimum_noun = casilla de mínimo
    .def = la casilla de mínimo
    .de = de la casilla de mínimo
    .plural = casillas de mínimo
    .gender = feminine
rule_minimum_statement = Una casilla gris con flechas hacia dentro es menor que cada vecina de la que vienen.
rule_minimum_own_reason = como casilla de mínimo, es menor que { $other }
rule_minimum_beside_reason = junto a una casilla de mínimo, es mayor que { $other }

rule_clones_title = Clones
rule_clones_noun = clon
    .def = el clon
    .de = del clon
    .plural = clones
    .gender = masculine
rule_clones_how_to = Arrastra sobre una figura y escribe la fila y la columna a las que se copia su casilla superior izquierda.
rule_clones_prompt = Fila y columna de la copia: { $typed }_
rule_clones_statement = Los clones grises con la misma señal llevan los mismos dígitos en los mismos lugares.
rule_clones_spoken = clon de { $twin }
rule_clones_reason = como clon, es igual { FORM($other, "a") }

rule_outside_how_to = Arrastra por una fila o columna, alejándote de donde va el dato, y luego escríbelo.
rule_clue_prompt = Dato: { $typed }_
rule_view_from_left = { $line } desde la izquierda
rule_view_from_right = { $line } desde la derecha
rule_view_from_top = { $line } desde arriba
rule_view_from_bottom = { $line } desde abajo
rule_outside_name = { FORM($noun, "def") } de { $clue } en { $view }
    .de = { FORM($noun, "de") } de { $clue } en { $view }

rule_x_sum_title = Sumas X
rule_x_sum_noun = suma X
    .def = la suma X
    .de = de la suma X
    .plural = sumas X
    .gender = feminine
rule_x_sum_statement = Un número en un círculo fuera del tablero es la suma de los primeros X dígitos desde ese lado, donde X es el primero de ellos.
rule_x_sum_opening = En { $view }, { $first } indica cuántas casillas, ella incluida, suman { $sum }.

rule_skyscraper_title = Rascacielos
rule_skyscraper_noun = dato de rascacielos
    .def = el dato de rascacielos
    .de = del dato de rascacielos
    .plural = datos de rascacielos
    .gender = masculine
rule_skyscraper_statement = Un número en un cuadrado fuera del tablero cuenta los dígitos que se ven desde ese lado; un dígito mayor tapa a los menores que tiene detrás.
rule_skyscraper_opening = En { $view }, { $count ->
    [one] solo se ve { $first }, así que ahí no hay ningún dígito mayor
   *[other] se ven { $count } dígitos: { $first } y cada uno que sea mayor que todos los anteriores
 }.

rule_numbered_room_title = Salas numeradas
rule_numbered_room_noun = sala numerada
    .def = la sala numerada
    .de = de la sala numerada
    .plural = salas numeradas
    .gender = feminine
rule_numbered_room_statement = Un número en un rombo fuera del tablero es el dígito que ocupa el lugar N desde ese lado, donde N es el primer dígito.
rule_numbered_room_opening = En { $view }, { $first } indica qué casilla lleva el { $digit }.

rule_indexer_title = Índices
rule_indexer_noun = casilla índice
    .def = la casilla índice
    .de = de la casilla índice
    .plural = casillas índice
    .gender = feminine
rule_row_indexer_tool = Índice de fila
rule_column_indexer_tool = Índice de columna
rule_box_indexer_tool = Índice de bloque
rule_row_indexer_statement = Una casilla { $in_black ->
    [yes] con una barra a cada lado
   *[no] marcada en verde
 } indica en qué fila de su columna está el número de su propia fila: un 3 en r1c2 hace que r3c2 sea 1.
rule_column_indexer_statement = Una casilla { $in_black ->
    [yes] con una barra arriba y otra abajo
   *[no] marcada en rojo
 } indica en qué columna de su fila está el número de su propia columna: un 3 en r2c1 hace que r2c3 sea 1.
rule_box_indexer_statement = Una casilla { $in_black ->
    [yes] enmarcada
   *[no] marcada en azul
 } indica en qué lugar de su bloque está el número de su propio lugar, en orden de lectura: un 3 en la primera casilla hace que la tercera sea 1.
rule_row_indexer_reason = la casilla índice { $cell } indica la fila en la que { $house } tiene su { $digit }, y eso no concordaría con { $other }
rule_column_indexer_reason = la casilla índice { $cell } indica la columna en la que { $house } tiene su { $digit }, y eso no concordaría con { $other }
rule_box_indexer_reason = la casilla índice { $cell } indica qué lugar de su bloque lleva el número del suyo, y eso no concordaría con { $other }

rule_breach_house = El { $digit } se repite en { $house }.
rule_breach_peers = { $first } y { $second } son ambas { $digit }, y { FORM($noun, "def") } lo prohíbe.
rule_breach_cage_out_of_reach = La jaula de { $first } ya no puede sumar { $sum }.
rule_breach_cage_total = La jaula de { $first } suma { $total }, no { $sum }.
rule_breach_mark = { $cells } { $count ->
    [one] incumple
   *[other] incumplen
 } esta regla: { $statement }

rule_error_size = Este tablero es de { $size }×{ $size }, pero solo se admiten tamaños de { $smallest } a { $largest }.
rule_error_length = Con { $count } { $count ->
    [one] casilla
   *[other] casillas
 } no se forma un tablero cuadrado.
rule_error_other_size = Los dígitos son para un tablero de { $digits_size }×{ $digits_size }, pero las reglas son para uno de { $rules_size }×{ $rules_size }.
rule_error_digit = { $cell } contiene { $character }, que no es un dígito de un tablero de { $size }×{ $size }.
rule_error_box_height = Un tablero de { $size }×{ $size } no se puede dividir en bloques de { $height } casillas de alto.
rule_error_region_size = La región de { $cell } tiene un tamaño de { $count }, pero cada región necesita { $size } casillas.
rule_error_no_region = { $cell } no está en ninguna región.
rule_error_several_regions = { $cell } está en { $count } regiones.
rule_error_off_board = Una regla menciona { $cell }, que está fuera del tablero.
rule_error_no_cells = Hay una jaula, región o línea sin casillas.
rule_error_too_many_cells = La jaula o región de { $cell } tiene { $count } casillas, pero solo hay { $size } dígitos distintos.
rule_error_fixed_sum = La jaula de { $cell } no puede sumar { $sum }: sus casillas siempre suman { $least }.
rule_error_sum = La jaula de { $cell } no puede sumar { $sum }: sus casillas suman de { $least } a { $most }.
rule_error_long_line = { FORM($noun, "gender") ->
    [masculine] El
   *[feminine] La
 } { $noun } que sale de { $cell } tiene { $count } casillas, pero solo hay { $size } dígitos distintos.
rule_error_endless_line = La línea que sale de { $cell } es demasiado larga: una línea puede tener como máximo { $count } casillas.
rule_error_looped_thermometer = El termómetro que sale de { $cell } pasa dos veces por una casilla, así que no puede subir siempre.
rule_error_arrow_shape = La flecha que sale de { $cell } necesita un cuerpo, y un círculo u óvalo de una a tres casillas.
rule_error_mark_shape = { FORM($noun, "gender") ->
    [masculine] El
   *[feminine] La
 } { $noun } en { $cell } no está en el tablero como debe estar una marca así.
rule_error_xv_sum = La marca de { $cell } tiene una suma de { $sum }, pero una X es 10 y una V es 5.
rule_error_nothing_fits = Con los dígitos de un tablero de { $size }×{ $size } no se puede cumplir { FORM($noun, "def") } en { $cell }.
rule_error_no_digit_allowed = Las marcas de { $cell } la dejan sin dígitos.
rule_error_too_intricate = Con { FORM($noun, "def") } en { $cell }, las marcas de este tablero son demasiado complejas para comprobarlas.
rule_error_too_many_rules = Un tablero puede tener como máximo { $rule_count } reglas y, entre ellas, { $region_count } regiones extra.
