//! What the editor shows.

use super::{Editor, card};
use crate::engine::activities::parts::form::Fields;
use crate::engine::activities::prelude::*;
use crate::engine::screen::{Aim, EditorPad, EditorPanel};
use crate::game::RuleTool;
use crate::rules::{Gesture, Puzzle};
use crate::words::app::{board_name, clipped, editor as words, findings};

const LONGEST_HEADING: usize = 24;

pub fn of(editor: &Editor, services: &Services) -> Screen {
    let (clues, found, lang) = (editor.clues(), editor.analysis.on_show(), services.lang());
    let (tool, rules) = (editor.hand.tool(), clues.rules());
    let prompt = editor.hand.sketch().and_then(|sketch| words::prompt(sketch, rules.size(), lang));
    let mut fields = Fields::showing(lang);
    editor.list(&mut fields);
    let panel = EditorPanel {
        fields: fields.into_fields(),
        drawer: editor.palette.drawer(),
        instruction: match editor.hand.sketch() {
            Some(sketch) if editor.hand.is_picking() => {
                words::how_to_pick(sketch.tool(), services.host.is_touch()).text(lang).into()
            }
            Some(sketch) if sketch.can_branch() => words::how_to_go_on(sketch, lang),
            _ => words::how_to(tool, services.host.is_touch()).text(lang).into(),
        },
        pad: match tool {
            Some(_) if editor.hand.types_figures() => EditorPad::Figures,
            Some(tool) if !tool.takes_number() => EditorPad::Hidden,
            _ => EditorPad::Digits,
        },
        aim: match tool.filter(|_| !editor.hand.is_picking()).map(RuleTool::gesture) {
            Some(Gesture::Line | Gesture::Diagonal) => Aim::Line,
            Some(Gesture::Sides) => Aim::Sides,
            Some(Gesture::Corner) => Aim::Corners,
            _ => Aim::Cells,
        },
        repairs: found
            .offered_repairs()
            .iter()
            .map(|it| findings::repair(it, rules, lang))
            .collect(),
    };
    let title = editor.draft.game.description().title.as_deref();
    Screen::from(BoardScreen {
        heading: title
            .map_or_else(|| say!(lang, editor_heading), |it| clipped(it, LONGEST_HEADING)),
        subheading: board_name(rules).map(|name| name.say(lang)).unwrap_or_default(),
        board: board(editor, &clues),
        panel: Panel::Editor(panel),
        card: card::of(editor, lang),
        status: prompt.unwrap_or_else(|| match editor.is_blank() {
            true => say!(lang, editor_status_blank),
            false => findings::status(found.solutions, found.grade, rules, lang),
        }),
    })
}

/// The draft, with the rule that is being drawn.
fn board(editor: &Editor, clues: &Puzzle) -> ShownBoard {
    let (game, givens) = (&editor.draft.game, clues.givens());
    let preview = editor.hand.sketch().and_then(|sketch| sketch.preview(clues.rules()));
    let rules = preview.as_ref().map_or(clues.rules(), |preview| &preview.rules);
    let board = ShownBoard::of_digits(rules, givens, givens.filled());
    let mut board = board.painted(game.painting_in(game.position()));
    board.open_cage = preview.and_then(|preview| preview.open_cage);
    board.flag(clues.rules().conflicts(givens), Default::default());
    card::mark(&mut board, editor.analysis.on_show(), editor.shows_possible);
    board.select(editor.hand.selection());
    board
}
