//! The words of a pasted attack.

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// A word or a sign of the text.
#[derive(Clone)]
pub struct Word {
    /// As it was printed, with the space before it, if any.
    printed: String,
    /// In lower case and plain signs.
    pub folded: String,
}

/// The words of some text, without the emphasis, hyphenation and ligatures of its typesetting.
pub fn words(typed: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut space = "";
    for character in typed.nfkc().filter(|c| !"*_\u{ad}".contains(*c)) {
        let folded = if character == '—' { character } else { text::fold(character) };
        if folded == ' ' {
            space = " ";
            continue;
        }
        let ends_in_letter = |word: &Word| word.folded.ends_with(char::is_alphabetic);
        let is_broken = matches!(&words[..], [.., start, hyphen]
            if ends_in_letter(start) && hyphen.printed == "-" && space == " " && character.is_lowercase());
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
            _ => words.push(Word { printed: format!("{space}{character}"), folded: folded.into() }),
        }
        space = "";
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

/// Some words without the punctuation at either end.
pub fn without_pauses(words: &[Word]) -> &[Word] {
    let is_pause = |word: &&Word| [",", ".", ";", "—", "-"].contains(&word.folded.as_str());
    let words = &words[words.iter().take_while(is_pause).count()..];
    &words[..words.len() - words.iter().rev().take_while(is_pause).count()]
}
