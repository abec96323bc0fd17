//! `SudokuEngine`: everything that the window holds, and what each action does to it.
//!
//! The files beside this one each add the actions of one feature.

/// Sets the status line, in both languages.
macro_rules! tell {
    ($engine:expr, $en:literal, $zh:literal $(,)?) => {
        $engine.message = Some(super::Message::news(crate::words::say!($engine.lang(), $en, $zh)))
    };
}

/// Sets the status line to an error, in both languages.
macro_rules! refuse {
    ($engine:expr, $en:literal, $zh:literal $(,)?) => {
        $engine.message = Some(super::Message::error(crate::words::say!($engine.lang(), $en, $zh)))
    };
}

mod archive;
mod clock;
mod commands;
mod editor;
mod entry;
mod export;
mod games;
mod hints;
mod import;
mod learn;
mod paths;
mod screens;
mod selection;
mod settings;
mod solving;
mod study;

use std::rc::Rc;
use std::time::Duration;

pub use archive::GAMES_PER_PAGE;
pub use editor::{Assessment, FEWEST_CLUES};
pub use export::{BOOKLET_SIZES, ExportFormat};
pub use hints::ShownHint;
pub use learn::Practice;
pub use screens::Screen;
pub use settings::{LANGUAGES, MISTAKES, THEMES};
pub use study::{Listed, ReviewRow, Study, Subject};

use super::host::{Event, Host};
use super::jobs::{Done, Job, Pending};
use crate::game::Move;
use crate::store::{Notice, SavedGame, Settings, Store, Theme};
use crate::words::Lang;

/// What the command line sets for one run, over the saved settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub seed: Option<u64>,
}

/// A line for the status bar. It stands until the player does something else.
pub struct Message {
    pub text: String,
    pub is_error: bool,
}

impl Message {
    fn news(text: String) -> Message {
        Message { text, is_error: false }
    }

    fn error(text: String) -> Message {
        Message { text, is_error: true }
    }
}

pub struct SudokuEngine {
    pub(super) host: Rc<dyn Host>,
    pub(super) store: Store,
    pub(super) settings: Settings,
    pub(super) overrides: Overrides,
    system_lang: Lang,
    pub(super) current: SavedGame,
    pub(super) games: games::Games,
    pub(super) editor: editor::Editor,
    pub(super) clock: clock::Clock,
    pub(super) selection: selection::Selection,
    pub(super) tools: entry::Tools,
    pub(super) hint: Option<ShownHint>,
    /// The link of a chain that has been stepped to, from 1; 0 shows them all.
    pub(super) link: usize,
    /// The pages open over the game, the visible one last.
    screens: Vec<Screen>,
    pub(super) output: export::Output,
    pub(super) prompt: Option<paths::Prompt>,
    pub(super) pending: Pending,
    pub(super) message: Option<Message>,
    pub(super) notices: Vec<Notice>,
}

impl SudokuEngine {
    /// Resumes the last game, or else starts an easy one.
    pub fn new(host: Rc<dyn Host>, mut store: Store, overrides: Overrides) -> SudokuEngine {
        let mut games = games::Games::new(overrides.seed.unwrap_or_else(|| host.random()));
        let settings = store.settings();
        let current = store.resume().unwrap_or_else(|| games.first(&*host, &mut store));
        let mut engine = SudokuEngine {
            system_lang: host.system_lang(),
            output: export::Output::new(settings.level),
            host,
            store,
            settings,
            overrides,
            current,
            games,
            editor: Default::default(),
            clock: Default::default(),
            selection: Default::default(),
            tools: Default::default(),
            hint: None,
            link: 0,
            screens: Vec::new(),
            prompt: None,
            pending: Pending::default(),
            message: None,
            notices: Vec::new(),
        };
        engine.settle_in();
        engine
    }

    pub fn lang(&self) -> Lang {
        self.overrides.lang.or(self.settings.lang).unwrap_or(self.system_lang)
    }

    /// Runs one action with the clock brought up to date, then takes in whatever the host has ready.
    pub fn act(&mut self, action: impl FnOnce(&mut SudokuEngine)) {
        self.catch_up_clock();
        action(self);
        while let Some(event) = self.host.next_event() {
            self.receive(event);
        }
        // A failure to save is shown for just as long as it lasts, straight from the store.
        let is_news = |notice: &Notice| !matches!(notice, Notice::CannotSave { .. });
        self.notices.extend(self.store.take_notices().into_iter().filter(is_news));
        self.restart_clock();
    }

    /// Writes everything out, for the last time.
    pub fn close(&mut self) {
        self.remember_window_size();
        self.save();
        self.store.flush();
    }

    /// How long until [`Self::tick`] is due; none while nothing is going on.
    pub fn next_tick(&self) -> Option<Duration> {
        self.clock.next_tick(self.current.game.elapsed())
    }

    pub fn receive(&mut self, event: Event) {
        match event {
            Event::Finished(ticket, done) => {
                if self.pending.finish(ticket) {
                    self.take_result(*done);
                }
            }
            Event::Copied => self.report_copied(),
            Event::Pasted(text) => self.import_pasted(text),
            Event::NoClipboard => self.report_no_clipboard(),
            Event::NoFileDialog(errand) => self.ask_for_path(errand),
            Event::Opened(path, import) => self.import_file(&path, import),
            Event::Saved(path, result) => self.report_saved(&path, result),
        }
    }

    fn take_result(&mut self, done: Done) {
        match done {
            Done::Generated(made, origin) => self.start_generated(made, origin),
            Done::Rated(grade) => self.take_grade(grade),
            Done::RatedListed { index, grade } => self.take_listed_grade(index, grade),
            Done::Hint(hint) => self.show_hint(hint),
            Done::Steps(scenes) => self.show_available_steps(scenes),
            Done::Walkthrough(scenes) => self.show_walkthrough(scenes),
            Done::Exercise(exercise) => self.show_exercise(exercise),
            Done::Review(review) => self.show_review(review),
            Done::Printed(pdf) => self.save_pdf(pdf),
        }
    }

    fn start(&mut self, job: Job) {
        self.host.start(self.pending.add(job));
    }

    /// Makes a move. Returns whether it changed the board.
    fn play(&mut self, action: &Move) -> bool {
        let had_won = self.current.game.win().is_some();
        let changed = self.current.game.play(action);
        self.after_change(changed);
        if !had_won && self.current.game.win().is_some() {
            self.note_win();
        }
        changed
    }

    /// Whatever was said or being worked out about the old board no longer holds.
    fn after_change(&mut self, changed: bool) {
        if changed {
            self.message = None;
            self.dismiss_hint();
            self.assess_draft();
            self.save();
        }
    }

    fn save(&mut self) {
        self.current.played_at = self.host.now();
        let today = self.host.day_of(self.current.played_at);
        self.store.save(&mut self.current, today);
        self.clock.await_write();
    }
}
