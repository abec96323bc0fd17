//! Jiugong: a Sudoku solver, rater, generator and game.
//!
//! ```
//! use jiugong::grid::Grid;
//! use jiugong::solve::{Outcome, solve};
//!
//! let puzzle: Grid =
//!     "....6...595.8....3..73.98....9.....112...6.5...5..7.96.8....53....9.3.....3...74.".parse()?;
//! assert!(matches!(solve(&puzzle), Outcome::Unique(_)));
//! # Ok::<(), jiugong::grid::ParseGridError>(())
//! ```

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;

mod cancel;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod coach;

mod fonts;

pub mod format;

#[doc(hidden)]
pub mod game;

pub mod generate;

pub mod grid;

pub mod logic;

pub mod print;

pub mod solve;

#[doc(hidden)]
pub mod store;

pub mod words;

pub use cancel::{Cancel, Cancelled};
