//! The primitives that every rule is compiled to.

use std::hash::Hash;
use std::sync::OnceLock;

use super::areas::{Area, Leftovers};
use super::automaton::Automaton;
use super::compiled::Crossing;
use super::sum::possible_sums;
use super::variant::{boxes, windows};
use super::{Cage, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, LARGEST_SIZE};
use super::{Filling, Group, Regions, Relation, RuleName, Tie, TieKind, Variant, VariantError};

/// The most states that the automata of one board may reach, which bounds the time to check it.
const MOST_STATES: usize = 500_000;

/// Of more lists with one sum than this, each is compared only with the shortest.
const MOST_PARTS_COMPARED: usize = 8;

/// Marks of one sort are gone through together where they touch. A sort is a rule and a number.
pub(crate) type MarkSort = (RuleName, u8);

/// What the rules come to. A rule's `compile` calls the functions that add a primitive.
pub(crate) struct Tables {
    pub variant: Variant,
    pub size: usize,
    pub cells: CellSet,
    pub houses: Vec<House>,
    pub boxes_first: Vec<House>,
    pub house_cells: [CellSet; House::COUNT],
    pub slots: [[Cell; LARGEST_SIZE]; House::COUNT],
    pub houses_of: [HouseSet; Cell::COUNT],
    pub region_of: [House; Cell::COUNT],
    pub peers: [CellSet; Cell::COUNT],
    pub crossings: Vec<Crossing>,
    pub cages: Vec<Cage>,
    pub allowed: [DigitSet; Cell::COUNT],
    /// What each constraint, by its place, allows a single cell.
    pub allowed_by: Vec<(usize, Cell, DigitSet)>,
    pub ties: Vec<Vec<Tie>>,
    pub tied: CellSet,
    pub groups: Vec<Group>,
    /// The sets of peers that are no houses, each with the place of its constraint.
    pub distinct: Vec<(usize, CellSet)>,
    /// The lines along which digits rise, likewise.
    pub rising_lines: Vec<(usize, Vec<Cell>)>,
    /// The marks whose ties are gone through together, likewise.
    pub joinable: Vec<(usize, MarkSort, CellSet)>,
    /// Each rule among the constraints, once.
    pub names: Vec<RuleName>,
    pub has_marks: bool,
    pub has_marked_ties: bool,
    pub has_unmarked_ties: bool,
    pub is_only_houses: bool,
    pub areas: OnceLock<Vec<Area>>,
    pub leftovers: OnceLock<Vec<Leftovers>>,
    /// The place among the constraints of the one that is being compiled.
    source: usize,
    shaded_houses: Vec<CellSet>,
    states_left: usize,
}

impl Tables {
    pub fn compile(variant: Variant) -> Result<Tables, VariantError> {
        let constraints = variant.constraints.clone();
        let mut tables = Tables::of_houses(variant);
        for (source, constraint) in constraints.iter().enumerate() {
            tables.source = source;
            tables.names.push(constraint.name());
            constraint.rule().compile(&mut tables)?;
        }
        tables.names.dedup();
        Ok(tables.finished())
    }

    /// The rows, columns and regions alone.
    pub fn of_houses(variant: Variant) -> Tables {
        let (size, regions) = (variant.size, variant.regions.clone());
        let mut tables = Tables {
            variant,
            size,
            cells: CellSet::rectangle(Cell::at(0), size, size),
            houses: Vec::new(),
            boxes_first: Vec::new(),
            house_cells: [CellSet::EMPTY; House::COUNT],
            slots: [[Cell::at(0); LARGEST_SIZE]; House::COUNT],
            houses_of: [HouseSet::default(); Cell::COUNT],
            region_of: std::array::from_fn(|index| House::lines(Cell::at(index))[0]),
            peers: [CellSet::EMPTY; Cell::COUNT],
            crossings: Vec::new(),
            cages: Vec::new(),
            allowed: [DigitSet::up_to(size); Cell::COUNT],
            allowed_by: Vec::new(),
            ties: Vec::new(),
            tied: CellSet::EMPTY,
            groups: Vec::new(),
            distinct: Vec::new(),
            rising_lines: Vec::new(),
            joinable: Vec::new(),
            names: Vec::new(),
            shaded_houses: Vec::new(),
            states_left: MOST_STATES,
            has_marks: false,
            has_marked_ties: false,
            has_unmarked_ties: false,
            source: 0,
            is_only_houses: true,
            areas: OnceLock::new(),
            leftovers: OnceLock::new(),
        };
        tables.add_houses(HouseKind::Row, boxes(size, 1));
        tables.add_houses(HouseKind::Column, boxes(size, size));
        match regions {
            Regions::Boxes { height: 1 } => {}
            Regions::Boxes { height } => tables.add_houses(HouseKind::Box, boxes(size, height)),
            Regions::Jigsaw(shapes) | Regions::Partial(shapes) => {
                tables.add_houses(HouseKind::Region, shapes)
            }
        }
        tables
    }

    pub fn finished(mut self) -> Tables {
        // They are named together, since just a windoku's are windows.
        let shaded = std::mem::take(&mut self.shaded_houses);
        let kind = if shaded == windows(self.size) { HouseKind::Window } else { HouseKind::Extra };
        self.add_houses(kind, shaded);
        self.order_houses();
        self
    }

    fn add_houses(&mut self, kind: HouseKind, shapes: Vec<CellSet>) {
        for (position, cells) in shapes.into_iter().enumerate() {
            self.add_house(House::of(kind, position), cells);
        }
    }

    pub fn add_house(&mut self, house: House, cells: CellSet) {
        self.houses.push(house);
        self.house_cells[house.index()] = cells;
        for (slot, cell) in cells.iter().enumerate() {
            self.slots[house.index()][slot] = cell;
            self.houses_of[cell.index()].insert(house);
            if matches!(house.kind(), HouseKind::Box | HouseKind::Region) {
                self.region_of[cell.index()] = house;
            }
        }
        self.add_peers(cells);
    }

    fn add_peers(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.peers[cell.index()] |= cells - CellSet::of(cell));
    }

    /// Shaded cells that hold every digit.
    pub fn add_shaded_house(&mut self, cells: CellSet) {
        self.shaded_houses.push(cells);
    }

    /// Cells that all differ, without being a house.
    pub fn add_distinct(&mut self, cells: CellSet) {
        self.add_peers(cells);
        self.distinct.push((self.source, cells));
        self.is_only_houses = false;
    }

    /// A line whose cells all differ, unless it is too long for that. Gives its cells.
    pub fn add_distinct_line(&mut self, line: &[Cell]) -> Result<CellSet, VariantError> {
        let (cells, size) = (line.iter().copied().collect::<CellSet>(), self.size);
        if cells.len() > size {
            let rule = self.variant.constraints[self.source].name();
            return Err(VariantError::LongLine { rule, cell: line[0], cells: cells.len(), size });
        }
        self.add_distinct(cells);
        Ok(cells)
    }

    /// Cells that all differ and may have a sum, unless they are too many or cannot make it.
    pub fn add_cage(&mut self, cells: CellSet, sum: Option<u16>) -> Result<(), VariantError> {
        let (cell, count, size) =
            (cells.first().ok_or(VariantError::NoCells)?, cells.len(), self.size);
        if count > size {
            return Err(VariantError::TooManyCells { cell, cells: count, size });
        }
        let (least, most) = possible_sums(count, size).into_inner();
        if let Some(sum) = sum.filter(|sum| !(least..=most).contains(sum)) {
            return Err(VariantError::Sum { cell, sum, least, most });
        }
        self.add_distinct(cells);
        self.cages.extend(sum.map(|sum| Cage { cells, sum }));
        Ok(())
    }

    /// A predicate over one cell.
    pub fn allow_only(&mut self, cell: Cell, holds: impl Fn(Digit) -> bool) {
        let allowed = DigitSet::up_to(self.size).iter().filter(|&digit| holds(digit)).collect();
        self.allowed[cell.index()] &= allowed;
        self.allowed_by.push((self.source, cell, allowed));
        self.has_marks = true;
    }

    /// A predicate over two cells, which takes the values of their digits in this order.
    pub fn add_tie(&mut self, cells: [Cell; 2], holds: impl Fn(i32, i32) -> bool) {
        self.add_tie_of_kind(TieKind::Marked, cells, holds);
    }

    pub fn add_tie_of_kind(
        &mut self,
        kind: TieKind,
        [first, second]: [Cell; 2],
        holds: impl Fn(i32, i32) -> bool,
    ) {
        let holds = |a: Digit, b: Digit| holds(a.get().into(), b.get().into());
        if first == second {
            return self.allow_only(first, |digit| holds(digit, digit));
        }
        let (size, source) = (self.size, self.source);
        let shared = DigitSet::up_to(size).iter().filter(|&digit| holds(digit, digit)).collect();
        let relation = Relation { source, kind, is_reversed: false, shared };
        self.ties.resize_with(Cell::COUNT, Vec::new);
        self.ties[first.index()].push(Tie::new(second, relation, size, holds));
        let twin = Tie::new(first, relation.reversed(), size, |a, b| holds(b, a));
        self.ties[second.index()].push(twin);
        self.tied |= CellSet::from_iter([first, second]);
        self.has_marked_ties |= kind == TieKind::Marked;
        self.has_unmarked_ties |= matches!(kind, TieKind::Unmarked { .. });
        self.has_marks = true;
    }

    /// Every two of its cells are tied, so that one step of a hint can reach along all of it.
    pub fn add_rising_line(&mut self, line: &[Cell]) {
        for (at, &lower) in line.iter().enumerate() {
            for (steps, &higher) in (1..).zip(&line[at + 1..]) {
                let holds = |a, b| b - a >= i32::from(steps);
                self.add_tie_of_kind(TieKind::Rising { steps }, [lower, higher], holds);
            }
        }
        self.rising_lines.push((self.source, line.to_vec()));
    }

    /// Lets hints go through the ways to fill these cells by the ties of this mark, together with
    /// the marks of its sort that it touches.
    pub fn join_marks(&mut self, sort: MarkSort, cells: CellSet) {
        self.joinable.push((self.source, sort, cells));
    }

    pub fn add_group(&mut self, cells: CellSet, filling: Filling) -> &mut Group {
        let (slots, source, last) = (cells.into(), self.source, self.groups.len());
        self.groups.push(Group { cells, slots, filling, source, includes: Vec::new() });
        self.has_marks = true;
        &mut self.groups[last]
    }

    /// Lists of cells that all have one sum. A cell counts as often as it is listed.
    pub fn add_equal_sums(&mut self, parts: &[Vec<Cell>]) {
        let Some(shortest) = (0..parts.len()).min_by_key(|&at| parts[at].len()) else { return };
        // A single cell stands for the sum itself, so comparing the others adds little.
        let compares_all = parts[shortest].len() > 1 && parts.len() <= MOST_PARTS_COMPARED;
        for (first, second) in (0..parts.len()).flat_map(|a| (0..a).map(move |b| (b, a))) {
            let count = |part: usize, cell| parts[part].iter().filter(|&&it| it == cell).count();
            let [low, high] = if first == shortest { [first, second] } else { [second, first] };
            let weight = |cell: Cell| count(high, cell) as i32 - count(low, cell) as i32;
            if compares_all || low == shortest {
                let both = parts[first].iter().chain(&parts[second]).copied();
                let cells: CellSet = both.filter(|&cell| weight(cell) != 0).collect();
                let weights = cells.iter().map(weight).collect();
                if !cells.is_empty() {
                    self.add_group(cells, Filling::Total { weights, total: 0 });
                }
            }
        }
    }

    /// The box or region of a cell, if it is in one.
    pub fn region(&self, cell: Cell) -> Option<House> {
        Some(self.region_of[cell.index()]).filter(|region| !region.kind().is_line())
    }

    /// Any condition on cells that are read in this order, in which a cell may come several times.
    ///
    /// From the `start`, `step` takes the state, the place in the order and its digit, and gives the
    /// next state, or `None` if the digit breaks the rule. `accepts` judges the last state.
    pub fn add_automaton<S: Clone + Eq + Hash>(
        &mut self,
        order: &[Cell],
        start: S,
        step: impl Fn(&S, usize, Digit) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<&mut Group, VariantError> {
        let cells: CellSet = order.iter().copied().collect();
        let cell = cells.first().ok_or(VariantError::NoCells)?;
        let slot = |&cell: &Cell| cells.iter().take_while(|&earlier| earlier < cell).count();
        let (slots, left) = (Vec::from_iter(order.iter().map(slot)), &mut self.states_left);
        let automaton = Automaton::unroll((&slots, self.size), start, step, accepts, left);
        let rule = self.variant.constraints[self.source].name();
        let automaton = automaton.ok_or(VariantError::TooIntricate { rule, cell })?;
        Ok(self.add_group(cells, Filling::Accepted(automaton)))
    }

    /// Each cell with every other that is one of these moves, down and to the right, from it.
    pub fn pairs_apart(&self, moves: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let from = |cell: Cell| moves.iter().filter_map(move |&by| Some([cell, cell.shifted(by)?]));
        self.cells.iter().flat_map(from).filter(|pair| self.cells.contains(pair[1])).collect()
    }

    fn order_houses(&mut self) {
        let rank = |house: &House, kinds: [HouseKind; 3]| {
            kinds.iter().position(|&kind| kind == house.kind())
        };
        let lines = [HouseKind::Column, HouseKind::Row, HouseKind::Diagonal];
        self.boxes_first.clone_from(&self.houses);
        self.boxes_first.sort_by_key(|house| rank(house, lines));
        let mut lines_first = self.houses.clone();
        lines_first.sort_by_key(|house| rank(house, lines).unwrap_or(lines.len()));
        for (at, &first) in lines_first.iter().enumerate() {
            for &second in &lines_first[at + 1..] {
                let [a, b] = [first, second].map(|house| self.house_cells[house.index()]);
                if a.intersects(b) && (a & b).single().is_none() {
                    let (shared, rests) = ((a & b).into(), [(a - b).into(), (b - a).into()]);
                    self.crossings.push(Crossing { houses: [first, second], shared, rests });
                }
            }
        }
    }
}
