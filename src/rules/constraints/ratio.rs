//! Black dots, which join a digit and its double, or digits in the ratio that is on the dot.

use crate::rules::rule::prelude::*;

pub(super) const INFO: RuleInfo = RuleInfo {
    note_room: NoteRoom::Inner,
    tools: &[ToolInfo::new(
        msg::rule_ratio_tool,
        Gesture::Sides,
        msg::rule_sides_how_to,
        |trace| trace.on_sides(|cells| Constraint::Ratio { cells, times: USUAL }),
    )],
    fpuzzles: &[FpuzzlesField::Items(FIELD, |item, _| {
        let times = item.positive().map_or(Ok(USUAL), u8::try_from).ok()?;
        Some(vec![Constraint::Ratio { cells: item.pair()?, times }])
    })],
    ..RuleInfo::new(msg::rule_dots_title, msg::rule_ratio_noun, "ratio")
};

const FIELD: &str = "ratio";
const USUAL: u8 = 2;

pub(super) struct RatioRule {
    pub cells: [Cell; 2],
    pub times: u8,
}

impl RatioRule {
    /// The number on the dot.
    fn number(&self) -> Option<u8> {
        (self.times != USUAL).then_some(self.times)
    }
}

impl Rule for RatioRule {
    fn cells(&self, _: usize) -> CellSet {
        CellSet::from_iter(self.cells)
    }

    fn tidied(&self) -> Option<Constraint> {
        Some(Constraint::Ratio { cells: sides::in_order(self.cells), times: self.times })
    }

    fn compile(&self, tables: &mut Tables) -> Result<(), VariantError> {
        sides::tie(self.cells, |a, b| a.max(b) == a.min(b) * i32::from(self.times), tables);
        Ok(())
    }

    fn turns(&self) -> bool {
        true
    }

    fn shapes(&self, _: &Variant) -> Vec<RuleShape> {
        sides::dot(self.cells, [MarkInk::Black, MarkInk::White], self.number())
    }

    fn fpuzzles(&self, _: usize) -> Option<FpuzzlesEntry> {
        Some(FpuzzlesEntry::item(FIELD).cells("cells", self.cells).value(self.number()))
    }

    fn statement(&self, MarkContext { variant, .. }: MarkContext) -> Text {
        match self.times {
            USUAL if sides::ratios(variant) != [USUAL] => text!(rule_ratio_unnumbered_statement),
            USUAL => text!(rule_ratio_statement),
            _ => text!(rule_ratio_numbered_statement),
        }
    }

    fn for_children(&self, _: MarkContext) -> Option<Phrase> {
        (self.times == USUAL).then_some(msg::rule_ratio_for_children)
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
        let RatioRule { cells: [a, b], times } = *self;
        Some(text!(rule_ratio_clause, first = a, second = b, times))
    }

    fn tie_reason(&self, _: Relation, other: Text, _: MarkContext) -> Text {
        match self.times {
            USUAL => text!(rule_ratio_reason, other),
            times => text!(rule_ratio_numbered_reason, times, other),
        }
    }
}
