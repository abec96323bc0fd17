//! Commands. Each is declared once, by the page that owns it; menus, keys, tooltips, help and the
//! markup's buttons all read that row.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::activities::REGISTRY;
use super::activity::Navigation;
use super::shell::Shell;
use crate::lang::Phrase;

/// An action without an argument, which a menu, key or button can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Command(&'static str);

/// One line of a page's `register!`.
pub struct CommandRow {
    pub command: Command,
    pub name: Phrase,
    /// Menus and tooltips show the first that is no digit of the board.
    pub shortcuts: &'static [Shortcut],
    /// When `run` may be used; always, if this is none.
    pub availability: Option<fn(&Shell) -> Availability>,
    /// What it does unless the page on show takes it. None if only activities handle it.
    pub run: Option<fn(&mut Shell) -> Navigation>,
}

fn rows() -> impl Iterator<Item = &'static CommandRow> {
    REGISTRY.iter().flat_map(|page| page.commands)
}

static ROWS_BY_ID: LazyLock<HashMap<&str, &CommandRow>> =
    LazyLock::new(|| rows().map(|row| (row.command.0, row)).collect());

impl Command {
    pub(super) const fn with_id(id: &'static str) -> Command {
        Command(id)
    }

    pub fn all() -> impl Iterator<Item = Command> {
        rows().map(|row| row.command)
    }

    /// Its name in the code, by which the markup knows it too.
    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn from_id(id: &str) -> Option<Command> {
        ROWS_BY_ID.get(id).map(|row| row.command)
    }

    pub fn name(self) -> Phrase {
        self.row().name
    }

    pub(super) fn row(self) -> &'static CommandRow {
        ROWS_BY_ID[self.0]
    }

    /// The commands that have this key, in the order of the registry.
    pub(super) fn with_key(shortcut: Shortcut) -> impl Iterator<Item = Command> {
        rows().filter(move |row| row.shortcuts.contains(&shortcut)).map(|row| row.command)
    }
}

/// Whether a command can run, whether what it switches is on, and whether a menu or bar shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Availability {
    pub enabled: bool,
    pub checked: bool,
    pub listed: bool,
}

impl Availability {
    pub const ENABLED: Availability = Availability::when(true);

    pub const fn when(enabled: bool) -> Availability {
        Availability { enabled, checked: false, listed: true }
    }

    pub const fn switch(checked: bool) -> Availability {
        Availability { checked, ..Availability::ENABLED }
    }

    /// Left out of the menu while it cannot run.
    pub const fn only_when(enabled: bool) -> Availability {
        Availability { listed: enabled, ..Availability::when(enabled) }
    }
}

/// A key that runs a command. A letter is in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Plain(char),
    Control(char),
    ControlShift(char),
}

/// The keys that type nothing, by the characters that Slint gives them.
pub mod key {
    pub const BACKSPACE: char = '\u{8}';
    pub const ENTER: char = '\n';
    pub const ESCAPE: char = '\u{1b}';
    pub const DELETE: char = '\u{7f}';
    pub const F1: char = '\u{f704}';
    pub const HOME: char = '\u{f729}';
    pub const END: char = '\u{f72b}';
    pub const PAGE_UP: char = '\u{f72c}';
    pub const PAGE_DOWN: char = '\u{f72d}';
}
