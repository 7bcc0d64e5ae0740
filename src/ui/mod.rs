//! The parts that every screen is built from. Nothing here knows any game.

mod axes;
mod cached_image;
mod canvas;
pub mod chrome;
mod colour;
mod field;
pub mod histogram;
mod job;
pub mod keys;
pub mod plot;
mod screen;
mod sprite;
mod sprite_sheet;
pub mod table;
mod theme;
#[allow(dead_code)]
pub mod widgets;

pub use cached_image::CachedImage;
pub use canvas::Canvas;
pub use colour::{Colour, ColourDepth};
pub use field::TextField;
pub use job::{Job, Waker};
pub use screen::{Context, Input, Response, Screen};
pub use sprite::{Brush, Sprite};
pub use sprite_sheet::{AssetError, Palette, SpriteSheet, expect_valid};
pub use theme::{Theme, ThemeName};
