//! Cells with a known total, and the ways to fill them.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{CandidateGrid, Cell, CellSet, Digit, DigitSet, Grid, LARGEST_SIZE, Rules};

/// Cells that all differ, and what they add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cage {
    /// Its cells.
    pub cells: CellSet,
    /// Their total.
    pub sum: u16,
}

impl Cage {
    /// What its blanks must add up to. It is below zero if its digits are already too many.
    #[doc(hidden)]
    pub fn remainder(&self, grid: &Grid) -> i32 {
        Sum::from(*self).remainder(grid)
    }

    /// The sets of digits that can still fill its blanks, in rising order.
    #[doc(hidden)]
    pub fn combinations(&self, grid: &CandidateGrid) -> Vec<DigitSet> {
        Sum::from(*self).blanks(grid).map_or_else(Vec::new, |blanks| blanks.combinations())
    }

    /// Whether no digits that it lacks make up its sum.
    pub(super) fn is_out_of_reach(&self, grid: &Grid) -> bool {
        let placed: DigitSet = self.cells.iter().filter_map(|cell| grid[cell]).collect();
        let blanks = self.cells.iter().filter(|&cell| grid[cell].is_none()).count();
        let (free, mut is_reached) = (DigitSet::up_to(grid.size()) - placed, false);
        each_combination(free, blanks, self.remainder(grid), &mut |_| is_reached = true);
        !is_reached
    }
}

/// What so many different digits can add up to. It is empty if there are not so many.
pub(crate) fn possible_sums(count: usize, size: usize) -> RangeInclusive<u16> {
    let least = count * (count + 1) / 2;
    least as u16..=(count * (size + 1)).saturating_sub(least) as u16
}

/// What whole houses add up to, if they have so many cells in all.
pub(crate) fn total_of_houses(cells: usize, size: usize) -> u16 {
    (cells * (size + 1) / 2) as u16
}

/// Some cells, less some others, make a total. Digits may repeat where cells do not see each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sum {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub total: i32,
}

impl From<Cage> for Sum {
    fn from(cage: Cage) -> Sum {
        Sum { added: cage.cells, subtracted: CellSet::EMPTY, total: cage.sum.into() }
    }
}

impl Sum {
    pub fn cells(&self) -> CellSet {
        self.added | self.subtracted
    }

    /// The same fact with its two sides exchanged.
    pub fn negated(self) -> Sum {
        Sum { added: self.subtracted, subtracted: self.added, total: -self.total }
    }

    /// What is left of the total for the blanks.
    pub fn remainder(&self, grid: &Grid) -> i32 {
        let placed = |cells: CellSet| -> i32 {
            cells.iter().filter_map(|cell| grid[cell]).map(|digit| i32::from(digit.get())).sum()
        };
        self.total - placed(self.added) + placed(self.subtracted)
    }

    /// What is left to fill, unless that is more cells than a house has.
    pub fn blanks<'a>(&self, grid: &'a CandidateGrid) -> Option<Blanks<'a>> {
        let mut blanks = Blanks {
            rules: grid.rules(),
            cells: ArrayVec::new(),
            digits: [DigitSet::EMPTY; LARGEST_SIZE],
            added: (self.added & grid.blanks()).iter().count(),
            total: self.remainder(grid.values()),
        };
        for cell in (self.added & grid.blanks()).iter().chain(self.subtracted & grid.blanks()) {
            blanks.cells.try_push(cell).ok()?;
            blanks.digits[blanks.cells.len() - 1] = grid.digits(cell);
        }
        Some(blanks)
    }
}

/// The digits of each blank of a sum.
pub(crate) type DigitsByBlank = [DigitSet; LARGEST_SIZE];

/// The blanks of a sum, with their candidates and the total that they must make.
#[derive(Clone)]
pub(crate) struct Blanks<'a> {
    rules: &'a Rules,
    pub cells: ArrayVec<Cell, LARGEST_SIZE>,
    pub digits: DigitsByBlank,
    /// So many of the cells, the first, are added. The others are subtracted.
    added: usize,
    pub total: i32,
}

impl Blanks<'_> {
    /// Whether they are all added and all see each other, as in a cage.
    pub fn are_distinct(&self) -> bool {
        let sees_later = |(at, &cell): (usize, &Cell)| {
            self.cells[at + 1..].iter().all(|&other| self.rules.sees(cell, other))
        };
        self.added == self.cells.len() && self.cells.iter().enumerate().all(sees_later)
    }

    /// For distinct cells, the sets of digits that can fill them, in rising order.
    pub fn combinations(&self) -> Vec<DigitSet> {
        let mut fitting = Vec::new();
        self.each_combination(&mut |digits| {
            if self.arrangement(&self.digits, digits).is_some() {
                fitting.push(digits);
            }
        });
        fitting
    }

    /// For distinct cells, the digits of all their combinations.
    pub fn possible_digits(&self) -> DigitSet {
        let mut possible = DigitSet::EMPTY;
        self.each_combination(&mut |digits| {
            if !digits.is_subset(possible) && self.arrangement(&self.digits, digits).is_some() {
                possible |= digits;
            }
        });
        possible
    }

    /// The digits that are a candidate in any of them.
    pub fn offered(&self) -> DigitSet {
        self.digits.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits)
    }

    /// Visits each set of as many of their candidates as cells that makes the total.
    fn each_combination(&self, visit: &mut dyn FnMut(DigitSet)) {
        each_combination(self.offered(), self.cells.len(), self.total, visit);
    }

    /// For each cell, the candidates that it has in some filling. Cells that are not distinct take
    /// time that grows ninefold or more with each one.
    pub fn used(&self) -> DigitsByBlank {
        let mut used = [DigitSet::EMPTY; LARGEST_SIZE];
        if self.are_distinct() {
            self.each_combination(&mut |digits| self.mark_arrangements(digits, &mut used));
        } else {
            self.mark(&mut used, DigitSet::up_to(LARGEST_SIZE), |options| {
                self.filling(*options, 0, self.total)
            });
        }
        used
    }

    /// For distinct cells, adds to `used` the candidates that some order of these digits uses.
    pub fn mark_arrangements(&self, digits: DigitSet, used: &mut DigitsByBlank) {
        let is_news = (0..self.cells.len()).any(|at| digits.intersects(self.digits[at] - used[at]));
        if is_news && let Some(first) = self.arrangement(&self.digits, digits) {
            used.iter_mut().zip(first).for_each(|(used, digit)| *used |= digit);
            self.mark(used, digits, |options| self.arrangement(options, digits));
        }
    }

    /// Tries each candidate among `digits` that is not yet used, and adds the whole filling found.
    #[inline]
    fn mark(
        &self,
        used: &mut DigitsByBlank,
        digits: DigitSet,
        fill: impl Fn(&DigitsByBlank) -> Option<DigitsByBlank>,
    ) {
        for at in 0..self.cells.len() {
            for digit in (self.digits[at] & digits) - used[at] {
                let mut options = self.digits;
                options[at] = DigitSet::of(digit);
                if let Some(filling) = fill(&options) {
                    used.iter_mut().zip(filling).for_each(|(used, digit)| *used |= digit);
                }
            }
        }
    }

    /// A way to give each cell another of the digits.
    fn arrangement(&self, options: &DigitsByBlank, digits: DigitSet) -> Option<DigitsByBlank> {
        let mut matching = Matching { options, free: digits, holders: [0; LARGEST_SIZE] };
        if !(0..self.cells.len()).all(|at| matching.give_digit(at, &mut { digits })) {
            return None;
        }
        let mut filling = [DigitSet::EMPTY; LARGEST_SIZE];
        for digit in digits {
            filling[usize::from(matching.holders[digit.index()])] = DigitSet::of(digit);
        }
        Some(filling)
    }

    /// A way for the cells from `at` on to make `total`.
    fn filling(&self, options: DigitsByBlank, at: usize, total: i32) -> Option<DigitsByBlank> {
        let Some(&cell) = self.cells.get(at) else { return (total == 0).then_some(options) };
        let signed = |at: usize, digit: Digit| {
            if at < self.added { i32::from(digit.get()) } else { -i32::from(digit.get()) }
        };
        let (later, mut least, mut most) = (at + 1..self.cells.len(), 0, 0);
        for next in later.clone() {
            let [a, b] = [options[next].first()?, options[next].last()?].map(|d| signed(next, d));
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        let leaves_reach = |&digit: &Digit| (least..=most).contains(&(total - signed(at, digit)));
        options[at].iter().filter(leaves_reach).find_map(|digit| {
            let mut options = options;
            options[at] = DigitSet::of(digit);
            for next in later.clone().filter(|&next| self.rules.sees(cell, self.cells[next])) {
                options[next].remove(digit);
            }
            self.filling(options, at + 1, total - signed(at, digit))
        })
    }
}

/// Some cells, each with a digit of its own.
struct Matching<'a> {
    options: &'a DigitsByBlank,
    free: DigitSet,
    holders: [u8; LARGEST_SIZE],
}

impl Matching<'_> {
    /// Gives the cell a free digit, or one whose holder can move to another.
    fn give_digit(&mut self, at: usize, untried: &mut DigitSet) -> bool {
        let mut given = (self.options[at] & self.free).first();
        while given.is_none()
            && let Some(digit) = (self.options[at] & *untried).first()
        {
            untried.remove(digit);
            given = self.give_digit(self.holders[digit.index()].into(), untried).then_some(digit);
        }
        let Some(digit) = given else { return false };
        self.free.remove(digit);
        self.holders[digit.index()] = at as u8;
        true
    }
}

/// Visits each set of `count` of the digits that adds up to `total`, in rising order.
pub(crate) fn each_combination(
    digits: DigitSet,
    count: usize,
    total: i32,
    visit: &mut dyn FnMut(DigitSet),
) {
    fn extend(
        chosen: DigitSet,
        mut higher: DigitSet,
        (count, total): (i32, i32),
        visit: &mut dyn FnMut(DigitSet),
    ) {
        if count == 1 {
            let last = u8::try_from(total).ok().and_then(Digit::new);
            if let Some(last) = last.filter(|&last| higher.contains(last)) {
                visit(chosen | DigitSet::of(last));
            }
            return;
        }
        let highest = higher.last().map_or(0, |digit| i32::from(digit.get()));
        for digit in higher {
            let (value, others) = (i32::from(digit.get()), count - 1);
            higher.remove(digit);
            if value * count + count * others / 2 > total {
                return;
            }
            if value + highest * others - others * (others - 1) / 2 >= total {
                extend(chosen | DigitSet::of(digit), higher, (others, total - value), visit);
            }
        }
    }
    match (count, total) {
        (0, 0) => visit(DigitSet::EMPTY),
        (0, _) => {}
        _ => extend(DigitSet::EMPTY, digits, (count as i32, total), visit),
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// What trying every digit in every cell finds.
    fn used_by_trial(blanks: &Blanks, chosen: &mut Vec<Digit>, used: &mut DigitsByBlank) {
        let Some(&cell) = blanks.cells.get(chosen.len()) else {
            let (added, subtracted) = chosen.split_at(blanks.added);
            let sum = |digits: &[Digit]| digits.iter().map(|d| i32::from(d.get())).sum::<i32>();
            if sum(added) - sum(subtracted) == blanks.total {
                used.iter_mut().zip(chosen).for_each(|(used, digit)| used.insert(*digit));
            }
            return;
        };
        for digit in blanks.digits[chosen.len()] {
            let mut earlier = chosen.iter().zip(&blanks.cells);
            if !earlier.any(|(&taken, &other)| taken == digit && blanks.rules.sees(cell, other)) {
                chosen.push(digit);
                used_by_trial(blanks, chosen, used);
                chosen.pop();
            }
        }
    }

    #[test]
    fn a_candidate_is_used_just_if_some_filling_has_it() {
        let (rules, mut rng) = (Rules::classic(), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut fillable = [0; 2];
        for round in 0..2000 {
            let mut grid = CandidateGrid::new(rules, &rules.blank_grid());
            let mut sum = Sum { added: CellSet::EMPTY, subtracted: CellSet::EMPTY, total: 0 };
            for col in 0..rng.random_range(1..6) {
                let cell = Cell::on(rng.random_range(0..=round % 2 * 4), col);
                grid.restrict(cell, DigitSet::from_bits(rng.random()));
                let is_added = round % 2 == 0 || rng.random_bool(0.7);
                if is_added { &mut sum.added } else { &mut sum.subtracted }.insert(cell);
                sum.total += rng.random_range(1..10) * if is_added { 1 } else { -1 };
            }
            let (blanks, mut expected) = (sum.blanks(&grid).unwrap(), DigitsByBlank::default());
            used_by_trial(&blanks, &mut Vec::new(), &mut expected);
            assert_eq!(blanks.used(), expected, "{sum:?} {grid:?}");
            fillable[usize::from(blanks.are_distinct())] += usize::from(!expected[0].is_empty());
        }
        assert!(fillable.iter().all(|&count| count > 200), "{fillable:?}");
    }
}
