//! Moving between pages, and the commands.

use jiugong::engine::screen::Content;
use jiugong::engine::{Command, Input, Place};
use jiugong::generate::Level;

use crate::player::{ENTER, ESCAPE, PUZZLE, Player, at};
use crate::sources::sources;

#[test]
fn leaving_a_page_calls_off_its_work() {
    let player = Player::new();
    player.run(Command::ShowLessons);
    player.click("Pointing");
    player.tap(ENTER);
    assert!(player.frame().busy);
    player.act(|engine| engine.handle(Input::Command(Command::ShowHelp)));
    assert!(!player.frame().busy);
    player.settle();
    assert_eq!(player.heading(), "Help");
}

#[test]
fn lessons_and_exercises_do_not_pile_up() {
    let player = Player::new();
    player.run(Command::ShowLessons);
    player.click("Pointing");
    for name in ["Next lesson", "Practise", "Learn this", "Back to the exercise"] {
        player.click(name);
    }
    player.type_keys("hhh");
    player.click("Another");
    for heading in ["Lesson", "Learn", "Easy"] {
        player.press(ESCAPE);
        assert_eq!(player.heading(), heading);
    }
}

#[test]
fn a_review_that_was_called_off_can_be_had_after_all() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), 4);
    player.act(|engine| engine.handle(Input::Command(Command::Review)));
    player.press(ESCAPE);
    let rows = player.list().count;
    player.click("Next moment");
    assert!(player.list().count > rows);
}

const PLACES: [(Command, Place); 7] = [
    (Command::ShowToday, Place::Today),
    (Command::ShowLearn, Place::Learn),
    (Command::ShowRecords, Place::Records),
    (Command::ShowCreate, Place::Create),
    (Command::ShowPrint, Place::Print),
    (Command::ShowHelp, Place::Help),
    (Command::ShowSettings, Place::Settings),
];

#[test]
fn no_command_for_the_board_reaches_it_from_another_page() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), 7);
    let before = player.game().history().clone();
    let others =
        [Command::BeginCourse, Command::ChoosePuzzle, Command::MoreHelp, Command::ShowRules];
    for page in PLACES.map(|(command, _)| command).into_iter().chain(others) {
        player.run(Command::ShowGame);
        player.run(if page == Command::BeginCourse { Command::ContinueCourse } else { page });
        let heading = player.heading();
        for command in [Command::Solve, Command::Check, Command::Restart, Command::Undo] {
            player.run(command);
        }
        player.type_keys("ap");
        assert!(!player.is_playing() && player.heading() == heading, "{page:?}");
        assert!(*player.game().history() == before, "{page:?}");
        player.run(Command::ShowGame);
    }
}

#[test]
fn each_place_is_as_it_was_left_and_back_returns_to_the_page_before() {
    let player = Player::on_puzzle();
    player.run(Command::ClearBoard);
    player.type_keys("12");
    player.run(Command::ShowStatistics);
    player.run(Command::ShowToday);
    player.run(Command::ShowSettings);
    assert_eq!(player.steps_back(), 4);
    for place in [Place::Today, Place::Records, Place::Create] {
        player.press(ESCAPE);
        assert_eq!(player.frame().place, place);
    }
    assert!(player.is_editing() && player.value(at(1, 2)) == 2);
    player.run(Command::ShowGame);
    assert_eq!((player.board().to_string(), player.steps_back()), (PUZZLE.into(), 0));
    player.run(Command::ShowRecords);
    assert!(matches!(player.content(), Content::Statistics(_)));
    player.run(Command::ShowCreate);
    assert_eq!(player.value(at(1, 2)), 2);
    player.press(ESCAPE);
    assert_eq!(player.heading(), "Create");
}

#[test]
fn esc_leads_from_every_place_to_the_board() {
    let player = Player::on_puzzle();
    for (command, place) in PLACES {
        player.run(command);
        assert_eq!((player.frame().place, player.steps_back()), (place, 1));
        player.press(ESCAPE);
        assert!(player.is_playing(), "{place:?}");
    }
    player.press('h');
    assert_eq!(player.steps_back(), 1, "a browser's Back closes the hint");
}

#[test]
fn help_states_the_rules_of_the_board_that_it_was_opened_from() {
    let player = Player::new();
    crate::boards::start(&player, "Small, for children", 6, Level::Easy);
    player.run(Command::ShowHelp);
    let Content::Help(page) = player.content() else { panic!("no help shows") };
    assert_eq!(page.rules[0], "Fill every blank with a digit from 1 to 6.");
    assert!(!page.rules.concat().contains("3×3"));
    crate::boards::start(&player, "Large", 12, Level::Easy);
    player.run(Command::ShowHelp);
    let Content::Help(page) = player.content() else { panic!("no help shows") };
    assert!(page.rules[0].ends_with("from 1 to 9 or a letter from A to C."));
}

#[test]
fn check_and_solve_can_be_hidden() {
    let player = Player::on_puzzle();
    let lists = |command| player.frame().compact_menu.iter().any(|it| it.command == command);
    assert!(lists(Command::Check) && lists(Command::Solve));
    player.set("Hide Check and Solve: On");
    player.run(Command::Solve);
    assert!(!lists(Command::Check) && !lists(Command::Solve) && !player.game().is_complete());
}

#[test]
fn the_chooser_works_by_arrows_and_enter() {
    let player = Player::new();
    player.run(Command::ChoosePuzzle);
    player.arrow(0, 1);
    player.press(ENTER);
    assert_eq!(player.heading(), "Killer");
    player.run(Command::ChoosePuzzle);
    player.arrow(0, -1);
    player.click("Level: Starter");
    player.press(ENTER);
    assert_eq!(player.game().puzzle().unwrap().origin, jiugong::game::Origin::Starter);
}

#[test]
fn a_page_opened_from_the_editor_leads_back_to_it() {
    let player = Player::new();
    player.run(Command::ClearBoard);
    player.type_keys("12");
    player.run(Command::ShowHelp);
    player.press(ESCAPE);
    assert!(player.is_editing() && player.value(at(1, 2)) == 2);
    assert!(!player.can(Command::FillNotes) && !player.can(Command::Pause));
}

#[test]
fn an_editor_that_is_reopened_still_leads_back_to_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let first = Player::saving_in(folder.path());
    first.run(Command::Reveal);
    let game = first.board();
    first.run(Command::ClearBoard);
    first.type_keys("12");
    first.close();
    drop(first);

    let second = Player::saving_in(folder.path());
    assert!(second.is_editing() && second.value(at(1, 2)) == 2);
    second.click("Back to my game");
    assert_eq!(second.board(), game);
}

#[test]
fn nothing_beneath_a_dialog_can_be_used() {
    let player = Player::on_puzzle();
    player.enter(at(1, 1), 7);
    player.ctrl('o');
    player.ctrl('z');
    player.type_keys("4a");
    assert!(player.frame().dialog.is_some());
    player.press(ESCAPE);
    assert_eq!((player.value(at(1, 1)), player.notes(at(2, 1))), (7, vec![]));
}

#[test]
fn whatever_has_no_button_of_its_own_is_in_the_menu_or_on_a_page() {
    let player = Player::on_puzzle();
    let menus = [player.frame().menu, player.frame().compact_menu];
    for command in [
        Command::Restart,
        Command::Reveal,
        Command::ShowExport,
        Command::Quit,
        Command::FillNotes,
        Command::Highlight,
    ] {
        let lists =
            |menu: &Vec<jiugong::engine::MenuEntry>| menu.iter().any(|it| it.command == command);
        assert!(menus.iter().all(lists), "{command:?}");
    }
    player.run(Command::MoreHelp);
    player.click("Walk through the solution");
    assert_eq!(player.heading(), "Solution");
    player.run(Command::ShowCreate);
    player.click("Load sample");
    assert!(player.is_playing() && player.board().to_string() != PUZZLE);
}

#[test]
fn every_command_that_the_markup_names_exists() {
    let mut named = 0;
    for (path, text) in sources("ui", "slint") {
        let code = text.lines().filter(|line| !line.starts_with("import") && !line.contains("//"));
        let marks = ["command:", "command in", "Engine.run(", "Commands.of(", "command =="];
        for line in code.filter(|line| marks.iter().any(|mark| line.contains(mark))) {
            let pieces = Vec::from_iter(line.split('"'));
            // Each is the code before a string, and the string.
            for pair in pieces.chunks_exact(2) {
                if !pair[0].ends_with("Words.of(") && !pair[1].is_empty() {
                    assert!(Command::from_id(pair[1]).is_some(), "{path:?}: {}", pair[1]);
                    named += 1;
                }
            }
        }
    }
    assert!(named > 50, "{named}");
}

#[test]
fn a_result_that_arrives_for_a_covered_page_is_followed_on_the_way_back() {
    let player = Player::on_puzzle();
    player.run(Command::ShowCourse);
    let game = player.find("The chapter’s game").unwrap();
    player.act(|engine| engine.handle(game));
    assert!(player.frame().busy);
    player.ctrl(',');
    assert_eq!(player.heading(), "Settings");
    player.press(ESCAPE);
    assert!(player.is_playing() && player.board().to_string() != PUZZLE);
}
