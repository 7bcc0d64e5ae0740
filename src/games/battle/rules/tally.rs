//! Simulating many battles and counting the results.

use az::Az;

use super::{Round, odds::Odds};
use crate::{
    dice::{Seed, intervals, trials::Experiment},
    games::fight::Pair,
    text::figures::{counted, told_apart},
};

/// The endings and lengths of many battles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many came to each `Ending`.
    pub endings: [u64; 3],
    /// How many took 1, 2, 3… rounds.
    pub lengths: Vec<u64>,
}

impl Tally {
    /// How many battles were fought.
    pub fn trials(&self) -> u64 {
        self.endings.iter().sum()
    }

    /// For example, "10,000 battles".
    pub fn counted(&self) -> String {
        counted(self.trials(), "battle", "battles")
    }

    /// `count` as a share of all the battles.
    pub fn share(&self, count: u64) -> f64 {
        count.az::<f64>() / self.trials().max(1).az::<f64>()
    }

    /// The average number of rounds.
    pub fn mean_rounds(&self) -> f64 {
        self.share((1..).zip(&self.lengths).map(|(rounds, count)| rounds * count).sum())
    }

    fn add_length(&mut self, rounds: usize, count: u64) {
        if self.lengths.len() < rounds {
            self.lengths.resize(rounds, 0);
        }
        self.lengths[rounds - 1] += count;
    }
}

/// The ranges that chance alone gives a [`Tally`] 95% of the time.
pub struct Intervals {
    /// The fewest and the most battles with each `Ending`.
    pub endings: [(u64, u64); 3],
    /// The least and the most rounds on average, given enough battles.
    pub mean_rounds: Option<(f64, f64)>,
}

impl Intervals {
    /// The ranges for a tally of `battles` battles, each with these `odds`.
    pub fn new(odds: &Odds, battles: u64) -> Self {
        let endings = odds.endings.map(|chance| intervals::count_range(battles, chance));
        let deviation = odds.rounds_deviation();
        Self { endings, mean_rounds: intervals::mean_range(battles, odds.mean_rounds(), deviation) }
    }

    /// The range of the average, to as many places as tell its ends apart: "3.93–3.97".
    pub fn mean_rounds_text(&self) -> Option<String> {
        let (least, most) = self.mean_rounds.map(|(least, most)| told_apart(least, most))?;
        Some(format!("{least}–{most}"))
    }
}

/// The sequence of battles that a seed gives for a pair. It does not include the one in the log.
pub struct Simulation {
    pub pair: Pair,
    pub seed: Seed,
}

impl Simulation {
    /// The first `battles` battles in `block`, which has dice of its own. Each comes as its number of
    /// rounds, and its last round.
    pub fn outcomes(&self, block: u64, battles: usize) -> impl Iterator<Item = (usize, Round)> {
        let mut roller = self.seed.roller(block + 1);
        (0..battles).filter_map(move |_| (1..).zip(super::rounds(&self.pair, &mut roller)).last())
    }
}

impl Experiment for Simulation {
    type Tally = Tally;

    fn empty_tally(&self) -> Tally {
        Tally::default()
    }

    fn run_block(&self, block: u64, trials: usize, tally: &mut Tally) {
        for (rounds, last) in self.outcomes(block, trials) {
            tally.endings[last.ending() as usize] += 1;
            tally.add_length(rounds, 1);
        }
    }

    fn merge(tally: &mut Tally, other: Tally) {
        tally.endings = [0, 1, 2].map(|ending| tally.endings[ending] + other.endings[ending]);
        (1..).zip(other.lengths).for_each(|(rounds, count)| tally.add_length(rounds, count));
    }

    fn dice_per_trial(&self) -> u64 {
        // Health grows with power, so a battle is a few rounds long whoever fights it.
        60
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classic_tally(seed: u32, battles: u64) -> Tally {
        let simulation = Simulation { pair: Pair::classic(), seed: seed.into() };
        crate::dice::trials::run(&simulation, battles, |_| true)
    }

    #[test]
    fn nineteen_tallies_in_twenty_are_within_their_ranges() {
        let intervals = Intervals::new(&Odds::at_start(&Pair::classic()), 200);
        let (least, most) = intervals.mean_rounds.unwrap();
        let mut outside = [0; 4];
        for seed in 0..1000 {
            let tally = classic_tally(seed, 200);
            for (ending, (fewest, most)) in intervals.endings.into_iter().enumerate() {
                outside[ending] += u32::from(!(fewest..=most).contains(&tally.endings[ending]));
            }
            outside[3] += u32::from(!(least..=most).contains(&tally.mean_rounds()));
        }
        assert!(outside.iter().all(|count| (22..=72).contains(count)), "{outside:?}");
    }

    #[test]
    fn many_battles_settle_on_the_exact_odds() {
        let tally = classic_tally(1, 200_000);
        let odds = Odds::at_start(&Pair::classic());
        assert_eq!(tally.trials(), 200_000);
        let counts = tally.endings.iter().chain(&tally.lengths);
        for (&count, chance) in counts.zip(odds.endings.iter().chain(&odds.lengths)) {
            assert!((tally.share(count) - chance).abs() < 0.004, "{count} for {chance}");
        }
    }
}
