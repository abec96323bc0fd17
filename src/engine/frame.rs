//! Everything that the window shows at one moment.

use super::SudokuEngine;
use super::activity::Activity;
use super::command::{Command, MENUS, Menu};
use super::screen::{Dialog, Screen};
use crate::generate::Level;
use crate::store::Theme;
use crate::words::app::{Message, clipped, kind_and_size};

/// More warnings than this would push the board off the screen.
const MOST_WARNINGS: usize = 3;

/// A message may quote a line of a file, of any length.
const LONGEST_STATUS: usize = 400;

pub struct Frame {
    /// The uppermost page that is not a dialog.
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub menus: Vec<MenuView>,
    pub theme: Theme,
    /// The lit one of the levels' toggles.
    pub level: Option<Level>,
    /// The kind of puzzle that New game makes, and how many of the levels it has.
    pub kind: String,
    pub level_count: usize,
    pub status: String,
    pub status_is_error: bool,
    /// Whether the status answers what the player did, and is not just how things stand.
    pub status_is_news: bool,
    /// A button beside the status.
    pub status_action: Option<Command>,
    /// Whether the player is waiting for a job.
    pub busy: bool,
    /// Trouble with saved data, a line each.
    pub warning: String,
    pub warning_is_dismissable: bool,
}

pub struct MenuView {
    pub title: &'static str,
    pub entries: Vec<MenuEntry>,
}

pub struct MenuEntry {
    pub command: Command,
    /// Whether a line is drawn above it.
    pub starts_group: bool,
}

impl SudokuEngine {
    pub fn frame(&self) -> Frame {
        let (services, lang) = (&self.services, self.lang());
        let (screen, dialog) = self.screen_and_dialog();
        let awaited = services.jobs.awaited();
        let (status, status_is_error) = match (awaited, &services.message) {
            (Some(wait), _) => (wait.text(lang).into(), false),
            (None, Some(message)) => (message.text(lang), message.is_error()),
            (None, None) => (screen.standing_status().into(), false),
        };
        let status_action = match (awaited, &services.message) {
            (Some(_), _) => Some(Command::Cancel),
            (None, Some(Message::NoFileChosen)) => Some(Command::TypePath),
            (None, Some(Message::NoReasonFound)) => Some(Command::Reveal),
            (None, _) => None,
        };
        let order = self.next_order();
        let failure = services.store.save_failure();
        let notices = failure.iter().chain(&services.notices).take(MOST_WARNINGS);
        Frame {
            screen,
            dialog,
            menus: MENUS.iter().map(|menu| self.menu_view(menu)).collect(),
            theme: services.theme(),
            level: self.lit_level(),
            kind: kind_and_size(Some(order.kind), order.size, lang),
            level_count: order.levels().len(),
            status: clipped(&status, LONGEST_STATUS),
            status_is_news: awaited.is_some() || services.message.is_some(),
            status_action,
            status_is_error,
            busy: awaited.is_some(),
            warning: notices.map(|notice| notice.message(lang)).collect::<Vec<_>>().join("\n"),
            warning_is_dismissable: !services.notices.is_empty(),
        }
    }

    fn screen_and_dialog(&self) -> (Screen, Option<Dialog>) {
        let mut uppermost_dialog = None;
        for page in self.stack.iter().rev() {
            match page.screen(&self.services) {
                Screen::Dialog(dialog) => uppermost_dialog = uppermost_dialog.or(Some(dialog)),
                screen => return (screen, uppermost_dialog),
            }
        }
        (self.play.screen(&self.services), uppermost_dialog)
    }

    fn menu_view(&self, menu: &Menu) -> MenuView {
        let mut entries = Vec::new();
        for group in menu.groups {
            for &command in *group {
                let is_listed = match command {
                    // Only the player can close a page.
                    Command::Quit => !self.host().is_browser(),
                    Command::TakePhoto => self.host().has_camera(),
                    Command::ShowPuzzles => self.services.opened.is_some(),
                    _ => true,
                };
                if !is_listed {
                    continue;
                }
                let starts_group = command == group[0] && !entries.is_empty();
                entries.push(MenuEntry { command, starts_group });
            }
        }
        MenuView { title: menu.title.text(self.lang()), entries }
    }
}
