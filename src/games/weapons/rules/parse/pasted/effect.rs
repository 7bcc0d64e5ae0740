//! Telling the damage of every hit from what depends on something.

use super::words::{Word, at, position, printed, without_pauses};
use crate::{
    dice::notation::{self, is_damage_word},
    games::weapons::rules::{
        catalogue,
        parse::notes::{self, has_dice, quoted},
    },
};

/// Words that make the damage before them depend on something.
const CONDITIONS: [&str; 6] = ["if", "unless", "when", "while", "on", "against"];
/// The most words between an amount and "damage", as in "acid, cold, fire, or poison".
const MAX_TYPE_WORDS: usize = 14;

/// Sorts what follows "Hit:" into what counts and what does not.
#[derive(Default)]
pub struct EffectReader {
    /// The dice that count.
    terms: Vec<String>,
    /// The passages that do not.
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
    /// Reads the words after "Hit:".
    pub fn read(&mut self, effect: &[Word]) {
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

    /// Quotes some words as left out, unless they are only punctuation.
    pub fn leave_out(&mut self, words: &[Word]) {
        let words = without_pauses(words);
        if !words.is_empty() {
            self.left_out.push(printed(words));
        }
    }

    /// The formula of what counts, and the notes, in which `counted` says what that is.
    pub fn finish(mut self, counted: &str) -> (String, Vec<String>) {
        if !self.left_out.is_empty() {
            let passages = notes::quoted_list(&self.left_out);
            self.notes.push(format!("Left out, as not {counted}: {passages}."));
        }
        (if self.terms.is_empty() { "0".into() } else { self.terms.join("+") }, self.notes)
    }
}

/// Whether some words start with an amount of damage that comes at once, and not turn by turn.
pub fn starts_with_damage(words: &[Word]) -> bool {
    amount(words)
        .is_some_and(|amount| !["at", "each", "every", "for"].contains(&at(amount.rest, 0)))
}

/// Some words without a comma or dash at their start.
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
        "" | "." | ";" | "plus" | "+" => true,
        "or" => amount(&rest[1..]).is_some(),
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
