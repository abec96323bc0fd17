//! `SudokuEngine`: what the markup's `Engine` talks to. It names no Slint type.
//!
//! The game is always there, and pages lie over it in a stack. Each is an `Activity` that owns its
//! state and jobs. The engine hands them [`Input`], follows the `Navigation` that they answer with,
//! and gives the window a [`Frame`] to show.

#![allow(missing_docs, reason = "public only for our own window and tests")]

mod activities;
mod activity;
mod choose;
mod command;
#[cfg(not(target_family = "wasm"))]
pub mod files;
mod frame;
mod host;
mod input;
mod jobs;
mod keeping;
mod keys;
mod navigate;
mod opened;
mod order;
mod printing;
mod progress;
mod receive;
mod run;
mod scanning;
pub mod screen;
mod selection;
mod services;
#[cfg(not(target_family = "wasm"))]
mod simulated;

use std::rc::Rc;
use std::time::Duration;

pub use command::{Availability, Command};
pub use frame::{Frame, MenuEntry, MenuView};
pub use host::{Event, FileRequest, Host, Overwrite};
pub use input::{GameAction, Input, NotePress, PadKey, Selecting};
pub use jobs::Task;
pub use keys::KeyPress;
pub use opened::{Opened, Reading};
pub use scanning::Pixels;
pub use services::Overrides;
#[cfg(not(target_family = "wasm"))]
pub use simulated::Simulated;

use crate::game::Game;
use crate::store::{Settings, Store};
use crate::words::Lang;
use activities::Play;
use activity::Activity;
use choose::NextPuzzle;
use services::Services;

pub struct SudokuEngine {
    services: Services,
    play: Play,
    /// The pages open over the game, the one on show last.
    stack: Vec<Box<dyn Activity>>,
    next_puzzle: NextPuzzle,
}

impl SudokuEngine {
    /// Resumes the last game or draft, or else starts an easy game.
    pub fn new(host: Rc<dyn Host>, store: Store, overrides: Overrides) -> SudokuEngine {
        let mut services = Services::new(host, store, overrides);
        let resumed = services.store.resume();
        let is_first_launch = resumed.is_none();
        let (game, draft) = match resumed {
            Some(saved) if saved.game.puzzle().is_some() => (saved, None),
            Some(draft) => (services.latest_or_easy_game(), Some(draft)),
            None => (services.easy_game(), None),
        };
        let mut play = Play::new(game, &mut services);
        play.welcomes = is_first_launch;
        let mut engine =
            SudokuEngine { services, play, stack: Vec::new(), next_puzzle: NextPuzzle::default() };
        match draft {
            Some(draft) => engine.start(draft),
            None => engine.play.shown(&mut engine.services),
        }
        engine
    }

    /// The one way in. Runs an action with the clock brought up to date, then takes in whatever the
    /// host has ready.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut SudokuEngine) -> T) -> T {
        self.play.count_time(&mut self.services);
        let answer = action(self);
        while let Some(event) = self.services.host.next_event() {
            self.receive(event);
        }
        self.take_notices();
        self.play.run_clock(self.stack.iter().all(|page| page.is_dialog()), &self.services);
        answer
    }

    /// Takes something that the player did.
    pub fn handle(&mut self, input: Input) {
        if !matches!(input, Input::ScrollToRow(_)) {
            self.services.message = None;
        }
        match input {
            _ if !input.fits(self.top().size(), self.top().highest_digit()) => {}
            Input::Command(command) => self.run(command),
            Input::ChooseLevel(level) if !self.top().is_dialog() => self.choose_level(level),
            input => self.pass_to_top(input),
        }
    }

    /// Counts and saves the playing time, and looks for news from the store.
    pub fn tick(&mut self) {
        self.services.confirm_writes();
        if self.services.store.has_news(self.play.saved().id) {
            self.catch_up();
        }
        if self.services.store.is_reading() {
            self.refresh();
        }
        self.play.tick(&mut self.services);
    }

    /// How long until [`Self::tick`] is due; none while nothing is going on.
    pub fn next_tick(&self) -> Option<Duration> {
        self.play.next_tick().or(self.services.next_write_check())
    }

    /// How many pages lie over the game.
    pub fn pages_open(&self) -> usize {
        self.stack.len()
    }

    pub fn lang(&self) -> Lang {
        self.services.lang()
    }

    pub fn settings(&self) -> &Settings {
        &self.services.settings
    }

    pub fn host(&self) -> &dyn Host {
        &*self.services.host
    }

    /// The draft in the editor if that is open, or else the game.
    pub fn game(&self) -> &Game {
        let draft = self.stack.iter().find_map(|page| page.game());
        &draft.unwrap_or(self.play.saved()).game
    }

    /// The activity on show.
    fn top(&self) -> &dyn Activity {
        self.stack.last().map_or(&self.play, |page| &**page)
    }

    /// The one on show first, and the game last.
    fn activities(&self) -> impl Iterator<Item = &dyn Activity> {
        let pages = self.stack.iter().rev().map(|page| &**page);
        pages.chain([&self.play as &dyn Activity])
    }

    fn with_top<T>(&mut self, action: impl FnOnce(&mut dyn Activity, &mut Services) -> T) -> T {
        match self.stack.last_mut() {
            Some(page) => action(&mut **page, &mut self.services),
            None => action(&mut self.play, &mut self.services),
        }
    }

    fn pass_to_top(&mut self, input: Input) {
        let navigation = self.with_top(|top, services| top.handle(input, services));
        self.navigate(navigation);
    }
}
