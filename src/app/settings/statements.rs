//! The part of a settings file that is given to the TOML parser.
//!
//! The parser needs some 250 times the memory of the text, and runs again for each broken line. So
//! comments, empty lines and padding are left out, and the rest has a limit that no real file nears.

use std::ops::Range;

use toml_parser::{
    Source,
    lexer::TokenKind::{Comment, Newline, Whitespace},
};

/// Every setting and every action, with eight keys each, take under a quarter of this.
const MAX_BYTES: usize = 32 << 10;
pub const OVER_THE_LIMIT: &str =
    "the settings are over the limit of 32 KiB, comments aside, so the rest is not read";

/// A file's text without its empty lines, and with each comment and gap cut to one character.
pub struct Statements {
    pub text: String,
    /// Where each token starts in `text`, and where in the file.
    starts: Vec<(usize, usize)>,
    /// Where in the file the first token starts that was past the limit.
    pub cut_at: Option<usize>,
}

impl Statements {
    /// The statements in a file's text, up to the limit.
    pub fn new(file: &str) -> Self {
        let mut statements = Self { text: String::new(), starts: Vec::new(), cut_at: None };
        let is_control = |character: char| character.is_ascii_control() && character != '\t';
        for token in Source::new(file).lex() {
            let start = token.span().start();
            let typed = &file[start..token.span().end()];
            let is_line_start = statements.text.is_empty() || statements.text.ends_with('\n');
            let kept = match token.kind() {
                // These two are left for the parser to refuse.
                Comment if typed.contains(is_control) => typed,
                Newline if typed == "\r" => typed,
                Comment | Whitespace | Newline if is_line_start => continue,
                Comment | Whitespace => &typed[..1],
                _ => typed,
            };
            if statements.text.len() + kept.len() > MAX_BYTES {
                statements.cut_at = Some(start);
                statements.text.truncate(line_at(&statements.text, MAX_BYTES).start);
                break;
            }
            statements.starts.push((statements.text.len(), start));
            statements.text.push_str(kept);
        }
        statements
    }

    /// Where in the file an offset of `text` is.
    pub fn offset_in_file(&self, offset: usize) -> usize {
        let token = self.starts.iter().rfind(|&&(start, _)| start <= offset);
        token.map_or(0, |&(start, start_in_file)| start_in_file + offset - start)
    }
}

/// The line that an offset is on, without its line feed.
pub fn line_at(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    start..text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}
