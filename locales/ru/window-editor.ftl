editor_heading = Ваша задача
editor_type_it_in = Введите её
editor_checking = Проверка…
editor_one_solution = Одно решение
editor_conflict = Конфликт
editor_no_solution = Нет решения
editor_several_solutions = Несколько решений
editor_tool = Инструмент
editor_size_and_rules = Размер и правила
editor_windows = Окна виндоку
editor_digits_tool = Цифры
editor_how_to_tap = Нажимайте цифры по порядку, строка за строкой. «Пропуск» оставляет клетку пустой.
editor_how_to_type = Вводите всё подряд, строка за строкой. 0, точка или пробел пропускают клетку. T меняет инструмент.
editor_region_size = Области нужно { $size } { $size ->
    [one] клетка
    [few] клетки
   *[many] клеток
 }, а здесь их { $cells }.
editor_wrong_total = Сумма рамок равна { $cages }, а цифры поля дают { $board }.
editor_clue_count = Условий: { $count }
editor_cage_count = Рамок: { $count }
editor_being_rated = Оцениваем…
editor_unrated = Наших приёмов не хватает, чтобы её решить, поэтому уровня у неё нет.
editor_grade = { $level }. Самый сложный шаг: { $technique }.
editor_status_blank = Введите задачу, строка за строкой.
editor_status_one_solution = Одно решение: { $grade }
editor_draft_kept = Другой ваш черновик сохранён в разделе «Создать».
editor_another_size = С другим размером начнётся новый черновик. Этот сохранится в разделе «Создать».
editor_own_regions = Нарисованные мной области

editor_dots = Точки
editor_lines = Линии
editor_more_tools = Ещё
editor_how_to_pick = Щёлкните каждую клетку или выберите их стрелками и пробелом. Затем введите число или нажмите Enter.
editor_how_to_pick_by_touch = Коснитесь каждой клетки. Затем наберите число или нажмите «Начертить».
editor_how_to_pick_plain = Щёлкните каждую клетку или выберите их стрелками и пробелом. Затем нажмите Enter.
editor_how_to_pick_plain_by_touch = Коснитесь каждой клетки, затем нажмите «Начертить».
editor_now_the_sum = Теперь введите сумму.
editor_how_to_branch = Чтобы добавить ветвь, проведите от середины.
editor_impossible_sum = { $count ->
    [1] Одна клетка не может
   *[other] { $count } { $count ->
        [one] клетка не может
        [few] клетки не могут
       *[many] клеток не могут
     }
 } дать { $sum }, только от { $least } до { $most }.

editor_describing = Название, автор и правила
editor_title = Название
editor_untitled = Без названия
editor_setter = Автор
editor_your_name = Ваше имя
editor_rules_text = Правила
editor_rules_follow = Этот текст обновляется вместе с полем, пока вы его не измените.
editor_rules_are_yours = Теперь это ваш текст, и вместе с полем он больше не обновляется.

editor_solution_count = { $count } { $count ->
    [one] решение
    [few] решения
   *[many] решений
 }
editor_over_the_bound = Больше { $count } { $count ->
    [one] решения
   *[other] решений
 }
editor_unknown = Пока неизвестно
editor_about_unknown = Поиск остановился, не успев выяснить, одно ли здесь решение.
editor_count_stopped = Поиск остановился, не успев их сосчитать.
editor_they_differ = Они различаются в { $count ->
    [1] жёлтой клетке
   *[other] { $count } { $count ->
        [one] жёлтой клетке
       *[other] жёлтых клетках
     }
 }.
editor_possible_stopped = Поиск не дошёл до конца, поэтому некоторых маленьких цифр может не быть ни в одном решении.
editor_narrowing_clue = Добавить сужающее условие
editor_next_clue_stopped = Поиск условия, которое оставит одно решение, не дошёл до конца.
editor_none_spare = Лишних условий нет.
editor_spare_named = Можно обойтись без { FORM($clues, "genitive") }{ $count ->
    [1] {""}
   *[other] , хотя, возможно, не без всех сразу
 }.
editor_spare_marked = Любое из { $count } { $count ->
    [one] сиреневого условия
   *[other] сиреневых условий
 } по отдельности можно убрать.
editor_spare_stopped = Поиск лишних условий не дошёл до конца.
editor_given_name = цифра { $digit } в { $cell }
    .genitive = цифры { $digit } в { $cell }
    .number = цифру { $digit } в { $cell }
editor_mark_name = { $noun } в { $cells }
    .genitive = { FORM($noun, "genitive") } в { $cells }

editor_regions_clash = К этим областям не подходят никакие цифры.
editor_one_clashes = Это условие не выполняется ни при каком заполнении: { $clue }.
editor_clash_named = Эти условия несовместимы: { $clues }.
editor_clash_marked = Отмеченные условия ({ $count }) несовместимы.
editor_clash_under_rules = { $count ->
    [1] Отмеченное условие невыполнимо
   *[other] Отмеченные условия ({ $count }) несовместимы
 } из-за { FORM($rules, "genitive") }.
editor_clash_stopped = Поиск меньшего набора не дошёл до конца.
editor_reason_no_digit = Для { $cell } не остаётся ни одной цифры.
editor_reason_no_place = Для цифры { $digit } не остаётся места { FORM($house, "location") }.
editor_reason_no_combination = Из оставшихся цифр нельзя составить { FORM($cage, "accusative") }.
editor_reason_both_need = Цифра { $digit } { FORM($house, "location") } нужна и для { FORM($first, "genitive") }, и для { FORM($second, "genitive") }.
editor_reason_total = Сумма рамок { FORM($houses, "location") } равна { $cages }, а цифры там дают { $digits }.
editor_repair = Заменить { FORM($clue, "number") } на { $value }
editor_more_repairs = Единственное решение { $count ->
    [one] дала бы ещё { $count } замена
    [few] дали бы ещё { $count } замены
   *[many] дали бы ещё { $count } замен
 }.
editor_repairs_stopped = Поиск замен, которые дают одно решение, не дошёл до конца.

proofread_heading = Со снимка
proofread_ready = Можно играть
proofread_entries_clash = { $count } { $count ->
    [one] ваша цифра
    [few] ваши цифры
   *[many] ваших цифр
 } в конфликте
proofread_about_clashing_entries = Сравните красные клетки со снимком. Если они прочитаны верно, исправить их можно в игре.
proofread_yours_is_right = У вас всё верно
proofread_about_finished = Все клетки заполнены, и ни одно правило не нарушено.
proofread_mends_kept = Исправленное вами поле сохранено в разделе «Журнал».
proofread_it_is_right = Всё верно
proofread_check_the_marked = Сравните отмеченные клетки со снимком.
proofread_how_to_mend = Чтобы исправить клетку, выберите её и нажмите нужную цифру. Ваша игра сохранена.
proofread_how_to_mend_notes = Выберите клетку и нажмите цифру, чтобы добавить или убрать заметку.
proofread_how_to_mend_sum = Выберите любую клетку рамки и введите её сумму.
proofread_how_to_mend_wall = Коснитесь двух соседних клеток, чтобы добавить или убрать стену между ними.
proofread_corners_title = Где сетка?
proofread_cells_to_check = Проверьте { $count } { $count ->
    [one] клетку
    [few] клетки
   *[many] клеток
 }
proofread_given_or_entry = Цифра { $digit } в { $cell } исходная или введена вами?
proofread_mended_to_given = Клетка { $cell } видна нечётко. С исходной цифрой { $digit } в ней у задачи одно решение.
proofread_mended_to_blank = Клетка { $cell } видна нечётко. Без исходной цифры в ней у задачи одно решение.
proofread_is_digit_right = На снимке в { $cell } стоит { $digit }?
proofread_is_blank_right = На снимке клетка { $cell } без цифры?
proofread_are_notes_right = На снимке в { $cell } такие же заметки?
proofread_all_givens_or_entries = Отмеченные цифры исходные или введены вами? Ответ один для всех.
proofread_cages_to_check = Проверьте { $count } { $count ->
    [one] рамку
    [few] рамки
   *[many] рамок
 }
proofread_places_to_check = Проверьте { $count } { $count ->
    [one] место
    [few] места
   *[many] мест
 }
proofread_are_walls_right = На снимке у этой рамки те же клетки? Если нет, коснитесь двух клеток по сторонам неверной стены.
proofread_sum_unread = Сумма этой рамки не прочитана. Если она есть, введите её.
proofread_is_sum_right = На снимке сумма этой рамки равна { $sum }?
proofread_mended_cage = Эта рамка видна нечётко. С этими клетками и суммой { $sum } у задачи одно решение.
proofread_make_sum = Задать { $sum }
proofread_sum_so_far = Сумма: { $sum }…
proofread_type_second_figure = Введите вторую цифру.
proofread_cannot_make = { $count ->
    [1] Одна клетка не может
   *[other] { $count } { $count ->
        [one] клетка не может
        [few] клетки не могут
       *[many] клеток не могут
     }
 } дать { $sum }
proofread_check_red_cage = Проверьте сумму и стены рамки в { $cell }.
proofread_cage_too_large = В рамке может быть не больше { $count } { $count ->
    [one] клетки
   *[other] клеток
 }. Сначала добавьте недостающую стену.
proofread_wrong_total = Суммы вместе дают { $total }, а должны давать { $expected }. Выберите рамку с неверной суммой.
proofread_cage_misread = Возможно, неверно прочитана сумма, стена или исходная цифра. Или у задачи свои правила.
proofread_other_marks = На снимке есть линии или точки других правил, они не считываются. Их можно нарисовать в редакторе.
proofread_check_houses = Проверьте жирные линии
proofread_about_houses = На поле те же блоки и диагонали, что на снимке?
proofread_solving = Считаем решения…
proofread_summary_of_killer = Киллер из { $count } { $count ->
    [one] рамки
   *[other] рамок
 }, решение одно.
proofread_summary = { $givens } { $givens ->
    [one] исходная цифра
    [few] исходные цифры
   *[many] исходных цифр
 }, решение одно.
proofread_summary_with_entries = { $givens } { $givens ->
    [one] исходная цифра
    [few] исходные цифры
   *[many] исходных цифр
 }, решение одно. Синим — { $entries } { $entries ->
    [one] ваша цифра
    [few] ваши цифры
   *[many] ваших цифр
 }.
proofread_given_misread = Возможно, исходная цифра прочитана неверно или ваша цифра принята за исходную.
proofread_given_missing = Возможно, исходная цифра пропущена или принята за вашу. Или у задачи свои правила.
proofread_corners_after_problem = { $problem } Если на снимке задача 4×4, 6×6 или 9×9, перетащите кольца в четыре её угла.
proofread_how_to_set_corners = Перетащите кольца в четыре угла сетки.
