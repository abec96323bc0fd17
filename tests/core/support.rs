//! What the test files share.

use std::path::Path;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// A value with some fields changed. `..base` is not allowed for a struct that may gain fields.
macro_rules! with {
    ($base:expr, $($field:ident $(: $value:expr)?),+) => {{
        let mut changed = $base;
        $(changed.$field = with!(@value $field $($value)?);)+
        changed
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}

/// A random source that gives the same run every time.
pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// One of the public puzzle sets. Tests that call this are `#[ignore]`d unless the `corpus` cfg is
/// set, which `build.rs` does when `JIUGONG_CORPUS` names their folder.
pub fn corpus(name: &str) -> String {
    let folder = std::env::var_os("JIUGONG_CORPUS").expect("JIUGONG_CORPUS is set");
    let path = Path::new(&folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
