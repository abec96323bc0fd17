//! Which page shows, and the way back.

use super::{Study, SudokuEngine};
use crate::app::jobs::Lane;
use crate::generate::Level;
use crate::store::{Learning, LevelStatistics, Listing};

/// A page that lies over the game.
pub enum Screen {
    Study(Box<Study>),
    Games { page: usize, listing: Listing },
    Statistics(Level, LevelStatistics),
    Lessons(Learning),
    Settings,
    Export,
    Print,
    Help,
    About,
}

impl SudokuEngine {
    /// The page on show; none while it is the game.
    pub fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub fn study(&self) -> Option<&Study> {
        if let Some(Screen::Study(study)) = self.screen() { Some(study) } else { None }
    }

    pub(super) fn study_mut(&mut self) -> Option<&mut Study> {
        if let Some(Screen::Study(study)) = self.screens.last_mut() { Some(study) } else { None }
    }

    /// Whether the player can see the game and write in it.
    pub fn board_is_live(&self) -> bool {
        self.screens.is_empty() && !self.clock.paused
    }

    /// Opens a page from which Back leads to the game.
    pub(super) fn open(&mut self, screen: Screen) {
        self.screens.clear();
        self.push(screen);
    }

    /// Opens a page from which Back leads to the one on show, unless that is of the same kind.
    pub(super) fn open_study(&mut self, study: Study) {
        let kind = std::mem::discriminant(&study.subject);
        let is_alike = |screen: &Screen| matches!(screen, Screen::Study(open) if std::mem::discriminant(&open.subject) == kind);
        self.screens.truncate(self.screens.iter().position(is_alike).unwrap_or(usize::MAX));
        self.push(Screen::Study(Box::new(study)));
    }

    pub(super) fn return_to_board(&mut self) {
        self.clock.paused = false;
        self.message = None;
        if !self.screens.is_empty() {
            self.leave_page();
            self.screens.clear();
        }
    }

    /// Esc: undoes the nearest thing that is in the way.
    pub(super) fn back(&mut self) {
        let mut slow = [Lane::Coach, Lane::NewGame, Lane::Printing].into_iter();
        self.message = None;
        if self.prompt.take().is_some() || slow.any(|lane| self.pending.cancel(lane)) {
            return;
        }
        if self.screens.is_empty() {
            if !self.dismiss_hint() {
                (self.tools.brush, self.tools.pen) = (None, None);
                self.selection = Default::default();
            }
        } else {
            self.leave_page();
            self.screens.pop();
            self.reload_screen();
        }
    }

    /// Reads again whatever the page on show took from the store.
    pub(super) fn reload_screen(&mut self) {
        match self.screen() {
            Some(&Screen::Games { page, .. }) => self.show_games(page),
            Some(Screen::Lessons(_)) => self.show_lessons(),
            _ => self.rate_next_listed(),
        }
    }

    fn push(&mut self, screen: Screen) {
        self.leave_page();
        self.screens.push(screen);
    }

    fn leave_page(&mut self) {
        self.pending.cancel(Lane::Coach);
        self.pending.cancel(Lane::Listing);
        self.message = None;
        self.link = 0;
    }
}
