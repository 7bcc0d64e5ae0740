//! Reading rolls from a list, a table or a program's output, a little at a time.

mod header;
mod input;
mod labelled;
mod list;
mod number;
mod rows;
mod summary;
mod table;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    io::{self, BufReader, Read},
};

use super::Counts;
use crate::text::{self, figures::counted};

/// How much of the input is searched for a table's header.
const HEAD_BYTES: u64 = 1 << 16;
const SUMS_UP: &str = "it sums up the rolls and is not one; remove it";
const USE_LABEL: &str = "for a program's output, give the text before each roll with --label";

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
    #[error("line {line} is a header; choose a column with --column: {}; or, {USE_LABEL}", listed(.columns))]
    NoColumnChosen { line: u64, columns: Vec<String> },
    #[error("there is no column {}; line {line} has {}", quoted(.name), listed(.columns))]
    UnknownColumn { name: String, line: u64, columns: Vec<String> },
    #[error("no header has a column {}; for a plain list of rolls, leave out --column", quoted(.0))]
    NoHeader(String),
    #[error("{0}; {USE_LABEL}")]
    NoList(Box<Self>),
    #[error("no line has a whole number after {}; check --label against the output", quoted(.0))]
    NoLabel(String),
    #[error("line {line}: a quote is left open, and hides the rows after it; close or remove it")]
    OpenQuote { line: u64 },
    #[error("from line {line} on, the rows seem to sum up the rolls; remove them")]
    Summary { line: u64 },
    #[error(
        "a number on each line counts up by one, so it is no roll; choose the rolls with --column, \
         under a header such as 'n,roll' (under pandas' ',0', with --column 0)"
    )]
    Numbered,
    #[error("every second number is a 0 after a comma; write 7 or 7.0, and not 7,0")]
    DecimalCommas,
}

/// What is worth saying of how the rolls were read.
pub enum ReadNote {
    /// How many lines had a roll after a label.
    LinesTaken { label: String, lines: u64 },
    /// A last row of a table that was counted, and may sum up the others.
    MaybeSummary { line: u64 },
}

impl fmt::Display for ReadNote {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LinesTaken { label, lines } => {
                let lines = counted(*lines, "line", "lines");
                write!(formatter, "Took the whole number after {} on {lines}.", quoted(label))
            }
            Self::MaybeSummary { line } => write!(
                formatter,
                "Line {line} was read as a roll. If it sums up the others, remove it."
            ),
        }
    }
}

/// Where in the input the rolls are.
#[derive(Clone, Copy)]
pub enum Layout<'a> {
    /// It has nothing else.
    List,
    /// In the column of a table that has this name.
    Column(&'a str),
    /// After this text.
    Label(&'a str),
}

/// Adds every roll to the counts, and gives any note on how they were read.
pub fn read(
    mut input: impl Read,
    layout: Layout,
    counts: &mut Counts,
) -> Result<Option<ReadNote>, ReadError> {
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
    let note = match layout {
        Layout::Label(label) => Some(labelled::read(input, label, counts)?),
        Layout::Column(name) => table::read(input, &head, name, counts)?,
        Layout::List => {
            list::read(input, counts).map_err(|error| with_advice(error, &head, counts))?;
            None
        }
    };
    if counts.count() == 0 { Err(ReadError::Empty) } else { Ok(note) }
}

/// The error of a list, with the flag to give if it failed before its first roll.
fn with_advice(error: ReadError, head: &[u8], counts: &Counts) -> ReadError {
    if counts.count() > 0 {
        return error;
    }
    match header::guess_header(head) {
        Some((line, columns)) => ReadError::NoColumnChosen { line, columns },
        None => ReadError::NoList(error.into()),
    }
}

/// Counts a number of a list or a table as a roll, unless it is the sum of those before it.
fn count(roll: i64, line: u64, counts: &mut Counts) -> Result<(), String> {
    if counts.is_only_their_sum(roll) {
        return Err(SUMS_UP.into());
    }
    counts.add(roll, line);
    Ok(())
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
