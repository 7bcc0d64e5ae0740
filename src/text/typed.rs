//! Reading numbers and words as people type and paste them.

use std::ops::RangeInclusive;

use super::{figures::grouped, printable};

/// The plain lower-case character that a typed or pasted one stands for.
pub fn fold(character: char) -> char {
    match character {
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

/// Reads a whole number, with or without thousands marks; `what` names it in the error.
pub fn whole_number<N>(typed: &str, what: &str, allowed: RangeInclusive<N>) -> Result<N, String>
where
    N: Copy + Into<i128> + TryFrom<i128>,
{
    let (least, most) = ((*allowed.start()).into(), (*allowed.end()).into());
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

/// The known word that a mistyped one most resembles, if any does.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(typed, &word.to_lowercase()), word))
        .filter(|&(likeness, _)| likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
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
    fn doubtful_numbers_name_the_range() {
        for typed in ["", "1,5", "1.000", "1001", "-1", "ten"] {
            let error = whole_number(typed, "n", 0..=1000).unwrap_err();
            assert!(error.contains("from 0 to 1,000"), "{error}");
        }
    }
}
