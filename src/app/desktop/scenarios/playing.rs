//! Scenarios of games, and of the pages round them.

use std::time::Duration;

use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};

use crate::app::Headless;
use crate::app::ui::Tool;
use crate::engine::Command;
use crate::engine::screen::{NoteRole, Screen};
use crate::game::DailySeries;
use crate::rules::{Cell, HouseKind};

/// Their places on the settings page.
const TINT_CAGES_FIELD: i32 = 11;
const CENTRE_NOTES_FIELD: i32 = 9;

pub fn sample(app: &Headless) {
    app.run(&[Command::LoadSample]);
    app.deductions().into_iter().take(6).for_each(|(cell, digit)| app.enter(cell, digit));
}

pub fn conflict(app: &Headless) {
    sample(app);
    app.blunder(false);
}

pub fn notes(app: &Headless) {
    app.start_level(3);
    app.run(&[Command::FillNotes]);
    app.answers().into_iter().skip(26).take(1).for_each(|(cell, digit)| app.enter(cell, digit));
}

pub fn markers(app: &Headless) {
    notes(app);
    app.engine().invoke_choose_tool(Tool::ColourCell);
    let pens = [1, 2, 3, 4];
    let blanks = app.answers();
    for (pen, &(cell, _)) in pens.into_iter().zip(blanks.iter().step_by(3)) {
        app.select(cell);
        app.engine().invoke_press_marker(pen);
    }
    app.run(&[Command::ColourNotes]);
    for (pen, &(cell, digit)) in pens.into_iter().zip(blanks.iter().skip(30).step_by(2)) {
        app.engine().invoke_press_marker(pen);
        app.enter(cell, digit);
    }
    app.engine().invoke_extend_sel(0, 1);
}

/// All nine colours, some in one cell, a line, an edge and a cross, and a selection of several cells.
pub fn pen(app: &Headless) {
    let engine = app.engine();
    app.run(&[Command::LoadSample, Command::ColourTool]);
    for colour in 1..=9 {
        for (row, col) in [(4, colour - 1), (5, (colour - 1) / 3)] {
            engine.invoke_select(row, col);
            engine.invoke_press_marker(colour);
        }
    }
    engine.invoke_select(7, 6);
    [(0, 1), (1, 0)].into_iter().for_each(|(down, right)| engine.invoke_extend_sel(down, right));
    app.run(&[Command::DrawLines]);
    let strokes = [&[(1, 5), (1, 11), (5, 15)][..], &[(14, 2), (14, 8), (18, 8)], &[(3, 7)]];
    for (colour, stroke) in [5, 8, 2].into_iter().zip(strokes) {
        engine.invoke_press_marker(colour);
        stroke.iter().for_each(|&(down, across)| engine.invoke_pen_to(down, across));
        engine.invoke_end_drag();
    }
}

/// Box notes as corner marks, and a few cells' candidates in the centre.
pub fn corners(app: &Headless) {
    app.start_level(3);
    app.switch_on(CENTRE_NOTES_FIELD);
    let grid = app.candidates();
    let (rules, blanks) = (grid.rules(), grid.blanks());
    app.engine().invoke_choose_tool(Tool::Note);
    for cell in blanks.iter().filter(|&cell| grid.digits(cell).len() <= 3) {
        for digit in grid.digits(cell) {
            app.enter(cell, digit);
        }
    }
    app.engine().invoke_choose_tool(Tool::Corner);
    for &house in rules.houses().iter().filter(|house| house.kind() == HouseKind::Box) {
        for digit in rules.digits() {
            let places = (rules.cells_of(house) & blanks).iter();
            let places: Vec<_> = places.filter(|&cell| grid.digits(cell).contains(digit)).collect();
            if let [first, second] = places[..] {
                app.enter(first, digit);
                app.enter(second, digit);
            }
        }
    }
}

pub fn killer(app: &Headless) {
    app.start_kind(1, 0, None);
    app.deductions().into_iter().take(12).for_each(|(cell, digit)| app.enter(cell, digit));
    app.run(&[Command::FillNotes]);
    app.answers().into_iter().skip(20).take(1).for_each(|(cell, _)| app.select(cell));
}

pub fn tinted_cages(app: &Headless) {
    app.switch_on(TINT_CAGES_FIELD);
    killer(app);
}

pub fn killer_hint(app: &Headless) {
    app.start_kind(1, 0, None);
    app.run(&[Command::Back, Command::Hint, Command::Hint, Command::Hint]);
}

/// A killer in fog, with its first lit cells solved.
pub fn fog(app: &Headless) {
    app.paste(include_str!("fog.json").into());
    let is_lit = |&(cell, _): &(Cell, _)| cell.row() < 2 && cell.col() < 3;
    app.answers().into_iter().filter(is_lit).for_each(|(cell, digit)| app.enter(cell, digit));
}

pub fn large(app: &Headless) {
    app.start_kind(7, 0, Some(1));
    app.run(&[Command::FillNotes]);
}

pub fn highlight(app: &Headless) {
    app.start_level(3);
    app.run(&[Command::AutoNotes, Command::Highlight]);
    app.engine().invoke_press_digit(5);
}

pub fn won(app: &Headless) {
    for seconds in [9, 6, 8] {
        app.win(Duration::from_secs(seconds));
        app.run(&[Command::NewGame]);
    }
    app.win(Duration::from_secs(7));
}

/// Some of this month's days won, one begun, and today's classic won.
pub fn today(app: &Headless) {
    for day in [3, 4, 5, 6, 9, 11, 12, 13, 14] {
        app.run(&[Command::ShowToday]);
        app.engine().invoke_choose_row(DailySeries::ALL.len() as i32 + day - 1);
        app.run(&[Command::DailyPuzzle]);
        if day == 9 {
            app.run(&[Command::Reveal]);
        } else {
            app.win(Duration::from_secs(7));
        }
    }
    app.run(&[Command::ShowToday]);
}

pub fn check(app: &Headless) {
    sample(app);
    app.blunder(true);
    app.run(&[Command::Check]);
}

/// The last stage of a Hard puzzle's first hint that is more than a single.
pub fn hint(app: &Headless) {
    app.start_level(2);
    app.run(&[Command::FillNotes]);
    let is_reached = || {
        app.app.inspect(|engine| {
            let Screen::Board(screen) = engine.frame().screen else { return true };
            let mut notes =
                screen.board.rules.cells().iter().flat_map(|cell| screen.board.drawn_notes(cell));
            notes.any(|note| note.role == NoteRole::Removed) || engine.game().is_complete()
        })
    };
    while !is_reached() {
        app.wait(Duration::from_secs(4));
        app.run(&[Command::Hint]);
    }
}

/// An Easy game is won, and the rules are known.
pub fn course(app: &Headless) {
    app.run(&[Command::SkipBasics, Command::ShowGame]);
    app.win(Duration::from_secs(5));
    app.run(&[Command::ShowCourse]);
}

/// A chain through the places of one digit.
pub fn links(app: &Headless) {
    app.start_level(3);
    app.run(&[Command::FillNotes]);
    let grid = app.candidates();
    let Some(digit) = grid.rules().digits().iter().next() else { return };
    let places = Vec::from_iter(grid.cells(digit).iter().step_by(3).take(4));
    for (pair, tool) in places.windows(2).zip([Tool::StrongLink, Tool::WeakLink, Tool::StrongLink])
    {
        app.engine().invoke_choose_tool(tool);
        pair.iter().for_each(|&cell| app.enter(cell, digit));
    }
}

pub fn mistake(app: &Headless) {
    sample(app);
    app.blunder(true);
    app.run(&[Command::Hint; 3]);
}

pub fn review(app: &Headless) {
    sample(app);
    app.wait(Duration::from_secs(95));
    app.blunder(true);
    app.run(&[Command::Undo]);
    app.win(Duration::from_secs(5));
    app.run(&[Command::Review, Command::NextMoment]);
}

/// A player with some games behind them.
pub fn veteran(app: &Headless) {
    for seconds in [9, 7, 8, 5, 6] {
        app.win(Duration::from_secs(seconds));
        app.run(&[Command::NewGame]);
    }
    sample(app);
    app.wait(Duration::from_secs(60));
    app.run(&[Command::DailyPuzzle]);
}

pub fn print(app: &Headless) {
    app.run(&[Command::ShowPrint]);
    app.engine().invoke_choose(0, 1);
}

pub fn menu(app: &Headless) {
    sample(app);
    app.window().window().dispatch_event(WindowEvent::KeyPressed { text: Key::F10.into() });
}
