//! Reading rolls, or a run of the exercise, in memory that does not grow with the file.
//!
//! `docs/check.md` lists the rules of reading, in the order in which each file here follows them.

mod exercise;
mod header;
mod input;
mod labelled;
mod list;
mod messages;
mod number;
mod summary;
mod table;
mod tally;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use exercise::{AxeAndSword, Run, run};
use input::Input;
pub use messages::{ReadError, ReadNote};
pub use number::Number;

use super::counts::Counts;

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

/// Adds every roll in `source` to `counts`, and says what was left out.
pub fn rolls(
    source: impl Read,
    layout: Layout,
    counts: &mut Counts,
) -> Result<Vec<ReadNote>, ReadError> {
    let Input { head, text } = Input::new(source)?;
    let notes = match layout {
        Layout::List => list::read(text, &head, counts)?,
        Layout::Label(label) => labelled::read(text, label, counts)?,
        Layout::Column(name) => table::read(text, &head, name, counts)?,
        Layout::Tally => tally::read(text, counts)?,
    };
    if counts.count() == 0 { Err(ReadError::NoRolls) } else { Ok(notes) }
}
