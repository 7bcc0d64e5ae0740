//! A weapon as it was written, before it meets the flags and the other weapons.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    catalogue::NamedWeapon,
    rule_table::{Reach, Rule, Rules},
};
use crate::dice::Expression;

/// The label, lines and rules of a weapon that has been read.
#[derive(Clone, Debug, Default)]
pub struct WrittenWeapon {
    pub label: Option<String>,
    pub lines: Vec<WrittenLine>,
    /// The rules for the whole turn, from whichever lines they were written on.
    pub turn_rules: Rules,
    /// Facts about how it was read, such as an action of a stat block that is no part of the turn.
    pub notes: Vec<String>,
    /// The name of the build that it stands for.
    pub build: Option<String>,
    /// The rules that were typed after that name.
    pub rules_after_name: Rules,
    /// Whether it was pasted from more of a stat block than one short attack.
    pub is_stat_block: bool,
    /// The name of a pasted trait, such as Sneak Attack, that adds damage to a hit with advantage.
    pub trait_on_advantage: Option<String>,
    /// What a built-in build takes for granted: "Wizard assumes a level 3 slot…".
    pub assumption: Option<String>,
    /// A built-in build's `target-save`, which holds only if no flag or weapon gives one.
    pub usual_save: Option<i32>,
    /// Why a stored build cannot be used as it stands. Its lines are then those of the draft.
    pub refusal: Option<String>,
}

/// One line of a weapon.
#[derive(Clone, Debug)]
pub struct WrittenLine {
    /// The dice as they were typed, with any `, plus` parts.
    pub formula: String,
    /// The dice of its first type of damage, with a versatile weapon in one hand.
    pub dice: Arc<Expression>,
    pub two_handed_dice: Arc<Expression>,
    /// The dice of each `, plus` part.
    pub other_types: Arc<[Expression]>,
    /// The first weapon of the table that `dice` names.
    pub named_weapon: Option<&'static NamedWeapon>,
    /// The first that `other_types` name.
    pub other_named_weapon: Option<&'static NamedWeapon>,
    /// Which dice term is the weapon's own, if any is.
    pub weapon_term: Option<usize>,
    pub doubtful_tags: Vec<DoubtfulTag>,
    /// The bonus to hit of a pasted attack. Unlike the rule, it does not ask for an armour class.
    pub pasted_bonus: Option<i32>,
    pub rules: Rules,
}

/// A tag such as `[once per turn]`. No tag changes a figure, but this one may be meant to.
#[derive(Clone, Debug)]
pub struct DoubtfulTag {
    pub words: String,
    /// The rule that the tag seems to ask for.
    pub rule: Rule,
    /// Whether it is refused even in a turn of one attack. `[once]` is, but `[smite]` only names an
    /// ability, whose dice would count there anyway.
    pub is_outright: bool,
    /// The line's formula with the tagged dice moved into that rule.
    pub draft: Option<String>,
}

/// A weapon that is kept under a name.
#[derive(Clone, Debug)]
pub struct Build {
    pub name: String,
    /// The name in a form that is the same however it is typed.
    pub key: String,
    /// The whole weapon, label and all.
    pub text: String,
    pub weapon: WrittenWeapon,
    pub is_built_in: bool,
    /// The number of its line in its file.
    pub line_number: usize,
}

/// Builds under their [keys](Build::key).
pub type BuildsByKey = BTreeMap<String, Build>;

impl DoubtfulTag {
    /// Why it is refused.
    pub fn message(&self) -> String {
        let example = match self.rule {
            Rule::EachHit => "then 3d6, save-half 13, each-hit".into(),
            rule => rule.example(),
        };
        format!(
            "[{}] has two meanings: if it is only a remark, remove the tag, and if it is to \
             count, write a rule, as in \", {example}\"",
            self.words
        )
    }
}

impl WrittenLine {
    pub fn is_ranged(&self) -> bool {
        self.rules.has(Rule::Ranged) || self.named_weapon.is_some_and(|weapon| weapon.is_ranged)
    }

    /// Whether it has what `rule` needs under the `rules` in force: a weapon for Savage Attacker,
    /// and for Great Weapon Fighting one that is melee and, if it is named, in two hands.
    pub fn can_use(&self, rule: Rule, rules: &Rules) -> bool {
        let has_weapon = !rules.has(Rule::NoWeapon);
        let is_in_two_hands =
            |weapon: &NamedWeapon| weapon.is_in_two_hands(rules.has(Rule::TwoHanded));
        match rule {
            Rule::SavageAttacker => has_weapon,
            Rule::GreatWeaponFighting => {
                has_weapon && !self.is_ranged() && self.named_weapon.is_none_or(is_in_two_hands)
            }
            _ => true,
        }
    }

    /// Those of `flags` that reach this line, which is at `position` in its turn.
    pub fn reached_by(&self, flags: &Rules, position: usize) -> Rules {
        flags.filtered(|rule| match rule.description().reach {
            Reach::Turn | Reach::WrittenLine => false,
            Reach::FirstLine => position == 0 && !self.rules.is_save(),
            Reach::Line | Reach::Onward => rule.suits(self.rules.kind()),
        })
    }
}

impl WrittenWeapon {
    /// Lays `rules` over this weapon's own. They reach as far as flags do, but `attacks` is for the
    /// first line even if that is a save.
    pub fn override_with(&mut self, rules: &Rules) {
        self.turn_rules = self.turn_rules.overridden_by(&rules.reaching(Reach::Turn));
        for (position, line) in self.lines.iter_mut().enumerate() {
            line.rules = line.rules.overridden_by(&line.reached_by(rules, position));
            if position == 0 && rules.has(Rule::Attacks) {
                line.rules.set(Rule::Attacks, rules.get(Rule::Attacks).cloned());
            }
        }
    }

    /// Its lines and rules in a spelling that reads back the same, without its label.
    pub fn spelled_out(&self) -> String {
        let mut bonus = None;
        let line = |line: &WrittenLine| {
            let mut rules = line.rules.filtered(|rule| rule.suits(line.rules.kind()));
            // A pasted attack that is made a save leaves its bonus to the next attack.
            bonus = line.pasted_bonus.or(bonus);
            if let Some(bonus) = bonus.take_if(|_| line.rules.rolls_to_hit()) {
                rules = rules.with_default(Rule::ToHit, bonus);
            }
            rules.after(&line.formula)
        };
        let lines: Vec<String> = self.lines.iter().map(line).collect();
        self.turn_rules.after(&lines.join(", then "))
    }

    /// [`Self::spelled_out`] after its label, if it has one.
    pub fn with_label(&self) -> String {
        match &self.label {
            Some(label) => format!("{label}: {}", self.spelled_out()),
            None => self.spelled_out(),
        }
    }
}
