//! Solving and counting by search.

mod search;

use crate::grid::Grid;

/// How many ways a grid can be completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A digit is already repeated in a row, column or box.
    Conflict,
    /// No rule is broken yet, but the grid cannot be completed.
    NoSolution,
    /// The one solution.
    Unique(Grid),
    /// Two of the solutions. Which two may differ between processors and versions.
    Multiple(Grid, Grid),
}

impl Outcome {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Outcome::Unique(solution) => Some(solution),
            _ => None,
        }
    }
}

/// Solves the grid and proves whether the solution is the only one.
pub fn solve(grid: &Grid) -> Outcome {
    if !grid.conflicts().is_empty() {
        return Outcome::Conflict;
    }
    let mut found = Vec::new();
    search::visit_solutions(grid, &mut |solution| {
        found.push(*solution);
        found.len() < 2
    });
    match found[..] {
        [] => Outcome::NoSolution,
        [solution] => Outcome::Unique(solution),
        [first, second, ..] => Outcome::Multiple(first, second),
    }
}

/// The number of solutions, counting no further than `limit`. A grid with conflicts has none.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    let mut found = 0;
    if limit > 0 && grid.conflicts().is_empty() {
        search::visit_solutions(grid, &mut |_| {
            found += 1;
            found < limit
        });
    }
    found
}
