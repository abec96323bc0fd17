//! The embedded typeface, shared by the window and by printing.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

/// Latin and everyday Chinese.
pub(crate) static REGULAR: &[u8] = include_bytes!("../fonts/JiugongSans-Regular.otf");

/// Latin and the characters of the product's own strings.
pub(crate) static BOLD: &[u8] = include_bytes!("../fonts/JiugongSans-Bold.otf");

/// A glyph's shape at a size in pixels, with `y` running up. None for one with no ink.
pub(crate) fn outline(font: &FontRef, glyph: GlyphId, size: f32) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    let settings = (Size::new(size), LocationRef::default());
    font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
