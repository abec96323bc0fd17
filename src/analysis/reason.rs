//! Why some clues clash, where one step of a hint shows it.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Cage, CandidateGrid, Cell, CellSet, Digit, DigitSet, House, Puzzle, Rules, total_of_houses,
};

/// Cages that fill some houses, and do not add up to what those hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongTotal {
    /// Their sums together.
    pub cages: u16,
    /// What the digits make.
    pub digits: u16,
}

/// Something that must hold a certain digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Claimant {
    Cell(Cell),
    Cage(Cage),
}

/// What goes wrong once each cell has only the digits that its peers and each of its marks allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClashReason {
    /// The cell has no digit left.
    NoDigit(Cell),
    /// The digit has no place left in the house.
    NoPlace(Digit, House),
    /// No digits that are left make the cage's sum.
    NoCombination(Cage),
    /// Both lie in the house, and both need the digit.
    BothNeed([Claimant; 2], Digit, House),
    /// The cages fill these houses.
    Total(Vec<House>, WrongTotal),
}

impl WrongTotal {
    /// That of the whole board, if the cages cover each cell once.
    pub fn of(rules: &Rules) -> Option<WrongTotal> {
        WrongTotal::within(rules.cells(), rules)
    }

    /// The same for some whole houses that do not overlap.
    fn within(area: CellSet, rules: &Rules) -> Option<WrongTotal> {
        let cages = || rules.cages().iter().filter(|cage| cage.cells.is_subset(area));
        let covered = cages().fold(CellSet::EMPTY, |all, cage| all | cage.cells);
        let count: usize = cages().map(|cage| cage.cells.len()).sum();
        if covered != area || count != area.len() {
            return None;
        }
        let digits = total_of_houses(count, rules.size());
        let cages = cages().map(|cage| cage.sum).sum();
        (cages != digits).then_some(WrongTotal { cages, digits })
    }
}

impl ClashReason {
    /// None too if the digits break a rule outright, which has its own words.
    pub(super) fn of(clash: &Puzzle) -> Option<ClashReason> {
        let (rules, givens) = (clash.rules(), clash.givens());
        if !rules.conflicts(givens).is_empty() {
            return None;
        }
        let (mut grid, marked) = (CandidateGrid::new(rules, givens), rules.marked_digits(givens));
        givens.blanks().iter().for_each(|cell| grid.restrict(cell, marked.of(cell)));
        let no_digit = || grid.blanks().iter().find(|&cell| grid.digits(cell).is_empty());
        let no_combination = || rules.cages().iter().find(|it| it.combinations(&grid).is_empty());
        let wrong_total = rules.areas().iter().find_map(|area| {
            Some(ClashReason::Total(area.houses.clone(), WrongTotal::within(area.cells, rules)?))
        });
        wrong_total
            .or_else(|| no_digit().map(ClashReason::NoDigit))
            .or_else(|| no_combination().copied().map(ClashReason::NoCombination))
            .or_else(|| rules.houses().iter().find_map(|&house| in_house(house, &grid)))
    }
}

fn in_house(house: House, grid: &CandidateGrid) -> Option<ClashReason> {
    let (rules, cells) = (grid.rules(), grid.rules().cells_of(house));
    let placed: DigitSet = cells.iter().filter_map(|cell| grid.values()[cell]).collect();
    if let Some(digit) =
        (rules.digits() - placed).iter().find(|&it| !grid.cells(it).intersects(cells))
    {
        return Some(ClashReason::NoPlace(digit, house));
    }
    let of_cage = |&cage: &Cage| {
        let needed = cage.combinations(grid).into_iter().reduce(|all, digits| all & digits)?;
        Some((Claimant::Cage(cage), cage.cells, needed))
    };
    let of_cell = |cell| {
        let digit = grid.digits(cell).single()?;
        Some((Claimant::Cell(cell), CellSet::of(cell), DigitSet::of(digit)))
    };
    let cages = rules.cages().iter().filter(|cage| cage.cells.is_subset(cells)).filter_map(of_cage);
    let claims = Vec::from_iter(cages.chain((cells & grid.blanks()).iter().filter_map(of_cell)));
    claims.iter().enumerate().find_map(|(place, &(one, its_cells, its_digits))| {
        let mut others = claims[place + 1..].iter().filter(|it| !it.1.intersects(its_cells));
        others.find_map(|&(other, _, digits)| {
            Some(ClashReason::BothNeed([one, other], (digits & its_digits).first()?, house))
        })
    })
}
