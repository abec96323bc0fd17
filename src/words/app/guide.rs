//! What the guide says in the first puzzles and the lesson on notes, a sentence at a time.

use super::course::unit_title;
use crate::coach::{Scene, Unit};
use crate::lang::{Lang, Phrase, Text, msg, say, text};
use crate::rules::{Candidate, CandidateGrid, HouseKind};
use crate::words::coach::objections::already_there;

/// How the guide leads to a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    /// It shows a row, a column or a box for the first time, with one blank.
    Meet(HouseKind),
    /// It shows any house with one blank.
    LastCell,
    /// It shows a box, and crosses out the cells where a digit cannot go.
    Scan,
    /// It shows only the box, and names the digit.
    Seek,
}

impl Cue {
    pub fn title(self, unit: Unit, lang: Lang) -> String {
        match self {
            Cue::Meet(HouseKind::Row) => say!(lang, guide_row_title),
            Cue::Meet(HouseKind::Column) => say!(lang, guide_column_title),
            Cue::Meet(_) => say!(lang, guide_box_title),
            Cue::LastCell | Cue::Scan | Cue::Seek => unit_title(unit, lang),
        }
    }

    /// What there is to see, and then what to do. `is_picked` says that the cell is selected.
    pub fn sentences(
        self,
        scene: &Scene,
        is_first_move: bool,
        is_picked: bool,
        lang: Lang,
    ) -> [String; 2] {
        let (house, size) = (scene.green_house(), scene.grid.rules().size());
        let Some(digit) = scene.leading_digit() else { return Default::default() };
        let sight = match self {
            Cue::Meet(HouseKind::Row) => say!(lang, guide_meet_row, size),
            Cue::Meet(HouseKind::Column) => say!(lang, guide_meet_column, size),
            Cue::Meet(_) => say!(lang, guide_meet_box, size),
            Cue::LastCell if is_first_move => say!(lang, guide_new_size, size),
            Cue::LastCell => say!(lang, guide_one_blank, house = &house),
            Cue::Scan => say!(lang, guide_scan, digit),
            Cue::Seek => say!(lang, guide_seek, digit),
        };
        let task = match (self, is_picked) {
            (Cue::Meet(_) | Cue::LastCell, false) => say!(lang, guide_pick_green_blank),
            (Cue::Meet(_) | Cue::LastCell, true) => say!(lang, guide_press_missing_digit, house),
            (Cue::Scan, false) => say!(lang, guide_pick_uncrossed_cell),
            (Cue::Scan, true) => say!(lang, guide_press_digit, digit),
            (Cue::Seek, _) => say!(lang, guide_pick_and_press, digit),
        };
        [sight, task]
    }
}

/// What follows a right digit.
pub fn praised(next: String, lang: Lang) -> String {
    Text::sentences([text!(guide_right), next.into()]).say(lang)
}

/// The title and the sentence that close a guided unit.
pub fn ending(unit: Unit) -> (Phrase, Phrase) {
    match unit {
        Unit::FirstPuzzle(4) => (msg::guide_solved, msg::guide_after_smallest),
        Unit::FirstPuzzle(6) => (msg::guide_solved, msg::guide_after_small),
        Unit::FirstPuzzle(_) => (msg::guide_solved, msg::guide_after_starter),
        _ => (msg::guide_found_them, msg::guide_after_scanning),
    }
}

/// Why a wrong digit was not written.
pub fn slip(grid: &CandidateGrid, slip: Candidate, lang: Lang) -> String {
    let digit = slip.digit;
    already_there(grid, slip, lang).unwrap_or_else(|| say!(lang, guide_unfounded_digit, digit))
}
