//! The editor's bar, its palette, and the samples of marks in the palette's drawer.

use std::sync::LazyLock;

use slint::{ComponentHandle, Model};
use tiny_skia::{PathBuilder, Rect};

use super::fields::show_fields;
use super::models::{nested, update};
use super::shapes::{bounds_of_all, mark};
use crate::app::ui::{self, AppWindow};
use crate::engine::screen::{EditorPad, EditorPanel};
use crate::game::RuleTool;
use crate::rules::{Cell, Mark, MarkInk};

/// Each takes the compiling of some rules, which is too slow for every frame.
static SAMPLES: LazyLock<Vec<(RuleTool, Vec<Mark>)>> =
    LazyLock::new(|| RuleTool::all().into_iter().map(|tool| (tool, marks_of(tool))).collect());

pub fn show(editor: &EditorPanel, window: &AppWindow) {
    let ui = window.global::<ui::Editor>();
    show_fields(editor.fields.clone(), ui.get_fields(), |model| ui.set_fields(model));
    ui.set_instruction((&editor.instruction).into());
    ui.set_has_pad(editor.pad != EditorPad::Hidden);
    ui.set_aim(editor.aim.into());
    update(ui.get_repairs(), |model| ui.set_repairs(model), editor.repairs.iter().map(Into::into));
    let shown = ui.get_samples();
    let samples = editor.drawer.iter().enumerate();
    let samples = samples.map(|(row, &tool)| sample(tool, shown.row_data(row).unwrap_or_default()));
    update(ui.get_samples(), |model| ui.set_samples(model), samples);
}

fn marks_of(tool: RuleTool) -> Vec<Mark> {
    let shapes = tool.sample().map(|rules| rules.shapes()).unwrap_or_default();
    let square = |cell: Cell| {
        let rect = Rect::from_xywh(cell.col() as f32, cell.row() as f32, 0.94, 0.94)?;
        Some(Mark { outline: PathBuilder::from_rect(rect), ink: MarkInk::Pale })
    };
    let shaded = shapes.shaded.iter().filter_map(square);
    shaded.chain(shapes.under).chain(shapes.over).collect()
}

fn sample(tool: RuleTool, old: ui::ToolSample) -> ui::ToolSample {
    let marks = SAMPLES.iter().find(|(of, _)| *of == tool).map_or(&[][..], |(_, marks)| marks);
    ui::ToolSample {
        bounds: bounds_of_all(marks.iter().map(|mark| &mark.outline)),
        marks: nested(old.marks, marks.iter().map(mark)),
    }
}
