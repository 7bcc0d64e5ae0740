//! The words of pasted text, and patterns that match them.
//!
//! `"***Bite.*** 7 (2d6) pierc-\ning"` has the words `bite . 7 ( 2d6 ) piercing`. A line break is
//! only a space, since a paste may lose its breaks or have them anywhere.
//!
//! A pattern is words parted by spaces. `"on a failed save|one / on? failure"` matches both
//! "on a failed one" and "Failure".
//!
//! | In a pattern | Matches |
//! |---|---|
//! | `a\|b`, `a?` | Either word; a word or nothing |
//! | `#`, `TYPE` | Any number; any type of damage |
//! | `…` | A few words of one clause, or none |
//! | `a b / c d` | Either whole alternative |

use std::{iter, ops::Range};

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

use crate::{
    dice::notation::is_damage_word,
    text::{self, Cursor, Name},
};

/// The most letters that a ligature stands for, as `ﬃ` does.
const MAX_LIGATURE: usize = 3;
/// The most words that `…` stands for.
const MAX_GAP: usize = 6;
/// The most columns that a quotation takes, and that the dice which it had no room for take.
const QUOTED_WIDTH: u16 = 110;
const DICE_WIDTH: u16 = 60;

/// A word or a sign.
pub struct Word {
    /// As it was printed, with the space before it, if any.
    printed: CompactString,
    /// In lower case and plain signs.
    folded: CompactString,
    /// Its characters in the typed weapon.
    pub place: Range<usize>,
}

impl Word {
    pub fn is_capitalised(&self) -> bool {
        self.printed.trim_start().starts_with(char::is_uppercase)
    }

    /// True of `2d6` and `d8`.
    pub fn is_dice(&self) -> bool {
        let after_count = self.folded.trim_start_matches(|c: char| c.is_ascii_digit());
        let sides = after_count.strip_prefix('d').unwrap_or_default();
        sides.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_number(&self) -> bool {
        self.folded.chars().all(|c| c.is_ascii_digit())
    }

    /// Whether it is one of `choices`, such as `"feet|ft|#"`.
    pub fn is(&self, choices: &str) -> bool {
        choices.split('|').any(|choice| match choice {
            "#" => self.is_number(),
            "TYPE" => self.folded != "damage" && is_damage_word(&self.folded),
            _ => self.folded == choice,
        })
    }

    /// True of "not", "isn't", "other" and the like.
    pub fn is_negation(&self) -> bool {
        self.folded.ends_with("n't")
            || self.is("no|not|never|cannot|cant|isnt|doesnt|hasnt|other|non|unless|without|except")
    }

    pub fn is_within(&self, words: &[Word]) -> bool {
        words.iter().any(|word| word.place == self.place)
    }
}

/// The words of `typed`, without the Markdown, hyphenation and ligatures of its typesetting.
pub fn split(typed: Cursor) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut space = "";
    for (place, typed) in (typed.start..).zip(typed.text().chars()) {
        for character in iter::once(typed).nfkc().take(MAX_LIGATURE) {
            let folded = if character == '—' { character } else { text::fold(character) };
            if matches!(character, '*' | '_' | '\u{ad}') {
                continue;
            }
            if matches!(folded, ' ' | '>' | '#' | '|' | '•') {
                space = " ";
                continue;
            }
            if !space.is_empty() && character.is_lowercase() && ends_in_broken_word(&words) {
                words.pop();
                space = "";
            }
            let is_of_word = |c: char| c.is_alphanumeric() || c == '\'';
            match words.last_mut() {
                Some(word)
                    if space.is_empty()
                        && is_of_word(folded)
                        && word.folded.ends_with(is_of_word)
                        && !(folded == '\'' && word.is_number()) =>
                {
                    word.printed.push(character);
                    word.folded.push(folded);
                    word.place.end = place + 1;
                }
                _ => words.push(Word {
                    printed: space.chars().chain([character]).collect(),
                    folded: CompactString::from_iter([folded]),
                    place: place..place + 1,
                }),
            }
            space = "";
        }
    }
    join_abbreviations(words)
}

/// True after "pierc-".
fn ends_in_broken_word(words: &[Word]) -> bool {
    matches!(words, [.., start, hyphen]
        if hyphen.printed == "-" && start.folded.ends_with(char::is_alphabetic))
}

/// Makes the full stop in "10 ft. away" part of `ft`, so that it ends no sentence.
fn join_abbreviations(words: Vec<Word>) -> Vec<Word> {
    let mut joined: Vec<Word> = Vec::new();
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        let goes_on = words.peek().is_some_and(|next| !next.is_capitalised());
        match joined.last_mut() {
            Some(last) if word.is(".") && goes_on && last.is("ft|vs|min|lb") => {
                last.printed.push('.');
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// The folded word at `index`, or `""` past the end.
pub fn at(words: &[Word], index: usize) -> &str {
    words.get(index).map_or("", |word| &word.folded)
}

/// What follows `pattern`, if `words` start with it.
pub fn strip<'a>(words: &'a [Word], pattern: &str) -> Option<&'a [Word]> {
    pattern.split(" / ").find_map(|alternative| strip_alternative(words, alternative))
}

fn strip_alternative<'a>(mut words: &'a [Word], mut steps: &str) -> Option<&'a [Word]> {
    while !steps.is_empty() {
        let (step, later) = steps.split_once(' ').unwrap_or((steps, ""));
        if step == "…" {
            let gap = before(first(words, MAX_GAP), ".|,|;|and|takes|deals");
            return (0..=gap.len()).find_map(|length| strip_alternative(&words[length..], later));
        }
        match words.split_first() {
            Some((word, after)) if word.is(step.trim_end_matches('?')) => words = after,
            _ if step.ends_with('?') => {}
            _ => return None,
        }
        steps = later;
    }
    Some(words)
}

/// What follows `pattern`, or all of `words` if they do not start with it.
pub fn skip<'a>(words: &'a [Word], pattern: &str) -> &'a [Word] {
    strip(words, pattern).unwrap_or(words)
}

pub fn starts_with(words: &[Word], pattern: &str) -> bool {
    strip(words, pattern).is_some()
}

pub fn ends_with(words: &[Word], pattern: &str) -> bool {
    tails(last(words, 6)).any(|tail| strip(tail, pattern).is_some_and(<[Word]>::is_empty))
}

/// The index at which `pattern` first matches.
pub fn find(words: &[Word], pattern: &str) -> Option<usize> {
    tails(words).position(|tail| starts_with(tail, pattern))
}

pub fn has(words: &[Word], pattern: &str) -> bool {
    find(words, pattern).is_some()
}

/// The words before `pattern`, or all of them if it is not there.
pub fn before<'a>(words: &'a [Word], pattern: &str) -> &'a [Word] {
    &words[..find(words, pattern).unwrap_or(words.len())]
}

/// The words before `rest`, which is the end of `words`.
pub fn up_to<'a>(words: &'a [Word], rest: &[Word]) -> &'a [Word] {
    &words[..words.len() - rest.len()]
}

/// The first `count` words, or as many as there are.
pub fn first(words: &[Word], count: usize) -> &[Word] {
    &words[..count.min(words.len())]
}

/// The last `count` words, or as many as there are.
pub fn last(words: &[Word], count: usize) -> &[Word] {
    &words[words.len().saturating_sub(count)..]
}

/// The words from the first on, from the second on, and so on.
pub fn tails(words: &[Word]) -> impl DoubleEndedIterator<Item = &[Word]> {
    (0..words.len()).map(|start| &words[start..])
}

/// Each sentence, with its full stop.
pub fn sentences(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    words.split_inclusive(|word| word.is("."))
}

/// The words after the last full stop.
pub fn last_sentence(words: &[Word]) -> &[Word] {
    words.rsplit(|word| word.is(".")).next().unwrap_or_default()
}

/// The sentence of `words` that `word` stands in.
pub fn sentence_of<'a>(words: &'a [Word], word: &Word) -> &'a [Word] {
    sentences(words).find(|sentence| word.is_within(sentence)).unwrap_or(words)
}

/// `words` without the punctuation at either end.
pub fn trimmed(words: &[Word]) -> &[Word] {
    let is_pause = |word: &&Word| word.is(",|.|;|—|-");
    let words = &words[words.iter().take_while(is_pause).count()..];
    &words[..words.len() - words.iter().rev().take_while(is_pause).count()]
}

pub fn printed(words: &[Word]) -> String {
    words.iter().map(|word| word.printed.as_str()).collect::<String>().trim().into()
}

/// `name` as a weapon's label, shortened if it is too long for one.
pub fn label(name: &[Word]) -> Option<String> {
    let spellings =
        [printed(name), printed(before(name, "(")), printed(name).chars().take(40).collect()];
    spellings.iter().find_map(|spelling| spelling.parse::<Name>().ok()).map(|name| name.to_string())
}

/// `passages` between two `mark`s, or `None` if they are only punctuation. A long quotation is cut
/// short, and names the dice that were cut: `"the target burns and…", with 2d6`.
pub fn quoted(passages: &[&[Word]], mark: char) -> Option<String> {
    let passages = passages.iter().map(|words| trimmed(words)).filter(|words| !words.is_empty());
    let whole =
        passages.clone().map(printed).reduce(|so_far, next| format!("{so_far} … {next}"))?;
    let shown = text::clip(&whole, QUOTED_WIDTH);
    let dice = passages.flatten().filter(|word| word.is_dice()).map(|word| word.printed.trim());
    let hidden: Vec<String> = dice.filter(|dice| !shown.contains(dice)).map(Into::into).collect();
    Some(match text::clip(&text::spoken_list(&hidden), DICE_WIDTH) {
        hidden if hidden.is_empty() => format!("{mark}{shown}{mark}"),
        hidden => format!("{mark}{shown}{mark}, with {hidden}"),
    })
}
