//! Two or three strong links on one digit, joined end to end.
//!
//! A house is a *strong link* when the digit has two places in it: if one is false, the other is
//! true. Where an end of one link sees an end of the next, those two cannot both be true, so one of
//! the outermost ends is. The digit leaves every cell that sees them both.
//!
//! ```text
//!   skyscraper      two-string kite     turbot fish     empty rectangle
//!  . a . | - . .     . a . | . a .     / a / | . - .     / a / | . . .
//!  . / . | . . .     b . . | . . .     / / / | . . .     a a a | . - .
//!  - / - | . b .     / . . | . . .     / / a | . . .     / a / | . . .
//!  ------+------     ------+------     ------+------     ------+------
//!  . a . | . b .     b . . | . - .     / / b | / b /     / b / | / b /
//!
//!  a, b  the places of each link     /  not a place     -  the digit is removed
//! ```
//!
//! A link is *grouped* when an end is several cells of one box and line, taken as one place.

use serde::{Deserialize, Serialize};

use super::step::{Flow, GO_ON, Sink, digit_in};
use super::{Evidence, Link, Node, Pattern, Rating, Role, Step, Technique};
use crate::grid::{CandidateGrid, CellSet, Digit, House, HouseKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StrongLinks {
    pub digit: Digit,
    pub links: Vec<StrongLink>,
}

/// All of a digit's places in a house, split in two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StrongLink {
    pub house: House,
    pub from: CellSet,
    pub to: CellSet,
}

impl StrongLinks {
    pub(super) fn evidence(&self) -> Evidence {
        let node = |cells| Node { digit: self.digit, cells };
        let mut evidence = Evidence::default();
        for link in &self.links {
            evidence.base_houses.push(link.house);
            evidence = evidence
                .mark(Role::Other, digit_in(self.digit, link.from))
                .mark(Role::Key, digit_in(self.digit, link.to));
        }
        let nodes = self.links.iter().flat_map(|link| [node(link.from), node(link.to)]);
        Evidence { chains: vec![Link::alternating(nodes)], ..evidence }
    }
}

impl StrongLink {
    fn is_grouped(&self) -> bool {
        (self.from | self.to).len() > 2
    }

    /// Whether it is a box whose places lie on one row and one column.
    fn is_cross(&self) -> bool {
        let lies_in = |cells: CellSet, kind| {
            cells.first().is_some_and(|cell| cells.is_subset(cell.house(kind).cells()))
        };
        let crossed = |a, b| lies_in(a, HouseKind::Row) && lies_in(b, HouseKind::Column);
        self.house.kind() == HouseKind::Box
            && (crossed(self.from, self.to) || crossed(self.to, self.from))
    }
}

/// Finds one of the techniques with two links, or all with three.
pub(super) fn find(grid: &CandidateGrid, technique: Technique, found: Sink) -> Flow {
    if technique == Technique::ThreeStrongLinks {
        return chains(grid, 3, found);
    }
    chains(grid, 2, &mut |step| match &step.pattern {
        _ if step.technique == technique => found(step),
        Pattern::StrongLinks(chain)
            if technique == Technique::EmptyRectangle && is_empty_rectangle(&chain.links) =>
        {
            found(Step { technique, ..step })
        }
        _ => GO_ON,
    })
}

fn is_empty_rectangle(links: &[StrongLink]) -> bool {
    links.iter().any(|link| link.is_grouped() && link.is_cross())
        && links.iter().any(|link| !link.is_grouped() && link.house.kind() != HouseKind::Box)
}

/// Finds every chain of `length` strong links that removes something.
pub(super) fn chains(grid: &CandidateGrid, length: usize, found: Sink) -> Flow {
    let (mut arcs, mut links) = (Vec::with_capacity(MOST_ARCS), Vec::with_capacity(length));
    for digit in Digit::all().filter(|&digit| grid.cells(digit).len() > 2 * length) {
        list_arcs(grid.cells(digit), &mut arcs);
        let starting = Index::new(&arcs, |arc| arc.link.from);
        let clearing = Index::new(&arcs, |arc| arc.after);
        let (arcs, links) = (&arcs[..], &mut links);
        let mut search = Search { digit, length, arcs, starting, clearing, links, found };
        arcs.iter().try_for_each(|arc| search.extend(arc, arc.before, CellSet::EMPTY))?;
    }
    GO_ON
}

/// A line splits in at most one way and a box in three, and each split reads in two directions.
const MOST_ARCS: usize = (18 + 9 * 3) * 2;

/// For each cell, a bit for each arc that has to do with it.
struct Index([u128; 81]);

impl Index {
    fn new(arcs: &[Arc], cells: impl Fn(&Arc) -> CellSet) -> Index {
        debug_assert!(arcs.len() <= MOST_ARCS);
        let mut index = [0; 81];
        for (at, arc) in arcs.iter().enumerate() {
            cells(arc).iter().for_each(|cell| index[cell.index()] |= 1 << at);
        }
        Index(index)
    }

    fn any_of(&self, cells: CellSet) -> u128 {
        cells.iter().fold(0, |arcs, cell| arcs | self.0[cell.index()])
    }
}

/// A strong link read in one direction, with the other places that see all of each end.
struct Arc {
    link: StrongLink,
    before: CellSet,
    after: CellSet,
}

fn list_arcs(places: CellSet, arcs: &mut Vec<Arc>) {
    arcs.clear();
    for house in House::all() {
        let (cells, known) = (places & house.cells(), arcs.len());
        let mut split = |part: CellSet| {
            let link = StrongLink { house, from: cells & part, to: cells - part };
            add_arcs(link, places, known, arcs);
        };
        let Some(first) = cells.first() else { continue };
        if (cells - CellSet::of(first)).single().is_some() {
            split(CellSet::of(first));
        } else if house.kind() == HouseKind::Box {
            cells
                .iter()
                .flat_map(|cell| cell.houses().into_iter().take(2))
                .for_each(|line| split(line.cells()));
        } else {
            split(first.house(HouseKind::Box).cells());
        }
    }
}

/// Adds both readings of a link, unless it is among those from `known` on or leads nowhere.
fn add_arcs(link: StrongLink, places: CellSet, known: usize, arcs: &mut Vec<Arc>) {
    let StrongLink { house, from, to } = link;
    if to.is_empty() || arcs[known..].iter().any(|arc| arc.link.from == from) {
        return;
    }
    let outside = places - house.cells();
    let after = to.common_peers() & outside;
    let before = from.common_peers() & outside;
    if !before.is_empty() && !after.is_empty() {
        arcs.push(Arc { link, before, after });
        arcs.push(Arc {
            link: StrongLink { house, from: to, to: from },
            before: after,
            after: before,
        });
    }
}

struct Search<'a> {
    digit: Digit,
    length: usize,
    arcs: &'a [Arc],
    starting: Index,
    clearing: Index,
    links: &'a mut Vec<StrongLink>,
    found: Sink<'a>,
}

impl Search<'_> {
    /// Adds `arc` to a chain that passes through `used` and whose start `targets` see.
    fn extend(&mut self, arc: &Arc, targets: CellSet, used: CellSet) -> Flow {
        let used = used | arc.link.from | arc.link.to;
        let (reach, targets) = (arc.after - used, targets - used);
        self.links.push(arc.link);
        let is_last = self.links.len() + 1 == self.length;
        let mut options = self.starting.any_of(reach);
        if is_last {
            options &= self.clearing.any_of(targets);
        }
        while let Some(next) = self.arcs.get(options.trailing_zeros() as usize) {
            options &= options - 1;
            if !next.link.from.is_subset(reach) || next.link.to.intersects(used) {
                continue;
            }
            if !is_last {
                self.extend(next, targets, used)?;
            } else if next.link.house > self.links[0].house {
                // Each chain is met from both ends; one reading is enough.
                self.report(next.link, next.after & targets)?;
            }
        }
        self.links.pop();
        GO_ON
    }

    fn report(&mut self, last: StrongLink, targets: CellSet) -> Flow {
        let links = [&self.links[..], &[last]].concat();
        let (technique, rating) = classify(&links);
        let pattern = Pattern::StrongLinks(StrongLinks { digit: self.digit, links });
        let step = Step::eliminating(technique, digit_in(self.digit, targets), pattern);
        (self.found)(Step { rating, ..step })
    }
}

fn classify(links: &[StrongLink]) -> (Technique, Rating) {
    let grouped = links.iter().any(StrongLink::is_grouped);
    let boxed = links.iter().any(|link| link.house.kind() == HouseKind::Box);
    let parallel = links.iter().all(|link| link.house.kind() == links[0].house.kind());
    let (technique, surcharge) = match (grouped, boxed, parallel) {
        (true, ..) => (Technique::GroupedStrongLinks, 3),
        (_, true, _) => (Technique::TurbotFish, 1),
        (.., true) => (Technique::Skyscraper, 0),
        _ => (Technique::TwoStringKite, 2),
    };
    match links.len() {
        2 => (technique, technique.base_rating()),
        _ => {
            (Technique::ThreeStrongLinks, Technique::ThreeStrongLinks.base_rating().plus(surcharge))
        }
    }
}
