use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet};

/// The digits on a board, which may break the rules. As text it is 81 characters, `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Grid([Option<Digit>; 81]);

/// Why a line of text is not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has this many characters.
    #[error("a grid has 81 cells, but this has {0}")]
    Length(usize),
    /// This character is not a cell.
    #[error("{0:?} is neither a digit nor a blank")]
    Character(char),
}

impl Grid {
    /// The board with no digits.
    pub const EMPTY: Grid = Grid([None; 81]);

    /// The grid that holds `value(cell)` in each cell.
    pub fn from_fn(mut value: impl FnMut(Cell) -> Option<Digit>) -> Grid {
        Grid(std::array::from_fn(|index| value(Cell::at(index))))
    }

    /// Each filled cell with its digit, row by row.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The cells that hold this digit.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// The digits that none of the cell's peers holds.
    pub fn legal_digits(&self, cell: Cell) -> DigitSet {
        !cell.peers().iter().filter_map(|peer| self[peer]).collect::<DigitSet>()
    }

    /// Every cell whose digit is repeated in its row, column or box.
    pub fn conflicts(&self) -> CellSet {
        let mut places = [CellSet::EMPTY; 9];
        for (cell, digit) in self.digits() {
            places[digit.index()].insert(cell);
        }
        self.digits()
            .filter(|(cell, digit)| cell.peers().intersects(places[digit.index()]))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Whether the board is full and breaks no rule.
    pub fn is_solved(&self) -> bool {
        self.filled() == CellSet::ALL && self.conflicts().is_empty()
    }

    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Grid) -> CellSet {
        Cell::all().filter(|&cell| self[cell] != other[cell]).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Reads exactly 81 characters, with `.` or `0` for a blank.
    fn from_str(text: &str) -> Result<Grid, ParseGridError> {
        let is_cell = |byte: u8| (byte == b'.') | byte.is_ascii_digit();
        // Looking at every byte, with no early exit, lets the compiler take many at a time.
        if let Ok(bytes) = <&[u8; 81]>::try_from(text.as_bytes())
            && bytes.iter().fold(true, |valid, &byte| valid & is_cell(byte))
        {
            return Ok(Grid(bytes.map(|byte| Digit::new(byte.saturating_sub(b'0')))));
        }
        let stray = text.chars().find(|&c| !u8::try_from(c).is_ok_and(is_cell));
        Err(stray.map_or(ParseGridError::Length(text.len()), ParseGridError::Character))
    }
}

impl TryFrom<String> for Grid {
    type Error = ParseGridError;

    fn try_from(text: String) -> Result<Grid, ParseGridError> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> String {
        grid.to_string()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.0.map(|value| value.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid_with(digits: &[(usize, u8)]) -> Grid {
        let mut grid = Grid::EMPTY;
        for &(index, value) in digits {
            grid[Cell::at(index)] = Digit::new(value);
        }
        grid
    }

    #[test]
    fn every_cell_of_a_repeated_digit_conflicts() {
        // r1c1 repeats along its row, down its column and in its box; r9c5 and the 6 are innocent.
        let grid = grid_with(&[(0, 5), (8, 5), (63, 5), (10, 5), (76, 5), (1, 6)]);
        assert_eq!(grid.conflicts(), [0, 8, 10, 63].map(Cell::at).into_iter().collect());
    }

    #[test]
    fn text_reads_back_as_written() {
        let grid = grid_with(&[(0, 1), (80, 9)]);
        assert_eq!(grid.to_string().parse(), Ok(grid));
        assert_eq!(grid.to_string().replace('.', "0").parse(), Ok(grid));
    }

    #[test]
    fn bad_text_names_its_fault() {
        assert_eq!(".".repeat(80).parse::<Grid>(), Err(ParseGridError::Length(80)));
        assert_eq!("九".repeat(27).parse::<Grid>(), Err(ParseGridError::Character('九')));
    }
}
