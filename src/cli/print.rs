use std::fs;
use std::path::PathBuf;

use super::generate::Recipe;
use super::input::{Files, Job, Needs, Unread};
use super::pipeline::{self, Feed, Pace};
use super::progress::Progress;
use super::{Context, Status, Stop, complain, write_stdout};
use crate::format::Record;
use crate::logic::rate;
use crate::print::{BOOKLET_LIMIT, Entry, Options, Paper, PerPage, PrintError, pdf};
use crate::solve::solve;
use crate::words::say;

/// Make a PDF booklet of the puzzles in files, or of new ones
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  jiugong-cli print puzzles.sdm --output puzzles.pdf --per-page 6 --paper letter
  jiugong-cli print --level hard --count 20 --per-page 4 --solutions --output hard.pdf")]
#[command(mut_arg("files", |files| files.conflicts_with_all(["Recipe", "count"])))]
#[command(group = clap::ArgGroup::new("difficulty").args(["level", "technique", "rating"]).multiple(true))]
#[command(mut_arg("seed", |seed| seed.requires("difficulty")))]
#[command(mut_arg("symmetry", |symmetry| symmetry.requires("difficulty")))]
#[command(mut_arg("level", |level| level.help("Make new puzzles of this level instead of reading any")))]
pub(super) struct Print {
    #[command(flatten)]
    files: Files,
    /// The PDF file to write; `-` is standard output
    #[arg(long, short, value_name = "OUT.pdf", value_hint = clap::ValueHint::FilePath)]
    output: PathBuf,
    /// How many puzzles share a page
    #[arg(long, value_name = "N", default_value = "1")]
    per_page: PerPage,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// The size of the pages
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// How many new puzzles to make [default: one page of them]
    #[arg(long, value_name = "N", requires = "difficulty")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=BOOKLET_LIMIT as u64))]
    count: Option<u64>,
    #[command(flatten)]
    recipe: Recipe,
}

impl Print {
    pub(super) fn run(&self, context: &Context) -> Result<Status, Stop> {
        let (lang, name) = (context.lang, self.output.display());
        if self.files.contains(&self.output) {
            return Err(Stop::Failed(say!(
                lang,
                "{name}: the PDF would replace its own input",
                "{name}：PDF 会覆盖输入文件"
            )));
        }
        let (entries, status) = if self.recipe.says_how_hard() {
            (self.make_entries(context)?, Status::AllRead)
        } else {
            let (records, status) = self.read_records(context)?;
            (grade(records, context)?, status)
        };
        let options =
            Options { per_page: self.per_page, paper: self.paper, solutions: self.solutions, lang };
        let booklet = pdf(&entries, &options).map_err(|error| Stop::Failed(error.message(lang)))?;
        if self.output.as_os_str() == "-" {
            write_stdout(&booklet, lang)?;
        } else if let Err(error) = fs::write(&self.output, booklet) {
            return Err(Stop::Failed(say!(
                lang,
                "{name}: cannot write it: {error}",
                "{name}：无法写入：{error}"
            )));
        }
        Ok(status)
    }

    fn make_entries(&self, context: &Context) -> Result<Vec<Entry>, Stop> {
        let count = self.count.unwrap_or(self.per_page.count() as u64);
        let mut entries = Vec::new();
        self.recipe.make(count, &Progress::new(Some(count), context.lang), context, |puzzle| {
            entries.push(Entry::generated(puzzle));
            Ok(())
        })?;
        Ok(entries)
    }

    /// Reads everything before any rating, so that too many puzzles are refused at once.
    fn read_records(&self, context: &Context) -> Result<(Vec<Record>, Status), Stop> {
        let progress = Progress::hidden(context.lang);
        let mut input = self.files.feed(Needs::Progress, &progress, context.lang);
        let (mut records, mut status) = (Vec::new(), Status::AllRead);
        while records.len() <= BOOKLET_LIMIT {
            let mut jobs: Vec<Job> = Vec::new();
            input.next_batch(1, &mut jobs);
            match jobs.pop() {
                Some(Ok(record)) => records.push(record),
                Some(Err(Unread::File(message) | Unread::Record(message))) => {
                    complain(&message);
                    status = Status::SomeUnread;
                }
                None => return Ok((records, status)),
            }
        }
        Err(Stop::Failed(PrintError::TooMany.message(context.lang)))
    }
}

fn grade(records: Vec<Record>, context: &Context) -> Result<Vec<Entry>, Stop> {
    let (count, lang) = (records.len() as u64, context.lang);
    let progress = Progress::new(Some(count), lang);
    let work = |&index: &u64, entries: &mut Vec<Entry>| {
        let record = records[index as usize].clone();
        let (grade, solution) =
            (rate(&record.givens, &context.cancel).ok(), solve(&record.givens).unique());
        entries.push(Entry { record, grade, solution });
    };
    let mut entries = Vec::new();
    pipeline::run(context, Pace::Uneven, 0..count, work, |graded| {
        for entry in graded {
            let number = entries.len() as u64 + 1;
            if entry.solution.is_none() {
                let warning = say!(
                    lang,
                    "puzzle {number} does not have exactly one solution, so it has no rating or answer",
                    "第 {number} 题没有唯一解，不印难度和答案",
                );
                progress.make_way(|| complain(&warning));
            }
            entries.push(entry);
            progress.update(number, number);
        }
        Ok(())
    })?;
    Ok(entries)
}
