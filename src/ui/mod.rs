//! The parts that every screen is built from. Nothing here knows any game.

pub mod actions;
mod axes;
mod colour;
mod cycle;
mod event;
mod field;
pub mod histogram;
mod job;
mod key;
mod keymap;
pub mod plot;
pub mod table;
mod theme;
mod timeline;
pub mod widgets;

pub use colour::{Colour, ColourDepth};
pub use cycle::{cycle, cycle_among};
pub use event::Event;
pub use field::{CARET, TextField};
#[cfg(test)]
pub use job::Task;
pub use job::{Job, Waker, Worker};
pub use key::Key;
pub use keymap::{Action, Binding, Keymap, bind};
pub use theme::{Theme, ThemeName};
pub use timeline::Timeline;
