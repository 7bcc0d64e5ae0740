//! The tokens of a formula, between which spaces, tags and damage words are skipped.

use std::fmt::Display;

use crate::text::{self, Cursor, ParseError};

/// Stands in for any character that has no part in the notation.
const UNKNOWN_CHARACTER: char = '\x03';

/// Words that books put after dice, and that mean no more than a tag does.
#[rustfmt::skip]
const DAMAGE_WORDS: [&str; 16] = [
    "damage", "magical", "nonmagical", "acid", "bludgeoning", "cold", "fire", "force", "lightning",
    "necrotic", "piercing", "poison", "psychic", "radiant", "slashing", "thunder",
];

/// Whether `word`, in lower case, is "damage" or a type of damage.
pub fn is_damage_word(word: &str) -> bool {
    DAMAGE_WORDS.contains(&word)
}

/// `typed` in the notation's own characters: `2Д6 − 1` is `2d6 - 1`. The length stays the same, so
/// an error points at the right place.
pub fn simplified(typed: &str) -> Vec<char> {
    let simplify = |typed| match text::fold(typed) {
        'д' => 'd',
        'к' => 'k',
        'х' => 'x',
        plain @ (' '..='~' | '≤' | '≥') => plain,
        _ => UNKNOWN_CHARACTER,
    };
    let simplified: String = typed.chars().map(simplify).collect();
    // The "plus" of stat blocks, padded to the same length.
    without_inline_rolls(&simplified).replace(" plus ", "  +   ").chars().collect()
}

/// `formula` with round brackets for Roll20's `[[` and `]]`, at the same length.
pub fn without_inline_rolls(formula: &str) -> String {
    formula.replace("[[", "( ").replace("]]]", "] )").replace("]]", " )")
}

pub fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
}

pub fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// In a formula, a cursor starts where the last token that it took ends.
impl Cursor<'_> {
    /// This cursor past any spaces, tags and damage words.
    pub(super) fn next_token(mut self) -> Self {
        loop {
            self = self.skip_while(|c| c == ' ');
            let in_tag = self.strip_prefix("[");
            let after_tag =
                in_tag.and_then(|tag| tag.skip_while(|c| c != '[' && c != ']').strip_prefix("]"));
            let after_word = self.skip_while(is_letter);
            self = match after_tag {
                Some(rest) => rest,
                None if is_damage_word(&after_word.since(self.start).text()) => after_word,
                None => return self,
            };
        }
    }

    /// Whether the next token starts with one of `characters`.
    pub(super) fn sees(self, characters: &str) -> bool {
        self.next_token().starts_with(|c| characters.contains(c))
    }

    /// Moves past the first of `tokens` that is next, and returns it.
    pub(super) fn token(&mut self, tokens: &[&'static str]) -> Option<&'static str> {
        self.token_before(tokens, |_| true)
    }

    /// The same, but only if `holds` is true of the text straight after the token.
    pub(super) fn token_before(
        &mut self,
        tokens: &[&'static str],
        holds: impl Fn(Self) -> bool,
    ) -> Option<&'static str> {
        let next = self.next_token();
        let (token, rest) =
            tokens.iter().find_map(|&token| Some((token, next.strip_prefix(token)?)))?;
        *self = holds(rest).then_some(rest)?;
        Some(token)
    }

    /// Moves past one or more characters for which `is_of_kind` is true, and returns them.
    pub(super) fn token_of(&mut self, is_of_kind: impl Fn(char) -> bool) -> Option<String> {
        let next = self.next_token();
        *self = next.starts_with(&is_of_kind).then(|| next.skip_while(&is_of_kind))?;
        Some(self.since(next.start).text())
    }

    /// Takes a sign such as `>=`, which may be typed `≥`.
    pub(super) fn comparison(&mut self) -> Option<&'static str> {
        Some(match self.token(&["<=", ">=", "≤", "≥", "<", ">", "="])? {
            "≤" => "<=",
            "≥" => ">=",
            sign => sign,
        })
    }

    /// Takes a whole number. One too large to hold becomes the largest, for a limit to refuse.
    pub(super) fn number(&mut self) -> Option<i64> {
        self.token_of(is_digit).map(|digits| digits.parse().unwrap_or(i64::MAX))
    }

    /// An error that points from `start` up to this cursor, and at one character at least.
    pub(super) fn error_since(self, start: usize, message: impl Display) -> ParseError {
        ParseError::new(start..self.start.max(start + 1), message)
    }

    /// An error at the start of the next token.
    pub(super) fn error_here(self, message: impl Display) -> ParseError {
        self.error_since(self.next_token().start, message)
    }
}
