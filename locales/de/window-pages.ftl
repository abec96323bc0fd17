chooser_title = Rätsel wählen
chooser_classic = Klassisch
chooser_small = Klein, für Kinder
chooser_large = Groß
chooser_size = Größe
chooser_level = Stufe
chooser_kind = Art

today_puzzle = { $name }, { $level }, { $date }
today_play = Spielen
today_continue = Fortsetzen
today_open = Öffnen
today_not_begun = Noch offen
today_changing = Täglich eine andere Art
today_under_way = Begonnen
today_won_at_level = ✓ Gelöst: { $level }
today_day_won = Gelöst
today_streak = { $count ->
    [one] Bisher { $count } Tag
   *[other] { $count } Tage in Folge
 }
today_no_streak = Ein Sieg startet deine Serie
today_best_streak = Rekord { $count }
today_shared = Jiugong · { $puzzle } · gelöst in { $time }, { $helped ->
    [yes] mit
   *[no] ohne
 } Hilfe

create_about_typing = Schreib eins aus der Zeitung ab oder entwirf dein eigenes mit beliebigen Regeln.
create_about_photo = Richte die Kamera auf ein gedrucktes Rätsel.
create_about_picture = Lies ein Foto oder einen Screenshot ein.
create_about_paste = Ziffern, ein SudokuPad-Link oder ein Bild aus der Zwischenablage.
create_about_open = Eine Datei mit einem Rätsel oder mit vielen.
create_about_editing = Geh von dem Rätsel aus, das du gerade spielst.
create_about_sample = Ein leichtes Rätsel zum Ausprobieren.
create_about_list = Die Rätsel der zuletzt geöffneten Datei.

more_help_title = Mehr Hilfe
more_help_why_not = Wähle eine Ziffer in einem Feld und sieh, wodurch sie ausgeschlossen ist. Eine Antwort zählt als Hilfe.
more_help_steps = Sieh dir alle Schlüsse an, die dieser Stand erlaubt. Das zählt als Hilfe.
more_help_rewind = Kehre zum letzten Stand ohne falsche Ziffer zurück. Gab es eine, zählt das als Hilfe.
more_help_reveal = Lass eine falsche Ziffer berichtigen oder ein Feld füllen. Das zählt als Hilfe.
more_help_walk_through = Folge der ganzen Lösung, Schritt für Schritt. Das zählt als Hilfe.
more_help_review = Blicke auf deine Züge zurück. Vor dem Sieg zählt das als Hilfe.

backups_about_saving = Speichere alle Spiele, deine Statistik und deine Lektionen in einer Datei.
backups_about_restoring = Füge die Spiele eines Backups den vorhandenen hinzu. Nichts wird gelöscht.
help_goal = Fülle jedes leere Feld mit einer Ziffer von 1 bis { $last }.
help_goal_with_a = Fülle jedes leere Feld mit einer Ziffer von 1 bis 9 oder dem Buchstaben A.
help_goal_with_letters = Fülle jedes leere Feld mit einer Ziffer von 1 bis 9 oder einem Buchstaben von A bis { $last }.

games_puzzles_title = Rätsel
games_checkpoints_title = Merkpunkte
games_about_checkpoints = Das Zurückgehen lässt sich rückgängig machen, und der Merkpunkt bleibt.
games_draft = Entwurf
games_unrated = Noch unbewertet
games_name_and_level = { $name }, { $level }
games_unfinished = Noch { $left } · { $time }
games_won_from_midway = ✓ Ab Teilstand, { $time }
games_won = ✓ Gelöst in { $time }
games_won_with_help = ✓ Mit Hilfe, { $time }
games_won_before = ✓ Schon gelöst · noch { $left }
games_solution_shown = Lösung angezeigt
games_daily = Tagesrätsel, { $date }
games_ask_review_title = Rückblick auf ein offenes Spiel?
games_ask_review_text = Der Rückblick nennt Ziffern der Lösung. Das Spiel gilt dann als mit Hilfe gespielt, und die Zeit zählt nicht.
games_ask_review_yes = Ansehen
games_checkpoint = Merkpunkt { $number }
games_numbered_puzzle = Rätsel { $number }

statistics_all_levels = Alle
statistics_mixed_rules = Regelmix
statistics_played = Gespielt
statistics_won_unaided = Ohne Hilfe gelöst
statistics_won_with_help = Mit Hilfe gelöst
statistics_best_time = Bestzeit
statistics_median_time = Übliche Zeit
statistics_streak = Serie (Rekord { $best_streak })

settings_mistakes_off = Aus
settings_language = Sprache
settings_theme = Design
settings_text_size = Textgröße
settings_percent = { $percent } %
settings_timer = Uhr
settings_hide_answers = Prüfen und Lösen verbergen
settings_digit_first = Erst Ziffer, dann Feld
settings_tint_cages = Käfige tönen
settings_appearance = Aussehen
settings_games = Spiele
settings_board = Im Gitter
settings_mistakes = Fehler zeigen
settings_centre_notes = Notizen mittig statt an festen Plätzen
settings_tidy_notes = Notizen beim Setzen bereinigen
settings_reduced_motion = Weniger Bewegung
settings_symmetry = Symmetrie neuer Rätsel
settings_follow_system = System
export_title = Export
field_content = Inhalt
export_givens_only = Nur Vorgaben
export_as_it_stands = Aktueller Stand
export_format = Format
export_picture = PNG-Bild
quit_unsaved = Ohne Speichern beenden?
quit_anyway = Doch beenden
field_level = Stufe
field_kind = Art
field_size = Größe
settings_theme_light = Hell
settings_theme_dark = Dunkel
settings_theme_high_contrast = Hoher Kontrast
settings_mistakes_conflicts = Konflikte
settings_mistakes_solution = Laut Lösung

print_form_title = Drucken
print_form_this_puzzle = Dieses Rätsel
print_form_preset = Vorlage
print_form_week = Eine Woche Rätsel
print_form_for_a_child = Ein Kinderheft
print_form_puzzles_group = Was gedruckt wird
print_form_pages_group = Seiten
print_form_paper_group = Papier und Tinte
print_form_book_group = Für ein eigenes Buch
print_form_new_booklet = Ein neues Heft
print_form_rising_to = Bis Stufe
print_form_not_rising = Eine Stufe
print_form_puzzle_count = Anzahl
print_form_count_range = 1 bis 5000
print_form_booklet_title = Titel
print_form_optional = Optional
print_form_per_page = Pro Seite
print_form_paper = Papier
print_form_cover = Deckblatt und Anleitung
print_form_name_line = Zeile für Name, Datum und Zeit
print_form_solutions = Lösungen am Ende
print_form_large_print = Großdruck
print_form_pure_black = Nur Schwarz
print_form_without_rating = Stufe und Wertung weglassen
print_form_without_footer = Den Namen Jiugong weglassen
print_form_first_page = Erste Seitenzahl
print_form_preview = Vorschau
print_form_bad_count = Die Anzahl der Rätsel muss im Bereich 1 bis 5000 liegen.
print_form_bad_first_page = Die erste Seitenzahl muss im Bereich 1 bis 65535 liegen.
print_form_flawed_title = Fehlerhaftes Rätsel drucken?
print_form_flawed_text = Es hat nicht genau eine Lösung und wird daher ohne Stufe und Lösung gedruckt.
print_form_flawed_yes = Doch drucken
print_form_paper_six_by_nine = 6×9 Zoll
print_form_page_count = { $count } { $count ->
    [one] Seite
   *[other] Seiten
 }.
print_form_paper_letter = Letter
