rule_lines_title = ラテン方陣
rule_two_titles = { $first } + { $second }
rule_lines_statement = 行と列では、数字が重複しません。
rule_boxes_statement = 行・列・ブロックでは、数字が重複しません。
rule_regions_statement = 行・列・太線で囲まれたエリアでは、数字が重複しません。

rule_any_sees = { $noun }により違う数字になるので、{ $cell } から { $seen } が見えます。
rule_line_spoken = { $start } からの{ $noun }：{ $count } マス中 { $number } マス目、次は { $next }
rule_line_end_spoken = { $start } からの{ $noun }：{ $count } マス中 { $number } マス目
rule_line_name = { $first } から { $last } への{ $noun }
rule_any_name = { $first } の{ $noun }
rule_everywhere_name = { $noun }
rule_any_reason = { $noun }があるので、その数字だと { $other }と両立しません

rule_sum_prompt = 合計：{ $typed }_
rule_line_how_to = ラインに沿ってドラッグします。
rule_sides_how_to = 2 マスの間の辺を選ぶか、辺をまたいでドラッグします。もう一度行うとマークが消えます。
rule_each_cell_how_to = マスを選びます。もう一度選ぶと消えます。
rule_region_tool = エリア
rule_region_how_to = 1 つのエリアのマスすべてをドラッグでなぞります。ほかのエリアは場所をゆずり、最後の 1 つは描かなくても決まります。

rule_dots_title = ドット
rule_all_dots_statement = ドットのない辺で接するマスは、連続した数字にも、一方が他方の 2 倍にもなりません。
rule_kropki_statement = 白ドット：連続した数字。黒ドット：一方が 2 倍。ドットのない辺：どちらでもない。
rule_sides_opening = マークにより、{ $clauses }。
rule_right_spoken = 右に{ $mark }
rule_left_spoken = 左に{ $mark }
rule_below_spoken = 下に{ $mark }
rule_above_spoken = 上に{ $mark }
rule_shared_spoken = { $other } との間に{ $mark }
rule_numbered_dot = 数字 { $number } の{ $noun }

rule_diagonal_falling_switch = 左上からの対角線
rule_diagonal_rising_switch = 右上からの対角線
rule_diagonal_noun = 対角線
rule_diagonal_both_statement = 2 本の対角線のどちらでも、数字が重複しません。
rule_diagonal_falling_statement = 左上から右下への対角線では、数字が重複しません。
rule_diagonal_rising_statement = 左下から右上への対角線では、数字が重複しません。
rule_diagonal_for_children = かどからかどへの、ななめの線にも、それぞれの数字が 1 つずつ入ります。

rule_anti_knight_switch = アンチナイト
rule_anti_knight_sees = { $cell } から、ナイトの動きで届く { $seen } が見えます。
rule_anti_knight_noun = アンチナイトのルール
rule_anti_knight_statement = チェスのナイトの動きで届くマスどうしには、違う数字が入ります。
rule_anti_knight_for_children = チェスのナイトは、まっすぐ 2 マス、そこからよこに 1 マスのところへジャンプします。1 回のジャンプでとどくマスどうしには、ちがう数字を入れます。

rule_anti_king_switch = アンチキング
rule_anti_king_sees = { $cell } から、キングの動きで届く { $seen } が見えます。
rule_anti_king_title = アンチキング
rule_anti_king_noun = アンチキングのルール
rule_anti_king_statement = 接しているマスどうしには、角だけで接する場合も、違う数字が入ります。

rule_disjoint_groups_switch = 同位置グループ
rule_disjoint_groups_sees = それぞれのエリアの中で同じ位置にあるので、{ $cell } から { $seen } が見えます。
rule_disjoint_groups_title = 同位置グループ
rule_disjoint_groups_noun = 同位置グループのルール
rule_disjoint_groups_statement = 各ブロックの中で同じ位置にあるマスには、違う数字が入ります。

rule_extra_region_tool = 色付き
rule_extra_region_how_to = 数字が重複しないようにするマスを、ドラッグでなぞります。
rule_extra_region_sees = 同じ色付きエリアにあるので、{ $cell } から { $seen } が見えます。
rule_extra_region_title = 追加エリア
rule_extra_region_noun = 色付きエリア
rule_extra_region_statement = 色付きエリアでは、数字が重複しません。
rule_extra_region_spoken = { $first } の色付きエリア

rule_cage_tool = ケージ
rule_cage_how_to = ケージのマスをドラッグか Shift と矢印キーで選び、合計を入力します。カーソルは次の空いているマスへ進みます。
rule_cage_how_to_by_touch = ケージのマスをドラッグで選び、合計をタップします。
rule_cage_sees = 同じケージにあるので、{ $cell } から { $seen } が見えます。
rule_cage_without_sum_title = ケージ
rule_cage_noun = ケージ
rule_cage_without_sum_statement = 点線のケージでは、数字が重複しません。
rule_cage_statement = 点線のケージの数字は重複せず、合計が角の数になります。
rule_cage_for_children = 点線の中の数字をたすと、かどの小さな数になります。点線の中の数字は、ぜんぶちがいます。
rule_cage_spoken = { $first } のケージ：{ $count } マスで { $sum }
rule_cage_without_sum_spoken = { $first } のケージ：{ $count } マス
rule_cage_prompt = { $count } マスの合計：{ $typed }_

rule_thermometer_tool = 温度計
rule_thermometer_how_to = 丸い根元から先端までドラッグします。
rule_thermometer_sees = 同じ温度計の上にあるので、{ $cell } から { $seen } が見えます。
rule_thermometer_noun = 温度計
rule_thermometer_statement = 温度計の数字は、丸い根元から先端に向かって大きくなります。
rule_thermometer_for_children = おんどけいでは、まるいところがいちばん小さい数字で、先へ行くほど大きくなります。
rule_thermometer_bulb_spoken = { $count } マスの温度計の根元、次は { $next }
rule_thermometer_lone_bulb_spoken = { $count } マスの温度計の根元
rule_thermometer_opening = { $name }に沿って、数字は大きくなります。
rule_thermometer_much_higher_reason = 温度計があるので、{ $other }より { $steps } 以上大きくなります
rule_thermometer_much_lower_reason = 温度計があるので、{ $other }より { $steps } 以上小さくなります
rule_thermometer_higher_reason = 温度計があるので、{ $other }より大きくなります
rule_thermometer_lower_reason = 温度計があるので、{ $other }より小さくなります

rule_arrow_tool = 矢印
rule_arrow_how_to = 円から矢印の先までドラッグします。
rule_arrow_noun = 矢印
rule_arrow_long_bulb_statement = 矢印の線上の数字の合計は、長い円の中を左から、または上から読んだ数になります。
rule_arrow_statement = 矢印の線上の数字の合計は、円の中の数字になります。ほかのルールに反しなければ、同じ数字を使えます。
rule_arrow_for_children = やじるしの上の数字をたすと、まるの中の数字になります。
rule_arrow_name = { $start } から { $point } への矢印
rule_arrow_bulb_spoken = { $shaft } を通る矢印の円
rule_arrow_long_bulb_spoken = { $shaft } を通る矢印の、{ $bulb } にある長い円
rule_arrow_shaft_spoken = { $start } からの矢印：{ $count } マス中 { $number } マス目

rule_renban_tool = 連番
rule_renban_sees = 同じ連番ラインの上にあるので、{ $cell } から { $seen } が見えます。
rule_renban_title = 連番
rule_renban_noun = 連番ライン
rule_renban_statement = 紫の連番ラインには、連続した数字が重複なく入ります。順番は自由です。
rule_renban_in_black = 太い連番ラインには、連続した数字が重複なく入ります。順番は自由です。
rule_renban_opening = { $name }には、連続した { $count } 個の数字が順不同で入ります。

rule_whispers_tool = ウィスパー
rule_whispers_title = ウィスパー
rule_whispers_noun = ウィスパーライン
rule_whispers_statement = 緑のウィスパーラインでとなり合う数字の差は、{ $gap } 以上です。
rule_whispers_one_line_statement = { $start } から始まる緑のウィスパーラインでとなり合う数字の差は、{ $gap } 以上です。
rule_whispers_in_black = 中太のウィスパーラインでとなり合う数字の差は、{ $gap } 以上です。
rule_whispers_one_line_in_black = { $start } から始まる中太のウィスパーラインでとなり合う数字の差は、{ $gap } 以上です。
rule_whispers_opening = { $name }でとなり合う数字の差は、{ $gap } 以上です。
rule_whispers_reason = ウィスパーラインがあるので、{ $other }との差が { $gap } 以上になります

rule_palindrome_tool = 回文
rule_palindrome_title = 回文
rule_palindrome_noun = 回文ライン
rule_palindrome_statement = 灰色の回文ラインは、どちらの端から読んでも同じ並びになります。
rule_palindrome_in_black = 細い回文ラインは、どちらの端から読んでも同じ並びになります。
rule_palindrome_reason = 回文ラインがあるので、{ $other }と同じ数字になります

rule_difference_tool = 白ドット
rule_difference_noun = 白ドット
rule_difference_statement = 白ドットの両側は、連続した数字です。
rule_difference_unnumbered_statement = 数の書かれていない白ドットの両側は、連続した数字です。
rule_difference_numbered_statement = 数の書かれた白ドットでは、両側の数字の差がその数になります。
rule_difference_for_children = 白いまるをはさむ 2 つの数字は、2 と 3 のように、1 つちがいです。
rule_difference_clause = { $first } と { $second } の差は { $by } です
rule_difference_reason = 白ドットがあるので、{ $other }との差が { $by } になります

rule_ratio_tool = 黒ドット
rule_ratio_noun = 黒ドット
rule_ratio_statement = 黒ドットの両側は、一方が他方の 2 倍です。
rule_ratio_unnumbered_statement = 数の書かれていない黒ドットの両側は、一方が他方の 2 倍です。
rule_ratio_numbered_statement = 数の書かれた黒ドットでは、一方の数字にその数をかけると他方になります。
rule_ratio_for_children = 黒いまるをはさむ 2 つの数字は、2 と 4 のように、かたほうがもうかたほうの 2 ばいです。
rule_ratio_clause = { $first } と { $second } は一方が他方の { $times } 倍です
rule_ratio_reason = 黒ドットがあるので、{ $other }の半分か 2 倍になります
rule_ratio_numbered_reason = 黒ドットがあるので、{ $other }の { $times } 倍か { $times } 分の 1 になります

rule_non_consecutive_switch = 連続はドットの両側だけ
rule_non_consecutive_title = 非連続
rule_non_consecutive_noun = 非連続のルール
rule_non_consecutive_with_dots_statement = ドットのない辺で接するマスは、連続した数字になりません。
rule_non_consecutive_statement = 辺で接するマスは、連続した数字になりません。
rule_non_consecutive_for_children = となりどうしのマスの間にまるがないとき、2 つの数字は 1 つちがいになりません。
rule_non_consecutive_reason = 間にドットがないので、{ $other }と連続した数字にはなれません

rule_no_other_ratios_switch = 2 倍はドットの両側だけ
rule_no_other_ratios_noun = 黒ドット全表示のルール
rule_no_other_ratios_statement = ドットのない辺で接するマスは、一方が他方の 2 倍になりません。
rule_no_other_ratios_numbered_statement = ドットのない辺で接するマスは、どの黒ドットの比にもなりません。
rule_no_other_ratios_numbered_reason = 間にドットがないので、{ $other }の { $times } 倍にも { $times } 分の 1 にもなれません
rule_no_other_ratios_reason = 間にドットがないので、{ $other }の半分にも 2 倍にもなれません

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = XV マーク
rule_xv_statement = X の両側の数字は合計 10、V の両側は合計 5 になります。
rule_xv_mark = { $letter }
rule_xv_clause = { $first } と { $second } の合計は { $sum } です
rule_xv_v_reason = V があるので、{ $other }との合計が 5 になります
rule_xv_x_reason = X があるので、{ $other }との合計が 10 になります

rule_no_other_xv_switch = X と V をすべて表示
rule_no_other_xv_noun = XV 全表示のルール
rule_no_other_xv_statement = X も V もない辺で接するマスは、合計が 10 にも 5 にもなりません。
rule_no_other_xv_reason = 間に X も V もないので、{ $other }との合計を 5 にも 10 にもできません

rule_odd_tool = 奇数
rule_odd_noun = 奇数マス
rule_odd_statement = 灰色の円には、奇数が入ります。
rule_odd_for_children = はいいろのまるには、1 や 3 のような奇数（きすう）が入ります。

rule_even_tool = 偶数
rule_even_noun = 偶数マス
rule_even_statement = 灰色の四角には、偶数が入ります。
rule_even_for_children = はいいろのしかくには、2 や 4 のような偶数（ぐうすう）が入ります。

rule_given_candidates_title = 指定候補
rule_given_candidates_tool = 候補
rule_given_candidates_how_to = マスを選び、そこに入れてよい数字を入力して、次へ進みます。
rule_given_candidates_noun = 指定候補
rule_given_candidates_statement = 小さな数字が指定されたマスには、そのどれかが入ります。
rule_given_candidates_spoken = 指定候補 { $digits }

rule_quadruple_prompt = 数字：{ $typed }_
rule_quadruple_tool = クアドラプル
rule_quadruple_how_to = 4 マスが接する角を選び、その数字を入力します。
rule_quadruple_title = クアドラプル
rule_quadruple_noun = クアドラプル
rule_quadruple_statement = 角にある円の中の数字は、すべてそのまわりの 4 マスに入ります。
rule_quadruple_name = { $first } と { $last } の間のクアドラプル
rule_quadruple_spoken = { $first } と { $last } の間のクアドラプル、数字は { $digits }
rule_quadruple_opening = クアドラプルにより、{ $cells } の中に { $digits } が入ります。

rule_sandwich_tool = サンドイッチ
rule_sandwich_how_to = 行か列に沿ってドラッグし、合計を入力します。
rule_sandwich_title = サンドイッチ
rule_sandwich_noun = サンドイッチ
rule_sandwich_statement = 行や列の外にある数は、そこの 1 と { $top } にはさまれた数字の合計です。
rule_sandwich_name = { $line }の合計 { $sum } のサンドイッチ
rule_sandwich_row_spoken = この行に合計 { $sum } のサンドイッチ
rule_sandwich_column_spoken = この列に合計 { $sum } のサンドイッチ
rule_sandwich_opening = { $line }では、1 と { $top } にはさまれた数字の合計が { $sum } になります。

rule_little_killer_tool = リトルキラー
rule_little_killer_how_to = 矢印の向きに斜めにドラッグし、合計を入力します。
rule_little_killer_title = リトルキラー
rule_little_killer_noun = リトルキラー
rule_little_killer_statement = 小さな矢印の付いた数は、矢印が指す斜めの並びの合計です。ほかのルールに反しなければ、同じ数字を使えます。
rule_little_killer_name = { $first } から始まる合計 { $sum } の斜めの並び
rule_little_killer_up_left_spoken = { $first } から左上へ、合計 { $sum } の斜めの並び
rule_little_killer_up_right_spoken = { $first } から右上へ、合計 { $sum } の斜めの並び
rule_little_killer_down_left_spoken = { $first } から左下へ、合計 { $sum } の斜めの並び
rule_little_killer_down_right_spoken = { $first } から右下へ、合計 { $sum } の斜めの並び

rule_two_ends_how_to = 端から端までドラッグします。
rule_three_groups_opening = { $name }では、続いた 3 マスのどこをとっても、{ $groups } の各組から数字が 1 つずつ入ります。
rule_other_group_reason = { $groups } の組に分かれる{ $noun }の上にあるので、{ $other }と同じ組にはなれません
rule_same_group_reason = { $noun }では { $groups } の組が 3 マスごとにくり返すので、{ $other }と同じ組になります

rule_region_sum_line_title = エリア合計
rule_region_sum_line_tool = エリア合計
rule_region_sum_line_noun = エリア合計ライン
rule_region_sum_line_statement = { $in_black ->
    [yes] 両端に横線のあるライン
   *[no] 青いエリア合計ライン
 }は、太線で区切られたどの区間も合計が同じになります。

rule_between_line_title = ビトウィーンライン
rule_between_line_tool = ビトウィーン
rule_between_line_noun = ビトウィーンライン
rule_between_line_statement = 円と円を結ぶ無地のラインの数字は、一方の円の数字より大きく、もう一方より小さくなります。
rule_between_line_opening = { $name }の内側の数字は、一方の端より大きく、もう一方の端より小さくなります。

rule_lockout_line_title = ロックアウトライン
rule_lockout_line_tool = ロックアウト
rule_lockout_line_noun = ロックアウトライン
rule_lockout_line_statement = ロックアウトラインの両端にあるひし形の数字の差は、{ $gap } 以上です。線上の各数字は、その両方より大きいか、両方より小さくなります。
rule_lockout_line_opening = { $name }の両端の差は { $gap } 以上で、内側の各数字は、その両方より大きいか、両方より小さくなります。
rule_lockout_line_reason = ロックアウトラインの端なので、{ $other }との差が { $gap } 以上になります

rule_entropic_line_title = エントロピーライン
rule_entropic_line_tool = エントロピー
rule_entropic_line_noun = エントロピーライン
rule_entropic_line_statement = { $in_black ->
    [yes] 破線
   *[no] オレンジ
 }のエントロピーラインでは、続いた 3 マスのどこをとっても、{ $groups } の各組から数字が 1 つずつ入ります。

rule_modular_line_title = モジュラーライン
rule_modular_line_tool = モジュラー
rule_modular_line_noun = モジュラーライン
rule_modular_line_statement = { $in_black ->
    [yes] 点線
   *[no] 青緑
 }のモジュラーラインでは、続いた 3 マスのどこをとっても、{ $groups } の各組から数字が 1 つずつ入ります。

rule_parity_line_title = パリティライン
rule_parity_line_tool = パリティ
rule_parity_line_noun = パリティライン
rule_parity_line_statement = { $in_black ->
    [yes] ジグザグの
   *[no] 赤い
 }パリティラインでは、奇数と偶数が交互に並びます。
rule_parity_line_opening = { $name }では、奇数と偶数が交互に並びます。
rule_parity_line_reason = 奇数と偶数が交互に並ぶパリティラインで、{ $other }のとなりにあります

rule_zipper_line_title = ジッパーライン
rule_zipper_line_tool = ジッパー
rule_zipper_line_noun = ジッパーライン
rule_zipper_line_statement = { $in_black ->
    [yes] 歯の付いた
   *[no] すみれ色の
 }ジッパーラインでは、中央から同じだけ離れた 2 マスの合計がどれも同じになります。中央にマスがあれば、その数字がこの合計です。

rule_nabner_line_title = ナブナーライン
rule_nabner_line_tool = ナブナー
rule_nabner_line_noun = ナブナーライン
rule_nabner_line_statement = { $in_black ->
    [yes] 端が四角い
   *[no] 黄色の
 }ナブナーラインでは、どの 2 つの数字も、同じにも連続にもなりません。
rule_nabner_line_opening = { $name }では、どの 2 つの数字も、同じにも連続にもなりません。
rule_nabner_line_reason = ナブナーラインがあるので、{ $other }との差が 2 以上になります

rule_double_arrow_title = ダブルアロー
rule_double_arrow_tool = ダブルアロー
rule_double_arrow_noun = ダブルアロー
rule_double_arrow_statement = ダブルアローの線上の数字の合計は、両端にある 2 つの円の合計と同じになります。

rule_slow_thermometer_title = スローサーモ
rule_slow_thermometer_tool = スロー温度計
rule_slow_thermometer_noun = スロー温度計
rule_slow_thermometer_statement = スロー温度計の数字は、白抜きの根元から先端に向かって、大きくなるか同じままです。
rule_slow_thermometer_opening = { $name }に沿って、数字が小さくなることはありません。
rule_slow_thermometer_higher_reason = スロー温度計があるので、{ $other }以上になります
rule_slow_thermometer_lower_reason = スロー温度計があるので、{ $other }以下になります

rule_maximum_title = 最大
rule_maximum_noun = 最大マス
rule_maximum_statement = 外向きの矢印がある灰色のマスは、矢印が指すとなりのどのマスよりも大きくなります。
rule_maximum_own_reason = 最大マスなので、{ $other }より大きくなります
rule_maximum_beside_reason = 最大マスのとなりなので、{ $other }より小さくなります

rule_minimum_title = 最小
rule_minimum_noun = 最小マス
rule_minimum_statement = 内向きの矢印がある灰色のマスは、矢印が来る側のとなりのどのマスよりも小さくなります。
rule_minimum_own_reason = 最小マスなので、{ $other }より小さくなります
rule_minimum_beside_reason = 最小マスのとなりなので、{ $other }より大きくなります

rule_clones_title = クローン
rule_clones_noun = クローン
rule_clones_how_to = 形をドラッグでなぞり、その左上のマスのコピー先となる行と列を入力します。
rule_clones_prompt = コピー先の行と列：{ $typed }_
rule_clones_statement = 同じ印の灰色のクローンには、同じ位置に同じ数字が入ります。
rule_clones_spoken = { $twin } のクローン
rule_clones_reason = クローンなので、{ $other }と同じ数字になります

rule_outside_how_to = 手がかりを置く側から行か列に沿ってドラッグし、その数を入力します。
rule_clue_prompt = 手がかり：{ $typed }_
rule_view_from_left = 左から見た{ $line }
rule_view_from_right = 右から見た{ $line }
rule_view_from_top = 上から見た{ $line }
rule_view_from_bottom = 下から見た{ $line }
rule_outside_name = { $view }の{ $noun }（{ $clue }）

rule_x_sum_title = X サム
rule_x_sum_noun = X サム
rule_x_sum_statement = 盤面の外にある円の中の数は、その側から数えて X 個の数字の合計です。X は、その最初の数字です。
rule_x_sum_opening = { $view }では、{ $first } の数字が、そのマスを含めて何マスで合計 { $sum } になるかを表します。

rule_skyscraper_title = ビルディング
rule_skyscraper_noun = ビルディングの手がかり
rule_skyscraper_statement = 盤面の外にある四角の中の数は、その側から見える数字の個数です。大きい数字は、後ろにあるそれより小さい数字を隠します。
rule_skyscraper_opening = { $view }では、{ $count ->
    [1] { $first } だけが見えるので、それより大きい数字はありません
   *[other] { $count } 個の数字が見えます。見えるのは、{ $first } と、手前のどの数字よりも大きい数字です
 }。

rule_numbered_room_title = ナンバードルーム
rule_numbered_room_noun = ナンバードルーム
rule_numbered_room_statement = 盤面の外にあるひし形の中の数は、その側から N 番目の数字です。N は、その最初の数字です。
rule_numbered_room_opening = { $view }では、{ $first } の数字が、何番目のマスに { $digit } が入るかを表します。

rule_indexer_title = インデックス
rule_indexer_noun = インデックス
rule_row_indexer_tool = 行インデックス
rule_column_indexer_tool = 列インデックス
rule_box_indexer_tool = ブロック内位置
rule_row_indexer_statement = { $in_black ->
    [yes] 左右に線のある
   *[no] 緑の印のある
 }マスの数字は、そのマスの行番号が、同じ列の何行目に入るかを表します。r1c2 が 3 なら、r3c2 は 1 です。
rule_column_indexer_statement = { $in_black ->
    [yes] 上下に線のある
   *[no] 赤い印のある
 }マスの数字は、そのマスの列番号が、同じ行の何列目に入るかを表します。r2c1 が 3 なら、r2c3 は 1 です。
rule_box_indexer_statement = { $in_black ->
    [yes] 線で囲まれた
   *[no] 青い印のある
 }マスの数字は、そのマスの位置番号が、同じブロックの何番目に入るかを表します。位置は左上から横へ数えます。1 番目のマスが 3 なら、3 番目は 1 です。
rule_row_indexer_reason = インデックス { $cell } が{ $house }の { $digit } の入る行を表すので、その数字だと { $other }と合いません
rule_column_indexer_reason = インデックス { $cell } が{ $house }の { $digit } の入る列を表すので、その数字だと { $other }と合いません
rule_box_indexer_reason = インデックス { $cell } がブロック内で自分の位置番号の入る場所を表すので、その数字だと { $other }と合いません

rule_breach_house = { $house }で { $digit } が重複しています。
rule_breach_peers = { $first } と { $second } がどちらも { $digit } で、{ $noun }に反しています。
rule_breach_cage_out_of_reach = { $first } のケージは、もう合計 { $sum } にできません。
rule_breach_cage_total = { $first } のケージの合計が、{ $sum } ではなく { $total } になっています。
rule_breach_mark = { $cells } が次のルールに反しています：{ $statement }

rule_error_size = この盤面は { $size }×{ $size } ですが、対応しているサイズは { $smallest }〜{ $largest } だけです。
rule_error_length = { $count } マスでは正方形の盤面になりません。
rule_error_other_size = 数字は { $digits_size }×{ $digits_size } の盤面用ですが、ルールは { $rules_size }×{ $rules_size } 用です。
rule_error_digit = { $cell } の { $character } は、{ $size }×{ $size } の盤面の数字ではありません。
rule_error_box_height = 高さ { $height } マスのブロックでは、{ $size }×{ $size } の盤面を分けられません。
rule_error_region_size = { $cell } のエリアは { $count } マスですが、どのエリアにも { $size } マス必要です。
rule_error_no_region = { $cell } は、どのエリアにも入っていません。
rule_error_several_regions = { $cell } は、{ $count } 個のエリアに入っています。
rule_error_off_board = ルールが、盤面の外の { $cell } を指しています。
rule_error_no_cells = マスのないケージ、エリア、またはラインがあります。
rule_error_too_many_cells = { $cell } のケージまたはエリアは { $count } マスありますが、数字は { $size } 種類しかありません。
rule_error_fixed_sum = { $cell } のケージは合計 { $sum } にできません。合計は必ず { $least } になります。
rule_error_sum = { $cell } のケージは合計 { $sum } にできません。作れる合計は { $least }〜{ $most } です。
rule_error_long_line = { $cell } からの{ $noun }は { $count } マスありますが、数字は { $size } 種類しかありません。
rule_error_endless_line = { $cell } からのラインは長すぎます。ラインは { $count } マスまでです。
rule_error_looped_thermometer = { $cell } からの温度計は同じマスを 2 回通るので、数字が大きくなり続けることはできません。
rule_error_arrow_shape = { $cell } からの矢印には、線と 1〜3 マスの円が必要です。
rule_error_mark_shape = { $cell } の{ $noun }は、このマークに必要な置き方になっていません。
rule_error_xv_sum = { $cell } のマークは合計が { $sum } ですが、X は 10、V は 5 です。
rule_error_nothing_fits = { $size }×{ $size } の盤面の数字では、{ $cell } の{ $noun }を満たせません。
rule_error_no_digit_allowed = { $cell } には、マークの条件を満たす数字がありません。
rule_error_too_intricate = { $cell } の{ $noun }があると、この盤面のマークは複雑すぎてチェックできません。
rule_error_too_many_rules = 1 つの盤面のルールは { $rule_count } 個まで、そのうち追加エリアは { $region_count } 個までです。
