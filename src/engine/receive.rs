//! What the host sends back: the results of jobs, the clipboard and files.

use std::any::Any;
use std::io;
use std::path::PathBuf;

use super::SudokuEngine;
use super::activities::{CornersPage, PathPrompt, Proofreading, Puzzles, SAMPLE};
use super::activity::Activity;
use super::host::Event;
use super::jobs::{Done, Job};
use super::opened::{Opened, Reading};
use super::scanning::{Scanned, Source};
use crate::Cancel;
use crate::format::{self, AnyRecord};
use crate::game::{Flaw, Game, Move, Origin, Outcome, Position, Puzzle};
use crate::scan::ScanError;
use crate::words::app::Message;

impl SudokuEngine {
    pub fn receive(&mut self, event: Event) {
        match event {
            Event::Finished(ticket, done) => {
                self.services.jobs.deliver(ticket, *done);
                self.collect_results();
            }
            Event::FocusRegained => self.regain_focus(),
            Event::FocusLost => self.lose_focus(),
            Event::Copied => self.services.tell(Message::Copied),
            Event::Pasted(Some(text)) if !format::is_quick_to_read(&text) => {
                self.work(Message::Reading, move || Event::Read(Reading::of(text.as_bytes())));
            }
            Event::Pasted(Some(text)) => self.import_text(&text),
            Event::Read(reading) => self.import(reading),
            Event::BackedUp(backup) => self.save_backup(backup),
            Event::Pasted(None) => self.services.tell(Message::ClipboardEmpty),
            Event::NoClipboard(cause) => self.services.tell(Message::NoClipboard(cause)),
            Event::NoFileChosen(request) => {
                self.services.unanswered = Some(request);
                self.services.tell(Message::NoFileChosen);
            }
            Event::NoFileDialog(request) => self.push(Box::new(PathPrompt::new(request))),
            Event::Opened(_, Ok(Opened::Puzzles(reading))) => {
                self.close_prompt();
                self.import(reading);
            }
            Event::Opened(_, Ok(Opened::Picture(Ok(file)))) => {
                self.close_prompt();
                let job = self.services.start(Job::Scan(file.clone(), None));
                self.services.scanning = Some((file, job));
            }
            Event::Opened(_, Ok(Opened::Picture(Err(error)))) => {
                self.report(Message::NotScanned(error));
            }
            Event::Opened(_, Ok(Opened::Backup(Ok(backup)))) => {
                self.close_prompt();
                self.restore(backup);
            }
            Event::Opened(_, Ok(Opened::Backup(Err(error)))) => {
                self.report(Message::NoBackup(error))
            }
            Event::Opened(path, Err(error)) => self.report(Message::CannotOpen(path, error)),
            Event::Saved(path, result) => self.report_saved(path, result),
        }
    }

    pub fn import_text(&mut self, text: &str) {
        self.import(Reading::of(text.as_bytes()));
    }

    pub(super) fn load_sample(&mut self) {
        Reading::of(SAMPLE.as_bytes()).records.iter().for_each(|record| self.begin_record(record));
    }

    /// Hands the host some work, and tells the player of it meanwhile.
    pub(super) fn work(&mut self, doing: Message, work: impl FnOnce() -> Event + Send + 'static) {
        self.services.tell(doing);
        if let Some(event) = self.services.host.work(Box::new(work)) {
            self.receive(event);
        }
    }

    /// Bare clues lead to the game of them that is under way, if there is one.
    pub(super) fn play_record(&mut self, record: &AnyRecord) {
        let (on_the_board, clues) = (self.play.saved(), record.puzzle());
        let is_on_the_board = on_the_board.game.account().outcome == Outcome::Unfinished
            && !on_the_board.game.is_untouched()
            && on_the_board.game.puzzle().is_some_and(|puzzle| puzzle.clues() == clues);
        let is_bare = Position::of_record(record) == Position::of(clues.rules(), clues.givens());
        let misses_its_solution = record.description().doubt(&clues, true).is_some();
        let under_way = match is_bare && !misses_its_solution {
            true if is_on_the_board => Some(on_the_board.id),
            true => self.services.store.unfinished(&clues),
            false => None,
        };
        match under_way {
            Some(id) if self.resume(id) => {
                if !self.game().is_untouched() {
                    self.services.tell(Message::AlreadyBegun);
                }
            }
            _ => self.begin_record(record),
        }
    }

    /// A classic puzzle is solved in microseconds. Any other may take long, and so needs a job.
    fn begin_record(&mut self, record: &AnyRecord) {
        let clues = record.puzzle();
        if !clues.rules().is_classic() {
            let job = self.services.start(Job::Import(clues));
            self.services.importing = Some((record.clone(), job));
        } else if let Ok(assessment) = Puzzle::new(&clues, Origin::Imported, &Cancel::new()) {
            self.begin_assessed(record, assessment);
        }
    }

    fn collect_import(&mut self) {
        if let Some((_, job)) = &mut self.services.importing
            && let Some(Done::Assessed(assessment)) = job.take()
            && let Some((record, _)) = self.services.importing.take()
        {
            // What was said of the rest of its file is still news.
            let message = self.services.message.take();
            self.begin_assessed(&record, assessment);
            self.services.message = self.services.message.take().or(message);
        }
    }

    fn collect_scan(&mut self) {
        let Some((file, job)) = &mut self.services.scanning else { return };
        let Some(Done::Scanned(scanned)) = job.take() else { return };
        let file = file.clone();
        self.services.scanning = None;
        match scanned {
            Err(error) | Ok(Scanned { found: Err(error @ ScanError::Killer), .. }) => {
                self.services.tell(Message::NotScanned(error));
            }
            Ok(Scanned { overview, found }) => {
                let source = Source { file, overview: overview.into() };
                match found {
                    Ok(found) => self.open(Proofreading::new(source, found)),
                    Err(error) => self.open(CornersPage::after(error, source)),
                }
            }
        }
    }

    fn begin_assessed(&mut self, record: &AnyRecord, assessment: Result<Puzzle, Flaw>) {
        let description = record.description();
        let problem = match (description.doubt(&record.puzzle(), assessment.is_ok()), assessment) {
            (Some(doubt), _) => Message::Doubted(doubt),
            (None, Err(flaw)) => Message::Flawed(flaw),
            (None, Ok(puzzle)) => {
                let mut game = Game::new(puzzle).described(description);
                game.play(&Move::Import(Box::new(Position::of_record(record))));
                return self.begin(game);
            }
        };
        self.begin(Game::draft(&record.puzzle()).described(description));
        self.services.tell(problem);
    }

    pub(super) fn open_puzzles(&mut self) {
        if let Some((records, chosen)) = self.services.opened.clone() {
            self.open(Puzzles::new(records, chosen));
        }
    }

    fn import(&mut self, Reading { records, skipped, first_fault }: Reading) {
        let read = records.len();
        match records.as_slice() {
            [] => {}
            [record] => self.play_record(record),
            _ => {
                self.services.opened = Some((records.into(), 0));
                self.open_puzzles();
            }
        }
        if let Some(first) = first_fault {
            self.services.tell(Message::Unread { read, skipped, first });
        }
    }

    /// Covered activities take their results too, but only the one on show may open a page.
    fn collect_results(&mut self) {
        let mut navigation = self.play.collect(&mut self.services);
        for page in &mut self.stack {
            navigation = page.collect(&mut self.services);
        }
        self.navigate(navigation);
        self.collect_next_puzzle();
        self.collect_import();
        self.collect_scan();
    }

    fn report_saved(&mut self, path: PathBuf, result: io::Result<()>) {
        match result {
            Ok(()) => {
                self.close_prompt();
                self.services.tell(Message::Saved(path));
            }
            Err(error) => self.report(Message::CannotSave(path, error)),
        }
    }

    /// Trouble with a file shows where its name was given.
    fn report(&mut self, problem: Message) {
        match self.prompt() {
            Some(prompt) => prompt.report(problem),
            None => self.services.tell(problem),
        }
    }

    fn prompt(&mut self) -> Option<&mut PathPrompt> {
        (&mut **self.stack.last_mut()? as &mut dyn Any).downcast_mut()
    }

    fn close_prompt(&mut self) {
        if self.prompt().is_some() {
            self.pop();
        }
    }
}
