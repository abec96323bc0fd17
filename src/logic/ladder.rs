//! The order in which the rating scale tries the techniques.

use super::Technique::*;
use super::{Rating, Step, Technique, Uniqueness, catalogue, chains};
use crate::grid::CandidateGrid;
use crate::{Cancel, Cancelled};

/// A search for the one step that the scale takes from among several.
type Best = fn(&CandidateGrid, &Cancel) -> Result<Option<Step>, Cancelled>;

pub(super) enum Rung {
    /// The first instance of one technique.
    First(Technique),
    /// The choice of a search that spans several techniques, of which this is the lowest rated.
    Best(Technique, Best),
}

pub(super) const LADDER: &[Rung] = &[
    Rung::First(FullHouse),
    Rung::First(HiddenSingleBox),
    Rung::First(HiddenSingleLine),
    Rung::First(DirectPointing),
    Rung::First(DirectClaiming),
    Rung::First(DirectHiddenPair),
    Rung::First(NakedSingle),
    Rung::First(DirectHiddenTriple),
    Rung::First(Pointing),
    Rung::First(Claiming),
    Rung::First(NakedPair),
    Rung::First(XWing),
    Rung::First(HiddenPair),
    Rung::First(NakedTriple),
    Rung::First(Swordfish),
    Rung::First(HiddenTriple),
    Rung::First(NakedQuad),
    Rung::First(Jellyfish),
    Rung::First(HiddenQuad),
    Rung::Best(XCycle, chains::cycle_or_line),
    Rung::Best(Nishio, chains::nishio),
    Rung::Best(CellForcingChains, chains::cell_or_region),
    Rung::Best(DynamicForcingChains, chains::dynamic),
    Rung::Best(DynamicPlus, chains::dynamic_plus),
    Rung::Best(NestedForcing, chains::nested_forcing),
    Rung::Best(NestedMultiple, chains::nested_multiple),
    Rung::Best(NestedDynamic, chains::nested_dynamic),
];

impl Rung {
    pub(super) fn lowest(&self) -> Technique {
        let (Rung::First(technique) | Rung::Best(technique, _)) = *self;
        technique
    }

    fn step(&self, grid: &CandidateGrid, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
        match *self {
            Rung::First(technique) => catalogue::first(grid, technique, cancel),
            Rung::Best(_, best) => cancel.check().and_then(|()| best(grid, cancel)),
        }
    }
}

/// The step that the rating scale takes next: one of the first technique on its ladder that works.
pub fn next_step(
    grid: &CandidateGrid,
    uniqueness: Uniqueness,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    climb(grid, |technique| uniqueness.allows(technique), Rating::MAX, cancel)
}

/// The step of the first `wanted` rung that has one, unless it is rated above the ceiling.
pub(super) fn climb(
    grid: &CandidateGrid,
    wanted: impl Fn(Technique) -> bool,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let within = LADDER.iter().take_while(|rung| rung.lowest().base_rating() <= ceiling);
    for rung in within.filter(|rung| wanted(rung.lowest())) {
        if let Some(step) = rung.step(grid, cancel)? {
            return Ok((step.rating <= ceiling).then_some(step));
        }
    }
    Ok(None)
}
