rule_lines_title = 拉丁方陣
rule_two_titles = { $first }＋{ $second }
rule_lines_statement = 每個橫列、直行裡的數字都不重複。
rule_boxes_statement = 每個橫列、直行和宮裡的數字都不重複。
rule_regions_statement = 每個橫列、直行和粗線區域裡的數字都不重複。

rule_any_sees = { $cell } 看得到 { $seen }，因為{ $noun }要求它們不同。
rule_line_spoken = 從 { $start } 開始的{ $noun }：第 { $number } 格，共 { $count } 格，下一格是 { $next }
rule_line_end_spoken = 從 { $start } 開始的{ $noun }：第 { $number } 格，共 { $count } 格
rule_line_name = 從 { $first } 到 { $last } 的{ $noun }
rule_any_name = 位於 { $first } 的{ $noun }
rule_everywhere_name = { $noun }
rule_any_reason = { $noun }不允許它和 { $other }並存

rule_sum_prompt = 總和：{ $typed }_
rule_line_how_to = 沿著線拖曳。
rule_sides_how_to = 點選兩格之間的邊，或拖曳越過它。再做一次就會移除標記。
rule_each_cell_how_to = 點選一格。再點一次就會清除。
rule_region_tool = 區域
rule_region_how_to = 拖曳經過一個區域的所有格子。其他區域會自動讓位，最後一個不必畫。

rule_dots_title = 圓點
rule_all_dots_statement = 相鄰兩格之間沒有圓點時，數字既不連續，也不是兩倍關係。
rule_kropki_statement = 白點：數字連續。黑點：一個是另一個的兩倍。相鄰而無點：兩者皆非。
rule_sides_opening = 根據標記，{ $clauses }。
rule_right_spoken = 右側有{ $mark }
rule_left_spoken = 左側有{ $mark }
rule_below_spoken = 下方有{ $mark }
rule_above_spoken = 上方有{ $mark }
rule_shared_spoken = 與 { $other } 之間有{ $mark }
rule_numbered_dot = 標著 { $number } 的{ $noun }

rule_diagonal_falling_switch = 左上起的對角線
rule_diagonal_rising_switch = 右上起的對角線
rule_diagonal_noun = 對角線
rule_diagonal_both_statement = 每條長對角線上的數字都不重複。
rule_diagonal_falling_statement = 左上到右下的對角線上，數字不重複。
rule_diagonal_rising_statement = 左下到右上的對角線上，數字不重複。
rule_diagonal_for_children = 從一角連到對角的每條斜線上，每個數字也都只出現一次。

rule_anti_knight_switch = 無馬
rule_anti_knight_sees = { $cell } 看得到相隔一個馬步的 { $seen }。
rule_anti_knight_noun = 無馬規則
rule_anti_knight_statement = 相隔一個馬步的格子，數字不能相同。
rule_anti_knight_for_children = 西洋棋的騎士會先直走兩格，再往旁邊走一格。這樣跳一次就能到的兩個格子，數字必須不一樣。

rule_anti_king_switch = 無王
rule_anti_king_sees = { $cell } 看得到相隔一個王步的 { $seen }。
rule_anti_king_title = 無王
rule_anti_king_noun = 無王規則
rule_anti_king_statement = 相接的格子數字不能相同，只有角相接也算。

rule_disjoint_groups_switch = 同位組
rule_disjoint_groups_sees = { $cell } 看得到 { $seen }，因為它們在各自區域中的位置相同。
rule_disjoint_groups_title = 同位
rule_disjoint_groups_noun = 同位組規則
rule_disjoint_groups_statement = 在各宮中位置相同的格子，數字不能相同。

rule_extra_region_tool = 陰影
rule_extra_region_how_to = 拖曳經過數字不可重複的格子。
rule_extra_region_sees = { $cell } 看得到 { $seen }，因為它們在同一個陰影區。
rule_extra_region_title = 額外區域
rule_extra_region_noun = 陰影區
rule_extra_region_statement = 每個陰影區裡的數字都不重複。
rule_extra_region_spoken = 位於 { $first } 的陰影區

rule_cage_tool = 虛線框
rule_cage_how_to = 拖曳經過框內的格子，或用 Shift 加方向鍵選取，再輸入總和。游標會移到下一個還沒加框的格子。
rule_cage_how_to_by_touch = 拖曳經過框內的格子，再點選總和。
rule_cage_sees = { $cell } 看得到 { $seen }，因為它們在同一個虛線框。
rule_cage_without_sum_title = 虛線框
rule_cage_noun = 虛線框
rule_cage_without_sum_statement = 每個虛線框裡的數字都不重複。
rule_cage_statement = 虛線框裡的數字不重複，加起來等於框角的數。
rule_cage_for_children = 虛線裡的數字都不一樣，加起來等於角落的小數字。
rule_cage_spoken = 位於 { $first } 的虛線框：{ $count } 格，總和 { $sum }
rule_cage_without_sum_spoken = 位於 { $first } 的虛線框：{ $count } 格
rule_cage_prompt = { $count } 格的總和：{ $typed }_

rule_thermometer_tool = 溫度計
rule_thermometer_how_to = 從球端拖曳到末端。
rule_thermometer_sees = { $cell } 看得到 { $seen }，因為它們在同一支溫度計上。
rule_thermometer_noun = 溫度計
rule_thermometer_statement = 溫度計上的數字從球端到末端遞增。
rule_thermometer_for_children = 溫度計圓圓的那一頭數字最小，往後一格比一格大。
rule_thermometer_bulb_spoken = 溫度計的球端，共 { $count } 格，下一格是 { $next }
rule_thermometer_lone_bulb_spoken = 溫度計的球端，共 { $count } 格
rule_thermometer_opening = 數字沿著{ $name }遞增。
rule_thermometer_much_higher_reason = 溫度計要求它比 { $other }至少大 { $steps }
rule_thermometer_much_lower_reason = 溫度計要求它比 { $other }至少小 { $steps }
rule_thermometer_higher_reason = 溫度計要求它比 { $other }大
rule_thermometer_lower_reason = 溫度計要求它比 { $other }小

rule_arrow_tool = 箭頭
rule_arrow_how_to = 從圓圈拖曳到箭尖。
rule_arrow_noun = 箭頭
rule_arrow_long_bulb_statement = 箭身上的數字加起來，等於長圓圈裡由左而右或由上而下讀出的數。
rule_arrow_statement = 箭身上的數字加起來，等於圓圈裡的數字。只要其他規則不禁止，數字可以重複。
rule_arrow_for_children = 把箭頭上的數字加起來，就是圓圈裡的數字。
rule_arrow_name = 從 { $start } 到 { $point } 的箭頭
rule_arrow_bulb_spoken = 箭頭的圓圈，箭身經過 { $shaft }
rule_arrow_long_bulb_spoken = 箭頭的長圓圈，位於 { $bulb }，箭身經過 { $shaft }
rule_arrow_shaft_spoken = 從 { $start } 開始的箭頭：第 { $number } 格，共 { $count } 格

rule_renban_tool = 連號線
rule_renban_sees = { $cell } 看得到 { $seen }，因為它們在同一條連號線上。
rule_renban_title = 連號線
rule_renban_noun = 連號線
rule_renban_statement = 紫色連號線上是一組連續的數字，順序不拘，不可重複。
rule_renban_in_black = 粗的連號線上是一組連續的數字，順序不拘，不可重複。
rule_renban_opening = { $name }上有 { $count } 個連續的數字，順序不拘。

rule_whispers_tool = 耳語線
rule_whispers_title = 耳語線
rule_whispers_noun = 耳語線
rule_whispers_statement = 綠色耳語線上，相鄰的數字至少相差 { $gap }。
rule_whispers_one_line_statement = 從 { $start } 開始的綠色耳語線上，相鄰的數字至少相差 { $gap }。
rule_whispers_in_black = 中等粗細的耳語線上，相鄰的數字至少相差 { $gap }。
rule_whispers_one_line_in_black = 從 { $start } 開始、中等粗細的耳語線上，相鄰的數字至少相差 { $gap }。
rule_whispers_opening = { $name }上，相鄰的數字至少相差 { $gap }。
rule_whispers_reason = 耳語線要求它和 { $other }至少相差 { $gap }

rule_palindrome_tool = 迴文線
rule_palindrome_title = 迴文
rule_palindrome_noun = 迴文線
rule_palindrome_statement = 灰色迴文線上的數字，從兩端讀起來都一樣。
rule_palindrome_in_black = 細的迴文線上的數字，從兩端讀起來都一樣。
rule_palindrome_reason = 迴文線要求它和 { $other }相同

rule_difference_tool = 白點
rule_difference_noun = 白點
rule_difference_statement = 白點兩側是連續的數字。
rule_difference_unnumbered_statement = 沒有標數的白點，兩側是連續的數字。
rule_difference_numbered_statement = 白點上標有數時，兩側數字的差就是那個數。
rule_difference_for_children = 白點兩邊的數字，數數時是連在一起的，像是 2 和 3。
rule_difference_clause = { $first } 和 { $second } 相差 { $by }
rule_difference_reason = 白點要求它和 { $other }相差 { $by }

rule_ratio_tool = 黑點
rule_ratio_noun = 黑點
rule_ratio_statement = 黑點兩側的數字，一個是另一個的兩倍。
rule_ratio_unnumbered_statement = 沒有標數的黑點，兩側的數字一個是另一個的兩倍。
rule_ratio_numbered_statement = 黑點上標有數時，那個數就是兩側數字之間的倍數。
rule_ratio_for_children = 黑點兩邊的數字，一個是另一個的兩倍，像是 2 和 4。
rule_ratio_clause = { $first } 和 { $second } 是 { $times } 倍關係
rule_ratio_reason = 黑點要求它是 { $other }的一半或兩倍
rule_ratio_numbered_reason = 黑點要求它和 { $other }是 { $times } 倍關係

rule_non_consecutive_switch = 有圓點才能連續
rule_non_consecutive_title = 不連續
rule_non_consecutive_noun = 不連續規則
rule_non_consecutive_with_dots_statement = 相鄰兩格之間沒有圓點時，數字不連續。
rule_non_consecutive_statement = 共用一邊的兩格，數字一定不連續。
rule_non_consecutive_for_children = 相鄰的兩格中間如果沒有圓點，它們的數字在數數時就不會連在一起。
rule_non_consecutive_reason = 兩格之間沒有圓點，它不能和 { $other }連續

rule_no_other_ratios_switch = 有圓點才能是兩倍
rule_no_other_ratios_noun = 「黑點全部標出」規則
rule_no_other_ratios_statement = 相鄰兩格之間沒有圓點時，數字不是兩倍關係。
rule_no_other_ratios_numbered_statement = 相鄰兩格之間沒有圓點時，數字不會是任何黑點的倍數關係。
rule_no_other_ratios_numbered_reason = 兩格之間沒有圓點，它不能和 { $other }是 { $times } 倍關係
rule_no_other_ratios_reason = 兩格之間沒有圓點，它不能是 { $other }的一半或兩倍

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = 「X」或「V」
rule_xv_statement = X 兩側的數字加起來是 10，V 兩側的加起來是 5。
rule_xv_mark = 「{ $letter }」
rule_xv_clause = { $first } 和 { $second } 加起來是 { $sum }
rule_xv_v_reason = 「V」要求它和 { $other }加起來是 5
rule_xv_x_reason = 「X」要求它和 { $other }加起來是 10

rule_no_other_xv_switch = X 和 V 全部標出
rule_no_other_xv_noun = 「X 和 V 全部標出」規則
rule_no_other_xv_statement = 相鄰兩格之間沒有 X 或 V 時，加起來既不是 10，也不是 5。
rule_no_other_xv_reason = 兩格之間沒有 X 或 V，它和 { $other }加起來不能是 5 或 10

rule_odd_tool = 奇數
rule_odd_noun = 奇數格
rule_odd_statement = 灰色圓形裡是奇數。
rule_odd_for_children = 灰色圓形裡要填奇數，像是 1 或 3。

rule_even_tool = 偶數
rule_even_noun = 偶數格
rule_even_statement = 灰色方形裡是偶數。
rule_even_for_children = 灰色方形裡要填偶數，像是 2 或 4。

rule_given_candidates_title = 指定候選數
rule_given_candidates_tool = 候選數
rule_given_candidates_how_to = 點選一格，輸入它可以填的數字，再換下一格。
rule_given_candidates_noun = 指定候選數
rule_given_candidates_statement = 題目標有小數字的格子，要填其中一個。
rule_given_candidates_spoken = 限定為 { $digits }

rule_quadruple_prompt = 數字：{ $typed }_
rule_quadruple_tool = 四格圈
rule_quadruple_how_to = 點選四格交會的角，再輸入它們的數字。
rule_quadruple_title = 四格圈
rule_quadruple_noun = 四格圈
rule_quadruple_statement = 格角圓圈裡的數字，都要出現在周圍的四格中。
rule_quadruple_name = 位於 { $first } 與 { $last } 之間的四格圈
rule_quadruple_spoken = { $first } 與 { $last } 之間的四格圈，數字是 { $digits }
rule_quadruple_opening = 四格圈要求 { $cells } 之中有 { $digits }。

rule_sandwich_tool = 三明治
rule_sandwich_how_to = 沿著橫列或直行拖曳，再輸入總和。
rule_sandwich_title = 三明治
rule_sandwich_noun = 三明治
rule_sandwich_statement = 橫列或直行旁的數，是其中夾在 1 和 { $top } 之間的數字總和。
rule_sandwich_name = { $line }總和 { $sum } 的三明治
rule_sandwich_row_spoken = 所在橫列的三明治總和是 { $sum }
rule_sandwich_column_spoken = 所在直行的三明治總和是 { $sum }
rule_sandwich_opening = 在{ $line }，夾在 1 和 { $top } 之間的數字加起來是 { $sum }。

rule_little_killer_tool = 小殺手
rule_little_killer_how_to = 順著箭頭的方向沿斜線拖曳，再輸入總和。
rule_little_killer_title = 小殺手
rule_little_killer_noun = 小殺手線索
rule_little_killer_statement = 帶小箭頭的數，是它所指斜線上的數字總和。只要其他規則不禁止，斜線上的數字可以重複。
rule_little_killer_name = 從 { $first } 起總和 { $sum } 的斜線
rule_little_killer_up_left_spoken = 從 { $first } 往左上的斜線，總和 { $sum }
rule_little_killer_up_right_spoken = 從 { $first } 往右上的斜線，總和 { $sum }
rule_little_killer_down_left_spoken = 從 { $first } 往左下的斜線，總和 { $sum }
rule_little_killer_down_right_spoken = 從 { $first } 往右下的斜線，總和 { $sum }

rule_two_ends_how_to = 從一端拖曳到另一端。
rule_three_groups_opening = 在{ $name }上，任何連續三格都包含 { $groups } 各組的一個數字。
rule_other_group_reason = { $noun }把數字分成 { $groups } 三組，它不能和 { $other }同組
rule_same_group_reason = { $groups } 三組在{ $noun }上每三格循環一次，所以它和 { $other }同組

rule_region_sum_line_title = 等和線
rule_region_sum_line_tool = 等和線
rule_region_sum_line_noun = 等和線
rule_region_sum_line_statement = 粗框線把{ $in_black ->
    [yes] 兩端有短槓的線
   *[no] 藍色等和線
 }切成幾段，每段的總和都相同。

rule_between_line_title = 區間線
rule_between_line_tool = 區間線
rule_between_line_noun = 區間線
rule_between_line_statement = 連接兩個圓圈的普通線上，數字都介於兩個圓圈的數字之間，而且不與它們相等。
rule_between_line_opening = { $name }上，中間的數字都介於兩端的數字之間，而且不與它們相等。

rule_lockout_line_title = 封鎖線
rule_lockout_line_tool = 封鎖線
rule_lockout_line_noun = 封鎖線
rule_lockout_line_statement = 封鎖線兩端菱形裡的數字至少相差 { $gap }。線上每個數字必須比兩端都大，或比兩端都小。
rule_lockout_line_opening = { $name }兩端至少相差 { $gap }，中間每個數字必須比兩端都大，或比兩端都小。
rule_lockout_line_reason = 它是封鎖線的一端，和 { $other }至少相差 { $gap }

rule_entropic_line_title = 熵線
rule_entropic_line_tool = 熵線
rule_entropic_line_noun = 熵線
rule_entropic_line_statement = 在{ $in_black ->
    [yes] 畫成虛線的
   *[no] 橘色
 }熵線上，任何連續三格都包含 { $groups } 各組的一個數字。

rule_modular_line_title = 同餘線
rule_modular_line_tool = 同餘線
rule_modular_line_noun = 同餘線
rule_modular_line_statement = 在{ $in_black ->
    [yes] 畫成點線的
   *[no] 藍綠色
 }同餘線上，任何連續三格都包含 { $groups } 各組的一個數字。

rule_parity_line_title = 奇偶線
rule_parity_line_tool = 奇偶線
rule_parity_line_noun = 奇偶線
rule_parity_line_statement = 在{ $in_black ->
    [yes] 曲折的
   *[no] 紅色
 }奇偶線上，奇數和偶數交替出現。
rule_parity_line_opening = 在{ $name }上，奇數和偶數交替出現。
rule_parity_line_reason = 奇偶線上奇偶交替，而它在線上和 { $other }相鄰

rule_zipper_line_title = 拉鍊線
rule_zipper_line_tool = 拉鍊線
rule_zipper_line_noun = 拉鍊線
rule_zipper_line_statement = 在{ $in_black ->
    [yes] 帶齒的
   *[no] 藍紫色
 }拉鍊線上，與中點等距的每一對格子，總和都相同。中點若是一格，它的數字就是這個總和。

rule_nabner_line_title = 反連號線
rule_nabner_line_tool = 反連號
rule_nabner_line_noun = 反連號線
rule_nabner_line_statement = 在{ $in_black ->
    [yes] 兩端方形的
   *[no] 黃色
 }反連號線上，任何兩個數字都不相同，也不連續。
rule_nabner_line_opening = 在{ $name }上，任何兩個數字都不相同，也不連續。
rule_nabner_line_reason = 反連號線要求它和 { $other }至少相差 2

rule_double_arrow_title = 雙箭頭
rule_double_arrow_tool = 雙箭頭
rule_double_arrow_noun = 雙箭頭
rule_double_arrow_statement = 雙箭頭線上的數字加起來，等於兩端圓圈的總和。

rule_slow_thermometer_title = 慢溫度計
rule_slow_thermometer_tool = 慢溫度計
rule_slow_thermometer_noun = 慢溫度計
rule_slow_thermometer_statement = 慢溫度計從空心的球端到末端，數字只會變大或不變。
rule_slow_thermometer_opening = 沿著{ $name }，數字不會變小。
rule_slow_thermometer_higher_reason = 慢溫度計要求它不比 { $other }小
rule_slow_thermometer_lower_reason = 慢溫度計要求它不比 { $other }大

rule_maximum_title = 極大格
rule_maximum_noun = 極大格
rule_maximum_statement = 箭頭朝外的灰色格子，比箭頭所指的每個鄰格都大。
rule_maximum_own_reason = 它是極大格，必須比 { $other }大
rule_maximum_beside_reason = 它在極大格旁邊，必須比 { $other }小

rule_minimum_title = 極小格
rule_minimum_noun = 極小格
rule_minimum_statement = 箭頭朝內的灰色格子，比箭頭來處的每個鄰格都小。
rule_minimum_own_reason = 它是極小格，必須比 { $other }小
rule_minimum_beside_reason = 它在極小格旁邊，必須比 { $other }大

rule_clones_title = 複製區
rule_clones_noun = 複製區
rule_clones_how_to = 拖曳出一個形狀，再輸入它左上角的格子要複製到第幾橫列、第幾直行。
rule_clones_prompt = 複本的橫列和直行：{ $typed }_
rule_clones_statement = 標示相同的灰色複製區，對應位置的數字都相同。
rule_clones_spoken = 複製自 { $twin }
rule_clones_reason = 它在複製區裡，必須和 { $other }相同

rule_outside_how_to = 從要放線索的那一端，沿著橫列或直行拖曳，再輸入線索。
rule_clue_prompt = 線索：{ $typed }_
rule_view_from_left = { $line }從左邊看
rule_view_from_right = { $line }從右邊看
rule_view_from_top = { $line }從上方看
rule_view_from_bottom = { $line }從下方看
rule_outside_name = { $view }標著 { $clue } 的{ $noun }

rule_x_sum_title = 前 X 數和
rule_x_sum_noun = 前 X 數和
rule_x_sum_statement = 盤面外圓圈裡的數，是從那一側算起前 X 個數字的總和，X 就是其中第一個數字。
rule_x_sum_opening = { $view }，{ $first } 表示前幾格（含它自己）加起來是 { $sum }。

rule_skyscraper_title = 摩天樓
rule_skyscraper_noun = 摩天樓線索
rule_skyscraper_statement = 盤面外方框裡的數，表示從那一側能看見幾個數字；大的數字會擋住後面比它小的。
rule_skyscraper_opening = { $view }，{ $count ->
    [1] 只看得見 { $first }，所以那裡沒有數字比它大
   *[other] 看得見 { $count } 個數字：{ $first }，以及每個比前面都大的數字
 }。

rule_numbered_room_title = 房號
rule_numbered_room_noun = 房號線索
rule_numbered_room_statement = 盤面外菱形裡的數，是從那一側算起的第 N 個數字，N 就是第一個數字。
rule_numbered_room_opening = { $view }，{ $first } 表示 { $digit } 在第幾格。

rule_indexer_title = 索引
rule_indexer_noun = 索引格
rule_row_indexer_tool = 橫列索引
rule_column_indexer_tool = 直行索引
rule_box_indexer_tool = 宮索引
rule_row_indexer_statement = { $in_black ->
    [yes] 左右有短槓
   *[no] 標成綠色
 }的格子，表示自己的橫列編號要填在同一直行的第幾橫列：r1c2 是 3，r3c2 就是 1。
rule_column_indexer_statement = { $in_black ->
    [yes] 上下有短槓
   *[no] 標成紅色
 }的格子，表示自己的直行編號要填在同一橫列的第幾直行：r2c1 是 3，r2c3 就是 1。
rule_box_indexer_statement = { $in_black ->
    [yes] 加了外框
   *[no] 標成藍色
 }的格子，表示自己的位置編號要填在同一宮的第幾格（由左而右、由上而下）：第一格是 3，第三格就是 1。
rule_row_indexer_reason = 索引格 { $cell } 指出{ $house }的 { $digit } 在哪個橫列，這會和 { $other }不符
rule_column_indexer_reason = 索引格 { $cell } 指出{ $house }的 { $digit } 在哪個直行，這會和 { $other }不符
rule_box_indexer_reason = 索引格 { $cell } 指出自己的位置編號在宮內哪一格，這會和 { $other }不符

rule_breach_house = { $house }的 { $digit } 重複了。
rule_breach_peers = { $first } 和 { $second } 都是 { $digit }，這是{ $noun }不允許的。
rule_breach_cage_out_of_reach = { $first } 所在的虛線框已經湊不出 { $sum }。
rule_breach_cage_total = { $first } 所在的虛線框加起來是 { $total }，不是 { $sum }。
rule_breach_mark = { $cells } 違反了這條規則：{ $statement }

rule_error_size = 這個盤面是 { $size }×{ $size }，但只支援 { $smallest } 到 { $largest } 的大小。
rule_error_length = { $count } 格排不成正方形的盤面。
rule_error_other_size = 數字是 { $digits_size }×{ $digits_size } 盤面的，規則卻是 { $rules_size }×{ $rules_size } 的。
rule_error_digit = { $cell } 的內容是 { $character }，不是 { $size }×{ $size } 盤面的數字。
rule_error_box_height = 高 { $height } 格的宮無法均分 { $size }×{ $size } 的盤面。
rule_error_region_size = { $cell } 所在的區域有 { $count } 格，但每個區域都必須是 { $size } 格。
rule_error_no_region = { $cell } 不屬於任何區域。
rule_error_several_regions = { $cell } 同時屬於 { $count } 個區域。
rule_error_off_board = 有條規則用到 { $cell }，但它在盤面之外。
rule_error_no_cells = 有個虛線框、區域或線不含任何格子。
rule_error_too_many_cells = { $cell } 所在的虛線框或區域有 { $count } 格，但不同的數字只有 { $size } 個。
rule_error_fixed_sum = { $cell } 所在的虛線框湊不出 { $sum }：這些格子的總和一定是 { $least }。
rule_error_sum = { $cell } 所在的虛線框湊不出 { $sum }：這些格子的總和只能是 { $least } 到 { $most }。
rule_error_long_line = 從 { $cell } 開始的{ $noun }有 { $count } 格，但不同的數字只有 { $size } 個。
rule_error_endless_line = 從 { $cell } 開始的線太長了：一條線最多 { $count } 格。
rule_error_looped_thermometer = 從 { $cell } 開始的溫度計經過同一格兩次，無法一路遞增。
rule_error_arrow_shape = 從 { $cell } 開始的箭頭必須有箭身，以及一到三格的圓圈。
rule_error_mark_shape = 位於 { $cell } 的{ $noun }，在盤面上的擺法不符合這種標記的要求。
rule_error_xv_sum = 位於 { $cell } 的標記總和是 { $sum }，但 X 是 10，V 是 5。
rule_error_nothing_fits = { $size }×{ $size } 盤面的數字，都無法滿足位於 { $cell } 的{ $noun }。
rule_error_no_digit_allowed = { $cell } 上的標記讓它沒有數字可填。
rule_error_too_intricate = 加上位於 { $cell } 的{ $noun }後，盤面的標記太複雜，無法檢查。
rule_error_too_many_rules = 一個盤面最多只能有 { $rule_count } 條規則，其中額外區域最多 { $region_count } 個。
