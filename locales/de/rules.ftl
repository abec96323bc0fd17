rule_lines_title = Lateinisches Quadrat
rule_two_titles = { $first } + { $second }
rule_lines_statement = Keine Ziffer wiederholt sich in einer Zeile oder Spalte.
rule_boxes_statement = Keine Ziffer wiederholt sich in einer Zeile, einer Spalte oder einem Block.
rule_regions_statement = Keine Ziffer wiederholt sich in einer Zeile, einer Spalte oder einem umrandeten Gebiet.

rule_any_sees = { $cell } sieht { $seen }, denn { FORM($noun, "nom") } verlangt verschiedene Ziffern.
rule_line_spoken = { $noun } ab { $start }: Feld { $number } von { $count }, weiter nach { $next }
rule_line_end_spoken = { $noun } ab { $start }: Feld { $number } von { $count }
rule_line_name = { FORM($noun, "nom") } von { $first } bis { $last }
    .acc = { FORM($noun, "acc") } von { $first } bis { $last }
    .dat = { FORM($noun, "dat") } von { $first } bis { $last }
    .gen = { FORM($noun, "gen") } von { $first } bis { $last }
    .in = { FORM($noun, "in") } von { $first } bis { $last }
rule_any_name = { FORM($noun, "nom") } bei { $first }
    .acc = { FORM($noun, "acc") } bei { $first }
    .dat = { FORM($noun, "dat") } bei { $first }
    .gen = { FORM($noun, "gen") } bei { $first }
    .in = { FORM($noun, "in") } bei { $first }
rule_everywhere_name = { FORM($noun, "nom") }
    .acc = { FORM($noun, "acc") }
    .dat = { FORM($noun, "dat") }
    .gen = { FORM($noun, "gen") }
    .in = { FORM($noun, "in") }
rule_any_reason = { FORM($noun, "nom") } erlaubt das nicht zusammen mit { FORM($other, "dat") }

rule_sum_prompt = Summe: { $typed }_
rule_line_how_to = Ziehe die Linie entlang.
rule_sides_how_to = Wähle die Kante zwischen zwei Feldern oder ziehe darüber. Ein zweites Mal entfernt die Markierung.
rule_each_cell_how_to = Wähle ein Feld. Ein zweites Mal leert es wieder.
rule_region_tool = Gebiete
rule_region_how_to = Ziehe über alle Felder eines Gebiets. Die anderen machen Platz, und das letzte ergibt sich von selbst.

rule_dots_title = Punkte
rule_all_dots_statement = Bei Feldern mit einer gemeinsamen Kante ohne Punkt folgen die Ziffern nicht aufeinander, und keine ist das Doppelte der anderen.
rule_kropki_statement = Weißer Punkt: Differenz 1. Schwarzer Punkt: eine Ziffer und ihr Doppeltes. Kante ohne Punkt: keins von beidem.
rule_sides_opening = Nach ihren Markierungen gilt: { $clauses }.
rule_right_spoken = { $mark } rechts
rule_left_spoken = { $mark } links
rule_below_spoken = { $mark } unten
rule_above_spoken = { $mark } oben
rule_shared_spoken = { $mark }, gemeinsam mit { $other }
rule_numbered_dot = { $noun } mit der { $number }

rule_diagonal_falling_switch = Diagonale von links oben
rule_diagonal_rising_switch = Diagonale von rechts oben
rule_diagonal_noun = Diagonale
    .nom = die Diagonale
    .acc = die Diagonale
    .dat = der Diagonale
    .gen = der Diagonale
    .in = auf der Diagonale
    .a = eine Diagonale
    .no = keine Diagonale
    .pl = Diagonalen
    .pl-dat = Diagonalen
rule_diagonal_both_statement = Auf keiner der beiden langen Diagonalen wiederholt sich eine Ziffer.
rule_diagonal_falling_statement = Auf der Diagonale von links oben nach rechts unten wiederholt sich keine Ziffer.
rule_diagonal_rising_statement = Auf der Diagonale von links unten nach rechts oben wiederholt sich keine Ziffer.
rule_diagonal_for_children = Auch auf jeder schrägen Linie von Ecke zu Ecke steht jede Zahl nur einmal.

rule_anti_knight_switch = Antispringer
rule_anti_knight_sees = { $cell } sieht { $seen } über einen Springerzug.
rule_anti_knight_noun = Antispringer-Regel
    .nom = die Antispringer-Regel
    .acc = die Antispringer-Regel
    .dat = der Antispringer-Regel
    .gen = der Antispringer-Regel
    .in = bei der Antispringer-Regel
    .a = eine Antispringer-Regel
    .no = keine Antispringer-Regel
    .pl = Antispringer-Regeln
    .pl-dat = Antispringer-Regeln
rule_anti_knight_statement = Felder, die einen Springerzug auseinanderliegen, enthalten verschiedene Ziffern.
rule_anti_knight_for_children = Der Springer im Schach hüpft zwei Kästchen geradeaus und dann eins zur Seite. In Kästchen, die so einen Sprung auseinanderliegen, müssen verschiedene Zahlen stehen.

rule_anti_king_switch = Antikönig
rule_anti_king_sees = { $cell } sieht { $seen } über einen Königszug.
rule_anti_king_title = Antikönig
rule_anti_king_noun = Antikönig-Regel
    .nom = die Antikönig-Regel
    .acc = die Antikönig-Regel
    .dat = der Antikönig-Regel
    .gen = der Antikönig-Regel
    .in = bei der Antikönig-Regel
    .a = eine Antikönig-Regel
    .no = keine Antikönig-Regel
    .pl = Antikönig-Regeln
    .pl-dat = Antikönig-Regeln
rule_anti_king_statement = Felder, die sich berühren, auch nur an einer Ecke, enthalten verschiedene Ziffern.

rule_disjoint_groups_switch = Positionsgruppen
rule_disjoint_groups_sees = { $cell } sieht { $seen }, denn sie haben in ihren Gebieten dieselbe Position.
rule_disjoint_groups_title = Positionsgruppen
rule_disjoint_groups_noun = Regel der Positionsgruppen
    .nom = die Regel der Positionsgruppen
    .acc = die Regel der Positionsgruppen
    .dat = der Regel der Positionsgruppen
    .gen = der Regel der Positionsgruppen
    .in = bei der Regel der Positionsgruppen
    .a = eine Regel der Positionsgruppen
    .no = keine Regel der Positionsgruppen
    .pl = Regeln der Positionsgruppen
    .pl-dat = Regeln der Positionsgruppen
rule_disjoint_groups_statement = Felder mit derselben Position in ihren Blöcken enthalten verschiedene Ziffern.

rule_extra_region_tool = Schattieren
rule_extra_region_how_to = Ziehe über Felder, in denen sich keine Ziffer wiederholt.
rule_extra_region_sees = { $cell } sieht { $seen }, denn sie liegen im selben Zusatzgebiet.
rule_extra_region_title = Zusatzgebiete
rule_extra_region_noun = Zusatzgebiet
    .nom = das Zusatzgebiet
    .acc = das Zusatzgebiet
    .dat = dem Zusatzgebiet
    .gen = des Zusatzgebiets
    .in = im Zusatzgebiet
    .a = ein Zusatzgebiet
    .no = kein Zusatzgebiet
    .pl = Zusatzgebiete
    .pl-dat = Zusatzgebieten
rule_extra_region_statement = In einem schattierten Zusatzgebiet wiederholt sich keine Ziffer.
rule_extra_region_spoken = Zusatzgebiet bei { $first }

rule_cage_tool = Käfige
rule_cage_how_to = Ziehe über die Felder eines Käfigs oder nutze Umschalt und die Pfeiltasten, und gib dann die Summe ein. Der Cursor springt zum nächsten freien Feld.
rule_cage_how_to_by_touch = Ziehe über die Felder eines Käfigs und tippe dann die Summe ein.
rule_cage_sees = { $cell } sieht { $seen }, denn sie liegen im selben Käfig.
rule_cage_without_sum_title = Käfige
rule_cage_noun = Käfig
    .nom = der Käfig
    .acc = den Käfig
    .dat = dem Käfig
    .gen = des Käfigs
    .in = im Käfig
    .a = ein Käfig
    .no = kein Käfig
    .pl = Käfige
    .pl-dat = Käfigen
rule_cage_without_sum_statement = In einem gestrichelten Käfig wiederholt sich keine Ziffer.
rule_cage_statement = Die Ziffern in einem gestrichelten Käfig wiederholen sich nicht, und ihre Summe ist die Zahl in seiner Ecke.
rule_cage_for_children = Die Zahlen innerhalb einer gestrichelten Linie sind alle verschieden und ergeben zusammen die kleine Zahl in der Ecke.
rule_cage_spoken = Käfig bei { $first }: { $sum } in { $count ->
    [one] einem Feld
   *[other] { $count } Feldern
 }
rule_cage_without_sum_spoken = Käfig bei { $first }: { $count } { $count ->
    [one] Feld
   *[other] Felder
 }
rule_cage_prompt = Summe { $count ->
    [one] eines Feldes
   *[other] von { $count } Feldern
 }: { $typed }_

rule_thermometer_tool = Thermo
rule_thermometer_how_to = Ziehe von der Kugel zur Spitze.
rule_thermometer_sees = { $cell } sieht { $seen }, denn sie liegen auf demselben Thermometer.
rule_thermometer_noun = Thermometer
    .nom = das Thermometer
    .acc = das Thermometer
    .dat = dem Thermometer
    .gen = des Thermometers
    .in = auf dem Thermometer
    .a = ein Thermometer
    .no = kein Thermometer
    .pl = Thermometer
    .pl-dat = Thermometern
rule_thermometer_statement = Auf einem Thermometer steigen die Ziffern von der Kugel bis zur Spitze.
rule_thermometer_for_children = Auf einem Thermometer steht die kleinste Zahl im runden Ende, und jede nächste Zahl ist größer.
rule_thermometer_bulb_spoken = Kugel eines Thermometers aus { $count } Feldern, weiter nach { $next }
rule_thermometer_lone_bulb_spoken = Kugel eines Thermometers aus { $count } { $count ->
    [one] Feld
   *[other] Feldern
 }
rule_thermometer_opening = Die Ziffern { FORM($name, "in") } steigen an.
rule_thermometer_much_higher_reason = ein Thermometer verlangt dort mindestens { $steps } mehr als { $other }
rule_thermometer_much_lower_reason = ein Thermometer verlangt dort mindestens { $steps } weniger als { $other }
rule_thermometer_higher_reason = ein Thermometer verlangt dort mehr als { $other }
rule_thermometer_lower_reason = ein Thermometer verlangt dort weniger als { $other }

rule_arrow_tool = Pfeil
rule_arrow_how_to = Ziehe vom Kreis zur Pfeilspitze.
rule_arrow_noun = Pfeil
    .nom = der Pfeil
    .acc = den Pfeil
    .dat = dem Pfeil
    .gen = des Pfeils
    .in = auf dem Pfeil
    .a = ein Pfeil
    .no = kein Pfeil
    .pl = Pfeile
    .pl-dat = Pfeilen
rule_arrow_long_bulb_statement = Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Oval, von links oder von oben gelesen.
rule_arrow_statement = Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, wo keine andere Regel es verbietet.
rule_arrow_for_children = Zähle die Zahlen auf einem Pfeil zusammen, dann hast du die Zahl in seinem Kreis.
rule_arrow_name = der Pfeil von { $start } nach { $point }
    .acc = den Pfeil von { $start } nach { $point }
    .dat = dem Pfeil von { $start } nach { $point }
    .gen = des Pfeils von { $start } nach { $point }
    .in = auf dem Pfeil von { $start } nach { $point }
rule_arrow_bulb_spoken = Kreis eines Pfeils über { $shaft }
rule_arrow_long_bulb_spoken = Oval auf { $bulb } eines Pfeils über { $shaft }
rule_arrow_shaft_spoken = Pfeil ab { $start }: Feld { $number } von { $count }

rule_renban_tool = Renban
rule_renban_sees = { $cell } sieht { $seen }, denn sie liegen auf derselben Renban-Linie.
rule_renban_title = Renban
rule_renban_noun = Renban-Linie
    .nom = die Renban-Linie
    .acc = die Renban-Linie
    .dat = der Renban-Linie
    .gen = der Renban-Linie
    .in = auf der Renban-Linie
    .a = eine Renban-Linie
    .no = keine Renban-Linie
    .pl = Renban-Linien
    .pl-dat = Renban-Linien
rule_renban_statement = Eine lila Renban-Linie enthält aufeinanderfolgende Ziffern, in beliebiger Reihenfolge und ohne Wiederholung.
rule_renban_in_black = Eine breite Renban-Linie enthält aufeinanderfolgende Ziffern, in beliebiger Reihenfolge und ohne Wiederholung.
rule_renban_opening = Es stehen { $count } aufeinanderfolgende Ziffern { FORM($name, "in") }, in irgendeiner Reihenfolge.

rule_whispers_tool = Flüstern
rule_whispers_title = Flüsterlinien
rule_whispers_noun = Flüsterlinie
    .nom = die Flüsterlinie
    .acc = die Flüsterlinie
    .dat = der Flüsterlinie
    .gen = der Flüsterlinie
    .in = auf der Flüsterlinie
    .a = eine Flüsterlinie
    .no = keine Flüsterlinie
    .pl = Flüsterlinien
    .pl-dat = Flüsterlinien
rule_whispers_statement = Nachbarn auf einer grünen Flüsterlinie unterscheiden sich um mindestens { $gap }.
rule_whispers_one_line_statement = Nachbarn auf der grünen Flüsterlinie ab { $start } unterscheiden sich um mindestens { $gap }.
rule_whispers_in_black = Nachbarn auf einer mittelbreiten Flüsterlinie unterscheiden sich um mindestens { $gap }.
rule_whispers_one_line_in_black = Nachbarn auf der mittelbreiten Flüsterlinie ab { $start } unterscheiden sich um mindestens { $gap }.
rule_whispers_opening = Nachbarn { FORM($name, "in") } unterscheiden sich um mindestens { $gap }.
rule_whispers_reason = eine Flüsterlinie verlangt mindestens die Differenz { $gap } zu { FORM($other, "dat") }

rule_palindrome_tool = Palindrom
rule_palindrome_title = Palindrome
rule_palindrome_noun = Palindrom
    .nom = das Palindrom
    .acc = das Palindrom
    .dat = dem Palindrom
    .gen = des Palindroms
    .in = auf dem Palindrom
    .a = ein Palindrom
    .no = kein Palindrom
    .pl = Palindrome
    .pl-dat = Palindromen
rule_palindrome_statement = Eine graue Palindromlinie liest sich von beiden Enden gleich.
rule_palindrome_in_black = Eine dünne Palindromlinie liest sich von beiden Enden gleich.
rule_palindrome_reason = ein Palindrom verlangt Gleichheit mit { FORM($other, "dat") }

rule_difference_tool = Weiß
rule_difference_noun = weißer Punkt
    .nom = der weiße Punkt
    .acc = den weißen Punkt
    .dat = dem weißen Punkt
    .gen = des weißen Punkts
    .in = am weißen Punkt
    .a = ein weißer Punkt
    .no = kein weißer Punkt
    .pl = weißen Punkte
    .pl-dat = weißen Punkten
rule_difference_statement = Ein weißer Punkt verbindet aufeinanderfolgende Ziffern.
rule_difference_unnumbered_statement = Ein weißer Punkt ohne Zahl verbindet aufeinanderfolgende Ziffern.
rule_difference_numbered_statement = Ein weißer Punkt mit einer Zahl verbindet Ziffern, die sich um diese Zahl unterscheiden.
rule_difference_for_children = Die beiden Zahlen an einem weißen Punkt kommen beim Zählen direkt nacheinander, wie 2 und 3.
rule_difference_clause = { $first } und { $second } unterscheiden sich um { $by }
rule_difference_reason = ein weißer Punkt verlangt die Differenz { $by } zu { FORM($other, "dat") }

rule_ratio_tool = Schwarz
rule_ratio_noun = schwarzer Punkt
    .nom = der schwarze Punkt
    .acc = den schwarzen Punkt
    .dat = dem schwarzen Punkt
    .gen = des schwarzen Punkts
    .in = am schwarzen Punkt
    .a = ein schwarzer Punkt
    .no = kein schwarzer Punkt
    .pl = schwarzen Punkte
    .pl-dat = schwarzen Punkten
rule_ratio_statement = Ein schwarzer Punkt verbindet eine Ziffer und ihr Doppeltes.
rule_ratio_unnumbered_statement = Ein schwarzer Punkt ohne Zahl verbindet eine Ziffer und ihr Doppeltes.
rule_ratio_numbered_statement = Ein schwarzer Punkt mit einer Zahl verbindet Ziffern, von denen eine das Produkt aus der anderen und dieser Zahl ist.
rule_ratio_for_children = An einem schwarzen Punkt ist eine Zahl doppelt so groß wie die andere, wie 2 und 4.
rule_ratio_clause = bei { $first } und { $second } ist eine Ziffer das { $times }-Fache der anderen
rule_ratio_reason = ein schwarzer Punkt verlangt die Hälfte oder das Doppelte von { FORM($other, "dat") }
rule_ratio_numbered_reason = ein schwarzer Punkt verlangt das Verhältnis 1:{ $times } oder { $times }:1 zu { FORM($other, "dat") }

rule_non_consecutive_switch = Differenz 1 nur mit Punkt
rule_non_consecutive_title = Non-Consecutive
rule_non_consecutive_noun = Non-Consecutive-Regel
    .nom = die Non-Consecutive-Regel
    .acc = die Non-Consecutive-Regel
    .dat = der Non-Consecutive-Regel
    .gen = der Non-Consecutive-Regel
    .in = bei der Non-Consecutive-Regel
    .a = eine Non-Consecutive-Regel
    .no = keine Non-Consecutive-Regel
    .pl = Non-Consecutive-Regeln
    .pl-dat = Non-Consecutive-Regeln
rule_non_consecutive_with_dots_statement = Bei Feldern mit einer gemeinsamen Kante ohne Punkt folgen die Ziffern nicht aufeinander.
rule_non_consecutive_statement = Bei Feldern mit einer gemeinsamen Kante folgen die Ziffern nie aufeinander.
rule_non_consecutive_for_children = Haben zwei Kästchen eine gemeinsame Seite ohne Punkt, kommen ihre Zahlen beim Zählen nicht direkt nacheinander.
rule_non_consecutive_reason = ohne Punkt dazwischen ist die Differenz 1 zu { FORM($other, "dat") } verboten

rule_no_other_ratios_switch = Doppeltes nur mit Punkt
rule_no_other_ratios_noun = Regel „Alle schwarzen Punkte sind gegeben“
    .nom = die Regel „Alle schwarzen Punkte sind gegeben“
    .acc = die Regel „Alle schwarzen Punkte sind gegeben“
    .dat = der Regel „Alle schwarzen Punkte sind gegeben“
    .gen = der Regel „Alle schwarzen Punkte sind gegeben“
    .in = bei der Regel „Alle schwarzen Punkte sind gegeben“
    .a = eine Regel „Alle schwarzen Punkte sind gegeben“
    .no = keine Regel „Alle schwarzen Punkte sind gegeben“
    .pl = Regeln „Alle schwarzen Punkte sind gegeben“
    .pl-dat = Regeln „Alle schwarzen Punkte sind gegeben“
rule_no_other_ratios_statement = Bei Feldern mit einer gemeinsamen Kante ohne Punkt ist keine Ziffer das Doppelte der anderen.
rule_no_other_ratios_numbered_statement = Felder mit einer gemeinsamen Kante ohne Punkt stehen in keinem Verhältnis, das ein schwarzer Punkt angibt.
rule_no_other_ratios_numbered_reason = ohne Punkt dazwischen ist das Verhältnis 1:{ $times } oder { $times }:1 zu { FORM($other, "dat") } verboten
rule_no_other_ratios_reason = ohne Punkt dazwischen sind die Hälfte und das Doppelte von { FORM($other, "dat") } verboten

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = X oder V
    .nom = das X oder V
    .acc = das X oder V
    .dat = dem X oder V
    .gen = des X oder V
    .in = am X oder V
    .a = ein X oder V
    .no = kein X oder V
    .pl = X oder V
    .pl-dat = X oder V
rule_xv_statement = Ziffern an einem X haben die Summe 10, an einem V die Summe 5.
rule_xv_mark = { $letter }
rule_xv_clause = { $first } und { $second } ergeben zusammen { $sum }
rule_xv_v_reason = ein V verlangt die Summe 5 mit { FORM($other, "dat") }
rule_xv_x_reason = ein X verlangt die Summe 10 mit { FORM($other, "dat") }

rule_no_other_xv_switch = Jedes X und V ist gegeben
rule_no_other_xv_noun = Regel „Jedes X und V ist gegeben“
    .nom = die Regel „Jedes X und V ist gegeben“
    .acc = die Regel „Jedes X und V ist gegeben“
    .dat = der Regel „Jedes X und V ist gegeben“
    .gen = der Regel „Jedes X und V ist gegeben“
    .in = bei der Regel „Jedes X und V ist gegeben“
    .a = eine Regel „Jedes X und V ist gegeben“
    .no = keine Regel „Jedes X und V ist gegeben“
    .pl = Regeln „Jedes X und V ist gegeben“
    .pl-dat = Regeln „Jedes X und V ist gegeben“
rule_no_other_xv_statement = Felder mit einer gemeinsamen Kante ohne X oder V ergeben zusammen weder 10 noch 5.
rule_no_other_xv_reason = ohne X oder V dazwischen darf die Summe mit { FORM($other, "dat") } weder 5 noch 10 sein

rule_odd_tool = Ungerade
rule_odd_noun = ungerades Feld
    .nom = das ungerade Feld
    .acc = das ungerade Feld
    .dat = dem ungeraden Feld
    .gen = des ungeraden Feldes
    .in = im ungeraden Feld
    .a = ein ungerades Feld
    .no = kein ungerades Feld
    .pl = ungeraden Felder
    .pl-dat = ungeraden Feldern
rule_odd_statement = Ein grauer Kreis enthält eine ungerade Ziffer.
rule_odd_for_children = In einen grauen Kreis kommt eine ungerade Zahl, wie 1 oder 3.

rule_even_tool = Gerade
rule_even_noun = gerades Feld
    .nom = das gerade Feld
    .acc = das gerade Feld
    .dat = dem geraden Feld
    .gen = des geraden Feldes
    .in = im geraden Feld
    .a = ein gerades Feld
    .no = kein gerades Feld
    .pl = geraden Felder
    .pl-dat = geraden Feldern
rule_even_statement = Ein graues Quadrat enthält eine gerade Ziffer.
rule_even_for_children = In ein graues Quadrat kommt eine gerade Zahl, wie 2 oder 4.

rule_given_candidates_title = Kandidatenvorgaben
rule_given_candidates_tool = Kandidaten
rule_given_candidates_how_to = Wähle ein Feld, gib die Ziffern ein, die es enthalten darf, und geh weiter.
rule_given_candidates_noun = Kandidatenvorgabe
    .nom = die Kandidatenvorgabe
    .acc = die Kandidatenvorgabe
    .dat = der Kandidatenvorgabe
    .gen = der Kandidatenvorgabe
    .in = bei der Kandidatenvorgabe
    .a = eine Kandidatenvorgabe
    .no = keine Kandidatenvorgabe
    .pl = Kandidatenvorgaben
    .pl-dat = Kandidatenvorgaben
rule_given_candidates_statement = Ein Feld mit kleinen vorgegebenen Ziffern enthält eine davon.
rule_given_candidates_spoken = vorgegeben als { $digits }

rule_quadruple_prompt = Ziffern: { $typed }_
rule_quadruple_tool = Quadrupel
rule_quadruple_how_to = Wähle die Ecke, an der sich vier Felder treffen, und gib dann ihre Ziffern ein.
rule_quadruple_title = Quadrupel
rule_quadruple_noun = Quadrupel
    .nom = das Quadrupel
    .acc = das Quadrupel
    .dat = dem Quadrupel
    .gen = des Quadrupels
    .in = am Quadrupel
    .a = ein Quadrupel
    .no = kein Quadrupel
    .pl = Quadrupel
    .pl-dat = Quadrupeln
rule_quadruple_statement = Die Ziffern in einem Kreis auf einer Ecke kommen alle in den vier Feldern ringsum vor.
rule_quadruple_name = das Quadrupel zwischen { $first } und { $last }
    .dat = dem Quadrupel zwischen { $first } und { $last }
    .gen = des Quadrupels zwischen { $first } und { $last }
    .in = am Quadrupel zwischen { $first } und { $last }
rule_quadruple_spoken = Quadrupel mit { $digits } zwischen { $first } und { $last }
rule_quadruple_opening = Ein Quadrupel verlangt { $digits } irgendwo in { $cells }.

rule_sandwich_tool = Sandwich
rule_sandwich_how_to = Ziehe eine Zeile oder Spalte entlang und gib dann ihre Summe ein.
rule_sandwich_title = Sandwich
rule_sandwich_noun = Sandwich
    .nom = das Sandwich
    .acc = das Sandwich
    .dat = dem Sandwich
    .gen = des Sandwichs
    .in = im Sandwich
    .a = ein Sandwich
    .no = kein Sandwich
    .pl = Sandwichs
    .pl-dat = Sandwichs
rule_sandwich_statement = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und deren { $top }.
rule_sandwich_name = das { $sum }er-Sandwich { FORM($line, "in") }
    .dat = dem { $sum }er-Sandwich { FORM($line, "in") }
    .gen = des { $sum }er-Sandwichs { FORM($line, "in") }
    .in = im { $sum }er-Sandwich { FORM($line, "in") }
rule_sandwich_row_spoken = Sandwich mit Summe { $sum } in der Zeile
rule_sandwich_column_spoken = Sandwich mit Summe { $sum } in der Spalte
rule_sandwich_opening = In { FORM($line, "dat") } ergeben die Ziffern zwischen der 1 und der { $top } zusammen { $sum }.

rule_little_killer_tool = Little Killer
rule_little_killer_how_to = Ziehe in Pfeilrichtung eine Diagonale entlang und gib dann ihre Summe ein.
rule_little_killer_title = Little Killer
rule_little_killer_noun = Little Killer
    .nom = der Little Killer
    .acc = den Little Killer
    .dat = dem Little Killer
    .gen = des Little Killers
    .in = beim Little Killer
    .a = ein Little Killer
    .no = kein Little Killer
    .pl = Little Killer
    .pl-dat = Little Killern
rule_little_killer_statement = Eine Zahl mit kleinem Pfeil ist die Summe der Diagonale, in deren Richtung er zeigt. Dort dürfen sich Ziffern wiederholen, wo keine andere Regel es verbietet.
rule_little_killer_name = die { $sum }er-Diagonale ab { $first }
    .dat = der { $sum }er-Diagonale ab { $first }
    .gen = der { $sum }er-Diagonale ab { $first }
    .in = auf der { $sum }er-Diagonale ab { $first }
rule_little_killer_up_left_spoken = Diagonale mit Summe { $sum } ab { $first }, nach links oben
rule_little_killer_up_right_spoken = Diagonale mit Summe { $sum } ab { $first }, nach rechts oben
rule_little_killer_down_left_spoken = Diagonale mit Summe { $sum } ab { $first }, nach links unten
rule_little_killer_down_right_spoken = Diagonale mit Summe { $sum } ab { $first }, nach rechts unten

rule_two_ends_how_to = Ziehe von einem Ende zum anderen.
rule_three_groups_opening = Je drei Felder hintereinander enthalten { FORM($name, "in") } eine Ziffer aus jeder der Gruppen { $groups }.
rule_other_group_reason = { FORM($noun, "in") } mit den Gruppen { $groups } darf es nicht in derselben Gruppe sein wie { $other }
rule_same_group_reason = die Gruppen { $groups } kehren { FORM($noun, "in") } alle drei Felder wieder, also ist es in derselben Gruppe wie { $other }

rule_region_sum_line_title = Gebietssummen
rule_region_sum_line_tool = Summen
rule_region_sum_line_noun = Gebietssummenlinie
    .nom = die Gebietssummenlinie
    .acc = die Gebietssummenlinie
    .dat = der Gebietssummenlinie
    .gen = der Gebietssummenlinie
    .in = auf der Gebietssummenlinie
    .a = eine Gebietssummenlinie
    .no = keine Gebietssummenlinie
    .pl = Gebietssummenlinien
    .pl-dat = Gebietssummenlinien
rule_region_sum_line_statement = Die dicken Ränder teilen eine { $in_black ->
    [yes] Linie mit einem Querstrich an jedem Ende
   *[no] blaue Gebietssummenlinie
 } in Abschnitte, die alle dieselbe Summe haben.

rule_between_line_title = Zwischenlinien
rule_between_line_tool = Zwischen
rule_between_line_noun = Zwischenlinie
    .nom = die Zwischenlinie
    .acc = die Zwischenlinie
    .dat = der Zwischenlinie
    .gen = der Zwischenlinie
    .in = auf der Zwischenlinie
    .a = eine Zwischenlinie
    .no = keine Zwischenlinie
    .pl = Zwischenlinien
    .pl-dat = Zwischenlinien
rule_between_line_statement = Die Ziffern auf einer schlichten Linie von Kreis zu Kreis sind größer als die Ziffer im einen Kreis und kleiner als die im anderen.
rule_between_line_opening = Die inneren Ziffern { FORM($name, "gen") } sind größer als das eine Ende und kleiner als das andere.

rule_lockout_line_title = Lockout-Linien
rule_lockout_line_tool = Lockout
rule_lockout_line_noun = Lockout-Linie
    .nom = die Lockout-Linie
    .acc = die Lockout-Linie
    .dat = der Lockout-Linie
    .gen = der Lockout-Linie
    .in = auf der Lockout-Linie
    .a = eine Lockout-Linie
    .no = keine Lockout-Linie
    .pl = Lockout-Linien
    .pl-dat = Lockout-Linien
rule_lockout_line_statement = Die Rauten an den Enden einer Lockout-Linie unterscheiden sich um mindestens { $gap }. Jede Ziffer auf der Linie ist größer als beide oder kleiner als beide.
rule_lockout_line_opening = Die Enden { FORM($name, "gen") } unterscheiden sich um mindestens { $gap }, und jede innere Ziffer ist größer als beide oder kleiner als beide.
rule_lockout_line_reason = als Ende einer Lockout-Linie hat es mindestens die Differenz { $gap } zu { FORM($other, "dat") }

rule_entropic_line_title = Entropielinien
rule_entropic_line_tool = Entropie
rule_entropic_line_noun = Entropielinie
    .nom = die Entropielinie
    .acc = die Entropielinie
    .dat = der Entropielinie
    .gen = der Entropielinie
    .in = auf der Entropielinie
    .a = eine Entropielinie
    .no = keine Entropielinie
    .pl = Entropielinien
    .pl-dat = Entropielinien
rule_entropic_line_statement = Je drei Felder hintereinander auf einer { $in_black ->
    [yes] gestrichelten
   *[no] orangefarbenen
 } Entropielinie enthalten eine Ziffer aus jeder der Gruppen { $groups }.

rule_modular_line_title = Modulolinien
rule_modular_line_tool = Modulo
rule_modular_line_noun = Modulolinie
    .nom = die Modulolinie
    .acc = die Modulolinie
    .dat = der Modulolinie
    .gen = der Modulolinie
    .in = auf der Modulolinie
    .a = eine Modulolinie
    .no = keine Modulolinie
    .pl = Modulolinien
    .pl-dat = Modulolinien
rule_modular_line_statement = Je drei Felder hintereinander auf einer { $in_black ->
    [yes] gepunkteten
   *[no] blaugrünen
 } Modulolinie enthalten eine Ziffer aus jeder der Gruppen { $groups }.

rule_parity_line_title = Paritätslinien
rule_parity_line_tool = Parität
rule_parity_line_noun = Paritätslinie
    .nom = die Paritätslinie
    .acc = die Paritätslinie
    .dat = der Paritätslinie
    .gen = der Paritätslinie
    .in = auf der Paritätslinie
    .a = eine Paritätslinie
    .no = keine Paritätslinie
    .pl = Paritätslinien
    .pl-dat = Paritätslinien
rule_parity_line_statement = Auf einer { $in_black ->
    [yes] gezackten
   *[no] roten
 } Paritätslinie wechseln sich ungerade und gerade Ziffern ab.
rule_parity_line_opening = Ungerade und gerade Ziffern wechseln sich { FORM($name, "in") } ab.
rule_parity_line_reason = auf einer Paritätslinie wechseln sich ungerade und gerade ab, und dort liegt es neben { FORM($other, "dat") }

rule_zipper_line_title = Zipper-Linien
rule_zipper_line_tool = Zipper
rule_zipper_line_noun = Zipper-Linie
    .nom = die Zipper-Linie
    .acc = die Zipper-Linie
    .dat = der Zipper-Linie
    .gen = der Zipper-Linie
    .in = auf der Zipper-Linie
    .a = eine Zipper-Linie
    .no = keine Zipper-Linie
    .pl = Zipper-Linien
    .pl-dat = Zipper-Linien
rule_zipper_line_statement = Auf einer { $in_black ->
    [yes] gezahnten
   *[no] violetten
 } Zipper-Linie haben je zwei Felder, die gleich weit von der Mitte entfernt sind, dieselbe Summe. Liegt ein Feld in der Mitte, ist seine Ziffer diese Summe.

rule_nabner_line_title = Nabner-Linien
rule_nabner_line_tool = Nabner
rule_nabner_line_noun = Nabner-Linie
    .nom = die Nabner-Linie
    .acc = die Nabner-Linie
    .dat = der Nabner-Linie
    .gen = der Nabner-Linie
    .in = auf der Nabner-Linie
    .a = eine Nabner-Linie
    .no = keine Nabner-Linie
    .pl = Nabner-Linien
    .pl-dat = Nabner-Linien
rule_nabner_line_statement = Auf einer { $in_black ->
    [yes] Nabner-Linie mit eckigen Enden
   *[no] gelben Nabner-Linie
 } sind keine zwei Ziffern gleich oder aufeinanderfolgend, egal wo sie stehen.
rule_nabner_line_opening = Keine zwei Ziffern { FORM($name, "in") } sind gleich oder aufeinanderfolgend.
rule_nabner_line_reason = eine Nabner-Linie verlangt mindestens die Differenz 2 zu { FORM($other, "dat") }

rule_double_arrow_title = Doppelpfeile
rule_double_arrow_tool = Doppelpfeil
rule_double_arrow_noun = Doppelpfeil
    .nom = der Doppelpfeil
    .acc = den Doppelpfeil
    .dat = dem Doppelpfeil
    .gen = des Doppelpfeils
    .in = auf dem Doppelpfeil
    .a = ein Doppelpfeil
    .no = kein Doppelpfeil
    .pl = Doppelpfeile
    .pl-dat = Doppelpfeilen
rule_double_arrow_statement = Die Ziffern auf einem Doppelpfeil haben dieselbe Summe wie die beiden Kreise an seinen Enden.

rule_slow_thermometer_title = Träges Thermo
rule_slow_thermometer_tool = Träges Thermo
rule_slow_thermometer_noun = träges Thermometer
    .nom = das träge Thermometer
    .acc = das träge Thermometer
    .dat = dem trägen Thermometer
    .gen = des trägen Thermometers
    .in = auf dem trägen Thermometer
    .a = ein träges Thermometer
    .no = kein träges Thermometer
    .pl = trägen Thermometer
    .pl-dat = trägen Thermometern
rule_slow_thermometer_statement = Auf einem trägen Thermometer steigen die Ziffern von der hohlen Kugel bis zur Spitze oder bleiben gleich.
rule_slow_thermometer_opening = Die Ziffern { FORM($name, "in") } fallen nie.
rule_slow_thermometer_higher_reason = ein träges Thermometer verlangt dort mindestens so viel wie { $other }
rule_slow_thermometer_lower_reason = ein träges Thermometer erlaubt dort höchstens so viel wie { $other }

rule_maximum_title = Maximum
rule_maximum_noun = Maximumfeld
    .nom = das Maximumfeld
    .acc = das Maximumfeld
    .dat = dem Maximumfeld
    .gen = des Maximumfeldes
    .in = am Maximumfeld
    .a = ein Maximumfeld
    .no = kein Maximumfeld
    .pl = Maximumfelder
    .pl-dat = Maximumfeldern
rule_maximum_statement = Ein graues Feld mit Pfeilen nach außen ist größer als jeder Nachbar, auf den sie zeigen.
rule_maximum_own_reason = als Maximumfeld ist es größer als { $other }
rule_maximum_beside_reason = neben einem Maximumfeld ist es kleiner als { $other }

rule_minimum_title = Minimum
rule_minimum_noun = Minimumfeld
    .nom = das Minimumfeld
    .acc = das Minimumfeld
    .dat = dem Minimumfeld
    .gen = des Minimumfeldes
    .in = am Minimumfeld
    .a = ein Minimumfeld
    .no = kein Minimumfeld
    .pl = Minimumfelder
    .pl-dat = Minimumfeldern
rule_minimum_statement = Ein graues Feld mit Pfeilen nach innen ist kleiner als jeder Nachbar, von dem sie kommen.
rule_minimum_own_reason = als Minimumfeld ist es kleiner als { $other }
rule_minimum_beside_reason = neben einem Minimumfeld ist es größer als { $other }

rule_clones_title = Klone
rule_clones_noun = Klon
    .nom = der Klon
    .acc = den Klon
    .dat = dem Klon
    .gen = des Klons
    .in = im Klon
    .a = ein Klon
    .no = kein Klon
    .pl = Klone
    .pl-dat = Klonen
rule_clones_how_to = Ziehe über eine Form und gib dann die Zeile und die Spalte ein, in die ihr Feld links oben kopiert wird.
rule_clones_prompt = Zeile und Spalte der Kopie: { $typed }_
rule_clones_statement = Gleich markierte graue Klone enthalten dieselben Ziffern an denselben Stellen.
rule_clones_spoken = Klon von { $twin }
rule_clones_reason = als Klon gleicht es { FORM($other, "dat") }

rule_outside_how_to = Ziehe von der Seite des Hinweises aus eine Zeile oder Spalte entlang und gib ihn dann ein.
rule_clue_prompt = Hinweis: { $typed }_
rule_view_from_left = { $line } von links
rule_view_from_right = { $line } von rechts
rule_view_from_top = { $line } von oben
rule_view_from_bottom = { $line } von unten
rule_outside_name = { FORM($noun, "nom") } { $clue } in { $view }
    .acc = { FORM($noun, "acc") } { $clue } in { $view }
    .dat = { FORM($noun, "dat") } { $clue } in { $view }
    .gen = { FORM($noun, "gen") } { $clue } in { $view }
    .in = { FORM($noun, "in") } { $clue } in { $view }

rule_x_sum_title = X-Summen
rule_x_sum_noun = X-Summe
    .nom = die X-Summe
    .acc = die X-Summe
    .dat = der X-Summe
    .gen = der X-Summe
    .in = bei der X-Summe
    .a = eine X-Summe
    .no = keine X-Summe
    .pl = X-Summen
    .pl-dat = X-Summen
rule_x_sum_statement = Eine Zahl in einem Kreis außerhalb des Gitters ist die Summe der ersten X Ziffern von dieser Seite, wobei X die erste davon ist.
rule_x_sum_opening = In { $view } gibt { $first } an, wie viele Felder, es selbst mitgezählt, zusammen { $sum } ergeben.

rule_skyscraper_title = Hochhäuser
rule_skyscraper_noun = Hochhaus-Hinweis
    .nom = der Hochhaus-Hinweis
    .acc = den Hochhaus-Hinweis
    .dat = dem Hochhaus-Hinweis
    .gen = des Hochhaus-Hinweises
    .in = beim Hochhaus-Hinweis
    .a = ein Hochhaus-Hinweis
    .no = kein Hochhaus-Hinweis
    .pl = Hochhaus-Hinweise
    .pl-dat = Hochhaus-Hinweisen
rule_skyscraper_statement = Eine Zahl in einem Quadrat außerhalb des Gitters zählt die Ziffern, die von dieser Seite zu sehen sind, wobei eine größere Ziffer die kleineren dahinter verdeckt.
rule_skyscraper_opening = In { $view } { $count ->
    [one] ist nur { $first } zu sehen, also ist dort keine Ziffer größer
   *[other] sind { $count } Ziffern zu sehen: { $first } und jede, die größer ist als alle davor
 }.

rule_numbered_room_title = Zimmernummern
rule_numbered_room_noun = Zimmernummer
    .nom = die Zimmernummer
    .acc = die Zimmernummer
    .dat = der Zimmernummer
    .gen = der Zimmernummer
    .in = bei der Zimmernummer
    .a = eine Zimmernummer
    .no = keine Zimmernummer
    .pl = Zimmernummern
    .pl-dat = Zimmernummern
rule_numbered_room_statement = Eine Zahl in einer Raute außerhalb des Gitters ist die N-te Ziffer von dieser Seite, wobei N die erste ist.
rule_numbered_room_opening = In { $view } gibt { $first } an, welches Feld die { $digit } enthält.

rule_indexer_title = Indexfelder
rule_indexer_noun = Indexfeld
    .nom = das Indexfeld
    .acc = das Indexfeld
    .dat = dem Indexfeld
    .gen = des Indexfeldes
    .in = beim Indexfeld
    .a = ein Indexfeld
    .no = kein Indexfeld
    .pl = Indexfelder
    .pl-dat = Indexfeldern
rule_row_indexer_tool = Zeilenindex
rule_column_indexer_tool = Spaltenindex
rule_box_indexer_tool = Blockindex
rule_row_indexer_statement = Ein { $in_black ->
    [yes] Feld mit einem Balken links und rechts
   *[no] grün markiertes Feld
 } gibt an, in welcher Zeile seine Spalte die Nummer seiner eigenen Zeile enthält: Eine 3 in r1c2 macht r3c2 zur 1.
rule_column_indexer_statement = Ein { $in_black ->
    [yes] Feld mit einem Balken oben und unten
   *[no] rot markiertes Feld
 } gibt an, in welcher Spalte seine Zeile die Nummer seiner eigenen Spalte enthält: Eine 3 in r2c1 macht r2c3 zur 1.
rule_box_indexer_statement = Ein { $in_black ->
    [yes] gerahmtes
   *[no] blau markiertes
 } Feld gibt an, wo sein Block die Nummer seiner eigenen Position enthält, in Leserichtung gezählt: Eine 3 im ersten Feld macht das dritte zur 1.
rule_row_indexer_reason = das Indexfeld { $cell } nennt die Zeile, in der { $house } die { $digit } hat, und das würde nicht zu { FORM($other, "dat") } passen
rule_column_indexer_reason = das Indexfeld { $cell } nennt die Spalte, in der { $house } die { $digit } hat, und das würde nicht zu { FORM($other, "dat") } passen
rule_box_indexer_reason = das Indexfeld { $cell } nennt die Position in seinem Block, an der die Nummer seiner eigenen Position steht, und das würde nicht zu { FORM($other, "dat") } passen

rule_breach_house = Die { $digit } wiederholt sich { FORM($house, "in") }.
rule_breach_peers = { $first } und { $second } sind beide eine { $digit }, was { FORM($noun, "nom") } verbietet.
rule_breach_cage_out_of_reach = Der Käfig bei { $first } kann die Summe { $sum } nicht mehr ergeben.
rule_breach_cage_total = Der Käfig bei { $first } ergibt { $total } statt { $sum }.
rule_breach_mark = { $cells } { $count ->
    [one] verletzt
   *[other] verletzen
 } diese Regel: { $statement }

rule_error_size = Dieses Gitter ist { $size }×{ $size } groß, unterstützt werden aber nur Größen von { $smallest } bis { $largest }.
rule_error_length = { $count } Felder ergeben kein quadratisches Gitter.
rule_error_other_size = Die Ziffern sind für ein { $digits_size }×{ $digits_size }-Gitter, die Regeln aber für { $rules_size }×{ $rules_size }.
rule_error_digit = { $cell } enthält { $character }, und das ist keine Ziffer eines { $size }×{ $size }-Gitters.
rule_error_box_height = Ein { $size }×{ $size }-Gitter lässt sich nicht in Blöcke der Höhe { $height } teilen.
rule_error_region_size = Das Gebiet bei { $cell } hat die Größe { $count }, aber jedes Gebiet braucht { $size } Felder.
rule_error_no_region = { $cell } liegt in keinem Gebiet.
rule_error_several_regions = { $cell } liegt in { $count } Gebieten.
rule_error_off_board = Eine Regel nennt { $cell }, das außerhalb des Gitters liegt.
rule_error_no_cells = Ein Käfig, ein Gebiet oder eine Linie hat keine Felder.
rule_error_too_many_cells = Der Käfig oder das Gebiet bei { $cell } hat { $count } Felder, aber es gibt nur { $size } verschiedene Ziffern.
rule_error_fixed_sum = Der Käfig bei { $cell } kann nicht { $sum } ergeben: Seine Felder ergeben immer { $least }.
rule_error_sum = Der Käfig bei { $cell } kann nicht { $sum } ergeben: Seine Felder ergeben { $least } bis { $most }.
rule_error_long_line = Ab { $cell } hat { FORM($noun, "nom") } { $count } Felder, aber es gibt nur { $size } verschiedene Ziffern.
rule_error_endless_line = Die Linie ab { $cell } ist zu lang: Eine Linie kann höchstens { $count } Felder haben.
rule_error_looped_thermometer = Das Thermometer ab { $cell } läuft zweimal durch ein Feld und kann daher nicht durchgehend steigen.
rule_error_arrow_shape = Der Pfeil ab { $cell } braucht einen Schaft und einen Kreis oder ein Oval aus ein bis drei Feldern.
rule_error_mark_shape = Bei { $cell } liegt { FORM($noun, "nom") } nicht so im Gitter, wie eine solche Markierung liegen muss.
rule_error_xv_sum = Die Markierung bei { $cell } hat die Summe { $sum }, aber ein X ist 10 und ein V ist 5.
rule_error_nothing_fits = Keine Ziffern eines { $size }×{ $size }-Gitters können { FORM($noun, "acc") } bei { $cell } erfüllen.
rule_error_no_digit_allowed = Die Markierungen auf { $cell } lassen dort keine Ziffer zu.
rule_error_too_intricate = Mit { FORM($noun, "dat") } bei { $cell } sind die Markierungen dieses Gitters zu verwickelt, um sie zu prüfen.
rule_error_too_many_rules = Ein Gitter kann höchstens { $rule_count } Regeln haben, darunter höchstens { $region_count } Zusatzgebiete.
