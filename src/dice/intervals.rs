//! The ranges that chance alone gives 95% of the time.

use az::{Az, SaturatingAs};

/// The chance left out at each end.
const TAIL: f64 = 0.025;
/// How many standard deviations either side of a normal mean hold 95%.
const NORMAL_95: f64 = 1.959_964;
/// Past this variance, summing the binomial would take time and memory that grow with the trials.
const MAX_SUMMED_VARIANCE: f64 = 1e6;
/// With fewer trials than this, an average is too far from normal to give it a range.
const MIN_TRIALS_FOR_MEAN: u64 = 30;

/// How often an event with this `chance` happens in `trials`: the 2.5% and 97.5% points of the
/// binomial distribution. For 100 tosses of a coin it is `(40, 60)`.
pub fn count_range(trials: u64, chance: f64) -> (u64, u64) {
    let variance = trials.az::<f64>() * chance * (1.0 - chance);
    if variance > MAX_SUMMED_VARIANCE {
        approximate_range(trials, chance)
    } else {
        summed_range(trials, chance)
    }
}

/// The points by the Cornish–Fisher expansion, which errs by about 1/σ of a count.
fn approximate_range(trials: u64, chance: f64) -> (u64, u64) {
    let mean = trials.az::<f64>() * chance;
    let margin = NORMAL_95 * (mean * (1.0 - chance)).sqrt();
    let skew = (NORMAL_95.powi(2) - 1.0) * (1.0 - 2.0 * chance) / 6.0;
    let point = |offset: f64| (mean + offset + skew).round().saturating_as();
    (point(-margin), point(margin))
}

/// The points found by summing chances outwards from the likeliest count.
fn summed_range(trials: u64, chance: f64) -> (u64, u64) {
    let all = trials.az::<f64>();
    let likeliest = ((all + 1.0) * chance).saturating_as::<u64>().min(trials);
    let odds = chance / (1.0 - chance);
    // The weight of one count more, relative to that of a count.
    let step_up = |count: u64| (all - count.az::<f64>()) / (count + 1).az::<f64>() * odds;
    let outwards = |weight: &mut f64, ratio: f64| {
        *weight *= ratio;
        (*weight > 1e-14).then_some(*weight)
    };
    let under = (0..likeliest).rev().map(|count| step_up(count).recip()).scan(1.0, outwards);
    let mut weights: Vec<f64> = under.collect();
    let first = likeliest - weights.len().az::<u64>();
    weights.reverse();
    weights.push(1.0);
    weights.extend((likeliest..trials).map(step_up).scan(1.0, outwards));

    let whole: f64 = weights.iter().sum();
    let point = |share: f64| {
        let mut so_far = 0.0;
        let below = weights.iter().take_while(|&weight| {
            so_far += weight;
            so_far < share * whole
        });
        first + below.count().az::<u64>()
    };
    (point(TAIL), point(1.0 - TAIL))
}

/// The range of the average of `trials`, by the normal approximation. `None` for too few.
pub fn mean_range(trials: u64, mean: f64, deviation: f64) -> Option<(f64, f64)> {
    let margin = NORMAL_95 * deviation / trials.az::<f64>().sqrt();
    (trials >= MIN_TRIALS_FOR_MEAN).then_some((mean - margin, mean + margin))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_binomial_points() {
        assert_eq!(count_range(1000, 5.0 / 12.0), (386, 447));
        assert_eq!(count_range(100, 0.5), (40, 60));
        assert_eq!(count_range(1, 0.5), (0, 1));
    }

    #[test]
    fn the_expansion_agrees_with_the_sum() {
        for (trials, chance) in
            [(5_000_000, 5.0 / 12.0), (10_000_000_000, 1.0 / 12.0), (90_000_000, 0.97)]
        {
            assert_eq!(approximate_range(trials, chance), summed_range(trials, chance));
        }
    }

    #[test]
    fn certainty_has_no_range() {
        assert_eq!(count_range(1000, 0.0), (0, 0));
        assert_eq!(count_range(1000, 1.0), (1000, 1000));
        assert_eq!(count_range(0, 0.3), (0, 0));
    }
}
