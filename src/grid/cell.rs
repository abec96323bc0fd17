use std::fmt;

use serde::{Deserialize, Serialize};

use super::{CellSet, House, HouseKind};

/// One of the 81 cells, numbered row by row from 0. It displays as players write it: `r1c1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Cell(u8);

super::byte_conversions!(Cell, |cell: Cell| cell.0);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, col, block] = Cell::at(index).houses();
        let seen = row.cells().bits() | col.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell with this index, if it is below 81.
    pub const fn new(index: usize) -> Option<Cell> {
        if index < 81 { Some(Cell::at(index)) } else { None }
    }

    /// The cell for an index known to be below 81.
    pub(crate) const fn at(index: usize) -> Cell {
        debug_assert!(index < 81);
        Cell(index as u8)
    }

    /// The cell in this row and column, both counted from 0.
    pub const fn from_row_col(row: usize, col: usize) -> Option<Cell> {
        if row < 9 && col < 9 { Some(Cell::at(row * 9 + col)) } else { None }
    }

    /// Every cell, row by row.
    pub fn all() -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..81).map(Cell)
    }

    /// From 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0.
    pub const fn col(self) -> usize {
        self.index() % 9
    }

    /// The house of this kind that holds the cell.
    pub const fn house(self, kind: HouseKind) -> House {
        let position = match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.col(),
            HouseKind::Box => self.row() / 3 * 3 + self.col() / 3,
        };
        House::at(kind as usize * 9 + position)
    }

    /// The cell's row, column and box.
    pub const fn houses(self) -> [House; 3] {
        [self.house(HouseKind::Row), self.house(HouseKind::Column), self.house(HouseKind::Box)]
    }

    /// The 20 other cells that share a house with this one.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether `other` is a different cell in one of this cell's houses.
    pub fn sees(self, other: Cell) -> bool {
        self.peers().contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.col() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
