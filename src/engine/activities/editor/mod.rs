//! Setting a puzzle: typing its clues, drawing its rules, and seeing what they make.

mod board_rules;
mod card;
mod describing;
mod drawing;
mod finishing;
mod hand;
mod palette;
mod screen;
mod searches;
mod typing;

use std::time::Duration;

use super::parts::form::Fields;
use super::parts::history::{self, ChangeStamp};
use super::parts::switching;
use super::prelude::*;
use crate::analysis::{Clue, Inquiry, Solutions};
use crate::coach::Scene;
use crate::format::{Description, Record};
use crate::game::{Game, Move, SketchError};
use crate::rules::{Candidate, Puzzle, Rules, Variant};
use crate::store::{CatchUp, SavedGame};
use board_rules::BoardRules;
use describing::Describing;
use hand::Hand;
use palette::{Palette, Picked};
use searches::Analysis;
use typing::FIRST_CELL;

register! {
    commands {
        ClearBoard command_clear_board []
            => |shell| switching::begin(shell, blank_draft()),
        EditClues command_edit_clues []
            if |shell| Availability::only_when(shell.game().puzzle().is_some() && !shell.game().is_in_fog())
            => edit_clues,
        ClearDraft command_clear_draft [],
        EraseBack command_erase_back [Plain(key::BACKSPACE)],
        SkipCell command_skip_cell [Plain(' '), Plain('.')],
        NextEditorTool command_next_editor_tool [Plain('t')],
        PickCells command_pick_cells [Plain('p')],
        SizeAndRules command_size_and_rules [],
        DescribeDraft command_describe_draft [],
        UseOurWording command_use_our_wording [],
        Draw command_draw [],
        Done command_done [],
        ShowPossible command_show_possible [],
        MarkSpare command_mark_spare [],
        AddNextClue command_add_next_clue [],
        StopSearch command_stop_search [],
        SearchOn command_search_on [],
        PlayDraft command_play_draft [],
        ShowDrafts command_show_drafts [],
        LeaveEditor command_leave_editor [],
    }
    jobs {
        Inquiry::solutions,
        Inquiry::possible_digits,
        Inquiry::next_clue,
        Inquiry::spare_clues,
        Inquiry::clash,
        Inquiry::repairs,
    }
}

pub struct Editor {
    draft: SavedGame,
    hand: Hand,
    palette: Palette,
    analysis: Analysis,
    /// Off at first, since it gives away a puzzle that is being copied to be played.
    shows_possible: bool,
    /// As it stands in its field, where it may end in a space.
    typed_title: String,
    /// What the setter asked for before the solutions were counted.
    when_counted: Option<Command>,
    walking_through: Job<Vec<Scene>>,
    /// The clues and the words of a game. A draft that only repeats them need not be kept.
    kept_elsewhere: Option<(Puzzle, Description)>,
    /// What the draft was imported from, whose entries and notes go into its game.
    pub imported: Option<Record>,
}

/// An empty classic board to type on.
pub fn blank_draft() -> Game {
    draft_on(Rules::classic().clone())
}

fn draft_on(rules: Rules) -> Game {
    let givens = rules.blank_grid();
    Game::draft(&Puzzle::fitting(rules, givens))
}

fn edit_clues(shell: &mut Shell) {
    let game = shell.game();
    if let Some(puzzle) = game.puzzle() {
        let draft = Game::draft(&puzzle.clues()).with_description(game.description().clone());
        let progress = game.is_flawed().then(|| game.position().to_record(puzzle.givens()));
        switching::begin(shell, draft);
        shell.with_page(|editor: &mut Editor, _| editor.imported = progress);
    }
}

fn clues_of(draft: &Game) -> Puzzle {
    Puzzle::fitting(draft.rules().clone(), draft.position().values())
}

/// Whether the hand or the history takes it.
fn is_for_the_board(command: Command) -> bool {
    matches!(
        command,
        Command::Erase
            | Command::EraseBack
            | Command::SkipCell
            | Command::PickCells
            | Command::Draw
            | Command::SetCheckpoint
            | Command::ShowCheckpoints
    )
}

impl Editor {
    /// `played` is the game that the editor leads back to.
    pub fn new(draft: SavedGame, played: &Game, services: &mut Services) -> Editor {
        Editor {
            hand: Hand::holding(None, FIRST_CELL),
            palette: Palette::default(),
            analysis: Analysis::of(clues_of(&draft.game), services),
            shows_possible: false,
            typed_title: draft.game.description().title.clone().unwrap_or_default(),
            when_counted: None,
            walking_through: Job::default(),
            kept_elsewhere: played.puzzle().map(|it| (it.clues(), played.description().clone())),
            imported: None,
            draft,
        }
    }

    fn rules(&self) -> &Rules {
        self.draft.game.rules()
    }

    fn clues(&self) -> Puzzle {
        clues_of(&self.draft.game)
    }

    fn is_blank(&self) -> bool {
        let is_bare = self.rules().variant().constraints.is_empty() && !self.rules().is_jigsaw();
        is_bare && self.clues().givens().filled().is_empty()
    }

    /// Takes the title, the setter and the rules' text as they are typed.
    fn set_words(&mut self, [title, setter, rules]: [&str; 3], services: &mut Services) {
        self.draft.game.set_words(title, setter, rules);
        self.typed_title = title.to_owned();
        self.save(services);
    }

    /// The fields in the order that the markup numbers them: size, title, palette and drawer.
    fn list(&self, fields: &mut Fields) -> (usize, String, Option<Picked>) {
        let (mut size, mut title) = (self.size(), self.typed_title.clone());
        let name = |size: usize, lang: Lang| say!(lang, board_size, size);
        fields.one_of(msg::chooser_size, &mut size, board_rules::sizes_with(self.size()), name);
        fields.text(msg::editor_title, &mut title, msg::editor_untitled);
        (size, title, self.palette.list(self.hand.tool(), fields))
    }

    fn take_field(&mut self, input: &Input, services: &mut Services) -> Navigation {
        let (size, title, picked) = self.list(&mut Fields::taking(input, services.lang()));
        if title != self.typed_title {
            let Description { setter, rules, .. } = self.draft.game.description().clone();
            let (setter, rules) = (setter.unwrap_or_default(), rules.unwrap_or_default());
            self.set_words([&title, &setter, &rules], services);
        }
        if let Some(picked) = picked {
            let tool = self.palette.take(picked, self.hand.tool());
            self.hand.take_up(tool, &mut self.draft.game, services);
        }
        if size == self.size() {
            Navigation::Stay
        } else {
            self.set_rules(Variant::plain(size), services)
        }
    }

    fn set_rules(&mut self, variant: Variant, services: &mut Services) -> Navigation {
        match Rules::new(variant) {
            Ok(rules) if rules.size() != self.size() => return self.begin_another(rules),
            Ok(rules) => _ = self.draft.game.play(&Move::SetRules(rules)),
            Err(error) => services.tell(Message::NotDrawn(SketchError::Refused(error))),
        }
        Navigation::Stay
    }

    /// Another size is another draft. The words go with it if they are all that this one has.
    fn begin_another(&mut self, rules: Rules) -> Navigation {
        let (mut another, is_kept) = (draft_on(rules), !self.is_blank());
        let Description { title, setter, rules, .. } = self.draft.game.description().clone();
        let [title, setter, rules] = [title, setter, rules].map(Option::unwrap_or_default);
        if is_kept {
            another.set_words("", &setter, "");
        } else {
            another.set_words(&title, &setter, &rules);
            self.draft.game.set_words("", "", "");
        }
        Navigation::with_shell(move |shell| {
            switching::begin(shell, another);
            shell.services.message = is_kept.then_some(Message::DraftKept);
        })
    }

    fn respond(&mut self, input: Input, services: &mut Services) -> Navigation {
        if let Input::Choose { .. } | Input::Edit { .. } = input {
            return self.take_field(&input, services);
        }
        let had_drawer = self.palette.close_drawer();
        match input {
            Input::Command(Command::Back) if had_drawer => {}
            Input::Command(command) if !is_for_the_board(command) => {
                return self.run(command, services);
            }
            Input::SetRules(variant) => return self.set_rules(variant, services),
            Input::ChooseRow(place) => self.repair(place),
            _ => {
                self.hand.handle(&input, &mut self.draft.game, services);
                return history::handle(&mut self.draft.game, &input, services);
            }
        }
        Navigation::Stay
    }

    fn run(&mut self, command: Command, services: &mut Services) -> Navigation {
        let (tool, draft) = (self.hand.tool(), &mut self.draft.game);
        match command {
            Command::NextEditorTool => self.hand.take_up(Palette::after(tool), draft, services),
            Command::Back => self.hand = Hand::holding(tool, self.hand.cursor()),
            Command::Undo | Command::Redo => self.hand.undo_or_redo(command, draft, services),
            Command::ClearDraft | Command::Restart => {
                draft.play(&Move::ClearDraft);
                self.hand = Hand::holding(tool, FIRST_CELL);
            }
            Command::SizeAndRules => return Navigation::push(BoardRules::of(self.rules())),
            Command::DescribeDraft => {
                return Navigation::push(Describing::of(draft, services.lang()));
            }
            Command::ShowPossible => self.shows_possible = !self.shows_possible,
            Command::MarkSpare => self.analysis.toggle_spare(services),
            Command::StopSearch => self.analysis.stop(),
            Command::SearchOn => self.analysis.search_on(services),
            Command::AddNextClue => {
                if let Some(next) = self.analysis.found().next_clue {
                    draft.play(&Move::Enter { placement: next.given, tidy_notes: false });
                    self.hand = Hand::holding(tool, next.given.cell);
                }
            }
            Command::Share => services.host.copy(self.shared().link(services.lang())),
            Command::ShowDrafts => {
                return Navigation::with_shell(|shell| {
                    shell.close_over_first(Place::Create);
                    shell.show_top();
                });
            }
            Command::LeaveEditor => {
                return Navigation::with_shell(|shell| {
                    shell.close_over_first(Place::Create);
                    shell.show_game();
                });
            }
            _ => return self.finish(command, services),
        }
        Navigation::Stay
    }

    /// Makes the change that the card offers in this place.
    fn repair(&mut self, place: usize) {
        let Some(repair) = self.analysis.offered_repair(place) else { return };
        let Some(mended) = repair.applied_to(&self.clues()) else { return };
        let cell = repair.clue.cells(self.size()).first().unwrap_or(FIRST_CELL);
        self.draft.game.play(&match (&repair.clue, mended.givens()[cell]) {
            (Clue::Given(_), Some(digit)) => {
                Move::Enter { placement: Candidate { cell, digit }, tidy_notes: false }
            }
            _ => Move::SetRules(mended.rules().clone()),
        });
        self.hand = Hand::holding(self.hand.tool(), cell);
    }

    fn follow_the_board(&mut self, services: &mut Services) {
        self.hand.keep_on(self.draft.game.rules());
        (self.when_counted, self.walking_through) = Default::default();
        self.analysis.follow(self.clues(), services);
    }
}

impl Activity for Editor {
    fn handle(&mut self, input: Input, services: &mut Services) -> Navigation {
        let before = ChangeStamp::of(&self.draft.game);
        let navigation = self.respond(input, services);
        if ChangeStamp::of(&self.draft.game) != before {
            self.follow_the_board(services);
            self.save(services);
        }
        navigation
    }

    fn offers(&self, command: Command) -> Option<Availability> {
        let solutions = self.analysis.on_show().solutions;
        let is_solvable = matches!(solutions, Some(Solutions::One(_) | Solutions::Several(..)));
        let view = |checked| Availability { checked, ..Availability::only_when(is_solvable) };
        Some(match command {
            Command::Erase
            | Command::EraseBack
            | Command::ClearDraft
            | Command::SkipCell
            | Command::NextEditorTool
            | Command::SizeAndRules
            | Command::DescribeDraft
            | Command::AddNextClue
            | Command::StopSearch
            | Command::SearchOn
            | Command::Share
            | Command::ShowDrafts
            | Command::LeaveEditor => Availability::ENABLED,
            Command::ShowPossible => view(self.shows_possible),
            Command::MarkSpare => view(self.analysis.wants_spare()),
            Command::Draw => Availability::when(self.hand.can_draw()),
            Command::PickCells => Availability {
                checked: self.hand.is_picking(),
                ..Availability::when(self.hand.tool().is_some())
            },
            Command::PlayDraft => Availability::when(self.analysis.may_be_played()),
            // Esc closes the drawer, or drops a half-drawn rule, before it leaves the editor.
            Command::Back if self.has_card_to_close() => Availability::ENABLED,
            _ if finishing::needs_one_solution(command) => Availability::ENABLED,
            _ => return history::offers(&self.draft.game, command),
        })
    }

    fn menu(&self, is_compact: bool) -> &'static [&'static [Command]] {
        if is_compact {
            return &[
                &[Command::SizeAndRules, Command::ClearDraft],
                &[Command::ClearBoard, Command::ShowDrafts, Command::Paste, Command::OpenPicture],
                &[Command::SetCheckpoint, Command::ShowCheckpoints],
                &[Command::Share, Command::ShowExport],
                &[Command::LeaveEditor, Command::Quit],
            ];
        }
        &[
            &[Command::SizeAndRules, Command::ClearDraft],
            &[Command::ClearBoard, Command::ShowDrafts, Command::LoadSample],
            &[Command::SetCheckpoint, Command::ShowCheckpoints],
            &[Command::Solve, Command::Copy, Command::ShowExport],
            &[Command::LeaveEditor, Command::Quit],
        ]
    }

    fn default_command(&self) -> Option<Command> {
        Some(if self.hand.can_draw() { Command::Draw } else { Command::PlayDraft })
    }

    fn has_card_to_close(&self) -> bool {
        self.palette.has_drawer() || self.hand.is_mid_sketch()
    }

    fn highest_digit(&self) -> usize {
        if self.hand.types_figures() { 9 } else { self.size() }
    }

    fn screen(&self, services: &Services) -> Screen {
        screen::of(self, services)
    }

    fn collect(&mut self, services: &mut Services) -> Navigation {
        self.analysis.collect(services);
        self.go_on(services)
    }

    fn shown(&mut self, services: &mut Services) {
        self.save(services);
    }

    fn catch_up(&mut self, services: &mut Services) -> CatchUp {
        let news = services.store.catch_up(&mut self.draft);
        if news == CatchUp::Moved {
            self.typed_title = self.draft.game.description().title.clone().unwrap_or_default();
            self.follow_the_board(services);
        }
        news
    }

    fn game(&self) -> Option<&SavedGame> {
        Some(&self.draft)
    }

    fn record(&self) -> Option<Record> {
        Some(self.shared())
    }

    fn next_tick(&self) -> Option<Duration> {
        self.analysis.next_tick()
    }

    fn tick(&mut self, _: &mut Services) {
        self.analysis.tick();
    }

    fn save(&mut self, services: &mut Services) {
        services.save(&mut self.draft);
    }

    /// A draft is dropped only if nothing was done to it, and it is blank or a game has it all.
    fn leave(&mut self, services: &mut Services) {
        let game = &self.draft.game;
        let is_nothing = self.is_blank() && !game.is_described();
        let is_a_copy = self.kept_elsewhere.as_ref().is_some_and(|(clues, description)| {
            (clues, description) == (&self.clues(), game.description())
        });
        if game.is_untouched() && (is_nothing || is_a_copy) {
            services.store.delete(&self.draft.id);
        }
    }
}
