### Puzzles that are played as their setter drew them, and fog.

## In the place of a level

drawn_as_drawn = As drawn
drawn_in_fog = In fog
# The heading of such a puzzle that has no title
drawn_untitled = Hand-set puzzle

## On the rules card

# $noun: what one mark is called, such as "whisper line"
drawn_mark_is_checked = Each { $noun }, as the setter has drawn it.
drawn_checked_out_of_fog = A mark is checked only once all of it is out of the fog.
drawn_to_watch = Yours to watch
# $names: a list of rules, such as "sequence lines"
drawn_lacking_rules = The board does not know these rules: { $names }.
drawn_yours_to_watch = Whatever else the setter’s words or drawings ask, you must check yourself.
drawn_marks_broken = With their usual meaning, some marks do not give the setter’s own solution, so they are only drawn.
drawn_marks_impossible = With their usual meaning, the marks allow no solution, so some are only drawn.
drawn_solution_unusable = The setter’s own solution does not fit the clues, rows and columns, so it is not used.
drawn_incomplete = Some of its drawings or pictures are not shown.
drawn_by_setters_solution = Check, Reveal and the win go by the setter’s solution.
drawn_fog_lifts = Right digits lift the fog.
drawn_no_solution_known = No solution is known, so there are no hints, and a full board is not checked.
# For a board from a picture that was left before its givens had one solution.
drawn_givens_flawed = A given may have been misread, so there are no hints. To correct it, go to Create and choose “Edit the clues”.

## Answers to Hint, Check and the like

drawn_no_help = No solution of this puzzle is known, so the board cannot check it or give hints.
drawn_no_steps_with_gaps = The setter’s solution leaves some cells out, so the coach cannot reason about this board.
drawn_needs_own_rule = The coach finds no further digit by the rules that the board checks. The next step needs the setter’s own rule.
drawn_needs_more_in_fog = The coach finds no further digit by what it can check. The next step needs a mark that is partly in fog, or the setter’s own rule.
drawn_no_walkthrough = A walk-through needs every rule to be known and in view.

## A full board with no known solution

drawn_finished = Finished, not checked
drawn_about_finished = The board is full, and breaks none of the rules that it checks. No solution is known, so it sets no record.
# $time: the playing time
drawn_finished_in = Finished in { $time }, not checked
drawn_account_finished = Finished in { $time }, and not checked.

# What a screen reader says of a hidden cell
drawn_cell_in_fog = in fog
