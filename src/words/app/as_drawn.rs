//! Beside a setter's puzzle: what the board checks, and what is the player's to watch.

use super::Message;
use crate::artwork::Misfit;
use crate::format::{Answer, LackingRules};
use crate::game::{Game, GamePuzzle};
use crate::lang::{Lang, Phrase, Text, msg, text};
use crate::rules::Constraint;

/// What stands for a level where the puzzle has none.
pub fn manner(puzzle: &GamePuzzle) -> Option<Phrase> {
    match puzzle.has_fog() {
        true => Some(msg::drawn_in_fog),
        false => (!puzzle.is_known()).then_some(msg::drawn_as_drawn),
    }
}

/// A sentence for each rule that the board checks now.
pub fn checked(game: &Game, lang: Lang) -> Vec<String> {
    let (variant, description) = (game.rules().variant(), game.description());
    // Our sentence would name the wrong colour for a mark that the setter drew.
    let is_theirs = |mark: &Constraint| {
        description.rules.is_some()
            && description.artwork.as_ref().is_some_and(|it| it.pictures(mark, variant.size))
    };
    let statement = |mark: &Constraint| match is_theirs(mark) {
        true => text!(drawn_mark_is_checked, noun = mark.name()),
        false => mark.statement_on(variant),
    };
    let mut statements = vec![variant.regions.statement()];
    for statement in variant.constraints.iter().map(statement) {
        if !statements.contains(&statement) {
            statements.push(statement);
        }
    }
    statements.extend(game.is_in_fog().then(|| text!(drawn_checked_out_of_fog)));
    statements.iter().map(|statement| statement.say(lang)).collect()
}

/// What the board leaves to the player, and what it is judged by. None if it checks everything.
pub fn to_watch(game: &Game, lang: Lang) -> Option<String> {
    let puzzle = game.puzzle()?;
    if game.is_flawed() {
        return Some(msg::drawn_givens_flawed.text(lang).into());
    }
    // What we could not read of a fog puzzle may be hidden still.
    let artwork = game.description().artwork.as_deref().filter(|_| !game.is_in_fog());
    let lacking = artwork.map(|it| LackingRules::of(&it.lacking)).filter(|it| !it.is_empty());
    let has_more = lacking.is_some() || !puzzle.is_known();
    let sentences = [
        lacking.map(|rules| text!(drawn_lacking_rules, names = rules.describe())),
        artwork.and_then(|it| it.misfit).map(|misfit| match misfit {
            Misfit::MarksBroken => text!(drawn_marks_broken),
            Misfit::MarksImpossible => text!(drawn_marks_impossible),
            Misfit::SolutionUnusable => text!(drawn_solution_unusable),
        }),
        artwork.filter(|it| it.is_incomplete).map(|_| text!(drawn_incomplete)),
        has_more.then(|| text!(drawn_yours_to_watch)),
        match puzzle.answer() {
            Answer::Unknown => Some(text!(drawn_no_solution_known)),
            _ if puzzle.has_fog() => Some(text!(drawn_fog_lifts)),
            Answer::Setters(_) => Some(text!(drawn_by_setters_solution)),
            Answer::Proven(_) => None,
        },
    ];
    let sentences = Vec::from_iter(sentences.into_iter().flatten());
    (!sentences.is_empty()).then(|| Text::sentences(sentences).say(lang))
}

/// Why the coach has no step for an unfinished board, if the reason is in the puzzle.
pub fn without_a_step(game: &Game) -> Option<Message> {
    let puzzle = game.puzzle().filter(|puzzle| !puzzle.is_known())?;
    Some(Message::AsDrawn(match puzzle.solution() {
        None => msg::drawn_no_help,
        Some(solution) if !solution.blanks().is_empty() => msg::drawn_no_steps_with_gaps,
        Some(_) if game.is_in_fog() => msg::drawn_needs_more_in_fog,
        Some(_) => msg::drawn_needs_own_rule,
    }))
}
