//! Questions about every game at once.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::catalogue::Catalogue;
use super::files::Stored;
use super::form::{GameRecord, PuzzleKey};
use super::{GameId, Learning, SavedGame, Statistics, Store, Timestamp};
use crate::artwork::Painting;
use crate::game::{Account, DailySeries, Day, Game, GamePuzzle, Origin, Win};
use crate::generate::{Kind, Level};
use crate::rules::{self, Grid, Rules};
use crate::techniques::Grade;

/// How far the player got with one daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// A game of it with a move is kept.
    Begun,
    /// Its game shows the solution, but not by their hand.
    Shown,
    /// They won it, with help or without.
    Won,
}

type DailyKey = (Day, DailySeries, Level);
type Dailies = BTreeMap<DailyKey, Daily>;

/// A game as the list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// What to open or delete.
    pub id: GameId,
    /// When it was last played.
    pub played_at: Timestamp,
    /// The day on which it was first won.
    pub won_on: Option<Day>,
    /// What its setter calls it.
    pub title: Option<String>,
    /// Its board.
    pub rules: Rules,
    /// The clues; empty for a draft.
    pub givens: Grid,
    /// What can be seen of its setter's drawings.
    pub painting: Option<Arc<Painting>>,
    /// Whether it has fog, or a rule that we do not know.
    pub is_as_drawn: bool,
    /// The digits on the board, given and entered.
    pub values: Grid,
    /// Its rating, if known.
    pub grade: Option<Grade>,
    /// Where the puzzle came from; none for a draft.
    pub origin: Option<Origin>,
    /// How far it got, in what time and with what help.
    pub account: Account,
    /// Whether it was won, and its board is open again.
    pub is_replayed: bool,
}

impl Summary {
    fn of(SavedGame { id, played_at, game, .. }: &SavedGame, won_on: Option<Day>) -> Summary {
        Summary {
            id: *id,
            played_at: *played_at,
            won_on,
            is_replayed: game.win().is_some() && !game.is_complete(),
            title: game.description().title.clone(),
            rules: game.rules().clone(),
            givens: game.puzzle().map_or_else(
                || game.rules().blank_grid(),
                |puzzle| puzzle.givens_in(game.position()),
            ),
            painting: game.painting_in(game.position()),
            is_as_drawn: game.puzzle().is_some_and(|puzzle| !puzzle.is_known()),
            values: game.position().values(),
            grade: game.puzzle().and_then(|puzzle| puzzle.grade),
            origin: game.puzzle().map(|puzzle| puzzle.origin),
            account: game.account(),
        }
    }
}

/// One page of the list of games.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The games on this page.
    pub games: Vec<Summary>,
    /// How many there are on all pages.
    pub total: usize,
}

/// The statistics, the daily puzzles and the learning, from one gathering of the records.
#[allow(missing_docs, reason = "each is what the method of that name gives")]
#[derive(Default)]
pub struct Overview {
    pub statistics: Statistics,
    pub dailies: Dailies,
    /// The first win of each daily puzzle, which is the one that counts.
    pub daily_wins: BTreeMap<DailyKey, Win>,
    pub learning: Learning,
}

impl Store {
    /// A page of the games: unfinished ones first, and then the most recently played first.
    pub fn list(&mut self, skip: usize, take: usize) -> Listing {
        self.list_those(|_| true, skip, take)
    }

    /// A page of the drafts alone, in the same order.
    pub fn drafts(&mut self, skip: usize, take: usize) -> Listing {
        let mut listing = self.list_those(GameRecord::is_draft, skip, take);
        // A game's record can look like a draft's until it has been read again.
        listing.games.retain(|game| game.origin.is_none());
        listing
    }

    /// The first of the list that is no draft.
    pub fn latest_game(&mut self) -> Option<GameId> {
        let listed = self.list_those(|record| !record.is_draft(), 0, 1);
        listed.games.first().filter(|game| game.origin.is_some()).map(|game| game.id)
    }

    fn list_those(
        &mut self,
        is_listed: fn(&GameRecord) -> bool,
        skip: usize,
        take: usize,
    ) -> Listing {
        let catalogue = self.catalogue();
        let place =
            |(id, record): (_, &GameRecord)| (record.finished, Reverse((record.played_at, id)));
        let mut order: Vec<_> =
            catalogue.kept_records().filter(|it| is_listed(it.1)).map(place).collect();
        order.sort_unstable();
        let mut listing = Listing { games: Vec::new(), total: order.len() };
        let mut damaged = Vec::new();
        for &(_, Reverse((_, id))) in order.iter().skip(skip) {
            if listing.games.len() == take {
                break;
            }
            match self.peek(id) {
                Stored::Sound(found) => {
                    listing.games.push(Summary::of(&found.saved, found.form.won_on()))
                }
                Stored::Damaged => damaged.push(id),
                Stored::Nothing | Stored::Newer => listing.total -= 1,
            }
        }
        listing.total -= damaged.len();
        self.survey(damaged);
        listing
    }

    /// The figures. The streak is alive if it reaches `today` or the day before.
    pub fn statistics(&mut self, today: Day) -> Statistics {
        Statistics::count(&self.catalogue().games(), today)
    }

    /// What has been practised, passed and hinted.
    pub fn learning(&mut self) -> Learning {
        Learning::of(self.practice().clone(), self.course(), &self.catalogue().games())
    }

    /// For a caller that wants more than one of them: in a large archive, gathering is the cost.
    pub fn overview(&mut self, today: Day) -> Overview {
        let catalogue = self.catalogue();
        let games = catalogue.games();
        Overview {
            statistics: Statistics::count(&games, today),
            dailies: dailies_of(&catalogue, &games),
            daily_wins: games.iter().filter_map(|record| daily_win(record)).collect(),
            learning: Learning::of(self.practice().clone(), self.course(), &games),
        }
    }

    /// The game of that day's puzzle, if one is kept.
    pub fn daily(&mut self, day: Day, series: DailySeries, level: Level) -> Option<GameId> {
        self.best_match(|record| record.daily() == Some((day, series, level)))
    }

    /// The game under way of this puzzle, if there is one.
    pub fn unfinished(&mut self, puzzle: &rules::Puzzle) -> Option<GameId> {
        let clues = Some(PuzzleKey::of(puzzle.rules(), puzzle.givens()));
        self.best_match(|record| record.givens == clues)
    }

    /// The game of this board and level that was played last, if it is not finished.
    pub fn under_way(&mut self, kind: Kind, size: usize, level: Level) -> Option<GameId> {
        let catalogue = self.catalogue();
        let alike = catalogue.kept_records().filter(|(_, record)| {
            record.played
                && record.board() == Some((kind, size))
                && record.level == Some(level.into())
        });
        let (id, last) = alike.max_by_key(|&(id, record)| (record.played_at, id))?;
        (!last.finished).then_some(id)
    }

    /// A game under way of this puzzle that passes a test, for which each of them is read.
    pub fn unfinished_if(
        &mut self,
        puzzle: &rules::Puzzle,
        fits: impl Fn(&Game) -> bool,
    ) -> Option<GameId> {
        self.unfinished_with(PuzzleKey::of(puzzle.rules(), puzzle.givens()), fits)
    }

    /// The same for a puzzle that may be played as drawn.
    pub fn unfinished_as_drawn(
        &mut self,
        puzzle: &GamePuzzle,
        fits: impl Fn(&Game) -> bool,
    ) -> Option<GameId> {
        self.unfinished_with(PuzzleKey::of_game(puzzle), fits)
    }

    fn unfinished_with(
        &mut self,
        clues: PuzzleKey,
        fits: impl Fn(&Game) -> bool,
    ) -> Option<GameId> {
        let catalogue = self.catalogue();
        let games = catalogue.kept_records().filter(|(_, it)| it.givens.as_ref() == Some(&clues));
        let mut ids = games.map(|(id, _)| id);
        ids.find(|&id| self.peek(id).sound().is_some_and(|found| fits(&found.saved.game)))
    }

    /// The daily puzzles that were begun or won.
    pub fn dailies(&mut self) -> Dailies {
        let catalogue = self.catalogue();
        dailies_of(&catalogue, &catalogue.games())
    }

    /// Of the games that fit, the last that has a move, or else the last.
    fn best_match(&mut self, fits: impl Fn(&GameRecord) -> bool) -> Option<GameId> {
        let catalogue = self.catalogue();
        let games = catalogue.kept_records().filter(|(_, record)| fits(record));
        games.max_by_key(|(_, record)| (record.played, record.played_at)).map(|(id, _)| id)
    }
}

fn dailies_of(catalogue: &Catalogue, games: &[Cow<GameRecord>]) -> Dailies {
    let begun = catalogue.kept_records().filter(|(_, record)| record.played);
    let state = |record: &GameRecord| if record.finished { Daily::Shown } else { Daily::Begun };
    let mut dailies: Dailies =
        begun.filter_map(|(_, record)| Some((record.daily()?, state(record)))).collect();
    for record in games.iter().filter(|record| record.win.is_some()) {
        dailies.extend(record.daily().map(|daily| (daily, Daily::Won)));
    }
    dailies
}

fn daily_win(record: &GameRecord) -> Option<(DailyKey, Win)> {
    let win = record.win?;
    Some((record.daily()?, Win { time: Duration::from_millis(win.ms), helped: win.helped }))
}
