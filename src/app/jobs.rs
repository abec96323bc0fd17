//! Work that can take longer than a frame, as plain data, and the record of what is still wanted.

use serde::{Deserialize, Serialize};

use crate::coach::{self, Board, Exercise, Hint, Review, Scene, Transcript};
use crate::format::Record;
use crate::game::Origin;
use crate::generate::{self, GenerateError, Request, generate, nth_seed, seeded};
use crate::grid::Grid;
use crate::logic::{Grade, RateError, Technique, rate};
use crate::print::{self, Entry, Options};
use crate::solve::solve;
use crate::words::{Lang, say};
use crate::{Cancel, Cancelled};

#[derive(Serialize, Deserialize)]
pub enum Job {
    Generate { request: Request, seed: u64, origin: Origin },
    Rate(Grid),
    RateListed { index: usize, givens: Grid },
    Hint(Board),
    Steps(Board),
    Walkthrough(Grid),
    Exercise { technique: Technique, seed: u64 },
    Review(Transcript),
    PrintPuzzle { givens: Grid, options: Options },
    PrintBooklet { request: Request, count: usize, seed: u64, options: Options },
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    Generated(Result<generate::Puzzle, GenerateError>, Origin),
    Rated(Grade),
    RatedListed { index: usize, grade: Result<Grade, RateError> },
    Hint(Option<Hint>),
    Steps(Vec<Scene>),
    Walkthrough(Vec<Scene>),
    Exercise(Option<Exercise>),
    Review(Review),
    Printed(Result<Vec<u8>, String>),
}

/// A new job replaces the one before it in the same lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    NewGame,
    Rating,
    Listing,
    Coach,
    Printing,
}

impl Job {
    fn lane(&self) -> Lane {
        match self {
            Job::Generate { .. } => Lane::NewGame,
            Job::Rate(_) => Lane::Rating,
            Job::RateListed { .. } => Lane::Listing,
            Job::PrintPuzzle { .. } | Job::PrintBooklet { .. } => Lane::Printing,
            _ => Lane::Coach,
        }
    }

    fn run(self, cancel: &Cancel) -> Result<Done, Cancelled> {
        Ok(match self {
            Job::Generate { request, seed, origin } => {
                Done::Generated(generate(&request, seed, cancel), origin)
            }
            // Only puzzles with one solution are sent, so only cancelling can fail it.
            Job::Rate(givens) => Done::Rated(rate(&givens, cancel).map_err(|_| Cancelled)?),
            Job::RateListed { index, givens } => {
                Done::RatedListed { index, grade: rate(&givens, cancel) }
            }
            Job::Hint(board) => Done::Hint(coach::hint(&board, cancel)?),
            Job::Steps(board) => Done::Steps(coach::available_steps(&board, cancel)?),
            Job::Walkthrough(givens) => Done::Walkthrough(coach::walkthrough(&givens, cancel)?),
            Job::Exercise { technique, seed } => {
                Done::Exercise(coach::exercise(technique, &mut seeded(seed), cancel)?)
            }
            Job::Review(transcript) => Done::Review(coach::review(&transcript, cancel)?),
            Job::PrintPuzzle { givens, options } => {
                let (grade, solution) = (rate(&givens, cancel).ok(), solve(&givens).unique());
                let record = Record::new(givens);
                Done::Printed(pdf(&[Entry { record, grade, solution }], &options))
            }
            Job::PrintBooklet { request, count, seed, options } => {
                let entries = booklet(&request, count, seed, cancel);
                let entries = entries.map_err(|error| error.message(options.lang));
                Done::Printed(entries.and_then(|entries| pdf(&entries, &options)))
            }
        })
    }
}

fn booklet(
    request: &Request,
    count: usize,
    seed: u64,
    cancel: &Cancel,
) -> Result<Vec<Entry>, GenerateError> {
    let make = |index| generate(request, nth_seed(seed, index as u64), cancel);
    (0..count).map(|index| make(index).map(Entry::generated)).collect()
}

fn pdf(entries: &[Entry], options: &Options) -> Result<Vec<u8>, String> {
    print::pdf(entries, options).map_err(|error| error.message(options.lang))
}

/// Names one run of a job, so that a result which nobody waits for any more can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(u64);

/// A job on its way to wherever the host runs it: a thread, or as text to a web worker.
#[derive(Serialize, Deserialize)]
pub struct Task {
    job: Job,
    ticket: Ticket,
    #[serde(skip)]
    pub cancel: Cancel,
}

impl Task {
    pub fn run(self) -> Option<(Ticket, Done)> {
        self.cancel.check().ok()?;
        Some((self.ticket, self.job.run(&self.cancel).ok()?))
    }
}

/// The jobs whose results are still wanted.
#[derive(Default)]
pub struct Pending {
    running: Vec<(Lane, Ticket, Cancel)>,
    last: Ticket,
}

impl Pending {
    pub fn add(&mut self, job: Job) -> Task {
        self.cancel(job.lane());
        self.last.0 += 1;
        let cancel = Cancel::new();
        self.running.push((job.lane(), self.last, cancel.clone()));
        Task { job, ticket: self.last, cancel }
    }

    /// Returns whether the lane had a job.
    pub fn cancel(&mut self, lane: Lane) -> bool {
        let stopped = self.running.extract_if(.., |(running, ..)| *running == lane).next();
        stopped.map(|(.., cancel)| cancel.cancel()).is_some()
    }

    /// Returns whether this result was still wanted.
    pub fn finish(&mut self, ticket: Ticket) -> bool {
        self.running.extract_if(.., |(_, running, _)| *running == ticket).next().is_some()
    }

    pub fn has(&self, lane: Lane) -> bool {
        self.running.iter().any(|(running, ..)| *running == lane)
    }

    /// What the player is waiting for, if anything. Ratings arrive without being waited for.
    pub fn awaited(&self, lang: Lang) -> Option<String> {
        self.running.iter().rev().find_map(|(lane, ..)| match lane {
            Lane::NewGame => Some(say!(lang, "Making a puzzle…", "正在出题…")),
            Lane::Coach => Some(say!(lang, "Thinking… Esc cancels.", "正在思考… 按 Esc 取消。")),
            Lane::Printing => Some(say!(lang, "Making the PDF…", "正在生成 PDF…")),
            Lane::Rating | Lane::Listing => None,
        })
    }
}
