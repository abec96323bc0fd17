use serde::Serialize;
use serde_json::{Value, json};

use super::batch::{self, Batch};
use super::input::Files;
use super::pipeline::Pace;
use super::rate::verdict;
use super::{Context, Status, Stop};
use crate::format::Record;
use crate::generate::Level;
use crate::grid::{Candidate, CellSet, Grid, House, HouseKind};
use crate::logic::{Grade, Link, Node, RateError, Rating, Step, path};
use crate::words::{Lang, say};

/// Solve each puzzle step by step, saying why each step follows
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  jiugong-cli explain monday.sdk --lang zh
  jiugong-cli explain --json puzzles.sdm | jq -r '.steps[].technique' | sort | uniq -c")]
pub(super) struct Explain {
    #[command(flatten)]
    files: Files,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

impl Explain {
    pub(super) fn run(&self, context: &Context) -> Result<Status, Stop> {
        batch::run(self, &self.files, context)
    }
}

impl Batch for Explain {
    const PACE: Pace = Pace::Uneven;

    fn answer(&self, record: &Record, context: &Context, out: &mut String) {
        let (puzzle, lang) = (&record.givens, context.lang);
        match (path(puzzle, &context.cancel), self.json) {
            (Ok(steps), true) => Report::solved(puzzle, &steps, lang).append_to(out),
            (Err(error), true) => {
                Report::unsolved(Some(puzzle), verdict(error), obstacle(error, lang))
                    .append_to(out);
            }
            (Ok(steps), false) => out.push_str(&format!("{puzzle}\n{}\n", prose(&steps, lang))),
            (Err(error), false) => {
                out.push_str(&format!(
                    "{puzzle}\n{}: {}\n\n",
                    verdict(error),
                    obstacle(error, lang)
                ));
            }
        }
    }

    fn placeholder(&self, message: &str, out: &mut String) {
        if self.json {
            Report::unsolved(None, "invalid", message).append_to(out);
        }
    }
}

fn obstacle(error: RateError, lang: Lang) -> &'static str {
    match error {
        RateError::Conflict => lang
            .pick("A digit is repeated in a row, column or box.", "同一行、列或宫里有重复的数字。"),
        RateError::NoSolution => lang.pick("This puzzle has no solution.", "这道题无解。"),
        RateError::Multiple => {
            lang.pick("This puzzle has more than one solution.", "这道题不止一个解。")
        }
        _ => lang
            .pick("No technique on the scale solves this puzzle.", "评分所用的技巧解不开这道题。"),
    }
}

fn prose(steps: &[Step], lang: Lang) -> String {
    let Grade { rating, technique } = Grade::of_path(steps);
    let (level, hardest) = (Level::for_rating(rating).name(lang), technique.name(lang));
    let mut text = say!(
        lang,
        "{level}, rated {rating}. Hardest technique: {hardest}.\n",
        "{level}，难度 {rating}。最难的技巧：{hardest}。\n",
    );
    for (number, step) in (1..).zip(steps) {
        let (name, rating) = (step.technique.name(lang), step.rating);
        let reason = step.explain(lang).replace('\n', "\n     ");
        text += &say!(
            lang,
            "{number:>3}. {name} ({rating}): {reason}\n",
            "{number:>3}. {name}（{rating}）：{reason}\n"
        );
    }
    text
}

#[derive(Serialize)]
struct Report<'a> {
    puzzle: Option<&'a Grid>,
    /// A number, or the word that stands in its place.
    rating: Value,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    steps: Vec<StepReport>,
}

impl<'a> Report<'a> {
    fn solved(puzzle: &'a Grid, steps: &[Step], lang: Lang) -> Self {
        let rating = number(Grade::of_path(steps).rating).into();
        let steps = steps.iter().map(|step| StepReport::new(step, lang)).collect();
        Report { puzzle: Some(puzzle), rating, solved: true, error: None, steps }
    }

    fn unsolved(puzzle: Option<&'a Grid>, verdict: &str, error: &'a str) -> Self {
        Report {
            puzzle,
            rating: verdict.into(),
            solved: false,
            error: Some(error),
            steps: Vec::new(),
        }
    }

    fn append_to(&self, out: &mut String) {
        out.push_str(&serde_json::to_string(self).expect("a report has only string keys"));
        out.push('\n');
    }
}

#[derive(Serialize)]
struct StepReport {
    technique: &'static str,
    name: &'static str,
    rating: f64,
    text: String,
    placements: Vec<Mark>,
    eliminations: Vec<Mark>,
    cells: Vec<Place>,
    houses: Vec<Value>,
    chains: Vec<Vec<Value>>,
}

impl StepReport {
    fn new(step: &Step, lang: Lang) -> StepReport {
        let evidence = step.evidence();
        let link = |link: &Link| json!({ "from": node(link.from), "to": node(link.to), "strong": link.strong });
        StepReport {
            technique: step.technique.id(),
            name: step.technique.name(lang),
            rating: number(step.rating),
            text: step.explain(lang),
            placements: step.placements.iter().map(Mark::new).collect(),
            eliminations: step.eliminations.iter().map(Mark::new).collect(),
            cells: places(evidence.cells),
            houses: evidence.base_houses.iter().chain(&evidence.cover_houses).map(house).collect(),
            chains: evidence.chains.iter().map(|chain| chain.iter().map(link).collect()).collect(),
        }
    }
}

#[derive(Serialize)]
struct Place {
    row: usize,
    col: usize,
}

#[derive(Serialize)]
struct Mark {
    row: usize,
    col: usize,
    digit: u8,
}

impl Mark {
    fn new(&Candidate { cell, digit }: &Candidate) -> Mark {
        Mark { row: cell.row() + 1, col: cell.col() + 1, digit: digit.get() }
    }
}

fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

fn places(cells: CellSet) -> Vec<Place> {
    cells.iter().map(|cell| Place { row: cell.row() + 1, col: cell.col() + 1 }).collect()
}

fn node(node: Node) -> Value {
    json!({ "digit": node.digit.get(), "cells": places(node.cells) })
}

fn house(house: &House) -> Value {
    let kind = match house.kind() {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
    };
    json!({ "kind": kind, "number": house.number() })
}
