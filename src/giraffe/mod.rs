//! Giraffe: stretch your neck, and kiss those who walk by.

mod autopilot;
mod controls;
#[cfg(test)]
mod fairness;
mod herd;
mod hold;
#[cfg(test)]
mod players;
mod run;
mod scene;
mod screen;
mod tuning;
mod world;

pub use controls::Style;
pub use run::{Game, Run, Summary};
pub use scene::{draw_banner, draw_preview};
pub use screen::{GiraffeScreen, News, ReplayScreen, Setup};
pub use world::Start;
