//! Notes, selections of several cells, colours, and the settings that change entry.

use jiugong::game::Marker;
use jiugong::grid::{Cell, Digit};
use slint::Model;
use slint::platform::Key;

use crate::player::{Player, at, centre};

#[test]
fn notes_toggle_in_notes_mode_and_with_a_modifier() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), "n147");
    player.type_keys("4N");
    player.ctrl('3');
    player.holding(Key::Alt, || player.press('1'));
    assert_eq!(player.notes(at(1, 1)), [3, 7]);
    player.press('7');
    assert_eq!((player.value(at(1, 1)), player.notes(at(1, 1))), (7, vec![]));
}

#[test]
fn a_placed_digit_leaves_its_peers_notes_unless_it_conflicts() {
    let player = Player::on_puzzle();
    player.press('a');
    assert_eq!(player.notes(at(1, 1)), [1, 4, 7]);
    assert_eq!(player.notes(at(2, 1)), [1, 3, 4, 7, 8]);
    player.enter(at(1, 1), 3);
    assert_eq!(player.notes(at(2, 1)), [1, 3, 4, 7, 8]);
    player.press('7');
    assert_eq!(player.notes(at(2, 1)), [1, 3, 4, 8]);
}

#[test]
fn tidying_notes_can_be_turned_off() {
    let player = Player::on_puzzle();
    player.set("A digit clears its peers’ notes: Off");
    player.press('a');
    player.enter(at(1, 1), 7);
    assert!(player.notes(at(2, 1)).contains(&7));
}

#[test]
fn several_cells_are_noted_and_erased_at_once() {
    let player = Player::on_puzzle();
    let noted = || Cell::all().filter(|&cell| player.notes(cell) == [4]).collect::<Vec<_>>();
    player.drag(&[at(1, 1), at(2, 1), at(2, 2)].map(|cell| centre(&player.cell(cell))));
    player.holding(Key::Shift, || player.press(Key::RightArrow));
    player.holding(Key::Control, || {
        player.click_cell(at(8, 8));
        player.click_cell(at(2, 1));
    });
    player.press('4');
    assert_eq!(noted(), [at(1, 1), at(2, 2), at(2, 3), at(8, 8)]);
    player.press(Key::Delete);
    assert_eq!(noted(), []);
}

#[test]
fn digit_first_writes_with_each_click() {
    let player = Player::on_puzzle();
    player.menu("View", "Digit first");
    player.click("Digit 7");
    player.click_cell(at(1, 1));
    player.click_cell(at(5, 7));
    assert_eq!((player.value(at(1, 1)), player.value(at(5, 7))), (7, 7));
    player.click_cell(at(5, 7));
    player.click("Erase");
    player.click_cell(at(1, 1));
    assert_eq!((player.value(at(1, 1)), player.value(at(5, 7))), (0, 0));
}

#[test]
fn markers_colour_cells_and_notes() {
    let player = Player::on_puzzle();
    let square = || player.game().position()[at(1, 1)];
    let seven = Digit::new(7).unwrap();
    player.menu("View", "Marker pens");
    player.enter(at(1, 1), "a");
    player.click("Marker 2");
    player.click("Notes");
    player.click("Marker 3");
    player.press('7');
    assert_eq!((square().marker, square().note_marker(seven)), (Some(Marker::B), Some(Marker::C)));
    player.click("Clear colours");
    assert_eq!((square().marker, square().note_marker(seven)), (None, None));
    assert_eq!(player.notes(at(1, 1)), [1, 4, 7]);
}

#[test]
fn mistakes_show_as_the_setting_says() {
    let player = Player::on_puzzle();
    let shown_wrong = || player.engine().get_details().row_data(0).unwrap().wrong;
    player.enter(at(1, 1), 4);
    assert!(!shown_wrong());
    player.set("Show mistakes: By solution");
    assert!(shown_wrong());
    player.set("Show mistakes: Off");
    player.enter(at(1, 1), 6);
    assert!(!shown_wrong() && player.conflicts().is_empty());
}
