//! Which puzzle comes next: a new one, a day's, or the game of that level that is under way.

use serde::{Deserialize, Serialize};

use super::parts::dailies::Dailies;
use super::parts::switching;
use super::prelude::*;
use crate::engine::WindowFrame;
use crate::engine::order::Order;
use crate::game::{DailySeries, Day, Game, GamePuzzle, Origin};
use crate::generate::{GenerateError, Kind, Level, Symmetry};
use crate::words::app::kind_and_size;

register! {
    commands {
        NewGame command_new_game [Control('n')],
        DailyPuzzle command_daily_puzzle [],
    }
    jobs { generate, generate_daily }
    background { |_| NewGames::default() }
}

type Made = Result<GamePuzzle, GenerateError>;

#[derive(Default)]
pub struct NewGames {
    /// What is being made, and its job.
    making: Option<(Order, Job<Made>)>,
}

/// One daily puzzle.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DailyOrder {
    day: Day,
    series: DailySeries,
    pub level: Level,
}

impl DailyOrder {
    /// At this level, or at the hardest that the series has.
    pub fn nearest(day: Day, series: DailySeries, level: Level) -> DailyOrder {
        let offered = series.levels().iter().copied().rfind(|&offered| offered <= level);
        DailyOrder { day, series, level: offered.unwrap_or(level) }
    }

    pub fn make(self, cancel: &Cancel) -> Made {
        let seed = self.day.seed_of(self.series, self.level);
        let made = self.order().make(Symmetry::None, seed, cancel)?;
        Ok(GamePuzzle::generated(&made, Origin::Daily(self.day, self.series)))
    }

    fn order(self) -> Order {
        let (kind, size) = self.series.board(self.day);
        Order { kind, size, level: self.level }
    }
}

fn generate(
    &(order, symmetry, seed): &(Order, Symmetry, u64),
    cancel: &Cancel,
) -> Result<Made, Cancelled> {
    let made = order.make(symmetry, seed, cancel);
    Ok(made.map(|made| GamePuzzle::generated(&made, Origin::Generated)))
}

fn generate_daily(daily: &DailyOrder, cancel: &Cancel) -> Result<Made, Cancelled> {
    Ok(daily.make(cancel))
}

/// Makes a puzzle, and starts its game.
pub(super) fn play(order: Order) -> Navigation {
    Navigation::ask(move |games: &mut NewGames, shell| games.play(order, shell))
}

impl NewGames {
    pub fn play_daily(&mut self, daily: DailyOrder, shell: &mut Shell) {
        let kept = shell.services.store.daily(daily.day, daily.series, daily.level);
        if !kept.is_some_and(|id| switching::resume(shell, id)) {
            let job = shell.services.wait_for(Wait::Puzzle, generate_daily, daily);
            self.making = Some((daily.order(), job));
        }
    }

    /// What New game makes.
    fn next_order(&self, shell: &Shell) -> Order {
        self.order_being_made().unwrap_or(Order::of_settings(&shell.services.settings))
    }

    fn order_being_made(&self) -> Option<Order> {
        self.making.as_ref().filter(|(_, job)| job.is_running()).map(|&(order, _)| order)
    }

    fn choose_level(&mut self, order: Order, level: Level, shell: &mut Shell) {
        let saved = shell.base_game();
        let (id, puzzle) = (saved.id, saved.game.puzzle());
        let untouched = puzzle.filter(|_| saved.game.is_untouched()).map(|puzzle| puzzle.origin);
        if puzzle.and_then(GamePuzzle::level) == Some(order.level) {
            self.making = None;
            switching::resume(shell, id);
        } else if let Some(Origin::Daily(day, series)) = untouched
            && series.levels().contains(&level)
        {
            self.play_daily(DailyOrder { day, series, level }, shell);
        } else if let Some(id) = shell.services.store.under_way(order.kind, order.size, order.level)
            && switching::resume(shell, id)
        {
            shell.services.tell(Message::GameResumed(order.level));
        } else {
            self.play(order, shell);
        }
    }

    fn play(&mut self, order: Order, shell: &mut Shell) {
        let wanted = (order, shell.services.settings.symmetry, shell.services.next_seed());
        self.making = Some((order, shell.services.wait_for(Wait::Puzzle, generate, wanted)));
    }
}

fn order_under_way(game: &Game) -> Option<Order> {
    let is_under_way = !game.is_untouched() && !game.is_complete() && game.win().is_none();
    Order::like(game.puzzle().filter(|_| is_under_way)?)
}

impl Background for NewGames {
    fn offers(&self, command: Command, _: &Shell) -> Option<Availability> {
        matches!(command, Command::NewGame | Command::DailyPuzzle).then_some(Availability::ENABLED)
    }

    fn handle(&mut self, input: &Input, shell: &mut Shell) {
        let order = self.next_order(shell);
        match *input {
            Input::ChooseLevel(level) => self.choose_level(order.at(level), level, shell),
            Input::Command(Command::NewGame) => self.play(order, shell),
            Input::Command(Command::DailyPuzzle) => {
                let dailies = Dailies::read(&mut shell.services);
                let series = dailies.next(dailies.today).unwrap_or_default();
                self.play_daily(DailyOrder::nearest(dailies.today, series, order.level), shell);
            }
            _ => {}
        }
    }

    fn collect(&mut self, shell: &mut Shell) {
        let Some((order, job)) = &mut self.making else { return };
        match job.take() {
            Some(Ok(puzzle)) => {
                let differs_by_level =
                    |left: &Order| left != order && left.at(order.level) == *order;
                let left = order_under_way(&shell.base_game().game).filter(differs_by_level);
                switching::begin(shell, Game::new(puzzle));
                if let Some(left) = left {
                    shell.services.tell(Message::GameKept(left.level));
                }
            }
            Some(Err(error)) => shell.services.tell(Message::NotMade(error)),
            None => {}
        }
    }

    fn show(&self, frame: &mut WindowFrame, shell: &Shell) {
        let order = self.next_order(shell);
        frame.level = shell.game().puzzle().and_then(GamePuzzle::level);
        // Over another board, the name of a kind would pass for that board's.
        let rules = shell.game().rules();
        let is_like = (Kind::of(rules), rules.size()) == (Some(order.kind), order.size)
            && shell.game().puzzle().is_none_or(GamePuzzle::is_known);
        let name = || kind_and_size(Some(order.kind), order.size).say(shell.services.lang());
        frame.kind = (is_like || self.order_being_made().is_some()).then(name);
        frame.level_count = order.levels().len();
    }
}
