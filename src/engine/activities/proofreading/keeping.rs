//! A mended board is kept in the archive, so that leaving the page loses nothing.

use super::Proofreading;
use crate::engine::activities::prelude::*;
use crate::format::{Answer, Record};
use crate::game::{Game, GamePuzzle, Move, Origin, Position};
use crate::scan::{BoardReading, Holding};
use crate::store::SavedGame;

/// Where the player's mends are, besides this page.
pub(super) enum Keeping {
    Nowhere,
    /// This record is in the archive, as a game or a draft.
    Archived(Box<(Record, SavedGame)>),
    /// A game or the editor has taken them over.
    HandedOn,
}

pub(super) fn record_of(board: &BoardReading) -> Record {
    let mut record = Record::new(board.puzzle());
    for cell in board.houses.cells() {
        match board[cell].holding {
            Holding::Entry(digit) => record.set_entry(cell, Some(digit)),
            Holding::Notes(digits) => record.set_notes(cell, digits),
            Holding::Blank | Holding::Given(_) => {}
        }
    }
    record
}

impl Proofreading {
    /// Puts a mended board in the archive, in place of any earlier state of it.
    pub(super) fn archive(&mut self, services: &mut Services) {
        let record = record_of(&self.board);
        match &mut self.keeping {
            Keeping::HandedOn => return,
            Keeping::Archived(kept) if kept.0 == record => return services.save(&mut kept.1),
            _ => self.unarchive(services),
        }
        if self.is_mended() {
            let mut saved = services.name_game(self.game_of(&record, services.lang()));
            services.save(&mut saved);
            self.keeping = Keeping::Archived(Box::new((record, saved)));
        }
    }

    /// A draft holds no entries or notes, so a board with any is a game even if it is flawed.
    fn game_of(&self, record: &Record, lang: Lang) -> Game {
        let clues = record.puzzle();
        let is_begun = record.has_notes() || !record.entries().filled().is_empty();
        let unproven = || GamePuzzle::with_answer(&clues, Answer::Unknown, None, Origin::Imported);
        let proven = self.verdict.clone().and_then(Result::ok);
        let Some(puzzle) = proven.or_else(|| unproven().filter(|_| is_begun)) else {
            return Game::draft(&clues);
        };
        let title = if puzzle.is_known() { "" } else { msg::proofread_heading.text(lang) };
        let mut game = Game::new(puzzle);
        game.set_words(title, "", "");
        game.play(&Move::Import(Box::new(Position::of_record(record))));
        game
    }

    pub(super) fn unarchive(&mut self, services: &mut Services) {
        if let Keeping::Archived(kept) = std::mem::replace(&mut self.keeping, Keeping::Nowhere) {
            services.store.delete(&kept.1.id);
        }
    }
}
