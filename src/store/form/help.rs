//! The help that was taken, in a game's file.

use serde::{Deserialize, Serialize};

use super::is_default;
use super::values::TechniqueForm;
use crate::game::{Help, HelpTaken};

/// With neither a technique nor a kind, it is help of a kind that version 1 did not record.
#[derive(Clone, Copy, PartialEq, Hash, Serialize, Deserialize)]
pub(super) struct HelpForm {
    pub turns_before: usize,
    technique: Option<TechniqueForm>,
    #[serde(default, skip_serializing_if = "is_default")]
    kind: Option<HelpKind>,
}

#[derive(Clone, Copy, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum HelpKind {
    Mistake,
    Walkthrough,
    Steps,
    Review,
}

impl HelpForm {
    pub fn of(&HelpTaken { turns_before, help }: &HelpTaken) -> HelpForm {
        let kind = match help {
            Help::Mistake => Some(HelpKind::Mistake),
            Help::Walkthrough => Some(HelpKind::Walkthrough),
            Help::Steps => Some(HelpKind::Steps),
            Help::Review => Some(HelpKind::Review),
            Help::Hint(_) | Help::Unknown => None,
        };
        HelpForm { turns_before, technique: help.technique().map(TechniqueForm), kind }
    }

    pub fn restore(&self) -> HelpTaken {
        let help = match self.kind {
            Some(HelpKind::Mistake) => Help::Mistake,
            Some(HelpKind::Walkthrough) => Help::Walkthrough,
            Some(HelpKind::Steps) => Help::Steps,
            Some(HelpKind::Review) => Help::Review,
            None => self.technique.map_or(Help::Unknown, |form| Help::Hint(form.0)),
        };
        HelpTaken { turns_before: self.turns_before, help }
    }
}
