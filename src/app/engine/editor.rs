//! Typing a puzzle in.

use super::selection::Selection;
use super::{Message, SudokuEngine};
use crate::app::jobs::{Job, Lane};
use crate::game::{Flaw, Game, Move, Origin, Puzzle};
use crate::grid::{Candidate, Cell, Digit, Grid};
use crate::store::GameId;
use crate::words::{Lang, say};

/// No puzzle with fewer clues has one solution.
pub const FEWEST_CLUES: usize = 17;

/// The puzzle that a draft's digits make, or why they make none.
pub type Assessment = Result<Puzzle, Flaw>;

#[derive(Default)]
pub struct Editor {
    /// None unless a draft is on the board.
    pub assessment: Option<Assessment>,
    /// The game that was on the board before.
    pub interrupted: Option<GameId>,
}

impl Flaw {
    pub(in crate::app) fn message(self, lang: Lang) -> String {
        match self {
            Flaw::Conflict => say!(
                lang,
                "There are conflicts: a digit is repeated in a row, column or box.",
                "盘面有冲突：同一行、列或宫里出现了重复的数字。"
            ),
            Flaw::NoSolution => say!(lang, "This puzzle has no solution.", "这道题无解。"),
            Flaw::Multiple(_) => {
                say!(lang, "This puzzle has more than one solution.", "这道题有不止一个解。")
            }
        }
    }
}

impl SudokuEngine {
    pub fn is_editing(&self) -> bool {
        self.current.game.puzzle().is_none()
    }

    /// Opens the editor on these digits. The game on the board is kept, to come back to.
    pub(super) fn edit(&mut self, digits: &Grid) {
        let interrupted =
            if self.is_editing() { self.editor.interrupted } else { Some(self.current.id) };
        self.begin(Game::draft(digits));
        self.editor.interrupted = interrupted;
    }

    pub(super) fn leave_editor(&mut self) {
        match self.editor.interrupted.and_then(|id| self.store.open(&id)) {
            Some(saved) => self.switch_to(saved),
            None => self.show_games(0),
        }
    }

    pub(super) fn assess_draft(&mut self) {
        if !self.is_editing() {
            self.editor.assessment = None;
            return;
        }
        let digits = self.current.game.position().values();
        let assessment = Puzzle::new(&digits, Origin::Imported);
        self.pending.cancel(Lane::Rating);
        if assessment.is_ok() {
            self.start(Job::Rate(digits));
        }
        self.editor.assessment = Some(assessment);
    }

    /// Makes a draft's digits the givens of a game. Returns whether there is now a puzzle to play.
    pub(super) fn lock_draft(&mut self) -> bool {
        match self.editor.assessment.clone() {
            None => true,
            Some(Err(flaw)) => {
                self.message = Some(Message::error(flaw.message(self.lang())));
                false
            }
            Some(Ok(puzzle)) => {
                let draft = self.current.id;
                self.begin(Game::new(puzzle));
                self.store.delete(&draft);
                true
            }
        }
    }

    pub(super) fn type_clue(&mut self, digit: Option<Digit>) {
        let cell = self.selection.cursor().unwrap_or(Cell::at(0));
        self.selection.add(cell);
        self.play(&match digit {
            Some(digit) => Move::Enter { placement: Candidate { cell, digit }, tidy_notes: false },
            None => Move::Erase(self.selection.cells()),
        });
        self.skip_cell();
    }

    pub(super) fn skip_cell(&mut self) {
        let next = self.selection.cursor().map_or(0, |cell| (cell.index() + 1).min(80));
        self.selection = Selection::of(Cell::at(next));
    }

    /// On a blank it takes back the cell before, as Backspace does in text.
    pub(super) fn erase_clue(&mut self) {
        if let Some(cell) = self.selection.cells().single()
            && self.value_at(cell).is_none()
        {
            self.selection = Selection::of(Cell::at(cell.index().saturating_sub(1)));
        }
        self.play(&Move::Erase(self.selection.cells()));
    }
}
