## Rows, columns and regions

rule_lines_title = 拉丁方
rule_two_titles = { $first } + { $second }
rule_lines_statement = 每一行、每一列里的数字不得重复。
rule_boxes_statement = 每一行、每一列、每一宫里的数字不得重复。
rule_regions_statement = 每一行、每一列和每个粗线围成的宫里的数字不得重复。

## Any rule

rule_any_sees = { $cell } 与 { $seen } 受{ $noun }的限制，不能相同。
rule_line_spoken = { $start } 起的{ $noun }：第 { $number } 格，共 { $count } 格，下一格是 { $next }
rule_line_end_spoken = { $start } 起的{ $noun }：第 { $number } 格，共 { $count } 格
rule_line_name = { $first } 到 { $last } 的{ $noun }
rule_any_name = { $first } 处的{ $noun }
rule_everywhere_name = { $noun }
rule_any_reason = { $noun }不允许它与 { $other }同时成立

## Tools that several rules share

rule_sum_prompt = 和：{ $typed }_
rule_line_how_to = 沿着线拖动。
rule_sides_how_to = 点两格之间的边，或者拖过它。再来一次会去掉。
rule_each_cell_how_to = 点一个格子。再点一次会去掉。
rule_region_tool = 宫
rule_region_how_to = 拖过一个宫的全部格子，其余的宫会自动让位。最后一个宫不用画。

## Marks on the side between two cells

rule_dots_title = 圆点
rule_all_dots_statement = 上下或左右相邻而中间没有圆点的两格，既不相差 1，也不成 2 倍关系。
rule_kropki_statement = 白点两侧相差 1，黑点两侧成 2 倍关系；上下或左右相邻而没有圆点的两格，两者都不是。
rule_sides_opening = 按格线上的标记，{ $clauses }。
rule_right_spoken = 右边有{ $mark }
rule_left_spoken = 左边有{ $mark }
rule_below_spoken = 下边有{ $mark }
rule_above_spoken = 上边有{ $mark }
rule_shared_spoken = 与 { $other } 之间有{ $mark }
rule_numbered_dot = 标着 { $number } 的{ $noun }

## Diagonals

rule_diagonal_falling_switch = 主对角线（左上到右下）
rule_diagonal_rising_switch = 副对角线（右上到左下）
rule_diagonal_noun = 对角线
rule_diagonal_both_statement = 两条对角线上的数字各自不重复。
rule_diagonal_falling_statement = 从左上到右下的对角线上，数字不重复。
rule_diagonal_rising_statement = 从左下到右上的对角线上，数字不重复。
rule_diagonal_for_children = 从一个角连到对角的每条斜线上，每个数字也只能用一次。

## Anti-knight

rule_anti_knight_switch = 无马
rule_anti_knight_sees = { $cell } 与 { $seen } 相隔一个马步，不能相同。
rule_anti_knight_noun = 无马规则
rule_anti_knight_statement = 相隔一个马步（日字）的两格，数字不能相同。
rule_anti_knight_for_children = 像象棋里的马那样走一个“日”字，起点和终点的两个格子不能填一样的数字。

## Anti-king

rule_anti_king_switch = 无缘（斜向相邻也不同）
rule_anti_king_sees = { $cell } 与 { $seen } 斜着相邻，不能相同。
rule_anti_king_title = 无缘
rule_anti_king_noun = 无缘规则
rule_anti_king_statement = 相邻的两格，包括斜着相邻的，数字不能相同。

## Disjoint groups

rule_disjoint_groups_switch = 同位（各宫同一位置不同）
rule_disjoint_groups_sees = { $cell } 与 { $seen } 在各自宫中的位置相同，数字不能相同。
rule_disjoint_groups_title = 同位
rule_disjoint_groups_noun = 同位规则
rule_disjoint_groups_statement = 各宫中位置相同的格子，数字不能相同。

## Shaded regions

rule_extra_region_tool = 额外区域
rule_extra_region_how_to = 拖过数字不能重复的各格。
rule_extra_region_sees = { $cell } 与 { $seen } 同在一个额外区域，不能相同。
rule_extra_region_title = 额外区域
rule_extra_region_noun = 额外区域
rule_extra_region_statement = 每个灰色区域内的数字不重复。
rule_extra_region_spoken = { $first } 起的额外区域

## Cages

rule_cage_tool = 虚线框
rule_cage_how_to = 拖过虚线框的各格（或用 Shift+方向键），再输入它的和。光标会跳到下一个没有框的格子。
rule_cage_how_to_by_touch = 滑过虚线框的各格，再点出它的和。
rule_cage_sees = { $cell } 与 { $seen } 同在一个虚线框，不能相同。
rule_cage_without_sum_title = 虚线框
rule_cage_noun = 虚线框
rule_cage_without_sum_statement = 虚线框内的数字不重复。
rule_cage_statement = 虚线框内的数字不重复，它们的和等于框角上的数。
rule_cage_for_children = 虚线框里的数字加起来，要等于框角上的小数字，而且不能有一样的。
rule_cage_spoken = { $first } 起的虚线框：{ $count } 格和为 { $sum }
rule_cage_without_sum_spoken = { $first } 起的虚线框：{ $count } 格
rule_cage_prompt = { $count } 格的和：{ $typed }_

## Thermometers

rule_thermometer_tool = 温度计
rule_thermometer_how_to = 从圆球拖到末端。
rule_thermometer_sees = { $cell } 与 { $seen } 同在一支温度计上，不能相同。
rule_thermometer_noun = 温度计
rule_thermometer_statement = 温度计上的数字从圆头到末端逐格增大。
rule_thermometer_for_children = 温度计圆头里的数字最小，往后一个比一个大。
rule_thermometer_bulb_spoken = { $count } 格温度计的圆头，下一格是 { $next }
rule_thermometer_lone_bulb_spoken = { $count } 格温度计的圆头
rule_thermometer_opening = { $name }上，数字逐格增大。
rule_thermometer_much_higher_reason = 温度计要求它比 { $other }至少大 { $steps }
rule_thermometer_much_lower_reason = 温度计要求它比 { $other }至少小 { $steps }
rule_thermometer_higher_reason = 温度计要求它比 { $other }大
rule_thermometer_lower_reason = 温度计要求它比 { $other }小

## Arrows

rule_arrow_tool = 箭头
rule_arrow_how_to = 从圆圈拖到箭头。
rule_arrow_noun = 箭头
rule_arrow_long_bulb_statement = 箭身上的数字之和，等于长圆圈里从左到右或从上到下读出的多位数。
rule_arrow_statement = 箭身上的数字之和等于圆圈里的数字。只要不违反其他规则，箭身上的数字可以重复。
rule_arrow_for_children = 把箭头经过的数字加起来，要等于圆圈里的数字。
rule_arrow_name = { $start } 到 { $point } 的箭头
rule_arrow_bulb_spoken = 箭头的圆圈，箭身是 { $shaft }
rule_arrow_long_bulb_spoken = 箭头的长圆圈，占 { $bulb }，箭身是 { $shaft }
rule_arrow_shaft_spoken = { $start } 起的箭头：第 { $number } 格，共 { $count } 格

## Renban lines

rule_renban_tool = 连数线
rule_renban_sees = { $cell } 与 { $seen } 同在一条连数线上，不能相同。
rule_renban_title = 连数线
rule_renban_noun = 连数线
rule_renban_statement = 紫色连数线上是一组连续的数字，不重复，顺序不限。
rule_renban_in_black = 连数线（宽线）上是一组连续的数字，不重复，顺序不限。
rule_renban_opening = { $name }上是 { $count } 个连续的数字，顺序不限。

## Whisper lines

rule_whispers_tool = 耳语线
rule_whispers_title = 耳语线
rule_whispers_noun = 耳语线
rule_whispers_statement = 绿色耳语线上相邻的两格，数字至少相差 { $gap }。
rule_whispers_one_line_statement = 从 { $start } 起的绿色耳语线上，相邻两格的数字至少相差 { $gap }。
rule_whispers_in_black = 耳语线（中等粗细的线）上相邻的两格，数字至少相差 { $gap }。
rule_whispers_one_line_in_black = 从 { $start } 起的耳语线（中等粗细的线）上，相邻两格的数字至少相差 { $gap }。
rule_whispers_opening = { $name }上，相邻两格至少相差 { $gap }。
rule_whispers_reason = 耳语线要求它与 { $other }至少相差 { $gap }

## Palindromes

rule_palindrome_tool = 回文线
rule_palindrome_title = 回文
rule_palindrome_noun = 回文线
rule_palindrome_statement = 灰色回文线上的数字从两头读起来一样。
rule_palindrome_in_black = 回文线（细线）上的数字从两头读起来一样。
rule_palindrome_reason = 回文线要求它与 { $other }相同

## White dots

rule_difference_tool = 白点
rule_difference_noun = 白点
rule_difference_statement = 白点两侧的数字相差 1。
rule_difference_unnumbered_statement = 没有标数字的白点，两侧的数字相差 1。
rule_difference_numbered_statement = 标有数字的白点，两侧数字的差就是这个数。
rule_difference_for_children = 白点两边的数字是数数时挨着的，比如 2 和 3。
rule_difference_clause = { $first } 与 { $second } 相差 { $by }
rule_difference_reason = 白点要求它与 { $other }相差 { $by }

## Black dots

rule_ratio_tool = 黑点
rule_ratio_noun = 黑点
rule_ratio_statement = 黑点两侧的数字，一个是另一个的 2 倍。
rule_ratio_unnumbered_statement = 没有标数字的黑点，两侧的数字一个是另一个的 2 倍。
rule_ratio_numbered_statement = 标有数字的黑点，两侧数字的倍数就是这个数。
rule_ratio_for_children = 黑点两边，一个数字是另一个的 2 倍，比如 2 和 4。
rule_ratio_clause = { $first } 与 { $second } 成 { $times } 倍关系
rule_ratio_reason = 黑点要求它是 { $other }的一半或两倍
rule_ratio_numbered_reason = 黑点要求它与 { $other }成 { $times } 倍关系

## Non-consecutive

rule_non_consecutive_switch = 没有圆点就不连续
rule_non_consecutive_title = 不连续
rule_non_consecutive_noun = 不连续规则
rule_non_consecutive_with_dots_statement = 上下或左右相邻而中间没有圆点的两格，数字不能相差 1。
rule_non_consecutive_statement = 上下或左右相邻的两格，数字不能相差 1。
rule_non_consecutive_for_children = 两个格子紧挨着，中间又没有圆点，就不能填数数时挨着的数字。
rule_non_consecutive_reason = 它与 { $other }之间没有圆点，不能相差 1

## All black dots given

rule_no_other_ratios_switch = 没有圆点就不成两倍
rule_no_other_ratios_noun = 黑点全标规则
rule_no_other_ratios_statement = 上下或左右相邻而中间没有圆点的两格，一个不能是另一个的 2 倍。
rule_no_other_ratios_numbered_statement = 上下或左右相邻而中间没有圆点的两格，不能成任何一个黑点所标的倍数。
rule_no_other_ratios_numbered_reason = 它与 { $other }之间没有圆点，不能成 { $times } 倍关系
rule_no_other_ratios_reason = 它与 { $other }之间没有圆点，不能成 2 倍关系

## X and V

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = XV 标记
rule_xv_statement = X 两侧的数字之和是 10，V 两侧的数字之和是 5。
rule_xv_mark = 标记 { $letter }
rule_xv_clause = { $first } 与 { $second } 的和是 { $sum }
rule_xv_v_reason = 标记 V 要求它与 { $other }的和是 5
rule_xv_x_reason = 标记 X 要求它与 { $other }的和是 10

## Every X and V given

rule_no_other_xv_switch = X 和 V 已全部标出
rule_no_other_xv_noun = XV 全标规则
rule_no_other_xv_statement = 上下或左右相邻而中间没有 X 或 V 的两格，和不能是 10 或 5。
rule_no_other_xv_reason = 它与 { $other }之间没有 X 或 V，和不能是 5 或 10

## Odd cells

rule_odd_tool = 奇数格
rule_odd_noun = 奇数格
rule_odd_statement = 灰色圆圈里填奇数。
rule_odd_for_children = 灰色圆圈里填单数，比如 1 或 3。

## Even cells

rule_even_tool = 偶数格
rule_even_noun = 偶数格
rule_even_statement = 灰色方块里填偶数。
rule_even_for_children = 灰色方块里填双数，比如 2 或 4。

## Given candidates

rule_given_candidates_title = 给定候选数
rule_given_candidates_tool = 候选数
rule_given_candidates_how_to = 点一个格子，输入它可以填的数字，再移到别处。
rule_given_candidates_noun = 给定候选数
rule_given_candidates_statement = 给出了小数字的格子，只能填其中之一。
rule_given_candidates_spoken = 给定只能填 { $digits }

## Quadruples

rule_quadruple_prompt = 数字：{ $typed }_
rule_quadruple_tool = 四格提示
rule_quadruple_how_to = 点四格相接的交点，再输入其中的数字。
rule_quadruple_title = 四格提示
rule_quadruple_noun = 四格提示
rule_quadruple_statement = 格角上圆圈里的数字，都要出现在它周围的四格中。
rule_quadruple_name = { $first } 与 { $last } 之间的四格提示
rule_quadruple_spoken = { $first } 与 { $last } 之间的四格提示：{ $digits }
rule_quadruple_opening = 四格提示要求 { $cells } 中有 { $digits }。

## Sandwiches

rule_sandwich_tool = 三明治
rule_sandwich_how_to = 沿一行或一列拖动，再输入它的和。
rule_sandwich_title = 三明治
rule_sandwich_noun = 三明治
rule_sandwich_statement = 行或列外的数，是这一行或列中夹在 1 和 { $top } 之间的数字之和。
rule_sandwich_name = { $line }和为 { $sum } 的三明治
rule_sandwich_row_spoken = 本行的三明治和为 { $sum }
rule_sandwich_column_spoken = 本列的三明治和为 { $sum }
rule_sandwich_opening = { $line }里，夹在 1 和 { $top } 之间的数字之和是 { $sum }。

## Little killers

rule_little_killer_tool = 小杀手
rule_little_killer_how_to = 顺着箭头的方向沿斜线拖动，再输入它的和。
rule_little_killer_title = 小杀手
rule_little_killer_noun = 小杀手
rule_little_killer_statement = 带小箭头的数，是箭头所指斜线上的数字之和。只要不违反其他规则，斜线上的数字可以重复。
rule_little_killer_name = { $first } 起和为 { $sum } 的斜线
rule_little_killer_up_left_spoken = 从 { $first } 向左上的斜线和为 { $sum }
rule_little_killer_up_right_spoken = 从 { $first } 向右上的斜线和为 { $sum }
rule_little_killer_down_left_spoken = 从 { $first } 向左下的斜线和为 { $sum }
rule_little_killer_down_right_spoken = 从 { $first } 向右下的斜线和为 { $sum }

## Lines with two ends, and lines along which groups of digits take turns

rule_two_ends_how_to = 从一端拖到另一端。
rule_three_groups_opening = { $name }上，任意连续三格里，{ $groups } 这三组数字各有一个。
rule_other_group_reason = 在 { $groups } 三组中，{ $noun }要求它与 { $other }不同组
rule_same_group_reason = { $noun }上 { $groups } 三组每三格轮一次，所以它与 { $other }同组

## Region-sum lines

rule_region_sum_line_title = 区域等和线
rule_region_sum_line_tool = 等和线
rule_region_sum_line_noun = 等和线
rule_region_sum_line_statement = { $in_black ->
    [yes] 两端有横杠的等和线
   *[no] 蓝色等和线
 }被粗线分成几段，每一段上的数字之和都相等。

## Between lines

rule_between_line_title = 两端之间线
rule_between_line_tool = 两端之间线
rule_between_line_noun = 两端之间线
rule_between_line_statement = 两端是圆圈、不带箭头的两端之间线上，每个数字都大于一端而小于另一端。
rule_between_line_opening = { $name }上，中间的每个数字都大于一端而小于另一端。

## Lockout lines

rule_lockout_line_title = 两端之外线
rule_lockout_line_tool = 两端之外线
rule_lockout_line_noun = 两端之外线
rule_lockout_line_statement = 两端之外线两端菱形里的数字至少相差 { $gap }。线上的每个数字，要么比两端都大，要么比两端都小。
rule_lockout_line_opening = { $name }两端至少相差 { $gap }，中间的每个数字要么比两端都大，要么比两端都小。
rule_lockout_line_reason = 两端之外线的两端要求它与 { $other }至少相差 { $gap }

## Entropic lines

rule_entropic_line_title = 大中小线
rule_entropic_line_tool = 大中小线
rule_entropic_line_noun = 大中小线
rule_entropic_line_statement = { $in_black ->
    [yes] 大中小线（粗虚线）
   *[no] 橙色大中小线
 }上任意连续三格里，{ $groups } 这三组数字各有一个。

## Modular lines

rule_modular_line_title = 余数线
rule_modular_line_tool = 余数线
rule_modular_line_noun = 余数线
rule_modular_line_statement = { $in_black ->
    [yes] 余数线（点线）
   *[no] 青色余数线
 }上任意连续三格里，{ $groups } 这三组数字各有一个。

## Parity lines

rule_parity_line_title = 奇偶交替线
rule_parity_line_tool = 奇偶交替线
rule_parity_line_noun = 奇偶交替线
rule_parity_line_statement = { $in_black ->
    [yes] 奇偶交替线（折线）
   *[no] 红色奇偶交替线
 }上，奇数和偶数交替出现。
rule_parity_line_opening = { $name }上，奇数和偶数交替出现。
rule_parity_line_reason = 奇偶交替线要求它与 { $other }一奇一偶

## Zipper lines

rule_zipper_line_title = 拉链线
rule_zipper_line_tool = 拉链线
rule_zipper_line_noun = 拉链线
rule_zipper_line_statement = { $in_black ->
    [yes] 带齿的
   *[no] 淡紫色
 }拉链线上，到中点距离相等的每一对格子，数字之和都相同。正中间若有一格，它的数字就是这个和。

## Nabner lines

rule_nabner_line_title = 不连数线
rule_nabner_line_tool = 不连数线
rule_nabner_line_noun = 不连数线
rule_nabner_line_statement = { $in_black ->
    [yes] 两端是方块的
   *[no] 黄色
 }不连数线上，任意两个数字既不相同，也不相差 1。
rule_nabner_line_opening = { $name }上，任意两个数字既不相同，也不相差 1。
rule_nabner_line_reason = 不连数线要求它与 { $other }至少相差 2

## Double arrows

rule_double_arrow_title = 双头箭头
rule_double_arrow_tool = 双头箭头
rule_double_arrow_noun = 双头箭头
rule_double_arrow_statement = 双头箭头箭身上的数字之和，等于两端圆圈里的数字之和。

## Slow thermometers

rule_slow_thermometer_title = 慢温度计
rule_slow_thermometer_tool = 慢温度计
rule_slow_thermometer_noun = 慢温度计
rule_slow_thermometer_statement = 慢温度计上的数字从空心圆头到末端逐格增大或保持不变。
rule_slow_thermometer_opening = { $name }上，数字不会变小。
rule_slow_thermometer_higher_reason = 慢温度计要求它不比 { $other }小
rule_slow_thermometer_lower_reason = 慢温度计要求它不比 { $other }大

## Maximum cells

rule_maximum_title = 最大格
rule_maximum_noun = 最大格
rule_maximum_statement = 带向外箭头的灰格，比箭头所指的每个邻格都大。
rule_maximum_own_reason = 它是最大格，要比 { $other }大
rule_maximum_beside_reason = 它挨着最大格，要比 { $other }小

## Minimum cells

rule_minimum_title = 最小格
rule_minimum_noun = 最小格
rule_minimum_statement = 带向内箭头的灰格，比箭头那一侧的每个邻格都小。
rule_minimum_own_reason = 它是最小格，要比 { $other }小
rule_minimum_beside_reason = 它挨着最小格，要比 { $other }大

## Clones

rule_clones_title = 克隆
rule_clones_noun = 克隆区域
rule_clones_how_to = 拖过一个图形，再输入它左上角那格要复制到的行号和列号。
rule_clones_prompt = 复制到的行和列：{ $typed }_
rule_clones_statement = 标记相同的灰色克隆区域，相同位置上的数字相同。
rule_clones_spoken = { $twin } 的克隆
rule_clones_reason = 克隆要求它与 { $other }相同

## Clues that look along a row or column from one end

rule_outside_how_to = 从提示数所在的一端起，沿一行或一列拖动，再输入提示数。
rule_clue_prompt = 提示数：{ $typed }_
rule_view_from_left = { $line }从左往右
rule_view_from_right = { $line }从右往左
rule_view_from_top = { $line }从上往下
rule_view_from_bottom = { $line }从下往上
rule_outside_name = { $view }的{ $noun }（{ $clue }）

## X-sums

rule_x_sum_title = 前 X 格之和
rule_x_sum_noun = 前 X 格之和
rule_x_sum_statement = 盘外圆圈里的数，是从这一侧数起前 X 格的数字之和，X 就是第一格的数字。
rule_x_sum_opening = { $view }，前几格的和是 { $sum }，格数就是 { $first } 的数字。

## Skyscrapers

rule_skyscraper_title = 摩天楼
rule_skyscraper_noun = 摩天楼提示
rule_skyscraper_statement = 盘外方框里的数，是从这一侧能看到几个数字：大的数字会挡住它后面较小的数字。
rule_skyscraper_opening = { $view }，连同 { $first } 在内，比前面都大的数字恰好有 { $count } 个。

## Numbered rooms

rule_numbered_room_title = 第 X 格提示
rule_numbered_room_noun = 第 X 格提示
rule_numbered_room_statement = 盘外菱形里的数，是从这一侧数起第 N 格的数字，N 就是第一格的数字。
rule_numbered_room_opening = { $view }，{ $first } 的数字说明 { $digit } 在第几格。

## Indexers

rule_indexer_title = 指示格
rule_indexer_noun = 指示格
rule_row_indexer_tool = 行号指示格
rule_column_indexer_tool = 列号指示格
rule_box_indexer_tool = 宫内指示格
rule_row_indexer_statement = { $in_black ->
    [yes] 左右有竖杠的格子
   *[no] 标绿色的格子
 }，其数字指出它的行号出现在本列的第几行：r1c2 是 3，r3c2 就是 1。
rule_column_indexer_statement = { $in_black ->
    [yes] 上下有横杠的格子
   *[no] 标红色的格子
 }，其数字指出它的列号出现在本行的第几列：r2c1 是 3，r2c3 就是 1。
rule_box_indexer_statement = { $in_black ->
    [yes] 带方框的格子
   *[no] 标蓝色的格子
 }，其数字指出它在宫内的序号出现在本宫第几格（按从左到右、从上到下数）：第一格是 3，第三格就是 1。
rule_row_indexer_reason = 指示格 { $cell } 指出{ $house }的 { $digit } 在第几行，这会与 { $other }矛盾
rule_column_indexer_reason = 指示格 { $cell } 指出{ $house }的 { $digit } 在第几列，这会与 { $other }矛盾
rule_box_indexer_reason = 指示格 { $cell } 指出它的序号在本宫第几格，这会与 { $other }矛盾

## The rule that a conflict breaks

rule_breach_house = { $house }里的 { $digit } 重复了。
rule_breach_peers = { $first } 和 { $second } 都是 { $digit }，而{ $noun }不允许它们相同。
rule_breach_cage_out_of_reach = { $first } 起的虚线框已经凑不出 { $sum } 了。
rule_breach_cage_total = { $first } 起的虚线框，和是 { $total }，而不是 { $sum }。
rule_breach_mark = { $cells } 违反了这条规则：{ $statement }

## Rules or digits that make no board

rule_error_size = 这个盘面是 { $size }×{ $size }，而支持的大小是 { $smallest } 到 { $largest }。
rule_error_length = { $count } 格排不成正方形的盘面。
rule_error_other_size = 数字是 { $digits_size }×{ $digits_size } 盘面的，规则却是 { $rules_size }×{ $rules_size } 的。
rule_error_digit = { $cell } 里的 { $character } 不是 { $size }×{ $size } 盘面的数字。
rule_error_box_height = 高 { $height } 格的宫不能均分 { $size }×{ $size } 的盘面。
rule_error_region_size = { $cell } 所在的宫有 { $count } 格，而每一宫都应有 { $size } 格。
rule_error_no_region = { $cell } 不在任何一宫里。
rule_error_several_regions = { $cell } 同时在 { $count } 个宫里。
rule_error_off_board = 有一条规则用到了盘面以外的 { $cell }。
rule_error_no_cells = 有一个虚线框、区域或一条线上没有格子。
rule_error_too_many_cells = { $cell } 所在的虚线框或区域有 { $count } 格，而不同的数字只有 { $size } 个。
rule_error_fixed_sum = { $cell } 所在虚线框的和不可能是 { $sum }：这些格的和只能是 { $least }。
rule_error_sum = { $cell } 所在虚线框的和不可能是 { $sum }：这些格的和只能是 { $least } 到 { $most }。
rule_error_long_line = 从 { $cell } 起的{ $noun }有 { $count } 格，而不同的数字只有 { $size } 个。
rule_error_endless_line = 从 { $cell } 起的线太长了：一条线最多有 { $count } 格。
rule_error_looped_thermometer = 从 { $cell } 起的温度计两次经过同一格，数字无法一直增大。
rule_error_arrow_shape = 从 { $cell } 起的箭头需要有箭身，圆圈要占一到三格。
rule_error_mark_shape = { $cell } 处的{ $noun }，形状或位置不符合这种标记的要求。
rule_error_xv_sum = { $cell } 处标记的和是 { $sum }，而 X 是 10，V 是 5。
rule_error_nothing_fits = { $size }×{ $size } 盘面的数字怎么填，都满足不了 { $cell } 处的{ $noun }。
rule_error_no_digit_allowed = { $cell } 上的标记排除了所有数字。
rule_error_too_intricate = 加上 { $cell } 处的{ $noun }，这个盘面的标记就太复杂了，无法检查。
rule_error_too_many_rules = 一个盘面最多有 { $rule_count } 条规则，其中额外区域最多 { $region_count } 个。
