//! Giraffe: stretch your neck, and kiss those who walk by.

pub mod album;
pub mod autopilot;
pub mod controls;
#[cfg(test)]
mod fairness;
pub mod herd;
pub mod hold;
pub mod lands;
#[cfg(test)]
mod players;
pub mod run;
pub mod tuning;
pub mod world;

pub use controls::ControlMode;
pub use run::{Game, Run, Summary};
pub use world::Start;

/// The version of the rules, which each stored run names. It rises with any change to what a
/// seed, a tuning and some moves lead to; runs under the earlier rules must still replay.
pub const RULES_VERSION: u32 = 1;
