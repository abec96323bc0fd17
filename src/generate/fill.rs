//! A random full grid.
//!
//! This search is apart from the solver's, whose order is free to change: a seed's grid is not.

use rand::{Rng, RngExt};

use crate::grid::{Cell, DigitSet, Grid};

/// A full grid that breaks no rule.
pub(super) fn random_solution(rng: &mut impl Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    let mut missing = [DigitSet::ALL; 27];
    let mut untried = [DigitSet::ALL; 81];
    let mut index = 0;
    while let Some(cell) = Cell::new(index) {
        let houses = cell.houses().map(|house| house.index());
        if let Some(digit) = grid[cell].take() {
            houses.iter().for_each(|&house| missing[house].insert(digit));
        }
        let open = houses.iter().fold(untried[index], |open, &house| open & missing[house]);
        let choice = if open.len() > 1 { rng.random_range(0..open.len() as u32) } else { 0 };
        grid[cell] = open.iter().nth(choice as usize);
        if let Some(digit) = grid[cell] {
            houses.iter().for_each(|&house| missing[house].remove(digit));
            untried[index].remove(digit);
            index += 1;
        } else {
            // Any digit in the first cell can be completed, so this never backs out of the grid.
            untried[index] = DigitSet::ALL;
            index -= 1;
        }
    }
    grid
}
