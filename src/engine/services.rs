//! What every activity may use: the host, the store, the settings, jobs and the status line.

use std::rc::Rc;
use std::time::Duration;

use rand::Rng;

use super::host::{FileRequest, Host};
use super::jobs::{Job, JobSlot, Jobs};
use super::order::Order;
use super::scanning::Bytes;
use crate::Cancel;
use crate::format::{AnyRecord, Format};
use crate::game::{Day, Game, Origin, Puzzle};
use crate::generate::{Difficulty, Kind, Level, Symmetry, seeded};
use crate::print::{Options, Part};
use crate::rules::{self, Rules};
use crate::store::{GameId, Notice, SavedGame, Settings, Store, Theme};
use crate::words::Lang;
use crate::words::app::Message;

/// How many of the latest games are looked through for one to put on the board.
const GAMES_SEARCHED: usize = 12;

/// What the command line sets for one run, over the saved settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    pub seed: Option<u64>,
}

/// The choices on the export page.
#[derive(Clone, Copy)]
pub struct ExportChoices {
    pub with_progress: bool,
    pub format: ExportFormat,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ExportFormat {
    Text(Format),
    Picture,
}

/// The choices on the print page.
#[derive(Clone)]
pub struct PrintChoices {
    pub booklet: bool,
    pub kind: Kind,
    pub size: usize,
    pub easiest: Difficulty,
    pub hardest: Difficulty,
    /// These three are as they were typed.
    pub count: String,
    pub title: String,
    pub first_page: String,
    pub layout: Options,
    pub previewed: Part,
}

pub struct Services {
    pub host: Rc<dyn Host>,
    pub store: Store,
    pub settings: Settings,
    pub overrides: Overrides,
    /// These two outlast their pages, until the window closes.
    pub export: ExportChoices,
    pub print: PrintChoices,
    /// The puzzles of the last file that had several, and the index of the one chosen.
    pub opened: Option<(Rc<[AnyRecord]>, usize)>,
    /// A variant that has been read, and the job that is solving it.
    pub importing: Option<(AnyRecord, JobSlot)>,
    /// A picture that has been opened, and the job that is reading it.
    pub scanning: Option<(Bytes, JobSlot)>,
    /// What the last file dialog was for, if it gave no file.
    pub unanswered: Option<FileRequest>,
    pub jobs: Jobs,
    /// The answer to what the player did last. It stands until they do something else.
    pub message: Option<Message>,
    /// Trouble with saved data. It stands until it is dismissed.
    pub notices: Vec<Notice>,
    system_lang: Lang,
    seed: u64,
    /// A write may yet fail, so even a stopped clock ticks once more to find out.
    write_unconfirmed: bool,
}

impl Services {
    pub fn new(host: Rc<dyn Host>, mut store: Store, overrides: Overrides) -> Services {
        let settings = store.settings();
        let (level, layout) = (Difficulty::Level(settings.level), Options::default());
        Services {
            export: ExportChoices {
                with_progress: false,
                format: ExportFormat::Text(Format::Line),
            },
            print: PrintChoices {
                booklet: false,
                kind: settings.kind,
                size: settings.size,
                easiest: level,
                hardest: level,
                count: "12".to_owned(),
                title: String::new(),
                first_page: String::new(),
                previewed: Part::Puzzles,
                layout,
            },
            system_lang: host.system_lang(),
            seed: overrides.seed.unwrap_or_else(|| host.random()),
            host,
            store,
            settings,
            overrides,
            opened: None,
            importing: None,
            scanning: None,
            unanswered: None,
            jobs: Jobs::default(),
            message: None,
            notices: Vec::new(),
            write_unconfirmed: false,
        }
    }

    pub fn lang(&self) -> Lang {
        self.overrides.lang.or(self.settings.lang).unwrap_or(self.system_lang)
    }

    pub fn theme(&self) -> Theme {
        self.overrides.theme.unwrap_or(self.settings.theme)
    }

    pub fn today(&self) -> Day {
        self.host.day_of(self.host.now())
    }

    pub fn tell(&mut self, message: Message) {
        self.message = Some(message);
    }

    #[must_use = "dropping the slot cancels the job"]
    pub fn start(&mut self, job: Job) -> JobSlot {
        let (task, slot) = self.jobs.add(job);
        self.host.start(task);
        slot
    }

    /// The first is the seed itself, so that it gives the same puzzle as the command line.
    pub fn next_seed(&mut self) -> u64 {
        let next = seeded(self.seed).next_u64();
        std::mem::replace(&mut self.seed, next)
    }

    /// Readies a new game as the settings say, with a place in the archive. It is not saved yet.
    pub fn name_game(&self, game: Game) -> SavedGame {
        let now = self.host.now();
        // Notes that came with an imported position stay as they are.
        let has_notes =
            game.rules().cells().iter().any(|cell| !game.position()[cell].notes().is_empty());
        let has_auto_notes = self.settings.auto_notes && game.puzzle().is_some() && !has_notes;
        let game = if has_auto_notes { game.with_auto_notes() } else { game };
        SavedGame::new(GameId::new(now, self.host.random()), now, game)
    }

    /// An easy puzzle takes well under a frame, so it needs no job.
    pub fn easy_game(&mut self) -> SavedGame {
        let made = Order::nearest(Kind::Classic, 9, Level::Easy).make(
            Symmetry::None,
            self.next_seed(),
            &Cancel::new(),
        );
        self.name_game(match made {
            Ok(made) => Game::new(Puzzle::generated(&made, Origin::Generated)),
            Err(_) => blank_draft(),
        })
    }

    /// A game for the board, when the one that was there will not do.
    pub fn latest_or_easy_game(&mut self) -> SavedGame {
        let listed = self.store.list(0, GAMES_SEARCHED).games;
        let latest = listed.iter().find(|game| game.origin.is_some());
        latest.and_then(|game| self.store.open(&game.id)).unwrap_or_else(|| self.easy_game())
    }

    /// Saves a game, and makes it the one that the next start resumes.
    pub fn save(&mut self, saved: &mut SavedGame) {
        saved.played_at = self.host.now();
        self.store.save(saved, self.host.day_of(saved.played_at));
        self.write_unconfirmed = true;
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store.save_settings(&self.settings);
            self.write_unconfirmed = true;
        }
    }

    pub fn remember_window_size(&mut self) {
        if let Some(size) = self.host.window_size() {
            self.change_settings(|settings| settings.window = Some(size));
        }
    }

    pub fn confirm_writes(&mut self) {
        self.store.retry();
        self.write_unconfirmed = self.store.is_writing() || self.store.save_failure().is_some();
    }

    pub fn next_write_check(&self) -> Option<Duration> {
        (self.write_unconfirmed || self.store.is_reading()).then_some(Duration::from_secs(1))
    }
}

/// An empty classic board to type on.
pub fn blank_draft() -> Game {
    Game::draft(&rules::Puzzle::fitting(Rules::classic().clone(), Rules::classic().blank_grid()))
}
