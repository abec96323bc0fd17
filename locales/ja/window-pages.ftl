chooser_title = 問題を選ぶ
chooser_classic = 標準
chooser_small = 子ども向け
chooser_large = 大きな盤面
chooser_size = サイズ
chooser_level = レベル
chooser_kind = 種類

today_puzzle = { $name }・{ $level }・{ $date }
today_play = 遊ぶ
today_continue = 続ける
today_open = 開く
today_not_begun = 未着手
today_changing = 種類は日替わり
today_under_way = プレイ中
today_won_at_level = ✓ { $level }でクリア
today_day_won = クリア
today_streak =
    { $count ->
        [1] { $count } 日目
       *[other] { $count } 日連続
    }
today_no_streak = クリアして連続記録を始めましょう
today_best_streak = 最長 { $count } 日
today_shared =
    { $helped ->
        [yes] Jiugong · { $puzzle } · { $time } でクリア（手助けあり）
       *[no] Jiugong · { $puzzle } · { $time } で自力クリア
    }

create_about_typing = 新聞の問題を写したり、好きなルールで自作したりできます。
create_about_photo = 印刷された問題にカメラを向けます。
create_about_picture = 写真やスクリーンショットを読み取ります。
create_about_paste = クリップボードの数字、SudokuPad のリンク、画像を使います。
create_about_open = 問題が 1 つ以上入ったファイルを開きます。
create_about_editing = 今遊んでいる問題をもとに作ります。
create_about_sample = いろいろ試せる、やさしい問題です。
create_about_list = 最後に開いたファイルの問題です。

more_help_title = ほかの手助け
more_help_why_not = マスの数字を選ぶと、入らない理由がわかります。理由が出ると「手助けあり」になります。
more_help_steps = この盤面でできる推論をすべて表示します。「手助けあり」になります。
more_help_rewind = 間違った数字のない最後の盤面に戻ります。間違いがあれば「手助けあり」になります。
more_help_reveal = 間違った数字を 1 つ直すか、マスを 1 つ埋めます。「手助けあり」になります。
more_help_walk_through = 答えまでを 1 手ずつたどります。「手助けあり」になります。
more_help_review = 自分の手を振り返ります。クリア前は「手助けあり」になります。

backups_about_saving = すべてのゲーム、統計、レッスンを 1 つのファイルに保存します。
backups_about_restoring = バックアップのゲームを、今あるゲームに追加します。何も削除されません。
help_goal = すべての空きマスに 1〜{ $last } の数字を入れます。
help_goal_with_a = すべての空きマスに 1〜9 の数字か文字 A を入れます。
help_goal_with_letters = すべての空きマスに 1〜9 の数字か A〜{ $last } の文字を入れます。

games_puzzles_title = 問題
games_checkpoints_title = チェックポイント
games_about_checkpoints = 戻った後でも取り消せます。チェックポイントも残ります。
games_draft = 下書き
games_unrated = 難易度は未判定
games_name_and_level = { $name }・{ $level }
games_unfinished = 残り { $left } · { $time }
games_won_from_midway = ✓ 途中から { $time }
games_won = ✓ クリア { $time }
games_won_with_help = ✓ 手助けあり { $time }
games_won_before = ✓ クリア済み · 残り { $left }
games_solution_shown = 答えを表示済み
games_daily = 日替わり・{ $date }
games_ask_review_title = 途中のゲームを振り返りますか？
games_ask_review_text = 振り返りには答えの数字が出てくるため、このゲームは手助けありとなり、タイムは記録されません。
games_ask_review_yes = 振り返る
games_checkpoint = チェックポイント { $number }
games_numbered_puzzle = 問題 { $number }

statistics_all_levels = 全部
statistics_mixed_rules = 混合ルール
statistics_played = プレイ数
statistics_won_unaided = 自力クリア
statistics_won_with_help = 手助けありクリア
statistics_best_time = 最速タイム
statistics_median_time = いつものタイム
statistics_streak = 連続日数（最長 { $best_streak }）

settings_mistakes_off = オフ
settings_language = 言語
settings_theme = テーマ
settings_text_size = 文字サイズ
settings_percent = { $percent }%
settings_timer = タイマー
settings_hide_answers = 「チェック」と「答え」を隠す
settings_digit_first = 数字を選んでからマスを選ぶ
settings_tint_cages = ケージに色を付ける
settings_appearance = 表示
settings_games = ゲーム
settings_board = 盤面
settings_mistakes = 間違いの表示
settings_centre_notes = メモを定位置でなく中央に表示
settings_tidy_notes = 入力時に関連するメモを消す
settings_reduced_motion = 動きを減らす
settings_symmetry = 新しい問題の対称性
settings_follow_system = システム
export_title = 書き出し
field_content = 内容
export_givens_only = 初期数字のみ
export_as_it_stands = 今の状態
export_format = 形式
export_picture = PNG 画像
quit_unsaved = 保存せずに終了しますか？
quit_anyway = 終了する
field_level = レベル
field_kind = 種類
field_size = サイズ
settings_theme_light = ライト
settings_theme_dark = ダーク
settings_theme_high_contrast = 高コントラスト
settings_mistakes_conflicts = ルール違反
settings_mistakes_solution = 答えと比べる

print_form_title = 印刷
print_form_this_puzzle = この問題
print_form_preset = ひな形
print_form_week = 1 週間分の問題
print_form_for_a_child = 子ども用の冊子
print_form_puzzles_group = 印刷するもの
print_form_pages_group = ページ
print_form_paper_group = 用紙とインク
print_form_book_group = 自分の本を作るなら
print_form_new_booklet = 新しい冊子
print_form_rising_to = 最高レベル
print_form_not_rising = 同じレベル
print_form_puzzle_count = 問題数
print_form_count_range = 1〜5000
print_form_booklet_title = タイトル
print_form_optional = 省略可
print_form_per_page = 1 ページに
print_form_paper = 用紙
print_form_cover = 表紙と遊び方
print_form_name_line = 名前・日付・タイムの記入欄
print_form_solutions = 巻末に答え
print_form_large_print = 大きな文字
print_form_pure_black = 黒一色
print_form_without_rating = レベルと難易度を入れない
print_form_without_footer = Jiugong の名前を入れない
print_form_first_page = 最初のページ番号
print_form_preview = プレビュー
print_form_bad_count = 問題数は 1〜5000 にしてください。
print_form_bad_first_page = 最初のページ番号は 1〜65535 にしてください。
print_form_flawed_title = 不備のある問題を印刷しますか？
print_form_flawed_text = 答えがちょうど 1 つではないため、レベルと答えを付けずに印刷します。
print_form_flawed_yes = 印刷する
print_form_paper_six_by_nine = 6×9 in
print_form_page_count = { $count } ページです。
print_form_paper_letter = レター
