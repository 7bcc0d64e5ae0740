//! The rows of a table, one at a time.

use std::io::BufRead;

use csv_core::ReadRecordResult;

use super::ReadError;

const MAX_ROW_BYTES: usize = 1 << 16;

/// A reader of rows. Unlike `csv::Reader`, it has a limit on the memory that one row takes.
pub struct Rows<R> {
    input: R,
    parser: csv_core::Reader,
    is_spaced: bool,
    /// The current row's cells, end to end, and where each of the first `width` ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    width: usize,
    /// How many lines have ended, and the last byte that was read.
    lines_ended: u64,
    previous: u8,
}

impl<R: BufRead> Rows<R> {
    /// Starts before the first row.
    pub fn new(input: R, delimiter: u8) -> Self {
        Self {
            input,
            parser: csv_core::ReaderBuilder::new().delimiter(delimiter).build(),
            is_spaced: delimiter == b' ',
            bytes: vec![0; MAX_ROW_BYTES],
            ends: vec![0; MAX_ROW_BYTES],
            width: 0,
            lines_ended: 0,
            previous: 0,
        }
    }

    /// Moves to the next row that is not blank, and gives its line.
    pub fn advance(&mut self) -> Result<Option<u64>, ReadError> {
        loop {
            let line = self.read_row()?;
            if line.is_none() || self.cells().any(|cell| !cell.is_empty()) {
                return Ok(line);
            }
        }
    }

    fn read_row(&mut self) -> Result<Option<u64>, ReadError> {
        let mut length = 0;
        let mut first_line = None;
        self.width = 0;
        loop {
            let input = self.input.fill_buf()?;
            let (result, taken, new_bytes, new_cells) = self.parser.read_record(
                input,
                &mut self.bytes[length..],
                &mut self.ends[self.width..],
            );
            for &byte in &input[..taken] {
                match (self.previous, byte) {
                    (b'\r', b'\n') => {}
                    (_, b'\r' | b'\n') => self.lines_ended += 1,
                    _ => first_line = first_line.or(Some(self.lines_ended + 1)),
                }
                self.previous = byte;
            }
            self.input.consume(taken);
            length += new_bytes;
            self.width += new_cells;
            let line = first_line.unwrap_or(self.lines_ended);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record => return Ok(Some(line)),
                ReadRecordResult::End => return Ok(None),
                ReadRecordResult::OutputFull | ReadRecordResult::OutputEndsFull => {
                    let cause = "the row is over the limit of 64 KiB; is a quote left open?".into();
                    return Err(ReadError::Line { line, cause });
                }
            }
        }
    }

    /// The current row's cells, trimmed. Any number of spaces is one delimiter.
    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let ends = &self.ends[..self.width];
        let starts = [0].into_iter().chain(ends.iter().copied());
        let cells = starts.zip(ends).map(|(start, &end)| self.bytes[start..end].trim_ascii());
        cells.filter(|cell| !(self.is_spaced && cell.is_empty()))
    }
}
