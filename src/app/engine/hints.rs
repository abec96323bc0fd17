//! Hints, told in stages.

use super::SudokuEngine;
use crate::app::jobs::{Job, Lane};
use crate::coach::{Board, Hint, Scene, Stage, quick_hint};
use crate::logic::Link;

pub struct ShownHint {
    pub hint: Hint,
    pub stage: Stage,
}

impl SudokuEngine {
    /// Finds a hint, or tells more of the one on show, or at its last stage applies it.
    pub(super) fn advance_hint(&mut self) {
        match &mut self.hint {
            Some(ShownHint { stage: stage @ Stage::Where, .. }) => *stage = Stage::Which,
            Some(ShownHint { stage: stage @ Stage::Which, .. }) => *stage = Stage::Why,
            Some(ShownHint { hint, stage: Stage::Why }) => {
                let hint = hint.clone();
                self.apply(&hint);
            }
            None => self.find_hint(),
        }
    }

    pub(super) fn apply(&mut self, hint: &Hint) {
        self.dismiss_hint();
        self.play(&hint.to_move());
        if let Some(scene) = hint.scene().filter(|_| !self.current.game.is_complete()) {
            let summary = scene.summary(self.lang());
            tell!(self, "Applied: {summary}", "已执行：{summary}");
        }
    }

    pub(super) fn show_hint(&mut self, hint: Option<Hint>) {
        let Some(hint) = hint else { return self.say_complete() };
        self.current.game.record_hint(hint.technique());
        self.save();
        self.hint = Some(ShownHint { hint, stage: Stage::Where });
    }

    /// Drops the hint on show or being looked for. Returns whether there was one.
    pub(super) fn dismiss_hint(&mut self) -> bool {
        self.link = 0;
        self.pending.cancel(Lane::Coach) | self.hint.take().is_some()
    }

    /// The board to reason about. If it is a draft with no single solution, the player is told so.
    pub(super) fn board_for_coach(&mut self) -> Option<Board> {
        self.lock_draft().then(|| Board::of(&self.current.game))?
    }

    /// The step that is drawn on the board, whichever page shows it.
    pub fn scene(&self) -> Option<&Scene> {
        match (self.study(), &self.hint) {
            (Some(study), _) => study.scene(),
            (None, Some(ShownHint { hint, stage: Stage::Why })) => hint.scene(),
            (None, _) => None,
        }
    }

    /// The branches of the chain that is drawn, if any.
    pub fn chains(&self) -> Vec<Vec<Link>> {
        self.scene().map(|scene| scene.step.evidence().chains).unwrap_or_default()
    }

    pub fn step_link(&mut self, delta: i32) {
        let links = self.chains().iter().flatten().count();
        self.link = self.link.saturating_add_signed(delta as isize).min(links);
    }

    fn find_hint(&mut self) {
        if self.pending.has(Lane::Coach) {
            return;
        }
        let Some(board) = self.board_for_coach() else { return };
        match quick_hint(&board) {
            None if !self.current.game.is_complete() => self.start(Job::Hint(board)),
            found => self.show_hint(found),
        }
    }
}
