//! How often each total was rolled, in memory that does not grow with the rolls.

use std::collections::BTreeMap;

use az::Az;

use crate::dice::exact::Distribution;

/// How many different impossible totals are told apart.
const MAX_IMPOSSIBLE_TOTALS: usize = 10_000;
/// This many runs in order were sorted: a clock gives that order once in 360 times.
const SORTED_RUNS: u64 = 6;
/// With this few runs there is too little to shuffle, and every run is long.
const FEW_RUNS: u64 = 3;
/// Runs are long if there are fewer than this share of those that shuffling would give.
const SHARE_OF_SHUFFLED_RUNS: f64 = 0.7;

/// The rolls of one total.
#[derive(Clone, Copy)]
pub struct Rolled {
    pub count: u64,
    /// The line of the input that has the first of them.
    pub first_line: u64,
}

pub struct Counts<'a> {
    /// The weapon's exact damage.
    pub damage: &'a Distribution,
    totals: BTreeMap<i64, Rolled>,
    impossible_totals: usize,
    count: u64,
    sum: i128,
    /// `None` for a tally, whose rolls have no order.
    last_roll: Option<i64>,
    /// How many runs of one value there are: 4 4 9 4 has three.
    runs: u64,
    /// Whether any roll was above the one before, and whether any was below.
    has_risen: bool,
    has_fallen: bool,
}

impl<'a> Counts<'a> {
    pub fn new(damage: &'a Distribution) -> Self {
        Self {
            damage,
            totals: BTreeMap::new(),
            impossible_totals: 0,
            count: 0,
            sum: 0,
            last_roll: None,
            runs: 1,
            has_risen: false,
            has_fallen: false,
        }
    }

    /// Counts the next roll, which is on `line` of the input.
    pub fn add(&mut self, total: i64, line: u64) {
        let before = self.last_roll.replace(total).unwrap_or(total);
        self.has_risen |= total > before;
        self.has_fallen |= total < before;
        if total != before {
            self.runs += 1;
        }
        self.add_many(total, 1, line);
    }

    /// Counts a line of a tally: `count` rolls of `total`, in no order.
    pub fn add_many(&mut self, total: i64, count: u64, line: u64) {
        self.count += count;
        self.sum += i128::from(total) * i128::from(count);
        if let Some(rolled) = self.totals.get_mut(&total) {
            rolled.count += count;
            return;
        }
        if !self.is_possible(total) {
            if self.impossible_totals == MAX_IMPOSSIBLE_TOTALS {
                return;
            }
            self.impossible_totals += 1;
        }
        self.totals.insert(total, Rolled { count, first_line: line });
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn sum(&self) -> i128 {
        self.sum
    }

    pub fn mean(&self) -> f64 {
        self.sum.az::<f64>() / self.count.az::<f64>()
    }

    /// How often `total` was rolled.
    pub fn of(&self, total: i64) -> u64 {
        self.totals.get(&total).map_or(0, |rolled| rolled.count)
    }

    /// Each total that was rolled and its count, from the lowest up.
    pub fn totals(&self) -> impl DoubleEndedIterator<Item = (i64, u64)> {
        self.totals.iter().map(|(&total, rolled)| (total, rolled.count))
    }

    pub fn is_possible(&self, total: i64) -> bool {
        chance_of(self.damage, total) > 0.0
    }

    /// The totals that the weapon cannot deal, in the order of the input.
    pub fn impossible(&self) -> Vec<(i64, Rolled)> {
        let totals = self.totals.iter().map(|(&total, &rolled)| (total, rolled));
        let mut impossible: Vec<_> =
            totals.filter(|&(total, _)| !self.is_possible(total)).collect();
        impossible.sort_by_key(|(_, rolled)| rolled.first_line);
        impossible
    }

    /// The logarithm of the chance that `damage` gives these rolls: minus infinity if it cannot.
    pub fn log_likelihood(&self, damage: &Distribution) -> f64 {
        self.totals().map(|(total, count)| count.az::<f64>() * chance_of(damage, total).ln()).sum()
    }

    /// Whether the rolls come in long runs of one value, as in 4 4 4 4 9 9 9 9 2 2, and were not
    /// simply sorted.
    pub fn has_long_runs(&self) -> bool {
        let is_sorted = self.runs >= SORTED_RUNS && !(self.has_risen && self.has_fallen);
        if self.last_roll.is_none() || is_sorted {
            return false;
        }
        let rolls = self.count.az::<f64>();
        let repeats: f64 = self.totals().map(|(_, count)| count.az::<f64>().powi(2) / rolls).sum();
        let shuffled_runs = rolls - repeats + 1.0;
        self.runs <= FEW_RUNS || self.runs.az::<f64>() < SHARE_OF_SHUFFLED_RUNS * shuffled_runs
    }
}

/// The chance that `damage` is exactly `total`.
pub fn chance_of(damage: &Distribution, total: i64) -> f64 {
    let outcomes = damage.outcomes();
    let found = outcomes.binary_search_by_key(&total, |&(total, _)| total);
    found.map_or(0.0, |index| outcomes[index].1)
}
