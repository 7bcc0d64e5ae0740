//! Simulated players, who show that the game is fair and against whom it is tuned. Only the tests
//! and the benchmark use them.

mod fairness;
mod figures;
mod keyboard;
mod player;

pub use fairness::unfair_seeds;
pub use figures::player_figures;
