//! The best quest, as it is stored.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    dice::Seed,
    duel::{Attempt, Foe, Review, wording},
    store::records::Record,
};

/// How a quest went. The fields are those of version 1 of the file.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct BestQuest {
    pub foes_beaten: usize,
    /// The chance that the player's moves gave away, summed over every round.
    given_away: f64,
    seed: Seed,
    date: Date,
}

impl BestQuest {
    /// How a game has gone so far.
    pub fn new(game: &Attempt, date: Date) -> Self {
        let given_away = Review::new(game).given_away;
        Self { foes_beaten: game.foes_beaten(), given_away, seed: game.seed(), date }
    }

    /// In a few words: "3 of 5 foes, 4.2 points given away".
    pub fn summary(&self) -> String {
        let all = Foe::of_quest().len();
        let points = wording::points(self.given_away);
        format!("{} of {all} foes, {points} points given away", self.foes_beaten)
    }
}

impl Record for BestQuest {
    const NAME: &str = "best-quest";
    const VERSION: u32 = 1;

    fn is_better_than(&self, other: &Self) -> bool {
        (self.foes_beaten, -self.given_away) > (other.foes_beaten, -other.given_away)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_foes_count_first_and_then_less_given_away() {
        let quest = |(foes_beaten, given_away)| BestQuest {
            foes_beaten,
            given_away,
            seed: 1.into(),
            date: Date::ZERO,
        };
        let rising = [(2, 0.0), (3, 0.9), (3, 0.1)].map(quest);
        for pair in rising.windows(2) {
            assert!(pair[1].is_better_than(&pair[0]) && !pair[0].is_better_than(&pair[1]));
        }
    }
}
