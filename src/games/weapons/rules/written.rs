//! A weapon as it was written, before it meets a character's rules.

use std::sync::Arc;

use super::{
    catalogue::NamedWeapon,
    rules::{Reach, Rule, Rules},
};
use crate::dice::Expression;

/// The label, lines and rules of a weapon that has been read.
#[derive(Clone, Debug, Default)]
pub struct WrittenWeapon {
    pub label: Option<String>,
    pub lines: Vec<WrittenLine>,
    /// The rules for the whole turn, from whichever lines they were written on.
    pub turn_rules: Rules,
    /// Where it was read in a way that may not have been meant.
    pub notes: Vec<String>,
    /// The name of the build that it stands for, if it was written `@Name`.
    pub build: Option<String>,
    /// Whether it was read from a stat block: from more of one than a short, lone attack.
    pub is_stat_block: bool,
    /// What the built-in build that it starts from takes for granted, as a sentence.
    pub assumption: Option<String>,
    /// Whether its `target-save` is a built-in build's guess, which gives way to the flag.
    pub is_save_a_guess: bool,
}

/// One line of a weapon.
#[derive(Clone, Debug)]
pub struct WrittenLine {
    /// The formula as it was typed.
    pub formula: String,
    /// Its dice, with a versatile weapon in one hand and in two. Builds share them.
    pub dice: Arc<Expression>,
    pub two_handed_dice: Arc<Expression>,
    /// The first weapon of the table that it names.
    pub named_weapon: Option<&'static NamedWeapon>,
    /// Which dice term is the weapon's own, if any is.
    pub weapon_term: Option<usize>,
    /// The bonus to hit of a pasted attack. Unlike the rule, it does not ask for an armour class.
    pub pasted_bonus: Option<i32>,
    pub rules: Rules,
}

/// A weapon that `@Name` stands for.
#[derive(Clone, Debug)]
pub struct Build {
    pub name: String,
    /// The name in a form that is the same however it is typed.
    pub key: String,
    /// The whole weapon, label and all.
    pub text: String,
    pub weapon: WrittenWeapon,
    pub is_built_in: bool,
}

impl WrittenLine {
    /// Whether the target saves, in place of an attack.
    pub fn is_save(&self) -> bool {
        self.rules.has(Rule::SaveHalf) || self.rules.has(Rule::SaveNone)
    }

    /// Those of some flags that reach this line, which is at a position in its turn.
    pub fn reached_by(&self, flags: &Rules, position: usize) -> Rules {
        flags.filtered(|rule| match rule.description().reach {
            Reach::Turn | Reach::WrittenLine => false,
            Reach::FirstLine => position == 0 && !self.is_save(),
            Reach::Line | Reach::Onward => !self.is_save() || rule.suits_a_save(),
        })
    }
}

impl WrittenWeapon {
    /// Lays some rules over this weapon's own. They reach as far as flags do.
    pub fn override_with(&mut self, rules: &Rules) {
        let for_turn = rules.filtered(|rule| rule.description().reach == Reach::Turn);
        self.turn_rules = self.turn_rules.overridden_by(&for_turn);
        self.is_save_a_guess &= !rules.has(Rule::TargetSave);
        for (position, line) in self.lines.iter_mut().enumerate() {
            line.rules = line.rules.overridden_by(&line.reached_by(rules, position));
        }
    }

    /// Its rules for the whole turn, without a guess that a character's rules replace.
    pub fn turn_rules_beside(&self, character: &Rules) -> Rules {
        let is_guess = |rule| rule == Rule::TargetSave && self.is_save_a_guess;
        self.turn_rules.filtered(|rule| !(is_guess(rule) && character.has(rule)))
    }

    /// Its lines and rules in a spelling that reads back the same, without its label.
    pub fn spelled_out(&self) -> String {
        let mut bonus = None;
        let line = |line: &WrittenLine| {
            // A pasted attack that is made a save leaves its bonus to the next attack.
            bonus = line.pasted_bonus.or(bonus);
            let rules = match bonus.take_if(|_| !line.is_save()) {
                Some(bonus) => line.rules.with_default(Rule::ToHit, bonus),
                None => line.rules.filtered(|rule| !line.is_save() || rule.suits_a_save()),
            };
            [vec![line.formula.clone()], rules.to_strings()].concat().join(", ")
        };
        let lines = self.lines.iter().map(line).collect::<Vec<_>>().join(", then ");
        [vec![lines], self.turn_rules.to_strings()].concat().join(", ")
    }
}
