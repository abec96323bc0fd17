chooser_title = 選擇題目
chooser_classic = 標準
chooser_small = 兒童小盤面
chooser_large = 大盤面
chooser_size = 大小
chooser_level = 難度
chooser_kind = 類型

today_puzzle = { $name }，{ $level }，{ $date }
today_play = 開始
today_continue = 繼續
today_open = 開啟
today_not_begun = 尚未開始
today_changing = 每天換一種類型
today_under_way = 進行中
today_won_at_level = ✓ 已解出（{ $level }）
today_day_won = 已解出
today_streak =
    { $count ->
        [1] 已累積 { $count } 天
       *[other] 連續 { $count } 天
    }
today_no_streak = 解出一題，開始累積連續天數
today_best_streak = 最長 { $count } 天
today_shared =
    { $helped ->
        [yes] 九宮數獨 · { $puzzle } · 花了 { $time } 解出，用過協助
       *[no] 九宮數獨 · { $puzzle } · 花了 { $time } 解出，全靠自己
    }

create_about_typing = 抄下報紙上的題目，或用任何規則自己出題。
create_about_photo = 把相機對準紙本題目。
create_about_picture = 讀取照片或螢幕截圖。
create_about_paste = 剪貼簿裡的數字、SudokuPad 連結或圖片。
create_about_open = 含有一題或多題的檔案。
create_about_editing = 從你正在玩的題目改起。
create_about_sample = 一道簡單的題目，方便隨意試試。
create_about_list = 上次開啟的檔案裡的題目。

more_help_title = 更多協助
more_help_why_not = 選一格的某個數字，看看它為何被排除。若得到答案，會記為「用過協助」。
more_help_steps = 查看這個盤面能做的所有推理。會記為「用過協助」。
more_help_rewind = 回到最後一個沒有填錯的盤面。如果確實有填錯，會記為「用過協助」。
more_help_reveal = 更正一個填錯的數字，或填入一格。會記為「用過協助」。
more_help_walk_through = 逐步查看整題的解法。會記為「用過協助」。
more_help_review = 回頭看看你的每一步。若在解出之前使用，會記為「用過協助」。

backups_about_saving = 把所有遊戲、統計資料和學習進度存成一個檔案。
backups_about_restoring = 把備份裡的遊戲加到現有的遊戲中，不會刪除任何內容。
help_goal = 在每個空格填入 1 到 { $last } 的數字。
help_goal_with_a = 在每個空格填入 1 到 9 的數字，或字母 A。
help_goal_with_letters = 在每個空格填入 1 到 9 的數字，或 A 到 { $last } 的字母。

games_puzzles_title = 題目
games_checkpoints_title = 還原點
games_about_checkpoints = 回到還原點後可以復原，還原點也會保留。
games_draft = 草稿
games_unrated = 尚未評分
games_name_and_level = { $name }，{ $level }
games_unfinished = 剩 { $left } 格 · { $time }
games_won_from_midway = ✓ 中途接手，{ $time }
games_won = ✓ 已解出，{ $time }
games_won_with_help = ✓ 用過協助，{ $time }
games_won_before = ✓ 解出過 · 剩 { $left } 格
games_solution_shown = 已顯示解答
games_daily = 每日題目，{ $date }
games_ask_review_title = 要回顧還沒完成的遊戲嗎？
games_ask_review_text = 回顧會提到解答中的數字，所以這局會記為「用過協助」，時間不列入紀錄。
games_ask_review_yes = 回顧
games_checkpoint = 還原點 { $number }
games_numbered_puzzle = 第 { $number } 題

statistics_all_levels = 全部
statistics_mixed_rules = 混合規則
statistics_played = 玩過
statistics_won_unaided = 獨力解出
statistics_won_with_help = 靠協助解出
statistics_best_time = 最佳成績
statistics_median_time = 平常成績
statistics_streak = 連續天數（最長 { $best_streak }）

settings_mistakes_off = 關閉
settings_language = 語言
settings_theme = 主題
settings_text_size = 文字大小
settings_percent = { $percent }%
settings_timer = 計時器
settings_hide_answers = 隱藏「檢查」和「解答」
settings_digit_first = 先選數字，再選格子
settings_tint_cages = 虛線框加上底色
settings_appearance = 外觀
settings_games = 遊戲
settings_board = 盤面
settings_mistakes = 顯示錯誤
settings_centre_notes = 筆記置中，不用固定位置
settings_tidy_notes = 填入數字時清理相關格的筆記
settings_reduced_motion = 減少動態效果
settings_symmetry = 新題目的對稱方式
settings_follow_system = 系統
export_title = 匯出
field_content = 內容
export_givens_only = 僅已知數
export_as_it_stands = 目前盤面
export_format = 格式
export_picture = PNG 圖片
quit_unsaved = 不儲存就結束嗎？
quit_anyway = 仍要結束
field_level = 難度
field_kind = 類型
field_size = 大小
settings_theme_light = 淺色
settings_theme_dark = 深色
settings_theme_high_contrast = 高對比
settings_mistakes_conflicts = 衝突
settings_mistakes_solution = 比對解答

print_form_title = 列印
print_form_this_puzzle = 這一題
print_form_preset = 範本
print_form_week = 一週份的題目
print_form_for_a_child = 兒童題本
print_form_puzzles_group = 列印內容
print_form_pages_group = 頁面
print_form_paper_group = 紙張與墨水
print_form_book_group = 自製書籍
print_form_new_booklet = 新題本
print_form_rising_to = 漸增到
print_form_not_rising = 單一難度
print_form_puzzle_count = 題數
print_form_count_range = 1 到 5000
print_form_booklet_title = 標題
print_form_optional = 選填
print_form_per_page = 每頁題數
print_form_paper = 紙張
print_form_cover = 封面與玩法
print_form_name_line = 姓名、日期和時間欄
print_form_solutions = 最後附上解答
print_form_large_print = 大字版
print_form_pure_black = 純黑色
print_form_without_rating = 不印難度和評分
print_form_without_footer = 不印九宮數獨的名稱
print_form_first_page = 起始頁碼
print_form_preview = 預覽
print_form_bad_count = 題數必須介於 1 到 5000。
print_form_bad_first_page = 起始頁碼必須介於 1 到 65535。
print_form_flawed_title = 要列印有瑕疵的題目嗎？
print_form_flawed_text = 這題沒有唯一解，所以不會印出難度和解答。
print_form_flawed_yes = 仍要列印
print_form_paper_six_by_nine = 6×9 吋
print_form_page_count = 共 { $count } 頁。
print_form_paper_letter = Letter
