//! The exact figures of a turn.
//!
//! A [`walk::Walk`] follows a turn attack by attack, through the few states that it can be in. Take
//! `1d6, vex, then 1d4` at +0 against armour class 11:
//!
//! ```text
//!         1d6                          1d4
//! start ─ hits, 1/2 ─── advantage ──── hits, 3/4, or misses ─ end
//!       └ misses, 1/2 ─ no advantage ─ hits, 1/2, or misses ┘
//! ```
//!
//! [`damage::Damages`] has the distribution of damage for each way to land, such as `2d6` for a critical hit
//! with the first. Adding those along each path, and mixing the paths where they meet, gives the
//! turn's distribution. The same walk gives each line's mean, and the mean of a long fight.

mod d20;
mod damage;
mod figures;
mod outcomes;
mod walk;

pub use figures::{LineOdds, TurnOdds, estimate, estimate_by_armour_class, means_by_armour_class};
