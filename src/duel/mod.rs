//! Duel: the battle's fighters, with a player choosing each move and a coach that knows the odds.

mod chance;
mod coach;
mod foes;
mod game;
mod quest;
pub mod report;
mod review;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod spoils;
pub mod wording;

pub use coach::{Advice, Coach, Grade};
pub use foes::Foe;
pub use game::{Attempt, Round, Status};
pub use quest::Quest;
pub use review::Review;
pub use rules::{FightState, Intent, Matchup, Move};
