//! The damage of each blow that a turn can deal.

use std::collections::{BTreeMap, btree_map::Entry};

use super::outcomes::{Hit, Landing, ResolvedAttack};
use crate::{
    dice::{
        Expression, Extreme,
        exact::{CalculationError, Calculator},
    },
    games::weapons::rules::turn::{Attack, Line, Turn},
};

/// The damages of a turn's blows, each worked out when it is first asked for.
pub struct Damages<'a, Value> {
    turn: &'a Turn,
    known: BTreeMap<ResolvedAttack, Value>,
}

impl<'a, Value: Clone> Damages<'a, Value> {
    /// None of a turn's damages yet.
    pub fn new(turn: &'a Turn) -> Self {
        Self { turn, known: BTreeMap::new() }
    }

    /// The damage of a blow.
    pub fn of(
        &mut self,
        blow: ResolvedAttack,
        calculator: &mut impl Calculator<Value = Value>,
    ) -> Result<&Value, CalculationError> {
        Ok(match self.known.entry(blow) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(damage(calculator, self.turn, blow)?),
        })
    }
}

/// The dice and extras, never below 0; then a half or a double, resistance, and a hit's doubling.
fn damage<C: Calculator>(
    calculator: &mut C,
    turn: &Turn,
    blow: ResolvedAttack,
) -> Result<C::Value, CalculationError> {
    let line = &turn.lines[blow.line];
    let (rolled, halves, double_from) = match (blow.landing, line.attack()) {
        (Landing::Hit(hit), Some(attack)) => {
            // With degrees of success, a critical hit doubles its damage and rolls no more dice.
            let is_doubled = hit.is_critical && turn.has_degrees;
            let hit = Hit { is_critical: hit.is_critical && !is_doubled, ..hit };
            let halves = if is_doubled { 4 } else { 2 };
            (hit_dice(calculator, turn, line, attack, hit)?, halves, attack.double_from)
        }
        (_, Some(attack)) => (calculator.constant(attack.graze.into()), 2, None),
        (Landing::FailedSave { halves } | Landing::Saved { halves: halves @ 1.. }, None) => {
            (calculator.evaluate(&line.damage)?, halves, None)
        }
        (_, None) => (calculator.constant(0), 0, None),
    };
    Ok(calculator.map_monotonic(&rolled, |rolled| {
        let damage = (rolled.max(0) * i64::from(halves) / 2) >> u8::from(line.is_resisted);
        if double_from.is_some_and(|least| damage >= least.into()) { damage * 2 } else { damage }
    }))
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
    let extras: [Option<&Expression>; 2] = [
        turn.first_hit.as_ref().filter(|_| hit.is_first),
        turn.first_crit.as_ref().filter(|_| hit.is_first_crit),
    ];
    for extra in extras.into_iter().flatten() {
        let extra = calculator
            .evaluate_with(extra, &mut |calculator, term| term_dice(calculator, term, hit))?;
        total = calculator.add(&total, &extra)?;
    }
    Ok(total)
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
