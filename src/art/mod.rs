//! Pixel pictures. Nothing here knows any game.
//!
//! A [`SpriteSheet`] from `assets/` is read once, into palettes, a [`SpriteSet`] or a [`Backdrop`].
//! For each frame a game makes a [`Painter`], paints its [`Scenery`] and then its characters, and
//! renders the painter into cells.

mod backdrop;
mod canvas;
mod lettering;
mod painter;
mod palette;
mod scale;
mod scenery;
mod sprite;
mod sprite_set;
mod sprite_sheet;
mod texture;

pub use backdrop::Backdrop;
pub use canvas::Canvas;
pub use lettering::{Font, Lettering};
pub use painter::Painter;
pub use palette::Palette;
pub use scale::Scale;
pub use scenery::Scenery;
pub use sprite::{Brush, Sprite};
pub use sprite_set::{ScalableSprite, SpriteSet};
pub use sprite_sheet::{AssetError, SpriteSheet, expect_valid};
