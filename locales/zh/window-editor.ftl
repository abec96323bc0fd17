## Typing in and drawing a puzzle

editor_heading = 录入题目
editor_type_it_in = 输入题目
editor_checking = 正在检查…
editor_one_solution = 有唯一解
editor_conflict = 有冲突
editor_no_solution = 无解
editor_several_solutions = 有多个解
editor_tool = 工具
editor_size_and_rules = 大小与规则
editor_windows = 窗口
editor_digits_tool = 数字
editor_how_to_tap = 逐行依次点数字即可，遇到空格点“跳过”。
editor_how_to_type = 逐行连续输入即可。按 0、句点或空格键跳过一格，按 T 切换工具。
editor_region_size = 一个宫要有 { $size } 格，现在选了 { $cells } 格。
editor_wrong_total = 各虚线框的和加起来是 { $cages }，而整个盘面的数字之和是 { $board }。
editor_clue_count = 条件 { $count }
editor_cage_count = 虚线框 { $count }
editor_being_rated = 正在评定难度…
editor_unrated = 现有的技巧解不完这道题，所以没有难度等级。
editor_grade = { $level }。最难的一步：{ $technique }。
editor_status_blank = 请逐行输入题目。
editor_status_one_solution = 有唯一解：{ $grade }
editor_draft_kept = 原来的草稿已保存在“出题”里。
editor_another_size = 换了大小会新建一份草稿，现在这份会保存在“出题”里。
editor_own_regions = 使用自己画的宫

## The editor's palette

editor_dots = 点
editor_lines = 线
editor_more_tools = 更多
editor_how_to_pick = 逐个点击格子（或用方向键和空格键），再输入数字或按回车键。
editor_how_to_pick_by_touch = 逐个点选格子，再点出数字或点“画上”。
editor_how_to_pick_plain = 逐个点击格子（或用方向键和空格键），再按回车键。
editor_how_to_pick_plain_by_touch = 逐个点选格子，再点“画上”。
editor_now_the_sum = 现在输入它的和。
editor_how_to_branch = 要加分支，从中间的格子接着拖。
editor_impossible_sum = { $count } 格的和不可能是 { $sum }，只能是 { $least } 到 { $most }。

## A draft's title, setter and rules in words

editor_describing = 标题、作者与规则
editor_title = 标题
editor_untitled = 未命名
editor_setter = 作者
editor_your_name = 你的名字
editor_rules_text = 规则
editor_rules_follow = 在你修改之前，这段文字会随盘面自动更新。
editor_rules_are_yours = 这段文字已由你修改，不再随盘面更新。

## What the editor finds out about a draft

editor_solution_count = 有 { $count } 个解
editor_over_the_bound = 超过 { $count } 个解
editor_unknown = 还不能确定
editor_about_unknown = 搜索已停止，还不知道是否有唯一解。
editor_count_stopped = 搜索已停止，还没有数完。
editor_they_differ = 这些解在 { $count } 个黄色格子里不同。
editor_possible_stopped = 搜索没有做完，有些小数字可能不在任何解里。
editor_narrowing_clue = 加一个已知数，减少解的数量
editor_next_clue_stopped = 能使解唯一的已知数还没有找完。
editor_none_spare = 没有多余的条件。
editor_spare_named =
    { $count ->
        [1] 可以去掉这个条件：{ $clues }。
       *[other] 可以去掉其中任意一个：{ $clues }。
    }
editor_spare_marked = { $count } 个紫色的条件，可以去掉其中任意一个。
editor_spare_stopped = 多余的条件还没有找完。
editor_given_name = { $cell } 的 { $digit }
editor_mark_name = { $cells } 上的{ $noun }

## Why a draft has no solution

editor_regions_clash = 这样分宫，怎么填都不行。
editor_one_clashes = 这个条件无法满足：{ $clue }。
editor_clash_named = 这些条件互相矛盾：{ $clues }。
editor_clash_marked = 标出的 { $count } 个条件互相矛盾。
editor_clash_under_rules = 标出的 { $count } 个条件与{ $rules }矛盾。
editor_clash_stopped = 搜索没有做完，也许更少的条件就会矛盾。
editor_reason_no_digit = { $cell } 没有数字可填。
editor_reason_no_place = { $house }没有位置可以填 { $digit }。
editor_reason_no_combination = { $cage }用剩下的数字凑不出来。
editor_reason_both_need = { $house }里有两处都需要 { $digit }：{ $first }；{ $second }。
editor_reason_total = { $houses }里各虚线框的和加起来是 { $cages }，而这些格的数字之和是 { $digits }。
editor_repair = { $clue }，改为 { $value }
editor_more_repairs = 另有 { $count } 种改法也能得到唯一解。
editor_repairs_stopped = 能得到唯一解的改法还没有找完。

## Checking what was read from a picture

proofread_heading = 图片识别
proofread_ready = 可以开始了
proofread_entries_clash = 你填的数有 { $count } 个冲突
proofread_about_clashing_entries = 请把红色的格子与图片对照一下。如果没有读错，可以开始后再改。
proofread_yours_is_right = 你做对了
proofread_about_finished = 每一格都填满了，也没有违反规则。
proofread_mends_kept = 改过的盘面已存到“记录”里。
proofread_it_is_right = 没错
proofread_check_the_marked = 请把标出的格子与图片对照一下。
proofread_how_to_mend = 要改正某一格，选中它再按正确的数字。原来的对局会保留。
proofread_how_to_mend_notes = 选中一格，按数字添加或去掉这个笔记。
proofread_how_to_mend_sum = 选中虚线框里的任意一格，输入它的和。
proofread_how_to_mend_wall = 依次点相邻的两格，添加或去掉它们之间的边线。
proofread_corners_title = 盘面在哪里？
proofread_cells_to_check = 有 { $count } 格待核对
proofread_given_or_entry = { $cell } 的 { $digit } 是已知数，还是你填的？
proofread_mended_to_given = { $cell } 看不清。把它当作已知数 { $digit }，这道题有唯一解。
proofread_mended_to_blank = { $cell } 看不清。不把它当作已知数，这道题有唯一解。
proofread_is_digit_right = 图片里 { $cell } 是 { $digit } 吗？
proofread_is_blank_right = 图片里 { $cell } 确实没有填数吗？
proofread_are_notes_right = 图片里 { $cell } 的笔记是这些吗？
proofread_all_givens_or_entries = 标出的数字是已知数，还是你填的？选一次就对它们全部生效。
proofread_cages_to_check = 有 { $count } 个虚线框待核对
proofread_places_to_check = 有 { $count } 处待核对
proofread_are_walls_right = 图片里这个虚线框也是这几格吗？如果不是，请点错的那条边线两侧的格子。
proofread_sum_unread = 没有读出这个虚线框的和。如果图片里有，请输入。
proofread_is_sum_right = 图片里这个虚线框的和是 { $sum } 吗？
proofread_mended_cage = 这个虚线框看不清。按这几格、和为 { $sum } 来算，这道题有唯一解。
proofread_make_sum = 改成 { $sum }
proofread_sum_so_far = 和：{ $sum }…
proofread_type_second_figure = 请输入第二位数字。
proofread_cannot_make = { $count } 格凑不出 { $sum }
proofread_check_red_cage = 请核对 { $cell } 所在虚线框的和与边线。
proofread_cage_too_large = 一个虚线框最多 { $count } 格。请先补上缺的边线。
proofread_wrong_total = 各虚线框的和加起来是 { $total }，应当是 { $expected }。请选中和不对的那个虚线框。
proofread_cage_misread = 可能有和、边线或已知数读错了；也可能这道题另有规则。
proofread_other_marks = 图片里有其他规则的线或点，没有读取。可以在编辑器里画出来。
proofread_check_houses = 请核对粗线
proofread_about_houses = 盘面上的宫和对角线与图片里的一样吗？
proofread_solving = 正在计算有几个解…
proofread_summary_of_killer = 杀手数独，共 { $count } 个虚线框，有唯一解。
proofread_summary = { $givens } 个已知数，有唯一解。
proofread_summary_with_entries = { $givens } 个已知数，有唯一解；蓝色的 { $entries } 个是你填的。
proofread_given_misread = 可能有已知数读错了，或者把你填的数当成了已知数。
proofread_given_missing = 可能漏了已知数，或者把它当成了你填的数；也可能这道题另有规则。
proofread_corners_after_problem = { $problem }如果图里有 4×4、6×6 或 9×9 的数独，请把圆圈拖到它的四个角上。
proofread_how_to_set_corners = 请把圆圈拖到盘面的四个角上。
