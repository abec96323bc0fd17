//! Changing the settings.

use super::SudokuEngine;
use crate::app::ui::Setting;
use crate::generate::Symmetry;
use crate::grid::CellSet;
use crate::store::{Mistakes, Settings, Theme};
use crate::words::Lang;

// In the order of the options on the settings page.
pub const LANGUAGES: [Option<Lang>; 3] = [None, Some(Lang::En), Some(Lang::Zh)];
pub const THEMES: [Theme; 4] = [Theme::System, Theme::Light, Theme::Dark, Theme::HighContrast];
pub const MISTAKES: [Mistakes; 3] = [Mistakes::Off, Mistakes::Conflicts, Mistakes::Solution];

pub(super) fn choose_from<T>(options: impl IntoIterator<Item = T>, index: usize, chosen: &mut T) {
    if let Some(option) = options.into_iter().nth(index) {
        *chosen = option;
    }
}

impl SudokuEngine {
    pub fn choose_setting(&mut self, setting: Setting, index: usize) {
        let on = index == 1;
        self.change_settings(|settings| match setting {
            Setting::Language => choose_from(LANGUAGES, index, &mut settings.lang),
            Setting::Theme => choose_from(THEMES, index, &mut settings.theme),
            Setting::Mistakes => choose_from(MISTAKES, index, &mut settings.mistakes),
            Setting::Symmetry => choose_from(Symmetry::ALL, index, &mut settings.symmetry),
            Setting::Entry => settings.digit_first = on,
            Setting::TidyNotes => settings.tidy_notes = on,
            Setting::Timer => settings.show_timer = on,
            Setting::Markers => settings.show_markers = on,
            Setting::Motion => settings.reduced_motion = on,
        });
        match setting {
            Setting::Language => self.overrides.lang = None,
            Setting::Theme => self.overrides.theme = None,
            Setting::Entry => self.tools.brush = None,
            Setting::Markers => self.tools.pen = None,
            _ => {}
        }
        self.message = None;
    }

    /// The cells in conflict and the wrong entries, as far as the setting shows them.
    pub fn shown_mistakes(&self) -> (CellSet, CellSet) {
        let game = &self.current.game;
        let conflicts = game.position().values().conflicts();
        match self.settings.mistakes {
            Mistakes::Off if !self.is_editing() => (CellSet::EMPTY, CellSet::EMPTY),
            Mistakes::Solution => (conflicts, game.wrong_entries()),
            _ => (conflicts, CellSet::EMPTY),
        }
    }

    pub(super) fn remember_window_size(&mut self) {
        if let Some(size) = self.host.window_size() {
            self.change_settings(|settings| settings.window = Some(size));
        }
    }

    pub(super) fn flip_setting(&mut self, setting: Setting, is_on: bool) {
        self.choose_setting(setting, usize::from(!is_on));
    }

    pub(super) fn toggle_language(&mut self) {
        self.choose_setting(Setting::Language, self.lang().pick(2, 1));
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store.save_settings(&self.settings);
            self.clock.await_write();
        }
    }
}
