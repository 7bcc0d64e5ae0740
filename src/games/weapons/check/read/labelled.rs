//! The numbers that follow a label, in what a program printed.

use std::io::BufRead;

use super::{
    ReadError, ReadNote,
    input::{Input, MAX_LINE_BYTES},
};
use crate::{games::weapons::check::Counts, text::comparable};

/// Counts each whole number that follows the label, and says how many lines had one.
pub fn read(input: impl BufRead, label: &str, counts: &mut Counts) -> Result<ReadNote, ReadError> {
    let wanted = comparable(label);
    let mut input = Input::new(input);
    let mut bytes = Vec::new();
    let mut taken = 0;
    while let Some(byte) = input.next().transpose()? {
        if bytes.len() > MAX_LINE_BYTES {
            let cause = "it is over the limit of 64 KiB".into();
            return Err(ReadError::Line { line: input.line, cause });
        }
        bytes.push(byte);
        if byte == b'\n' {
            let line = comparable(&without_colours(&String::from_utf8_lossy(&bytes)));
            let before = counts.count();
            rolls_after(&wanted, &line).for_each(|roll| counts.add(roll, input.line));
            taken += u64::from(counts.count() > before);
            bytes.clear();
        }
    }
    if taken == 0 {
        return Err(ReadError::NoLabel(label.into()));
    }
    Ok(ReadNote::LinesTaken { label: label.into(), lines: taken })
}

/// A line without the escape sequences that colour it, each of which ends with a letter.
fn without_colours(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let first = parts.next();
    let rest = parts.filter_map(|part| Some(part.split_once(char::is_alphabetic)?.1));
    first.into_iter().chain(rest).collect()
}

fn rolls_after(label: &str, line: &str) -> impl Iterator<Item = i64> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let is_digit = |character: char| character.is_ascii_digit();
    line.match_indices(label).filter_map(move |(start, _)| {
        let after = &line[start + label.len()..];
        // "Axe" is not in "Pickaxe", nor "Player 1" in "Player 12".
        if (line[..start].ends_with(is_letter) && label.starts_with(is_letter))
            || (label.ends_with(is_digit) && after.starts_with(is_digit))
        {
            return None;
        }
        let number = after.trim_start_matches([' ', ':', '=']);
        let rest = number.strip_prefix(['-', '+']).unwrap_or(number).trim_start_matches(is_digit);
        match rest.as_bytes() {
            // An average, a share or a formula: 7.02, 7,02, 5/12, 42% or 2d6.
            [b'.' | b',' | b'/' | b'd', b'0'..=b'9', ..] | [b'%', ..] => None,
            _ => number.strip_suffix(rest)?.parse().ok(),
        }
    })
}
