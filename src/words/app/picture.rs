//! Checking what was read from a picture.

use super::phrase::Phrase;
use crate::game::Flaw;
use crate::lang::{Lang, say};
use crate::rules::Cell;
use crate::scan::{self, Doubt, Holding, Reading, ScanError};

pub const HEADING: Phrase = Phrase("From a picture", "图片识别");
pub const READY: Phrase = Phrase("Ready to play", "可以开始了");
pub const IT_IS_RIGHT: Phrase = Phrase("It’s right", "没错");
pub const CHECK_THE_MARKED: Phrase =
    Phrase("Compare the marked cells with the picture.", "请把标出的格子与图片对照一下。");
pub const HOW_TO_MEND: Phrase = Phrase(
    "To mend a cell, select it and press its digit. Your game is kept.",
    "要改正某一格，选中它再按正确的数字。原来的对局会保留。",
);
pub const CORNERS: Phrase = Phrase("Where is the grid?", "盘面在哪里？");

pub fn to_check(count: usize, lang: Lang) -> String {
    match count {
        1 => say!(lang, "1 cell to check", "有 1 格待核对"),
        _ => say!(lang, "{count} cells to check", "有 {count} 格待核对"),
    }
}

pub fn doubt(cell: Cell, holding: Holding, doubt: Doubt, lang: Lang) -> String {
    match (doubt, holding.digit()) {
        (Doubt::Role, Some(digit)) => {
            say!(
                lang,
                "Is the {digit} in {cell} a given, or your entry?",
                "{cell} 的 {digit} 是已知数，还是你填的？"
            )
        }
        (Doubt::Mended, Some(digit)) if holding == Holding::Given(digit) => say!(
            lang,
            "{cell} is unclear. With a given {digit} there, the puzzle has one solution.",
            "{cell} 看不清。把它当作已知数 {digit}，这道题有唯一解。",
        ),
        (Doubt::Mended, _) => say!(
            lang,
            "{cell} is unclear. With no given there, the puzzle has one solution.",
            "{cell} 看不清。不把它当作已知数，这道题有唯一解。",
        ),
        (_, Some(digit)) => {
            say!(lang, "Does the picture have {digit} in {cell}?", "图片里 {cell} 是 {digit} 吗？")
        }
        (_, None) => say!(
            lang,
            "Is {cell} without a digit in the picture?",
            "图片里 {cell} 确实没有填数吗？"
        ),
    }
}

pub fn summary(readings: &[Reading], lang: Lang) -> String {
    let givens = scan::givens(readings).digits().count();
    match scan::entries(readings).digits().count() {
        0 => say!(lang, "{givens} givens, with one solution.", "{givens} 个已知数，有唯一解。"),
        1 => say!(
            lang,
            "{givens} givens, with one solution, and 1 entry of yours in blue.",
            "{givens} 个已知数，有唯一解；蓝色的 1 个是你填的。",
        ),
        entries => say!(
            lang,
            "{givens} givens, with one solution, and {entries} entries of yours in blue.",
            "{givens} 个已知数，有唯一解；蓝色的 {entries} 个是你填的。",
        ),
    }
}

pub fn about_flaw(flaw: &Flaw) -> Phrase {
    match flaw {
        Flaw::Conflict | Flaw::NoSolution => Phrase(
            "A given may be misread, or one of your entries taken for a given.",
            "可能有已知数读错了，或者把你填的数当成了已知数。",
        ),
        Flaw::Multiple(_) => Phrase(
            "A given may be missing, or taken for an entry. Or the puzzle has rules of its own.",
            "可能漏了已知数，或者把它当成了你填的数；也可能这道题另有规则。",
        ),
    }
}

pub fn about_corners(problem: Option<ScanError>, lang: Lang) -> String {
    match problem.map(|problem| problem.text(lang)) {
        Some(problem) => say!(
            lang,
            "{problem} If it has a classic 9×9, drag the rings to its four corners.",
            "{problem}如果图里有标准 9×9 数独，请把圆圈拖到它的四个角上。",
        ),
        None => say!(
            lang,
            "Drag the rings to the four corners of the grid.",
            "请把圆圈拖到盘面的四个角上。"
        ),
    }
}
