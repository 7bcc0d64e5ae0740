//! Finding where a weapon's label ends.
//!
//! A label may hold commas and colons, and a rule may have a colon before its value. The label of
//! `Fighter, Graze: 1d6` is "Fighter, Graze", but `1d6, graze: 4` has none.

use super::{advice::shown, formula, rule};
use crate::{
    games::weapons::rules::{
        rule_table::{Rule, Takes, Value},
        written::WrittenWeapon,
    },
    text::{Cursor, Name, ParseError},
};

/// More commas and colons than a name has room for.
const MAX_SIGNS: usize = 100;

/// The label, if there is one, and the rest.
pub fn split(whole: Cursor) -> (Option<Cursor>, Cursor) {
    let mut colon = None;
    let mut last_comma = None;
    let signs = whole.outside_tags().filter(|(_, character)| matches!(character, ',' | ':'));
    for (position, character) in signs.take(MAX_SIGNS) {
        let is_in_rule = |comma| colon.is_some() || starts_rules(whole, comma, position);
        if character == ',' {
            last_comma = Some(position);
        } else if !last_comma.is_some_and(is_in_rule) {
            colon = Some(position);
            last_comma = None;
        }
    }
    match colon {
        Some(colon) => (Some(whole.take(colon)), whole.skip(colon + 1)),
        None => (None, whole),
    }
}

/// Whether the `comma` before a weapon's first `colon` starts a rule, and is no part of a label.
fn starts_rules(whole: Cursor, comma: usize, colon: usize) -> bool {
    let first_part = whole.split_at_commas()[0];
    if colon > first_part.chars().count() && formula::is_formula(first_part) {
        return true;
    }
    // Dice after the colon may be the weapon, as in "Thief, Sneak Attack: 4d6".
    match rule::read(whole.skip(comma + 1).split_at_commas()[0]) {
        Ok((rule, Value::Dice(_) | Value::NamedDice(..))) => rule == Rule::ToHit,
        read => read.is_ok(),
    }
}

/// The label in its standard form, unless it is no name.
pub fn read(label: Cursor) -> Result<String, ParseError> {
    label.text().parse::<Name>().map(|name| name.to_string()).map_err(|cause| label.error(cause))
}

/// Refuses a label that seems to hold a part of the turn, as in `Main: 1d6+4 Off hand: 1d6`. One
/// that only describes `weapon`, as in `Fireball (8d6): 8d6`, is let through.
pub fn check(label: Cursor, weapon: &WrittenWeapon) -> Result<(), ParseError> {
    let refusal = |remedy| {
        let label_text = shown(&label.text());
        label.error(format!("all of '{label_text}' would be the label, and not count: {remedy}"))
    };
    let folded = label.folded();
    // A draft takes the place of the colon too.
    let with_colon = label.start..label.start + folded.chars().count() + 1;
    if let Some((_, last_part)) = folded.rsplit_once(',')
        && let Some(rule) = Rule::ALL.into_iter().find(|rule| rule.name() == last_part.trim())
        && matches!(rule.description().takes, Takes::Dice(_))
    {
        let error =
            ParseError { place: with_colon, ..refusal("for the rule, leave out the colon") };
        return Err(error.with_draft(format!("{} ", label.text())));
    }
    let has_bonus = weapon.lines.iter().any(|line| line.rules.has(Rule::ToHit));
    if folded.contains("to hit") && folded.contains('+') && !has_bonus {
        return Err(refusal("put the bonus after the dice, as in \"1d6+2, to-hit 4, ac 15\""));
    }

    let remedy = "take the damage out of the name, or join two attacks as in \"1d6+4, then 1d6\"";
    let dice_of_turn = dice_text(weapon);
    if let Some(first_attack) = up_to_swallowed_attack(label, weapon) {
        let error = ParseError { place: with_colon, ..refusal(remedy) };
        return Err(error.with_draft(format!("{}, then ", first_attack.text().trim_end())));
    }
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphanumeric() && c != ')').collect();
    for (position, word) in words.iter().enumerate().filter(|(_, word)| is_dice(word)) {
        let is_followed =
            words[position + 1..].iter().any(|word| word.starts_with(char::is_alphabetic));
        let is_an_attack = is_followed && !word.starts_with('d') && !word.ends_with(')');
        if is_an_attack || !dice_of_turn.contains(word.trim_end_matches(')')) {
            return Err(refusal(remedy));
        }
    }
    Ok(())
}

/// "Main: 1d6+4" of the label "Main: 1d6+4 Off hand", "Bite: 5" of "Bite: 5 Claw", and "1d6+4" of
/// "1d6+4 Off hand".
fn up_to_swallowed_attack<'a>(label: Cursor<'a>, weapon: &WrittenWeapon) -> Option<Cursor<'a>> {
    let mut colons = label.chars().enumerate().filter(|&(_, character)| character == ':');
    if let Some(attack) = colons.find_map(|(colon, _)| leading_formula(label.skip(colon + 1))) {
        return Some(label.through(attack));
    }
    // With no colon before it, a number is part of the name, as in "2 Daggers".
    let attack = leading_formula(label).filter(|&attack| formula::has_dice(attack))?;
    // "Longsword of Ice" is just a name, and so is "Longsword +1 of Ice" for a longsword's dice.
    let is_just_a_name = !attack.trimmed().starts_with(|c| c.is_ascii_digit())
        && (!attack.folded().contains('+') || has_dice_of(attack, weapon));
    (!is_just_a_name).then_some(attack)
}

/// The longest formula that `text` starts with, if other words follow it.
fn leading_formula(text: Cursor) -> Option<Cursor> {
    if formula::is_formula(text) {
        return None;
    }
    let is_end_of_word = |&length: &usize| text.skip(length).starts_with(|c| " ,;./|&".contains(c));
    let lengths = (1..text.chars().count()).rev().filter(is_end_of_word);
    lengths.map(|length| text.take(length)).find(|&start| formula::is_formula(start))
}

/// Whether a line of `weapon` rolls the first dice of `attack`, in one hand or in two.
fn has_dice_of(attack: Cursor, weapon: &WrittenWeapon) -> bool {
    let Ok((named, _)) = formula::read(attack) else { return false };
    let in_either_grip =
        [&named.dice, &named.two_handed_dice].map(|dice| dice.pools().first().copied());
    let mut pools = weapon.lines.iter().flat_map(|line| line.dice.pools());
    pools.any(|pool| in_either_grip.iter().flatten().any(|own| own.die.sides == pool.die.sides))
}

/// Whether `word` is like `2d6` or `d8`.
fn is_dice(word: &str) -> bool {
    let sides = word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('d');
    sides.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit()))
}

/// Text that holds every dice term of `weapon`, as typed and in its standard spelling.
fn dice_text(weapon: &WrittenWeapon) -> String {
    let lines = weapon.lines.iter().map(|line| format!("{} {}", line.dice, line.two_handed_dice));
    lines.chain([weapon.spelled_out().to_lowercase()]).collect::<Vec<_>>().join(" ")
}
