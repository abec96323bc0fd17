//! Fog lifts as its setter meant, and nothing that it hides shows.

use jiugong::Lang;
use jiugong::engine::Command;
use jiugong::engine::screen::Content;
use jiugong::format::Format;
use jiugong::print::Picture;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::as_drawn::{SOLUTION, six};
use crate::hand_set::said_beside;
use crate::player::{Player, at};

fn right(row: usize, col: usize) -> u8 {
    SOLUTION.as_bytes()[6 * row + col] - b'0'
}

fn clear_cells(player: &Player) -> String {
    let board = player.shown();
    let clear = board.rules.cells().iter().filter(|&cell| !board[cell].fogged);
    Vec::from_iter(clear.map(|cell| cell.to_string())).join(" ")
}

fn playing(text: &str) -> Player {
    let player = Player::new();
    player.paste(text);
    assert!(player.is_playing(), "{}", player.status());
    player
}

#[test]
fn a_right_digit_lights_its_neighbours_and_erasing_it_brings_the_fog_back() {
    let cage = json!([{ "cells": ["R2C1", "R2C2"], "value": "9" }]);
    let player = playing(&six(".2...6", true, json!({ "foglight": ["R1C1"], "killercage": cage })));
    assert_eq!((clear_cells(&player), player.givens().len()), ("r1c1".into(), 0));
    player.enter(at(1, 1), 2);
    assert!(clear_cells(&player) == "r1c1" && player.conflicts().is_empty());
    player.enter(at(1, 1), 1);
    assert_eq!(clear_cells(&player), "r1c1 r1c2 r2c1 r2c2");
    assert_eq!((player.givens(), player.game().rules().cages().len()), (vec![at(1, 2)], 1));
    player.run(Command::Erase);
    assert_eq!((clear_cells(&player), player.board().filled().len()), ("r1c1".into(), 0));
    assert!(player.game().rules().cages().is_empty() && !player.can(Command::EditClues));

    // A hidden given that is typed lights only itself.
    player.enter(at(1, 6), 6);
    assert_eq!(clear_cells(&player), "r1c1 r1c6");
    for (cell, digit) in player.solution().digits() {
        if player.value(cell) == 0 {
            player.enter(cell, digit);
        }
    }
    assert!(player.game().shows_a_win() && !player.game().is_in_fog());
}

#[test]
fn triggers_of_each_program_wait_for_all_their_cells() {
    let effect = json!([{
        "trigger": { "type": "cellvalue", "cell": "r1c1r1c2" },
        "effect": { "type": "foglight", "cells": "r5c5-r6c6" },
    }]);
    let boxes = (0..6)
        .map(|it| Vec::from_iter((0..6).map(|at| [it / 2 * 2 + at / 3, it % 2 * 3 + at % 3])));
    let sudokupad = json!({
        "cells": vec![vec![json!({}); 6]; 6], "regions": Vec::from_iter(boxes),
        "foglight": [[0, 0]], "triggereffect": effect, "metadata": { "solution": SOLUTION },
    });
    let cells = Vec::from_iter(SOLUTION.bytes().map(|it| json!({ "value": it - b'0' })));
    let maker = json!({ "formatVersion": "1.5.0", "puzzle": { "size": 6, "cells": cells, "constraints": [
        { "type": 4000, "cells": [0] },
        { "type": 4001, "triggers": [{ "label": "A", "cells": [0, 1] }],
          "effects": [{ "label": "A", "cells": [28, 29] }, { "label": "A", "cells": [34, 35] }] },
    ] } });
    let fpuzzles = six("", true, json!({ "foglight": ["R1C1"], "triggereffect": effect }));
    for text in [fpuzzles, sudokupad.to_string(), maker.to_string()] {
        let player = playing(&text);
        player.enter(at(1, 1), 1);
        assert_eq!(clear_cells(&player), "r1c1");
        player.enter(at(1, 2), 2);
        assert_eq!(clear_cells(&player), "r1c1 r5c5 r5c6 r6c5 r6c6");
        player.ctrl('c');
        let friend = playing(&player.host.clipboard.take().unwrap());
        assert_eq!(clear_cells(&friend), clear_cells(&player));
    }
}

#[test]
fn a_game_in_fog_is_saved_with_every_turn() {
    let folder = tempfile::tempdir().unwrap();
    let first = Player::saving_in(folder.path());
    first.paste(&with_hidden_part(1));
    for (row, col) in [(3, 0), (2, 1), (1, 1), (0, 4)] {
        first.enter(at(row + 1, col + 1), right(row, col));
        first.run(Command::FillNotes);
    }
    first.run(Command::Undo);
    let (game, shown) = (first.game(), first.shown().painting);
    first.close();
    drop(first);
    let second = Player::saving_in(folder.path());
    assert_eq!((second.game(), second.shown().painting), (game, shown));
}

/// A puzzle whose top two rows, and the marks that reach down out of them, depend on the seed.
fn with_hidden_part(seed: u64) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let name = |(row, col): (usize, usize)| format!("R{}C{}", row + 1, col + 1);
    let names = |cells: &[(usize, usize)]| Value::from_iter(cells.iter().copied().map(name));
    let cage = |cells: &[(usize, usize)]| {
        let sum: u8 = cells.iter().map(|&(row, col)| right(row, col)).sum();
        json!({ "cells": names(cells), "value": sum.to_string() })
    };
    let dot = |row: usize, col: usize| {
        let by = right(row, col).abs_diff(right(row, col + 1));
        json!({ "cells": names(&[(row, col), (row, col + 1)]), "value": by })
    };
    let mut reaching = |col: usize| {
        let hidden = [vec![], vec![(0, col)], vec![(0, col), (0, col + 1)]];
        [vec![(3, col), (2, col), (1, col)], hidden[rng.random_range(0..2 + col / 2 % 2)].clone()]
            .concat()
    };
    let mut fields = json!({
        "title": "Mist", "fogofwar": ["R5C2"],
        "killercage": [cage(&reaching(0)), cage(&[(4, 1), (4, 2)])],
        "whispers": [{ "lines": [names(&reaching(2))], "value": 1 }],
        "line": [{ "lines": [names(&reaching(3))], "outlineC": "#FF8800", "width": 0.3 }],
        "cage": [{ "cells": names(&reaching(5)), "value": seed.to_string() }],
        "difference": [dot(5, 0), dot(rng.random_range(0..2), rng.random_range(0..5))],
        "text": [{ "cells": [name((0, rng.random_range(0..6)))], "value": seed, "size": 0.4 }],
    });
    if rng.random() {
        fields["odd"] = json!([{ "cell": "R1C1" }]);
        fields["zigzag"] = json!([{ "cells": ["R2C5"] }]);
    }
    let hidden = SOLUTION[..12].chars().map(|digit| if rng.random() { digit } else { '.' });
    six(&format!("{}2..3...6..1.5......4.5..", String::from_iter(hidden)), true, fields)
}

/// All that can be seen, heard, printed or copied as digits.
fn perceived(player: &Player) -> impl PartialEq + use<> {
    let (screen, record) = (player.screen(), player.game().to_record());
    let cells = screen.board.rules.cells();
    let spoken = Vec::from_iter(cells.iter().map(|cell| screen.board.spoken_place(cell, Lang::En)));
    let (panel, printed) =
        (player.panel(), Picture { record: &record, solution: None, pure_black: false });
    let digits = Format::all().filter(|it| !it.keeps_drawings()).map(|it| record.write(it).ok());
    assert!(digits.flatten().all(|text| text.starts_with("https://sudokupad.app/")));
    let words = [
        screen.heading,
        screen.subheading,
        player.status(),
        player.card_text(),
        said_beside(player),
    ];
    let sums = panel.sums.map(|sums| (sums.caption, sums.combinations.len()));
    (screen.board, words, spoken, sums, panel.sweep.cells, printed.svg().unwrap())
}

#[test]
fn changing_what_is_hidden_changes_nothing_that_is_shown() {
    for seed in 0..6 {
        let texts = [with_hidden_part(2 * seed), with_hidden_part(2 * seed + 1)];
        let players = texts.each_ref().map(|text| playing(text));
        assert_ne!(players[0].game().puzzle(), players[1].game().puzzle());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        for step in 0..20 {
            let (row, col, action) =
                (rng.random_range(0..6), rng.random_range(0..6), rng.random_range(0..8));
            let cell = at(row + 1, col + 1);
            for player in &players {
                match action {
                    0..=2 if row > 2 => player.enter(cell, right(row, col)),
                    0..=3 => player.enter(cell, right(row, col) % 6 + 1),
                    4 => player.run(Command::Undo),
                    5 => player.run(if step % 2 == 0 {
                        Command::AutoNotes
                    } else {
                        Command::FillNotes
                    }),
                    6 => player.run(Command::Check),
                    _ => {
                        player.run(Command::Rewind);
                        player.run(Command::Back);
                        (0..3).for_each(|_| player.run(Command::Hint));
                    }
                }
            }
            assert!(perceived(&players[0]) == perceived(&players[1]), "seed {seed}, step {step}");
        }
        let [one, other] = players.each_ref().map(|player| player.games().remove(0));
        assert!((one.board, one.title, one.progress) == (other.board, other.title, other.progress));
    }
}

#[test]
fn the_controls_neither_call_it_a_classic_nor_offer_its_hidden_clues() {
    let player = playing(&six(".2...6", true, json!({ "foglight": ["R1C1"] })));
    assert_eq!(player.frame().kind, None);
    player.run(Command::ShowCreate);
    let Content::Actions { tiles, .. } = player.content() else { panic!("Create does not show") };
    assert!(!tiles.is_empty() && tiles.iter().all(|tile| tile.command != Command::EditClues));
}
