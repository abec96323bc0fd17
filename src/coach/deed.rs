//! What a turn did, read from the boards before and after it.

use serde::{Deserialize, Serialize};

use crate::game::{Cause, Game, Turn};
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::words::{self, Lang};

/// The part of a turn that is worth telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Deed {
    Placed(Candidate),
    Noted(Digit, CellSet),
    Unnoted(Digit, CellSet),
    /// Anything else that happened to the digits or notes of these cells.
    Changed(CellSet),
}

impl Deed {
    pub(super) fn of(turns: &[Turn], turn: &Turn) -> Deed {
        let after = &turn.position;
        let before = turn.parent.map_or(after, |parent| &turns[parent].position);
        let rewritten = before.values().differences(&after.values());
        let renoted: CellSet =
            Cell::all().filter(|&cell| before[cell].notes() != after[cell].notes()).collect();
        let placed = rewritten.single().and_then(|cell| {
            after[cell].value().map(|digit| Deed::Placed(Candidate { cell, digit }))
        });
        let toggled = renoted.first().filter(|_| turn.cause == Cause::Note).and_then(|cell| {
            let (was, is) = (before[cell].notes(), after[cell].notes());
            let noted = (is - was).first().map(|digit| Deed::Noted(digit, renoted));
            noted.or((was - is).first().map(|digit| Deed::Unnoted(digit, renoted)))
        });
        placed.or(toggled).unwrap_or(Deed::Changed(rewritten | renoted))
    }
}

/// One line for a turn of the game's history: "Entered 5 in r4c2". Empty if there is no such turn.
pub fn describe_turn(game: &Game, turn: usize, lang: Lang) -> String {
    let turns = game.history().turns();
    let describe = |turn: &Turn| words::coach::turn(turn.cause, Deed::of(turns, turn), lang);
    turns.get(turn).map(describe).unwrap_or_default()
}
