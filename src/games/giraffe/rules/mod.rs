//! The giraffe game's rules, with no terminal, clock or files.
//!
//! A `Course` and a seed give a herd. `Controls` turn keys into one `NeckMove` for each tick, and a
//! `World` plays those moves against the herd. A `Run` is the seed and the moves, which is enough to
//! play it all again.

pub mod album;
pub mod arrivals;
pub mod autopilot;
pub mod controls;
mod course;
pub mod events;
mod ghost;
mod herd;
mod hold;
pub mod items;
pub mod lands;
mod path;
pub mod progress;
pub mod run;
mod share;
pub mod sight;
pub mod stampede;
mod summary;
pub mod tuning;
pub mod two_players;
pub mod world;

pub use controls::ControlMode;
pub use course::{Mode, RULES_VERSION};
pub use ghost::Ghost;
pub use progress::DailyTry;
pub use run::{Category, RecordedGame, Run};
pub use summary::Summary;
pub use world::Start;
