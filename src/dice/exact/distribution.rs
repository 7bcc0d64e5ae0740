//! The chance of every total.

use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
};

use az::{Az, SaturatingAs};

use super::{CalculationError, Calculator, MAX_TOTALS, clamp_chance, convolution::convolve, pool};
use crate::dice::{Cancellation, Extreme, Operator, Pool};

/// The widest range of totals that is gathered in an array and not in a map.
pub const MAX_ARRAY_SPAN: i64 = 1 << 21;
/// How many steps of a convolution cost as much as one pair of totals gathered singly.
pub const PAIR_COST: i64 = 12;

/// Totals in rising order, each with its chance, which is above 0. It is never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Vec<(i64, f64)>);

impl Distribution {
    /// `chances` are those of `first`, `first + 1`, and so on.
    pub(super) fn consecutive(first: i64, chances: &[f64]) -> Self {
        Self::new((first..).zip(chances.iter().copied()))
    }

    /// `outcomes` are in rising order. Those too unlikely for `f64` are left out.
    fn new(outcomes: impl Iterator<Item = (i64, f64)>) -> Self {
        let mut outcomes: Vec<(i64, f64)> =
            outcomes.filter(|(_, chance)| chance.is_normal()).collect();
        if let [(_, chance)] = &mut outcomes[..] {
            *chance = 1.0;
        }
        Self(outcomes)
    }

    /// Each total with its chance, in rising order.
    pub fn outcomes(&self) -> &[(i64, f64)] {
        &self.0
    }

    pub fn mean(&self) -> f64 {
        // Measuring from a total in the middle keeps a large constant from magnifying rounding.
        let middle = self.quantile(0.5);
        middle.az::<f64>() + self.expect(|total| (total - middle).az())
    }

    /// The standard deviation.
    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        self.expect(|total| (total.az::<f64>() - mean).powi(2)).sqrt()
    }

    /// The chance of a total for which `holds` is true.
    pub fn chance(&self, holds: impl Fn(i64) -> bool) -> f64 {
        clamp_chance(
            self.expect(|total| if holds(total) { 1.0 } else { 0.0 }),
            self.0.iter().all(|&(total, _)| holds(total)),
        )
    }

    /// For each outcome, the chance of its total or a higher one.
    pub fn chances_of_at_least(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.0.len()];
        let mut tail = 0.0;
        for (index, (_, chance)) in self.0.iter().enumerate().rev() {
            tail += chance;
            chances[index] = clamp_chance(tail, index == 0);
        }
        chances
    }

    /// The least total that is not exceeded with a chance of `share` or more. 0.5 gives the median.
    pub fn quantile(&self, share: f64) -> i64 {
        let mut so_far = 0.0;
        let reached = self.0.iter().find(|(_, chance)| {
            so_far += chance;
            so_far >= share
        });
        reached.map_or(self.most(), |&(total, _)| total)
    }

    fn expect(&self, value: impl Fn(i64) -> f64) -> f64 {
        self.0.iter().map(|&(total, chance)| value(total) * chance).sum()
    }

    pub fn least(&self) -> i64 {
        self.0.first().map_or(0, |&(total, _)| total)
    }

    pub fn most(&self) -> i64 {
        self.0.last().map_or(0, |&(total, _)| total)
    }

    fn span(&self) -> i64 {
        self.most() - self.least() + 1
    }

    /// The chance of every whole number from the least total to the greatest.
    fn to_dense(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.span().saturating_as()];
        for &(total, chance) in &self.0 {
            chances[(total - self.least()).az::<usize>()] = chance;
        }
        chances
    }

    /// Adds up outcomes that come in any order, with totals from `least` to `most`.
    fn from_unsorted(
        (least, most): (i64, i64),
        outcomes: impl Iterator<Item = (i64, f64)>,
    ) -> Result<Self, CalculationError> {
        if most - least < MAX_ARRAY_SPAN {
            let mut chances = vec![0.0; (most - least + 1).saturating_as()];
            outcomes.for_each(|(total, chance)| chances[(total - least).az::<usize>()] += chance);
            return Self::consecutive(least, &chances).within_limit();
        }
        let mut chances = HashMap::<i64, f64>::new();
        for (total, chance) in outcomes.filter(|(_, chance)| chance.is_normal()) {
            *chances.entry(total).or_default() += chance;
            if chances.len() > MAX_TOTALS.az() {
                return Err(CalculationError::TooManyTotals);
            }
        }
        let mut sorted: Vec<(i64, f64)> = chances.into_iter().collect();
        sorted.sort_unstable_by_key(|&(total, _)| total);
        Ok(Self(sorted))
    }

    fn within_limit(self) -> Result<Self, CalculationError> {
        if self.0.len() > MAX_TOTALS.az() { Err(CalculationError::TooManyTotals) } else { Ok(self) }
    }
}

/// The least and greatest results of `operator`. `left` and `right` are each a least and a greatest.
pub fn result_bounds(left: (i64, i64), operator: Operator, right: (i64, i64)) -> (i64, i64) {
    let (left_least, left_most) = left;
    let (right_least, right_most) = right;
    // A quotient is most extreme at the divisors nearest to zero.
    let rights = [right_least, right_most, -1, 1].map(|value| value.clamp(right_least, right_most));
    let corners = rights.into_iter().flat_map(|right| [(left_least, right), (left_most, right)]);
    let results = corners.filter_map(|(left, right)| operator.apply(left, right));
    results.fold((i64::MAX, i64::MIN), |(least, most), value| (least.min(value), most.max(value)))
}

/// Calculates whole distributions. Only give it what the estimator has passed.
#[derive(Default)]
pub struct ExactCalculator<'a> {
    pub cancellation: Cancellation<'a>,
    known_pools: Vec<(Pool, Distribution)>,
}

impl<'a> ExactCalculator<'a> {
    pub fn new(cancellation: Cancellation<'a>) -> Self {
        Self { cancellation, known_pools: Vec::new() }
    }
}

impl Calculator for ExactCalculator<'_> {
    type Value = Distribution;

    fn constant(&mut self, number: i64) -> Distribution {
        Distribution(vec![(number, 1.0)])
    }

    fn pool(&mut self, pool: &Pool) -> Result<Distribution, CalculationError> {
        if let Some((_, known)) = self.known_pools.iter().find(|(known, _)| known == pool) {
            return Ok(known.clone());
        }
        let distribution = pool::distribution(pool, self.cancellation)?;
        self.known_pools.push((pool.clone(), distribution.clone()));
        Ok(distribution)
    }

    fn combine(
        &mut self,
        left: &Distribution,
        operator: Operator,
        right: &Distribution,
    ) -> Result<Distribution, CalculationError> {
        if operator == Operator::Divide && right.0.iter().any(|&(total, _)| total == 0) {
            return Err(CalculationError::DivisionByZero);
        }
        let (least, most) =
            result_bounds((left.least(), left.most()), operator, (right.least(), right.most()));
        let is_compact =
            most - least < MAX_ARRAY_SPAN && right.span() <= right.0.len().az::<i64>() * PAIR_COST;
        if is_compact && matches!(operator, Operator::Add | Operator::Subtract) {
            let mut second = right.to_dense();
            if operator == Operator::Subtract {
                second.reverse();
            }
            let chances = convolve(&left.to_dense(), &second, self.cancellation)?;
            return Distribution::consecutive(least, &chances).within_limit();
        }
        let firsts = left.0.iter().take_while(|_| self.cancellation.check().is_ok());
        let pairs = firsts.flat_map(|&(first, first_chance)| {
            right.0.iter().filter_map(move |&(second, chance)| {
                Some((operator.apply(first, second)?, first_chance * chance))
            })
        });
        let result = Distribution::from_unsorted((least, most), pairs);
        self.cancellation.check()?;
        result
    }

    fn extreme(
        &mut self,
        which: Extreme,
        left: &Distribution,
        right: &Distribution,
    ) -> Distribution {
        // The sign makes the wanted end the high one.
        let sign = if which == Extreme::Highest { 1 } else { -1 };
        let mut chances = BTreeMap::<i64, [f64; 2]>::new();
        for (side, value) in [left, right].into_iter().enumerate() {
            for &(total, chance) in &value.0 {
                chances.entry(total * sign).or_default()[side] = chance;
            }
        }
        let mut left_below = 0.0;
        let mut right_below = 0.0;
        let mut outcomes = Vec::new();
        for (total, [left, right]) in chances {
            outcomes.push((total * sign, left * (right + right_below) + right * left_below));
            left_below += left;
            right_below += right;
        }
        outcomes.sort_by_key(|&(total, _)| total);
        Distribution::new(outcomes.into_iter())
    }

    fn indicator(&mut self, value: &Distribution, range: RangeInclusive<i64>) -> Distribution {
        let chance = |is_within| value.chance(|total| range.contains(&total) == is_within);
        Distribution::consecutive(0, &[chance(false), chance(true)])
    }

    fn map_monotonic(
        &mut self,
        value: &Distribution,
        function: impl Fn(i64) -> i64,
    ) -> Distribution {
        let alike = value.0.chunk_by(|&(total, _), &(next, _)| function(total) == function(next));
        let merged = |run: &[(i64, f64)]| {
            let (total, _) = run[0];
            (function(total), run.iter().map(|(_, chance)| chance).sum::<f64>().min(1.0))
        };
        Distribution::new(alike.map(merged))
    }

    fn above_zero(&mut self, value: &Distribution) -> (f64, Distribution) {
        let chance = value.chance(|total| total > 0);
        if value.most() <= 0 {
            return (chance, value.clone());
        }
        let above = value.0.iter().filter(|&&(total, _)| total > 0);
        (chance, Distribution::new(above.map(|&(total, share)| (total, share / chance))))
    }

    fn mix(&mut self, choices: &[(f64, Distribution)]) -> Result<Distribution, CalculationError> {
        if let [(_, only)] = choices {
            return Ok(only.clone());
        }
        let whole: f64 = choices.iter().map(|&(weight, _)| weight).sum();
        let least = choices.iter().map(|(_, value)| value.least()).min().unwrap_or(0);
        let most = choices.iter().map(|(_, value)| value.most()).max().unwrap_or(0);
        let outcomes = choices.iter().flat_map(|(weight, value)| {
            let share = weight / whole;
            value.0.iter().map(move |&(total, chance)| (total, chance * share))
        });
        Distribution::from_unsorted((least, most), outcomes)
    }
}
