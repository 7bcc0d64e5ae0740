//! Pixel pictures. Nothing here knows any game.

mod canvas;
mod lettering;
mod sprite;
mod sprite_sheet;

pub use canvas::Canvas;
pub use lettering::{Font, Lettering};
pub use sprite::{Brush, Sprite};
pub use sprite_sheet::{AssetError, Palette, SpriteSheet, expect_valid};
