//! A setter's words, solution and drawings, in a game's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::is_default;
use super::values::GridForm;
use crate::artwork::Artwork;
use crate::format::{Description, NAME_LIMIT, RULES_LIMIT};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct DescriptionForm {
    title: Option<String>,
    setter: Option<String>,
    rules: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    solution: Option<GridForm>,
    #[serde(default, skip_serializing_if = "is_default")]
    has_drawings: bool,
    #[serde(default, skip_serializing_if = "is_default", with = "crate::artwork::shared")]
    drawings: Option<Arc<Artwork>>,
}

impl DescriptionForm {
    /// All of it that can change, which it does in a draft.
    pub fn words(&self) -> [&Option<String>; 3] {
        [&self.title, &self.setter, &self.rules]
    }

    pub fn of(description: &Description) -> DescriptionForm {
        let solution = description.solution.or(description.solution_with_gaps).map(GridForm);
        let Description { title, setter, rules, has_drawings, artwork, .. } = description.clone();
        DescriptionForm { title, setter, rules, solution, has_drawings, drawings: artwork }
    }

    pub fn restore(&self) -> Option<Description> {
        let DescriptionForm { title, setter, rules, solution, has_drawings, drawings } =
            self.clone();
        let solution = solution.map(|form| form.0);
        let fits = |text: &Option<String>, limit| text.iter().all(|it| it.chars().count() <= limit);
        let is_sound =
            fits(&title, NAME_LIMIT) && fits(&setter, NAME_LIMIT) && fits(&rules, RULES_LIMIT);
        is_sound.then(|| Description {
            title,
            setter,
            rules,
            has_drawings,
            solution: solution.filter(|grid| grid.blanks().is_empty()),
            solution_with_gaps: solution.filter(|grid| !grid.blanks().is_empty()),
            artwork: drawings,
            fog: None,
        })
    }
}
