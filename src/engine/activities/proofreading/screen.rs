//! What the review of a picture shows and says.

use super::keeping::record_of;
use super::{MendTool, Proofreading};
use crate::engine::activities::prelude::*;
use crate::engine::screen::{PicturePanel, Tint};
use crate::game::{Flaw, Position};
use crate::rules::{Cell, CellSet};
use crate::scan::{BoardDoubt, CageDoubt, CellDoubt, Holding};
use crate::words::app::picture as words;

/// More would not be legible on a phone.
const MOST_BUTTONS: usize = 3;

impl Proofreading {
    pub(super) fn board_screen(&self, lang: Lang) -> BoardScreen {
        BoardScreen {
            heading: say!(lang, proofread_heading),
            subheading: String::new(),
            card: self.card(lang),
            board: self.shown_board(),
            panel: Panel::Picture(self.panel()),
            status: match self.tool {
                MendTool::Digit => say!(lang, proofread_how_to_mend),
                MendTool::Notes => say!(lang, proofread_how_to_mend_notes),
                MendTool::Sum { .. } => say!(lang, proofread_how_to_mend_sum),
                MendTool::Wall => say!(lang, proofread_how_to_mend_wall),
            },
        }
    }

    fn panel(&self) -> PicturePanel {
        let all = [
            Command::AsGiven,
            Command::AsEntry,
            Command::MendNotes,
            Command::MendSum,
            Command::MendWall,
        ];
        // A killer's tools leave no room for the corners, which the menu has too.
        let actions = [Command::Erase, Command::MoveCorners];
        PicturePanel {
            straightened: self.straightened.clone(),
            tools: all.into_iter().filter(|&tool| self.offers(tool).is_some()).collect(),
            actions: actions[..if self.is_killer() { 1 } else { 2 }].into(),
            takes_number: matches!(self.tool, MendTool::Sum { .. }),
        }
    }

    fn shown_board(&self) -> ShownBoard {
        let (read, record) = (&self.board, record_of(&self.board));
        let clues = record.puzzle();
        let mut board = ShownBoard::of(&Position::of_record(&record), clues.givens().filled());
        let mut doubtful = CellSet::EMPTY;
        let cages =
            read.cages.iter().filter_map(|it| Some((it.cells, it.doubt? == CageDoubt::Mended)));
        let cells = (clues.rules().cells().iter())
            .filter_map(|cell| Some((CellSet::of(cell), read[cell].doubt? == CellDoubt::Mended)));
        for (cells, is_mended) in cages.chain(cells) {
            board.tint(cells, if is_mended { Tint::Mended } else { Tint::Doubtful });
            doubtful |= cells;
        }
        for cage in read.cages.iter().filter(|cage| !cage.is_possible(read.size())) {
            board.tint(cage.cells, Tint::Mistake);
        }
        // Red would hide that a cell is in doubt, which is the likelier cause of its clash.
        board.flag(clues.rules().conflicts(&record.position()) - doubtful, CellSet::EMPTY);
        board.select(self.selection);
        board.lit_digit = None;
        board
    }

    fn card(&self, lang: Lang) -> Card {
        let mut card = (self.sum_card(lang).or_else(|| self.doubt_card(lang)))
            .unwrap_or_else(|| self.verdict_card(lang));
        if let Some(sum) = self.better_sum() {
            card = card.button_named(say!(lang, proofread_make_sum, sum), Command::TakeSum);
        }
        let has_room = card.buttons.len() + usize::from(!self.earlier.is_empty()) < MOST_BUTTONS;
        if self.is_playable() && has_room {
            card = card.button(Command::PlayDraft);
        } else if card.buttons.is_empty() && self.verdict.is_some() {
            card = card.plain_button(Command::EditClues);
        }
        if self.earlier.is_empty() { card } else { card.plain_button(Command::Undo) }
    }

    /// For a sum that is half typed, or that its cells cannot make.
    fn sum_card(&self, lang: Lang) -> Option<Card> {
        let cage = self.board.cages.iter().find(|cage| !cage.is_possible(self.board.size()))?;
        let (cell, sum, count) = (cage.cells.first()?, cage.sum?, cage.cells.len());
        let is_selected = self.selection.cells().intersects(cage.cells);
        Some(match self.tool {
            MendTool::Sum { tens: Some(_) } if is_selected => {
                Card::new(Tone::Quiet, say!(lang, proofread_sum_so_far, sum))
                    .text(say!(lang, proofread_type_second_figure))
            }
            _ => Card::new(Tone::Mistake, say!(lang, proofread_cannot_make, count, sum))
                .text(say!(lang, proofread_check_red_cage, cell)),
        })
    }

    fn doubt_card(&self, lang: Lang) -> Option<Card> {
        if self.board.doubt == Some(BoardDoubt::Houses) {
            let card = Card::new(Tone::Plain, say!(lang, proofread_check_houses))
                .text(say!(lang, proofread_about_houses))
                .button_named(msg::proofread_it_is_right, Command::NextDoubt);
            let can_turn = self.offers(Command::TurnBoxes).is_some();
            return Some(if can_turn { card.button(Command::TurnBoxes) } else { card });
        }
        let count = Some(self.board.doubtful().len()).filter(|&count| count > 0)?;
        let title = match self.board.cages.iter().filter(|cage| cage.doubt.is_some()).count() {
            0 => say!(lang, proofread_cells_to_check, count),
            cages if cages == count => say!(lang, proofread_cages_to_check, count),
            _ => say!(lang, proofread_places_to_check, count),
        };
        let card = Card::new(Tone::Plain, title);
        Some(match self.selection.cursor().and_then(|cell| self.question(cell, lang)) {
            Some(question) => self.with_answers(card.text(question)),
            None => card.text(say!(lang, proofread_check_the_marked)).button(Command::NextDoubt),
        })
    }

    /// The first accepts what was read. A question of given or entry has both for its answers.
    fn with_answers(&self, card: Card) -> Card {
        let reading = self.selection.cursor().map(|cell| self.board[cell]);
        let of_role =
            reading.filter(|it| matches!(it.doubt, Some(CellDoubt::Role | CellDoubt::SharedRole)));
        let [read, other] = match of_role.map(|reading| reading.holding) {
            Some(Holding::Given(_)) => [Command::AsGiven, Command::AsEntry],
            Some(Holding::Entry(_)) => [Command::AsEntry, Command::AsGiven],
            _ => return card.button_named(msg::proofread_it_is_right, Command::NextDoubt),
        };
        card.button_named(read.name(), Command::NextDoubt).button(other)
    }

    fn question(&self, cell: Cell, lang: Lang) -> Option<String> {
        let reading = self.board[cell];
        let of_cell = reading.doubt.map(|doubt| words::doubt(cell, reading.holding, doubt, lang));
        of_cell.or_else(|| words::cage_doubt(&self.board.cage_of(cell), lang))
    }

    fn verdict_card(&self, lang: Lang) -> Card {
        let record = record_of(&self.board);
        let (clues, position) = (record.puzzle(), record.position());
        let clashing = clues.rules().conflicts(&position) - clues.givens().filled();
        match &self.verdict {
            None => Card::new(Tone::Quiet, say!(lang, proofread_solving)),
            Some(Err(flaw)) => Card::new(Tone::Mistake, flaw_title(flaw, lang))
                .text(words::about_flaw(flaw, &self.board, lang)),
            Some(Ok(_)) if !clashing.is_empty() => Card::new(
                Tone::Mistake,
                say!(lang, proofread_entries_clash, count = clashing.len()),
            )
            .text(say!(lang, proofread_about_clashing_entries)),
            Some(Ok(_)) if clues.rules().is_solved(&position) => {
                Card::new(Tone::Success, say!(lang, proofread_yours_is_right))
                    .text(say!(lang, proofread_about_finished))
            }
            Some(Ok(_)) => Card::new(Tone::Success, say!(lang, proofread_ready))
                .text(words::summary(&self.board, lang)),
        }
    }
}

fn flaw_title(flaw: &Flaw, lang: Lang) -> &'static str {
    match flaw {
        Flaw::Conflict | Flaw::NoSolution => msg::editor_no_solution.text(lang),
        Flaw::Multiple(_) => msg::editor_several_solutions.text(lang),
    }
}
