//! A puzzle with one solution, and where it came from.

use serde::{Deserialize, Serialize};

use crate::generate::{self, Level};
use crate::grid::{CellSet, Grid};
use crate::logic::Grade;
use crate::solve::{Outcome, solve};

/// A date in the player's time zone, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The seed of this day's puzzle, the same for everybody.
    pub fn seed(self, level: Level) -> u64 {
        // The leading bits keep daily puzzles apart from the small seeds that people type.
        0xDA << 56 | (level as u64) << 32 | u64::from(self.0.cast_unsigned())
    }
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Made on request.
    Generated,
    /// The puzzle of a day.
    Daily(Day),
    /// Pasted, opened or typed in.
    Imported,
}

/// Givens that have exactly one solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
    /// Its rating; none while that is being worked out.
    pub grade: Option<Grade>,
    /// Where it came from.
    pub origin: Origin,
}

impl Puzzle {
    /// The puzzle with these givens, or the reason that they are not one.
    pub fn new(givens: &Grid, origin: Origin) -> Result<Puzzle, Flaw> {
        match solve(givens) {
            Outcome::Unique(solution) => {
                Ok(Puzzle { givens: *givens, solution, grade: None, origin })
            }
            Outcome::Conflict => Err(Flaw::Conflict),
            Outcome::NoSolution => Err(Flaw::NoSolution),
            Outcome::Multiple(first, second) => Err(Flaw::Multiple(first.differences(&second))),
        }
    }

    /// A puzzle from the generator.
    pub fn generated(made: &generate::Puzzle, origin: Origin) -> Puzzle {
        Puzzle { givens: made.givens, solution: made.solution, grade: Some(made.grade), origin }
    }

    /// The clues.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one way to complete them.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The level that its rating falls in.
    pub fn level(&self) -> Option<Level> {
        self.grade.map(|grade| Level::for_rating(grade.rating))
    }
}

/// Why some digits are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A digit is repeated.
    Conflict,
    /// They cannot be completed.
    NoSolution,
    /// Two of their solutions differ in these cells.
    Multiple(CellSet),
}
