//! The exact damage of a turn.

use std::cmp::Ordering;

use super::attack::{Attack, AttackRoll};
use crate::dice::{
    Pool,
    exact::{CalculationError, Calculator},
};

/// In how many equally likely cases an attack misses, hits, and hits critically.
#[derive(Clone, Copy)]
pub struct Cases {
    pub miss: u32,
    pub hit: u32,
    pub critical: u32,
}

impl Cases {
    /// The cases of an attack roll, or of the certain hit when there is none.
    pub fn of(roll: Option<AttackRoll>) -> Self {
        let Some(roll) = roll else { return Self { miss: 0, hit: 1, critical: 0 } };
        let below = |natural: i32| {
            let faces = (natural.clamp(1, 21) - 1).unsigned_abs();
            match roll.advantage {
                Ordering::Equal => faces,
                Ordering::Greater => faces * faces,
                Ordering::Less => 400 - (20 - faces) * (20 - faces),
            }
        };
        let miss = below(roll.reaches_from.max(2).min(roll.crit_from));
        Self {
            miss,
            hit: below(roll.crit_from) - miss,
            critical: below(21) - below(roll.crit_from),
        }
    }
}

/// The damage of an attack that lands. A savage one rolls the weapon's dice twice.
pub fn hit_damage<C: Calculator>(
    calculator: &mut C,
    attack: &Attack,
    is_critical: bool,
    is_savage: bool,
) -> Result<C::Value, CalculationError> {
    let mut is_first_term = true;
    let mut term = |calculator: &mut C, pool: &Pool| {
        let is_weapon = std::mem::take(&mut is_first_term);
        let mut dice = calculator.pool(pool)?;
        if is_critical {
            dice = calculator.add(&dice, &dice)?;
        }
        if is_critical && is_weapon {
            let brutal = calculator.pool(&attack.brutal_pool(pool))?;
            dice = calculator.add(&brutal, &dice)?;
        }
        Ok(if is_savage && is_weapon { calculator.max_of_two(&dice) } else { dice })
    };
    let total = calculator.evaluate(&attack.damage, &mut term)?;
    Ok(calculator.map_monotonic(&total, |total| match (total.max(0), attack.double_from) {
        (damage, Some(least)) if damage >= least.into() => damage * 2,
        (damage, _) => damage,
    }))
}

/// The damage of a whole turn.
///
/// Savage Attacker ties the attacks together, so the turn is built from its end: `fresh` is the
/// damage of the attacks that remain if none has hit yet, and `spent` if one has.
pub fn turn<C: Calculator>(
    calculator: &mut C,
    attack: &Attack,
) -> Result<C::Value, CalculationError> {
    let cases = Cases::of(attack.roll);
    let graze = calculator.constant(attack.graze.into());
    let result = |calculator: &mut C, is_savage: bool| {
        let kinds = [(cases.hit, false), (cases.critical, true)].into_iter();
        kinds
            .filter(|&(weight, _)| weight > 0)
            .map(|(weight, crit)| Ok((weight, hit_damage(calculator, attack, crit, is_savage)?)))
            .collect::<Result<Vec<_>, CalculationError>>()
    };
    let or_miss = |calculator: &mut C, mut choices: Vec<(u32, C::Value)>, missed: C::Value| {
        choices.extend((cases.miss > 0).then_some((cases.miss, missed)));
        match &choices[..] {
            [(_, only)] => Ok(only.clone()),
            _ => calculator.mix(&choices),
        }
    };

    let ordinary = result(calculator, false)?;
    let one_attack = or_miss(calculator, ordinary, graze.clone())?;
    if !attack.is_savage {
        let add_one = |sum, _| calculator.add(&one_attack, &sum);
        return (1..attack.attacks).try_fold(one_attack.clone(), add_one);
    }
    let first_hits = result(calculator, true)?;
    let (mut fresh, mut spent) = (calculator.constant(0), calculator.constant(0));
    for remaining in 0..attack.attacks {
        if remaining > 0 {
            spent = calculator.add(&one_attack, &spent)?;
        }
        let hits =
            first_hits.iter().map(|(weight, hit)| Ok((*weight, calculator.add(hit, &spent)?)));
        let hits = hits.collect::<Result<_, CalculationError>>()?;
        let missed = calculator.add(&graze, &fresh)?;
        fresh = or_miss(calculator, hits, missed)?;
    }
    Ok(fresh)
}
