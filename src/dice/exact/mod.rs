//! Exact distributions, and knowing beforehand what they will cost.
//!
//! A calculation is written once, against [`Calculator`], and run twice. For `2d4+1`:
//!
//! - The [`Estimator`] finds that totals run from 3 to 9 in 16 equally likely cases. It refuses
//!   what is past a limit.
//! - The [`ExactCalculator`] finds each chance: 1/16 for 3, 2/16 for 4, and so on.

mod convolution;
mod distribution;
mod estimate;
mod fraction;
mod keep;
mod pool;
mod running_total;

use std::ops::RangeInclusive;

pub use distribution::{Distribution, ExactCalculator};
pub use estimate::{Estimate, Estimator};
pub use fraction::ExactNumber;
pub use running_total::{Draw, RunningTotal};

use super::{Cancelled, Expression, Extreme, Operator, Pool};

/// The most possible totals of one distribution.
const MAX_TOTALS: i64 = 100_000;
/// The largest value, either side of zero, at any step.
pub const MAX_VALUE: i64 = 1_000_000_000;

/// 1 if `is_certain`, and otherwise `chance` kept under 1. Rounding in a sum gets both wrong.
pub fn clamp_chance(chance: f64, is_certain: bool) -> f64 {
    if is_certain { 1.0 } else { chance.min(1.0_f64.next_down()) }
}

/// Why a calculation cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum CalculationError {
    #[error("division by zero: divide by something that can never be 0")]
    DivisionByZero,
    #[error("over the limit of 100,000 possible totals: use fewer or smaller dice")]
    TooManyTotals,
    #[error("over the limit on values, which must stay within ±1,000,000,000: use smaller numbers")]
    ValueTooLarge,
    #[error("over the limit on work, which is about three seconds: use fewer or smaller dice")]
    TooMuchWork,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The mean of `formula`, if it is quick to find.
pub fn quick_mean(formula: &Expression) -> Option<f64> {
    let mut estimator = Estimator::default();
    estimator.evaluate(formula).ok().filter(|_| estimator.is_quick())?;
    Some(ExactCalculator::default().evaluate(formula).ok()?.mean())
}

/// The steps from which every distribution is built. Values are independent of each other.
pub trait Calculator {
    /// What is known of one random value.
    type Value: Clone;

    fn constant(&mut self, number: i64) -> Self::Value;

    /// The sum of a dice term. Each term is worked out once, however often it is asked for.
    fn pool(&mut self, pool: &Pool) -> Result<Self::Value, CalculationError>;

    fn combine(
        &mut self,
        left: &Self::Value,
        operator: Operator,
        right: &Self::Value,
    ) -> Result<Self::Value, CalculationError>;

    /// The higher or lower of two values.
    fn extreme(&mut self, which: Extreme, left: &Self::Value, right: &Self::Value) -> Self::Value;

    /// 1 where `value` is in `range`, and 0 elsewhere.
    fn indicator(&mut self, value: &Self::Value, range: RangeInclusive<i64>) -> Self::Value;

    /// `value` put through `function`, which must never decrease.
    fn map_monotonic(&mut self, value: &Self::Value, function: impl Fn(i64) -> i64) -> Self::Value;

    /// The chance that `value` is above 0, and `value` in just those cases.
    fn above_zero(&mut self, value: &Self::Value) -> (f64, Self::Value);

    /// One of `choices`, picked by their weights, which are above 0. An estimate's denominator
    /// leaves out that of the weights.
    fn mix(&mut self, choices: &[(f64, Self::Value)]) -> Result<Self::Value, CalculationError>;

    fn add(
        &mut self,
        left: &Self::Value,
        right: &Self::Value,
    ) -> Result<Self::Value, CalculationError> {
        self.combine(left, Operator::Add, right)
    }

    fn evaluate(&mut self, expression: &Expression) -> Result<Self::Value, CalculationError> {
        match expression {
            Expression::Dice(pool) => self.pool(pool),
            Expression::Count(pool, faces) => {
                let die = self.pool(&Pool { count: 1, ..pool.clone() })?;
                let one = self.indicator(&die, (*faces.start()).into()..=(*faces.end()).into());
                (0..pool.count).try_fold(self.constant(0), |count, _| self.add(&one, &count))
            }
            Expression::Extreme(which, formulas) => {
                let first = self.evaluate(&formulas[0])?;
                formulas[1..].iter().try_fold(first, |so_far, formula| {
                    let next = self.evaluate(formula)?;
                    Ok(self.extreme(*which, &so_far, &next))
                })
            }
            _ => self.evaluate_with(expression, &mut Self::evaluate),
        }
    }

    /// Does the arithmetic of `expression`, asking `term` for each dice term from left to right.
    fn evaluate_with(
        &mut self,
        expression: &Expression,
        term: &mut impl FnMut(&mut Self, &Expression) -> Result<Self::Value, CalculationError>,
    ) -> Result<Self::Value, CalculationError> {
        let (left, operator, right) = match expression {
            Expression::Number(number) => return Ok(self.constant((*number).into())),
            Expression::Dice(_) | Expression::Count(..) | Expression::Extreme(..) => {
                return term(self, expression);
            }
            Expression::Negated(inner) => (self.constant(0), Operator::Subtract, inner),
            Expression::Operation(left, operator, right) => {
                (self.evaluate_with(left, term)?, *operator, right)
            }
        };
        let right = self.evaluate_with(right, term)?;
        self.combine(&left, operator, &right)
    }
}
