//! From a picture to a game, by way of the page on which it is checked.

use image::{ImageFormat, Rgb, RgbImage};
use jiugong::engine::screen::{Content, Panel, Tint};
use jiugong::engine::{Command, Event, FileRequest, Input};
use jiugong::format::Record;
use jiugong::store::{Memory, Store};
use jiugong::variant::{Digit, Puzzle};
use jiugong::words::Lang;

use crate::photos::{GIVENS, Shot, contents, drawn, file, overprint, printed, with_a_wrong_sum};
use crate::player::{ENTER, ESCAPE, Player, at};

fn offer(player: &Player, bytes: Vec<u8>) {
    let opened = FileRequest::Open.read(bytes);
    player.act(|engine| engine.receive(Event::Opened("photo".into(), Ok(opened))));
}

fn open(player: &Player, picture: &RgbImage) {
    offer(player, file(picture, ImageFormat::Png));
    player.settle();
}

/// The 3 of r1c8 is misprinted as the 8 beside it.
pub fn open_misprint(player: &Player) {
    let mut page = printed(GIVENS);
    let [cell, other] = [at(1, 8), at(1, 7)];
    overprint(&mut page, cell, other, 1.0);
    open(player, &image::imageops::thumbnail(&page, 360, 360));
}

#[test]
fn a_screenshot_is_checked_and_then_played_with_its_entries_and_notes() {
    let player = Player::new();
    let blank = (1..=9).map(|col| at(1, col)).find(|&cell| player.value(cell) == 0).unwrap();
    player.enter(blank, 5);
    let before = player.board();
    let mut record = Record::new(GIVENS.parse().unwrap());
    record.set_entry(at(1, 1), Digit::new(7));
    record.set_entry(at(1, 4), Digit::new(4));
    record.set_notes(at(2, 1), [1, 3, 4].into_iter().filter_map(Digit::new).collect());

    open(&player, &drawn(&record));
    assert!(matches!(player.screen().panel, Panel::Picture(_)));
    assert_eq!(player.card_text(), "34 givens, with one solution, and 2 entries of yours in blue.");
    player.press(ESCAPE);
    assert_eq!(player.board(), before);

    open(&player, &drawn(&record));
    player.press(ENTER);
    assert!(player.is_playing());
    assert_eq!(player.game().puzzle().unwrap().givens().to_string(), GIVENS);
    assert_eq!((player.value(at(1, 4)), player.notes(at(2, 1))), (4, vec![1, 3, 4]));
    assert_eq!(player.games().len(), 2);
}

#[test]
fn a_doubtful_cell_is_marked_and_one_key_mends_it() {
    let player = Player::new();
    open_misprint(&player);
    assert_eq!(player.shown()[at(1, 8)].tint, Tint::Doubtful);
    assert_eq!(player.card_text(), "Does the picture have 8 in r1c7?");
    assert!(!player.can(Command::PlayDraft));
    player.press(ENTER);
    assert_eq!(
        (player.shown()[at(1, 7)].tint, player.shown().cursor),
        (Tint::None, Some(at(1, 8)))
    );
    player.press('3');
    assert_eq!(player.shown()[at(1, 8)].tint, Tint::None);
    player.ctrl('z');
    assert_eq!((player.value(at(1, 8)), player.shown()[at(1, 8)].tint), (8, Tint::Doubtful));
    player.press('3');
    player.click("Play it");
    assert_eq!(player.game().puzzle().unwrap().givens().to_string(), GIVENS);
}

#[test]
fn a_digit_is_switched_between_given_and_entry() {
    let player = Player::new();
    open(&player, &Shot { turn: 0.3, ..Shot::default() }.of(&printed(GIVENS)));
    player.enter(at(1, 1), "7");
    assert!(player.shown()[at(1, 1)].given);
    player.press('e');
    player.enter(at(1, 4), "4");
    assert!(!player.shown()[at(1, 1)].given && !player.shown()[at(1, 4)].given);
    // The solution has a 1 there.
    player.press('g');
    assert_eq!(player.card().title, "No solution");
    player.press('0');
    player.press(ENTER);
    assert_eq!(player.game().puzzle().unwrap().givens().to_string(), GIVENS);
    assert_eq!((player.value(at(1, 1)), player.value(at(1, 4))), (7, 0));
}

#[test]
fn a_doubtful_cell_that_clashes_is_still_marked_and_a_slip_has_an_undo_button() {
    let player = Player::new();
    open_misprint(&player);
    let cell = player.shown()[at(1, 8)];
    assert!(cell.tint == Tint::Doubtful && !cell.conflict && player.find("Undo").is_none());
    player.enter(at(1, 8), 4);
    player.click("Undo");
    assert_eq!(player.value(at(1, 8)), 8);
}

#[test]
fn mends_stand_when_the_picture_is_read_again() {
    let player = Player::new();
    open_misprint(&player);
    player.enter(at(1, 8), 3);
    player.run(Command::MoveCorners);
    player.run(Command::ReadAgain);
    assert_eq!(player.board().to_string(), GIVENS);
    player.ctrl('z');
    assert_eq!(player.value(at(1, 8)), 8);
}

#[test]
fn a_mended_board_is_kept_once_through_back_or_a_restart() {
    for leaves_by_back in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let player = Player::saving_in(folder.path());
        open_misprint(&player);
        player.enter(at(1, 8), 4);
        player.act(jiugong::engine::SudokuEngine::has_unsaved);
        player.enter(at(1, 8), 3);
        if leaves_by_back {
            player.press(ESCAPE);
            assert!(player.status().contains("kept under Records"));
        }
        player.close();
        drop(player);
        let player = Player::saving_in(folder.path());
        assert_eq!(player.board().to_string() == GIVENS, !leaves_by_back);
        let boards = Vec::from_iter(player.games().iter().map(|it| it.board.digits().to_string()));
        assert!(boards.len() == 2 && boards.contains(&GIVENS.to_owned()), "{boards:?}");
    }
}

#[test]
fn entries_come_through_the_editor_into_the_game() {
    let mut record = Record::new(GIVENS.parse().unwrap());
    record.set_entry(at(1, 1), Digit::new(7));
    let player = Player::new();
    open(&player, &drawn(&record));
    player.enter(at(1, 8), 8);
    player.click("Edit the clues…");
    player.enter(at(1, 8), 3);
    player.run(Command::PlayDraft);
    assert_eq!(player.game().puzzle().unwrap().givens().to_string(), GIVENS);
    assert_eq!(player.value(at(1, 1)), 7);
}

#[test]
fn entries_that_clash_are_named_and_a_finished_puzzle_is_called_right() {
    let mut record = Record::new(GIVENS.parse().unwrap());
    let puzzle = record.puzzle();
    let solution = puzzle.solve().unique().unwrap();
    for (cell, digit) in solution.digits().filter(|&(cell, _)| puzzle.givens()[cell].is_none()) {
        record.set_entry(cell, Some(digit));
    }
    let player = Player::new();
    open(&player, &drawn(&record));
    assert_eq!(player.card().title, "Yours is right");
    player.enter(at(1, 1), 6);
    assert!(player.card().title.contains("clash") && player.can(Command::PlayDraft));
    player.click("Undo");
    player.click("Play it");
    assert_eq!((player.is_playing(), &*player.card().title), (true, "Yours is right"));
}

#[test]
fn a_puzzle_that_really_is_flawed_goes_to_the_editor() {
    let player = Player::new();
    open(&player, &printed(&format!("{:.<81}", &GIVENS[..54])));
    assert!(!player.can(Command::PlayDraft));
    player.click("Edit the clues…");
    assert!(player.is_editing());
    assert_eq!(player.board().to_string()[..54], GIVENS[..54]);
}

#[test]
fn a_grid_that_was_missed_is_found_by_its_corners() {
    let mut page = printed(GIVENS);
    let is_line = |place: u32| (place + 59) % 108 < 10;
    page.enumerate_pixels_mut()
        .filter(|it| is_line(it.0) || is_line(it.1))
        .for_each(|it| *it.2 = Rgb([255; 3]));
    let player = Player::new();
    open(&player, &page);
    let Content::Corners { remark, .. } = player.content() else { panic!("no corners show") };
    assert!(remark.starts_with("No Sudoku was found"), "{remark}");

    player.send(Input::MoveCorner(0, [f32::NAN, 7.0]));
    player.send(Input::MoveCorner(4, [0.5, 0.5]));
    let Content::Corners { corners, .. } = player.content() else { panic!("no corners show") };
    assert_eq!(corners[0], [0.0, 1.0]);
    for (corner, spot) in
        [[0.05, 0.05], [0.95, 0.05], [0.95, 0.95], [0.05, 0.95]].into_iter().enumerate()
    {
        player.send(Input::MoveCorner(corner, spot));
    }
    player.run(Command::ReadAgain);
    assert_eq!(player.board().to_string(), GIVENS);
}

#[test]
fn reading_is_waited_for_and_escape_calls_it_off() {
    let player = Player::new();
    offer(&player, file(&printed(GIVENS), ImageFormat::Png));
    assert_eq!((player.status(), player.frame().busy), ("Reading the picture…".into(), true));
    player.press(ESCAPE);
    assert!(player.is_playing() && !player.frame().busy);
}

#[test]
fn a_file_that_cannot_be_read_says_what_to_do_and_leaves_the_game() {
    let player = Player::on_puzzle();
    let png = file(&printed(GIVENS), ImageFormat::Png);
    for (bytes, advice) in [
        (&b"\0\0\0\x18ftypheic...."[..], "Export this one as a JPEG"),
        (b"%PDF-1.7", "take a screenshot"),
        (&png[..png.len() / 2], "damaged or cut short"),
    ] {
        offer(&player, bytes.to_vec());
        player.settle();
        assert!(player.is_playing() && player.status().contains(advice), "{}", player.status());
    }
}

#[test]
fn only_a_phones_page_offers_the_camera() {
    let player = Player::new();
    let is_listed = || {
        player.run(Command::ShowCreate);
        player.find("Photograph a puzzle…").is_some()
    };
    assert!(!is_listed());
    player.host.in_browser.set(true);
    player.host.touch.set(true);
    assert!(is_listed() && player.can(Command::TakePhoto));
}

fn killer() -> Puzzle {
    include_str!("../fixtures/killer.txt").parse().unwrap()
}

#[test]
fn a_killers_wrong_sum_is_one_tap_from_right_or_can_be_typed() {
    let (misprint, cage) = with_a_wrong_sum(&killer());
    for is_typed in [false, true] {
        let player = Player::new();
        open(&player, &drawn(&Record::new(misprint.clone())));
        assert!(!player.can(Command::PlayDraft));
        player.click_cell(cage.cells.first().unwrap());
        if is_typed {
            player.type_keys(&format!("s{}", cage.sum));
        } else {
            player.click(&format!("Make it {}", cage.sum));
        }
        player.run(Command::PlayDraft);
        assert_eq!(contents(&player.game().puzzle().unwrap().clues()), contents(&killer()));
    }
}

#[test]
fn a_wall_is_built_and_taken_away_by_its_two_cells() {
    let (player, killer) = (Player::new(), killer());
    let cage = killer.rules().cages().iter().find(|it| it.cells.len() == 2).unwrap();
    open(&player, &drawn(&Record::new(killer.clone())));
    player.press('w');
    for is_whole in [false, true] {
        cage.cells.iter().for_each(|cell| player.click_cell(cell));
        assert_eq!(player.shown().rules.cages().contains(cage), is_whole);
    }
    player.run(Command::PlayDraft);
    assert_eq!(contents(&player.game().puzzle().unwrap().clues()), contents(&killer));
}

#[test]
fn a_mend_is_saved_at_once_and_counts_as_no_game() {
    let memory = Memory::default();
    let player = Player::with(Store::new(memory.clone()), 1);
    let mut record = Record::new(GIVENS.parse().unwrap());
    record.set_entry(at(1, 4), Digit::new(4));
    open(&player, &drawn(&record));
    [5, 6, 9].into_iter().for_each(|digit| player.enter(at(1, 8), digit));
    assert_eq!(player.card().title, "No solution");

    // The first window is never closed, as after a crash.
    let later = Player::with(Store::new(memory.clone()), 2);
    assert_eq!((later.heading(), later.value(at(1, 8))), ("From a picture".into(), 9));
    let rules = later.panel().rules.unwrap();
    assert!(rules.paragraphs.last().unwrap().text.starts_with("A given may have been misread"));
    later.run(Command::EditClues);
    later.enter(at(1, 8), 3);
    later.click("Play it");
    assert_eq!(later.game().puzzle().unwrap().givens().to_string(), GIVENS);
    assert_eq!(later.value(at(1, 4)), 4);
    assert_eq!(crate::records::figures(&later)[0], "0");
}

#[test]
fn a_question_of_given_or_entry_has_both_for_its_answers() {
    for (answer, is_given) in [("Given", true), ("Entry", false)] {
        let player = Player::new();
        offer(&player, include_bytes!("../fixtures/pictures/own-board-with-clash.png").into());
        player.settle();
        assert_eq!(player.card_text(), "Is the 9 in r3c6 a given, or your entry?");
        let buttons = player.card().buttons;
        player.run(
            buttons.iter().find(|button| button.label.text(Lang::En) == answer).unwrap().command,
        );
        let cell = player.shown()[at(3, 6)];
        assert_eq!((cell.given, cell.tint), (is_given, Tint::None));
    }
}
