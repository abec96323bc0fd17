//! The window: `SudokuEngine` and its bindings to the markup. The only code that imports Slint.
//!
//! Data goes round one loop. `bindings` turns a callback into a call on the `engine`, which changes
//! the game; `view` then writes what the engine holds into the markup's properties. `host` names
//! all that differs by platform, and `desktop` and `browser` each provide it.

mod bindings;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod engine;
mod host;
mod jobs;
mod stencils;
mod view;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{Headless, Setup, main, scenario_names};

/// What the markup declares.
#[allow(missing_docs, unsafe_code, reason = "generated")]
pub mod ui {
    slint::include_modules!();
}
