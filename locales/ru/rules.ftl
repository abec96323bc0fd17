rule_lines_title = Латинский квадрат
rule_two_titles = { $first } + { $second }
rule_lines_statement = Цифры не повторяются ни в строке, ни в столбце.
rule_boxes_statement = Цифры не повторяются ни в строке, ни в столбце, ни в блоке.
rule_regions_statement = Цифры не повторяются ни в строке, ни в столбце, ни в обведённой области.

rule_any_sees = { $cell } видит { $seen }: из-за { FORM($noun, "genitive") } цифры в них разные.
rule_line_spoken = { $noun } от { $start }: клетка { $number } из { $count }, дальше { $next }
rule_line_end_spoken = { $noun } от { $start }: клетка { $number } из { $count }
rule_line_name = { $noun } от { $first } до { $last }
    .genitive = { FORM($noun, "genitive") } от { $first } до { $last }
    .accusative = { FORM($noun, "accusative") } от { $first } до { $last }
    .location = { FORM($noun, "location") } от { $first } до { $last }
rule_any_name = { $noun } в { $first }
    .genitive = { FORM($noun, "genitive") } в { $first }
    .accusative = { FORM($noun, "accusative") } в { $first }
    .location = { FORM($noun, "location") } в { $first }
rule_everywhere_name = { $noun }
    .genitive = { FORM($noun, "genitive") }
    .accusative = { FORM($noun, "accusative") }
    .location = { FORM($noun, "location") }
rule_any_reason = { $noun } не допускает этого вместе с { FORM($other, "instrumental") }

rule_sum_prompt = Сумма: { $typed }_
rule_line_how_to = Проведите вдоль линии.
rule_sides_how_to = Выберите границу двух клеток или проведите через неё. Повторите, чтобы убрать знак.
rule_each_cell_how_to = Выберите клетку. Повторный выбор очищает её.
rule_region_tool = Области
rule_region_how_to = Проведите по всем клеткам одной области. Остальные подвинутся, а последнюю рисовать не нужно.

rule_dots_title = Точки
rule_all_dots_statement = Если на общей стороне клеток нет точки, их цифры не последовательные и ни одна не больше другой ровно вдвое.
rule_kropki_statement = Белая точка: разница 1. Чёрная: одна цифра вдвое больше другой. Нет точки между соседями: ни то, ни другое.
rule_sides_opening = Судя по знакам между клетками, { $clauses }.
rule_right_spoken = { $mark } справа
rule_left_spoken = { $mark } слева
rule_below_spoken = { $mark } снизу
rule_above_spoken = { $mark } сверху
rule_shared_spoken = { $mark } между этой клеткой и { $other }
rule_numbered_dot = { $noun } с числом { $number }

rule_diagonal_falling_switch = Диагональ слева сверху
rule_diagonal_rising_switch = Диагональ справа сверху
rule_diagonal_noun = диагональ
    .genitive = диагонали
    .location = на диагонали
    .plural_genitive = диагоналей
rule_diagonal_both_statement = Цифры не повторяются ни на одной из двух больших диагоналей.
rule_diagonal_falling_statement = Цифры не повторяются на диагонали из левого верхнего угла в правый нижний.
rule_diagonal_rising_statement = Цифры не повторяются на диагонали из левого нижнего угла в правый верхний.
rule_diagonal_for_children = На каждой косой линии из угла в угол каждое число тоже встречается только один раз.

rule_anti_knight_switch = Антиконь
rule_anti_knight_sees = { $cell } видит { $seen } ходом коня.
rule_anti_knight_noun = правило антиконя
    .genitive = правила антиконя
    .location = в правиле антиконя
    .plural_genitive = правил антиконя
rule_anti_knight_statement = В клетках на расстоянии хода коня стоят разные цифры.
rule_anti_knight_for_children = Шахматный конь прыгает на две клетки прямо и на одну вбок. В клетках, между которыми один такой прыжок, числа должны быть разными.

rule_anti_king_switch = Антикороль
rule_anti_king_sees = { $cell } видит { $seen } ходом короля.
rule_anti_king_title = Антикороль
rule_anti_king_noun = правило антикороля
    .genitive = правила антикороля
    .location = в правиле антикороля
    .plural_genitive = правил антикороля
rule_anti_king_statement = В клетках, которые соприкасаются хотя бы углом, стоят разные цифры.

rule_disjoint_groups_switch = Разнесённые группы
rule_disjoint_groups_sees = { $cell } видит { $seen }, так как они занимают одно и то же место в своих областях.
rule_disjoint_groups_title = Разнесённые группы
rule_disjoint_groups_noun = правило разнесённых групп
    .genitive = правила разнесённых групп
    .location = в правиле разнесённых групп
    .plural_genitive = правил разнесённых групп
rule_disjoint_groups_statement = В клетках, которые занимают одно и то же место в своих блоках, стоят разные цифры.

rule_extra_region_tool = Заливка
rule_extra_region_how_to = Проведите по клеткам, в которых цифры не повторяются.
rule_extra_region_sees = { $cell } видит { $seen }, так как они в одной закрашенной области.
rule_extra_region_title = Доп. области
rule_extra_region_noun = закрашенная область
    .genitive = закрашенной области
    .accusative = закрашенную область
    .location = в закрашенной области
    .plural_genitive = закрашенных областей
rule_extra_region_statement = В закрашенной области цифры не повторяются.
rule_extra_region_spoken = закрашенная область в { $first }

rule_cage_tool = Рамки
rule_cage_how_to = Проведите по клеткам рамки или выделите их стрелками с Shift, затем введите сумму. Курсор перейдёт к следующей свободной клетке.
rule_cage_how_to_by_touch = Проведите по клеткам рамки, затем наберите её сумму.
rule_cage_sees = { $cell } видит { $seen }, так как они в одной рамке.
rule_cage_without_sum_title = Рамки
rule_cage_noun = рамка
    .genitive = рамки
    .accusative = рамку
    .location = в рамке
    .plural_genitive = рамок
rule_cage_without_sum_statement = В пунктирной рамке цифры не повторяются.
rule_cage_statement = Цифры в пунктирной рамке не повторяются и в сумме дают число в её углу.
rule_cage_for_children = Числа внутри пунктирной рамки все разные, а если их сложить, получится маленькое число в её углу.
rule_cage_spoken = рамка в { $first }: сумма { $sum } в { $count } { $count ->
    [one] клетке
   *[other] клетках
 }
rule_cage_without_sum_spoken = рамка в { $first }: { $count } { $count ->
    [one] клетка
    [few] клетки
   *[many] клеток
 }
rule_cage_prompt = Сумма { $count ->
    [1] одной клетки
    [one] { $count } клетки
   *[other] { $count } клеток
 }: { $typed }_

rule_thermometer_tool = Термо
rule_thermometer_how_to = Проведите от колбы к кончику.
rule_thermometer_sees = { $cell } видит { $seen }, так как они на одном термометре.
rule_thermometer_noun = термометр
    .genitive = термометра
    .location = на термометре
    .plural_genitive = термометров
rule_thermometer_statement = Цифры на термометре растут от колбы к кончику.
rule_thermometer_for_children = На термометре самое маленькое число стоит в круглом конце, а каждое следующее больше предыдущего.
rule_thermometer_bulb_spoken = колба термометра из { $count } { $count ->
    [one] клетки
   *[other] клеток
 }, дальше { $next }
rule_thermometer_lone_bulb_spoken = колба термометра из { $count } { $count ->
    [one] клетки
   *[other] клеток
 }
rule_thermometer_opening = Цифры растут вдоль { FORM($name, "genitive") }.
rule_thermometer_much_higher_reason = из-за термометра цифра здесь как минимум на { $steps } больше, чем { $other }
rule_thermometer_much_lower_reason = из-за термометра цифра здесь как минимум на { $steps } меньше, чем { $other }
rule_thermometer_higher_reason = из-за термометра цифра здесь больше, чем { $other }
rule_thermometer_lower_reason = из-за термометра цифра здесь меньше, чем { $other }

rule_arrow_tool = Стрелка
rule_arrow_how_to = Проведите от кружка к острию стрелки.
rule_arrow_noun = стрелка
    .genitive = стрелки
    .accusative = стрелку
    .location = на стрелке
    .plural_genitive = стрелок
rule_arrow_long_bulb_statement = Цифры вдоль стрелки в сумме дают число в её овале, которое читается слева направо или сверху вниз.
rule_arrow_statement = Цифры вдоль стрелки в сумме дают цифру в её кружке. Они могут повторяться, если этого не запрещают другие правила.
rule_arrow_for_children = Сложите числа вдоль стрелки — получится число в её кружке.
rule_arrow_name = стрелка от { $start } до { $point }
    .genitive = стрелки от { $start } до { $point }
    .accusative = стрелку от { $start } до { $point }
    .location = на стрелке от { $start } до { $point }
rule_arrow_bulb_spoken = кружок стрелки, идущей по { $shaft }
rule_arrow_long_bulb_spoken = овал в { $bulb } у стрелки, идущей по { $shaft }
rule_arrow_shaft_spoken = стрелка от { $start }: клетка { $number } из { $count }

rule_renban_tool = Ренбан
rule_renban_sees = { $cell } видит { $seen }, так как они на одной линии ренбан.
rule_renban_title = Ренбан
rule_renban_noun = линия ренбан
    .genitive = линии ренбан
    .accusative = линию ренбан
    .location = на линии ренбан
    .plural_genitive = линий ренбан
rule_renban_statement = На фиолетовой линии ренбан стоит ряд последовательных цифр, в любом порядке и без повторов.
rule_renban_in_black = На широкой линии ренбан стоит ряд последовательных цифр, в любом порядке и без повторов.
rule_renban_opening = Вдоль { FORM($name, "genitive") } в каком-то порядке { $count ->
    [one] стоит { $count } последовательная цифра
    [few] стоят { $count } последовательные цифры
   *[many] стоят { $count } последовательных цифр
 }.

rule_whispers_tool = Шёпот
rule_whispers_title = Шёпот
rule_whispers_noun = линия шёпота
    .genitive = линии шёпота
    .accusative = линию шёпота
    .location = на линии шёпота
    .plural_genitive = линий шёпота
rule_whispers_statement = Соседние цифры на зелёной линии шёпота различаются как минимум на { $gap }.
rule_whispers_one_line_statement = Соседние цифры на зелёной линии шёпота, идущей от { $start }, различаются как минимум на { $gap }.
rule_whispers_in_black = Соседние цифры на линии шёпота (средней толщины) различаются как минимум на { $gap }.
rule_whispers_one_line_in_black = Соседние цифры на линии шёпота (средней толщины), идущей от { $start }, различаются как минимум на { $gap }.
rule_whispers_opening = Соседние цифры { FORM($name, "location") } различаются как минимум на { $gap }.
rule_whispers_reason = из-за линии шёпота цифра здесь отличается от { FORM($other, "genitive") } как минимум на { $gap }

rule_palindrome_tool = Палиндром
rule_palindrome_title = Палиндромы
rule_palindrome_noun = палиндром
    .genitive = палиндрома
    .location = на палиндроме
    .plural_genitive = палиндромов
rule_palindrome_statement = Серая линия-палиндром читается одинаково с обоих концов.
rule_palindrome_in_black = Тонкая линия-палиндром читается одинаково с обоих концов.
rule_palindrome_reason = из-за палиндрома цифра здесь совпадает с { FORM($other, "instrumental") }

rule_difference_tool = Белая точка
rule_difference_noun = белая точка
    .genitive = белой точки
    .accusative = белую точку
    .location = у белой точки
    .plural_genitive = белых точек
rule_difference_statement = Белая точка соединяет последовательные цифры.
rule_difference_unnumbered_statement = Белая точка без числа соединяет последовательные цифры.
rule_difference_numbered_statement = Белая точка с числом соединяет цифры, которые различаются на это число.
rule_difference_for_children = Два числа рядом с белой точкой идут при счёте одно за другим, как 2 и 3.
rule_difference_clause = { $first } и { $second } различаются на { $by }
rule_difference_reason = из-за белой точки цифра здесь отличается от { FORM($other, "genitive") } на { $by }

rule_ratio_tool = Чёрная точка
rule_ratio_noun = чёрная точка
    .genitive = чёрной точки
    .accusative = чёрную точку
    .location = у чёрной точки
    .plural_genitive = чёрных точек
rule_ratio_statement = Чёрная точка соединяет цифры, одна из которых вдвое больше другой.
rule_ratio_unnumbered_statement = Чёрная точка без числа соединяет цифры, одна из которых вдвое больше другой.
rule_ratio_numbered_statement = Чёрная точка с числом соединяет цифры, одна из которых во столько раз больше другой.
rule_ratio_for_children = Рядом с чёрной точкой одно число вдвое больше другого, как 2 и 4.
rule_ratio_clause = { $first } и { $second } различаются в { $times } { $times ->
    [one] раз
    [few] раза
   *[many] раз
 }
rule_ratio_reason = из-за чёрной точки цифра здесь вдвое больше или вдвое меньше, чем { $other }
rule_ratio_numbered_reason = из-за чёрной точки цифра здесь отличается от { FORM($other, "genitive") } в { $times } { $times ->
    [one] раз
    [few] раза
   *[many] раз
 }

rule_non_consecutive_switch = Разница 1 — только через точку
rule_non_consecutive_title = Антисоседи
rule_non_consecutive_noun = правило антисоседей
    .genitive = правила антисоседей
    .location = в правиле антисоседей
    .plural_genitive = правил антисоседей
rule_non_consecutive_with_dots_statement = Если на общей стороне клеток нет точки, их цифры не последовательные.
rule_non_consecutive_statement = В клетках с общей стороной не бывает последовательных цифр.
rule_non_consecutive_for_children = Если на общей стороне двух клеток нет точки, их числа не идут при счёте одно за другим.
rule_non_consecutive_reason = без точки между клетками цифра здесь не может отличаться от { FORM($other, "genitive") } на 1

rule_no_other_ratios_switch = Вдвое — только через точку
rule_no_other_ratios_noun = правило «показаны все чёрные точки»
    .genitive = правила «показаны все чёрные точки»
    .location = в правиле «показаны все чёрные точки»
    .plural_genitive = правил «показаны все чёрные точки»
rule_no_other_ratios_statement = Если на общей стороне клеток нет точки, ни одна из их цифр не больше другой ровно вдвое.
rule_no_other_ratios_numbered_statement = Если на общей стороне клеток нет точки, отношение их цифр не такое, как у какой-либо из чёрных точек.
rule_no_other_ratios_numbered_reason = без точки между клетками цифра здесь не может отличаться от { FORM($other, "genitive") } в { $times } { $times ->
    [one] раз
    [few] раза
   *[many] раз
 }
rule_no_other_ratios_reason = без точки между клетками цифра здесь не может быть вдвое больше или вдвое меньше, чем { $other }

rule_xv_x_tool = X
rule_xv_v_tool = V
rule_xv_title = XV
rule_xv_noun = знак X или V
    .genitive = знака X или V
    .location = у знака X или V
    .plural_genitive = знаков X или V
rule_xv_statement = Цифры, соединённые знаком X, в сумме дают 10, а знаком V — 5.
rule_xv_mark = { $letter }
rule_xv_clause = { $first } и { $second } в сумме дают { $sum }
rule_xv_v_reason = из-за знака V цифра здесь в сумме с { FORM($other, "instrumental") } даёт 5
rule_xv_x_reason = из-за знака X цифра здесь в сумме с { FORM($other, "instrumental") } даёт 10

rule_no_other_xv_switch = Показаны все X и V
rule_no_other_xv_noun = правило «показаны все X и V»
    .genitive = правила «показаны все X и V»
    .location = в правиле «показаны все X и V»
    .plural_genitive = правил «показаны все X и V»
rule_no_other_xv_statement = Если на общей стороне клеток нет ни X, ни V, их цифры не дают в сумме ни 10, ни 5.
rule_no_other_xv_reason = без X или V между клетками цифра здесь не может давать в сумме с { FORM($other, "instrumental") } ни 5, ни 10

rule_odd_tool = Нечет
rule_odd_noun = нечётная клетка
    .genitive = нечётной клетки
    .accusative = нечётную клетку
    .location = в нечётной клетке
    .plural_genitive = нечётных клеток
rule_odd_statement = В сером круге стоит нечётная цифра.
rule_odd_for_children = В серый круг ставится нечётное число, например 1 или 3.

rule_even_tool = Чёт
rule_even_noun = чётная клетка
    .genitive = чётной клетки
    .accusative = чётную клетку
    .location = в чётной клетке
    .plural_genitive = чётных клеток
rule_even_statement = В сером квадрате стоит чётная цифра.
rule_even_for_children = В серый квадрат ставится чётное число, например 2 или 4.

rule_given_candidates_title = Заданные кандидаты
rule_given_candidates_tool = Кандидаты
rule_given_candidates_how_to = Выберите клетку, введите допустимые в ней цифры и переходите к следующей.
rule_given_candidates_noun = список заданных кандидатов
    .genitive = списка заданных кандидатов
    .location = в списке заданных кандидатов
    .plural_genitive = списков заданных кандидатов
rule_given_candidates_statement = В клетке с маленькими исходными цифрами стоит одна из них.
rule_given_candidates_spoken = по условию { $digits }

rule_quadruple_prompt = Цифры: { $typed }_
rule_quadruple_tool = Квадрупль
rule_quadruple_how_to = Выберите угол, где сходятся четыре клетки, и введите их цифры.
rule_quadruple_title = Квадрупли
rule_quadruple_noun = квадрупль
    .genitive = квадрупля
    .location = у квадрупля
    .plural_genitive = квадруплей
rule_quadruple_statement = Все цифры из кружка на стыке клеток есть в четырёх клетках вокруг него.
rule_quadruple_name = квадрупль между { $first } и { $last }
    .genitive = квадрупля между { $first } и { $last }
    .location = у квадрупля между { $first } и { $last }
rule_quadruple_spoken = квадрупль { $digits } между { $first } и { $last }
rule_quadruple_opening = Квадрупль требует, чтобы среди клеток { $cells } { COUNT($digits) ->
    [1] была цифра
   *[other] были цифры
 } { $digits }.

rule_sandwich_tool = Сэндвич
rule_sandwich_how_to = Проведите вдоль строки или столбца, затем введите сумму.
rule_sandwich_title = Сэндвич
rule_sandwich_noun = сэндвич
    .genitive = сэндвича
    .location = в сэндвиче
    .plural_genitive = сэндвичей
rule_sandwich_statement = Число рядом со строкой или столбцом — сумма цифр, стоящих там между 1 и { $top }.
rule_sandwich_name = сэндвич с суммой { $sum } { FORM($line, "location") }
    .genitive = сэндвича с суммой { $sum } { FORM($line, "location") }
    .location = в сэндвиче с суммой { $sum } { FORM($line, "location") }
rule_sandwich_row_spoken = сэндвич с суммой { $sum } в этой строке
rule_sandwich_column_spoken = сэндвич с суммой { $sum } в этом столбце
rule_sandwich_opening = Сумма цифр между 1 и { $top } { FORM($line, "location") } равна { $sum }.

rule_little_killer_tool = Малый киллер
rule_little_killer_how_to = Проведите по диагонали туда, куда указывает её стрелка, затем введите сумму.
rule_little_killer_title = Малый киллер
rule_little_killer_noun = малый киллер
    .genitive = малого киллера
    .location = на диагонали малого киллера
    .plural_genitive = малых киллеров
rule_little_killer_statement = Число с маленькой стрелкой — сумма диагонали, вдоль которой она указывает. Цифры там могут повторяться, если этого не запрещают другие правила.
rule_little_killer_name = диагональ с суммой { $sum } от { $first }
    .genitive = диагонали с суммой { $sum } от { $first }
    .location = на диагонали с суммой { $sum } от { $first }
rule_little_killer_up_left_spoken = диагональ с суммой { $sum } от { $first }, вверх и влево
rule_little_killer_up_right_spoken = диагональ с суммой { $sum } от { $first }, вверх и вправо
rule_little_killer_down_left_spoken = диагональ с суммой { $sum } от { $first }, вниз и влево
rule_little_killer_down_right_spoken = диагональ с суммой { $sum } от { $first }, вниз и вправо

rule_two_ends_how_to = Проведите от одного конца к другому.
rule_three_groups_opening = В любых трёх клетках подряд { FORM($name, "location") } стоит по одной цифре из каждой группы: { $groups }.
rule_other_group_reason = { FORM($noun, "location") } с группами { $groups } цифра здесь не может быть в одной группе с { FORM($other, "instrumental") }
rule_same_group_reason = группы { $groups } повторяются { FORM($noun, "location") } через каждые три клетки, поэтому цифра здесь в одной группе с { FORM($other, "instrumental") }

rule_region_sum_line_title = Равные суммы
rule_region_sum_line_tool = Равн. суммы
rule_region_sum_line_noun = линия равных сумм
    .genitive = линии равных сумм
    .accusative = линию равных сумм
    .location = на линии равных сумм
    .plural_genitive = линий равных сумм
rule_region_sum_line_statement = Жирные границы делят { $in_black ->
    [yes] линию с чёрточками на концах
   *[no] синюю линию равных сумм
 } на отрезки, и суммы у всех отрезков одинаковы.

rule_between_line_title = Линии «между»
rule_between_line_tool = Между
rule_between_line_noun = линия «между»
    .genitive = линии «между»
    .accusative = линию «между»
    .location = на линии «между»
    .plural_genitive = линий «между»
rule_between_line_statement = Цифры на простой линии от кружка до кружка по величине лежат строго между цифрами в этих кружках.
rule_between_line_opening = Внутренние цифры { FORM($name, "genitive") } по величине лежат строго между цифрами на концах.

rule_lockout_line_title = Линии запрета
rule_lockout_line_tool = Запрет
rule_lockout_line_noun = линия запрета
    .genitive = линии запрета
    .accusative = линию запрета
    .location = на линии запрета
    .plural_genitive = линий запрета
rule_lockout_line_statement = Цифры в ромбах на концах линии запрета различаются как минимум на { $gap }. Каждая цифра вдоль неё либо больше обеих, либо меньше обеих.
rule_lockout_line_opening = Цифры на концах { FORM($name, "genitive") } различаются как минимум на { $gap }, а каждая внутренняя либо больше обеих, либо меньше обеих.
rule_lockout_line_reason = на конце линии запрета цифра здесь отличается от { FORM($other, "genitive") } как минимум на { $gap }

rule_entropic_line_title = Линии энтропии
rule_entropic_line_tool = Энтропия
rule_entropic_line_noun = линия энтропии
    .genitive = линии энтропии
    .accusative = линию энтропии
    .location = на линии энтропии
    .plural_genitive = линий энтропии
rule_entropic_line_statement = В любых трёх клетках подряд на { $in_black ->
    [yes] штриховой
   *[no] оранжевой
 } линии энтропии стоит по одной цифре из каждой группы: { $groups }.

rule_modular_line_title = Модульные линии
rule_modular_line_tool = Модуль
rule_modular_line_noun = модульная линия
    .genitive = модульной линии
    .accusative = модульную линию
    .location = на модульной линии
    .plural_genitive = модульных линий
rule_modular_line_statement = В любых трёх клетках подряд на { $in_black ->
    [yes] точечной
   *[no] бирюзовой
 } модульной линии стоит по одной цифре из каждой группы: { $groups }.

rule_parity_line_title = Линии чётности
rule_parity_line_tool = Чётность
rule_parity_line_noun = линия чётности
    .genitive = линии чётности
    .accusative = линию чётности
    .location = на линии чётности
    .plural_genitive = линий чётности
rule_parity_line_statement = На { $in_black ->
    [yes] зигзагообразной
   *[no] красной
 } линии чётности нечётные и чётные цифры чередуются.
rule_parity_line_opening = Нечётные и чётные цифры чередуются вдоль { FORM($name, "genitive") }.
rule_parity_line_reason = на линии чётности нечётные и чётные чередуются, а цифра здесь стоит на ней рядом с { FORM($other, "instrumental") }

rule_zipper_line_title = Линии-молнии
rule_zipper_line_tool = Молния
rule_zipper_line_noun = линия-молния
    .genitive = линии-молнии
    .accusative = линию-молнию
    .location = на линии-молнии
    .plural_genitive = линий-молний
rule_zipper_line_statement = На { $in_black ->
    [yes] зубчатой
   *[no] сиреневой
 } линии-молнии все пары клеток, равноудалённых от её середины, дают одну и ту же сумму. Если в середине есть клетка, её цифра равна этой сумме.

rule_nabner_line_title = Линии набнер
rule_nabner_line_tool = Набнер
rule_nabner_line_noun = линия набнер
    .genitive = линии набнер
    .accusative = линию набнер
    .location = на линии набнер
    .plural_genitive = линий набнер
rule_nabner_line_statement = На всей { $in_black ->
    [yes] линии набнер с квадратными концами
   *[no] жёлтой линии набнер
 } нет двух одинаковых или последовательных цифр.
rule_nabner_line_opening = Среди цифр { FORM($name, "location") } нет двух одинаковых или последовательных.
rule_nabner_line_reason = из-за линии набнер цифра здесь отличается от { FORM($other, "genitive") } как минимум на 2

rule_double_arrow_title = Двойные стрелки
rule_double_arrow_tool = Дв. стрелка
rule_double_arrow_noun = двойная стрелка
    .genitive = двойной стрелки
    .accusative = двойную стрелку
    .location = на двойной стрелке
    .plural_genitive = двойных стрелок
rule_double_arrow_statement = Сумма цифр вдоль двойной стрелки равна сумме цифр в двух кружках на её концах.

rule_slow_thermometer_title = Медленный термо
rule_slow_thermometer_tool = Медл. термо
rule_slow_thermometer_noun = медленный термометр
    .genitive = медленного термометра
    .location = на медленном термометре
    .plural_genitive = медленных термометров
rule_slow_thermometer_statement = На медленном термометре от полой колбы к кончику цифры растут или остаются прежними.
rule_slow_thermometer_opening = Цифры не убывают вдоль { FORM($name, "genitive") }.
rule_slow_thermometer_higher_reason = из-за медленного термометра цифра здесь не меньше, чем { $other }
rule_slow_thermometer_lower_reason = из-за медленного термометра цифра здесь не больше, чем { $other }

rule_maximum_title = Максимум
rule_maximum_noun = клетка-максимум
    .genitive = клетки-максимума
    .accusative = клетку-максимум
    .location = у клетки-максимума
    .plural_genitive = клеток-максимумов
rule_maximum_statement = Цифра в серой клетке со стрелками наружу больше, чем в каждой соседней, на которую они указывают.
rule_maximum_own_reason = это клетка-максимум, и цифра здесь больше, чем { $other }
rule_maximum_beside_reason = рядом клетка-максимум, и цифра здесь меньше, чем { $other }

rule_minimum_title = Минимум
rule_minimum_noun = клетка-минимум
    .genitive = клетки-минимума
    .accusative = клетку-минимум
    .location = у клетки-минимума
    .plural_genitive = клеток-минимумов
rule_minimum_statement = Цифра в серой клетке со стрелками внутрь меньше, чем в каждой соседней, из которой они идут.
rule_minimum_own_reason = это клетка-минимум, и цифра здесь меньше, чем { $other }
rule_minimum_beside_reason = рядом клетка-минимум, и цифра здесь больше, чем { $other }

rule_clones_title = Клоны
rule_clones_noun = клон
    .genitive = клона
    .location = в клоне
    .plural_genitive = клонов
rule_clones_how_to = Проведите по клеткам фигуры, затем введите строку и столбец, куда копируется её левая верхняя клетка.
rule_clones_prompt = Строка и столбец копии: { $typed }_
rule_clones_statement = В серых клонах с одинаковой отметкой одни и те же цифры стоят на одних и тех же местах.
rule_clones_spoken = клон клетки { $twin }
rule_clones_reason = это клон, и цифра здесь совпадает с { FORM($other, "instrumental") }

rule_outside_how_to = Проведите вдоль строки или столбца от того края, где будет число, затем введите его.
rule_clue_prompt = Число: { $typed }_
rule_view_from_left = { $line } слева
    .location = { FORM($line, "location") } слева
    .accusative = { FORM($line, "accusative") } слева
rule_view_from_right = { $line } справа
    .location = { FORM($line, "location") } справа
    .accusative = { FORM($line, "accusative") } справа
rule_view_from_top = { $line } сверху
    .location = { FORM($line, "location") } сверху
    .accusative = { FORM($line, "accusative") } сверху
rule_view_from_bottom = { $line } снизу
    .location = { FORM($line, "location") } снизу
    .accusative = { FORM($line, "accusative") } снизу
rule_outside_name = { $noun } { $clue } { FORM($view, "location") }
    .genitive = { FORM($noun, "genitive") } { $clue } { FORM($view, "location") }
    .accusative = { FORM($noun, "accusative") } { $clue } { FORM($view, "location") }
    .location = { FORM($noun, "location") } { $clue } { FORM($view, "location") }

rule_x_sum_title = X-суммы
rule_x_sum_noun = X-сумма
    .genitive = X-суммы
    .accusative = X-сумму
    .location = в X-сумме
    .plural_genitive = X-сумм
rule_x_sum_statement = Число в кружке за краем поля — сумма первых X цифр с этой стороны, где X — первая из них.
rule_x_sum_opening = Если читать { FORM($view, "accusative") }, цифра в { $first } показывает, сколько клеток, включая её саму, дают в сумме { $sum }.

rule_skyscraper_title = Небоскрёбы
rule_skyscraper_noun = число небоскрёбов
    .genitive = числа небоскрёбов
    .location = в ряду с числом небоскрёбов
    .plural_genitive = чисел небоскрёбов
rule_skyscraper_statement = Число в квадрате за краем поля показывает, сколько цифр видно с этой стороны: большая цифра заслоняет меньшие за собой.
rule_skyscraper_opening = Если смотреть на { FORM($view, "accusative") }, { $count ->
    [1] видна только цифра в { $first }, поэтому больше неё там цифр нет
   *[other] видно { $count } { $count ->
        [one] цифру
        [few] цифры
       *[many] цифр
     }: цифру в { $first } и каждую, что больше всех предыдущих
 }.

rule_numbered_room_title = Номера комнат
rule_numbered_room_noun = номер комнаты
    .genitive = номера комнаты
    .location = в ряду с номером комнаты
    .plural_genitive = номеров комнат
rule_numbered_room_statement = Число в ромбе за краем поля — это N-я цифра с этой стороны, где N — первая цифра.
rule_numbered_room_opening = Если читать { FORM($view, "accusative") }, цифра в { $first } показывает, в какой по счёту клетке стоит { $digit }.

rule_indexer_title = Индексы
rule_indexer_noun = индекс
    .genitive = индекса
    .location = в клетках индекса
    .plural_genitive = индексов
rule_row_indexer_tool = Индекс строки
rule_column_indexer_tool = Индекс столбца
rule_box_indexer_tool = Индекс блока
rule_row_indexer_statement = Клетка { $in_black ->
    [yes] с чертой слева и справа
   *[no] с зелёной отметкой
 } показывает, в какой строке её столбца стоит номер её собственной строки: если в r1c2 стоит 3, то в r3c2 стоит 1.
rule_column_indexer_statement = Клетка { $in_black ->
    [yes] с чертой сверху и снизу
   *[no] с красной отметкой
 } показывает, в каком столбце её строки стоит номер её собственного столбца: если в r2c1 стоит 3, то в r2c3 стоит 1.
rule_box_indexer_statement = Клетка { $in_black ->
    [yes] с обводкой
   *[no] с синей отметкой
 } показывает, где в её блоке стоит номер её собственного места, если считать в порядке чтения: если в первой клетке стоит 3, то в третьей стоит 1.
rule_row_indexer_reason = индекс { $cell } называет строку, где { FORM($house, "location") } стоит { $digit }, а это не согласуется с { FORM($other, "instrumental") }
rule_column_indexer_reason = индекс { $cell } называет столбец, где { FORM($house, "location") } стоит { $digit }, а это не согласуется с { FORM($other, "instrumental") }
rule_box_indexer_reason = индекс { $cell } называет место в своём блоке, где стоит номер его собственного места, а это не согласуется с { FORM($other, "instrumental") }

rule_breach_house = Цифра { $digit } повторяется { FORM($house, "location") }.
rule_breach_peers = И в { $first }, и в { $second } стоит { $digit }, а { $noun } это запрещает.
rule_breach_cage_out_of_reach = Рамка в { $first } уже не может дать сумму { $sum }.
rule_breach_cage_total = Сумма рамки в { $first } равна { $total }, а не { $sum }.
rule_breach_mark = { $cells } { $count ->
    [1] нарушает
   *[other] нарушают
 } правило. { $statement }

rule_error_size = Размер этого поля — { $size }×{ $size }, а поддерживаются только размеры от { $smallest } до { $largest }.
rule_error_length = Из { $count } { $count ->
    [one] клетки
   *[other] клеток
 } не получится квадратного поля.
rule_error_other_size = Цифры даны для поля { $digits_size }×{ $digits_size }, а правила — для { $rules_size }×{ $rules_size }.
rule_error_digit = В { $cell } стоит { $character }, а на поле { $size }×{ $size } такой цифры нет.
rule_error_box_height = Поле { $size }×{ $size } не делится на блоки высотой { $height }.
rule_error_region_size = Размер области в { $cell } равен { $count }, а в каждой области должно быть { $size } { $size ->
    [one] клетка
    [few] клетки
   *[many] клеток
 }.
rule_error_no_region = Клетка { $cell } не входит ни в одну область.
rule_error_several_regions = Клетка { $cell } входит в { $count } { $count ->
    [one] область
    [few] области
   *[many] областей
 }.
rule_error_off_board = В правиле названа клетка { $cell }, которой нет на поле.
rule_error_no_cells = В рамке, области или линии нет ни одной клетки.
rule_error_too_many_cells = В рамке или области с клеткой { $cell } — { $count } { $count ->
    [one] клетка
    [few] клетки
   *[many] клеток
 }, а разных цифр всего { $size }.
rule_error_fixed_sum = Рамка в { $cell } не может дать сумму { $sum }: её клетки всегда дают { $least }.
rule_error_sum = Рамка в { $cell } не может дать сумму { $sum }: её клетки дают от { $least } до { $most }.
rule_error_long_line = У { FORM($noun, "genitive") } с началом в { $cell } — { $count } { $count ->
    [one] клетка
    [few] клетки
   *[many] клеток
 }, а разных цифр всего { $size }.
rule_error_endless_line = Линия с началом в { $cell } слишком длинная: в линии может быть не больше { $count } { $count ->
    [one] клетки
   *[other] клеток
 }.
rule_error_looped_thermometer = Термометр с началом в { $cell } дважды проходит через одну клетку, поэтому цифры на нём не могут всё время расти.
rule_error_arrow_shape = Стрелке с началом в { $cell } нужны древко и кружок или овал размером от одной до трёх клеток.
rule_error_mark_shape = Положение { FORM($noun, "genitive") } в { $cell } на поле недопустимо для такой фигуры.
rule_error_xv_sum = У знака в { $cell } сумма { $sum }, но X — это 10, а V — 5.
rule_error_nothing_fits = Никакие цифры поля { $size }×{ $size } не подходят для { FORM($noun, "genitive") } в { $cell }.
rule_error_no_digit_allowed = Фигуры в { $cell } не оставляют этой клетке ни одной цифры.
rule_error_too_intricate = Из-за { FORM($noun, "genitive") } в { $cell } фигуры этого поля слишком сложны для проверки.
rule_error_too_many_rules = На поле может быть не больше { $rule_count } { $rule_count ->
    [one] правила
   *[other] правил
 }, и среди них не больше { $region_count } { $region_count ->
    [one] дополнительной области
   *[other] дополнительных областей
 }.
