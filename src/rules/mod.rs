//! Any board up to 16×16 and its rules. `docs/variants.md` explains the design.
//!
//! A [`Variant`] is plain data. [`Rules`] checks one and compiles it to the few things that
//! techniques and the solver look at: houses, peers, allowed digits, ties, cages and groups. Each
//! rule is a file in `constraints`, and `rule` says what such a file declares.

mod areas;
mod automaton;
mod breach;
mod candidates;
mod cell;
mod check;
mod compiled;
mod conflicts;
mod constraints;
mod digit;
mod directions;
mod error;
mod group;
mod house;
mod marked_digits;
mod puzzle;
mod rule;
mod sets;
mod shapes;
mod sum;
mod tables;
mod tie;
mod titles;
mod values;
mod variant;
mod wording;

pub(crate) use areas::Area;
pub use candidates::{Candidate, CandidateGrid};
pub use cell::Cell;
pub use compiled::{Rules, Sight};
pub use constraints::{Constraint, RuleName, RuleTool};
pub use digit::Digit;
pub use directions::{Diagonal, Direction, Indexed, Line};
pub use error::VariantError;
pub(crate) use group::{Filling, Group, each_sandwich, may_hold, runs};
pub(crate) use house::HouseSet;
pub use house::{House, HouseKind};
pub(crate) use marked_digits::MarkedDigits;
pub use puzzle::Puzzle;
#[cfg(test)]
pub(crate) use rule::full_grids;
pub(crate) use rule::{
    FpuzzlesEntry, FpuzzlesField, FpuzzlesItem, FpuzzlesTarget, Gesture, Rearrangement, Trace,
    ends_from,
};
pub use sets::{CellSet, DigitSet};
#[cfg(feature = "print")]
pub(crate) use shapes::{Edge, Mark, Room, Shapes};
pub(crate) use shapes::{MarkInk, MarkPart, NoteRoom, Point, RuleShape, SUM_SIZE, centre, centres};
pub use sum::Cage;
pub(crate) use sum::{
    Blanks, DigitsByBlank, Sum, each_combination, possible_sums, total_of_houses,
};
pub(crate) use tie::{Relation, Tie, TieKind};
pub use values::Grid;
pub(crate) use variant::boxes;
pub use variant::{Regions, Variant};

/// The most rows, columns and digits that a board can have.
pub const LARGEST_SIZE: usize = 16;

/// The fewest.
const SMALLEST_SIZE: usize = 2;
