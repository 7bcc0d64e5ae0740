//! Parts of what was typed, which know their place in it so that an error can point there.

use std::fmt::Display;

use crate::{dice::notation::ParseError, text};

/// Some consecutive characters of a weapon.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    whole: &'a [char],
    pub start: usize,
    end: usize,
}

impl<'a> Piece<'a> {
    /// All of some characters.
    pub fn new(whole: &'a [char]) -> Self {
        Self { whole, start: 0, end: whole.len() }
    }

    /// As it was typed.
    pub fn text(self) -> String {
        self.whole[self.start..self.end].iter().collect()
    }

    /// In lower case and plain signs, with one character for each that was typed.
    pub fn folded(self) -> String {
        self.whole[self.start..self.end].iter().copied().map(text::fold).collect()
    }

    /// Its first characters.
    pub fn take(self, count: usize) -> Self {
        Self { end: self.end.min(self.start + count), ..self }
    }

    /// All but its first characters.
    pub fn skip(self, count: usize) -> Self {
        Self { start: self.end.min(self.start + count), ..self }
    }

    /// From its start to the end of a later piece.
    pub fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// Without the spaces at either end.
    pub fn trimmed(self) -> Self {
        let folded = self.folded();
        let leading = folded.len() - folded.trim_start().len();
        self.skip(leading).take(folded.trim().chars().count())
    }

    /// Whether it has nothing but spaces.
    pub fn is_blank(self) -> bool {
        self.folded().trim().is_empty()
    }

    /// What follows a word, if it starts with that word.
    pub fn strip_word(self, word: &str) -> Option<Self> {
        let piece = self.trimmed();
        let is_whole_word = !piece.folded().strip_prefix(word)?.starts_with(char::is_alphabetic);
        is_whole_word.then(|| piece.skip(word.len()))
    }

    /// What follows a symbol, if it starts with that symbol.
    pub fn strip_symbol(self, symbol: char) -> Option<Self> {
        let piece = self.trimmed();
        piece.folded().starts_with(symbol).then(|| piece.skip(1))
    }

    /// Each of its characters outside `[tags]`, folded, with its position in the piece.
    pub fn outside_tags(self) -> impl Iterator<Item = (usize, char)> + use<'a> {
        let mut is_in_tag = false;
        let characters = self.whole[self.start..self.end].iter().copied().map(text::fold);
        characters.enumerate().filter(move |&(_, character)| {
            if matches!(character, '[' | ']') {
                is_in_tag = character == '[';
            }
            !is_in_tag
        })
    }

    /// The parts between its commas, of which there is at least one.
    pub fn split_at_commas(self) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut start = 0;
        for (comma, _) in self.outside_tags().filter(|&(_, character)| character == ',') {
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
