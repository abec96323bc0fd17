## Choosing a puzzle

chooser_title = 选择题型
chooser_classic = 标准数独
chooser_small = 小盘面，适合孩子
chooser_large = 大盘面
chooser_size = 大小
chooser_level = 难度
chooser_kind = 题型

## The daily puzzles

today_puzzle = { $name }，{ $level }，{ $date }
today_play = 开始
today_continue = 继续
today_open = 打开
today_not_begun = 还没开始
today_changing = 每天换一种题型
today_under_way = 进行中
today_won_at_level = ✓ 已完成（{ $level }）
today_day_won = 已完成
today_streak = 已连续 { $count } 天
today_no_streak = 完成一局，开始连续纪录
today_best_streak = 最长 { $count } 天
today_shared =
    { $helped ->
        [yes] 九宫数独 · { $puzzle } · 用时 { $time }，借助了帮助
       *[no] 九宫数独 · { $puzzle } · 用时 { $time }，独立完成
    }

## Bringing a puzzle. Each line stands under a button’s name.

create_about_typing = 照着报纸录入，或者用任意规则自己出题。
create_about_photo = 用相机拍下印好的题目。
create_about_picture = 识别照片或截图里的题目。
create_about_paste = 从剪贴板粘贴数字、SudokuPad 链接或图片。
create_about_open = 打开一个文件，里面可以有一道或多道题。
create_about_editing = 在正在玩的这道题上修改。
create_about_sample = 一道用来试手的简单题。
create_about_list = 上次打开的文件里的题目。

## Help beyond a hint. Each line stands under a button’s name.

more_help_title = 更多帮助
more_help_why_not = 选一格里的一个数字，看看是什么排除了它。得到答案算作借助帮助。
more_help_steps = 查看当前盘面能走的每一步。算作借助帮助。
more_help_rewind = 回到还没有填错的盘面。确有错误时算作借助帮助。
more_help_reveal = 改正一个错数，或者填上一格。算作借助帮助。
more_help_walk_through = 一步一步看完整个解法。算作借助帮助。
more_help_review = 回顾自己走过的每一步。完成之前复盘算作借助帮助。

## Backups, and the rules

backups_about_saving = 把全部对局、统计和学习进度存成一个文件。
backups_about_restoring = 把备份里的对局并入现有记录，不会删除任何东西。
help_goal = 在每个空格里填入 1 到 { $last } 中的一个数字。
help_goal_with_a = 在每个空格里填入 1 到 9 中的一个数字，或字母 A。
help_goal_with_letters = 在每个空格里填入 1 到 9 中的一个数字，或 A 到 { $last } 中的一个字母。

## The lists of games, of checkpoints and of a file’s puzzles

games_puzzles_title = 选择题目
games_checkpoints_title = 存档点
games_about_checkpoints = 回到存档点之后还可以撤销，存档点也会保留。
games_draft = 草稿
games_unrated = 难度待定
games_name_and_level = { $name }，{ $level }
games_unfinished = 还剩 { $left } 格 · { $time }
games_won_from_midway = ✓ 中途接手，{ $time }
games_won = ✓ 完成，用时 { $time }
games_won_with_help = ✓ 借助帮助，{ $time }
games_won_before = ✓ 完成过 · 还剩 { $left } 格
games_solution_shown = 已看答案
games_daily = 每日一题 { $date }
games_ask_review_title = 复盘还没完成的对局？
games_ask_review_text = 复盘会说出答案里的数字，本局会算作借助了帮助，不计入用时纪录。
games_ask_review_yes = 仍然复盘
games_checkpoint = 存档点 { $number }
games_numbered_puzzle = 第 { $number } 题

## Statistics

statistics_all_levels = 全部
statistics_mixed_rules = 混合规则
statistics_played = 已玩
statistics_won_unaided = 独立完成
statistics_won_with_help = 借助提示完成
statistics_best_time = 最快用时
statistics_median_time = 平时用时
statistics_streak = 连续天数（最长 { $best_streak }）

## Settings, exporting and quitting

settings_mistakes_off = 关
settings_language = 语言
settings_theme = 主题
settings_text_size = 文字大小
settings_percent = { $percent }%
settings_timer = 计时器
settings_hide_answers = 隐藏“检查”和“显示答案”
settings_digit_first = 先选数字再点格子
settings_tint_cages = 给虚线框涂上底色
settings_appearance = 外观
settings_games = 对局
settings_board = 盘面
settings_mistakes = 显示错误
settings_centre_notes = 笔记居中显示，不按固定位置
settings_tidy_notes = 填数时清理相关笔记
settings_reduced_motion = 减少动画
settings_symmetry = 新题的对称方式
settings_follow_system = 跟随系统
export_title = 导出
field_content = 内容
export_givens_only = 仅题目
export_as_it_stands = 当前盘面
export_format = 格式
export_picture = PNG 图片
quit_unsaved = 不保存就退出？
quit_anyway = 仍然退出
field_level = 难度
field_kind = 种类
field_size = 大小
settings_theme_light = 浅色
settings_theme_dark = 深色
settings_theme_high_contrast = 高对比度
settings_mistakes_conflicts = 仅冲突
settings_mistakes_solution = 对照答案

## The page for printing

print_form_title = 打印
print_form_this_puzzle = 当前题目
print_form_preset = 常用方案
print_form_week = 一周的题
print_form_for_a_child = 儿童题册
print_form_puzzles_group = 打印内容
print_form_pages_group = 版面
print_form_paper_group = 纸张与印刷
print_form_book_group = 编入自己的书
print_form_new_booklet = 新题册
print_form_rising_to = 逐步加难到
print_form_not_rising = 不加难
print_form_puzzle_count = 题数
print_form_count_range = 1 到 5000
print_form_booklet_title = 标题
print_form_optional = 可不填
print_form_per_page = 每页题数
print_form_paper = 纸张
print_form_cover = 封面和玩法说明
print_form_name_line = 姓名、日期和用时栏
print_form_solutions = 末尾附答案
print_form_large_print = 大字版
print_form_pure_black = 纯黑印刷
print_form_without_rating = 不印难度
print_form_without_footer = 页脚不印“九宫数独”
print_form_first_page = 起始页码
print_form_preview = 预览
print_form_bad_count = 题数应在 1 到 5000 之间。
print_form_bad_first_page = 起始页码应在 1 到 65535 之间。
print_form_flawed_title = 这道题有问题，仍要打印？
print_form_flawed_text = 它没有唯一解，印出来不带难度和答案。
print_form_flawed_yes = 仍然打印
print_form_paper_six_by_nine = 6×9 英寸
print_form_page_count = 共 { $count } 页。
print_form_paper_letter = Letter
