//! What we make of a board, its cells and its cages.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Cell, CellSet, Constraint, Digit, DigitSet, Grid, Puzzle, Rules, possible_sums, total_of_houses,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holding {
    /// Nothing, or handwritten pencil marks.
    Blank,
    Given(Digit),
    Entry(Digit),
    /// A screenshot's.
    Notes(DigitSet),
}

impl Holding {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Holding::Given(digit) | Holding::Entry(digit) => Some(digit),
            Holding::Blank | Holding::Notes(_) => None,
        }
    }
}

/// Why a cell needs a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CellDoubt {
    /// It may hold something else.
    Digit,
    /// It may be a given or an entry.
    Role,
    /// Likewise, and one answer holds for every cell with this doubt.
    SharedRole,
    /// It may have other notes.
    Notes,
    /// The rules chose another reading than the likeliest.
    Mended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub holding: Holding,
    pub doubt: Option<CellDoubt>,
    /// The number in its corner, which is the sum of any cage that comes to start there.
    pub corner: Option<u16>,
}

/// Why a cage needs a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CageDoubt {
    /// It may have another sum.
    Sum,
    /// It may have other cells.
    Walls,
    /// The rules chose another sum or other walls than the likeliest.
    Mended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CageReading {
    /// At least one.
    pub cells: CellSet,
    pub sum: Option<u16>,
    pub doubt: Option<CageDoubt>,
}

impl CageReading {
    /// Whether its cells can make its sum, on a board of this size.
    pub fn is_possible(&self, size: usize) -> bool {
        let count = self.cells.len();
        count <= size && self.sum.is_none_or(|sum| possible_sums(count, size).contains(&sum))
    }
}

/// What all the digits of a board add up to.
pub(super) fn board_total(size: usize) -> u16 {
    total_of_houses(size * size, size)
}

/// These rules with these cages. A sum that cannot be made is left out.
pub(super) fn with_cages(houses: &Rules, cages: &[CageReading]) -> Rules {
    let size = houses.size();
    let rule = |cage: &CageReading| {
        let (cells, sum) = (cage.cells, cage.sum.filter(|_| cage.is_possible(size)));
        let is_rule = cells.len() <= size && (cells.len() > 1 || sum.is_some());
        is_rule.then_some(Constraint::Cage { cells, sum })
    };
    let variant = houses.variant().clone().with(cages.iter().filter_map(rule));
    Rules::new(variant).unwrap_or_else(|_| houses.clone())
}

/// Why a board's rules need a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardDoubt {
    /// Its lines do not show which regions or diagonals it has.
    Houses,
    /// It has lines or dots of a rule that is not read.
    OtherMarks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardReading {
    /// Every rule but the cages.
    pub houses: Rules,
    /// In reading order.
    pub(super) cells: Vec<Reading>,
    /// They share no cell. Only a killer has any.
    pub cages: Vec<CageReading>,
    pub doubt: Option<BoardDoubt>,
}

impl BoardReading {
    pub fn size(&self) -> usize {
        self.houses.size()
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::fitting(with_cages(&self.houses, &self.cages), self.givens())
    }

    pub fn givens(&self) -> Grid {
        self.digits(|holding| matches!(holding, Holding::Given(_)))
    }

    pub fn entries(&self) -> Grid {
        self.digits(|holding| matches!(holding, Holding::Entry(_)))
    }

    /// The cells that need a look. A cage's first cell stands for it.
    pub fn doubtful(&self) -> CellSet {
        let cells = self.houses.cells().iter().filter(|&cell| self[cell].doubt.is_some());
        let cages = self.cages.iter().filter(|cage| cage.doubt.is_some());
        cells.chain(cages.filter_map(|cage| cage.cells.first())).collect()
    }

    /// The cage that a cell is in. One that is in none is alone, with no sum.
    pub fn cage_of(&self, cell: Cell) -> CageReading {
        let alone = CageReading { cells: CellSet::of(cell), sum: None, doubt: None };
        self.cages.iter().copied().find(|cage| cage.cells.contains(cell)).unwrap_or(alone)
    }

    /// What the board's total leaves for a cell's cage, if all else is known and it can make that.
    pub fn sum_by_total(&self, cell: Cell) -> Option<u16> {
        let (own, givens, mut rest) = (self.cage_of(cell), self.givens(), board_total(self.size()));
        for other in self.houses.cells() - own.cells {
            let cage = self.cage_of(other);
            if cage.cells.first() == Some(other) {
                let given = || Some(givens[cage.cells.single()?]?.get().into());
                rest = rest.checked_sub(cage.sum.or_else(given)?)?;
            }
        }
        Some(rest).filter(|rest| possible_sums(own.cells.len(), self.size()).contains(rest))
    }

    /// What the sums add up to and what they should, if those differ and every cell has a sum.
    pub fn wrong_total(&self) -> Option<[u16; 2]> {
        let caged: usize = self.cages.iter().map(|cage| cage.cells.len()).sum();
        let total = self.cages.iter().map(|cage| cage.sum).sum::<Option<u16>>()?;
        let expected = board_total(self.size());
        (caged == self.cells.len() && total != expected).then_some([total, expected])
    }

    fn digits(&self, is_wanted: fn(&Holding) -> bool) -> Grid {
        Grid::from_fn(self.size(), |cell| Some(self[cell].holding).filter(is_wanted)?.digit())
    }
}

impl Index<Cell> for BoardReading {
    type Output = Reading;

    fn index(&self, cell: Cell) -> &Reading {
        &self.cells[cell.place(self.size())]
    }
}

impl IndexMut<Cell> for BoardReading {
    fn index_mut(&mut self, cell: Cell) -> &mut Reading {
        let place = cell.place(self.size());
        &mut self.cells[place]
    }
}
