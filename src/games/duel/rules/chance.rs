//! A chance of winning that stays precise near 0 and near 1.

use std::{
    iter::Sum,
    ops::{Add, Mul},
};

use crate::dice::exact::clamp_chance;

/// The chances to win and to lose. They are summed apart, because `1 - win` would round a very
/// unlikely loss to an impossible one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chance {
    win: f64,
    loss: f64,
}

impl Chance {
    pub const WON: Self = Self { win: 1.0, loss: 0.0 };
    pub const LOST: Self = Self { win: 0.0, loss: 1.0 };

    pub fn from_loss(loss: f64) -> Self {
        Self { win: (1.0 - loss).max(0.0), loss }
    }

    pub fn to_lose(self) -> f64 {
        self.loss
    }

    /// The chance to win, which is 1 only if the win is certain.
    pub fn to_win(self) -> f64 {
        clamp_chance(self.win, self.loss == 0.0)
    }

    /// Whether this is the greater chance to win. It compares odds, to be precise at both ends.
    pub fn is_better_than(self, other: Self) -> bool {
        self.win * other.loss > other.win * self.loss
    }

    /// The best of `chances`, or a sure loss if there are none.
    pub fn best(chances: impl IntoIterator<Item = Self>) -> Self {
        let better = |best: Self, next: Self| if next.is_better_than(best) { next } else { best };
        chances.into_iter().fold(Self::LOST, better)
    }

    /// The average over every roll from 0 to `max_roll`.
    pub fn average(max_roll: u16, after_roll: impl Fn(u16) -> Self) -> Self {
        let faces = max_roll + 1;
        (0..faces).map(after_roll).sum::<Self>() * f64::from(faces).recip()
    }
}

impl Add for Chance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, loss: self.loss + other.loss }
    }
}

impl Mul<f64> for Chance {
    type Output = Self;

    fn mul(self, weight: f64) -> Self {
        Self { win: self.win * weight, loss: self.loss * weight }
    }
}

impl Sum for Chance {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        chances.fold(Self::default(), Add::add)
    }
}
