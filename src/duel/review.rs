//! How much of a result was skill, and how much was luck.

use super::{Attempt, Round, Status};

/// The coach's account of a finished game: `result = start - given_away + luck`.
pub struct Review {
    /// The chance with best play before the first round.
    pub start: f64,
    pub is_won: bool,
    /// What the player's moves gave away, summed over every round.
    pub given_away: f64,
    /// What the foes' intents and both sides' rolls added, or took if it is negative.
    pub luck: f64,
    /// The chance at the start and after each round.
    pub chances: Vec<f64>,
    /// The round that gave most away, with its place in `chances`, unless every move was the best.
    pub costliest: Option<(usize, Round)>,
}

impl Review {
    /// Reviews a game that is over.
    pub fn new(game: &Attempt) -> Self {
        let start = game.coach().best_play();
        let is_won = game.status() == Status::Won;
        let given_away = game.rounds().iter().fold(0.0, |sum, round| sum + round.cost());
        let after = |round: &Round| game.coach().chance(round.fight, round.outcome.after);
        let costly = (1..).zip(game.rounds().iter().copied()).filter(|(_, r)| r.cost() > 0.0);
        Self {
            start,
            is_won,
            given_away,
            luck: f64::from(is_won) - start + given_away,
            chances: [start].into_iter().chain(game.rounds().iter().map(after)).collect(),
            costliest: costly.max_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost())),
        }
    }
}
