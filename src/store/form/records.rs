//! `statistics/NN.json` and `practice.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::{BoardForm, RulesForm};
use super::values::{LevelForm, TechniqueForm};
use super::{FileForm, GameForm, is_default, millis, saved_enum};
use crate::game::{DailySeries, Day, GameOutcome, GamePuzzle, Origin};
use crate::generate::{Kind, Level};
use crate::rules::{Grid, Rules};
use crate::store::{GameId, SavedGame, Timestamp};
use crate::techniques::Technique;

saved_enum!(SeriesForm for DailySeries { Classic, Killer, Changing });

/// One statistics file.
pub(in crate::store) type Shard = BTreeMap<GameId, GameRecord>;

impl FileForm for Shard {}

/// What the list and the statistics need of a game's account. It outlives the game's own file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::store) struct GameRecord {
    pub played_at: Timestamp,
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<LevelForm>,
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub played: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub finished: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub win: Option<WinRecord>,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: BTreeMap<TechniqueForm, u32>,
    /// Whether the win is of a game that began part-solved.
    #[serde(skip_serializing_if = "is_default")]
    pub part_solved: bool,
    /// None for classic 9×9.
    #[serde(skip_serializing_if = "is_default")]
    board: Option<BoardForm>,
    /// Which series of daily puzzles; none for the classic one.
    #[serde(skip_serializing_if = "is_default")]
    series: Option<SeriesForm>,
    /// An unfinished game's clues.
    #[serde(skip_serializing_if = "is_default")]
    pub givens: Option<PuzzleKey>,
    /// The length of the game's file when this was made from it. The first release drops this and
    /// `givens` when it rewrites a record, which only makes us read the game again.
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<usize>,
}

/// What a puzzle is known by: its givens, and then a checksum of any rules but the classic ones.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct PuzzleKey(String);

impl PuzzleKey {
    /// The clues do not tell apart puzzles that are played as drawn, so those share a key of their own.
    pub fn of_game(puzzle: &GamePuzzle) -> PuzzleKey {
        let key = PuzzleKey::of(puzzle.rules(), puzzle.givens());
        if puzzle.is_known() { key } else { PuzzleKey(key.0 + " drawn") }
    }

    pub fn of(rules: &Rules, givens: &Grid) -> PuzzleKey {
        match RulesForm::of(rules).and_then(|form| serde_json::to_vec(&form).ok()) {
            Some(rules) => PuzzleKey(format!("{givens} {:08x}", crc32fast::hash(&rules))),
            None => PuzzleKey(givens.to_string()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct WinRecord {
    pub at: Timestamp,
    pub day: i32,
    pub ms: u64,
    pub helped: bool,
}

impl GameRecord {
    pub fn of(saved: &SavedGame, won_on: Option<Day>) -> GameRecord {
        let (game, account) = (&saved.game, saved.game.account());
        let mut hints = BTreeMap::new();
        for technique in game.help().iter().filter_map(|taken| taken.help.technique()) {
            *hints.entry(TechniqueForm(technique)).or_default() += 1;
        }
        let finished = account.outcome != GameOutcome::Unfinished;
        let win = won_on.filter(|_| account.outcome == GameOutcome::Won).map(|day| WinRecord {
            at: saved.played_at,
            day: day.0,
            ms: millis(account.time),
            helped: account.is_helped(),
        });
        let daily = game.puzzle().and_then(|puzzle| match puzzle.origin {
            Origin::Daily(day, series) => Some((day, series)),
            Origin::Generated | Origin::Course | Origin::Starter | Origin::Imported => None,
        });
        GameRecord {
            played_at: saved.played_at,
            level: game.puzzle().and_then(GamePuzzle::level).map(Into::into),
            daily: daily.map(|(day, _)| day.0),
            series: daily
                .map(|(_, series)| series)
                .filter(|&series| series != DailySeries::Classic)
                .map(Into::into),
            board: match game.puzzle().is_none_or(GamePuzzle::is_known) {
                true => BoardForm::of(game.rules()),
                false => Some(BoardForm { kind: None, size: game.rules().size() }),
            },
            played: game.puzzle().is_some() && game.has_a_move(),
            finished,
            win,
            hints,
            part_solved: win.is_some() && account.part_solved,
            givens: game.puzzle().filter(|_| !finished).map(PuzzleKey::of_game),
            size: None,
        }
    }

    /// None if the game is damaged.
    pub fn of_file(id: GameId, form: &GameForm) -> Option<GameRecord> {
        Some(GameRecord::of(&form.restore(id)?, form.won_on()))
    }

    pub fn for_size(&self, size: usize) -> GameRecord {
        GameRecord { size: Some(size), ..self.clone() }
    }

    /// What stays of it once the game's file is gone.
    pub fn without_game(&self) -> GameRecord {
        GameRecord { givens: None, size: None, ..self.clone() }
    }

    /// Of a game that is kept. Only a draft is unfinished and has no clues to be known by.
    pub fn is_draft(&self) -> bool {
        !self.finished && !self.played && self.givens.is_none()
    }

    /// Which daily puzzle it is, if any.
    pub fn daily(&self) -> Option<(Day, DailySeries, Level)> {
        Some((
            Day(self.daily?),
            self.series.map_or(DailySeries::Classic, Into::into),
            self.level?.into(),
        ))
    }

    /// Its kind and size; none for a mix of rules.
    pub fn board(&self) -> Option<(Kind, usize)> {
        let Some(BoardForm { kind, size }) = self.board else { return Some((Kind::Classic, 9)) };
        Some((kind?.into(), size))
    }

    /// Takes in a later record of the same game.
    pub fn absorb(&mut self, later: &GameRecord) {
        (self.played_at, self.finished) = (later.played_at, later.finished);
        (self.givens, self.size) = (later.givens.clone(), later.size);
        self.count_in(later);
    }

    /// Takes in what another record of the same game adds to the statistics. Nothing counted is
    /// lost, or counted twice.
    pub fn count_in(&mut self, other: &GameRecord) {
        self.level = other.level.or(self.level);
        self.daily = other.daily.or(self.daily);
        self.series = other.series.or(self.series);
        self.board = other.board.or(self.board);
        self.played |= other.played;
        self.part_solved |= other.part_solved;
        self.win = self.win.into_iter().chain(other.win).min_by_key(|win| win.at);
        for (&technique, &count) in &other.hints {
            let most = self.hints.entry(technique).or_default();
            *most = count.max(*most);
        }
    }

    /// Whether the other adds nothing to the statistics.
    pub fn covers(&self, other: &GameRecord) -> bool {
        let mut both = self.clone();
        both.count_in(other);
        both == *self
    }

    /// Whether it adds anything to the statistics.
    pub fn counts(&self) -> bool {
        self.played || !self.hints.is_empty()
    }
}

/// The exercises done for each technique.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct PracticeForm(BTreeMap<TechniqueForm, Tally>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::store) struct Tally {
    pub practised: u32,
    pub solved: u32,
}

impl FileForm for PracticeForm {}

impl PracticeForm {
    pub fn add(&mut self, technique: Technique, correct: bool) {
        let tally = self.0.entry(TechniqueForm(technique)).or_default();
        tally.practised = tally.practised.saturating_add(1);
        tally.solved = tally.solved.saturating_add(correct.into());
    }

    /// Keeps the higher counts: adding would count an exercise again at each restore.
    pub fn absorb(&mut self, other: &PracticeForm) {
        for (&technique, theirs) in &other.0 {
            let ours = self.0.entry(technique).or_default();
            ours.practised = ours.practised.max(theirs.practised);
            ours.solved = ours.solved.max(theirs.solved);
        }
    }

    pub fn tally(&self, technique: Technique) -> Tally {
        self.0.get(&TechniqueForm(technique)).copied().unwrap_or_default()
    }
}
