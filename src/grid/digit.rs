use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Digit(NonZeroU8);

super::byte_conversions!(Digit, Digit::get);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Digit> {
        if matches!(value, 1..=9) { Some(Digit::at(value as usize - 1)) } else { None }
    }

    /// The digit for an index known to be below 9.
    pub(crate) const fn at(index: usize) -> Digit {
        debug_assert!(index < 9);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The digit that a character from `1` to `9` spells.
    pub fn from_char(character: char) -> Option<Digit> {
        Digit::new(character.to_digit(10)? as u8)
    }

    /// 1 to 9, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Digit> + ExactSizeIterator + Clone {
        (0..9).map(Digit::at)
    }

    /// The value, from 1 to 9.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing.
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
