//! The window: `SudokuEngine` and its bindings to the markup. The only code that imports Slint.
//!
//! Data goes round one loop. `bindings` turns a callback into a call on the `engine`, which changes
//! the game; `view` then writes what the engine holds into the markup's properties.

mod bindings;
mod engine;
mod fontless;
mod headless;
mod host;
mod jobs;
mod launch;
mod scenarios;
mod stencils;
mod view;

pub use headless::{Headless, Setup};
pub use launch::main;
pub use scenarios::names as scenario_names;

/// What the markup declares.
#[allow(missing_docs, unsafe_code, reason = "generated")]
pub mod ui {
    slint::include_modules!();
}
