//! The browser's pointer and key events, as Slint's.

use slint::platform::{
    Key, PointerEventButton, WindowEvent, WindowEventDispatchResult, update_timers_and_animations,
};
use slint::{LogicalPosition, PhysicalPosition, SharedString};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{page, surface};

/// Returns whether the app had a use for it.
fn send(event: WindowEvent) -> bool {
    update_timers_and_animations();
    let result = surface::window().dispatch_event_with_result(event);
    page::request_frame();
    matches!(result, Ok(WindowEventDispatchResult::Accepted))
}

fn logical(x: i32, y: i32) -> LogicalPosition {
    PhysicalPosition::new(x, y).to_logical(surface::scale())
}

/// Takes a pointer event by the browser's name for it, at one of the canvas's pixels.
#[wasm_bindgen]
pub fn pointer(name: &str, x: i32, y: i32) {
    let (position, button) = (logical(x, y), PointerEventButton::Left);
    send(match name {
        "pointerdown" => WindowEvent::PointerPressed { position, button },
        "pointermove" => WindowEvent::PointerMoved { position },
        "pointerup" => WindowEvent::PointerReleased { position, button },
        _ => WindowEvent::PointerExited,
    });
}

/// Takes a turn of the wheel, in logical pixels.
#[wasm_bindgen]
pub fn wheel(x: i32, y: i32, down: f32) {
    send(WindowEvent::PointerScrolled { position: logical(x, y), delta_x: 0.0, delta_y: -down });
}

/// Takes a key by the browser's name for it. Returns whether the app had a use for it.
#[wasm_bindgen]
pub fn key(name: &str, is_down: bool) -> bool {
    match key_text(name) {
        Some(text) if is_down => send(WindowEvent::KeyPressed { text }),
        Some(text) => send(WindowEvent::KeyReleased { text }),
        None => false,
    }
}

fn key_text(name: &str) -> Option<SharedString> {
    let key = match name {
        "Alt" => Key::Alt,
        "ArrowDown" => Key::DownArrow,
        "ArrowLeft" => Key::LeftArrow,
        "ArrowRight" => Key::RightArrow,
        "ArrowUp" => Key::UpArrow,
        "Backspace" => Key::Backspace,
        "Control" => Key::Control,
        "Delete" => Key::Delete,
        "End" => Key::End,
        "Enter" => Key::Return,
        "Escape" => Key::Escape,
        "F1" => Key::F1,
        "F10" => Key::F10,
        "Home" => Key::Home,
        "Meta" => Key::Meta,
        "PageDown" => Key::PageDown,
        "PageUp" => Key::PageUp,
        "Shift" => Key::Shift,
        "Tab" => Key::Tab,
        _ => return (name.chars().count() == 1).then(|| name.into()),
    };
    Some(key.into())
}
