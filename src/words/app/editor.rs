//! In the editor: its tools, and what is being drawn.

use crate::game::{RuleTool, Sketch, SketchError};
use crate::lang::{Lang, Phrase, Text, msg, say};
use crate::rules::{Digit, Grid, Rules};

/// None is the tool for digits.
pub fn tool_name(tool: Option<RuleTool>) -> Phrase {
    tool.map_or(msg::editor_digits_tool, |tool| tool.info().name)
}

pub fn how_to(tool: Option<RuleTool>, is_touch: bool) -> Phrase {
    match tool.map(RuleTool::info) {
        None if is_touch => msg::editor_how_to_tap,
        None => msg::editor_how_to_type,
        Some(tool) => tool.how_to_by_touch.filter(|_| is_touch).unwrap_or(tool.how_to),
    }
}

pub fn how_to_pick(tool: RuleTool, is_touch: bool) -> Phrase {
    match (tool.takes_number(), is_touch) {
        (true, false) => msg::editor_how_to_pick,
        (true, true) => msg::editor_how_to_pick_by_touch,
        (false, false) => msg::editor_how_to_pick_plain,
        (false, true) => msg::editor_how_to_pick_plain_by_touch,
    }
}

/// For a cage or a region that has several cells, and may get more.
pub fn how_to_go_on(sketch: &Sketch, lang: Lang) -> String {
    let sum = (sketch.tool() == RuleTool::Cage).then_some(msg::editor_now_the_sum);
    Text::sentences(sum.into_iter().chain([msg::editor_how_to_branch])).say(lang)
}

/// While a rule waits for its number, or a region for more cells.
pub fn prompt(sketch: &Sketch, size: usize, lang: Lang) -> Option<String> {
    let (tool, cells) = (sketch.tool(), sketch.cells().len());
    if !sketch.is_under_way() {
        return None;
    }
    if tool == RuleTool::Region {
        return (cells != size).then(|| say!(lang, editor_region_size, size, cells));
    }
    let figure = |&figure: &u8| Digit::new(figure).map_or('0', Digit::to_char);
    let typed: String = sketch.figures().iter().map(figure).collect();
    tool.info().typed.map(|number| (number.prompt)(&typed, cells, lang))
}

pub fn not_drawn(error: SketchError, lang: Lang) -> String {
    match error {
        SketchError::Shape(tool) => how_to(Some(tool), true).text(lang).into(),
        SketchError::RegionSize { cells, size } => say!(lang, editor_region_size, size, cells),
        SketchError::Sum { cells, sum, least, most } => {
            say!(lang, editor_impossible_sum, count = cells, sum, least, most)
        }
        SketchError::Refused(error) => error.message(lang),
    }
}

/// A killer's cages, or else the givens and the marks.
pub fn clue_count(rules: &Rules, givens: &Grid, lang: Lang) -> String {
    let (all, cages) = (&rules.variant().constraints, rules.cages().len());
    let marks = all.iter().filter(|rule| !rule.name().info().is_everywhere).count();
    match givens.filled().len() + marks {
        count if count == cages && cages > 0 => say!(lang, editor_cage_count, count),
        count => say!(lang, editor_clue_count, count),
    }
}
