//! Solving and counting by search. `docs/solver.md` explains the design.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod guess;
mod lanes;
mod pigeonhole;
mod search;
mod sweep;
mod words;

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
    solve_with(fastest_search, grid)
}

/// The number of solutions, counting no further than `limit`. A grid with conflicts has none.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    fastest_search(grid, limit, &mut [])
}

/// The solver as it runs without vector instructions, for tests and benchmarks on a processor that
/// has them. Not part of the stable interface.
#[doc(hidden)]
pub mod portable {
    use super::{Grid, Outcome, portable_search, solve_with};

    pub fn solve(grid: &Grid) -> Outcome {
        solve_with(portable_search, grid)
    }

    pub fn count(grid: &Grid, limit: u64) -> u64 {
        portable_search(grid, limit, &mut [])
    }
}

fn solve_with(search: fn(&Grid, u64, &mut [Grid]) -> u64, grid: &Grid) -> Outcome {
    let mut kept = [Grid::EMPTY; 2];
    match search(grid, 2, &mut kept) {
        0 if grid.conflicts().is_empty() => Outcome::NoSolution,
        0 => Outcome::Conflict,
        1 => Outcome::Unique(kept[0]),
        _ => Outcome::Multiple(kept[0], kept[1]),
    }
}

fn fastest_search(grid: &Grid, limit: u64, kept: &mut [Grid]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(found) = avx2::search(grid, limit, kept) {
        return found;
    }
    portable_search(grid, limit, kept)
}

// Out of line, so that its large stack frame is set up only when it runs.
#[inline(never)]
fn portable_search(grid: &Grid, limit: u64, kept: &mut [Grid]) -> u64 {
    search::run::<words::Words>(grid, limit, kept)
}
