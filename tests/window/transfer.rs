//! The editor in a narrow window, and typed paths.

use std::fs;
use std::path::Path;

use jiugong::app::Setup;
use jiugong::app::ui::{Page, PathPrompt, Study};
use jiugong::format::read_all;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::player::{PUZZLE, Player};

fn type_path(player: &Player, path: &Path) {
    player.type_keys(path.to_str().unwrap());
    player.press(Key::Return);
}

fn problem(player: &Player) -> String {
    player.window().global::<PathPrompt>().get_problem().into()
}

#[test]
fn a_narrow_editor_has_a_way_back() {
    let player = Player::with(Setup { size: (360, 600), ..Setup::default() });
    let before = player.board();
    for label in ["Back", "More", "Create", "Type in a puzzle…"] {
        player.click(label);
    }
    player.click("Menu");
    player.click("Back to my game");
    assert_eq!(player.board(), before);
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
fn a_file_is_replaced_only_when_asked_twice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let player = Player::on_puzzle();
    player.ctrl('s');
    player.click("Save to a file…");
    type_path(&player, file.path());
    assert!(problem(&player).contains("exists") && fs::read(file.path()).unwrap().is_empty());
    player.click("Save");
    let saved = read_all(&fs::read(file.path()).unwrap());
    assert_eq!(saved.records[0].puzzle().givens().to_string(), PUZZLE);
}

#[test]
fn thousands_of_lines_in_the_path_field_are_refused_and_drawn_safely() {
    let player = Player::with(Setup { scale: 2.0, ..Setup::default() });
    player.ctrl('o');
    let field = player.labelled("Path").unwrap();
    field.set_accessible_value("宽".repeat(1000));
    player.press(Key::Return);
    player.screenshot();
    assert!(problem(&player).chars().count() < 300);
    field.set_accessible_value(format!("{PUZZLE}\n").repeat(4000));
    player.screenshot();
    assert!(player.find(|label| label.contains("too long for a path")).is_some());
}

#[test]
fn a_booklet_s_title_lets_go_of_the_keys_when_a_preset_is_clicked() {
    let player = Player::new();
    player.click("Print");
    let title = || player.labelled("Title").unwrap();
    title().invoke_accessible_default_action();
    player.type_keys("Ada");
    let preset = player.find(|label| label.starts_with("Start from: ")).unwrap();
    player.click(&preset.accessible_label().unwrap());
    player.type_keys("zz");
    assert_eq!(title().accessible_value().unwrap(), "Ada");
}
