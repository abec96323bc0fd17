//! What a game shows.

use super::coaching::ShownHint;
use super::{Play, sums};
use crate::coach::{Scene, Stage};
use crate::engine::activities::parts::chain;
use crate::engine::activities::prelude::*;
use crate::engine::input::PadKey;
use crate::engine::screen::{Highlight, NoteRole, PlayPanel, Tint, Tool};
use crate::game::{Game, GamePuzzle, Origin, Position};
use crate::generate::Kind;
use crate::rules::{Candidate, CellSet, Rules};
use crate::store::Mistakes;
use crate::words::app::play as words;
use crate::words::clock_time;

pub fn of(play: &Play, services: &Services) -> Screen {
    let (game, lang) = (&play.saved.game, services.lang());
    let (heading, subheading) = game
        .puzzle()
        .map(|puzzle| {
            words::heading(
                puzzle,
                game.description().title.as_deref(),
                play.rating.is_running(),
                lang,
            )
        })
        .unwrap_or_default();
    let (board, card) = match &play.coaching.hint {
        // Not even a screen reader gets the board while the clock stands.
        _ if play.clock.paused => (ShownBoard::blank(game.rules()), Card::default()),
        Some(hint) => with_hint(play, hint, services),
        None => (plain_board(play, services), standing_card(play, services)),
    };
    let panel = Panel::Play(PlayPanel {
        time: clock_time(game.replay_time().unwrap_or(game.account().time), lang),
        paused: play.clock.paused,
        win: game.shows_a_win().then(|| play.standing.panel(game, lang).into()),
        sweep: play.sweep,
        tool: play.entry.tool,
        pen: play.entry.pen,
        highlight: play.entry.highlight,
        sums: sums::of(game.position(), play.entry.selection.cells(), lang)
            .filter(|_| !play.clock.paused),
        rules: play.rules_card.get(game, lang),
        held_key: play.entry.held_key(services),
    });
    BoardScreen { heading, subheading, board, panel, card, status: status(play, services) }.into()
}

/// A position of the game, with the player's selection and mistakes.
fn board(play: &Play, position: &Position, services: &Services) -> ShownBoard {
    let game = &play.saved.game;
    let mut board =
        ShownBoard::of(position, game.givens()).painted(game.painting_in(game.position()));
    let (conflicts, wrong) = shown_mistakes(game, services);
    board.flag(conflicts, wrong | play.shown_wrong.iter().map(|shown| shown.cell).collect());
    board.select(play.entry.selection);
    board.pen_lines.extend(play.entry.stroke.segments().iter().map(|&it| (it, play.entry.pen)));
    board
}

/// The game as it is while no step is drawn.
fn plain_board(play: &Play, services: &Services) -> ShownBoard {
    let position = play.saved.game.position();
    let mut board = board(play, position, services);
    if services.settings.centre_notes {
        board.centre_notes();
    }
    if services.settings.tint_cages {
        board.tint_cages();
    }
    if let Some(start) = play.entry.link_start(&play.saved.game) {
        board.mark(start, NoteRole::Key);
    }
    if let Some(PadKey::Digit(digit)) = play.entry.held_key(services) {
        board.lit_digit = Some(digit);
    }
    if let Highlight::Digit(digit) = play.entry.highlight {
        board.lit_digit = Some(digit);
    }
    for cell in position.rules().cells() {
        board[cell].highlighted = match play.entry.highlight {
            Highlight::Digit(digit) => position.listed_candidates(cell).contains(digit),
            Highlight::Pairs => position.listed_candidates(cell).len() == 2,
            Highlight::Off | Highlight::Choosing => false,
        };
    }
    board
}

/// The cells in conflict and the wrong entries, as far as the setting shows them.
fn shown_mistakes(game: &Game, services: &Services) -> (CellSet, CellSet) {
    let conflicts = game.rules().conflicts(&game.position().values());
    match services.settings.mistakes {
        Mistakes::Off => (CellSet::EMPTY, CellSet::EMPTY),
        Mistakes::Conflicts => (conflicts, CellSet::EMPTY),
        Mistakes::Solution => (conflicts, game.wrong_entries()),
    }
}

fn with_hint(play: &Play, shown: &ShownHint, services: &Services) -> (ShownBoard, Card) {
    let (position, card) =
        (play.saved.game.position(), hint_card(shown, play.saved.game.rules(), services.lang()));
    let Some(scene) = shown.scene() else {
        let mut board = plain_board(play, services);
        match shown.stage {
            Stage::Where | Stage::Which => {
                board.tint(shown.hint.focus(position.rules()), Tint::Base)
            }
            Stage::Why => board.tint(shown.hint.mistakes(), Tint::Mistake),
        }
        return (board, card);
    };
    let mut board = board(play, &scene.drawn_on(position), services);
    let card = shown.chain.show(scene, &mut board, card, services.lang());
    // Those that the player has struck already are gone.
    for &gone @ Candidate { cell, digit } in &scene.step.eliminations {
        if scene.is_gone(position, gone) {
            board[cell].notes.remove(digit);
        }
    }
    (board, card)
}

fn hint_card(ShownHint { hint, stage, .. }: &ShownHint, rules: &Rules, lang: Lang) -> Card {
    let is_step = hint.technique().is_some();
    let tone = if is_step { Tone::Plain } else { Tone::Mistake };
    let aside = say!(lang, play_hint_stage, number = *stage as usize + 1);
    let card = Card::new(tone, hint.title(*stage, lang)).aside(aside);
    let card = if *stage == Stage::Why {
        let card = match hint.scene() {
            Some(scene) if scene.is_only_outlined() => {
                return outline_card(chain::explained(card, scene, lang), scene, lang);
            }
            Some(scene) => chain::explained(card, scene, lang),
            None => card.concluding(hint.conclusion(lang)).text(hint.reason(lang)),
        };
        card.button_named(hint.action(lang), Command::Hint)
    } else {
        card.text(hint.text(*stage, rules, lang))
            .button_named(msg::play_more_of_hint, Command::Hint)
    };
    let card = match (stage, is_step) {
        (Stage::Where, _) | (Stage::Which, false) => card,
        (_, true) => card.button(Command::LearnThis),
        (Stage::Why, false) => card.button_named(msg::play_rewind, Command::Rewind),
    };
    Card { closable: true, ..card }
}

/// A hint that is too long to read offers other ways on.
fn outline_card(card: Card, scene: &Scene, lang: Lang) -> Card {
    let card =
        card.text(msg::hint_ways_on.text(lang)).button_named(scene.action(lang), Command::Hint);
    let card = card.button_named(msg::hint_step_through, Command::NextLink).button(Command::Reveal);
    Card { closable: true, ..card }
}

/// The card while there is no hint. During most of a game there is none.
fn standing_card(play: &Play, services: &Services) -> Card {
    let (game, lang) = (&play.saved.game, services.lang());
    if game.shows_a_win() {
        play.standing.card(game, lang)
    } else if game.is_complete() && game.account().part_solved && !game.account().is_helped() {
        Card::new(Tone::Success, msg::proofread_yours_is_right.text(lang))
            .text(msg::proofread_about_finished.text(lang))
            .button_named(msg::play_walk_through, Command::WalkThrough)
    } else if game.is_complete() {
        Card::new(Tone::Plain, msg::play_solution.text(lang))
            .text(msg::play_about_solution.text(lang))
            .button_named(msg::play_walk_through, Command::WalkThrough)
            .button(Command::Undo)
    } else if game.is_finished_unchecked() {
        Card::new(Tone::Plain, msg::drawn_finished.text(lang))
            .text(msg::drawn_about_finished.text(lang))
    } else if game.position().values().filled() == game.rules().cells() {
        let card = Card::new(Tone::Mistake, msg::play_not_yet.text(lang))
            .text(msg::play_full_but_wrong.text(lang));
        let is_all_shown = play.shown_wrong.len() == game.wrong_entries().len();
        if is_all_shown || services.settings.hide_answers {
            card
        } else {
            card.plain_button(Command::ShowWrong)
        }
    } else if play.welcomes {
        let card = Card::new(Tone::Plain, msg::play_welcome.text(lang))
            .text(msg::play_about_welcome.text(lang));
        Card { closable: true, ..card.button(Command::BeginCourse).button(Command::SkipBasics) }
    } else if game.is_untouched() && game.puzzle().is_some_and(|it| it.origin == Origin::Course) {
        Card::new(Tone::Quiet, msg::course_your_turn.text(lang))
            .text(msg::course_about_game.text(lang))
    } else {
        Card::default()
    }
}

/// A screen reader hears this whenever it changes, so it covers what is otherwise only drawn.
fn status(play: &Play, services: &Services) -> String {
    let (game, tool) = (&play.saved.game, play.entry.tool);
    let left = (game.rules().cells() - game.position().values().filled()).len();
    let fixed = if play.clock.paused {
        msg::play_paused
    } else if game.shows_a_win() {
        msg::play_won
    } else if game.is_complete() {
        msg::play_solution_shown
    } else if game.is_finished_unchecked() {
        msg::drawn_finished
    } else if play.entry.highlight == Highlight::Choosing {
        msg::play_choose_highlight
    } else if play.coaching.awaits_candidate {
        msg::play_choose_candidate
    } else if tool.is_link() {
        play.entry.link_start(game).map_or(msg::play_link_from, |_| msg::play_link_to)
    } else if tool.is_pen() {
        msg::play_drawing_lines
    } else if tool == Tool::ColourCell {
        msg::play_colouring_cells
    } else if tool == Tool::ColourNote {
        msg::play_colouring_notes
    } else if let Some(kind) = Kind::of(game.rules()).filter(|&kind| {
        kind != Kind::Classic
            && game.is_untouched()
            && game.puzzle().is_some_and(GamePuzzle::is_known)
    }) {
        return kind.rule_on(game.rules(), services.lang());
    } else if left == 0 {
        msg::play_full_but_wrong
    } else {
        let (conflicts, wrong) = shown_mistakes(game, services);
        let progress = words::BoardProgress {
            left,
            conflicts: conflicts.len(),
            breach: (!conflicts.is_empty() && !game.rules().is_plain())
                .then(|| {
                    game.rules().breach(&game.position().values(), play.entry.selection.cursor())
                })
                .flatten(),
            wrong: wrong.len(),
            mode: match tool {
                Tool::Note => Some(msg::play_notes_mode),
                Tool::Corner => Some(msg::play_corner_mode),
                _ => None,
            },
        };
        return progress.text(services.lang());
    };
    fixed.text(services.lang()).into()
}
