//! A newcomer's first puzzles: a few moves with a guide, a short sentence at a time, and the rest alone.

use super::course;
use super::prelude::*;
use crate::coach::{Scene, Unit};
use crate::engine::input::PadKey;
use crate::engine::screen::Tint;
use crate::engine::selection::Selection;
use crate::generate::{Difficulty, Kind, Level, Request};
use crate::rules::{
    Candidate, CandidateGrid, CellSet, Digit, Grid, HouseKind, Puzzle, Rules, Variant,
};
use crate::techniques::{self, Technique};
use crate::variant::solve;
use crate::words::app::guide::{self as words, Cue};

/// In turn a row, a column and a box of it have one blank.
const SMALLEST_PUZZLE: &str = "12.43..22.43...1";

pub struct FirstPuzzle {
    unit: Unit,
    givens: CellSet,
    solution: Grid,
    grid: CandidateGrid,
    selection: Selection,
    /// The guided moves that are still to be made.
    script: &'static [Cue],
    /// The move that the guide is leading to; none while the player is on their own.
    guide: Option<(Cue, Scene)>,
    /// How long the script was at first.
    script_length: usize,
    /// None unless the latest input was a digit.
    attempt: Option<Attempt>,
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Right,
    /// It is explained and not written.
    Slip(Candidate),
}

/// The same each time. A puzzle this easy is made in a moment.
fn puzzle_of(difficulty: Difficulty, size: usize) -> Option<Puzzle> {
    // With one seed, the Easy puzzle would have the solution of the starter before it.
    let seed = if difficulty == Difficulty::Starter { 1 } else { 2 };
    let made = difficulty.generate(Kind::Classic, size, &Request::default(), seed, &Cancel::new());
    made.ok().map(|made| made.puzzle)
}

fn smallest_puzzle() -> Option<Puzzle> {
    Puzzle::new(Rules::new(Variant::plain(4)).ok()?, SMALLEST_PUZZLE.parse().ok()?).ok()
}

impl FirstPuzzle {
    pub(super) fn open(size: usize) -> Navigation {
        use Cue::{LastCell, Meet, Scan};
        let (puzzle, script): (_, &[Cue]) = match size {
            4 => (
                smallest_puzzle(),
                &[Meet(HouseKind::Row), Meet(HouseKind::Column), Meet(HouseKind::Box)],
            ),
            6 => (puzzle_of(Difficulty::Starter, size), &[LastCell, Scan, Scan]),
            _ => (puzzle_of(Difficulty::Starter, size), &[LastCell]),
        };
        FirstPuzzle::new(Unit::FirstPuzzle(size), puzzle, script)
            .map_or(Navigation::Stay, Navigation::push)
    }

    /// It ends with its script, before the board is full.
    pub(super) fn open_scanning() -> Navigation {
        let script = &[Cue::Scan, Cue::Scan, Cue::Seek, Cue::Seek, Cue::Seek];
        FirstPuzzle::new(Unit::Scanning, puzzle_of(Difficulty::Level(Level::Easy), 9), script)
            .map_or(Navigation::Stay, Navigation::push)
    }

    fn new(unit: Unit, puzzle: Option<Puzzle>, script: &'static [Cue]) -> Option<FirstPuzzle> {
        let puzzle = puzzle?;
        let mut page = FirstPuzzle {
            unit,
            givens: puzzle.givens().filled(),
            solution: solve(&puzzle, &Cancel::new()).ok()?.unique()?,
            grid: puzzle.candidates(),
            selection: Selection::default(),
            script,
            guide: None,
            script_length: script.len(),
            attempt: None,
        };
        page.follow_script(None);
        Some(page)
    }

    /// Leads to the next move of the script that the board has, and to this one if it will do.
    fn follow_script(&mut self, preferred: Option<Candidate>) {
        self.guide = None;
        while let [cue, rest @ ..] = self.script {
            let mut moves = self.moves_for(*cue);
            moves.sort_by_key(|scene| scene.step.placements.first().copied() != preferred);
            if let Some(scene) = moves.into_iter().next() {
                self.guide = Some((*cue, scene));
                return;
            }
            self.script = rest;
        }
    }

    fn moves_for(&self, cue: Cue) -> Vec<Scene> {
        let technique = match cue {
            Cue::Meet(_) | Cue::LastCell => Technique::FullHouse,
            Cue::Scan | Cue::Seek => Technique::HiddenSingleBox,
        };
        let fits = |scene: &Scene| match cue {
            Cue::Meet(kind) => scene.evidence().base_houses.iter().all(|it| it.kind() == kind),
            Cue::LastCell => true,
            Cue::Scan | Cue::Seek => scene.hatching().is_some_and(|it| !it.lines.is_empty()),
        };
        let steps = techniques::find(&self.grid, technique, &Cancel::new()).unwrap_or_default();
        steps.into_iter().map(|step| Scene::new(self.grid.clone(), step)).filter(fits).collect()
    }

    fn target(&self) -> Option<Candidate> {
        self.guide.as_ref()?.1.step.placements.first().copied()
    }

    fn is_passed(&self) -> bool {
        self.grid.blanks().is_empty() || (self.unit == Unit::Scanning && self.script.is_empty())
    }

    fn hint(&mut self) {
        let lead = |cue| Some((cue, self.moves_for(cue).into_iter().next()?));
        self.guide = match self.guide.clone() {
            Some((Cue::Seek, scene)) => Some((Cue::Scan, scene)),
            Some(guide) => Some(guide),
            None => lead(Cue::LastCell).or_else(|| lead(Cue::Scan)),
        };
    }

    fn enter(&mut self, digit: Digit, services: &mut Services) {
        let entry = self.selection.cursor().filter(|&cell| !self.givens.contains(cell));
        // A double click on the pad presses the digit twice.
        if entry.is_some_and(|cell| self.grid.values()[cell] == Some(digit)) {
            self.attempt = Some(Attempt::Right);
            return;
        }
        let blank = self.selection.cursor().filter(|&cell| self.grid.blanks().contains(cell));
        let Some(cell) = blank else { return services.tell(Message::SelectBlank) };
        let (placed, target) = (Candidate { cell, digit }, self.target());
        if self.solution[cell] != Some(digit) {
            self.attempt = Some(Attempt::Slip(placed));
            return;
        }
        self.attempt = Some(Attempt::Right);
        self.grid.place(placed);
        if target == Some(placed) {
            self.script = self.script.get(1..).unwrap_or_default();
        }
        self.follow_script(target);
        if self.is_passed() {
            services.pass(self.unit);
        }
    }

    fn green_cells(&self) -> CellSet {
        let cells =
            |(_, scene): &(_, Scene)| self.grid.rules().cells_in(&scene.evidence().base_houses);
        self.guide.as_ref().map_or(CellSet::EMPTY, cells)
    }

    /// The digits that stand against a slip: those in the green cells, if they are enough.
    fn clashes(&self, slip: Candidate) -> CellSet {
        let (all, green) = (self.grid.clashes(slip), self.green_cells());
        if green.contains(slip.cell) && all.intersects(green) { all & green } else { all }
    }

    fn slip_sentence(&self, slip: Candidate, lang: Lang) -> String {
        let green = self.green_cells();
        if green.contains(slip.cell) && self.clashes(slip).intersects(green) {
            say!(lang, guide_already_in_green, digit = slip.digit)
        } else if let Some((Cue::Meet(_), _)) = self.guide {
            // The true reason may take a word that has not been taught yet.
            say!(lang, guide_green_cell_first)
        } else {
            words::slip(&self.grid, slip, lang)
        }
    }

    /// A board that is to be filled shows its own progress.
    fn progress(&self, lang: Lang) -> String {
        let (behind, total) = (self.script_length - self.script.len(), self.script_length);
        match self.unit {
            Unit::Scanning => say!(lang, course_progress, behind, total),
            _ => String::new(),
        }
    }

    fn card(&self, lang: Lang) -> Card {
        let card = |title: String, [first, rest]: [String; 2]| {
            let is_right = self.attempt == Some(Attempt::Right);
            let first = if is_right { words::praised(first, lang) } else { first };
            let card = Card::new(Tone::Plain, title).concluding(first);
            if rest.is_empty() { card } else { card.text(rest) }
        };
        let is_first_move = self.grid.values().filled() == self.givens;
        match (self.attempt, &self.guide) {
            _ if self.is_passed() => {
                let (title, sentence) = words::ending(self.unit);
                Card::new(Tone::Success, title.text(lang))
                    .text(sentence.text(lang))
                    .button(Command::ContinueCourse)
            }
            (Some(Attempt::Slip(slip)), _) => {
                Card::new(Tone::Mistake, msg::guide_not_that.text(lang))
                    .text(self.slip_sentence(slip, lang))
                    .plain_button(Command::Hint)
            }
            (_, Some((cue, scene))) => {
                let is_picked = self.selection.cursor() == self.target().map(|it| it.cell);
                let title = cue.title(self.unit, lang);
                let card = card(title, cue.sentences(scene, is_first_move, is_picked, lang));
                if *cue == Cue::Seek { card.plain_button(Command::Hint) } else { card }
            }
            (_, None) => {
                let sentences = [say!(lang, guide_on_your_own), say!(lang, guide_where_to_begin)];
                card(Cue::LastCell.title(self.unit, lang), sentences).plain_button(Command::Hint)
            }
        }
    }
}

impl Activity for FirstPuzzle {
    fn handle(&mut self, input: Input, services: &mut Services) -> Navigation {
        self.attempt = None;
        match input {
            Input::Select(how) => self.selection.change(how, self.size()),
            Input::Type(PadKey::Digit(digit)) | Input::PressPad(PadKey::Digit(digit))
                if !self.is_passed() =>
            {
                self.enter(digit, services);
            }
            Input::Command(Command::Hint) => self.hint(),
            Input::Command(Command::ContinueCourse) => {
                return course::continue_after(Some(self.unit));
            }
            _ => {}
        }
        Navigation::Stay
    }

    fn size(&self) -> usize {
        self.grid.rules().size()
    }

    fn offers(&self, command: Command) -> Option<Availability> {
        match command {
            Command::Hint => Some(Availability::when(!self.is_passed())),
            Command::ContinueCourse => Some(Availability::ENABLED),
            _ => None,
        }
    }

    fn screen(&self, services: &Services) -> Screen {
        let lang = services.lang();
        let mut board = ShownBoard::of_digits(self.grid.rules(), self.grid.values(), self.givens);
        board.select(self.selection);
        board.tint(self.green_cells(), Tint::Base);
        match &self.guide {
            Some((Cue::Scan, scene)) => board.hatch(scene),
            Some((Cue::Seek, scene)) => board.lit_digit = scene.leading_digit(),
            _ => {}
        }
        if let Some(Attempt::Slip(slip)) = self.attempt {
            board.flag(self.clashes(slip), CellSet::EMPTY);
        }
        Screen::from(BoardScreen {
            heading: say!(lang, guide_heading),
            subheading: self.progress(lang),
            board,
            panel: if self.is_passed() { Panel::Reading } else { Panel::Answering },
            card: self.card(lang).large(),
            status: String::new(),
        })
    }
}
