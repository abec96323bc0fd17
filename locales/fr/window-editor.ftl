editor_heading = Votre grille
editor_type_it_in = Saisissez-la
editor_checking = Vérification…
editor_one_solution = Une solution
editor_conflict = Conflit
editor_no_solution = Sans solution
editor_several_solutions = Plusieurs solutions
editor_tool = Outil
editor_size_and_rules = Taille et règles
editor_windows = Fenêtres du Windoku
editor_digits_tool = Chiffres
editor_how_to_tap = Touchez les chiffres dans l’ordre, ligne par ligne. « Passer » laisse une case vide.
editor_how_to_type = Tapez tout à la suite, ligne par ligne. 0, un point ou Espace passe une case. T change d’outil.
editor_region_size = Une région doit avoir { $size } cases, et celle-ci en a { $cells }.
editor_wrong_total = Les cages totalisent { $cages }, mais les chiffres de la grille font { $board }.
editor_clue_count = Données : { $count }
editor_cage_count = Cages : { $count }
editor_being_rated = Évaluation…
editor_unrated = Nos techniques n’en viennent pas à bout : elle n’a donc pas de niveau.
editor_grade = { $level }. Étape la plus difficile : { $technique }.
editor_status_blank = Saisissez la grille, ligne par ligne.
editor_status_one_solution = Une solution : { $grade }
editor_draft_kept = Votre autre ébauche est conservée dans Créer.
editor_another_size = Changer de taille ouvre une nouvelle ébauche. Celle-ci est conservée dans Créer.
editor_own_regions = Les régions que j’ai tracées

editor_dots = Points
editor_lines = Tracés
editor_more_tools = Plus
editor_how_to_pick = Cliquez sur chaque case, ou utilisez les flèches et Espace. Puis tapez le nombre ou appuyez sur Entrée.
editor_how_to_pick_by_touch = Touchez chaque case. Puis touchez le nombre, ou Tracer.
editor_how_to_pick_plain = Cliquez sur chaque case, ou utilisez les flèches et Espace. Puis appuyez sur Entrée.
editor_how_to_pick_plain_by_touch = Touchez chaque case, puis Tracer.
editor_now_the_sum = Saisissez maintenant la somme.
editor_how_to_branch = Pour ajouter une branche, faites glisser depuis le milieu.
editor_impossible_sum = { $count ->
    [one] Une case ne peut
    [2] Deux cases ne peuvent
   *[other] { $count } cases ne peuvent
 } pas faire { $sum }, seulement de { $least } à { $most }.

editor_describing = Titre, auteur et règles
editor_title = Titre
editor_untitled = Sans titre
editor_setter = Auteur
editor_your_name = Votre nom
editor_rules_text = Règles
editor_rules_follow = Ce texte suit la grille tant que vous ne le modifiez pas.
editor_rules_are_yours = Ce texte est maintenant le vôtre, et ne suit plus la grille.

editor_solution_count = { $count } { $count ->
    [one] solution
   *[other] solutions
 }
editor_over_the_bound = Plus de { $count } solutions
editor_unknown = Encore inconnu
editor_about_unknown = La recherche s’est arrêtée avant de savoir s’il y a une seule solution.
editor_count_stopped = La recherche s’est arrêtée avant de les avoir comptées.
editor_they_differ = Elles diffèrent dans { $count ->
    [one] la case ambrée
   *[other] les { $count } cases ambrées
 }.
editor_possible_stopped = La recherche s’est arrêtée avant la fin : certains petits chiffres ne figurent peut-être dans aucune solution.
editor_narrowing_clue = Ajouter une donnée utile
editor_next_clue_stopped = La recherche d’une donnée décisive s’est arrêtée avant la fin.
editor_none_spare = Aucune donnée n’est superflue.
editor_spare_named = On peut enlever { $clues }{ $count ->
    [one] {""}
   *[other] , mais peut-être pas tout à la fois
 }.
editor_spare_marked = On peut enlever n’importe laquelle des { $count } données violettes.
editor_spare_stopped = La recherche des données superflues s’est arrêtée avant la fin.
editor_given_name = le { $digit } en { $cell }
editor_mark_name = { FORM($noun, "le") } sur { $cells }

editor_regions_clash = Il est impossible de remplir ces régions.
editor_one_clashes = Aucune grille ne respecte { $clue }.
editor_clash_named = Ces données se contredisent : { $clues }.
editor_clash_marked = Les { $count } données signalées se contredisent.
editor_clash_under_rules = { $count ->
    [one] La donnée signalée contredit
   *[other] Les { $count } données signalées contredisent
 } { $rules }.
editor_clash_stopped = La recherche d’un groupe plus petit s’est arrêtée avant la fin.
editor_reason_no_digit = Il ne reste aucun chiffre pour { $cell }.
editor_reason_no_place = Il ne reste aucune place pour le { $digit } dans { $house }.
editor_reason_no_combination = Les chiffres restants ne permettent pas de faire { $cage }.
editor_reason_both_need = Dans { $house }, { $first } et { $second } ont toutes deux besoin du { $digit }.
editor_reason_total = Dans { $houses }, les cages totalisent { $cages }, mais les chiffres font { $digits }.
editor_repair = Remplacer { $clue } par { $value }
editor_more_repairs = { $count ->
    [one] Une autre modification donnerait
   *[other] { $count } autres modifications donneraient
 } aussi une solution unique.
editor_repairs_stopped = La recherche de modifications donnant une solution unique s’est arrêtée avant la fin.

proofread_heading = Depuis une image
proofread_ready = Prête à jouer
proofread_entries_clash = { $count ->
    [one] Une saisie
   *[other] { $count } saisies
 } en conflit
proofread_about_clashing_entries = Comparez les cases rouges à l’image. Si elles ont été bien lues, vous pourrez les corriger en jouant.
proofread_yours_is_right = Votre grille est juste
proofread_about_finished = Toutes les cases sont remplies, et aucune règle n’est enfreinte.
proofread_mends_kept = La grille que vous avez corrigée est conservée dans Suivi.
proofread_it_is_right = C’est juste
proofread_check_the_marked = Comparez les cases signalées à l’image.
proofread_how_to_mend = Pour corriger une case, sélectionnez-la et appuyez sur son chiffre. Votre partie est conservée.
proofread_how_to_mend_notes = Sélectionnez une case, et appuyez sur un chiffre pour ajouter ou retirer cette note.
proofread_how_to_mend_sum = Sélectionnez une case d’une cage, et tapez sa somme.
proofread_how_to_mend_wall = Touchez deux cases voisines pour ajouter ou enlever le mur qui les sépare.
proofread_corners_title = Où est la grille ?
proofread_cells_to_check = { $count } { $count ->
    [one] case
   *[other] cases
 } à vérifier
proofread_given_or_entry = Le { $digit } en { $cell } est-il donné, ou l’avez-vous saisi ?
proofread_mended_to_given = { $cell } est peu lisible. Avec un { $digit } donné à cet endroit, la grille a une seule solution.
proofread_mended_to_blank = { $cell } est peu lisible. Sans chiffre donné à cet endroit, la grille a une seule solution.
proofread_is_digit_right = Y a-t-il un { $digit } en { $cell } sur l’image ?
proofread_is_blank_right = { $cell } est-elle sans chiffre sur l’image ?
proofread_are_notes_right = Y a-t-il ces notes en { $cell } sur l’image ?
proofread_all_givens_or_entries = Les chiffres signalés sont-ils donnés, ou les avez-vous saisis ? La réponse vaut pour tous.
proofread_cages_to_check = { $count } { $count ->
    [one] cage
   *[other] cages
 } à vérifier
proofread_places_to_check = { $count } { $count ->
    [one] endroit
   *[other] endroits
 } à vérifier
proofread_are_walls_right = Cette cage a-t-elle les mêmes cases sur l’image ? Sinon, touchez les deux cases qui bordent le mur erroné.
proofread_sum_unread = Aucune somme n’a été lue pour cette cage. Si elle en a une, tapez-la.
proofread_is_sum_right = La somme de cette cage est-elle { $sum } sur l’image ?
proofread_mended_cage = Cette cage est peu lisible. Avec ces cases et une somme de { $sum }, la grille a une seule solution.
proofread_make_sum = Mettre { $sum }
proofread_sum_so_far = Somme : { $sum }…
proofread_type_second_figure = Tapez son deuxième chiffre.
proofread_cannot_make = { $count ->
    [one] Une case ne peut
   *[other] { $count } cases ne peuvent
 } pas faire { $sum }
proofread_check_red_cage = Vérifiez la somme et les murs de la cage en { $cell }.
proofread_cage_too_large = Une cage peut avoir au plus { $count } cases. Ajoutez d’abord le mur manquant.
proofread_wrong_total = Les sommes totalisent { $total }, mais devraient faire { $expected }. Sélectionnez la cage dont la somme est fausse.
proofread_cage_misread = Une somme, un mur ou un chiffre donné a peut-être été mal lu. Ou bien la grille a ses propres règles.
proofread_other_marks = L’image porte des tracés ou des points d’autres règles, qui ne sont pas lus. Vous pouvez les dessiner dans l’éditeur.
proofread_check_houses = Vérifiez les traits épais
proofread_about_houses = La grille a-t-elle les mêmes blocs et les mêmes diagonales que l’image ?
proofread_solving = Décompte des solutions…
proofread_summary_of_killer = Un killer de { $count } { $count ->
    [one] cage
   *[other] cages
 }, à solution unique.
proofread_summary = { $givens } { $givens ->
    [one] chiffre donné
   *[other] chiffres donnés
 }, une seule solution.
proofread_summary_with_entries = { $givens } { $givens ->
    [one] chiffre donné
   *[other] chiffres donnés
 }, une seule solution, et { $entries ->
    [one] votre saisie
   *[other] vos { $entries } saisies
 } en bleu.
proofread_given_misread = Un chiffre donné a peut-être été mal lu, ou l’une de vos saisies prise pour un chiffre donné.
proofread_given_missing = Un chiffre donné manque peut-être, ou a été pris pour une saisie. Ou bien la grille a ses propres règles.
proofread_corners_after_problem = { $problem } Si l’image contient une grille 4×4, 6×6 ou 9×9, faites glisser les anneaux sur ses quatre coins.
proofread_how_to_set_corners = Faites glisser les anneaux sur les quatre coins de la grille.
