course_start = Lancer
course_skipped = Leçon sautée
course_finished = Vous avez terminé le parcours. Les variantes ont leurs propres chapitres.
course_branches_finished = Vous avez terminé toutes les variantes.
course_all_finished = Vous avez terminé tout le parcours, variantes comprises. Bravo !
course_chapter_first_steps = Premiers pas
course_chapter_singles = Mieux regarder
course_chapter_notes = Notes et candidats verrouillés
course_chapter_subsets = Paires, triplets et poissons
course_chapter_wings = Liens forts et wings
course_chapter_uniqueness = Une seule solution
course_chapter_chains = Chaînes
course_chapter_almost_locked_sets = Ensembles presque verrouillés
course_chapter_forcing_chains = Chaînes forcées
course_for_level = niveau { $level }
course_progress = { $behind } sur { $total }
course_chapter_passed = ★ Chapitre réussi : { $title }
course_go_on = Continuer le parcours
course_rules_of = Règles : { $kind }
course_unit_game = La partie du chapitre
course_your_turn = À vous de jouer
course_about_game = Résolvez cette grille pour valider le chapitre. Les indices sont permis.
course_next = Leçon suivante : { $title }
course_next_game = Ensuite : la partie du chapitre
course_place = Chapitre { $number } sur { $count }
course_place_in_branch = Variantes : { $kind }
course_time_to_review = Le moment de réviser
course_review_for_hints = Il vous a fallu { $count } { $count ->
    [one] indice
   *[other] indices
 } dans vos parties
course_review_for_time = Vous l’avez réussie il y a des semaines
course_review = Révision : { $technique }

course_unit_lesson = Leçon et exercices
course_gist_smallest = Lignes, colonnes et blocs
course_gist_small = Une grille plus grande
course_gist_starter = Une grille pour débuter
course_gist_scanning = Une seule place dans un bloc
course_gist_notes = Ce qu’une case peut encore valoir
course_gist_hidden_single_line = Une seule place en ligne ou colonne
course_gist_naked_single = Un seul chiffre pour une case
course_gist_direct_pointing = Un bloc dégage une rangée, sans notes
course_gist_direct_hidden_pair = Deux chiffres pour deux cases, sans notes
course_gist_pointing = Un bloc dégage une rangée
course_gist_claiming = Une rangée dégage un bloc
course_gist_naked_pair = Deux cases, deux chiffres
course_gist_hidden_pair = Deux chiffres, deux places
course_gist_naked_triple = Trois cases, trois chiffres
course_gist_x_wing = Un chiffre sur deux lignes
course_gist_swordfish = Un chiffre sur trois lignes
course_gist_skyscraper = Deux liens forts côte à côte
course_gist_two_string_kite = Ligne et colonne unies par un bloc
course_gist_xy_wing = Un pivot et deux pinces
course_gist_xyz_wing = Un pivot à trois chiffres
course_gist_w_wing = Deux paires égales, reliées
course_gist_unique_rectangle_1 = Un coin a un surplus
course_gist_unique_rectangle_2 = Deux coins ont le même chiffre en plus
course_gist_unique_rectangle_4 = Un chiffre verrouillé dans deux coins
course_gist_hidden_rectangle = Des liens forts règlent un coin
course_gist_simple_colouring = Un chiffre en deux couleurs
course_gist_x_chain = Une chaîne sur un chiffre
course_gist_xy_chain = Une chaîne de cases à deux chiffres
course_gist_aic = Liens forts et faibles alternés
course_gist_grouped_aic = Plusieurs cases pour un maillon
course_gist_forcing_chain = Un choix qui se contredit
course_gist_wxyz_wing = Quatre cases, quatre chiffres
course_gist_als_xz = Deux ensembles, un chiffre commun
course_gist_als_xy_wing = Trois ensembles en wing
course_gist_als_chain = Une chaîne d’ensembles
course_gist_death_blossom = Un ensemble par chiffre d’une case
course_gist_nishio = Un chiffre suivi jusqu’au conflit
course_gist_cell_forcing_chains = Tous les chiffres d’une case concordent
course_gist_dynamic_forcing_chains = Tout ce qui est trouvé sert ensuite

guide_heading = Apprendre en jouant
guide_first_puzzle = Votre premier { $size }×{ $size }
guide_scanning = Où peut-il aller ?
guide_row_title = Une ligne
guide_column_title = Une colonne
guide_box_title = Un bloc
guide_meet_row = Les cases vertes forment une ligne. Elle contient les chiffres de 1 à { $size }, une fois chacun.
guide_meet_column = Les cases vertes forment maintenant une colonne. Elle contient aussi les chiffres de 1 à { $size }.
guide_meet_box = Les traits épais délimitent un bloc, comme ce bloc vert. Il contient aussi les chiffres de 1 à { $size }.
guide_new_size = Cette grille va de 1 à { $size }. Chaque ligne, colonne et bloc contient tous ces chiffres.
guide_one_blank = Une seule case { FORM($house, "de") } est vide.
guide_pick_green_blank = Choisissez la case verte vide.
guide_press_missing_digit = Appuyez sur le chiffre qui manque dans { $house }.
guide_scan = Il faut un { $digit } dans le bloc vert. Chaque trait montre une ligne ou une colonne qui en a déjà un.
guide_pick_uncrossed_cell = Choisissez la case verte vide qu’aucun trait ne barre.
guide_press_digit = Oui, c’est sa seule place. Appuyez sur { $digit }.
guide_seek = Maintenant, sans les traits. Où le { $digit } peut-il aller dans le bloc vert ?
guide_pick_and_press = Choisissez cette case, et appuyez sur { $digit }.
guide_on_your_own = À vous de terminer.
guide_where_to_begin = Cherchez une ligne, une colonne ou un bloc avec une seule case vide.
guide_right = Bravo !
guide_not_that = Pas celui-là
guide_already_in_green = Les cases vertes ont déjà leur { $digit }.
guide_green_cell_first = Ce chiffre ne va pas là. Remplissez d’abord la case verte vide.
guide_unfounded_digit = Ce { $digit } n’enfreint encore aucune règle. Mais rien ne prouve qu’il va là.
guide_solved = Vous avez réussi !
guide_after_smallest = Vous connaissez toutes les règles. Place à une grille plus grande.
guide_after_small = Place à la grille complète, de 1 à 9.
guide_after_starter = C’était un vrai sudoku. Encore une idée, et le niveau Facile est à vous.
guide_found_them = Vous les avez tous trouvés !
guide_after_scanning = Cela s’appelle un singleton caché. Vous pouvez maintenant résoudre toute grille de niveau Facile.
guide_taking_notes = Prendre des notes
guide_note_first_cell = Une note dit ce qu’une case peut encore valoir. Appuyez sur un chiffre qu’aucune case verte ne contient.
guide_note_more = Un autre chiffre manque aux cases vertes. Notez-le aussi.
guide_note_next_cell = Cette case a toutes ses notes. Faites de même ici.
guide_place_lone_note = Un seul chiffre peut aller ici. Appuyez encore dessus pour le saisir.
guide_notes_tidied = Le chiffre a quitté les notes de son bloc. Une autre case n’en a plus qu’une.
guide_notes_in_a_game = Pendant une partie, choisissez Notes au-dessus du pavé, ou laissez Notes auto les écrire toutes.

learn_start_here = Commencez ici
learn_its_rule = Comment y jouer
learn_lesson = Leçon
learn_how_to_begin = Par où commencer
learn_how_to_spot = Repérer cette technique
learn_on_this_board = Sur cette grille
learn_practice = Exercices
learn_how_to_answer = Pour répondre, sélectionnez une case, puis le chiffre.
learn_not_yet = Pas encore
learn_true_by_other_means = Vrai, mais par une autre voie
learn_back_to_practice = Retour à l’exercice
learn_ask_which_digit = Quel chiffre ?
learn_ask_where = Où ?
learn_another = Un autre
learn_walkthrough = Solution
learn_steps = Étapes
learn_summary = Résumé
learn_rules_group = Règles
learn_rated = cote { $rating }
learn_exercises_right = { $solved } { $solved ->
    [one] réussi
   *[other] réussis
 } sur { $tried }
learn_hinted = indice ×{ $hints }
learn_run_so_far = { $count } sur { $goal } de suite
learn_run_complete = ✓ { $count } de suite
learn_passed = ★ Leçon réussie : { $title }
learn_only_singles = { $steps }, rien qu’avec des singletons.
learn_beyond_singles = { $steps }. { $count ->
    [one] L’une d’elles n’est pas un singleton
   *[other] Hors singletons, il y en a { $count }, par difficulté décroissante
 } :
learn_stops_short = La résolution s’arrête à { $left } { $left ->
    [one] case
   *[other] cases
 } de la fin, là où le coach ne trouve plus d’étape qu’il sache expliquer.
learn_step_count = { $count } { $count ->
    [one] étape
   *[other] étapes
 }
learn_technique_times = { $technique } ×{ $count }

legend_placed = À placer
legend_removed = À retirer
legend_crossed = Exclu
legend_strong_link = Lien fort
legend_weak_link = Lien faible
legend_base = Où chercher
legend_cover = Où cela agit
legend_set = Ensemble et sa lettre
legend_cells = Cases utilisées
legend_pattern = Le motif
legend_other_part = Son autre partie
legend_further_digit = Autre chiffre
legend_fin = Nageoire
legend_target_digit = Chiffre visé
legend_linking_digit = Chiffre de liaison
legend_extra_digit = Chiffre en plus

review_page_heading = Bilan
review_page_summary = Résumé
review_page_advice = À travailler
review_page_only_key_moments = Seuls les plus instructifs sont listés. « Chaque coup » les montre tous.
review_page_how_to_replay = Descendez la liste pour revoir la partie. ◆ signale les moments qui méritent qu’on y revienne.

controls_select_effect = Sélectionner plusieurs cases
controls_focus_effect = Atteindre les boutons, les menus
controls_tap = Toucher une case, puis un chiffre
controls_tap_effect = Saisir le chiffre
controls_drag = Glisser sur des cases
controls_note_tools = Notes, Coin
controls_note_tools_effect = Le pavé écrit alors de petits chiffres, ou les retire
controls_colour = Couleur
controls_colour_effect = Colorier cases ou notes, pour suivre une chaîne
controls_auto_notes = Notes auto
controls_auto_notes_effect = Garder tous les candidats notés
controls_highlight = Surligner
controls_highlight_effect = Montrer où est un chiffre, et où il peut aller
controls_hint = Indice
controls_hint_effect = Où chercher, puis quelle technique, puis pourquoi
controls_digit_effect = Saisir un chiffre, ou ce que l’outil écrit
controls_erase_effect = Effacer
controls_note_effect = Mettre ou retirer une note
controls_corner_mark_effect = Mettre ou retirer une note de coin
controls_arrows = Flèches
controls_arrows_effect = Se déplacer
controls_extend = Maj+flèches, glisser, { $control }+clic
controls_click_note = Clic sur une note de la case choisie
controls_click_note_effect = La placer, la barrer ou la colorier, selon l’outil
controls_right_click_note = Clic droit sur une note
controls_right_click_note_effect = La barrer
controls_double_click = Double-clic sur une case
controls_double_click_effect = Sélectionner les cases semblables
controls_erase = 0, Retour arr., Suppr
controls_note = { $control }+1–{ $top }, Alt+{ $digits }
controls_corner_mark = Maj+{ $digits }
controls_focus = Tab, F10
