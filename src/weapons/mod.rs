//! Weapons: which one deals more, exactly and by trial.

pub mod armour;
pub mod attack;
pub mod catalogue;
pub mod comparison;
pub mod odds;
pub mod parse;
pub mod report;
pub mod rules;
pub mod tally;
#[cfg(test)]
mod tests;
pub mod turn;
pub mod verdict;
pub mod weapon;

pub use comparison::Comparison;
pub use rules::{Rule, Rules};
pub use weapon::WeaponSet;

/// The weapons of the classroom exercise.
pub const CLASSIC_PAIR: [&str; 2] = ["Great Axe", "Great Sword"];
/// The trials of the classroom exercise.
pub const CLASSIC_TRIALS: u64 = 1000;
/// The most weapons in one comparison.
pub const MAX_WEAPONS: usize = 4;
