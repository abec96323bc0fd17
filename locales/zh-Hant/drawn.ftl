drawn_as_drawn = 依原圖
drawn_in_fog = 迷霧
drawn_untitled = 手作題目

drawn_mark_is_checked = 每個{ $noun }，以出題者所畫的為準。
drawn_checked_out_of_fog = 標記要完全脫離迷霧才會檢查。
drawn_to_watch = 請自行留意
drawn_lacking_rules = 盤面不認得這些規則：{ $names }。
drawn_yours_to_watch = 出題者的文字或圖案若有其他要求，你得自行檢查。
drawn_marks_broken = 有些標記照一般的意思，得不出出題者的解答，所以只會畫出來。
drawn_marks_impossible = 這些標記照一般的意思會無解，所以有些只會畫出來。
drawn_solution_unusable = 出題者的解答與線索、橫列和直行不符，所以不採用。
drawn_incomplete = 有些圖案或圖片沒有顯示。
drawn_by_setters_solution = 檢查、揭曉和是否解出，都以出題者的解答為準。
drawn_fog_lifts = 填對數字，迷霧就會散開。
drawn_no_solution_known = 沒有已知的解答，所以沒有提示，填滿後也不會核對。
drawn_givens_flawed = 可能有線索辨識錯了，所以沒有提示。請到「出題」選擇「編輯線索」來修正。

drawn_no_help = 這題沒有已知的解答，所以無法檢查，也無法給提示。
drawn_no_steps_with_gaps = 出題者的解答少了一些格子，所以教練無法推理這個盤面。
drawn_needs_own_rule = 只靠盤面會檢查的規則，教練找不到下一個數字。下一步需要出題者自訂的規則。
drawn_needs_more_in_fog = 只靠能檢查的部分，教練找不到下一個數字。下一步需要某個還有部分在迷霧中的標記，或出題者自訂的規則。
drawn_no_walkthrough = 所有規則都已知而且看得到，才能逐步解說。

drawn_finished = 已完成，未核對
drawn_about_finished = 盤面已填滿，也沒有違反任何會檢查的規則。因為沒有已知的解答，所以不列入紀錄。
drawn_finished_in = 花了 { $time } 完成，未核對
drawn_account_finished = 花了 { $time } 完成，未經核對。

drawn_cell_in_fog = 在迷霧中
