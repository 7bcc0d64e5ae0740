//! The sum of those dice of a pool that are kept.
//!
//! For `2d2kl1`, `keep_first(&[½, ½], 2, 1)` is `[¾, ¼]`: the lower die shows the first face unless
//! both show the second. To keep the highest dice, give the faces in reverse.

use az::{Az, SaturatingAs};
use rayon::prelude::*;

use super::convolution::{self, Row};
use crate::dice::{Cancellation, Cancelled};

/// The dice that show a face are counted up to this, or up to the number kept if that is more.
const MIN_COUNTED_DICE: usize = 128;
/// Past this many kept dice for each run of equally likely faces, [`by_last_kept`] is much the
/// quicker way.
const MANY_KEPT: usize = 64;
/// How many faces are worked on side by side. Each holds a whole distribution.
const FACES_AT_ONCE: usize = 8;

/// The chances of the sum of the `kept` dice, out of `count`, that show the earliest faces. A face
/// counts as its position in `faces`.
pub fn keep_first(
    faces: &[f64],
    count: usize,
    kept: usize,
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let way = if kept > MANY_KEPT * runs(faces).count() { by_last_kept } else { by_dice_placed };
    way(faces, count, kept, cancellation)
}

/// The steps of a convolution that [`keep_first`] takes. The weights are fitted to timings.
pub fn work(faces: &[f64], count: usize, kept: usize) -> f64 {
    let runs = runs(faces).count();
    let totals = kept * (faces.len() - 1) + 1;
    let counted = kept.max(MIN_COUNTED_DICE).min(count);
    let adding = if kept > MANY_KEPT * runs {
        (runs * kept).az::<f64>() * 2.5
    } else {
        // Past 400 dice, ever more of the products are too small for `f64`, and are skipped.
        (kept * kept).az::<f64>() / 4.5 * (400.0 / count.az::<f64>()).min(1.0)
    };
    faces.len().az::<f64>() * (adding * totals.az::<f64>() + (count * counted * 10).az::<f64>())
}

/// Walks the faces in order and asks how many of the remaining dice show each, as in Liu,
/// "Icepool: Efficient Computation of Dice Pool Probabilities" (AIIDE 2022).
fn by_dice_placed(
    faces: &[f64],
    count: usize,
    kept: usize,
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let mut finished = vec![0.0; kept * (faces.len() - 1) + 1];
    // For each number of dice placed so far, the chances of their sum.
    let mut unfinished: Vec<Vec<f64>> = vec![Vec::new(); kept];
    unfinished[0].push(1.0);
    let rarest_face = faces.iter().copied().filter(|&chance| chance > 0.0).fold(1.0, f64::min);
    let can_underflow = !rarest_face.powi(count.saturating_as()).is_normal();
    let most_counted = kept.max(MIN_COUNTED_DICE);

    for (face, &chance) in faces.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
        let later: f64 = faces[face + 1..].iter().sum();
        let shows = chance / (chance + later);
        let passes = later / (chance + later);
        let mut showing = vec![1.0];
        for _ in 0..count - kept {
            add_a_die(&mut showing, shows, passes, most_counted);
        }
        // Going from the most dice placed to the fewest, each row is read before any is added to it.
        for placed in (0..kept).rev() {
            cancellation.check()?;
            add_a_die(&mut showing, shows, passes, most_counted);
            let sums = std::mem::replace(&mut unfinished[placed], vec![0.0; placed * face + 1]);
            let sums = if can_underflow { Row::new(&sums) } else { Row::without_tails(&sums) };
            let (too_few, enough) = showing.split_at(kept - placed);
            for (more, &weight) in too_few.iter().enumerate().filter(|&(_, &weight)| weight > 0.0) {
                sums.add_scaled(weight, &mut unfinished[placed + more][more * face..]);
            }
            sums.add_scaled(enough.iter().sum(), &mut finished[too_few.len() * face..]);
        }
    }
    Ok(finished)
}

/// Adds up the cases of each face that the last of the kept dice can show.
fn by_last_kept(
    faces: &[f64],
    count: usize,
    kept: usize,
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let mut sums = vec![0.0; kept * (faces.len() - 1) + 1];
    let possible: Vec<usize> = (0..faces.len()).filter(|&face| faces[face] > 0.0).collect();
    for batch in possible.chunks(FACES_AT_ONCE) {
        let of_face = |&face: &usize| {
            let weights = chances_of_earlier_dice(faces, face, count, kept);
            sums_with_last_kept(&faces[..face], &weights, cancellation)
        };
        for part in batch.par_iter().map(of_face).collect::<Result<Vec<_>, _>>()? {
            Row::without_tails(&part).add_scaled(1.0, &mut sums);
        }
    }
    Ok(sums)
}

/// For each number under `kept`, the chance that so many dice show faces before `face`, and that
/// the rest of the kept dice show `face` itself.
fn chances_of_earlier_dice(faces: &[f64], face: usize, count: usize, kept: usize) -> Vec<f64> {
    let before: f64 = faces[..face].iter().sum();
    let later: f64 = faces[face + 1..].iter().sum();
    let remaining = faces[face] + later;
    let mut earlier = vec![1.0];
    let mut showing = vec![1.0];
    let mut has_enough = vec![0.0; kept];
    for others in 1..=count {
        add_a_die(&mut earlier, before, remaining, kept);
        add_a_die(&mut showing, faces[face] / remaining, later / remaining, kept);
        if let Some(chance) = has_enough.get_mut(count - others) {
            *chance = showing[kept + others - count..].iter().sum();
        }
    }
    earlier.iter().zip(has_enough).map(|(earlier, has_enough)| earlier * has_enough).collect()
}

/// The chances of the kept dice's sum, in the cases where the last of them shows the face after
/// `earlier`. That is a polynomial in one earlier die, so Horner's rule adds a die at a time.
fn sums_with_last_kept(
    earlier: &[f64],
    weights: &[f64],
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let face = earlier.len();
    let whole: f64 = earlier.iter().sum();
    let mut sums = vec![0.0];
    let mut next = Vec::new();
    for &weight in weights.iter().rev() {
        cancellation.check()?;
        let highest = sums.len() - 1 + face;
        next.clear();
        next.resize(highest + face + 1, 0.0);
        let mut first = 0;
        for run in runs(earlier) {
            if run[0] > 0.0 {
                convolution::add_uniform(&sums, run[0] / whole, run.len(), &mut next[first..]);
            }
            first += run.len();
        }
        next.truncate(highest + 1);
        next[highest] += weight;
        std::mem::swap(&mut sums, &mut next);
    }
    Ok(sums)
}

/// `faces` cut into runs of neighbours with the same chance.
fn runs(faces: &[f64]) -> impl Iterator<Item = &[f64]> {
    faces.chunk_by(|a, b| a.total_cmp(b).is_eq())
}

/// `showing[n]` is the chance that `n` dice show a face. This adds a die, as in Pascal's triangle.
/// `showing[most]` is the chance of `most` or more.
fn add_a_die(showing: &mut Vec<f64>, shows: f64, passes: f64, most: usize) {
    showing.push(0.0);
    let mut one_fewer = 0.0;
    for chance in &mut *showing {
        let updated = *chance * passes + one_fewer * shows;
        one_fewer = std::mem::replace(chance, if updated.is_normal() { updated } else { 0.0 });
    }
    if showing.len() > most + 1 {
        showing[most] += showing[most + 1];
        showing.pop();
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(60))]

        #[test]
        fn both_ways_agree_down_to_the_least_likely_sum(
            weights in vec(0..3_u8, 0..9),
            kept in 1..40_usize,
            dropped in 1..9_usize,
        ) {
            let weights = [weights, vec![1]].concat();
            let whole = f64::from(weights.iter().sum::<u8>());
            let faces: Vec<f64> = weights.iter().map(|&weight| f64::from(weight) / whole).collect();
            let [first, second] = [by_dice_placed, by_last_kept]
                .map(|way| way(&faces, kept + dropped, kept, Cancellation::NEVER).unwrap());
            prop_assert_eq!(first.len(), second.len());
            for (first, second) in first.into_iter().zip(second) {
                prop_assert!((first - second).abs() <= first * 1e-12, "{first} and {second}");
            }
        }
    }
}
