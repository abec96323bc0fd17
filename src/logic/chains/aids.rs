//! What a dynamic chain may call on when singles run out: small patterns, then inner chains.

use super::board::{Board, Choice, Kind, Unit};
use super::forcing::{Forcing, Goal, Plan};
use super::trail::Length;
use crate::logic::Technique;
use crate::{Cancel, Cancelled};

/// How much help a dynamic chain has. From `DYNAMIC` up, the inner chains are dynamic themselves,
/// with the aid that is four places lower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Aid(u8);

/// An elimination that holds under a trail's assumption.
#[derive(Clone)]
pub(super) struct Lemma {
    pub(super) victim: Choice,
    pub(super) technique: Technique,
    /// The nodes of the inner chain; none for a pattern.
    pub(super) length: Length,
    /// Equal for the same inner chain in another trail.
    pub(super) fingerprint: u64,
    /// The units of which it uses that some member is true.
    pub(super) units: Vec<Unit>,
    /// The members of those units that it needs the trail to have ruled out.
    pub(super) premises: Vec<Choice>,
}

/// A technique, with the kinds of unit that its candidates are locked into and that lose others.
type Form = (Technique, &'static [Kind], &'static [Kind]);

const LINES: &[Kind] = &[Kind::Column, Kind::Row];

/// The patterns in the order tried. The forms of one row are tried together.
const PATTERNS: [&[Form]; 4] = [
    &[(Technique::Pointing, &[Kind::Box], LINES), (Technique::Claiming, LINES, &[Kind::Box])],
    &[(Technique::HiddenPair, Kind::HOUSES, Kind::CELLS)],
    &[(Technique::NakedPair, Kind::CELLS, Kind::HOUSES)],
    &[(Technique::XWing, LINES, LINES)],
];

impl Aid {
    pub(super) const NONE: Aid = Aid(0);
    pub(super) const PATTERNS: Aid = Aid(1);
    pub(super) const LINES: Aid = Aid(2);
    pub(super) const BRANCHES: Aid = Aid(3);
    pub(super) const DYNAMIC: Aid = Aid(4);
    /// Those past `DYNAMIC` that the scale goes on to.
    pub(super) const DEEPER: [Aid; 3] = [Aid(5), Aid(6), Aid(7)];

    /// The technique of a dynamic chain that has this aid.
    pub(super) fn technique(self) -> Technique {
        match self {
            Aid::NONE => Technique::DynamicForcingChains,
            Aid::PATTERNS => Technique::DynamicPlus,
            Aid::LINES => Technique::NestedForcing,
            Aid::BRANCHES => Technique::NestedMultiple,
            _ => Technique::NestedDynamic,
        }
    }

    /// All that the simplest means which works rules out on `board`, the shortest proofs first.
    /// `base` is the board before the assumption.
    pub(super) fn lemmas(
        self,
        base: &Board,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Vec<Lemma>, Cancelled> {
        let mut lemmas = Vec::new();
        for forms in PATTERNS {
            forms.iter().for_each(|&form| find_patterns(base, board, form, &mut lemmas));
            if !lemmas.is_empty() {
                return Ok(lemmas);
            }
        }
        let plan = match self {
            Aid::NONE | Aid::PATTERNS => return Ok(lemmas),
            Aid::LINES => Plan::LINES,
            Aid::BRANCHES => Plan::LINES_THEN_BRANCHES,
            Aid(level) => Plan::dynamic(Aid(level - Aid::DYNAMIC.0)),
        };
        lemmas = Forcing::run(board, plan, Goal::Lemmas, cancel)?.lemmas();
        for Lemma { units, premises, .. } in &mut lemmas {
            premises.extend(units.iter().flat_map(|&unit| base.lost(board, unit)));
        }
        Ok(lemmas)
    }
}

/// Finds one unit whose members all lie in another, or two whose members all lie in two others.
fn find_patterns(base: &Board, board: &Board, form: Form, lemmas: &mut Vec<Lemma>) {
    let (technique, kinds, cover_kinds) = form;
    let mut conclude = |units: &[Unit], kind: Kind, covers: &[Unit], cover_kind: Kind| {
        let members = covers.iter().flat_map(|&cover| board.members(cover));
        for victim in members.filter(|member| !units.contains(&member.unit(kind))) {
            let lost = units.iter().flat_map(|&unit| base.lost(board, unit));
            let premises = lost.filter(|gone| !covers.contains(&gone.unit(cover_kind))).collect();
            let units = units.to_vec();
            lemmas.push(Lemma { victim, technique, length: 0, fingerprint: 0, units, premises });
        }
    };
    let locked = matches!(technique, Technique::Pointing | Technique::Claiming);
    for &kind in kinds {
        // A pattern that the assumption did not make is a step of its own, lower on the ladder.
        for unit in kind.units().filter(|&unit| base.lost(board, unit).next().is_some()) {
            for &cover_kind in cover_kinds.iter().filter(|&&cover_kind| cover_kind != kind) {
                if locked {
                    if let Some(cover) = shared_unit(board, unit, cover_kind) {
                        conclude(&[unit], kind, &[cover], cover_kind);
                    }
                } else if let Some((twin, covers)) = twin(board, unit, kind, cover_kind) {
                    conclude(&[unit, twin], kind, &covers, cover_kind);
                }
            }
        }
    }
}

/// The unit of this kind that holds all the members of `unit`, if they are several.
fn shared_unit(board: &Board, unit: Unit, kind: Kind) -> Option<Unit> {
    let mut covers = board.members(unit).map(|member| member.unit(kind));
    let cover = covers.next()?;
    (covers.next()? == cover && covers.all(|other| other == cover)).then_some(cover)
}

/// Another unit with two members, in the same two covers as this one's; and those covers.
fn twin(board: &Board, unit: Unit, kind: Kind, cover_kind: Kind) -> Option<(Unit, [Unit; 2])> {
    let [first, second] = board.members(unit).pair()?;
    let covers = [first.unit(cover_kind), second.unit(cover_kind)];
    let in_second = |mate: Choice| mate.unit(cover_kind) == covers[1];
    let mut beside = board.others(first, cover_kind);
    let other = beside.find(|&other| board.others(other, kind).single().is_some_and(in_second))?;
    Some((other.unit(kind), covers))
}
