//! Splits the settings file into TOML statements, so that a broken line costs only itself.
//!
//! ```text
//! theme = light     →  line 1: theme = "light"
//! bell true         →  line 2: key with no value, expected `=`
//! pause = [            line 3: pause = ["p", "f2"]
//!   “p”, f2]
//! ```

use std::path::Path;

use toml_edit::{DocumentMut, Value};

use super::standard_name;
use crate::app::files::{FileError, if_present, read_text};

/// The parser needs some 250 times the memory of the text. Every setting and key takes under 8 KiB.
const MAX_BYTES: usize = 64 << 10;
/// The most lines that one value may run over.
const MAX_LINES: usize = 30;
/// The most words in one statement that are read without their quotes.
const MAX_BARE_WORDS: usize = 20;
const CURLY_QUOTES: [char; 7] = ['“', '”', '‘', '’', '„', '«', '»'];

/// A `name = value`, a `[header]`, a comment or an empty line.
pub struct Statement {
    /// The number of its first line, from 1.
    pub line: usize,
    /// Its lines, as they were typed.
    pub text: String,
    /// It alone as a TOML document, or why it is not TOML.
    pub parsed: Result<DocumentMut, String>,
    /// The standard name of the `[header]` that it is under. A header is under none.
    pub section: Option<String>,
}

/// The text of the file at `path`, which is empty if there is no file.
pub fn read_file(path: &Path) -> Result<String, FileError> {
    let text = if_present(read_text(path)).map_err(|error| FileError::new(path, error))?;
    let text = text.unwrap_or_default();
    if text.len() > MAX_BYTES {
        return Err(FileError::new(path, "it is over the limit of 64 KiB"));
    }
    // Web pages space their examples with no-break spaces, which TOML refuses.
    Ok(text.replace('\u{a0}', " "))
}

pub fn statements(file: &str) -> Vec<Statement> {
    let lines: Vec<&str> = file.split_inclusive('\n').collect();
    let mut statements = Vec::new();
    let mut section = None;
    let mut next = 0;
    while next < lines.len() {
        let (line_count, parsed) = parse_first(&lines[next..]);
        let text = lines[next..next + line_count].concat();
        let mut statement = Statement { line: next + 1, text, parsed, section: section.clone() };
        if let Some(name) = statement.header() {
            section = Some(name);
            statement.section = None;
        }
        statements.push(statement);
        next += line_count;
    }
    statements
}

impl Statement {
    /// The standard name in its brackets, if it is a `[header]`.
    pub fn header(&self) -> Option<String> {
        let (name, _) = self.parsed.as_ref().ok()?.iter().next()?;
        self.text.trim_start().starts_with('[').then(|| standard_name(name))
    }
}

/// Parses the fewest of `lines` that make a statement, and returns their count. If none do, the
/// first line alone is broken.
fn parse_first(lines: &[&str]) -> (usize, Result<DocumentMut, String>) {
    let first = parse_with_bare_words(lines[0]);
    if first.is_err() && lines[0].contains('=') {
        for count in 2..=lines.len().min(MAX_LINES) {
            if let Ok(document) = parse_with_bare_words(&lines[..count].concat()) {
                return (count, Ok(document));
            }
        }
    }
    (1, first)
}

/// Parses `text`, putting quotes round each word that the parser stops at.
fn parse_with_bare_words(text: &str) -> Result<DocumentMut, String> {
    let mut text = text.to_owned();
    let mut bare_words = 0;
    loop {
        let error = match text.parse::<DocumentMut>() {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        match error.span().and_then(|span| quote_word_at(&text, span.start)) {
            Some(quoted) if bare_words < MAX_BARE_WORDS => text = quoted,
            _ => return Err(error.message().into()),
        }
        bare_words += 1;
    }
}

/// `text` with straight quotes round the value at `offset`, unless it has them already.
fn quote_word_at(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind(['=', '[', ',', '\n'])? + 1;
    let rest = text[start..].trim_start_matches([' ', '\t']);
    let word = rest.split([',', ']', '}', '#', '\n']).next()?.trim_end();
    if word.starts_with(['"', '\'']) || word.contains('=') {
        return None;
    }
    let unquoted = word.strip_prefix(CURLY_QUOTES).map(|rest| {
        // A word processor may have curled only the opening quote.
        rest.trim_end_matches(CURLY_QUOTES).trim_end_matches(['"', '\''])
    });
    let before = &text[..text.len() - rest.len()];
    let after = &rest[word.len()..];
    Some(format!("{before}{}{after}", Value::from(unquoted.unwrap_or(word))))
}
