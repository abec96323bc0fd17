//! Records that are true, and work that is not lost.

use std::fs;

use jiugong::engine::screen::{Content, Dialog, FieldControl};
use jiugong::engine::{Command, Event, GameAction, Input};
use jiugong::store::{Memory, Store};

use crate::player::{ESCAPE, PUZZLE, Player, at};

/// The values on the statistics page, for all levels together.
pub fn figures(player: &Player) -> Vec<String> {
    player.run(Command::ShowStatistics);
    player.send(Input::Choose { field: 0, option: 6 });
    let Content::Statistics(page) = player.content() else { panic!("no statistics show") };
    let FieldControl::Choices { options, chosen, .. } = &page.fields[0].control else {
        panic!("a switch")
    };
    assert_eq!(options[chosen.unwrap()], "All");
    page.figures.into_iter().map(|figure| figure.value).collect()
}

fn remark(player: &Player) -> String {
    let Content::Form(form) = player.content() else { panic!("no form shows") };
    form.remark
}

#[test]
fn a_position_that_is_pasted_near_its_end_sets_no_time() {
    let player = Player::on_puzzle();
    let nearly_done = format!(".{}", &player.solution().to_string()[1..]);
    player.paste(&nearly_done);
    player.seconds_pass(1);
    player.finish();
    assert_eq!(player.games()[1].progress, "✓ From midway, 00:01");
    assert_eq!(figures(&player), ["1", "1", "0", "–", "–", "1"]);
}

#[test]
fn a_win_has_one_time_everywhere_whatever_comes_after_it() {
    let player = Player::new();
    player.click_cell(at(1, 1));
    player.seconds_pass(8);
    player.finish();
    player.ctrl('z');
    player.seconds_pass(8);
    player.ctrl('y');
    assert_eq!(player.panel().time, "00:08");
    assert_eq!(player.games()[0].progress, "✓ Won in 00:08");
    assert_eq!(figures(&player)[3], "00:08");
}

#[test]
fn reviewing_an_unfinished_game_from_the_list_is_help() {
    for is_on_the_board in [true, false] {
        let memory = Memory::default();
        let player = Player::with(Store::new(memory.clone()), 1);
        player.paste(PUZZLE);
        player.enter(at(1, 1), 7);
        if !is_on_the_board {
            player.ctrl('n');
        }
        let on_the_board = player.board();
        let tile = || player.games().iter().position(|tile| tile.can_review).unwrap();
        player.send(Input::OnGame(tile(), GameAction::Review));
        player.click("Review it");
        player.press(ESCAPE);
        assert!(matches!(player.content(), Content::Games(_)));
        assert_eq!(Store::new(memory).resume().unwrap().game.position().values(), on_the_board);
        player.send(Input::OnGame(tile(), GameAction::Resume));
        player.finish();
        assert_eq!(figures(&player)[..3], ["1", "0", "1"]);
    }
}

#[test]
fn sleep_is_not_play_and_a_paused_game_reopens_paused() {
    let memory = Memory::default();
    let player = Player::with(Store::new(memory.clone()), 1);
    player.click_cell(at(1, 1));
    player.seconds_pass(3);
    player.sleep(8);
    assert_eq!((player.panel().paused, player.panel().time), (true, "00:03".into()));
    player.close();

    let player = Player::with(Store::new(memory.clone()), 1);
    player.seconds_pass(20);
    assert_eq!((player.panel().paused, player.panel().time), (true, "00:03".into()));
    player.press('p');
    // Reloading a page hides it for a moment.
    player.host.minimised.set(true);
    player.receive(Event::FocusLost);
    player.close();
    assert!(player.panel().paused && !Player::with(Store::new(memory), 1).panel().paused);
}

#[test]
fn a_puzzle_that_arrives_while_the_window_is_hidden_waits_paused() {
    let player = Player::new();
    player.act(|engine| engine.handle(Input::Command(Command::NewGame)));
    player.host.minimised.set(true);
    player.settle();
    player.seconds_pass(30);
    assert_eq!((player.panel().paused, player.panel().time), (true, "00:00".into()));
}

#[test]
fn deleting_the_game_on_the_board_leaves_one_tile_fewer() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), 7);
    player.seconds_pass(1);
    player.ctrl('n');
    player.run(Command::Reveal);
    for left in [1, 0] {
        player.games();
        player.send(Input::OnGame(0, GameAction::Delete));
        assert!(matches!(player.content(), Content::Games(page) if page.tiles.len() == left));
        player.press(ESCAPE);
        assert_eq!(player.board().to_string().starts_with("762"), left == 1);
    }
}

#[test]
fn following_one_link_twice_leads_to_the_game_under_way() {
    let link = format!("https://sudokuexchange.com/play/?s={}", PUZZLE.replace('.', "0"));
    let player = Player::new();
    player.paste(&link);
    player.enter(at(1, 1), 7);
    for goes_away_first in [false, true] {
        if goes_away_first {
            player.ctrl('n');
        }
        player.paste(&link);
        assert_eq!(player.value(at(1, 1)), 7);
        assert!(player.status().starts_with("You had begun"));
    }
    player.finish();
    player.paste(&link);
    assert_eq!((player.value(at(1, 1)), player.games().len()), (0, 2));
}

#[test]
fn our_format_brings_a_position_back_and_the_others_say_what_they_drop() {
    let player = Player::on_puzzle();
    player.enter(at(2, 1), "n14n");
    player.enter(at(3, 1), "  9");
    player.press(ESCAPE);
    let position = player.game().position().clone();
    assert!(!position[at(3, 1)].corner_marks().is_empty());
    player.ctrl('s');
    assert_eq!(remark(&player), "");
    player.click("Content: As it stands");
    assert_eq!(remark(&player), "This format drops notes and corner marks.");
    player.click("Format: Jiugong position (exact)");
    assert_eq!(remark(&player), "This format keeps all that is on the board.");
    player.click("Copy");

    let other = Player::new();
    other.run(Command::AutoNotes);
    other.paste(&player.host.clipboard.take().unwrap());
    assert_eq!(*other.game().position(), position);
}

#[test]
fn quitting_with_unsaved_moves_asks_first_and_offers_to_export_them() {
    let folder = tempfile::tempdir().unwrap();
    let (data, export) = (folder.path().join("data"), folder.path().join("position.txt"));
    fs::write(&data, "in the way").unwrap();
    let player = Player::saving_in(&data);
    player.paste(PUZZLE);
    player.enter(at(1, 1), 7);
    player.ctrl('q');
    let Some(Dialog::Question(card)) = player.frame().dialog else { panic!("nothing is asked") };
    assert!(card.paragraphs[0].text.contains("a file is in the data folder's place"));
    player.run(card.buttons[0].command);
    player.click("Save to a file…");
    player.send(Input::Path(export.display().to_string()));
    assert!(fs::read_to_string(export).unwrap().starts_with("jiugong:1:+7,6,2,"));
    assert!(!player.host.has_quit.get());

    player.ctrl('q');
    player.run(card.buttons[1].command);
    assert!(player.host.has_quit.take());
    fs::remove_file(&data).unwrap();
    player.ctrl('q');
    assert!(player.host.has_quit.get(), "once it is saved there is nothing to ask");
    assert_eq!(Player::saving_in(&data).value(at(1, 1)), 7);
}

#[test]
fn a_backup_takes_games_and_statistics_to_another_machine() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let player = Player::new();
    player.click_cell(at(1, 1));
    player.seconds_pass(40);
    player.finish();
    player.paste(PUZZLE);
    player.enter(at(1, 1), 7);
    player.run(Command::ShowCourse);
    player.click("Skip");
    player.run(Command::BackUp);
    player.send(Input::Path(path("backup.json")));
    fs::write(path("cut.json"), &fs::read(path("backup.json")).unwrap()[..500]).unwrap();
    fs::write(path("puzzle.txt"), PUZZLE).unwrap();

    for command in [Command::Restore, Command::Open] {
        let other = Player::new();
        other.games();
        other.run(command);
        let refusals = [("cut.json", "damaged"), ("puzzle.txt", "not a backup")];
        for (name, cause) in &refusals[..if command == Command::Restore { 2 } else { 1 }] {
            other.send(Input::Path(path(name)));
            let Some(Dialog::Path { problem, .. }) = other.frame().dialog else { panic!("{name}") };
            assert!(problem.contains(cause), "{problem}");
        }
        other.send(Input::Path(path("backup.json")));
        assert!(other.status().starts_with("The backup is restored: 2 games"));
        assert!(matches!(other.content(), Content::Games(page) if page.tiles.len() == 2));
        assert_eq!(other.game().position().values(), player.game().position().values());
        assert_eq!(figures(&other), ["2", "1", "0", "00:40", "00:40", "1"]);
        other.run(Command::ShowCourse);
        assert_eq!(other.topics()[0].detail, "Skipped");
    }
}

#[test]
fn a_long_paste_is_read_like_a_short_one() {
    let player = Player::new();
    player.paste(&format!("{PUZZLE}\n{}", format!("{}\n", &PUZZLE[..80]).repeat(10_000)));
    assert!(player.status().starts_with("Read 1, skipped 10000: Line 2"), "{}", player.status());
    player.paste(&" ".repeat(17 << 20));
    assert!(player.status().contains("larger than 16 MB"));
}

#[test]
fn a_tile_is_green_only_for_a_win_and_says_when_that_is_being_replayed() {
    let player = Player::on_puzzle();
    player.finish();
    player.run(Command::Restart);
    let left = player.board().blanks().len();
    let tile = player.games().remove(0);
    assert_eq!(tile.progress, format!("✓ Won before · {left} to go"));
    assert!(tile.is_won && tile.can_review && !tile.finished);
    player.send(Input::OnGame(0, GameAction::Review));
    assert_eq!(player.heading(), "Review");

    let player = Player::on_puzzle();
    player.run(Command::Solve);
    let shown = player.games().into_iter().find(|tile| tile.progress == "Solution shown");
    assert!(shown.is_some_and(|tile| tile.finished && !tile.is_won));
}
