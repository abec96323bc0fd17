//! Puzzles in and out: clipboard, editor, files and printing.

use std::fs;
use std::path::Path;

use jiugong::app::Setup;
use jiugong::app::ui::{Page, PathPrompt, Study};
use jiugong::format::read_all;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::player::{PUZZLE, Player, at};

fn type_path(player: &Player, path: &Path) {
    player.type_keys(path.to_str().unwrap());
    player.press(Key::Return);
}

fn problem(player: &Player) -> String {
    player.window().global::<PathPrompt>().get_problem().into()
}

#[test]
fn a_pasted_puzzle_is_played_and_rated_and_the_board_is_copied_as_it_stands() {
    let player = Player::new();
    player.paste(&format!(" {}\r\n", PUZZLE.replace('.', "0")));
    assert_eq!((player.givens().len(), player.engine().get_subheading()), (34, "rated 2.0".into()));
    assert_eq!(player.engine().get_difficulty(), 1);
    player.enter(at(1, 1), 7);
    player.ctrl('c');
    assert_eq!(player.host().clipboard.take(), Some(PUZZLE.replacen('.', "7", 1)));
}

#[test]
fn bad_text_names_its_cause_and_the_game_stays() {
    let player = Player::new();
    let before = player.board();
    player.ctrl('v');
    assert_eq!(player.status(), "The clipboard holds no text.");
    player.paste(&PUZZLE[1..]);
    assert!(player.engine().get_status_error() && player.status().contains("80"));
    assert_eq!(player.board(), before);
}

#[test]
fn a_flawed_import_opens_in_the_editor_and_the_game_is_kept() {
    let player = Player::new();
    let before = player.board();
    let several = PUZZLE.replacen('6', ".", 1);
    let flawed = [PUZZLE.replacen('.', "9", 1), PUZZLE.replacen('.', "4", 1), several];
    for (text, reason) in flawed.iter().zip(["Conflict", "No solution", "Several solutions"]) {
        player.paste(text);
        assert!(player.engine().get_editing());
        assert_eq!(player.coach().get_title(), reason);
    }
    assert!(player.engine().get_tinted(), "it shows where two solutions differ");
    player.click("Back to my game");
    assert_eq!(player.board(), before);
}

#[test]
fn a_narrow_editor_has_a_way_back() {
    let player = Player::with(Setup { size: (360, 600), ..Setup::default() });
    let before = player.board();
    player.menu("Game", "Clear board");
    player.click("Back to my game");
    assert_eq!(player.board(), before);
}

#[test]
fn a_puzzle_is_typed_straight_through_rated_live_and_locked() {
    let player = Player::new();
    player.menu("Game", "Clear board");
    player.type_keys("55");
    player.press(Key::Backspace);
    player.press(Key::Backspace);
    player.type_keys(&PUZZLE.replacen('.', "0", 9).replacen('.', " ", 9));
    assert_eq!(player.board().to_string(), PUZZLE);
    assert_eq!(player.status(), "One solution: Medium, rated 2.0");
    player.click("Play");
    assert_eq!((player.engine().get_editing(), player.givens().len()), (false, 34));
}

#[test]
fn a_file_of_many_puzzles_opens_a_list_that_fills_in_its_ratings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("many.txt");
    let player = Player::new();
    fs::write(&path, format!("{}\n{PUZZLE}\n{}\n", player.board(), ".".repeat(81))).unwrap();
    player.ctrl('o');
    type_path(&player, &folder.path().join("man"));
    assert!(problem(&player).contains("no such file"));
    type_path(&player, Path::new("y.txt"));
    let rows = player.window().global::<Study>().get_rows();
    let details: Vec<_> = rows.iter().map(|row| row.detail).collect();
    assert_eq!(details, ["Easy, rated 1.2", "Medium, rated 2.0", "Several solutions"]);
    player.click("Puzzle 2");
    player.ctrl('c');
    assert_eq!(player.host().clipboard.take().unwrap(), PUZZLE);
    player.press(Key::Return);
    assert_eq!((player.page(), player.board().to_string()), (Page::Play, PUZZLE.into()));
}

#[test]
fn an_exported_position_comes_back_with_its_entries_and_notes() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), "a7");
    player.enter(at(2, 1), "n1n");
    let position = player.game().position().clone();
    player.ctrl('s');
    for label in ["Content: As it stands", "Format: HoDoKu line", "Copy"] {
        player.click(label);
    }
    player.ctrl('v');
    assert_eq!((player.game().position(), player.givens().len()), (&position, 34));
}

#[test]
fn a_file_is_replaced_only_when_asked_twice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let player = Player::on_puzzle();
    player.ctrl('s');
    player.click("Save to a file…");
    type_path(&player, file.path());
    assert!(problem(&player).contains("exists") && fs::read(file.path()).unwrap().is_empty());
    player.click("Save");
    let saved = read_all(&fs::read(file.path()).unwrap());
    assert_eq!(saved.records[0].givens.to_string(), PUZZLE);
}

#[test]
fn pictures_puzzles_and_booklets_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let player = Player::on_puzzle();
    let saved = |name: &str, clicks: &[&str]| {
        clicks.iter().for_each(|label| player.click(label));
        type_path(&player, &folder.path().join(name));
        fs::read(folder.path().join(name)).unwrap()
    };
    player.ctrl('s');
    assert!(saved("a.png", &["Format: PNG picture", "Save to a file…"]).starts_with(b"\x89PNG"));
    player.ctrl('p');
    let single = saved("a.pdf", &["Save as PDF…"]);
    let booklet = saved("b.pdf", &["Content: A new booklet", "Puzzles: 4", "Save as PDF…"]);
    assert!(single.starts_with(b"%PDF") && booklet.len() > single.len());
}
