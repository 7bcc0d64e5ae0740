//! The cursor with which formulas and weapons are read.

use std::fmt::Display;

use super::{ParseError, fold};

/// A part of a typed text, like a `&str` that knows its place, so that an error can point there.
/// To look ahead, copy it. It matches characters as [`fold`] gives them.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    whole: &'a [char],
    pub start: usize,
    end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(whole: &'a [char]) -> Self {
        Self { whole, start: 0, end: whole.len() }
    }

    /// As it was typed.
    pub fn text(self) -> String {
        self.whole[self.start..self.end].iter().collect()
    }

    /// Its characters, in lower case and plain signs.
    pub fn chars(self) -> impl Iterator<Item = char> + use<'a> {
        self.whole[self.start..self.end].iter().copied().map(fold)
    }

    /// Its [`chars`](Self::chars) as a string.
    pub fn folded(self) -> String {
        self.chars().collect()
    }

    /// Whether it has a first character, and `holds` is true of it.
    pub fn starts_with(self, holds: impl Fn(char) -> bool) -> bool {
        self.chars().next().is_some_and(holds)
    }

    /// Its first `count` characters.
    pub fn take(self, count: usize) -> Self {
        Self { end: self.end.min(self.start + count), ..self }
    }

    /// All but its first `count` characters.
    pub fn skip(self, count: usize) -> Self {
        Self { start: self.end.min(self.start + count), ..self }
    }

    /// The text before it, from `position` in the whole text on.
    pub fn since(self, position: usize) -> Self {
        Self { start: position.min(self.start), end: self.start, ..self }
    }

    /// From its start to the end of `last`.
    pub fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// From the first character of which `holds` is false.
    pub fn skip_while(self, holds: impl Fn(char) -> bool) -> Self {
        self.skip(self.chars().take_while(|&character| holds(character)).count())
    }

    /// Without the spaces at either end.
    pub fn trimmed(self) -> Self {
        let rest = self.skip_while(char::is_whitespace);
        let from_the_end = rest.whole[rest.start..rest.end].iter().rev();
        let spaces = from_the_end.take_while(|&&character| fold(character) == ' ').count();
        Self { end: rest.end - spaces, ..rest }
    }

    pub fn is_blank(self) -> bool {
        self.chars().all(char::is_whitespace)
    }

    pub fn strip_prefix(self, prefix: &str) -> Option<Self> {
        let length = prefix.chars().count();
        self.take(length).chars().eq(prefix.chars()).then(|| self.skip(length))
    }

    /// What follows `symbol`, which may have spaces before it.
    pub fn strip_symbol(self, symbol: &str) -> Option<Self> {
        self.trimmed().strip_prefix(symbol)
    }

    /// What follows `word`, unless that is only the start of a longer word.
    pub fn strip_word(self, word: &str) -> Option<Self> {
        self.strip_symbol(word).filter(|rest| !rest.starts_with(char::is_alphabetic))
    }

    /// Each of its characters outside `[tags]`, folded, with its position in the cursor.
    pub fn outside_tags(self) -> impl Iterator<Item = (usize, char)> + use<'a> {
        let mut is_in_tag = false;
        self.chars().enumerate().filter(move |&(_, character)| {
            if matches!(character, '[' | ']') {
                is_in_tag = character == '[';
            }
            !is_in_tag
        })
    }

    /// The parts between its commas: always one at least. `max(1, 2), vex` has two.
    pub fn split_at_commas(self) -> Vec<Self> {
        let mut commas = Vec::new();
        let mut commas_before_open = Vec::new();
        for (position, character) in self.outside_tags() {
            match character {
                ',' => commas.push(position),
                '(' => commas_before_open.push(commas.len()),
                ')' => commas.truncate(commas_before_open.pop().unwrap_or(commas.len())),
                _ => {}
            }
        }
        let mut parts = Vec::new();
        let mut start = 0;
        for comma in commas {
            parts.push(self.take(comma).skip(start));
            start = comma + 1;
        }
        parts.push(self.skip(start));
        parts
    }

    /// What comes before a `#`, and the comment after it.
    pub fn split_comment(self) -> (Self, Option<Self>) {
        match self.outside_tags().find(|&(_, character)| character == '#') {
            Some((hash, _)) => (self.take(hash), Some(self.skip(hash + 1))),
            None => (self, None),
        }
    }

    /// An error that points at it.
    pub fn error(self, message: impl Display) -> ParseError {
        ParseError::new(self.start..self.end, message)
    }
}
