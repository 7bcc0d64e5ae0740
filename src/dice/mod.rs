//! Dice: their notation, their exact distributions, and rolling them.
//!
//! [`exact`] and [`rolling`] share the [`Expression`] and nothing else, so that it means something
//! when they agree.

mod cancellation;
mod display;
pub mod exact;
mod expression;
pub mod intervals;
pub mod notation;
pub mod rolling;
mod seed;
pub mod trials;

pub use cancellation::{Cancellation, Cancelled};
pub use expression::{Die, Expression, Extreme, FaceSet, Keep, Operator, Pool};
pub use seed::{Roller, Seed};
