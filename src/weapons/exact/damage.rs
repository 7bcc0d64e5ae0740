//! The damage of each blow that a turn can deal.

use std::collections::{BTreeMap, btree_map::Entry};

use super::outcomes::{Landing, ResolvedAttack};
use crate::{
    dice::{
        Expression, Extreme,
        exact::{CalculationError, Calculator},
    },
    weapons::turn::{Attack, Delivery, Line, Turn},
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

/// What sets one hit apart from another.
#[derive(Clone, Copy)]
struct Hit {
    is_critical: bool,
    is_first: bool,
    is_first_crit: bool,
}

/// The dice and extras, never below 0; then a save's half, resistance, and a hit's doubling.
fn damage<C: Calculator>(
    calculator: &mut C,
    turn: &Turn,
    blow: ResolvedAttack,
) -> Result<C::Value, CalculationError> {
    let line = &turn.lines[blow.line];
    let hit = match blow.landing {
        Landing::Hit { is_first } => {
            Some(Hit { is_critical: false, is_first, is_first_crit: false })
        }
        Landing::Critical { is_first_hit, is_first_crit } => {
            Some(Hit { is_critical: true, is_first: is_first_hit, is_first_crit })
        }
        Landing::Miss | Landing::FailedSave | Landing::Saved => None,
    };
    let is_saved = blow.landing == Landing::Saved;
    let rolled = match (&line.delivery, hit) {
        (Delivery::Attack(attack), Some(hit)) => hit_dice(calculator, turn, line, attack, hit)?,
        (Delivery::Attack(attack), None) => calculator.constant(attack.graze.into()),
        (Delivery::Save(save), _) if is_saved && !save.takes_half => calculator.constant(0),
        (Delivery::Save(_), _) => calculator.evaluate(&line.damage)?,
    };
    let halvings = u8::from(is_saved) + u8::from(line.is_resisted);
    let double_from = hit.and(line.attack()).and_then(|attack| attack.double_from);
    Ok(calculator.map_monotonic(&rolled, |rolled| {
        let damage = rolled.max(0) >> halvings;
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
        let is_savage = hit.is_first && turn.feats.savage_attacker;
        Ok(if is_savage { calculator.extreme(Extreme::Highest, &dice, &dice) } else { dice })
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
