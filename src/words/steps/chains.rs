//! Chains in words: the assumption, what it forces, and why that settles something.

use super::sentences;
use crate::grid::{Candidate, CellSet};
use crate::logic::chains::{Branch, Chain, Inference, Reason, Shape};
use crate::words::{Lang, alternatives, cell_list, digit_list, house_name, list, say};

/// The most clauses in an explanation; past it, a branch gives only its main line, or part of it.
const MOST_CLAUSES: usize = 24;

pub(super) fn chain(chain: &Chain, lang: Lang) -> String {
    let Some([start, end]) = chain.branches.first().and_then(ends) else { return String::new() };
    let room = (MOST_CLAUSES / chain.branches.len()).max(4);
    let lines = chain.branches.iter().map(|branch| supposing(branch, room, lang));
    let lines = sentences(lines, lang);
    let (assumed, reached) = (claim(start, lang), claim(end, lang));
    let parts = match chain.shape {
        Shape::Pairs => return pairs(&chain.branches[0], lang),
        Shape::Open => [lines, one_end_holds(start.candidate, end.candidate, lang)],
        Shape::Cycle => [lines, two_states(&chain.branches[0], lang)],
        Shape::Refutation => [lines, refuted(start, lang)],
        Shape::Contradiction => [contradiction(chain, room, lang), refuted(start, lang)],
        Shape::EitherWay => [
            lines,
            say!(
                lang,
                "So {reached}, whether or not {assumed}.",
                "可见无论“{assumed}”是否成立，都有 {reached}。"
            ),
        ],
        Shape::Split(house) => {
            let starts = chain.branches.iter().filter_map(ends).map(|[start, _]| start.candidate);
            let Candidate { cell, digit } = start.candidate;
            let cases = match house.map(|house| house_name(house, lang)) {
                Some(house) => {
                    let cells = alternatives(starts.map(|start| start.cell), lang);
                    say!(
                        lang,
                        "In {house}, {digit} must go in {cells}.",
                        "{house}的 {digit} 只能在 {cells}。"
                    )
                }
                None => {
                    let digits = alternatives(starts.map(|start| start.digit), lang);
                    say!(lang, "{cell} must be {digits}.", "{cell} 只能是 {digits}。")
                }
            };
            let agreed = say!(lang, "In every case {reached}.", "无论哪种情况，都有 {reached}。");
            [sentences([cases, lines], lang), agreed]
        }
    };
    sentences(parts, lang)
}

fn ends(branch: &Branch) -> Option<[&Inference; 2]> {
    Some([branch.0.first()?, branch.0.last()?])
}

/// "r1c1 is 5", "r1c1 is not 5".
fn claim(inference: &Inference, lang: Lang) -> String {
    super::claim(inference.candidate.into(), inference.holds, lang)
}

/// "If r1c1 is 5, then …"
fn supposing(branch: &Branch, room: usize, lang: Lang) -> String {
    let Some([start, _]) = ends(branch) else { return String::new() };
    let (assumed, course) = (claim(start, lang), course(branch, room, lang));
    if course.is_empty() {
        return say!(
            lang,
            "If {assumed}, there is nothing to show.",
            "如果 {assumed}，结论直接成立。"
        );
    }
    say!(lang, "If {assumed}, then {course}.", "如果 {assumed}，那么 {course}。")
}

fn contradiction(chain: &Chain, room: usize, lang: Lang) -> String {
    let told: Vec<&Branch> = chain.branches.iter().filter(|branch| branch.0.len() > 1).collect();
    let first = told.first().map(|branch| supposing(branch, room, lang));
    let second = told.get(1).map(|branch| {
        let course = course(branch, room, lang);
        say!(lang, "But from the same assumption, {course}.", "可是从同一个假设出发，{course}。")
    });
    let clash = told.first().and_then(|branch| ends(branch)).filter(|_| second.is_some());
    let clash = clash.map(|[_, end]| {
        let Candidate { cell, digit } = end.candidate;
        say!(
            lang,
            "That makes {cell} both {digit} and not {digit}.",
            "这样 {cell} 既是 {digit} 又不是 {digit}。"
        )
    });
    sentences([first, second, clash].into_iter().flatten(), lang)
}

fn refuted(assumption: &Inference, lang: Lang) -> String {
    let Candidate { cell, digit } = assumption.candidate;
    if assumption.holds {
        say!(
            lang,
            "The assumption contradicts itself, so {cell} cannot be {digit}.",
            "假设导致矛盾，所以 {cell} 不能是 {digit}。"
        )
    } else {
        say!(
            lang,
            "The assumption contradicts itself, so {cell} must be {digit}.",
            "假设导致矛盾，所以 {cell} 必须是 {digit}。"
        )
    }
}

fn one_end_holds(first: Candidate, last: Candidate, lang: Lang) -> String {
    let (Candidate { cell: a, digit: x }, Candidate { cell: b, digit: y }) = (first, last);
    if x == y {
        say!(
            lang,
            "So at least one of {a} and {b} is {x}, and no cell that sees both can be.",
            "所以 {a} 和 {b} 至少有一格是 {x}，同时看到这两格的格子都不能是 {x}。"
        )
    } else if a == b {
        say!(lang, "So {a} is {x} or {y}, and nothing else.", "所以 {a} 只能是 {x} 或 {y}。")
    } else {
        say!(
            lang,
            "So {a} is {x} or {b} is {y}. The two cells see each other, so either way {a} is not {y} and {b} is not {x}.",
            "所以 {a} 是 {x}，或者 {b} 是 {y}。这两格互相看得到，无论哪种情况，{a} 都不是 {y}，{b} 都不是 {x}。"
        )
    }
}

fn two_states(cycle: &Branch, lang: Lang) -> String {
    let [forward, backward] = [true, false].map(|holds| {
        let nodes = cycle.0.iter().take(cycle.0.len() - 1).filter(|node| node.holds == holds);
        list(nodes.map(|node| format!("{}={}", node.candidate.cell, node.candidate.digit)), lang)
    });
    say!(
        lang,
        "The chain closes into a loop, and holds backwards too, so it has just two states: {forward}; or else {backward}. A candidate that both states rule out is false.",
        "这条链首尾相接成环，反过来推也成立，所以只有两种状态：要么 {forward}，要么 {backward}。两种状态都排除的候选数可以删去。"
    )
}

fn pairs(branch: &Branch, lang: Lang) -> String {
    let cells = || branch.0.iter().step_by(2).map(|node| node.candidate.cell);
    let digits = digit_list(branch.0.iter().map(|node| node.candidate.digit).collect(), lang);
    let [odd, even] = [0, 1].map(|skip| list(cells().skip(skip).step_by(2), lang));
    let all = list(cells(), lang);
    say!(
        lang,
        "{all} each have only {digits}, and each sees the next, so they take the two digits in turn: {odd} get one, {even} the other. A cell that sees one of each group can be neither.",
        "{all} 都只有候选数 {digits}，且前后两格互相看得到，所以两个数字交替出现：{odd} 填其中一个，{even} 填另一个。同时看到两组中各一格的格子，这两个数字都不能填。"
    )
}

/// The branch after its assumption, in at most `room` clauses and a note of what is left out.
fn course(branch: &Branch, room: usize, lang: Lang) -> String {
    let Some([_, end]) = ends(branch) else { return String::new() };
    // A plain exclusion is told with the inference that needs it.
    let told = |inference: &&Inference| match inference.reason {
        Reason::Assumed => false,
        Reason::Excluded => std::ptr::eq(*inference, end),
        Reason::Last(_) | Reason::Inner(_) => true,
    };
    let mut inferences: Vec<&Inference> = branch.0.iter().filter(told).collect();
    let all = inferences.len();
    if all > room {
        inferences = branch.line(end).filter(told).collect();
        inferences.reverse();
    }
    if inferences.len() > room {
        inferences.drain(room / 2..inferences.len() - room / 2);
    }
    let clauses: Vec<String> = inferences.iter().map(|to| clause(branch, to, lang)).collect();
    let text = clauses.join(lang.pick("; ", "；"));
    match all - clauses.len() {
        0 => text,
        1 => say!(
            lang,
            "{text} (one more inference is left out here)",
            "{text}（此处略去 1 步推理）"
        ),
        n => say!(
            lang,
            "{text} ({n} more inferences are left out here)",
            "{text}（此处略去 {n} 步推理）"
        ),
    }
}

fn clause(branch: &Branch, inference: &Inference, lang: Lang) -> String {
    let Candidate { cell, digit } = inference.candidate;
    let premises = || branch.premises(inference).map(|premise| premise.candidate);
    match inference.reason {
        Reason::Last(Some(house)) => {
            let cells: CellSet = premises().map(|premise| premise.cell).collect();
            let (any, all) = (alternatives(cells, lang), cell_list(cells, lang));
            let house = house_name(house, lang);
            say!(
                lang,
                "{digit} cannot go in {any}, so in {house} it goes in {cell}",
                "{all} 不是 {digit}，{house}的 {digit} 只能在 {cell}"
            )
        }
        Reason::Last(None) => {
            let lost = alternatives(premises().map(|premise| premise.digit), lang);
            say!(
                lang,
                "{cell} is not {lost}, so it is {digit}",
                "{cell} 不是 {lost}，只能是 {digit}"
            )
        }
        Reason::Inner(technique) => {
            let name = technique.name(lang);
            say!(lang, "{cell} loses {digit} ({name})", "{cell} 的 {digit} 被{name}排除")
        }
        Reason::Assumed | Reason::Excluded => claim(inference, lang),
    }
}
