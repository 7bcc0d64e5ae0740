//! Finding a table's header, whatever its delimiter and whatever stands above it.

use std::cmp::Reverse;

use super::{ReadError, number, quoted, rows::Rows};
use crate::text::comparable;

/// The delimiters, in the order in which they are tried.
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b' '];

/// Where the rolls are in a table.
pub struct RollsColumn {
    pub delimiter: u8,
    pub header_line: u64,
    /// How many cells the header has.
    pub width: usize,
    pub index: usize,
}

/// Finds the header that has a name, in the start of a table.
pub fn find_column(head: &[u8], name: &str) -> Result<RollsColumn, ReadError> {
    let wanted = comparable(name);
    let is_wanted = |cell: &String| comparable(cell) == wanted;
    // Lower down, a name that is a number could be a roll.
    let rows_to_search = if is_number(name) { 1 } else { usize::MAX };
    let guessed = guess_header(head);
    let mut without_rolls = None;
    // Spaces are no delimiter where they only split a name such as "Great Axe".
    let delimiters = DELIMITERS
        .into_iter()
        .filter(|&delimiter| delimiter != b' ' || guess(head, b' ').is_some());
    for delimiter in delimiters {
        // Each row that has the name, and whether there is a roll under it before the next such row.
        let mut headers: Vec<(RollsColumn, Vec<String>, bool)> = Vec::new();
        for (row, (header_line, cells)) in rows_of(head, delimiter).enumerate() {
            let named = cells.iter().position(is_wanted).filter(|_| row < rows_to_search);
            if let Some((column, _, has_rolls)) = headers.last_mut()
                && cells.iter().skip(column.width).all(String::is_empty)
                && cells.get(column.index).is_some_and(|cell| is_number(cell))
            {
                *has_rolls = true;
            } else if let Some(index) = named {
                let column = RollsColumn { delimiter, header_line, width: cells.len(), index };
                headers.push((column, cells, false));
            }
        }
        // A title may be the name too, but has no rolls under it, or else is narrower.
        let best = (headers.into_iter())
            .min_by_key(|(column, _, has_rolls)| Reverse((*has_rolls, column.width)));
        let Some((column, cells, has_rolls)) = best else { continue };
        if cells[column.index + 1..].iter().any(is_wanted) {
            let cause = format!("several columns are named {}; rename one", quoted(name));
            return Err(ReadError::Line { line: column.header_line, cause });
        }
        if has_rolls {
            return Ok(column);
        }
        without_rolls.get_or_insert(column);
    }
    match guessed {
        Some((line, columns)) if !columns.iter().any(is_wanted) => {
            Err(ReadError::UnknownColumn { name: name.into(), line, columns })
        }
        _ => without_rolls.ok_or_else(|| ReadError::NoHeader(name.into())),
    }
}

/// The line and the names of what looks like a header, in the start of the input.
pub fn guess_header(head: &[u8]) -> Option<(u64, Vec<String>)> {
    let guesses = DELIMITERS.into_iter().filter_map(|delimiter| guess(head, delimiter));
    guesses.min_by_key(|(_, names)| Reverse(names.len()))
}

/// The first row without numbers that stands over an equally wide row with one.
fn guess(head: &[u8], delimiter: u8) -> Option<(u64, Vec<String>)> {
    let has_number = |cells: &[String]| cells.iter().any(|cell| is_number(cell));
    let rows: Vec<(u64, Vec<String>)> = rows_of(head, delimiter).take(20).collect();
    let pair = rows.windows(2).find(|pair| {
        let above = &pair[0].1;
        let below = &pair[1].1;
        above.len() == below.len() && !has_number(above) && has_number(below)
    });
    pair.map(|pair| pair[0].clone())
}

/// Whether a cell could be a roll.
pub fn is_number(cell: &str) -> bool {
    number::roll(cell.as_bytes()).is_ok()
}

/// Each row that is not blank, with its line.
fn rows_of(head: &[u8], delimiter: u8) -> impl Iterator<Item = (u64, Vec<String>)> {
    let mut rows = Rows::new(head, delimiter);
    std::iter::from_fn(move || {
        let line = rows.advance().ok()??;
        Some((line, rows.cells().map(|cell| String::from_utf8_lossy(cell).into()).collect()))
    })
}
