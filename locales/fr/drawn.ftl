drawn_as_drawn = Telle quelle
drawn_in_fog = Brouillard
drawn_untitled = Grille d’auteur

drawn_mark_is_checked = Chaque { $noun }, selon le dessin de l’auteur.
drawn_checked_out_of_fog = Une marque n’est vérifiée qu’une fois entièrement sortie du brouillard.
drawn_to_watch = À vous de vérifier
drawn_lacking_rules = L’application ne connaît pas ces règles : { $names }.
drawn_yours_to_watch = Tout ce que le texte ou les dessins de l’auteur demandent d’autre, c’est à vous de le vérifier.
drawn_marks_broken = Avec leur sens habituel, certaines marques ne donnent pas la solution de l’auteur : elles sont donc seulement dessinées.
drawn_marks_impossible = Avec leur sens habituel, les marques ne permettent aucune solution : certaines sont donc seulement dessinées.
drawn_solution_unusable = La solution de l’auteur ne concorde pas avec les données, les lignes et les colonnes : elle n’est donc pas utilisée.
drawn_incomplete = Une partie de ses dessins ou de ses images n’est pas affichée.
drawn_by_setters_solution = Vérifier, Révéler et la victoire se fondent sur la solution de l’auteur.
drawn_fog_lifts = Les bons chiffres dissipent le brouillard.
drawn_no_solution_known = Aucune solution n’est connue : il n’y a donc pas d’indices, et une grille remplie n’est pas vérifiée.
drawn_givens_flawed = Un chiffre donné a peut-être été mal lu, il n’y a donc pas d’indices. Pour le corriger, allez dans Créer et choisissez Modifier la grille.

drawn_no_help = Aucune solution de cette grille n’est connue : impossible de la vérifier ou de donner des indices.
drawn_no_steps_with_gaps = La solution de l’auteur omet certaines cases : le coach ne peut donc pas raisonner sur cette grille.
drawn_needs_own_rule = Le coach ne trouve plus de chiffre avec les règles que l’application vérifie. L’étape suivante demande la règle propre à l’auteur.
drawn_needs_more_in_fog = Le coach ne trouve plus de chiffre avec ce qu’il peut vérifier. L’étape suivante demande une marque en partie dans le brouillard, ou la règle propre à l’auteur.
drawn_no_walkthrough = Pour une solution pas à pas, toutes les règles doivent être connues et visibles.

drawn_finished = Terminée, non vérifiée
drawn_about_finished = La grille est remplie et n’enfreint aucune des règles vérifiées. Aucune solution n’étant connue, elle n’établit pas de record.
drawn_finished_in = Terminée en { $time }, non vérifiée
drawn_account_finished = Grille terminée en { $time }, et non vérifiée.

drawn_cell_in_fog = dans le brouillard
