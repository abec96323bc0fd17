//! Singles: a house with one place for a digit, or a cell with one digit.
//!
//! ```text
//!  . . . | 5 . . | . . .     The 5s in rows 1 and 2 leave box 1 with only its
//!  . . . | . . . | . 5 .     third row, and two cells of that are filled:
//!  1 * 2 | . . . | . . .     * is 5, a hidden single.
//! ```

use serde::{Deserialize, Serialize};

use super::houses::{boxes_first, lone_digits};
use super::step::{Flow, GO_ON, Sink, cells_of, digit_in};
use super::{Evidence, Pattern, Role, Step, Technique};
use crate::grid::{Candidate, CandidateGrid, Cell, CellSet, DigitSet, House, HouseKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Single {
    pub placed: Candidate,
    pub reason: Reason,
    /// The placed digits that close the other options.
    pub blockers: CellSet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// The only blank of this house.
    LastCell(House),
    /// The digit's only place in the house. No placed digit blocks the cells in `ruled_out`.
    Hidden { house: House, ruled_out: CellSet },
    /// The cell's only digit. No placed digit blocks those in `ruled_out`.
    Naked { ruled_out: DigitSet },
}

impl Single {
    pub(super) fn evidence(&self) -> Evidence {
        let houses = match self.reason {
            Reason::LastCell(house) | Reason::Hidden { house, .. } => vec![house],
            Reason::Naked { .. } => self.placed.cell.houses().to_vec(),
        };
        let marks = vec![(self.placed, Role::Key)];
        Evidence { cells: self.blockers, marks, ..Evidence::in_houses(&houses, &[]) }
    }

    fn step(self, technique: Technique) -> Step {
        Step::placing(technique, self.placed, Pattern::Single(self))
    }
}

pub(super) fn last_cells(grid: &CandidateGrid, found: Sink) -> Flow {
    let blanks = !grid.values().filled();
    for house in boxes_first() {
        if let Some(cell) = (blanks & house.cells()).single()
            && let Some(digit) = grid.digits(cell).single()
        {
            let (placed, reason) = (Candidate { cell, digit }, Reason::LastCell(house));
            let blockers = house.cells() - blanks;
            found(Single { placed, reason, blockers }.step(Technique::FullHouse))?;
        }
    }
    GO_ON
}

pub(super) fn hidden(grid: &CandidateGrid, technique: Technique, found: Sink) -> Flow {
    let in_box = technique == Technique::HiddenSingleBox;
    for house in boxes_first().filter(|house| (house.kind() == HouseKind::Box) == in_box) {
        for digit in lone_digits(grid, house) {
            for placed in digit_in(digit, grid.cells(digit) & house.cells()) {
                let others = house.cells() - grid.values().filled() - grid.cells(digit);
                let (blockers, ruled_out) = block(others, grid.values().cells_with(digit));
                let reason = Reason::Hidden { house, ruled_out };
                found(Single { placed, reason, blockers }.step(technique))?;
            }
        }
    }
    GO_ON
}

pub(super) fn naked(grid: &CandidateGrid, found: Sink) -> Flow {
    for cell in Cell::all() {
        let Some(digit) = grid.digits(cell).single() else { continue };
        let (mut blockers, mut ruled_out) = (CellSet::EMPTY, !grid.digits(cell));
        for peer in cell.houses().into_iter().rev().flat_map(House::cells) {
            if let Some(seen) = grid.values()[peer].filter(|&seen| ruled_out.contains(seen)) {
                ruled_out.remove(seen);
                blockers.insert(peer);
            }
        }
        let (placed, reason) = (Candidate { cell, digit }, Reason::Naked { ruled_out });
        found(Single { placed, reason, blockers }.step(Technique::NakedSingle))?;
    }
    GO_ON
}

/// A few of the `placed` cells that see as many of the `blanks` as all of them do, and the blanks
/// that none sees.
fn block(mut blanks: CellSet, placed: CellSet) -> (CellSet, CellSet) {
    let mut blockers = CellSet::EMPTY;
    while let Some(best) = placed.iter().max_by_key(|cell| (cell.peers() & blanks).len())
        && best.peers().intersects(blanks)
    {
        blockers.insert(best);
        blanks -= best.peers();
    }
    (blockers, blanks)
}

/// Places, without making steps of them, the singles that one pass over the board meets.
/// Returns whether there were any.
pub(super) fn sweep(grid: &mut CandidateGrid, technique: Technique) -> bool {
    let blanks = cells_of(grid, DigitSet::ALL);
    match technique {
        Technique::FullHouse => {
            let last_cells = House::all().filter_map(|house| (house.cells() & blanks).single());
            sweep_cells(grid, last_cells.collect())
        }
        Technique::HiddenSingleBox => sweep_houses(grid, 18..27),
        Technique::HiddenSingleLine => sweep_houses(grid, 0..18),
        _ => sweep_cells(grid, blanks),
    }
}

fn sweep_cells(grid: &mut CandidateGrid, cells: CellSet) -> bool {
    let mut placed = false;
    for cell in cells {
        if let Some(digit) = grid.digits(cell).single() {
            grid.place(Candidate { cell, digit });
            placed = true;
        }
    }
    placed
}

fn sweep_houses(grid: &mut CandidateGrid, houses: std::ops::Range<usize>) -> bool {
    let mut placed = false;
    for house in houses.map(House::at) {
        for digit in lone_digits(grid, house) {
            if let Some(cell) = (grid.cells(digit) & house.cells()).first() {
                grid.place(Candidate { cell, digit });
                placed = true;
            }
        }
    }
    placed
}
