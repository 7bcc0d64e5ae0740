//! A canvas that knows its scale, where its ground is, and a game's sprites and colours.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Brush, Canvas, Font, Lettering, Palette, Scale, Sprite, SpriteSet};
use crate::ui::{Colour, Theme};

/// One frame being painted. Positions are the canvas's pixels, unless a method says otherwise.
pub struct Painter {
    pub canvas: Canvas,
    pub theme: Theme,
    /// The sprites and the colours that the game uses everywhere.
    pub sprites: &'static SpriteSet,
    pub palette: &'static Palette,
    pub scale: Scale,
    /// The scale of the backdrop, which looks further away if it is smaller.
    pub backdrop_scale: Scale,
    /// The column where the action is, from which things are placed.
    pub origin_x: i32,
    /// The row under the characters' feet.
    pub ground_y: i32,
    /// The rows from there up to the horizon.
    pub horizon_height: i32,
}

impl Painter {
    /// The dark that goes behind text.
    pub const SHADOW: Colour = Colour { shows_in_monochrome: false, ..Colour::new(0x1a_1528, 234) };

    /// A blank picture, with its origin in the middle and its ground and horizon at the bottom.
    pub fn new(
        area: Rect,
        theme: Theme,
        scale: Scale,
        sprites: &'static SpriteSet,
        palette: &'static Palette,
    ) -> Self {
        let canvas = Canvas::new(area);
        Self {
            origin_x: canvas.width() / 2,
            ground_y: canvas.height(),
            horizon_height: 0,
            backdrop_scale: scale,
            canvas,
            theme,
            sprites,
            palette,
            scale,
        }
    }

    /// Converts `length` from art pixels to canvas pixels.
    pub fn scaled(&self, length: impl Into<f64>) -> i32 {
        self.scale.scaled(length)
    }

    /// The point `across` art pixels right of the origin, and `height` above the ground.
    pub fn point(&self, across: i32, height: i32) -> (i32, i32) {
        (self.origin_x + self.scaled(across), self.ground_y - self.scaled(height))
    }

    /// The row where the land meets the sky.
    pub fn horizon_y(&self) -> i32 {
        self.ground_y - self.horizon_height
    }

    /// One of the game's sprites, at this scale.
    pub fn sprite(&self, name: &str) -> &'static Sprite {
        self.sprites.get(name, self.scale)
    }

    /// One of the game's colours.
    pub fn colour(&self, letter: u8) -> Colour {
        self.palette.colour(letter)
    }

    /// Outlined lettering at this scale, in one of the game's colours.
    pub fn lettering<'a>(&self, text: &'a str, font: Font, letter: u8) -> Lettering<'a> {
        let plain = Lettering::new(text, font, self.colour(letter));
        Lettering { scale: self.scale.floor(), outline: self.palette.outline(), ..plain }
    }

    /// Paints sprite `name` standing on (`middle`, `bottom`), outlined if `palette` has an outline.
    pub fn paint_standing(&mut self, name: &str, palette: &Palette, middle: i32, bottom: i32) {
        let brush = Brush::outlined(palette);
        self.sprite(name).paint_standing(&mut self.canvas, middle, bottom, brush);
    }

    /// Paints sprite `name` centred on (`x`, `y`), or lower if the top edge would cut it off.
    pub fn paint_centred(&mut self, name: &str, palette: &Palette, x: i32, y: i32) {
        let height = self.sprite(name).height();
        self.paint_standing(name, palette, x, (y + height / 2).max(height + 1));
    }

    /// Paints a square the size of one art pixel, rounded down.
    pub fn paint_dot(&mut self, x: i32, y: i32, colour: Colour) {
        let size = self.scale.floor();
        self.canvas.fill(x..x + size, y..y + size, colour);
    }

    /// Darkens `cells`, so that text in [`Theme::on_dark`] can be read over them.
    pub fn darken(&mut self, cells: Rect) {
        self.canvas.tint(cells, Self::SHADOW, 0.88);
    }

    pub fn render(&self, buffer: &mut Buffer) {
        self.canvas.render(buffer, self.theme.depth);
    }
}
