//! Finding a table's header and delimiter. For the column `damage`, this gives line 2, the semicolon
//! and the second cell:
//!
//! ```text
//! Damage, class 3
//! n;damage
//! 1;7
//! ```

use std::{cmp::Reverse, io};

use super::{input, number::is_roll, quoted, refuse, refuse_line};
use crate::text::{self, comparable};

/// The delimiters, in the order in which they are tried.
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b' '];
/// How far down a header is looked for when no column is named.
const GUESSED_ROWS: usize = 20;

/// A row near the top, split at one of the delimiters.
pub struct TopRow {
    pub line: u64,
    pub delimiter: u8,
    pub cells: Vec<String>,
}

impl TopRow {
    /// Its names, for a message.
    pub fn listed(&self) -> String {
        let names = self.cells.iter().filter(|name| !name.is_empty()).map(|name| quoted(name));
        text::clip(&names.collect::<Vec<_>>().join(", "), 1000)
    }

    /// Refuses it if its names could not be decoded, and so can't be typed.
    pub fn check_encoding(&self) -> io::Result<()> {
        let is_garbled = self.cells.concat().contains(char::REPLACEMENT_CHARACTER);
        if is_garbled { refuse_line(self.line, input::NOT_UTF_8) } else { Ok(()) }
    }

    fn column(&self, name: &str) -> Option<usize> {
        let wanted = comparable(name);
        self.cells.iter().position(|cell| comparable(cell) == wanted)
    }

    /// Whether one of the rows `below` has a roll in its column `name`, before any has that name again.
    fn has_roll_under(&self, name: &str, below: &[Self]) -> bool {
        let Some(index) = self.column(name) else { return false };
        let width = self.cells.len();
        // Spaces only delimit if the widths agree, or `Great Axe` would be two columns.
        let has_roll = |row: &Self| {
            row.cells.iter().skip(width).all(String::is_empty)
                && (row.delimiter != b' ' || row.cells.len() == width)
                && row.cells.get(index).is_some_and(|cell| is_roll(cell))
        };
        let first = below.iter().find(|row| has_roll(row) || row.column(name).is_some());
        first.is_some_and(has_roll)
    }
}

/// The header that has a column `name`, and that column's index.
pub fn find(head: &str, name: &str) -> io::Result<(TopRow, usize)> {
    // Below the first row, a name that is a number could be a roll.
    let rows_to_search = if is_roll(name) { 1 } else { usize::MAX };
    let widest_with_rolls = |delimiter| {
        let mut rows = top_rows(head, delimiter);
        let headers = (0..rows.len().min(rows_to_search))
            .filter(|&row| rows[row].has_roll_under(name, &rows[row + 1..]));
        // A title may be the name too, but it is narrower.
        let widest = headers.min_by_key(|&row| Reverse(rows[row].cells.len()))?;
        Some(rows.swap_remove(widest))
    };
    // A table with no rolls still has a header, so that the message can name the real fault.
    let without_rolls = || {
        let delimiters = DELIMITERS.into_iter().filter(|&delimiter| delimiter != b' ');
        let rows = delimiters.flat_map(|delimiter| top_rows(head, delimiter));
        rows.take(rows_to_search).find(|row| row.column(name).is_some())
    };
    let header = DELIMITERS.into_iter().find_map(widest_with_rolls);
    let column = quoted(name);
    let Some(header) = header.or_else(|| guess(head)).or_else(without_rolls) else {
        return refuse(format!(
            "no header has a column {column}; for a plain list, leave out --column"
        ));
    };
    let line = header.line;
    let Some(index) = header.column(name) else {
        header.check_encoding()?;
        return refuse(format!("there is no column {column}; line {line} has {}", header.listed()));
    };
    if header.cells[index + 1..].iter().any(|cell| comparable(cell) == comparable(name)) {
        return refuse_line(line, &format!("several columns are named {column}; rename one"));
    }
    Ok((header, index))
}

/// What looks like the header, for a message: the first row without numbers that stands over an
/// equally wide row with one. Of the delimiters, the one that gives most columns wins.
pub fn guess(head: &str) -> Option<TopRow> {
    let has_roll = |row: &TopRow| row.cells.iter().any(|cell| is_roll(cell));
    let guess_with = |delimiter| {
        let mut rows = top_rows(head, delimiter);
        let header = (0..rows.len().min(GUESSED_ROWS)).find(|&row| {
            // A row of units may stand between the two.
            let below = rows[row + 1..].iter().take(2);
            let mut below = below.take_while(|below| below.cells.len() == rows[row].cells.len());
            !has_roll(&rows[row]) && below.any(has_roll)
        })?;
        Some(rows.swap_remove(header))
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
