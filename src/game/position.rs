//! Everything that is written on the board at one moment.

use std::ops::{Index, IndexMut};

use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid};

/// A marker pen, for following chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// The first pen.
    A,
    /// The second.
    B,
    /// The third.
    C,
    /// The fourth.
    D,
}

impl Marker {
    /// All four pens.
    pub const ALL: [Marker; 4] = [Marker::A, Marker::B, Marker::C, Marker::D];
}

/// What one cell holds: a digit or notes, never both, and marker colours on the cell and its notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    value: Option<Digit>,
    notes: DigitSet,
    note_markers: [Option<Marker>; 9],
    /// The colour of the cell itself.
    pub marker: Option<Marker>,
}

impl Square {
    /// The digit, given or entered.
    pub fn value(&self) -> Option<Digit> {
        self.value
    }

    /// The notes.
    pub fn notes(&self) -> DigitSet {
        self.notes
    }

    /// The colour of one note.
    pub fn note_marker(&self, digit: Digit) -> Option<Marker> {
        self.note_markers[digit.index()]
    }

    /// Writes or erases the digit. The notes go either way.
    pub fn set_value(&mut self, value: Option<Digit>) {
        *self = Square { value, marker: self.marker, ..Square::default() };
    }

    /// Replaces a blank's notes. A note that goes takes its colour with it.
    pub fn set_notes(&mut self, notes: DigitSet) {
        if self.value.is_none() {
            (!notes).iter().for_each(|digit| self.note_markers[digit.index()] = None);
            self.notes = notes;
        }
    }

    /// Colours a note, if the cell has it.
    pub fn set_note_marker(&mut self, digit: Digit, marker: Option<Marker>) {
        if self.notes.contains(digit) {
            self.note_markers[digit.index()] = marker;
        }
    }

    pub(super) fn clear_markers(&mut self) {
        self.marker = None;
        self.note_markers = [None; 9];
    }
}

/// The whole board: digits, notes and colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position([Square; 81]);

impl Position {
    /// These digits, and nothing else.
    pub fn of(values: &Grid) -> Position {
        Position(std::array::from_fn(|index| Square {
            value: values[Cell::at(index)],
            ..Square::default()
        }))
    }

    /// The digits, given and entered.
    pub fn values(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].value)
    }

    /// Writes a digit. With `tidy_notes` it leaves its peers' notes too, unless it conflicts: a slip
    /// of the finger must not cost notes.
    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate, tidy_notes: bool) {
        self[cell].set_value(Some(digit));
        if tidy_notes && self.values().legal_digits(cell).contains(digit) {
            for peer in cell.peers() {
                let notes = self[peer].notes - DigitSet::of(digit);
                self[peer].set_notes(notes);
            }
        }
    }
}

impl Index<Cell> for Position {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Position {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}
