//! Counting what happens in the trials.

use std::{borrow::Cow, collections::BTreeMap};

use az::{Az, SaturatingAs, WrappingAs};

use crate::dice::rolling::{Column, zip};

/// Damage below this is counted in an array, and the rest in a map.
const ARRAY_LIMIT: i64 = 1 << 17;

/// What one weapon did over the trials.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponTally {
    /// The trials in which it dealt strictly more than every other weapon.
    pub wins: u64,
    low_counts: Vec<u64>,
    high_counts: BTreeMap<i32, u64>,
}

impl WeaponTally {
    /// Each damage that came up, in rising order, with how often it did.
    pub fn counts(&self) -> impl Iterator<Item = (i64, u64)> {
        let low = (0..).zip(self.low_counts.iter().copied()).filter(|&(_, count)| count > 0);
        low.chain(self.high_counts.iter().map(|(&damage, &count)| (damage.into(), count)))
    }

    /// The average damage, or 0 before any trial.
    pub fn mean(&self) -> f64 {
        let (total, trials) =
            self.counts().fold((0_i128, 0), |(total, trials), (damage, count)| {
                (total + i128::from(damage) * i128::from(count), trials + count)
            });
        total.az::<f64>() / trials.max(1).az::<f64>()
    }

    fn count(&mut self, damages: &[i32]) {
        let low_counts = self.low_counts.as_mut_slice();
        for &damage in damages {
            match low_counts.get_mut(damage.wrapping_as::<u32>().wrapping_as::<usize>()) {
                Some(count) => *count += 1,
                None => *self.high_counts.entry(damage).or_default() += 1,
            }
        }
    }
}

/// What every weapon did over the same trials.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub trials: u64,
    pub records: Vec<WeaponTally>,
}

impl Tally {
    /// No trials yet. `greatest_damages` sizes each weapon's array of counts.
    pub fn new(greatest_damages: impl Iterator<Item = i64>) -> Self {
        let record = |greatest: i64| WeaponTally {
            wins: 0,
            low_counts: vec![0; (greatest + 1).min(ARRAY_LIMIT).saturating_as()],
            high_counts: BTreeMap::new(),
        };
        Self { trials: 0, records: greatest_damages.map(record).collect() }
    }

    /// The trials that no weapon won outright.
    pub fn ties(&self) -> u64 {
        self.trials - self.records.iter().map(|record| record.wins).sum::<u64>()
    }

    /// Counts a block of trials. `columns` has the damages of each weapon.
    pub fn count(&mut self, columns: &[Column]) {
        self.trials += columns.first().map_or(0, Vec::len).az::<u64>();
        for (index, (record, own)) in self.records.iter_mut().zip(columns).enumerate() {
            record.count(own);
            let mut rivals = columns[..index].iter().chain(&columns[index + 1..]);
            let Some(first_rival) = rivals.next() else {
                record.wins = self.trials;
                continue;
            };
            let best = rivals.fold(Cow::from(first_rival), |best, rival| {
                zip(best.into_owned(), rival, i32::max).into()
            });
            let wins: u32 = own.iter().zip(&*best).map(|(own, best)| u32::from(own > best)).sum();
            record.wins += u64::from(wins);
        }
    }

    /// Adds the counts of other trials of the same weapons.
    pub fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        for (record, other) in self.records.iter_mut().zip(other.records) {
            record.wins += other.wins;
            for (count, more) in record.low_counts.iter_mut().zip(other.low_counts) {
                *count += more;
            }
            for (damage, more) in other.high_counts {
                *record.high_counts.entry(damage).or_default() += more;
            }
        }
    }
}
