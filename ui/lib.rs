//! What the markup declares.
//!
//! Slint makes megabytes of Rust from it. As a crate of their own they have their own level of
//! optimisation, and are compiled again only when the markup changes.

#[cfg(target_family = "wasm")]
pub mod pictures;

slint::include_modules!();
