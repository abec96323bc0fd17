//! Selecting cells, and writing digits, notes and colours in them.

use super::SudokuEngine;
use super::selection::Selection;
use crate::game::{Marker, Move};
use crate::grid::{Candidate, Cell, CellSet, Digit};

/// What the player has in hand.
#[derive(Default)]
pub struct Tools {
    pub notes_mode: bool,
    /// In digit-first entry, what a click writes: a digit, or an erasure.
    pub brush: Option<Option<Digit>>,
    /// The pen that digits colour notes with.
    pub pen: Option<Marker>,
}

impl SudokuEngine {
    pub fn select(&mut self, cell: Cell) {
        self.reselect(|selection| *selection = Selection::of(cell));
        if let Some(brush) = self.tools.brush.filter(|_| self.board_is_live()) {
            let takes_back = !self.tools.notes_mode && self.value_at(cell) == brush;
            self.input(brush.filter(|_| !takes_back));
        }
    }

    pub fn drag_to(&mut self, cell: Cell) {
        self.reselect(|selection| selection.add(cell));
    }

    pub fn toggle_cell(&mut self, cell: Cell) {
        self.reselect(|selection| selection.toggle(cell));
    }

    /// On a page with a list, the arrows move through that instead.
    pub fn move_selection(&mut self, down: i32, right: i32) {
        self.step_list(down.saturating_add(right));
        self.reselect(|selection| *selection = Selection::of(selection.neighbour(down, right)));
    }

    pub fn extend_selection(&mut self, down: i32, right: i32) {
        self.reselect(|selection| selection.add(selection.neighbour(down, right)));
    }

    /// A typed digit; none erases.
    pub fn input(&mut self, digit: Option<Digit>) {
        match digit {
            Some(digit) if self.practice().is_some() => self.answer(digit),
            _ if !self.board_is_live() => {}
            _ if self.is_editing() => self.type_clue(digit),
            None => self.erase(),
            Some(digit) => match (self.tools.pen, self.selection.cells().single()) {
                (Some(pen), _) => self.mark_notes(digit, pen),
                (None, Some(cell)) if !self.tools.notes_mode => self.enter(cell, digit),
                // Several cells cannot all hold the digit, so it is meant as a note.
                (None, _) => self.toggle_note(digit),
            },
        }
    }

    /// A key of the number pad, or Erase.
    pub fn press_pad(&mut self, digit: Option<Digit>) {
        if self.settings.digit_first && self.board_is_live() && !self.is_editing() {
            self.tools.brush = Some(digit).filter(|&brush| Some(brush) != self.tools.brush);
            self.selection = Selection::default();
        } else if digit.is_some() {
            self.input(digit);
        } else if self.board_is_live() {
            self.erase();
        }
    }

    pub fn toggle_note(&mut self, digit: Digit) {
        if !self.is_editing()
            && let Some(cells) = self.writable_cells()
        {
            self.play(&Move::ToggleNote(cells, digit));
        }
    }

    /// Colours the selected cells or, in notes mode, takes up the pen for colouring notes.
    pub fn press_marker(&mut self, marker: Marker) {
        if !self.board_is_live() {
            return;
        }
        if self.tools.notes_mode {
            self.tools.pen = Some(marker).filter(|&pen| Some(pen) != self.tools.pen);
            self.message = None;
        } else if self.selection.cells().is_empty() {
            tell!(
                self,
                "Select cells to colour. To colour notes, turn on Notes first.",
                "请先选择要涂色的格子。要给笔记涂色，请先打开“笔记”。"
            );
        } else {
            self.play(&Move::MarkCells(self.selection.cells(), marker));
        }
    }

    pub(super) fn toggle_notes_mode(&mut self) {
        self.tools.notes_mode = !self.tools.notes_mode && !self.is_editing();
        self.tools.pen = None;
    }

    pub(super) fn erase(&mut self) {
        if self.is_editing() {
            self.erase_clue();
        } else if let Some(cells) = self.writable_cells() {
            self.play(&Move::Erase(cells));
        }
    }

    pub(super) fn value_at(&self, cell: Cell) -> Option<Digit> {
        self.current.game.position()[cell].value()
    }

    fn reselect(&mut self, change: impl FnOnce(&mut Selection)) {
        if self.board_is_live() || self.practice().is_some() {
            change(&mut self.selection);
            self.message = None;
        }
    }

    fn enter(&mut self, cell: Cell, digit: Digit) {
        if self.writable_cells().is_some() {
            let tidy_notes = self.settings.tidy_notes;
            self.play(&Move::Enter { placement: Candidate { cell, digit }, tidy_notes });
        }
    }

    fn mark_notes(&mut self, digit: Digit, pen: Marker) {
        if let Some(cells) = self.writable_cells()
            && !self.play(&Move::MarkNotes(cells, digit, pen))
        {
            tell!(self, "No selected cell has a note for {digit}.", "所选格子里没有笔记 {digit}。");
        }
    }

    /// The selected cells that can be written in. If there are none, the player is told why.
    fn writable_cells(&mut self) -> Option<CellSet> {
        let cells = self.selection.cells() - self.current.game.givens();
        if !self.board_is_live() || self.current.game.is_complete() {
            return None;
        } else if self.selection.cells().is_empty() {
            tell!(self, "Select a cell first.", "请先选择一个格子。");
        } else if cells.is_empty() {
            tell!(self, "That digit is given, so it cannot be changed.", "这是已知数，不能修改。");
        }
        Some(cells).filter(|cells| !cells.is_empty())
    }
}
