//! A dry run of a calculation, which finds its range, its denominator and its cost.

use az::Az;

use super::{
    Calculator, Impossible, LARGEST_VALUE, MOST_TOTALS,
    distribution::{PAIR_COST, WIDEST_ARRAY, result_bounds},
    pool,
};
use crate::dice::{Operator, Pool};

/// About a second of work, in steps of a convolution.
const MOST_WORK: f64 = 6e9;
/// Work that fits in a frame with room to spare.
const QUICK_WORK: f64 = 1e7;
/// The steps that a pair of totals costs when it is gathered in a map.
const MAPPED_PAIR_COST: i64 = 100;

/// What is known of a distribution without calculating it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// No total is lower.
    pub least: i64,
    /// No total is higher, but for the cut tail of an explosion.
    pub most: i64,
    /// Whether explosions leave the range without a true end, below and above.
    pub endless: (bool, bool),
    /// A number of equally likely cases of which every chance is a whole count, if one is small.
    pub denominator: Option<u64>,
    /// Bounds on the number of possible totals.
    fewest_totals: i64,
    most_totals: i64,
}

impl Outline {
    fn span(&self) -> i64 {
        self.most - self.least + 1
    }

    fn checked(mut self) -> Result<Self, Impossible> {
        self.most_totals = self.most_totals.min(self.span()).min(MOST_TOTALS);
        if self.least < -LARGEST_VALUE || self.most > LARGEST_VALUE {
            Err(Impossible::ValueTooLarge)
        } else if self.fewest_totals > MOST_TOTALS {
            Err(Impossible::TooManyTotals)
        } else {
            Ok(self)
        }
    }
}

/// Adds up the work of a calculation, and refuses it when it passes a limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimator {
    work: f64,
}

impl Estimator {
    /// Whether everything estimated so far fits in a frame.
    pub fn is_quick(self) -> bool {
        self.work <= QUICK_WORK
    }

    /// Counts the work of following a running sum of `value` towards `goal` for some draws.
    pub fn reaching(&mut self, value: &Outline, goal: u16, draws: u16) -> Result<(), Impossible> {
        let goal = i64::from(goal);
        let draws = i64::from(draws).min(goal / value.least.max(1) + 1);
        self.spend((value.most_totals.min(goal) * goal * draws).az())
    }

    fn spend(&mut self, steps: f64) -> Result<(), Impossible> {
        self.work += steps;
        if self.work > MOST_WORK { Err(Impossible::TooMuchWork) } else { Ok(()) }
    }
}

fn product(first: Option<u64>, second: Option<u64>) -> Option<u64> {
    first?.checked_mul(second?)
}

/// Which ends of a result move when the endless ends of its operands are pushed far out.
fn endless_ends(left: &Outline, operator: Operator, right: &Outline) -> (bool, bool) {
    let pushed = |value: &Outline, by: i64| {
        (
            value.least - by * i64::from(value.endless.0),
            value.most + by * i64::from(value.endless.1),
        )
    };
    let [near, far] = [LARGEST_VALUE / 2, LARGEST_VALUE]
        .map(|by| result_bounds(pushed(left, by), operator, pushed(right, by)));
    (far.0 < near.0, far.1 > near.1)
}

impl Calculator for Estimator {
    type Value = Outline;

    fn constant(&mut self, number: i64) -> Outline {
        Outline {
            least: number,
            most: number,
            endless: (false, false),
            denominator: Some(1),
            fewest_totals: 1,
            most_totals: 1,
        }
    }

    fn pool(&mut self, pool: &Pool) -> Result<Outline, Impossible> {
        let (least, most) = pool::bounds(pool);
        let explodes = pool.count > 0 && pool::explosion_chance(&pool.die) > 0.0;
        let rolls = u32::from(pool.count) * if pool.die.reroll_once.is_empty() { 1 } else { 2 };
        let denominator = pool.die.faces().count().az::<u64>().checked_pow(rolls);
        let totals = most - least + 1;
        let outline = Outline {
            least,
            most,
            endless: (false, explodes),
            denominator: denominator.filter(|_| !explodes),
            fewest_totals: totals,
            most_totals: totals,
        }
        .checked()?;

        let (count, kept) = (f64::from(pool.count), f64::from(pool.kept()));
        let (totals, faces) = (totals.az::<f64>(), pool::die_span(pool).az::<f64>());
        self.spend(if pool.kept() < pool.count {
            faces * (kept * kept * totals / 8.0 + count * count * 3.0)
        } else if explodes {
            // The tail is cut at the same total after every squaring, so each is nearly as long.
            totals * totals * count.max(1.0).log2().min(3.0) / 2.0 + totals * faces
        } else {
            totals * totals / 6.0 + totals * faces
        })?;
        Ok(outline)
    }

    fn combine(
        &mut self,
        left: &Outline,
        operator: Operator,
        right: &Outline,
    ) -> Result<Outline, Impossible> {
        let has_no_gaps = right.fewest_totals == right.span();
        let can_be_zero =
            right.least * right.most == 0 || has_no_gaps && right.least < 0 && right.most > 0;
        if operator == Operator::Divide && can_be_zero {
            return Err(Impossible::DivisionByZero);
        }
        let is_sum = matches!(operator, Operator::Add | Operator::Subtract);
        let (least, most) =
            result_bounds((left.least, left.most), operator, (right.least, right.most));
        let pairs = left.most_totals * right.most_totals;
        let outline = Outline {
            least,
            most,
            endless: endless_ends(left, operator, right),
            denominator: product(left.denominator, right.denominator),
            fewest_totals: if is_sum { left.fewest_totals + right.fewest_totals - 1 } else { 1 },
            most_totals: pairs,
        }
        .checked()?;

        let steps = match outline.span() {
            WIDEST_ARRAY.. => pairs * MAPPED_PAIR_COST,
            span if is_sum => span * 8 + (left.most_totals * right.span()).min(pairs * PAIR_COST),
            span => span * 8 + pairs * PAIR_COST,
        };
        self.spend(steps.az())?;
        Ok(outline)
    }

    fn better_of_two(&mut self, value: &Outline) -> Outline {
        Outline { denominator: product(value.denominator, value.denominator), ..*value }
    }

    fn map_rising(&mut self, value: &Outline, function: impl Fn(i64) -> i64) -> Outline {
        let (least, most) = (function(value.least), function(value.most));
        Outline { least, most, fewest_totals: 1, ..*value }
    }

    fn mix(&mut self, choices: &[(u32, Outline)]) -> Result<Outline, Impossible> {
        let outlines = choices.iter().map(|&(_, outline)| outline);
        let joined = outlines.reduce(|a, b| Outline {
            least: a.least.min(b.least),
            most: a.most.max(b.most),
            endless: (a.endless.0 || b.endless.0, a.endless.1 || b.endless.1),
            denominator: a.denominator.zip(b.denominator).and_then(|(a, b)| {
                (a / super::fraction::greatest_common_divisor(a, b)).checked_mul(b)
            }),
            fewest_totals: a.fewest_totals.max(b.fewest_totals),
            most_totals: a.most_totals + b.most_totals,
        });
        let joined = joined.unwrap_or_else(|| self.constant(0));
        let whole = choices.iter().map(|&(weight, _)| u64::from(weight)).sum();
        Outline { denominator: product(joined.denominator, Some(whole)), ..joined }.checked()
    }
}
