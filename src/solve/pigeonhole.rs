//! Finding a house whose cells cannot all have different digits.
//!
//! Sweeps cannot see that, say, four digits have only three cells between them. On a sparse board a
//! search would fill the other cells in billions of ways, and fail in those three each time.

use crate::grid::{Cell, Digit, DigitSet, House};

/// Whether each house, taken alone, can be filled.
#[cold]
pub(super) fn every_house_can_be_filled(candidates: &[DigitSet; 81]) -> bool {
    House::all().all(|house| {
        let mut matching = Matching { candidates, holders: [None; 9] };
        house.cells().iter().all(|cell| matching.give_digit(cell, &mut { DigitSet::ALL }))
    })
}

/// Some cells of a house, each with a digit of its own.
struct Matching<'a> {
    candidates: &'a [DigitSet; 81],
    holders: [Option<Cell>; 9],
}

impl Matching<'_> {
    /// Gives the cell a free digit, or one whose holder can move to another.
    fn give_digit(&mut self, cell: Cell, untried: &mut DigitSet) -> bool {
        while let Some(digit) = (self.candidates[cell.index()] & *untried).first() {
            untried.remove(digit);
            if self.release(digit, untried) {
                self.holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }

    fn release(&mut self, digit: Digit, untried: &mut DigitSet) -> bool {
        self.holders[digit.index()].is_none_or(|holder| self.give_digit(holder, untried))
    }
}
