//! One column of a table. For the column `damage`, this gives 7 and 9, and leaves out lines 2 and 5:
//!
//! ```text
//! pupil,damage
//! ,hit points
//! Ada,7
//! Bo,9
//! Average,8
//! ```

use std::io::Read;

use az::Az;

use super::{
    header::{self, TopRow},
    input::{self, Row},
    messages::{ReadError, ReadNote, quoted},
    number,
    summary::{self, Entry, SummaryFilter},
    tally,
};
use crate::{
    games::weapons::check::counts::Counts,
    text::{comparable, figures::counted},
};

pub fn read(
    text: impl Read,
    head: &str,
    name: &str,
    counts: &mut Counts,
) -> Result<Vec<ReadNote>, ReadError> {
    let (header, index) = header::find(head, name)?;
    let mut filter = SummaryFilter::default();
    let mut is_first = true;
    input::for_each_row(text, header.delimiter, |row| {
        if row.line <= header.line {
            return Ok(());
        }
        if row.spans_lines && rows_within(row, &header, index) > 1 {
            return Err(ReadError::OpenQuote { line: row.line });
        }
        let Some(entry) = entry(row, &header, index) else { return Ok(()) };
        let is_units = is_first && is_row_of_units(row, &entry);
        is_first = false;
        if is_units {
            filter.left_out.add(row.line, &entry.cell);
            return Ok(());
        }
        filter.add(entry, counts)
    })?;
    let notes = filter.finish(counts)?;
    if is_tally(&header, counts) { Err(ReadError::Tally) } else { Ok(notes) }
}

/// The label of `row` and its cell at `index`. `None` if that is empty: columns may differ in length.
fn entry<'a>(row: &'a Row, header: &TopRow, index: usize) -> Option<Entry<'a>> {
    let mut label = "";
    let mut cell = "";
    let mut width = 0;
    for (position, text) in row.cells().enumerate() {
        if text.is_empty() {
            continue;
        }
        if position == index {
            cell = text;
        }
        if label.is_empty() && (position < index || summary::is_summary_word(text)) {
            label = text;
        }
        width = position + 1;
    }
    // A stray delimiter, or a gap in a table of spaces, would put another column in its place.
    let right_width = header.cells.len();
    let is_short = header.delimiter == b' ' && width > 0 && width < right_width;
    let roll = if width > right_width || is_short {
        Err(format!(
            "it has {}, and the header {right_width}",
            counted(width.az(), "cell", "cells")
        ))
    } else if cell.is_empty() {
        return None;
    } else {
        number::roll(cell)
    };
    let roll = roll.map_err(|cause| {
        let name = &header.cells[index];
        if !number::is_roll(name) && row.cells().any(|cell| comparable(cell) == comparable(name)) {
            return format!("it names {} as line {} does; remove one", quoted(name), header.line);
        }
        cause
    });
    Some(Entry { line: row.line, label: label.into(), cell: cell.into(), roll })
}

/// Whether `entry` is like `hp` or `(2d6)`, in a `row` without rolls.
fn is_row_of_units(row: &Row, entry: &Entry) -> bool {
    let is_bracketed =
        entry.cell.starts_with(['(', '[']) && entry.cell.contains(char::is_alphabetic);
    (is_bracketed || !entry.cell.contains(char::is_numeric)) && !row.cells().any(number::is_roll)
}

/// How many lines of `row` would be whole rows with a roll, were it not for the quotes round them.
fn rows_within(row: &Row, header: &TopRow, index: usize) -> usize {
    let delimiter = char::from(header.delimiter).to_string();
    let is_row = |line: &&str| {
        let cells: Vec<&str> = line.split(&delimiter).collect();
        cells.len() >= header.cells.len() && number::is_roll(cells[index])
    };
    row.cells().collect::<Vec<_>>().join(&delimiter).lines().filter(is_row).count()
}

/// Whether a table such as `total,count` gave each total once, or counts that are no rolls.
fn is_tally(header: &TopRow, counts: &Counts) -> bool {
    let [_, second] = &header.cells[..] else { return false };
    let are_all_different = counts.count() > 3 && counts.totals().all(|(_, count)| count == 1);
    tally::names_counts(second) && (are_all_different || !counts.impossible().is_empty())
}
