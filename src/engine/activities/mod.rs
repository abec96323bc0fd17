//! The pages and modes, a file to each, and the parts that several of them have.

mod about;
mod calendar;
mod checkpoints;
mod chooser;
mod corners;
mod course;
mod editor;
mod export;
mod first_puzzle;
mod games;
mod help;
mod lesson;
mod lessons;
mod notes_lesson;
mod path_prompt;
mod play;
mod practice;
mod print;
mod proofreading;
mod puzzle_rules;
mod puzzles;
mod question;
mod quit;
mod review;
mod settings;
mod statistics;
mod steps;
mod walkthrough;

mod parts {
    pub mod chain;
    pub mod form;
    pub mod history;
    pub mod rows;
}

pub(super) use about::About;
pub(super) use calendar::Calendar;
pub(super) use chooser::Chooser;
pub(super) use corners::CornersPage;
pub(super) use course::Course;
pub(super) use editor::Editor;
pub(super) use export::Export;
pub(super) use games::Games;
pub(super) use help::Help;
pub(super) use lessons::Lessons;
pub(super) use path_prompt::PathPrompt;
pub(super) use play::{Play, SAMPLE};
pub(super) use print::Print;
pub(super) use proofreading::Proofreading;
pub(super) use puzzle_rules::PuzzleRules;
pub(super) use puzzles::Puzzles;
pub(super) use quit::QuitQuestion;
pub(super) use review::Review;
pub(super) use settings::SettingsPage;
pub(super) use statistics::Statistics;

/// What nearly every activity needs.
mod prelude {
    pub(super) use crate::engine::activity::{Activity, Navigation};
    pub use crate::engine::command::{Availability, Command};
    pub use crate::engine::input::Input;
    pub use crate::engine::jobs::{Done, Job, JobSlot};
    pub use crate::engine::screen::{
        Board, BoardScreen, Card, Content, Panel, Row, Screen, Sheet, Tone,
    };
    pub use crate::engine::services::Services;
    pub use crate::words::Lang;
    pub use crate::words::app::Message;
}
