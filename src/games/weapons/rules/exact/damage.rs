//! The damage of each way that an attack or a save can land.
//!
//! For `1d8+3, first-hit 2d6`, a turn's first hit deals `1d8+3+2d6`, and a critical hit after it
//! `1d8+1d8+3`.

use std::collections::{BTreeMap, btree_map::Entry};

use super::outcomes::{Hit, Landing};
use crate::{
    dice::{
        Expression, Extreme,
        exact::{CalculationError, Calculator},
    },
    games::weapons::rules::{
        rule_table::Rule,
        turn::{Line, Turn},
    },
};

/// Works out each damage of `turn` when it is first asked for.
pub struct Damages<'a, C: Calculator> {
    pub turn: &'a Turn,
    pub calculator: &'a mut C,
    known: BTreeMap<(usize, Landing), Damage<C::Value>>,
}

pub struct Damage<Value> {
    pub amount: Value,
    /// For a hit with `vex`, the chance that it deals any damage. `amount` is then for those cases
    /// alone. For all else this is 1.
    pub chance: f64,
}

impl<'a, C: Calculator> Damages<'a, C> {
    pub fn new(turn: &'a Turn, calculator: &'a mut C) -> Self {
        Self { turn, calculator, known: BTreeMap::new() }
    }

    /// What the line at the position `line` deals with this `landing`.
    pub fn of(
        &mut self,
        line: usize,
        landing: Landing,
    ) -> Result<&Damage<C::Value>, CalculationError> {
        let Self { turn, calculator, known } = self;
        Ok(match known.entry((line, landing)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let mut dealing =
                    Dealing { turn, line: &turn.lines[line], calculator: *calculator };
                unknown.insert(dealing.damage(landing)?)
            }
        })
    }

    /// What it deals with one of `landings`, picked by their weights.
    pub fn mixed(
        &mut self,
        line: usize,
        landings: &[(f64, Landing)],
    ) -> Result<C::Value, CalculationError> {
        let mut choices = Vec::new();
        for &(weight, landing) in landings {
            choices.push((weight, self.of(line, landing)?.amount.clone()));
        }
        self.calculator.mix(&choices)
    }
}

/// The work on one damage of `line`.
struct Dealing<'a, C> {
    turn: &'a Turn,
    line: &'a Line,
    calculator: &'a mut C,
}

impl<C: Calculator> Dealing<'_, C> {
    fn damage(&mut self, landing: Landing) -> Result<Damage<C::Value>, CalculationError> {
        let rules = &self.line.rules;
        let amount = match landing {
            Landing::Hit(hit) => self.hit(hit)?,
            Landing::Miss => {
                let graze = self.calculator.constant(rules.number(Rule::Graze).unwrap_or(0).into());
                self.taken(&graze, 2)
            }
            Landing::FailedSave { halves } | Landing::Saved { halves: halves @ 1.. } => {
                let rolled = self.calculator.evaluate(&self.line.damage)?;
                self.all_types(&rolled, halves, false)?
            }
            _ => self.calculator.constant(0),
        };
        let (chance, amount) = match landing {
            Landing::Hit(_) if rules.has(Rule::Vex) => self.calculator.above_zero(&amount),
            _ => (1.0, amount),
        };
        Ok(Damage { amount, chance })
    }

    fn hit(&mut self, hit: Hit) -> Result<C::Value, CalculationError> {
        let total = if self.turn.rules.has(Rule::Pathfinder) {
            // A hit deals at least 1. A critical hit doubles that, and rolls no more dice.
            let rolled = self.hit_dice(Hit { is_critical: false, ..hit })?;
            let rolled = self.calculator.map_monotonic(&rolled, |rolled| rolled.max(1));
            self.all_types(&rolled, if hit.is_critical { 4 } else { 2 }, false)?
        } else {
            let rolled = self.hit_dice(hit)?;
            self.all_types(&rolled, 2, hit.is_critical)?
        };
        let Some(least) = self.line.rules.number(Rule::DoubleFrom) else { return Ok(total) };
        let doubled = |damage: i64| if damage >= least.into() { damage * 2 } else { damage };
        Ok(self.calculator.map_monotonic(&total, doubled))
    }

    /// The line's first type of damage and the turn's extra dice, as `hit` rolls them.
    fn hit_dice(&mut self, hit: Hit) -> Result<C::Value, CalculationError> {
        let Self { turn, line, .. } = *self;
        let mut terms = 0..;
        let mut total = self.calculator.evaluate_with(&line.damage, &mut |calculator, term| {
            let mut dice = term_dice(calculator, term, hit.is_critical)?;
            let is_weapon = terms.next() == line.weapon_term;
            let pool = match term {
                Expression::Dice(pool) if is_weapon => pool,
                _ => return Ok(dice),
            };
            if hit.is_critical {
                let brutal = calculator.pool(&line.brutal_pool(pool))?;
                dice = calculator.add(&brutal, &dice)?;
            }
            if hit.is_savage {
                dice = calculator.extreme(Extreme::Highest, &dice, &dice);
            }
            Ok(dice)
        })?;
        for (extra, counts) in [
            (turn.rules.formula(Rule::FirstHit), hit.is_first),
            (turn.rules.formula(Rule::SneakAttack), hit.is_sneak),
            (turn.rules.formula(Rule::FirstCrit), hit.is_first_crit),
            (line.rules.formula(Rule::OnAdvantage), hit.adds_advantage_dice),
        ] {
            if counts && let Some(extra) = extra {
                let extra = self.extra_dice(&extra, hit.is_critical)?;
                total = self.calculator.add(&total, &extra)?;
            }
        }
        Ok(total)
    }

    /// What the target takes of `first_type` and of the line's other types.
    fn all_types(
        &mut self,
        first_type: &C::Value,
        halves: u8,
        is_critical: bool,
    ) -> Result<C::Value, CalculationError> {
        let mut total = self.taken(first_type, halves);
        for other in &self.line.other_types {
            let other = self.extra_dice(other, is_critical)?;
            let other = self.taken(&other, halves);
            total = self.calculator.add(&total, &other)?;
        }
        Ok(total)
    }

    /// What the target takes of one type: `halves` / 2 of `rolled`, which is never below 0, and half
    /// of that if it resists.
    fn taken(&mut self, rolled: &C::Value, halves: u8) -> C::Value {
        let is_resisted = self.line.rules.has(Rule::Resisted);
        self.calculator.map_monotonic(rolled, |rolled| {
            let damage = rolled.max(0) * i64::from(halves) / 2;
            if is_resisted { damage / 2 } else { damage }
        })
    }

    /// A `formula` that has none of the weapon's own dice.
    fn extra_dice(
        &mut self,
        formula: &Expression,
        is_critical: bool,
    ) -> Result<C::Value, CalculationError> {
        let mut term = |calculator: &mut C, term: &_| term_dice(calculator, term, is_critical);
        self.calculator.evaluate_with(formula, &mut term)
    }
}

/// A dice term, which a critical hit rolls twice.
fn term_dice<C: Calculator>(
    calculator: &mut C,
    term: &Expression,
    is_critical: bool,
) -> Result<C::Value, CalculationError> {
    let once = calculator.evaluate(term)?;
    if is_critical { calculator.add(&once, &once) } else { Ok(once) }
}
