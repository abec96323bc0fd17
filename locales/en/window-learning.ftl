### The pages that teach. The lessons themselves are in lessons.ftl.

## The course

# A button.
course_start = Start
course_skipped = Skipped
course_finished = The course is behind you. The other boards have chapters of their own.
course_branches_finished = Every other board is behind you.
course_all_finished = The whole course is behind you, on every board. Well done!
course_chapter_first_steps = First steps
course_chapter_singles = Looking harder
course_chapter_notes = Notes and locked candidates
course_chapter_subsets = Pairs, triples and fish
course_chapter_wings = Strong links and wings
course_chapter_uniqueness = One solution only
course_chapter_chains = Chains
course_chapter_almost_locked_sets = Almost locked sets
course_chapter_forcing_chains = Forcing chains
# Beside a chapter’s name.
# $level: the level that the chapter prepares for
course_for_level = for { $level }
# $behind (number): a chapter’s units that are done or skipped
# $total (number): all of its units
course_progress = { $behind } of { $total }
# $title: the chapter’s
course_chapter_passed = ★ Chapter passed: { $title }
# A button on the card of a win.
course_go_on = Continue the course
# This and the next are titles of units.
course_rules_of = The rules of { $kind }
course_unit_game = The chapter’s game
# This and the next are the card before the first move of a chapter’s game.
course_your_turn = Your turn
course_about_game = Solve this puzzle to pass the chapter. You may take hints.
# $title: the next unit’s
course_next = Next lesson: { $title }
course_next_game = Next: the chapter’s game
# $number (number)
course_place = Chapter { $number } of { $count }
course_place_in_branch = Other boards: { $kind }
course_time_to_review = Time to look back
course_review_for_hints = Your games took { $count } hints for it
course_review_for_time = It is weeks since you passed it
course_review = Review: { $technique }

## The few words beside a unit’s title

course_unit_lesson = Lesson and practice
course_gist_smallest = Rows, columns and boxes
course_gist_small = A larger board
course_gist_starter = A starter puzzle
course_gist_scanning = One place in a box
course_gist_notes = What a cell could still be
course_gist_hidden_single_line = One place in a row or column
course_gist_naked_single = One digit left for a cell
course_gist_direct_pointing = A box clears a line, without notes
course_gist_direct_hidden_pair = Two digits fill two cells, without notes
course_gist_pointing = A box clears a line
course_gist_claiming = A line clears a box
course_gist_naked_pair = Two cells, two digits
course_gist_hidden_pair = Two digits, two places
course_gist_naked_triple = Three cells, three digits
course_gist_x_wing = One digit in two rows
course_gist_swordfish = One digit in three rows
course_gist_skyscraper = Two strong links side by side
course_gist_two_string_kite = A row and a column meet in a box
course_gist_xy_wing = A pivot and two pincers
course_gist_xyz_wing = A pivot with three digits
course_gist_w_wing = Two equal pairs, linked
course_gist_unique_rectangle_1 = One corner has more
course_gist_unique_rectangle_2 = Two corners share an extra digit
course_gist_unique_rectangle_4 = One digit is locked in two corners
course_gist_hidden_rectangle = Strong links settle a corner
course_gist_simple_colouring = One digit in two colours
course_gist_x_chain = A chain on one digit
course_gist_xy_chain = A chain of two-digit cells
course_gist_aic = Strong and weak links in turn
course_gist_grouped_aic = Several cells as one link
course_gist_forcing_chain = A choice that defeats itself
course_gist_wxyz_wing = Four cells, four digits
course_gist_als_xz = Two sets share a digit
course_gist_als_xy_wing = Three sets as a wing
course_gist_als_chain = A chain of sets
course_gist_death_blossom = A set for each digit of a cell
course_gist_nishio = One digit, followed to a clash
course_gist_cell_forcing_chains = Every digit of a cell agrees
course_gist_dynamic_forcing_chains = Uses all that it has found

## The guide of the first chapter and of the lesson on notes. It is set large, so keep each sentence short

guide_heading = Learn by doing
# $size (number)
guide_first_puzzle = Your first { $size }×{ $size }
guide_scanning = Where can it go?
guide_row_title = A row
guide_column_title = A column
guide_box_title = A box
# $size (number): the highest digit
guide_meet_row = The green cells are a row. A row holds 1 to { $size }, once each.
# $size (number): the highest digit
guide_meet_column = Now the green cells are a column. It holds 1 to { $size } too.
# $size (number): the highest digit
guide_meet_box = Thick lines make a box, like this green one. It holds 1 to { $size } too.
# $size (number): the highest digit
guide_new_size = This board uses 1 to { $size }. Each row, column and box holds them all.
# $house: such as “the green box”
guide_one_blank = Only one cell of { $house } is empty.
guide_pick_green_blank = Pick the empty green cell.
# $house: such as “the green box”
guide_press_missing_digit = Press the digit that { $house } lacks.
guide_scan = The green box needs its { $digit }. Each line shows a row or column that has one already.
guide_pick_uncrossed_cell = Pick the empty green cell that no line crosses.
guide_press_digit = Yes, that is its only place. Press { $digit }.
guide_seek = Now without lines. Where in the green box can the { $digit } go?
guide_pick_and_press = Pick that cell, and press { $digit }.
guide_on_your_own = Now finish it yourself.
guide_where_to_begin = Look for a row, column or box with one empty cell.
# After a right digit. The next instruction follows it.
guide_right = Right!
guide_not_that = Not that one
guide_already_in_green = The green cells have their { $digit } already.
guide_green_cell_first = That digit does not go there. Fill the empty green cell first.
guide_unfounded_digit = That { $digit } breaks no rule yet. But nothing shows that it must go there.
guide_solved = You solved it!
guide_after_smallest = That is all there is to the rules. Next comes a larger board.
guide_after_small = Next comes the full board, with 1 to 9.
guide_after_starter = That was a full Sudoku. One more idea, and you are ready for Easy.
guide_found_them = You found them all!
guide_after_scanning = That is called a hidden single. Now you can solve any Easy puzzle.
guide_taking_notes = Taking notes
guide_note_first_cell = A note says what a cell could still be. Press a digit that no green cell has.
guide_note_more = The green cells lack another digit. Note that too.
guide_note_next_cell = That cell is listed in full. Now do the same here.
guide_place_lone_note = Only one digit can go here. Press it again to enter it.
guide_notes_tidied = The digit has left the notes of its box. Another cell is down to one.
guide_notes_in_a_game = In a game, choose Notes above the pad, or let Auto notes write them all.

## Lessons, practice and lists of steps

learn_start_here = Start here
learn_its_rule = How to play it
learn_lesson = Lesson
learn_how_to_begin = How to begin
learn_how_to_spot = How to spot it
learn_on_this_board = On this board
learn_practice = Practice
learn_how_to_answer = To answer, select a cell and then the digit.
learn_not_yet = Not yet
learn_true_by_other_means = True, but by another way
learn_back_to_practice = Back to the exercise
# This and the next two are an exercise’s buttons.
learn_ask_which_digit = Which digit?
learn_ask_where = Where?
learn_another = Another
learn_walkthrough = Solution
learn_steps = Steps
learn_summary = Summary
learn_rules_group = Rules
# Under a technique’s name: this and the next two, with dots between.
learn_rated = rated { $rating }
# $solved (number): exercises answered rightly
# $tried (number): exercises in all
learn_exercises_right = { $solved } of { $tried } right
# $hints (number): how often games have needed a hint of it
learn_hinted = hinted ×{ $hints }
# $goal (number): right answers in a row that pass the lesson
learn_run_so_far = { $count } of { $goal } in a row
learn_run_complete = ✓ { $count } in a row
# $title: the lesson’s
learn_passed = ★ Passed: { $title }
# $steps: learn_step_count
learn_only_singles = { $steps }, with nothing but singles.
# A list of techniques follows.
# $steps: learn_step_count
learn_beyond_singles =
    { $count ->
        [one] { $steps }. One of them is not a single:
       *[other] { $steps }. Singles aside there are { $count }, the hardest first:
    }
# $left (number): empty cells
learn_stops_short = It stops with { $left } cells to go, where the coach finds no step that it can explain.
learn_step_count =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
learn_technique_times = { $technique } ×{ $count }

## The legend: what the marks of a step mean

legend_placed = Place this
legend_removed = Remove this
legend_crossed = Ruled out
legend_strong_link = Strong link
legend_weak_link = Weak link
legend_base = Where to look
legend_cover = Where it acts
legend_set = A set, by its letter
legend_cells = Cells that it uses
legend_pattern = The pattern
legend_other_part = Its other part
legend_further_digit = Further digit
legend_fin = Fin
legend_target_digit = Digit it acts on
legend_linking_digit = Linking digit
legend_extra_digit = Extra digit

## Round the review of a game

review_page_heading = Review
review_page_summary = Summary
review_page_advice = What to practise
review_page_only_key_moments = Those that teach the most are listed. “Every move” has them all.
review_page_how_to_replay = Go down the list to replay the game. ◆ marks the moments worth a second look.

## The list of gestures or keys: what the player does, and then what that does

controls_select_effect = Select several cells
controls_focus_effect = Reach the buttons, the menus
controls_tap = Tap a cell, then a digit
controls_tap_effect = Enter the digit
controls_drag = Drag across cells
controls_note_tools = Notes, Corner
controls_note_tools_effect = The pad then writes small digits, or takes them away
controls_colour = Colour
controls_colour_effect = Colour cells or notes, to follow a chain
controls_auto_notes = Auto notes
controls_auto_notes_effect = Keep every candidate noted
controls_highlight = Highlight
controls_highlight_effect = Show where a digit is, and where it can go
controls_hint = Hint
controls_hint_effect = Where to look, then which technique, then why
controls_digit_effect = Enter a digit, or whatever the tool writes
controls_erase_effect = Erase
controls_note_effect = Toggle a note
controls_corner_mark_effect = Toggle a corner mark
controls_arrows = Arrow keys
controls_arrows_effect = Move
# $control: Ctrl or Cmd
controls_extend = Shift+arrows, drag, { $control }+click
controls_click_note = Click a note of the selected cell
controls_click_note_effect = Place, strike or colour it, as the tool says
controls_right_click_note = Right-click a note
controls_right_click_note_effect = Strike it
controls_double_click = Double-click a cell
controls_double_click_effect = Select the cells like it
controls_erase = 0, Backspace, Delete
# $control: Ctrl or Cmd
# $top: the highest digit, but no more than 9
# $digits: such as 1–9
controls_note = { $control }+1–{ $top }, Alt+{ $digits }
controls_corner_mark = Shift+{ $digits }
controls_focus = Tab, F10
