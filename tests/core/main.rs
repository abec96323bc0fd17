//! Tests of the library and the command line. They need no window.

mod support;
