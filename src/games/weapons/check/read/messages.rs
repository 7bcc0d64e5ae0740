//! What the readers tell the user: why a file can't be read, or what was left out of it.

use std::{fmt, io};

use crate::text::{self, figures::counted};

const OTHER_LAYOUTS: &str = "for a program's output, give the text before each roll with --label; \
                             for a total and its count on each line, give --tally";
/// How many of the rows that were left out are named.
const MAX_NAMED_ROWS: usize = 10;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is not UTF-8 text; save it as UTF-8 text or CSV")]
    NotText,
    #[error("line {line}: it is not UTF-8 text; save it as UTF-8")]
    Encoding { line: u64 },
    #[error("it is empty, so there are no rolls in it")]
    Empty,
    #[error("there are no rolls in it")]
    NoRolls,
    #[error("line {line}: {cause}")]
    Line { line: u64, cause: String },
    #[error("line {line} is a header; choose a column with --column: {}; {OTHER_LAYOUTS}", listed(.columns))]
    NoColumnChosen { line: u64, columns: Vec<String> },
    #[error("there is no column {}; line {line} has {}", quoted(.name), listed(.columns))]
    UnknownColumn { name: String, line: u64, columns: Vec<String> },
    #[error("no header has a column {}; for a plain list of rolls, leave out --column", quoted(.0))]
    NoHeader(String),
    #[error("{0}; {OTHER_LAYOUTS}")]
    NoList(Box<Self>),
    #[error("no line has a whole number after {}; check --label against the output", quoted(.0))]
    NoLabel(String),
    #[error("it has none of the exercise's labels, such as 'Great Axe:'")]
    NoExercise,
    #[error("line {line}: a quote is left open, and hides the rows after it; close or remove it")]
    OpenQuote { line: u64 },
    #[error(
        "a number on each line counts up by one, so it is no roll; for a total and its count on each \
         line, give --tally; or else choose the rolls with --column, under a header such as 'n,roll' \
         (under pandas' ',0', with --column 0)"
    )]
    Numbered,
    #[error("each line seems to be a total and its count; read it with --tally")]
    Tally,
    #[error(
        "the counts seem to come before the totals; put the total first, or the header 'count,total' above"
    )]
    CountsFirst,
    #[error("every second number is a 0 after a comma; write 7 or 7.0, and not 7,0")]
    DecimalCommas,
}

impl ReadError {
    pub fn at(line: u64, cause: impl Into<String>) -> Self {
        Self::Line { line, cause: cause.into() }
    }
}

pub enum ReadNote {
    /// How many `lines` had a roll after `label`, and how many `averages` followed it too.
    Taken {
        label: String,
        lines: u64,
        averages: u64,
    },
    LeftOut(LeftOut),
    /// One of a table's last rows was counted, and may sum up the others.
    MaybeSummary {
        line: u64,
    },
    /// A list's only impossible roll is on its first line.
    MaybeHeader,
}

impl fmt::Display for ReadNote {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Taken { label, lines, averages } => {
                let lines = counted(*lines, "line", "lines");
                write!(formatter, "Took the whole number after {} on {lines}.", quoted(label))?;
                if *averages > 0 {
                    write!(formatter, " Left out {}.", counted(*averages, "average", "averages"))?;
                }
                Ok(())
            }
            Self::LeftOut(LeftOut { named, unnamed }) => {
                let mut rows = named.clone();
                if *unnamed > 0 {
                    rows.push(counted(*unnamed, "other", "others"));
                }
                write!(formatter, "Left out, as no rolls: {}.", text::spoken_list(&rows))
            }
            Self::MaybeSummary { line } => write!(
                formatter,
                "Line {line} was read as a roll. If it sums up the others, remove it."
            ),
            Self::MaybeHeader => {
                write!(formatter, "Line 1 was read as rolls. If it is a header, give --column.")
            }
        }
    }
}

/// The rows of a table or a tally that are no rolls.
#[derive(Default)]
pub struct LeftOut {
    named: Vec<String>,
    unnamed: u64,
}

impl LeftOut {
    pub fn add(&mut self, line: u64, name: &str) {
        if self.named.len() < MAX_NAMED_ROWS {
            self.named.push(format!("{} on line {line}", quoted(name)));
        } else {
            self.unnamed += 1;
        }
    }

    /// One note, or none if no row was left out.
    pub fn into_notes(self) -> Vec<ReadNote> {
        if self.named.is_empty() { Vec::new() } else { vec![ReadNote::LeftOut(self)] }
    }
}

/// A piece of the input, made short and safe to print.
pub fn quoted(typed: &str) -> String {
    format!("'{}'", text::clip(&text::printable(typed), 40))
}

fn listed(columns: &[String]) -> String {
    let names: Vec<String> =
        columns.iter().filter(|name| !name.is_empty()).map(|name| quoted(name)).collect();
    text::clip(&names.join(", "), 1000)
}
