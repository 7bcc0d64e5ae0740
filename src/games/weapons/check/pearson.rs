//! Pearson's chi-squared test of rolls against exact chances.
//!
//! A coin that falls 35 and 65 should have fallen 50 and 50. Chi-squared is 15²/50 + 15²/50 = 9, with
//! one degree of freedom, and an honest coin strays that far with a chance of 0.0027.

use az::{Az, SaturatingAs};
use special::Gamma;

use super::counts::Counts;
use crate::dice::exact::Distribution;

/// Rolls fail if their p-value is under this.
const SIGNIFICANCE: f64 = 0.001;
/// How many rolls each group must expect for the test to hold: 5, less a margin for rounding.
const MIN_EXPECTED: f64 = 5.0 - 1e-9;

/// The result of the test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pearson {
    /// This many `rolls` can't be rolled at all.
    Impossible {
        rolls: u64,
    },
    /// The rolls are too few to make two groups.
    TooFew,
    Tested {
        chi_squared: f64,
        degrees_of_freedom: usize,
        p_value: f64,
    },
}

/// Neighbouring totals, counted together.
#[derive(Clone, Copy, Default)]
struct Group {
    rolled: f64,
    expected: f64,
}

impl Pearson {
    pub fn new(counts: &Counts, damage: &Distribution) -> Self {
        let possible: u64 = damage.outcomes().iter().map(|&(total, _)| counts.of(total)).sum();
        if possible < counts.count() {
            return Self::Impossible { rolls: counts.count() - possible };
        }
        let groups = pooled(counts, damage);
        if groups.len() < 2 {
            return Self::TooFew;
        }
        let term = |group: &Group| (group.rolled - group.expected).powi(2) / group.expected;
        let chi_squared: f64 = groups.iter().map(term).sum();
        let degrees_of_freedom = groups.len() - 1;
        let below = (chi_squared / 2.0).inc_gamma(degrees_of_freedom.az::<f64>() / 2.0);
        Self::Tested { chi_squared, degrees_of_freedom, p_value: (1.0 - below).max(0.0) }
    }

    /// The chance that honest rolls stray as far, if there is anything to test.
    pub fn p_value(self) -> Option<f64> {
        match self {
            Self::Impossible { .. } => Some(0.0),
            Self::TooFew => None,
            Self::Tested { p_value, .. } => Some(p_value),
        }
    }

    /// Whether the rolls pass, unless they are too few to test.
    pub fn passes(self) -> Option<bool> {
        self.p_value().map(|p_value| p_value >= SIGNIFICANCE)
    }
}

/// The totals from the lowest up, in groups that each expect enough rolls.
fn pooled(counts: &Counts, damage: &Distribution) -> Vec<Group> {
    let mut groups = Vec::new();
    let mut open = Group::default();
    for &(total, chance) in damage.outcomes() {
        open.rolled += counts.of(total).az::<f64>();
        open.expected += chance * counts.count().az::<f64>();
        if open.expected >= MIN_EXPECTED {
            groups.push(std::mem::take(&mut open));
        }
    }
    if let Some(last) = groups.last_mut() {
        last.rolled += open.rolled;
        last.expected += open.expected;
    }
    groups
}

/// The fewest rolls that make two groups, with the totals cut where the halves are most even.
pub fn rolls_needed(damage: &Distribution) -> u64 {
    let mut below = 0.0;
    let mut smaller_half: f64 = 0.0;
    for (_, chance) in damage.outcomes() {
        below += chance;
        smaller_half = smaller_half.max(f64::min(below, 1.0 - below));
    }
    (MIN_EXPECTED / smaller_half).ceil().saturating_as()
}
