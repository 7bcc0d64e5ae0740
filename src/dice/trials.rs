//! Running many trials on every core, with the same counts on any number of cores.
//!
//! Trials come in blocks, and each block draws on streams of its own. So nothing depends on which
//! thread ran a block, and a shorter run is the start of a longer one.

use az::SaturatingAs;
use rayon::prelude::*;

/// The trials in one block.
pub const BLOCK: usize = 1024;
/// The most trials in one run.
pub const MAX: u64 = 10_000_000_000;
/// About how many dice are rolled between two reports of progress.
const DICE_PER_BATCH: u64 = 60_000_000;

/// Something that can be tried over and over, and counted.
pub trait Experiment: Sync {
    /// The counts so far. Its size must not grow with the number of trials.
    type Tally: Send;

    /// The counts before any trial.
    fn empty_tally(&self) -> Self::Tally;

    /// Counts the first `trials` trials of a block.
    fn run_block(&self, block: u64, trials: usize, tally: &mut Self::Tally);

    fn merge(tally: &mut Self::Tally, other: Self::Tally);

    /// Roughly how much work a trial is, in plain dice.
    fn dice_per_trial(&self) -> u64;
}

/// Whether `trials` take no more than a few milliseconds.
pub fn is_quick(trials: u64, dice_per_trial: u64) -> bool {
    trials.max(BLOCK.saturating_as()).saturating_mul(dice_per_trial) <= DICE_PER_BATCH / 20
}

/// The number of each block and its trials: 1,500 trials are `(0, 1024)` and `(1, 476)`.
pub fn blocks(trials: u64) -> impl Iterator<Item = (u64, usize)> {
    let size: u64 = BLOCK.saturating_as();
    (0..trials.div_ceil(size))
        .map(move |block| (block, (trials - block * size).min(size).saturating_as()))
}

/// Runs trials until they are done or `keep_going`, which sees the counts after each batch, says no.
pub fn run<E: Experiment>(
    experiment: &E,
    trials: u64,
    mut keep_going: impl FnMut(&E::Tally) -> bool,
) -> E::Tally {
    let trials_per_batch: usize =
        (DICE_PER_BATCH / experiment.dice_per_trial().max(1)).saturating_as();
    let blocks_per_batch = (trials_per_batch / BLOCK).max(2);
    let count = |mut tally, &(block, trials): &(u64, usize)| {
        experiment.run_block(block, trials, &mut tally);
        tally
    };
    let mut total = experiment.empty_tally();
    let mut blocks = blocks(trials).peekable();
    while blocks.peek().is_some() {
        let batch: Vec<(u64, usize)> = blocks.by_ref().take(blocks_per_batch).collect();
        if let [only] = &batch[..] {
            total = count(total, only);
        } else {
            let tallies = batch.par_iter().fold(|| experiment.empty_tally(), count);
            for tally in tallies.collect::<Vec<_>>() {
                E::merge(&mut total, tally);
            }
        }
        if blocks.peek().is_some() && !keep_going(&total) {
            break;
        }
    }
    total
}

/// `trials` times ten if `more`, or else divided by ten, within the limits.
pub fn tenfold(trials: u64, more: bool) -> u64 {
    if more { trials.saturating_mul(10) } else { trials / 10 }.clamp(1, MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Counting;

    impl Experiment for Counting {
        type Tally = usize;
        fn empty_tally(&self) -> usize {
            0
        }
        fn run_block(&self, _: u64, trials: usize, tally: &mut usize) {
            *tally += trials;
        }
        fn merge(tally: &mut usize, other: usize) {
            *tally += other;
        }
        fn dice_per_trial(&self) -> u64 {
            DICE_PER_BATCH
        }
    }

    #[test]
    fn every_trial_runs_once_unless_stopped() {
        for trials in [0, 1, 1024, 1025, 10_000] {
            assert_eq!(run(&Counting, trials, |_| true) as u64, trials);
        }
        assert_eq!(run(&Counting, 100_000, |_| false), 2 * BLOCK);
    }
}
