//! What each command of a menu, key or card does.

use super::{Screen, SudokuEngine};
use crate::app::host::Errand;
use crate::app::ui::{Command, Setting};
use crate::game::Move;
use crate::generate::Level;
use crate::grid::Grid;

impl SudokuEngine {
    pub fn run(&mut self, command: Command) {
        match command {
            Command::None => {}
            Command::NewGame => self.new_game(self.settings.level),
            Command::NewMasterGame => self.new_game(Level::Master),
            Command::NewExtremeGame => self.new_game(Level::Extreme),
            Command::DailyPuzzle => self.play_daily(self.settings.level),
            Command::LoadSample => self.load_sample(),
            Command::ClearBoard => self.edit(&Grid::EMPTY),
            Command::PlayDraft => _ = self.at_board().lock_draft(),
            Command::LeaveEditor => self.leave_editor(),
            Command::Open => self.host.choose_file(Errand::Open),
            Command::Copy => self.copy_board(),
            Command::Paste => self.host.paste(),
            Command::Quit => self.host.quit(),

            Command::Undo => self.at_board().undo(),
            Command::Redo => self.at_board().redo(),
            Command::Restart => _ = self.at_board().play(&Move::Restart),
            Command::SetCheckpoint => self.at_board().set_checkpoint(),
            Command::RestoreCheckpoint => self.restore_checkpoint(),
            Command::Rewind => self.at_board().rewind(),
            Command::SkipCell => self.at_board().skip_cell(),
            Command::Erase => self.at_board().erase(),
            Command::ToggleNotes => self.at_board().toggle_notes_mode(),
            Command::FillNotes if self.is_editing() => {}
            Command::FillNotes => _ = self.at_board().play(&Move::FillNotes),
            Command::ClearMarkers => _ = self.at_board().play(&Move::ClearMarkers),
            Command::TogglePause => self.toggle_pause(),

            Command::Check => self.at_board().check(),
            Command::Reveal => self.at_board().reveal(),
            Command::Solve => self.at_board().solve(),
            Command::Hint => self.at_board().advance_hint(),
            Command::WalkThrough => self.at_board().walk_through(),
            Command::ListSteps => self.at_board().list_steps(),
            Command::ApplyStep => self.apply_step(),
            Command::Review => self.review(self.current.game.clone()),
            Command::NextMoment => self.next_moment(),
            Command::LearnThis => self.learn_this(),
            Command::NextLesson => self.next_lesson(),
            Command::Practise => self.practise(),
            Command::ShowAnswer => self.show_answer(),
            Command::PlayChosen => self.play_chosen(),
            Command::Back => self.back(),
            Command::DismissWarning => self.notices.clear(),

            Command::ToggleTimer => self.flip_setting(Setting::Timer, self.settings.show_timer),
            Command::ToggleMarkers => {
                self.flip_setting(Setting::Markers, self.settings.show_markers)
            }
            Command::ToggleDigitFirst => {
                self.flip_setting(Setting::Entry, self.settings.digit_first)
            }
            Command::ToggleLanguage => self.toggle_language(),

            Command::ShowGames => self.show_games(0),
            Command::ShowStatistics => self.show_statistics(self.settings.level),
            Command::ShowLessons => self.show_lessons(),
            Command::ShowCheckpoints => self.at_board().show_checkpoints(),
            Command::ShowSettings => self.open(Screen::Settings),
            Command::ShowExport => self.open(Screen::Export),
            Command::ShowPrint => self.open(Screen::Print),
            Command::ShowHelp => self.open(Screen::Help),
            Command::ShowAbout => self.open(Screen::About),
        }
    }

    /// A command that works on the game first brings it into view.
    fn at_board(&mut self) -> &mut SudokuEngine {
        self.return_to_board();
        self
    }
}
