//! Reading rolls, or a run of the exercise, in memory that does not grow with the file.
//!
//! [`input`] makes text of the bytes. Then [`list`], [`labelled`], [`table`] or [`tally`] follows
//! the rules that `docs/check.md` numbers for it.

pub mod exercise;
mod header;
mod input;
mod labelled;
mod list;
pub mod number;
mod summary;
mod table;
mod tally;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use input::Input;

use super::counts::Counts;
use crate::text::{self, figures::counted};

/// How many of the rows that were left out are named.
const MAX_NAMED_ROWS: usize = 10;

/// Where in the input the rolls are.
#[derive(Clone, Copy)]
pub enum Layout<'a> {
    /// The input is nothing but rolls.
    List,
    /// After this text.
    Label(&'a str),
    /// In the column that has this name.
    Column(&'a str),
    /// Each line is a total and its count.
    Tally,
}

/// Adds every roll in `source` to `counts`.
pub fn rolls(source: impl Read, layout: Layout, counts: &mut Counts) -> io::Result<Notes> {
    let Input { head, text } = Input::new(source)?;
    let notes = match layout {
        Layout::List => list::read(text, &head, counts)?,
        Layout::Label(label) => labelled::read(text, label, counts)?,
        Layout::Column(name) => table::read(text, &head, name, counts)?,
        Layout::Tally => tally::read(text, counts)?,
    };
    if counts.count() == 0 { refuse("there are no rolls in it") } else { Ok(notes) }
}

/// What the user is told of how a file was read.
#[derive(Default)]
pub struct Notes {
    /// With a label, a sentence on how many lines had it.
    pub taken: Option<String>,
    /// A sentence on a line that was counted, and may be no roll.
    doubt: Option<String>,
    /// The first rows that were left out, and how many more there were.
    named_rows: Vec<String>,
    unnamed_rows: u64,
}

impl Notes {
    fn leave_out(&mut self, line: u64, name: &str) {
        if self.named_rows.len() < MAX_NAMED_ROWS {
            self.named_rows.push(format!("{} on line {line}", quoted(name)));
        } else {
            self.unnamed_rows += 1;
        }
    }

    /// Sentences on the rows that were left out, or are in doubt.
    pub fn warnings(&self) -> Vec<String> {
        let mut rows = self.named_rows.clone();
        if self.unnamed_rows > 0 {
            rows.push(counted(self.unnamed_rows, "other", "others"));
        }
        let mut warnings = Vec::new();
        if !rows.is_empty() {
            warnings.push(format!("Left out, as no rolls: {}.", text::spoken_list(&rows)));
        }
        warnings.extend(self.doubt.clone());
        warnings
    }
}

fn refuse<T>(cause: impl Into<String>) -> io::Result<T> {
    Err(io::Error::other(cause.into()))
}

fn refuse_line<T>(line: u64, cause: &str) -> io::Result<T> {
    refuse(format!("line {line}: {cause}"))
}

/// A piece of the input, made short and safe to print.
fn quoted(typed: &str) -> String {
    format!("'{}'", text::clip(&text::printable(typed), 40))
}
