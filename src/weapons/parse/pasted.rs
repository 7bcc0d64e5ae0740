//! Reading an attack as a stat block of either edition prints it.
//!
//! ```text
//! Tusk. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.
//! Paw. Melee Attack Roll: +6, reach 10 ft. Hit: 13 (2d8 + 4) Slashing damage plus 3 (1d6) Cold damage.
//! ```
//!
//! What is dealt on every hit counts. Every other word after "Hit:" is quoted in a note.

use unicode_normalization::UnicodeNormalization;

use super::{
    notes::{has_dice, quoted},
    piece::Piece,
};
use crate::{
    dice::notation::{self, is_damage_word},
    text::{self, Name},
    weapons::catalogue,
};

/// The words with which the description of an attack starts, after its name.
const KINDS: [&str; 5] = ["melee", "ranged", "weapon", "spell", "attack"];
/// Words that make the damage before them depend on something.
const CONDITIONS: [&str; 6] = ["if", "unless", "when", "while", "on", "against"];
/// The most words between an amount and "damage", as in "acid, cold, fire, or poison".
const MAX_TYPE_WORDS: usize = 14;

/// What a pasted attack says.
pub struct PastedAttack {
    pub name: String,
    pub bonus: Option<i32>,
    /// The damage of every hit, in dice notation.
    pub formula: String,
    pub notes: Vec<String>,
}

/// A word or a sign of the text.
#[derive(Clone)]
struct Word {
    /// As it was printed, with the space before it, if any.
    printed: String,
    folded: String,
}

/// The words of some text, without the emphasis, hyphenation and ligatures of its typesetting.
fn words(typed: &str) -> Vec<Word> {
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

fn printed(words: &[Word]) -> String {
    words.iter().map(|word| word.printed.as_str()).collect::<String>().trim().into()
}

/// The folded word at a position, or nothing past the end.
fn at(words: &[Word], position: usize) -> &str {
    words.get(position).map_or("", |word| &word.folded)
}

fn position(words: &[Word], wanted: &[&str]) -> Option<usize> {
    words.iter().position(|word| wanted.contains(&word.folded.as_str()))
}

/// What comes before and after "Hit:", if that is there and is not the end of a rule's name.
fn split_at_hit(words: &[Word]) -> Option<(&[Word], &[Word])> {
    let is_hit = |&index: &usize| {
        let before = index.checked_sub(1).map_or("", |before| at(words, before));
        (at(words, index), at(words, index + 1)) == ("hit", ":")
            && !["to", "first", "if", "-"].contains(&before)
    };
    (0..words.len()).find(is_hit).map(|index| (&words[..index], &words[index + 2..]))
}

/// The position of the sign of the bonus to hit, and the bonus.
fn bonus(head: &[Word]) -> Option<(usize, i32)> {
    (0..head.len()).find_map(|sign| {
        let number = format!("{}{}", at(head, sign), at(head, sign + 1));
        let is_signed = ["+", "-"].contains(&at(head, sign));
        let is_announced = sign >= 2
            && ["attack", "roll"].contains(&at(head, sign - 2))
            && at(head, sign - 1) == ":";
        let is_to_hit = (at(head, sign + 2), at(head, sign + 3)) == ("to", "hit");
        let bonus =
            number.parse::<i8>().ok().filter(|_| is_signed && (is_announced || is_to_hit))?;
        Some((sign, bonus.into()))
    })
}

/// Whether some text is an attack that gives its bonus to hit.
pub fn has_bonus(piece: Piece) -> bool {
    split_at_hit(&words(&piece.text())).is_some_and(|(head, _)| bonus(head).is_some())
}

/// Whether some text is an attack, or the "Hit:" sentence of one, and not just a label and dice.
pub fn is_attack(piece: Piece) -> bool {
    split_at_hit(&words(&piece.text())).is_some_and(|(head, effect)| {
        let is_prose = position(effect, &["damage", "target", "creature"])
            .is_some_and(|word| at(effect, word + 1) != "-");
        bonus(head).is_some() || is_prose || effect.last().is_some_and(|word| word.folded == ".")
    })
}

/// Reads an attack.
pub fn read(typed: &str) -> PastedAttack {
    let words = words(typed);
    let (head, effect) = split_at_hit(&words).unwrap_or((&[], &words));
    let bonus = bonus(head);
    let name_end = [position(head, &[".", ":", ","]), bonus.map(|(sign, _)| sign), kind(head)];
    let (name, details) = head.split_at(name_end.into_iter().flatten().min().unwrap_or(head.len()));

    let mut reader = EffectReader::default();
    let has_more_to_say = position(details, &["("]).is_some() || has_dice(&printed(head));
    if has_more_to_say {
        reader.leave_out(if has_dice(&printed(name)) { head } else { remarks(details) });
    }
    reader.read(effect);
    let EffectReader { terms, left_out, mut notes } = reader;
    if !left_out.is_empty() {
        notes.push(format!(
            "Left out, as not the damage of every hit: {}.",
            text::spoken_list(&left_out)
        ));
    }
    let formula = if terms.is_empty() { "0".into() } else { terms.join("+") };
    PastedAttack { name: label(name), bonus: bonus.map(|(_, bonus)| bonus), formula, notes }
}

/// Where "Melee Weapon Attack" or the like starts.
fn kind(head: &[Word]) -> Option<usize> {
    let colon = position(head, &[":"])?;
    let is_of_kind = |word: &&Word| {
        KINDS.contains(&word.folded.as_str()) || ["or", "roll"].contains(&word.folded.as_str())
    };
    let length = head[..colon].iter().rev().take_while(is_of_kind).count();
    (length > 1).then_some(colon - length)
}

/// The bracketed remarks among an attack's details; or all of them, if they have dice.
fn remarks(details: &[Word]) -> &[Word] {
    let close = details.iter().rposition(|word| word.folded == ")");
    match (position(details, &["("]), close) {
        (Some(open), Some(close)) if open < close && !has_dice(&printed(details)) => {
            &details[open + 1..close]
        }
        _ => details,
    }
}

/// An attack's name, shortened if it is too long for a label.
fn label(name: &[Word]) -> String {
    let without_remark = &name[..position(name, &["("]).unwrap_or(name.len())];
    let spellings =
        [printed(name), printed(without_remark), printed(name).chars().take(40).collect()];
    let name = spellings.iter().find_map(|spelling| spelling.parse::<Name>().ok());
    name.map_or_else(|| "Hit".into(), |name| name.to_string())
}

/// Sorts what follows "Hit:" into what counts and what does not.
#[derive(Default)]
struct EffectReader {
    terms: Vec<String>,
    left_out: Vec<String>,
    notes: Vec<String>,
}

/// An amount of damage with its type, such as "7 (2d6) fire damage".
struct Amount<'a> {
    dice: String,
    /// A note, if the mean in front of the dice is not theirs.
    misprint: Option<String>,
    rest: &'a [Word],
}

impl EffectReader {
    fn read(&mut self, effect: &[Word]) {
        let mut rest = effect;
        // The first amount counts even where an "or" offers another in its place.
        let is_usual = |first: &Amount| {
            !CONDITIONS.contains(&at(skip_pause(first.rest), 0))
                || alternative(first.rest).is_some()
        };
        let mut next = amount(effect).filter(is_usual);
        while let Some(amount) = next {
            self.terms.push(amount.dice);
            self.notes.extend(amount.misprint);
            rest = amount.rest;
            if let Some(length) = alternative(rest) {
                self.leave_out(&rest[..length]);
                rest = &rest[length..];
            }
            next = addition(rest).filter(|more| is_unconditional(more.rest));
        }
        self.leave_out(rest);
    }

    fn leave_out(&mut self, words: &[Word]) {
        let is_pause = |word: &&Word| [",", ".", ";", "—", "-"].contains(&word.folded.as_str());
        let words = &words[words.iter().take_while(is_pause).count()..];
        let words = &words[..words.len() - words.iter().rev().take_while(is_pause).count()];
        if !words.is_empty() {
            self.left_out.push(quoted(&printed(words)));
        }
    }
}

fn skip_pause(words: &[Word]) -> &[Word] {
    if [",", "—", "-"].contains(&at(words, 0)) { &words[1..] } else { words }
}

/// The amount that some words start with.
fn amount(words: &[Word]) -> Option<Amount<'_>> {
    let is_of_formula = |word: &&Word| {
        word.folded.contains(|c: char| c.is_ascii_digit() || "+-/()!<=>".contains(c))
    };
    let longest = words.iter().take(60).take_while(is_of_formula).count();
    let parsed = |words: &[Word]| notation::parse(&printed(words), &catalogue::names(false)).ok();
    let (length, dice, is_misprinted) = (1..=longest).rev().find_map(|length| {
        let is_stat_block = length > 3 && (at(words, 1), at(words, length - 1)) == ("(", ")");
        let whole = parsed(&words[..length]).map(|formula| (length, formula.expression, false));
        whole.or_else(|| {
            Some((length, parsed(&words[1..length]).filter(|_| is_stat_block)?.expression, true))
        })
    })?;
    let rest = &words[length..];
    if at(rest, 0) == "(" && has_dice(at(rest, 1)) {
        return None;
    }
    let misprint = is_misprinted.then(|| {
        format!(
            "In {}, {} is not the mean of the dice. The dice count.",
            quoted(&printed(&words[..length])),
            at(words, 0)
        )
    });
    Some(Amount { dice: dice.to_string(), misprint, rest: &rest[type_length(rest)?..] })
}

/// How many of some words give a type of damage; `None` if they measure something else.
fn type_length(words: &[Word]) -> Option<usize> {
    let is_listed =
        |word: &&Word| is_damage_word(&word.folded) || ["or", ","].contains(&word.folded.as_str());
    let listed = &words[..words.iter().take(MAX_TYPE_WORDS).take_while(is_listed).count()];
    let unusual_type = (at(words, 1) == "damage").then_some(1);
    match position(listed, &["damage"]).or(unusual_type) {
        Some(damage) => Some(damage + 1),
        None if is_damage_word(at(words, 0)) => Some(1),
        None => (is_unconditional(words) || CONDITIONS.contains(&at(words, 0))).then_some(0),
    }
}

/// The amount that "plus" or "and" adds at the start of some words.
fn addition(words: &[Word]) -> Option<Amount<'_>> {
    let (joint, rest) = skip_pause(words).split_first()?;
    let filler = rest
        .iter()
        .take_while(|word| ["an", "extra", "additional"].contains(&word.folded.as_str()));
    ["plus", "and", "+"]
        .contains(&joint.folded.as_str())
        .then(|| amount(&rest[filler.count()..]))
        .flatten()
}

/// Whether the words after an amount leave it unconditional: only some ways of going on do.
fn is_unconditional(after: &[Word]) -> bool {
    let rest = skip_pause(after);
    let clause = &rest[..position(rest, &[".", ";", ",", ")"]).unwrap_or(rest.len())];
    match at(rest, 0) {
        "" | "." | ";" | "or" | "plus" | "+" => true,
        // In "plus 1d4 fire damage and 1d4 cold damage if…", the condition may be for both.
        "and" => addition(after).is_none_or(|more| is_unconditional(more.rest)),
        "(" | "of" => {
            position(clause, &CONDITIONS).is_none()
                && position(clause, &["choice", "type"]).is_some()
        }
        _ => false,
    }
}

/// The length of an alternative, such as ", or 8 (1d10 + 3) slashing damage if used with two
/// hands", at the start of some words. It ends at a pause before "plus", or with all of them.
fn alternative(words: &[Word]) -> Option<usize> {
    let clause = &words[..position(words, &[".", ";"]).unwrap_or(words.len())];
    let or = position(clause, &["or"]).filter(|&or| amount(&words[or + 1..]).is_some())?;
    if position(&words[..or], &["plus", "and"]).is_some() {
        return None;
    }
    let is_end = |&index: &usize| {
        [",", "—", "-"].contains(&at(words, index)) && at(words, index + 1) == "plus"
    };
    let end = (or..clause.len()).find(is_end).filter(|&end| {
        let is_own_clause = |index: usize| at(words, index) == "," && at(words, index + 1) == "and";
        let has_condition =
            position(&words[or..end], &["if", "in", "at", "with", "while", "when"]).is_some();
        has_condition && !(or..end).any(is_own_clause)
    });
    Some(end.unwrap_or(words.len()))
}
