//! One game: its puzzle, moves and history. It has no clock, files or threads.

mod history;
mod moves;
mod position;
mod puzzle;

use std::time::Duration;

pub use history::{Cause, History, Turn};
pub use moves::Move;
pub use position::{Marker, Position, Square};
pub use puzzle::{Day, Flaw, Origin, Puzzle};

use crate::grid::{Candidate, CellSet, Digit, Grid};
use crate::logic::{Grade, Technique};

/// A hint that the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintTaken {
    /// How many turns the history held at the time.
    pub turns_before: usize,
    /// What it taught; none if it pointed out a mistake.
    pub technique: Option<Technique>,
}

/// The first time that the player completed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Playing time until then.
    pub time: Duration,
    /// Whether anything had drawn on the solution for the player.
    pub helped: bool,
}

/// A puzzle being played, or a draft being typed in.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) history: History,
    pub(crate) hints: Vec<HintTaken>,
    pub(crate) elapsed: Duration,
    pub(crate) win: Option<Win>,
}

impl Game {
    /// A game at its start.
    pub fn new(puzzle: Puzzle) -> Game {
        let start = Position::of(puzzle.givens());
        Game::starting_at(Some(puzzle), start)
    }

    /// A board with no givens, for typing a puzzle in.
    pub fn draft(digits: &Grid) -> Game {
        Game::starting_at(None, Position::of(digits))
    }

    fn starting_at(puzzle: Option<Puzzle>, start: Position) -> Game {
        let history = History::new(start);
        Game { puzzle, history, hints: Vec::new(), elapsed: Duration::ZERO, win: None }
    }

    /// The puzzle; none for a draft.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// The cells that cannot be changed.
    pub fn givens(&self) -> CellSet {
        self.puzzle().map_or(CellSet::EMPTY, |puzzle| puzzle.givens().filled())
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Every move made, those undone included.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The hints taken, in order.
    pub fn hints(&self) -> &[HintTaken] {
        &self.hints
    }

    /// Playing time so far.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The win, once there has been one. Undoing does not take it back.
    pub fn win(&self) -> Option<Win> {
        self.win
    }

    /// Whether the board shows the puzzle's solution.
    pub fn is_complete(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| *puzzle.solution() == self.position().values())
    }

    /// Whether the board is complete by the player's hand, and not by Solve.
    pub fn shows_a_win(&self) -> bool {
        let solved = self.history.way_back().next().is_some_and(|turn| turn.cause == Cause::Solve);
        self.win.is_some() && self.is_complete() && !solved
    }

    /// Whether the player has done nothing yet.
    pub fn is_untouched(&self) -> bool {
        self.history.turns().len() == 1
    }

    /// The entries that differ from the solution.
    pub fn wrong_entries(&self) -> CellSet {
        self.wrong_entries_in(self.position())
    }

    /// The entries of any position of this game that differ from the solution.
    pub fn wrong_entries_in(&self, position: &Position) -> CellSet {
        let values = position.values();
        self.puzzle().map_or(CellSet::EMPTY, |puzzle| {
            values.differences(puzzle.solution()) & values.filled()
        })
    }

    /// The blanks of a position that have notes, but not the right digit among them.
    pub fn wrong_notes_in(&self, position: &Position) -> CellSet {
        let solution = self.puzzle().into_iter().flat_map(|puzzle| puzzle.solution().digits());
        let lost = |&(cell, digit): &(_, Digit)| {
            let notes = position[cell].notes();
            !notes.is_empty() && !notes.contains(digit)
        };
        solution.filter(lost).map(|(cell, _)| cell).collect()
    }

    /// What Reveal would place: a wrong entry's digit, else a blank's, in `preferred` if possible.
    pub fn next_reveal(&self, preferred: CellSet) -> Option<Candidate> {
        let solution = self.puzzle()?.solution();
        let (wrong, blank) = (self.wrong_entries(), !self.position().values().filled());
        let cell = [wrong & preferred, wrong, blank & preferred, blank]
            .into_iter()
            .find_map(CellSet::first)?;
        Some(Candidate { cell, digit: solution[cell]? })
    }

    /// Makes a move as one undo step. Returns whether it changed anything.
    pub fn play(&mut self, action: &Move) -> bool {
        let next = action.applied_to(self.position(), self.puzzle());
        let changed = self.history.push(action.cause(), self.elapsed, next);
        if changed && self.is_complete() && !matches!(action, Move::Solve | Move::Import(_)) {
            let win = Win { time: self.elapsed, helped: self.was_helped() };
            self.win.get_or_insert(win);
        }
        changed
    }

    /// Takes back one move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.undo()
    }

    /// Makes an undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Remembers the board as it stands. Returns false if it is a checkpoint already.
    pub fn set_checkpoint(&mut self) -> bool {
        self.history.set_checkpoint()
    }

    /// Goes back to the checkpoint with this index, as one undo step. The checkpoint stays.
    pub fn restore_checkpoint(&mut self, index: usize) -> bool {
        let turn = self.history.checkpoints().nth(index).map(|turn| turn.position.clone());
        turn.is_some_and(|position| self.history.push(Cause::Checkpoint, self.elapsed, position))
    }

    /// Goes back, as one undo step, to the last board that had no wrong entry.
    ///
    /// With none wrong now, notes that lost the right digit count as the mistake. Mistakes that were
    /// mended before then cost no progress. Returns false if there is nothing to go back from.
    pub fn rewind_to_before_mistake(&mut self) -> bool {
        let entries_only = !self.wrong_entries().is_empty();
        let is_sound = |position: &&Position| {
            self.wrong_entries_in(position).is_empty()
                && (entries_only || self.wrong_notes_in(position).is_empty())
        };
        let sound = self.history.way_back().map(|turn| &turn.position).find(is_sound).cloned();
        sound.is_some_and(|position| self.history.push(Cause::Rewind, self.elapsed, position))
    }

    /// Notes that a hint was shown. The same one shown again before the next move counts once.
    pub fn record_hint(&mut self, technique: Option<Technique>) {
        let hint = HintTaken { turns_before: self.history.turns().len(), technique };
        if self.hints.last() != Some(&hint) {
            self.hints.push(hint);
        }
    }

    /// Adds playing time.
    pub fn pass_time(&mut self, time: Duration) {
        // Whole milliseconds, as they are saved.
        let millis = self.elapsed.saturating_add(time).as_millis();
        self.elapsed = Duration::from_millis(millis.try_into().unwrap_or(u64::MAX));
    }

    /// Records the puzzle's rating once it is known.
    pub fn set_grade(&mut self, grade: Grade) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.grade = Some(grade);
        }
    }

    fn was_helped(&self) -> bool {
        !self.hints.is_empty() || self.history.turns().iter().any(|turn| turn.cause.is_help())
    }
}
