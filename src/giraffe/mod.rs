//! Giraffe: stretch your neck, and kiss those who walk by.

pub mod autopilot;
pub mod controls;
#[cfg(test)]
mod fairness;
pub mod herd;
pub mod hold;
#[cfg(test)]
mod players;
pub mod run;
pub mod tuning;
pub mod world;

pub use controls::ControlMode;
pub use run::{Game, Run, Summary};
pub use world::Start;
