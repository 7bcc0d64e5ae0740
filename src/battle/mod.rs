//! Battle: a duel, round by round, with the true odds at every blow.

mod fight;
mod fighter;
mod odds;
pub mod report;
mod screen;
mod story;
mod tally;

pub use fight::Fight;
pub use fighter::{Fighter, Pair};
pub use screen::{BattleScreen, Setup, draw_preview};
pub use tally::{Simulation, Tally};
