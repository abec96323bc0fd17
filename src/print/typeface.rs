//! Measuring text in the embedded fonts, and making any text fit them.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::PrintError;
use crate::fonts;

/// The height of a digit, as a share of the font size.
pub(super) const DIGIT_HEIGHT: f32 = 0.733;
/// Stands for a character that the font lacks.
const MISSING: char = '□';
/// The font's `…` is the Chinese one, which floats above the line.
const ELLIPSIS: &str = "...";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

pub(super) struct Glyph {
    pub(super) id: GlyphId,
    /// As a share of the font size.
    pub(super) advance: f32,
}

pub(super) struct Typeface {
    regular: FontRef<'static>,
    bold: FontRef<'static>,
}

impl Typeface {
    pub(super) fn embedded() -> Result<Typeface, PrintError> {
        let load = |bytes| FontRef::new(bytes).map_err(PrintError::encoding);
        Ok(Typeface { regular: load(fonts::REGULAR)?, bold: load(fonts::BOLD)? })
    }

    pub(super) fn font(&self, weight: Weight) -> &FontRef<'static> {
        match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
        }
    }

    /// A glyph for each character.
    pub(super) fn glyphs(&self, text: &str, weight: Weight) -> Vec<Glyph> {
        let font = self.font(weight);
        let (charmap, metrics) =
            (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()));
        let glyph = |character| {
            let id = charmap.map(character).unwrap_or_default();
            Glyph { id, advance: metrics.advance_width(id).unwrap_or_default() / 1000.0 }
        };
        text.chars().map(glyph).collect()
    }

    pub(super) fn width(&self, text: &str, weight: Weight, size: f32) -> f32 {
        self.glyphs(text, weight).iter().map(|glyph| glyph.advance).sum::<f32>() * size
    }

    /// Anyone's text as one line of the regular font, cut with an ellipsis to at most `room` wide.
    pub(super) fn fit(&self, text: &str, size: f32, room: f32) -> String {
        let charmap = self.regular.charmap();
        let printable = |character: char| match character {
            _ if character.is_whitespace() || character.is_control() => ' ',
            _ if charmap.map(character).is_some() => character,
            _ => MISSING,
        };
        let line: String =
            text.nfc().filter(|&c| !is_combining_mark(c)).take(400).map(printable).collect();
        let width = |text: &str| self.width(text, Weight::Regular, size);
        if width(&line) <= room {
            return line;
        }
        let mut used = width(ELLIPSIS);
        if used > room {
            return String::new();
        }
        let glyphs = self.glyphs(&line, Weight::Regular);
        let fitting = line.chars().zip(glyphs).take_while(|(_, glyph)| {
            used += glyph.advance * size;
            used < room
        });
        let start: String = fitting.map(|(character, _)| character).collect();
        format!("{}{ELLIPSIS}", start.trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_fits_its_room_with_glyphs_that_exist() {
        let typeface = Typeface::embedded().unwrap();
        let titles = [
            "W".repeat(999),
            "每日数独".repeat(30),
            "\u{1F9E9} судоку\u{0}\n수도쿠 e\u{301}".to_owned(),
        ];
        for title in titles {
            for room in [0.0, 5.0, 40.0, 300.0] {
                let line = typeface.fit(&title, 10.0, room);
                assert!(typeface.width(&line, Weight::Regular, 10.0) <= room, "{line}");
                assert!(
                    typeface.glyphs(&line, Weight::Regular).iter().all(|g| g.id != GlyphId::NOTDEF)
                );
            }
        }
        assert_eq!(typeface.fit("Cafe\u{301} 第3题\u{1F9E9}", 10.0, 300.0), "Café 第3题□");
    }
}
