//! The list of saved games.

use super::parts::switching;
use super::play::Play;
use super::prelude::*;
use super::question::Question;
use super::review::ReviewPage;
use crate::engine::input::GameAction;
use crate::engine::screen::{GameTile, GamesPage};
use crate::game::{GameOutcome, Help};
use crate::store::{GameId, Summary};
use crate::words::app::games as words;

register! {
    commands {
        ShowRecords command_show_records [] => |shell| shell.visit(Place::Records),
        ShowGames command_show_games [] => open,
    }
}

pub const TABS: &[Command] = &[Command::ShowGames, Command::ShowStatistics, Command::ShowBackups];

const GAMES_PER_PAGE: usize = 12;

/// Which of the saved games a list has.
#[derive(Clone, Copy, Default)]
pub enum Shelf {
    #[default]
    All,
    Drafts,
}

#[derive(Default)]
pub struct Games {
    shelf: Shelf,
    page: usize,
    page_count: usize,
    listed: Vec<Summary>,
    /// The game whose review the player has been asked about.
    to_review: Option<GameId>,
}

pub fn open(shell: &mut Shell) {
    shell.open_first(Place::Records, Games::default());
}

impl Games {
    pub fn on(shelf: Shelf) -> Games {
        Games { shelf, ..Games::default() }
    }

    pub fn page(&self, services: &Services) -> GamesPage {
        let tiles = self.listed.iter().map(|game| tile(game, services)).collect();
        GamesPage { tiles, page: self.page, page_count: self.page_count }
    }

    /// Shows this page, or the last if there are not so many.
    fn turn_to(&mut self, page: usize, services: &mut Services) {
        let listing = match self.shelf {
            Shelf::All => services.store.list(page * GAMES_PER_PAGE, GAMES_PER_PAGE),
            Shelf::Drafts => services.store.drafts(page * GAMES_PER_PAGE, GAMES_PER_PAGE),
        };
        if listing.games.is_empty() && page > 0 {
            return self.turn_to(page - 1, services);
        }
        let page_count = listing.total.div_ceil(GAMES_PER_PAGE);
        (self.page, self.page_count, self.listed) = (page, page_count, listing.games);
    }

    fn act_on(&mut self, index: usize, action: GameAction, services: &mut Services) -> Navigation {
        let Summary { id, account, .. } = self.listed[index];
        match action {
            GameAction::Resume => {
                Navigation::with_shell(move |shell| _ = switching::resume(shell, id))
            }
            GameAction::Delete => {
                services.store.delete(&id);
                Navigation::with_shell(move |shell| switching::forget(shell, id))
            }
            GameAction::Review
                if account.outcome == GameOutcome::Unfinished && !account.is_helped() =>
            {
                self.to_review = Some(id);
                Navigation::push(Question { query: words::ASK_REVIEW, command: Command::Review })
            }
            GameAction::Review => Navigation::with_shell(move |shell| review(shell, id)),
        }
    }
}

/// The review of a game that is not won yet counts as help, as it does from the board.
fn review(shell: &mut Shell, id: GameId) -> Navigation {
    if id == shell.base_game().id {
        shell.catch_up();
        return shell.with_page(Play::review).unwrap_or(Navigation::Stay);
    }
    let Some(mut saved) = shell.services.store.open(&id) else {
        shell.show_top();
        return Navigation::Stay;
    };
    let review = ReviewPage::open(saved.game.clone(), &mut shell.services);
    if !saved.game.is_untouched() && saved.game.record_help(Help::Review) {
        shell.services.save(&mut saved);
        shell.save_all();
    }
    review
}

impl Activity for Games {
    fn handle(&mut self, input: Input, services: &mut Services) -> Navigation {
        match input {
            Input::OnGame(index, action) if index < self.listed.len() => {
                return self.act_on(index, action, services);
            }
            Input::Confirmed(Command::Review) => {
                if let Some(id) = self.to_review.take() {
                    return Navigation::with_shell(move |shell| review(shell, id));
                }
            }
            Input::Command(Command::PreviousPage) => self.turn_to(self.page - 1, services),
            Input::Command(Command::NextPage) => self.turn_to(self.page + 1, services),
            _ => {}
        }
        Navigation::Stay
    }

    fn offers(&self, command: Command) -> Option<Availability> {
        match command {
            Command::PreviousPage => Some(Availability::when(self.page > 0)),
            Command::NextPage => Some(Availability::when(self.page + 1 < self.page_count)),
            _ => None,
        }
    }

    fn screen(&self, services: &Services) -> Screen {
        let title = Command::ShowRecords.name().text(services.lang());
        Screen::Sheet(SheetScreen { title, content: Content::Games(self.page(services)) })
    }

    fn tabs(&self) -> Option<(&'static [Command], Command)> {
        Some((TABS, Command::ShowGames))
    }

    fn refresh(&mut self, services: &mut Services) {
        self.turn_to(self.page, services);
    }
}

fn tile(game: &Summary, services: &Services) -> GameTile {
    let lang = services.lang();
    let givens = if game.origin.is_some() { &game.givens } else { &game.values };
    let is_won = game.account.outcome == GameOutcome::Won;
    GameTile {
        title: words::title(game, lang),
        progress: words::progress(game, lang),
        date: words::date(game, game.won_on.unwrap_or(services.host.day_of(game.played_at)), lang),
        board: ShownBoard::of_digits(&game.rules, &game.values, givens.filled())
            .painted(game.painting.clone()),
        finished: game.account.outcome != GameOutcome::Unfinished && !game.is_replayed,
        is_won,
        can_review: game.origin.is_some() && (is_won || game.values != game.givens),
    }
}
