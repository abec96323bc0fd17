//! Backtracking: narrow the board, guess, and come back to the alternative.

use arrayvec::ArrayVec;

use super::board::Board;
use super::lanes::Lanes;
use super::pigeonhole::every_house_can_be_filled;
use crate::grid::Grid;

/// A guess that led to this many dead ends may not have been their cause. Its alternative gets the
/// slow check, which this figure keeps to a small share of the time.
const SUSPICIOUS_DEAD_ENDS: u64 = 64;

/// Counts solutions up to `limit`, and writes the first ones to `kept`.
#[inline(always)]
pub(super) fn run<L: Lanes>(grid: &Grid, limit: u64, kept: &mut [Grid]) -> u64 {
    let mut board = Board::<L>::new(grid);
    // Each guess solves a cell, so no more than 81 are open. Each notes the dead ends before it.
    let mut alternatives = ArrayVec::<(Board<L>, u64), 81>::new();
    let (mut found, mut dead_ends) = (0, 0);
    let mut slots = kept.iter_mut();
    while found < limit {
        if !board.narrow() {
            dead_ends += 1;
        } else if let Some(alternative) = board.guess() {
            alternatives.push((alternative, dead_ends));
            continue;
        } else {
            found += 1;
            if let Some(slot) = slots.next() {
                *slot = board.solution();
            }
        }
        board = loop {
            let Some((alternative, before)) = alternatives.pop() else { return found };
            if dead_ends - before < SUSPICIOUS_DEAD_ENDS
                || every_house_can_be_filled(&alternative.candidates())
            {
                break alternative;
            }
        };
    }
    found
}
