//! One column of a table. For the column `damage`, this gives 7 and 9, and leaves out lines 2 and 5:
//!
//! ```text
//! pupil,damage
//! ,hit points
//! Ada,7
//! Bo,9
//! Average,8
//! ```

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use az::Az;

use super::{
    Notes,
    header::{self, TopRow},
    input::{self, Row},
    number, quoted, refuse, refuse_line,
    summary::{self, Entry},
    tally,
};
use crate::{
    games::weapons::check::counts::Counts,
    text::{comparable, figures::counted},
};

/// How many rows wait to be counted, since only the end of the table shows which are its foot.
const LAST_ROWS: usize = 200;

pub fn read(text: impl Read, head: &str, name: &str, counts: &mut Counts) -> io::Result<Notes> {
    let (header, column) = header::find(head, name)?; // Rule 1
    let mut notes = Notes::default();
    let mut last_rows = VecDeque::new();
    let mut is_first = true;
    input::for_each_row(text, header.delimiter, |row| {
        if row.line <= header.line {
            return Ok(());
        }
        if row.spans_lines && quote_hides_rows(row, &header, column) {
            return refuse_line(row.line, input::OPEN_QUOTE);
        }
        let Some(entry) = entry(row, &header, column) else { return Ok(()) };
        if is_first && holds_units(row, &entry.cell) {
            notes.leave_out(row.line, &entry.cell);
        } else {
            last_rows.push_back(entry);
        }
        is_first = false;
        if last_rows.len() > LAST_ROWS
            && let Some(entry) = last_rows.pop_front()
        {
            summary::count_row(&entry, counts, &mut notes)?; // Rule 5
        }
        Ok(())
    })?;
    summary::count_last_rows(last_rows.make_contiguous(), counts, &mut notes)?; // Rule 6
    if is_tally(&header, counts) { refuse(tally::OFFER) } else { Ok(notes) }
}

/// Rule 2: whether several lines of `row` would be rows with a roll, but for the quotes round them.
fn quote_hides_rows(row: &Row, header: &TopRow, column: usize) -> bool {
    let delimiter = char::from(header.delimiter).to_string();
    let is_row = |line: &&str| {
        let cells: Vec<&str> = line.split(&delimiter).collect();
        cells.len() >= header.cells.len() && number::is_roll(cells[column])
    };
    row.cells().collect::<Vec<_>>().join(&delimiter).lines().filter(is_row).count() > 1
}

/// Rule 3: the label of `row` and its cell in `column`, or `None` if that cell is empty. A fault is
/// kept in the entry, since a row that sums up the table may have any shape.
fn entry(row: &Row, header: &TopRow, column: usize) -> Option<Entry> {
    let mut label = "";
    let mut cell = "";
    let mut width = 0;
    for (index, text) in row.cells().enumerate().filter(|(_, text)| !text.is_empty()) {
        if index == column {
            cell = text;
        }
        if label.is_empty() && (index < column || summary::is_summary_word(text)) {
            label = text;
        }
        width = index + 1;
    }
    // A stray delimiter, or a gap in a table of spaces, would shift another column into its place.
    let header_width = header.cells.len();
    let has_gap = header.delimiter == b' ' && (1..header_width).contains(&width);
    let mut roll = if width > header_width || has_gap {
        Err(format!(
            "it has {}, and the header {header_width}",
            counted(width.az(), "cell", "cells")
        ))
    } else if cell.is_empty() {
        return None;
    } else {
        number::roll(cell)
    };
    let name = &header.cells[column];
    let is_name = |cell| comparable(cell) == comparable(name);
    if roll.is_err() && !number::is_roll(name) && row.cells().any(is_name) {
        roll = Err(format!("it names {} as line {} does; remove one", quoted(name), header.line));
    }
    Some(Entry { line: row.line, label: label.into(), cell: cell.into(), roll })
}

/// Rule 4: whether `cell` is like `hp` or `(2d6)`, in a `row` without rolls.
fn holds_units(row: &Row, cell: &str) -> bool {
    let is_bracketed = cell.starts_with(['(', '[']) && cell.contains(char::is_alphabetic);
    (is_bracketed || !cell.contains(char::is_numeric)) && !row.cells().any(number::is_roll)
}

/// Rule 7: whether a table headed like `total,count` gave each total once, or impossible rolls.
fn is_tally(header: &TopRow, counts: &Counts) -> bool {
    let [_, second] = &header.cells[..] else { return false };
    let are_all_different = counts.count() > 3 && counts.totals().all(|(_, count)| count == 1);
    tally::names_counts(second) && (are_all_different || !counts.impossible().is_empty())
}
