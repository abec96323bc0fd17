//! In a page, Slint hands the markup's SVG pictures to the browser, and its software renderer then
//! panics on them. So `build.rs` has the generated code call `load` instead.

use std::cell::Cell;

use slint::Image;
use slint::private_unstable_api::re_exports::Slice;

/// Makes pixels from an SVG file.
pub type Painter = fn(&[u8]) -> Option<Image>;

thread_local! {
    static PAINTER: Cell<Painter> = const { Cell::new(|_| None) };
}

/// Call it before making a window.
pub fn draw_with(painter: Painter) {
    PAINTER.set(painter);
}

pub(crate) fn load(svg: Slice<'static, u8>, _format: Slice<'_, u8>) -> Image {
    PAINTER.get()(&svg).unwrap_or_default()
}
