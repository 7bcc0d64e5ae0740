//! Mistakes in typed text, and pointing at them.

use std::{fmt, ops::Range};

use crate::text;

/// What is wrong with typed text, where, and how to fix it.
#[derive(Clone, Debug, PartialEq)]
pub struct ParseError {
    /// The characters that are wrong, counted from the start of the text.
    pub place: Range<usize>,
    /// The cause, and then the fix.
    pub message: String,
    /// Text that can be read, to put in `place` and finish by hand.
    pub draft: Option<String>,
}

impl ParseError {
    pub fn new(place: Range<usize>, message: impl fmt::Display) -> Self {
        Self { place, message: message.to_string(), draft: None }
    }

    /// This error, offering `draft` in place of the characters that are wrong.
    pub fn with_draft(self, draft: impl fmt::Display) -> Self {
        Self { draft: Some(draft.to_string()), ..self }
    }

    /// The same error in a longer text, which has this many more `characters` at its start.
    pub fn shifted(self, characters: usize) -> Self {
        Self { place: self.place.start + characters..self.place.end + characters, ..self }
    }

    /// A line of carets that stands under the error when it is printed under `typed`.
    pub fn pointer(&self, typed: &str) -> String {
        let columns = |characters: usize| {
            let start: String = typed.chars().take(characters).collect();
            usize::from(text::width(&text::printable(&start)))
        };
        let start = columns(self.place.start);
        let end = columns(self.place.end);
        " ".repeat(start) + &"^".repeat(end.saturating_sub(start).max(1))
    }
}
