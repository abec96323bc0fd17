//! The candidates of all 81 cells, laid out so that one operation reaches all nine boxes.

use super::lanes::{ALL_DIGITS, Lanes};
use crate::grid::{Cell, Digit, DigitSet, Grid};

/// Candidates by position in the box, row by row; each position has a lane for every box. A cell
/// with one candidate is solved.
#[derive(Clone, Copy)]
pub(super) struct Board<L>(pub [L; 9]);

/// The cell for each position and lane.
const CELLS: [[Cell; 9]; 9] = {
    let mut cells = [[Cell::at(0); 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (row, col) = (index / 9, index % 9);
        cells[row % 3 * 3 + col % 3][row / 3 * 3 + col / 3] = Cell::at(index);
        index += 1;
    }
    cells
};

/// The candidates that a cell starts with, by its digit; 0 for a blank.
const FIRST_CANDIDATES: [u16; 16] =
    [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        let mut board = [L::splat(0); 9];
        for (lanes, cells) in board.iter_mut().zip(&CELLS) {
            let mut sets = [0; 9];
            for (set, &cell) in sets.iter_mut().zip(cells) {
                *set = FIRST_CANDIDATES[usize::from(grid[cell].map_or(0, Digit::get) & 15)];
            }
            *lanes = L::from_sets(sets);
        }
        Board(board)
    }

    /// Each cell's candidates, row by row.
    #[inline(always)]
    pub fn candidates(&self) -> [DigitSet; 81] {
        let mut candidates = [DigitSet::EMPTY; 81];
        for (lanes, cells) in self.0.iter().zip(&CELLS) {
            for (set, cell) in lanes.to_sets().into_iter().zip(cells) {
                candidates[cell.index()] = DigitSet::from_bits(set);
            }
        }
        candidates
    }

    /// The digits of a board whose cells are all solved.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let candidates = self.candidates();
        Grid::from_fn(|cell| candidates[cell.index()].first())
    }
}
