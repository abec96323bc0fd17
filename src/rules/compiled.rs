//! A checked variant, and what searches ask of it.

use std::fmt;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::areas::{self, Area, Leftovers};
use super::check::checked;
use super::tables::Tables;
use super::{Cage, Cell, CellSet, DigitSet, Grid, Group, House, HouseSet, LARGEST_SIZE, Tie};
use super::{Constraint, Regions, RuleName, Variant, VariantError};

/// A [`Variant`] that is known to make a board, ready for use. Clones share their tables.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Variant", try_from = "Variant")]
pub struct Rules(Arc<Tables>);

/// Two houses that share several cells.
pub(crate) struct Crossing {
    pub houses: [House; 2],
    pub shared: Vec<Cell>,
    /// The other cells of each.
    pub rests: [Vec<Cell>; 2],
}

/// Why two cells must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sight {
    /// They share this house.
    House(House),
    /// They share a cage.
    Cage,
    /// They share a shaded region that is too small to be a house.
    Shading,
    /// They are a knight's move apart.
    Knight,
    /// They touch at a corner.
    King,
    /// They are on one thermometer.
    Thermometer,
    /// They are on one renban line.
    Renban,
    /// They have the same place in their regions, on a board where those places are no houses.
    SamePlace,
}

impl Rules {
    /// Checks a variant. Whether it has a solution is for the solver to say.
    pub fn new(variant: Variant) -> Result<Rules, VariantError> {
        let rules = Rules(Arc::new(Tables::compile(checked(variant)?)?));
        if rules.has_marks() {
            rules.check_marks()?;
        }
        Ok(rules)
    }

    /// Refuses a mark that no digits fit, even on an empty board.
    fn check_marks(&self) -> Result<(), VariantError> {
        let (blank, size) = (self.blank_grid(), self.size());
        for (source, constraint) in self.variant().constraints.iter().enumerate() {
            let (rule, cells) = (constraint.name(), constraint.cells(size));
            if let Some(cell) = cells.first().filter(|_| !self.can_complete(source, &blank)) {
                return Err(VariantError::NothingFits { rule, cell, size });
            }
        }
        let empty = self.cells().iter().find(|&cell| self.allowed(cell).is_empty());
        empty.map_or(Ok(()), |cell| Err(VariantError::NoDigitAllowed(cell)))
    }

    /// The rules of classic 9×9 Sudoku.
    pub fn classic() -> &'static Rules {
        static CLASSIC: LazyLock<Rules> =
            LazyLock::new(|| Rules(Arc::new(Tables::of_houses(Variant::plain(9)).finished())));
        &CLASSIC
    }

    /// The variant, with its regions and constraints in a fixed order.
    pub fn variant(&self) -> &Variant {
        &self.0.variant
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.size.min(LARGEST_SIZE)
    }

    /// Whether these are the rules of classic 9×9 Sudoku.
    pub fn is_classic(&self) -> bool {
        self.size() == 9 && self.is_plain()
    }

    /// Whether rows, columns and boxes are the only rules, at whatever size.
    pub(crate) fn is_plain(&self) -> bool {
        let Variant { regions, constraints, .. } = self.variant();
        matches!(regions, Regions::Boxes { height: 2.. }) && constraints.is_empty()
    }

    /// Whether its regions are other shapes than boxes.
    pub fn is_jigsaw(&self) -> bool {
        matches!(self.variant().regions, Regions::Jigsaw(_))
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.cells
    }

    /// Every digit of the board.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// The board with no digits.
    pub fn blank_grid(&self) -> Grid {
        Grid::blank(self.size())
    }

    /// Every house: rows, columns, boxes or regions, and then the rest.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// The cells of a house; none for a house that the board lacks.
    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.0.house_cells[house.index()]
    }

    /// The cells of all these houses.
    pub fn cells_in(&self, houses: &[House]) -> CellSet {
        houses.iter().fold(CellSet::EMPTY, |cells, &house| cells | self.cells_of(house))
    }

    /// The houses that hold a cell, in the order of [`houses`](Self::houses).
    pub fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = House> + Clone + use<> {
        self.house_set(cell)
    }

    /// The box or the jigsaw's region that holds a cell; its row, on a board that has neither.
    #[inline]
    pub fn region_of(&self, cell: Cell) -> House {
        self.0.region_of[cell.index()]
    }

    /// The cells that must differ from this one, for any reason.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell.index()]
    }

    /// Whether the two cells must differ.
    #[inline]
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.0.peers[cell.index()].contains(other)
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |seen, cell| seen & self.peers(cell))
    }

    /// The plainest reason for which two cells must differ, if they must.
    #[doc(hidden)]
    pub fn sight(&self, cell: Cell, other: Cell) -> Option<Sight> {
        let both = CellSet::from_iter([cell, other]);
        let house = self.house_set(cell).intersection(self.house_set(other)).next();
        let apart = [cell.row().abs_diff(other.row()), cell.col().abs_diff(other.col())];
        let by_constraint = |constraint: &Constraint| {
            let sight = match constraint {
                Constraint::AntiKnight if apart[0] * apart[1] == 2 => return Some(Sight::Knight),
                Constraint::AntiKing if apart == [1, 1] => return Some(Sight::King),
                Constraint::Cage { .. } => Sight::Cage,
                Constraint::ExtraRegion(_) => Sight::Shading,
                Constraint::Thermometer(_) => Sight::Thermometer,
                Constraint::Renban(_) => Sight::Renban,
                _ => return None,
            };
            both.is_subset(constraint.cells(self.size())).then_some(sight)
        };
        let unusual = || self.variant().constraints.iter().rev().find_map(by_constraint);
        let sight = || house.map(Sight::House).or_else(unusual).unwrap_or(Sight::SamePlace);
        self.sees(cell, other).then(sight)
    }

    /// The cages whose sums are told, in reading order.
    #[inline]
    pub fn cages(&self) -> &[Cage] {
        &self.0.cages
    }

    /// The digits that a cell's own marks allow it: odd, even or given candidates.
    #[inline]
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        self.0.allowed[cell.index()]
    }

    /// How the cell's digit limits those of other cells, besides differing from its peers.
    #[inline]
    pub(crate) fn ties(&self, cell: Cell) -> &[Tie] {
        self.0.ties.get(cell.index()).map_or(&[], Vec::as_slice)
    }

    /// The cells that have any ties.
    #[inline]
    pub(crate) fn tied(&self) -> CellSet {
        self.0.tied
    }

    #[inline]
    pub(crate) fn groups(&self) -> &[Group] {
        &self.0.groups
    }

    /// Whether any of these is among its rules.
    #[inline]
    pub(crate) fn has_any(&self, names: &[RuleName]) -> bool {
        names.iter().any(|&name| self.0.names >> name as u32 & 1 != 0)
    }

    /// Whether it has ties, groups or cells that allow only some digits.
    #[inline]
    pub(crate) fn has_marks(&self) -> bool {
        self.0.has_marks
    }

    #[inline]
    pub(crate) fn house_set(&self, cell: Cell) -> HouseSet {
        self.0.houses_of[cell.index()]
    }

    /// The houses in the order that the scale looks at them: boxes and their like, columns, rows
    /// and diagonals.
    #[inline]
    pub(crate) fn boxes_first(&self) -> &[House] {
        &self.0.boxes_first
    }

    /// The house's cells in reading order.
    #[inline]
    pub(crate) fn slots(&self, house: House) -> &[Cell] {
        &self.0.slots[house.index()][..self.size()]
    }

    /// Each pair once, with columns and then rows first in their pairs.
    pub(crate) fn crossings(&self) -> &[Crossing] {
        &self.0.crossings
    }

    /// Whether every rule is a house, so that nothing else can forbid a swap of digits.
    pub(crate) fn is_only_houses(&self) -> bool {
        self.0.is_only_houses && !self.has_marks()
    }

    /// The sets of houses that are worth comparing with the cages over them.
    pub(crate) fn areas(&self) -> &[Area] {
        self.0.areas.get_or_init(|| areas::under_cages(self))
    }

    /// The runs of lines that nearly match as many regions.
    pub(crate) fn leftovers(&self) -> &[Leftovers] {
        self.0.leftovers.get_or_init(|| areas::leftovers(self))
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.variant() == other.variant()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant().fmt(f)
    }
}

impl TryFrom<Variant> for Rules {
    type Error = VariantError;

    fn try_from(variant: Variant) -> Result<Rules, VariantError> {
        Rules::new(variant)
    }
}

impl From<Rules> for Variant {
    fn from(rules: Rules) -> Variant {
        rules.variant().clone()
    }
}
