//! Everything that the window shows at one moment.

use super::command::Command;
use super::place::Place;
use super::screen::{Content, Dialog, Panel, Screen, SheetScreen};
use super::shell::Shell;
use crate::generate::Level;
use crate::store::Theme;
use crate::words::app::{Message, clipped};

/// More warnings than this would push the board off the screen.
const MOST_WARNINGS: usize = 3;

/// A message may quote a line of a file, of any length.
const LONGEST_STATUS: usize = 400;

pub struct WindowFrame {
    /// The uppermost page that is not a dialog.
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub place: Place,
    /// Whether the page lies over another of its place, and so has a Back button.
    pub is_subpage: bool,
    /// The page's one menu, and the same for a window that has no bar of buttons.
    pub menu: Vec<MenuEntry>,
    pub compact_menu: Vec<MenuEntry>,
    /// The commands that lead to the page and its siblings, and which of them is its own.
    pub tabs: Option<(&'static [Command], Command)>,
    pub theme: Theme,
    /// The lit one of the levels' toggles: the game's own, and none while that is unknown.
    pub level: Option<Level>,
    /// The kind that New game makes, if the board is of it, and how many of the levels that has.
    pub kind: Option<String>,
    pub level_count: usize,
    pub status: String,
    pub status_is_error: bool,
    /// Whether the status answers what the player did, and is not just how things stand.
    pub status_is_news: bool,
    /// Whether the player must not miss it, so that it stands beside the board.
    pub status_is_notice: bool,
    /// A button beside the status.
    pub status_action: Option<Command>,
    /// Whether the player is waiting for a job.
    pub busy: bool,
    /// Trouble with saved data, a line each.
    pub warning: String,
    pub warning_is_dismissable: bool,
}

pub struct MenuEntry {
    pub command: Command,
    /// Whether a line is drawn above it.
    pub starts_group: bool,
}

impl WindowFrame {
    /// All but what the background activities fill in.
    pub(super) fn of(shell: &Shell, is_listed: impl Fn(Command) -> bool) -> WindowFrame {
        let (services, lang) = (&shell.services, shell.services.lang());
        let (mut screen, dialog) = screen_and_dialog(shell);
        if let Screen::Sheet(SheetScreen { content: Content::Actions { tiles, .. }, .. }) =
            &mut screen
        {
            tiles.retain(|tile| is_listed(tile.command));
        }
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
            (None, Some(Message::Checked { wrong: 1.., .. })) => Some(Command::ShowWrong),
            (None, _) => None,
        };
        let page = shell.page_in_view();
        let [menu, compact_menu] = [false, true].map(|is_compact| match page.menu(is_compact) {
            [] => entries(&usual_menu(&screen, is_compact), &is_listed),
            groups => entries(groups, &is_listed),
        });
        let failure = services.store.save_failure();
        let notices = failure.iter().chain(&services.notices).take(MOST_WARNINGS);
        WindowFrame {
            screen,
            dialog,
            place: shell.place(),
            is_subpage: shell.pages().filter(|page| !page.is_dialog()).count() > 1,
            menu,
            compact_menu,
            tabs: page.tabs(),
            theme: services.theme(),
            level: None,
            kind: None,
            level_count: 0,
            status: clipped(&status, LONGEST_STATUS),
            status_is_news: awaited.is_some() || services.message.is_some(),
            status_is_notice: awaited.is_none()
                && services.message.as_ref().is_some_and(Message::is_notice),
            status_action,
            status_is_error,
            busy: awaited.is_some(),
            warning: notices.map(|notice| notice.message(lang)).collect::<Vec<_>>().join("\n"),
            warning_is_dismissable: !services.notices.is_empty(),
        }
    }
}

fn screen_and_dialog(shell: &Shell) -> (Screen, Option<Dialog>) {
    let mut screens = shell.pages().map(|page| page.screen(&shell.services));
    let mut uppermost_dialog = None;
    loop {
        match screens.next() {
            Some(Screen::Dialog(dialog)) => uppermost_dialog = uppermost_dialog.or(Some(dialog)),
            Some(screen) => return (screen, uppermost_dialog),
            None => unreachable!("the page beneath all others is no dialog"),
        }
    }
}

/// Any board can be copied and exported. A compact window has no room for a list's switches.
fn usual_menu(screen: &Screen, is_compact: bool) -> Vec<&'static [Command]> {
    let Screen::Board(screen) = screen else { return Vec::new() };
    let switches = match &screen.panel {
        Panel::List(list) if is_compact => list.switches,
        _ => &[],
    };
    vec![switches, &[Command::Copy, Command::ShowExport]]
}

fn entries(groups: &[&[Command]], is_listed: impl Fn(Command) -> bool) -> Vec<MenuEntry> {
    let mut entries = Vec::new();
    for group in groups {
        for (index, &command) in group.iter().filter(|&&command| is_listed(command)).enumerate() {
            entries.push(MenuEntry { command, starts_group: index == 0 && !entries.is_empty() });
        }
    }
    entries
}
