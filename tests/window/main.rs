//! Tests of the window. Keys and clicks go through the markup, as a player's do.

mod accessibility;
mod coach;
mod history;
mod keeping;
mod language;
mod monkey;
mod notes;
mod play;
mod player;
mod screenshots;
mod transfer;
