//! The chance that a running total has reached a goal, draw after draw.
//!
//! With a d6 for each draw and a goal of 6, the first draw gives 1/6, and the second 26/36. Only the
//! chances of totals that are still short of the goal are kept.

use az::SaturatingAs;

use super::{Distribution, clamp_chance, convolution::convolve};
use crate::dice::{Cancellation, Cancelled};

/// One way that a draw can go. Draws depend on each other only through a state, which is a small
/// number; the first draw starts from state 0.
pub struct Draw {
    pub from: usize,
    pub to: usize,
    /// The chance of going this way from that state.
    pub chance: f64,
    /// What is then added, which is never below 0.
    pub amount: Distribution,
}

pub struct RunningTotal<'a> {
    goal: usize,
    ways: Vec<Way<'a>>,
    /// For each state, the chance of being in it with each total that is short of the goal.
    short_totals: Vec<Vec<f64>>,
    reached: f64,
    /// What has been added for certain.
    least_total: i64,
}

/// A draw, split by whether it reaches the goal alone.
struct Way<'a> {
    draw: &'a Draw,
    short_amounts: Vec<f64>,
    reaches_alone: f64,
}

impl<'a> RunningTotal<'a> {
    pub fn new(draws: &'a [Draw], goal: u16) -> Self {
        let way = |draw: &'a Draw| {
            let length = i64::from(goal).min(draw.amount.most() + 1);
            let mut short_amounts = vec![0.0; length.saturating_as()];
            for &(amount, chance) in draw.amount.outcomes() {
                if let Some(slot) = short_amounts.get_mut(amount.saturating_as::<usize>()) {
                    *slot = draw.chance * chance;
                }
            }
            let reaches_alone = draw.chance * draw.amount.chance(|amount| amount >= goal.into());
            Way { draw, short_amounts, reaches_alone }
        };
        let last_state = draws.iter().map(|draw| draw.from.max(draw.to)).max().unwrap_or(0);
        let mut short_totals = vec![Vec::new(); last_state + 1];
        short_totals[0].push(1.0);
        let ways = draws.iter().map(way).collect();
        Self { goal: goal.into(), ways, short_totals, reached: 0.0, least_total: 0 }
    }

    /// Draws once more, and gives the chance that the goal has been reached by now.
    pub fn draw(&mut self, cancellation: Cancellation) -> Result<f64, Cancelled> {
        let mut next = vec![Vec::new(); self.short_totals.len()];
        for way in &self.ways {
            let before = &self.short_totals[way.draw.from];
            self.reached += way.reaches_alone * before.iter().sum::<f64>();
            let mut totals = convolve(&way.short_amounts, before, cancellation)?;
            self.reached += totals.drain(self.goal.min(totals.len())..).sum::<f64>();

            let after: &mut Vec<f64> = &mut next[way.draw.to];
            after.resize(after.len().max(totals.len()), 0.0);
            after.iter_mut().zip(totals).for_each(|(sum, chance)| *sum += chance);
        }
        self.short_totals = next;
        self.least_total += self.ways.iter().map(|way| way.draw.amount.least()).min().unwrap_or(0);
        Ok(clamp_chance(self.reached, self.least_total >= self.goal.saturating_as()))
    }
}
