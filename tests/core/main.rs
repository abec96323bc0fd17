//! Tests of the library and the command line. They need no window.

mod generate;
mod reference;
mod solve;
mod store;
mod support;
