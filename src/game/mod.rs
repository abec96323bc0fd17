//! One game: its puzzle, moves and history. It has no clock, files or threads.

mod account;
mod as_drawn;
mod combinations;
mod daily;
mod fog;
mod help;
mod history;
mod lazy_rules;
mod link;
mod marker;
mod moves;
mod pen;
mod position;
mod puzzle;
mod recall;
mod records;
mod sketch;
mod square;
mod squares;
mod total;

use std::time::Duration;

pub use account::{Account, GameOutcome};
pub use combinations::CageCombination;
pub(crate) use combinations::OpenCombination;
pub use daily::{DailySeries, Day};
pub use help::{Help, HelpCount, HelpTaken};
pub(crate) use history::HistoryBuilder;
pub use history::{History, Turn, TurnCause};
pub use link::{DrawnLink, MOST_LINKS};
pub use marker::{Marker, MarkerSet};
pub use moves::Move;
pub use pen::{PenPoint, PenSegment};
pub use position::Position;
pub use puzzle::{Flaw, GamePuzzle, Origin};
pub use sketch::{OpenCage, RuleTool, Sketch, SketchError};
pub use square::Square;
pub(crate) use square::{Pencilling, SmallDigits};
pub(crate) use total::KnownTotal;

use crate::format::Description;
use crate::rules::{self, Candidate, CellSet, Digit, Grid, Rules};
use crate::techniques::Grade;

/// The first time that the player completed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// Playing time until then.
    pub time: Duration,
    /// Whether the player had had any help.
    pub helped: bool,
}

/// A puzzle being played, or a draft being typed in.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    puzzle: Option<GamePuzzle>,
    description: Description,
    painting: as_drawn::PaintingCache,
    history: History,
    help: Vec<HelpTaken>,
    /// It stops counting at the win.
    help_count: HelpCount,
    elapsed: Duration,
    win: Option<Win>,
}

impl Game {
    /// A game at its start.
    pub fn new(puzzle: GamePuzzle) -> Game {
        let start = puzzle.start();
        Game::starting_at(Some(puzzle), start)
    }

    /// A board with no givens, for typing a puzzle in.
    pub fn draft(clues: &rules::Puzzle) -> Game {
        Game::starting_at(None, Position::of(clues.rules(), clues.givens()))
    }

    fn starting_at(puzzle: Option<GamePuzzle>, start: Position) -> Game {
        Game::from_parts(puzzle, History::new(start), Vec::new(), Duration::ZERO, None)
    }

    /// Rebuilds a saved game.
    pub(crate) fn from_parts(
        puzzle: Option<GamePuzzle>,
        history: History,
        help: Vec<HelpTaken>,
        elapsed: Duration,
        win: Option<Win>,
    ) -> Game {
        let (description, painting, help_count) = Default::default();
        let mut game =
            Game { puzzle, description, painting, history, help, help_count, elapsed, win };
        game.help_count = game.recount_help();
        game
    }

    /// The game with automatic notes on. An untouched one starts so, and stays untouched.
    pub fn with_auto_notes(mut self) -> Game {
        let switch = Move::SetAutoNotes(true);
        if self.is_untouched() {
            self.history = History::new(switch.applied_to(self.position(), self.puzzle()));
        } else {
            self.play(&switch);
        }
        self
    }

    /// The puzzle; none for a draft.
    pub fn puzzle(&self) -> Option<&GamePuzzle> {
        self.puzzle.as_ref()
    }

    /// The rules of its board as it stands. They change in a draft, and as fog lifts.
    pub fn rules(&self) -> &Rules {
        self.position().rules()
    }

    /// The cells that cannot be changed.
    pub fn givens(&self) -> CellSet {
        self.givens_in(self.position())
    }

    /// The same in any of its positions, which differ only in fog.
    pub fn givens_in(&self, position: &Position) -> CellSet {
        self.puzzle().map_or(CellSet::EMPTY, |puzzle| puzzle.givens_in(position).filled())
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// Every move made, those undone included.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The help that was shown, in order.
    pub fn help(&self) -> &[HelpTaken] {
        &self.help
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
        self.is_solution(self.position())
    }

    /// Whether the board is complete by the player's hand, and not by Solve.
    pub fn shows_a_win(&self) -> bool {
        let solved =
            self.history.way_back().next().is_some_and(|turn| turn.cause == TurnCause::Solve);
        self.win.is_some() && self.is_complete() && !solved
    }

    /// Whether the player has done nothing yet.
    pub fn is_untouched(&self) -> bool {
        self.history.turns().len() == 1
    }

    /// Whether the player has done more than to bring a position.
    pub fn has_a_move(&self) -> bool {
        self.history.turns().iter().skip(1).any(|turn| turn.cause != TurnCause::Import)
    }

    /// The entries that differ from the solution.
    pub fn wrong_entries(&self) -> CellSet {
        self.wrong_entries_in(self.position())
    }

    /// The entries of any position of this game that differ from the solution.
    pub fn wrong_entries_in(&self, position: &Position) -> CellSet {
        let values = position.values();
        self.solution().map_or(CellSet::EMPTY, |solution| {
            values.differences(solution) & values.filled() & solution.filled()
        })
    }

    /// The blanks of a position that have had the right digit struck from their full list.
    pub fn wrong_notes_in(&self, position: &Position) -> CellSet {
        let solution = self.solution().into_iter().flat_map(Grid::digits);
        let lost = |&(cell, digit): &(_, Digit)| position[cell].struck().contains(digit);
        solution.filter(lost).map(|(cell, _)| cell).collect()
    }

    /// What Reveal would place: a wrong entry's digit, else a blank's, in `preferred` if possible.
    pub fn next_reveal(&self, preferred: CellSet) -> Option<Candidate> {
        let solution = self.solution()?;
        let (wrong, blank) =
            (self.wrong_entries(), solution.filled() - self.position().values().filled());
        let cell = [wrong & preferred, wrong, blank & preferred, blank]
            .into_iter()
            .find_map(CellSet::first)?;
        Some(Candidate { cell, digit: solution[cell]? })
    }

    /// Makes a move as one undo step. Returns whether it changed anything.
    pub fn play(&mut self, action: &Move) -> bool {
        let next = action.applied_to(self.position(), self.puzzle());
        self.add_turn(action.cause(), next)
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
        turn.is_some_and(|position| self.add_turn(TurnCause::Checkpoint, position))
    }

    /// Goes back, as one undo step, to the last board that had no wrong entry.
    ///
    /// With none wrong now, a right digit that was struck counts as the mistake. Mistakes that were
    /// mended before then cost no progress. Returns false if there is nothing to go back from.
    pub fn rewind_to_before_mistake(&mut self) -> bool {
        let entries_only = !self.wrong_entries().is_empty();
        let is_sound = |position: &&Position| {
            self.wrong_entries_in(position).is_empty()
                && (entries_only || self.wrong_notes_in(position).is_empty())
        };
        let sound = self.history.way_back().map(|turn| &turn.position).find(is_sound).cloned();
        sound.is_some_and(|position| self.add_turn(TurnCause::Rewind, position))
    }

    /// Records that help was shown, and returns whether it counts. The same help again before the
    /// next move does not, nor any help on a complete board, nor the review of a won game.
    pub fn record_help(&mut self, help: Help) -> bool {
        let taken = HelpTaken { turns_before: self.history.turns().len(), help };
        let is_recent = |earlier: &&HelpTaken| earlier.turns_before == taken.turns_before;
        let is_repeat =
            self.help.iter().rev().take_while(is_recent).any(|&earlier| earlier == taken);
        if is_repeat || self.is_complete() || (help == Help::Review && self.win.is_some()) {
            return false;
        }
        self.help.push(taken);
        if self.win.is_none() {
            self.help_count.add_shown(help);
        }
        true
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

    fn is_solution(&self, position: &Position) -> bool {
        self.solution().is_some_and(|it| !position.values().differences(it).intersects(it.filled()))
    }

    fn solution(&self) -> Option<&Grid> {
        self.puzzle()?.solution()
    }

    fn add_turn(&mut self, cause: TurnCause, position: Position) -> bool {
        let changed = self.history.push(cause, self.elapsed, position);
        if changed && self.win.is_none() {
            self.help_count.add_turn(cause);
            if self.wins(&self.history.turns()[self.history.cursor()]) {
                self.win = Some(Win { time: self.elapsed, helped: !self.help_count.is_none() });
            }
        }
        changed
    }
}
