//! The candidates as an exact cover: 729 choices in 324 units, each of which takes one choice.
//!
//! A unit is a cell, or a digit in a house. Every choice lies in four: its cell, box, row and
//! column. Two choices of one unit are weakly linked, and strongly if the unit has no third.

use std::ops::Not;

use crate::grid::{Candidate, CandidateGrid, Cell, Digit, House, HouseKind};

/// A candidate as a number: nine to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice(u16);

/// The statement that a choice is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact(u16);

/// Choices of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unit(u16);

/// The kinds of unit, in the order in which the scale follows links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cell,
    Box,
    Row,
    Column,
}

impl Kind {
    pub(super) const ALL: &[Kind] = &[Kind::Cell, Kind::Box, Kind::Row, Kind::Column];
    pub(super) const CELLS: &[Kind] = &[Kind::Cell];
    pub(super) const HOUSES: &[Kind] = &[Kind::Box, Kind::Row, Kind::Column];

    pub(super) fn units(self) -> impl Iterator<Item = Unit> {
        (0..81).map(move |index| Unit(self as u16 * 81 + index))
    }
}

/// For each choice and kind: its unit, and its bit among that unit's members.
static SEATS: [[(Unit, u16); 4]; Choice::COUNT] = {
    let mut seats = [[(Unit(0), 0); 4]; Choice::COUNT];
    let mut choice = 0;
    while choice < Choice::COUNT as u16 {
        let (cell, digit) = (choice / 9, choice % 9);
        let (row, col) = (cell / 9, cell % 9);
        seats[choice as usize] = [
            (Unit(cell), 1 << digit),
            (Unit(81 + (row / 3 * 3 + col / 3) * 9 + digit), 1 << (row % 3 * 3 + col % 3)),
            (Unit(162 + row * 9 + digit), 1 << col),
            (Unit(243 + col * 9 + digit), 1 << row),
        ];
        choice += 1;
    }
    seats
};

/// Each unit's members, padded so that any bit of a `u16` is an index.
static MEMBERS: [[Choice; 16]; Unit::COUNT] = {
    let mut members = [[Choice(0); 16]; Unit::COUNT];
    let mut index = 0;
    while index < Choice::COUNT * 4 {
        let (unit, bit) = SEATS[index / 4][index % 4];
        members[unit.0 as usize][bit.trailing_zeros() as usize] = Choice((index / 4) as u16);
        index += 1;
    }
    members
};

impl Choice {
    pub(super) const COUNT: usize = 729;

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn on(self) -> Fact {
        Fact(self.0 * 2 + 1)
    }

    pub(super) fn off(self) -> Fact {
        Fact(self.0 * 2)
    }

    pub(super) fn unit(self, kind: Kind) -> Unit {
        SEATS[self.index()][kind as usize].0
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate { cell: Cell::at(self.index() / 9), digit: Digit::at(self.index() % 9) }
    }

    /// Whether the two are different members of one unit of these kinds.
    pub(super) fn rivals(self, other: Choice, kinds: &[Kind]) -> bool {
        self != other && kinds.iter().any(|&kind| self.unit(kind) == other.unit(kind))
    }
}

impl Fact {
    pub(super) const COUNT: usize = Choice::COUNT * 2;

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn choice(self) -> Choice {
        Choice(self.0 / 2)
    }

    pub(super) fn holds(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Not for Fact {
    type Output = Fact;

    fn not(self) -> Fact {
        Fact(self.0 ^ 1)
    }
}

impl Unit {
    const COUNT: usize = 324;

    fn index(self) -> usize {
        self.0.into()
    }

    /// Its house; none for a cell.
    pub(super) fn house(self) -> Option<House> {
        let kinds = [None, Some(HouseKind::Box), Some(HouseKind::Row), Some(HouseKind::Column)];
        Some(self.sample().cell.house(kinds[self.index() / 81]?))
    }

    /// One of its nine candidates, open or not: it names a cell's cell and a house's digit.
    pub(super) fn sample(self) -> Candidate {
        MEMBERS[self.index()][0].candidate()
    }
}

/// Some members of one unit.
#[derive(Clone, Copy)]
pub(super) struct Members {
    all: &'static [Choice; 16],
    bits: u16,
}

impl Members {
    fn of(unit: Unit, bits: u16) -> Members {
        Members { all: &MEMBERS[unit.index()], bits }
    }

    /// The member, if there is exactly one.
    pub(super) fn single(mut self) -> Option<Choice> {
        self.next().filter(|_| self.bits == 0)
    }

    /// The members, if there are exactly two.
    pub(super) fn pair(mut self) -> Option<[Choice; 2]> {
        Some([self.next()?, self.single()?])
    }
}

impl Iterator for Members {
    type Item = Choice;

    fn next(&mut self) -> Option<Choice> {
        if self.bits == 0 {
            return None;
        }
        let member = self.all[self.bits.trailing_zeros() as usize];
        self.bits &= self.bits - 1;
        Some(member)
    }
}

/// The choices that are still open, by unit.
#[derive(Clone)]
pub(super) struct Board([u16; Unit::COUNT]);

impl Board {
    pub(super) fn new(grid: &CandidateGrid) -> Board {
        let mut board = Board([0; Unit::COUNT]);
        for cell in Cell::all() {
            for digit in grid.digits(cell) {
                for (unit, bit) in SEATS[cell.index() * 9 + digit.index()] {
                    board.0[unit.index()] |= bit;
                }
            }
        }
        board
    }

    pub(super) fn remove(&mut self, choice: Choice) {
        for (unit, bit) in SEATS[choice.index()] {
            self.0[unit.index()] &= !bit;
        }
    }

    pub(super) fn members(&self, unit: Unit) -> Members {
        Members::of(unit, self.0[unit.index()])
    }

    /// The members of the unit that this board has and a `later` one has lost.
    pub(super) fn lost(&self, later: &Board, unit: Unit) -> Members {
        Members::of(unit, self.0[unit.index()] & !later.0[unit.index()])
    }

    /// The other members of one of the choice's units.
    pub(super) fn others(&self, choice: Choice, kind: Kind) -> Members {
        let (unit, bit) = SEATS[choice.index()][kind as usize];
        Members::of(unit, self.0[unit.index()] & !bit)
    }

    /// The choices weakly linked to this one. One in the same box and line comes twice.
    pub(super) fn rivals(&self, choice: Choice) -> impl Iterator<Item = Choice> {
        Kind::ALL.iter().flat_map(move |&kind| self.others(choice, kind))
    }

    /// The choices strongly linked to this one in units of these kinds, with the unit.
    pub(super) fn partners(
        &self,
        choice: Choice,
        kinds: &[Kind],
    ) -> impl Iterator<Item = (Choice, Unit)> {
        kinds
            .iter()
            .filter_map(move |&kind| Some((self.others(choice, kind).single()?, choice.unit(kind))))
    }

    /// The choices of the cells that have more than one, cell by cell.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Choice> {
        let cells = Kind::Cell.units().map(|cell| self.members(cell));
        cells.filter(|members| members.single().is_none()).flatten()
    }
}
