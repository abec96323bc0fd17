### The rules of variants. The end of an id says where its words appear:
###   title      in the name of a puzzle that has the rule
###   noun       within other sentences, as their $noun
###   tool       on a button of the editor; how_to is its instruction, and prompt its status line
###   switch     beside a switch of the editor
###   statement  in the list of a puzzle's rules; in_black on a page without colours, for_children in a children's booklet
###   name       within a hint, for one mark
###   spoken     from a screen reader, about one cell
###   sees       in a hint, to say why a cell differs from others
###   opening    at the start of a hint about the mark
###   clause     within rule_sides_opening
###   reason     within a hint, to say why a cell, which is "it", cannot hold a digit. $other is the cell at the
###              other end with its digits, and brings any space that must follow it

## Rows, columns and regions

rule_lines_title = Latin square
# The name of a board with two rules. Each is a title, such as "Killer".
rule_two_titles = { $first } + { $second }
rule_lines_statement = No digit repeats in a row or column.
rule_boxes_statement = No digit repeats in a row, column or box.
rule_regions_statement = No digit repeats in a row, column or outlined region.

## Any rule. These serve a rule that has no better words of its own.

# $seen: a list of cells
# $noun: the rule's noun, such as "renban line"
rule_any_sees = { $cell } sees { $seen }, since the { $noun } makes them differ.
# $noun: the rule's noun, such as "renban line"
# $number (number): the place of this cell on the line
rule_line_spoken = { $noun } from { $start }: cell { $number } of { $count }, going on to { $next }
# $noun: the rule's noun, such as "renban line"
# $number (number): the place of this cell on the line
rule_line_end_spoken = { $noun } from { $start }: cell { $number } of { $count }
# $noun: the rule's noun, such as "renban line"
rule_line_name = the { $noun } from { $first } to { $last }
# $noun: the rule's noun, such as "renban line"
rule_any_name = the { $noun } at { $first }
# $noun: the rule's noun, such as "renban line"
rule_everywhere_name = the { $noun }
# $noun: the rule's noun, such as "renban line"
rule_any_reason = the { $noun } does not allow that together with { $other }

## Tools that several rules share

# $typed: the figures typed so far; the underscore is the caret
rule_sum_prompt = Sum: { $typed }_
rule_line_how_to = Drag along the line.
rule_sides_how_to = Pick the side between two cells, or drag across it. Doing it again takes the mark away.
rule_each_cell_how_to = Pick a cell. Picking it again clears it.
rule_region_tool = Regions
rule_region_how_to = Drag over all the cells of one region. The others make way, and the last needs no drawing.

## Marks on the side between two cells

rule_dots_title = Dots
rule_all_dots_statement = Where cells share a side with no dot on it, they are not consecutive and neither is double the other.
# All of a Kropki's rules, short enough for the status line.
rule_kropki_statement = White dot: consecutive digits. Black dot: one is double the other. No dot on a shared side: neither.
rule_sides_opening = By their marks, { $clauses }.
# $mark: such as "white dot"
rule_right_spoken = { $mark } to the right
# $mark: such as "white dot"
rule_left_spoken = { $mark } to the left
# $mark: such as "white dot"
rule_below_spoken = { $mark } below
# $mark: such as "white dot"
rule_above_spoken = { $mark } above
# $mark: such as "white dot"
rule_shared_spoken = { $mark } shared with { $other }
# A $mark of the messages above.
# $noun: the rule's noun, such as "renban line"
# $number (number): what is written on the dot
rule_numbered_dot = { $noun } of { $number }

## Diagonals

rule_diagonal_falling_switch = Diagonal from the top left
rule_diagonal_rising_switch = Diagonal from the top right
rule_diagonal_noun = diagonal
rule_diagonal_both_statement = No digit repeats on either long diagonal.
rule_diagonal_falling_statement = No digit repeats on the diagonal from the top left to the bottom right.
rule_diagonal_rising_statement = No digit repeats on the diagonal from the bottom left to the top right.
rule_diagonal_for_children = Each slanting line from corner to corner also has each number just once.

## Anti-knight

rule_anti_knight_switch = Anti-knight
# $seen: a list of cells
rule_anti_knight_sees = { $cell } sees { $seen }, a knight's move away.
rule_anti_knight_noun = anti-knight rule
rule_anti_knight_statement = Cells a knight's move apart hold different digits.
rule_anti_knight_for_children = A chess knight jumps two squares straight and then one to the side. Squares that are one such jump apart must have different numbers.

## Anti-king

rule_anti_king_switch = Anti-king
# $seen: a list of cells
rule_anti_king_sees = { $cell } sees { $seen }, a king's move away.
rule_anti_king_title = Anti-king
rule_anti_king_noun = anti-king rule
rule_anti_king_statement = Cells that touch, even at a corner, hold different digits.

## Disjoint groups

rule_disjoint_groups_switch = Disjoint groups
# $seen: a list of cells
rule_disjoint_groups_sees = { $cell } sees { $seen }, since they have the same place in their regions.
rule_disjoint_groups_title = Disjoint groups
rule_disjoint_groups_noun = rule of disjoint groups
rule_disjoint_groups_statement = Cells at the same place in their boxes hold different digits.

## Shaded regions

rule_extra_region_tool = Shading
rule_extra_region_how_to = Drag over cells in which no digit repeats.
# $seen: a list of cells
rule_extra_region_sees = { $cell } sees { $seen }, since they share a shaded region.
rule_extra_region_title = Extra regions
rule_extra_region_noun = shaded region
rule_extra_region_statement = No digit repeats in a shaded region.
rule_extra_region_spoken = shaded region at { $first }

## Cages

rule_cage_tool = Cages
rule_cage_how_to = Drag over a cage’s cells, or use Shift and the arrows, then type its sum. The cursor goes on to the next free cell.
rule_cage_how_to_by_touch = Drag over a cage’s cells, then tap its sum.
# $seen: a list of cells
rule_cage_sees = { $cell } sees { $seen }, since they share a cage.
rule_cage_without_sum_title = Cages
rule_cage_noun = cage
rule_cage_without_sum_statement = No digit repeats in a dashed cage.
rule_cage_statement = The digits in a dashed cage do not repeat, and add up to the number in its corner.
rule_cage_for_children = The numbers inside a dashed line add up to the small number in its corner, and are all different.
# $sum (number)
rule_cage_spoken = cage at { $first }: { $sum } in { $count ->
    [one] one cell
   *[other] { $count } cells
 }
rule_cage_without_sum_spoken = cage at { $first }: { $count } cells
# $typed: the figures typed so far; the underscore is the caret
rule_cage_prompt =
    { $count ->
        [one] Sum of one cell: { $typed }_
       *[other] Sum of { $count } cells: { $typed }_
    }

## Thermometers

rule_thermometer_tool = Thermo
rule_thermometer_how_to = Drag from the bulb to the tip.
# $seen: a list of cells
rule_thermometer_sees = { $cell } sees { $seen }, since they are on one thermometer.
rule_thermometer_noun = thermometer
rule_thermometer_statement = Digits rise along a thermometer, from its bulb to its tip.
rule_thermometer_for_children = On a thermometer, the smallest number is in the round end, and each next number is bigger.
rule_thermometer_bulb_spoken = bulb of a thermometer of { $count } cells, going on to { $next }
rule_thermometer_lone_bulb_spoken = bulb of a thermometer of { $count } cells
# $name: the name of the mark, or of several that are joined
rule_thermometer_opening = Digits rise along { $name }.
# $steps (number)
rule_thermometer_much_higher_reason = a thermometer makes it at least { $steps } higher than { $other }
# $steps (number)
rule_thermometer_much_lower_reason = a thermometer makes it at least { $steps } lower than { $other }
rule_thermometer_higher_reason = a thermometer makes it higher than { $other }
rule_thermometer_lower_reason = a thermometer makes it lower than { $other }

## Arrows

rule_arrow_tool = Arrow
rule_arrow_how_to = Drag from the circle to the arrow’s head.
rule_arrow_noun = arrow
rule_arrow_long_bulb_statement = The digits along an arrow add up to the number in its long bulb, read across or down.
rule_arrow_statement = The digits along an arrow add up to the digit in its circle. They may repeat where no other rule forbids it.
rule_arrow_for_children = Add up the numbers along an arrow to get the number in its circle.
rule_arrow_name = the arrow from { $start } to { $point }
# $shaft: a list of cells
rule_arrow_bulb_spoken = bulb of an arrow along { $shaft }
# $bulb: a list of cells
# $shaft: a list of cells
rule_arrow_long_bulb_spoken = long bulb on { $bulb } of an arrow along { $shaft }
# $number (number): the place of this cell on the line
rule_arrow_shaft_spoken = arrow from { $start }: cell { $number } of { $count }

## Renban lines

rule_renban_tool = Renban
# $seen: a list of cells
rule_renban_sees = { $cell } sees { $seen }, since they are on one renban line.
rule_renban_title = Renban
rule_renban_noun = renban line
rule_renban_statement = A purple renban line holds a run of consecutive digits, in any order and without repeats.
rule_renban_in_black = A wide renban line holds a run of consecutive digits, in any order and without repeats.
# $name: the name of the mark, or of several that are joined
rule_renban_opening = There are { $count } consecutive digits on { $name }, in some order.

## Whisper lines

rule_whispers_tool = Whispers
rule_whispers_title = Whispers
rule_whispers_noun = whisper line
# $gap (number)
rule_whispers_statement = Neighbours on a green whisper line differ by at least { $gap }.
# $gap (number)
rule_whispers_one_line_statement = Neighbours on the green whisper line from { $start } differ by at least { $gap }.
# $gap (number)
rule_whispers_in_black = Neighbours on a medium-wide whisper line differ by at least { $gap }.
# $gap (number)
rule_whispers_one_line_in_black = Neighbours on the medium-wide whisper line from { $start } differ by at least { $gap }.
# $name: the name of the mark, or of several that are joined
# $gap (number)
rule_whispers_opening = Neighbours on { $name } differ by at least { $gap }.
# $gap (number)
rule_whispers_reason = a whisper line keeps it at least { $gap } away from { $other }

## Palindromes

rule_palindrome_tool = Palindrome
rule_palindrome_title = Palindromes
rule_palindrome_noun = palindrome
rule_palindrome_statement = A grey palindrome line reads the same from both ends.
rule_palindrome_in_black = A thin palindrome line reads the same from both ends.
rule_palindrome_reason = a palindrome makes it equal to { $other }

## White dots

rule_difference_tool = White dot
rule_difference_noun = white dot
rule_difference_statement = A white dot joins consecutive digits.
rule_difference_unnumbered_statement = A white dot without a number joins consecutive digits.
rule_difference_numbered_statement = A white dot with a number joins digits that differ by that number.
rule_difference_for_children = The two numbers beside a white dot are next to each other when you count, like 2 and 3.
# $by (number)
rule_difference_clause = { $first } and { $second } differ by { $by }
# $by (number)
rule_difference_reason = a white dot makes it differ by { $by } from { $other }

## Black dots

rule_ratio_tool = Black dot
rule_ratio_noun = black dot
rule_ratio_statement = A black dot joins a digit and its double.
rule_ratio_unnumbered_statement = A black dot without a number joins a digit and its double.
rule_ratio_numbered_statement = A black dot with a number joins digits of which one is that many times the other.
rule_ratio_for_children = Beside a black dot, one number is double the other, like 2 and 4.
# $times (number)
rule_ratio_clause = { $first } and { $second } are in a ratio of { $times }
rule_ratio_reason = a black dot makes it half or double { $other }
# $times (number)
rule_ratio_numbered_reason = a black dot puts it in a ratio of { $times } with { $other }

## Non-consecutive

rule_non_consecutive_switch = Consecutive only across a dot
rule_non_consecutive_title = Non-consecutive
rule_non_consecutive_noun = non-consecutive rule
rule_non_consecutive_with_dots_statement = Cells that share a side with no dot on it are not consecutive.
rule_non_consecutive_statement = Cells that share a side are never consecutive.
rule_non_consecutive_for_children = If two squares share a side with no dot on it, their numbers are not next to each other when you count.
rule_non_consecutive_reason = with no dot between them it may not be consecutive with { $other }

## All black dots given

rule_no_other_ratios_switch = Double only across a dot
rule_no_other_ratios_noun = rule that all black dots are given
rule_no_other_ratios_statement = Where cells share a side with no dot on it, neither is double the other.
rule_no_other_ratios_numbered_statement = Cells that share a side with no dot on it are not in the ratio of any black dot.
# $times (number)
rule_no_other_ratios_numbered_reason = with no dot between them it may not be in a ratio of { $times } with { $other }
rule_no_other_ratios_reason = with no dot between them it may not be half or double { $other }

## X and V

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = X or V
rule_xv_statement = Digits joined by an X add up to 10, and by a V to 5.
# The $mark of rule_right_spoken and its like.
# $letter: X or V
rule_xv_mark = { $letter }
# $sum (number)
rule_xv_clause = { $first } and { $second } add up to { $sum }
rule_xv_v_reason = a V makes it add up to 5 with { $other }
rule_xv_x_reason = an X makes it add up to 10 with { $other }

## Every X and V given

rule_no_other_xv_switch = Every X and V is shown
rule_no_other_xv_noun = rule that every X and V is given
rule_no_other_xv_statement = Cells that share a side with no X or V on it add up to neither 10 nor 5.
rule_no_other_xv_reason = with no X or V between them it may not make 5 or 10 with { $other }

## Odd cells

rule_odd_tool = Odd
rule_odd_noun = odd cell
rule_odd_statement = A grey circle holds an odd digit.
rule_odd_for_children = A grey circle gets an odd number, like 1 or 3.

## Even cells

rule_even_tool = Even
rule_even_noun = even cell
rule_even_statement = A grey square holds an even digit.
rule_even_for_children = A grey square gets an even number, like 2 or 4.

## Given candidates

rule_given_candidates_title = Given candidates
rule_given_candidates_tool = Candidates
rule_given_candidates_how_to = Pick a cell, type the digits that it may hold, and move on.
rule_given_candidates_noun = given candidates
rule_given_candidates_statement = A cell with small given digits holds one of them.
# $digits: a list
rule_given_candidates_spoken = given as { $digits }

## Quadruples

# $typed: the figures typed so far; the underscore is the caret
rule_quadruple_prompt = Digits: { $typed }_
rule_quadruple_tool = Quadruple
rule_quadruple_how_to = Pick the corner where four cells meet, then type their digits.
rule_quadruple_title = Quadruples
rule_quadruple_noun = quadruple
rule_quadruple_statement = The digits in a circle on a corner all appear in the four cells around it.
rule_quadruple_name = the quadruple between { $first } and { $last }
# $digits: a list
rule_quadruple_spoken = quadruple of { $digits } between { $first } and { $last }
# $digits: a list
# $cells: a list
rule_quadruple_opening = A quadruple puts { $digits } among { $cells }.

## Sandwiches

rule_sandwich_tool = Sandwich
rule_sandwich_how_to = Drag along a row or a column, then type its sum.
rule_sandwich_title = Sandwich
rule_sandwich_noun = sandwich
# $top: the highest digit
rule_sandwich_statement = A number beside a row or column is the sum of the digits between its 1 and its { $top }.
# $sum (number)
# $line: a row or a column
rule_sandwich_name = the sandwich of { $sum } in { $line }
# $sum (number)
rule_sandwich_row_spoken = sandwich of { $sum } in its row
# $sum (number)
rule_sandwich_column_spoken = sandwich of { $sum } in its column
# $line: a row or a column
# $top: the highest digit
# $sum (number)
rule_sandwich_opening = In { $line }, the digits between the 1 and the { $top } add up to { $sum }.

## Little killers

rule_little_killer_tool = Little killer
rule_little_killer_how_to = Drag along a diagonal the way its arrow points, then type its sum.
rule_little_killer_title = Little killer
rule_little_killer_noun = little killer
rule_little_killer_statement = A number with a small arrow is the sum of the diagonal that it points along. Digits may repeat there where no other rule forbids it.
# $sum (number)
rule_little_killer_name = the diagonal of { $sum } from { $first }
# $sum (number)
rule_little_killer_up_left_spoken = diagonal of { $sum } from { $first }, up and to the left
# $sum (number)
rule_little_killer_up_right_spoken = diagonal of { $sum } from { $first }, up and to the right
# $sum (number)
rule_little_killer_down_left_spoken = diagonal of { $sum } from { $first }, down and to the left
# $sum (number)
rule_little_killer_down_right_spoken = diagonal of { $sum } from { $first }, down and to the right

## Lines with two ends, and lines along which groups of digits take turns

rule_two_ends_how_to = Drag from one end to the other.
# $name: the name of the mark, or of several that are joined
# $groups: such as "123, 456 and 789"
rule_three_groups_opening = On { $name }, any three cells in a row hold one digit from each of { $groups }.
# $noun: the rule's noun, such as "renban line"
# $groups: such as "123, 456 and 789"
rule_other_group_reason = on the { $noun }, whose groups are { $groups }, it cannot share a group with { $other }
# $noun: the rule's noun, such as "renban line"
# $groups: such as "123, 456 and 789"
rule_same_group_reason = the groups { $groups } come round every three cells of the { $noun }, so it shares a group with { $other }

## Region-sum lines

rule_region_sum_line_title = Region sums
rule_region_sum_line_tool = Region sum
rule_region_sum_line_noun = region-sum line
rule_region_sum_line_statement = The thick borders cut a { $in_black ->
    [yes] line with a bar at each end
   *[no] blue region-sum line
 } into stretches, which all have the same sum.

## Between lines

rule_between_line_title = Between lines
rule_between_line_tool = Between
rule_between_line_noun = between line
rule_between_line_statement = The digits on a plain line from circle to circle lie strictly between the digits in those circles.
# $name: the name of the mark, or of several that are joined
rule_between_line_opening = The inner digits of { $name } lie strictly between those at its ends.

## Lockout lines

rule_lockout_line_title = Lockout lines
rule_lockout_line_tool = Lockout
rule_lockout_line_noun = lockout line
# $gap (number)
rule_lockout_line_statement = The diamonds at the ends of a lockout line differ by at least { $gap }. Each digit along it is higher than both, or lower than both.
# $name: the name of the mark, or of several that are joined
# $gap (number)
rule_lockout_line_opening = The ends of { $name } differ by at least { $gap }, and each inner digit is higher than both or lower than both.
# $gap (number)
rule_lockout_line_reason = as an end of a lockout line it is at least { $gap } away from { $other }

## Entropic lines

rule_entropic_line_title = Entropic lines
rule_entropic_line_tool = Entropic
rule_entropic_line_noun = entropic line
# $groups: such as "123, 456 and 789"
rule_entropic_line_statement = Any three cells in a row on { $in_black ->
    [yes] a dashed
   *[no] an orange
 } entropic line hold one digit from each of { $groups }.

## Modular lines

rule_modular_line_title = Modular lines
rule_modular_line_tool = Modular
rule_modular_line_noun = modular line
# $groups: such as "123, 456 and 789"
rule_modular_line_statement = Any three cells in a row on a { $in_black ->
    [yes] dotted
   *[no] teal
 } modular line hold one digit from each of { $groups }.

## Parity lines

rule_parity_line_title = Parity lines
rule_parity_line_tool = Parity
rule_parity_line_noun = parity line
rule_parity_line_statement = Odd and even digits take turns along a { $in_black ->
    [yes] zigzag
   *[no] red
 } parity line.
# $name: the name of the mark, or of several that are joined
rule_parity_line_opening = Odd and even digits take turns along { $name }.
rule_parity_line_reason = odd and even take turns on a parity line, and there it is next to { $other }

## Zipper lines

rule_zipper_line_title = Zipper lines
rule_zipper_line_tool = Zipper
rule_zipper_line_noun = zipper line
rule_zipper_line_statement = On a { $in_black ->
    [yes] toothed
   *[no] violet
 } zipper line, each two cells equally far from its middle have the same sum. If a cell is at the middle, its digit is that sum.

## Nabner lines

rule_nabner_line_title = Nabner lines
rule_nabner_line_tool = Nabner
rule_nabner_line_noun = nabner line
rule_nabner_line_statement = No two digits anywhere on a { $in_black ->
    [yes] square-ended
   *[no] yellow
 } nabner line are equal or consecutive.
# $name: the name of the mark, or of several that are joined
rule_nabner_line_opening = No two digits on { $name } are equal or consecutive.
rule_nabner_line_reason = a nabner line keeps it at least 2 away from { $other }

## Double arrows

rule_double_arrow_title = Double arrows
rule_double_arrow_tool = Double arrow
rule_double_arrow_noun = double arrow
rule_double_arrow_statement = The digits along a double arrow add up to the sum of the two circles at its ends.

## Slow thermometers

rule_slow_thermometer_title = Slow thermo
rule_slow_thermometer_tool = Slow thermo
rule_slow_thermometer_noun = slow thermometer
rule_slow_thermometer_statement = Along a slow thermometer, from its hollow bulb to its tip, digits rise or stay the same.
# $name: the name of the mark, or of several that are joined
rule_slow_thermometer_opening = Digits never fall along { $name }.
rule_slow_thermometer_higher_reason = a slow thermometer makes it no lower than { $other }
rule_slow_thermometer_lower_reason = a slow thermometer makes it no higher than { $other }

## Maximum cells

rule_maximum_title = Maximum
rule_maximum_noun = maximum cell
rule_maximum_statement = A grey cell with arrows pointing out is higher than each neighbour that they point at.
rule_maximum_own_reason = as a maximum cell it is higher than { $other }
rule_maximum_beside_reason = beside a maximum cell it is lower than { $other }

## Minimum cells

rule_minimum_title = Minimum
rule_minimum_noun = minimum cell
rule_minimum_statement = A grey cell with arrows pointing in is lower than each neighbour that they come from.
rule_minimum_own_reason = as a minimum cell it is lower than { $other }
rule_minimum_beside_reason = beside a minimum cell it is higher than { $other }

## Clones

rule_clones_title = Clones
rule_clones_noun = clone
rule_clones_how_to = Drag over a shape, then type the row and the column to which its top left cell is copied.
# $typed: the figures typed so far; the underscore is the caret
rule_clones_prompt = Row and column of the copy: { $typed }_
rule_clones_statement = Grey clones that are marked alike hold the same digits in the same places.
rule_clones_spoken = clone of { $twin }
rule_clones_reason = as a clone it is equal to { $other }

## Clues that look along a row or column from one end

rule_outside_how_to = Drag along a row or a column, away from where the clue goes, then type it.
# $typed: the figures typed so far; the underscore is the caret
rule_clue_prompt = Clue: { $typed }_
# $line: a row or a column
rule_view_from_left = { $line } from the left
# $line: a row or a column
rule_view_from_right = { $line } from the right
# $line: a row or a column
rule_view_from_top = { $line } from the top
# $line: a row or a column
rule_view_from_bottom = { $line } from the bottom
# $noun: the rule's noun, such as "renban line"
# $view: such as "row 3 from the left"
rule_outside_name = the { $noun } of { $clue } in { $view }

## X-sums

rule_x_sum_title = X-sums
rule_x_sum_noun = X-sum
rule_x_sum_statement = A number in a circle outside the board is the sum of the first X digits from that side, where X is the first of them.
# $view: such as "row 3 from the left"
# $sum (number)
rule_x_sum_opening = In { $view }, { $first } says how many cells, itself included, add up to { $sum }.

## Skyscrapers

rule_skyscraper_title = Skyscrapers
rule_skyscraper_noun = skyscraper clue
rule_skyscraper_statement = A number in a square outside the board counts the digits seen from that side, where a higher digit hides the lower ones behind it.
# $view: such as "row 3 from the left"
rule_skyscraper_opening = In { $view }, { $count ->
    [one] only { $first } is seen, so no digit there is higher
   *[other] { $count } digits are seen: { $first }, and each that is higher than all before it
 }.

## Numbered rooms

rule_numbered_room_title = Numbered rooms
rule_numbered_room_noun = numbered room
rule_numbered_room_statement = A number in a diamond outside the board is the Nth digit from that side, where N is the first.
# $view: such as "row 3 from the left"
# $digit (number)
rule_numbered_room_opening = In { $view }, { $first } says which cell holds the { $digit }.

## Indexers

rule_indexer_title = Indexers
rule_indexer_noun = indexer
rule_row_indexer_tool = Row indexer
rule_column_indexer_tool = Column indexer
rule_box_indexer_tool = Box indexer
rule_row_indexer_statement = A cell { $in_black ->
    [yes] with a bar at each side
   *[no] marked in green
 } says in which row its column has the number of its own row: a 3 in r1c2 makes r3c2 a 1.
rule_column_indexer_statement = A cell { $in_black ->
    [yes] with a bar above and below
   *[no] marked in red
 } says in which column its row has the number of its own column: a 3 in r2c1 makes r2c3 a 1.
rule_box_indexer_statement = A cell { $in_black ->
    [yes] in a frame
   *[no] marked in blue
 } says where its box has the number of its own place, in reading order: a 3 in the first cell makes the third a 1.
rule_row_indexer_reason = the indexer { $cell } names the row in which { $house } has its { $digit }, and that would not agree with { $other }
rule_column_indexer_reason = the indexer { $cell } names the column in which { $house } has its { $digit }, and that would not agree with { $other }
rule_box_indexer_reason = the indexer { $cell } names the place in its box that holds the number of its own, and that would not agree with { $other }

## The rule that a conflict breaks

rule_breach_house = { $digit } is repeated in { $house }.
# $noun: the rule's noun, such as "renban line"
rule_breach_peers = { $first } and { $second } are both { $digit }, which the { $noun } forbids.
# $sum (number)
rule_breach_cage_out_of_reach = The cage at { $first } can no longer add up to { $sum }.
# $total (number)
# $sum (number)
rule_breach_cage_total = The cage at { $first } adds up to { $total }, not { $sum }.
# $cells: a list
# $statement: the rule, as a sentence
rule_breach_mark =
    { $count ->
        [one] { $cells } breaks this rule: { $statement }
       *[other] { $cells } break this rule: { $statement }
    }

## Rules or digits that make no board. A region or a mark is named by its first cell.

# $size (number): the board's rows
# $smallest (number)
# $largest (number)
rule_error_size = This board is { $size }×{ $size }, but only sizes from { $smallest } to { $largest } are supported.
rule_error_length = { $count } cells do not make a square board.
# $digits_size (number)
# $rules_size (number)
rule_error_other_size = The digits are for a { $digits_size }×{ $digits_size } board, but the rules are for { $rules_size }×{ $rules_size }.
# $character: comes in quotation marks
# $size (number): the board's rows
rule_error_digit = { $cell } holds { $character }, which is not a digit of a { $size }×{ $size } board.
# $height (number)
# $size (number): the board's rows
rule_error_box_height = Boxes { $height } cells tall do not divide a { $size }×{ $size } board.
# $size (number): the board's rows
rule_error_region_size = The region at { $cell } has a size of { $count }, but every region needs { $size } cells.
rule_error_no_region = { $cell } is in no region.
rule_error_several_regions = { $cell } is in { $count } regions.
rule_error_off_board = A rule names { $cell }, which is off the board.
rule_error_no_cells = A cage, region or line has no cells.
# $size (number): the board's rows
rule_error_too_many_cells = The cage or region at { $cell } has { $count } cells, but there are only { $size } different digits.
# $sum (number)
# $least (number)
rule_error_fixed_sum = The cage at { $cell } cannot add up to { $sum }: its cells always make { $least }.
# $sum (number)
# $least (number)
# $most (number)
rule_error_sum = The cage at { $cell } cannot add up to { $sum }: its cells make { $least } to { $most }.
# $noun: the rule's noun, such as "renban line"
# $size (number): the board's rows
rule_error_long_line = The { $noun } from { $cell } has { $count } cells, but there are only { $size } different digits.
rule_error_endless_line = The line from { $cell } is too long: a line can have at most { $count } cells.
rule_error_looped_thermometer = The thermometer from { $cell } passes through a cell twice, so it cannot keep rising.
rule_error_arrow_shape = The arrow from { $cell } needs a shaft, and a bulb of one to three cells.
# $noun: the rule's noun, such as "renban line"
rule_error_mark_shape = The { $noun } at { $cell } does not lie on the board as such a mark must.
# $sum (number)
rule_error_xv_sum = The mark at { $cell } has a sum of { $sum }, but an X is 10 and a V is 5.
# $size (number): the board's rows
# $noun: the rule's noun, such as "renban line"
rule_error_nothing_fits = No digits of a { $size }×{ $size } board can satisfy the { $noun } at { $cell }.
rule_error_no_digit_allowed = The marks on { $cell } leave it no digit.
# $noun: the rule's noun, such as "renban line"
rule_error_too_intricate = With the { $noun } at { $cell }, the marks of this board are too intricate to be checked.
rule_error_too_many_rules = A board can have at most { $rule_count } rules, and { $region_count } extra regions among them.
