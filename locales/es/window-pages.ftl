chooser_title = Elige un sudoku
chooser_classic = Clásico
chooser_small = Para niños
chooser_large = Grande
chooser_size = Tamaño
chooser_level = Nivel
chooser_kind = Tipo

today_puzzle = { $name }, { $level }, { $date }
today_play = Jugar
today_continue = Continuar
today_open = Abrir
today_not_begun = Sin empezar
today_changing = Cada día, otro tipo
today_under_way = En curso
today_won_at_level = ✓ Ganado en { $level }
today_day_won = Ganado
today_streak = { $count } { $count ->
    [one] día por ahora
   *[other] días seguidos
 }
today_no_streak = Gana para iniciar una racha
today_best_streak = Récord: { $count }
today_shared = Jiugong · { $puzzle } · resuelto en { $time }, { $helped ->
    [yes] con
   *[no] sin
 } ayuda

create_about_typing = Copia uno de un periódico, o crea el tuyo con las reglas que quieras.
create_about_photo = Apunta la cámara a un sudoku impreso.
create_about_picture = Lee una foto o una captura de pantalla.
create_about_paste = Dígitos, un enlace de SudokuPad o una imagen del portapapeles.
create_about_open = Un archivo con un sudoku, o con muchos.
create_about_editing = Empieza desde el sudoku que estás jugando.
create_about_sample = Un sudoku fácil para hacer pruebas.
create_about_list = Los sudokus del último archivo que abriste.

more_help_title = Más ayuda
more_help_why_not = Mira por qué se descarta un dígito. Si hay respuesta, cuenta como ayuda.
more_help_steps = Mira todas las deducciones que permite este tablero. Cuenta como ayuda.
more_help_rewind = Vuelve al último tablero sin errores. Si había alguno, cuenta como ayuda.
more_help_reveal = Corrige un dígito incorrecto o llena una casilla. Cuenta como ayuda.
more_help_walk_through = Sigue toda la solución, paso a paso. Cuenta como ayuda.
more_help_review = Repasa tus jugadas. Antes de ganar, cuenta como ayuda.

backups_about_saving = Guarda todas las partidas, tus estadísticas y tus lecciones en un solo archivo.
backups_about_restoring = Añade las partidas de una copia de seguridad a las que hay aquí. No se borra nada.
help_goal = Llena cada casilla vacía con un dígito de 1 a { $last }.
help_goal_with_a = Llena cada casilla vacía con un dígito de 1 a 9 o la letra A.
help_goal_with_letters = Llena cada casilla vacía con un dígito de 1 a 9 o una letra de la A a la { $last }.

games_puzzles_title = Sudokus
games_checkpoints_title = Puntos de control
games_about_checkpoints = La vuelta atrás se puede deshacer, y el punto de control se conserva.
games_draft = Borrador
games_unrated = Aún sin evaluar
games_name_and_level = { $name }, { $level }
games_unfinished = { $left ->
    [one] Falta
   *[other] Faltan
 } { $left } · { $time }
games_won_from_midway = ✓ Ya empezado, { $time }
games_won = ✓ Ganado en { $time }
games_won_with_help = ✓ Con ayuda, { $time }
games_won_before = ✓ Ya ganado · vacías: { $left }
games_solution_shown = Solución mostrada
games_daily = Diario, { $date }
games_ask_review_title = ¿Analizar una partida sin terminar?
games_ask_review_text = El análisis menciona dígitos de la solución, así que contará como partida con ayuda y no se registrará el tiempo.
games_ask_review_yes = Analizar
games_checkpoint = Punto de control { $number }
games_numbered_puzzle = Sudoku { $number }

statistics_all_levels = Todos
statistics_mixed_rules = Reglas mixtas
statistics_played = Partidas
statistics_won_unaided = Ganadas sin ayuda
statistics_won_with_help = Ganadas con ayuda
statistics_best_time = Mejor tiempo
statistics_median_time = Tiempo habitual
statistics_streak = Días seguidos (récord: { $best_streak })

settings_mistakes_off = No
settings_language = Idioma
settings_theme = Tema
settings_text_size = Tamaño de letra
settings_percent = { $percent } %
settings_timer = Reloj
settings_hide_answers = Ocultar Revisar y Resolver
settings_digit_first = Primero dígito, luego casilla
settings_tint_cages = Colorear jaulas
settings_appearance = Apariencia
settings_games = Partidas
settings_board = En el tablero
settings_mistakes = Mostrar errores
settings_centre_notes = Notas en el centro, no en lugares fijos
settings_tidy_notes = Un dígito limpia las notas que ve
settings_reduced_motion = Menos movimiento
settings_symmetry = Simetría de nuevos sudokus
settings_follow_system = Sistema
export_title = Exportar
field_content = Contenido
export_givens_only = Solo los fijos
export_as_it_stands = Tal como está
export_format = Formato
export_picture = Imagen PNG
quit_unsaved = ¿Salir sin guardar?
quit_anyway = Sí, salir
field_level = Nivel
field_kind = Tipo
field_size = Tamaño
settings_theme_light = Claro
settings_theme_dark = Oscuro
settings_theme_high_contrast = Alto contraste
settings_mistakes_conflicts = Conflictos
settings_mistakes_solution = Según solución

print_form_title = Imprimir
print_form_this_puzzle = Este sudoku
print_form_preset = Partir de
print_form_week = Para una semana
print_form_for_a_child = Cuadernillo infantil
print_form_puzzles_group = Qué imprimir
print_form_pages_group = Páginas
print_form_paper_group = Papel y tinta
print_form_book_group = Para tu propio libro
print_form_new_booklet = Nuevo cuadernillo
print_form_rising_to = Subir hasta
print_form_not_rising = Un nivel
print_form_puzzle_count = Sudokus
print_form_count_range = De 1 a 5000
print_form_booklet_title = Título
print_form_optional = Opcional
print_form_per_page = Por página
print_form_paper = Papel
print_form_cover = Portada y cómo jugar
print_form_name_line = Línea para nombre, fecha y tiempo
print_form_solutions = Soluciones al final
print_form_large_print = Letra grande
print_form_pure_black = Negro puro
print_form_without_rating = Omitir nivel y dificultad
print_form_without_footer = Omitir el nombre de Jiugong
print_form_first_page = Numerar desde
print_form_preview = Vista previa
print_form_bad_count = El número de sudokus debe estar entre 1 y 5000.
print_form_bad_first_page = El número de la primera página debe estar entre 1 y 65535.
print_form_flawed_title = ¿Imprimir un sudoku defectuoso?
print_form_flawed_text = No tiene exactamente una solución, así que se imprime sin nivel ni solución.
print_form_flawed_yes = Sí, imprimir
print_form_paper_six_by_nine = 6×9 pulg.
print_form_page_count = { $count } { $count ->
    [one] página
   *[other] páginas
 }.
print_form_paper_letter = Carta
