//! The course as a path: its main line on one tab, and the branches for other boards on another.

use super::chapter_game::{self, ChapterGameJob};
use super::first_puzzle::FirstPuzzle;
use super::lesson::LessonPage;
use super::notes_lesson::NotesLesson;
use super::parts::path::{self, Folding, Section};
use super::practice::{ExerciseJob, PracticePage};
use super::prelude::*;
use crate::coach::{Chapter, Unit};
use crate::engine::progress::{CourseProgress, NextStep};
use crate::engine::screen::{PathPage, PathState};
use crate::game::{Game, Origin};
use crate::words::app::course as words;

register! {
    commands {
        ShowLearn command_show_learn [] => |shell| shell.visit(Place::Learn),
        ShowCourse command_show_course [] => |shell| shell.open_first(Place::Learn, root()),
        ShowOtherBoards command_show_other_boards []
            => |shell| shell.open_first(Place::Learn, CoursePage { track: Track::Branches, ..root() }),
        ContinueCourse command_continue_course [] => |_| continue_after(None),
        SkipUnit command_skip_unit [],
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Track {
    #[default]
    MainLine,
    Branches,
}

#[derive(Default)]
pub struct CoursePage {
    track: Track,
    progress: CourseProgress,
    /// The unit that the player has just come from.
    after: Option<Unit>,
    /// Whether the next unit is a game that the player has begun.
    is_next_begun: bool,
    folding: Folding,
    chapter_game: ChapterGameJob,
    review_exercise: ExerciseJob,
}

/// The page that Learn opens on.
pub(super) fn root() -> CoursePage {
    CoursePage::default()
}

/// Opens the unit that follows this one, over the course's own page. At the end of a chapter it
/// stops on that page, where the tick is seen.
pub(super) fn continue_after(after: Option<Unit>) -> Navigation {
    Navigation::with_shell(move |shell| {
        let progress = CourseProgress::read(&mut shell.services);
        let finished = after.and_then(Chapter::with).filter(|it| progress.has_finished(it));
        let next = match progress.next_step(after) {
            Some(NextStep::Unit(unit)) => Chapter::with(unit),
            Some(NextStep::Review(..)) | None => None,
        };
        let track = finished.or(next).map_or(Track::MainLine, Track::of);
        shell.open_first(Place::Learn, CoursePage { track, after, ..root() });
        finished.map_or(Navigation::Run(Command::ContinueCourse), |_| Navigation::Stay)
    })
}

/// "Next lesson: X-Wing" and "Chapter 4 of 9", for the step that `ContinueCourse` starts.
pub(super) fn describe(step: NextStep, lang: Lang) -> (String, String) {
    match step {
        NextStep::Review(technique, cause) => words::review(technique, cause, lang),
        NextStep::Unit(unit) => words::next_unit(unit, lang),
    }
}

/// The tab that a chapter's game leads back to; none for any other game.
pub(super) fn way_back(game: &Game) -> Option<Command> {
    let puzzle = game.puzzle().filter(|puzzle| puzzle.origin == Origin::Course)?;
    Some(Track::of(Chapter::met_by(puzzle)?).tab())
}

impl Track {
    fn of(chapter: &Chapter) -> Track {
        if chapter.is_branch() { Track::Branches } else { Track::MainLine }
    }

    fn tab(self) -> Command {
        match self {
            Track::MainLine => Command::ShowCourse,
            Track::Branches => Command::ShowOtherBoards,
        }
    }
}

impl CoursePage {
    fn next_step(&self) -> Option<NextStep> {
        match self.track {
            Track::MainLine => self.progress.next_in_main_line(self.after),
            Track::Branches => self.progress.next_in_branches(self.after),
        }
    }

    fn start(&mut self, step: NextStep, services: &mut Services) -> Navigation {
        (self.chapter_game, self.review_exercise) = Default::default();
        match step {
            NextStep::Unit(Unit::FirstPuzzle(size)) => return FirstPuzzle::open(size),
            NextStep::Unit(Unit::Scanning) => return FirstPuzzle::open_scanning(),
            NextStep::Unit(Unit::Notes) => return NotesLesson::open(),
            NextStep::Unit(Unit::Lesson(topic)) => return LessonPage::open_in_course(topic),
            NextStep::Unit(Unit::Game(subject)) => match chapter_game::resume(subject, services) {
                Some(navigation) => return navigation,
                None => self.chapter_game = chapter_game::prepare(subject, services),
            },
            NextStep::Review(technique, _) => {
                self.review_exercise = PracticePage::prepare(Some(technique), services);
            }
        }
        Navigation::Stay
    }

    /// The chapters of its track, after a review if that is next.
    fn sections(&self, lang: Lang) -> Vec<Section<NextStep>> {
        let next = self.next_step();
        let chapters = Chapter::all().iter().filter(|chapter| Track::of(chapter) == self.track);
        let chapters = chapters.map(|chapter| self.section(chapter, next, lang));
        next.and_then(|step| review_section(step, lang)).into_iter().chain(chapters).collect()
    }

    fn section(&self, chapter: &Chapter, next: Option<NextStep>, lang: Lang) -> Section<NextStep> {
        let row = |&unit: &Unit| {
            let step = NextStep::Unit(unit);
            let state = match next == Some(step) {
                true => PathState::Next,
                false => path::state_of(self.progress.pass_of(unit)),
            };
            let detail = match state {
                PathState::Skipped => say!(lang, course_skipped),
                _ => words::unit_gist(unit, lang),
            };
            (step, path::unit_row(words::unit_title(unit, lang), detail, state))
        };
        Section {
            number: chapter.number(),
            title: words::chapter_title(chapter.subject).say(lang),
            detail: say!(lang, course_for_level, level = chapter.level()),
            starts_open: chapter.units.iter().any(|&unit| next == Some(NextStep::Unit(unit))),
            units: chapter.units.iter().map(row).collect(),
        }
    }

    /// The remark above the rows, and the buttons.
    fn lead(&self, lang: Lang) -> Card {
        let card = |remark: Phrase| Card::new(Tone::Plain, remark.text(lang));
        match (self.next_step(), self.progress.next_step(None), self.track) {
            (Some(_), ..) => {
                let start =
                    if self.is_next_begun { msg::today_continue } else { msg::course_start };
                let card = Card::new(Tone::Plain, "").button_named(start, Command::ContinueCourse);
                card.button(Command::SkipUnit)
            }
            (None, None, _) => card(msg::course_all_finished).plain_button(Command::ShowLessons),
            (None, _, Track::MainLine) => {
                card(msg::course_finished).button(Command::ShowOtherBoards)
            }
            (None, _, Track::Branches) => {
                card(msg::course_branches_finished).button(Command::ShowCourse)
            }
        }
    }
}

fn review_section(step: NextStep, lang: Lang) -> Option<Section<NextStep>> {
    let NextStep::Review(technique, cause) = step else { return None };
    let (title, detail) = words::review(technique, cause, lang);
    Some(Section {
        number: None,
        title: say!(lang, course_time_to_review),
        detail: String::new(),
        starts_open: true,
        units: vec![(step, path::unit_row(title, detail, PathState::Next))],
    })
}

impl Activity for CoursePage {
    fn handle(&mut self, input: Input, services: &mut Services) -> Navigation {
        let chosen = match (input, self.next_step()) {
            (Input::ChooseRow(row), _) => self.folding.choose(row, &self.sections(services.lang())),
            (Input::Command(Command::ContinueCourse), next) => next,
            (Input::Command(Command::SkipUnit), Some(step)) => {
                services.skip(step);
                self.refresh(services);
                None
            }
            _ => None,
        };
        chosen.map_or(Navigation::Stay, |step| self.start(step, services))
    }

    fn offers(&self, command: Command) -> Option<Availability> {
        matches!(command, Command::ContinueCourse | Command::SkipUnit)
            .then(|| Availability::when(self.next_step().is_some()))
    }

    fn screen(&self, services: &Services) -> Screen {
        let lang = services.lang();
        let Card { title: remark, buttons, .. } = self.lead(lang);
        let page = self.folding.page(&self.sections(lang), lang);
        path::screen(PathPage { remark, buttons, ..page }, lang)
    }

    fn tabs(&self) -> Option<(&'static [Command], Command)> {
        Some((path::TABS, self.track.tab()))
    }

    fn default_command(&self) -> Option<Command> {
        self.next_step().map(|_| Command::ContinueCourse)
    }

    fn collect(&mut self, services: &mut Services) -> Navigation {
        chapter_game::begin(&mut self.chapter_game, services)
            .unwrap_or_else(|| PracticePage::open(&mut self.review_exercise, services))
    }

    /// Once the player has moved on, the present chapter is again the only one that is open.
    fn refresh(&mut self, services: &mut Services) {
        let before = self.next_step();
        self.progress = CourseProgress::read(services);
        if self.next_step() != before {
            self.folding = Folding::default();
        }
        self.is_next_begun = match self.next_step() {
            Some(NextStep::Unit(Unit::Game(subject))) => {
                chapter_game::under_way(subject, services).is_some()
            }
            _ => false,
        };
    }
}
