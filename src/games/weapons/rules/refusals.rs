//! Turns that can be read, but for which no figure would be the game's.
//!
//! `maul, topple 15, then longbow` is one: whether a fallen target is easier to shoot depends on
//! the distance. A refusal mends what it can in a draft, which is here `maul, then longbow`.

use std::fmt::Display;

use super::{
    rule_table::{Rule, Rules, USUAL_ARMOUR_CLASS, USUAL_BONUS, Value},
    turn::{MAX_ATTACKS, Turn},
    weapon::WeaponError,
    written::{DoubtfulTag, WrittenLine, WrittenWeapon},
};
use crate::dice::{Expression, Operator};

/// The rules that have no meaning with degrees of success.
#[rustfmt::skip]
const NOT_IN_PATHFINDER: [Rule; 7] = [
    Rule::CritFrom, Rule::AutoCrit, Rule::Brutal, Rule::Graze, Rule::FirstCrit, Rule::Topple,
    Rule::Evasion,
];
/// What Pathfinder takes from a turn's first attack roll, its second, and every later one.
const PENALTIES: [i32; 3] = [0, 5, 10];

/// A weapon with all that decides whether it is refused.
pub struct Candidate<'a> {
    pub typed: &'a str,
    pub written: &'a WrittenWeapon,
    pub turn: &'a Turn,
    pub character: &'a Rules,
}

impl Candidate<'_> {
    /// Refuses the first fault. Those that no draft can mend are looked for first.
    pub fn check(&self) -> Result<(), WeaponError> {
        if let Some(message) = &self.written.refusal {
            return Err(self.error(message).with_draft(self.written.with_label()));
        }
        self.check_attack_count()?;
        self.check_weapon_dice()?;
        self.check_pathfinder_rules()?;
        self.check_tags()?;
        self.check_pasted_trait()?;
        self.check_topple()?;
        self.check_armour_class()?;
        self.check_bonus_to_hit()?;
        self.check_attack_penalties()
    }

    fn error(&self, message: impl Display) -> WeaponError {
        WeaponError::whole(self.typed, message)
    }

    /// An error whose draft is the weapon after `mend`.
    fn mended(&self, message: impl Display, mend: impl FnOnce(&mut WrittenWeapon)) -> WeaponError {
        let mut draft = self.written.clone();
        mend(&mut draft);
        self.error(message).with_draft(draft.with_label())
    }

    /// Each line as it was written, with the rules in force on it.
    fn lines(&self) -> impl Iterator<Item = (&WrittenLine, &Rules)> {
        self.written.lines.iter().zip(self.turn.lines.iter().map(|line| &line.rules))
    }

    fn check_attack_count(&self) -> Result<(), WeaponError> {
        let mut attacks = 0;
        let mut most_hits = 0;
        for (_, rules) in self.lines() {
            let count = u32::from(rules.count());
            if rules.has(Rule::EachHit) {
                attacks += count * most_hits;
            } else {
                attacks += count;
                most_hits = count;
            }
        }
        if attacks > MAX_ATTACKS {
            return Err(self.error(format!(
                "{attacks} attacks and saves are over the limit of {MAX_ATTACKS} in a turn: \
                 make fewer"
            )));
        }
        Ok(())
    }

    /// Refuses a rule that changes the weapon's dice, where those are no plain sum.
    fn check_weapon_dice(&self) -> Result<(), WeaponError> {
        for (line, rules) in self.lines().filter(|(_, rules)| !rules.is_save()) {
            let mut dice = line.dice.as_ref().clone();
            let is_plain = line
                .weapon_term
                .is_none_or(|term| matches!(dice.sums_mut().get(term), Some(Some(_))));
            let rules = rules.overridden_by(&self.turn.rules);
            for rule in [Rule::GreatWeaponFighting, Rule::Brutal, Rule::SavageAttacker] {
                if !is_plain && rules.has(rule) && line.can_use(rule, &rules) {
                    return Err(self.error(format!(
                        "{} changes the weapon's dice, which are inside a max, min or count here: \
                         remove it",
                        rule.name()
                    )));
                }
            }
        }
        Ok(())
    }

    fn check_pathfinder_rules(&self) -> Result<(), WeaponError> {
        let rules = self.turn.all_rules();
        if !rules.has(Rule::Pathfinder) {
            return Ok(());
        }
        if let Some(rule) = NOT_IN_PATHFINDER.into_iter().find(|&rule| rules.has(rule)) {
            return Err(self.error(format!(
                "{} is not a rule of pf2e, where the degree of success decides: \
                 remove one of the two",
                rule.name()
            )));
        }
        let named_on_a_line = self.lines().find_map(|(line, rules)| {
            let in_dice = line.named_weapon.or(line.other_named_weapon);
            in_dice.map(|weapon| weapon.name).or(rules.named_weapon())
        });
        if let Some(name) = named_on_a_line.or(self.turn.rules.named_weapon()) {
            return Err(self.error(format!(
                "{name} stands for the dice that it has in D&D, and pf2e has its own: \
                 write its dice, as in \"1d12+4, pf2e\""
            )));
        }
        Ok(())
    }

    /// Refuses a tag that looks like a rule, unless that rule would leave the figure as it is.
    fn check_tags(&self) -> Result<(), WeaponError> {
        let is_one_attack = matches!(&self.turn.lines[..], [only] if only.rules.count() == 1);
        for (position, (line, rules)) in self.lines().enumerate() {
            let is_only_a_remark = |tag: &DoubtfulTag| match tag.rule {
                Rule::EachHit => rules.is_save(),
                Rule::Resisted => rules.has(Rule::Resisted) || rules.has(Rule::SaveHalf),
                Rule::Attacks => rules.has(Rule::Attacks),
                Rule::SneakAttack if rules.has(Rule::Disadvantage) => false,
                _ => !tag.is_outright && is_one_attack,
            };
            if let Some(tag) = line.doubtful_tags.iter().find(|tag| !is_only_a_remark(tag)) {
                let message = tag.message();
                return Err(match tag.draft.clone() {
                    Some(moved) => {
                        self.mended(message, |draft| draft.lines[position].formula = moved)
                    }
                    None => self.error(message),
                });
            }
        }
        Ok(())
    }

    /// Refuses advantage for a monster whose Sneak Attack, say, has not been written as a rule.
    fn check_pasted_trait(&self) -> Result<(), WeaponError> {
        let Some(name) = &self.written.trait_on_advantage else { return Ok(()) };
        let rules = self.turn.all_rules();
        let has_any = |wanted: &[Rule]| wanted.iter().any(|&rule| rules.has(rule));
        if has_any(&[Rule::Advantage, Rule::Vex, Rule::Topple, Rule::StudiedAttacks])
            && !has_any(&[Rule::SneakAttack, Rule::FirstHit, Rule::OnAdvantage])
        {
            let message = format!(
                "{name} adds damage to a hit with advantage: add its dice, as in \", sneak-attack 2d6\""
            );
            return Err(self.error(message).with_draft(self.written.with_label()));
        }
        Ok(())
    }

    fn check_topple(&self) -> Result<(), WeaponError> {
        let mut may_be_down = false;
        for (line, rules) in self.lines() {
            let topples = rules.has(Rule::Topple);
            may_be_down |= topples && rules.count() > 1;
            if may_be_down && rules.rolls_to_hit() && line.is_ranged() {
                let message = "after topple, the distance decides whether a ranged attack has \
                               advantage or disadvantage: make that attack first, or leave \
                               topple out";
                return Err(self.mended(message, |draft| {
                    draft.lines.iter_mut().for_each(|line| line.rules.set(Rule::Topple, None));
                }));
            }
            may_be_down |= topples;
        }
        Ok(())
    }

    fn check_armour_class(&self) -> Result<(), WeaponError> {
        let Some(rule) = self.turn.asks_for_armour_class else { return Ok(()) };
        if self.turn.rules.has(Rule::ArmourClass) {
            return Ok(());
        }
        let usual = Some(Value::Number(USUAL_ARMOUR_CLASS));
        let message = format!("{} needs an armour class: give --ac, or the rule ac", rule.name());
        let error = self.mended(message, |draft| draft.turn_rules.set(Rule::ArmourClass, usual));
        Err(error.missing(Rule::ArmourClass))
    }

    fn check_bonus_to_hit(&self) -> Result<(), WeaponError> {
        let lacks_bonus = |(_, rules): (_, &Rules)| rules.rolls_to_hit() && !rules.has(Rule::ToHit);
        let Some(position) = self.lines().position(lacks_bonus) else { return Ok(()) };
        if !self.turn.rules.has(Rule::ArmourClass) {
            return Ok(());
        }
        let usual = Some(Value::Number(USUAL_BONUS));
        let message = "an attack roll needs its bonus: give --to-hit, or the rule to-hit, \
                       or auto-hit if nothing is rolled";
        let error =
            self.mended(message, |draft| draft.lines[position].rules.set(Rule::ToHit, usual));
        Err(error.missing(Rule::ToHit))
    }

    /// In Pathfinder, every attack roll after the first needs a `to-hit` of its own. The draft
    /// gives the first two a line each.
    fn check_attack_penalties(&self) -> Result<(), WeaponError> {
        if !self.turn.rules.has(Rule::Pathfinder) || !self.turn.rules.has(Rule::ArmourClass) {
            return Ok(());
        }
        let penalty = |rolls_before: usize| PENALTIES[rolls_before.min(2)];
        let mut draft = WrittenWeapon { lines: Vec::new(), ..self.written.clone() };
        let mut has_every_bonus = true;
        let mut rolls = 0;
        // The part of the penalty that the last written `to-hit` has taken already.
        let mut taken = 0;
        for (position, (line, rules)) in self.lines().enumerate() {
            if !rules.rolls_to_hit() {
                draft.lines.push(line.clone());
                continue;
            }
            if line.rules.has(Rule::ToHit) {
                taken = penalty(rolls);
            } else if rolls > 0 {
                has_every_bonus = false;
            }
            let mut left = rules.count();
            while left > 0 {
                let together = if rolls < 2 { 1 } else { left };
                let mut strike = line.clone();
                let bonus = rules.get(Rule::ToHit);
                let bonus = bonus.map(|bonus| lowered(bonus, penalty(rolls) - taken));
                strike.rules.set(Rule::ToHit, bonus);
                let needs_count = together > 1 || rolls == 0 && self.character.has(Rule::Attacks);
                strike
                    .rules
                    .set(Rule::Attacks, needs_count.then(|| Value::Number(together.into())));
                draft.lines.push(strike);
                rolls += usize::from(together);
                left -= together;
                if left > 0 {
                    has_every_bonus = false;
                    let later = self.written.lines[position + 1..].iter();
                    let saves = later.take_while(|line| line.rules.has(Rule::EachHit));
                    draft.lines.extend(saves.cloned());
                }
            }
        }
        if has_every_bonus {
            return Ok(());
        }
        let message = "in pf2e each attack after the first needs a line with its own to-hit, \
                       which is 5 and then 10 lower unless the weapon is agile";
        Err(self.error(message).with_draft(draft.with_label()))
    }
}

/// `bonus` less `penalty`.
fn lowered(bonus: &Value, penalty: i32) -> Value {
    match bonus {
        Value::Number(number) => Value::Number(number - penalty),
        Value::Dice(dice) if penalty > 0 => Value::Dice(Expression::Operation(
            dice.clone().into(),
            Operator::Subtract,
            Expression::Number(penalty).into(),
        )),
        _ => bonus.clone(),
    }
}
