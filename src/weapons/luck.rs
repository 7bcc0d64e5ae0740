//! The ranges that chance alone gives 95% of the time.

use az::{Az, SaturatingAs};

use super::{lineup::Weapon, odds::WeaponOdds};

/// The chance left out at each end.
const TAIL: f64 = 0.025;
/// How many standard deviations either side of a normal mean hold 95%.
const NORMAL_95: f64 = 1.959_964;
/// Past this variance, walking the binomial would take time and memory that grow with the trials.
const WIDEST_WALKED: f64 = 1e6;
/// With fewer trials than this, an average is too far from normal to give it a range.
const FEWEST_FOR_MEAN: u64 = 30;

/// The range of how often something with some chance happens in some trials: the 2.5% and 97.5%
/// points of the binomial distribution.
pub fn count_range(trials: u64, chance: f64) -> (u64, u64) {
    let variance = trials.az::<f64>() * chance * (1.0 - chance);
    if variance > WIDEST_WALKED {
        expanded_range(trials, chance)
    } else {
        walked_range(trials, chance)
    }
}

/// The points by the Cornish–Fisher expansion, which errs by about 1/σ of a count.
fn expanded_range(trials: u64, chance: f64) -> (u64, u64) {
    let mean = trials.az::<f64>() * chance;
    let reach = NORMAL_95 * (mean * (1.0 - chance)).sqrt();
    let skew = (NORMAL_95.powi(2) - 1.0) * (1.0 - 2.0 * chance) / 6.0;
    let point = |offset: f64| (mean + offset + skew).round().saturating_as();
    (point(-reach), point(reach))
}

/// The points found by walking out from the likeliest count.
fn walked_range(trials: u64, chance: f64) -> (u64, u64) {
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

/// The range of a weapon's average over some trials, by the normal approximation.
pub fn mean_range(weapon: &Weapon, odds: &WeaponOdds, trials: u64) -> Option<(f64, f64)> {
    let reach = NORMAL_95 * odds.deviation / trials.az::<f64>().sqrt();
    let least = (odds.mean.value - reach).max(weapon.outline.least.az());
    let most = (odds.mean.value + reach).min(weapon.outline.most.az());
    (trials >= FEWEST_FOR_MEAN).then_some((least, most))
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
    fn the_expansion_agrees_with_the_walk() {
        for (trials, chance) in
            [(5_000_000, 5.0 / 12.0), (10_000_000_000, 1.0 / 12.0), (90_000_000, 0.97)]
        {
            assert_eq!(expanded_range(trials, chance), walked_range(trials, chance));
        }
    }

    #[test]
    fn certainty_has_no_range() {
        assert_eq!(count_range(1000, 0.0), (0, 0));
        assert_eq!(count_range(1000, 1.0), (1000, 1000));
        assert_eq!(count_range(0, 0.3), (0, 0));
    }
}
