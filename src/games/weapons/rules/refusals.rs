//! Turns that can be read, but for which no figure would be the game's.
//!
//! `maul, topple 15, then longbow` is one: whether a fallen target is easier to shoot depends on
//! the distance. A refusal mends what it can in a draft, which is here `maul, then longbow`.

use super::{
    in_force::{self, RulesInForce},
    rules::{Rule, Rules, USUAL_ARMOUR_CLASS, USUAL_BONUS, Value},
    turn::MAX_ATTACKS,
    weapon::WeaponError,
    written::{WrittenLine, WrittenWeapon},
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
    pub rules: &'a RulesInForce,
    pub character: &'a Rules,
}

impl Candidate<'_> {
    /// Those faults come first that no draft can mend.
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

    fn error(&self, message: impl std::fmt::Display) -> WeaponError {
        WeaponError::whole(self.typed, message)
    }

    fn lines(&self) -> impl Iterator<Item = (&WrittenLine, &Rules)> {
        self.written.lines.iter().zip(&self.rules.lines)
    }

    fn check_attack_count(&self) -> Result<(), WeaponError> {
        let mut attacks = 0;
        let mut most_hits = 0;
        for rules in &self.rules.lines {
            let count = u32::from(in_force::count(rules));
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
        for (line, rules) in self.lines().filter(|(line, _)| !line.is_save()) {
            let mut dice = line.dice.as_ref().clone();
            let is_plain = line
                .weapon_term
                .is_none_or(|term| matches!(dice.sums_mut().get(term), Some(Some(_))));
            let rules = rules.overridden_by(&self.rules.turn);
            for rule in [Rule::GreatWeaponFighting, Rule::Brutal, Rule::SavageAttacker] {
                if !is_plain && rules.has(rule) && in_force::can_use(rule, line, &rules) {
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
        let rules = self.rules.all();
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
        if let Some(weapon) = self.written.lines.iter().find_map(|line| line.named_weapon) {
            return Err(self.error(format!(
                "{} stands for the dice that it has in D&D, and pf2e has its own: \
                 write its dice, as in \"1d12+4, pf2e\"",
                weapon.name
            )));
        }
        Ok(())
    }

    fn check_tags(&self) -> Result<(), WeaponError> {
        let is_one_attack = matches!(&self.rules.lines[..], [only] if in_force::count(only) == 1);
        for (position, (line, rules)) in self.lines().enumerate() {
            let Some(tag) = &line.doubtful_tag else { continue };
            let cannot_sneak = tag.rule == Rule::SneakAttack && rules.has(Rule::Disadvantage);
            let is_the_same = match tag.rule {
                Rule::EachHit => line.is_save(),
                _ => !tag.is_outright && is_one_attack && !cannot_sneak,
            };
            if is_the_same {
                continue;
            }
            let example = match tag.rule {
                Rule::EachHit => "then 3d6, save-half 13, each-hit".into(),
                rule => rule.example(),
            };
            let mut error = self.error(format!(
                "[{}] has two meanings: if its dice count on every hit, remove the tag, and if \
                 not, give them a rule, as in \", {example}\"",
                tag.words
            ));
            if let Some(formula) = &tag.draft {
                let mut draft = self.written.clone();
                draft.lines[position].formula.clone_from(formula);
                error = error.with_draft(draft.with_label());
            }
            return Err(error);
        }
        Ok(())
    }

    /// Refuses advantage for a monster whose Sneak Attack, say, has not been written as a rule.
    fn check_pasted_trait(&self) -> Result<(), WeaponError> {
        let Some(name) = &self.written.trait_on_advantage else { return Ok(()) };
        let rules = self.rules.all();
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
            may_be_down |= topples && in_force::count(rules) > 1;
            if may_be_down && line.rolls_to_hit() && line.is_ranged() {
                let mut draft = self.written.clone();
                for line in &mut draft.lines {
                    line.rules.set(Rule::Topple, None);
                }
                let message = "after topple, the distance decides whether a ranged attack has \
                               advantage or disadvantage: make that attack first, or leave \
                               topple out";
                return Err(self.error(message).with_draft(draft.with_label()));
            }
            may_be_down |= topples;
        }
        Ok(())
    }

    fn check_armour_class(&self) -> Result<(), WeaponError> {
        let Some(rule) = self.rules.asks_for_armour_class else { return Ok(()) };
        if self.rules.turn.has(Rule::ArmourClass) {
            return Ok(());
        }
        let mut draft = self.written.clone();
        draft.turn_rules.set(Rule::ArmourClass, Some(Value::Number(USUAL_ARMOUR_CLASS)));
        let message = format!("{} needs an armour class: give --ac, or the rule ac", rule.name());
        Err(self.error(message).with_draft(draft.with_label()).missing(Rule::ArmourClass))
    }

    fn check_bonus_to_hit(&self) -> Result<(), WeaponError> {
        let lacks_bonus =
            |(line, rules): (&WrittenLine, &Rules)| line.rolls_to_hit() && !rules.has(Rule::ToHit);
        let Some(position) = self.lines().position(lacks_bonus) else { return Ok(()) };
        if !self.rules.turn.has(Rule::ArmourClass) {
            return Ok(());
        }
        let mut draft = self.written.clone();
        draft.lines[position].rules.set(Rule::ToHit, Some(Value::Number(USUAL_BONUS)));
        let message = "an attack roll needs its bonus: give --to-hit, or the rule to-hit, \
                       or auto-hit if nothing is rolled";
        Err(self.error(message).with_draft(draft.with_label()).missing(Rule::ToHit))
    }

    /// In Pathfinder, every attack roll after the first needs a `to-hit` of its own. The draft
    /// gives the first two a line each.
    fn check_attack_penalties(&self) -> Result<(), WeaponError> {
        if !self.rules.turn.has(Rule::Pathfinder) || !self.rules.turn.has(Rule::ArmourClass) {
            return Ok(());
        }
        let penalty = |rolls_before: usize| PENALTIES[rolls_before.min(2)];
        let mut draft = WrittenWeapon { lines: Vec::new(), ..self.written.clone() };
        let mut has_every_bonus = true;
        let mut rolls = 0;
        // The part of the penalty that the last written `to-hit` has taken already.
        let mut taken = 0;
        for (position, (line, rules)) in self.lines().enumerate() {
            if !line.rolls_to_hit() {
                draft.lines.push(line.clone());
                continue;
            }
            if line.rules.has(Rule::ToHit) {
                taken = penalty(rolls);
            } else if rolls > 0 {
                has_every_bonus = false;
            }
            let mut left = in_force::count(rules);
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
