//! Setting a variant in the editor.

use jiugong::Cancel;
use jiugong::engine::screen::Panel;
use jiugong::engine::{Command, Input, PadKey, Selecting};
use jiugong::game::RuleTool;
use jiugong::generate::{Kind, Level, Request};
use jiugong::variant::{
    Cell, CellSet, Constraint, Diagonal, Direction, Indexed, Line, Puzzle, Regions, generate,
};

use crate::player::{BACKSPACE, ENTER, ESCAPE, Player, at, digit};

pub fn made(kind: Kind, size: usize) -> Puzzle {
    generate(kind, size, &Request::level(Level::Medium), 3, &Cancel::new()).unwrap().puzzle
}

pub fn setting(player: Player, size: usize, tool: &str) -> Player {
    player.run(Command::ClearBoard);
    player.click(&format!("Size: {size}×{size}"));
    player.click(&format!("Tool: {tool}"));
    player
}

/// Takes it from the palette, or from one of its drawers.
fn holding(tool: RuleTool) -> Player {
    let player = setting(Player::new(), 9, "Digits");
    let in_view = [RuleTool::Cage, RuleTool::Region, RuleTool::Thermometer, RuleTool::Arrow];
    if let Some(place) = in_view.iter().position(|&it| it == tool) {
        player.send(Input::Choose { field: 2, option: 1 + place });
        return player;
    }
    for tile in 5..8 {
        player.send(Input::Choose { field: 2, option: tile });
        let Panel::Editor(panel) = player.screen().panel else { panic!("no editor shows") };
        if let Some(option) = panel.drawer.iter().position(|&it| it == tool) {
            player.send(Input::Choose { field: 3, option });
            return player;
        }
    }
    panic!("the palette lacks {tool:?}")
}

pub fn drag(player: &Player, cells: &[Cell]) {
    player.click_cell(cells[0]);
    cells[1..].iter().for_each(|&cell| player.send(Input::Select(Selecting::DragTo(cell))));
    player.send(Input::EndDrag);
}

/// Drags over a shape of any sort, with a further drag for each branch.
pub fn cover(player: &Player, cells: CellSet) {
    let path = walk(cells);
    player.click_cell(path[0]);
    for (place, &cell) in
        path.iter().enumerate().filter(|&(place, it)| !path[..place].contains(it)).skip(1)
    {
        let from = path[place - 1];
        if place > 1 && path[..place - 1].contains(&from) {
            if from == path[0] {
                player.send(Input::Select(Selecting::Toggle(cell)));
                continue;
            }
            player.send(Input::EndDrag);
            player.click_cell(from);
        }
        player.send(Input::Select(Selecting::DragTo(cell)));
    }
    player.send(Input::EndDrag);
}

/// A walk from the first cell through all the others, by their sides, turning back where it must.
fn walk(cells: CellSet) -> Vec<Cell> {
    fn visit(cell: Cell, left: &mut CellSet, path: &mut Vec<Cell>) {
        left.remove(cell);
        path.push(cell);
        let touches =
            |it: &Cell| it.row().abs_diff(cell.row()) + it.col().abs_diff(cell.col()) == 1;
        while let Some(next) = left.iter().find(touches) {
            visit(next, left, path);
            path.push(cell);
        }
    }
    let mut path = Vec::new();
    visit(cells.first().unwrap(), &mut cells.clone(), &mut path);
    path
}

fn drawn(player: &Player) -> Vec<Constraint> {
    player.game().rules().variant().constraints.clone()
}

fn cage(cells: &[Cell], sum: u16) -> Constraint {
    Constraint::Cage { cells: cells.iter().copied().collect(), sum: Some(sum) }
}

#[test]
fn a_newspapers_killer_goes_in_by_shift_arrows_and_sums_alone() {
    for size in [6, 9] {
        let (player, killer) = (setting(Player::new(), size, "Cages"), made(Kind::Killer, size));
        for cage in killer.rules().cages() {
            assert_eq!(player.shown().cursor, cage.cells.first());
            for pair in walk(cage.cells).windows(2) {
                let down = pair[1].row() as i32 - pair[0].row() as i32;
                let right = pair[1].col() as i32 - pair[0].col() as i32;
                player.send(Input::Select(Selecting::Extend { down, right }));
            }
            player.type_keys(&cage.sum.to_string());
        }
        assert_eq!(player.card().title, "One solution");
        assert!(player.card_text().starts_with("Medium."), "{}", player.card_text());
        player.press(ENTER);
        assert_eq!(player.game().puzzle().unwrap().clues(), killer);
    }
}

#[test]
fn a_slip_in_one_sum_is_told_by_the_total_and_mended_on_any_cell_of_its_cage() {
    let (player, killer) = (setting(Player::new(), 6, "Cages"), made(Kind::Killer, 6));
    let cages = killer.rules().cages();
    let slipped = cages.iter().find(|cage| cage.cells.len() == 2 && cage.sum > 3).unwrap();
    for cage in cages {
        cover(&player, cage.cells);
        player.type_keys(&(cage.sum - u16::from(cage == slipped)).to_string());
    }
    assert!(
        player.card_text().starts_with("The cages add up to 125, but"),
        "{}",
        player.card_text()
    );
    player.enter(slipped.cells.iter().last().unwrap(), slipped.sum);
    assert_eq!(player.game().rules(), killer.rules());
}

#[test]
fn a_sum_waits_for_its_next_figure_and_an_impossible_one_keeps_the_cells() {
    let (player, cells) = (holding(RuleTool::Cage), [at(1, 1), at(1, 2)]);
    drag(&player, &cells);
    player.press('1');
    assert_eq!((drawn(&player), player.status()), (vec![], "Sum of 2 cells: 1_".into()));
    player.press('9');
    assert!(player.status().contains("3 to 17") && drawn(&player).is_empty());
    player.type_keys(&format!("1{BACKSPACE}10"));
    assert_eq!(drawn(&player), [cage(&cells, 10)]);
    drag(&player, &[at(1, 2), at(2, 2)]);
    player.press('4');
    assert_eq!(drawn(&player), [cage(&[at(1, 2), at(2, 2)], 4)]);
}

#[test]
fn a_sum_that_could_go_on_is_complete_once_the_hand_moves() {
    let player = setting(Player::new(), 16, "Cages");
    drag(&player, &[at(1, 1), at(1, 2)]);
    player.press('3');
    assert_eq!(drawn(&player), []);
    player.arrow(1, 0);
    assert_eq!(drawn(&player), [cage(&[at(1, 1), at(1, 2)], 3)]);
}

#[test]
fn drawing_all_regions_but_the_last_gives_the_jigsaw() {
    for size in [5, 6, 9] {
        let (player, jigsaw) = (setting(Player::new(), size, "Regions"), made(Kind::Jigsaw, size));
        let Regions::Jigsaw(regions) = &jigsaw.rules().variant().regions else { panic!("boxes") };
        regions[1..].iter().rev().for_each(|&region| cover(&player, region));
        assert_eq!(player.game().rules(), jigsaw.rules());
        drag(&player, &[at(1, 1), at(1, 2)]);
        assert_eq!(player.status(), format!("A region needs {size} cells, and this has 2."));
    }
}

#[test]
fn each_tool_draws_its_rule_which_erase_and_undo_take_away() {
    use Constraint::*;
    let (a, b, c) = (at(2, 2), at(2, 3), at(3, 4));
    let square = CellSet::from_iter([a, b, at(3, 2), at(3, 3)]);
    let (left, right, copy) = (at(2, 1), at(2, 9), CellSet::from_iter([at(6, 5), at(6, 6)]));
    let cases: [(RuleTool, &[Cell], &str, Constraint); 36] = [
        (RuleTool::RowIndexer, &[a], "", Indexer { cell: a, names: Indexed::Row }),
        (RuleTool::ColumnIndexer, &[a], "", Indexer { cell: a, names: Indexed::Column }),
        (
            RuleTool::Candidates,
            &[a],
            "27\n",
            GivenCandidates { cell: a, digits: vec![digit(2), digit(7)].into() },
        ),
        (RuleTool::RegionSumLine, &[a, b, c], "", RegionSumLine(vec![a, b, c])),
        (RuleTool::BetweenLine, &[a, b, c], "", BetweenLine(vec![a, b, c])),
        (RuleTool::LockoutLine, &[a, b, c], "", LockoutLine(vec![a, b, c])),
        (RuleTool::EntropicLine, &[a, b, c], "", EntropicLine(vec![a, b, c])),
        (RuleTool::ModularLine, &[a, b, c], "", ModularLine(vec![a, b, c])),
        (RuleTool::ParityLine, &[a, b, c], "", ParityLine(vec![a, b, c])),
        (RuleTool::ZipperLine, &[a, b, c], "", ZipperLine(vec![a, b, c])),
        (RuleTool::NabnerLine, &[a, b, c], "", NabnerLine(vec![a, b, c])),
        (RuleTool::DoubleArrow, &[a, b, c], "", DoubleArrow(vec![a, b, c])),
        (RuleTool::SlowThermometer, &[c, b, a], "", SlowThermometer(vec![c, b, a])),
        (RuleTool::Maximum, &[a], "", Maximum(a)),
        (RuleTool::Minimum, &[a], "", Minimum(a)),
        (RuleTool::BoxIndexer, &[a], "", Indexer { cell: a, names: Indexed::Box }),
        (RuleTool::Clones, &[a, b], "65", Clones { cells: CellSet::from_iter([a, b]), copy }),
        (RuleTool::XSum, &[a, b], "20", XSum { ends: [left, right], sum: 20 }),
        (RuleTool::Skyscraper, &[b, a], "3", Skyscraper { ends: [right, left], count: 3 }),
        (RuleTool::NumberedRoom, &[a, b], "7", NumberedRoom { ends: [left, right], digit: 7 }),
        (RuleTool::Cage, &[a, b], "\n", Cage { cells: CellSet::from_iter([a, b]), sum: None }),
        (RuleTool::Thermometer, &[c, b, a], "", Thermometer(vec![c, b, a])),
        (RuleTool::Arrow, &[a, b, c], "", Arrow { bulb: vec![a], start: a, shaft: vec![b, c] }),
        (RuleTool::Renban, &[a, b, c], "", Renban(vec![a, b, c])),
        (RuleTool::Whispers, &[a, b, c], "", Whispers { line: vec![a, b, c], gap: 5 }),
        (RuleTool::Palindrome, &[a, b, c], "", Palindrome(vec![a, b, c])),
        (RuleTool::WhiteDot, &[b, a], "", Difference { cells: [a, b], by: 1 }),
        (RuleTool::BlackDot, &[a, b], "", Ratio { cells: [a, b], times: 2 }),
        (RuleTool::X, &[a, b], "", Xv { cells: [a, b], sum: 10 }),
        (RuleTool::V, &[a, b], "", Xv { cells: [a, b], sum: 5 }),
        (RuleTool::Odd, &[a], "", Odd(a)),
        (RuleTool::Even, &[a], "", Even(a)),
        (RuleTool::Shading, &[a, b], "", ExtraRegion(CellSet::from_iter([a, b]))),
        (RuleTool::Sandwich, &[a, b], "20", Sandwich { line: Line::Row(1), sum: 20 }),
        (
            RuleTool::Quadruple,
            &[a, at(3, 3)],
            "71\n",
            Quadruple { cells: square, digits: vec![digit(1), digit(7)] },
        ),
        (
            RuleTool::LittleKiller,
            &[b, c],
            "40",
            LittleKiller { first: at(1, 2), direction: Direction::DownRight, sum: 40 },
        ),
    ];
    assert_eq!(cases.len() + 1, RuleTool::all().len(), "regions have their own test");
    for (tool, path, keys, rule) in cases {
        assert!(tool.sample().is_some_and(|rules| !rules.is_classic()), "{tool:?}");
        let player = holding(tool);
        drag(&player, path);
        player.type_keys(keys);
        assert_eq!(drawn(&player), std::slice::from_ref(&rule), "{tool:?}");
        player.click_cell(path[0]);
        player.run(Command::Erase);
        assert_eq!(drawn(&player), [], "{tool:?}");
        player.ctrl('z');
        assert_eq!(drawn(&player), [rule], "{tool:?}");
        player.ctrl('z');
        assert!(player.game().rules().is_classic(), "{tool:?}");
    }
}

#[test]
fn a_line_passes_through_skipped_cells_and_shortens_when_it_turns_back() {
    let player = holding(RuleTool::Thermometer);
    drag(&player, &[at(1, 1), at(1, 5), at(1, 3)]);
    assert_eq!(drawn(&player), [Constraint::Thermometer(vec![at(1, 1), at(1, 2), at(1, 3)])]);
    drag(&player, &[at(1, 1), at(1, 3)]);
    assert_eq!(drawn(&player), []);
}

#[test]
fn each_end_of_a_row_has_a_clue_of_its_own() {
    let (player, [left, right]) = (holding(RuleTool::Skyscraper), [at(2, 1), at(2, 9)]);
    for (path, keys) in [([left, right], "3"), ([right, left], "2"), ([left, right], "4")] {
        drag(&player, &path);
        player.type_keys(keys);
    }
    let clue = |ends, count| Constraint::Skyscraper { ends, count };
    assert_eq!(drawn(&player), [clue([left, right], 4), clue([right, left], 2)]);
}

#[test]
fn a_side_has_one_mark() {
    let player = holding(RuleTool::WhiteDot);
    drag(&player, &[at(1, 1), at(1, 2)]);
    player.click("Tool: White dot");
    player.click("Dots: V");
    drag(&player, &[at(1, 2), at(1, 1)]);
    assert_eq!(drawn(&player), [Constraint::Xv { cells: [at(1, 1), at(1, 2)], sum: 5 }]);
}

#[test]
fn escape_drops_a_half_drawn_rule_before_it_leaves_the_editor() {
    let player = holding(RuleTool::Cage);
    drag(&player, &[at(1, 1), at(1, 2)]);
    player.press(ESCAPE);
    assert!(player.is_editing() && !player.shown()[at(1, 1)].selected);
    player.press(ESCAPE);
    assert!(player.is_playing());
}

#[test]
fn a_draft_keeps_its_rules_and_their_history_through_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let player = setting(Player::saving_in(folder.path()), 9, "Digits");
    player.enter(at(9, 9), "9t");
    drag(&player, &[at(1, 1), at(1, 2)]);
    player.press('3');
    player.run(Command::SetCheckpoint);
    player.run(Command::SizeAndRules);
    for choice in ["Diagonal from the top left: On", "Done"] {
        player.click(choice);
    }
    let before = player.game();
    player.close();

    let player = Player::saving_in(folder.path());
    assert_eq!(player.game().history(), before.history());
    assert_eq!(drawn(&player)[0], Constraint::Diagonal(Diagonal::Falling));
    player.ctrl('z');
    assert_eq!((drawn(&player), player.value(at(9, 9))), (vec![cage(&[at(1, 1), at(1, 2)], 3)], 9));
}

#[test]
fn a_half_typed_sum_shows_in_its_cage_and_erase_takes_it() {
    let (player, cells) = (holding(RuleTool::Cage), [at(1, 1), at(1, 2), at(1, 3)]);
    let open = || player.shown().open_cage.map(|cage| (cage.cells.len(), cage.sum));
    drag(&player, &cells);
    player.send(Input::PressPad(PadKey::Digit(digit(1))));
    assert_eq!(open(), Some((3, Some(1))));
    player.send(Input::PressPad(PadKey::Erase));
    assert_eq!(open(), Some((3, None)));
    player.type_keys("21");
    assert_eq!((drawn(&player), open()), (vec![cage(&cells, 21)], None));
}

#[test]
fn no_figure_of_an_impossible_sum_becomes_a_cage() {
    let player = holding(RuleTool::Cage);
    drag(&player, &[at(1, 1), at(1, 2)]);
    player.type_keys("25");
    assert_eq!(player.status(), "Two cells cannot make 25, only 3 to 17.");
    assert_eq!(drawn(&player), []);
}

#[test]
fn going_back_lets_go_of_a_neighbouring_cage() {
    let (own, neighbour) = ([at(1, 1), at(1, 2)], [at(1, 3), at(1, 4)]);
    for by_keys in [false, true] {
        let player = holding(RuleTool::Cage);
        drag(&player, &neighbour);
        player.press('9');
        if by_keys {
            player.click_cell(own[0]);
            for right in [1, 1, -1] {
                player.send(Input::Select(Selecting::Extend { down: 0, right }));
            }
        } else {
            drag(&player, &[own[0], own[1], neighbour[0], own[1]]);
        }
        player.press('8');
        assert_eq!(drawn(&player), [cage(&own, 8), cage(&neighbour, 9)]);
    }
}

#[test]
fn backspace_takes_one_region_or_one_mark() {
    let player = holding(RuleTool::Region);
    let row = |row| Vec::from_iter((1..=8).map(|col| at(row, col)).chain([at(row + 1, 8)]));
    drag(&player, &row(1));
    let with_one = player.game().rules().clone();
    drag(&player, &row(7));
    player.press(BACKSPACE);
    assert!(with_one.is_jigsaw() && *player.game().rules() == with_one);
    player.press(BACKSPACE);
    assert!(player.game().rules().is_classic());

    let player = holding(RuleTool::WhiteDot);
    drag(&player, &[at(1, 1), at(1, 3)]);
    player.enter(at(1, 2), BACKSPACE);
    assert_eq!(drawn(&player).len(), 1);
}

#[test]
fn cells_that_do_not_share_a_side_are_picked_by_keys_or_by_taps() {
    let player = holding(RuleTool::Thermometer);
    player.press('p');
    player.arrow(1, 0);
    player.arrow(0, 1);
    player.type_keys(" \n");
    assert_eq!(drawn(&player), [Constraint::Thermometer(vec![at(1, 1), at(2, 2)])]);

    // The cell on which the cursor rests is among them only if it was tapped, before Pick or after.
    for taps_first in [false, true] {
        let (player, cells) = (holding(RuleTool::Cage), [at(2, 5), at(3, 3)]);
        let (before, after) = cells.split_at(usize::from(taps_first));
        before.iter().for_each(|&cell| drag(&player, &[cell]));
        player.run(Command::PickCells);
        after.iter().for_each(|&cell| drag(&player, &[cell]));
        player.press('9');
        assert_eq!(drawn(&player), [cage(&cells, 9)]);
    }
}

#[test]
fn a_picked_line_has_no_gaps_and_asks_for_no_number() {
    let player = holding(RuleTool::Thermometer);
    player.run(Command::PickCells);
    let Panel::Editor(panel) = player.screen().panel else { panic!("no editor shows") };
    assert!(panel.instruction.ends_with("Then press Enter."));
    [at(2, 2), at(2, 5), at(4, 7), at(3, 6)].into_iter().for_each(|cell| drag(&player, &[cell]));
    player.press(ENTER);
    let line = vec![at(2, 2), at(2, 3), at(2, 4), at(2, 5)];
    assert_eq!(drawn(&player), [Constraint::Thermometer(line)]);
}
