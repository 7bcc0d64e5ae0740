//! Weapons: which one deals more, exactly and by trial.

mod armour;
mod attack;
mod catalogue;
mod comparison;
mod odds;
mod parse;
pub mod report;
mod rules;
mod screen;
mod tally;
#[cfg(test)]
mod tests;
mod turn;
mod verdict;
mod weapon;

pub use comparison::Comparison;
pub use rules::{Rule, Rules};
pub use screen::{Setup, WeaponsScreen, draw_preview};
pub use weapon::WeaponSet;

/// The weapons of the classroom exercise.
pub const CLASSIC_PAIR: [&str; 2] = ["Great Axe", "Great Sword"];
/// The trials of the classroom exercise.
pub const CLASSIC_TRIALS: u64 = 1000;
/// The most weapons in one comparison.
pub const MAX_WEAPONS: usize = 4;
