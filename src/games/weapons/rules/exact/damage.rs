//! The damage of each way that an attack or a save can land.

use std::collections::{BTreeMap, btree_map::Entry};

use super::outcomes::{Hit, Landing, ResolvedAttack};
use crate::{
    dice::{
        Expression, Extreme,
        exact::{CalculationError, Calculator},
    },
    games::weapons::rules::turn::{Attack, Line, Turn},
};

/// The damage of each way that an attack or save can land, worked out when it is first asked for.
pub struct Damages<'a, Value> {
    turn: &'a Turn,
    known: BTreeMap<ResolvedAttack, Damage<Value>>,
}

/// What an attack or a save deals.
pub struct Damage<Value> {
    pub amount: Value,
    /// For a hit with `vex`, the chance that it deals any damage. `amount` is then for those cases
    /// alone. For all else this is 1.
    pub chance: f64,
}

impl<'a, Value: Clone> Damages<'a, Value> {
    pub fn new(turn: &'a Turn) -> Self {
        Self { turn, known: BTreeMap::new() }
    }

    pub fn of(
        &mut self,
        resolved: ResolvedAttack,
        calculator: &mut impl Calculator<Value = Value>,
    ) -> Result<&Damage<Value>, CalculationError> {
        Ok(match self.known.entry(resolved) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(damage(calculator, self.turn, resolved)?),
        })
    }
}

fn damage<C: Calculator>(
    calculator: &mut C,
    turn: &Turn,
    resolved: ResolvedAttack,
) -> Result<Damage<C::Value>, CalculationError> {
    let line = &turn.lines[resolved.line];
    let amount = match (resolved.landing, line.attack()) {
        (Landing::Hit(hit), Some(attack)) => {
            let amount = hit_damage(calculator, turn, line, attack, hit)?;
            if attack.has_vex {
                let (chance, amount) = calculator.above_zero(&amount);
                return Ok(Damage { amount, chance });
            }
            amount
        }
        (Landing::Miss, Some(attack)) => {
            let graze = calculator.constant(attack.graze.into());
            taken(calculator, line, &graze, 2)
        }
        (Landing::FailedSave { halves } | Landing::Saved { halves: halves @ 1.. }, _) => {
            let first_type = calculator.evaluate(&line.damage)?;
            let mut total = taken(calculator, line, &first_type, halves);
            for other in &line.other_types {
                let other = calculator.evaluate(other)?;
                let other = taken(calculator, line, &other, halves);
                total = calculator.add(&total, &other)?;
            }
            total
        }
        _ => calculator.constant(0),
    };
    Ok(Damage { amount, chance: 1.0 })
}

/// What the target takes of one type of damage: so many `halves` of `rolled`, which is never below
/// 0, and half of that if it resists.
fn taken<C: Calculator>(
    calculator: &mut C,
    line: &Line,
    rolled: &C::Value,
    halves: u8,
) -> C::Value {
    calculator.map_monotonic(rolled, |rolled| {
        let damage = rolled.max(0) * i64::from(halves) / 2;
        if line.is_resisted { damage / 2 } else { damage }
    })
}

fn hit_damage<C: Calculator>(
    calculator: &mut C,
    turn: &Turn,
    line: &Line,
    attack: &Attack,
    hit: Hit,
) -> Result<C::Value, CalculationError> {
    // With degrees of success, a critical hit doubles its damage and rolls no more dice.
    let is_doubled = hit.is_critical && turn.has_degrees;
    let hit = Hit { is_critical: hit.is_critical && !is_doubled, ..hit };
    let halves = if is_doubled { 4 } else { 2 };
    let mut first_type = hit_dice(calculator, turn, line, attack, hit)?;
    if turn.has_degrees {
        first_type = calculator.map_monotonic(&first_type, |rolled| rolled.max(1));
    }
    let mut total = taken(calculator, line, &first_type, halves);
    for other in &line.other_types {
        let other = extra_dice(calculator, other, hit)?;
        let other = taken(calculator, line, &other, halves);
        total = calculator.add(&total, &other)?;
    }
    let Some(least) = attack.double_from else { return Ok(total) };
    let doubled = |damage: i64| if damage >= least.into() { damage * 2 } else { damage };
    Ok(calculator.map_monotonic(&total, doubled))
}

/// A line's formula and the turn's extras, as a hit rolls them.
fn hit_dice<C: Calculator>(
    calculator: &mut C,
    turn: &Turn,
    line: &Line,
    attack: &Attack,
    hit: Hit,
) -> Result<C::Value, CalculationError> {
    let mut terms = 0..;
    let mut total = calculator.evaluate_with(&line.damage, &mut |calculator, term| {
        let mut dice = term_dice(calculator, term, hit)?;
        let (Expression::Dice(pool), true) = (term, terms.next() == attack.weapon_term) else {
            return Ok(dice);
        };
        if hit.is_critical {
            let brutal = calculator.pool(&attack.brutal_pool(pool))?;
            dice = calculator.add(&brutal, &dice)?;
        }
        Ok(if hit.is_savage { calculator.extreme(Extreme::Highest, &dice, &dice) } else { dice })
    })?;
    for (extra, counts) in [
        (&turn.first_hit, hit.is_first),
        (&turn.sneak_attack, hit.is_sneak),
        (&turn.first_crit, hit.is_first_crit),
        (&attack.on_advantage, hit.adds_advantage_dice),
    ] {
        if let Some(extra) = extra
            && counts
        {
            let extra = extra_dice(calculator, extra, hit)?;
            total = calculator.add(&total, &extra)?;
        }
    }
    Ok(total)
}

/// A formula without the weapon's own dice, as `hit` rolls it.
fn extra_dice<C: Calculator>(
    calculator: &mut C,
    formula: &Expression,
    hit: Hit,
) -> Result<C::Value, CalculationError> {
    calculator.evaluate_with(formula, &mut |calculator, term| term_dice(calculator, term, hit))
}

/// A dice term, which a critical hit rolls twice.
fn term_dice<C: Calculator>(
    calculator: &mut C,
    term: &Expression,
    hit: Hit,
) -> Result<C::Value, CalculationError> {
    let once = calculator.evaluate(term)?;
    if hit.is_critical { calculator.add(&once, &once) } else { Ok(once) }
}
