//! The coach's figures for one decision, and how good each choice is.

use super::{Move, chance::Chance};

/// Choices whose chances are this close are equally good.
const TIE: f64 = 1e-9;
/// A choice that gives away no more than this is fine.
const FINE: f64 = 0.005;

/// The chance after each [`Move`] that is available in a round, or after each pick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice<Choice = Move>([(Choice, Option<Chance>); 3]);

/// How a choice compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Best,
    /// Within half a point of the best.
    Fine,
    Mistake,
}

impl Grade {
    /// The grade of a choice that gave away `cost`, a chance from 0 to 1.
    pub fn of(cost: f64) -> Self {
        match cost {
            ..=0.0 => Self::Best,
            ..=FINE => Self::Fine,
            _ => Self::Mistake,
        }
    }

    pub fn mark(self) -> &'static str {
        match self {
            Self::Best => "★",
            Self::Fine => "✓",
            Self::Mistake => "✗",
        }
    }
}

impl<Choice: Copy + PartialEq> Advice<Choice> {
    pub(super) fn new(choices: [Choice; 3], chance: impl Fn(Choice) -> Option<Chance>) -> Self {
        Self(choices.map(|choice| (choice, chance(choice))))
    }

    /// Each choice that is available, with the chance after it.
    pub fn chances(self) -> impl Iterator<Item = (Choice, f64)> {
        self.0.into_iter().filter_map(|(choice, chance)| Some((choice, chance?.to_win())))
    }

    /// The chance after `choice`, if it is available.
    pub fn chance(self, choice: Choice) -> Option<f64> {
        self.chances().find(|&(other, _)| other == choice).map(|(_, chance)| chance)
    }

    /// The chance with best play.
    pub fn best_chance(self) -> f64 {
        Chance::best(self.0.into_iter().filter_map(|(_, chance)| chance)).to_win()
    }

    /// What the coach would choose.
    pub fn best(self) -> Choice {
        let best = self.chances().find(|&(choice, _)| self.grade(choice) == Grade::Best);
        best.map_or(self.0[0].0, |(choice, _)| choice)
    }

    /// The chance that `choice` gives away, which is 0 for any that ties with the best.
    pub fn cost(self, choice: Choice) -> f64 {
        let cost = self.best_chance() - self.chance(choice).unwrap_or(0.0);
        if cost > TIE { cost } else { 0.0 }
    }

    pub fn grade(self, choice: Choice) -> Grade {
        Grade::of(self.cost(choice))
    }
}
