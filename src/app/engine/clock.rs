//! Playing time, and pausing.

use std::time::Duration;

use super::SudokuEngine;

const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Clock {
    pub paused: bool,
    /// The host's uptime up to which playing time has been counted; none while stopped.
    counted_to: Option<Duration>,
    /// A write may yet fail, so even a stopped clock ticks once more to find out.
    write_unconfirmed: bool,
}

impl Clock {
    pub(super) fn next_tick(&self, elapsed: Duration) -> Option<Duration> {
        match self.counted_to {
            Some(_) => Some(SECOND - Duration::from_millis(elapsed.subsec_millis().into())),
            None => self.write_unconfirmed.then_some(SECOND),
        }
    }

    pub(super) fn await_write(&mut self) {
        self.write_unconfirmed = true;
    }
}

impl SudokuEngine {
    pub fn tick(&mut self) {
        self.clock.write_unconfirmed = self.store.save_failure().is_some();
        if self.clock.counted_to.is_some() {
            self.clock.paused = self.host.is_minimised();
            self.save();
            self.remember_window_size();
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        let paused = !self.clock.paused && self.clock_applies();
        self.return_to_board();
        self.clock.paused = paused;
        self.save();
    }

    pub(super) fn catch_up_clock(&mut self) {
        if let Some(counted_to) = &mut self.clock.counted_to {
            // The game counts whole milliseconds; the rest is left for next time.
            let since = self.host.uptime().saturating_sub(*counted_to);
            let whole = Duration::from_millis(since.as_millis() as u64);
            self.current.game.pass_time(whole);
            *counted_to += whole;
        }
    }

    pub(super) fn restart_clock(&mut self) {
        let runs = self.board_is_live() && self.clock_applies();
        let counted_to = self.clock.counted_to.unwrap_or_else(|| self.host.uptime());
        self.clock.counted_to = runs.then_some(counted_to);
    }

    fn clock_applies(&self) -> bool {
        !self.is_editing() && !self.current.game.is_complete()
    }
}
