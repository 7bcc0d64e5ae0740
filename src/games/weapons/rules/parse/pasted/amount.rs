//! One amount in a stat block: `7 (1d8 + 3) fire damage` is the dice `1d8+3`, of the type `fire`.

use super::words::{Word, at, first, printed, skip, starts_with, strip, tails};
use crate::dice::{Expression, exact::quick_mean, notation};

/// The most words and signs in the dice of an amount.
const MAX_FORMULA: usize = 11;
/// How far the number before the dice may be from their mean. Books often round up, or are one out.
const MAX_MISPRINT: f64 = 1.5;

pub struct Amount<'a> {
    pub dice: Expression,
    pub mean: f64,
    /// The type, or `damage` if none is named. `None` where the amount is not said to be damage.
    pub damage_type: Option<&'a str>,
    /// True of `12 (1d6 + 2)`, where nobody can tell which of the two is meant.
    pub is_misprinted: bool,
    /// The words after it.
    pub rest: &'a [Word],
}

impl<'a> Amount<'a> {
    /// The number or dice that `words` start with.
    pub fn read(words: &'a [Word]) -> Option<Self> {
        let in_brackets = strip(words, "# (").and_then(formula).and_then(|(dice, rest)| {
            let rest = strip(rest, ")")?;
            (!dice.pools().is_empty()).then_some((dice, rest))
        });
        let stated: Option<f64> = in_brackets.as_ref().and_then(|_| at(words, 0).parse().ok());
        let (dice, rest) = in_brackets.or_else(|| formula(words))?;
        let mean = quick_mean(&dice)?;
        let is_misprinted =
            stated.is_some_and(|stated| (stated - mean).abs() > MAX_MISPRINT + 1e-9);
        let (damage_type, rest) = damage_type(rest);
        Some(Self { dice, mean, damage_type, is_misprinted, rest })
    }

    /// The same, but not a bare number such as the 10 of "10 feet".
    pub fn read_dice_or_damage(words: &'a [Word]) -> Option<Self> {
        let is_near = |word: &Word| word.is_dice() || word.is("TYPE|damage");
        if !first(words, 4).iter().any(is_near) {
            return None;
        }
        Self::read(words).filter(|it| it.damage_type.is_some() || !it.dice.pools().is_empty())
    }
}

/// The index at which the first amount of damage starts.
pub fn find_damage(words: &[Word]) -> Option<usize> {
    tails(words).position(|tail| {
        Amount::read_dice_or_damage(tail).is_some_and(|it| it.damage_type.is_some())
    })
}

/// The sum that `words` start with, such as `2d6 + 3`, and the words after it.
fn formula(words: &[Word]) -> Option<(Expression, &[Word])> {
    let is_term = |index| words.get(index).is_some_and(|it: &Word| it.is_dice() || it.is_number());
    if !is_term(0) {
        return None;
    }
    let mut length = 1;
    // In "1d6 + 3 (1d6) fire", the 3 belongs to the next amount.
    while length < MAX_FORMULA
        && is_term(length + 1)
        && (starts_with(&words[length..], "+|-")
            || words[length].is("plus") && words[length + 1].is_dice())
        && !starts_with(&words[length..], "+ # (")
    {
        length += 2;
    }
    let (sum, rest) = words.split_at(length);
    Some((notation::parse(&printed(sum), &[]).ok()?.expression, rest))
}

/// The first type in "acid, cold, or fire damage" or the like, and the words after all of that.
fn damage_type(words: &[Word]) -> (Option<&str>, &[Word]) {
    let words = skip(skip(words, "points|point of"), "magical|nonmagical");
    let is_listed = |word: &&Word| word.is("TYPE|or|and|,|/");
    let length = words.iter().take_while(is_listed).count();
    let starts_with_type = starts_with(words, "TYPE");
    match strip(&words[length..], "damage|dmg") {
        Some(rest) if starts_with_type || length == 0 => (Some(at(words, 0)), rest),
        _ if starts_with_type => (Some(at(words, 0)), &words[1..]),
        _ => (None, words),
    }
}
