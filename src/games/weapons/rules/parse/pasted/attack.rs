//! Reading an attack as a stat block of either edition prints it.
//!
//! ```text
//! Tusk. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.
//! Paw. Melee Attack Roll: +6, reach 10 ft. Hit: 13 (2d8 + 4) Slashing damage plus 3 (1d6) Cold damage.
//! ```
//!
//! What is dealt on every hit counts. What else follows "Hit:" is quoted in a note.

use super::{
    PastedAction,
    effect::EffectReader,
    words::{Word, at, label, position, printed, without_pauses},
};
use crate::games::weapons::rules::{
    parse::notes::has_dice,
    rules::{Rule, Rules, Value},
};

/// The words with which the description of an attack starts, after its name.
const KINDS: [&str; 5] = ["melee", "ranged", "weapon", "spell", "attack"];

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

/// Whether some words are an attack that gives its bonus to hit.
pub fn has_bonus(words: &[Word]) -> bool {
    split_at_hit(words).is_some_and(|(head, _)| bonus(head).is_some())
}

/// Whether some words are an attack, or the "Hit:" sentence of one, and not just a label and dice.
pub fn is_attack(words: &[Word]) -> bool {
    split_at_hit(words).is_some_and(|(head, effect)| {
        let is_prose = position(effect, &["damage", "target", "creature"])
            .is_some_and(|word| at(effect, word + 1) != "-");
        bonus(head).is_some() || is_prose || effect.last().is_some_and(|word| word.folded == ".")
    })
}

/// Reads an attack.
pub fn read(words: &[Word]) -> PastedAction {
    let (head, effect) = split_at_hit(words).unwrap_or((&[], words));
    let bonus = bonus(head);
    let details_start = [bonus.map(|(sign, _)| sign), kind(head), position(head, &[":"])];
    let (opening, details) =
        head.split_at(details_start.into_iter().flatten().min().unwrap_or(head.len()));
    let opening = without_pauses(opening);
    // The name is the last sentence before the details.
    let (earlier, name) = opening
        .split_at(opening.iter().rposition(|word| word.folded == ".").map_or(0, |stop| stop + 1));

    let mut reader = EffectReader::default();
    reader.leave_out(if has_dice(&printed(name)) { opening } else { earlier });
    if position(details, &["("]).is_some() || has_dice(&printed(details)) {
        reader.leave_out(remarks(details));
    }
    reader.read(effect);
    let (formula, notes) = reader.finish("the damage of every hit");
    let kind = &details[..position(details, &[":"]).unwrap_or(0)];
    let says = |word| position(kind, &[word]).is_some();
    let mut rules = Rules::default();
    rules.set(Rule::NoWeapon, says("spell").then_some(Value::On));
    rules.set(
        Rule::Ranged,
        (says("ranged") && !says("melee") && !says("spell")).then_some(Value::On),
    );
    let name = label(name).unwrap_or_else(|| "Hit".into());
    PastedAction { name, bonus: bonus.map(|(_, bonus)| bonus), formula, rules, notes }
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
