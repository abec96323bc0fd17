//! Hints, the walk-through, lessons, practice and the review.

use jiugong::app::ui::{Lessons, NoteRole, Page, Study, Tone};
use jiugong::grid::Cell;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::player::{Player, at};

/// The candidates drawn in this role.
fn drawn(player: &Player, role: NoteRole) -> Vec<(Cell, i32)> {
    let details = player.engine().get_details();
    let in_cell = |cell: Cell| {
        let notes: Vec<_> = details.row_data(cell.index()).unwrap().notes.iter().collect();
        notes.into_iter().filter(move |note| note.role == role).map(move |note| (cell, note.digit))
    };
    Cell::all().flat_map(in_cell).collect()
}

#[test]
fn a_hint_comes_in_three_stages_and_applies_as_one_undo_step() {
    let player = Player::on_puzzle();
    let before = player.board();
    player.tap('h');
    assert_eq!(player.coach().get_aside(), "Hint 1 of 3", "it needs no background work");
    assert!(player.engine().get_tinted() && drawn(&player, NoteRole::Placed).is_empty());
    player.click("Tell me more");
    assert!(drawn(&player, NoteRole::Placed).is_empty());
    player.press('h');
    let (cell, digit) = drawn(&player, NoteRole::Placed)[0];
    assert!(player.card_text().contains(&cell.to_string()) && player.board() == before);
    player.click("Apply");
    assert_eq!(i32::from(player.value(cell)), digit);
    player.ctrl('z');
    assert_eq!(player.board(), before);
}

#[test]
fn escape_or_a_move_dismisses_a_hint() {
    let player = Player::on_puzzle();
    player.press('h');
    player.press(Key::Escape);
    assert_eq!(player.coach().get_tone(), Tone::Quiet);
    player.press('h');
    player.enter(at(1, 1), 7);
    assert_eq!(player.coach().get_tone(), Tone::Quiet);
}

#[test]
fn a_mistake_comes_first_with_an_offer_to_mend_or_rewind() {
    let player = Player::on_puzzle();
    for (remedy, keeps_later_move) in [("Rewind", false), ("Mend it", true)] {
        player.enter(at(1, 1), 4);
        player.enter(at(5, 5), 5);
        player.type_keys("hhh");
        assert!(player.card_text().contains("r1c1"));
        player.click(remedy);
        assert_eq!((player.value(at(1, 1)), player.value(at(5, 5)) == 5), (0, keeps_later_move));
    }
}

#[test]
fn h_alone_finishes_every_level_from_a_wrong_position() {
    let player = Player::new();
    for level in 0..6 {
        player.engine().invoke_set_difficulty(level);
        player.settle();
        let mut blanks = (!player.board().filled()).iter();
        let wrong = |cell: Cell| player.solution()[cell].unwrap().get() % 9 + 1;
        let (entry, note) = (blanks.next().unwrap(), blanks.next().unwrap());
        player.enter(entry, wrong(entry));
        player.enter(note, format!("n{}n", wrong(note)));
        let finished = (0..2000).any(|_| {
            player.press('h');
            player.engine().get_celebrating()
        });
        assert!(finished && player.game().win().unwrap().helped, "level {level}");
    }
}

#[test]
fn a_move_cancels_a_hint_that_is_being_looked_for() {
    let player = Player::new();
    player.menu("Game", "New Extreme game");
    let went_to_background = (0..2000).any(|_| {
        player.tap('h');
        player.engine().get_busy()
    });
    assert!(went_to_background);
    player.ctrl('z');
    assert!(!player.engine().get_busy());
    assert_eq!(player.coach().get_tone(), Tone::Quiet);
}

#[test]
fn a_hint_on_a_board_without_one_solution_says_so() {
    let player = Player::new();
    player.menu("Game", "Clear board");
    player.type_keys("12h");
    assert!(player.engine().get_status_error() && player.status().contains("more than one"));
}

#[test]
fn a_chain_is_stepped_through_link_by_link() {
    let player = Player::new();
    player.stage("aic");
    let arrows = || {
        let arrows = player.engine().get_arrows();
        (arrows.strong_heads + &arrows.weak_heads).matches('Z').count()
    };
    let (whole, all) = (player.card_text(), arrows());
    assert!(all > 2 && !player.engine().get_arrows().weak.is_empty());
    player.click("Next link");
    assert!(arrows() == 1 && player.card_text() != whole);
    player.press('[');
    assert_eq!((player.card_text(), arrows()), (whole, all));
}

#[test]
fn the_walkthrough_steps_both_ways_and_leaves_the_game_alone() {
    let player = Player::on_puzzle();
    let before = player.board();
    player.menu("Learn", "Walk through the solution");
    for _ in 0..player.window().global::<Study>().get_row_count() {
        player.press(Key::RightArrow);
    }
    assert_eq!(player.board().filled().len(), 80);
    player.click("Previous");
    assert_eq!(player.board().filled().len(), 79);
    player.press(Key::Home);
    assert_eq!(player.board(), before);
    player.press(Key::Escape);
    assert_eq!((player.page(), player.board()), (Page::Play, before));
}

#[test]
fn any_of_the_available_steps_can_be_applied() {
    let player = Player::on_puzzle();
    player.menu("Learn", "List the steps available now");
    player.press(Key::DownArrow);
    let (cell, digit) = drawn(&player, NoteRole::Placed)[0];
    player.click("Apply");
    assert_eq!((player.page(), i32::from(player.value(cell))), (Page::Play, digit));
}

#[test]
fn a_hint_leads_to_its_lesson_and_back() {
    let player = Player::on_puzzle();
    player.type_keys("hh");
    let technique = player.coach().get_title();
    player.click("Learn this");
    assert_eq!((player.page(), player.coach().get_title()), (Page::Study, technique));
    player.click("Back");
    assert_eq!(player.coach().get_aside(), "Hint 2 of 3");
}

#[test]
fn practice_judges_answers_and_the_learn_page_counts_them() {
    let player = Player::new();
    player.menu("Learn", "Lessons and practice");
    player.click("Hidden single in a box");
    player.click("Practise");
    let solution = jiugong::solve::solve(&player.board()).unique().unwrap();
    let blanks = !player.board().filled();
    let first = blanks.first().unwrap();
    player.enter(first, solution[first].unwrap().get() % 9 + 1);
    assert_eq!(player.coach().get_tone(), Tone::Mistake);
    let is_accepted = |cell| {
        player.enter(cell, solution[cell].unwrap());
        player.coach().get_tone() == Tone::Success
    };
    assert!(blanks.iter().any(is_accepted));
    player.click("Another");
    player.click("Show me");
    assert_eq!(drawn(&player, NoteRole::Placed).len(), 1);
    player.press(Key::Escape);
    player.press(Key::Escape);
    let topics = player.window().global::<Lessons>().get_topics();
    assert!(topics.iter().any(|topic| topic.progress == "0 of 2 right"));
}

#[test]
fn removing_a_candidate_that_is_not_there_is_no_answer() {
    let player = Player::new();
    player.menu("Learn", "Lessons and practice");
    player.click("Pointing");
    player.click("Practise");
    let blank = (!player.board().filled()).first().unwrap();
    let absent = (1..=9).find(|digit| !player.notes(blank).contains(digit)).unwrap();
    player.enter(blank, absent);
    assert_eq!(player.status(), format!("{blank} has no {absent} to remove."));
    assert_ne!(player.coach().get_tone(), Tone::Mistake);
}

#[test]
fn the_review_marks_the_moments_and_ends_one_click_from_practice() {
    let player = Player::on_puzzle();
    player.seconds_pass(200);
    player.enter(at(1, 1), 4);
    player.ctrl('z');
    player.type_keys("hhhh");
    player.finish();
    player.click("Review");
    let mut moments = String::new();
    while player.labelled("Next moment").is_some() {
        player.click("Next moment");
        moments += &player.coach().get_title().to_lowercase();
    }
    for moment in ["first mistake", "pause", "hint", "possibly a guess"] {
        assert!(moments.contains(moment), "no {moment} in {moments}");
    }
    player.click("Practise");
    assert_eq!(player.engine().get_heading(), "Practice");
}
