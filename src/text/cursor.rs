//! The cursor with which formulas and weapons are read.

use std::fmt::Display;

use super::{ParseError, fold};

/// A range of some typed text, which knows its place so that an error can point there. Copying it
/// is the way to look ahead. It matches characters as [`fold`] gives them.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    whole: &'a [char],
    pub start: usize,
    end: usize,
}

impl<'a> Cursor<'a> {
    /// All of some characters.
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

    /// Those characters as a string.
    pub fn folded(self) -> String {
        self.chars().collect()
    }

    /// Whether it has a first character, of which something holds.
    pub fn starts_with(self, holds: impl Fn(char) -> bool) -> bool {
        self.chars().next().is_some_and(holds)
    }

    /// Its first characters.
    pub fn take(self, count: usize) -> Self {
        Self { end: self.end.min(self.start + count), ..self }
    }

    /// All but its first characters.
    pub fn skip(self, count: usize) -> Self {
        Self { start: self.end.min(self.start + count), ..self }
    }

    /// From a position in the whole text, which may lie before its start, up to its start.
    pub fn since(self, position: usize) -> Self {
        Self { start: position.min(self.start), end: self.start, ..self }
    }

    /// From its start to the end of a later cursor.
    pub fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// From the first character of which something does not hold.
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

    /// Whether it has nothing but spaces.
    pub fn is_blank(self) -> bool {
        self.chars().all(char::is_whitespace)
    }

    /// What follows a prefix, if it starts with that prefix.
    pub fn strip_prefix(self, prefix: &str) -> Option<Self> {
        let length = prefix.chars().count();
        self.take(length).chars().eq(prefix.chars()).then(|| self.skip(length))
    }

    /// The same for a symbol, which may have spaces before it.
    pub fn strip_symbol(self, symbol: &str) -> Option<Self> {
        self.trimmed().strip_prefix(symbol)
    }

    /// The same for a whole word.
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

    /// The parts between its commas, of which there is at least one. A comma inside a pair of
    /// brackets parts nothing.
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
