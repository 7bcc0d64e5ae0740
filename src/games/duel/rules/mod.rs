//! Duel: the battle's fighters, with a player choosing each move and a coach that knows the odds.

mod advice;
mod attempt;
mod chance;
mod coach;
pub mod daily;
mod foes;
mod heroes;
mod matchup;
mod moves;
mod quest;
pub mod report;
mod round;
mod saved_form;
pub mod simple_rule;
mod solver;
mod spoils;
#[cfg(test)]
mod tests;
pub mod wording;

pub use advice::{Advice, Grade};
pub use attempt::{Attempt, Decision, Picked, Status};
pub use coach::{Coach, Review};
pub use foes::Foe;
pub use heroes::Hero;
pub use matchup::Matchup;
pub use moves::{FightState, Intent, Move, RoundResult, Sides, Trait};
pub use quest::{MAX_FOES, Pick, Quest, Standing};
pub use round::Round;
pub use spoils::{Effect, Gear, Spoil, WeaponDice};
