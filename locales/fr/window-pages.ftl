chooser_title = Choisir une grille
chooser_classic = Classique
chooser_small = Pour enfants
chooser_large = Grande
chooser_size = Taille
chooser_level = Niveau
chooser_kind = Type

today_puzzle = { $name }, { $level }, { $date }
today_play = Jouer
today_continue = Continuer
today_open = Ouvrir
today_not_begun = À faire
today_changing = Un autre type chaque jour
today_under_way = En cours
today_won_at_level = ✓ Gagnée ({ $level })
today_day_won = Gagnée
today_streak = { $count } { $count ->
    [one] jour pour l’instant
   *[other] jours de suite
 }
today_no_streak = Gagnez pour lancer une série
today_best_streak = Record { $count }
today_shared = Jiugong · { $puzzle } · grille résolue en { $time }, { $helped ->
    [yes] avec aide
   *[no] sans aide
 }

create_about_typing = Recopier celle d’un journal, ou composer la vôtre avec les règles de votre choix.
create_about_photo = Viser une grille imprimée avec l’appareil photo.
create_about_picture = Lire une photo ou une capture d’écran.
create_about_paste = Des chiffres, un lien SudokuPad ou une image du presse-papiers.
create_about_open = Un fichier d’une ou de plusieurs grilles.
create_about_editing = Partir de la grille en cours.
create_about_sample = Une grille facile pour faire des essais.
create_about_list = Les grilles du dernier fichier ouvert.

more_help_title = Plus d’aide
more_help_why_not = Voir ce qui exclut un chiffre d’une case. Une réponse compte comme une aide.
more_help_steps = Voir toutes les déductions que permet cette grille. Compte comme une aide.
more_help_rewind = Revenir à la dernière grille sans chiffre faux. Compte comme une aide s’il y en avait un.
more_help_reveal = Corriger un chiffre faux, ou remplir une case. Compte comme une aide.
more_help_walk_through = Suivre toute la solution, pas à pas. Compte comme une aide.
more_help_review = Revoir vos coups. Avant la victoire, compte comme une aide.

backups_about_saving = Enregistrer toutes vos parties, vos statistiques et vos leçons dans un seul fichier.
backups_about_restoring = Ajouter les parties d’une sauvegarde à celles qui sont ici. Rien n’est supprimé.
help_goal = Remplissez chaque case vide avec un chiffre de 1 à { $last }.
help_goal_with_a = Remplissez chaque case vide avec un chiffre de 1 à 9 ou la lettre A.
help_goal_with_letters = Remplissez chaque case vide avec un chiffre de 1 à 9 ou une lettre de A à { $last }.

games_puzzles_title = Grilles
games_checkpoints_title = Repères
games_about_checkpoints = Le retour peut être annulé, et le repère reste.
games_draft = Ébauche
games_unrated = Pas encore cotée
games_name_and_level = { $name }, { $level }
games_unfinished = Reste { $left } · { $time }
games_won_from_midway = ✓ Déjà entamée, { $time }
games_won = ✓ Gagnée en { $time }
games_won_with_help = ✓ Avec aide, { $time }
games_won_before = ✓ Déjà gagnée · reste { $left }
games_solution_shown = Solution affichée
games_daily = Grille du { $date }
games_ask_review_title = Voir le bilan d’une partie en cours ?
games_ask_review_text = Le bilan cite des chiffres de la solution : la partie comptera donc comme jouée avec aide, et son temps ne sera pas retenu.
games_ask_review_yes = Voir le bilan
games_checkpoint = Repère { $number }
games_numbered_puzzle = Grille { $number }

statistics_all_levels = Tous
statistics_mixed_rules = Règles mixtes
statistics_played = Jouées
statistics_won_unaided = Gagnées sans aide
statistics_won_with_help = Gagnées avec aide
statistics_best_time = Record
statistics_median_time = Temps habituel
statistics_streak = Jours de suite (record { $best_streak })

settings_mistakes_off = Non
settings_language = Langue
settings_theme = Thème
settings_text_size = Taille du texte
settings_percent = { $percent } %
settings_timer = Chrono
settings_hide_answers = Masquer Vérifier et Résoudre
settings_digit_first = Le chiffre d’abord, puis la case
settings_tint_cages = Colorer les cages
settings_appearance = Apparence
settings_games = Parties
settings_board = Sur la grille
settings_mistakes = Voir les erreurs
settings_centre_notes = Notes au centre, sans position fixe
settings_tidy_notes = Un chiffre retire les notes qu’il voit
settings_reduced_motion = Moins d’animations
settings_symmetry = Symétrie des nouvelles grilles
settings_follow_system = Système
export_title = Exporter
field_content = Contenu
export_givens_only = Grille initiale
export_as_it_stands = En l’état
export_format = Format
export_picture = Image PNG
quit_unsaved = Quitter sans enregistrer ?
quit_anyway = Quitter
field_level = Niveau
field_kind = Type
field_size = Taille
settings_theme_light = Clair
settings_theme_dark = Sombre
settings_theme_high_contrast = Contraste élevé
settings_mistakes_conflicts = Conflits
settings_mistakes_solution = Selon la solution

print_form_title = Imprimer
print_form_this_puzzle = Cette grille
print_form_preset = Modèle
print_form_week = Une semaine
print_form_for_a_child = Livret pour enfant
print_form_puzzles_group = À imprimer
print_form_pages_group = Pages
print_form_paper_group = Papier et encre
print_form_book_group = Pour votre propre livre
print_form_new_booklet = Nouveau livret
print_form_rising_to = Jusqu’à
print_form_not_rising = Même niveau
print_form_puzzle_count = Grilles
print_form_count_range = 1 à 5000
print_form_booklet_title = Titre
print_form_optional = Facultatif
print_form_per_page = Par page
print_form_paper = Papier
print_form_cover = Couverture et règles du jeu
print_form_name_line = Une ligne pour nom, date et temps
print_form_solutions = Solutions à la fin
print_form_large_print = Gros caractères
print_form_pure_black = Noir pur
print_form_without_rating = Omettre le niveau et la cote
print_form_without_footer = Omettre le nom de Jiugong
print_form_first_page = Premier numéro de page
print_form_preview = Aperçu
print_form_bad_count = Le nombre de grilles doit être compris entre 1 et 5000.
print_form_bad_first_page = Le premier numéro de page doit être compris entre 1 et 65535.
print_form_flawed_title = Imprimer une grille incorrecte ?
print_form_flawed_text = Elle n’a pas exactement une solution : elle sera donc imprimée sans niveau ni corrigé.
print_form_flawed_yes = Imprimer
print_form_paper_six_by_nine = 6×9 po
print_form_page_count = { $count } { $count ->
    [one] page
   *[other] pages
 }.
print_form_paper_letter = Letter
