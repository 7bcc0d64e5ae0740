//! The one target that compared weapons face, and the question that says what it is.
//!
//! Of `longsword, ac 18, to-hit 7` and `maul, to-hit 6`, both attack armour class 18. A weapon's
//! own number comes first, then the flag's, then the other weapons', and then a build's usual one.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    rule_table::{Rule, Rules, USUAL_ARMOUR_CLASS, Value},
    turn::Turn,
    weapon::{Weapon, WeaponError},
    written::WrittenWeapon,
};
use crate::text;

/// The turn of `weapon`, with the numbers that it leaves to `all` the weapons of its comparison.
pub fn turn_among(
    all: &[&WrittenWeapon],
    typed: &str,
    weapon: &WrittenWeapon,
    character: &Rules,
) -> Result<Turn, WeaponError> {
    let needs_armour_class = |weapon: &&WrittenWeapon| {
        weapon.build.is_some() && Turn::new(weapon, character).asks_for_armour_class.is_some()
    };
    let usual_class = all.iter().any(needs_armour_class).then_some(USUAL_ARMOUR_CLASS);
    let usual_save = all.iter().find_map(|weapon| weapon.usual_save);

    let mut turn = Turn::new(weapon, character);
    for (rule, is_needed, usual) in [
        (Rule::ArmourClass, turn.rolls_to_hit(), usual_class),
        (Rule::TargetSave, turn.forces_a_save(), usual_save),
    ] {
        if !is_needed || turn.rules.has(rule) {
            continue;
        }
        let number = match numbers(all, rule)[..] {
            [] if usual.is_some() => {
                turn.assumed.push(rule);
                usual
            }
            [] => None,
            [only] => Some(only),
            [first, second, ..] => {
                let name = rule.name();
                let message = format!(
                    "the other weapons have {name} {first} and {name} {second}, so this one needs \
                     its own, or the flag --{name}"
                );
                let mut draft = weapon.clone();
                draft.turn_rules.set(rule, Some(Value::Number(first)));
                let error = WeaponError::whole(typed, message).with_draft(draft.with_label());
                return Err(error.missing(rule));
            }
        };
        turn.rules.set(rule, number.map(Value::Number));
    }
    if let [health] = numbers(all, Rule::TargetHealth)[..] {
        turn.rules = turn.rules.with_default(Rule::TargetHealth, health);
    }
    Ok(turn)
}

/// The different numbers that `weapons` give `rule`, in rising order.
fn numbers(weapons: &[&WrittenWeapon], rule: Rule) -> Vec<i32> {
    let naming = weapons.iter().filter(|weapon| weapon.turn_rules.has(rule));
    let numbers: BTreeSet<i32> =
        naming.filter_map(|weapon| weapon.turn_rules.number(rule)).collect();
    numbers.into_iter().collect()
}

/// What the figures of `weapons` are an answer to: "Against armour class 15, saving at +2". A
/// `table` of armour classes takes the place of the weapons' own.
pub fn question(weapons: &[Weapon], table: Option<&RangeInclusive<i32>>) -> String {
    // A number that matters to no weapon is still said if it was given.
    let faced = |rule: Rule, matters_to: fn(&Turn) -> bool| -> Vec<i32> {
        let matters = weapons.iter().any(|weapon| matters_to(&weapon.turn));
        let facing = weapons.iter().filter(|weapon| {
            if matters { matters_to(&weapon.turn) } else { weapon.turn.rules.has(rule) }
        });
        facing.filter_map(|weapon| weapon.turn.rules.number(rule)).collect()
    };
    let classes = faced(Rule::ArmourClass, Turn::rolls_to_hit);
    let classes = text::distinct(classes.iter().map(i32::to_string));
    let saves = faced(Rule::TargetSave, Turn::forces_a_save);
    let saves = text::distinct(saves.iter().map(|bonus| format!("{bonus:+}")));
    let saving = format!("saving at {}", text::spoken_list(&saves));
    let opening = match &classes[..] {
        _ if let Some(table) = table => {
            format!("Against armour classes {} to {}", table.start(), table.end())
        }
        [] if weapons.iter().any(|weapon| weapon.turn.has_attack()) => {
            "Against a target that every attack hits".into()
        }
        [] => return format!("Against a target {saving}"),
        [class] => format!("Against armour class {class}"),
        _ => format!("Against armour classes {}", text::spoken_list(&classes)),
    };
    if saves.is_empty() { opening } else { format!("{opening}, {saving}") }
}
