//! Steps in words, a file to a group of families.

mod basics;
mod chains;

use super::{Lang, alternatives, cell_list, digit_list, say};
use crate::grid::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::{Link, Node, Pattern, Step};

impl Step {
    /// The whole reasoning and what follows from it, naming the actual cells and digits.
    pub fn explain(&self, lang: Lang) -> String {
        let reasoning = match &self.pattern {
            Pattern::Chain(chain) => chains::chain(chain, lang),
            Pattern::Single(single) => basics::single(single, lang),
            Pattern::Locked(locked) => basics::locked(locked, self, lang),
            Pattern::Subset(subset) => basics::subset(subset, self, lang),
            Pattern::Fish(fish) => basics::fish(fish, lang),
        };
        sentences([reasoning, self.conclusion(lang)], lang)
    }

    /// What to do, without the reason: "Remove 5 from r6c1 and r6c4."
    pub fn conclusion(&self, lang: Lang) -> String {
        let placements = self.placements.iter().map(|&Candidate { cell, digit }| {
            say!(lang, "Place {digit} in {cell}.", "在 {cell} 填入 {digit}。")
        });
        sentences(placements.chain(removals(&self.eliminations, lang)), lang)
    }
}

impl Link {
    /// The inference in one sentence.
    pub fn explain(&self, lang: Lang) -> String {
        let from = claim(self.from, !self.strong, lang);
        let to = claim(self.to, self.strong, lang);
        say!(lang, "If {from}, then {to}.", "如果 {from}，那么 {to}。")
    }
}

/// "r1c1 is 5", "r1c1 and r1c2 are not 5".
fn claim(Node { digit, cells }: Node, holds: bool, lang: Lang) -> String {
    let (any, all) = (alternatives(cells, lang), cell_list(cells, lang));
    match (holds, cells.len()) {
        (true, _) => say!(lang, "{any} is {digit}", "{any} 是 {digit}"),
        (false, 1) => say!(lang, "{all} is not {digit}", "{all} 不是 {digit}"),
        (false, _) => say!(lang, "{all} are not {digit}", "{all} 都不是 {digit}"),
    }
}

/// The sentence that removes the candidates. Digits that leave the same cells share a clause.
fn removals(eliminations: &[Candidate], lang: Lang) -> Option<String> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in Digit::all() {
        let cells: CellSet =
            eliminations.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0.insert(digit),
            None if cells.is_empty() => {}
            None => groups.push((DigitSet::of(digit), cells)),
        }
    }
    let clauses = groups.into_iter().map(|(digits, cells)| {
        let (digits, cells) = (digit_list(digits, lang), cell_list(cells, lang));
        say!(lang, "{digits} from {cells}", "从 {cells} 中删去 {digits}")
    });
    let clauses = clauses.collect::<Vec<_>>().join(lang.pick("; ", "；"));
    (!clauses.is_empty()).then(|| say!(lang, "Remove {clauses}.", "{clauses}。"))
}

/// Sets sentences one after another, leaving out the empty ones.
fn sentences(parts: impl IntoIterator<Item = String>, lang: Lang) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(lang.pick(" ", ""))
}

/// A small count in words.
fn count_word(count: usize, lang: Lang) -> String {
    let words = [("one", "一"), ("two", "两"), ("three", "三"), ("four", "四"), ("five", "五")];
    match words.get(count.wrapping_sub(1)) {
        Some(&(en, zh)) => lang.pick(en, zh).to_owned(),
        None => say!(lang, "{count}", " {count} "),
    }
}
