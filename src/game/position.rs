//! Everything that is written on the board at one moment.

use std::ops::{Index, IndexMut};

use super::{DrawnLink, Square};
use crate::rules::{Candidate, Cell, CellSet, DigitSet, Grid, Rules};

/// The whole board: digits, notes, colours and links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    /// Row by row.
    squares: Vec<Square>,
    pub(crate) auto_notes: bool,
    pub(crate) links: Vec<DrawnLink>,
}

impl Position {
    /// These digits, and nothing else.
    pub fn of(rules: &Rules, values: &Grid) -> Position {
        let squares = vec![Square::default(); rules.size() * rules.size()];
        let mut position =
            Position { rules: rules.clone(), squares, auto_notes: false, links: Vec::new() };
        for (cell, digit) in values.digits() {
            position[cell].set_value(Some(digit));
        }
        position
    }

    /// The same digits under other rules; none on a board of another size.
    pub(crate) fn under(&self, rules: &Rules) -> Position {
        let fits = rules.size() == self.rules.size();
        Position::of(rules, &if fits { self.values() } else { rules.blank_grid() })
    }

    /// The digits, given and entered.
    pub fn values(&self) -> Grid {
        let mut values = self.rules.blank_grid();
        for cell in self.rules.cells() {
            values[cell] = self[cell].value();
        }
        values
    }

    /// The rules of its board.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that none of a cell's peers has, and that its marks allow.
    pub(super) fn legal_digits(&self, cell: Cell) -> DigitSet {
        self.rules.legal_digits_by(|other| self[other].value(), cell)
    }

    /// Makes a blank's notes a full list of these digits, with the other legal ones struck.
    pub(super) fn list_only(&mut self, cell: Cell, kept: DigitSet) {
        let (legal, all) = (self.legal_digits(cell), self.rules.digits());
        self[cell].list_only(kept, legal, all);
    }

    /// Whether every blank's notes keep themselves up to date.
    pub fn auto_notes(&self) -> bool {
        self.auto_notes
    }

    /// What can still go in a cell: the legal digits that are not struck. None if it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self[cell].value() {
            Some(_) => DigitSet::EMPTY,
            None => self.legal_digits(cell) - self[cell].struck(),
        }
    }

    /// Each blank with its legal digits.
    pub(super) fn blanks(&self) -> impl Iterator<Item = (Cell, DigitSet)> + use<> {
        let (rules, values) = (self.rules.clone(), self.values());
        let blanks = rules.cells() - values.filled();
        blanks.iter().map(move |cell| (cell, rules.legal_digits(&values, cell)))
    }

    /// Writes a digit. With `tidy_notes` it leaves its peers' notes too, as do the digits that its
    /// marks rule out, unless it conflicts: a slip of the finger must not cost notes.
    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate, tidy_notes: bool) {
        self[cell].cover(Some(digit));
        if tidy_notes && self.legal_digits(cell).contains(digit) {
            for peer in self.rules.peers(cell) {
                self[peer].tidy(digit);
            }
            let rules = self.rules.clone();
            for tie in rules.ties(cell) {
                (rules.digits() - tie.partners(digit))
                    .iter()
                    .for_each(|lost| self[tie.other].tidy(lost));
            }
        }
    }

    pub(super) fn fill_notes(&mut self) {
        let all = self.rules.digits();
        for (cell, legal) in self.blanks() {
            self[cell].list(legal, DigitSet::EMPTY, all);
        }
    }

    /// Removes notes by hand. A cell that is left with none says nothing, as one that never had any.
    pub(super) fn remove_notes(&mut self, cell: Cell, digits: DigitSet) {
        let legal = self.legal_digits(cell);
        self[cell].remove_notes(digits, legal);
        if self[cell].notes().is_empty() && !self.auto_notes {
            self[cell].set_notes(DigitSet::EMPTY);
        }
    }

    /// Brings the notes up to date with the digits. Every move ends with this.
    pub(super) fn settle(&mut self) {
        let all = self.rules.digits();
        for (cell, legal) in self.blanks() {
            if self.auto_notes {
                let struck = self[cell].struck();
                self[cell].list(legal, struck, all);
            }
            self[cell].settle(legal);
        }
    }

    /// Takes the notes for full lists if they are a grid of candidates, and else leaves them jottings.
    pub(super) fn read_as_imported(&mut self) {
        let digits_in = |cell: Cell| self[cell].value().map_or(self[cell].notes(), DigitSet::of);
        let digits_of = |cells: CellSet| cells.iter().flat_map(digits_in).collect::<DigitSet>();
        let is_candidate_grid = self.rules.cells().iter().all(|cell| !digits_in(cell).is_empty())
            && self
                .rules
                .houses()
                .iter()
                .all(|&house| digits_of(self.rules.cells_of(house)) == self.rules.digits());
        if is_candidate_grid {
            for (cell, _) in self.blanks() {
                self.list_only(cell, self[cell].notes());
            }
        }
        self.settle();
    }
}

impl Index<Cell> for Position {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.squares[cell.row() * self.rules.size() + cell.col()]
    }
}

impl IndexMut<Cell> for Position {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.squares[cell.row() * self.rules.size() + cell.col()]
    }
}
