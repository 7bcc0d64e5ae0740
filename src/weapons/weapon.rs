//! The weapons being compared, read and checked against the limits.

use std::fmt;

use az::SaturatingAs;

use super::{
    attack::{self, Attack},
    parse,
    rules::{DEFAULT_TARGET_HEALTH, MAX_TURNS, Rule, Rules},
    turn::turn,
};
use crate::{
    dice::{
        Expression,
        exact::{CalculationError, Estimate, Estimator},
        notation::ParseError,
    },
    text,
};

/// A weapon that cannot be compared, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponError {
    /// The weapon, as it was typed.
    pub typed: String,
    pub error: ParseError,
}

impl WeaponError {
    /// An error that points at the whole weapon.
    pub fn whole(typed: &str, cause: CalculationError) -> Self {
        Self { typed: typed.into(), error: ParseError::new(0..typed.chars().count(), cause) }
    }
}

impl std::error::Error for WeaponError {}

impl fmt::Display for WeaponError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shown = text::clip(&text::printable(&self.typed), 240);
        let pointer = text::clip(&self.error.pointer(&self.typed), 240);
        write!(formatter, "{}\n  {shown}\n  {pointer}", text::printable(&self.error.message))
    }
}

/// One weapon of a comparison.
#[derive(Clone, Debug)]
pub struct Weapon {
    pub typed: String,
    /// A name that no other weapon of the set has.
    pub name: String,
    /// The formula, before any rule changes it.
    pub dice: Expression,
    pub rules: Rules,
    pub attack: Attack,
    /// The range and denominator of a turn's damage.
    pub estimate: Estimate,
    lacks_style: bool,
}

impl Weapon {
    /// What was understood, in words.
    pub fn in_words(&self) -> String {
        [self.dice.in_words()]
            .into_iter()
            .chain(self.rules.to_strings())
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// The least and greatest damage of a turn.
    pub fn range(&self) -> String {
        match self.estimate {
            Estimate { least, unbounded: (_, true), .. } => format!("{least} and up"),
            Estimate { least, most, .. } if least == most => least.to_string(),
            Estimate { least, most, .. } => format!("{least}–{most}"),
        }
    }

    /// The health of the target to fell, if there is one.
    pub fn target_health(&self) -> Option<u16> {
        self.rules.get(Rule::TargetHealth).map(SaturatingAs::saturating_as)
    }

    /// The health of that target, or else of the usual one.
    pub fn health_to_fell(&self) -> u16 {
        self.target_health().unwrap_or(DEFAULT_TARGET_HEALTH)
    }
}

/// Weapons whose exact figures are known to be within the limits.
#[derive(Clone, Debug)]
pub struct WeaponSet {
    pub weapons: Vec<Weapon>,
    /// The rules for every weapon that has none of its own.
    pub character: Rules,
    estimator: Estimator,
}

impl WeaponSet {
    /// Reads some weapons for a character.
    pub fn new(typed: &[impl AsRef<str>], character: &Rules) -> Result<Self, WeaponError> {
        let mut set = Self {
            weapons: Vec::new(),
            character: character.clone(),
            estimator: Estimator::default(),
        };
        typed.iter().try_for_each(|typed| set.add(typed.as_ref()))?;
        Ok(set)
    }

    /// The same weapons in the hands of a barbarian.
    pub fn for_barbarian(&self) -> Result<Self, WeaponError> {
        Self::new(&self.typed(), &self.character.for_barbarian())
    }

    /// Each weapon as it was typed.
    pub fn typed(&self) -> Vec<String> {
        self.weapons.iter().map(|weapon| weapon.typed.clone()).collect()
    }

    /// Whether every weapon already doubles.
    pub fn is_barbarian(&self) -> bool {
        self.weapons.iter().all(|weapon| weapon.rules.has(Rule::DoubleFrom))
    }

    /// Whether the exact figures take less than a frame.
    pub fn is_quick(&self) -> bool {
        self.estimator.is_quick()
    }

    /// Where a rule does not do what a player might think.
    pub fn notes(&self) -> Vec<String> {
        let lacking = self.weapons.iter().filter(|weapon| weapon.lacks_style);
        let lacking: Vec<String> = lacking.map(|weapon| weapon.name.clone()).collect();
        let style = (!lacking.is_empty()).then(|| {
            let names = text::spoken_list(&lacking);
            format!("Great Weapon Fighting does not apply to {names}: it needs a melee weapon in two hands.")
        });
        let meets_others = |weapon: &Weapon| {
            weapon.rules.has(Rule::DoubleFrom) && weapon.rules.to_strings().len() > 1
        };
        let rage = (self.weapons.iter().any(meets_others))
            .then(|| "Doubling is the classroom's barbarian, not the game's Rage.".into());
        style.into_iter().chain(rage).collect()
    }

    fn add(&mut self, typed: &str) -> Result<(), WeaponError> {
        let parsed = parse::read(typed, &self.character)
            .map_err(|error| WeaponError { typed: typed.into(), error })?;
        let refuse = |cause| WeaponError::whole(typed, cause);
        let attack = Attack::new(&parsed);
        let weapon = Weapon {
            typed: typed.into(),
            name: self.unused_name(&parsed.name),
            estimate: turn(&mut self.estimator, &attack).map_err(refuse)?,
            lacks_style: parsed.rules.has(Rule::GreatWeaponFighting)
                && !attack::can_use_style(&parsed),
            dice: parsed.dice,
            rules: parsed.rules,
            attack,
        };
        if let Some(health) = weapon.target_health() {
            self.estimator.reaching(&weapon.estimate, health, MAX_TURNS).map_err(refuse)?;
        }
        self.weapons.push(weapon);
        Ok(())
    }

    fn unused_name(&self, name: &str) -> String {
        let numbered = (2..=super::MAX_WEAPONS + 1).map(|number| format!("{name} ({number})"));
        let mut names = [name.to_string()].into_iter().chain(numbered);
        names.find(|name| self.weapons.iter().all(|other| other.name != *name)).unwrap_or_default()
    }
}
