//! Thousands of arbitrary actions, seeded.

use jiugong::app::ui::{Command, Games, Lessons, Setting, Settings, Study};
use jiugong::game::Game;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use slint::ComponentHandle;

use crate::player::Player;
use crate::screenshots::difference;

/// Those that stay within one game.
const MOVES: &[Command] = {
    use Command::*;
    &[
        Undo,
        Undo,
        Redo,
        Restart,
        SetCheckpoint,
        ShowCheckpoints,
        RestoreCheckpoint,
        Rewind,
        Erase,
        SkipCell,
        ToggleNotes,
        FillNotes,
        ClearMarkers,
        TogglePause,
        Check,
        Reveal,
        Solve,
        Hint,
        Hint,
        Hint,
        Hint,
        Back,
        Back,
        Copy,
        ToggleDigitFirst,
        ToggleLanguage,
    ]
};

const WANDERINGS: &[Command] = {
    use Command::*;
    &[
        NewGame,
        DailyPuzzle,
        LoadSample,
        ClearBoard,
        PlayDraft,
        LeaveEditor,
        Paste,
        LearnThis,
        NextLesson,
        Practise,
        ShowAnswer,
        WalkThrough,
        ListSteps,
        ApplyStep,
        Review,
        NextMoment,
        PlayChosen,
        ShowGames,
        ShowStatistics,
        ShowSettings,
        ShowLessons,
        ShowExport,
        ShowHelp,
    ]
};

fn act(player: &Player, rng: &mut Xoshiro256PlusPlus, wander: bool) {
    let (engine, window) = (player.engine(), player.window());
    // Now and then a number that names nothing.
    let [a, b] = [(); 2].map(|()| match rng.random_range(0..40) {
        0 => *[i32::MIN, -1, 10, 81, i32::MAX].choose(rng).unwrap(),
        _ => rng.random_range(0..10),
    });
    match rng.random_range(0..if wander { 23 } else { 17 }) {
        0..3 => engine.invoke_select(a, b),
        3..7 => engine.invoke_input_digit(a),
        7 => engine.invoke_toggle_note(a),
        8 => engine.invoke_press_pad(a),
        9 => engine.invoke_press_marker(a / 2),
        10 => engine.invoke_extend_sel(a % 2, b % 2),
        11 => engine.invoke_move_sel(a, b.wrapping_neg()),
        12 => engine.invoke_toggle_cell(a, b),
        13..17 => engine.invoke_run(*MOVES.choose(rng).unwrap()),
        17..20 => engine.invoke_run(*WANDERINGS.choose(rng).unwrap()),
        _ => match rng.random_range(0..8) {
            0 => window.global::<Games>().invoke_resume(a),
            1 => window.global::<Games>().invoke_delete(a),
            2 => window.global::<Games>().invoke_review(a),
            3 => window.global::<Lessons>().invoke_open(a),
            4 => window.global::<Settings>().invoke_choose(Setting::Mistakes, a),
            5 => window.global::<Study>().invoke_scrolled_to(a),
            6 => window.global::<Study>().invoke_choose_row(a),
            _ => player.coach().invoke_step_link(a),
        },
    }
    // Sometimes the next action overtakes the background work.
    if rng.random_bool(0.7) {
        player.settle();
        player.wait(std::time::Duration::from_millis(rng.random_range(0..700)));
    }
}

fn assert_givens_stand(game: &Game) {
    for (cell, digit) in game.puzzle().into_iter().flat_map(|puzzle| puzzle.givens().digits()) {
        assert_eq!(game.position()[cell].value(), Some(digit));
    }
}

#[test]
fn arbitrary_actions_keep_the_givens_survive_a_restart_and_undo_to_the_start() {
    for (seed, wander) in [(1, false), (2, false), (3, true), (4, true)] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let folder = tempfile::tempdir().unwrap();
        let player = Player::saving_in(folder.path());
        for _ in 0..2000 {
            act(&player, &mut rng, wander);
            assert_givens_stand(&player.game());
        }
        player.settle();
        player.close();
        let left = player.game();
        drop(player);

        let player = Player::saving_in(folder.path());
        assert_eq!(player.game(), left, "seed {seed}");
        while player.engine().get_can_undo() {
            player.ctrl('z');
        }
        assert_eq!(*player.game().position(), left.history().turns()[0].position, "seed {seed}");
    }
}

/// Compares the frame that was painted piecemeal with one painted whole.
fn assert_fresh(player: &Player, name: &str) {
    let (shown, fresh) = (player.screenshot(), player.repaint());
    // Slint smooths a rounded corner differently by a pixel or two where a repainted region cuts
    // through it. Anything stale, down to one note, covers a run of pixels in some row.
    let differs: Vec<_> =
        shown.as_slice().iter().zip(fresh.as_slice()).map(|(a, b)| a != b).collect();
    if differs.windows(3).any(|run| run == [true; 3]) {
        assert_eq!(difference(name, shown, &fresh), None);
    }
}

#[test]
fn the_window_never_shows_anything_stale() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let player = Player::new();
    for round in 0..12 {
        for _ in 0..40 {
            act(&player, &mut rng, round % 2 == 1);
            player.draw();
        }
        assert_fresh(&player, &format!("stale-{round}"));
    }
}

#[test]
fn a_hint_s_marks_are_drawn_however_few_frames_came_before() {
    let frames = [true, false].map(|draws_each| {
        let player = Player::on_puzzle();
        player.press('a');
        player.draw();
        for _ in 0..7 {
            player.engine().invoke_run(Command::Hint);
            draws_each.then(|| player.draw());
        }
        player.screenshot()
    });
    assert_eq!(difference("few-frames", frames[0].clone(), &frames[1]), None);
}
