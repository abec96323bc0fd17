use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

/// The three shapes of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

/// Nine cells that must hold each digit once. Rows come first, then columns, then boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct House(u8);

super::byte_conversions!(House, |house: House| house.0);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let (cell, kind) = (index / 3, index % 3);
        let house = Cell::at(cell).houses()[kind].index();
        cells[house] = CellSet::from_bits(cells[house].bits() | 1 << cell);
        index += 1;
    }
    cells
};

impl House {
    /// The house with this index, if it is below 27.
    pub const fn new(index: usize) -> Option<House> {
        if index < 27 { Some(House::at(index)) } else { None }
    }

    /// The house for an index known to be below 27.
    pub(crate) const fn at(index: usize) -> House {
        debug_assert!(index < 27);
        House(index as u8)
    }

    /// All 27 houses.
    pub fn all() -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone {
        (0..27).map(House)
    }

    /// The nine houses of one kind.
    pub fn of_kind(kind: HouseKind) -> impl DoubleEndedIterator<Item = House> + Clone {
        (0..9).map(move |position| House::at(kind as usize * 9 + position))
    }

    /// From 0 to 26.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Row, column or box.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The number that players call it by, from 1 to 9. Boxes count row by row.
    pub const fn number(self) -> usize {
        self.index() % 9 + 1
    }

    /// Its nine cells.
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind(), self.number())
    }
}
