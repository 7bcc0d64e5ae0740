//! How much of a result was skill, and how much was luck.

use super::{Attempt, Coach, Decision, Status};

/// The coach's account of a finished game: `result = start - given_away + luck`.
pub struct Review {
    /// The chance with best play before the first round.
    pub start: f64,
    pub is_won: bool,
    /// What the player's moves and picks gave away, summed.
    pub given_away: f64,
    /// What the foes' intents and both sides' rolls added, or took if it is negative.
    pub luck: f64,
    /// The chance at the start and after each of [`Attempt::decisions`].
    pub chances: Vec<f64>,
    /// The decision that gave most away, with its place in `chances`, unless all were the best.
    pub costliest: Option<(usize, Decision)>,
}

impl Review {
    /// Reviews `game` with the coach that has solved its quest.
    pub fn new(game: &Attempt, coach: &Coach) -> Self {
        let start = coach.best_play();
        let is_won = game.status() == Status::Won;
        let decisions = game.decisions();
        let costs: Vec<f64> = decisions.iter().map(|decision| coach.cost(decision)).collect();
        let given_away = costs.iter().fold(0.0, |sum, cost| sum + cost);
        let after = |decision: &Decision| match decision {
            Decision::Move(round) => coach.chance(round.after()),
            Decision::Pick(picked) => {
                coach.chance(game.quest().after_pick(picked.won, picked.pick))
            }
        };
        let costly = (0..costs.len()).filter(|&index| costs[index] > 0.0);
        let costliest = costly.max_by(|&a, &b| costs[a].total_cmp(&costs[b]));
        Self {
            start,
            is_won,
            given_away,
            luck: f64::from(is_won) - start + given_away,
            chances: [start].into_iter().chain(decisions.iter().map(after)).collect(),
            costliest: costliest.map(|index| (index + 1, decisions[index])),
        }
    }
}
