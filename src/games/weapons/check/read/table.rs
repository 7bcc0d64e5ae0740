//! One column of a table.

use std::io::BufRead;

use az::Az;

use super::{
    ReadError, ReadNote,
    header::{self, RollsColumn},
    number, quoted,
    rows::Rows,
    summary::{Summary, is_summary_label},
};
use crate::{
    games::weapons::check::Counts,
    text::{comparable, figures::counted},
};

/// Counts the rolls of a column. Empty cells are passed over, since columns may differ in length.
pub fn read(
    input: impl BufRead,
    head: &[u8],
    name: &str,
    counts: &mut Counts,
) -> Result<Option<ReadNote>, ReadError> {
    let column = header::find_column(head, name)?;
    let mut rows = Rows::new(input, column.delimiter);
    let mut summary = Summary::default();
    let wanted = comparable(name);
    while let Some(line) = rows.advance()? {
        if line <= column.header_line {
            continue;
        }
        let error = |cause| ReadError::Line { line, cause };
        if rows.spans_lines() && rows_within(&rows, &column) > 1 {
            return Err(ReadError::OpenQuote { line });
        }
        // A stray delimiter, or a gap in a table of spaces, would put another column in its place.
        let is_long = rows.cells().skip(column.width).any(|cell| !cell.is_empty());
        if is_long || (column.delimiter == b' ' && rows.cells().count() < column.width) {
            let found = counted(rows.cells().count().az(), "cell", "cells");
            return Err(error(format!("it has {found}, and the header {}", column.width)));
        }
        let cell = rows.cells().nth(column.index).filter(|cell| !cell.is_empty());
        let roll = cell.map(number::roll);
        let is_name = |cell| comparable(&String::from_utf8_lossy(cell)) == wanted;
        if !matches!(roll, Some(Ok(_))) && !header::is_number(name) && rows.cells().any(is_name) {
            let first = column.header_line;
            return Err(error(format!(
                "it names {} as line {first} does; remove one",
                quoted(name)
            )));
        }
        if let Some(roll) = roll {
            let label = rows.cells().take(column.index).find(|cell| !cell.is_empty());
            let label = label.or_else(|| rows.cells().find(|cell| is_summary_label(cell)));
            if label.is_some_and(is_summary_label) {
                return Err(error(super::SUMS_UP.into()));
            }
            let roll = roll.map_err(error)?;
            summary.watch(line, label.unwrap_or_default(), roll, counts);
            super::count(roll, line, counts).map_err(error)?;
        }
    }
    summary.finish()
}

/// How many of a row's lines would be whole rows with a roll, were it not for the quotes round them.
fn rows_within(rows: &Rows<impl BufRead>, column: &RollsColumn) -> usize {
    let unquoted = rows.cells().collect::<Vec<_>>().join(&column.delimiter);
    let is_row = |line: &&[u8]| {
        let cells: Vec<&[u8]> = line.split(|&byte| byte == column.delimiter).collect();
        cells.len() >= column.width && number::roll(cells[column.index]).is_ok()
    };
    unquoted.split(|&byte| byte == b'\n').filter(is_row).count()
}
