### The editor, and reading a picture.

## Typing in and drawing a puzzle

editor_heading = Your puzzle
editor_type_it_in = Type it in
editor_checking = Checking…
editor_one_solution = One solution
editor_conflict = Conflict
editor_no_solution = No solution
editor_several_solutions = Several solutions
editor_tool = Tool
editor_size_and_rules = Size and rules
# A switch.
editor_windows = Windoku’s windows
editor_digits_tool = Digits
editor_how_to_tap = Tap the digits in order, row by row. Skip passes a blank.
# T is a key.
editor_how_to_type = Type straight through, row by row. 0, a dot or the space bar skips a cell. T changes the tool.
# $size (number): cells that a region must have
# $cells (number): cells that were chosen
editor_region_size = A region needs { $size } cells, and this has { $cells }.
# $cages (number): the sum of all the cages
# $board (number): what that should be
editor_wrong_total = The cages add up to { $cages }, but the digits of the board make { $board }.
editor_clue_count = Clues: { $count }
editor_cage_count = Cages: { $count }
editor_being_rated = Rating it…
editor_unrated = Our techniques do not finish it, so it has no level.
# $level: a level, perhaps with its rating
editor_grade = { $level }. Hardest step: { $technique }.
editor_status_blank = Type the puzzle in, row by row.
# $grade: a level, perhaps with its rating
editor_status_one_solution = One solution: { $grade }
editor_draft_kept = Your other draft is kept under Create.
editor_another_size = Another size starts a new draft. This one is kept under Create.
# A switch. Turning it off brings the usual boxes back.
editor_own_regions = The regions that I drew

## The editor's palette

# This and the next two are small tiles that each open a group of tools.
editor_dots = Dots
editor_lines = Lines
editor_more_tools = More
# "Draw it" is command_draw.
editor_how_to_pick = Click each cell, or use the arrows and the space bar. Then type its number or press Enter.
editor_how_to_pick_by_touch = Tap each cell. Then tap its number, or Draw it.
# This and the next are for a mark that has no number.
editor_how_to_pick_plain = Click each cell, or use the arrows and the space bar. Then press Enter.
editor_how_to_pick_plain_by_touch = Tap each cell, and then Draw it.
# For a cage whose cells are chosen. The next message follows it.
editor_now_the_sum = Now enter the sum.
editor_how_to_branch = To add a branch, drag on from the middle.
# $sum (number): what was typed for a cage
# $least (number): the lowest sum that those cells can have
# $most (number): the highest
editor_impossible_sum =
    { $count ->
        [one] One cell cannot make { $sum }, only { $least } to { $most }.
        [2] Two cells cannot make { $sum }, only { $least } to { $most }.
       *[other] { $count } cells cannot make { $sum }, only { $least } to { $most }.
    }

## A draft's title, setter and rules in words

editor_describing = Title, setter and rules
editor_title = Title
# Stands in the empty field for the title.
editor_untitled = Untitled
# The person who made the puzzle.
editor_setter = Setter
# Stands in the empty field for the setter.
editor_your_name = Your name
editor_rules_text = Rules
editor_rules_follow = This text follows the board until you change it.
editor_rules_are_yours = This text is yours now, and no longer follows the board.

## What the editor finds out about a draft. A clue is a given, a mark or a rule of the whole board.

editor_solution_count =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
# Solutions are counted no further than this.
editor_over_the_bound = Over { $count } solutions
# A heading: we do not know how many solutions there are.
editor_unknown = Not known yet
editor_about_unknown = The search stopped before it could tell whether there is one solution.
editor_count_stopped = The search stopped before it had counted them.
# "They" are the solutions.
editor_they_differ =
    { $count ->
        [one] They differ in the amber cell.
       *[other] They differ in the { $count } amber cells.
    }
editor_possible_stopped = The search stopped short, so some of the small digits may be in no solution.
# A button. The clue leaves fewer solutions, but more than one.
editor_narrowing_clue = Add a clue that narrows it
editor_next_clue_stopped = The search for a clue that settles it stopped short.
editor_none_spare = No clue is spare.
# $clues: a list with "or" of such names as editor_given_name
editor_spare_named =
    { $count ->
        [one] It can do without { $clues }.
       *[other] It can do without { $clues }, though perhaps not without all of them.
    }
editor_spare_marked = It can do without any one of the { $count } violet clues.
editor_spare_stopped = The search for spare clues stopped short.
# A given, within another sentence.
editor_given_name = the { $digit } in { $cell }
# $noun: the rule's noun, such as "white dot"
# $cells: a list of cells
editor_mark_name = the { $noun } on { $cells }

## Why a draft has no solution. Clues clash if no full board obeys them all.

editor_regions_clash = No digits fit these regions.
# $clue: such a name as editor_given_name
editor_one_clashes = No board obeys { $clue }.
# $clues: a list of such names as editor_given_name
editor_clash_named = These clash: { $clues }.
editor_clash_marked = The { $count } marked clues clash.
# $rules: a list of rules of the whole board, such as "the anti-knight rule"
editor_clash_under_rules =
    { $count ->
        [one] The marked clue clashes with { $rules }.
       *[other] The { $count } marked clues clash with { $rules }.
    }
editor_clash_stopped = The search for fewer stopped short.
editor_reason_no_digit = No digit is left for { $cell }.
editor_reason_no_place = No place is left for the { $digit } in { $house }.
# $cage: "the 10 cage at r1c1"
editor_reason_no_combination = No digits that are left can make { $cage }.
# $first: a cell, or "the 3 cage at r1c1"
# $second: likewise
editor_reason_both_need = In { $house }, { $first } and { $second } both need the { $digit }.
# $houses: a list of rows, columns or boxes
# $cages (number): the sum of those cages
# $digits (number): what that should be
editor_reason_total = The cages in { $houses } add up to { $cages }, but the digits there make { $digits }.
# A button. The change would give the draft exactly one solution.
# $clue: "the 5 in r1c2", or "the 12 cage at r4c1"
# $value: another digit or sum
editor_repair = Change { $clue } to { $value }
# Follows the buttons for the first few changes.
editor_more_repairs =
    { $count ->
        [one] One other change would also give one solution.
       *[other] { $count } other changes would also give one solution.
    }
editor_repairs_stopped = The search for changes that give one solution stopped short.

## Checking what was read from a picture

proofread_heading = From a picture
proofread_ready = Ready to play
proofread_entries_clash =
    { $count ->
        [one] One entry clashes
       *[other] { $count } entries clash
    }
proofread_about_clashing_entries = Compare the red cells with the picture. If they were read rightly, you can put them right in the game.
proofread_yours_is_right = Yours is right
proofread_about_finished = Every cell is filled, and no rule is broken.
proofread_mends_kept = The board that you mended is kept under Records.
# A button that confirms a cell.
proofread_it_is_right = It’s right
proofread_check_the_marked = Compare the marked cells with the picture.
proofread_how_to_mend = To mend a cell, select it and press its digit. Your game is kept.
proofread_how_to_mend_notes = Select a cell, and press a digit to add or remove that note.
proofread_how_to_mend_sum = Select any cell of a cage, and type its sum.
proofread_how_to_mend_wall = Tap two neighbouring cells to add or remove the wall between them.
proofread_corners_title = Where is the grid?
proofread_cells_to_check =
    { $count ->
        [one] { $count } cell to check
       *[other] { $count } cells to check
    }
proofread_given_or_entry = Is the { $digit } in { $cell } a given, or your entry?
proofread_mended_to_given = { $cell } is unclear. With a given { $digit } there, the puzzle has one solution.
proofread_mended_to_blank = { $cell } is unclear. With no given there, the puzzle has one solution.
proofread_is_digit_right = Does the picture have { $digit } in { $cell }?
proofread_is_blank_right = Is { $cell } without a digit in the picture?
proofread_are_notes_right = Does the picture have these notes in { $cell }?
proofread_all_givens_or_entries = Are the marked digits givens, or your entries? One answer holds for all of them.
proofread_cages_to_check =
    { $count ->
        [one] { $count } cage to check
       *[other] { $count } cages to check
    }
# Some are cells and some are cages.
proofread_places_to_check =
    { $count ->
        [one] { $count } place to check
       *[other] { $count } places to check
    }
proofread_are_walls_right = Does this cage have the same cells in the picture? If not, tap the two cells beside the wrong wall.
proofread_sum_unread = No sum was read for this cage. If it has one, type it.
# $sum (number)
proofread_is_sum_right = Is this cage’s sum { $sum } in the picture?
# $sum (number)
proofread_mended_cage = This cage is unclear. With these cells and a sum of { $sum }, the puzzle has one solution.
# A button that gives a cage this sum.
# $sum (number)
proofread_make_sum = Make it { $sum }
# $sum (number): the first figure of a cage's sum
proofread_sum_so_far = Sum: { $sum }…
proofread_type_second_figure = Type its second figure.
# $sum (number)
proofread_cannot_make =
    { $count ->
        [one] One cell cannot make { $sum }
       *[other] { $count } cells cannot make { $sum }
    }
proofread_check_red_cage = Check the sum and the walls of the cage at { $cell }.
proofread_cage_too_large = A cage can have at most { $count } cells. Add the missing wall first.
# $total (number)
# $expected (number)
proofread_wrong_total = The sums add up to { $total }, but should make { $expected }. Select the cage whose sum is wrong.
proofread_cage_misread = A sum, a wall or a given may be misread. Or the puzzle has rules of its own.
proofread_other_marks = The picture has lines or dots of other rules, which are not read. You can draw them in the editor.
proofread_check_houses = Check the thick lines
proofread_about_houses = Does the board have the same boxes and diagonals as the picture?
proofread_solving = Counting its solutions…
proofread_summary_of_killer =
    { $count ->
        [one] A killer of { $count } cage, with one solution.
       *[other] A killer of { $count } cages, with one solution.
    }
# $givens (number)
proofread_summary = { $givens } givens, with one solution.
# $givens (number)
# $entries (number)
proofread_summary_with_entries =
    { $entries ->
        [one] { $givens } givens, with one solution, and { $entries } entry of yours in blue.
       *[other] { $givens } givens, with one solution, and { $entries } entries of yours in blue.
    }
proofread_given_misread = A given may be misread, or one of your entries taken for a given.
proofread_given_missing = A given may be missing, or taken for an entry. Or the puzzle has rules of its own.
# $problem: a sentence on why no grid was found
proofread_corners_after_problem = { $problem } If it has a puzzle of 4×4, 6×6 or 9×9, drag the rings to its four corners.
proofread_how_to_set_corners = Drag the rings to the four corners of the grid.
