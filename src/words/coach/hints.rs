//! The three stages of a hint, and a step in a few characters.

use crate::coach::{Hint, Scene, Stage, Topic};
use crate::grid::{Candidate, CellSet, DigitSet, House, HouseKind};
use crate::words::{Lang, cell_list, house_name, kind_name, lessons, list, say};

/// More cells than this are pointed at rather than named.
const MOST_CELLS_NAMED: usize = 6;
/// More cells than this do not fit a row of a list.
const MOST_CELLS_SUMMED_UP: usize = 3;

impl Hint {
    /// The heading at a stage.
    pub fn title(&self, stage: Stage, lang: Lang) -> String {
        let title = match (self, stage) {
            (Hint::Step(_), Stage::Where) => lang.pick("Where to look", "看哪里"),
            (Hint::Step(scene), _) => scene.step.technique.name(lang),
            (_, Stage::Where) => lang.pick("Something is wrong", "有地方不对"),
            (Hint::WrongEntries(entries), _) if entries.len() == 1 => {
                lang.pick("A wrong digit", "有数字填错了")
            }
            (Hint::WrongEntries(_), _) => lang.pick("Wrong digits", "有数字填错了"),
            (Hint::WrongNotes(_), _) => lang.pick("A missing note", "笔记有遗漏"),
        };
        title.to_owned()
    }

    /// What is said at a stage. Each keeps back what the next one tells.
    pub fn text(&self, stage: Stage, lang: Lang) -> String {
        let wrong = self.mistakes();
        match (self, stage) {
            (Hint::Step(scene), Stage::Where) => where_to_look(scene, lang),
            (Hint::Step(scene), Stage::Which) => what_to_look_for(scene, lang),
            (Hint::Step(scene), Stage::Why) => scene.step.explain(lang),
            (_, Stage::Where) => {
                let boxes = boxes_of(wrong, lang);
                say!(
                    lang,
                    "Before you go on, check {boxes}. Something there does not agree with the solution.",
                    "先别急着往下填，请检查{boxes}，那里有和答案对不上的地方。"
                )
            }
            (Hint::WrongEntries(_), Stage::Which) => some_entries(wrong, lang),
            (Hint::WrongNotes(_), Stage::Which) => some_notes(wrong, lang),
            (Hint::WrongEntries(entries), Stage::Why) => these_entries(entries, lang),
            (Hint::WrongNotes(_), Stage::Why) => {
                let cells = cells_or(wrong, lang.pick("the marked cells", "标出的格子"), lang);
                let cells = spaced(&cells, lang);
                say!(
                    lang,
                    "Your notes in {cells} leave out the digit that belongs there. Mend them to note every digit that the rules allow there, or rewind to before it went missing.",
                    "{cells}的笔记里没有正确的数字。点“改正”可以补上规则允许的全部候选数，也可以回到遗漏之前。"
                )
            }
        }
    }
}

impl Scene {
    /// What the step does, short enough for a row of a list: "r4c5 = 7", "r6c1, r6c4 ≠ 5".
    pub fn summary(&self, lang: Lang) -> String {
        let (sign, changes) = match &self.step.placements[..] {
            [] => ('≠', &self.step.eliminations[..]),
            placements => ('=', placements),
        };
        let digits_in = |cell| -> DigitSet {
            changes.iter().filter(|change| change.cell == cell).map(|change| change.digit).collect()
        };
        let cells: CellSet = changes.iter().map(|change| change.cell).collect();
        let digits = cells.first().map(digits_in).unwrap_or_default();
        let alike = cells.iter().filter(|&cell| digits_in(cell) == digits);
        let told: Vec<String> = alike.take(MOST_CELLS_SUMMED_UP).map(|c| c.to_string()).collect();
        let more = if told.len() < cells.len() { lang.pick(" …", " 等") } else { "" };
        let digits: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
        let comma = lang.pick(", ", "、");
        format!("{} {sign} {}{more}", told.join(comma), digits.join(comma))
    }
}

fn where_to_look(scene: &Scene, lang: Lang) -> String {
    let place = match &scene.focus_houses()[..] {
        [] => cells_or(scene.focus(), lang.pick("the tinted cells", "着色的格子"), lang),
        houses => house_list(houses, lang),
    };
    let gap = if place.starts_with(|c: char| c.is_ascii()) { " " } else { "" };
    if scene.step.placements.is_empty() {
        say!(
            lang,
            "Look at {place}. What can go there lets you rule out a candidate, and that brings the next digit closer.",
            "请看{gap}{place}。想想那里能填什么，就能删去候选数，离填出下一个数字更近一步。"
        )
    } else {
        say!(
            lang,
            "Look at {place}. Starting there, you can work out a digit.",
            "请看{gap}{place}。从那里入手，可以确定一个数字。"
        )
    }
}

fn what_to_look_for(scene: &Scene, lang: Lang) -> String {
    let page = lessons::page(Topic::Technique(scene.step.technique), lang);
    let look_for = page.map_or("", |page| page.look_for);
    let evidence = scene.step.evidence();
    let linked = evidence.chains.iter().flatten().flat_map(|link| [link.from.digit, link.to.digit]);
    let digits: DigitSet =
        evidence.marks.iter().map(|(mark, _)| mark.digit).chain(linked).collect();
    // For a placement the digit would be most of the answer.
    match digits.single().filter(|_| scene.step.placements.is_empty()) {
        Some(digit) => say!(lang, "{look_for} Try the {digit}s.", "{look_for}试试数字 {digit}。"),
        None => look_for.to_owned(),
    }
}

fn some_entries(wrong: CellSet, lang: Lang) -> String {
    let (boxes, count) = (boxes_of(wrong, lang), wrong.len());
    let (some, are) = if count == 1 { ("One".into(), "is") } else { (count.to_string(), "are") };
    say!(
        lang,
        "{some} of the digits that you entered in {boxes} {are} wrong. Ask of each one why it had to go there.",
        "你在{boxes}填的数字里有 {count} 个是错的。逐个想一想：它为什么非填在这里不可？"
    )
}

fn some_notes(wrong: CellSet, lang: Lang) -> String {
    let (boxes, count) = (boxes_of(wrong, lang), wrong.len());
    let cells = if count == 1 { "one cell".into() } else { format!("{count} cells") };
    say!(
        lang,
        "In {boxes}, the notes of {cells} lack the right digit. Hints read a cell's notes as all that can still go there, so they cannot build on these.",
        "{boxes}有 {count} 格的笔记漏掉了正确的数字。提示会把一格的笔记当作它全部的可能，所以要先补全才能往下推。"
    )
}

fn these_entries(entries: &[Candidate], lang: Lang) -> String {
    let (is, it) = if entries.len() == 1 { ("is", "it") } else { ("are", "them") };
    let name = |&Candidate { cell, digit }| say!(lang, "{digit} in {cell}", "{cell} 的 {digit}");
    let wrong = match entries.len() {
        ..=MOST_CELLS_NAMED => list(entries.iter().map(name), lang),
        _ => lang.pick("marked digits", "标出的数字").to_owned(),
    };
    let wrong = spaced(&wrong, lang);
    say!(
        lang,
        "The {wrong} {is} wrong. Mend the board to erase {it}, or rewind to the last board without a wrong digit.",
        "{wrong}填错了。点“改正”可以擦掉填错的数字，也可以回到出错之前。"
    )
}

/// The cells by name, unless they are too many.
pub(super) fn cells_or(cells: CellSet, otherwise: &str, lang: Lang) -> String {
    if cells.len() <= MOST_CELLS_NAMED { cell_list(cells, lang) } else { otherwise.to_owned() }
}

/// Adds the space that Chinese sets after Latin letters and digits.
pub(super) fn spaced(words: &str, lang: Lang) -> String {
    let gap = if words.ends_with(|c: char| c.is_ascii()) { " " } else { "" };
    say!(lang, "{words}", "{words}{gap}")
}

fn boxes_of(cells: CellSet, lang: Lang) -> String {
    let boxes = House::of_kind(HouseKind::Box).filter(|house| house.cells().intersects(cells));
    house_list(&boxes.collect::<Vec<_>>(), lang)
}

/// "rows 1 and 5", "row 1 and box 3".
fn house_list(houses: &[House], lang: Lang) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let numbers = list(houses.iter().map(|house| house.number()), lang);
            let kind = kind_name(first.kind(), lang);
            let plural = if first.kind() == HouseKind::Box { "es" } else { "s" };
            say!(lang, "{kind}{plural} {numbers}", "第 {numbers} {kind}")
        }
        _ => list(houses.iter().map(|&house| house_name(house, lang)), lang),
    }
}
