//! One column of a table, whatever its delimiter and whatever stands above its header.

use std::{cmp::Reverse, io::BufRead};

use az::Az;
use unicode_normalization::UnicodeNormalization;

use super::{ReadError, number, quoted, rows::Rows};
use crate::{check::Counts, text::figures::counted};

/// The delimiters, in the order in which they are tried.
const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b' '];
/// What a spreadsheet's last rows start with, when they are not data.
const SUMMARY_LABELS: [&str; 7] =
    ["total", "totals", "grand total", "sum", "average", "mean", "count"];

/// Where the rolls are in a table.
pub struct RollsColumn {
    delimiter: u8,
    header_line: u64,
    /// How many cells the header has.
    width: usize,
    index: usize,
}

/// Counts the rolls of a column. Empty cells are passed over, since columns may differ in length.
pub fn read(
    input: impl BufRead,
    column: &RollsColumn,
    counts: &mut Counts,
) -> Result<(), ReadError> {
    let mut rows = Rows::new(input, column.delimiter);
    while let Some(line) = rows.advance()? {
        if line <= column.header_line {
            continue;
        }
        let error = |cause| ReadError::Line { line, cause };
        // A stray delimiter, or a gap in a table of spaces, would put another column in its place.
        let is_long = rows.cells().skip(column.width).any(|cell| !cell.is_empty());
        if is_long || (column.delimiter == b' ' && rows.cells().count() < column.width) {
            let found = counted(rows.cells().count().az(), "cell", "cells");
            return Err(error(format!("it has {found}, and the header {}", column.width)));
        }
        if let Some(cell) = rows.cells().nth(column.index).filter(|cell| !cell.is_empty()) {
            if rows.cells().next().is_some_and(is_summary_label) {
                return Err(error("it sums up the rolls and is not one; remove it".into()));
            }
            counts.add(number::roll(cell).map_err(error)?, line);
        }
    }
    Ok(())
}

/// Finds the header that has a name, in the start of a table.
pub fn find_column(head: &[u8], name: &str) -> Result<RollsColumn, ReadError> {
    let comparable = |text: &str| number::folded(text.as_bytes()).nfc().collect::<String>();
    let wanted = comparable(name);
    // Lower down, a name that is a number could be a roll.
    let rows_to_search = if is_number(name) { 1 } else { usize::MAX };
    let is_wanted = |cell: &String| comparable(cell) == wanted;
    // Spaces are no delimiter where they only split a name such as "Great Axe".
    let delimiters = DELIMITERS
        .into_iter()
        .filter(|&delimiter| delimiter != b' ' || guess(head, b' ').is_some());
    for delimiter in delimiters {
        let rows = rows_of(head, delimiter).take(rows_to_search);
        let headers = rows.filter_map(|(line, cells)| {
            let index = cells.iter().position(is_wanted)?;
            Some((line, cells, index))
        });
        // A title may be the name too, so the widest such row is the header.
        if let Some((line, cells, index)) = headers.min_by_key(|(_, cells, _)| Reverse(cells.len()))
        {
            if cells[index + 1..].iter().any(is_wanted) {
                let cause = format!("several columns are named {}; rename one", quoted(name));
                return Err(ReadError::Line { line, cause });
            }
            return Ok(RollsColumn { delimiter, header_line: line, width: cells.len(), index });
        }
    }
    Err(match guess_header(head) {
        Some((line, columns)) => ReadError::UnknownColumn { name: name.into(), line, columns },
        None => ReadError::NoHeader(name.into()),
    })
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

fn is_summary_label(cell: &[u8]) -> bool {
    let label = cell.strip_suffix(b":").unwrap_or(cell);
    SUMMARY_LABELS.iter().any(|known| label.eq_ignore_ascii_case(known.as_bytes()))
}

fn is_number(cell: &str) -> bool {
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
