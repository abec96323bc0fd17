//! White dots, which join digits that differ by 1 or by the number on the dot.

use crate::rules::rule::prelude::*;

pub(super) const INFO: RuleInfo = RuleInfo {
    note_room: NoteRoom::Inner,
    tools: &[ToolInfo::new(
        msg::rule_difference_tool,
        Gesture::Sides,
        msg::rule_sides_how_to,
        |trace| trace.on_sides(|cells| Constraint::Difference { cells, by: USUAL }),
    )],
    fpuzzles: &[FpuzzlesField::Items(FIELD, |item, _| {
        let by = item.positive().map_or(Ok(USUAL), u8::try_from).ok()?;
        Some(vec![Constraint::Difference { cells: item.pair()?, by }])
    })],
    ..RuleInfo::new(msg::rule_dots_title, msg::rule_difference_noun, "difference")
};

const FIELD: &str = "difference";
const USUAL: u8 = 1;

pub(super) struct DifferenceRule {
    pub cells: [Cell; 2],
    pub by: u8,
}

impl DifferenceRule {
    /// The number on the dot.
    fn number(&self) -> Option<u8> {
        (self.by != USUAL).then_some(self.by)
    }
}

impl Rule for DifferenceRule {
    fn cells(&self, _: usize) -> CellSet {
        CellSet::from_iter(self.cells)
    }

    fn tidied(&self) -> Option<Constraint> {
        Some(Constraint::Difference { cells: sides::in_order(self.cells), by: self.by })
    }

    fn compile(&self, tables: &mut Tables) -> Result<(), VariantError> {
        sides::tie(self.cells, |a, b| (a - b).abs() == i32::from(self.by), tables);
        Ok(())
    }

    fn turns(&self) -> bool {
        true
    }

    fn shapes(&self, _: &Variant) -> Vec<RuleShape> {
        sides::dot(self.cells, [MarkInk::White, MarkInk::Black], self.number())
    }

    fn fpuzzles(&self, _: usize) -> Option<FpuzzlesEntry> {
        Some(FpuzzlesEntry::item(FIELD).cells("cells", self.cells).value(self.number()))
    }

    fn statement(&self, MarkContext { variant, .. }: MarkContext) -> Text {
        let is_numbered = |it: &_| matches!(*it, Constraint::Difference { by, .. } if by != USUAL);
        match self.by {
            USUAL if variant.constraints.iter().any(is_numbered) => {
                text!(rule_difference_unnumbered_statement)
            }
            USUAL => text!(rule_difference_statement),
            _ => text!(rule_difference_numbered_statement),
        }
    }

    fn for_children(&self, _: MarkContext) -> Option<Phrase> {
        (self.by == USUAL).then_some(msg::rule_difference_for_children)
    }

    fn mark_name(&self, _: MarkContext) -> Option<Text> {
        None
    }

    fn spoken_in(&self, cell: Cell, context: MarkContext) -> Option<Text> {
        let dot = sides::numbered(self.number(), context);
        Some(sides::spoken(dot, self.cells, cell))
    }

    fn opening(&self, cells: CellSet, _: Text, context: MarkContext) -> Option<Text> {
        Some(sides::opening(cells, context))
    }

    fn clause(&self) -> Option<Text> {
        let DifferenceRule { cells: [a, b], by } = *self;
        Some(text!(rule_difference_clause, first = a, second = b, by))
    }

    fn tie_reason(&self, _: Relation, other: Text, _: MarkContext) -> Text {
        let by = self.by;
        text!(rule_difference_reason, by, other)
    }
}
