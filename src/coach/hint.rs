//! Hints from the player's own board, and the walk-through, which is one hint after another.

use serde::{Deserialize, Serialize};

use super::{Scene, plan};
use crate::game::{Game, Move, Position, Puzzle};
use crate::grid::{Candidate, CandidateGrid, Cell, CellSet, DigitSet, Grid, HouseKind};
use crate::logic::{self, Step, Technique, Uniqueness};
use crate::solve::solve;
use crate::{Cancel, Cancelled};

/// A longer list of steps is no longer read.
const MOST_STEPS_LISTED: usize = 120;
/// Keeps one prolific technique from crowding the others out of the list.
const MOST_STEPS_OF_A_TECHNIQUE: usize = 15;

/// What a hint needs to know of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// The puzzle's clues.
    pub givens: Grid,
    /// Its one solution.
    pub solution: Grid,
    /// The digits on the board, given and entered.
    pub values: Grid,
    /// The notes of each cell. A blank without any is read as having every legal digit.
    pub notes: Vec<DigitSet>,
}

impl Board {
    /// The board as it stands; none for a draft.
    pub fn of(game: &Game) -> Option<Board> {
        Some(Board::at(game.puzzle()?, game.position()))
    }

    pub(super) fn at(puzzle: &Puzzle, position: &Position) -> Board {
        Board {
            givens: *puzzle.givens(),
            solution: *puzzle.solution(),
            values: position.values(),
            notes: Cell::all().map(|cell| position[cell].notes()).collect(),
        }
    }

    pub(super) fn notes_in(&self, cell: Cell) -> DigitSet {
        self.notes.get(cell.index()).copied().unwrap_or_default()
    }

    pub(super) fn wrong_entries(&self) -> CellSet {
        self.values.differences(&self.solution) & self.values.filled()
    }

    pub(super) fn wrong_notes(&self) -> CellSet {
        let noted = self.solution.digits().filter(|&(cell, _)| !self.notes_in(cell).is_empty());
        noted
            .filter(|&(cell, digit)| !self.notes_in(cell).contains(digit))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// The candidates that the player can see, with any mistakes left out.
    pub(super) fn candidates(&self) -> CandidateGrid {
        let wrong = self.wrong_entries();
        let right = Grid::from_fn(|cell| self.values[cell].filter(|_| !wrong.contains(cell)));
        let mut grid = CandidateGrid::new(&right);
        for cell in !self.wrong_notes() {
            if !self.notes_in(cell).is_empty() {
                grid.restrict(cell, self.notes_in(cell));
            }
        }
        grid
    }

    fn mistake(&self) -> Option<Hint> {
        let (entries, notes) = (self.wrong_entries(), self.wrong_notes());
        if !entries.is_empty() {
            let wrong = self.values.digits().filter(|&(cell, _)| entries.contains(cell));
            Some(Hint::WrongEntries(wrong.map(|(cell, digit)| Candidate { cell, digit }).collect()))
        } else if !notes.is_empty() {
            // Adding just the missing digit would give the answer away.
            let refill = |cell| (cell, self.values.legal_digits(cell));
            Some(Hint::WrongNotes(notes.iter().map(refill).collect()))
        } else {
            None
        }
    }

    /// The next step on this board as if it had no mistakes; none if it is complete.
    pub(super) fn next_scene(&self, cancel: &Cancel) -> Result<Option<Scene>, Cancelled> {
        let grid = self.candidates();
        Ok(plan::next_step(&grid, cancel)?.map(|step| self.scene(grid, step)))
    }

    /// Shows `step`, unless it takes scanning the lines and the notes already spell out a digit.
    fn scene(&self, grid: CandidateGrid, step: Step) -> Scene {
        let is_lone_note = |step: &Step| {
            step.placements.iter().any(|placed| self.notes_in(placed.cell).len() == 1)
        };
        let lone_note = (step.technique == Technique::HiddenSingleLine)
            .then(|| logic::find(&grid, Technique::NakedSingle, &Cancel::new()))
            .and_then(|found| found.ok()?.into_iter().find(is_lone_note));
        Scene { grid, step: lone_note.unwrap_or(step) }
    }
}

/// What the coach has to say about a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "one at a time, and nearly always a step")]
pub enum Hint {
    /// These entries are not the solution's.
    WrongEntries(Vec<Candidate>),
    /// The notes of these blanks lack the right digit. With each come the digits legal there.
    WrongNotes(Vec<(Cell, DigitSet)>),
    /// The board is sound, and this is the way on.
    Step(Scene),
}

/// How much of a hint has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    /// Where to look.
    Where,
    /// Which technique to use.
    Which,
    /// The whole reasoning.
    Why,
}

impl Stage {
    /// The stages in the order that they are told.
    pub const ALL: [Stage; 3] = [Stage::Where, Stage::Which, Stage::Why];
}

impl Hint {
    /// The step to draw; none for a mistake.
    pub fn scene(&self) -> Option<&Scene> {
        match self {
            Hint::Step(scene) => Some(scene),
            Hint::WrongEntries(_) | Hint::WrongNotes(_) => None,
        }
    }

    /// The cells that are wrong, to be marked in the last stage; none for a step.
    pub fn mistakes(&self) -> CellSet {
        match self {
            Hint::WrongEntries(entries) => entries.iter().map(|entry| entry.cell).collect(),
            Hint::WrongNotes(notes) => notes.iter().map(|&(cell, _)| cell).collect(),
            Hint::Step(_) => CellSet::EMPTY,
        }
    }

    /// Where to look, in the first two stages. For mistakes, the boxes that hold them.
    pub fn focus(&self) -> CellSet {
        let boxes = self.mistakes().iter().flat_map(|cell| cell.house(HouseKind::Box).cells());
        self.scene().map_or_else(|| boxes.collect(), Scene::focus)
    }

    /// The technique that it teaches; none for a mistake.
    pub fn technique(&self) -> Option<Technique> {
        self.scene().map(|scene| scene.step.technique)
    }

    /// The blanks whose candidates must be drawn for the reasoning to be visible.
    pub fn shown_notes(&self) -> CellSet {
        self.scene().map_or(CellSet::EMPTY, Scene::shown_notes)
    }

    /// The one move that takes the step or mends the mistake.
    pub fn to_move(&self) -> Move {
        let (erased, notes, placements) = match self {
            Hint::WrongEntries(_) => (self.mistakes(), Vec::new(), Vec::new()),
            Hint::WrongNotes(notes) => (CellSet::EMPTY, notes.clone(), Vec::new()),
            Hint::Step(scene) => {
                (CellSet::EMPTY, scene.notes_after(), scene.step.placements.clone())
            }
        };
        Move::Hint { erased, notes, placements }
    }
}

/// The hint for a board: its mistakes if it has any, else the next step. None if it is complete.
pub fn hint(board: &Board, cancel: &Cancel) -> Result<Option<Hint>, Cancelled> {
    match board.mistake() {
        Some(mistake) => Ok(Some(mistake)),
        None => Ok(board.next_scene(cancel)?.map(Hint::Step)),
    }
}

/// What [`hint`] would say, if that can be had within a frame.
pub fn quick_hint(board: &Board) -> Option<Hint> {
    board.mistake().or_else(|| {
        let grid = board.candidates();
        plan::quick_step(&grid).map(|step| Hint::Step(board.scene(grid, step)))
    })
}

/// The steps that the board offers now, easiest first. None while it has mistakes.
pub fn available_steps(board: &Board, cancel: &Cancel) -> Result<Vec<Scene>, Cancelled> {
    if board.mistake().is_some() {
        return Ok(Vec::new());
    }
    let grid = board.candidates();
    let mut listed: Vec<Step> = Vec::new();
    for step in logic::all_steps(&grid, Uniqueness::Assumed, cancel)? {
        let siblings = listed.iter().filter(|other| other.technique == step.technique).count();
        let is_new = !listed.iter().any(|easier| plan::concludes_all_of(easier, &step));
        if is_new && siblings < MOST_STEPS_OF_A_TECHNIQUE && listed.len() < MOST_STEPS_LISTED {
            listed.push(step);
        }
    }
    Ok(listed.into_iter().map(|step| Scene { grid: grid.clone(), step }).collect())
}

/// The whole solution as a person would find it. Empty unless the puzzle has exactly one.
pub fn walkthrough(givens: &Grid, cancel: &Cancel) -> Result<Vec<Scene>, Cancelled> {
    let mut scenes = Vec::new();
    if solve(givens).unique().is_some() {
        let mut grid = CandidateGrid::new(givens);
        while let Some(step) = plan::next_step(&grid, cancel)? {
            let before = grid.clone();
            step.apply(&mut grid);
            scenes.push(Scene { grid: before, step });
        }
    }
    Ok(scenes)
}
