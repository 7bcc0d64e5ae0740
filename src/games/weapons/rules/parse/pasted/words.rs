//! The words of pasted text.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

use crate::text::{self, Name};

/// The most characters that are read beyond those typed, once ligatures are spelled out.
const MAX_ADDED_CHARACTERS: usize = 500;

/// A word or a sign of the text.
#[derive(Clone)]
pub struct Word {
    /// As it was printed, with the space before it, if any.
    printed: CompactString,
    /// In lower case and plain signs.
    pub folded: CompactString,
    pub starts_a_line: bool,
}

impl Word {
    /// Whether it was printed with a capital letter first.
    pub fn is_capitalised(&self) -> bool {
        self.printed.trim_start().starts_with(char::is_uppercase)
    }

    /// Whether it was printed with a small letter first.
    pub fn is_lower_case(&self) -> bool {
        self.printed.trim_start().starts_with(char::is_lowercase)
    }
}

/// The words of some text, without the Markdown, hyphenation and ligatures of its typesetting.
pub fn words(typed: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut space = "";
    let mut starts_a_line = false;
    // One Arabic ligature stands for 18 characters; those of a stat block add only a few.
    let characters = typed.nfkc().take(typed.chars().count() + MAX_ADDED_CHARACTERS);
    for character in characters.filter(|c| !matches!(c, '*' | '_' | '\u{ad}')) {
        let folded = if character == '—' { character } else { text::fold(character) };
        // Markdown starts a quotation or a title with these.
        if folded == ' ' || matches!(folded, '>' | '#') && (starts_a_line || words.is_empty()) {
            space = " ";
            starts_a_line |= matches!(character, '\n' | '\r');
            continue;
        }
        let ends_in_letter = |word: &Word| word.folded.ends_with(char::is_alphabetic);
        let is_broken = matches!(&words[..], [.., start, hyphen]
            if space == " " && hyphen.printed == "-" && ends_in_letter(start) && character.is_lowercase());
        if is_broken {
            words.pop();
            space = "";
        }
        match words.last_mut() {
            Some(word)
                if space.is_empty()
                    && folded.is_alphanumeric()
                    && word.folded.ends_with(char::is_alphanumeric) =>
            {
                word.printed.push(character);
                word.folded.push(folded);
            }
            _ => words.push(Word {
                printed: space.chars().chain([character]).collect(),
                folded: CompactString::from_iter([folded]),
                starts_a_line,
            }),
        }
        space = "";
        starts_a_line = false;
    }
    words
}

/// Some words as they were printed.
pub fn printed(words: &[Word]) -> String {
    words.iter().map(|word| word.printed.as_str()).collect::<String>().trim().into()
}

/// The folded word at a position, or nothing past the end.
pub fn at(words: &[Word], position: usize) -> &str {
    words.get(position).map_or("", |word| &word.folded)
}

/// The position of the first of some words that is wanted.
pub fn position(words: &[Word], wanted: &[&str]) -> Option<usize> {
    words.iter().position(|word| wanted.contains(&word.folded.as_str()))
}

/// The position at which a phrase first starts. Its words and signs are parted by spaces.
pub fn phrase(words: &[Word], wanted: &str) -> Option<usize> {
    (0..words.len()).find(|&start| starts_with(&words[start..], wanted))
}

/// Whether some words start with such a phrase.
pub fn starts_with(words: &[Word], wanted: &str) -> bool {
    wanted.split(' ').enumerate().all(|(index, word)| at(words, index) == word)
}

/// The words before the first of some, or else all of them.
pub fn before<'a>(words: &'a [Word], ends: &[&str]) -> &'a [Word] {
    &words[..position(words, ends).unwrap_or(words.len())]
}

/// A name as a label, shortened if it is too long for one.
pub fn label(name: &[Word]) -> Option<String> {
    let spellings =
        [printed(name), printed(before(name, &["("])), printed(name).chars().take(40).collect()];
    spellings.iter().find_map(|spelling| spelling.parse::<Name>().ok()).map(|name| name.to_string())
}

/// Some words without the punctuation at either end.
pub fn without_pauses(words: &[Word]) -> &[Word] {
    let is_pause = |word: &&Word| [",", ".", ";", "—", "-"].contains(&word.folded.as_str());
    let words = &words[words.iter().take_while(is_pause).count()..];
    &words[..words.len() - words.iter().rev().take_while(is_pause).count()]
}
