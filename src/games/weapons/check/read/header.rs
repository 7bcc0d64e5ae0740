//! Finding a table's header and delimiter. For the column `damage`, this gives line 2, the semicolon
//! and the second cell:
//!
//! ```text
//! Damage, class 3
//! n;damage
//! 1;7
//! ```

use std::cmp::Reverse;

use super::{
    input,
    messages::{ReadError, quoted},
    number::is_roll,
};
use crate::text::comparable;

/// The delimiters, in the order in which they are tried.
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b' '];
/// How far down a header is looked for when no column is named.
const GUESSED_ROWS: usize = 20;

/// A row near the top, split at one of the delimiters.
#[derive(Clone)]
pub struct TopRow {
    pub line: u64,
    pub delimiter: u8,
    pub cells: Vec<String>,
}

/// The header that has a column `name`, and that column's index.
pub fn find(head: &str, name: &str) -> Result<(TopRow, usize), ReadError> {
    let wanted = comparable(name);
    let index_in = |row: &TopRow| row.cells.iter().position(|cell| comparable(cell) == wanted);
    let mut without_rolls = None;
    for delimiter in DELIMITERS {
        let rows = top_rows(head, delimiter);
        // Lower down, a name that is a number could be a roll.
        let searched = if is_roll(name) { 1 } else { rows.len() };
        let mut headers = Vec::new();
        for (position, row) in rows.iter().enumerate().take(searched) {
            let Some(index) = index_in(row) else { continue };
            let has_roll = |below: &TopRow| has_roll_under(row, index, below);
            let mut below = rows[position + 1..].iter();
            if below
                .find(|below| has_roll(below) || index_in(below).is_some())
                .is_some_and(has_roll)
            {
                headers.push((row, index));
            } else if delimiter != b' ' {
                without_rolls.get_or_insert((row.clone(), index));
            }
        }
        // A title may be the name too, but it is narrower.
        if let Some((header, index)) =
            headers.into_iter().min_by_key(|(row, _)| Reverse(row.cells.len()))
        {
            if header.cells[index + 1..].iter().any(|cell| comparable(cell) == wanted) {
                let cause = format!("several columns are named {}; rename one", quoted(name));
                return Err(ReadError::at(header.line, cause));
            }
            return Ok((header.clone(), index));
        }
    }
    match guess(head) {
        Some(TopRow { line, cells, .. })
            if cells.concat().contains(char::REPLACEMENT_CHARACTER) =>
        {
            Err(ReadError::Encoding { line })
        }
        Some(header) => match index_in(&header) {
            Some(index) => Ok((header, index)),
            None => {
                let TopRow { line, cells, .. } = header;
                Err(ReadError::UnknownColumn { name: name.into(), line, columns: cells })
            }
        },
        None => without_rolls.ok_or_else(|| ReadError::NoHeader(name.into())),
    }
}

/// Whether `row` fits under `header`, with a roll at `index`. Spaces only delimit if the widths agree,
/// or `Great Axe` would be two columns.
fn has_roll_under(header: &TopRow, index: usize, row: &TopRow) -> bool {
    let width = header.cells.len();
    row.cells.iter().skip(width).all(String::is_empty)
        && (row.delimiter != b' ' || row.cells.len() == width)
        && row.cells.get(index).is_some_and(|cell| is_roll(cell))
}

/// What looks like the header, for a message: the first row without numbers that stands over an
/// equally wide row with one. Of the delimiters, the one that gives most columns wins.
pub fn guess(head: &str) -> Option<TopRow> {
    let has_roll = |row: &TopRow| row.cells.iter().any(|cell| is_roll(cell));
    let guess_with = |delimiter| {
        let rows = top_rows(head, delimiter);
        let is_header = |(position, row): &(usize, &TopRow)| {
            // A row of units may stand between the two.
            let below = rows[position + 1..].iter().take(2);
            let mut below = below.take_while(|below| below.cells.len() == row.cells.len());
            !has_roll(row) && below.any(has_roll)
        };
        rows.iter().enumerate().take(GUESSED_ROWS).find(is_header).map(|(_, row)| row.clone())
    };
    DELIMITERS.into_iter().filter_map(guess_with).min_by_key(|row| Reverse(row.cells.len()))
}

/// The rows of `head` that are not blank.
fn top_rows(head: &str, delimiter: u8) -> Vec<TopRow> {
    let mut rows = Vec::new();
    // A row that can't be read ends the search. It is reported when the whole table is read.
    let _ = input::for_each_row(format!("{head}\n").as_bytes(), delimiter, |row| {
        if row.cells().any(|cell| !cell.is_empty()) {
            let cells = row.cells().map(String::from).collect();
            rows.push(TopRow { line: row.line, delimiter, cells });
        }
        Ok(())
    });
    rows
}
