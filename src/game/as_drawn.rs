//! What a game keeps of its setter's work: their words, their drawings, and how those look now.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Game, GamePuzzle, Position};
use crate::artwork::{Misfit, Painting};
use crate::format::{Answer, Description, Record};
use crate::rules::{CellSet, Grid};

/// The painting that was last asked for, with the cells in fog. A game's clones share it.
#[derive(Clone, Debug, Default)]
pub(super) struct PaintingCache(Arc<Mutex<Option<CachedPainting>>>);

type CachedPainting = (Option<CellSet>, Option<Arc<Painting>>);

impl PartialEq for PaintingCache {
    fn eq(&self, _: &PaintingCache) -> bool {
        true
    }
}

impl Game {
    /// The game with the words, drawings and solution that its file had. A classic puzzle's title is
    /// only a label in that file, so it is kept only beside one of those.
    pub fn described(self, description: Description) -> Game {
        let is_plain = self.rules().is_classic() && self.puzzle().is_none_or(GamePuzzle::is_known);
        let is_a_setters = description.rules.is_some()
            || description.artwork.is_some()
            || (description.title.is_some() && description.solution.is_some());
        if is_plain && !is_a_setters { self } else { self.with_description(description) }
    }

    /// The same for a description that is known to be its setter's.
    pub fn with_description(self, description: Description) -> Game {
        // Once a draft is edited into another puzzle, its old solution is nobody's.
        let is_known_misfit = description
            .artwork
            .as_ref()
            .is_some_and(|it| it.misfit == Some(Misfit::SolutionUnusable));
        let is_its_own = |solution: &Grid| {
            is_known_misfit || self.puzzle().is_none_or(|it| it.solution() == Some(solution))
        };
        let description = Description {
            solution: description.solution.filter(is_its_own),
            solution_with_gaps: description.solution_with_gaps.filter(is_its_own),
            fog: None,
            ..description
        };
        Game { description, painting: PaintingCache::default(), ..self }
    }

    /// Gives a draft its title, its setter and its rules in words. An empty one is none.
    pub fn set_words(&mut self, title: &str, setter: &str, rules: &str) {
        self.description.set_words(title, setter, rules);
    }

    /// All that its setter gave besides the rules and the fog.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// Whether its givens lack their one solution, and no setter's rule can be the cause. A board
    /// from a picture is kept so while it is being mended.
    pub fn is_flawed(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.solution().is_none() && !puzzle.has_fog())
            && !self.description.may_hide_a_rule()
            && !self.description.is_drawn()
    }

    /// Whether it has any description.
    pub fn is_described(&self) -> bool {
        self.description != Description::default()
    }

    /// The same, less what no longer fits a draft whose size has changed.
    pub(crate) fn fitting_description(&self) -> Description {
        if !self.is_resized() {
            return self.description.clone();
        }
        let Description { title, setter, rules, .. } = self.description.clone();
        Description { title, setter, rules, ..Description::default() }
    }

    fn is_resized(&self) -> bool {
        self.history.turns()[0].position.size() != self.position().size()
    }

    /// What can be seen of its setter's drawings in one of its positions.
    pub fn painting_in(&self, position: &Position) -> Option<Arc<Painting>> {
        let fogged = self.puzzle().and_then(|puzzle| puzzle.fogged_in(position));
        if fogged.is_none() && (self.description.artwork.is_none() || self.is_resized()) {
            return None;
        }
        let mut cached = self.painting.0.lock().unwrap_or_else(PoisonError::into_inner);
        cached.take_if(|(known, _)| *known != fogged);
        let rules = self.puzzle().map_or(position.rules(), GamePuzzle::rules);
        let paint = || (fogged, self.description.painting(rules, fogged).map(Arc::new));
        cached.get_or_insert_with(paint).1.clone()
    }

    /// Whether fog hides any cell now.
    pub fn is_in_fog(&self) -> bool {
        let fogged = self.puzzle().and_then(|puzzle| puzzle.fogged_in(self.position()));
        fogged.is_some_and(|cells| !cells.is_empty())
    }

    /// Whether the board is full and breaks no known rule, but there is no solution to check it by.
    pub fn is_finished_unchecked(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.answer() == Answer::Unknown)
            && self.rules().is_solved(&self.position().values())
    }

    /// The whole puzzle with the progress, to be written or printed. A draft's digits are its givens.
    pub fn to_record(&self) -> Record {
        let (position, mut description) = (self.position(), self.fitting_description());
        let Some(puzzle) = self.puzzle() else {
            return position.to_record(&position.values()).described(description);
        };
        description.fog = puzzle.fog().cloned().map(Arc::new);
        // Other programs lift the fog by the solution.
        if let (Answer::Proven(solution), Some(_)) = (puzzle.answer(), &description.fog) {
            description.solution = Some(solution);
        }
        let progress = position.to_record(&puzzle.lit_givens_in(position));
        progress.with_clues(puzzle.clues()).described(description)
    }
}
