//! Text as people type it and read it: names, numbers and columns.

pub mod figures;
mod name;
mod typed;

pub use name::Name;
pub use typed::{fold, letters, likely_meant, whole_number};

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Whether a character would steer the terminal, or reorder the line, instead of being shown.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Foreign text made safe to print: each control character is spelled out.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if is_control(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// The number of terminal columns that text takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// Text cut to fit some columns, with an ellipsis where it was cut.
pub fn clip(text: &str, columns: u16) -> String {
    match usize::from(columns) {
        0 => String::new(),
        columns if text.width() <= columns => text.into(),
        columns => format!("{}…", text.unicode_truncate(columns - 1).0.trim_end()),
    }
}

/// Text cut or padded to fill exactly some columns.
pub fn pad(text: &str, columns: u16) -> String {
    let clipped = clip(text, columns);
    let padding = " ".repeat(columns.saturating_sub(width(&clipped)).into());
    clipped + &padding
}

/// Prose broken into lines of at most some columns.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(columns.max(1))).into_iter().map(Into::into).collect()
}

/// A list as it is spoken: "a, b and c".
pub fn spoken_list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}

/// Text with its first letter in upper case, to open a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A label that a spreadsheet shows as text and never runs as a formula.
pub fn spreadsheet_safe(label: &str) -> String {
    let is_formula = label.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{label}") } else { label.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn escapes_are_spelled_out() {
        assert_eq!(printable("a\x1b[2J\u{202e}é"), "a\\u{1b}[2J\\u{202e}é");
    }

    #[test]
    fn formulas_become_text() {
        assert_eq!(spreadsheet_safe("=1+1"), "'=1+1");
        assert_eq!(spreadsheet_safe("Axe"), "Axe");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn padding_fills_its_columns(text in "[a-zé竜 ]{0,20}", columns in 0u16..30) {
            prop_assert_eq!(width(&pad(&text, columns)), columns);
        }
    }
}
