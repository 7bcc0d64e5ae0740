//! Text as people type it and read it: names, numbers and columns.

mod cursor;
pub mod figures;
pub mod histogram;
mod name;
mod parse_error;
mod typed;

pub use cursor::Cursor;
pub use name::Name;
pub use parse_error::ParseError;
pub use typed::{comparable, fold, letters, likely_meant, single_spaced, whole_number};

use std::collections::HashSet;

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Whether a character would steer the terminal, or reorder the line, instead of being shown.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` made safe to print: each control character is spelled out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if is_control(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// The number of terminal columns that `text` takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// `text` cut to fit `columns`, with an ellipsis where it was cut.
pub fn clip(text: &str, columns: u16) -> String {
    match usize::from(columns) {
        0 => String::new(),
        columns if text.width() <= columns => text.into(),
        columns => format!("{}…", text.unicode_truncate(columns - 1).0.trim_end()),
    }
}

/// `text` cut or padded to fill exactly `columns`.
pub fn pad(text: &str, columns: u16) -> String {
    let clipped = clip(text, columns);
    let padding = " ".repeat(columns.saturating_sub(width(&clipped)).into());
    clipped + &padding
}

/// `text` broken into lines of at most `columns`, at spaces where it can be. Whole lines are
/// measured, since a character's width can depend on the one after it, as in `⚔️`.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let (fitting, _) = rest.unicode_truncate(columns.max(2).into());
            if fitting.len() == rest.len() || fitting.is_empty() {
                lines.push(rest.trim_end().into());
                break;
            }
            let is_at_a_space = rest[fitting.len()..].starts_with(' ');
            let last_space = fitting.rfind(' ').filter(|&space| space > 0 && !is_at_a_space);
            let (line, more) = rest.split_at(last_space.unwrap_or(fitting.len()));
            lines.push(line.trim_end().into());
            rest = more.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// `names` cut to fit `columns`, and still told apart: "Great Axe" and "Great Sword" become
/// "Grea…Axe" and "Gr…Sword".
pub fn clip_apart(names: &[&str], columns: u16) -> Vec<String> {
    let clip_one = |(index, name): (usize, &&str)| {
        let shared = |other: &&str| {
            let common = name.chars().zip(other.chars()).take_while(|(a, b)| a == b);
            common.map(|(character, _)| character.len_utf8()).sum()
        };
        let alike: usize =
            names[..index].iter().chain(&names[index + 1..]).map(shared).max().unwrap_or(0);
        // The difference is shown from the start of its word, if that leaves room for it.
        let word = name[..alike].rfind([' ', '+']).map_or(0, |space| space + 1);
        let word_end = name[alike..].find(' ').map_or(name.len(), |space| alike + space);
        if width(name) <= columns
            || width(&name[..word_end]) < columns
            || width(&name[..alike]) < columns / 2
        {
            return clip(name, columns);
        }
        let from = if width(&name[word..alike]) + 3 < columns { word } else { alike };
        let tail =
            clip(name[from..].trim_start(), (columns * 2 / 3).max(width(&name[from..alike]) + 2));
        clip(name, columns.saturating_sub(width(&tail)).min(width(&name[..from]))) + &tail
    };
    names.iter().enumerate().map(clip_one).collect()
}

/// A list as it is spoken: "a, b and c".
pub fn spoken_list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}

/// `sentences` in their order, without repeats.
pub fn distinct(sentences: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    sentences.into_iter().filter(|sentence| seen.insert(sentence.clone())).collect()
}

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
    fn lines_are_as_wide_as_the_terminal_draws_them() {
        assert_eq!(wrap("⚔️⚔️ ab cd first-hit", 7), ["⚔️⚔️ ab", "cd", "first-h", "it"]);
        assert_eq!(wrap("a\n\nb ", 7), ["a", "", "b"]);
    }

    #[test]
    fn clipped_names_keep_where_they_differ() {
        let names = [
            "greatsword+4, attacks 2, gwf 2014",
            "greatsword+4, attacks 2, gwf 2024",
            "Sir Connor's old axe",
        ];
        assert_eq!(clip_apart(&names, 14), ["greatswor…2014", "greatswor…2024", "Sir Connor's…"]);
        assert_eq!(clip_apart(&["Great Axe", "Great Sword"], 8), ["Grea…Axe", "Gr…Sword"]);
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
