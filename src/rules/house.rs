use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, LARGEST_SIZE};

/// The shapes of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HouseKind {
    /// Cells across.
    Row,
    /// Cells down.
    Column,
    /// One of the equal rectangles that divide a board.
    Box,
    /// One of the shapes that divide a jigsaw.
    Region,
    /// From corner to corner.
    Diagonal,
    /// One of the shaded squares of a windoku.
    Window,
    /// Any other shaded region.
    Extra,
    /// The cells at one place in every region.
    DisjointGroup,
}

impl HouseKind {
    /// The index of its first house. Two diagonals and up to nine windows share sixteen.
    const fn start(self) -> usize {
        match self {
            HouseKind::Row => 0,
            HouseKind::Column => 16,
            HouseKind::Box => 32,
            HouseKind::Region => 48,
            HouseKind::Diagonal => 64,
            HouseKind::Window => 66,
            HouseKind::DisjointGroup => 80,
            HouseKind::Extra => 96,
        }
    }

    /// Whether it is straight, and so not a box or anything that plays the part of one.
    pub(crate) const fn is_line(self) -> bool {
        matches!(self, HouseKind::Row | HouseKind::Column | HouseKind::Diagonal)
    }
}

/// The name of some cells that hold every digit once. [`Rules`](super::Rules) knows which they are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct House(u8);

impl House {
    pub(crate) const COUNT: usize = 128;

    /// The most extra regions that have a number.
    pub(super) const MOST_EXTRA: usize = House::COUNT - HouseKind::Extra.start();

    /// The house at a position, from 0, among those of its kind.
    pub(crate) const fn of(kind: HouseKind, position: usize) -> House {
        House((kind.start() + position) as u8)
    }

    /// The row and the column through a cell.
    pub(crate) const fn lines(cell: Cell) -> [House; 2] {
        [House::of(HouseKind::Row, cell.row()), House::of(HouseKind::Column, cell.col())]
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % House::COUNT
    }

    /// Its shape.
    pub const fn kind(self) -> HouseKind {
        match self.index() / LARGEST_SIZE {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            2 => HouseKind::Box,
            3 => HouseKind::Region,
            4 if self.index() < HouseKind::Window.start() => HouseKind::Diagonal,
            4 => HouseKind::Window,
            5 => HouseKind::DisjointGroup,
            _ => HouseKind::Extra,
        }
    }

    /// The number that players call it by, from 1. Boxes, regions and windows count in the order in
    /// which reading meets them. The first diagonal is the one from the top left.
    pub const fn number(self) -> usize {
        self.index() - self.kind().start() + 1
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind(), self.number())
    }
}

/// Some houses. It iterates over rows, then columns, regions and the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct HouseSet(u128);

impl HouseSet {
    pub fn contains(self, house: House) -> bool {
        self.0 >> house.index() & 1 != 0
    }

    pub fn insert(&mut self, house: House) {
        self.0 |= 1 << house.index();
    }

    pub fn intersects(self, other: HouseSet) -> bool {
        self.0 & other.0 != 0
    }

    pub fn intersection(self, other: HouseSet) -> HouseSet {
        HouseSet(self.0 & other.0)
    }

    /// Those that are in just one of the two sets.
    pub fn toggled(self, other: HouseSet) -> HouseSet {
        HouseSet(self.0 ^ other.0)
    }
}

impl Iterator for HouseSet {
    type Item = House;

    fn next(&mut self) -> Option<House> {
        let lowest = (self.0 != 0).then(|| House(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

impl DoubleEndedIterator for HouseSet {
    fn next_back(&mut self) -> Option<House> {
        let highest = self.0.checked_ilog2()?;
        self.0 ^= 1 << highest;
        Some(House(highest as u8))
    }
}
