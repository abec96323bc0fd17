editor_heading = Dein Rätsel
editor_type_it_in = Gib es ein
editor_checking = Prüfung …
editor_one_solution = Eine Lösung
editor_conflict = Konflikt
editor_no_solution = Keine Lösung
editor_several_solutions = Mehrere Lösungen
editor_tool = Werkzeug
editor_size_and_rules = Größe und Regeln
editor_windows = Windoku-Fenster
editor_digits_tool = Ziffern
editor_how_to_tap = Tippe die Ziffern der Reihe nach ein, Zeile für Zeile. „Weiter“ lässt ein Feld leer.
editor_how_to_type = Tippe einfach durch, Zeile für Zeile. 0, ein Punkt oder die Leertaste lässt ein Feld leer. T wechselt das Werkzeug.
editor_region_size = Ein Gebiet braucht { $size } Felder, dieses hat { $cells }.
editor_wrong_total = Die Käfige ergeben zusammen { $cages }, die Ziffern des Gitters aber { $board }.
editor_clue_count = Hinweise: { $count }
editor_cage_count = Käfige: { $count }
editor_being_rated = Wird bewertet …
editor_unrated = Unsere Techniken lösen es nicht ganz, daher hat es keine Stufe.
editor_grade = { $level }. Schwerster Schritt: { $technique }.
editor_status_blank = Gib das Rätsel Zeile für Zeile ein.
editor_status_one_solution = Eine Lösung: { $grade }
editor_draft_kept = Dein anderer Entwurf bleibt unter „Erstellen“ erhalten.
editor_another_size = Eine andere Größe beginnt einen neuen Entwurf. Dieser bleibt unter „Erstellen“ erhalten.
editor_own_regions = Meine gezeichneten Gebiete

editor_dots = Punkte
editor_lines = Linien
editor_more_tools = Mehr
editor_how_to_pick = Klicke jedes Feld an oder nutze Pfeiltasten und Leertaste. Gib dann die Zahl ein oder drücke Enter.
editor_how_to_pick_by_touch = Tippe jedes Feld an. Tippe dann auf die Zahl oder auf „Zeichnen“.
editor_how_to_pick_plain = Klicke jedes Feld an oder nutze Pfeiltasten und Leertaste. Drücke dann Enter.
editor_how_to_pick_plain_by_touch = Tippe jedes Feld an und dann auf „Zeichnen“.
editor_now_the_sum = Gib nun die Summe ein.
editor_how_to_branch = Für eine Abzweigung ziehe von der Mitte aus weiter.
editor_impossible_sum = { $count ->
    [one] Ein Feld kann
    [2] Zwei Felder können
   *[other] { $count } Felder können
 } nicht { $sum } ergeben, nur { $least } bis { $most }.

editor_describing = Titel, Autor und Regeln
editor_title = Titel
editor_untitled = Ohne Titel
editor_setter = Autor
editor_your_name = Dein Name
editor_rules_text = Regeln
editor_rules_follow = Dieser Text folgt dem Gitter, bis du ihn änderst.
editor_rules_are_yours = Dieser Text ist jetzt deiner und folgt dem Gitter nicht mehr.

editor_solution_count = { $count } { $count ->
    [one] Lösung
   *[other] Lösungen
 }
editor_over_the_bound = Über { $count } Lösungen
editor_unknown = Noch unbekannt
editor_about_unknown = Die Suche endete, bevor feststand, ob es genau eine Lösung gibt.
editor_count_stopped = Die Suche endete, bevor alle gezählt waren.
editor_they_differ = Sie unterscheiden sich { $count ->
    [one] im orangegelben Feld
   *[other] in den { $count } orangegelben Feldern
 }.
editor_possible_stopped = Die Suche endete vorzeitig, manche der kleinen Ziffern kommen also vielleicht in keiner Lösung vor.
editor_narrowing_clue = Mit einem Hinweis eingrenzen
editor_next_clue_stopped = Die Suche nach einem Hinweis, der es eindeutig macht, endete vorzeitig.
editor_none_spare = Kein Hinweis ist unnötig.
editor_spare_named = Es kommt ohne { FORM($clues, "acc") } aus{ $count ->
    [one] {""}
   *[other] , aber vielleicht nicht ohne alle zugleich
 }.
editor_spare_marked = Jeder der { $count } violetten Hinweise ist für sich allein entbehrlich.
editor_spare_stopped = Die Suche nach unnötigen Hinweisen endete vorzeitig.
editor_given_name = die { $digit } in { $cell }
    .dat = der { $digit } in { $cell }
    .gen = der { $digit } in { $cell }
    .in = bei der { $digit } in { $cell }
editor_mark_name = { FORM($noun, "nom") } bei { $cells }
    .acc = { FORM($noun, "acc") } bei { $cells }
    .dat = { FORM($noun, "dat") } bei { $cells }
    .gen = { FORM($noun, "gen") } bei { $cells }
    .in = { FORM($noun, "in") } bei { $cells }

editor_regions_clash = In diese Gebiete passen keine Ziffern.
editor_one_clashes = Kein Gitter erfüllt { FORM($clue, "acc") }.
editor_clash_named = Diese widersprechen sich: { $clues }.
editor_clash_marked = Die { $count } markierten Hinweise widersprechen sich.
editor_clash_under_rules = { $count ->
    [one] Der markierte Hinweis widerspricht
   *[other] Die { $count } markierten Hinweise widersprechen
 } { FORM($rules, "dat") }.
editor_clash_stopped = Die Suche nach einer kleineren Auswahl endete vorzeitig.
editor_reason_no_digit = Für { $cell } bleibt keine Ziffer.
editor_reason_no_place = Für die { $digit } bleibt { FORM($house, "in") } kein Platz.
editor_reason_no_combination = Mit den übrigen Ziffern lässt sich { $cage } nicht bilden.
editor_reason_both_need = In { FORM($house, "dat") } brauchen { $first } und { $second } beide die { $digit }.
editor_reason_total = Die Käfige { FORM($houses, "in") } ergeben zusammen { $cages }, die Ziffern dort aber { $digits }.
editor_repair = Ändere { FORM($clue, "acc") } auf { $value }
editor_more_repairs = { $count ->
    [one] Auch eine weitere Änderung ergäbe
   *[other] Auch { $count } weitere Änderungen ergäben jeweils
 } genau eine Lösung.
editor_repairs_stopped = Die Suche nach Änderungen, die genau eine Lösung ergeben, endete vorzeitig.

proofread_heading = Aus einem Bild
proofread_ready = Spielbereit
proofread_entries_clash = { $count ->
    [one] Ein Eintrag
   *[other] { $count } Einträge
 } im Konflikt
proofread_about_clashing_entries = Vergleiche die roten Felder mit dem Bild. Wurden sie richtig gelesen, kannst du sie im Spiel berichtigen.
proofread_yours_is_right = Deine Lösung stimmt
proofread_about_finished = Jedes Feld ist gefüllt, und keine Regel ist verletzt.
proofread_mends_kept = Das Gitter, das du korrigiert hast, bleibt unter „Verlauf“ erhalten.
proofread_it_is_right = Stimmt
proofread_check_the_marked = Vergleiche die markierten Felder mit dem Bild.
proofread_how_to_mend = Um ein Feld zu korrigieren, wähle es und drücke seine Ziffer. Dein Spiel bleibt erhalten.
proofread_how_to_mend_notes = Wähle ein Feld und drücke eine Ziffer, um diese Notiz zu setzen oder zu streichen.
proofread_how_to_mend_sum = Wähle ein Feld eines Käfigs und gib dessen Summe ein.
proofread_how_to_mend_wall = Tippe zwei Nachbarfelder an, um die Wand dazwischen zu setzen oder zu entfernen.
proofread_corners_title = Wo ist das Gitter?
proofread_cells_to_check = { $count } { $count ->
    [one] Feld
   *[other] Felder
 } zu prüfen
proofread_given_or_entry = Ist die { $digit } in { $cell } eine Vorgabe oder dein Eintrag?
proofread_mended_to_given = { $cell } ist undeutlich. Mit einer vorgegebenen { $digit } dort hat das Rätsel genau eine Lösung.
proofread_mended_to_blank = { $cell } ist undeutlich. Ohne Vorgabe dort hat das Rätsel genau eine Lösung.
proofread_is_digit_right = Steht im Bild eine { $digit } in { $cell }?
proofread_is_blank_right = Ist { $cell } im Bild ohne Ziffer?
proofread_are_notes_right = Stehen im Bild diese Notizen in { $cell }?
proofread_all_givens_or_entries = Sind die markierten Ziffern Vorgaben oder deine Einträge? Die Antwort gilt für alle.
proofread_cages_to_check = { $count } { $count ->
    [one] Käfig
   *[other] Käfige
 } zu prüfen
proofread_places_to_check = { $count } { $count ->
    [one] Stelle
   *[other] Stellen
 } zu prüfen
proofread_are_walls_right = Hat dieser Käfig im Bild dieselben Felder? Wenn nicht, tippe die beiden Felder an der falschen Wand an.
proofread_sum_unread = Für diesen Käfig wurde keine Summe gelesen. Hat er eine, gib sie ein.
proofread_is_sum_right = Hat dieser Käfig im Bild die Summe { $sum }?
proofread_mended_cage = Dieser Käfig ist undeutlich. Mit diesen Feldern und der Summe { $sum } hat das Rätsel genau eine Lösung.
proofread_make_sum = { $sum } nehmen
proofread_sum_so_far = Summe: { $sum }…
proofread_type_second_figure = Gib die zweite Stelle ein.
proofread_cannot_make = { $count ->
    [one] Ein Feld ergibt
   *[other] { $count } Felder ergeben
 } nie { $sum }
proofread_check_red_cage = Prüfe die Summe und die Wände des Käfigs bei { $cell }.
proofread_cage_too_large = Ein Käfig kann höchstens { $count } Felder haben. Setze zuerst die fehlende Wand.
proofread_wrong_total = Die Summen ergeben zusammen { $total } statt { $expected }. Wähle den Käfig mit der falschen Summe.
proofread_cage_misread = Vielleicht wurde eine Summe, eine Wand oder eine Vorgabe falsch gelesen. Oder das Rätsel hat eigene Regeln.
proofread_other_marks = Das Bild zeigt Linien oder Punkte anderer Regeln, die nicht gelesen werden. Du kannst sie im Editor zeichnen.
proofread_check_houses = Prüfe die dicken Linien
proofread_about_houses = Hat das Gitter dieselben Blöcke und Diagonalen wie das Bild?
proofread_solving = Lösungen werden gezählt …
proofread_summary_of_killer = Ein Killer aus { $count } { $count ->
    [one] Käfig
   *[other] Käfigen
 }, mit genau einer Lösung.
proofread_summary = { $givens } Vorgaben, mit genau einer Lösung.
proofread_summary_with_entries = { $givens } Vorgaben, mit genau einer Lösung, und { $entries } { $entries ->
    [one] Eintrag
   *[other] Einträge
 } von dir in Blau.
proofread_given_misread = Vielleicht wurde eine Vorgabe falsch gelesen oder einer deiner Einträge für eine Vorgabe gehalten.
proofread_given_missing = Vielleicht fehlt eine Vorgabe oder wurde für einen Eintrag gehalten. Oder das Rätsel hat eigene Regeln.
proofread_corners_after_problem = { $problem } Zeigt es ein Rätsel der Größe 4×4, 6×6 oder 9×9, ziehe die Ringe auf dessen vier Ecken.
proofread_how_to_set_corners = Ziehe die Ringe auf die vier Ecken des Gitters.
