//! On the page of rules and controls.

use crate::lang::{Lang, Phrase, msg, say};
use crate::rules::{Digit, Rules};

pub const GESTURES: [(Phrase, Phrase); 7] = [
    (msg::controls_tap, msg::controls_tap_effect),
    (msg::controls_drag, msg::controls_select_effect),
    (msg::controls_note_tools, msg::controls_note_tools_effect),
    (msg::controls_colour, msg::controls_colour_effect),
    (msg::controls_auto_notes, msg::controls_auto_notes_effect),
    (msg::controls_highlight, msg::controls_highlight_effect),
    (msg::controls_hint, msg::controls_hint_effect),
];

/// What to do, and then each rule of this board.
pub fn rules(rules: &Rules, lang: Lang) -> Vec<String> {
    let last = Digit::new(rules.size() as u8).unwrap_or(Digit::at(0));
    let goal = match rules.size() {
        ..10 => say!(lang, help_goal, last),
        10 => say!(lang, help_goal_with_a),
        _ => say!(lang, help_goal_with_letters, last),
    };
    [goal].into_iter().chain(rules.statements(lang)).collect()
}

/// The keys and clicks that are no command.
pub fn keys_for_cells(control: Phrase, size: usize, lang: Lang) -> [(String, Phrase); 9] {
    let last = Digit::new(size as u8).map_or('9', Digit::to_char);
    let digits = if size > 9 { format!("1–9, A–{last}") } else { format!("1–{last}") };
    [
        (digits.clone(), msg::controls_digit_effect),
        (say!(lang, controls_erase), msg::controls_erase_effect),
        (
            say!(lang, controls_note, control, top = size.min(9), digits = &digits),
            msg::controls_note_effect,
        ),
        (say!(lang, controls_corner_mark, digits = &digits), msg::controls_corner_mark_effect),
        (say!(lang, controls_arrows), msg::controls_arrows_effect),
        (say!(lang, controls_extend, control), msg::controls_select_effect),
        (say!(lang, controls_double_click), msg::controls_double_click_effect),
        (say!(lang, controls_click_note), msg::controls_click_note_effect),
        (say!(lang, controls_right_click_note), msg::controls_right_click_note_effect),
    ]
}
