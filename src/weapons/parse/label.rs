//! Finding where a weapon's label ends.

use super::rule;
use crate::{
    dice::notation,
    text::{Cursor, Name, ParseError},
    weapons::{catalogue, rules::Rule},
};

/// The rules whose name before a colon never ends a label, as in `1d8+, ac: 15`. The list is
/// closed: with a later rule in it, `Fighter, Vex: 1d6` would lose its label.
#[rustfmt::skip]
const NEVER_IN_A_LABEL: [Rule; 13] = [
    Rule::ArmourClass, Rule::ToHit, Rule::Advantage, Rule::Disadvantage, Rule::CritFrom,
    Rule::Brutal, Rule::Graze, Rule::Attacks, Rule::GreatWeaponFighting, Rule::SavageAttacker,
    Rule::TwoHanded, Rule::DoubleFrom, Rule::TargetHealth,
];

/// The label, if there is one, and the rest. A label may hold commas and colons, but a colon among
/// the rules, as in `1d6, ac: 15`, ends none.
pub fn split(whole: Cursor) -> (Option<Cursor>, Cursor) {
    let mut colon = None;
    let mut commas = Vec::new();
    for (position, character) in whole.outside_tags() {
        if character == ',' {
            commas.push(position);
        } else if character == ':'
            && !is_among_rules(whole.take(position), &commas, colon.is_some())
        {
            colon = Some(position);
            commas.clear();
        }
    }
    (colon.map(|colon| whole.take(colon)), whole.skip(colon.map_or(0, |colon| colon + 1)))
}

/// Whether a colon stands among rules, given the text before it and the commas since any label.
fn is_among_rules(before: Cursor, commas: &[usize], has_label: bool) -> bool {
    let Some(&last) = commas.last() else { return false };
    let parts = before.split_at_commas();
    has_label
        || parts.len() > 1 && notation::parse(&parts[0].text(), &catalogue::names(false)).is_ok()
        || rule::named(before.skip(last + 1)).is_some_and(|rule| NEVER_IN_A_LABEL.contains(&rule))
}

/// Checks a label, and gives it in its standard form.
pub fn read(label: Cursor) -> Result<String, ParseError> {
    label.text().parse::<Name>().map(|name| name.to_string()).map_err(|cause| label.error(cause))
}
