//! The parts that every screen is built from. Nothing here knows any game.

pub mod actions;
mod axes;
mod canvas;
mod colour;
mod cycle;
mod event;
mod field;
pub mod histogram;
mod job;
mod key;
mod keymap;
mod lettering;
pub mod plot;
mod sprite;
mod sprite_sheet;
pub mod table;
mod theme;
pub mod widgets;

pub use canvas::Canvas;
pub use colour::{Colour, ColourDepth};
pub use cycle::{cycle, cycle_among};
pub use event::Event;
pub use field::{CARET, TextField};
pub use job::{Job, Waker, Worker};
pub use key::Key;
pub use keymap::{Action, Binding, Keymap, bind};
pub use lettering::{Font, Lettering};
pub use sprite::{Brush, Sprite};
pub use sprite_sheet::{AssetError, Palette, SpriteSheet, expect_valid};
pub use theme::{Theme, ThemeName};
