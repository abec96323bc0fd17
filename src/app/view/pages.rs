//! The pages that take the board's place.

use std::time::Duration;

use chrono::NaiveDate;
use slint::{ComponentHandle, Model, ModelRc, SharedString, VecModel};

use super::header::{clock_time, level_and_rating};
use super::{nested, position, update};
use crate::app::engine::{
    BOOKLET_SIZES, ExportFormat, GAMES_PER_PAGE, LANGUAGES, MISTAKES, Screen, SudokuEngine, THEMES,
};
use crate::app::host::Errand;
use crate::app::ui::{self, AppWindow, Bar, Figure, GameTile, Page, TopicTile};
use crate::coach::Topic;
use crate::game::{Day, Origin};
use crate::generate::{Level, Symmetry};
use crate::grid::Cell;
use crate::print::{Paper, PerPage};
use crate::store::{Learning, LevelStatistics, Listing, State, Summary};
use crate::words::{Lang, say};

/// The lists of options, which change only with the language.
pub fn show_names(window: &AppWindow, lang: Lang) {
    fn names(names: impl IntoIterator<Item: ToString>) -> ModelRc<SharedString> {
        ModelRc::new(VecModel::from_iter(names.into_iter().map(|name| name.to_string().into())))
    }
    window.global::<ui::Engine>().set_level_names(names(Level::ALL.map(|level| level.name(lang))));
    window.global::<ui::Settings>().set_symmetry_names(names(Symmetry::ALL.map(|s| s.name(lang))));
    let output = window.global::<ui::Output>();
    output.set_format_names(names(ExportFormat::all().map(|format| format.name(lang))));
    output.set_count_names(names(BOOKLET_SIZES));
    output.set_per_page_names(names(PerPage::ALL.map(PerPage::count)));
}

pub fn show(engine: &SudokuEngine, window: &AppWindow) {
    show_settings(engine, window);
    show_output(engine, window);
    show_prompt(engine, window);
    window.global::<ui::Engine>().set_page(match engine.screen() {
        None => Page::Play,
        Some(Screen::Study(_)) => Page::Study,
        Some(Screen::Games { page, listing }) => show_games(*page, listing, engine, window),
        Some(Screen::Statistics(level, figures)) => {
            show_statistics(*level, figures, engine.lang(), window)
        }
        Some(Screen::Lessons(learning)) => show_lessons(learning, engine.lang(), window),
        Some(Screen::Settings) => Page::Settings,
        Some(Screen::Export) => Page::Export,
        Some(Screen::Print) => Page::Print,
        Some(Screen::Help) => Page::Help,
        Some(Screen::About) => Page::About,
    });
}

fn show_settings(engine: &SudokuEngine, window: &AppWindow) {
    let (ui, settings) = (window.global::<ui::Settings>(), &engine.settings);
    ui.set_language(position(LANGUAGES, engine.overrides.lang.or(settings.lang)));
    ui.set_theme(position(THEMES, engine.overrides.theme.unwrap_or(settings.theme)));
    ui.set_mistakes(position(MISTAKES, settings.mistakes));
    ui.set_symmetry(position(Symmetry::ALL, settings.symmetry));
    ui.set_digit_first(settings.digit_first);
    ui.set_tidy_notes(settings.tidy_notes);
    ui.set_show_timer(settings.show_timer);
    ui.set_show_markers(settings.show_markers);
    ui.set_reduced_motion(settings.reduced_motion);
}

fn show_output(engine: &SudokuEngine, window: &AppWindow) {
    let (ui, output) = (window.global::<ui::Output>(), &engine.output);
    ui.set_with_progress(output.with_progress);
    ui.set_format(position(ExportFormat::all(), output.format));
    ui.set_format_is_text(output.format != ExportFormat::Picture);
    ui.set_booklet(output.booklet);
    ui.set_level(position(Level::ALL, output.level));
    ui.set_count(position(BOOKLET_SIZES, output.count));
    ui.set_per_page(position(PerPage::ALL, output.layout.per_page));
    ui.set_paper(position(Paper::all(), output.layout.paper));
    ui.set_solutions(output.layout.solutions);
}

fn show_prompt(engine: &SudokuEngine, window: &AppWindow) {
    let ui = window.global::<ui::PathPrompt>();
    ui.set_open(engine.prompt.is_some());
    if let Some(prompt) = &engine.prompt {
        let name = if let Errand::Save { name, .. } = &prompt.errand { Some(name) } else { None };
        ui.set_saving(name.is_some());
        ui.set_suggestion(name.map(|name| format!("~/{name}")).unwrap_or_default().into());
        ui.set_problem(prompt.problem.clone().unwrap_or_default().into());
    }
}

fn show_games(page: usize, listing: &Listing, engine: &SudokuEngine, window: &AppWindow) -> Page {
    let ui = window.global::<ui::Games>();
    ui.set_page(page as i32);
    ui.set_page_count(listing.total.div_ceil(GAMES_PER_PAGE) as i32);
    let shown = ui.get_tiles();
    let tiles = listing.games.iter().enumerate().map(|(index, game)| {
        game_tile(game, shown.row_data(index).unwrap_or_default().digits, engine)
    });
    update(ui.get_tiles(), |model| ui.set_tiles(model), tiles);
    Page::Games
}

fn game_tile(game: &Summary, old_digits: ModelRc<i32>, engine: &SudokuEngine) -> GameTile {
    let lang = engine.lang();
    let signed = |cell| {
        let digit = game.values[cell].map_or(0, |digit| i32::from(digit.get()));
        if game.givens[cell].is_some() { digit } else { -digit }
    };
    let title = match (game.origin, game.grade) {
        (None, _) => say!(lang, "Draft", "草稿"),
        (_, Some(grade)) => level_and_rating(grade, lang),
        (_, None) => say!(lang, "Not yet rated", "尚未评分"),
    };
    let (time, left) = (clock_time(game.elapsed), 81 - game.values.filled().len());
    let progress = match game.state {
        _ if game.origin.is_none() => say!(lang, "Being typed in", "正在录入"),
        State::Unfinished => say!(lang, "{left} to go · {time}", "还剩 {left} 格 · {time}"),
        State::Won { helped: false } => say!(lang, "✓ Won in {time}", "✓ 完成，用时 {time}"),
        State::Won { helped: true } => say!(lang, "✓ With help, {time}", "✓ 借助提示，{time}"),
        State::Solved => say!(lang, "Solution shown", "已看答案"),
    };
    let day = |Day(day)| NaiveDate::from_epoch_days(day).unwrap_or_default();
    let date = match game.origin {
        Some(Origin::Daily(of)) => format!("{} {}", lang.pick("Daily,", "每日一题"), day(of)),
        _ => day(engine.host.day_of(game.played_at)).to_string(),
    };
    GameTile {
        title: title.into(),
        progress: progress.into(),
        date: date.into(),
        digits: nested(old_digits, Cell::all().map(signed)),
        finished: game.state != State::Unfinished,
        can_review: game.origin.is_some() && game.values != game.givens,
    }
}

fn show_statistics(level: Level, stats: &LevelStatistics, lang: Lang, window: &AppWindow) -> Page {
    let ui = window.global::<ui::Statistics>();
    let time = |time: Option<Duration>| time.map_or("–".into(), clock_time);
    let LevelStatistics { streak, best_streak, .. } = stats;
    let figures = [
        (say!(lang, "Played", "已玩"), stats.played.to_string()),
        (say!(lang, "Won unaided", "独立完成"), stats.won.to_string()),
        (say!(lang, "Won with help", "借助提示完成"), stats.won_with_help.to_string()),
        (say!(lang, "Best time", "最快用时"), time(stats.best)),
        (say!(lang, "Median time", "用时中位数"), time(stats.median)),
        (
            say!(lang, "Day streak (best {best_streak})", "连续天数（最长 {best_streak}）"),
            streak.to_string(),
        ),
    ];
    let longest =
        stats.recent.iter().max().copied().unwrap_or_default().max(Duration::from_secs(1));
    let bar = |&time: &Duration| Bar {
        height: time.div_duration_f32(longest),
        label: clock_time(time).into(),
        best: Some(time) == stats.best,
    };
    let figures = figures.map(|(label, value)| Figure { label: label.into(), value: value.into() });
    ui.set_level(position(Level::ALL, level));
    update(ui.get_figures(), |model| ui.set_figures(model), figures);
    update(ui.get_recent(), |model| ui.set_recent(model), stats.recent.iter().map(bar));
    Page::Statistics
}

fn show_lessons(learning: &Learning, lang: Lang, window: &AppWindow) -> Page {
    let ui = window.global::<ui::Lessons>();
    let tiles = Topic::all().map(|topic| topic_tile(topic, learning, lang));
    update(ui.get_topics(), |model| ui.set_topics(model), tiles);
    Page::Lessons
}

fn topic_tile(topic: Topic, learning: &Learning, lang: Lang) -> TopicTile {
    let title = topic.title(lang).into();
    let Topic::Technique(technique) = topic else {
        let progress = lang.pick("Start here", "从这里开始").into();
        return TopicTile { title, progress, ..TopicTile::default() };
    };
    let (tried, solved) = (learning.practised(technique), learning.solved(technique));
    let hints = learning.hinted(technique);
    let progress = [
        (tried > 0).then(|| say!(lang, "{solved} of {tried} right", "练对 {solved}/{tried}")),
        (hints > 0).then(|| say!(lang, "hinted ×{hints}", "提示 {hints} 次")),
    ];
    TopicTile {
        title,
        rating: technique.base_rating().to_string().into(),
        progress: progress.into_iter().flatten().collect::<Vec<_>>().join(" · ").into(),
        needs_work: hints > solved,
    }
}
