//! Playing on a screen that reports 0 Hz, as a remote or virtual one may.
//!
//! Slint 1.18 divides by the rate when it asks for a frame, unless one is pending already, and it
//! marks the frame as pending before it divides. So on such a screen we ask first, after each frame,
//! where the panic can be caught and harms nothing. The frames then come from our own requests.

use std::cell::Cell;
use std::mem::take;
use std::panic::{self, AssertUnwindSafe};

use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::window::Window;

thread_local! {
    static EXPECTS_PANIC: Cell<bool> = const { Cell::new(false) };
}

/// Does nothing on any other screen.
pub struct Pacer {
    /// Whether the screen has been looked at since the last frame or move.
    is_guarded: bool,
    /// Whether Slint is waiting for a frame that only we can ask for.
    owes_frame: bool,
    /// Whether this turn of the loop has had a frame.
    has_drawn: bool,
}

impl Pacer {
    pub fn new() -> Pacer {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !EXPECTS_PANIC.get() {
                report(panic);
            }
        }));
        Pacer { is_guarded: false, owes_frame: false, has_drawn: false }
    }

    /// Call it before anything that may change what the window shows.
    pub fn guard(&mut self, window: &slint::Window) {
        if self.is_guarded {
            return;
        }
        let rate = |window: &Window| window.current_monitor()?.refresh_rate_millihertz();
        let Some(rate) = window.with_winit_window(rate) else { return };
        self.is_guarded = true;
        if rate == Some(0) {
            EXPECTS_PANIC.set(true);
            let asked = panic::catch_unwind(AssertUnwindSafe(|| window.request_redraw()));
            EXPECTS_PANIC.set(false);
            self.owes_frame |= asked.is_err();
        }
    }

    pub fn before_event(&mut self, window: &slint::Window, event: &WindowEvent) {
        self.is_guarded &= !matches!(event, WindowEvent::Moved(_));
        self.guard(window);
        if *event == WindowEvent::RedrawRequested {
            *self = Pacer { is_guarded: false, owes_frame: false, has_drawn: true };
        }
    }

    /// Whatever woke the loop may have changed the window. A frame with no change costs little.
    pub fn before_waiting(&mut self, window: &slint::Window) {
        self.guard(window);
        let is_up_to_date = take(&mut self.has_drawn) && !window.has_active_animations();
        if self.owes_frame && !is_up_to_date {
            window.with_winit_window(Window::request_redraw);
        }
    }
}
