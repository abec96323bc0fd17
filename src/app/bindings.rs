//! Connects the markup's callbacks to the engine, and shows the engine after each.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use slint::fontique_011::{fontique, shared_collection};
use slint::{ComponentHandle, PlatformError, Timer, TimerMode};

use super::engine::SudokuEngine;
use super::stencils::Stencils;
use super::ui::{self, AppWindow, Command};
use super::view::View;
use crate::coach::Topic;
use crate::fonts;
use crate::game::Marker;
use crate::generate::Level;
use crate::grid::{Cell, Digit};

/// A window with the embedded fonts, and nothing in it yet.
pub fn new_window() -> Result<AppWindow, PlatformError> {
    let window = AppWindow::new()?;
    let mut collection = shared_collection();
    for font in [fonts::REGULAR, fonts::BOLD] {
        collection.register_fonts(fontique::Blob::new(Arc::new(font)), None);
    }
    let mut stencils = Stencils::default();
    window
        .global::<ui::Stencils>()
        .on_digit(move |digit, side, bold| stencils.digit(digit, side, bold));
    Ok(window)
}

/// A window and its engine.
pub struct App {
    pub window: AppWindow,
    engine: RefCell<SudokuEngine>,
    view: RefCell<View>,
    timer: Timer,
}

impl App {
    pub fn new(window: AppWindow, engine: SudokuEngine) -> Rc<App> {
        let view = RefCell::new(View::new(&window));
        let app = Rc::new(App { window, engine: engine.into(), view, timer: Timer::default() });
        app.connect_board();
        app.connect_pages();
        app.act(|_| {});
        app
    }

    pub fn inspect<T>(&self, read: impl FnOnce(&SudokuEngine) -> T) -> T {
        read(&self.engine.borrow())
    }

    /// The one way in to the engine: does the action, then shows the result.
    pub fn act(self: &Rc<Self>, action: impl FnOnce(&mut SudokuEngine)) {
        let mut engine = self.engine.borrow_mut();
        engine.act(action);
        self.view.borrow_mut().show(&engine, &self.window);
        engine.host.after_action(engine.lang());
        let app = Rc::downgrade(self);
        let tick = move || app.upgrade().iter().for_each(|app| app.act(SudokuEngine::tick));
        match engine.next_tick() {
            Some(delay) => self.timer.start(TimerMode::SingleShot, delay, tick),
            None => self.timer.stop(),
        }
    }
}

/// Makes a callback's handler. Given `checked => action`, it ignores arguments that name nothing.
macro_rules! handler {
    ($app:expr, |$engine:ident $(, $argument:ident)*| $checked:expr => $action:ident) => {
        handler!($app, |$engine $(, $argument)*| if let Some(it) = $checked { $engine.$action(it) })
    };
    ($app:expr, |$engine:ident $(, $argument:ident)*| $action:expr) => {{
        let app = Rc::downgrade($app);
        move |$($argument),*| {
            if let Some(app) = app.upgrade() {
                app.act(|$engine| $action);
            }
        }
    }};
}

/// A negative number becomes an index that is past the end of everything.
fn index(number: i32) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

fn cell(row: i32, col: i32) -> Option<Cell> {
    Cell::from_row_col(index(row), index(col))
}

/// A digit, or for 0 an erasure.
fn entry(number: i32) -> Option<Option<Digit>> {
    (0..=9).contains(&number).then(|| Digit::new(number as u8))
}

fn level(number: i32) -> Option<Level> {
    Level::ALL.get(index(number)).copied()
}

fn marker(number: i32) -> Option<Marker> {
    Marker::ALL.get(index(number).checked_sub(1)?).copied()
}

fn topic(number: i32) -> Option<Topic> {
    Topic::all().nth(index(number))
}

impl App {
    fn connect_board(self: &Rc<Self>) {
        let ui = self.window.global::<ui::Engine>();
        ui.on_select(handler!(self, |e, r, c| cell(r, c) => select));
        ui.on_drag_to(handler!(self, |e, r, c| cell(r, c) => drag_to));
        ui.on_toggle_cell(handler!(self, |e, r, c| cell(r, c) => toggle_cell));
        ui.on_move_sel(handler!(self, |e, down, right| e.move_selection(down, right)));
        ui.on_extend_sel(handler!(self, |e, down, right| e.extend_selection(down, right)));
        ui.on_input_digit(handler!(self, |e, n| entry(n) => input));
        ui.on_press_pad(handler!(self, |e, n| entry(n) => press_pad));
        ui.on_toggle_note(handler!(self, |e, n| entry(n).flatten() => toggle_note));
        ui.on_press_marker(handler!(self, |e, n| marker(n) => press_marker));
        ui.on_set_difficulty(handler!(self, |e, n| level(n) => set_level));
        ui.on_new_game(handler!(self, |e| e.run(Command::NewGame)));
        ui.on_load_sample(handler!(self, |e| e.run(Command::LoadSample)));
        ui.on_clear_board(handler!(self, |e| e.run(Command::ClearBoard)));
        ui.on_solve_current(handler!(self, |e| e.run(Command::Solve)));
        ui.on_run(handler!(self, |e, command| e.run(command)));
        ui.on_host_ready(handler!(self, |_e| ()));
    }

    fn connect_pages(self: &Rc<Self>) {
        let window = &self.window;
        window.global::<ui::Coach>().on_step_link(handler!(self, |e, delta| e.step_link(delta)));

        let study = window.global::<ui::Study>();
        study.on_choose_row(handler!(self, |e, row| e.choose_row(index(row))));
        study.on_scrolled_to(handler!(self, |e, row| e.scroll_list(index(row))));

        let games = window.global::<ui::Games>();
        games.on_turn_page(handler!(self, |e, delta| e.turn_games_page(delta)));
        games.on_resume(handler!(self, |e, n| e.resume_listed(index(n))));
        games.on_review(handler!(self, |e, n| e.review_listed(index(n))));
        games.on_delete(handler!(self, |e, n| e.delete_listed(index(n))));
        games.on_play_daily(handler!(self, |e, n| level(n) => play_daily));

        let output = window.global::<ui::Output>();
        output.on_choose(handler!(self, |e, option, n| e.output.choose(option, index(n))));
        output.on_copy(handler!(self, |e| e.copy_export()));
        output.on_save(handler!(self, |e| e.save_export()));
        output.on_print(handler!(self, |e| e.print()));

        window.global::<ui::PathPrompt>().on_accept(handler!(self, |e, path| e.accept_path(&path)));
        window
            .global::<ui::Settings>()
            .on_choose(handler!(self, |e, setting, n| e.choose_setting(setting, index(n))));
        window
            .global::<ui::Statistics>()
            .on_choose_level(handler!(self, |e, n| level(n) => show_statistics));
        window.global::<ui::Lessons>().on_open(handler!(self, |e, n| topic(n) => open_lesson));
    }
}
