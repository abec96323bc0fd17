use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use super::PrintError;
use super::board::{self, Frame};
use super::drawing::{Colour, Drawing, Text};
use super::typeface::Typeface;
use crate::format::Record;

/// Cells of 108 pixels and lines of even width, so that every edge falls between pixels.
const FRAME: Frame = Frame { x: 51.0, y: 51.0, side: 978.0, thin: 2.0, thick: 6.0 };
const SIDE: u32 = 1080;

/// The board, with its entries and notes, as a square picture on white.
pub fn png(record: &Record) -> Result<Vec<u8>, PrintError> {
    let typeface = Typeface::embedded()?;
    let mut drawing = Drawing::new(&typeface);
    board::draw(&mut drawing, record, FRAME);

    let mut pixmap = Pixmap::new(SIDE, SIDE).ok_or(PrintError::encoding("bad picture size"))?;
    pixmap.fill(Color::WHITE);
    for (shape, colour) in &drawing.rectangles {
        if let Some(rect) = Rect::from_xywh(shape.x, shape.y, shape.width, shape.height) {
            pixmap.fill_rect(rect, &paint(*colour), Transform::identity(), None);
        }
    }
    for text in &drawing.texts {
        paint_text(&mut pixmap, text, &typeface)?;
    }
    pixmap.encode_png().map_err(PrintError::encoding)
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn paint_text(pixmap: &mut Pixmap, text: &Text, typeface: &Typeface) -> Result<(), PrintError> {
    let outlines = typeface.font(text.style.weight).outline_glyphs();
    let mut x = text.left;
    for glyph in typeface.glyphs(&text.content, text.style.weight) {
        let mut pen = Pen(PathBuilder::new());
        if let Some(outline) = outlines.get(glyph.id) {
            let settings = (Size::new(text.style.size), LocationRef::default());
            outline.draw(settings, &mut pen).map_err(PrintError::encoding)?;
        }
        if let Some(path) = pen.0.finish() {
            // A font's `y` runs up.
            let place = Transform::from_row(1.0, 0.0, 0.0, -1.0, x, text.baseline);
            pixmap.fill_path(&path, &paint(text.style.colour), FillRule::Winding, place, None);
        }
        x += glyph.advance * text.style.size;
    }
    Ok(())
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
