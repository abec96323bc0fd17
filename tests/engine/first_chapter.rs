//! The guided puzzles that a newcomer begins with.

use jiugong::engine::Command;
use jiugong::engine::screen::{PathState, Tint, Tone};
use jiugong::variant::Cell;

use crate::course::{blanks, solution_on_show, state_of};
use crate::course_journey::follow_the_guide;
use crate::player::{ESCAPE, Player};

/// A sentence in large type should fit two or three lines of the card.
const MOST_WORDS_IN_A_SENTENCE: usize = 12;
const MOST_WORDS_ON_A_CARD: usize = 30;

fn newcomer() -> Player {
    let player = Player::new();
    player.run(Command::BeginCourse);
    player
}

fn green_cells(player: &Player) -> Vec<Cell> {
    let board = player.shown();
    board.rules.cells().iter().filter(|&cell| board[cell].tint == Tint::Base).collect()
}

fn said(player: &Player) -> String {
    let card = player.card();
    card.paragraphs.iter().fold(card.conclusion, |said, it| format!("{said} {}", it.text))
}

#[test]
fn a_row_a_column_and_a_box_are_each_on_show_when_they_are_first_named() {
    let player = newcomer();
    let shapes = [("row", (1, 4)), ("column", (4, 1)), ("box", (2, 2))];
    for (index, (name, shape)) in shapes.into_iter().enumerate() {
        let green = green_cells(&player);
        let span = |line: fn(Cell) -> usize| line(green[3]) - line(green[0]) + 1;
        assert_eq!((span(Cell::row), span(Cell::col)), shape);
        assert!(said(&player).contains(name));
        let solution = solution_on_show(&player);
        for cell in blanks(&player) {
            player.click_cell(cell);
            let when_picked = said(&player);
            player.enter(cell, solution[cell].unwrap().get() % 4 + 1);
            for (later, _) in &shapes[index + 1..] {
                assert!(!when_picked.contains(later) && !said(&player).contains(later));
            }
        }
        follow_the_guide(&player);
    }
    assert!(said(&player).contains("finish it yourself"));
}

#[test]
fn the_first_chapter_is_done_by_hand_in_short_large_sentences() {
    let player = newcomer();
    let mut guided = Vec::new();
    for size in [4, 6, 9, 9] {
        assert_eq!(player.board().size(), size);
        assert!(guided.len() == 3 || said(&player).contains(&format!("1 to {size}")));
        guided.push(0);
        loop {
            let words = |text: &str| text.split_whitespace().count();
            let said = said(&player);
            assert!(player.card().is_large && words(&said) <= MOST_WORDS_ON_A_CARD, "{said}");
            assert!(
                said.split(['.', '?']).all(|it| words(it) <= MOST_WORDS_IN_A_SENTENCE),
                "{said}"
            );
            if player.card().tone == Tone::Success {
                break;
            }
            *guided.last_mut().unwrap() += usize::from(!green_cells(&player).is_empty());
            follow_the_guide(&player);
        }
        player.click("Continue");
    }
    assert_eq!(guided, [3, 3, 1, 5]);
    assert!(player.is_playing() && player.heading() == "The chapter’s game");
    player.finish();
    assert_eq!(player.status(), "★ Chapter passed: First steps");
    player.click("Continue the course");
    let rows = player.path().rows;
    assert_eq!((rows[0].state, rows[2].state), (PathState::Done, PathState::Next));
}

#[test]
fn the_guide_explains_a_slip_and_does_not_write_it() {
    let player = newcomer();
    let (board, green) = (player.board(), green_cells(&player));
    let (filled, blank): (Vec<Cell>, Vec<_>) = green.iter().partition(|&&it| board[it].is_some());
    player.enter(blank[0], board[filled[0]].unwrap());
    assert_eq!((player.card().tone, player.board()), (Tone::Mistake, board));
    assert!(player.conflicts() == [filled[0]] && player.card_text().contains("already"));
}

#[test]
fn a_hint_always_has_a_cell_to_show_and_a_finished_puzzle_is_ticked() {
    for title in ["Your first 4×4", "Your first 6×6", "Your first 9×9", "Where can it go?"] {
        let player = Player::new();
        player.run(Command::ShowCourse);
        player.click(title);
        while player.card().tone != Tone::Success {
            player.press('h');
            let crossed = player.shown().hatching.crossed;
            let is_left = |cell: &&Cell| player.value(**cell) == 0 && !crossed.contains(**cell);
            assert_eq!(green_cells(&player).iter().filter(is_left).count(), 1, "{title}");
            follow_the_guide(&player);
        }
        player.press(ESCAPE);
        assert_eq!(state_of(&player, title), PathState::Done);
    }
}

#[test]
fn a_right_digit_is_praised_and_counted_even_if_it_is_pressed_twice() {
    let player = Player::new();
    player.run(Command::ShowCourse);
    player.click("Where can it go?");
    assert!(!said(&player).contains("Right!") && player.screen().subheading == "0 of 5");
    follow_the_guide(&player);
    let (praised, cell) = (said(&player), player.shown().cursor.unwrap());
    assert!(praised.starts_with("Right! ") && player.screen().subheading == "1 of 5");
    player.type_keys(&player.value(cell).to_string());
    assert_eq!((said(&player), player.status()), (praised, String::new()));
    player.click_cell(blanks(&player)[0]);
    assert!(!said(&player).contains("Right!"));
}

#[test]
fn the_chapter_s_game_introduces_itself_and_is_then_continued() {
    let player = Player::new();
    player.run(Command::SkipBasics);
    while player.topics().iter().any(|it| it.state == PathState::Next && !it.title.contains("game"))
    {
        player.run(Command::SkipUnit);
    }
    player.click("Start");
    assert!(player.card_text().contains("to pass the chapter"));
    let cell = blanks(&player)[0];
    player.enter(cell, player.solution()[cell].unwrap());
    assert_eq!(player.card().title, "");
    let board = player.board();
    player.run(Command::ShowCourse);
    player.click("Continue");
    assert_eq!(player.board(), board);
}
