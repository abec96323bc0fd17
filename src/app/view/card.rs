//! The card of words beside the board, and what it says during a game.

use slint::ComponentHandle;

use super::header::{clock_time, level_and_rating};
use super::picture::reached;
use super::{study, update};
use crate::app::engine::{Assessment, FEWEST_CLUES, ShownHint, SudokuEngine};
use crate::app::ui::{AppWindow, CardButton, Coach, Command, Paragraph, Tone};
use crate::coach::Stage;
use crate::game::Flaw;
use crate::words::{Lang, say};

#[derive(Default)]
pub struct Card {
    tone: Tone,
    title: String,
    aside: String,
    paragraphs: Vec<Paragraph>,
    buttons: Vec<CardButton>,
    closable: bool,
}

impl Card {
    pub fn new(tone: Tone, title: impl Into<String>) -> Card {
        Card { tone, title: title.into(), ..Card::default() }
    }

    pub fn aside(self, aside: String) -> Card {
        Card { aside, ..self }
    }

    pub fn text(self, text: impl Into<String>) -> Card {
        self.section("", text)
    }

    pub fn section(mut self, heading: &str, text: impl Into<String>) -> Card {
        self.paragraphs.push(Paragraph { heading: heading.into(), text: text.into().into() });
        self
    }

    /// The first button is the primary one, unless the card is quiet.
    pub fn button(mut self, label: &str, command: Command) -> Card {
        let primary = self.buttons.is_empty() && self.tone != Tone::Quiet;
        self.buttons.push(CardButton { label: label.into(), command, primary });
        self
    }

    pub fn learn_this(self, lang: Lang) -> Card {
        self.button(lang.pick("Learn this", "学习此技巧"), Command::LearnThis)
    }

    pub fn of(engine: &SudokuEngine) -> Card {
        let lang = engine.lang();
        match (engine.study(), &engine.editor.assessment, &engine.hint) {
            (Some(page), ..) => study::card(page, lang),
            (None, Some(assessment), _) => editor(engine, assessment),
            (None, None, Some(hint)) if !engine.clock.paused => hint_card(hint, lang),
            _ if engine.current.game.is_complete() => finished(engine),
            _ => Card::new(Tone::Quiet, lang.pick("Stuck?", "卡住了？"))
                .text(lang.pick(
                    "A hint shows where to look first, and gives away more only if you ask.",
                    "提示先指出该看哪里，再按需逐步讲解。",
                ))
                .button(lang.pick("Hint", "提示"), Command::Hint)
                .button(lang.pick("Fill in notes", "填入候选数"), Command::FillNotes),
        }
    }

    pub fn show(mut self, engine: &SudokuEngine, window: &AppWindow) {
        let ui = window.global::<Coach>();
        let chains = engine.chains();
        if let Some([.., link]) = reached(&chains, engine.link) {
            self.paragraphs.clear();
            self = self.text(link.explain(engine.lang()));
        } else if chains.iter().flatten().any(|link| !link.strong) {
            self = self.text(engine.lang().pick(
                "Solid arrows are strong links; dashed ones are weak.",
                "实线箭头是强链，虚线箭头是弱链。",
            ));
        }
        ui.set_link_count(chains.iter().flatten().count() as i32);
        ui.set_link(engine.link as i32);
        ui.set_tone(self.tone);
        ui.set_title(self.title.into());
        ui.set_aside(self.aside.into());
        ui.set_closable(self.closable);
        update(ui.get_paragraphs(), |model| ui.set_paragraphs(model), self.paragraphs);
        update(ui.get_buttons(), |model| ui.set_buttons(model), self.buttons);
    }
}

fn hint_card(ShownHint { hint, stage }: &ShownHint, lang: Lang) -> Card {
    let is_step = hint.technique().is_some();
    let number = *stage as usize + 1;
    let card =
        Card::new(if is_step { Tone::Plain } else { Tone::Mistake }, hint.title(*stage, lang))
            .aside(say!(lang, "Hint {number} of 3", "提示 {number}/3"))
            .text(hint.text(*stage, lang));
    let more = lang.pick("Tell me more", "继续提示");
    let card = match (stage, is_step) {
        (Stage::Where, _) | (Stage::Which, false) => card.button(more, Command::Hint),
        (Stage::Which, true) => card.button(more, Command::Hint).learn_this(lang),
        (Stage::Why, true) => {
            card.button(lang.pick("Apply", "执行"), Command::Hint).learn_this(lang)
        }
        (Stage::Why, false) => card
            .button(lang.pick("Mend it", "改正"), Command::Hint)
            .button(lang.pick("Rewind", "回到出错前"), Command::Rewind),
    };
    Card { closable: true, ..card }
}

fn finished(engine: &SudokuEngine) -> Card {
    let (lang, game) = (engine.lang(), &engine.current.game);
    let Some(win) = game.win().filter(|_| game.shows_a_win()) else {
        return Card::new(Tone::Quiet, lang.pick("The solution", "答案"))
            .text(lang.pick(
                "Undo takes it away again, or see how it is reached step by step.",
                "可以撤销，也可以一步一步看它是怎样推出来的。",
            ))
            .button(lang.pick("Walk through it", "查看解法"), Command::WalkThrough);
    };
    let time = clock_time(win.time);
    let text = match (win.helped, engine.games.is_best_time) {
        (true, _) => say!(lang, "Solved in {time}, with some help.", "用时 {time}，借助了提示。"),
        (_, true) => {
            say!(
                lang,
                "Solved in {time}: your best at this level.",
                "用时 {time}，刷新了该难度的纪录。"
            )
        }
        _ => say!(lang, "Solved in {time}, all on your own.", "用时 {time}，全程独立完成。"),
    };
    Card::new(Tone::Success, lang.pick("★ Well done!", "★ 干得漂亮！"))
        .text(text)
        .button(lang.pick("Play another", "再来一局"), Command::NewGame)
        .button(lang.pick("Review", "复盘"), Command::Review)
}

fn editor(engine: &SudokuEngine, assessment: &Assessment) -> Card {
    let lang = engine.lang();
    let clues = engine.current.game.position().values().filled().len();
    let several = lang.pick("Several solutions", "有多个解");
    let card = match assessment {
        Ok(puzzle) => {
            let grade =
                puzzle.grade.map_or(say!(lang, "Rating it…", "正在评分…"), |grade| {
                    let (level, hardest) =
                        (level_and_rating(grade, lang), grade.technique.name(lang));
                    say!(
                        lang,
                        "{level}. Hardest step: {hardest}.",
                        "{level}。最难的一步：{hardest}。"
                    )
                });
            Card::new(Tone::Success, lang.pick("One solution", "有唯一解"))
                .text(grade)
                .button(lang.pick("Play it", "开始解题"), Command::PlayDraft)
        }
        Err(Flaw::Conflict) => Card::new(Tone::Mistake, lang.pick("Conflict", "有冲突"))
            .text(lang.pick("The marked digits are repeated.", "标出的数字重复了。")),
        Err(Flaw::NoSolution) => Card::new(Tone::Mistake, lang.pick("No solution", "无解")).text(
            lang.pick("A digit is wrong, or in the wrong cell.", "有数字抄错了，或者填错了位置。"),
        ),
        Err(Flaw::Multiple(_)) if clues < FEWEST_CLUES => {
            let title = if clues == 0 { lang.pick("Type it in", "输入题目") } else { several };
            Card::new(Tone::Quiet, title).text(lang.pick(
                "Type straight through, row by row. 0, a dot or the space bar skips a cell.",
                "逐行连续输入即可。按 0、句点或空格键跳过一格。",
            ))
        }
        Err(Flaw::Multiple(_)) => Card::new(Tone::Plain, several).text(lang.pick(
            "Two of them differ in the tinted cells, so a digit is missing there.",
            "其中两个解在着色的格子里不同，那里还缺已知数。",
        )),
    };
    let mut card = card.aside(say!(lang, "Clues: {clues}", "已知数 {clues}"));
    if engine.editor.interrupted.is_some() {
        let label = lang.pick("Back to my game", "回到刚才的对局").into();
        card.buttons.push(CardButton { label, command: Command::LeaveEditor, primary: false });
    }
    card
}
