//! Puzzles that come with their setter's words.

use jiugong::engine::Command;

use crate::player::{PUZZLE, Player};

pub const HAND_SET: &str = include_str!("../../src/app/desktop/scenarios/hand-set.json");

pub fn said_beside(player: &Player) -> String {
    let card = player.panel().rules.unwrap();
    card.paragraphs.iter().fold(card.title.clone(), |said, paragraph| said + "|" + &paragraph.text)
}

/// f-puzzles JSON of a classic board, with these further fields.
fn with_fields(cells: &str, fields: &str) -> String {
    let cell = |byte: &u8| match byte {
        b'.' => "{}".to_owned(),
        digit => format!(r#"{{"value":{},"given":true}}"#, *digit as char),
    };
    let row = |row: &[u8]| format!("[{}]", Vec::from_iter(row.iter().map(cell)).join(","));
    let rows = Vec::from_iter(cells.as_bytes().chunks(9).map(row)).join(",");
    format!(r#"{{"size":9,{fields},"grid":[{rows}]}}"#)
}

#[test]
fn the_setters_words_are_shown_saved_listed_and_passed_on() {
    let folder = tempfile::tempdir().unwrap();
    let first = Player::saving_in(folder.path());
    first.paste(HAND_SET);
    let said = said_beside(&first);
    assert_eq!(first.heading(), "A little of everything");
    assert!(said.starts_with("Rules|Set by The Jiugong authors|Normal sudoku"));
    first.close();
    drop(first);

    let second = Player::saving_in(folder.path());
    assert_eq!(said_beside(&second), said);
    second.ctrl('c');
    let friend = Player::new();
    friend.paste(&second.host.clipboard.take().unwrap());
    assert_eq!(said_beside(&friend), said);
    assert_eq!(second.games()[0].title, "A little of everything");
}

#[test]
fn a_rule_that_is_only_in_the_text_is_left_to_the_player() {
    let player = Player::new();
    let few_clues = format!("{}{}", &PUZZLE[..18], ".".repeat(63));
    player.paste(&with_fields(&few_clues, r#""title":"Magic","ruleset":"Rows are magic.""#));
    assert!(player.is_playing() && said_beside(&player).contains("you must check yourself"));
    player.ctrl('c');
    assert!(player.host.clipboard.take().unwrap().starts_with("https://sudokupad.app/"));
    player.run(Command::ClearBoard);
    assert!(player.board().filled().is_empty() && !player.game().is_described());
}

#[test]
fn a_puzzle_that_misses_its_setters_solution_goes_on_saying_so() {
    let player = Player::on_puzzle();
    let other = player.solution().to_string().chars().rev().map(String::from).collect::<Vec<_>>();
    player.paste(&with_fields(PUZZLE, &format!(r#""solution":[{}]"#, other.join(","))));
    player.arrow(1, 1);
    assert!(said_beside(&player).contains("own solution does not fit the clues"));
}
