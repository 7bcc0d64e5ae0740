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

/// The rolls of one impossible total.
#[derive(Clone, Copy)]
pub struct Rolled {
    pub count: u64,
    /// The line of the input that has the first of them.
    pub first_line: u64,
}

pub struct Counts<'a> {
    /// The weapon's exact damage.
    pub damage: &'a Distribution,
    /// A count for each outcome of `damage`.
    possible: Vec<u64>,
    impossible: BTreeMap<i64, Rolled>,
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
            possible: vec![0; damage.outcomes().len()],
            impossible: BTreeMap::new(),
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
        if let Some(index) = index_of(self.damage, total) {
            self.possible[index] += count;
        } else if let Some(rolled) = self.impossible.get_mut(&total) {
            rolled.count += count;
        } else if self.impossible.len() < MAX_IMPOSSIBLE_TOTALS {
            self.impossible.insert(total, Rolled { count, first_line: line });
        }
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
        match index_of(self.damage, total) {
            Some(index) => self.possible[index],
            None => self.impossible.get(&total).map_or(0, |rolled| rolled.count),
        }
    }

    /// Each total that was rolled, and its count.
    pub fn totals(&self) -> impl Iterator<Item = (i64, u64)> {
        let possible = self.damage.outcomes().iter().zip(&self.possible);
        let possible = possible.map(|(&(total, _), &count)| (total, count));
        let impossible = self.impossible.iter().map(|(&total, rolled)| (total, rolled.count));
        possible.chain(impossible).filter(|&(_, count)| count > 0)
    }

    pub fn is_possible(&self, total: i64) -> bool {
        index_of(self.damage, total).is_some()
    }

    /// The totals that the weapon cannot deal, in the order of the input.
    pub fn impossible(&self) -> Vec<(i64, Rolled)> {
        let mut impossible: Vec<_> = self.impossible.clone().into_iter().collect();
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
    index_of(damage, total).map_or(0.0, |index| damage.outcomes()[index].1)
}

/// Where `total` is among the outcomes of `damage`. Most weapons have no gaps, and need no search.
fn index_of(damage: &Distribution, total: i64) -> Option<usize> {
    let outcomes = damage.outcomes();
    let without_gaps = usize::try_from(total.checked_sub(damage.least())?).ok()?;
    if outcomes.get(without_gaps).is_some_and(|&(found, _)| found == total) {
        return Some(without_gaps);
    }
    outcomes.binary_search_by_key(&total, |&(total, _)| total).ok()
}
