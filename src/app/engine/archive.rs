//! The Games and Statistics pages.

use super::{Screen, SudokuEngine};
use crate::generate::Level;
use crate::store::GameId;

pub const GAMES_PER_PAGE: usize = 12;

impl SudokuEngine {
    pub(super) fn show_games(&mut self, page: usize) {
        let listing = self.store.list(page * GAMES_PER_PAGE, GAMES_PER_PAGE);
        if listing.games.is_empty() && page > 0 {
            self.show_games(page - 1);
        } else {
            self.open(Screen::Games { page, listing });
        }
    }

    pub fn show_statistics(&mut self, level: Level) {
        let statistics = self.store.statistics(self.host.day_of(self.host.now()));
        self.open(Screen::Statistics(level, statistics.level(level)));
    }

    pub fn turn_games_page(&mut self, delta: i32) {
        if let Some(&Screen::Games { page, .. }) = self.screen() {
            self.show_games(page.saturating_add_signed(delta.signum() as isize));
        }
    }

    pub fn resume_listed(&mut self, index: usize) {
        if let Some(id) = self.listed(index) {
            self.resume(id);
        }
    }

    pub fn review_listed(&mut self, index: usize) {
        match self.listed(index) {
            Some(id) if id == self.current.id => self.review(self.current.game.clone()),
            Some(id) => match self.store.open(&id) {
                Some(saved) => self.review(saved.game),
                None => self.reload_screen(),
            },
            None => {}
        }
    }

    pub fn delete_listed(&mut self, index: usize) {
        if let (Some(id), Some(&Screen::Games { page, .. })) = (self.listed(index), self.screen()) {
            self.store.delete(&id);
            if id == self.current.id {
                self.replace_deleted_game();
            }
            self.show_games(page);
        }
    }

    fn listed(&self, index: usize) -> Option<GameId> {
        let Some(Screen::Games { listing, .. }) = self.screen() else { return None };
        listing.games.get(index).map(|game| game.id)
    }
}
