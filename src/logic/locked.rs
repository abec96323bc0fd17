//! Locked candidates: if a digit's places in one house all lie in a second house, the rest of the
//! second house cannot hold it. From a box to a line this is *pointing*; from a line to a box,
//! *claiming*.
//!
//! ```text
//!  x x / | - - - | - - -     x  the digit's places in box 1
//!  / / / | . . . | . . .     /  not a place for it
//!  / / / | . . . | . . .     -  it is removed
//! ```
//!
//! The *direct* forms go one move further: they place the hidden single that the removal leaves
//! in a neighbouring house, and so need no notes.

use serde::{Deserialize, Serialize};

use super::step::{Flow, GO_ON, Sink, digit_in};
use super::{Evidence, Pattern, Role, Step, Technique};
use crate::grid::{Candidate, CandidateGrid, CellSet, Digit, House, HouseKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Locked {
    pub digit: Digit,
    /// The digit's places in `base`, which all lie in `cover`.
    pub cells: CellSet,
    pub base: House,
    pub cover: House,
    /// For a direct form: the house left with a single, and the places that it loses.
    pub single: Option<(House, CellSet)>,
}

impl Locked {
    pub(super) fn evidence(&self) -> Evidence {
        let mut evidence = Evidence::in_houses(&[self.base], &[self.cover]);
        if let Some((house, lost)) = self.single {
            evidence.cover_houses.push(house);
            evidence.marks.extend(digit_in(self.digit, lost).map(|lost| (lost, Role::Fin)));
        }
        evidence.mark(Role::Key, digit_in(self.digit, self.cells))
    }
}

pub(super) fn find(grid: &CandidateGrid, technique: Technique, found: Sink) -> Flow {
    each_lock(grid, technique == Technique::Pointing, |lock, targets| {
        found(Step::eliminating(technique, digit_in(lock.digit, targets), Pattern::Locked(lock)))
    })
}

pub(super) fn direct(grid: &CandidateGrid, technique: Technique, found: Sink) -> Flow {
    each_lock(grid, technique == Technique::DirectPointing, |lock, targets| {
        let neighbours = House::of_kind(lock.base.kind());
        for house in neighbours.filter(|house| house.cells().intersects(targets)) {
            let left = (grid.cells(lock.digit) & house.cells()) - targets;
            if let Some(cell) = left.single() {
                let lock = Locked { single: Some((house, targets & house.cells())), ..lock };
                let placed = Candidate { cell, digit: lock.digit };
                found(Step::placing(technique, placed, Pattern::Locked(lock)))?;
            }
        }
        GO_ON
    })
}

/// Visits each lock that removes something, with the cells that it removes the digit from.
fn each_lock(
    grid: &CandidateGrid,
    from_box: bool,
    mut visit: impl FnMut(Locked, CellSet) -> Flow,
) -> Flow {
    for line in [HouseKind::Column, HouseKind::Row] {
        let (from, to) = if from_box { (HouseKind::Box, line) } else { (line, HouseKind::Box) };
        for base in House::of_kind(from) {
            for digit in Digit::all() {
                let cells = grid.cells(digit) & base.cells();
                let Some(cover) = cells.first().map(|cell| cell.house(to)) else { continue };
                let targets = (grid.cells(digit) & cover.cells()) - cells;
                if cells.is_subset(cover.cells()) && !targets.is_empty() && cells.len() > 1 {
                    visit(Locked { digit, cells, base, cover, single: None }, targets)?;
                }
            }
        }
    }
    GO_ON
}
