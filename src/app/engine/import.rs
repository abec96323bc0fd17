//! Puzzles coming in: pasted, opened, dropped or named on the command line.

use super::{Listed, Message, Study, Subject, SudokuEngine};
use crate::app::jobs::{Job, Lane};
use crate::format::{Import, Record, read_all};
use crate::game::{Game, Move, Origin, Position, Puzzle};
use crate::grid::Cell;
use crate::logic::{Grade, RateError};

impl Record {
    /// Its digits and notes, as a board.
    pub(in crate::app) fn to_position(&self) -> Position {
        let mut position = Position::of(&self.position());
        for (cell, &notes) in Cell::all().zip(&self.notes) {
            position[cell].set_notes(notes);
        }
        position
    }
}

impl SudokuEngine {
    pub fn import_text(&mut self, text: &str) {
        self.import(read_all(text.as_bytes()));
    }

    pub(super) fn import_pasted(&mut self, text: Option<String>) {
        match text {
            Some(text) => self.import_text(&text),
            None => refuse!(self, "The clipboard holds no text.", "剪贴板里没有文字。"),
        }
    }

    pub(super) fn import(&mut self, Import { records, errors }: Import) {
        let read = records.len();
        match <[Record; 1]>::try_from(records) {
            Ok([record]) => self.play_record(&record),
            Err(records) if records.is_empty() => {}
            Err(records) => {
                let listed = records.into_iter().map(|record| Listed { record, grade: None });
                self.open_study(Study::new(Subject::Puzzles(listed.collect()), 0));
                self.rate_next_listed();
            }
        }
        if let Some(first) = errors.first() {
            let (cause, skipped) = (first.message(self.lang()), errors.len());
            if read == 0 {
                self.message = Some(Message::error(cause));
            } else {
                refuse!(
                    self,
                    "Read {read}, skipped {skipped}: {cause}",
                    "读入 {read} 道，跳过 {skipped} 道：{cause}"
                );
            }
        }
    }

    fn play_record(&mut self, record: &Record) {
        match Puzzle::new(&record.givens, Origin::Imported) {
            Ok(puzzle) => {
                self.begin(Game::new(puzzle));
                self.play(&Move::Import(Box::new(record.to_position())));
            }
            Err(flaw) => {
                self.edit(&record.givens);
                self.message = Some(Message::error(flaw.message(self.lang())));
            }
        }
    }

    pub(super) fn play_chosen(&mut self) {
        if let Some(Study { subject: Subject::Puzzles(puzzles), row, .. }) = self.study() {
            self.play_record(&puzzles[*row].record.clone());
        }
    }

    /// Rates the listed puzzles one by one: the chosen one, then those in view.
    pub(super) fn rate_next_listed(&mut self) {
        if let Some(study @ Study { subject: Subject::Puzzles(puzzles), .. }) = self.study()
            && !self.pending.has(Lane::Listing)
        {
            let mut wanted = [study.row].into_iter().chain(study.rows_at_hand());
            if let Some(index) = wanted.find(|&index| puzzles[index].grade.is_none()) {
                self.start(Job::RateListed { index, givens: puzzles[index].record.givens });
            }
        }
    }

    pub(super) fn take_listed_grade(&mut self, index: usize, grade: Result<Grade, RateError>) {
        if let Some(Study { subject: Subject::Puzzles(puzzles), .. }) = self.study_mut() {
            puzzles[index].grade = Some(grade);
            self.rate_next_listed();
        }
    }
}
