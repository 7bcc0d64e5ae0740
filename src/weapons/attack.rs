//! A weapon with its rules settled: all that the exact side and the trials are both given.

use std::cmp::Ordering;

use az::SaturatingAs;

use super::{
    parse::ParsedWeapon,
    rules::{Rule, Rules},
};
use crate::dice::{Expression, Keep, Pool};

/// The roll of a d20 that decides whether an attack lands.
#[derive(Clone, Copy, Debug)]
pub struct AttackRoll {
    /// The least natural roll that reaches the armour class.
    pub reaches_from: i32,
    /// The least natural roll that is a critical hit.
    pub crit_from: i32,
    /// `Greater` with advantage, and `Less` with disadvantage.
    pub advantage: Ordering,
}

/// What a character does with a weapon in one turn.
#[derive(Clone, Debug)]
pub struct Attack {
    /// The damage of a hit, with any fighting style worked into its first dice term.
    pub damage: Expression,
    /// `None` when every attack is an ordinary hit.
    pub roll: Option<AttackRoll>,
    pub attacks: u8,
    pub brutal_dice: u16,
    pub graze: i32,
    pub is_savage: bool,
    pub double_from: Option<i32>,
}

impl Attack {
    /// The attack that a typed weapon makes.
    pub fn new(parsed: &ParsedWeapon) -> Self {
        let rules = &parsed.rules;
        let mut damage = parsed.dice.clone();
        if let Some(pool) = damage.first_pool_mut().filter(|_| can_use_style(parsed)) {
            let die = &mut pool.die;
            match rules.get(Rule::GreatWeaponFighting) {
                Some(2014) => die.reroll_once.extend(1..=die.sides.min(2)),
                Some(_) => die.minimum = die.minimum.max(3),
                None => {}
            }
        }
        Self {
            damage,
            roll: rules.get(Rule::ArmourClass).map(|armour| AttackRoll::new(rules, armour)),
            attacks: value(rules, Rule::Attacks).saturating_as(),
            brutal_dice: value(rules, Rule::Brutal).saturating_as(),
            graze: value(rules, Rule::Graze),
            is_savage: rules.has(Rule::SavageAttacker),
            double_from: rules.get(Rule::DoubleFrom),
        }
    }

    /// The extra dice that a critical hit adds to the weapon's own.
    pub fn brutal_pool(&self, weapon_dice: &Pool) -> Pool {
        Pool { count: self.brutal_dice, die: weapon_dice.die.clone(), keep: Keep::All }
    }
}

impl AttackRoll {
    /// The roll that some rules make against an armour class.
    pub fn new(rules: &Rules, armour_class: i32) -> Self {
        Self {
            reaches_from: armour_class - value(rules, Rule::ToHit),
            crit_from: value(rules, Rule::CritFrom),
            advantage: rules.has(Rule::Advantage).cmp(&rules.has(Rule::Disadvantage)),
        }
    }
}

/// Whether Great Weapon Fighting can apply: a named weapon must be melee, and in two hands.
pub fn can_use_style(parsed: &ParsedWeapon) -> bool {
    parsed
        .named_weapon
        .is_none_or(|named_weapon| named_weapon.is_in_two_hands(parsed.rules.has(Rule::TwoHanded)))
}

fn value(rules: &Rules, rule: Rule) -> i32 {
    rules.get(rule).or(rule.neutral()).unwrap_or(0)
}
