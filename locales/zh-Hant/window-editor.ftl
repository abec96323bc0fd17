editor_heading = 你的題目
editor_type_it_in = 輸入題目
editor_checking = 檢查中…
editor_one_solution = 唯一解
editor_conflict = 有衝突
editor_no_solution = 無解
editor_several_solutions = 多個解
editor_tool = 工具
editor_size_and_rules = 大小與規則
editor_windows = 窗格數獨的窗格
editor_digits_tool = 數字
editor_how_to_tap = 由左而右、由上而下依序點選數字。遇到空格請按「跳過」。
editor_how_to_type = 由左而右、由上而下連續輸入。按 0、句點或空白鍵可跳過一格，按 T 可切換工具。
editor_region_size = 一個區域需要 { $size } 格，這裡有 { $cells } 格。
editor_wrong_total = 虛線框合計 { $cages }，但整個盤面的數字總和是 { $board }。
editor_clue_count = 線索：{ $count }
editor_cage_count = 虛線框：{ $count }
editor_being_rated = 評分中…
editor_unrated = 我們的技巧解不完這題，所以沒有難度。
editor_grade = { $level }。最難的步驟：{ $technique }。
editor_status_blank = 請由左而右、由上而下輸入題目。
editor_status_one_solution = 唯一解：{ $grade }
editor_draft_kept = 你的另一份草稿保留在「出題」。
editor_another_size = 更換大小會建立新草稿，這一份會保留在「出題」。
editor_own_regions = 我畫的區域

editor_dots = 圓點
editor_lines = 線條
editor_more_tools = 更多
editor_how_to_pick = 逐格點選，或使用方向鍵和空白鍵，再輸入數值或按 Enter。
editor_how_to_pick_by_touch = 逐格點選，再點選數值或「畫上」。
editor_how_to_pick_plain = 逐格點選，或使用方向鍵和空白鍵，再按 Enter。
editor_how_to_pick_plain_by_touch = 逐格點選，再點選「畫上」。
editor_now_the_sum = 接著請輸入總和。
editor_how_to_branch = 要加上分支，請從中間接著拖曳。
editor_impossible_sum = { $count } 格湊不出 { $sum }，只能是 { $least } 到 { $most }。

editor_describing = 標題、出題者與規則
editor_title = 標題
editor_untitled = 未命名
editor_setter = 出題者
editor_your_name = 你的名字
editor_rules_text = 規則
editor_rules_follow = 在你修改之前，這段文字會隨盤面更新。
editor_rules_are_yours = 這段文字已由你修改，不再隨盤面更新。

editor_solution_count = { $count } 個解
editor_over_the_bound = 超過 { $count } 個解
editor_unknown = 還不確定
editor_about_unknown = 還沒確定是不是唯一解，搜尋就停止了。
editor_count_stopped = 還沒數完，搜尋就停止了。
editor_they_differ = 這些解在 { $count } 個琥珀色的格子有所不同。
editor_possible_stopped = 搜尋提早停止，所以有些小數字可能不屬於任何解。
editor_narrowing_clue = 加一個線索，縮小範圍
editor_next_clue_stopped = 還沒找到能讓解答唯一的線索，搜尋就停止了。
editor_none_spare = 沒有多餘的線索。
editor_spare_named =
    { $count ->
        [1] 這個線索可以省略：{ $clues }。
       *[other] 這些線索可以任選一個省略：{ $clues }。但未必能全部省略。
    }
editor_spare_marked = { $count } 個紫色線索中，任何一個都可以單獨省略。
editor_spare_stopped = 多餘線索的搜尋提早停止了。
editor_given_name = { $cell } 的 { $digit }
editor_mark_name = { $cells } 上的{ $noun }

editor_regions_clash = 這些區域無論怎麼填都不成立。
editor_one_clashes = 沒有任何盤面能符合這個線索：{ $clue }。
editor_clash_named = 這些線索互相衝突：{ $clues }。
editor_clash_marked = 標出的 { $count } 個線索互相衝突。
editor_clash_under_rules =
    { $count ->
        [1] 標出的線索與{ $rules }衝突。
       *[other] 標出的 { $count } 個線索與{ $rules }衝突。
    }
editor_clash_stopped = 縮小衝突範圍的搜尋提早停止了。
editor_reason_no_digit = { $cell } 沒有數字可填。
editor_reason_no_place = { $house }的 { $digit } 無處可填。
editor_reason_no_combination = 剩下的數字湊不出這個框：{ $cage }。
editor_reason_both_need = 在{ $house }，有兩處都需要 { $digit }：{ $first }、{ $second }。
editor_reason_total = { $houses }的虛線框合計 { $cages }，但那裡的數字總和是 { $digits }。
editor_repair = { $clue }：改成 { $value }
editor_more_repairs = 另外還有 { $count } 種改法也能得到唯一解。
editor_repairs_stopped = 能得到唯一解的改法還沒找完，搜尋就停止了。

proofread_heading = 從圖片讀取
proofread_ready = 可以開始玩了
proofread_entries_clash = 填入的數字有 { $count } 個衝突
proofread_about_clashing_entries = 請比對紅色的格子和圖片。如果沒有讀錯，可以到遊戲中再更正。
proofread_yours_is_right = 你解對了
proofread_about_finished = 每一格都已填滿，也沒有違反任何規則。
proofread_mends_kept = 你修正過的盤面保留在「紀錄」。
proofread_it_is_right = 沒錯
proofread_check_the_marked = 請比對標出的格子和圖片。
proofread_how_to_mend = 要修正某一格，請選取它再按數字。你原本的遊戲會保留。
proofread_how_to_mend_notes = 選取一格，再按數字來加上或刪除那個筆記。
proofread_how_to_mend_sum = 選取虛線框的任一格，再輸入總和。
proofread_how_to_mend_wall = 點選相鄰的兩格，即可加上或移除它們之間的框線。
proofread_corners_title = 盤面在哪裡？
proofread_cells_to_check = { $count } 格待核對
proofread_given_or_entry = { $cell } 的 { $digit } 是已知數，還是你填的？
proofread_mended_to_given = { $cell } 看不清楚。如果那裡是已知數 { $digit }，題目就有唯一解。
proofread_mended_to_blank = { $cell } 看不清楚。如果那裡沒有已知數，題目就有唯一解。
proofread_is_digit_right = 圖片中的 { $cell } 是 { $digit } 嗎？
proofread_is_blank_right = 圖片中的 { $cell } 是空格嗎？
proofread_are_notes_right = 圖片中的 { $cell } 是這些筆記嗎？
proofread_all_givens_or_entries = 標出的數字是已知數，還是你填的？回答一次就會全部套用。
proofread_cages_to_check = { $count } 個虛線框待核對
proofread_places_to_check = { $count } 處待核對
proofread_are_walls_right = 這個虛線框的格子和圖片一樣嗎？如果不同，請點選錯誤框線兩側的格子。
proofread_sum_unread = 沒有讀到這個虛線框的總和。如果有，請輸入。
proofread_is_sum_right = 圖片中這個虛線框的總和是 { $sum } 嗎？
proofread_mended_cage = 這個虛線框看不清楚。如果是這些格子、總和 { $sum }，題目就有唯一解。
proofread_make_sum = 改成 { $sum }
proofread_sum_so_far = 總和：{ $sum }…
proofread_type_second_figure = 請輸入第二位數。
proofread_cannot_make = { $count } 格湊不出 { $sum }
proofread_check_red_cage = 請核對 { $cell } 所在虛線框的總和與框線。
proofread_cage_too_large = 一個虛線框最多 { $count } 格。請先補上缺少的框線。
proofread_wrong_total = 各框合計 { $total }，但應該是 { $expected }。請選取總和有誤的虛線框。
proofread_cage_misread = 可能有總和、框線或已知數讀錯了，也可能這題另有規則。
proofread_other_marks = 圖片中有其他規則的線條或圓點，這些不會讀入。你可以在編輯器裡畫上。
proofread_check_houses = 請核對粗線
proofread_about_houses = 盤面的宮和對角線，和圖片一樣嗎？
proofread_solving = 正在計算有幾個解…
proofread_summary_of_killer = 殺手數獨，共 { $count } 個虛線框，有唯一解。
proofread_summary = { $givens } 個已知數，有唯一解。
proofread_summary_with_entries = { $givens } 個已知數，有唯一解；另有 { $entries } 個你填的數字，以藍色顯示。
proofread_given_misread = 可能有已知數讀錯了，或是把你填的數字當成了已知數。
proofread_given_missing = 可能漏了已知數，或是把已知數當成了你填的數字。也可能這題另有規則。
proofread_corners_after_problem = { $problem }如果圖中有 4×4、6×6 或 9×9 的題目，請把圓環拖曳到它的四個角。
proofread_how_to_set_corners = 請把圓環拖曳到盤面的四個角。
