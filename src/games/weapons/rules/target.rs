//! The one target that compared weapons face, and the question that says what it is.
//!
//! Of `longsword, ac 18, to-hit 7` and `maul, to-hit 6`, both attack armour class 18. A weapon's
//! own number comes first, then the flag's, then the other weapons', and then a build's usual one.

use std::ops::RangeInclusive;

use super::{
    in_force::RulesInForce,
    rules::{Rule, Rules, USUAL_ARMOUR_CLASS, Value},
    turn::Turn,
    weapon::{Weapon, WeaponError},
    written::{WrittenLine, WrittenWeapon},
};
use crate::text;

/// What the weapons of one comparison say about their target.
pub struct Target {
    /// The rules of every weapon that are for the whole turn.
    named: Vec<Rules>,
    /// Whether a build cannot do without an armour class.
    has_usual_armour_class: bool,
    usual_save: Option<i32>,
}

impl Target {
    pub fn of(weapons: &[&WrittenWeapon], character: &Rules) -> Self {
        let needs_armour_class = |weapon: &&WrittenWeapon| {
            weapon.build.is_some()
                && RulesInForce::new(weapon, character).asks_for_armour_class.is_some()
        };
        Self {
            named: weapons.iter().map(|weapon| weapon.turn_rules.clone()).collect(),
            has_usual_armour_class: weapons.iter().any(needs_armour_class),
            usual_save: weapons.iter().find_map(|weapon| weapon.usual_save),
        }
    }

    /// The rules in force for one of the weapons, with the numbers that it leaves to the others.
    pub fn rules_for(
        &self,
        typed: &str,
        weapon: &WrittenWeapon,
        character: &Rules,
    ) -> Result<RulesInForce, WeaponError> {
        let mut rules = RulesInForce::new(weapon, character);
        let rolls_to_hit = weapon.lines.iter().any(WrittenLine::rolls_to_hit);
        let forces_a_save =
            weapon.lines.iter().any(WrittenLine::is_save) || rules.all().has(Rule::Topple);
        for (rule, is_needed) in
            [(Rule::ArmourClass, rolls_to_hit), (Rule::TargetSave, forces_a_save)]
        {
            if !is_needed || rules.turn.has(rule) {
                continue;
            }
            let number = match self.numbers(rule)[..] {
                [] if rule == Rule::ArmourClass => {
                    rules.assumes_armour_class = self.has_usual_armour_class;
                    self.has_usual_armour_class.then_some(USUAL_ARMOUR_CLASS)
                }
                [] => {
                    rules.assumes_save = self.usual_save.is_some();
                    self.usual_save
                }
                [only] => Some(only),
                [first, second, ..] => {
                    return Err(disagreement(typed, weapon, rule, first, second));
                }
            };
            rules.turn.set(rule, number.map(Value::Number));
        }
        if let [health] = self.numbers(Rule::TargetHealth)[..] {
            rules.turn = rules.turn.with_default(Rule::TargetHealth, health);
        }
        Ok(rules)
    }

    /// The different numbers that the weapons give `rule`, in rising order.
    fn numbers(&self, rule: Rule) -> Vec<i32> {
        let naming = self.named.iter().filter(|rules| rules.has(rule));
        let mut numbers: Vec<i32> = naming.filter_map(|rules| rules.number(rule)).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}

fn disagreement(
    typed: &str,
    weapon: &WrittenWeapon,
    rule: Rule,
    first: i32,
    second: i32,
) -> WeaponError {
    let name = rule.name();
    let message = format!(
        "the other weapons have {name} {first} and {name} {second}, so this one needs its own, \
         or the flag --{name}"
    );
    let draft =
        WrittenWeapon { turn_rules: weapon.turn_rules.with_default(rule, first), ..weapon.clone() };
    WeaponError::whole(typed, message).with_draft(draft.with_label()).missing(rule)
}

/// What the figures of `weapons` are an answer to: "Against armour class 15, saving at +2". A
/// `table` of armour classes takes the place of the weapons' own.
pub fn question(weapons: &[Weapon], table: Option<&RangeInclusive<i32>>) -> String {
    // A number that matters to no weapon is still said if it was given.
    let faced = |rule: Rule, matters_to: fn(&Turn) -> bool| -> Vec<i32> {
        let matters = weapons.iter().any(|weapon| matters_to(&weapon.turn));
        let facing = weapons.iter().filter(|weapon| {
            if matters { matters_to(&weapon.turn) } else { weapon.rules.turn.has(rule) }
        });
        facing.filter_map(|weapon| weapon.rules.turn.number(rule)).collect()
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
