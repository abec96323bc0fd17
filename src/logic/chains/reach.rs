//! What each choice rules out along plain chains, without the chains.
//!
//! This is far cheaper than a trail for each choice, and says which trails are worth making.

use super::bits::Choices;
use super::board::{Board, Choice, Kind, Unit};

pub(super) struct Reach {
    /// Where each choice's set is; 0, an empty set, for a choice that has none.
    slots: [u16; Choice::COUNT],
    sets: Vec<Choices>,
}

impl Reach {
    pub(super) fn new(board: &Board) -> Reach {
        let mut linked = Choices::EMPTY;
        let units = Kind::ALL.iter().flat_map(|kind| kind.units());
        for choice in units.filter_map(|unit| board.members(unit).pair()).flatten() {
            linked.insert(choice.index());
        }
        let mut reach = Reach { slots: [0; Choice::COUNT], sets: Vec::with_capacity(256) };
        reach.sets.push(Choices::EMPTY);
        let mut pending = Vec::new();
        // Only linked choices come up inside a chain, so with them done the rest take one stride.
        for first in [true, false] {
            for choice in board.undecided().filter(|c| linked.contains(c.index()) == first) {
                let set = reach.follow(board, &linked, choice, &mut pending);
                reach.slots[choice.index()] = reach.sets.len() as u16;
                reach.sets.push(set);
            }
        }
        reach
    }

    fn follow(
        &self,
        board: &Board,
        linked: &Choices,
        start: Choice,
        pending: &mut Vec<Choice>,
    ) -> Choices {
        let mut out = Choices::EMPTY;
        pending.push(start);
        while let Some(on) = pending.pop() {
            if self.slots[on.index()] != 0 {
                out |= self.of(on);
                continue;
            }
            board.rivals(on).for_each(|rival| {
                if linked.contains(rival.index()) && !out.contains(rival.index()) {
                    let partners = board.partners(rival, Kind::ALL).map(|(partner, _)| partner);
                    pending.extend(partners.filter(|&partner| partner != on));
                }
                out.insert(rival.index());
            });
        }
        out
    }

    fn of(&self, choice: Choice) -> &Choices {
        &self.sets[usize::from(self.slots[choice.index()])]
    }

    /// Whether a chain leads from the choice being true to its being false.
    pub(super) fn refutes(&self, choice: Choice) -> bool {
        self.of(choice).contains(choice.index())
    }

    /// Whether something is ruled out by every member of the unit.
    pub(super) fn agrees(&self, board: &Board, unit: Unit) -> bool {
        let mut members = board.members(unit);
        let Some(first) = members.next() else { return false };
        let mut common = *self.of(first);
        members.for_each(|member| common &= self.of(member));
        !common.is_empty()
    }
}
