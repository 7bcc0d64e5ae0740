//! Reading rolls from a list or from one column of a table, a little at a time.

mod list;
mod number;
mod rows;
mod table;
#[cfg(test)]
mod tests;

use std::io::{self, BufReader, Read};

use super::Counts;
use crate::text;

/// How much of the input is searched for a table's header.
const HEAD_BYTES: u64 = 1 << 16;

/// Why the rolls can't be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is not UTF-8 text; save it as UTF-8 text or CSV")]
    NotText,
    #[error("there are no rolls in it")]
    Empty,
    #[error("line {line}: {cause}")]
    Line { line: u64, cause: String },
    #[error("line {line} is a header; choose a column with --column: {}", listed(.columns))]
    NoColumnChosen { line: u64, columns: Vec<String> },
    #[error("there is no column {}; line {line} has {}", quoted(.name), listed(.columns))]
    UnknownColumn { name: String, line: u64, columns: Vec<String> },
    #[error("no header has a column {}; for a plain list of rolls, leave out --column", quoted(.0))]
    NoHeader(String),
}

/// Adds every roll of a list, or of a table's named column, to the counts.
pub fn read(
    mut input: impl Read,
    column: Option<&str>,
    counts: &mut Counts,
) -> Result<(), ReadError> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    if head.contains(&0) {
        return Err(ReadError::NotText);
    }
    if head.is_empty() {
        return Err(ReadError::Empty);
    }
    // A terminal ends its input only once, so a short input is not asked for more.
    let is_whole = u64::try_from(head.len()).is_ok_and(|length| length < HEAD_BYTES);
    let input = BufReader::new(head.chain(input.take(if is_whole { 0 } else { u64::MAX })));
    if let Some(name) = column {
        table::read(input, &table::find_column(&head, name)?, counts)?;
    } else if let Err(error) = list::read(input, counts) {
        return Err(match table::guess_header(&head).filter(|_| counts.count() == 0) {
            Some((line, columns)) => ReadError::NoColumnChosen { line, columns },
            None => error,
        });
    }
    if counts.count() == 0 { Err(ReadError::Empty) } else { Ok(()) }
}

/// A piece of the input, made short and safe to print.
fn quoted(typed: &str) -> String {
    format!("'{}'", text::clip(&text::printable(typed), 40))
}

fn listed(columns: &[String]) -> String {
    let names: Vec<String> =
        columns.iter().filter(|name| !name.is_empty()).map(|name| quoted(name)).collect();
    text::clip(&names.join(", "), 1000)
}
