//! What the steps of variants say.

use jiugong::Cancel;
use jiugong::coach::Topic;
use jiugong::variant::{
    CandidateGrid, Cell, Constraint, Digit, Grid, Line, Regions, Technique, Variant, find,
};
use jiugong::words::Lang;

use super::{cage, cell, cells, puzzle};

/// Every equation of the text that is not supposed must hold in the solution.
pub fn check_arithmetic(text: &str, solution: &Grid) {
    for sentence in text.split(". ").filter(|sentence| !sentence.contains("it would take")) {
        let (mut sides, mut operator) = (Vec::<i32>::new(), "");
        for word in sentence.split(' ').map(|word| word.trim_end_matches([',', '.', ';'])) {
            let is_cell =
                word.starts_with('r') && word[1..].starts_with(|c: char| c.is_ascii_digit());
            let value = match is_cell {
                true => solution[cell(word)].map(|digit| digit.get().into()),
                false => word.replace('−', "-").parse().ok(),
            };
            match (value, operator, sides.last_mut()) {
                (Some(value), "+", Some(side)) => *side += value,
                (Some(value), "−", Some(side)) => *side -= value,
                (Some(value), "×", Some(side)) => *side *= value,
                (Some(value), "=", _) => sides.push(value),
                (Some(value), ..) => {
                    assert!(sides.windows(2).all(|pair| pair[0] == pair[1]), "{text}");
                    sides = vec![value];
                }
                (None, ..) => {}
            }
            operator = word;
        }
        assert!(sides.windows(2).all(|pair| pair[0] == pair[1]), "{text}");
    }
}

/// The equation of several totals must hold in the solution, and so must each bound on a letter.
pub fn check_bounds(text: &str, solution: &Grid) {
    let product = |term: &str| -> i32 {
        let factor = |word: &str| match word.starts_with('r') {
            true => solution[cell(word)].unwrap().get().into(),
            false => word.parse::<i32>().unwrap_or_else(|_| panic!("{word}: {text}")),
        };
        term.trim().split('×').map(factor).product()
    };
    let sum = |terms: &str| terms.split('+').map(product).sum::<i32>();
    let (origin, rest) = text.split_once(" = ").unwrap();
    let (right, bounds) = rest.split_once(". ").unwrap();
    let mut equation = format!("{} = {right}", origin.rsplit([',', ':']).next().unwrap());
    for letter in 'A'..='G' {
        let Some((_, told)) = bounds.split_once(&format!("{letter} (")) else { break };
        let (cells, told) = told.split_once(") is at ").unwrap();
        let mut words = told.split([' ', ',']);
        let (is_least, extreme) = (words.next() == Some("least"), sum(words.next().unwrap()));
        assert!(if is_least { sum(cells) >= extreme } else { sum(cells) <= extreme }, "{text}");
        equation = equation.replace(letter, cells);
    }
    let (left, right) = equation.split_once(" = ").unwrap();
    assert_eq!(sum(left), sum(right), "{text}");
}

#[test]
#[should_panic(expected = "r1c2 = 7")]
fn wrong_arithmetic_is_caught() {
    let solution = "1234341221434321".parse().unwrap();
    check_arithmetic(
        "So r1c1 + r1c2 = 10 − 7 = 3. With 1 in r1c1, that leaves r1c2 = 7 − 4 = 3.",
        &solution,
    );
}

/// The grid in which each of some cells has only some digits: "r1c1:12 r1c2:34".
fn narrowed(mut grid: CandidateGrid, kept: &str) -> CandidateGrid {
    for (name, digits) in kept.split_whitespace().filter_map(|word| word.split_once(':')) {
        grid.restrict(cell(name), digits.chars().filter_map(Digit::from_char).collect());
    }
    grid
}

/// The grid in which the 1 has left these cells.
fn without_ones(variant: Variant, names: &str) -> CandidateGrid {
    let kept: String = names.split(' ').map(|name| format!("{name}:23456789 ")).collect();
    narrowed(puzzle(variant, "").candidates(), &kept)
}

#[track_caller]
pub fn assert_says(grid: &CandidateGrid, technique: Technique, english: &str, chinese: &str) {
    let steps = find(grid, technique, &Cancel::new()).unwrap();
    let said = |lang| steps.iter().map(|step| step.explain(grid.rules(), lang)).collect::<Vec<_>>();
    let at = said(Lang::En).iter().position(|text| text.contains(english));
    let at = at.unwrap_or_else(|| panic!("{:#?}", said(Lang::En)));
    assert!(said(Lang::Zh)[at].contains(chinese), "{}", said(Lang::Zh)[at]);
}

fn killer(cages: &[(u16, &str)], start: &str, kept: &str) -> CandidateGrid {
    let variant = Variant::plain(6).with(cages.iter().map(|&(sum, names)| cage(sum, names)));
    narrowed(puzzle(variant, start).candidates(), kept)
}

#[test]
fn a_cage_shows_its_sum_and_its_combinations() {
    let grid = killer(&[(9, "r1c1 r1c2 r1c3")], "15", "");
    assert_says(&grid, Technique::CageLastCell, "r1c3 = 9 − 1 − 5 = 3. Place 3", "= 9 − 1 − 5 = 3");
    let grid = killer(&[(6, "r1c1 r1c2")], "", "");
    assert_says(
        &grid,
        Technique::CageCombinations,
        "1+5 or 2+4. So none of these cells is 3 or 6",
        "1+5 或 2+4",
    );
    let grid = killer(&[(6, "r1c1 r1c2")], "", "r1c1:1245 r1c2:124");
    assert_says(
        &grid,
        Technique::CageArrangements,
        "With 1 in r1c1, it would take r1c2 = 5",
        "r1c2 = 5",
    );
    let grid = killer(&[(8, "r1c1 r1c2 r2c1")], "", "");
    assert_says(
        &grid,
        Technique::CageNeedsDigit,
        "1+2+5 or 1+3+4. So the cage needs the 1",
        "必有 1",
    );
}

#[test]
fn a_cage_competes_with_its_house() {
    let grid = killer(&[(6, "r1c1 r1c2")], "", "r1c3:2346 r1c4:2346 r1c5:23456 r1c6:23456");
    assert_says(
        &grid,
        Technique::CageAgainstHouse,
        "row 1 has room for 1 only within",
        "于是只剩 1+5",
    );
    let grid = killer(&[(5, "r1c1 r1c2"), (6, "r1c4 r1c5")], "", "");
    assert_says(&grid, Technique::KillerPair, "Remove 1 and 2 from r1c3 and r1c6", "必有 1 或 2");
    let grid = killer(&[(5, "r1c1 r1c2")], "", "r1c6:14");
    assert_says(
        &grid,
        Technique::BlockedCombination,
        "so 1+4 would leave it nothing",
        "于是只剩 2+3",
    );
}

#[test]
fn the_rule_of_45_uses_the_total_of_its_own_board() {
    let (left, right) = ((7, "r1c1 r1c2"), (10, "r1c3 r1c4 r1c5"));
    let grid = killer(&[left, right], "", "");
    assert_says(
        &grid,
        Technique::RuleOf45,
        "7 + 10 = 17, leaving out r1c6. So r1c6 = 21 − 17 = 4",
        "是 21",
    );
    let grid = killer(&[left, right, (9, "r1c6 r2c6")], "", "");
    assert_says(
        &grid,
        Technique::RuleOf45,
        "sticking out at r2c6. So r2c6 = 26 − 21 = 5",
        "伸到外面",
    );
    let grid = killer(&[left, (11, "r1c3 r1c4")], "", "");
    assert_says(&grid, Technique::Innies, "r1c5 + r1c6 = 21 − 18 = 3", "只能是 1+2");
    let grid = killer(&[left, (11, "r1c3 r1c4 r1c5 r2c5")], "", "");
    assert_says(&grid, Technique::InnieOutieDifference, "r1c6 − r2c5 = 21 − 18 = 3", "r1c6 − r2c5");
    let rows = [(14, "r1c1 r1c2 r2c1 r2c2"), (14, "r1c3 r1c4 r2c3 r2c4"), (9, "r1c5 r1c6 r2c5")];
    assert_says(
        &killer(&rows, "", ""),
        Technique::WideRuleOf45,
        "2 × 21 = 42",
        "r2c6 = 42 − 37 = 5",
    );
    let rows = [rows[0], rows[1], (3, "r1c5 r2c5")];
    assert_says(&killer(&rows, "", ""), Technique::WideInnies, "r1c6 + r2c6 = 42 − 31 = 11", "5+6");
}

#[test]
fn a_sentence_says_why_two_cells_see_each_other() {
    let grid = without_ones(Variant::plain(6).with_diagonals(), "r2c2 r3c3 r4c4 r6c6");
    assert_says(
        &grid,
        Technique::CommonPeers,
        "In the falling diagonal, the 1 fits only in r1c1 and r5c5",
        "主对角线",
    );
    let grid = without_ones(Variant::plain(6).with_diagonals(), "r1c3 r1c4 r1c5 r1c6");
    assert_says(&grid, Technique::Claiming, "Both lie in box 1", "第 1 宫");
    let grid = without_ones(Variant::plain(6).with_diagonals(), "r1c2 r1c3 r1c4 r1c6");
    assert_says(
        &grid,
        Technique::CommonPeers,
        "r5c5 sees r1c1 along the falling diagonal",
        "同在主对角线",
    );
    let knights = || Variant::plain(6).with([Constraint::AntiKnight]);
    let grid = without_ones(knights(), "r1c3 r1c4 r1c5 r1c6");
    assert_says(&grid, Technique::CommonPeers, "r3c1 sees r1c2, a knight's move away", "马步");
    let grid = narrowed(puzzle(knights(), "..1").candidates(), "r2c5:2");
    assert_says(&grid, Technique::NakedSingle, "r2c5 sees r1c3, a knight's move away", "马步");
    let grid = killer(&[(9, "r2c3 r2c4 r3c4")], "........1", "r3c4:2");
    assert_says(
        &grid,
        Technique::NakedSingle,
        "r3c4 sees r2c3, since they share a cage",
        "同在一个虚线框",
    );
}

#[test]
fn the_leftovers_of_a_jigsaw_hold_the_same_digits() {
    let shapes = [
        "r1c1 r1c2 r1c3 r2c1",
        "r1c4 r2c4 r2c3 r3c4",
        "r2c2 r3c2 r3c1 r4c1",
        "r3c3 r4c2 r4c3 r4c4",
    ];
    let variant = with!(Variant::plain(4), regions: Regions::Jigsaw(shapes.map(cells).to_vec()));
    let grid = narrowed(puzzle(variant, "").candidates(), "r1c4:12");
    let english = "as often in row 1 as in region 1. They have the same cells, but for r1c4 on the one side and r2c1";
    assert_says(&grid, Technique::LawOfLeftovers, english, "从 r2c1 中删去 3 和 4");
}

pub fn line(names: &str) -> Vec<Cell> {
    names.split(' ').map(cell).collect()
}

pub fn marked(
    marks: impl IntoIterator<Item = Constraint>,
    start: &str,
    kept: &str,
) -> CandidateGrid {
    narrowed(puzzle(Variant::plain(9).with(marks), start).candidates(), kept)
}

#[test]
fn a_thermometer_and_an_arrow_give_their_bounds() {
    let grid = marked([Constraint::Thermometer(line("r1c1 r1c2 r1c3"))], "", "r1c1:34");
    let english = "r1c1 is at least 3, so r1c2 is at least 4 and r1c3 is at least 5";
    assert_says(&grid, Technique::ThermometerRange, english, "r1c1 至少是 3，所以 r1c2 至少是 4");
    let (bulb, start) = (line("r1c1"), cell("r1c1"));
    let arrow = Constraint::Arrow { bulb, start, shaft: line("r1c2 r1c3 r1c4") };
    let english = "is at least 1 + 2 + 3 = 6, so r1c1 is at least 6";
    assert_says(&marked([arrow.clone()], "", ""), Technique::ArrowBounds, english, "至少是 6");
    let grid = marked([arrow], "912", "");
    assert_says(&grid, Technique::ArrowLastCell, "r1c4 = 9 − 3 = 6", "r1c4 = 9 − 3 = 6");
}

#[test]
fn dots_name_their_partners() {
    let black = |a, b| Constraint::Ratio { cells: [cell(a), cell(b)], times: 2 };
    let grid = marked([black("r1c1", "r1c2"), black("r1c2", "r1c3")], "", "");
    let english = "r1c1 cannot be 5, 7 or 9: a black dot makes it half or double r1c2";
    assert_says(&grid, Technique::Partners, english, "黑点要求它是 r1c2");
    let english = "r1c2 and r1c3 are in a ratio of 2. With no repeat where cells see each other, \
        the candidates let r1c1-r1c2-r1c3 be only 1-2-4, 2-4-8, 4-2-1 or 8-4-2";
    assert_says(&grid, Technique::WaysToFill, english, "r1c2 与 r1c3 成 2 倍关系");
    assert_says(&grid, Technique::MarkNeedsDigit, "puts 4 in r1c1, r1c2 or r1c3", "都有一个 4");
    let grid = marked([Constraint::NonConsecutive], "", "r1c1:46");
    let english = "r1c2 cannot be 5: with no dot between them it may not be consecutive";
    assert_says(&grid, Technique::UnmarkedNeighbours, english, "没有圆点，不能相差 1");
}

#[test]
fn a_renban_a_sandwich_and_a_quadruple_say_what_is_left_for_them() {
    let grid = marked([Constraint::Renban(line("r1c1 r1c2 r1c3"))], "2", "");
    assert_says(&grid, Technique::RenbanRun, "allow only 1–3 or 2–4", "只能是 1–3 或 2–4");
    let grid = marked([Constraint::Sandwich { line: Line::Row(0), sum: 35 }], "", "");
    assert_says(&grid, Technique::SandwichCrusts, "only in r1c1 and r1c9", "只能在 r1c1 和 r1c9");
    let digits = "1234".chars().filter_map(Digit::from_char).collect();
    let grid =
        marked([Constraint::Quadruple { cells: cells("r1c1 r1c2 r2c1 r2c2"), digits }], "", "");
    assert_says(&grid, Technique::QuadrupleDigits, "those cells hold nothing else", "不能再填别的");
}

#[test]
fn a_trial_and_a_chain_say_how_they_pass_through_a_mark() {
    let grid = marked([Constraint::NonConsecutive], "", "r1c1:24 r1c2:35 r2c2:35");
    let english = "Suppose that r1c1 is 4. Then r1c2 loses 3 and 5, as with no dot";
    assert_says(&grid, Technique::NoRoomLeft, english, "假设 r1c1 是 4。那么 r1c2 不能是");
    let white = Constraint::Difference { cells: [cell("r1c1"), cell("r1c2")], by: 1 };
    let grid = marked([white], "", "r1c1:15 r1c2:26 r1c5:16");
    assert_says(&grid, Technique::Aic, "a white dot makes it differ by 1", "白点要求它与");
}

#[test]
fn every_technique_has_its_own_lesson_and_its_row_in_the_manual() {
    let manuals =
        [include_str!("../../../docs/techniques.md"), include_str!("../../../docs/variants.md")];
    let mut texts = Vec::new();
    for technique in Technique::all() {
        let [en, zh] = [Lang::En, Lang::Zh].map(|lang| technique.name(lang));
        assert!(
            manuals.concat().contains(&format!("| `{technique}` | {en} | {zh} |")),
            "{technique}"
        );
        let topic = Topic::Technique(technique);
        for text in
            Lang::ALL.into_iter().flat_map(|lang| [topic.idea(lang), topic.how_to_spot(lang)])
        {
            assert!(!text.is_empty() && !texts.contains(&text), "{technique}");
            texts.push(text);
        }
    }
    assert!(Technique::all().is_sorted_by_key(Technique::cost));
}

#[test]
fn a_dot_s_rule_is_not_claimed_for_those_that_have_a_number() {
    let (one, other) = ([cell("r1c1"), cell("r1c2")], [cell("r3c1"), cell("r3c2")]);
    let white = |cells, by| Constraint::Difference { cells, by };
    let black = |cells, times| Constraint::Ratio { cells, times };
    for [usual, numbered] in [[white(one, 1), white(other, 3)], [black(one, 2), black(other, 3)]] {
        let said = |dots: Vec<Constraint>| {
            puzzle(Variant::plain(6).with(dots), "").rules().statements(Lang::En).concat()
        };
        assert!(!said(vec![usual.clone()]).contains("without a number"));
        assert!(said(vec![usual, numbered]).contains("dot without a number joins"));
    }
}
