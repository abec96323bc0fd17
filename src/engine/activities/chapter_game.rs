//! The games that the course makes: the one that ends a chapter, and a starter.

use super::parts::switching;
use super::prelude::*;
use crate::coach::{Chapter, Subject};
use crate::game::{Game, GameOutcome, GamePuzzle, Origin};
use crate::generate::{Difficulty, GenerateError, Kind, Request};
use crate::store::{GameId, Summary};

register! {
    commands {
        NewStarterGame level_starter [] => begin_starter,
    }
    jobs { make_chapter_game }
}

/// How many of the latest unfinished games are looked through for a chapter's.
const GAMES_SEARCHED: usize = 40;

type Made = Result<GamePuzzle, GenerateError>;
pub type ChapterGameJob = Job<Made>;

fn make_chapter_game(
    &(subject, seed): &(Subject, u64),
    cancel: &Cancel,
) -> Result<Made, Cancelled> {
    Ok(Chapter::on(subject).make_game(seed, cancel))
}

pub(super) fn under_way(subject: Subject, services: &mut Services) -> Option<GameId> {
    let is_under_way = |game: &Summary| {
        (game.origin, game.account.outcome) == (Some(Origin::Course), GameOutcome::Unfinished)
            && Chapter::on(subject).is_met_by(&game.rules, game.grade)
    };
    Some(services.store.list(0, GAMES_SEARCHED).games.into_iter().find(is_under_way)?.id)
}

/// The way back to the chapter's game, if one is under way.
pub(super) fn resume(subject: Subject, services: &mut Services) -> Option<Navigation> {
    let id = under_way(subject, services)?;
    Some(Navigation::with_shell(move |shell| _ = switching::resume(shell, id)))
}

pub(super) fn prepare(subject: Subject, services: &mut Services) -> ChapterGameJob {
    let seed = services.next_seed();
    services.wait_for(Wait::Puzzle, make_chapter_game, (subject, seed))
}

/// Starts the game that [`prepare`] has made, once it is there.
pub(super) fn begin(job: &mut ChapterGameJob, services: &mut Services) -> Option<Navigation> {
    Some(play(job.take()?, services))
}

/// A starter takes well under a frame, so it needs no job.
fn begin_starter(shell: &mut Shell) -> Navigation {
    let (seed, request) = (shell.services.next_seed(), Request::default());
    let made = Difficulty::Starter.generate(Kind::Classic, 9, &request, seed, &Cancel::new());
    play(made.map(|made| GamePuzzle::generated(&made, Origin::Starter)), &mut shell.services)
}

fn play(made: Made, services: &mut Services) -> Navigation {
    match made {
        Ok(puzzle) => Navigation::with_shell(|shell| switching::begin(shell, Game::new(puzzle))),
        Err(error) => {
            services.tell(Message::NotMade(error));
            Navigation::Stay
        }
    }
}
