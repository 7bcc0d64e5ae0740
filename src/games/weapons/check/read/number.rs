//! One number, as people and programs write it: `7`, `7.0`, `7,00` and `７` are all 7.

use std::borrow::Cow;

use az::CheckedAs;

use super::{input::NOT_UTF_8, quoted};
use crate::text;

/// `typed` with plain characters in place of full-width digits, no-break spaces and the like.
pub fn folded(typed: &str) -> Cow<'_, str> {
    if typed.is_ascii() { typed.into() } else { typed.chars().map(text::fold).collect() }
}

/// Reads a word or a cell that is one roll. Libraries that keep rolls as floats write `7.000e+00`.
pub fn roll(typed: &str) -> Result<i64, String> {
    if let Ok(roll) = typed.parse() {
        return Ok(roll);
    }
    if typed.contains(char::REPLACEMENT_CHARACTER) {
        return Err(NOT_UTF_8.into());
    }
    let plain = folded(typed);
    let plain = plain.trim();
    let shown = || quoted(typed.trim());
    let has_three_places = plain.split_once('.').is_some_and(|(_, places)| places.len() == 3);
    let has_decimal_comma = plain.ends_with(",0") || plain.ends_with(",00");
    let pointed: Cow<str> =
        if has_decimal_comma { plain.replace(',', ".").into() } else { plain.into() };
    match pointed.parse::<f64>().ok().filter(|number| number.fract() == 0.0) {
        Some(_) if has_three_places => {
            Err(format!("{} may be in thousands; write it without the point", shown()))
        }
        Some(number) => number.checked_as().ok_or_else(|| format!("{} is too large", shown())),
        None => text::whole_number(plain, "a roll", i64::MIN..=i64::MAX)
            .map_err(|_| format!("{} is not a whole number", shown())),
    }
}

pub fn is_roll(typed: &str) -> bool {
    roll(typed).is_ok()
}

/// A number in a program's output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// How many digits follow its point or comma.
    pub places: usize,
}

impl Number {
    pub fn is_whole(self) -> bool {
        self.value.fract() == 0.0
    }
}

/// The number that follows a label, given the `rest` of the line. `: 3 + 4 = 7` gives 7. A share or a
/// formula, such as `5/12`, `42%` or `2d6`, gives none. A sum or product needs its result.
pub fn after_label(mut rest: &str) -> Result<Option<Number>, String> {
    loop {
        let start = rest.trim_start_matches([' ', ':', '=']);
        let Some((number, after)) = split_number(start) else { return Ok(None) };
        if let [b'/' | b'd', b'0'..=b'9', ..] | [b'%', ..] = after.as_bytes() {
            return Ok(None);
        }
        // In `3 + 4 = 7` or `3 and 4 = 7`, the number is 3 and `past_terms` is `= 7`.
        let after = after.trim_start();
        let terms = after.strip_prefix("and ").unwrap_or(after);
        let has_terms = terms.starts_with(|character| "0123456789+-*x,".contains(character));
        let past_terms =
            terms.trim_start_matches(|character| "0123456789+-*x., ".contains(character));
        let operand =
            after.strip_prefix(['+', '*', 'x']).and_then(|term| split_number(term.trim()));
        if has_terms && past_terms.starts_with('=') {
            rest = past_terms;
        } else if operand.is_some() {
            return Err(format!("{} has no result; print that, as in 3 + 4 = 7", quoted(start)));
        } else {
            return Ok(Some(number));
        }
    }
}

/// The number with which `text` starts, and the text after it.
fn split_number(text: &str) -> Option<(Number, &str)> {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut after = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start_matches(is_digit);
    let mut places = 0;
    if let [b'.' | b',', b'0'..=b'9', ..] = after.as_bytes() {
        let fraction = &after[1..];
        after = fraction.trim_start_matches(is_digit);
        places = fraction.len() - after.len();
    }
    let written = &text[..text.len() - after.len()];
    let value = written.parse().or_else(|_| written.replace(',', ".").parse()).ok()?;
    Some((Number { value, places }, after))
}
