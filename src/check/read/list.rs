//! Rolls with spaces, line breaks, commas or semicolons between them.

use std::io::{BufReader, Read};

use super::{ReadError, number};
use crate::check::Counts;

/// No roll is this long, so a longer word is refused before it is all in memory.
const MAX_WORD_BYTES: usize = 4096;

/// Counts every roll. One line may hold millions, so this reads by the word.
pub fn read(input: BufReader<impl Read>, counts: &mut Counts) -> Result<(), ReadError> {
    let mut word = Vec::new();
    let mut line = 1;
    let mut previous = 0;
    for byte in input.bytes().chain([Ok(b' ')]) {
        let byte = byte?;
        if is_separator(byte.into()) {
            count(&word, line, counts).map_err(|cause| ReadError::Line { line, cause })?;
            word.clear();
        } else if word.len() < MAX_WORD_BYTES {
            word.push(byte);
        } else {
            let cause = "it has a word too long to be a roll".into();
            return Err(ReadError::Line { line, cause });
        }
        if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
            line += 1;
        }
        previous = byte;
    }
    Ok(())
}

/// Brackets and quotes separate too, as they do in a printed array.
fn is_separator(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, ',' | ';' | '[' | ']' | '"')
}

fn count(word: &[u8], line: u64, counts: &mut Counts) -> Result<(), String> {
    if !word.is_ascii() && str::from_utf8(word).is_ok() {
        // It may hold several rolls, with no-break spaces or full-width commas between them.
        let plain = number::folded(word);
        return plain
            .split(is_separator)
            .try_for_each(|part| count_one(part.as_bytes(), line, counts));
    }
    count_one(word, line, counts)
}

fn count_one(word: &[u8], line: u64, counts: &mut Counts) -> Result<(), String> {
    match word {
        [] => {}
        [b'0', b'0'..=b'9', b'0'..=b'9'] => {
            let shown = word.escape_ascii();
            return Err(format!(
                "'{shown}' may be the end of a number such as 1,{shown}; write rolls without \
                 thousands marks or leading zeros"
            ));
        }
        _ => counts.add(number::roll(word)?, line),
    }
    Ok(())
}
