//! What the coach says.

mod hints;
mod practice;
mod review;

pub(crate) use review::turn;
