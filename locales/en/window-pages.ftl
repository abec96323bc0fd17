### The pages that take the board’s place.

## Choosing a puzzle

chooser_title = Choose a puzzle
# This and the next two name tiles.
chooser_classic = Classic
chooser_small = Small, for children
chooser_large = Large
chooser_size = Size
chooser_level = Level
chooser_kind = Kind

## The daily puzzles

# $name: the kind of puzzle, perhaps with its size
today_puzzle = { $name }, { $level }, { $date }
# This and the next two are the buttons under a daily puzzle.
today_play = Play
today_continue = Continue
today_open = Open
today_not_begun = Not begun
today_changing = Another kind each day
today_under_way = Under way
today_won_at_level = ✓ Won at { $level }
# Follows a date, for a screen reader.
today_day_won = Won
today_streak =
    { $count ->
        [one] { $count } day so far
       *[other] { $count } days in a row
    }
today_no_streak = Win a game to start a streak
# The longest streak, in days.
today_best_streak = Best { $count }
# What Share copies.
# $puzzle: its kind, level and perhaps date
# $time: such as 04:10
today_shared =
    { $helped ->
        [yes] Jiugong · { $puzzle } · solved in { $time }, with help
       *[no] Jiugong · { $puzzle } · solved in { $time }, on my own
    }

## Bringing a puzzle. Each line stands under a button’s name.

create_about_typing = Copy one from a newspaper, or set your own with any rules.
create_about_photo = Point the camera at a printed puzzle.
create_about_picture = Read a photo or a screenshot.
create_about_paste = Digits, a SudokuPad link or a picture from the clipboard.
create_about_open = A file with one puzzle, or with many.
create_about_editing = Start from the puzzle that you are playing.
create_about_sample = An easy puzzle to try things on.
create_about_list = The puzzles of the file that you opened last.

## Help beyond a hint. Each line stands under a button’s name.

more_help_title = More help
more_help_why_not = Pick a digit in a cell, and see what rules it out. An answer counts as help.
more_help_steps = See every deduction that this board allows. It counts as help.
more_help_rewind = Return to the last board with no wrong digit. It counts as help if there was one.
more_help_reveal = Correct one wrong digit, or fill one cell. It counts as help.
more_help_walk_through = Follow the whole solution, step by step. It counts as help.
more_help_review = Look back at your moves. Before the win, it counts as help.

## Backups, and the rules

backups_about_saving = Save every game, your statistics and your lessons as one file.
backups_about_restoring = Add a backup’s games to those that are here. Nothing is deleted.
# $last: the board’s highest digit, such as 6, 9 or G
help_goal = Fill every blank with a digit from 1 to { $last }.
help_goal_with_a = Fill every blank with a digit from 1 to 9 or the letter A.
# $last: the last letter
help_goal_with_letters = Fill every blank with a digit from 1 to 9 or a letter from A to { $last }.

## The lists of games, of checkpoints and of a file’s puzzles

games_puzzles_title = Puzzles
games_checkpoints_title = Checkpoints
games_about_checkpoints = Going back can be undone, and the checkpoint stays.
games_draft = Draft
games_unrated = Not yet rated
# $name: the kind of puzzle, perhaps with its size
games_name_and_level = { $name }, { $level }
# $left (number): empty cells
# $time: the time played, such as 12:34
games_unfinished = { $left } to go · { $time }
# The puzzle came partly solved.
games_won_from_midway = ✓ From midway, { $time }
games_won = ✓ Won in { $time }
games_won_with_help = ✓ With help, { $time }
# A won game that is being played again.
# $left (number): empty cells
games_won_before = ✓ Won before · { $left } to go
games_solution_shown = Solution shown
games_daily = Daily, { $date }
games_ask_review_title = Review an unfinished game?
games_ask_review_text = The review names digits of the solution, so the game will count as helped and set no time.
# The button that agrees.
games_ask_review_yes = Review it
# $number (number)
games_checkpoint = Checkpoint { $number }
# $number (number)
games_numbered_puzzle = Puzzle { $number }

## Statistics

statistics_all_levels = All
statistics_mixed_rules = Mixed rules
# This and the rest stand under a figure.
statistics_played = Played
statistics_won_unaided = Won unaided
statistics_won_with_help = Won with help
statistics_best_time = Best time
statistics_median_time = Usual time
# $best_streak (number)
statistics_streak = Day streak (best { $best_streak })

## Settings, exporting and quitting

settings_mistakes_off = Off
settings_language = Language
settings_theme = Theme
settings_text_size = Text size
# $percent (number)
settings_percent = { $percent } %
settings_timer = Timer
settings_hide_answers = Hide Check and Solve
settings_digit_first = Digit first, then the cell
settings_tint_cages = Tint the cages
# This and the next two head groups of settings.
settings_appearance = Appearance
settings_games = Games
settings_board = On the board
settings_mistakes = Show mistakes
settings_centre_notes = Notes in the centre, not in fixed places
settings_tidy_notes = A digit clears its peers’ notes
settings_reduced_motion = Reduced motion
settings_symmetry = Symmetry of new puzzles
# The language or theme that the system has.
settings_follow_system = System
export_title = Export
field_content = Content
export_givens_only = Givens only
export_as_it_stands = As it stands
export_format = Format
export_picture = PNG picture
quit_unsaved = Quit without saving?
quit_anyway = Quit anyway
field_level = Level
field_kind = Kind
field_size = Size
settings_theme_light = Light
settings_theme_dark = Dark
settings_theme_high_contrast = High contrast
settings_mistakes_conflicts = Conflicts
# Entries are compared with the solution.
settings_mistakes_solution = By solution

## The page for printing

print_form_title = Print
print_form_this_puzzle = This puzzle
print_form_preset = Start from
print_form_week = A week of puzzles
print_form_for_a_child = A child’s booklet
# This and the next three head groups of fields.
print_form_puzzles_group = What to print
print_form_pages_group = Pages
print_form_paper_group = Paper and ink
print_form_book_group = For a book of your own
print_form_new_booklet = A new booklet
# The label of the hardest level in a booklet that gets harder.
print_form_rising_to = Rising to
# One of its options.
print_form_not_rising = One level
print_form_puzzle_count = Puzzles
print_form_count_range = 1 to 5000
print_form_booklet_title = Title
print_form_optional = Optional
# The label of how many puzzles a page has.
print_form_per_page = To a page
print_form_paper = Paper
print_form_cover = A cover, and how to play
print_form_name_line = A line for name, date and time
print_form_solutions = Solutions at the back
print_form_large_print = Large print
print_form_pure_black = Pure black
print_form_without_rating = Leave off the level and rating
print_form_without_footer = Leave off Jiugong’s name
print_form_first_page = First page number
print_form_preview = Preview
print_form_bad_count = The number of puzzles must be from 1 to 5000.
print_form_bad_first_page = The first page number must be from 1 to 65535.
print_form_flawed_title = Print a flawed puzzle?
print_form_flawed_text = It does not have exactly one solution, so it is printed with no level or answer.
# The button that agrees.
print_form_flawed_yes = Print anyway
print_form_paper_six_by_nine = 6×9 in
print_form_page_count =
    { $count ->
        [one] { $count } page.
       *[other] { $count } pages.
    }
# The American size of paper.
print_form_paper_letter = Letter
