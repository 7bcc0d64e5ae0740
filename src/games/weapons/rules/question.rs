//! What the player asks of the dashboard, which may still lack a number.

use std::sync::Arc;

use super::{
    Builds, Rule, Rules, WeaponSet, parse,
    rule_table::USUAL_ARMOUR_CLASS,
    set,
    weapon::{Weapon, WeaponError},
    written::WrittenWeapon,
};

/// Weapons and a character. `1d8` with `ac 15` lacks a `to-hit`, which a command refuses. The
/// dashboard holds on to the weapons and asks for the number.
#[derive(Clone)]
pub struct Question {
    /// Its character has a stand-in for each missing number. No figure that rests on one is shown.
    pub set: Arc<WeaponSet>,
    /// The rules whose numbers nobody has given, in the order in which to ask for them.
    pub missing: Vec<Rule>,
}

impl From<WeaponSet> for Question {
    fn from(set: WeaponSet) -> Self {
        Self { set: set.into(), missing: Vec::new() }
    }
}

impl Question {
    pub fn read(typed: &[String], character: &Rules, builds: &Builds) -> Result<Self, WeaponError> {
        let written = typed.iter().map(|typed| set::read(typed, character, builds));
        let written = written.collect::<Result<Vec<_>, _>>()?;
        let parts: Vec<_> = typed.iter().map(String::as_str).zip(&written).collect();
        Self::from_parts(&parts, character.clone())
    }

    /// The rules that the player has set for every weapon.
    pub fn character(&self) -> Rules {
        self.set.character.filtered(|rule| !self.missing.contains(&rule))
    }

    pub fn for_character(&self, character: Rules) -> Result<Self, WeaponError> {
        Self::from_parts(&self.set.parts().collect::<Vec<_>>(), character)
    }

    /// This question with `typed` as the weapon at `position`, which may be one past the last.
    pub fn with_weapon(
        &self,
        position: usize,
        typed: &str,
        builds: &Builds,
    ) -> Result<Self, WeaponError> {
        // With an armour class here, no draft names one of its own, which the arrows could not change.
        let armoured = self.character().with_default(Rule::ArmourClass, USUAL_ARMOUR_CLASS);
        let written = set::read(typed, &armoured, builds)?;
        let mut parts: Vec<_> = self.set.parts().collect();
        parts.splice(position..parts.len().min(position + 1), [(typed, &written)]);
        Self::from_parts(&parts, self.character())
    }

    pub fn without(&self, position: usize) -> Result<Self, WeaponError> {
        let mut parts: Vec<_> = self.set.parts().collect();
        parts.remove(position);
        Self::from_parts(&parts, self.character())
    }

    /// Takes the usual armour class if one is needed and no weapon names any. That is the stand-in.
    pub fn with_usual_armour_class(mut self) -> Self {
        if !self.has_own(Rule::ArmourClass) {
            self.missing.retain(|&rule| rule != Rule::ArmourClass);
        }
        self
    }

    /// Whether any weapon names `rule`, which is one for the whole turn.
    pub fn has_own(&self, rule: Rule) -> bool {
        self.set.weapons.iter().any(|weapon| weapon.written.turn_rules.has(rule))
    }

    /// The number that `rule`, which is one for the whole turn, has for the first weapon that uses it.
    /// It may come from a weapon or a build, and not from the character.
    pub fn number_in_force(&self, rule: Rule) -> Option<i32> {
        let weapon = self.set.weapons.iter().find(|weapon| weapon.turn.rules.has(rule))?;
        if self.missing.contains(&rule) { None } else { weapon.turn.rules.number(rule) }
    }

    /// Whether `weapon` would have no bonus for an attack roll.
    pub fn lacks_bonus(&self, weapon: &Weapon) -> bool {
        // The first attack's bonus also holds for the later ones.
        let first_attack = weapon.written.lines.iter().find(|line| line.rules.rolls_to_hit());
        !self.character().has(Rule::ToHit)
            && first_attack
                .is_some_and(|line| !line.rules.has(Rule::ToHit) && line.pasted_bonus.is_none())
    }

    /// Whether the figures of `weapon` rest on a stand-in.
    pub fn is_unknown(&self, weapon: &Weapon) -> bool {
        self.missing.iter().any(|&rule| rule != Rule::ToHit || self.lacks_bonus(weapon))
    }

    fn from_parts(
        parts: &[(&str, &WrittenWeapon)],
        mut character: Rules,
    ) -> Result<Self, WeaponError> {
        let mut missing = Vec::new();
        loop {
            match WeaponSet::from_parts(parts.iter().copied(), &character) {
                Ok(set) => return Ok(Self { set: set.into(), missing }),
                Err(WeaponError { missing: Some(rule), .. }) if !missing.contains(&rule) => {
                    character.set(rule, parse::read_value(rule, &rule.usual_value()).ok());
                    missing.push(rule);
                }
                Err(error) => return Err(error),
            }
        }
    }
}
