//! A canvas with the art of one scale, and a ground for things to stand on.

use ratatui::{buffer::Buffer, layout::Rect};

use super::art::{Art, palette};
use crate::{
    art::{Brush, Canvas, Font, Lettering, Palette},
    ui::{Colour, Theme},
};

/// How far above the ground the lips of a head on row 0 are, in the smallest picture.
const LOWEST_LIPS: i32 = 15;

/// A picture being painted. Positions in it are the canvas's pixels.
pub struct Picture {
    pub canvas: Canvas,
    pub area: Rect,
    pub theme: Theme,
    pub art: &'static Art,
    /// Where feet stand.
    pub ground_y: i32,
    /// Where muzzles meet. Scenery is placed from it.
    pub muzzle_x: i32,
}

impl Picture {
    /// A blank picture in which muzzles meet in the middle.
    pub fn new(area: Rect, theme: Theme, art: &'static Art) -> Self {
        let canvas = Canvas::new(area);
        let ground_y = canvas.height() - art.scaled(2);
        let muzzle_x = canvas.width() / 2;
        Self { canvas, area, theme, art, ground_y, muzzle_x }
    }

    /// A length in the smallest picture's pixels, in this one's.
    pub fn scaled(&self, length: impl Into<f64>) -> i32 {
        self.art.scaled(length)
    }

    /// Where the lips of a head on some row are.
    pub fn lips_y(&self, row: i32) -> i32 {
        self.ground_y - self.scaled(LOWEST_LIPS + row)
    }

    /// Paints a sprite standing on a point, in the palette's outline colour if it has one.
    pub fn stand(&mut self, name: &str, palette: &Palette, middle: i32, bottom: i32) {
        let brush = Brush { outline: palette.get(b'X'), ..Brush::new(palette, 1.0) };
        self.art.sprite(name).paint_standing(&mut self.canvas, middle, bottom, brush);
    }

    /// Paints a heart, a leaf or the like centred on a point, or lower if the top would cut it.
    pub fn place(&mut self, name: &str, palette: &Palette, x: i32, y: i32) {
        let height = self.art.sprite(name).height();
        self.stand(name, palette, x, (y + height / 2).max(height + 1));
    }

    /// Paints a sparkle centred on a point.
    pub fn sparkle(&mut self, x: i32, y: i32) {
        let sprite = self.art.sprite("sparkle");
        let brush = Brush::new(palette("player"), 1.0);
        sprite.paint_standing(&mut self.canvas, x, y + sprite.height() / 2, brush);
    }

    /// Paints a square that is one pixel in the smallest picture.
    pub fn dot(&mut self, x: i32, y: i32, colour: Colour) {
        let size = self.art.whole_scale();
        self.canvas.fill(x..x + size, y..y + size, colour);
    }

    /// Outlined lettering at this picture's scale, in the colour of a letter of `coats.txt`.
    pub fn lettering<'a>(&self, text: &'a str, font: Font, letter: u8) -> Lettering<'a> {
        let colours = palette("player");
        let plain = Lettering::new(text, font, colours.colour(letter));
        Lettering { scale: self.art.whole_scale(), ..plain.outlined(colours.colour(b'X')) }
    }

    /// Darkens some cells, so that text in [`Theme::on_dark`] can be read over them.
    pub fn darken(&mut self, cells: Rect) {
        let (left, top) = self.pixel_at(cells);
        let columns = left..left + i32::from(cells.width);
        let rows = top..top + i32::from(cells.height) * 2;
        self.canvas.tint(columns, rows, palette("player").colour(b'D'), 0.88);
    }

    /// The top left pixel of some cells.
    pub fn pixel_at(&self, cells: Rect) -> (i32, i32) {
        let offset = |to: u16, from: u16| i32::from(to) - i32::from(from);
        (offset(cells.x, self.area.x), offset(cells.y, self.area.y) * 2)
    }

    /// The middle of the top edge of some cells.
    pub fn top_middle(&self, cells: Rect) -> (i32, i32) {
        let (left, top) = self.pixel_at(cells);
        (left + i32::from(cells.width) / 2, top)
    }

    /// The cells to the right of the player, through which the others come.
    pub fn lane(&self) -> Rect {
        let x = self.canvas.cell_at(self.muzzle_x + self.scaled(2), 0).x;
        Rect { x, width: self.area.right() - x, ..self.area }
    }

    /// Puts the picture into a frame.
    pub fn show(&self, buffer: &mut Buffer) {
        self.canvas.show(buffer, self.theme.depth);
    }
}
