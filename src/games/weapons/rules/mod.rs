//! Weapons: which one deals more, exactly and by trial.
//!
//! [`parse`] reads a [`written`] weapon, and `in_force` lays it over a character's [`rules`] to make a
//! [`turn`]. `exact` calculates that turn and `rolling` rolls it; they share nothing else. A
//! [`comparison`] holds both results for the [`verdict`], the [`report`] and the screen.

pub mod armour;
mod assumptions;
pub mod builds;
pub mod catalogue;
pub mod comparison;
pub mod completion;
mod exact;
pub mod fuzz;
mod in_force;
pub mod odds;
pub mod parse;
pub mod report;
mod rolling;
pub mod rules;
mod set;
pub mod tally;
#[cfg(test)]
mod tests;
pub mod turn;
pub mod verdict;
pub mod weapon;
pub mod written;

pub use builds::Builds;
pub use comparison::Comparison;
pub use rules::{Rule, Rules};
pub use set::WeaponSet;

/// The weapons of the classroom exercise.
pub const CLASSIC_PAIR: [&str; 2] = ["Great Axe", "Great Sword"];
/// The trials of the classroom exercise.
pub const CLASSIC_TRIALS: u64 = 1000;
/// The most weapons in one comparison.
pub const MAX_WEAPONS: usize = 4;
