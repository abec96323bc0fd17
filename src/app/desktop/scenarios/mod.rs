//! Named states of the app, for screenshots. Each is reached as a player would reach it.

mod creating;
mod playing;
mod staging;

use std::time::Duration;

use super::headless::Headless;
use crate::coach::Topic;
use crate::engine::Command;
use crate::techniques::Technique;
use creating::*;
use playing::*;

type Scenario = (&'static str, fn(&Headless));

const SCENARIOS: &[Scenario] = &[
    ("sample", sample),
    ("expert", |app| app.start_level(3)),
    ("solved", |app| app.run(&[Command::LoadSample, Command::Solve])),
    ("conflict", conflict),
    ("notes", notes),
    ("markers", markers),
    ("pen", pen),
    ("corners", corners),
    ("highlight", highlight),
    ("question", |app| app.after(sample, &[Command::Solve])),
    ("today", today),
    ("create", |app| app.run(&[Command::ShowCreate])),
    ("more-help", |app| app.run(&[Command::MoreHelp])),
    ("check", check),
    ("chooser", |app| app.run(&[Command::ChoosePuzzle])),
    ("killer", killer),
    ("killer-hint", killer_hint),
    ("tinted-cages", tinted_cages),
    ("jigsaw", |app| app.start_kind(2, 0, None)),
    ("diagonal", |app| app.start_kind(3, 0, None)),
    ("windoku", |app| app.start_kind(3, 1, None)),
    ("thermo", |app| app.start_kind(4, 0, None)),
    ("arrow", |app| app.start_kind(4, 1, None)),
    ("kropki", |app| app.start_kind(5, 0, None)),
    ("hand-set", |app| app.paste(include_str!("hand-set.json").into())),
    ("drawn", |app| app.paste(include_str!("drawn.json").into())),
    ("fog", fog),
    ("small", |app| app.start_kind(6, 0, None)),
    ("large", large),
    ("paused", |app| app.run(&[Command::LoadSample, Command::Pause])),
    ("won", won),
    ("hint-where", |app| app.run(&[Command::LoadSample, Command::Hint])),
    ("hint", hint),
    ("mistake", mistake),
    ("steps", |app| app.after(notes, &[Command::ListSteps])),
    ("walkthrough", |app| app.after(notes, &[Command::WalkThrough])),
    ("checkpoints", |app| app.after(notes, &[Command::SetCheckpoint, Command::ShowCheckpoints])),
    ("review", review),
    ("lessons", |app| app.after(hint, &[Command::ShowLessons])),
    ("welcome", |_| {}),
    ("course", course),
    ("first-puzzle", |app| app.run(&[Command::BeginCourse])),
    ("single", |app| app.after(|app| app.start_level(3), &[Command::Hint; 3])),
    ("links", links),
    ("rules", |app| app.open_lesson(Topic::Rules)),
    ("practice", |app| app.after(hint, &[Command::Practise])),
    ("editor", editor),
    ("setting", setting),
    ("thermos", thermos),
    ("tools", |app| {
        thermos(app);
        app.engine().invoke_choose(2, 6);
    }),
    ("slip", slip),
    ("describing", |app| {
        thermos(app);
        app.run(&[Command::DescribeDraft]);
    }),
    ("drafts", |app| {
        setting(app);
        thermos(app);
        app.run(&[Command::ShowDrafts]);
    }),
    ("board-rules", |app| app.run(&[Command::ClearBoard, Command::SizeAndRules])),
    ("puzzles", puzzles),
    ("picture", picture),
    ("picture-corners", |app| app.after(picture, &[Command::MoveCorners])),
    ("games", |app| app.after(veteran, &[Command::ShowGames])),
    ("statistics", |app| app.after(veteran, &[Command::ShowStatistics])),
    ("settings", |app| app.run(&[Command::ShowSettings])),
    ("export", |app| app.run(&[Command::ShowExport])),
    ("print", print),
    ("open", |app| app.run(&[Command::LoadSample, Command::Open])),
    ("menu", menu),
    ("help", |app| app.run(&[Command::ShowHelp])),
    ("about", |app| app.run(&[Command::ShowAbout])),
];

/// The scenarios' names. Besides these, a technique's id shows its lesson.
pub fn names() -> impl Iterator<Item = &'static str> {
    SCENARIOS.iter().map(|(name, _)| *name)
}

impl Headless {
    /// Brings the app into a named state. Returns false if no scenario has that name.
    pub fn stage(&self, name: &str) -> bool {
        match (SCENARIOS.iter().find(|(known, _)| *known == name), name.parse::<Technique>()) {
            (Some((_, stage)), _) => stage(self),
            (None, Ok(technique)) => self.open_lesson(Topic::Technique(technique)),
            (None, Err(_)) => return false,
        }
        self.settle();
        self.draw();
        // Long enough for any animation to end.
        self.wait(Duration::from_secs(2));
        true
    }
}
