//! Taking clues out of a full grid while its solution stays the only one.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Symmetry;
use crate::grid::{Cell, CellSet, Grid};
use crate::solve::count;

/// Digs in random order down to exactly `target` clues, or with no target as far as it can.
/// `None` if this order cannot reach the target.
pub(super) fn dig(
    solution: &Grid,
    symmetry: Symmetry,
    target: Option<usize>,
    rng: &mut impl Rng,
) -> Option<Grid> {
    let mut holes: Vec<CellSet> = Cell::all()
        .filter(|&cell| cell <= symmetry.partner(cell))
        .map(|cell| CellSet::of(cell) | CellSet::of(symmetry.partner(cell)))
        .collect();
    holes.shuffle(rng);

    let mut puzzle = *solution;
    let mut to_dig = 81 - target.unwrap_or(0);
    let mut untried = 81;
    for hole in holes {
        if to_dig == 0 || target.is_some() && untried < to_dig {
            break;
        }
        untried -= hole.len();
        if hole.len() > to_dig {
            continue;
        }
        let mut dug = puzzle;
        hole.iter().for_each(|cell| dug[cell] = None);
        if count(&dug, 2) == 1 {
            puzzle = dug;
            to_dig -= hole.len();
        }
    }
    (to_dig == 0 || target.is_none()).then_some(puzzle)
}
