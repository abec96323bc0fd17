//! Scenarios in which a puzzle is brought or set.

use tiny_skia::{Color, FilterQuality, IntRect, Pixmap, PixmapPaint, Transform};

use super::playing::sample;
use crate::app::Headless;
use crate::engine::{Command, Event, FileRequest};
use crate::rules::Grid;
use crate::variant::solve;
use crate::{Cancel, print};

/// A game under way, printed with one digit over another and photographed askew.
pub fn picture(app: &Headless) {
    sample(app);
    let game = app.game();
    let record = game.puzzle().map(|puzzle| game.position().to_record(puzzle.givens()));
    let file = record.and_then(|record| photograph(&print::png_any(&record).ok()?));
    let opened = FileRequest::Open.read(file.unwrap_or_default());
    app.app.act(|engine| engine.receive(Event::Opened("photo.png".into(), Ok(opened))));
    app.settle();
}

fn photograph(png: &[u8]) -> Option<Vec<u8>> {
    let mut page = Pixmap::decode_png(png).ok()?;
    let neighbour = page.clone_rect(IntRect::from_xywh(60, 168, 96, 96)?)?;
    let faintly = PixmapPaint { opacity: 0.5, ..PixmapPaint::default() };
    page.draw_pixmap(168, 168, neighbour.as_ref(), &faintly, Transform::identity(), None);
    let mut photo = Pixmap::new(900, 760)?;
    photo.fill(Color::from_rgba8(150, 118, 84, 255));
    let paint = PixmapPaint { opacity: 0.8, quality: FilterQuality::Bilinear, ..faintly };
    let askew = Transform::from_row(0.56, 0.07, -0.05, 0.55, 170.0, 40.0);
    photo.draw_pixmap(0, 0, page.as_ref(), &paint, askew, None);
    photo.encode_png().ok()
}

/// The sample with a clue missing.
pub fn editor(app: &Headless) {
    app.run(&[Command::LoadSample]);
    let mut digits = app.game().position().values();
    let mut clues = digits.filled().iter();
    let is_unique = |digits: &Grid| {
        solve(&app.puzzle(*digits), &Cancel::new()).is_ok_and(|outcome| outcome.unique().is_some())
    };
    while let Some(cell) = clues.next().filter(|_| is_unique(&digits)) {
        digits[cell] = None;
    }
    app.paste(digits.to_string());
}

/// A killer on its way in, with one cage waiting for the rest of its sum.
pub fn setting(app: &Headless) {
    type_killer(app, |index, sum| match index {
        ..15 => Some(sum),
        15 => Some(sum / 10),
        _ => None,
    });
}

/// A whole killer with one sum too high.
pub fn slip(app: &Headless) {
    type_killer(app, |index, sum| Some(sum + u16::from(index == 9)));
}

/// `typed` gives what is typed for a cage, from its place and its sum.
fn type_killer(app: &Headless, typed: fn(usize, u16) -> Option<u16>) {
    app.start_kind(1, 0, None);
    let puzzle = app.game().puzzle().map(|puzzle| puzzle.clues());
    let Some(puzzle) = puzzle else { return };
    app.run(&[Command::ClearBoard]);
    for (cell, digit) in puzzle.givens().digits() {
        app.select(cell);
        app.engine().invoke_input_digit(digit.get().into());
    }
    app.run(&[Command::NextEditorTool]);
    for (index, cage) in puzzle.rules().cages().iter().enumerate() {
        let Some(sum) = typed(index, cage.sum) else { return };
        cage.cells.iter().take(1).for_each(|cell| app.select(cell));
        for cell in cage.cells.iter().skip(1) {
            app.engine().invoke_toggle_cell(cell.row() as i32, cell.col() as i32);
        }
        for figure in sum.to_string().bytes() {
            app.engine().invoke_input_digit((figure - b'0').into());
        }
    }
}

/// A small thermo puzzle that lacks a clue.
pub fn thermos(app: &Headless) {
    let engine = app.engine();
    app.run(&[Command::ClearBoard]);
    engine.invoke_choose(0, 2);
    engine.invoke_edit(1, "Winter morning".into());
    for (row, col, digit) in [(1, 0, 2), (2, 0, 3), (2, 1, 4), (3, 1, 6), (4, 4, 2)] {
        engine.invoke_select(row, col);
        engine.invoke_input_digit(digit);
    }
    engine.invoke_choose(2, 3);
    let lines: [&[(i32, i32)]; 5] = [
        &[(0, 5), (0, 2)],
        &[(1, 1), (2, 1), (3, 0)],
        &[(2, 3), (2, 2), (1, 2), (1, 3)],
        &[(3, 2), (5, 2)],
        &[(5, 4), (1, 4)],
    ];
    for line in lines {
        engine.invoke_select(line[0].0, line[0].1);
        line[1..].iter().for_each(|&(row, col)| engine.invoke_drag_to(row, col));
        engine.invoke_end_drag();
    }
    app.settle();
    app.run(&[Command::ShowPossible]);
}

pub fn puzzles(app: &Headless) {
    let line = |level| {
        app.start_level(level % 4);
        format!("{}\n", app.game().position().values())
    };
    app.paste((0..12).map(line).collect());
}
