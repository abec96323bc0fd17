//! A puzzle's rating: the hardest step on its way up the ladder.

use serde::{Deserialize, Serialize};

use super::Technique::*;
use super::step::cells_of;
use super::{Rating, Step, Technique, Uniqueness, ladder, next_step, singles};
use crate::grid::{CandidateGrid, DigitSet, Grid};
use crate::solve::{Outcome, solve};
use crate::{Cancel, Cancelled};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    /// The rating of its hardest step.
    pub rating: Rating,
    /// The technique of that step; of the first, if several are as hard.
    pub technique: Technique,
}

impl Grade {
    /// The lowest grade, which a full board has too.
    const LOWEST: Grade = Grade { rating: FullHouse.base_rating(), technique: FullHouse };

    /// The grade of a puzzle whose [`path`] this is.
    pub fn of_path(steps: &[Step]) -> Grade {
        let mut grade = Grade::LOWEST;
        steps.iter().for_each(|step| grade.raise(step.rating, step.technique));
        grade
    }

    fn raise(&mut self, rating: Rating, technique: Technique) {
        if rating > self.rating {
            *self = Grade { rating, technique };
        }
    }
}

/// Why a grid has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// A digit is repeated in a row, column or box.
    #[error("a digit is repeated in a row, column or box")]
    Conflict,
    /// The grid cannot be completed.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It can be completed in several ways.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// No technique of the scale makes progress.
    #[error("the puzzle is beyond the rating scale")]
    BeyondScale,
    /// The search was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for RateError {
    fn from(_: Cancelled) -> RateError {
        RateError::Cancelled
    }
}

/// Rates a puzzle, after checking that it has exactly one solution.
pub fn rate(puzzle: &Grid, cancel: &Cancel) -> Result<Grade, RateError> {
    require_one_solution(puzzle)?;
    rate_up_to(puzzle, Rating::MAX, cancel)?.ok_or(RateError::BeyondScale)
}

/// Every step that the scale takes from the puzzle to its solution.
pub fn path(puzzle: &Grid, cancel: &Cancel) -> Result<Vec<Step>, RateError> {
    require_one_solution(puzzle)?;
    let (mut grid, mut steps) = (CandidateGrid::new(puzzle), Vec::new());
    while has_candidates(&grid) {
        let step = next_step(&grid, Uniqueness::Assumed, cancel)?.ok_or(RateError::BeyondScale)?;
        step.apply(&mut grid);
        steps.push(step);
    }
    Ok(steps)
}

/// Rates a puzzle known to have one solution, giving up as soon as it needs more than `ceiling`.
pub(crate) fn rate_up_to(
    puzzle: &Grid,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Option<Grade>, Cancelled> {
    cancel.check()?;
    let (mut grid, mut grade) = (CandidateGrid::new(puzzle), Grade::LOWEST);
    while grade.rating <= ceiling {
        if !has_candidates(&grid) {
            return Ok(Some(grade));
        }
        // A single never spoils another step of its rating or below, so their order is free
        // among those that cannot raise the grade out of turn.
        let swept: &[Technique] = match grade.rating {
            rating if rating >= NakedSingle.base_rating() => {
                &[NakedSingle, HiddenSingleBox, HiddenSingleLine]
            }
            rating if rating > FullHouse.base_rating() => {
                &[HiddenSingleBox, FullHouse, HiddenSingleLine]
            }
            _ => &[FullHouse, HiddenSingleBox, HiddenSingleLine],
        };
        if let Some(&single) = swept.iter().find(|&&single| singles::sweep(&mut grid, single)) {
            grade.raise(single.base_rating(), single);
            continue;
        }
        let wanted = |technique| match technique {
            // Once the plain form cannot raise the grade, it and a single do all that these do.
            DirectPointing => grade.rating < Pointing.base_rating(),
            DirectClaiming => grade.rating < Claiming.base_rating(),
            DirectHiddenPair => grade.rating < HiddenPair.base_rating(),
            DirectHiddenTriple => grade.rating < HiddenTriple.base_rating(),
            _ => technique != FullHouse && !swept.contains(&technique),
        };
        let Some(step) = ladder::climb(&grid, wanted, ceiling, cancel)? else { break };
        grade.raise(step.rating, step.technique);
        step.apply(&mut grid);
    }
    Ok(None)
}

fn has_candidates(grid: &CandidateGrid) -> bool {
    !cells_of(grid, DigitSet::ALL).is_empty()
}

fn require_one_solution(puzzle: &Grid) -> Result<(), RateError> {
    match solve(puzzle) {
        Outcome::Unique(_) => Ok(()),
        Outcome::Conflict => Err(RateError::Conflict),
        Outcome::NoSolution => Err(RateError::NoSolution),
        Outcome::Multiple(..) => Err(RateError::Multiple),
    }
}
