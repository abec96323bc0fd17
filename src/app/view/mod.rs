//! Writes what the engine holds into the markup's properties. It changes nothing itself.

mod arrows;
mod board;
mod card;
mod header;
mod pages;
mod picture;
mod study;

use slint::{ComponentHandle, Model, ModelRc, VecModel};

use super::engine::SudokuEngine;
use super::ui::{self, AppWindow};
use crate::words::Lang;

/// What the window was last told, so that only changes are written.
pub struct View {
    lang: Option<Lang>,
    board: board::BoardView,
}

impl View {
    pub fn new(window: &AppWindow) -> View {
        window.global::<ui::Engine>().set_version(env!("CARGO_PKG_VERSION").into());
        View { lang: None, board: board::BoardView::new() }
    }

    pub fn show(&mut self, engine: &SudokuEngine, window: &AppWindow) {
        let lang = engine.lang();
        if self.lang.replace(lang) != Some(lang) {
            // Both are bundled, and a test proves it.
            slint::select_bundled_translation(lang.pick("", "zh")).ok();
            pages::show_names(window, lang);
        }
        self.board.show(picture::Picture::of(engine), window);
        header::show(engine, window);
        card::Card::of(engine).show(engine, window);
        study::show_list(engine, window);
        pages::show(engine, window);
    }
}

/// Makes `model` hold `rows`, touching only those that changed, so that their elements and the
/// keyboard's focus survive. `install` is called the first time, when there is no model yet.
fn update<T: Clone + PartialEq + 'static>(
    model: ModelRc<T>,
    install: impl FnOnce(ModelRc<T>),
    rows: impl IntoIterator<Item = T>,
) {
    let Some(model) = model.as_any().downcast_ref::<VecModel<T>>() else {
        return install(ModelRc::new(VecModel::from_iter(rows)));
    };
    let mut count = 0;
    for row in rows {
        match model.row_data(count) {
            None => model.push(row),
            Some(old) if old != row => model.set_row_data(count, row),
            Some(_) => {}
        }
        count += 1;
    }
    (count..model.row_count()).rev().for_each(|row| drop(model.remove(row)));
}

/// A model inside another's row: the old one if it is still right, else a new one. Slint can miss an
/// edit to it that comes between a change of the outer row and the next frame.
fn nested<T: Clone + PartialEq + 'static>(
    old: ModelRc<T>,
    rows: impl Iterator<Item = T>,
) -> ModelRc<T> {
    let rows: Vec<_> = rows.collect();
    if old.iter().eq(rows.iter().cloned()) { old } else { ModelRc::new(VecModel::from(rows)) }
}

/// The index of the chosen option, as the markup counts.
fn position<T: PartialEq>(options: impl IntoIterator<Item = T>, chosen: T) -> i32 {
    options.into_iter().position(|option| option == chosen).map_or(-1, |index| index as i32)
}
