//! The `jiugong` program on a desktop, and the same app with no display.

#[cfg(windows)]
mod console;
mod event_loop;
mod fontless;
mod headless;
mod host;
mod keyboard;
mod launch;
mod scenarios;
mod zero_hertz;

pub use headless::{Headless, Setup};
pub use launch::main;
pub use scenarios::names as scenario_names;
