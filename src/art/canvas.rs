//! A grid of pixels, two to a terminal cell.

use std::{f32::consts::TAU, ops::Range};

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::{Color, Modifier},
};

use crate::ui::{Colour, ColourDepth};

/// A picture that covers part of the window. Whatever is painted outside it is dropped.
pub struct Canvas {
    area: Rect,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        let count = usize::from(area.width) * usize::from(area.height) * 2;
        Self { area, pixels: vec![Colour::default(); count] }
    }

    /// The cells that it covers.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        i32::from(self.area.height) * 2
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if (0..self.width()).contains(&x) && (0..self.height()).contains(&y) {
            let index: usize = (y * self.width() + x).saturating_as();
            self.pixels[index] = colour;
        }
    }

    /// The pixels of row `y` from column `x` to the right edge. Outside the picture there are none.
    pub(super) fn row_from(&mut self, x: i32, y: i32) -> &mut [Colour] {
        let width = self.width();
        if !(0..self.height()).contains(&y) {
            return &mut [];
        }
        &mut self.pixels[(y * width + x.clamp(0, width)).az::<usize>()..((y + 1) * width).az()]
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, colour: Colour) {
        let width = self.width();
        let left = columns.start.clamp(0, width);
        let right = columns.end.clamp(0, width);
        for y in rows.start.max(0)..rows.end.min(self.height()) {
            let [start, end] = [left, right.max(left)].map(|x| (y * width + x).az::<usize>());
            self.pixels[start..end].fill(colour);
        }
    }

    /// Mixes `share` of `colour` into `cells`. Both pixels of a cell come out the same, so that
    /// text can be written over it.
    pub(super) fn tint(&mut self, cells: Rect, colour: Colour, share: f32) {
        for cell in cells.intersection(self.area).positions() {
            let (x, y) = self.pixel_at(Rect::new(cell.x, cell.y, 1, 1));
            let pixel = self.pixels[(y * self.width() + x).az::<usize>()];
            self.fill(x..x + 1, y..y + 2, pixel.blend(colour, share));
        }
    }

    /// Paints the rows from the top down to `bottom` as a blend through `colours`.
    pub(super) fn gradient(&mut self, bottom: i32, colours: &[Colour]) {
        let spans = colours.len().saturating_sub(1).az::<f32>();
        for y in 0..bottom {
            // Both pixels of a cell get one colour, which halves what an empty sky costs to send.
            let along = spans * (y - y % 2).az::<f32>() / bottom.az::<f32>();
            if let Some([from, to, ..]) = colours.get(along.saturating_as::<usize>()..) {
                let colour = from.blend(*to, along.fract());
                self.fill(0..self.width(), y..y + 1, colour);
                // With 256 colours, two bands meet in a chequer.
                if (0.35..0.65).contains(&along.fract()) {
                    for x in 0..self.width() {
                        let index = if (x + y) % 2 == 0 { from.index } else { to.index };
                        self.set(x, y, Colour { index, ..colour });
                    }
                }
            }
        }
    }

    /// Paints rolling hills from the bottom up to about `top`, give or take `swell`.
    pub(super) fn hills(&mut self, top: i32, swell: f32, wavelength: f32, colour: Colour) {
        // Whole rows are quicker to fill than columns.
        let foot = top + (swell.abs() * 1.4).ceil().saturating_as::<i32>();
        self.fill(0..self.width(), foot..self.height(), colour);
        for x in 0..self.width() {
            let along = x.az::<f32>() / wavelength * TAU + wavelength;
            let rise = swell * (along.sin() + (along * 2.3 + 1.0).sin() * 0.4);
            let crest = top - rise.round().saturating_as::<i32>();
            self.fill(x..x + 1, crest..foot, colour);
        }
    }

    /// Paints a filled circle centred on (`x`, `y`).
    pub fn disc(&mut self, x: i32, y: i32, radius: i32, colour: Colour) {
        for down in -radius..=radius {
            let reach = (radius * radius + radius / 2 - down * down).isqrt();
            self.fill(x - reach..x + reach + 1, y + down..y + down + 1, colour);
        }
    }

    /// `count` points that look randomly spread over `rows`, but are the same at every call.
    pub fn scatter(&self, count: i32, rows: Range<i32>) -> Vec<(i32, i32)> {
        let along = |index: i32, stride: f32, length: i32| {
            let jitter = (index * index % 7).az::<f32>() * 0.03;
            ((index.az::<f32>() * stride + jitter).fract() * length.az::<f32>()).az::<i32>()
        };
        let height = rows.end - rows.start;
        // These two strides, of the R2 sequence, cover a rectangle evenly.
        let point =
            |i| (along(i, 0.754_877, self.width()), rows.start + along(i, 0.569_84, height));
        (1..=count).map(point).collect()
    }

    /// The cell that holds pixel (`x`, `y`), or the nearest cell if that is outside the picture.
    pub fn cell_at(&self, x: i32, y: i32) -> Position {
        let within = |at: i32, size: u16| at.saturating_as::<u16>().min(size.saturating_sub(1));
        let column = within(x, self.area.width);
        let row = within(y / 2, self.area.height);
        Position::new(self.area.x + column, self.area.y + row)
    }

    /// The top left pixel of `cells`.
    pub fn pixel_at(&self, cells: Rect) -> (i32, i32) {
        let offset = |to: u16, from: u16| i32::from(to) - i32::from(from);
        (offset(cells.x, self.area.x), offset(cells.y, self.area.y) * 2)
    }

    /// The pixel in the middle of the top edge of `cells`.
    pub fn top_middle(&self, cells: Rect) -> (i32, i32) {
        let (left, top) = self.pixel_at(cells);
        (left + i32::from(cells.width) / 2, top)
    }

    /// Puts the picture into `buffer`, as half blocks.
    pub fn render(&self, buffer: &mut Buffer, depth: ColourDepth) {
        let width = usize::from(self.area.width.max(1));
        for (y, pixels) in (self.area.y..).zip(self.pixels.chunks(width * 2)) {
            let start = buffer.index_of(self.area.x, y);
            let pairs = pixels.iter().zip(&pixels[width..]);
            for (cell, (&top, &bottom)) in buffer.content[start..].iter_mut().zip(pairs) {
                *cell = half_blocks(top, bottom, depth);
            }
        }
    }
}

/// The cell that shows two pixels, one over the other.
fn half_blocks(top: Colour, bottom: Colour, depth: ColourDepth) -> Cell {
    if depth == ColourDepth::Monochrome && top == Colour::SHADE && bottom == Colour::SHADE {
        return Cell::new("░");
    }
    let upper = top.at_depth(depth);
    let lower = bottom.at_depth(depth);
    let is_split = if depth == ColourDepth::Monochrome {
        top.shows_in_monochrome != bottom.shows_in_monochrome
    } else {
        upper != lower
    };
    let mut cell = if is_split { const { Cell::new("▄") } } else { Cell::EMPTY };
    cell.bg = upper;
    cell.fg = if is_split { lower } else { Color::Reset };
    // Many fonts leave gaps round a full block, and none round a reversed space.
    cell.modifier
        .set(Modifier::REVERSED, depth == ColourDepth::Monochrome && top.shows_in_monochrome);
    cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn monochrome_keeps_shapes() {
        let area = Rect::new(0, 0, 4, 1);
        let mut canvas = Canvas::new(area);
        let mut buffer = Buffer::empty(area);
        canvas.fill(-5..2, 0..1, Colour::new(0, 0));
        canvas.fill(1..3, 1..9, Colour::new(0, 0));
        canvas.render(&mut buffer, ColourDepth::Monochrome);
        let mut expected = Buffer::with_lines(["▄ ▄ "]);
        expected.set_style(Rect::new(0, 0, 2, 1), Modifier::REVERSED);
        assert_eq!(buffer, expected);
    }
}
