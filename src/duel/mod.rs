//! Duel: the battle's fighters, with a player choosing each move and a coach that knows the odds.

mod advice;
mod chance;
mod coach;
mod foes;
pub mod forecast;
mod game;
mod matchup;
mod quest;
pub mod report;
mod review;
mod round;
mod rules;
mod solver;
mod spoils;
#[cfg(test)]
mod tests;
mod tuning;
pub mod wording;

pub use advice::{Advice, Grade};
pub use coach::Coach;
pub use foes::Foe;
pub use game::{Attempt, Picked, Status};
pub use matchup::Matchup;
pub use quest::{Pick, Quest, Standing};
pub use review::{Decision, Review};
pub use round::Round;
pub use rules::{FightState, Intent, Move, RoundResult, Trait};
pub use spoils::{Effect, Gear, Spoil, Weapon};
pub use tuning::Tuning;
