//! The attack rules. One table feeds the flags, the rules after a comma and the character panel.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::text;

/// The health of the target when no rule gives one.
pub const DEFAULT_TARGET_HEALTH: u16 = 30;
/// The most turns for which the chance to fell a target is given.
pub const MAX_TURNS: u16 = 50;
/// The barbarian of the exercise doubles a roll from this number up.
pub const BARBARIAN_FROM: i32 = 11;

/// One thing that can be said about a character's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    ArmourClass,
    ToHit,
    Advantage,
    Disadvantage,
    CritFrom,
    Brutal,
    Graze,
    Attacks,
    GreatWeaponFighting,
    SavageAttacker,
    TwoHanded,
    DoubleFrom,
    TargetHealth,
}

/// How a rule is typed and shown.
pub struct Description {
    /// Its flag, without the dashes.
    pub flag: &'static str,
    pub title: &'static str,
    pub help: &'static str,
    /// Its values, and the one to offer first; `None` for a rule that is simply on or off.
    pub values: Option<(RangeInclusive<i32>, i32)>,
}

impl Rule {
    /// Every rule, with those about the attack roll first.
    pub const ALL: [Self; 13] = [
        Self::ArmourClass,
        Self::ToHit,
        Self::Advantage,
        Self::Disadvantage,
        Self::CritFrom,
        Self::Brutal,
        Self::Graze,
        Self::Attacks,
        Self::GreatWeaponFighting,
        Self::SavageAttacker,
        Self::TwoHanded,
        Self::DoubleFrom,
        Self::TargetHealth,
    ];

    /// This rule's row of the table.
    #[rustfmt::skip]
    pub fn description(self) -> Description {
        let (flag, title, values, help) = match self {
            Self::ArmourClass => ("ac", "Armour class", Some((0..=99, 15)),
                "The armour class to reach; without it every attack is an ordinary hit"),
            Self::ToHit => ("to-hit", "To hit", Some((-99..=99, 1)),
                "The bonus added to the d20; a natural 1 still misses"),
            Self::Advantage => ("advantage", "Advantage", None,
                "Attack with the higher of two d20"),
            Self::Disadvantage => ("disadvantage", "Disadvantage", None,
                "Attack with the lower of two d20; it cancels advantage"),
            Self::CritFrom => ("crit-from", "Critical from", Some((2..=20, 19)),
                "The least natural roll that always hits and rolls its dice twice"),
            Self::Brutal => ("brutal", "Brutal dice", Some((0..=10, 1)),
                "Extra dice of the weapon's size on a critical hit"),
            Self::Graze => ("graze", "Graze", Some((0..=99, 1)),
                "The damage that a miss still deals"),
            Self::Attacks => ("attacks", "Attacks a turn", Some((1..=10, 2)),
                "The attacks in a turn, summed"),
            Self::GreatWeaponFighting => ("gwf", "Great Weapon Fighting", Some((2014..=2024, 2014)),
                "On the weapon's dice, 2014 rerolls 1 and 2 once; 2024 counts them as 3"),
            Self::SavageAttacker => ("savage-attacker", "Savage Attacker", None,
                "On a turn's first hit, roll the weapon's dice twice and keep the higher"),
            Self::TwoHanded => ("two-handed", "Two-handed", None,
                "A versatile weapon uses its larger die"),
            Self::DoubleFrom => ("double-from", "Double from", Some((0..=1_000_000_000, BARBARIAN_FROM)),
                "The classroom's barbarian: a hit of this much or more is doubled"),
            Self::TargetHealth => ("target-hp", "Target health", Some((1..=9999, DEFAULT_TARGET_HEALTH.into())),
                "Also give the chance to fell such a target by each turn"),
        };
        Description { flag, title, help, values }
    }

    /// Whether the rule means nothing without an armour class.
    pub fn needs_armour_class(self) -> bool {
        (Self::ToHit..=Self::Graze).contains(&self)
    }

    /// The value that is the same as not setting the rule, if there is one.
    pub fn neutral(self) -> Option<i32> {
        match self {
            Self::ToHit | Self::Brutal | Self::Graze => Some(0),
            Self::CritFrom => Some(20),
            Self::Attacks => Some(1),
            _ => None,
        }
    }

    /// Reads this rule's value. A rule that is on or off takes none.
    pub fn read_value(self, typed: &str) -> Result<i32, String> {
        let Description { flag, values, .. } = self.description();
        match (self, values, typed.trim()) {
            (_, None, "") => Ok(1),
            (_, None, _) => Err(format!("{flag} takes no value: write it alone")),
            (_, Some((_, first)), "") => {
                Err(format!("{flag} needs a number: write {flag} {first}"))
            }
            (Self::GreatWeaponFighting, _, year) if year != "2014" && year != "2024" => {
                Err("gwf must be 2014 or 2024".into())
            }
            (_, Some((allowed, _)), number) => text::whole_number(number, flag, allowed),
        }
    }
}

/// The rules that have been set, for a character or for one weapon.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules(BTreeMap<Rule, i32>);

impl Rules {
    /// A rule's value, if it is set.
    pub fn get(&self, rule: Rule) -> Option<i32> {
        self.0.get(&rule).copied()
    }

    /// Whether a rule is set.
    pub fn has(&self, rule: Rule) -> bool {
        self.0.contains_key(&rule)
    }

    /// Sets or clears a rule.
    pub fn set(&mut self, rule: Rule, value: Option<i32>) {
        match value {
            Some(value) => self.0.insert(rule, value),
            None => self.0.remove(&rule),
        };
    }

    /// These rules with others that win over them.
    pub fn overridden_by(&self, others: &Self) -> Self {
        Self(self.0.iter().chain(&others.0).map(|(&rule, &value)| (rule, value)).collect())
    }

    /// These rules for a barbarian, who keeps a threshold that is already set.
    pub fn for_barbarian(&self) -> Self {
        Self([(Rule::DoubleFrom, BARBARIAN_FROM)].into()).overridden_by(self)
    }

    /// A rule about the attack roll that is set without an armour class, if there is one.
    pub fn rule_needing_armour_class(&self) -> Option<Rule> {
        let idle = self.0.keys().copied().find(|rule| rule.needs_armour_class());
        idle.filter(|_| !self.has(Rule::ArmourClass))
    }

    /// Each rule as it would be typed after a comma.
    pub fn to_strings(&self) -> Vec<String> {
        let spell = |(rule, value): (&Rule, &i32)| match rule.description() {
            Description { flag, values: None, .. } => flag.into(),
            Description { flag, .. } => format!("{flag} {value}"),
        };
        self.0.iter().map(spell).collect()
    }
}
