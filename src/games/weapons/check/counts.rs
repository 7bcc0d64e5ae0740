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
/// Rolls repeat themselves if they change less than this share as often as shuffled ones would.
const SHARE_OF_SHUFFLED: f64 = 0.7;
/// How many rolls are searched for stretches that come again.
const FIRST_ROLLS: usize = 3000;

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
    /// Empty for a tally, whose rolls have no order.
    first_rolls: Vec<i64>,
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
            first_rolls: Vec::new(),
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
        if self.first_rolls.len() < FIRST_ROLLS {
            self.first_rolls.push(total);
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

    /// Whether the rolls come in long runs of one value, as in 4 4 4 4 9 9 9 9 2 2.
    pub fn has_long_runs(&self) -> bool {
        let changes = self.runs.az::<f64>() / self.count.az::<f64>();
        self.has_own_order() && (self.runs <= FEW_RUNS || self.is_too_seldom(changes))
    }

    /// Whether stretches of rolls come again, as in 4 9 2 4 9 2 7 5 7 5. Then the last few rolls are
    /// seldom followed by another roll than they were the time before.
    pub fn has_repeated_stretches(&self) -> bool {
        let changes_after = |few: usize| {
            let mut followers = BTreeMap::new();
            let stretches = self.first_rolls.windows(few + 1);
            let repeats = stretches
                .filter(|&rolls| followers.insert(&rolls[..few], rolls[few]) == Some(rolls[few]));
            1.0 - repeats.count().az::<f64>() / self.first_rolls.len().az::<f64>()
        };
        self.has_own_order() && (1..=3).any(|few| self.is_too_seldom(changes_after(few)))
    }

    /// Whether the rolls are in the order in which they were made: not tallied, and not sorted.
    fn has_own_order(&self) -> bool {
        let is_sorted = self.runs >= SORTED_RUNS && !(self.has_risen && self.has_fallen);
        !self.first_rolls.is_empty() && !is_sorted
    }

    /// Whether `changes`, for each roll, is well under what the same rolls would have if shuffled.
    fn is_too_seldom(&self, changes: f64) -> bool {
        let rolls = self.count.az::<f64>();
        let alike: f64 = self.totals().map(|(_, count)| (count.az::<f64>() / rolls).powi(2)).sum();
        changes < SHARE_OF_SHUFFLED * (1.0 - alike + 1.0 / rolls)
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
