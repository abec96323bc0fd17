//! Undo, checkpoints and going back.

use slint::platform::Key;

use crate::player::{PUZZLE, Player, at};

#[test]
fn every_action_is_one_step_to_undo_and_redo() {
    let player = Player::on_puzzle();
    let position = || player.game().position().clone();
    let actions: [&dyn Fn(); 5] = [
        &|| player.press('a'),
        &|| player.enter(at(1, 1), 7),
        &|| player.menu("Learn", "Reveal a cell"),
        &|| player.menu("Game", "Restart"),
        &|| player.click("Solve"),
    ];
    let mut seen = vec![position()];
    for action in actions {
        action();
        assert_ne!(Some(&position()), seen.last());
        seen.push(position());
    }
    assert_eq!(seen[4], seen[0], "Restart leaves only the givens");
    for earlier in seen.iter().rev().skip(1) {
        player.ctrl('z');
        assert_eq!(position(), *earlier);
    }
    assert!(!player.engine().get_can_undo());
    player.ctrl('y');
    player.holding(Key::Shift, || player.ctrl('Z'));
    player.click("Redo");
    assert_eq!(position(), seen[3]);
}

#[test]
fn a_move_after_undoing_leaves_nothing_to_redo() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), 4);
    player.click("Undo");
    player.press('7');
    assert!(!player.engine().get_can_redo());
    player.ctrl('z');
    player.ctrl('y');
    assert_eq!(player.value(at(1, 1)), 7);
}

#[test]
fn a_checkpoint_stays_after_use() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), 7);
    player.menu("Edit", "Set a checkpoint");
    player.ctrl('z');
    for _ in 0..2 {
        player.enter(at(5, 5), 2);
        player.menu("Edit", "Back to a checkpoint…");
        player.click("Go back here");
        assert_eq!(player.board().to_string(), PUZZLE.replacen('.', "7", 1));
    }
}

#[test]
fn rewinding_goes_to_before_the_first_mistake_that_still_stands() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), "47");
    let sound = player.board();
    player.enter(at(5, 5), 2);
    player.enter(at(2, 7), 4);
    player.menu("Edit", "Back to before my first mistake");
    assert_eq!(player.board(), sound);
    player.menu("Edit", "Back to before my first mistake");
    assert_eq!(player.status(), "There is no mistake on the board.");
}
