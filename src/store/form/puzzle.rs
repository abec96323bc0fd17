//! The givens, origin, grade and solution in a game's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::is_default;
use super::values::{GridForm, TechniqueForm};
use crate::Cancel;
use crate::artwork::Fog;
use crate::format::Answer;
use crate::game::{DailySeries, Day, GamePuzzle, Origin};
use crate::rules;
use crate::techniques::{Grade, Rating};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PuzzleForm {
    pub givens: GridForm,
    origin: OriginForm,
    grade: Option<GradeForm>,
    /// Saved for every board but classic 9×9, since solving those could take long.
    #[serde(default, skip_serializing_if = "is_default")]
    solution: Option<GridForm>,
    #[serde(default, skip_serializing_if = "is_default")]
    known_by: KnownBy,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fog: Option<Fog>,
}

/// What a puzzle's solution is known by.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum KnownBy {
    #[default]
    Rules,
    Setter,
    Nothing,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OriginForm {
    Generated,
    Daily(i32),
    DailyKiller(i32),
    DailyChanging(i32),
    Course,
    Starter,
    Imported,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct GradeForm {
    tenths: u8,
    technique: TechniqueForm,
}

impl PuzzleForm {
    pub fn of(puzzle: &GamePuzzle) -> PuzzleForm {
        PuzzleForm {
            givens: GridForm(*puzzle.givens()),
            origin: match puzzle.origin {
                Origin::Generated => OriginForm::Generated,
                Origin::Daily(day, DailySeries::Classic) => OriginForm::Daily(day.0),
                Origin::Daily(day, DailySeries::Killer) => OriginForm::DailyKiller(day.0),
                Origin::Daily(day, DailySeries::Changing) => OriginForm::DailyChanging(day.0),
                Origin::Course => OriginForm::Course,
                Origin::Starter => OriginForm::Starter,
                Origin::Imported => OriginForm::Imported,
            },
            grade: puzzle.grade.map(|grade| GradeForm {
                tenths: grade.rating.tenths(),
                technique: TechniqueForm(grade.technique),
            }),
            solution: puzzle
                .solution()
                .filter(|_| !puzzle.rules().is_classic() || !puzzle.is_known())
                .copied()
                .map(GridForm),
            known_by: match puzzle.answer() {
                Answer::Proven(_) => KnownBy::Rules,
                Answer::Setters(_) => KnownBy::Setter,
                Answer::Unknown => KnownBy::Nothing,
            },
            fog: puzzle.fog().cloned(),
        }
    }

    pub fn restore(&self, clues: &rules::Puzzle) -> Option<GamePuzzle> {
        let origin = match self.origin {
            OriginForm::Generated => Origin::Generated,
            OriginForm::Daily(day) => Origin::Daily(Day(day), DailySeries::Classic),
            OriginForm::DailyKiller(day) => Origin::Daily(Day(day), DailySeries::Killer),
            OriginForm::DailyChanging(day) => Origin::Daily(Day(day), DailySeries::Changing),
            OriginForm::Course => Origin::Course,
            OriginForm::Starter => Origin::Starter,
            OriginForm::Imported => Origin::Imported,
        };
        let answer = match self.known_by {
            KnownBy::Rules if clues.rules().is_classic() => {
                GamePuzzle::new(clues, origin, &Cancel::new()).ok()?.ok()?.answer()
            }
            KnownBy::Rules => Answer::Proven(self.solution?.0),
            KnownBy::Setter => Answer::Setters(self.solution?.0),
            KnownBy::Nothing => Answer::Unknown,
        };
        let mut puzzle =
            GamePuzzle::with_answer(clues, answer, self.fog.clone().map(Arc::new), origin)?;
        puzzle.grade = self.grade.map(|GradeForm { tenths, technique }| Grade {
            rating: Rating::from_tenths(tenths),
            technique: technique.0,
        });
        Some(puzzle)
    }
}
