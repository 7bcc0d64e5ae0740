//! Giraffe: stretch your neck, and kiss those who walk by.

pub mod album;
pub mod autopilot;
pub mod controls;
mod course;
pub mod events;
mod ghost;
pub mod herd;
pub mod hold;
pub mod items;
pub mod lands;
pub mod progress;
pub mod run;
pub mod sight;
#[cfg(test)]
mod simulation;
mod summary;
pub mod tuning;
pub mod world;

pub use controls::ControlMode;
pub use course::Mode;
pub use ghost::Ghost;
pub use run::{RecordedGame, Run};
pub use summary::{DailyTry, Summary};
pub use world::Start;

/// The version of the rules, which each stored run names. It rises with any change to what a
/// seed, a tuning and some moves lead to; runs under the earlier rules must still replay.
pub const RULES_VERSION: u32 = 1;
