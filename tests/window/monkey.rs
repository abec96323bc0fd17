//! Arbitrary callbacks, seeded: whatever they are, the window shows what the engine holds.

use std::panic::{AssertUnwindSafe, catch_unwind};

use jiugong::app::ui::{GameAction, Games, Study};
use jiugong::app::{Setup, scenario_names};
use jiugong::engine::Command;
use jiugong::words::Lang;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use slint::ComponentHandle;
use slint::platform::Key;

use crate::labels::cut_labels;
use crate::player::Player;
use crate::screenshots::difference;

/// The most pixels that a rounded corner smooths in one row or column.
const CORNER: usize = 4;

fn act(player: &Player, rng: &mut Xoshiro256PlusPlus, wander: bool) {
    let (engine, window) = (player.engine(), player.window());
    // Now and then a number that names nothing.
    let [a, b] = [(); 2].map(|()| match rng.random_range(0..40) {
        0 => *[i32::MIN, -1, 10, 81, i32::MAX].choose(rng).unwrap(),
        _ => rng.random_range(0..10),
    });
    let moves = [Command::Undo, Command::Redo, Command::FillNotes, Command::Hint, Command::Hint];
    match rng.random_range(0..if wander { 28 } else { 16 }) {
        0..3 => engine.invoke_select(a, b),
        3..6 => engine.invoke_input_digit(a),
        6 => _ = engine.invoke_press_key(a.to_string().into(), true, false, false),
        7 => engine.invoke_press_digit(a),
        8 => engine.invoke_press_marker(a),
        9 => engine.invoke_extend_sel(a % 2, b % 2),
        10 => engine.invoke_move_sel(a, b.wrapping_neg()),
        11 => engine.invoke_toggle_cell(a, b),
        12..16 => engine.invoke_run(moves.choose(rng).unwrap().id().into()),
        16 => engine.invoke_choose_row(a),
        17 => engine.invoke_choose(a, b),
        18 => window.global::<Games>().invoke_act(a, GameAction::Review),
        19 => window.global::<Study>().invoke_scrolled_to(a),
        20 => engine.invoke_run(Command::Back.id().into()),
        _ => engine.invoke_run(Vec::from_iter(Command::all()).choose(rng).unwrap().id().into()),
    }
    // Sometimes the next action overtakes the background work.
    if rng.random_bool(0.7) {
        player.settle();
        player.wait(std::time::Duration::from_millis(rng.random_range(0..700)));
    }
}

/// Compares the frame that was painted piecemeal with one painted whole.
fn assert_fresh(player: &Player, name: &str) {
    let (shown, fresh) = (player.screenshot(), player.repaint());
    // Slint smooths a rounded corner differently where a repainted region cuts through it. Anything
    // stale, down to one note, is wider or taller than a corner.
    let differs: Vec<_> =
        shown.as_slice().iter().zip(fresh.as_slice()).map(|(a, b)| a != b).collect();
    let has_run = |stride: usize| {
        let is_run =
            |start: usize| (0..=CORNER).all(|at| differs.get(start + at * stride) == Some(&true));
        (0..differs.len()).any(is_run)
    };
    if has_run(1) || has_run(shown.width() as usize) {
        assert_eq!(difference(name, shown, &fresh), None);
    }
}

fn assert_never_stale(seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let player = Player::new();
    for round in 0..12 {
        for _ in 0..40 {
            act(&player, &mut rng, round % 2 == 1);
            player.draw();
        }
        assert_fresh(&player, &format!("stale-{seed}-{round}"));
    }
}

fn assert_withstands(scenario: &str, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = *[(980, 700), (390, 720), (844, 340)].choose(&mut rng).unwrap();
    let lang = Lang::ALL.choose(&mut rng).copied();
    let player = Player::with(Setup { size, lang, ..Setup::default() });
    assert!(player.stage(scenario));
    for _ in 0..24 {
        act(&player, &mut rng, true);
        player.draw();
    }
    assert_fresh(&player, &format!("stale-{scenario}-{seed}"));
    assert_eq!(cut_labels(&player).first(), None, "after {scenario} at {size:?}, seed {seed}");
}

#[test]
fn the_window_never_shows_anything_stale() {
    assert_never_stale(5);
}

#[test]
fn no_kind_or_page_goes_stale_or_cuts_a_label_under_arbitrary_actions() {
    (0..).zip(scenario_names()).for_each(|(seed, scenario)| assert_withstands(scenario, seed));
}

#[test]
#[ignore = "takes minutes"]
fn arbitrary_actions_in_bulk() {
    let passes = |seed: &u64| {
        let scenarios = (1000 * seed..).zip(scenario_names()).skip(*seed as usize % 4).step_by(4);
        let run = || {
            assert_never_stale(*seed);
            scenarios.for_each(|(seed, scenario)| assert_withstands(scenario, seed));
        };
        catch_unwind(AssertUnwindSafe(run)).is_ok()
    };
    assert_eq!(Vec::from_iter((10..30).filter(|seed| !passes(seed))), [0; 0]);
}

#[test]
fn nothing_on_the_board_shows_through_a_menu() {
    for scenario in ["single", "links", "markers", "conflict"] {
        let player = Player::new();
        assert!(player.stage(scenario));
        for key in [Key::F10].into_iter().chain([Key::DownArrow; 6]) {
            player.press(key);
            player.draw();
        }
        assert_fresh(&player, &format!("through-{scenario}"));
    }
}

#[test]
fn a_hint_s_marks_are_drawn_however_few_frames_came_before() {
    let frames = [true, false].map(|draws_each| {
        let player = Player::on_puzzle();
        player.press('a');
        player.draw();
        for _ in 0..7 {
            player.engine().invoke_run(Command::Hint.id().into());
            draws_each.then(|| player.draw());
        }
        player.screenshot()
    });
    assert_eq!(difference("few-frames", frames[0].clone(), &frames[1]), None);
}
