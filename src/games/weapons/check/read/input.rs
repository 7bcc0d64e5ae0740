//! A file as text, and that text as lines or as the rows of a table.
//!
//! Bytes that are not UTF-8 become `�`, so a name in another encoding does no harm beside a roll.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use az::Az;
use csv::{ByteRecord, StringRecord};

use super::{refuse, refuse_line};
use crate::{app::files, text};

/// The most bytes in a line or a row, and the length of [`Input::head`].
const MAX_LINE_BYTES: u64 = 1 << 16;
pub const NOT_UTF_8: &str = "it is not UTF-8 text; save it as UTF-8";
pub const OPEN_QUOTE: &str =
    "a quote is left open, and hides the rows after it; close or remove it";

pub struct Input<'a> {
    /// The start of the text, which shows how it is laid out.
    pub head: String,
    /// The whole text, with `\n` at the end of every line.
    pub text: Box<dyn Read + 'a>,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> io::Result<Self> {
        let mut source = UnixLineEnds { source: files::decoded(source), follows_return: false };
        let mut head = Vec::new();
        source.by_ref().take(MAX_LINE_BYTES).read_to_end(&mut head)?;
        if head.is_empty() {
            return refuse("it is empty, so there are no rolls in it");
        }
        if head.contains(&0) {
            return refuse("it is not UTF-8 text; save it as UTF-8 text or CSV");
        }
        // A terminal ends its input only once, so a short input is not asked for more.
        let is_whole = head.len().az::<u64>() < MAX_LINE_BYTES;
        let rest = source.take(if is_whole { 0 } else { u64::MAX });
        Ok(Self {
            head: String::from_utf8_lossy(&head).into(),
            text: Box::new(Cursor::new(head).chain(rest).chain(&b"\n"[..])),
        })
    }
}

/// Turns `\r\n`, and `\r` by itself, into `\n`.
struct UnixLineEnds<R> {
    source: R,
    follows_return: bool,
}

impl<R: Read> Read for UnixLineEnds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.source.read(buffer)?;
            if !self.follows_return && !buffer[..length].contains(&b'\r') {
                return Ok(length);
            }
            let mut kept = 0;
            for index in 0..length {
                let byte = buffer[index];
                if !(byte == b'\n' && self.follows_return) {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.follows_return = byte == b'\r';
            }
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}

/// Calls `read` with the number and the text of each line, and puts that number before its error. A
/// line over the limit comes in pieces that end with one of `breaks`, or is refused if there are none.
pub fn for_each_line(
    text: impl Read,
    breaks: &[u8],
    mut read: impl FnMut(u64, &str) -> Result<(), String>,
) -> io::Result<()> {
    let mut text = BufReader::new(text);
    let mut bytes = Vec::new();
    let mut line = 1;
    while text.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)? > 0 {
        while !bytes.last().is_some_and(|last| *last == b'\n' || breaks.contains(last)) {
            if breaks.is_empty() {
                return refuse_line(line, "it is over the limit of 64 KiB");
            }
            if bytes.len().az::<u64>() > 2 * MAX_LINE_BYTES {
                return refuse_line(line, "it has a word too long to be a roll");
            }
            text.by_ref().take(1).read_to_end(&mut bytes)?;
        }
        // `from_utf8` is the quicker of the two on good text.
        let decoded =
            str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes), Into::into);
        read(line, &decoded).or_else(|cause| refuse_line(line, &cause))?;
        if bytes.ends_with(b"\n") {
            line += 1;
        }
        bytes.clear();
    }
    Ok(())
}

/// A line of a program's output in lower case, with single spaces and without its colours.
pub fn plain_output(line: &str) -> String {
    let is_plain = line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
    if is_plain && !line.contains("  ") {
        return line.trim_ascii().to_ascii_lowercase();
    }
    // A colour starts with `ESC [` and ends with a letter.
    let mut parts = line.split("\x1b[");
    let first = parts.next();
    let rest = parts.filter_map(|part| Some(part.split_once(char::is_alphabetic)?.1));
    text::comparable(&first.into_iter().chain(rest).collect::<String>())
}

/// One row of a table.
pub struct Row<'a> {
    /// The line on which it starts.
    pub line: u64,
    /// Whether a quoted cell holds a line break.
    pub spans_lines: bool,
    record: &'a StringRecord,
    is_spaced: bool,
}

impl Row<'_> {
    /// Its cells, trimmed. Any number of spaces is one delimiter.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        let cells = self.record.iter().map(str::trim_ascii);
        cells.filter(|cell| !(self.is_spaced && cell.is_empty()))
    }
}

/// Calls `read` with each row of a table.
pub fn for_each_row(
    text: impl Read,
    delimiter: u8,
    mut read: impl FnMut(&Row) -> io::Result<()>,
) -> io::Result<()> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    // Each row gets a new allowance of bytes, so that an open quote cannot take in the whole file.
    // Only a row that outruns its allowance, or the text, reaches the line break that is added here.
    let mut reader = builder.from_reader(text.take(0).chain(&b"\n"[..]));
    let mut bytes = ByteRecord::new();
    loop {
        let (allowance, _) = reader.get_mut().get_mut();
        allowance.set_limit(MAX_LINE_BYTES + 1);
        let has_row = reader.read_byte_record(&mut bytes)?;
        let record = StringRecord::from_byte_record_lossy(bytes);
        let breaks = record.as_slice().bytes().filter(|&byte| byte == b'\n').count();
        let line = reader.position().line() - breaks.az::<u64>();
        let (allowance, added_break) = reader.get_ref().get_ref();
        if added_break.is_empty() {
            let cause = "the row is over the limit of 64 KiB; is a quote left open?";
            return match allowance.limit() {
                0 => refuse_line(line, cause),
                _ if has_row => refuse_line(line, OPEN_QUOTE),
                _ => Ok(()),
            };
        }
        let is_spaced = delimiter == b' ';
        read(&Row { line: line - 1, spans_lines: breaks > 0, record: &record, is_spaced })?;
        bytes = record.into_byte_record();
    }
}
