//! What is kept: games, time, statistics and settings.

use std::fs;

use jiugong::app::Setup;
use jiugong::app::ui::{Games, Page, Settings, Statistics};
use jiugong::store::Store;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::player::{PUZZLE, Player, at, centre};

fn listed(player: &Player) -> Vec<String> {
    player.menu("Game", "Games");
    let tiles = player.window().global::<Games>().get_tiles();
    tiles.iter().map(|tile| tile.title.into()).collect()
}

#[test]
fn the_next_start_shows_the_same_board_notes_time_history_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    let first = Player::saving_in(folder.path());
    first.paste(PUZZLE);
    first.set("Theme: Dark");
    first.enter(at(1, 1), "a7");
    first.seconds_pass(75);
    first.close();
    let left = first.game();
    drop(first);

    let second = Player::saving_in(folder.path());
    assert_eq!((second.game(), second.engine().get_time()), (left, "01:15".into()));
    assert_eq!(second.window().global::<Settings>().get_theme(), 2);
    second.ctrl('z');
    assert_eq!(second.notes(at(1, 1)), [1, 4, 7]);
}

#[test]
fn the_window_s_size_is_saved_without_waiting_for_a_clean_exit() {
    let folder = tempfile::tempdir().unwrap();
    let player = Player::saving_in(folder.path());
    player.host().window_size.set(Some((800, 640)));
    player.seconds_pass(1);
    player.host().window_size.set(None);
    player.close();
    assert_eq!(Store::on_disk(folder.path().into()).settings().window, Some((800, 640)));
}

#[test]
fn a_new_game_keeps_the_unfinished_one_but_not_an_untouched_one() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), 7);
    player.click("Easy");
    player.ctrl('n');
    player.ctrl('n');
    assert_eq!(listed(&player).len(), 2);
    player.click("Continue: Medium, rated 2.0");
    assert_eq!((player.page(), player.value(at(1, 1))), (Page::Play, 7));
}

#[test]
fn deleting_takes_a_second_press_and_leaves_a_game_to_play() {
    let player = Player::on_puzzle();
    assert_eq!(listed(&player), ["Medium, rated 2.0"]);
    let delete = centre(&player.labelled("Delete: Medium, rated 2.0").unwrap());
    (0..2).for_each(|_| player.drag(&[delete]));
    player.click("Delete: Medium, rated 2.0");
    player.click("Delete for good: Medium, rated 2.0");
    player.press(Key::Escape);
    assert_eq!((player.page(), player.givens().len()), (Page::Play, 42));
    assert_eq!(listed(&player), ["Easy, rated 1.2"]);
}

#[test]
fn a_damaged_game_is_reported_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    Player::saving_in(folder.path()).close();
    for game in fs::read_dir(folder.path().join("games")).unwrap() {
        fs::write(game.unwrap().path(), "{ torn").unwrap();
    }
    let player = Player::saving_in(folder.path());
    assert!(player.engine().get_warning().contains("damaged"));
    player.click("Dismiss the warning");
    player.press(Key::DownArrow);
    assert_eq!((player.engine().get_warning(), player.cursor()), ("".into(), Some(at(1, 1))));
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_play_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let player = Player::saving_in(not_a_folder.path());
    player.paste(PUZZLE);
    player.close();
    player.enter(at(1, 1), 7);
    let warning = player.engine().get_warning();
    assert_eq!(warning.matches("Cannot save").count(), 1, "{warning}");
    assert!(player.labelled(&warning).is_some());
    assert_eq!(player.value(at(1, 1)), 7);

    fs::remove_file(not_a_folder.path()).unwrap();
    player.close();
    assert!(!player.engine().get_warning().contains("Cannot save"));
    assert!(not_a_folder.path().join("current.json").exists());
    fs::remove_dir_all(not_a_folder.path()).unwrap();
}

#[test]
fn pausing_covers_the_board_and_stops_the_clock() {
    let player = Player::on_puzzle();
    player.click_cell(at(1, 1));
    player.seconds_pass(10);
    player.type_keys("p7");
    player.seconds_pass(100);
    assert!(player.board().filled().is_empty() && player.labelled("Paused").is_some());
    player.press('p');
    player.seconds_pass(5);
    assert_eq!((player.engine().get_time(), player.value(at(1, 1))), ("00:15".into(), 0));
}

#[test]
fn a_paused_window_has_nothing_to_do() {
    let player = Player::new();
    player.press('p');
    player.screenshot();
    player.seconds_pass(2);
    assert!(!player.draw());
    assert_eq!(slint::platform::duration_until_next_timer_update(), None);
}

#[test]
fn minimising_pauses_and_the_timer_can_be_hidden() {
    let player = Player::new();
    assert!(player.labelled("Time 00:00").is_some());
    player.menu("View", "Timer");
    assert!(player.labelled("Time 00:00").is_none());
    player.host().minimised.set(true);
    player.seconds_pass(1);
    assert!(player.engine().get_paused());
}

#[test]
fn statistics_count_helped_wins_apart() {
    let player = Player::new();
    player.seconds_pass(100);
    player.finish();
    player.click("Play another");
    player.menu("Learn", "Reveal a cell");
    player.finish();
    player.menu("Game", "Statistics");
    let figures = player.window().global::<Statistics>().get_figures();
    let values: Vec<_> = figures.iter().map(|figure| figure.value).collect();
    assert_eq!(values, ["2", "1", "1", "01:40", "01:40", "1"]);
}

#[test]
fn the_daily_puzzle_is_the_same_for_everybody_and_new_each_day() {
    let daily = |player: &Player| {
        player.menu("Game", "Today’s puzzle");
        player.board()
    };
    let (one, other) = (Player::new(), Player::with(Setup { seed: 99, ..Setup::default() }));
    let today = daily(&one);
    assert_eq!(daily(&other), today);
    one.menu("Learn", "Reveal a cell");
    one.ctrl('n');
    assert_eq!(daily(&one).filled().len(), 43, "it is resumed, not begun again");
    other.seconds_pass(24 * 60 * 60);
    assert_ne!(daily(&other), today);
}
