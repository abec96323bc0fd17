//! `games/ID.json`.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rpds::VectorSync;
use serde::{Deserialize, Serialize};

use super::description::DescriptionForm;
use super::help::HelpForm;
use super::puzzle::PuzzleForm;
use super::rules::RulesForm;
use super::turn::TurnForm;
use super::{ClockForm, FileForm, encode, is_default, millis};
use crate::game::{Day, Game, GamePuzzle, History, HistoryBuilder, Position, Win};
use crate::rules::{self, Grid, Rules};
use crate::store::{GameId, SavedGame, Timestamp};

/// On any board. It bounds the time that opening a game takes.
const MAX_TURNS: usize = 100_000;

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::store) struct GameForm {
    played_at: Timestamp,
    elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    rules: Option<RulesForm>,
    #[serde(default, skip_serializing_if = "is_default")]
    description: DescriptionForm,
    puzzle: Option<PuzzleForm>,
    win: Option<WinForm>,
    cursor: usize,
    checkpoints: Vec<usize>,
    hints: Vec<HelpForm>,
    /// Its copies share their turns, so that a save costs the window no more in a long game.
    turns: VectorSync<TurnForm>,
    /// The turns once they are restored, which the copies share too. None if they are damaged.
    #[serde(skip)]
    history: Arc<OnceLock<Option<History>>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct WinForm {
    day: i32,
    ms: u64,
    helped: bool,
}

impl FileForm for GameForm {
    /// Spells out what the turns left to be recalled. Every `GameForm` in memory is thus of the
    /// current version, and two states of a game compare alike whichever versions their files have.
    fn upgrade(mut self) -> Option<GameForm> {
        let clues = self.clues()?;
        let mut history = self.history_builder(&clues)?;
        for index in 0..self.turns.len() {
            let old = &self.turns[index];
            let before = history.board_before(old.parent)?;
            let turn = old.restore_old(&before, clues.givens(), history.turns())?;
            self.turns.set_mut(index, TurnForm::of(&turn, &before));
            history.add(turn);
        }
        self.history = Arc::new(history.finish(self.cursor, self.checkpoints.clone()).into());
        Some(self)
    }
}

impl GameForm {
    /// Turns are only ever appended, so those in an `earlier` form of the game are not worked out
    /// again.
    pub fn of(saved: &SavedGame, won_on: Option<Day>, earlier: Option<&GameForm>) -> GameForm {
        let (game, history) = (&saved.game, saved.game.history());
        let mut turns = earlier
            .filter(|form| form.is_start_of(game))
            .map_or_else(VectorSync::new_sync, |form| form.turns.clone());
        turns.extend(
            (turns.len()..history.turns().len()).filter_map(|index| turn_form(game, index)),
        );
        GameForm {
            played_at: saved.played_at,
            elapsed_ms: millis(game.elapsed()),
            rules: RulesForm::of(first_rules(game)),
            description: DescriptionForm::of(game.description()),
            puzzle: game.puzzle().map(PuzzleForm::of),
            win: game.win().zip(won_on).map(|(win, day)| WinForm {
                day: day.0,
                ms: millis(win.time),
                helped: win.helped,
            }),
            cursor: history.cursor(),
            checkpoints: history.checkpoint_indices().to_vec(),
            hints: game.help().iter().map(HelpForm::of).collect(),
            turns,
            history: Arc::default(),
        }
    }

    /// Whether the game's history begins with these turns. A new game may reuse a draft's id.
    fn is_start_of(&self, game: &Game) -> bool {
        let agrees = |index: usize| turn_form(game, index).as_ref() == self.turns.get(index);
        self.givens() == game.puzzle().map(GamePuzzle::givens)
            && self.rules == RulesForm::of(first_rules(game))
            && agrees(0)
            && agrees(self.turns.len().saturating_sub(1))
    }

    /// The game, or none if no play could have led to this.
    pub fn restore(&self, id: GameId) -> Option<SavedGame> {
        let clues = self.clues()?;
        let history = self.history.get_or_init(|| self.restore_history(&clues)).clone()?;
        let puzzle = match &self.puzzle {
            Some(puzzle) => Some(puzzle.restore(&clues)?),
            None => None,
        };
        let win = |win: WinForm| Win { time: Duration::from_millis(win.ms), helped: win.helped };
        let game = Game::from_parts(
            puzzle,
            history,
            self.hints.iter().map(HelpForm::restore).collect(),
            Duration::from_millis(self.elapsed_ms),
            self.win.map(win),
        );
        Some(SavedGame::new(id, self.played_at, game.with_description(self.description.restore()?)))
    }

    fn restore_history(&self, clues: &rules::Puzzle) -> Option<History> {
        // In fog, the turns bring the givens as they come into view.
        let blank = rules::Puzzle::fitting(clues.rules().clone(), clues.rules().blank_grid());
        let clues = if self.has_fog() { &blank } else { clues };
        let mut history = self.history_builder(clues)?;
        for turn in &self.turns {
            history.add(turn.restore(&history.board_before(turn.parent)?, clues.givens())?);
        }
        history.finish(self.cursor, self.checkpoints.clone())
    }

    /// The rules and givens before the first turn. A draft has no givens.
    fn clues(&self) -> Option<rules::Puzzle> {
        let rules = match &self.rules {
            Some(rules) => rules.restore()?,
            None => Rules::classic().clone(),
        };
        let givens = self.givens().copied().unwrap_or_else(|| rules.blank_grid());
        rules::Puzzle::new(rules, givens).ok()
    }

    fn history_builder(&self, clues: &rules::Puzzle) -> Option<HistoryBuilder> {
        let givens = Position::of(clues.rules(), clues.givens());
        self.is_consistent().then(|| HistoryBuilder::new(givens, self.turns.len()))
    }

    fn has_fog(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| puzzle.fog.is_some())
    }

    fn is_consistent(&self) -> bool {
        let mut checkpoints = BTreeSet::new();
        !self.is_too_long()
            && (self.puzzle.is_none()
                || self.has_fog()
                || !self.turns.iter().any(TurnForm::changes_rules))
            && (self.puzzle.is_some() || self.win.is_none())
            && self.checkpoints.iter().all(|&turn| checkpoints.insert(turn))
            && self.hints.iter().all(|hint| (1..=self.turns.len()).contains(&hint.turns_before))
    }

    /// The file's text, or none if the game is too long for a file.
    pub fn text(&self) -> Option<String> {
        if self.is_too_long() { None } else { encode(self) }
    }

    pub fn clock(&self) -> ClockForm {
        ClockForm { played_at: self.played_at, elapsed_ms: self.elapsed_ms, paused: false }
    }

    pub fn with_clock(&self, ClockForm { played_at, elapsed_ms, .. }: ClockForm) -> GameForm {
        GameForm { played_at, elapsed_ms, ..self.clone() }
    }

    /// Whether only time has passed since the form that this one was made from.
    pub fn differs_only_in_clock(&self, earlier: &GameForm) -> bool {
        let ends = |form: &GameForm| {
            (form.turns.len(), form.turns.first().cloned(), form.turns.last().cloned())
        };
        let GameForm {
            played_at: _,
            elapsed_ms: _,
            turns: _,
            history: _,
            description,
            rules,
            puzzle,
            win,
            cursor,
            checkpoints,
            hints,
        } = self;
        ends(self) == ends(earlier)
            && description.words() == earlier.description.words()
            && (rules, puzzle, win, cursor)
                == (&earlier.rules, &earlier.puzzle, &earlier.win, &earlier.cursor)
            && (checkpoints, hints) == (&earlier.checkpoints, &earlier.hints)
    }

    /// Whether both are of the same clues under the same rules.
    pub fn has_puzzle_of(&self, other: &GameForm) -> bool {
        (self.givens(), &self.rules) == (other.givens(), &other.rules)
    }

    /// Whether it holds all that the player did in the other.
    pub fn continues(&self, other: &GameForm) -> bool {
        self.has_puzzle_of(other)
            && self.turns.iter().take(other.turns.len()).eq(&other.turns)
            && self.hints.starts_with(&other.hints)
            && self.checkpoints.starts_with(&other.checkpoints)
    }

    fn is_too_long(&self) -> bool {
        self.turns.len() > MAX_TURNS
    }

    pub fn is_untouched(&self) -> bool {
        self.turns.len() == 1
    }

    pub fn won_on(&self) -> Option<Day> {
        self.win.map(|win| Day(win.day))
    }

    /// A hash of all that the player did. The clock and the rating change without them.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.givens(), &self.rules, &self.turns, self.cursor, &self.checkpoints, &self.hints)
            .hash(&mut hasher);
        self.description.words().hash(&mut hasher);
        hasher.finish()
    }

    fn givens(&self) -> Option<&Grid> {
        self.puzzle.as_ref().map(|puzzle| &puzzle.givens.0)
    }
}

fn turn_form(game: &Game, index: usize) -> Option<TurnForm> {
    let turns = game.history().turns();
    let turn = turns.get(index)?;
    Some(match turn.parent {
        Some(parent) => TurnForm::of(turn, &turns[parent].position),
        None => {
            let rules = first_rules(game);
            let in_view = game.puzzle().filter(|puzzle| !puzzle.has_fog());
            let givens = in_view.map_or_else(|| rules.blank_grid(), |it| *it.givens());
            TurnForm::of(turn, &Position::of(rules, &givens))
        }
    })
}

/// The rules at the start. A draft's later rules, and those that fog leaves in view, are saved in
/// the turns.
fn first_rules(game: &Game) -> &Rules {
    game.puzzle().map_or_else(|| game.history().turns()[0].position.rules(), GamePuzzle::rules)
}
