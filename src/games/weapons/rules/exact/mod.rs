//! The exact figures of a turn.
//!
//! [`walk::Walk`] follows a turn attack by attack through the few states that it can be in, and knows
//! no dice but the d20. [`Damages`] gives the damage of each blow that the walk can deal. The two
//! together give every figure: the distribution, each line's mean, and the mean of a long fight.

mod d20;
mod damage;
mod figures;
mod outcomes;
mod walk;

use damage::Damages;
pub use figures::{LineOdds, TurnOdds, estimate, estimate_by_armour_class, means_by_armour_class};
