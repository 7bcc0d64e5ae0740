//! The one result that feeds the screen, the text, the JSON and the CSV.

use std::sync::Arc;

use az::Az;

use super::{
    Builds, CLASSIC_PAIR, MAX_WEAPONS, Rules, WeaponSet, odds::Odds, rolling, tally::Tally,
    weapon::WeaponError,
};
use crate::dice::{
    Cancellation, Cancelled, Seed,
    exact::ExactCalculator,
    intervals,
    rolling::Column,
    trials::{self, BLOCK, Experiment},
};

/// The exact figures of a set of weapons, beside their trials.
#[derive(Clone, Debug)]
pub struct Results {
    pub set: Arc<WeaponSet>,
    pub odds: Arc<Odds>,
    pub tally: Tally,
    /// The 95% range of each weapon's wins in these trials, and then of the ties.
    pub intervals: Vec<(u64, u64)>,
}

impl Results {
    fn new(set: Arc<WeaponSet>, exact: &mut ExactCalculator) -> Result<Self, WeaponError> {
        let odds = Odds::new(&set, exact)?.into();
        let tally = empty_tally(&set);
        let intervals = vec![(0, 0); set.weapons.len() + 1];
        Ok(Self { set, odds, tally, intervals })
    }

    fn with_tally(&self, tally: &Tally) -> Self {
        let chances = self.odds.weapons.iter().map(|weapon| weapon.wins).chain([self.odds.ties]);
        let intervals =
            chances.map(|chance| intervals::count_range(tally.trials, chance.value)).collect();
        Self { set: self.set.clone(), odds: self.odds.clone(), tally: tally.clone(), intervals }
    }

    pub fn name(&self, weapon: usize) -> &str {
        &self.set.weapons[weapon].name
    }

    /// The 95% range of a weapon's average in these trials.
    pub fn mean_range(&self, weapon: usize) -> Option<(f64, f64)> {
        let odds = &self.odds.weapons[weapon];
        let estimate = self.set.weapons[weapon].estimate;
        let (least, most) =
            intervals::mean_range(self.tally.trials, odds.mean.value, odds.deviation)?;
        Some((least.max(estimate.least.az()), most.min(estimate.most.az())))
    }

    /// Each damage that a weapon dealt, with its share of the trials.
    pub fn shares(&self, weapon: usize) -> impl Iterator<Item = (i64, f64)> {
        let counts = self.tally.records[weapon].counts();
        counts.map(|(damage, count)| (damage, count.az::<f64>() / self.tally.trials.az::<f64>()))
    }

    /// The damages worth charting: all of a narrow range, and of a wide one all but its far tails.
    pub fn chart_range(&self) -> std::ops::RangeInclusive<i64> {
        let ends = |tail: f64| {
            let damages = || self.odds.weapons.iter().map(|weapon| &weapon.damage);
            let least = damages().map(|damage| damage.quantile(tail)).min().unwrap_or(0);
            least..=damages().map(|damage| damage.quantile(1.0 - tail)).max().unwrap_or(0)
        };
        let all = ends(1e-12);
        if all.end() - all.start() <= 30 { all } else { ends(1e-3) }
    }
}

fn empty_tally(set: &WeaponSet) -> Tally {
    Tally::new(set.weapons.iter().map(|weapon| weapon.estimate.most))
}

/// Whether a comparison has the exercise's fourth part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barbarian {
    /// The same rolls are also counted doubled, unless that passes a limit.
    Added,
    LeftOut,
}

/// The four parts of the exercise, for any weapons.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub seed: Seed,
    /// One roll of each weapon.
    pub singles: Vec<i32>,
    /// The results under the rules that were set.
    pub main: Results,
    pub asked_for: Barbarian,
    /// The same rolls for a barbarian, if that was asked for and changes the rules.
    doubled: Option<Results>,
}

impl Comparison {
    /// The exact figures and the single roll, before any trial.
    pub fn new(
        set: impl Into<Arc<WeaponSet>>,
        seed: Seed,
        barbarian: Barbarian,
        cancellation: Cancellation,
    ) -> Result<Self, WeaponError> {
        let mut exact = ExactCalculator::new(cancellation);
        let main = Results::new(set.into(), &mut exact)?;
        let mut doubled = None;
        if barbarian == Barbarian::Added && !main.set.is_barbarian() {
            let set = main.set.for_character(&main.set.character.for_barbarian());
            doubled = set.and_then(|set| Results::new(set.into(), &mut exact)).ok();
        }
        let singles = single_rolls(&main.set, seed);
        Ok(Self { seed, singles, main, asked_for: barbarian, doubled })
    }

    /// The axe against the sword.
    pub fn classic(seed: Seed) -> Option<Self> {
        let set = WeaponSet::with_builds(&CLASSIC_PAIR, &Rules::default(), &Builds::NONE).ok()?;
        Self::new(set, seed, Barbarian::Added, Cancellation::NEVER).ok()
    }

    /// The same exact figures with another seed, before any trial.
    pub fn reseeded(&self, seed: Seed) -> Self {
        let tallies: Vec<Tally> =
            self.all_results().map(|results| empty_tally(&results.set)).collect();
        Self { seed, singles: single_rolls(&self.main.set, seed), ..self.with_tallies(&tallies) }
    }

    /// The results for a barbarian.
    pub fn barbarian(&self) -> Option<&Results> {
        self.doubled.as_ref().or(self.main.set.is_barbarian().then_some(&self.main))
    }

    /// Whether `trials` of `set`, with and without the barbarian, take less than a frame.
    pub fn are_trials_quick(set: &WeaponSet, trials: u64) -> bool {
        trials::is_quick(trials, dice_per_trial(set) * 2)
    }

    /// This comparison after `trials` have been rolled.
    pub fn run(&self, trials: u64) -> Self {
        self.run_with_progress(trials, Cancellation::NEVER, |_, _| {})
            .unwrap_or_else(|Cancelled| self.clone())
    }

    /// Like [`Self::run`]. Now and then `on_progress` is told how many are done, and given a way to
    /// see the comparison so far.
    pub fn run_with_progress(
        &self,
        trials: u64,
        cancellation: Cancellation,
        mut on_progress: impl FnMut(u64, &dyn Fn() -> Self),
    ) -> Result<Self, Cancelled> {
        let experiment = Trials { comparison: self, cancellation };
        let tallies = trials::run(&experiment, trials, |tallies| {
            let is_wanted = cancellation.check().is_ok();
            if is_wanted {
                on_progress(tallies[0].trials, &|| self.with_tallies(tallies));
            }
            is_wanted
        });
        cancellation.check()?;
        Ok(self.with_tallies(&tallies))
    }

    /// Every trial's damages, a block at a time.
    pub fn damages(&self, trials: u64) -> impl Iterator<Item = Vec<Column>> {
        let experiment = Trials { comparison: self, cancellation: Cancellation::NEVER };
        trials::blocks(trials)
            .flat_map(move |(block, size)| experiment.roll_block(&self.main, block, size))
    }

    fn with_tallies(&self, tallies: &[Tally]) -> Self {
        Self {
            seed: self.seed,
            singles: self.singles.clone(),
            main: self.main.with_tally(&tallies[0]),
            asked_for: self.asked_for,
            doubled: self.doubled.as_ref().map(|doubled| doubled.with_tally(&tallies[1])),
        }
    }

    fn all_results(&self) -> impl Iterator<Item = &Results> {
        [&self.main].into_iter().chain(&self.doubled)
    }
}

fn single_rolls(set: &WeaponSet, seed: Seed) -> Vec<i32> {
    roll(set, seed, 0, 1, Cancellation::NEVER).unwrap_or_default().concat()
}

/// Rolls each weapon on a stream of its own, so that changing one leaves the others' rolls alone.
fn roll(
    set: &WeaponSet,
    seed: Seed,
    batch: u64,
    trials: usize,
    cancellation: Cancellation,
) -> Result<Vec<Column>, Cancelled> {
    let streams = batch * MAX_WEAPONS.az::<u64>()..;
    (set.weapons.iter().zip(streams))
        .map(|(weapon, stream)| {
            rolling::roll_turns(&weapon.turn, trials, &mut seed.roller(stream), cancellation)
        })
        .collect()
}

fn dice_per_trial(set: &WeaponSet) -> u64 {
    set.weapons.iter().map(|weapon| rolling::dice_per_turn(&weapon.turn)).sum()
}

/// The trials of a comparison, being run.
struct Trials<'a> {
    comparison: &'a Comparison,
    cancellation: Cancellation<'a>,
}

impl Trials<'_> {
    /// A block is always rolled whole, so that its first trials do not depend on how many count.
    fn roll_block(
        &self,
        results: &Results,
        block: u64,
        trials: usize,
    ) -> Result<Vec<Column>, Cancelled> {
        let mut columns =
            roll(&results.set, self.comparison.seed, block + 1, BLOCK, self.cancellation)?;
        for column in &mut columns {
            column.truncate(trials);
        }
        Ok(columns)
    }
}

impl Experiment for Trials<'_> {
    type Tally = Vec<Tally>;

    fn empty_tally(&self) -> Vec<Tally> {
        self.comparison.all_results().map(|results| empty_tally(&results.set)).collect()
    }

    fn run_block(&self, block: u64, trials: usize, tallies: &mut Vec<Tally>) {
        for (results, tally) in self.comparison.all_results().zip(tallies) {
            // The tallies of a cancelled run are thrown away.
            if let Ok(columns) = self.roll_block(results, block, trials) {
                tally.count(&columns);
            }
        }
    }

    fn merge(tallies: &mut Vec<Tally>, others: Vec<Tally>) {
        tallies.iter_mut().zip(others).for_each(|(tally, other)| tally.merge(other));
    }

    fn dice_per_trial(&self) -> u64 {
        self.comparison.all_results().map(|results| dice_per_trial(&results.set)).sum()
    }
}
