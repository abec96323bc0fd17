//! Patterns that the clues can keep.

use serde::{Deserialize, Serialize};

use crate::grid::Cell;

/// A symmetry of the cells that hold clues.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    /// Clues anywhere
    #[default]
    None,
    /// The same after a half turn
    Rotational,
    /// The same left and right
    Mirror,
    /// The same on both sides of the diagonal from the top left
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: [Symmetry; 4] =
        [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal];

    /// The cell that holds a clue exactly when this one does. On an axis, that is the cell itself.
    pub(super) fn partner(self, cell: Cell) -> Cell {
        Cell::at(match self {
            Symmetry::None => cell.index(),
            Symmetry::Rotational => 80 - cell.index(),
            Symmetry::Mirror => cell.row() * 9 + 8 - cell.col(),
            Symmetry::Diagonal => cell.col() * 9 + cell.row(),
        })
    }
}
