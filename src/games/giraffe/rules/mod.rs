//! Giraffe: stretch your neck, and kiss those who walk by.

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
pub mod quirks;
pub mod run;
mod share;
pub mod sight;
pub mod stampede;
mod summary;
pub mod tuning;
pub mod world;

pub use controls::ControlMode;
pub use course::{Mode, RULES_VERSION};
pub use ghost::Ghost;
pub use progress::DailyTry;
pub use run::{RecordedGame, Run};
pub use summary::Summary;
pub use world::Start;
