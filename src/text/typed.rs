//! Reading numbers and words as people type and paste them.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::{figures::grouped, printable};

/// The plain lower-case character that `character` stands for: `-` for `−`, and `a` for `Ａ`.
pub fn fold(character: char) -> char {
    match character {
        ' '..='~' => character.to_ascii_lowercase(),
        '‐'..='―' | '−' | '﹣' => '-',
        '×' | '✕' | '∗' | '⋅' | '·' => '*',
        '÷' => '/',
        '’' => '\'',
        '\u{200b}' | '\u{2060}' | '\u{feff}' => ' ',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).map_or(character, fold),
        _ if character.is_whitespace() => ' ',
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

/// `text` with one space between its words, and none at either end.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` in a form that is the same for any letter case, spacing or way to encode an accent.
pub fn comparable(text: &str) -> String {
    let plain =
        if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfc().map(fold).collect() };
    single_spaced(&plain)
}

/// Reads a whole number, with or without thousands marks; `what` names it in the error.
pub fn whole_number<N>(typed: &str, what: &str, allowed: RangeInclusive<N>) -> Result<N, String>
where
    N: Copy + Into<i128> + TryFrom<i128>,
{
    let least = (*allowed.start()).into();
    let most = (*allowed.end()).into();
    let folded: String = typed.chars().map(fold).collect();
    let groups: Vec<&str> = folded.trim().split([',', '_', ' ']).collect();
    let in_threes = groups.iter().skip(1).all(|group| group.len() == 3);
    let number = groups.concat().parse::<i128>().ok();
    number
        .filter(|number| in_threes && (least..=most).contains(number))
        .and_then(|number| N::try_from(number).ok())
        .ok_or_else(|| {
            let most = u64::try_from(most).map_or_else(|_| most.to_string(), grouped);
            let typed = super::clip(&printable(typed.trim()), 24);
            format!("{what} must be a whole number from {least} to {most}, not '{typed}'")
        })
}

/// The `known` word that was likely meant: the only one that starts with `typed`, or else one that
/// is a slip or two away from it. Case, spaces and hyphens do not count.
pub fn likely_meant<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = letters(typed);
    let known: Vec<(&str, String)> = known.into_iter().map(|word| (word, letters(word))).collect();
    let longer: Vec<_> = known.iter().filter(|(_, letters)| letters.starts_with(&typed)).collect();
    let length = typed.chars().count();
    if let ([(only, _)], 3..) = (&longer[..], length) {
        return Some(only);
    }
    let most_slips = (length / 4).min(2);
    let near = known.iter().filter(|(_, word)| word.chars().count().abs_diff(length) <= most_slips);
    let slips = near.map(|(word, letters)| (strsim::osa_distance(&typed, letters), *word));
    slips.filter(|&(slips, _)| slips <= most_slips).min().map(|(_, word)| word)
}

/// The letters and digits of `text`, in lower case.
pub fn letters(text: &str) -> String {
    text.chars().map(fold).filter(|character| character.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        for typed in ["1000", " 1,000 ", "1_000", "1\u{202f}000", "+1000", "１０００"] {
            assert_eq!(whole_number(typed, "n", 0..=1000), Ok(1000), "{typed}");
        }
        assert_eq!(whole_number("−2", "n", -9..=9), Ok(-2));
    }

    #[test]
    fn only_a_likely_spelling_is_offered() {
        let known = ["Greatsword", "Greataxe", "vex", "crit-from", "Flail"];
        let meant = ["Great Swrod", "crit", "flial", "great", "hex", "fireball"]
            .map(|typed| likely_meant(typed, known));
        assert_eq!(meant, [Some("Greatsword"), Some("crit-from"), Some("Flail"), None, None, None]);
    }

    #[test]
    fn doubtful_numbers_name_the_range() {
        for typed in ["", "1,5", "1.000", "1001", "-1", "ten"] {
            let error = whole_number(typed, "n", 0..=1000).unwrap_err();
            assert!(error.contains("from 0 to 1,000"), "{error}");
        }
    }
}
