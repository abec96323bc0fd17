//! Other kinds and sizes of board, as whole games.

use std::collections::BTreeSet;

use jiugong::engine::screen::{ChooserPage, Content, KindTile, NoteKind};
use jiugong::engine::{Command, Input, KeyPress};
use jiugong::generate::{Kind, Level};
use jiugong::words::Lang;

use crate::player::{ESCAPE, Player, at};

/// Each tile with each of its sizes.
pub const BOARDS: [(&str, &[usize]); 12] = [
    ("Killer", &[4, 6, 9]),
    ("Jigsaw", &[5, 6, 7, 9]),
    ("Diagonal", &[6, 9]),
    ("Windoku", &[9]),
    ("Anti-knight", &[6, 9]),
    ("Thermo", &[6, 9]),
    ("Arrow", &[6, 9]),
    ("Kropki", &[6, 9]),
    ("Consecutive", &[6, 9]),
    ("Odd-even", &[6, 9]),
    ("Small, for children", &[4, 6]),
    ("Large", &[12, 16]),
];

fn chooser(player: &Player) -> ChooserPage {
    let Content::Chooser(page) = player.content() else { panic!("no chooser shows") };
    page
}

pub fn start(player: &Player, tile: &str, size: usize, level: Level) {
    player.run(Command::ChoosePuzzle);
    let is_its = |it: &KindTile| it.name == tile || it.others.contains(tile);
    player.send(Input::ChooseRow(chooser(player).tiles.iter().position(is_its).unwrap()));
    if let Some(kind) = player.find(&format!("Kind: {tile}")) {
        player.send(kind);
    }
    player.click(&format!("Size: {size}×{size}"));
    // A board that lacks the level keeps the nearest.
    if let Some(input) = player.find(&format!("Level: {level:?}")) {
        player.send(input);
    }
    player.run(Command::PlayChosen);
    assert_eq!(player.game().rules().size(), size);
}

fn playing(tile: &str, size: usize) -> Player {
    let player = Player::new();
    start(&player, tile, size, Level::Medium);
    player
}

#[test]
fn every_board_is_played_saved_won_by_hints_and_reviewed() {
    for (tile, sizes) in BOARDS {
        for &size in sizes {
            let folder = tempfile::tempdir().unwrap();
            let first = Player::saving_in(folder.path());
            start(&first, tile, size, Level::Medium);
            first.run(Command::FillNotes);
            first.type_keys("hhhh");
            first.close();
            let left = first.game();
            drop(first);

            let player = Player::saving_in(folder.path());
            assert_eq!(player.game(), left, "{tile} {size}");
            let is_won = (0..4000).any(|_| {
                player.press('h');
                player.game().is_complete()
            });
            assert!(is_won && player.panel().win.is_some(), "{tile} {size}");
            player.click("Review");
            player.run(Command::ListEveryMove);
            assert!(player.list().count > size, "{tile} {size}");
        }
    }
}

#[test]
fn the_chooser_pictures_each_kind_and_offers_only_the_levels_that_it_has() {
    let player = Player::new();
    player.run(Command::ChoosePuzzle);
    let mut pictured = BTreeSet::new();
    for tile in 0..chooser(&player).tiles.len() {
        player.send(Input::ChooseRow(tile));
        for kind in Kind::ALL {
            if let Some(input) = player.find(&format!("Kind: {}", kind.name(Lang::En))) {
                player.send(input);
            }
            pictured.extend(Kind::of(&chooser(&player).tiles[tile].board.rules));
        }
    }
    assert_eq!(pictured, Kind::ALL.iter().copied().collect());
    player.send(Input::ChooseRow(0));
    for name in ["Level: Extreme", "Small, for children", "Size: 4×4"] {
        player.click(name);
    }
    assert!(player.find("Level: Easy").is_some() && player.find("Level: Medium").is_none());
    player.run(Command::PlayChosen);
    assert_eq!((player.heading(), player.screen().subheading), ("4×4".into(), "Easy".into()));
    assert_eq!(player.frame().level_count, 1);
}

#[test]
fn new_game_and_the_levels_keep_the_kind_and_the_size() {
    let player = playing("Killer", 6);
    player.ctrl('n');
    player.choose_level(Level::Hard);
    assert_eq!(
        (player.heading(), player.screen().subheading),
        ("Killer 6×6".into(), "Hard".into())
    );
    player.run(Command::DailyPuzzle);
    assert_eq!(player.frame().kind.unwrap(), "Classic");
}

#[test]
fn a_small_board_takes_no_digit_or_cell_beyond_it() {
    let player = playing("Small, for children", 4);
    let blank = (player.game().rules().cells() - player.board().filled()).first().unwrap();
    player.click_cell(blank);
    player.click_cell(at(5, 5));
    player.type_keys("59");
    player.ctrl('7');
    assert!(player.game().is_untouched() && player.shown().cursor == Some(blank));
    player.arrow(9, 9);
    assert_eq!(player.shown().cursor, Some(at(4, 4)));
}

#[test]
fn on_a_large_board_letters_are_digits_and_other_keys_take_over_their_commands() {
    let player = playing("Large", 16);
    let blank = (player.game().rules().cells() - player.board().filled()).first().unwrap();
    player.click_cell(blank);
    player.press_with(KeyPress { character: 'c', alt: true, ..KeyPress::default() });
    player.press_with(KeyPress { character: 'F', shift: true, ..KeyPress::default() });
    assert_eq!((player.notes(blank), player.shown()[blank].corner_marks.len()), (vec![12], 1));
    for (key, value) in [('a', 10), ('G', 16), ('9', 9)] {
        player.press(key);
        assert_eq!(player.value(blank), value);
    }
    player.ctrl('c');
    assert_eq!(player.host.clipboard.take().unwrap().len(), 256);
    player.type_keys("0m");
    assert!(player.game().position()[blank].has_full_list());
    assert_eq!(Command::FillNotes.key_name(&*player.host, 16, Lang::En), "M");
}

#[test]
fn no_kind_of_note_reaches_a_cage_s_sum() {
    let player = playing("Killer", 9);
    let lowest = |kind| {
        let board = player.shown();
        let notes: Vec<_> = board.drawn_notes(at(1, 1)).filter(|note| note.kind == kind).collect();
        assert_eq!(notes.len(), 9);
        notes.iter().map(|note| note.centre.1).fold(1.0, f32::min)
    };
    player.enter(at(1, 1), "n123456789");
    assert!(lowest(NoteKind::Slot) > 0.33);
    player.type_keys(" 123456789");
    assert!(lowest(NoteKind::Centred) > 0.33 && lowest(NoteKind::Corner) > 0.33);
}

#[test]
fn a_variant_goes_through_the_clipboard_and_the_editor() {
    let player = playing("Jigsaw", 6);
    let clues = player.game().puzzle().unwrap().clues();
    player.ctrl('c');
    let link = player.host.clipboard.take().unwrap();
    let other = Player::new();
    other.paste(&link);
    assert_eq!(other.game().puzzle().unwrap().clues(), clues);
    assert_eq!(other.heading(), "Jigsaw 6×6");
    other.run(Command::EditClues);
    assert_eq!(other.card().title, "One solution");
    other.run(Command::ClearBoard);
    assert_eq!(other.card().title, "Type it in");
    other.press(ESCAPE);
    assert!(other.is_playing());
}
