//! The boundary with the outside world: time, clipboard, files and background work.

use std::path::PathBuf;
use std::time::Duration;

use super::jobs::{Done, Task, Ticket};
use super::opened::{Opened, Reading};
use crate::game::Day;
use crate::store::{BackupError, Timestamp};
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
    /// A browser keeps some keys to itself, and a page cannot quit.
    fn is_browser(&self) -> bool {
        false
    }
    /// What the keyboard calls the modifier of shortcuts.
    fn control_key(&self) -> &'static str {
        "Ctrl"
    }
    /// Whether the player is using a finger, and so has no keys and cannot aim at a note.
    fn is_touch(&self) -> bool {
        false
    }
    /// Whether asking for a photo opens a camera, as in a phone's browser.
    fn has_camera(&self) -> bool {
        self.is_browser() && self.is_touch()
    }
    /// What a US keyboard has in the place of the key that is being pressed, in lower case.
    fn key_place(&self) -> Option<char> {
        None
    }
    fn is_minimised(&self) -> bool;
    /// None while it is not a size to open with again, as when maximised.
    fn window_size(&self) -> Option<(u32, u32)>;
    fn copy(&self, text: String);
    fn paste(&self);
    /// Lets the player choose a file, and then opens or saves it.
    fn choose_file(&self, request: FileRequest);
    fn use_file(&self, request: FileRequest, path: PathBuf, overwrite: Overwrite);
    fn start(&self, task: Task);
    /// Does work that needs this program's memory, and so cannot be a task. A host that has threads
    /// sends the event later; any other gives it at once.
    fn work(&self, work: Box<dyn FnOnce() -> Event + Send>) -> Option<Event> {
        Some(work())
    }
    fn next_event(&self) -> Option<Event>;
    /// Called once the window shows the result of an action.
    fn after_action(&self, _: Lang) {}
    fn quit(&self);
}

/// What a file is wanted for.
#[derive(Clone)]
pub enum FileRequest {
    Open,
    /// To open, from among pictures.
    Picture,
    /// To open, from the camera.
    Photo,
    /// To be read as a backup.
    Restore,
    Save {
        name: String,
        bytes: Vec<u8>,
    },
}

impl FileRequest {
    pub(super) fn save(extension: &str, bytes: Vec<u8>) -> FileRequest {
        FileRequest::Save { name: format!("sudoku.{extension}"), bytes }
    }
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
    FocusRegained,
    FocusLost,
    Copied,
    /// None if the clipboard holds no text. A picture comes as a file that was opened.
    Pasted(Option<String>),
    /// A long paste has been read.
    Read(Reading),
    BackedUp(Result<Vec<u8>, BackupError>),
    /// With the system's cause, if it gives one.
    NoClipboard(Option<String>),
    /// There is no dialog for choosing a file; the request comes back undone.
    NoFileDialog(FileRequest),
    /// The dialog closed with no file: the player cancelled it, or it failed.
    NoFileChosen(FileRequest),
    Opened(PathBuf, std::io::Result<Opened>),
    Saved(PathBuf, std::io::Result<()>),
}
