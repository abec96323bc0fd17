//! The page for choosing a puzzle, and how other boards are drawn and pressed.

use jiugong::app::Setup;
use jiugong::app::ui::Page;
use jiugong::engine::Command;
use jiugong::variant::Constraint;
use slint::{LogicalPosition, Model};

use crate::player::{Player, at, centre};

#[test]
fn a_kind_is_chosen_and_played_by_its_own_pad_on_any_screen() {
    for size in [(980, 700), (360, 640), (844, 340)] {
        let player = Player::with(Setup { size, ..Setup::default() });
        if size == (980, 700) {
            player.click("Choose a puzzle")
        } else {
            player.menu("New game…")
        }
        player.click("Killer");
        player.choose("Size", "6×6");
        player.choose("Level", "Medium");
        player.press(slint::platform::Key::Return);
        assert_eq!((player.page(), player.engine().get_cells().row_count()), (Page::Play, 36));
        assert!(player.labelled("Digit 7").is_none());
        player.click_cell(at(6, 6));
        player.click("Digit 6");
        let label = player.cell(at(6, 6)).accessible_label().unwrap();
        assert!(label.starts_with("Row 6, column 6: 6") && label.contains("cage at r"), "{label}");
    }
}

#[test]
fn the_far_corner_of_a_large_board_is_clicked_and_takes_a_letter() {
    let player = Player::new();
    player.stage("large");
    let blank = (player.game().rules().cells() - player.game().givens()).iter().last().unwrap();
    player.click_cell(blank);
    player.press('g');
    assert!(player.cell(blank).accessible_label().unwrap().contains(": G"));
    player.click("Digit A");
    assert_eq!(player.game().position()[blank].value().unwrap().get(), 10);
}

#[test]
fn a_cage_s_combinations_are_struck_by_a_click_and_the_rest_written_into_it() {
    for size in [(980, 700), (360, 640), (844, 340)] {
        let player = Player::with(Setup { size, ..Setup::default() });
        player.stage("killer");
        assert!(player.labelled("7 in 2 cells").is_some(), "{size:?}");
        player.click("3+4");
        assert_eq!(player.labelled("3+4").unwrap().accessible_description().unwrap(), "Struck out");
        player.click(Command::NoteCombinations.name().text(jiugong::Lang::En));
        assert_eq!(player.notes(player.cursor().unwrap()), [2, 5], "{size:?}");
    }
}

#[test]
fn a_cage_is_dragged_and_its_sum_tapped_on_a_pad_with_a_zero() {
    for size in [(980, 700), (360, 640), (844, 340)] {
        let player = Player::with(Setup { size, ..Setup::default() });
        player.engine().invoke_clear_board();
        assert!(player.labelled("Digit 0").is_none());
        player.click("Tool: Cages");
        player.drag(&[at(1, 1), at(1, 2)].map(|cell| centre(&player.cell(cell))));
        player.click("Digit 1");
        player.click("Digit 0");
        assert_eq!(player.game().rules().cages()[0].sum, 10, "{size:?}");
    }
}

#[test]
fn a_line_is_dragged_through_a_corner_by_an_unsteady_hand() {
    let player = Player::new();
    player.engine().invoke_clear_board();
    player.click("Tool: Thermo");
    let line = [at(1, 1), at(2, 2)];
    let [from, to] = line.map(|cell| centre(&player.cell(cell)));
    let astray = LogicalPosition::new(from.x.midpoint(to.x) + 8.0, from.y.midpoint(to.y) - 8.0);
    player.drag(&[from, astray, to]);
    assert_eq!(player.game().rules().variant().constraints, [Constraint::Thermometer(line.into())]);
    assert!(player.cell(at(1, 1)).accessible_label().unwrap().contains("thermometer"));
}

#[test]
fn a_hand_set_puzzles_title_and_rules_stand_beside_it_or_one_tap_away() {
    for size in [(980, 700), (390, 720)] {
        let player = Player::with(Setup { size, ..Setup::default() });
        player.stage("hand-set");
        if size.0 < 400 {
            player.click("Rules of this puzzle");
        }
        assert!(
            player.find(|label| label.starts_with("A little of everything")).is_some(),
            "{size:?}"
        );
        assert!(player.find(|label| label.contains("Jiugong authors")).is_some(), "{size:?}");
    }
}

#[test]
fn clues_outside_the_board_leave_every_cell_under_its_own_click() {
    let player = Player::new();
    player.stage("hand-set");
    for cell in [at(1, 1), at(1, 9), at(9, 1), at(9, 9)] {
        player.click_cell(cell);
        assert_eq!(player.cursor(), Some(cell));
    }
}

/// A line that is not on whole pixels would have shades between its ink and the paper.
#[test]
fn cages_and_regions_are_crisp_at_every_scale() {
    for (scenario, scale) in
        [("killer-hint", 1.0), ("killer-hint", 1.25), ("killer-hint", 1.5), ("jigsaw", 1.25)]
    {
        let player = Player::with(Setup { scale, ..Setup::default() });
        player.stage(scenario);
        (0..2).for_each(|_| player.press(slint::platform::Key::Escape));
        let (frame, first, last) =
            (player.screenshot(), player.cell(at(1, 1)), player.cell(at(1, 9)));
        let device = |length: f32| (length * scale) as usize;
        // Under the first row's digits, and above its cages' lower sides.
        let y = device(first.absolute_position().y + first.size().height * 0.84);
        let span = device(first.absolute_position().x)..device(last.absolute_position().x);
        let line = &frame.as_slice()[y * frame.width() as usize..][span];
        let inks = [[0xFF; 3], [0xC9, 0xD0, 0xD8], [0x4A, 0x55, 0x65], [0x6B, 0x76, 0x84]]
            .map(slint::Rgb8Pixel::from);
        assert!(line.iter().all(|pixel| inks.contains(pixel)), "{scenario} at {scale}");
        assert!(line.contains(&inks[2]));
    }
}

#[test]
fn down_and_up_move_by_a_row_of_the_chooser_s_tiles() {
    use slint::platform::Key::{DownArrow, Return, UpArrow};
    for (size, below_classic) in [((980, 700), "Thermo"), ((360, 640), "Diagonal")] {
        let player = Player::with(Setup { size, ..Setup::default() });
        player.engine().invoke_run(Command::ChoosePuzzle.id().into());
        player.draw();
        [UpArrow, DownArrow, UpArrow, DownArrow, Return]
            .into_iter()
            .for_each(|it| player.press(it));
        assert_eq!(player.engine().get_heading(), below_classic);
    }
}

#[test]
fn share_stays_under_the_pointer_when_its_notice_comes() {
    let player = Player::new();
    assert!(player.stage("thermos"));
    player.engine().invoke_run(Command::ClearDraft.id().into());
    player.enter(at(1, 1), 1);
    let place = || centre(&player.labelled("Share").unwrap());
    let before = place();
    player.click("Share");
    assert!(player.engine().get_status_is_notice());
    assert_eq!(place(), before);
}
