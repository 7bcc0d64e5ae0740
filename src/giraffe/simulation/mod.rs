//! Simulated players, who show that the game is fair and against whom it is tuned.
//!
//! The ignored tests here print the benchmark's figures.

mod fairness;
mod figures;
mod keyboard;
mod player;
