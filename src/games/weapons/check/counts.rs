//! How often each total was rolled, in memory that does not grow with the rolls.

use std::{cmp::Ordering, collections::HashMap};

use az::Az;

use crate::dice::exact::Distribution;

/// How many different impossible totals are told apart.
const MAX_IMPOSSIBLE_TOTALS: usize = 10_000;
/// Fewer rolls than this may add up to the next by chance.
const MIN_SUMMED_ROLLS: u64 = 10;

/// The rolls of one total.
#[derive(Clone, Copy, Default)]
pub struct Rolled {
    pub count: u64,
    /// The line of the input that has the first of them.
    pub first_line: u64,
}

/// A tally of rolls.
pub struct Counts {
    totals: HashMap<i64, Rolled>,
    max_totals: usize,
    count: u64,
    sum: i128,
}

impl Counts {
    /// An empty tally, with a place for every possible total.
    pub fn new(possible: &Distribution) -> Self {
        let totals: HashMap<i64, Rolled> =
            possible.outcomes().iter().map(|&(total, _)| (total, Rolled::default())).collect();
        Self { max_totals: totals.len() + MAX_IMPOSSIBLE_TOTALS, totals, count: 0, sum: 0 }
    }

    /// Counts a roll from some line of the input.
    pub fn add(&mut self, total: i64, line: u64) {
        self.count += 1;
        self.sum += i128::from(total);
        if self.totals.len() < self.max_totals || self.totals.contains_key(&total) {
            let rolled = self.totals.entry(total).or_default();
            if rolled.count == 0 {
                rolled.first_line = line;
            }
            rolled.count += 1;
        }
    }

    /// How many rolls there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The average roll.
    pub fn mean(&self) -> f64 {
        self.sum.az::<f64>() / self.count.az::<f64>()
    }

    /// How often a total was rolled.
    pub fn of(&self, total: i64) -> u64 {
        self.totals.get(&total).map_or(0, |rolled| rolled.count)
    }

    /// Whether a number is the sum of the rolls, and is neither a possible total nor one rolled.
    pub fn is_only_their_sum(&self, number: i64) -> bool {
        self.count >= MIN_SUMMED_ROLLS
            && self.sum == number.into()
            && !self.totals.contains_key(&number)
    }

    /// Whether a number is the rolls' sum, count, least, greatest, median or rounded mean.
    pub fn has_statistic(&self, number: i64) -> bool {
        let larger_side = self.rolls_beside(number).into_iter().max().unwrap_or(0);
        [self.sum, self.count.into()].contains(&number.into())
            || self.has_extreme(number)
            || larger_side <= self.count / 2
            || (self.mean() - number.az::<f64>()).abs() <= 0.5
    }

    /// Whether a number is the least or the greatest of the rolls.
    pub fn has_extreme(&self, number: i64) -> bool {
        self.of(number) > 0 && self.rolls_beside(number).contains(&0)
    }

    /// How many rolls are below a number, and how many above.
    fn rolls_beside(&self, number: i64) -> [u64; 2] {
        [Ordering::Less, Ordering::Greater].map(|side| {
            let totals = self.totals.iter().filter(|(total, _)| total.cmp(&&number) == side);
            totals.map(|(_, rolled)| rolled.count).sum()
        })
    }

    /// The totals that were rolled and that a distribution lacks, in the order of the input.
    pub fn outside(&self, possible: &Distribution) -> Vec<(i64, Rolled)> {
        let is_possible =
            |total| possible.outcomes().binary_search_by_key(&total, |&(total, _)| total).is_ok();
        let mut outside: Vec<(i64, Rolled)> = (self.totals.iter())
            .map(|(&total, &rolled)| (total, rolled))
            .filter(|&(total, rolled)| rolled.count > 0 && !is_possible(total))
            .collect();
        outside.sort_by_key(|&(total, rolled)| (rolled.first_line, total));
        outside
    }
}
