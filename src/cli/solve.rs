use super::batch::{self, Batch};
use super::input::Files;
use super::pipeline::Pace;
use super::{Context, Status, Stop};
use crate::format::Record;
use crate::grid::Cell;
use crate::solve::{Outcome, solve};

/// Print each puzzle's solution as 81 digits, or `none`, `multiple` or `conflict`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  jiugong-cli solve puzzles.sdm
  jiugong-cli solve monday.sdk | jiugong-cli convert --to grid")]
pub(super) struct Solve {
    #[command(flatten)]
    files: Files,
}

impl Solve {
    pub(super) fn run(&self, context: &Context) -> Result<Status, Stop> {
        batch::run(self, &self.files, context)
    }
}

impl Batch for Solve {
    const PACE: Pace = Pace::Quick;

    fn answer(&self, record: &Record, _: &Context, out: &mut String) {
        match solve(&record.givens) {
            Outcome::Unique(solution) => {
                let digits = Cell::all().filter_map(|cell| solution[cell]);
                out.extend(digits.map(|digit| char::from(b'0' + digit.get())));
            }
            Outcome::Multiple(..) => out.push_str("multiple"),
            Outcome::NoSolution => out.push_str("none"),
            Outcome::Conflict => out.push_str("conflict"),
        }
        out.push('\n');
    }
}
