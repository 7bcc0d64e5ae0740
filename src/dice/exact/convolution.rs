//! Sums of independent values, each given as the chances of consecutive whole numbers.
//!
//! A d2 is `[½, ½]`. To add another, take a copy of that for each of its faces, scaled by the face's
//! chance and moved up by the face: `[¼, ¼, 0] + [0, ¼, ¼] = [¼, ½, ¼]`.

use std::ops::Range;

use crate::dice::{Cancellation, Cancelled};

/// How many products are added to a sum each time that it is fetched from memory.
const BATCH: usize = 8;

/// The chances of the sum of two values.
pub fn convolve(
    first: &[f64],
    second: &[f64],
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let mut sum = vec![0.0; (first.len() + second.len()).saturating_sub(1)];
    let possible = first.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
    let copies = possible.map(|(shift, &factor)| ScaledCopy { factor, shift, first: 0 });
    Row::new(second).add_copies(&copies.collect::<Vec<_>>(), &mut sum, cancellation)?;
    Ok(sum)
}

/// The first `length` chances of the sum of `count` values with these `chances`, by repeated squaring.
pub fn power(
    chances: &[f64],
    count: u16,
    length: usize,
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let mut sum = vec![1.0];
    for bit in (0..u16::BITS - count.leading_zeros()).rev() {
        sum = square(&sum, cancellation)?;
        if count >> bit & 1 == 1 {
            sum = convolve(chances, &sum, cancellation)?;
        }
        sum.truncate(length);
    }
    Ok(sum)
}

/// Adds to `target` the sum of a value and one of `width` values from 0 up, each with the chance
/// `each`. The target has `2 × width − 1` places more than `chances`, or more.
///
/// A window of `width` chances is the end of one block of that size and the start of the next. So
/// the width costs nothing, and no subtraction loses the small chances.
pub fn add_uniform(chances: &[f64], each: f64, width: usize, target: &mut [f64]) {
    let least = f64::MIN_POSITIVE / each;
    let scale = |&chance: &f64| if chance < least { 0.0 } else { chance } * each;
    let scaled: Vec<f64> = chances.iter().map(scale).collect();
    for (index, block) in scaled.chunks(width).enumerate() {
        let (own, next) = target[index * width..].split_at_mut(width);
        let mut from_start = 0.0;
        let mut from_end = 0.0;
        // In one loop, the processor works on both running sums at once.
        let backwards = next.iter_mut().zip(block).rev();
        for ((own_sum, first), (next_sum, last)) in own.iter_mut().zip(block).zip(backwards) {
            from_start += first;
            *own_sum += from_start;
            *next_sum += from_end;
            from_end += last;
        }
        for sum in &mut own[block.len()..] {
            *sum += from_start;
        }
    }
}

/// `convolve(chances, chances)` in half the time, since it takes each pair of outcomes once.
fn square(chances: &[f64], cancellation: Cancellation) -> Result<Vec<f64>, Cancelled> {
    let mut sum = vec![0.0; (chances.len() * 2).saturating_sub(1)];
    let copy = |(shift, &chance): (usize, &f64)| ScaledCopy {
        factor: chance * 2.0,
        shift,
        first: shift + 1,
    };
    let copies: Vec<ScaledCopy> = chances.iter().enumerate().map(copy).collect();
    Row::new(chances).add_copies(&copies, &mut sum, cancellation)?;
    for (double, chance) in sum.iter_mut().step_by(2).zip(chances) {
        *double += chance * chance;
    }
    Ok(sum)
}

/// A row's chances from index `first` on, multiplied by `factor` and moved up by `shift`.
#[derive(Clone, Copy)]
struct ScaledCopy {
    factor: f64,
    shift: usize,
    first: usize,
}

/// Chances that know where their tails become too small to matter.
///
/// Products below the least normal `f64` are skipped. They are lost anyway, and many processors
/// take a hundred times longer over them.
pub struct Row<'a> {
    chances: &'a [f64],
    /// The greatest chance so far, coming from the left and from the right.
    peak_from_left: Vec<f64>,
    peak_from_right: Vec<f64>,
}

impl<'a> Row<'a> {
    pub fn new(chances: &'a [f64]) -> Self {
        let running_peak = |peak: &mut f64, &chance: &f64| {
            *peak = peak.max(chance);
            Some(*peak)
        };
        let peak_from_left = chances.iter().scan(0.0, running_peak).collect();
        let peak_from_right = chances.iter().rev().scan(0.0, running_peak).collect();
        Self { chances, peak_from_left, peak_from_right }
    }

    /// For `chances` whose products are known to be large enough, which saves looking for their tails.
    pub fn without_tails(chances: &'a [f64]) -> Self {
        Self { chances, peak_from_left: Vec::new(), peak_from_right: Vec::new() }
    }

    /// Adds `factor` times the chances to the same places of `target`.
    pub fn add_scaled(&self, factor: f64, target: &mut [f64]) {
        let copy = ScaledCopy { factor, shift: 0, first: 0 };
        self.add_copy(copy, self.places(copy), target);
    }

    /// Adds copies to `target`. Every place gets them in their order, so batches change no rounding.
    fn add_copies(
        &self,
        copies: &[ScaledCopy],
        target: &mut [f64],
        cancellation: Cancellation,
    ) -> Result<(), Cancelled> {
        let (batches, rest) = copies.as_chunks::<BATCH>();
        for batch in batches {
            cancellation.check()?;
            self.add_batch(batch, target);
        }
        for &copy in rest {
            self.add_copy(copy, self.places(copy), target);
        }
        Ok(())
    }

    /// Adds the copies of `batch` in one pass where they all overlap, and singly on either side.
    fn add_batch(&self, batch: &[ScaledCopy; BATCH], target: &mut [f64]) {
        let places = batch.map(|copy| self.places(copy));
        let start = places.iter().map(|places| places.start).max().unwrap_or(0);
        let end = places.iter().map(|places| places.end).min().unwrap_or(0).max(start);
        for (&copy, places) in batch.iter().zip(places) {
            self.add_copy(copy, places.start..start.min(places.end), target);
            self.add_copy(copy, end..places.end, target);
        }
        if start < end {
            let target = &mut target[start..end];
            let sources = batch
                .map(|copy| (copy.factor, &self.chances[start - copy.shift..][..target.len()]));
            for (place, sum) in target.iter_mut().enumerate() {
                *sum = sources
                    .iter()
                    .fold(*sum, |sum, (factor, chances)| sum + factor * chances[place]);
            }
        }
    }

    fn add_copy(&self, copy: ScaledCopy, places: Range<usize>, target: &mut [f64]) {
        if !places.is_empty() {
            let chances = &self.chances[places.start - copy.shift..];
            for (sum, chance) in target[places].iter_mut().zip(chances) {
                *sum += copy.factor * chance;
            }
        }
    }

    /// The indices of the target at which `copy` is large enough to matter.
    fn places(&self, copy: ScaledCopy) -> Range<usize> {
        let least = f64::MIN_POSITIVE / copy.factor;
        let negligible = |peak: &f64| *peak < least;
        let start = copy.first.max(self.peak_from_left.partition_point(negligible));
        let end = self.chances.len() - self.peak_from_right.partition_point(negligible);
        start + copy.shift..end + copy.shift
    }
}
