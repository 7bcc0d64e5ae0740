//! Dice: their notation, their exact distributions, and rolling them.
//!
//! [`exact`] and [`rolling`] share the [`Expression`] and nothing else, so that it means something
//! when they agree.

pub mod exact;
mod expression;
pub mod notation;
pub mod rolling;
mod seed;
mod spelling;
pub mod trials;

pub use expression::{Die, Expression, Keep, Operator, Pool};
pub use seed::{Roller, Seed};
