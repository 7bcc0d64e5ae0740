//! Stepping through a formula, past spaces and tags.

use winnow::{
    Parser,
    ascii::{alpha1, digit1},
    combinator::{alt, opt, repeat},
    error::EmptyError,
    token::take_till,
};

use super::ParseError;
use crate::text;

/// Stand-ins for `≤` and `≥`, and for any character that has no part in the notation.
pub const AT_MOST: &str = "\x01";
pub const AT_LEAST: &str = "\x02";
const UNKNOWN_CHARACTER: char = '\x03';

/// Words that books put after dice, and that mean no more than a tag does.
const DAMAGE_WORDS: &str = "damage magical nonmagical acid bludgeoning cold fire force lightning \
                            necrotic piercing poison psychic radiant slashing thunder";

/// Whether a word in lower case is "damage", or a type of it.
pub fn is_damage_word(word: &str) -> bool {
    DAMAGE_WORDS.split(' ').any(|known| known == word)
}

/// A formula in lower-case ASCII with one byte for each typed character, so that places carry over.
pub fn simplified(typed: &str) -> String {
    let simplify = |typed| match text::fold(typed) {
        'д' => 'd',
        'к' => 'k',
        'х' => 'x',
        '≤' => '\x01',
        '≥' => '\x02',
        plain @ ' '..='~' => plain,
        _ => UNKNOWN_CHARACTER,
    };
    let simplified: String = typed.chars().map(simplify).collect();
    // The "plus" of stat blocks, padded to the same length.
    without_inline_rolls(&simplified).replace(" plus ", "  +   ")
}

/// A formula with round brackets for Roll20's `[[` and `]]`, at the same length.
pub fn without_inline_rolls(formula: &str) -> String {
    formula.replace("[[", "( ").replace("]]]", "] )").replace("]]", " )")
}

/// A position in a simplified formula. Copying it is a way to look ahead.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    whole: &'a str,
    rest: &'a str,
    /// Where the last thing that was taken ends.
    taken_to: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(simplified: &'a str) -> Self {
        let mut scanner = Self { whole: simplified, rest: simplified, taken_to: 0 };
        scanner.skip_filler();
        scanner
    }

    /// Takes what a parser matches next, if it does.
    pub fn take<T>(&mut self, parser: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        let taken = opt(parser).parse_next(&mut self.rest).ok().flatten()?;
        self.taken_to = self.position();
        self.skip_filler();
        Some(taken)
    }

    /// Whether a parser would match next.
    pub fn sees<T>(mut self, parser: impl Parser<&'a str, T, EmptyError>) -> bool {
        self.take(parser).is_some()
    }

    /// Takes a whole number. One too large to hold becomes the largest, for a limit to refuse.
    pub fn number(&mut self) -> Option<i64> {
        self.take(digit1).map(|digits: &str| digits.parse().unwrap_or(i64::MAX))
    }

    /// What has not been taken.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// How many characters lie behind.
    pub fn position(&self) -> usize {
        self.whole.len() - self.rest.len()
    }

    /// What has been taken since a position.
    pub fn since(&self, start: usize) -> &'a str {
        &self.whole[start.min(self.taken_to)..self.taken_to]
    }

    /// An error in what has been taken since a position.
    pub fn error_since(&self, start: usize, message: impl std::fmt::Display) -> ParseError {
        ParseError::new(start..self.taken_to.max(start + 1), message)
    }

    /// An error at the next character.
    pub fn error_here(&self, message: impl std::fmt::Display) -> ParseError {
        self.error_since(self.position(), message)
    }

    fn skip_filler(&mut self) {
        let tag = ('[', take_till(0.., ['[', ']']), ']').void();
        let word = alpha1.verify(is_damage_word).void();
        let _: Result<(), EmptyError> =
            repeat(0.., alt((' '.void(), tag, word))).parse_next(&mut self.rest);
    }
}
