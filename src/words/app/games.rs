//! In the lists of games, checkpoints and a file's puzzles.

use chrono::NaiveDate;

use super::phrase::{Query, board_name, clipped, dotted, level_and_rating};
use super::{dates, editor};
use crate::format::Record;
use crate::game::{Day, GameOutcome, Origin};
use crate::generate::Level;
use crate::lang::{Lang, Text, msg, say, text};
use crate::rules::Rules;
use crate::store::Summary;
use crate::techniques::{Grade, RateError};
use crate::words::clock_time;

const LONGEST_TITLE: usize = 120;

pub const ASK_REVIEW: Query = Query {
    title: msg::games_ask_review_title,
    text: msg::games_ask_review_text,
    yes: msg::games_ask_review_yes,
};

pub fn title(game: &Summary, lang: Lang) -> String {
    if let Some(title) = &game.title {
        return clipped(title, LONGEST_TITLE);
    }
    match (game.origin, game.grade) {
        (None, _) => say!(lang, games_draft),
        _ if game.is_as_drawn => say!(lang, drawn_untitled),
        (_, Some(grade)) => graded(&game.rules, grade).say(lang),
        (_, None) => board_name(&game.rules).unwrap_or(text!(games_unrated)).say(lang),
    }
}

/// A variant's rating is our own estimate, so only its level is told.
fn graded(rules: &Rules, grade: Grade) -> Text {
    let Some(name) = board_name(rules) else { return level_and_rating(grade) };
    text!(games_name_and_level, name, level = Level::for_rating(grade.rating))
}

pub fn progress(game: &Summary, lang: Lang) -> String {
    let (time, left) =
        (clock_time(game.account.time, lang), (game.rules.cells() - game.values.filled()).len());
    match game.account.outcome {
        _ if game.origin.is_none() => {
            let name = board_name(&game.rules).map(|name| name.say(lang));
            dotted([name, Some(editor::clue_count(&game.rules, &game.values, lang))])
        }
        GameOutcome::Unfinished => say!(lang, games_unfinished, left, time),
        GameOutcome::Won if game.is_replayed => say!(lang, games_won_before, left),
        GameOutcome::Won if game.account.part_solved && !game.account.is_helped() => {
            say!(lang, games_won_from_midway, time)
        }
        GameOutcome::Won if !game.account.is_helped() => {
            say!(lang, games_won, time)
        }
        GameOutcome::Won => say!(lang, games_won_with_help, time),
        GameOutcome::Unchecked => say!(lang, drawn_finished_in, time),
        GameOutcome::Solved => say!(lang, games_solution_shown),
    }
}

pub fn date(game: &Summary, day: Day, lang: Lang) -> String {
    let written = |Day(day)| dates::in_figures(NaiveDate::from_epoch_days(day).unwrap_or_default());
    match game.origin {
        Some(Origin::Daily(day, _)) => say!(lang, games_daily, date = written(day)),
        _ => written(day).say(lang),
    }
}

pub fn puzzle_title(record: &Record, number: usize, lang: Lang) -> String {
    let title = record.title().map(|title| clipped(title, LONGEST_TITLE));
    title.unwrap_or_else(|| say!(lang, games_numbered_puzzle, number))
}

/// On a listed puzzle; none while it is being rated.
pub fn verdict(record: &Record, grade: Option<&Result<Grade, RateError>>, lang: Lang) -> String {
    match grade {
        _ if record.fogged().is_some() => say!(lang, drawn_in_fog),
        Some(Err(_)) if record.may_hide_a_rule() => say!(lang, drawn_as_drawn),
        Some(Ok(grade)) => graded(record.puzzle().rules(), *grade).say(lang),
        Some(Err(RateError::Conflict)) => msg::editor_conflict.text(lang).into(),
        Some(Err(RateError::NoSolution)) => msg::editor_no_solution.text(lang).into(),
        Some(Err(RateError::Multiple)) => msg::editor_several_solutions.text(lang).into(),
        _ => "…".into(),
    }
}
