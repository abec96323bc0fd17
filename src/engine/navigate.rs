//! Moving between pages, and from one game to another.

use std::any::Any;

use super::SudokuEngine;
use super::activities::{Course, Editor, Play, Review};
use super::activity::{Activity, Navigation};
use super::command::Command;
use super::input::Input;
use crate::coach::Unit;
use crate::game::{Game, Help};
use crate::store::{GameId, Notice, SavedGame};
use crate::words::app::Wait;

impl SudokuEngine {
    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Stay => {}
            Navigation::Push(page) => self.push(page),
            Navigation::Pop => self.pop(),
            Navigation::PopWith(input) => {
                self.pop();
                self.pass_to_top(input);
            }
            Navigation::PopThenRun(command) => {
                self.pop();
                self.run(command);
            }
            Navigation::ShowGame => self.close_pages(),
            Navigation::Continue(unit) => self.continue_course(Some(unit)),
            Navigation::Run(command) => self.run(command),
            Navigation::Start(saved, command) => {
                self.start(*saved);
                if let Some(command) = command {
                    self.run(command);
                }
            }
            Navigation::Resume(id) => _ = self.resume(id),
            Navigation::Review(id) => self.review(id),
            Navigation::Import(record) => self.play_record(&record),
            Navigation::PlayDaily(day, series, level) => self.play_daily(day, series, level),
            Navigation::NewGame(order) => self.new_game(order),
            Navigation::Deleted(id) => self.forget(id),
        }
    }

    /// Opens a page from which Back leads to the game or the editor.
    pub(super) fn open(&mut self, page: impl Activity) {
        self.close_from(self.first_page());
        self.push(Box::new(page));
    }

    /// Opens the next unit, over the course's own page.
    pub(super) fn continue_course(&mut self, after: Option<Unit>) {
        self.open(Course::after(after));
        self.pass_to_top(Input::Command(Command::ContinueCourse));
    }

    pub(super) fn push(&mut self, page: Box<dyn Activity>) {
        let kind = |page: &dyn Activity| (page as &dyn Any).type_id();
        let alike = self.stack.iter().position(|open| kind(&**open) == kind(&*page));
        self.close_from(alike.unwrap_or(self.stack.len()));
        self.stack.push(page);
        self.show_top();
    }

    pub(super) fn pop(&mut self) {
        self.close_from(self.stack.len().saturating_sub(1));
        self.show_top();
    }

    /// Brings the game or the editor into view.
    pub(super) fn close_pages(&mut self) {
        self.close_from(self.first_page());
        self.show_top();
    }

    /// Where in the stack the pages over the game or the editor begin.
    fn first_page(&self) -> usize {
        self.stack.iter().take_while(|page| page.game().is_some()).count()
    }

    fn close_from(&mut self, depth: usize) {
        for mut page in self.stack.drain(depth..).rev() {
            page.leave(&mut self.services);
        }
    }

    fn show_top(&mut self) {
        // What the coach was asked on another page would come as a surprise on this one.
        self.services.jobs.cancel(Wait::Coach);
        self.services.message = None;
        self.with_top(|top, services| top.shown(services));
    }

    pub(super) fn begin(&mut self, game: Game) {
        self.start(self.services.name_game(game));
    }

    /// Puts a game on the board, or a draft in the editor. What it replaces stays in the archive.
    pub(super) fn start(&mut self, saved: SavedGame) {
        let saved = SavedGame { paused: false, ..saved };
        self.services.notices.retain(|notice| *notice != Notice::Deleted);
        self.next_puzzle.cancel();
        self.services.importing = None;
        self.services.scanning = None;
        self.close_from(0);
        if saved.game.puzzle().is_some() {
            self.play.leave(&mut self.services);
            self.play = Play::new(saved, &mut self.services);
        } else {
            let editor = Editor::new(saved, &self.play.saved().game, &mut self.services);
            self.stack.push(Box::new(editor));
        }
        self.show_top();
    }

    /// Returns whether the game is still there.
    pub(super) fn resume(&mut self, id: GameId) -> bool {
        if id == self.play.saved().id {
            self.close_from(0);
            self.catch_up();
            self.play.unpause();
            self.show_top();
        } else if self.stack.iter().any(|page| holds(&**page, id)) {
            self.close_pages();
        } else if let Some(saved) = self.services.store.open(&id) {
            self.start(saved);
        } else {
            self.show_top();
            return false;
        }
        true
    }

    /// Reviews a game from the list. If it is not won yet, that is help like any other review.
    fn review(&mut self, id: GameId) {
        let navigation = if id == self.play.saved().id {
            self.catch_up();
            self.play.review(&mut self.services)
        } else if let Some(mut saved) = self.services.store.open(&id) {
            let review = Review::open(saved.game.clone(), &mut self.services);
            if !saved.game.is_untouched() && saved.game.record_help(Help::Review) {
                self.services.save(&mut saved);
                self.save_all();
            }
            review
        } else {
            return self.show_top();
        };
        self.navigate(navigation);
    }

    /// Lets go of a deleted game without saving it again.
    fn forget(&mut self, id: GameId) {
        self.stack.retain(|page| !holds(&**page, id));
        if id == self.play.saved().id {
            self.play = Play::new(self.services.latest_or_easy_game(), &mut self.services);
        }
        self.show_top();
    }
}

fn holds(activity: &dyn Activity, id: GameId) -> bool {
    activity.game().is_some_and(|saved| saved.id == id)
}
