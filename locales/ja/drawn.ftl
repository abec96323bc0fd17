drawn_as_drawn = 原図どおり
drawn_in_fog = 霧あり
drawn_untitled = 手作りの問題

drawn_mark_is_checked = 作者が描いたとおりの{ $noun }すべて。
drawn_checked_out_of_fog = マークは、全体が霧から出て初めてチェックされます。
drawn_to_watch = 自分で確かめること
drawn_lacking_rules = 次のルールには対応していません：{ $names }。
drawn_yours_to_watch = 作者の文章や図にあるそのほかの条件は、自分で確かめてください。
drawn_marks_broken = 一部のマークは、通常の意味では作者の答えと合わないため、表示だけしています。
drawn_marks_impossible = マークを通常の意味にとると答えがなくなるため、一部は表示だけしています。
drawn_solution_unusable = 作者の答えは手がかりや行・列と合わないため、使いません。
drawn_incomplete = 一部の図や画像は表示されません。
drawn_by_setters_solution = 「チェック」、「1 マスの答え」、クリアの判定には、作者の答えを使います。
drawn_fog_lifts = 正しい数字を入れると霧が晴れます。
drawn_no_solution_known = 答えがわからないため、ヒントはなく、盤面が埋まっても答え合わせはしません。
drawn_givens_flawed = 手がかりを読み違えた可能性があるため、ヒントはありません。「作る」の「手がかりを編集」で直せます。

drawn_no_help = この問題は答えがわからないため、チェックもヒントも使えません。
drawn_no_steps_with_gaps = 作者の答えに空いているマスがあるため、コーチはこの盤面を推論できません。
drawn_needs_own_rule = チェックできるルールでは、コーチは次の数字を見つけられません。次の手には、作者独自のルールが必要です。
drawn_needs_more_in_fog = チェックできる範囲では、コーチは次の数字を見つけられません。次の手には、一部が霧の中にあるマークか、作者独自のルールが必要です。
drawn_no_walkthrough = 解説には、すべてのルールがわかっていて、見えていることが必要です。

drawn_finished = 完成（答え合わせなし）
drawn_about_finished = 盤面はすべて埋まり、チェックできるルールへの違反はありません。答えがわからないため、記録には残りません。
drawn_finished_in = { $time } で完成（答え合わせなし）
drawn_account_finished = { $time } で完成しました。答え合わせはしていません。

drawn_cell_in_fog = 霧の中
