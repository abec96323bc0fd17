//! Drawing rules on a draft: some cells in order, and perhaps a number, become a cage, a line or a dot.

mod regions;
mod tool;

pub use crate::rules::RuleTool;
use crate::rules::{Cell, CellSet, Constraint, Gesture, Rules, VariantError};

/// A rule that is being drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    tool: RuleTool,
    /// In the order that they were reached. Never empty.
    path: Vec<Cell>,
    figures: Vec<u8>,
}

/// Why a sketch is no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SketchError {
    /// It is not what this tool draws.
    Shape(RuleTool),
    /// A region has as many cells as the size, and this many are chosen.
    RegionSize {
        /// How many are chosen.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
    /// So many cells cannot make this sum, only `least` to `most`.
    #[allow(missing_docs, reason = "the line above names them")]
    Sum { cells: usize, sum: u16, least: u16, most: u16 },
    /// It would make a rule that no board can have.
    Refused(VariantError),
}

/// A cage that waits for its sum, or for the rest of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCage {
    /// Its cells.
    pub cells: CellSet,
    /// What has been typed, which those cells need not be able to make.
    pub sum: Option<u16>,
}

/// How a board looks while a sketch is on it.
pub struct Preview {
    /// With the sketch's marks, and without those that it would replace.
    pub rules: Rules,
    /// A cage is not among those, since its sum may be no sum yet.
    pub open_cage: Option<OpenCage>,
}

impl Sketch {
    /// A sketch that begins in this cell.
    pub fn at(tool: RuleTool, cell: Cell) -> Sketch {
        Sketch { tool, path: vec![cell], figures: Vec::new() }
    }

    /// What it will be.
    pub fn tool(&self) -> RuleTool {
        self.tool
    }

    /// The cells that it covers.
    pub fn cells(&self) -> CellSet {
        self.path.iter().copied().collect()
    }

    /// The cell that it has come to.
    pub fn end(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    /// The figures that have been typed for it.
    pub fn figures(&self) -> &[u8] {
        &self.figures
    }

    /// Whether there is more to it than a cursor.
    pub fn is_under_way(&self) -> bool {
        self.path.len() > 1 || !self.figures.is_empty()
    }

    /// Whether it could be drawn as it is. For some marks the cursor's cell is enough.
    pub fn is_begun(&self) -> bool {
        self.is_under_way()
            || (self.tool.gesture() == Gesture::EachCell && !self.tool.takes_number())
    }

    /// Whether it is finished once the pointer is released, and waits for no number or more cells.
    pub fn ends_with_drag(&self, rules: &Rules) -> bool {
        let is_short = self.tool == RuleTool::Region && self.cells().len() < rules.size();
        self.is_begun() && !self.tool.takes_number() && !is_short
    }

    /// Follows the pointer to a cell. Going back lets go, except in an area, which is painted.
    pub fn drag_to(&mut self, goal: Cell) {
        let lets_go = self.tool.gesture() != Gesture::Area;
        self.reach(goal, |_| lets_go);
    }

    /// Follows an arrow key. Keys go back over a cage or a region to reach its other branches, so
    /// there only the cells of another cage are let go.
    pub fn step_to(&mut self, goal: Cell, rules: &Rules) {
        let (start, gesture) = (self.path[0], self.tool.gesture());
        let in_another = |cell| {
            let mut all = rules.variant().constraints.iter();
            all.any(|it| matches!(it, Constraint::Cage { cells, .. } if cells.contains(cell) && !cells.contains(start)))
        };
        self.reach(goal, |left| match gesture {
            Gesture::Cage => in_another(left),
            Gesture::Region | Gesture::Area => false,
            _ => true,
        });
    }

    /// Goes on to a cell, through those that a fast hand has skipped.
    fn reach(&mut self, goal: Cell, lets_go: impl Fn(Cell) -> bool) {
        while self.end() != goal {
            let towards =
                |from: usize, to: usize| from.saturating_add_signed(to.cmp(&from) as isize);
            let end = self.end();
            let next = Cell::on(towards(end.row(), goal.row()), towards(end.col(), goal.col()));
            if self.path.iter().nth_back(1) == Some(&next) && lets_go(end) {
                self.path.pop();
            } else {
                self.path.push(next);
            }
        }
    }

    /// Whether it is a cage or a region that a further drag can add to.
    pub fn can_branch(&self) -> bool {
        matches!(self.tool.gesture(), Gesture::Cage | Gesture::Region)
            && self.path.len() > 1
            && self.figures.is_empty()
    }

    /// Begins such a drag, if the cell is one of its own. Its first cell starts it afresh instead.
    pub fn branch_from(&mut self, cell: Cell) -> bool {
        let is_branch = self.can_branch() && cell != self.path[0] && self.path.contains(&cell);
        if is_branch && cell != self.end() {
            self.path.push(cell);
        }
        is_branch
    }

    /// Takes in a cell that need not touch the others, or lets go of one. A line has no gaps, so it
    /// goes through the cells between, and is cut off at a cell that is let go.
    pub fn toggle(&mut self, cell: Cell) {
        let is_line = self.tool.gesture() == Gesture::Line;
        match self.path.iter().position(|&other| other == cell) {
            None if is_line => self.reach(cell, |_| true),
            None => self.path.push(cell),
            Some(place) if is_line => self.path.truncate(place.max(1)),
            Some(_) if self.cells().len() > 1 => self.path.retain(|&other| other != cell),
            Some(_) => {}
        }
    }

    /// Adds a figure to its number. Returns whether that is now complete, since no further figure
    /// would make a rule of it. A first figure that makes none waits for the second all the same,
    /// or that would pass for a number of its own.
    pub fn type_figure(&mut self, figure: u8, rules: &Rules) -> bool {
        self.figures.push(figure);
        let can_follow = |next: u8| {
            let figures = [&self.figures[..], &[next]].concat();
            Sketch { figures, ..self.clone() }.drawn_on(rules).is_ok()
        };
        let most = self.tool.info().typed.map_or(0, |typed| typed.most_figures);
        let is_start_of_a_slip = || self.figures.len() == 1 && self.drawn_on(rules).is_err();
        self.figures.len() >= most || !((0..=9).any(can_follow) || is_start_of_a_slip())
    }

    /// Takes back the last figure. Returns whether there was one.
    pub fn untype(&mut self) -> bool {
        self.figures.pop().is_some()
    }

    /// Takes back the last figure, or else the last cell. Returns whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.untype() || (self.path.len() > 1 && self.path.pop().is_some())
    }

    /// The rules with this one. Drawing a line or a dot that is there takes it away.
    pub fn drawn_on(&self, rules: &Rules) -> Result<Rules, SketchError> {
        Rules::new(self.tool.draw(self, rules)?).map_err(|error| {
            match (error, self.open_cage(rules)) {
                (VariantError::Sum { sum, least, most, .. }, Some(cage)) if least < most => {
                    SketchError::Sum { cells: cage.cells.len(), sum, least, most }
                }
                _ => SketchError::Refused(error),
            }
        })
    }

    /// None if there is nothing to show of it but its cells.
    pub fn preview(&self, rules: &Rules) -> Option<Preview> {
        if !self.is_under_way() {
            return None;
        }
        let Some(open) = self.open_cage(rules) else {
            return Some(Preview { rules: self.drawn_on(rules).ok()?, open_cage: None });
        };
        let mut variant = self.tool.draw(self, rules).ok()?;
        variant
            .constraints
            .retain(|it| *it != Constraint::Cage { cells: open.cells, sum: open.sum });
        Some(Preview { rules: Rules::new(variant).ok()?, open_cage: Some(open) })
    }

    fn open_cage(&self, rules: &Rules) -> Option<OpenCage> {
        match *self.tool.marks(self, rules.variant())? {
            [Constraint::Cage { cells, sum }] => Some(OpenCage { cells, sum }),
            _ => None,
        }
    }
}
