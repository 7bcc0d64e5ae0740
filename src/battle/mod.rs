//! Battle: two fighters trade blows, with the exact odds after each round.

mod commentary;
mod fight;
mod fighter;
mod odds;
pub mod report;
mod screen;
mod tally;

pub use fight::Fight;
pub use fighter::{Fighter, Pair};
pub use screen::{BattleScreen, Setup, draw_preview};
pub use tally::{Simulation, Tally};
