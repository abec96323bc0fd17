//! The boundary with the outside world: time, clipboard, files and background work.

mod desktop;
pub mod files;
mod simulated;

use std::path::PathBuf;
use std::time::Duration;

pub use desktop::Desktop;
pub use simulated::Simulated;

use super::jobs::{Done, Task, Ticket};
use crate::format::Import;
use crate::game::Day;
use crate::store::Timestamp;
use crate::words::Lang;

/// What the engine needs of the platform. Whatever takes time answers later, with an [`Event`].
pub trait Host {
    /// Time since some fixed moment. It never goes back.
    fn uptime(&self) -> Duration;
    fn now(&self) -> Timestamp;
    /// The player's local date at that time.
    fn day_of(&self, time: Timestamp) -> Day;
    fn random(&self) -> u64;
    fn system_lang(&self) -> Lang;
    fn is_minimised(&self) -> bool;
    /// None while it is not a size to open with again, as when maximised.
    fn window_size(&self) -> Option<(u32, u32)>;
    fn copy(&self, text: String) -> Result<(), String>;
    fn paste(&self);
    /// Lets the player choose a file, and then opens or saves it.
    fn choose_file(&self, errand: Errand);
    fn use_file(&self, errand: Errand, path: PathBuf, overwrite: Overwrite);
    fn start(&self, task: Task);
    fn next_event(&self) -> Option<Event>;
    fn quit(&self);
}

/// What a file is wanted for.
#[derive(Clone)]
pub enum Errand {
    Open,
    Save { name: String, bytes: Vec<u8> },
}

/// Whether the player has agreed to replace a file that is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    Allowed,
    Refused,
}

/// An answer from the host.
pub enum Event {
    Finished(Ticket, Box<Done>),
    /// None if the clipboard holds no text.
    Pasted(Option<String>),
    /// There is no dialog for choosing a file; the errand comes back undone.
    NoFileDialog(Errand),
    Opened(PathBuf, std::io::Result<Import>),
    Saved(PathBuf, std::io::Result<()>),
}

impl Event {
    /// Runs a task here and now. A cancelled one has no answer.
    fn of_running(task: Task) -> Option<Event> {
        task.run().map(|(ticket, done)| Event::Finished(ticket, Box::new(done)))
    }
}
