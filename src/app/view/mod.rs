//! Writes the engine's frame into the markup's properties. It decides nothing itself.

mod board;
mod editor;
mod fields;
mod menus;
mod models;
mod panel;
mod path;
mod picture;
mod shapes;
mod sheets;
mod tints;
mod today;
mod words;

use std::rc::Rc;

use slint::ComponentHandle;
use tiny_skia::Pixmap;

use super::ui::{self, AppWindow};
use crate::engine::screen::{Dialog, Screen};
use crate::engine::{SudokuEngine, WindowFrame};
use crate::lang::Lang;

/// What the window was last told, where it is costly to tell it again.
pub struct View {
    words: words::MarkupWords,
    board: board::BoardView,
    commands: menus::CommandStates,
    previewed: Option<Rc<Pixmap>>,
    picture: picture::PictureView,
}

impl View {
    pub fn new(window: &AppWindow) -> View {
        window.global::<ui::Engine>().set_version(env!("CARGO_PKG_VERSION").into());
        View {
            words: words::MarkupWords::new(window),
            board: board::BoardView::new(window),
            commands: menus::CommandStates::new(window),
            previewed: None,
            picture: picture::PictureView::default(),
        }
    }

    pub fn show(&mut self, engine: &SudokuEngine, window: &AppWindow) {
        let (frame, lang) = (engine.frame(), engine.lang());
        self.words.show(lang, window);
        show_settings(engine, &frame, window);
        show_status(&frame, window);
        menus::show(&frame, window);
        self.commands.show(engine, window);
        show_dialog(frame.dialog, lang, window);
        self.picture.show(&frame.screen, window);
        let is_painted = matches!(&frame.screen, Screen::Board(it) if it.board.painting.is_some());
        window.global::<ui::Engine>().set_is_painted(is_painted);
        match frame.screen {
            Screen::Board(screen) => {
                panel::show(&screen, lang, window);
                self.board.show(screen.board, lang, window);
            }
            Screen::Sheet(sheet) => sheets::show(sheet, &mut self.previewed, lang, window),
            Screen::Dialog(_) => {}
        }
    }
}

fn show_settings(engine: &SudokuEngine, frame: &WindowFrame, window: &AppWindow) {
    let (ui, settings) = (window.global::<ui::Settings>(), engine.settings());
    ui.set_theme(frame.theme.into());
    ui.set_text_scale(f32::from(settings.text_size.percent()) / 100.0);
    ui.set_digit_first(settings.digit_first);
    ui.set_show_timer(settings.show_timer);
    ui.set_reduced_motion(settings.reduced_motion);
    window.global::<ui::Engine>().set_difficulty(models::level(frame.level));
    window.global::<ui::Engine>().set_kind_name(frame.kind.as_deref().unwrap_or_default().into());
    window.global::<ui::Engine>().set_level_count(frame.level_count as i32);
    window.global::<ui::Engine>().set_touch(engine.host().is_touch());
}

fn show_status(frame: &WindowFrame, window: &AppWindow) {
    let ui = window.global::<ui::Engine>();
    ui.set_status_text((&frame.status).into());
    ui.set_status_error(frame.status_is_error);
    ui.set_status_is_news(frame.status_is_news);
    ui.set_status_is_notice(frame.status_is_notice);
    ui.set_has_status_action(frame.status_action.is_some());
    if let Some(command) = frame.status_action {
        ui.set_status_action(command.id().into());
    }
    ui.set_busy(frame.busy);
    ui.set_warning((&frame.warning).into());
    ui.set_warning_dismissable(frame.warning_is_dismissable);
}

fn show_dialog(dialog: Option<Dialog>, lang: Lang, window: &AppWindow) {
    let (prompt, question) = (window.global::<ui::PathPrompt>(), window.global::<ui::Question>());
    prompt.set_open(matches!(dialog, Some(Dialog::Path { .. })));
    question.set_open(matches!(dialog, Some(Dialog::Question(_))));
    match dialog {
        Some(Dialog::Path { saving, suggestion, problem }) => {
            prompt.set_saving(saving);
            prompt.set_suggestion(suggestion.into());
            prompt.set_problem(problem.into());
        }
        Some(Dialog::Question(card)) => {
            let text: String =
                card.paragraphs.into_iter().map(|paragraph| paragraph.text).collect();
            question.set_title(card.title.into());
            question.set_text(text.into());
            let buttons = panel::buttons(&card.buttons, lang);
            models::update(question.get_buttons(), |model| question.set_buttons(model), buttons);
        }
        None => {}
    }
}
