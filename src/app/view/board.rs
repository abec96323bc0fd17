//! Writes a picture into the board's models, cell by changed cell.

use slint::{ComponentHandle, Model};

use super::picture::Picture;
use super::{arrows, nested, position, update};
use crate::app::ui::{AppWindow, CellDetail, Engine, Note, NoteRole, Sizes, Tint};
use crate::game::Marker;
use crate::grid::{Cell, CellSet, Digit};

pub struct BoardView {
    shown: Picture,
}

impl BoardView {
    pub fn new() -> BoardView {
        BoardView { shown: Picture::blank() }
    }

    pub fn show(&mut self, picture: Picture, window: &AppWindow) {
        let ui = window.global::<Engine>();
        let values = picture.position.values();
        let flags = |set: CellSet| Cell::all().map(move |cell| set.contains(cell));
        let digits = Cell::all().map(|cell| values[cell].map_or(0, |digit| digit.get().into()));
        let remaining =
            Digit::all().map(|digit| (9 - values.cells_with(digit).len() as i32).max(0));
        update(ui.get_cells(), |model| ui.set_cells(model), digits);
        update(ui.get_givens(), |model| ui.set_givens(model), flags(picture.givens));
        update(ui.get_conflicts(), |model| ui.set_conflicts(model), flags(picture.conflicts));
        update(ui.get_remaining(), |model| ui.set_remaining(model), remaining);
        ui.set_sel_row(picture.cursor.map_or(-1, |cell| cell.row() as i32));
        ui.set_sel_col(picture.cursor.map_or(-1, |cell| cell.col() as i32));
        ui.set_tinted(picture.tints.iter().any(|&tint| tint != Tint::None));

        let shown = ui.get_details();
        let old = |cell: Cell| shown.row_data(cell.index()).unwrap_or_default();
        let details = Cell::all().map(|cell| detail(&picture, cell, old(cell)));
        update(ui.get_details(), |model| ui.set_details(model), details);
        if (&picture.links, &picture.position) != (&self.shown.links, &self.shown.position) {
            let pitch = window.global::<Sizes>().get_note_pitch();
            ui.set_arrows(arrows::route(&picture.links, &picture.position, pitch));
        }
        self.shown = picture;
    }
}

fn detail(picture: &Picture, cell: Cell, old: CellDetail) -> CellDetail {
    let square = &picture.position[cell];
    let note = |digit: Digit| Note {
        digit: digit.get().into(),
        role: picture.roles[cell.index()][digit.index()],
        marker: marker_number(square.note_marker(digit)),
    };
    let notes = square.notes().iter().map(note);
    let is_marked = |note: &Note| note.role != NoteRole::Plain || note.marker > 0;
    let spoken: Vec<_> = square.notes().iter().map(|digit| digit.to_string()).collect();
    CellDetail {
        notes: nested(old.notes, notes.clone()),
        marked_notes: nested(old.marked_notes, notes.filter(is_marked)),
        note_bits: i32::from(square.notes().bits()) << 1,
        spoken_notes: spoken.join(" ").into(),
        tint: picture.tints[cell.index()],
        marker: marker_number(square.marker),
        selected: picture.selected.contains(cell),
        wrong: picture.wrong.contains(cell),
    }
}

/// From 1, with 0 for no marker.
pub fn marker_number(marker: Option<Marker>) -> i32 {
    position(Marker::ALL.map(Some), marker) + 1
}
