drawn_as_drawn = 按原图
drawn_in_fog = 迷雾
drawn_untitled = 手工题

drawn_mark_is_checked = 出题人画出的{ $noun }。
drawn_checked_out_of_fog = 标记完全露出迷雾之后，才会被检查。
drawn_to_watch = 需要你自己留意的
drawn_lacking_rules = 盘面不认识这些规则：{ $names }。
drawn_yours_to_watch = 出题人在文字或图里的其他要求，需要你自己核对。
drawn_marks_broken = 有些标记按通常的含义得不出出题人的答案，所以只画出来，不作检查。
drawn_marks_impossible = 这些标记按通常的含义没有解，所以有的只画出来，不作检查。
drawn_solution_unusable = 出题人给的答案与提示数或行列规则不符，所以没有采用。
drawn_incomplete = 有些图形或图片没有显示。
drawn_by_setters_solution = 检查、揭示和完成与否，都以出题人的答案为准。
drawn_fog_lifts = 填对数字，迷雾就会散开。
drawn_no_solution_known = 这道题没有已知的答案，所以没有提示，填满后也无法核对。
drawn_givens_flawed = 可能有已知数识别错了，所以没有提示。请到“出题”里选“修改已知数”来改正。

drawn_no_help = 这道题没有已知的答案，无法检查，也无法提示。
drawn_no_steps_with_gaps = 出题人的答案里有些格子没有数字，所以教练无法在这个盘面上推理。
drawn_needs_own_rule = 只靠盘面会检查的规则，教练推不出更多数字了。下一步要用到出题人自己的规则。
drawn_needs_more_in_fog = 只靠能检查的部分，教练推不出更多数字了。下一步要用到还没完全露出的标记，或出题人自己的规则。
drawn_no_walkthrough = 所有规则都已知并且看得见，才能演示完整解法。

drawn_finished = 已填完，未核对
drawn_about_finished = 盘面已经填满，也没有违反会检查的规则。这道题没有已知的答案，所以不计入纪录。
drawn_finished_in = 用时 { $time } 填完，未核对
drawn_account_finished = 用时 { $time } 填完，未经核对。

drawn_cell_in_fog = 在迷雾中
