//! Why a picture gave no puzzle, and what to do instead.

use serde::{Deserialize, Serialize};

use super::{MOST_BYTES, MOST_PIXELS};
use crate::Cancelled;
use crate::lang::{Lang, say};

/// Why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScanError {
    /// Text, or any other file.
    NotAPicture,
    /// An iPhone's own format.
    Heic,
    /// A document.
    Pdf,
    /// GIF, TIFF, BMP or AVIF.
    OtherFormat,
    /// More than [`MOST_BYTES`].
    TooManyBytes,
    /// More than [`MOST_PIXELS`].
    TooManyPixels,
    /// It does not decode.
    Damaged,
    /// No grid with digits.
    NoPuzzle,
    /// A grid with cages.
    Killer,
    /// A grid of so many cells to a side.
    OtherSize(usize),
    /// It was stopped.
    Cancelled,
}

impl From<Cancelled> for ScanError {
    fn from(_: Cancelled) -> ScanError {
        ScanError::Cancelled
    }
}

impl ScanError {
    /// The cause, and what to do about it.
    pub fn text(self, lang: Lang) -> String {
        let (megabytes, megapixels) = (MOST_BYTES >> 20, MOST_PIXELS / 1_000_000);
        match self {
            ScanError::NotAPicture => {
                say!(
                    lang,
                    "This is not a PNG, JPEG or WebP picture.",
                    "这不是 PNG、JPEG 或 WebP 图片。"
                )
            }
            ScanError::Heic => say!(
                lang,
                "HEIC photos cannot be read. Export this one as a JPEG, or take a screenshot of it.",
                "无法读取 HEIC 照片。请把它导出为 JPEG，或者截图后再试。",
            ),
            ScanError::Pdf => say!(
                lang,
                "A PDF cannot be read. Open it and take a screenshot of the puzzle.",
                "无法读取 PDF。请打开它，给题目截图后再试。",
            ),
            ScanError::OtherFormat => say!(
                lang,
                "Pictures of this format cannot be read. Save it as PNG, JPEG or WebP.",
                "无法读取这种格式的图片。请另存为 PNG、JPEG 或 WebP。",
            ),
            ScanError::TooManyBytes => say!(
                lang,
                "The picture is larger than {megabytes} MB. Crop it or save it smaller.",
                "图片超过了 {megabytes} MB。请裁剪或缩小后再试。",
            ),
            ScanError::TooManyPixels => say!(
                lang,
                "The picture has more than {megapixels} megapixels. Crop it or save it smaller.",
                "图片超过了 {megapixels} 百万像素。请裁剪或缩小后再试。",
            ),
            ScanError::Damaged => {
                say!(lang, "The picture is damaged or cut short.", "图片已损坏或不完整。")
            }
            ScanError::NoPuzzle => {
                say!(lang, "No Sudoku was found in this picture.", "这张图片里没有找到数独。")
            }
            ScanError::Killer => say!(
                lang,
                "This looks like a killer Sudoku. Only classic puzzles can be read from a picture.",
                "这看起来是杀手数独。图片识别只支持标准数独。",
            ),
            ScanError::OtherSize(size) => say!(
                lang,
                "This looks like a {size}×{size} grid. Only 9×9 puzzles can be read from a picture.",
                "这看起来是 {size}×{size} 的盘面。图片识别只支持 9×9 数独。",
            ),
            ScanError::Cancelled => say!(lang, "Reading was stopped.", "识别已停止。"),
        }
    }
}
