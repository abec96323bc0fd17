chooser_title = Выберите задачу
chooser_classic = Классика
chooser_small = Для детей
chooser_large = Большие
chooser_size = Размер
chooser_level = Уровень
chooser_kind = Вид

today_puzzle = { $name }, { $level }, { $date }
today_play = Играть
today_continue = Продолжить
today_open = Открыть
today_not_begun = Не начата
today_changing = Каждый день другой вид
today_under_way = Начата
today_won_at_level = ✓ Решена: { $level }
today_day_won = Решена
today_streak = { $count ->
    [1] Пока { $count } день
   *[other] { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
     } подряд
 }
today_no_streak = Выиграйте, чтобы начать серию
today_best_streak = Рекорд: { $count }
today_shared = Jiugong · { $puzzle } · решено за { $time }, { $helped ->
    [yes] не без помощи
   *[no] самостоятельно
 }

create_about_typing = Перепишите из газеты или составьте свою с любыми правилами.
create_about_photo = Наведите камеру на напечатанную задачу.
create_about_picture = Прочитать фотографию или снимок экрана.
create_about_paste = Цифры, ссылка SudokuPad или снимок из буфера обмена.
create_about_open = Файл с одной задачей или со многими.
create_about_editing = Взять за основу задачу, которую вы решаете.
create_about_sample = Лёгкая задача, на которой можно всё попробовать.
create_about_list = Задачи из последнего открытого файла.

more_help_title = Другая помощь
more_help_why_not = Выберите цифру в клетке и узнайте, что её исключает. Ответ считается помощью.
more_help_steps = Все выводы, которые можно сделать на этом поле. Считается помощью.
more_help_rewind = К последней позиции без неверных цифр. Если они были, это помощь.
more_help_reveal = Исправить или заполнить одну клетку. Считается помощью.
more_help_walk_through = Всё решение, шаг за шагом. Считается помощью.
more_help_review = Пересмотреть свои ходы. До победы считается помощью.

backups_about_saving = Сохранить все игры, статистику и уроки в один файл.
backups_about_restoring = Добавить игры из резервной копии к тем, что уже есть. Ничего не удаляется.
help_goal = Впишите в каждую пустую клетку цифру от 1 до { $last }.
help_goal_with_a = Впишите в каждую пустую клетку цифру от 1 до 9 или букву A.
help_goal_with_letters = Впишите в каждую пустую клетку цифру от 1 до 9 или букву от A до { $last }.

games_puzzles_title = Задачи
games_checkpoints_title = Закладки
games_about_checkpoints = Возврат можно отменить, а закладка останется.
games_draft = Черновик
games_unrated = Ещё без рейтинга
games_name_and_level = { $name }, { $level }
games_unfinished = Осталось { $left } · { $time }
games_won_from_midway = ✓ С середины, { $time }
games_won = ✓ Решена за { $time }
games_won_with_help = ✓ С помощью, { $time }
games_won_before = ✓ Решена · осталось { $left }
games_solution_shown = Показано решение
games_daily = Задача дня, { $date }
games_ask_review_title = Разобрать незаконченную игру?
games_ask_review_text = В разборе названы цифры решения, поэтому игра не будет считаться самостоятельной и время не пойдёт в зачёт.
games_ask_review_yes = Разобрать
games_checkpoint = Закладка { $number }
games_numbered_puzzle = Задача { $number }

statistics_all_levels = Все
statistics_mixed_rules = Смесь правил
statistics_played = Сыграно
statistics_won_unaided = Без помощи
statistics_won_with_help = С помощью
statistics_best_time = Лучшее время
statistics_median_time = Обычное время
statistics_streak = Дней подряд (рекорд { $best_streak })

settings_mistakes_off = Нет
settings_language = Язык
settings_theme = Тема
settings_text_size = Размер текста
settings_percent = { $percent } %
settings_timer = Таймер
settings_hide_answers = Скрыть проверку и решение
settings_digit_first = Сначала цифра, потом клетка
settings_tint_cages = Цветные рамки
settings_appearance = Оформление
settings_games = Игры
settings_board = На поле
settings_mistakes = Показ ошибок
settings_centre_notes = Заметки по центру, а не по своим местам
settings_tidy_notes = Цифра убирает лишние заметки
settings_reduced_motion = Меньше анимации
settings_symmetry = Симметрия новых задач
settings_follow_system = Как в системе
export_title = Экспорт
field_content = Состав
export_givens_only = Исходные цифры
export_as_it_stands = Как сейчас
export_format = Формат
export_picture = Картинка PNG
quit_unsaved = Выйти без сохранения?
quit_anyway = Всё же выйти
field_level = Уровень
field_kind = Вид
field_size = Размер
settings_theme_light = Светлая
settings_theme_dark = Тёмная
settings_theme_high_contrast = Контрастная
settings_mistakes_conflicts = Конфликты
settings_mistakes_solution = По решению

print_form_title = Печать
print_form_this_puzzle = Эта задача
print_form_preset = Шаблон
print_form_week = На неделю
print_form_for_a_child = Детский сборник
print_form_puzzles_group = Что печатать
print_form_pages_group = Страницы
print_form_paper_group = Бумага и краска
print_form_book_group = Для собственной книги
print_form_new_booklet = Новый сборник
print_form_rising_to = До уровня
print_form_not_rising = Без роста
print_form_puzzle_count = Задач
print_form_count_range = 1–5000
print_form_booklet_title = Название
print_form_optional = По желанию
print_form_per_page = На странице
print_form_paper = Бумага
print_form_cover = Обложка и правила
print_form_name_line = Строка для имени, даты и времени
print_form_solutions = Решения в конце
print_form_large_print = Крупный шрифт
print_form_pure_black = Только чёрный
print_form_without_rating = Без уровня и рейтинга
print_form_without_footer = Без названия Jiugong
print_form_first_page = Номер первой страницы
print_form_preview = Просмотр
print_form_bad_count = Число задач должно быть от 1 до 5000.
print_form_bad_first_page = Номер первой страницы должен быть от 1 до 65535.
print_form_flawed_title = Напечатать задачу с изъяном?
print_form_flawed_text = У неё нет единственного решения, поэтому она будет напечатана без уровня и ответа.
print_form_flawed_yes = Напечатать
print_form_paper_six_by_nine = 6×9 дюйм.
print_form_page_count = { $count } { $count ->
    [one] страница
    [few] страницы
   *[many] страниц
 }.
print_form_paper_letter = Letter
