rule_lines_title = Carré latin
rule_two_titles = { $first } + { $second }
rule_lines_statement = Aucun chiffre ne se répète dans une ligne ou une colonne.
rule_boxes_statement = Aucun chiffre ne se répète dans une ligne, une colonne ou un bloc.
rule_regions_statement = Aucun chiffre ne se répète dans une ligne, une colonne ou une région délimitée.

rule_any_sees = { $cell } voit { $seen }, car { FORM($noun, "le") } leur impose des chiffres différents.
rule_line_spoken = { $noun } partant de { $start } : case { $number } sur { $count }, continue vers { $next }
rule_line_end_spoken = { $noun } partant de { $start } : case { $number } sur { $count }
rule_line_name = { FORM($noun, "le") } de { $first } à { $last }
    .de = { FORM($noun, "de") } de { $first } à { $last }
rule_any_name = { FORM($noun, "le") } en { $first }
    .de = { FORM($noun, "de") } en { $first }
rule_everywhere_name = { FORM($noun, "le") }
    .de = { FORM($noun, "de") }
rule_any_reason = { FORM($noun, "le") } ne le permet pas avec { $other }

rule_sum_prompt = Somme : { $typed }_
rule_line_how_to = Faites glisser le long du tracé.
rule_sides_how_to = Choisissez le côté entre deux cases, ou faites glisser de l’une à l’autre. Recommencez pour enlever la marque.
rule_each_cell_how_to = Choisissez une case. Choisissez-la de nouveau pour enlever la marque.
rule_region_tool = Régions
rule_region_how_to = Faites glisser sur toutes les cases d’une région. Les autres lui font place, et la dernière se dessine toute seule.

rule_dots_title = Points
rule_all_dots_statement = Deux cases qui partagent un côté sans point n’ont pas des chiffres consécutifs, et aucun n’est le double de l’autre.
rule_kropki_statement = Point blanc : chiffres consécutifs. Point noir : l’un est le double de l’autre. Côté commun sans point : ni l’un ni l’autre.
rule_sides_opening = D’après leurs marques, { $clauses }.
rule_right_spoken = { $mark } à droite
rule_left_spoken = { $mark } à gauche
rule_below_spoken = { $mark } en bas
rule_above_spoken = { $mark } en haut
rule_shared_spoken = { $mark } en commun avec { $other }
rule_numbered_dot = { $noun } portant un { $number }

rule_diagonal_falling_switch = Diagonale descendante
rule_diagonal_rising_switch = Diagonale montante
rule_diagonal_noun = diagonale
    .le = la diagonale
    .de = de la diagonale
    .un = une diagonale
    .aucun = aucune diagonale
    .groupe = de diagonales
rule_diagonal_both_statement = Aucun chiffre ne se répète sur l’une ou l’autre des grandes diagonales.
rule_diagonal_falling_statement = Aucun chiffre ne se répète sur la diagonale qui va du coin en haut à gauche au coin en bas à droite.
rule_diagonal_rising_statement = Aucun chiffre ne se répète sur la diagonale qui va du coin en bas à gauche au coin en haut à droite.
rule_diagonal_for_children = Chaque ligne penchée qui va d’un coin à l’autre contient aussi chaque chiffre une seule fois.

rule_anti_knight_switch = Anti-cavalier
rule_anti_knight_sees = { $cell } voit { $seen }, à un saut de cavalier.
rule_anti_knight_noun = règle anti-cavalier
    .le = la règle anti-cavalier
    .de = de la règle anti-cavalier
    .un = une règle anti-cavalier
    .aucun = aucune règle anti-cavalier
    .groupe = de règles anti-cavalier
rule_anti_knight_statement = Deux cases séparées par un saut de cavalier contiennent des chiffres différents.
rule_anti_knight_for_children = Aux échecs, le cavalier saute de deux cases tout droit, puis d’une case sur le côté. Deux cases séparées par un tel saut doivent avoir des chiffres différents.

rule_anti_king_switch = Anti-roi
rule_anti_king_sees = { $cell } voit { $seen }, à un pas de roi.
rule_anti_king_title = Anti-roi
rule_anti_king_noun = règle anti-roi
    .le = la règle anti-roi
    .de = de la règle anti-roi
    .un = une règle anti-roi
    .aucun = aucune règle anti-roi
    .groupe = de règles anti-roi
rule_anti_king_statement = Deux cases qui se touchent, même par un coin, contiennent des chiffres différents.

rule_disjoint_groups_switch = Groupes disjoints
rule_disjoint_groups_sees = { $cell } voit { $seen }, car elles occupent la même position dans leurs régions.
rule_disjoint_groups_title = Groupes disjoints
rule_disjoint_groups_noun = règle des groupes disjoints
    .le = la règle des groupes disjoints
    .de = de la règle des groupes disjoints
    .un = une règle des groupes disjoints
    .aucun = aucune règle des groupes disjoints
    .groupe = de règles des groupes disjoints
rule_disjoint_groups_statement = Les cases qui occupent la même position dans leurs blocs contiennent des chiffres différents.

rule_extra_region_tool = Ombrage
rule_extra_region_how_to = Faites glisser sur des cases où aucun chiffre ne se répète.
rule_extra_region_sees = { $cell } voit { $seen }, car elles sont dans une même région ombrée.
rule_extra_region_title = Régions en plus
rule_extra_region_noun = région ombrée
    .le = la région ombrée
    .de = de la région ombrée
    .un = une région ombrée
    .aucun = aucune région ombrée
    .groupe = de régions ombrées
rule_extra_region_statement = Aucun chiffre ne se répète dans une région ombrée.
rule_extra_region_spoken = région ombrée en { $first }

rule_cage_tool = Cages
rule_cage_how_to = Faites glisser sur les cases d’une cage, ou utilisez Maj et les flèches, puis tapez sa somme. Le curseur passe à la prochaine case libre.
rule_cage_how_to_by_touch = Faites glisser sur les cases d’une cage, puis tapez sa somme.
rule_cage_sees = { $cell } voit { $seen }, car elles sont dans une même cage.
rule_cage_without_sum_title = Cages
rule_cage_noun = cage
    .le = la cage
    .de = de la cage
    .un = une cage
    .aucun = aucune cage
    .groupe = de cages
rule_cage_without_sum_statement = Aucun chiffre ne se répète dans une cage en pointillés.
rule_cage_statement = Les chiffres d’une cage en pointillés ne se répètent pas, et ont pour somme le nombre inscrit dans son coin.
rule_cage_for_children = Les chiffres entourés de pointillés sont tous différents. En les additionnant, on trouve le petit nombre écrit dans le coin.
rule_cage_spoken = cage en { $first } : { $sum } en { $count ->
    [one] une case
   *[other] { $count } cases
 }
rule_cage_without_sum_spoken = cage en { $first } : { $count } { $count ->
    [one] case
   *[other] cases
 }
rule_cage_prompt = Somme { $count ->
    [one] d’une case
   *[other] de { $count } cases
 } : { $typed }_

rule_thermometer_tool = Thermo
rule_thermometer_how_to = Faites glisser du bulbe à la pointe.
rule_thermometer_sees = { $cell } voit { $seen }, car elles sont sur un même thermomètre.
rule_thermometer_noun = thermomètre
    .le = le thermomètre
    .de = du thermomètre
    .un = un thermomètre
    .aucun = aucun thermomètre
    .groupe = de thermomètres
rule_thermometer_statement = Les chiffres augmentent le long d’un thermomètre, du bulbe à la pointe.
rule_thermometer_for_children = Sur un thermomètre, le plus petit chiffre est dans le bout rond, et chaque chiffre suivant est plus grand.
rule_thermometer_bulb_spoken = bulbe d’un thermomètre de { $count } cases, continue vers { $next }
rule_thermometer_lone_bulb_spoken = bulbe d’un thermomètre de { $count } { $count ->
    [one] case
   *[other] cases
 }
rule_thermometer_opening = Les chiffres augmentent le long { FORM($name, "de") }.
rule_thermometer_much_higher_reason = un thermomètre la rend supérieure d’au moins { $steps } { FORM($other, "a") }
rule_thermometer_much_lower_reason = un thermomètre la rend inférieure d’au moins { $steps } { FORM($other, "a") }
rule_thermometer_higher_reason = un thermomètre la rend supérieure { FORM($other, "a") }
rule_thermometer_lower_reason = un thermomètre la rend inférieure { FORM($other, "a") }

rule_arrow_tool = Flèche
rule_arrow_how_to = Faites glisser du cercle à la pointe de la flèche.
rule_arrow_noun = flèche
    .le = la flèche
    .de = de la flèche
    .un = une flèche
    .aucun = aucune flèche
    .groupe = de flèches
rule_arrow_long_bulb_statement = Les chiffres le long d’une flèche ont pour somme le nombre inscrit dans son ovale, lu de gauche à droite ou de haut en bas.
rule_arrow_statement = Les chiffres le long d’une flèche ont pour somme le chiffre de son cercle. Ils peuvent se répéter si aucune autre règle ne l’interdit.
rule_arrow_for_children = En additionnant les chiffres le long d’une flèche, on trouve le chiffre de son cercle.
rule_arrow_name = la flèche de { $start } à { $point }
    .de = de la flèche de { $start } à { $point }
rule_arrow_bulb_spoken = cercle d’une flèche passant par { $shaft }
rule_arrow_long_bulb_spoken = ovale, sur { $bulb }, d’une flèche passant par { $shaft }
rule_arrow_shaft_spoken = flèche partant de { $start } : case { $number } sur { $count }

rule_renban_tool = Renban
rule_renban_sees = { $cell } voit { $seen }, car elles sont sur une même ligne renban.
rule_renban_title = Renban
rule_renban_noun = ligne renban
    .le = la ligne renban
    .de = de la ligne renban
    .un = une ligne renban
    .aucun = aucune ligne renban
    .groupe = de lignes renban
rule_renban_statement = Une ligne renban, en pourpre, porte une suite de chiffres consécutifs, dans n’importe quel ordre et sans répétition.
rule_renban_in_black = Une ligne renban, au trait large, porte une suite de chiffres consécutifs, dans n’importe quel ordre et sans répétition.
rule_renban_opening = Il y a { $count } chiffres consécutifs sur { $name }, dans un ordre quelconque.

rule_whispers_tool = Murmures
rule_whispers_title = Murmures
rule_whispers_noun = ligne de murmures
    .le = la ligne de murmures
    .de = de la ligne de murmures
    .un = une ligne de murmures
    .aucun = aucune ligne de murmures
    .groupe = de lignes de murmures
rule_whispers_statement = Sur une ligne de murmures, en vert, deux chiffres voisins diffèrent d’au moins { $gap }.
rule_whispers_one_line_statement = Sur la ligne de murmures verte qui part de { $start }, deux chiffres voisins diffèrent d’au moins { $gap }.
rule_whispers_in_black = Sur une ligne de murmures, au trait moyen, deux chiffres voisins diffèrent d’au moins { $gap }.
rule_whispers_one_line_in_black = Sur la ligne de murmures au trait moyen qui part de { $start }, deux chiffres voisins diffèrent d’au moins { $gap }.
rule_whispers_opening = Sur { $name }, deux chiffres voisins diffèrent d’au moins { $gap }.
rule_whispers_reason = une ligne de murmures lui impose un écart d’au moins { $gap } avec { $other }

rule_palindrome_tool = Palindrome
rule_palindrome_title = Palindromes
rule_palindrome_noun = palindrome
    .le = le palindrome
    .de = du palindrome
    .un = un palindrome
    .aucun = aucun palindrome
    .groupe = de palindromes
rule_palindrome_statement = Un palindrome, tracé en gris, se lit de la même façon dans les deux sens.
rule_palindrome_in_black = Un palindrome, au trait fin, se lit de la même façon dans les deux sens.
rule_palindrome_reason = un palindrome la rend égale { FORM($other, "a") }

rule_difference_tool = Point blanc
rule_difference_noun = point blanc
    .le = le point blanc
    .de = du point blanc
    .un = un point blanc
    .aucun = aucun point blanc
    .groupe = de points blancs
rule_difference_statement = Un point blanc relie des chiffres consécutifs.
rule_difference_unnumbered_statement = Un point blanc sans nombre relie des chiffres consécutifs.
rule_difference_numbered_statement = Un point blanc portant un nombre relie des chiffres qui diffèrent de ce nombre.
rule_difference_for_children = Les deux chiffres de part et d’autre d’un point blanc se suivent quand on compte, comme 2 et 3.
rule_difference_clause = { $first } et { $second } diffèrent de { $by }
rule_difference_reason = un point blanc lui impose un écart de { $by } avec { $other }

rule_ratio_tool = Point noir
rule_ratio_noun = point noir
    .le = le point noir
    .de = du point noir
    .un = un point noir
    .aucun = aucun point noir
    .groupe = de points noirs
rule_ratio_statement = Un point noir relie un chiffre et son double.
rule_ratio_unnumbered_statement = Un point noir sans nombre relie un chiffre et son double.
rule_ratio_numbered_statement = Un point noir portant un nombre relie des chiffres dont l’un vaut l’autre multiplié par ce nombre.
rule_ratio_for_children = Un point noir sépare deux chiffres dont l’un est le double de l’autre, comme 2 et 4.
rule_ratio_clause = { $first } et { $second } sont dans un rapport de { $times }
rule_ratio_reason = un point noir en fait la moitié ou le double { FORM($other, "de") }
rule_ratio_numbered_reason = un point noir lui impose un rapport de { $times } avec { $other }

rule_non_consecutive_switch = Consécutifs seulement avec un point
rule_non_consecutive_title = Non consécutif
rule_non_consecutive_noun = règle des non-consécutifs
    .le = la règle des non-consécutifs
    .de = de la règle des non-consécutifs
    .un = une règle des non-consécutifs
    .aucun = aucune règle des non-consécutifs
    .groupe = de règles des non-consécutifs
rule_non_consecutive_with_dots_statement = Deux cases qui partagent un côté sans point n’ont pas des chiffres consécutifs.
rule_non_consecutive_statement = Deux cases qui partagent un côté n’ont jamais des chiffres consécutifs.
rule_non_consecutive_for_children = Si deux cases partagent un côté sans point, leurs chiffres ne se suivent pas quand on compte.
rule_non_consecutive_reason = sans point entre les deux, elle ne peut pas avoir un écart de 1 avec { $other }

rule_no_other_ratios_switch = Double seulement avec un point
rule_no_other_ratios_noun = règle « tous les points noirs sont donnés »
    .le = la règle « tous les points noirs sont donnés »
    .de = de la règle « tous les points noirs sont donnés »
    .un = une règle « tous les points noirs sont donnés »
    .aucun = aucune règle « tous les points noirs sont donnés »
    .groupe = de règles « tous les points noirs sont donnés »
rule_no_other_ratios_statement = Si deux cases partagent un côté sans point, aucune n’est le double de l’autre.
rule_no_other_ratios_numbered_statement = Deux cases qui partagent un côté sans point ne sont dans le rapport d’aucun point noir.
rule_no_other_ratios_numbered_reason = sans point entre les deux, elle ne peut pas être dans un rapport de { $times } avec { $other }
rule_no_other_ratios_reason = sans point entre les deux, elle ne peut être ni la moitié ni le double { FORM($other, "de") }

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = X ou V
    .le = le X ou V
    .de = du X ou V
    .un = un X ou V
    .aucun = aucun X ou V
    .groupe = de X ou V
rule_xv_statement = Deux chiffres reliés par un X ont pour somme 10 ; par un V, 5.
rule_xv_mark = { $letter }
rule_xv_clause = { $first } et { $second } ont pour somme { $sum }
rule_xv_v_reason = un V lui impose une somme de 5 avec { $other }
rule_xv_x_reason = un X lui impose une somme de 10 avec { $other }

rule_no_other_xv_switch = Tous les X et V sont donnés
rule_no_other_xv_noun = règle « tous les X et V sont donnés »
    .le = la règle « tous les X et V sont donnés »
    .de = de la règle « tous les X et V sont donnés »
    .un = une règle « tous les X et V sont donnés »
    .aucun = aucune règle « tous les X et V sont donnés »
    .groupe = de règles « tous les X et V sont donnés »
rule_no_other_xv_statement = Deux cases qui partagent un côté sans X ni V n’ont pour somme ni 10 ni 5.
rule_no_other_xv_reason = sans X ni V entre les deux, elle ne peut faire ni 5 ni 10 avec { $other }

rule_odd_tool = Impair
rule_odd_noun = case impaire
    .le = la case impaire
    .de = de la case impaire
    .un = une case impaire
    .aucun = aucune case impaire
    .groupe = de cases impaires
rule_odd_statement = Un cercle gris contient un chiffre impair.
rule_odd_for_children = Dans un cercle gris, on met un chiffre impair, comme 1 ou 3.

rule_even_tool = Pair
rule_even_noun = case paire
    .le = la case paire
    .de = de la case paire
    .un = une case paire
    .aucun = aucune case paire
    .groupe = de cases paires
rule_even_statement = Un carré gris contient un chiffre pair.
rule_even_for_children = Dans un carré gris, on met un chiffre pair, comme 2 ou 4.

rule_given_candidates_title = Candidats donnés
rule_given_candidates_tool = Candidats
rule_given_candidates_how_to = Choisissez une case, tapez les chiffres qu’elle peut contenir, puis passez à la suite.
rule_given_candidates_noun = liste de candidats donnés
    .le = la liste de candidats donnés
    .de = de la liste de candidats donnés
    .un = une liste de candidats donnés
    .aucun = aucune liste de candidats donnés
    .groupe = de listes de candidats donnés
rule_given_candidates_statement = Une case où de petits chiffres sont donnés contient l’un d’eux.
rule_given_candidates_spoken = candidats donnés : { $digits }

rule_quadruple_prompt = Chiffres : { $typed }_
rule_quadruple_tool = Quadruple
rule_quadruple_how_to = Choisissez le coin où quatre cases se touchent, puis tapez leurs chiffres.
rule_quadruple_title = Quadruples
rule_quadruple_noun = quadruple
    .le = le quadruple
    .de = du quadruple
    .un = un quadruple
    .aucun = aucun quadruple
    .groupe = de quadruples
rule_quadruple_statement = Les chiffres d’un cercle posé sur un coin figurent tous dans les quatre cases qui l’entourent.
rule_quadruple_name = le quadruple entre { $first } et { $last }
    .de = du quadruple entre { $first } et { $last }
rule_quadruple_spoken = quadruple de { $digits } entre { $first } et { $last }
rule_quadruple_opening = Un quadruple impose { $digits } parmi { $cells }.

rule_sandwich_tool = Sandwich
rule_sandwich_how_to = Faites glisser le long d’une ligne ou d’une colonne, puis tapez sa somme.
rule_sandwich_title = Sandwich
rule_sandwich_noun = sandwich
    .le = le sandwich
    .de = du sandwich
    .un = un sandwich
    .aucun = aucun sandwich
    .groupe = de sandwichs
rule_sandwich_statement = Un nombre au bout d’une ligne ou d’une colonne est la somme des chiffres situés entre son 1 et son { $top }.
rule_sandwich_name = le sandwich de { $sum } dans { $line }
    .de = du sandwich de { $sum } dans { $line }
rule_sandwich_row_spoken = sandwich de { $sum } dans sa ligne
rule_sandwich_column_spoken = sandwich de { $sum } dans sa colonne
rule_sandwich_opening = Dans { $line }, les chiffres situés entre le 1 et le { $top } ont pour somme { $sum }.

rule_little_killer_tool = Petit killer
rule_little_killer_how_to = Faites glisser le long d’une diagonale dans le sens de sa flèche, puis tapez sa somme.
rule_little_killer_title = Petit killer
rule_little_killer_noun = petit killer
    .le = le petit killer
    .de = du petit killer
    .un = un petit killer
    .aucun = aucun petit killer
    .groupe = de petits killers
rule_little_killer_statement = Un nombre muni d’une petite flèche est la somme de la diagonale qu’elle désigne. Les chiffres peuvent s’y répéter si aucune autre règle ne l’interdit.
rule_little_killer_name = la diagonale de { $sum } partant de { $first }
    .de = de la diagonale de { $sum } partant de { $first }
rule_little_killer_up_left_spoken = diagonale de { $sum } partant de { $first }, vers le haut et la gauche
rule_little_killer_up_right_spoken = diagonale de { $sum } partant de { $first }, vers le haut et la droite
rule_little_killer_down_left_spoken = diagonale de { $sum } partant de { $first }, vers le bas et la gauche
rule_little_killer_down_right_spoken = diagonale de { $sum } partant de { $first }, vers le bas et la droite

rule_two_ends_how_to = Faites glisser d’un bout à l’autre.
rule_three_groups_opening = Sur { $name }, trois cases qui se suivent contiennent toujours un chiffre de chacun des groupes { $groups }.
rule_other_group_reason = sur { FORM($noun, "le") }, dont les groupes sont { $groups }, elle ne peut pas être du même groupe que { $other }
rule_same_group_reason = les groupes { $groups } reviennent toutes les trois cases { FORM($noun, "de") }, donc elle est du même groupe que { $other }

rule_region_sum_line_title = Sommes par région
rule_region_sum_line_tool = Somme égale
rule_region_sum_line_noun = ligne de sommes par région
    .le = la ligne de sommes par région
    .de = de la ligne de sommes par région
    .un = une ligne de sommes par région
    .aucun = aucune ligne de sommes par région
    .groupe = de lignes de sommes par région
rule_region_sum_line_statement = Les bordures épaisses coupent une { $in_black ->
    [yes] ligne barrée à chaque bout
   *[no] ligne de sommes par région, en bleu,
 } en tronçons qui ont tous la même somme.

rule_between_line_title = Lignes entre-deux
rule_between_line_tool = Entre-deux
rule_between_line_noun = ligne entre-deux
    .le = la ligne entre-deux
    .de = de la ligne entre-deux
    .un = une ligne entre-deux
    .aucun = aucune ligne entre-deux
    .groupe = de lignes entre-deux
rule_between_line_statement = Les chiffres d’un simple trait qui relie deux cercles sont strictement compris entre ceux de ces cercles.
rule_between_line_opening = Les chiffres intérieurs { FORM($name, "de") } sont strictement compris entre ceux de ses extrémités.

rule_lockout_line_title = Lignes d’exclusion
rule_lockout_line_tool = Exclusion
rule_lockout_line_noun = ligne d’exclusion
    .le = la ligne d’exclusion
    .de = de la ligne d’exclusion
    .un = une ligne d’exclusion
    .aucun = aucune ligne d’exclusion
    .groupe = de lignes d’exclusion
rule_lockout_line_statement = Les losanges aux extrémités d’une ligne d’exclusion diffèrent d’au moins { $gap }. Chaque chiffre le long du trait est supérieur aux deux, ou inférieur aux deux.
rule_lockout_line_opening = Les extrémités { FORM($name, "de") } diffèrent d’au moins { $gap }, et chaque chiffre intérieur est supérieur aux deux ou inférieur aux deux.
rule_lockout_line_reason = comme extrémité d’une ligne d’exclusion, elle a un écart d’au moins { $gap } avec { $other }

rule_entropic_line_title = Lignes entropiques
rule_entropic_line_tool = Entropique
rule_entropic_line_noun = ligne entropique
    .le = la ligne entropique
    .de = de la ligne entropique
    .un = une ligne entropique
    .aucun = aucune ligne entropique
    .groupe = de lignes entropiques
rule_entropic_line_statement = Sur une ligne entropique, { $in_black ->
    [yes] en tirets
   *[no] en orange
 }, trois cases qui se suivent contiennent toujours un chiffre de chacun des groupes { $groups }.

rule_modular_line_title = Lignes modulaires
rule_modular_line_tool = Modulaire
rule_modular_line_noun = ligne modulaire
    .le = la ligne modulaire
    .de = de la ligne modulaire
    .un = une ligne modulaire
    .aucun = aucune ligne modulaire
    .groupe = de lignes modulaires
rule_modular_line_statement = Sur une ligne modulaire, { $in_black ->
    [yes] en petits points
   *[no] en bleu-vert
 }, trois cases qui se suivent contiennent toujours un chiffre de chacun des groupes { $groups }.

rule_parity_line_title = Lignes de parité
rule_parity_line_tool = Parité
rule_parity_line_noun = ligne de parité
    .le = la ligne de parité
    .de = de la ligne de parité
    .un = une ligne de parité
    .aucun = aucune ligne de parité
    .groupe = de lignes de parité
rule_parity_line_statement = Les chiffres pairs et impairs alternent le long d’une ligne de parité, { $in_black ->
    [yes] en zigzag
   *[no] en rouge
 }.
rule_parity_line_opening = Les chiffres pairs et impairs alternent le long { FORM($name, "de") }.
rule_parity_line_reason = pairs et impairs alternent sur une ligne de parité, où elle est voisine { FORM($other, "de") }

rule_zipper_line_title = Lignes zip
rule_zipper_line_tool = Zip
rule_zipper_line_noun = ligne zip
    .le = la ligne zip
    .de = de la ligne zip
    .un = une ligne zip
    .aucun = aucune ligne zip
    .groupe = de lignes zip
rule_zipper_line_statement = Sur une ligne zip, { $in_black ->
    [yes] dentée
   *[no] en violet
 }, deux cases à égale distance du milieu ont toujours la même somme. Si une case est au milieu, son chiffre est cette somme.

rule_nabner_line_title = Lignes nabner
rule_nabner_line_tool = Nabner
rule_nabner_line_noun = ligne nabner
    .le = la ligne nabner
    .de = de la ligne nabner
    .un = une ligne nabner
    .aucun = aucune ligne nabner
    .groupe = de lignes nabner
rule_nabner_line_statement = Sur une ligne nabner, { $in_black ->
    [yes] à bouts carrés
   *[no] en jaune
 }, deux chiffres ne sont jamais égaux ni consécutifs, où qu’ils soient.
rule_nabner_line_opening = Sur { $name }, deux chiffres ne sont jamais égaux ni consécutifs.
rule_nabner_line_reason = une ligne nabner lui impose un écart d’au moins 2 avec { $other }

rule_double_arrow_title = Doubles flèches
rule_double_arrow_tool = Double flèche
rule_double_arrow_noun = double flèche
    .le = la double flèche
    .de = de la double flèche
    .un = une double flèche
    .aucun = aucune double flèche
    .groupe = de doubles flèches
rule_double_arrow_statement = Les chiffres le long d’une double flèche ont la même somme que les deux cercles à ses extrémités.

rule_slow_thermometer_title = Thermo lent
rule_slow_thermometer_tool = Thermo lent
rule_slow_thermometer_noun = thermomètre lent
    .le = le thermomètre lent
    .de = du thermomètre lent
    .un = un thermomètre lent
    .aucun = aucun thermomètre lent
    .groupe = de thermomètres lents
rule_slow_thermometer_statement = Le long d’un thermomètre lent, de son bulbe creux à sa pointe, les chiffres augmentent ou restent égaux.
rule_slow_thermometer_opening = Les chiffres ne diminuent jamais le long { FORM($name, "de") }.
rule_slow_thermometer_higher_reason = un thermomètre lent la rend supérieure ou égale { FORM($other, "a") }
rule_slow_thermometer_lower_reason = un thermomètre lent la rend inférieure ou égale { FORM($other, "a") }

rule_maximum_title = Maximum
rule_maximum_noun = case maximum
    .le = la case maximum
    .de = de la case maximum
    .un = une case maximum
    .aucun = aucune case maximum
    .groupe = de cases maximum
rule_maximum_statement = Une case grise dont les flèches pointent vers l’extérieur est supérieure à chaque voisine qu’elles désignent.
rule_maximum_own_reason = comme case maximum, elle est supérieure { FORM($other, "a") }
rule_maximum_beside_reason = voisine d’une case maximum, elle est inférieure { FORM($other, "a") }

rule_minimum_title = Minimum
rule_minimum_noun = case minimum
    .le = la case minimum
    .de = de la case minimum
    .un = une case minimum
    .aucun = aucune case minimum
    .groupe = de cases minimum
rule_minimum_statement = Une case grise dont les flèches pointent vers l’intérieur est inférieure à chaque voisine d’où elles viennent.
rule_minimum_own_reason = comme case minimum, elle est inférieure { FORM($other, "a") }
rule_minimum_beside_reason = voisine d’une case minimum, elle est supérieure { FORM($other, "a") }

rule_clones_title = Clones
rule_clones_noun = clone
    .le = le clone
    .de = du clone
    .un = un clone
    .aucun = aucun clone
    .groupe = de clones
rule_clones_how_to = Faites glisser sur une forme, puis tapez la ligne et la colonne où sa case en haut à gauche est copiée.
rule_clones_prompt = Ligne et colonne de la copie : { $typed }_
rule_clones_statement = Les clones gris marqués de la même façon contiennent les mêmes chiffres aux mêmes places.
rule_clones_spoken = clone de { $twin }
rule_clones_reason = comme clone, elle est égale { FORM($other, "a") }

rule_outside_how_to = Faites glisser le long d’une ligne ou d’une colonne, en partant du côté où va le nombre, puis tapez-le.
rule_clue_prompt = Nombre : { $typed }_
rule_view_from_left = { $line } vue de gauche
rule_view_from_right = { $line } vue de droite
rule_view_from_top = { $line } vue d’en haut
rule_view_from_bottom = { $line } vue d’en bas
rule_outside_name = { FORM($noun, "le") } de { $clue } dans { $view }
    .de = { FORM($noun, "de") } de { $clue } dans { $view }

rule_x_sum_title = Sommes X
rule_x_sum_noun = somme X
    .le = la somme X
    .de = de la somme X
    .un = une somme X
    .aucun = aucune somme X
    .groupe = de sommes X
rule_x_sum_statement = Un nombre dans un cercle hors de la grille est la somme des X premiers chiffres depuis ce côté, X étant le premier d’entre eux.
rule_x_sum_opening = Dans { $view }, { $first } indique combien de cases, elle comprise, ont pour somme { $sum }.

rule_skyscraper_title = Gratte-ciel
rule_skyscraper_noun = compte de gratte-ciel
    .le = le compte de gratte-ciel
    .de = du compte de gratte-ciel
    .un = un compte de gratte-ciel
    .aucun = aucun compte de gratte-ciel
    .groupe = de comptes de gratte-ciel
rule_skyscraper_statement = Un nombre dans un carré hors de la grille compte les chiffres visibles depuis ce côté, un chiffre cachant ceux, plus petits, qui sont derrière lui.
rule_skyscraper_opening = Dans { $view }, { $count ->
    [one] seule { $first } est visible, donc aucun chiffre n’y est plus grand
   *[other] { $count } chiffres sont visibles : celui de { $first }, et chacun de ceux qui dépassent tous les précédents
 }.

rule_numbered_room_title = Chambres numérotées
rule_numbered_room_noun = chambre numérotée
    .le = la chambre numérotée
    .de = de la chambre numérotée
    .un = une chambre numérotée
    .aucun = aucune chambre numérotée
    .groupe = de chambres numérotées
rule_numbered_room_statement = Un nombre dans un losange hors de la grille est le N-ième chiffre depuis ce côté, N étant le premier.
rule_numbered_room_opening = Dans { $view }, { $first } indique quelle case contient le { $digit }.

rule_indexer_title = Indexeurs
rule_indexer_noun = indexeur
    .le = l’indexeur
    .de = de l’indexeur
    .un = un indexeur
    .aucun = aucun indexeur
    .groupe = d’indexeurs
rule_row_indexer_tool = Index de ligne
rule_column_indexer_tool = Index de colonne
rule_box_indexer_tool = Index de bloc
rule_row_indexer_statement = Une case { $in_black ->
    [yes] avec une barre de chaque côté
   *[no] marquée en vert
 } indique à quelle ligne sa colonne contient le numéro de sa propre ligne : un 3 en r1c2 met un 1 en r3c2.
rule_column_indexer_statement = Une case { $in_black ->
    [yes] avec une barre en haut et en bas
   *[no] marquée en rouge
 } indique à quelle colonne sa ligne contient le numéro de sa propre colonne : un 3 en r2c1 met un 1 en r2c3.
rule_box_indexer_statement = Une case { $in_black ->
    [yes] encadrée
   *[no] marquée en bleu
 } indique où son bloc contient le numéro de sa propre position, dans l’ordre de lecture : un 3 dans la première case met un 1 dans la troisième.
rule_row_indexer_reason = l’indexeur { $cell } désigne la ligne où { $house } a son { $digit }, et cela ne s’accorderait pas avec { $other }
rule_column_indexer_reason = l’indexeur { $cell } désigne la colonne où { $house } a son { $digit }, et cela ne s’accorderait pas avec { $other }
rule_box_indexer_reason = l’indexeur { $cell } désigne la position de son bloc qui contient le numéro de la sienne, et cela ne s’accorderait pas avec { $other }

rule_breach_house = Le { $digit } se répète dans { $house }.
rule_breach_peers = { $first } et { $second } valent toutes deux { $digit }, ce que { FORM($noun, "le") } interdit.
rule_breach_cage_out_of_reach = La cage en { $first } ne peut plus avoir pour somme { $sum }.
rule_breach_cage_total = La cage en { $first } a pour somme { $total }, et non { $sum }.
rule_breach_mark = { $cells } { $count ->
    [one] enfreint
   *[other] enfreignent
 } cette règle : { $statement }

rule_error_size = Cette grille fait { $size }×{ $size }, mais seules les tailles de { $smallest } à { $largest } sont prises en charge.
rule_error_length = { $count } { $count ->
    [one] case ne forme
   *[other] cases ne forment
 } pas une grille carrée.
rule_error_other_size = Les chiffres sont ceux d’une grille { $digits_size }×{ $digits_size }, mais les règles celles d’une grille { $rules_size }×{ $rules_size }.
rule_error_digit = { $cell } contient { $character }, qui n’est pas un chiffre d’une grille { $size }×{ $size }.
rule_error_box_height = Des blocs de hauteur { $height } ne divisent pas une grille { $size }×{ $size }.
rule_error_region_size = La région en { $cell } a une taille de { $count }, mais chaque région doit avoir { $size } cases.
rule_error_no_region = { $cell } n’est dans aucune région.
rule_error_several_regions = { $cell } est dans { $count } régions.
rule_error_off_board = Une règle mentionne { $cell }, qui est hors de la grille.
rule_error_no_cells = Une cage, une région ou un tracé n’a aucune case.
rule_error_too_many_cells = La cage ou la région en { $cell } a { $count } cases, mais il n’y a que { $size } chiffres différents.
rule_error_fixed_sum = La cage en { $cell } ne peut pas avoir pour somme { $sum } : ses cases font toujours { $least }.
rule_error_sum = La cage en { $cell } ne peut pas avoir pour somme { $sum } : ses cases font de { $least } à { $most }.
rule_error_long_line = Il y a { $count } cases sur { FORM($noun, "le") } partant de { $cell }, mais seulement { $size } chiffres différents.
rule_error_endless_line = Le tracé partant de { $cell } est trop long : un tracé peut avoir au plus { $count } cases.
rule_error_looped_thermometer = Le thermomètre partant de { $cell } passe deux fois par une case : il ne peut donc pas toujours monter.
rule_error_arrow_shape = La flèche partant de { $cell } doit avoir une tige, et un cercle ou un ovale d’une à trois cases.
rule_error_mark_shape = La disposition { FORM($noun, "de") } en { $cell } ne convient pas à une telle marque.
rule_error_xv_sum = La marque en { $cell } a pour somme { $sum }, mais un X vaut 10 et un V vaut 5.
rule_error_nothing_fits = Les chiffres d’une grille { $size }×{ $size } ne peuvent pas satisfaire { FORM($noun, "le") } en { $cell }.
rule_error_no_digit_allowed = Les marques de { $cell } ne lui laissent aucun chiffre.
rule_error_too_intricate = Avec { FORM($noun, "le") } en { $cell }, les marques de cette grille sont trop complexes pour être vérifiées.
rule_error_too_many_rules = Une grille peut avoir au plus { $rule_count } règles, dont au plus { $region_count } régions supplémentaires.
