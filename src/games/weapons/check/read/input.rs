//! The bytes of a text, whichever way its lines end.

use std::io::{self, BufRead, Bytes};

/// The most bytes in a row of a table, or in a line of a program's output.
pub const MAX_LINE_BYTES: usize = 1 << 16;

/// A stream of bytes in which every line, the last one too, ends with one `\n`.
pub struct Input<R> {
    bytes: Bytes<R>,
    previous: u8,
    /// The line of the last byte that was given.
    pub line: u64,
}

impl<R: BufRead> Input<R> {
    /// Starts before the first line.
    pub fn new(input: R) -> Self {
        Self { bytes: input.bytes(), previous: b'\n', line: 0 }
    }
}

impl<R: BufRead> Iterator for Input<R> {
    type Item = io::Result<u8>;

    fn next(&mut self) -> Option<io::Result<u8>> {
        let has_line_ended = matches!(self.previous, b'\r' | b'\n');
        let byte = match self.bytes.next() {
            Some(Ok(byte)) => byte,
            None if !has_line_ended => b'\n',
            end_or_error => return end_or_error,
        };
        if std::mem::replace(&mut self.previous, byte) == b'\r' && byte == b'\n' {
            return self.next();
        }
        self.line += u64::from(has_line_ended);
        Some(Ok(if byte == b'\r' { b'\n' } else { byte }))
    }
}
