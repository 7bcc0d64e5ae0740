//! The weapons being compared, read and checked against the limits.

use az::SaturatingAs;

use super::{
    assumptions,
    builds::Builds,
    exact,
    in_force::RulesInForce,
    parse,
    rules::{DEFAULT_TARGET_HEALTH, Rule, Rules},
    weapon::{Weapon, WeaponError},
    written::WrittenWeapon,
};
use crate::{dice::exact::Estimator, text};

/// Weapons whose exact figures are known to be within the limits.
#[derive(Clone, Debug)]
pub struct WeaponSet {
    pub weapons: Vec<Weapon>,
    /// The rules for every weapon that has none of its own.
    pub character: Rules,
    estimator: Estimator,
}

impl WeaponSet {
    /// Reads some weapons for a character who has only the built-in builds.
    pub fn new(typed: &[impl AsRef<str>], character: &Rules) -> Result<Self, WeaponError> {
        Self::with_builds(typed, character, &Builds::default())
    }

    /// Reads some weapons for a character.
    pub fn with_builds(
        typed: &[impl AsRef<str>],
        character: &Rules,
        builds: &Builds,
    ) -> Result<Self, WeaponError> {
        let typed: Vec<&str> = typed.iter().map(AsRef::as_ref).collect();
        let written =
            typed.iter().map(|typed| read(typed, builds)).collect::<Result<Vec<_>, _>>()?;
        Self::from_parts(typed.into_iter().zip(&written), character)
    }

    /// The same weapons in the hands of another character.
    pub fn for_character(&self, character: &Rules) -> Result<Self, WeaponError> {
        Self::from_parts(self.parts(), character)
    }

    /// These weapons with another at a position, which may be one past the last.
    pub fn with_weapon(
        &self,
        position: usize,
        typed: &str,
        builds: &Builds,
    ) -> Result<Self, WeaponError> {
        let written = read(typed, builds)?;
        let mut weapons: Vec<_> = self.parts().collect();
        weapons.splice(position..weapons.len().min(position + 1), [(typed, &written)]);
        Self::from_parts(weapons, &self.character)
    }

    /// These weapons but for the one at a position.
    pub fn without(&self, position: usize) -> Result<Self, WeaponError> {
        let kept = self.parts().take(position).chain(self.parts().skip(position + 1));
        Self::from_parts(kept, &self.character)
    }

    /// Each weapon's name, cut to fit some columns but still told from the others.
    pub fn distinct_names(&self, width: u16) -> Vec<String> {
        text::clip_apart(
            &self.weapons.iter().map(|weapon| &*weapon.name).collect::<Vec<_>>(),
            width,
        )
    }

    /// Whether every weapon already doubles.
    pub fn is_barbarian(&self) -> bool {
        self.character.has(Rule::DoubleFrom)
            || self.weapons.iter().all(|weapon| weapon.double_from().is_some())
    }

    /// Whether these are the turns of a game, and not the weapons of the classroom's exercise.
    pub fn has_real_turn(&self) -> bool {
        self.weapons.iter().any(Weapon::is_real_turn)
    }

    /// Whether these include the two weapons of that exercise, under any names.
    pub fn has_axe_and_sword(&self) -> bool {
        let has = |dice: &str| self.weapons.iter().any(|weapon| weapon.dice() == dice);
        !self.has_real_turn() && has("1d12") && has("2d6")
    }

    /// Whether the exact figures take less than a frame.
    pub fn is_quick(&self) -> bool {
        self.estimator.is_quick()
    }

    /// Where something was left out or assumed, or does not do what a player might think.
    pub fn notes(&self) -> Vec<String> {
        assumptions::of_set(self)
    }

    /// Each weapon as it was typed and as it was read.
    fn parts(&self) -> impl Iterator<Item = (&str, &WrittenWeapon)> {
        self.weapons.iter().map(|weapon| (&*weapon.typed, &weapon.written))
    }

    fn from_parts<'a>(
        parts: impl IntoIterator<Item = (&'a str, &'a WrittenWeapon)>,
        character: &Rules,
    ) -> Result<Self, WeaponError> {
        let mut set = Self {
            weapons: Vec::new(),
            character: character.clone(),
            estimator: Estimator::default(),
        };
        parts.into_iter().try_for_each(|(typed, written)| set.add(typed, written.clone()))?;
        Ok(set)
    }

    fn add(&mut self, typed: &str, written: WrittenWeapon) -> Result<(), WeaponError> {
        let rules = RulesInForce::new(&written, &self.character)
            .map_err(|cause| WeaponError::whole(typed, cause))?;
        let turn = rules.turn_of(&written);
        let health = rules
            .turn
            .number(Rule::TargetHealth)
            .map_or(DEFAULT_TARGET_HEALTH, SaturatingAs::saturating_as);
        let estimate = exact::estimate(&turn, health, &mut self.estimator)
            .map_err(|cause| WeaponError::whole(typed, cause))?;
        let name = self.unused_name(typed, &written);
        let notes = assumptions::of_weapon(&written, &rules, &turn);
        self.weapons.push(Weapon {
            typed: typed.into(),
            name,
            written,
            rules,
            turn,
            estimate,
            notes,
        });
        Ok(())
    }

    /// The label, or else what was typed. A name that is taken gets a number, unless it is a
    /// build's and the rules after it tell the two apart.
    fn unused_name(&self, typed: &str, written: &WrittenWeapon) -> String {
        let typed = typed.trim().replace(text::is_control, " ");
        let name = written.label.as_ref().unwrap_or(&typed);
        let rules = typed.split_once(',').filter(|_| written.build.as_ref() == Some(name));
        let with_rules = rules.map(|(_, rules)| format!("{name}, {}", rules.trim()));
        let numbered = (2..=super::MAX_WEAPONS + 1).map(|number| format!("{name} ({number})"));
        let mut names = [name.clone()].into_iter().chain(with_rules).chain(numbered);
        names.find(|name| self.weapons.iter().all(|other| other.name != *name)).unwrap_or_default()
    }
}

fn read(typed: &str, builds: &Builds) -> Result<WrittenWeapon, WeaponError> {
    parse::read(typed, builds.all()).map_err(|error| WeaponError { typed: typed.into(), error })
}
