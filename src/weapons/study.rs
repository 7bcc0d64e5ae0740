//! The one result that feeds the screen, the text, the JSON and the CSV.

use std::sync::Arc;

use az::Az;

use super::{
    CLASSIC_PAIR, MOST_WEAPONS, Rules,
    lineup::{Lineup, Refusal},
    luck,
    odds::Odds,
    tally::{self, Tally},
};
use crate::dice::{
    Seed,
    rolling::Column,
    trials::{self, BLOCK, Experiment},
};

/// Some weapons under one set of rules: their exact figures beside their trials.
#[derive(Clone, Debug)]
pub struct Contest {
    pub lineup: Arc<Lineup>,
    pub odds: Arc<Odds>,
    pub tally: Tally,
    /// The 95% range of each weapon's wins in these trials, and then of the ties.
    pub luck: Vec<(u64, u64)>,
}

impl Contest {
    fn new(lineup: Lineup) -> Result<Self, Refusal> {
        let (odds, tally) = (Odds::new(&lineup)?.into(), empty_tally(&lineup));
        let luck = vec![(0, 0); lineup.weapons.len() + 1];
        Ok(Self { lineup: lineup.into(), odds, tally, luck })
    }

    fn with_tally(&self, tally: &Tally) -> Self {
        let chances = self.odds.weapons.iter().map(|weapon| weapon.wins).chain([self.odds.ties]);
        Self {
            lineup: Arc::clone(&self.lineup),
            odds: Arc::clone(&self.odds),
            luck: chances.map(|chance| luck::count_range(tally.trials, chance.value)).collect(),
            tally: tally.clone(),
        }
    }

    /// The name of a weapon.
    pub fn name(&self, weapon: usize) -> &str {
        &self.lineup.weapons[weapon].name
    }

    /// The 95% range of a weapon's average in these trials.
    pub fn mean_range(&self, weapon: usize) -> Option<(f64, f64)> {
        luck::mean_range(
            &self.lineup.weapons[weapon],
            &self.odds.weapons[weapon],
            self.tally.trials,
        )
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
        Some(ends(1e-12)).filter(|all| all.end() - all.start() <= 30).unwrap_or_else(|| ends(1e-3))
    }
}

fn empty_tally(lineup: &Lineup) -> Tally {
    Tally::new(lineup.weapons.iter().map(|weapon| weapon.outline.most))
}

/// The four parts of the exercise, for any weapons.
#[derive(Clone, Debug)]
pub struct Study {
    pub seed: Seed,
    /// One roll of each weapon.
    pub singles: Vec<i32>,
    /// The contest under the rules that were set.
    pub main: Contest,
    /// The same rolls for a barbarian, if that was asked for and changes the rules.
    doubled: Option<Contest>,
}

impl Study {
    /// The exact figures and the single roll, before any trial.
    pub fn new(lineup: Lineup, seed: Seed) -> Result<Self, Refusal> {
        let singles = roll(&lineup, seed, 0, 1).concat();
        Ok(Self { seed, singles, main: Contest::new(lineup)?, doubled: None })
    }

    /// The axe against the sword.
    pub fn classic(seed: Seed) -> Option<Self> {
        let lineup = Lineup::new(&CLASSIC_PAIR, &Rules::default());
        lineup.and_then(|lineup| Self::new(lineup, seed)).ok()
    }

    /// Adds the fourth part of the exercise, unless doubling passes a limit.
    pub fn with_barbarian(mut self) -> Self {
        if !self.main.lineup.is_barbarian() {
            self.doubled = self.main.lineup.for_barbarian().and_then(Contest::new).ok();
        }
        self
    }

    /// The contest for a barbarian.
    pub fn barbarian(&self) -> Option<&Contest> {
        self.doubled.as_ref().or(self.main.lineup.is_barbarian().then_some(&self.main))
    }

    /// Whether some trials of a lineup, with and without the barbarian, take less than a frame.
    pub fn is_quick(lineup: &Lineup, trials: u64) -> bool {
        lineup.is_quick() && trials::is_quick(trials, dice_a_trial(lineup) * 2)
    }

    /// Runs trials for as long as `goes_on` agrees. It is told how many are done, and given a way
    /// to see the study so far.
    pub fn run(
        &self,
        trials: u64,
        mut goes_on: impl FnMut(u64, &dyn Fn() -> Self) -> bool,
    ) -> Self {
        let progress = |tallies: &Vec<Tally>| goes_on(tallies[0].trials, &|| self.with(tallies));
        self.with(&trials::run(self, trials, progress))
    }

    /// Every trial's damages, a block at a time.
    pub fn damages(&self, trials: u64) -> impl Iterator<Item = Vec<Column>> {
        trials::blocks(trials).map(|(block, size)| self.roll_block(&self.main, block, size))
    }

    fn with(&self, tallies: &[Tally]) -> Self {
        Self {
            seed: self.seed,
            singles: self.singles.clone(),
            main: self.main.with_tally(&tallies[0]),
            doubled: self.doubled.as_ref().map(|doubled| doubled.with_tally(&tallies[1])),
        }
    }

    fn contests(&self) -> impl Iterator<Item = &Contest> {
        [&self.main].into_iter().chain(&self.doubled)
    }

    /// A block is always rolled whole, so that its first trials do not depend on how many count.
    fn roll_block(&self, contest: &Contest, block: u64, trials: usize) -> Vec<Column> {
        let mut columns = roll(&contest.lineup, self.seed, block + 1, BLOCK);
        for column in &mut columns {
            column.truncate(trials);
        }
        columns
    }
}

/// Rolls each weapon on a stream of its own, so that changing one leaves the others' rolls alone.
fn roll(lineup: &Lineup, seed: Seed, batch: u64, trials: usize) -> Vec<Column> {
    let streams = batch * MOST_WEAPONS.az::<u64>()..;
    (lineup.weapons.iter().zip(streams))
        .map(|(weapon, stream)| tally::roll_turns(&weapon.attack, trials, &mut seed.roller(stream)))
        .collect()
}

fn dice_a_trial(lineup: &Lineup) -> u64 {
    lineup.weapons.iter().map(|weapon| tally::dice_a_turn(&weapon.attack)).sum()
}

impl Experiment for Study {
    type Tally = Vec<Tally>;

    fn empty_tally(&self) -> Vec<Tally> {
        self.contests().map(|contest| empty_tally(&contest.lineup)).collect()
    }

    fn run_block(&self, block: u64, trials: usize, tallies: &mut Vec<Tally>) {
        for (contest, tally) in self.contests().zip(tallies) {
            tally.count(&self.roll_block(contest, block, trials));
        }
    }

    fn merge(tallies: &mut Vec<Tally>, others: Vec<Tally>) {
        tallies.iter_mut().zip(others).for_each(|(tally, other)| tally.merge(other));
    }

    fn dice_a_trial(&self) -> u64 {
        self.contests().map(|contest| dice_a_trial(&contest.lineup)).sum()
    }
}
