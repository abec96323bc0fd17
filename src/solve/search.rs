//! Backtracking on the most constrained choice: a cell's digits, or a digit's places in a house.

use crate::grid::{Candidate, CandidateGrid, Cell, Digit, DigitSet, Grid, House};

/// Calls `visit` with each solution for as long as it returns true.
pub(super) fn visit_solutions(grid: &Grid, visit: &mut dyn FnMut(&Grid) -> bool) {
    descend(&CandidateGrid::new(grid), visit);
}

fn descend(grid: &CandidateGrid, visit: &mut dyn FnMut(&Grid) -> bool) -> bool {
    let Some(choices) = narrowest_choice(grid) else { return visit(grid.values()) };
    choices.into_iter().all(|choice| {
        let mut next = grid.clone();
        next.place(choice);
        descend(&next, visit)
    })
}

fn narrowest_choice(grid: &CandidateGrid) -> Option<Vec<Candidate>> {
    let blanks = Cell::all().filter(|&cell| grid.values()[cell].is_none());
    let cell = blanks.min_by_key(|&cell| grid.digits(cell).len())?;
    let mut best: Vec<_> =
        grid.digits(cell).iter().map(|digit| Candidate { cell, digit }).collect();
    for house in House::all() {
        if best.len() < 2 {
            break;
        }
        let placed: DigitSet = house.cells().iter().filter_map(|c| grid.values()[c]).collect();
        for digit in Digit::all().filter(|&digit| !placed.contains(digit)) {
            let places = grid.cells(digit) & house.cells();
            if places.len() < best.len() {
                best = places.iter().map(|cell| Candidate { cell, digit }).collect();
            }
        }
    }
    Some(best)
}
