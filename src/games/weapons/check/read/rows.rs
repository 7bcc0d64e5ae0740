//! The rows of a table, one at a time.

use std::io::{self, BufRead, Read};

use csv::ByteRecord;

use super::{
    ReadError,
    input::{Input, MAX_LINE_BYTES},
};

/// A reader of rows that knows their lines, limits their length, and refuses an open quote.
pub struct Rows<R> {
    reader: csv::Reader<LineByLine<R>>,
    record: ByteRecord,
    is_spaced: bool,
}

impl<R: BufRead> Rows<R> {
    /// Starts before the first row.
    pub fn new(input: R, delimiter: u8) -> Self {
        let lines = LineByLine { input: Input::new(input), row: RowSoFar::default() };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        Self {
            reader: builder.from_reader(lines),
            record: ByteRecord::new(),
            is_spaced: delimiter == b' ',
        }
    }

    /// Moves to the next row that is not blank, and gives its line.
    pub fn advance(&mut self) -> Result<Option<u64>, ReadError> {
        while self.reader.read_byte_record(&mut self.record).map_err(io::Error::from)? {
            let row = std::mem::take(&mut self.reader.get_mut().row);
            let line = row.first_line;
            if row.length > MAX_LINE_BYTES {
                let cause = "the row is over the limit of 64 KiB; is a quote left open?".into();
                return Err(ReadError::Line { line, cause });
            }
            if row.has_met_the_end {
                return Err(ReadError::OpenQuote { line });
            }
            if self.cells().any(|cell| !cell.is_empty()) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The current row's cells, trimmed. Any number of spaces is one delimiter.
    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        let cells = self.record.iter().map(<[u8]>::trim_ascii);
        cells.filter(|cell| !(self.is_spaced && cell.is_empty()))
    }

    /// Whether a quoted cell of the current row holds a line break.
    pub fn spans_lines(&self) -> bool {
        self.record.as_slice().contains(&b'\n')
    }
}

/// Hands `csv::Reader` no more than a line at a time, so that what it has taken is one row.
struct LineByLine<R> {
    input: Input<R>,
    row: RowSoFar,
}

/// What has been taken since the last row.
#[derive(Default)]
struct RowSoFar {
    first_line: u64,
    length: usize,
    /// Every line has its line break, so only an open quote makes a row meet the end of the input.
    has_met_the_end: bool,
}

impl<R: BufRead> Read for LineByLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row.length > MAX_LINE_BYTES {
            return Ok(0);
        }
        let mut length = 0;
        for (place, byte) in buffer.iter_mut().zip(&mut self.input) {
            *place = byte?;
            length += 1;
            if *place == b'\n' {
                break;
            }
        }
        if self.row.length == 0 {
            self.row.first_line = self.input.line;
        }
        // The reader passes over empty lines between rows.
        if self.row.length > 0 || buffer[..length] != *b"\n" {
            self.row.length += length;
        }
        self.row.has_met_the_end = length == 0;
        Ok(length)
    }
}
