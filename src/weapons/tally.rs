//! Trials: rolling each attack, and counting what happens.

use std::{borrow::Cow, cmp::Ordering, collections::BTreeMap};

use az::{Az, SaturatingAs, WrappingAs};

use super::attack::{Attack, AttackRoll};
use crate::dice::{
    Pool, Roller,
    rolling::{self, Column, add, map, roll_pool, zip},
};

/// Damage below this is counted in an array, and the rest in a map.
const ARRAY_LIMIT: i64 = 1 << 17;

/// Rolls a whole turn for each of some trials.
pub fn roll_turns(attack: &Attack, trials: usize, roller: &mut Roller) -> Column {
    let mut has_hit = vec![false; trials];
    let first = roll_attack(attack, &mut has_hit, roller);
    (1..attack.attacks).fold(first, |sum, _| add(sum, &roll_attack(attack, &mut has_hit, roller)))
}

/// Roughly how much work a turn is, in plain dice.
pub fn dice_per_turn(attack: &Attack) -> u64 {
    let cost = |pool: &&Pool| {
        let is_plain = pool.kept() == pool.count && pool.die.reroll_once.is_empty();
        u64::from(pool.count) * if is_plain && !pool.die.explodes { 1 } else { 12 }
    };
    let dice: u64 = attack.damage.pools().iter().map(cost).sum();
    let repeats = (1 + u64::from(attack.roll.is_some())) * (1 + u64::from(attack.is_savage));
    (dice + 1) * repeats * u64::from(attack.attacks)
}

/// How an attack roll came out.
#[derive(Clone, Copy, PartialEq)]
enum AttackResult {
    Miss,
    Hit,
    Critical,
}

fn roll_to_hit(roll: AttackRoll, trials: usize, roller: &mut Roller) -> Vec<AttackResult> {
    let first = roller.roll_many(20, trials);
    let naturals = match roll.advantage {
        Ordering::Equal => first,
        Ordering::Greater => zip(first, &roller.roll_many(20, trials), i32::max),
        Ordering::Less => zip(first, &roller.roll_many(20, trials), i32::min),
    };
    let land = |natural: i32| match natural {
        1 => AttackResult::Miss,
        _ if natural >= roll.crit_from => AttackResult::Critical,
        _ if natural >= roll.reaches_from => AttackResult::Hit,
        _ => AttackResult::Miss,
    };
    naturals.into_iter().map(land).collect()
}

/// Rolls one attack for each trial, and notes which trials have had a hit this turn.
fn roll_attack(attack: &Attack, has_hit: &mut [bool], roller: &mut Roller) -> Column {
    let trials = has_hit.len();
    let results = attack.roll.map(|roll| roll_to_hit(roll, trials, roller));
    let mut roll_term = |pool: &Pool, is_weapon: bool| {
        let once = roll_pool(pool, trials, roller);
        let Some(results) = &results else { return once };
        let mut extra = roll_pool(pool, trials, roller);
        if is_weapon {
            extra = add(extra, &roll_pool(&attack.brutal_pool(pool), trials, roller));
        }
        add(
            once,
            &zip(extra, results, |extra, result| {
                extra * i32::from(result == AttackResult::Critical)
            }),
        )
    };
    let mut is_first_term = true;
    let mut damage = rolling::evaluate(&attack.damage, trials, &mut |pool| {
        let is_weapon = std::mem::take(&mut is_first_term);
        let dice = roll_term(pool, is_weapon);
        if !(is_weapon && attack.is_savage) {
            return dice;
        }
        let second_try =
            zip(roll_term(pool, true), has_hit, |dice, spent| dice * i32::from(!spent));
        zip(dice, &second_try, i32::max)
    });

    damage = map(damage, |damage| damage.max(0));
    if let Some(least) = attack.double_from {
        damage =
            map(damage, |damage| if damage >= least { damage.wrapping_mul(2) } else { damage });
    }
    let Some(results) = results else {
        has_hit.fill(true);
        return damage;
    };
    for (has_hit, &result) in has_hit.iter_mut().zip(&results) {
        *has_hit |= result != AttackResult::Miss;
    }
    zip(
        damage,
        &results,
        |hit, result| if result == AttackResult::Miss { attack.graze } else { hit },
    )
}

/// What one weapon did over some trials.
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
    /// No trials yet, of weapons that usually deal at most these amounts.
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

    /// Counts some trials, given as a column for each weapon.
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
