//! Starting games, and changing from one to another.

use rand::Rng;

use super::selection::Selection;
use super::{Message, SudokuEngine};
use crate::Cancel;
use crate::app::host::Host;
use crate::app::jobs::{Job, Lane};
use crate::game::{Game, Origin, Puzzle};
use crate::generate::{self, GenerateError, Level, Request, generate, seeded};
use crate::grid::{Cell, Grid};
use crate::logic::Grade;
use crate::store::{GameId, SavedGame, Store};

const SAMPLE: &str =
    "64..137..879..2...351..8.24...17968..3.....9..67385...78.4..236...2..879..683..45";

pub struct Games {
    seed: u64,
    /// Whether the win on the board was the quickest yet at its level.
    pub is_best_time: bool,
}

impl Games {
    pub(super) fn new(seed: u64) -> Games {
        Games { seed, is_best_time: false }
    }

    /// The first is the seed itself, so that it gives the same puzzle as the command line.
    pub(super) fn next_seed(&mut self) -> u64 {
        let next = seeded(self.seed).next_u64();
        std::mem::replace(&mut self.seed, next)
    }

    /// An easy puzzle takes well under a frame, so the window can open on it.
    pub(super) fn first(&mut self, host: &dyn Host, store: &mut Store) -> SavedGame {
        let made = generate(&Request::level(Level::Easy), self.next_seed(), &Cancel::new());
        let start = |made| Game::new(Puzzle::generated(&made, Origin::Generated));
        let mut saved = named(made.map_or_else(|_| Game::draft(&Grid::EMPTY), start), host);
        store.save(&mut saved, host.day_of(host.now()));
        saved
    }
}

fn named(game: Game, host: &dyn Host) -> SavedGame {
    SavedGame { id: GameId::new(host.now(), host.random()), played_at: host.now(), game }
}

/// Whether the player would miss nothing of it: no move is made, and the puzzle was not theirs.
fn is_disposable(game: &Game) -> bool {
    match game.puzzle() {
        None => game.is_untouched() && game.position().values() == Grid::EMPTY,
        Some(puzzle) => {
            let is_ours =
                puzzle.origin != Origin::Imported || puzzle.givens().to_string() == SAMPLE;
            game.is_untouched() && game.hints().is_empty() && is_ours
        }
    }
}

impl SudokuEngine {
    /// A game in progress stays on the board until New game is pressed.
    pub fn set_level(&mut self, level: Level) {
        self.change_settings(|settings| settings.level = level);
        if is_disposable(&self.current.game) || self.current.game.is_complete() {
            self.new_game(level);
        } else {
            let name = level.name(self.lang());
            tell!(
                self,
                "The next game will be {name}. Press New game to start it; this one is kept.",
                "下一局的难度是“{name}”。点“新游戏”开始，本局会保留。"
            );
        }
    }

    pub fn play_daily(&mut self, level: Level) {
        let today = self.host.day_of(self.host.now());
        match self.store.daily(today, level) {
            Some(id) => self.resume(id),
            None => self.start(Job::Generate {
                request: Request::level(level),
                seed: today.seed(level),
                origin: Origin::Daily(today),
            }),
        }
    }

    pub(super) fn new_game(&mut self, level: Level) {
        self.change_settings(|settings| settings.level = level);
        let request = Request { symmetry: self.settings.symmetry, ..Request::level(level) };
        let seed = self.games.next_seed();
        self.start(Job::Generate { request, seed, origin: Origin::Generated });
    }

    pub(super) fn load_sample(&mut self) {
        self.import_text(SAMPLE);
    }

    pub(super) fn start_generated(
        &mut self,
        made: Result<generate::Puzzle, GenerateError>,
        origin: Origin,
    ) {
        match made {
            Ok(made) => self.begin(Game::new(Puzzle::generated(&made, origin))),
            Err(error) => self.message = Some(Message::error(error.message(self.lang()))),
        }
    }

    pub(super) fn begin(&mut self, game: Game) {
        self.switch_to(named(game, &*self.host));
    }

    pub(super) fn resume(&mut self, id: GameId) {
        if id == self.current.id {
            self.return_to_board();
        } else if let Some(saved) = self.store.open(&id) {
            self.switch_to(saved);
        } else {
            self.reload_screen();
        }
    }

    /// The game that leaves the board stays in the archive.
    pub(super) fn switch_to(&mut self, saved: SavedGame) {
        let awaits_return = !self.is_editing() && saved.game.puzzle().is_none();
        if is_disposable(&self.current.game) && !awaits_return {
            self.store.delete(&self.current.id);
        } else {
            self.save();
        }
        self.put_on_board(saved);
    }

    fn put_on_board(&mut self, saved: SavedGame) {
        self.current = saved;
        self.settle_in();
        self.save();
    }

    pub(super) fn replace_deleted_game(&mut self) {
        let fresh = self.games.first(&*self.host, &mut self.store);
        self.put_on_board(fresh);
    }

    /// Resets all that belonged to the game before.
    pub(super) fn settle_in(&mut self) {
        self.pending.cancel(Lane::NewGame);
        self.pending.cancel(Lane::Rating);
        self.return_to_board();
        self.dismiss_hint();
        self.games.is_best_time = false;
        self.tools = Default::default();
        self.editor = Default::default();
        self.selection = Selection::default();
        self.assess_draft();
        match self.current.game.puzzle() {
            None => self.selection = Selection::of(Cell::at(0)),
            Some(puzzle) if puzzle.grade.is_none() => self.start(Job::Rate(*puzzle.givens())),
            Some(_) => self.follow_level(),
        }
    }

    /// The lit toggle matches the game on the board until the player chooses another.
    fn follow_level(&mut self) {
        if let Some(level) = self.current.game.puzzle().and_then(Puzzle::level) {
            self.change_settings(|settings| settings.level = level);
        }
    }

    pub(super) fn take_grade(&mut self, grade: Grade) {
        if let Some(Ok(puzzle)) = &mut self.editor.assessment {
            puzzle.grade = Some(grade);
        } else {
            self.current.game.set_grade(grade);
            self.follow_level();
            self.save();
        }
    }

    pub(super) fn note_win(&mut self) {
        let game = &self.current.game;
        if let Some((win, level)) = game.win().zip(game.puzzle().and_then(Puzzle::level)) {
            let figures = self.store.statistics(self.host.day_of(self.host.now())).level(level);
            self.games.is_best_time =
                !win.helped && figures.won > 1 && figures.best == Some(win.time);
        }
    }
}
