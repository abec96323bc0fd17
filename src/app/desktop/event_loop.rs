//! What only the event loop itself can tell us.

use std::cell::OnceCell;
use std::rc::{Rc, Weak};

use slint::winit_030::winit::event::{StartCause, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::window::{Window, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult};
use slint::{BackendSelector, ComponentHandle, PlatformError};

use super::zero_hertz::Pacer;
use crate::app::window::App;
use crate::engine::SudokuEngine;

/// Where the app goes once it exists, which is after the loop is made.
pub type AppSlot = Rc<OnceCell<Weak<App>>>;

struct Handler {
    app: AppSlot,
    pacer: Pacer,
}

/// Call it before making the window.
pub fn prepare() -> Result<AppSlot, PlatformError> {
    let app = AppSlot::default();
    let handler = Handler { app: Rc::clone(&app), pacer: Pacer::new() };
    BackendSelector::new().with_winit_custom_application_handler(handler).select()?;
    Ok(app)
}

impl Handler {
    fn app(&self) -> Option<Rc<App>> {
        self.app.get()?.upgrade()
    }

    fn pace(&mut self, step: impl FnOnce(&mut Pacer, &slint::Window)) -> EventResult {
        if let Some(app) = self.app() {
            step(&mut self.pacer, app.window.window());
        }
        EventResult::Propagate
    }
}

impl CustomApplicationHandler for Handler {
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) -> EventResult {
        self.pace(Pacer::guard)
    }

    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        _: WindowId,
        _: Option<&Window>,
        _: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        self.pace(|pacer, window| pacer.before_event(window, event))
    }

    fn about_to_wait(&mut self, _: &ActiveEventLoop) -> EventResult {
        self.pace(Pacer::before_waiting)
    }

    /// Quit in the macOS menu ends the process from inside the loop, so this is the last chance.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if let Some(app) = self.app() {
            app.act(SudokuEngine::close);
        }
        EventResult::Propagate
    }
}
