//! Battle: two fighters trade blows, with the exact odds after each round.

pub mod commentary;
pub mod fight;
pub mod odds;
pub mod report;
pub mod tally;

pub use fight::Fight;
pub use tally::{Simulation, Tally};
