//! Pearson's chi-squared test of rolls against exact chances.

use az::{Az, SaturatingAs};
use special::Gamma;

use super::Counts;
use crate::dice::exact::Distribution;

/// Rolls fit unless honest dice would stray as far less often than this.
const SIGNIFICANCE: f64 = 0.001;
/// How many rolls each group must expect for the test to hold: 5, less a margin for rounding.
const MIN_EXPECTED: f64 = 5.0 - 1e-9;

/// How some rolls compare with a distribution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pearson {
    /// So many of them can't be rolled at all.
    Impossible {
        rolls: u64,
    },
    /// Only one total can be rolled, and all of them are that.
    Constant,
    /// They are too few to make two groups.
    TooFew {
        needed: u64,
    },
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
    /// Tests some rolls.
    pub fn new(counts: &Counts, damage: &Distribution) -> Self {
        let possible: u64 = damage.outcomes().iter().map(|&(total, _)| counts.of(total)).sum();
        if possible < counts.count() {
            return Self::Impossible { rolls: counts.count() - possible };
        }
        if damage.outcomes().len() == 1 {
            return Self::Constant;
        }
        let groups = pooled(counts, damage);
        if groups.len() < 2 {
            return Self::TooFew { needed: rolls_needed(damage) };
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
            Self::Constant | Self::TooFew { .. } => None,
            Self::Tested { p_value, .. } => Some(p_value),
        }
    }

    /// Whether the rolls fit, unless there are too few to tell.
    pub fn fits(self) -> Option<bool> {
        match self {
            Self::Constant => Some(true),
            _ => self.p_value().map(|p_value| p_value >= SIGNIFICANCE),
        }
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
fn rolls_needed(damage: &Distribution) -> u64 {
    let mut below = 0.0;
    let mut smaller_half: f64 = 0.0;
    for (_, chance) in damage.outcomes() {
        below += chance;
        smaller_half = smaller_half.max(f64::min(below, 1.0 - below));
    }
    (MIN_EXPECTED / smaller_half).ceil().saturating_as()
}
