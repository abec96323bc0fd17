drawn_as_drawn = Wie gezeichnet
drawn_in_fog = Im Nebel
drawn_untitled = Handgemachtes Rätsel

drawn_mark_is_checked = Alle { FORM($noun, "pl") }, so wie der Autor sie gezeichnet hat.
drawn_checked_out_of_fog = Eine Markierung wird erst geprüft, wenn sie ganz aus dem Nebel ist.
drawn_to_watch = Selbst zu beachten
drawn_lacking_rules = Diese Regeln kennt das Gitter nicht: { $names }.
drawn_yours_to_watch = Was Text oder Zeichnungen des Autors sonst verlangen, musst du selbst prüfen.
drawn_marks_broken = In ihrer üblichen Bedeutung ergeben manche Markierungen nicht die Lösung des Autors, daher werden sie nur gezeichnet.
drawn_marks_impossible = In ihrer üblichen Bedeutung erlauben die Markierungen keine Lösung, daher werden manche nur gezeichnet.
drawn_solution_unusable = Die Lösung des Autors passt nicht zu den Hinweisen, Zeilen und Spalten und wird daher nicht verwendet.
drawn_incomplete = Manche Zeichnungen oder Bilder des Rätsels werden nicht gezeigt.
drawn_by_setters_solution = Prüfen, Aufdecken und der Sieg richten sich nach der Lösung des Autors.
drawn_fog_lifts = Richtige Ziffern lichten den Nebel.
drawn_no_solution_known = Es ist keine Lösung bekannt, daher gibt es keine Tipps, und ein volles Gitter wird nicht geprüft.
drawn_givens_flawed = Vielleicht wurde eine Vorgabe falsch gelesen, daher gibt es keine Tipps. Wähle unter „Erstellen“ „Hinweise ändern“, um sie zu berichtigen.

drawn_no_help = Für dieses Rätsel ist keine Lösung bekannt, daher gibt es weder Prüfung noch Tipps.
drawn_no_steps_with_gaps = Die Lösung des Autors lässt einige Felder aus, daher kann der Coach in diesem Gitter keine Schlüsse ziehen.
drawn_needs_own_rule = Mit den Regeln, die das Gitter prüft, findet der Coach keine weitere Ziffer. Der nächste Schritt braucht die eigene Regel des Autors.
drawn_needs_more_in_fog = Mit dem, was er prüfen kann, findet der Coach keine weitere Ziffer. Der nächste Schritt braucht eine Markierung, die teils im Nebel liegt, oder die eigene Regel des Autors.
drawn_no_walkthrough = Für einen Lösungsweg muss jede Regel bekannt und sichtbar sein.

drawn_finished = Fertig, ungeprüft
drawn_about_finished = Das Gitter ist voll und verletzt keine der Regeln, die es prüft. Da keine Lösung bekannt ist, zählt es für keinen Rekord.
drawn_finished_in = Fertig in { $time }, ungeprüft
drawn_account_finished = Fertig in { $time }, aber nicht geprüft.

drawn_cell_in_fog = im Nebel
