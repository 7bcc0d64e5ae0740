//! Weapons: which one deals more, exactly and by trial.
//!
//! 1. [`parse`] reads the text of a weapon into its [`written`] form.
//! 2. That and the flags, which are [`Rules`] too, make a [`turn`]. `target` gives all the turns of a
//!    [`WeaponSet`] one armour class and save.
//! 3. `refusals` turns away a turn for which no figure would be right.
//! 4. `exact` calculates the turn and `rolling` rolls it. They share nothing else, so it means
//!    something when they agree.
//! 5. A [`comparison`] holds both results for the [`verdict`], the [`report`] and the screen.

pub mod armour;
pub mod builds;
pub mod catalogue;
pub mod comparison;
pub mod completion;
mod exact;
mod notes;
pub mod odds;
pub mod parse;
mod question;
mod refusals;
pub mod report;
mod rolling;
pub mod rule_table;
mod set;
pub mod tally;
mod target;
#[cfg(test)]
mod tests;
pub mod turn;
pub mod verdict;
pub mod weapon;
pub mod written;

pub use builds::Builds;
pub use comparison::Comparison;
pub use question::Question;
pub use rule_table::{Rule, Rules};
pub use set::WeaponSet;

/// The weapons of the classroom exercise.
pub const CLASSIC_PAIR: [&str; 2] = ["Great Axe", "Great Sword"];
/// The trials of the classroom exercise.
pub const CLASSIC_TRIALS: u64 = 1000;
/// The most weapons in one comparison.
pub const MAX_WEAPONS: usize = 4;
