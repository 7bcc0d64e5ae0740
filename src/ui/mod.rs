//! The parts that every screen is built from. Nothing here knows any game.

mod axes;
mod canvas;
pub mod chrome;
mod field;
pub mod histogram;
mod ink;
mod job;
pub mod keys;
pub mod plot;
mod screen;
mod sheet;
mod sprite;
mod still;
pub mod table;
mod theme;

pub use canvas::Canvas;
pub use field::TextField;
pub use ink::{Depth, Ink};
pub use job::{Job, Waker};
pub use screen::{Context, Input, Response, Screen};
pub use sheet::{Palette, Sheet, SheetError, compiled_in};
pub use sprite::{Brush, Sprite};
pub use still::Still;
pub use theme::{Theme, ThemeName};
