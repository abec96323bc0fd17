//! The steps that scenarios are made of.

use std::time::Duration;

use crate::Cancel;
use crate::app::Headless;
use crate::coach::Topic;
use crate::engine::screen::{Content, Screen, SheetScreen};
use crate::engine::{Command, SudokuEngine};
use crate::rules::{CandidateGrid, Cell, Digit, Grid, Puzzle};
use crate::variant::path;

impl Headless {
    pub(super) fn run(&self, commands: &[Command]) {
        for &command in commands {
            self.engine().invoke_run(command.id().into());
            self.settle();
        }
    }

    pub(super) fn after(&self, scenario: fn(&Headless), commands: &[Command]) {
        scenario(self);
        self.run(commands);
    }

    /// Turns on the switch that has this place on the settings page.
    pub(super) fn switch_on(&self, field: i32) {
        self.run(&[Command::ShowSettings]);
        self.engine().invoke_choose(field, 1);
        self.run(&[Command::Back]);
    }

    pub(super) fn start_level(&self, level: i32) {
        self.engine().invoke_set_difficulty(level);
        self.settle();
    }

    /// Starts a Medium game from a tile of the page for choosing one, at these options for its
    /// kind and its size.
    pub(super) fn start_kind(&self, tile: i32, kind: i32, size: Option<i32>) {
        self.run(&[Command::ChoosePuzzle]);
        self.engine().invoke_choose_row(tile);
        self.engine().invoke_choose(0, kind);
        self.engine().invoke_choose(1, size.unwrap_or(-1));
        self.engine().invoke_choose(2, 1);
        self.run(&[Command::PlayChosen]);
        self.engine().invoke_select(1, 2);
    }

    pub(super) fn open_lesson(&self, topic: Topic) {
        self.run(&[Command::ShowLessons]);
        let title = topic.title(self.app.inspect(SudokuEngine::lang));
        self.engine().invoke_edit(0, title.as_str().into());
        let Screen::Sheet(SheetScreen { content: Content::Path(page), .. }) =
            self.app.inspect(SudokuEngine::frame).screen
        else {
            return;
        };
        let index = page.rows.iter().position(|row| row.chapter.is_none() && row.title == title);
        self.engine().invoke_choose_row(index.map_or(-1, |index| index as i32));
    }

    pub(super) fn select(&self, cell: Cell) {
        self.engine().invoke_select(cell.row() as i32, cell.col() as i32);
    }

    pub(super) fn enter(&self, cell: Cell, digit: Digit) {
        self.select(cell);
        self.engine().invoke_input_digit(digit.get().into());
    }

    pub(super) fn puzzle(&self, givens: Grid) -> Puzzle {
        Puzzle::fitting(self.game().rules().clone(), givens)
    }

    pub(super) fn candidates(&self) -> CandidateGrid {
        self.puzzle(self.game().position().values()).candidates()
    }

    /// The blanks with their digits, in an order that reasoning would find them.
    pub(super) fn deductions(&self) -> Vec<(Cell, Digit)> {
        let steps =
            path(&self.puzzle(self.game().position().values()), &Cancel::new()).unwrap_or_default();
        let placements = steps.into_iter().flat_map(|step| step.placements);
        placements.map(|placed| (placed.cell, placed.digit)).collect()
    }

    /// The blanks with their digits, row by row.
    pub(super) fn answers(&self) -> Vec<(Cell, Digit)> {
        let game = self.game();
        let solution =
            game.puzzle().and_then(|it| it.solution()).into_iter().flat_map(|it| it.digits());
        solution.filter(|&(cell, _)| game.position()[cell].value().is_none()).collect()
    }

    pub(super) fn win(&self, time_a_move: Duration) {
        for (cell, digit) in self.deductions() {
            self.wait(time_a_move);
            self.enter(cell, digit);
        }
    }

    /// Enters in the first blank that can take one a wrong digit that is legal, or that is not.
    pub(super) fn blunder(&self, legal: bool) {
        let grid = self.candidates();
        let wrong_digit = |(cell, right): (Cell, Digit)| {
            let fits = |digit| grid.digits(cell).contains(digit) == legal;
            Some((cell, grid.rules().digits().iter().find(|&digit| digit != right && fits(digit))?))
        };
        if let Some((cell, digit)) = self.answers().into_iter().skip(14).find_map(wrong_digit) {
            self.enter(cell, digit);
        }
    }

    pub(super) fn paste(&self, text: String) {
        self.host().clipboard.replace(Some(text));
        self.run(&[Command::Paste]);
    }
}
