//! Finds who runs a command, and runs those that belong to no page.

use super::SudokuEngine;
use super::activities::{
    About, Calendar, Chooser, Course, Export, Games, Help, Lessons, PathPrompt, Print, PuzzleRules,
    SettingsPage, Statistics,
};
use super::activity::Activity;
use super::command::{Availability, Command};
use super::host::FileRequest;
use super::input::Input;
use super::screen::{Screen, record_of};
use super::services::blank_draft;
use crate::format::AnyRecord;
use crate::game::{Game, Series};
use crate::generate::Level;
use crate::words::Lang;

impl SudokuEngine {
    /// The page on show decides, then the game or the editor, then the engine itself.
    pub fn availability(&self, command: Command) -> Availability {
        let offer = self.top().offers(command);
        if self.top().is_dialog() && !matches!(command, Command::Back | Command::Quit) {
            return offer.unwrap_or(Availability::DISABLED);
        }
        let offer = offer.or_else(|| self.own_offer(command));
        offer.or_else(|| self.workspace().offers(command)).unwrap_or(Availability::DISABLED)
    }

    pub(super) fn run(&mut self, command: Command) {
        if matches!(command, Command::Back | Command::Cancel)
            && let Some(wait) = self.services.jobs.awaited()
        {
            self.services.jobs.cancel(wait);
        } else if !self.availability(command).enabled {
            // A key can ask for what no button offers.
        } else if self.top().offers(command).is_some() {
            self.pass_to_top(Input::Command(command));
        } else if self.own_offer(command).is_some() {
            self.run_own(command);
        } else {
            self.close_pages();
            self.pass_to_top(Input::Command(command));
        }
    }

    /// The editor if it is open, or else the game.
    fn workspace(&self) -> &dyn Activity {
        self.activities().find(|activity| activity.game().is_some()).unwrap_or(&self.play)
    }

    fn own_offer(&self, command: Command) -> Option<Availability> {
        let settings = &self.services.settings;
        match command {
            Command::ShowTimer => Some(Availability::switch(settings.show_timer)),
            Command::ShowPuzzles => Some(Availability::when(self.services.opened.is_some())),
            Command::NewMasterGame => {
                Some(Availability::when(self.next_order().levels().contains(&Level::Master)))
            }
            Command::NewExtremeGame => {
                Some(Availability::when(self.next_order().levels().contains(&Level::Extreme)))
            }
            Command::TypePath => Some(Availability::when(self.services.unanswered.is_some())),
            Command::Cancel => Some(Availability::when(self.services.jobs.awaited().is_some())),
            Command::EditClues => Some(Availability::when(self.game().puzzle().is_some())),
            Command::TakePhoto => Some(Availability::when(self.host().has_camera())),
            Command::DigitFirst => Some(Availability::switch(settings.digit_first)),
            Command::NewGame
            | Command::ChoosePuzzle
            | Command::DailyPuzzle
            | Command::LoadSample
            | Command::ClearBoard
            | Command::Open
            | Command::OpenPicture
            | Command::BackUp
            | Command::Restore
            | Command::Copy
            | Command::Paste
            | Command::Quit
            | Command::OtherLanguage
            | Command::Back
            | Command::DismissWarning
            | Command::ShowCalendar
            | Command::ShowGames
            | Command::ShowStatistics
            | Command::ShowCourse
            | Command::ContinueCourse
            | Command::ShowLessons
            | Command::ShowSettings
            | Command::ShowExport
            | Command::ShowPrint
            | Command::ShowRules
            | Command::ShowHelp
            | Command::ShowAbout => Some(Availability::ENABLED),
            _ => None,
        }
    }

    fn run_own(&mut self, command: Command) {
        let (order, today) = (self.next_order(), self.services.today());
        let level = order.level;
        let services = &mut self.services;
        match command {
            Command::ShowTimer => services.change_settings(|it| it.show_timer = !it.show_timer),
            Command::DigitFirst => services.change_settings(|it| it.digit_first = !it.digit_first),
            Command::OtherLanguage => {
                let other = services.lang().pick(Lang::Zh, Lang::En);
                services.overrides.lang = None;
                services.change_settings(|settings| settings.lang = Some(other));
            }
            Command::Open => services.host.choose_file(FileRequest::Open),
            Command::OpenPicture => services.host.choose_file(FileRequest::Picture),
            Command::TakePhoto => services.host.choose_file(FileRequest::Photo),
            Command::Paste => services.host.paste(),
            Command::Quit => self.quit(),
            Command::BackUp => self.back_up(),
            Command::Restore => services.host.choose_file(FileRequest::Restore),
            Command::DismissWarning => services.notices.clear(),
            Command::Copy => self.host().copy(self.puzzle_on_show().flattened().line()),
            Command::NewGame => self.new_game(order),
            Command::NewMasterGame => self.new_game(order.at(Level::Master)),
            Command::NewExtremeGame => self.new_game(order.at(Level::Extreme)),
            Command::DailyPuzzle => self.play_daily(today, Series::Classic, level),
            Command::LoadSample => self.load_sample(),
            Command::ClearBoard => self.begin(blank_draft()),
            Command::EditClues => {
                if let Some(puzzle) = self.game().puzzle() {
                    let description = self.game().description().clone();
                    self.begin(Game::draft(&puzzle.clues()).described(description));
                }
            }
            Command::ChoosePuzzle => {
                let chooser = Chooser::new(order, services);
                self.open(chooser);
            }
            Command::TypePath => {
                if let Some(request) = services.unanswered.take() {
                    self.push(Box::new(PathPrompt::new(request)));
                }
            }
            Command::ShowPuzzles => self.open_puzzles(),
            Command::ShowCalendar => self.open(Calendar::new(level, today)),
            Command::Back => self.pop(),
            Command::ShowGames => self.open(Games::default()),
            Command::ShowStatistics => self.open(Statistics::new(self.game().rules(), level)),
            Command::ShowCourse => self.open(Course::default()),
            Command::ContinueCourse => self.continue_course(None),
            Command::ShowLessons => self.open(Lessons::default()),
            Command::ShowSettings => self.open(SettingsPage),
            Command::ShowExport => {
                self.push(Box::new(Export::new(self.puzzle_on_show(), &self.services)))
            }
            Command::ShowPrint => {
                let page = Print::new(self.puzzle_on_show(), &mut self.services);
                self.push(Box::new(page))
            }
            Command::ShowRules => self.open(PuzzleRules::of(self.game())),
            Command::ShowHelp => self.open(Help),
            Command::ShowAbout => self.open(About),
            _ => {}
        }
    }

    /// The uppermost board, as it stands.
    fn puzzle_on_show(&self) -> AnyRecord {
        let pages = self.activities().take_while(|activity| activity.game().is_none());
        let mut studied = pages.filter_map(|page| match page.screen(&self.services) {
            Screen::Board(screen) => Some(screen.board.record()),
            _ => None,
        });
        studied.next().unwrap_or_else(|| record_of(self.game()))
    }
}
