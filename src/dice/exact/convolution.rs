//! Sums of independent values, each given as the chances of consecutive whole numbers.

use crate::dice::{Cancellation, Cancelled};

/// The chances of the sum of two values.
pub fn convolve(
    first: &[f64],
    second: &[f64],
    cancellation: Cancellation,
) -> Result<Vec<f64>, Cancelled> {
    let mut sum = vec![0.0; (first.len() + second.len()).saturating_sub(1)];
    let second = Row::new(second);
    for (index, &chance) in first.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
        cancellation.check()?;
        second.add_scaled(chance, 0, &mut sum[index..]);
    }
    Ok(sum)
}

/// The first `length` chances of the sum of `count` like values, by repeated squaring.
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

/// The chances of the sum of two like values, taking each pair of outcomes once.
fn square(chances: &[f64], cancellation: Cancellation) -> Result<Vec<f64>, Cancelled> {
    let mut sum = vec![0.0; (chances.len() * 2).saturating_sub(1)];
    let row = Row::new(chances);
    for (index, &chance) in chances.iter().enumerate() {
        cancellation.check()?;
        sum[index * 2] += chance * chance;
        row.add_scaled(chance * 2.0, index + 1, &mut sum[index..]);
    }
    Ok(sum)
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
    /// Finds the tails of some chances.
    pub fn new(chances: &'a [f64]) -> Self {
        let running_peak = |peak: &mut f64, &chance: &f64| {
            *peak = peak.max(chance);
            Some(*peak)
        };
        let peak_from_left = chances.iter().scan(0.0, running_peak).collect();
        let peak_from_right = chances.iter().rev().scan(0.0, running_peak).collect();
        Self { chances, peak_from_left, peak_from_right }
    }

    /// Adds `factor` times the chances from `start` on to the same places of `target`.
    pub fn add_scaled(&self, factor: f64, start: usize, target: &mut [f64]) {
        let least = f64::MIN_POSITIVE / factor;
        let negligible = |peak: &f64| *peak < least;
        let start = start.max(self.peak_from_left.partition_point(negligible));
        let end = self.chances.len() - self.peak_from_right.partition_point(negligible);
        if start < end {
            for (target, chance) in target[start..end].iter_mut().zip(&self.chances[start..end]) {
                *target += factor * chance;
            }
        }
    }
}
