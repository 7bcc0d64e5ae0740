//! The part of a settings file that is given to the TOML parser.
//!
//! The parser needs some 250 times the memory of the text, and runs again for each broken line. So
//! comments and empty lines are left out, and the rest has a limit that no real file comes near.

use std::ops::Range;

/// Every setting and every action, with eight keys each, take under a quarter of this.
const MAX_BYTES: usize = 32 << 10;
pub const OVER_THE_LIMIT: &str =
    "the settings are over the limit of 32 KiB, comments aside, so the rest is not read";

/// A file's text without its comments and empty lines.
pub struct Statements {
    pub text: String,
    /// Where each line starts in `text`, and where in the file.
    starts: Vec<(usize, usize)>,
    /// Where in the file the first line starts that was past the limit.
    pub cut_at: Option<usize>,
}

impl Statements {
    /// The statements in a file's text, up to the limit.
    pub fn new(file: &str) -> Self {
        let mut statements = Self { text: String::new(), starts: Vec::new(), cut_at: None };
        let mut start = 0;
        for (line, with_ending) in file.lines().zip(file.split_inclusive('\n')) {
            let statement = without_comment(line).trim_end_matches([' ', '\t']);
            if statements.text.len() + statement.len() > MAX_BYTES {
                statements.cut_at = Some(start);
                break;
            }
            if !statement.is_empty() {
                statements.starts.push((statements.text.len(), start));
                statements.text.extend([statement, "\n"]);
            }
            start += with_ending.len();
        }
        statements
    }

    /// Where in the file an offset of `text` is.
    pub fn offset_in_file(&self, offset: usize) -> usize {
        let line = self.starts.iter().rfind(|&&(start, _)| start <= offset);
        line.map_or(0, |&(start, start_in_file)| start_in_file + offset - start)
    }
}

/// A line up to its comment. A comment with a control character stays, for the parser to refuse:
/// it may be several lines that end in a carriage return alone.
fn without_comment(line: &str) -> &str {
    let mut open_quote = None;
    let mut bytes = line.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match (open_quote, byte) {
            (None, b'#') => {
                let is_control = |byte: u8| byte.is_ascii_control() && byte != b'\t';
                return if line[index..].bytes().any(is_control) { line } else { &line[..index] };
            }
            (None, b'"' | b'\'') => open_quote = Some(byte),
            (Some(b'"'), b'\\') => _ = bytes.next(),
            (Some(quote), _) if quote == byte => open_quote = None,
            _ => {}
        }
    }
    line
}

/// The line that an offset is on, without its line feed.
pub fn line_at(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    start..text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}
