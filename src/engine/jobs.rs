//! Work that can take longer than a frame, as plain data, and the handles on it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use serde::{Deserialize, Serialize};

use super::order::Order;
use super::printing::{PrintOrder, Printed, Proof, Sample};
use super::scanning::{self, Bytes, Scanned};
use crate::coach::{
    self, Board, Chapter, Exercise, Hint, Review, Scene, Subject, Topic, Transcript,
};
use crate::game::{Flaw, Origin, Puzzle};
use crate::generate::{GenerateError, Symmetry, seeded};
use crate::print::Part;
use crate::rules::Candidate;
use crate::scan::{Corners, ScanError};
use crate::techniques::{Grade, RateError};
use crate::words::app::{PrintFailure, Wait};
use crate::{Cancel, Cancelled};
use crate::{rules, variant};

#[derive(Serialize, Deserialize)]
pub enum Job {
    Generate {
        order: Order,
        symmetry: Symmetry,
        seed: u64,
        origin: Origin,
    },
    /// The game that ends a chapter.
    ChapterGame {
        subject: Subject,
        seed: u64,
    },
    /// A puzzle to picture each of these.
    Samples(Vec<Order>),
    /// Finds the one solution, or why there is none.
    Assess(rules::Puzzle),
    /// The same, while the player waits.
    Import(rules::Puzzle),
    Rate(rules::Puzzle),
    Hint(Board),
    Steps(Board),
    WhyNot(Board, Candidate),
    Walkthrough(rules::Puzzle),
    WalkthroughFrom(Board),
    Exercise {
        topic: Topic,
        seed: u64,
    },
    Review(Transcript),
    /// A picture's file, and where its grid is if the player has said.
    Scan(Bytes, Option<Corners>),
    Print(PrintOrder),
    /// A preview of one part, from the puzzles of an earlier one if they will do.
    Proof {
        order: PrintOrder,
        part: Part,
        known: Option<Sample>,
    },
}

#[derive(Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "one at a time, and boxed on its way")]
pub enum Done {
    Generated(Result<Puzzle, GenerateError>),
    Samples(Vec<rules::Puzzle>),
    Assessed(Result<Puzzle, Flaw>),
    Rated(Result<Grade, RateError>),
    Hint(Option<Hint>),
    Steps(Vec<Scene>),
    WhyNot(Candidate, Option<Scene>),
    Walkthrough(Vec<Scene>),
    Exercise(Option<Exercise>),
    Review(Review),
    Scanned(Result<Scanned, ScanError>),
    Printed(Result<Printed, PrintFailure>),
    Proved(Result<Box<Proof>, PrintFailure>),
}

impl Job {
    /// What the player is told meanwhile. A rating arrives without being waited for.
    fn wait(&self) -> Option<Wait> {
        match self {
            Job::Rate(_) | Job::Samples(_) | Job::Assess(_) | Job::Proof { .. } => None,
            Job::Import(_) => Some(Wait::Import),
            Job::Generate { .. } | Job::ChapterGame { .. } => Some(Wait::Puzzle),
            Job::Scan(..) => Some(Wait::Picture),
            Job::Print(_) => Some(Wait::Pdf),
            Job::Hint(_)
            | Job::Steps(_)
            | Job::WhyNot(..)
            | Job::Walkthrough(_)
            | Job::WalkthroughFrom(_)
            | Job::Exercise { .. }
            | Job::Review(_) => Some(Wait::Coach),
        }
    }

    fn run(self, cancel: &Cancel) -> Result<Done, Cancelled> {
        Ok(match self {
            Job::Generate { order, symmetry, seed, origin } => {
                let made = order.make(symmetry, seed, cancel);
                Done::Generated(made.map(|made| Puzzle::generated(&made, origin)))
            }
            Job::ChapterGame { subject, seed } => {
                let chapter = Chapter::on(subject);
                let made = variant::generate(chapter.kind(), 9, &chapter.request(), seed, cancel);
                Done::Generated(made.map(|made| Puzzle::generated(&made, Origin::Generated)))
            }
            Job::Samples(orders) => {
                let made = orders.into_iter().map(|order| order.make(Symmetry::None, 0, cancel));
                Done::Samples(made.map_while(Result::ok).map(|made| made.puzzle).collect())
            }
            Job::Assess(clues) | Job::Import(clues) => {
                Done::Assessed(Puzzle::new(&clues, Origin::Imported, cancel)?)
            }
            Job::Rate(clues) => Done::Rated(variant::rate(&clues, cancel)),
            Job::Hint(board) => Done::Hint(coach::hint(&board, cancel)?),
            Job::Steps(board) => Done::Steps(coach::available_steps(&board, cancel)?),
            Job::Walkthrough(givens) => Done::Walkthrough(coach::walkthrough(&givens, cancel)?),
            Job::WalkthroughFrom(board) => {
                Done::Walkthrough(coach::walkthrough_from(&board, cancel)?)
            }
            Job::WhyNot(board, asked) => {
                Done::WhyNot(asked, coach::why_not(&board, asked, cancel)?)
            }
            Job::Exercise { topic, seed } => {
                Done::Exercise(coach::exercise(topic, &mut seeded(seed), cancel)?)
            }
            Job::Review(transcript) => Done::Review(coach::review(&transcript, cancel)?),
            Job::Scan(file, corners) => Done::Scanned(scanning::scan(&file, corners, cancel)),
            Job::Print(order) => Done::Printed(order.print(cancel)?),
            Job::Proof { order, part, known } => {
                Done::Proved(order.prove(part, known, cancel)?.map(Box::new))
            }
        })
    }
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

/// A job whose result is still wanted. Dropping it cancels the work.
struct Running {
    ticket: Ticket,
    wait: Option<Wait>,
    cancel: Cancel,
    result: RefCell<Option<Done>>,
}

impl Running {
    fn is_wanted(&self) -> bool {
        self.cancel.check().is_ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// An activity's handle on at most one job. Replacing or dropping the slot cancels its job.
#[derive(Default)]
pub struct JobSlot(Option<Rc<Running>>);

impl JobSlot {
    pub fn is_running(&self) -> bool {
        self.0.as_deref().is_some_and(Running::is_wanted)
    }

    /// The result, once it is there.
    pub fn take(&mut self) -> Option<Done> {
        let done = self.0.as_ref()?.result.take()?;
        self.0 = None;
        Some(done)
    }
}

/// Carries results to the slots that wait for them. It keeps no job alive.
#[derive(Default)]
pub struct Jobs {
    started: Vec<Weak<Running>>,
    last: Ticket,
}

impl Jobs {
    pub fn add(&mut self, job: Job) -> (Task, JobSlot) {
        self.started.retain(|running| running.strong_count() > 0);
        self.last.0 += 1;
        let (ticket, cancel) = (self.last, Cancel::new());
        let result = RefCell::default();
        let running = Rc::new(Running { ticket, wait: job.wait(), cancel: cancel.clone(), result });
        self.started.push(Rc::downgrade(&running));
        (Task { job, ticket, cancel }, JobSlot(Some(running)))
    }

    pub fn deliver(&self, ticket: Ticket, done: Done) {
        if let Some(running) = self.wanted().find(|running| running.ticket == ticket) {
            running.result.replace(Some(done));
        }
    }

    /// What the player has most recently been asked to wait for.
    pub fn awaited(&self) -> Option<Wait> {
        self.wanted().find_map(|running| running.wait)
    }

    /// Calls off every job that is waited for in this way.
    pub fn cancel(&self, wait: Wait) {
        for running in self.wanted().filter(|running| running.wait == Some(wait)) {
            running.cancel.cancel();
        }
    }

    /// The newest first.
    fn wanted(&self) -> impl Iterator<Item = Rc<Running>> {
        self.started.iter().rev().filter_map(Weak::upgrade).filter(|running| running.is_wanted())
    }
}
