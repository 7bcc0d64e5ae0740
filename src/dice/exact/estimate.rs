//! A dry run of a calculation, which finds its range, its denominator and its cost.

use std::ops::RangeInclusive;

use az::Az;

use super::{
    CalculationError, Calculator, MAX_TOTALS, MAX_VALUE,
    distribution::{MAX_ARRAY_SPAN, PAIR_COST, result_bounds},
    keep, pool,
};
use crate::dice::{Extreme, Operator, Pool};

/// About three seconds of work, in steps of a convolution. Lowering it, or raising a cost here,
/// would refuse formulas that users have stored.
const MAX_WORK: f64 = 1.3e10;
/// Work that fits in a frame with room to spare.
const QUICK_WORK: f64 = 1e7;
/// The steps that a pair of totals costs when it is gathered in a map.
const MAPPED_PAIR_COST: i64 = 100;

/// What is known of a distribution without calculating it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// No total is lower.
    pub least: i64,
    /// No total is higher, but for the cut tail of an explosion.
    pub most: i64,
    /// Whether exploding dice leave it with no least total, as in `-1d6!`.
    is_unbounded_below: bool,
    pub is_unbounded_above: bool,
    /// The number of equally likely cases, if it is small: 36 for `2d6`.
    pub denominator: Option<u64>,
    /// Bounds on the number of possible totals.
    min_totals: i64,
    max_totals: i64,
}

impl Estimate {
    fn span(&self) -> i64 {
        self.most - self.least + 1
    }

    fn checked(mut self) -> Result<Self, CalculationError> {
        self.max_totals = self.max_totals.min(self.span()).min(MAX_TOTALS);
        if self.least < -MAX_VALUE || self.most > MAX_VALUE {
            Err(CalculationError::ValueTooLarge)
        } else if self.min_totals > MAX_TOTALS {
            Err(CalculationError::TooManyTotals)
        } else {
            Ok(self)
        }
    }
}

/// Adds up the work of a calculation, and refuses it when it passes a limit.
#[derive(Clone, Debug, Default)]
pub struct Estimator {
    work: f64,
    known_pools: Vec<Pool>,
}

impl Estimator {
    /// Whether everything estimated so far fits in a frame.
    pub fn is_quick(&self) -> bool {
        self.work <= QUICK_WORK
    }

    /// Counts the work of following a running total of `value` towards `goal`, for up to `draws`.
    pub fn running_total(
        &mut self,
        value: &Estimate,
        goal: u16,
        draws: u16,
    ) -> Result<(), CalculationError> {
        let goal = i64::from(goal);
        let draws = i64::from(draws).min(goal / value.least.max(1) + 1);
        self.spend((value.max_totals.min(goal) * goal * draws).az())
    }

    fn spend(&mut self, steps: f64) -> Result<(), CalculationError> {
        self.work += steps;
        if self.work > MAX_WORK { Err(CalculationError::TooMuchWork) } else { Ok(()) }
    }
}

/// The steps that a dice term takes. The weights are fitted to timings near the limit.
fn pool_work(pool: &Pool, totals: f64, explodes: bool) -> f64 {
    let count = f64::from(pool.count);
    let faces = pool::die_span(pool).az::<f64>();
    if pool.kept() < pool.count {
        keep::work(&pool::die_chances(pool), pool.count.into(), pool.kept().into())
    } else if explodes {
        // The tail is cut at the same total after every squaring, so each is nearly as long.
        // Past 150 dice, ever more of the products are too small for `f64`, and are skipped.
        let share_made = (150.0 / count).min(1.0);
        totals * totals * count.max(1.0).log2().min(3.0) / 2.0 * share_made + totals * faces
    } else {
        totals * totals / 6.0 + totals * faces
    }
}

fn product(first: Option<u64>, second: Option<u64>) -> Option<u64> {
    first?.checked_mul(second?)
}

/// Whether the result is unbounded below, and above. An end is so if it moves when the unbounded
/// ends of `left` and `right` are pushed further out.
fn unbounded_ends(left: &Estimate, operator: Operator, right: &Estimate) -> (bool, bool) {
    let pushed = |value: &Estimate, by: i64| {
        let least = if value.is_unbounded_below { value.least - by } else { value.least };
        let most = if value.is_unbounded_above { value.most + by } else { value.most };
        (least, most)
    };
    let [(near_least, near_most), (far_least, far_most)] = [MAX_VALUE / 2, MAX_VALUE]
        .map(|by| result_bounds(pushed(left, by), operator, pushed(right, by)));
    (far_least < near_least, far_most > near_most)
}

impl Calculator for Estimator {
    type Value = Estimate;

    fn constant(&mut self, number: i64) -> Estimate {
        Estimate {
            least: number,
            most: number,
            is_unbounded_below: false,
            is_unbounded_above: false,
            denominator: Some(1),
            min_totals: 1,
            max_totals: 1,
        }
    }

    fn pool(&mut self, pool: &Pool) -> Result<Estimate, CalculationError> {
        let (least, most) = pool::bounds(pool);
        let explodes = pool.count > 0 && pool::explosion_chance(&pool.die) > 0.0;
        let rolls = u32::from(pool.count) * if pool.die.reroll_once.is_empty() { 1 } else { 2 };
        let denominator = pool.die.faces().count().az::<u64>().checked_pow(rolls);
        let totals = most - least + 1;
        let estimate = Estimate {
            least,
            most,
            is_unbounded_below: false,
            is_unbounded_above: explodes,
            denominator: if explodes { None } else { denominator },
            min_totals: totals,
            max_totals: totals,
        }
        .checked()?;

        if self.known_pools.contains(pool) {
            return Ok(estimate);
        }
        self.known_pools.push(pool.clone());
        self.spend(pool_work(pool, totals.az(), explodes))?;
        Ok(estimate)
    }

    fn combine(
        &mut self,
        left: &Estimate,
        operator: Operator,
        right: &Estimate,
    ) -> Result<Estimate, CalculationError> {
        let has_no_gaps = right.min_totals == right.span();
        let can_be_zero =
            right.least * right.most == 0 || has_no_gaps && right.least < 0 && right.most > 0;
        if operator == Operator::Divide && can_be_zero {
            return Err(CalculationError::DivisionByZero);
        }
        let is_sum = matches!(operator, Operator::Add | Operator::Subtract);
        let (least, most) =
            result_bounds((left.least, left.most), operator, (right.least, right.most));
        let pairs = left.max_totals * right.max_totals;
        let (is_unbounded_below, is_unbounded_above) = unbounded_ends(left, operator, right);
        let estimate = Estimate {
            least,
            most,
            is_unbounded_below,
            is_unbounded_above,
            denominator: product(left.denominator, right.denominator),
            min_totals: if is_sum { left.min_totals + right.min_totals - 1 } else { 1 },
            max_totals: pairs,
        }
        .checked()?;

        let steps = match estimate.span() {
            MAX_ARRAY_SPAN.. => pairs * MAPPED_PAIR_COST,
            span if is_sum => span * 8 + (left.max_totals * right.span()).min(pairs * PAIR_COST),
            span if operator == Operator::Divide => span * 8 + pairs * PAIR_COST * 2,
            span => span * 8 + pairs * PAIR_COST,
        };
        self.spend(steps.az())?;
        Ok(estimate)
    }

    fn extreme(&mut self, which: Extreme, left: &Estimate, right: &Estimate) -> Estimate {
        let pick = if which == Extreme::Highest { i64::max } else { i64::min };
        let (is_unbounded_below, is_unbounded_above) = match which {
            Extreme::Highest => (
                left.is_unbounded_below && right.is_unbounded_below,
                left.is_unbounded_above || right.is_unbounded_above,
            ),
            Extreme::Lowest => (
                left.is_unbounded_below || right.is_unbounded_below,
                left.is_unbounded_above && right.is_unbounded_above,
            ),
        };
        let least = pick(left.least, right.least);
        let most = pick(left.most, right.most);
        Estimate {
            least,
            most,
            is_unbounded_below,
            is_unbounded_above,
            denominator: product(left.denominator, right.denominator),
            min_totals: if left == right { left.min_totals } else { 1 },
            max_totals: (left.max_totals + right.max_totals).min(most - least + 1),
        }
    }

    fn indicator(&mut self, value: &Estimate, range: RangeInclusive<i64>) -> Estimate {
        let least = i64::from(range.contains(&value.least) && range.contains(&value.most));
        Estimate { least, most: 1, min_totals: 1, max_totals: 2, ..*value }
    }

    fn map_monotonic(&mut self, value: &Estimate, function: impl Fn(i64) -> i64) -> Estimate {
        let least = function(value.least);
        let most = function(value.most);
        Estimate { least, most, min_totals: 1, ..*value }
    }

    fn above_zero(&mut self, value: &Estimate) -> (f64, Estimate) {
        match (value.least, value.most) {
            (1.., _) => (1.0, *value),
            (_, ..=0) => (0.0, *value),
            // An estimate only needs to know that it can go either way.
            _ => (0.5, Estimate { least: 1, min_totals: 1, ..*value }),
        }
    }

    fn mix(&mut self, choices: &[(f64, Estimate)]) -> Result<Estimate, CalculationError> {
        if let [(_, only)] = choices {
            return Ok(*only);
        }
        let estimates = choices.iter().map(|&(_, estimate)| estimate);
        let joined = estimates.reduce(|a, b| Estimate {
            least: a.least.min(b.least),
            most: a.most.max(b.most),
            is_unbounded_below: a.is_unbounded_below || b.is_unbounded_below,
            is_unbounded_above: a.is_unbounded_above || b.is_unbounded_above,
            denominator: a.denominator.zip(b.denominator).and_then(|(a, b)| {
                (a / super::fraction::greatest_common_divisor(a, b)).checked_mul(b)
            }),
            min_totals: a.min_totals.max(b.min_totals),
            max_totals: a.max_totals + b.max_totals,
        });
        let joined = joined.unwrap_or_else(|| self.constant(0));
        let steps = match joined.span() {
            MAX_ARRAY_SPAN.. => joined.max_totals * MAPPED_PAIR_COST,
            span => span * 8 + joined.max_totals * PAIR_COST,
        };
        self.spend(steps.az())?;
        joined.checked()
    }
}
