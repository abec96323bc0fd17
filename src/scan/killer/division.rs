//! The likeliest way to divide a board into cages, each with walls all round and one sum.

use super::sums::SumsSeen;
use super::walls::Walls;
use crate::rules::{Cell, CellSet, possible_sums};
use crate::scan::sides::{all_cells, parts};

/// What a cage costs for having no sum: if it is one cell, which may hold a given, and if not.
const LONE_CELL: f32 = 5.0;
const NO_SUM: f32 = 14.0;
/// What cells cost for being in no cage.
const UNCAGED: f32 = 3.0;
/// What a number costs at most where no sum is due. It may be a note.
const STRAY_NUMBER: f32 = 7.0;
/// What a sum costs for being in another than its cage's first cell.
const NOT_FIRST: f32 = 2.0;
/// Two neighbouring parts with no more cells than this are divided again in every way.
const MOST_REDIVIDED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PartKind {
    Uncaged,
    WithoutSum,
    /// With its sum in this cell.
    Summed(Cell, u16),
}

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub cells: CellSet,
    pub kind: PartKind,
    pub cost: f32,
}

impl Part {
    /// Every way to read these cells as one part.
    pub fn readings(cells: CellSet, sums: &SumsSeen, walls: &Walls) -> impl Iterator<Item = Part> {
        let stray = |cell| sums.corner(cell).bare_cost().min(STRAY_NUMBER);
        let strays: f32 = cells.iter().map(stray).sum();
        let (mut as_cage, mut as_uncaged) = (strays, strays + UNCAGED);
        for (beyond, odds) in cells.iter().flat_map(|cell| walls.around(cell)) {
            let is_inner = beyond.is_some_and(|it| cells.contains(it));
            as_cage += if is_inner { odds } else { -odds }.max(0.0);
            as_uncaged += odds.max(0.0);
        }
        let part = move |kind, cost| Part { cells, kind, cost };
        let is_corner = move |&cell: &Cell| {
            let mut before = [(-1, 0), (0, -1)].into_iter().filter_map(|way| cell.shifted(way));
            !before.any(|it| cells.contains(it))
        };
        let summed = cells.iter().filter(is_corner).flat_map(move |cell| {
            let place = if cells.first() == Some(cell) { 0.0 } else { NOT_FIRST };
            let rest = as_cage - stray(cell) + place;
            let possible = possible_sums(cells.len(), sums.size);
            possible
                .map(move |it| part(PartKind::Summed(cell, it), rest + sums.corner(cell).cost(it)))
        });
        let no_sum = if cells.len() == 1 { LONE_CELL } else { NO_SUM };
        let bare = (cells.len() <= sums.size).then(|| part(PartKind::WithoutSum, as_cage + no_sum));
        summed.chain(bare).chain([part(PartKind::Uncaged, as_uncaged)])
    }

    pub fn likeliest(cells: CellSet, sums: &SumsSeen, walls: &Walls) -> Part {
        let readings = Part::readings(cells, sums, walls);
        readings.min_by(|one, other| one.cost.total_cmp(&other.cost)).expect("it may be uncaged")
    }

    pub fn sum(&self) -> Option<u16> {
        if let PartKind::Summed(_, sum) = self.kind { Some(sum) } else { None }
    }
}

/// Other parts in the place of those that have the same cells, and how much more they cost.
#[derive(Clone)]
pub(super) struct Redivision {
    pub cells: CellSet,
    pub parts: Vec<Part>,
    pub cost: f32,
}

/// Parts that cover the board.
#[derive(Clone)]
pub(super) struct Division(pub Vec<Part>);

impl Division {
    pub fn likeliest(sums: &SumsSeen, walls: &Walls) -> Division {
        let (size, boundaries) = (sums.size, walls.boundaries());
        let numbered: CellSet =
            all_cells(size).iter().filter(|&it| sums.corner(it).bare_cost() > 1.0).collect();
        let by_walls = parts(size, &boundaries, |_, odds| odds < 0.0);
        let by_sums =
            parts(size, &boundaries, |pair, _| !pair.iter().all(|it| it.intersects(numbered)));
        let [by_walls, by_sums] = [by_walls, by_sums].map(|all| {
            Division(all.into_iter().map(|cells| Part::likeliest(cells, sums, walls)).collect())
        });
        let mut best = if by_walls.cost() <= by_sums.cost() { by_walls } else { by_sums };
        for _ in 0..size {
            let mut changed = CellSet::EMPTY;
            for better in best.redivisions(-0.01, sums, walls) {
                if !better.cells.intersects(changed) {
                    changed |= better.cells;
                    best.apply(&better);
                }
            }
            if changed.is_empty() {
                break;
            }
        }
        best
    }

    fn cost(&self) -> f32 {
        self.0.iter().map(|part| part.cost).sum()
    }

    pub fn apply(&mut self, change: &Redivision) {
        self.0.retain(|part| !part.cells.intersects(change.cells));
        self.0.extend(&change.parts);
    }

    /// The ways to make one or two parts of any one or two that cost less than this more,
    /// the cheapest first.
    pub fn redivisions(&self, limit: f32, sums: &SumsSeen, walls: &Walls) -> Vec<Redivision> {
        let mut found = Vec::new();
        for (at, one) in self.0.iter().enumerate() {
            let touching =
                self.0[..at].iter().filter(|it| it.cells.intersects(one.cells.neighbours()));
            let pairs = touching.map(|other| (one.cells | other.cells, one.cost + other.cost));
            for (cells, cost) in pairs.chain([(one.cells, one.cost)]) {
                for halves in halvings(cells).filter(|halves| !halves.contains(&one.cells)) {
                    let filled = halves.into_iter().filter(|half| !half.is_empty());
                    let parts = Vec::from_iter(filled.map(|it| Part::likeliest(it, sums, walls)));
                    let cost = parts.iter().map(|part| part.cost).sum::<f32>() - cost;
                    found.extend((cost < limit).then_some(Redivision { cells, parts, cost }));
                }
            }
        }
        found.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        found
    }

    /// Whether this is a killer, and no classic with notes in its corners.
    pub fn is_convincing(&self, sums: &SumsSeen, walls: &Walls) -> bool {
        let is_sound =
            |part: &&Part| part.sum().is_some() && part.cost < 4.0 + part.cells.len() as f32;
        let sound = self.0.iter().filter(is_sound);
        let cells: usize = sound.clone().map(|part| part.cells.len()).sum();
        let total: f32 = sound.clone().filter_map(Part::sum).map(f32::from).sum();
        let mean_digit = total / cells as f32 / (sums.size + 1) as f32;
        let large = sound.filter(|part| part.cells.len() > 1).count();
        match walls.are_outlines {
            true => large >= 3,
            false => 2 * cells > sums.size.pow(2) && (0.38..0.62).contains(&mean_digit),
        }
    }
}

/// The ways to cut some cells into two connected halves, of which one may be empty.
fn halvings(cells: CellSet) -> impl Iterator<Item = [CellSet; 2]> {
    let members = Vec::from_iter(cells.iter().skip(1));
    let ways = if members.len() < MOST_REDIVIDED { 1 << members.len() } else { 0 };
    let is_connected = |part: &CellSet| part.first().is_none_or(|it| part.part_with(it) == *part);
    let halves = (0..ways).map(move |way: u32| {
        let chosen = members.iter().enumerate().filter(|(at, _)| way >> at & 1 == 1);
        let half: CellSet = chosen.map(|(_, &cell)| cell).collect();
        [cells - half, half]
    });
    halves.filter(move |halves| halves.iter().all(is_connected))
}
