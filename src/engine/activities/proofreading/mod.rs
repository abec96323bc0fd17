//! The player checks what was read from a picture, before it becomes a game.

mod keeping;
mod mending;
mod screen;

use std::rc::Rc;

use super::corners::CornersPage;
use super::importing;
use super::prelude::*;
use super::scanning::{ScannedGrid, SourcePicture};
use crate::engine::input::{PadKey, Selecting};
use crate::engine::order::Assessment;
use crate::engine::pixels::Pixels;
use crate::engine::screen::Tool;
use crate::engine::selection::Selection;
use crate::game::{GamePuzzle, Origin};
use crate::rules::{Cell, CellSet, Digit, Puzzle};
use crate::scan::{BoardDoubt, BoardReading, CageDoubt, CellDoubt, Corners, Holding};
use keeping::{Keeping, record_of};

register! {
    commands {
        AsGiven command_as_given [Plain('g')],
        AsEntry command_as_entry [Plain('e')],
        MendNotes command_mend_notes [Plain('n')],
        MendSum command_mend_sum [Plain('s')],
        MendWall command_mend_wall [Plain('w')],
        TakeSum command_take_sum [],
        TurnBoxes command_turn_boxes [],
        NextDoubt command_next_doubt [Plain(' ')],
        MoveCorners command_move_corners [],
    }
    jobs { solve_as_read }
}

/// A puzzle that needs more guesses than this is solved in a job.
const GUESSES_IN_A_FRAME: u32 = 500;

pub struct Proofreading {
    source: SourcePicture,
    corners: Corners,
    straightened: Rc<Pixels>,
    board: BoardReading,
    /// The board before each change, for Undo.
    earlier: Vec<BoardReading>,
    /// What was read, before the player changed any of it.
    as_read: BoardReading,
    /// None while it is being worked out.
    verdict: Option<Assessment>,
    solving: Job<Assessment>,
    selection: Selection,
    tool: MendTool,
    keeping: Keeping,
}

/// What the pad and a tap change.
#[derive(Clone, Copy, PartialEq)]
enum MendTool {
    Digit,
    Notes,
    /// `tens` is the figure that was typed last, if another may follow it.
    Sum {
        tens: Option<u16>,
    },
    Wall,
}

const NEW_SUM: MendTool = MendTool::Sum { tens: None };

fn solve_as_read(clues: &Puzzle, cancel: &Cancel) -> Result<Assessment, Cancelled> {
    GamePuzzle::new(clues, Origin::Imported, cancel)
}

impl Proofreading {
    pub fn new(source: SourcePicture, grid: ScannedGrid, services: &mut Services) -> Proofreading {
        let mut page = Proofreading {
            source,
            corners: grid.corners,
            straightened: grid.straightened.into(),
            as_read: grid.board.clone(),
            board: grid.board,
            earlier: Vec::new(),
            verdict: None,
            solving: Job::default(),
            selection: Selection::default(),
            tool: MendTool::Digit,
            keeping: Keeping::Nowhere,
        };
        page.solve(services);
        page.select_next_doubt();
        page
    }

    /// Takes another reading of the same picture. The player's mends stand, until Undo. Those of a
    /// board of another size stay in the archive.
    pub fn read_again(&mut self, grid: ScannedGrid, services: &mut Services) {
        self.archive(services);
        let fresh = Proofreading::new(self.source.clone(), grid, services);
        let old = std::mem::replace(self, fresh);
        if old.board.size() == self.board.size() {
            self.change(services, |board| mending::repeat_mends(board, &old.as_read, &old.board));
            (self.keeping, self.selection) = (old.keeping, Selection::default());
            self.select_next_doubt();
        }
    }

    fn solve(&mut self, services: &mut Services) {
        let clues = self.board.puzzle();
        self.verdict = solve_as_read(&clues, &Cancel::after(GUESSES_IN_A_FRAME)).ok();
        self.solving = if self.verdict.is_some() {
            Job::default()
        } else {
            services.start(solve_as_read, clues)
        };
    }

    fn change(&mut self, services: &mut Services, change: impl FnOnce(&mut BoardReading)) {
        let before = self.board.clone();
        change(&mut self.board);
        if self.board.puzzle() != before.puzzle() {
            self.solve(services);
        }
        if self.board != before {
            self.earlier.push(before);
        }
    }

    fn is_killer(&self) -> bool {
        !self.as_read.cages.is_empty() || !self.board.cages.is_empty()
    }

    fn is_mended(&self) -> bool {
        record_of(&self.board) != record_of(&self.as_read)
    }

    fn is_playable(&self) -> bool {
        matches!(self.verdict, Some(Ok(_)))
            && self.board.cages.iter().all(|cage| cage.is_possible(self.board.size()))
    }

    /// The sum that would make the board's total right, if the selected cage has another.
    fn better_sum(&self) -> Option<u16> {
        let cell = self.selection.cursor().filter(|_| self.is_killer())?;
        let (cage, holding) = (self.board.cage_of(cell), self.board[cell].holding);
        let is_given = cage.sum.is_none() && cage.cells.len() == 1 && holding.digit().is_some();
        self.board.sum_by_total(cell).filter(|&sum| cage.sum != Some(sum) && !is_given)
    }

    /// Also takes up the tool that would mend it.
    fn select_next_doubt(&mut self) {
        let doubtful = self.board.doubtful().iter();
        let is_later = |&cell: &Cell| self.selection.cursor().is_none_or(|it| it <= cell);
        let Some(cell) = doubtful.clone().filter(is_later).chain(doubtful).next() else {
            return self.tool = MendTool::Digit;
        };
        self.selection = Selection::of(cell);
        self.tool = match (self.board[cell].doubt, self.board.cage_of(cell).doubt) {
            (Some(CellDoubt::Notes), _) => MendTool::Notes,
            (Some(_), _) => MendTool::Digit,
            (None, Some(CageDoubt::Walls)) => MendTool::Wall,
            (None, _) => NEW_SUM,
        };
    }

    fn select(&mut self, how: Selecting, services: &mut Services) {
        let (from, size) = (self.selection.cursor(), self.board.size());
        // Shift and a drag select nothing more: a cell is mended at a time.
        let step = match how {
            Selecting::DragTo(cell) | Selecting::Toggle(cell) => Selecting::Click(cell),
            Selecting::Extend { down, right } => Selecting::Move { down, right },
            _ => how,
        };
        self.selection.change(step, size);
        let pair = from.zip(self.selection.cursor()).map(<[Cell; 2]>::from);
        let neighbours = pair.filter(|&[one, other]| CellSet::of(one).neighbours().contains(other));
        match (self.tool, neighbours) {
            (MendTool::Sum { .. }, _) => self.tool = NEW_SUM,
            (MendTool::Wall, Some(pair)) if !matches!(how, Selecting::Move { .. }) => {
                let mut fits = true;
                self.change(services, |board| fits = mending::toggle_wall(board, pair));
                if !fits {
                    services.tell(Message::CageTooLarge(size));
                }
                // The next tap chooses a cell, and changes no wall.
                if !matches!(how, Selecting::Extend { .. }) {
                    self.selection = Selection::default();
                }
            }
            _ => {}
        }
    }

    fn press(&mut self, cell: Cell, key: PadKey, services: &mut Services) {
        match (self.tool, key) {
            (MendTool::Sum { tens }, _) => self.type_sum(cell, tens, key, services),
            (_, PadKey::Erase) => {
                self.change(services, |board| mending::set_holding(board, cell, Holding::Blank));
            }
            (MendTool::Notes, PadKey::Digit(digit)) => {
                self.change(services, |board| mending::toggle_note(board, cell, digit));
            }
            (MendTool::Digit | MendTool::Wall, PadKey::Digit(digit)) => {
                let holding = self.role_for(cell)(digit);
                self.change(services, |board| mending::set_holding(board, cell, holding));
            }
        }
    }

    /// The key that erases is also the 0.
    fn type_sum(&mut self, cell: Cell, tens: Option<u16>, key: PadKey, services: &mut Services) {
        let figure = if let PadKey::Digit(digit) = key { digit.get().into() } else { 0 };
        let sum = Some(10 * tens.unwrap_or(0) + figure).filter(|&sum| sum > 0);
        let steps = self.earlier.len();
        self.change(services, |board| mending::set_sum(board, cell, sum));
        if tens.is_some() {
            // Both figures are one step for Undo.
            self.earlier.truncate(steps.max(1));
        }
        self.tool = MendTool::Sum { tens: sum.filter(|&sum| sum < 5) };
    }

    /// What a digit that is typed into this cell most likely is.
    fn role_for(&self, cell: Cell) -> fn(Digit) -> Holding {
        match self.board[cell].holding {
            Holding::Given(_) => Holding::Given,
            Holding::Entry(_) => Holding::Entry,
            _ if self.is_playable() && !self.board.entries().filled().is_empty() => Holding::Entry,
            _ => Holding::Given,
        }
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Navigation {
        match (command, self.selection.cursor()) {
            (Command::AsGiven | Command::AsEntry, Some(cell)) if self.tool == MendTool::Digit => {
                let role =
                    if command == Command::AsGiven { Holding::Given } else { Holding::Entry };
                self.change(services, |board| mending::set_role(board, cell, role));
            }
            (Command::AsGiven | Command::AsEntry, _) => self.tool = MendTool::Digit,
            (Command::MendNotes, _) => self.tool = MendTool::Notes,
            (Command::MendSum, _) => self.tool = NEW_SUM,
            (Command::MendWall, _) => self.tool = MendTool::Wall,
            (Command::Erase, Some(cell)) => self.press(cell, PadKey::Erase, services),
            (Command::TakeSum, Some(cell)) => {
                let sum = self.better_sum();
                self.change(services, |board| mending::set_sum(board, cell, sum));
            }
            (Command::TurnBoxes, _) => self.change(services, |board| {
                board.houses =
                    mending::with_turned_boxes(&board.houses).unwrap_or(board.houses.clone());
            }),
            (Command::NextDoubt, cursor) => {
                self.change(services, |board| match board.doubt {
                    Some(BoardDoubt::Houses) => board.doubt = None,
                    _ => cursor.into_iter().for_each(|cell| mending::accept(board, cell)),
                });
                self.select_next_doubt();
            }
            (Command::Undo, _) => {
                self.board = self.earlier.pop().unwrap_or_else(|| self.board.clone());
                self.solve(services);
            }
            (Command::MoveCorners, _) => {
                return Navigation::push(CornersPage::at(self.corners, self.source.clone()));
            }
            (Command::PlayDraft | Command::EditClues, _) => {
                self.unarchive(services);
                self.keeping = Keeping::HandedOn;
                return importing::play(record_of(&self.board));
            }
            (Command::Back, _) => {
                return Navigation::with_shell(|shell| {
                    shell.pop();
                    shell.services.tell(Message::MendsKept);
                });
            }
            _ => {}
        }
        Navigation::Stay
    }
}

impl Activity for Proofreading {
    fn handle(&mut self, input: Input, services: &mut Services) -> Navigation {
        // Calling off the wait for its game leaves the player here, with mends to keep.
        if matches!(self.keeping, Keeping::HandedOn) {
            self.keeping = Keeping::Nowhere;
        }
        let (before, mut navigation) = (self.board.clone(), Navigation::Stay);
        match (input, self.selection.cursor()) {
            (Input::Select(how), _) => self.select(how, services),
            (Input::Type(_) | Input::PressPad(_), None) => services.tell(Message::SelectCell),
            (Input::Type(key) | Input::PressPad(key), Some(cell)) => {
                self.press(cell, key, services)
            }
            (Input::WriteWith(Tool::Note, digit), Some(cell)) if digit.index() < self.size() => {
                self.change(services, |board| mending::toggle_note(board, cell, digit));
            }
            (Input::Command(command), _) => {
                if matches!(self.tool, MendTool::Sum { .. }) {
                    self.tool = NEW_SUM;
                }
                navigation = self.run(command, services);
            }
            _ => {}
        }
        if self.board != before {
            self.archive(services);
        }
        navigation
    }

    fn size(&self) -> usize {
        self.board.size()
    }

    fn highest_digit(&self) -> usize {
        if matches!(self.tool, MendTool::Sum { .. }) { 9 } else { self.size() }
    }

    fn offers(&self, command: Command) -> Option<Availability> {
        let holding = self.selection.cursor().map(|cell| self.board[cell].holding);
        let role = |has_role: bool| match self.tool {
            MendTool::Digit => Availability {
                checked: has_role,
                ..Availability::when(holding.and_then(Holding::digit).is_some())
            },
            _ => Availability::ENABLED,
        };
        // Only a screenshot's notes are read.
        let has_notes = || {
            let mut cells = self.as_read.houses.cells().iter();
            cells.any(|cell| matches!(self.as_read[cell].holding, Holding::Notes(_)))
        };
        let is_asking = self.board.doubt == Some(BoardDoubt::Houses);
        Some(match command {
            Command::AsGiven => role(matches!(holding, Some(Holding::Given(_)))),
            Command::AsEntry => role(matches!(holding, Some(Holding::Entry(_)))),
            Command::MendNotes if has_notes() => Availability::switch(self.tool == MendTool::Notes),
            Command::MendSum if self.is_killer() => {
                Availability::switch(matches!(self.tool, MendTool::Sum { .. }))
            }
            Command::MendWall if self.is_killer() => {
                Availability::switch(self.tool == MendTool::Wall)
            }
            Command::TakeSum => Availability::when(self.better_sum().is_some()),
            Command::TurnBoxes => {
                mending::with_turned_boxes(&self.board.houses).map(|_| Availability::ENABLED)?
            }
            Command::Erase => Availability::when(holding.is_some()),
            Command::NextDoubt => {
                Availability::when(is_asking || !self.board.doubtful().is_empty())
            }
            Command::Undo => Availability::when(!self.earlier.is_empty()),
            Command::Back if self.is_mended() => Availability::ENABLED,
            Command::PlayDraft => Availability::when(self.is_playable()),
            Command::EditClues => Availability::when(matches!(self.verdict, Some(Err(_)))),
            Command::MoveCorners => Availability::ENABLED,
            _ => return None,
        })
    }

    fn menu(&self, _: bool) -> &'static [&'static [Command]] {
        &[&[Command::MoveCorners, Command::TurnBoxes, Command::EditClues], &[Command::Quit]]
    }

    fn collect(&mut self, services: &mut Services) -> Navigation {
        if let Some(verdict) = self.solving.take() {
            self.verdict = Some(verdict);
            // What was kept meanwhile has no solution yet.
            if let Keeping::Archived(_) = self.keeping {
                self.unarchive(services);
                self.archive(services);
            }
        }
        Navigation::Stay
    }

    fn screen(&self, services: &Services) -> Screen {
        Screen::from(self.board_screen(services.lang()))
    }

    fn save(&mut self, services: &mut Services) {
        self.archive(services);
    }

    fn leave(&mut self, services: &mut Services) {
        self.archive(services);
    }
}
