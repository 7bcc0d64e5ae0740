//! Finding where a weapon's label ends.

use std::cell::LazyCell;

use super::rule;
use crate::{
    dice::notation,
    games::weapons::rules::{catalogue, rules::Rule},
    text::{Cursor, Name, ParseError},
};

/// The rules whose name before a colon never ends a label, as in `1d8+, ac: 15`. The list is
/// closed: with a later rule in it, `Fighter, Vex: 1d6` would lose its label.
#[rustfmt::skip]
const NEVER_IN_A_LABEL: [Rule; 13] = [
    Rule::ArmourClass, Rule::ToHit, Rule::Advantage, Rule::Disadvantage, Rule::CritFrom,
    Rule::Brutal, Rule::Graze, Rule::Attacks, Rule::GreatWeaponFighting, Rule::SavageAttacker,
    Rule::TwoHanded, Rule::DoubleFrom, Rule::TargetHealth,
];

/// More commas and colons than a name has room for.
const MAX_SIGNS: usize = 100;

/// The label, if there is one, and the rest. A label may hold commas and colons, but a colon among
/// the rules, as in `1d6, ac: 15`, ends none.
pub fn split(whole: Cursor) -> (Option<Cursor>, Cursor) {
    let first_part = whole.split_at_commas()[0].text();
    let first_length = first_part.chars().count();
    let is_formula =
        LazyCell::new(|| notation::parse(&first_part, &catalogue::names(false)).is_ok());
    let mut colon = None;
    let mut last_comma = None;
    let signs = whole.outside_tags().filter(|(_, character)| matches!(character, ',' | ':'));
    for (position, character) in signs.take(MAX_SIGNS) {
        let is_among_rules = |comma: usize| {
            let rule = || rule::named(whole.take(position).skip(comma + 1));
            colon.is_some()
                || position > first_length && *is_formula
                || rule().is_some_and(|rule| NEVER_IN_A_LABEL.contains(&rule))
        };
        if character == ',' {
            last_comma = Some(position);
        } else if !last_comma.is_some_and(is_among_rules) {
            colon = Some(position);
            last_comma = None;
        }
    }
    (colon.map(|colon| whole.take(colon)), whole.skip(colon.map_or(0, |colon| colon + 1)))
}

/// Checks a label, and gives it in its standard form.
pub fn read(label: Cursor) -> Result<String, ParseError> {
    label.text().parse::<Name>().map(|name| name.to_string()).map_err(|cause| label.error(cause))
}
