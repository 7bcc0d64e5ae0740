//! A weapon with the flags applied. It is all that the exact side and the trials share.
//!
//! With the flags `--ac 15 --to-hit 7 --attacks 2`, the weapon `glaive+4, gwf 2024, then 1d4+4` has
//! `ac 15` for the turn, `to-hit 7, attacks 2, gwf 2024` on its first line, and `to-hit 7, gwf 2024`
//! on its second.

use az::SaturatingAs;

use super::{
    rule_table::{EDITIONS, Reach, Rule, Rules, Value},
    written::{WrittenLine, WrittenWeapon},
};
use crate::dice::{Expression, Keep, Operator, Pool};

pub const MAX_LINES: usize = 6;
/// The most attacks and saves in a turn.
pub const MAX_ATTACKS: u32 = 20;

/// What a character does to one target in one turn.
#[derive(Clone, Debug)]
pub struct Turn {
    pub lines: Vec<Line>,
    /// The rules for the whole turn.
    pub rules: Rules,
    /// Those of `rules` whose numbers nobody gave, and which are a build's usual ones.
    pub assumed: Vec<Rule>,
    /// The first rule that means nothing without an armour class. A pasted bonus is not one.
    pub asks_for_armour_class: Option<Rule>,
}

/// One attack or save, which may be made several times.
#[derive(Clone, Debug)]
pub struct Line {
    /// The formula, before any rule changes it.
    pub dice: Expression,
    /// The formula with Great Weapon Fighting worked into the weapon's dice.
    pub damage: Expression,
    /// The `plus` parts of a `resisted` line, each of which is halved by itself. On other lines
    /// they are part of `damage`.
    pub other_types: Vec<Expression>,
    /// Which dice term of `damage` is the weapon's own, if any is.
    pub weapon_term: Option<usize>,
    /// Its own rules, and those that reach it from the flags and the earlier lines.
    pub rules: Rules,
}

impl Turn {
    /// `character` has the flags' rules. The weapon's own win over them.
    pub fn new(weapon: &WrittenWeapon, character: &Rules) -> Self {
        let mut rules = character.reaching(Reach::Turn);
        if weapon.build.is_some() && weapon.turn_rules.has(Rule::SneakAttack) {
            // A build keeps its own dice for a first hit, under either name.
            rules.set(Rule::FirstHit, None);
        }
        let rules = rules.overridden_by(&weapon.turn_rules);

        let mut inherited = character.clone();
        let mut lines = Vec::new();
        for (position, written) in weapon.lines.iter().enumerate() {
            let own = written.rules.filtered(|rule| rule.suits(written.rules.kind()));
            let in_force = written.reached_by(&inherited, position).overridden_by(&own);
            lines.push(Line::new(written, in_force));
            inherited = inherited.overridden_by(&own.reaching(Reach::Onward));
        }

        let mut turn = Self { lines, rules, assumed: Vec::new(), asks_for_armour_class: None };
        if turn.rolls_to_hit() {
            turn.asks_for_armour_class =
                turn.all_rules().rules().find(|rule| rule.needs_armour_class());
        }
        turn.apply_pasted_bonuses(weapon);
        turn
    }

    /// A pasted bonus holds until another, or until a line has a `to-hit` of its own.
    fn apply_pasted_bonuses(&mut self, weapon: &WrittenWeapon) {
        let mut bonus = None;
        for (written, line) in weapon.lines.iter().zip(&mut self.lines) {
            let has_own = written.rules.has(Rule::ToHit);
            bonus = if has_own { None } else { written.pasted_bonus.or(bonus) };
            if bonus.is_some() && line.rules.rolls_to_hit() {
                line.rules.set(Rule::ToHit, bonus.map(Value::Number));
            }
        }
    }

    /// Every rule that holds anywhere in the turn. Of two values, the earlier line's is given.
    pub fn all_rules(&self) -> Rules {
        self.lines.iter().fold(self.rules.clone(), |all, line| line.rules.overridden_by(&all))
    }

    /// `None` when every attack is an ordinary hit.
    pub fn armour_class(&self) -> Option<i32> {
        self.rules.number(Rule::ArmourClass)
    }

    pub fn target_save(&self) -> i32 {
        self.rules.number(Rule::TargetSave).unwrap_or(0)
    }

    pub fn has_attack(&self) -> bool {
        self.lines.iter().any(|line| !line.rules.is_save())
    }

    /// Whether an armour class matters to it.
    pub fn rolls_to_hit(&self) -> bool {
        self.lines.iter().any(|line| line.rules.rolls_to_hit())
    }

    /// Whether the target's bonus to saves matters to it.
    pub fn forces_a_save(&self) -> bool {
        self.lines.iter().any(|line| line.rules.is_save() || line.rules.has(Rule::Topple))
    }
}

impl Line {
    fn new(written: &WrittenLine, rules: Rules) -> Self {
        let with_other_types = |first_type| {
            written.other_types.iter().fold(first_type, |sum: Expression, other| {
                Expression::Operation(sum.into(), Operator::Add, other.clone().into())
            })
        };
        let first_type =
            if rules.has(Rule::TwoHanded) { &written.two_handed_dice } else { &written.dice };
        let styled = with_fighting_style(first_type.as_ref().clone(), written, &rules);
        let (damage, other_types) = if rules.has(Rule::Resisted) {
            (styled, written.other_types.to_vec())
        } else {
            (with_other_types(styled), Vec::new())
        };
        let dice = with_other_types(first_type.as_ref().clone());
        Self { dice, damage, other_types, weapon_term: written.weapon_term, rules }
    }

    /// The dice that `brutal` adds to `weapon_dice` on a critical hit.
    pub fn brutal_pool(&self, weapon_dice: &Pool) -> Pool {
        let count = self.rules.number(Rule::Brutal).unwrap_or(0).saturating_as();
        Pool { count, die: weapon_dice.die.clone(), keep: Keep::All }
    }
}

fn with_fighting_style(mut damage: Expression, written: &WrittenLine, rules: &Rules) -> Expression {
    if let Some(edition) = rules.number(Rule::GreatWeaponFighting)
        && written.can_use(Rule::GreatWeaponFighting, rules)
        && let Some(term) = written.weapon_term
        && let Some(Some(pool)) = damage.sums_mut().into_iter().nth(term)
    {
        let die = &mut pool.die;
        if edition == EDITIONS[0] {
            die.reroll_once.extend(1..=die.sides.min(2));
        } else {
            die.minimum = die.minimum.max(3);
        }
    }
    damage
}
