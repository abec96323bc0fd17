//! The saved form, which `docs/storage.md` describes.
//!
//! Every file is written in the current [`VERSION`], and all earlier versions are read. Once a
//! version is released, anything that its reader would misread or drop needs the next one, even one
//! new field or technique id.

pub(super) mod backup;
mod clock;
mod course;
mod description;
mod game;
mod help;
mod print_choices;
mod puzzle;
mod records;
mod rules;
mod settings;
mod turn;
mod values;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use clock::ClockForm;
pub(super) use course::CourseForm;
pub use course::Pass;
pub(super) use game::GameForm;
pub(super) use records::{GameRecord, PracticeForm, PuzzleKey, Shard};
pub(super) use settings::SettingsForm;

use super::GameId;

/// The version of the format that every kind of file is written in.
const VERSION: u64 = 3;

/// What one kind of file holds.
pub(super) trait FileForm: Clone + Send + Serialize + DeserializeOwned + 'static {
    /// Converts what a file of an earlier version held, or gives none if that is damaged. New fields
    /// with defaults need no conversion.
    fn upgrade(self) -> Option<Self> {
        Some(self)
    }
}

/// No larger file is read or written. Versions 1 and 2 allowed a quarter of this, which leaves
/// their games room to grow when they are converted.
pub(super) const MAX_BYTES: usize = 64 << 20;

pub(super) const SETTINGS: &str = "settings.json";
pub(super) const CURRENT: &str = "current.json";
pub(super) const PRACTICE: &str = "practice.json";
pub(super) const COURSE: &str = "course.json";
pub(super) const GAMES: &str = "games";
pub(super) const STATISTICS: &str = "statistics";
pub(super) const DAMAGED: &str = "damaged";

pub(super) fn game_file(id: GameId) -> String {
    format!("{GAMES}/{id}.json")
}

pub(super) fn clock_file(id: GameId) -> String {
    format!("clocks/{id}.json")
}

pub(super) fn shard_file(shard: usize) -> String {
    format!("{STATISTICS}/{shard:02}.json")
}

/// The game that a file in the games' folder is named for.
pub(super) fn game_in(file: &str) -> Option<GameId> {
    file.strip_suffix(".json")?.parse().ok()
}

/// Which game was saved last.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Current {
    pub game: Option<GameId>,
}

impl FileForm for Current {}

#[derive(Serialize, Deserialize)]
struct FileEnvelope<T> {
    version: u64,
    data: T,
}

/// Why a file cannot be used.
pub(super) enum Unusable {
    Damaged,
    Newer,
}

/// None if it is too large for a file.
pub(super) fn encode(data: &impl FileForm) -> Option<String> {
    let text = serde_json::to_string(&FileEnvelope { version: VERSION, data }).ok()? + "\n";
    (text.len() <= MAX_BYTES).then_some(text)
}

pub(super) fn decode<T: FileForm>(bytes: &[u8]) -> Result<T, Unusable> {
    match parse::<FileEnvelope<T>>(bytes) {
        Some(FileEnvelope { version: VERSION, data }) => Ok(data),
        Some(FileEnvelope { version: 1..VERSION, data }) => data.upgrade().ok_or(Unusable::Damaged),
        _ if is_newer(bytes) => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

/// Whether a file is from a later version of the format.
pub(super) fn is_newer(bytes: &[u8]) -> bool {
    /// All that is known of such a file.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    parse(bytes).is_some_and(|Versioned { version }| version > VERSION)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    // Some editors put a byte order mark first.
    serde_json::from_str(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}')).ok()
}

fn millis(time: std::time::Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares the saved form of an enum, so that renaming or adding a variant in the game stops the
/// build here instead of changing the format.
macro_rules! saved_enum {
    ($form:ident for $live:ident { $($variant:ident),+ $(,)? }) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(in crate::store) enum $form {
            $($variant),+
        }

        impl From<$live> for $form {
            fn from(value: $live) -> $form {
                match value {
                    $($live::$variant => $form::$variant),+
                }
            }
        }

        impl From<$form> for $live {
            fn from(value: $form) -> $live {
                match value {
                    $($form::$variant => $live::$variant),+
                }
            }
        }
    };
}
use saved_enum;
