//! The heading, the clock, the state of the controls, and the status line.

use std::time::Duration;

use slint::ComponentHandle;

use super::board::marker_number;
use super::{position, study};
use crate::app::engine::SudokuEngine;
use crate::app::ui::{AppWindow, Engine};
use crate::game::{Origin, Puzzle};
use crate::generate::Level;
use crate::logic::Grade;
use crate::words::{Lang, say};

pub fn clock_time(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes:02}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// "Hard, rated 2.6".
pub fn level_and_rating(Grade { rating, .. }: Grade, lang: Lang) -> String {
    let level = Level::for_rating(rating).name(lang);
    say!(lang, "{level}, rated {rating}", "{level}，评分 {rating}")
}

pub fn show(engine: &SudokuEngine, window: &AppWindow) {
    let ui = window.global::<Engine>();
    let (lang, game) = (engine.lang(), &engine.current.game);
    let (heading, subheading) = match (engine.study(), game.puzzle()) {
        (Some(page), _) => study::heading(page, lang),
        (None, Some(puzzle)) => puzzle_heading(puzzle, lang),
        (None, None) => (say!(lang, "Your puzzle", "录入题目"), String::new()),
    };
    ui.set_in_browser(engine.host.is_browser());
    ui.set_heading(heading.into());
    ui.set_subheading(subheading.into());
    ui.set_time(clock_time(game.elapsed()).into());
    ui.set_difficulty(position(Level::ALL, engine.settings.level));
    ui.set_editing(engine.is_editing());
    ui.set_paused(engine.clock.paused && engine.screen().is_none());
    ui.set_celebrating(game.shows_a_win() && engine.screen().is_none());
    ui.set_can_undo(game.history().can_undo());
    ui.set_can_redo(game.history().can_redo());
    ui.set_has_checkpoint(game.history().checkpoints().next().is_some());

    let at_game = engine.screen().is_none();
    let brush = engine.tools.brush.filter(|_| at_game);
    ui.set_notes_mode(engine.tools.notes_mode && at_game);
    ui.set_brush(brush.map_or(-1, |digit| digit.map_or(0, |digit| digit.get().into())));
    ui.set_pen(marker_number(engine.tools.pen));

    let awaited = engine.pending.awaited(lang);
    let message = engine.message.as_ref().filter(|_| awaited.is_none());
    ui.set_busy(awaited.is_some());
    ui.set_status_error(message.is_some_and(|message| message.is_error));
    let said = awaited.or(message.map(|message| message.text.clone()));
    ui.set_status_text(said.unwrap_or_else(|| standing_status(engine)).into());

    let warnings = engine.store.save_failure().into_iter().chain(engine.notices.iter().cloned());
    let warnings: Vec<_> = warnings.take(3).map(|notice| notice.message(lang)).collect();
    ui.set_warning(warnings.join("\n").into());
    ui.set_warning_dismissable(!engine.notices.is_empty());
}

fn puzzle_heading(puzzle: &Puzzle, lang: Lang) -> (String, String) {
    let Some(Grade { rating, .. }) = puzzle.grade else {
        return (say!(lang, "Sudoku", "数独"), say!(lang, "rating…", "正在评分…"));
    };
    let detail = match puzzle.origin {
        Origin::Daily(_) => say!(lang, "daily, {rating}", "每日一题 {rating}"),
        _ => say!(lang, "rated {rating}", "评分 {rating}"),
    };
    (Level::for_rating(rating).name(lang).into(), detail)
}

/// What the status line says when there is no news.
fn standing_status(engine: &SudokuEngine) -> String {
    let (lang, game) = (engine.lang(), &engine.current.game);
    let filled = game.position().values().filled().len();
    match (&engine.editor.assessment, 81 - filled) {
        _ if engine.practice().is_some() => {
            say!(lang, "To answer, select a cell and press the digit.", "选中格子，再按数字作答。")
        }
        _ if engine.screen().is_some() => String::new(),
        _ if engine.clock.paused => say!(lang, "Paused. Press P to go on.", "已暂停。按 P 继续。"),
        (Some(_), 81) => say!(lang, "Type the puzzle in, row by row.", "请逐行输入题目。"),
        (Some(Err(flaw)), _) => flaw.message(lang),
        (Some(Ok(puzzle)), _) => {
            let grade = puzzle.grade.map_or("…".into(), |grade| level_and_rating(grade, lang));
            say!(lang, "One solution: {grade}", "有唯一解：{grade}")
        }
        (None, _) if game.shows_a_win() => say!(lang, "You solved it!", "恭喜，解题成功！"),
        (None, _) if game.is_complete() => say!(lang, "This is the solution.", "这是本题的答案。"),
        (None, _) if engine.tools.pen.is_some() => say!(
            lang,
            "Press a digit to colour that note in the selected cells.",
            "按数字键，给所选格子里的这个笔记涂色。"
        ),
        (None, 0) => {
            say!(lang, "The board is full, but something is wrong.", "盘面已填满，但有错误。")
        }
        (None, left) => progress(engine, left),
    }
}

/// A screen reader hears this whenever it changes, so it covers what is otherwise only drawn.
fn progress(engine: &SudokuEngine, left: usize) -> String {
    let lang = engine.lang();
    let (conflicts, wrong) = engine.shown_mistakes();
    let (conflicts, wrong) = (conflicts.len(), wrong.len());
    let parts = [
        Some(match left {
            1 => say!(lang, "1 cell to go", "还剩 1 格"),
            _ => say!(lang, "{left} cells to go", "还剩 {left} 格"),
        }),
        (conflicts > 0).then(|| say!(lang, "{conflicts} in conflict", "{conflicts} 格冲突")),
        (wrong > 0).then(|| say!(lang, "{wrong} wrong", "{wrong} 格填错")),
        engine.tools.notes_mode.then(|| say!(lang, "notes mode", "笔记模式")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
