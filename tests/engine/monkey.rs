//! Thousands of arbitrary actions, seeded.

use std::time::Duration;

use jiugong::engine::screen::Tool;
use jiugong::engine::{Command, GameAction, Input, NotePress, PadKey, Place, Selecting};
use jiugong::game::{Game, Marker, PenPoint};
use jiugong::generate::Level;
use jiugong::store::Store;
use jiugong::variant::{Candidate, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::boards::{BOARDS, start};
use crate::hand_set::HAND_SET;
use crate::player::{Player, at, digit};

/// Commands that stay within one game, some of them twice to make them likelier.
const MOVES: &[Command] = &[
    Command::Undo,
    Command::Undo,
    Command::Redo,
    Command::Restart,
    Command::SetCheckpoint,
    Command::ShowCheckpoints,
    Command::RestoreCheckpoint,
    Command::Rewind,
    Command::Erase,
    Command::NotesMode,
    Command::NextTool,
    Command::DrawLinks,
    Command::WhyNot,
    Command::AutoNotes,
    Command::Highlight,
    Command::Confirm,
    Command::FillNotes,
    Command::ClearMarkers,
    Command::Pause,
    Command::Check,
    Command::Reveal,
    Command::Solve,
    Command::Hint,
    Command::Hint,
    Command::Hint,
    Command::Hint,
    Command::Back,
    Command::Back,
    Command::Copy,
    Command::ShowWrong,
];

/// These take too long to run by the hundred.
const SLOW: [Command; 2] = [Command::SavePdf, Command::SaveAnswers];

pub fn arbitrary_input(rng: &mut Xoshiro256PlusPlus, wander: bool) -> Input {
    input_up_to(9, rng, wander)
}

fn input_up_to(size: usize, rng: &mut Xoshiro256PlusPlus, wander: bool) -> Input {
    let [row, col, number] = [(); 3].map(|()| rng.random_range(1..=size));
    let (cell, digit) = (at(row, col), digit(number as u8));
    let key = if rng.random_bool(0.9) { PadKey::Digit(digit) } else { PadKey::Erase };
    let [down, right] = [(); 2].map(|()| *[-1, 0, 1, i32::MIN, i32::MAX].choose(rng).unwrap());
    let [index, option] = [(); 2].map(|()| *[0, 0, 1, 2, 3, 8, usize::MAX].choose(rng).unwrap());
    let actions = [GameAction::Resume, GameAction::Review, GameAction::Delete];
    match rng.random_range(0..if wander { 30 } else { 17 }) {
        0..3 => Input::Select(Selecting::Click(cell)),
        3..7 => Input::Type(key),
        7 if rng.random() => {
            Input::WriteWith(*[Tool::Note, Tool::Corner].choose(rng).unwrap(), digit)
        }
        7 => Input::PressNote(NotePress {
            candidate: Candidate { cell, digit },
            is_corner_mark: rng.random(),
            strikes: rng.random(),
        }),
        8 => Input::PressPad(key),
        9 => Input::PressMarker(*Marker::ALL.choose(rng).unwrap()),
        10 => Input::Select(Selecting::Extend { down, right }),
        11 => Input::Select(Selecting::Move { down, right }),
        12 if rng.random() => {
            let inputs =
                [Input::SelectLike(cell), Input::PenTo(PenPoint::middle(cell)), Input::EndDrag];
            inputs.choose(rng).unwrap().clone()
        }
        12 => Input::Select(Selecting::Toggle(cell)),
        13..17 => Input::Command(*MOVES.choose(rng).unwrap()),
        17 => Input::OnGame(index, *actions.choose(rng).unwrap()),
        18 => Input::ChooseRow(index),
        19 => Input::ScrollToRow(index),
        21 => Input::Edit {
            field: index,
            text: ["", "8", "链", "wing"].choose(rng).unwrap().to_string(),
        },
        20 => Input::Choose { field: index, option },
        _ => {
            let command = *Vec::from_iter(Command::all()).choose(rng).unwrap();
            Input::Command(if SLOW.contains(&command) { Command::Back } else { command })
        }
    }
}

/// The game on Play's board, while another place is on show.
struct HiddenGame(Game);

impl HiddenGame {
    /// Another game may have taken its place, as when it is deleted.
    fn is_the_same_as(&self, HiddenGame(later): &HiddenGame) -> bool {
        self.0.puzzle() != later.puzzle() || self.0.history() == later.history()
    }
}

fn hidden_game(player: &Player) -> Option<HiddenGame> {
    let game = (player.frame().place != Place::Play).then(|| player.game())?;
    game.puzzle().is_some().then_some(HiddenGame(game))
}

fn assert_givens_stand(game: &Game) {
    for (cell, digit) in game.puzzle().into_iter().flat_map(|puzzle| puzzle.givens().digits()) {
        assert_eq!(game.position()[cell].value(), Some(digit));
    }
}

#[test]
fn arbitrary_drawing_survives_a_restart_and_undoes_to_the_empty_board() {
    let drawn = assert_withstands_drawing(0..2);
    assert!(drawn.iter().all(|&rules_seen| rules_seen > 500), "{drawn:?}");
}

#[test]
#[ignore = "takes minutes"]
fn arbitrary_actions_in_bulk() {
    // Among many seeds one may happen to draw little, so it is all together that must draw enough.
    let drawn = assert_withstands_drawing(10..30);
    assert!(drawn.iter().sum::<usize>() > 500 * drawn.len(), "{drawn:?}");
    for seed in 10..30 {
        assert_withstands("classic", seed, true, 2000, |_| {});
        let (tile, sizes) = &BOARDS[seed as usize % BOARDS.len()];
        let begin = |player: &Player| start(player, tile, sizes[sizes.len() / 2], Level::Medium);
        assert_withstands(tile, seed, true, 500, begin);
    }
}

/// Returns how much was drawn with each seed.
fn assert_withstands_drawing(seeds: std::ops::Range<u64>) -> Vec<usize> {
    let commands = [
        Command::NextEditorTool,
        Command::Draw,
        Command::Erase,
        Command::Undo,
        Command::Redo,
        Command::SetCheckpoint,
        Command::SkipCell,
        Command::PickCells,
        Command::EraseBack,
        Command::ClearDraft,
    ];
    let mut drawn = Vec::new();
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let player = Player::saving_in(folder.path());
        player.run(Command::ClearBoard);
        let mut rules_seen = 0;
        for _ in 0..1500 {
            let cell = at(rng.random_range(1..=6), rng.random_range(1..=6));
            let input = match rng.random_range(0..40) {
                0 => Input::SetRules(Variant::plain(rng.random_range(0..18))),
                1 => Input::RestoreCheckpoint(rng.random_range(0..3)),
                2..8 => Input::Command(*commands.choose(&mut rng).unwrap()),
                8..14 => Input::Select(Selecting::Click(cell)),
                14..24 => Input::Select(Selecting::DragTo(cell)),
                24 => Input::Select(Selecting::Toggle(cell)),
                25..32 => Input::EndDrag,
                _ => Input::Type(PadKey::Digit(digit(rng.random_range(1..=9)))),
            };
            // The checks are left undone: some of these boards would keep a solver for long.
            player.act(|engine| engine.handle(input));
            player.frame();
            rules_seen += player.game().rules().variant().constraints.len();
        }
        player.close();
        let left = player.game();
        drop(player);

        let player = Player::unsettled(Store::on_disk(folder.path().into()), 1);
        assert!(player.game() == left, "seed {seed}");
        while player.can(Command::Undo) {
            player.act(|engine| engine.handle(Input::Command(Command::Undo)));
        }
        assert_eq!(*player.game().rules().variant(), Variant::plain(left.rules().size()));
        assert!(player.board().filled().is_empty());
        drawn.push(rules_seen);
    }
    drawn
}

/// Acts so many times on the game that `begin` starts. The givens must stand throughout, and the
/// game that is left must survive a restart and undo to its start.
fn assert_withstands(name: &str, seed: u64, wander: bool, count: usize, begin: impl Fn(&Player)) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let folder = tempfile::tempdir().unwrap();
    let player = Player::saving_in(folder.path());
    begin(&player);
    if seed.is_multiple_of(2) {
        player.set("Digit first, then the cell: On");
    }
    // A little beyond a small board, whose keys for other cells and digits must do nothing.
    let size = (player.game().rules().size() + 1).min(16);
    for _ in 0..count {
        let (input, hidden) = (input_up_to(size, &mut rng, wander), hidden_game(&player));
        player.act(|engine| engine.handle(input.clone()));
        if let (Some(before), Some(after)) = (hidden, hidden_game(&player)) {
            assert!(before.is_the_same_as(&after), "{name}, seed {seed}: {input:?}");
        }
        // Sometimes the next action overtakes the background work.
        if rng.random_bool(0.7) {
            player.settle();
            player.wait(Duration::from_millis(rng.random_range(0..700)));
        }
        let frame = player.frame();
        assert!(frame.menu.len().max(frame.compact_menu.len()) <= 12);
        assert_givens_stand(&player.game());
    }
    player.settle();
    player.close();
    let left = player.game();
    drop(player);

    let player = Player::saving_in(folder.path());
    assert_eq!(player.game(), left, "{name}, seed {seed}");
    while player.can(Command::Undo) {
        player.ctrl('z');
    }
    let start = &left.history().turns()[0].position;
    assert_eq!(player.game().position(), start, "{name}, seed {seed}");
}

#[test]
fn arbitrary_actions_keep_the_givens_survive_a_restart_and_undo_to_the_start() {
    for (seed, wander) in [(1, false), (2, false), (3, true), (4, true), (5, true)] {
        assert_withstands("classic", seed, wander, 2000, |_| {});
    }
}

#[test]
fn every_kind_and_size_withstands_arbitrary_actions() {
    let boards =
        BOARDS.iter().flat_map(|(tile, sizes)| sizes.iter().map(move |&size| (tile, size)));
    for wander in [false, true] {
        for (seed, (tile, size)) in (0..).zip(boards.clone()) {
            let begin = |player: &Player| start(player, tile, size, Level::Medium);
            assert_withstands(&format!("{tile} {size}"), seed, wander, 250, begin);
        }
        assert_withstands("hand-set", 0, wander, 250, |player| player.paste(HAND_SET));
    }
}

#[test]
fn arbitrary_actions_on_a_picture_s_pages_leave_the_game_beneath_alone() {
    let commands = [
        Command::AsGiven,
        Command::AsEntry,
        Command::NextDoubt,
        Command::Erase,
        Command::Undo,
        Command::Redo,
    ];
    let (player, mut rng) = (Player::on_puzzle(), Xoshiro256PlusPlus::seed_from_u64(1));
    let before = player.game().position().clone();
    crate::pictures::open_misprint(&player);
    for round in 0..1500 {
        let input = match arbitrary_input(&mut rng, true) {
            _ if round % 300 == 299 => Input::Command(Command::MoveCorners),
            _ if round % 300 == 20 && player.can(Command::ReadAgain) => {
                player.run(Command::ReadAgain);
                Input::Command(if player.can(Command::ReadAgain) {
                    Command::Back
                } else {
                    Command::NextDoubt
                })
            }
            _ if player.can(Command::ReadAgain) => {
                Input::MoveCorner(rng.random_range(0..5), rng.random())
            }
            Input::Command(_) => Input::Command(*commands.choose(&mut rng).unwrap()),
            input => input,
        };
        player.send(input);
        assert!(!player.is_playing());
    }
    assert_eq!(*player.game().position(), before);
}
