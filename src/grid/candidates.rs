use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// One digit in one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.cell, self.digit)
    }
}

/// Placed digits, and the digits that may still go in each blank, readable by cell or by digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Grid, Vec<DigitSet>)", from = "(Grid, Vec<DigitSet>)")]
pub struct CandidateGrid {
    values: Grid,
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl CandidateGrid {
    /// The grid with every legal digit as a candidate.
    pub fn new(values: &Grid) -> CandidateGrid {
        let mut grid = CandidateGrid {
            values: Grid::EMPTY,
            by_cell: [DigitSet::ALL; 81],
            by_digit: [CellSet::ALL; 9],
        };
        for (cell, digit) in values.digits() {
            grid.place(Candidate { cell, digit });
        }
        grid
    }

    /// The placed digits.
    pub fn values(&self) -> &Grid {
        &self.values
    }

    /// The cell's candidates; none if it is filled.
    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The blank cells where the digit may go.
    #[inline]
    pub fn cells(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// Whether the candidate is still open.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// Fills the cell, and takes the digit from its peers' candidates.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.values[cell] = Some(digit);
        self.restrict(cell, DigitSet::EMPTY);
        for peer in cell.peers() & self.cells(digit) {
            self.by_cell[peer.index()].remove(digit);
        }
        self.by_digit[digit.index()] -= cell.peers();
    }

    /// Rules one candidate out.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    /// Rules out all of the cell's candidates that are not in `kept`.
    pub fn restrict(&mut self, cell: Cell, kept: DigitSet) {
        for digit in self.digits(cell) - kept {
            self.eliminate(Candidate { cell, digit });
        }
    }
}

impl From<CandidateGrid> for (Grid, Vec<DigitSet>) {
    fn from(grid: CandidateGrid) -> Self {
        (grid.values, grid.by_cell.to_vec())
    }
}

impl From<(Grid, Vec<DigitSet>)> for CandidateGrid {
    fn from((values, candidates): (Grid, Vec<DigitSet>)) -> Self {
        let mut grid = CandidateGrid::new(&values);
        for (cell, kept) in Cell::all().zip(candidates) {
            grid.restrict(cell, kept);
        }
        grid
    }
}
