//! Small pictures, and how they are enlarged.

use az::{Az, SaturatingAs};

use super::{Canvas, Palette};
use crate::ui::Colour;

/// A grid of palette letters.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    width: usize,
    letters: Vec<u8>,
}

/// How to paint a sprite.
#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub palette: &'a Palette,
    /// The colour of a line one canvas pixel wide round the sprite.
    pub outline: Option<Colour>,
}

impl<'a> Brush<'a> {
    pub fn plain(palette: &'a Palette) -> Self {
        Self { palette, outline: None }
    }

    /// A brush with the palette's outline, if it has one.
    pub fn outlined(palette: &'a Palette) -> Self {
        Self { palette, outline: palette.outline() }
    }
}

impl Sprite {
    /// The letter that paints nothing.
    pub const CLEAR: u8 = b'.';

    /// A sprite from its letters, row after row.
    pub fn new(width: usize, letters: Vec<u8>) -> Self {
        Self { width: width.max(1), letters }
    }

    /// A clear sprite to assemble others on.
    pub fn blank(width: i32, height: i32) -> Self {
        Self::new(width.saturating_as(), vec![Self::CLEAR; (width * height).saturating_as()])
    }

    pub fn width(&self) -> i32 {
        self.width.saturating_as()
    }

    pub fn height(&self) -> i32 {
        (self.letters.len() / self.width).saturating_as()
    }

    /// This sprite facing the other way.
    pub fn mirrored(mut self) -> Self {
        self.letters.chunks_mut(self.width).for_each(<[u8]>::reverse);
        self
    }

    /// This sprite after a quarter turn anticlockwise.
    pub fn turned(&self) -> Self {
        let column = |x| (0..self.height()).map(move |y| self.letter(x, y));
        let letters = (0..self.width()).rev().flat_map(column).collect();
        Self::new(self.height().saturating_as(), letters)
    }

    /// This sprite with each letter `from` changed to `to`.
    pub fn recoloured(mut self, from: u8, to: u8) -> Self {
        self.letters.iter_mut().filter(|letter| **letter == from).for_each(|letter| *letter = to);
        self
    }

    /// Lays `other` over this sprite, with its top left corner at (`left`, `top`).
    pub fn stamp(&mut self, other: &Self, left: i32, top: i32) {
        let skipped: usize = (-left).saturating_as();
        let rows = self.letters.chunks_mut(self.width).skip(top.saturating_as());
        let other_rows = other.letters.chunks(other.width).skip((-top).saturating_as());
        for (row, other_row) in rows.zip(other_rows) {
            let under = row.iter_mut().skip(left.saturating_as());
            for (under, &letter) in under.zip(other_row.iter().skip(skipped)) {
                if letter != Self::CLEAR {
                    *under = letter;
                }
            }
        }
    }

    /// Paints the sprite with its top left corner at (`left`, `top`).
    pub fn paint(&self, canvas: &mut Canvas, left: i32, top: i32, brush: Brush) {
        let rows = || (top..).zip(self.letters.chunks(self.width));
        if let Some(outline) = brush.outline {
            let is_painted = |letter: &u8| brush.palette.get(*letter).is_some();
            for (y, row) in rows() {
                let mut x = left;
                for run in row.chunk_by(|a, b| is_painted(a) == is_painted(b)) {
                    let end = x + run.len().az::<i32>();
                    if is_painted(&run[0]) {
                        canvas.fill(x..end, y - 1..y + 2, outline);
                        canvas.set(x - 1, y, outline);
                        canvas.set(end, y, outline);
                    }
                    x = end;
                }
            }
        }
        for (y, row) in rows() {
            let visible = row.iter().skip((-left).saturating_as());
            for (pixel, &letter) in canvas.row_from(left, y).iter_mut().zip(visible) {
                if let Some(colour) = brush.palette.get(letter) {
                    *pixel = colour;
                }
            }
        }
    }

    /// Paints the sprite centred on column `middle`, with its feet on row `ground`.
    pub fn paint_standing(&self, canvas: &mut Canvas, middle: i32, ground: i32, brush: Brush) {
        self.paint(canvas, middle - self.width() / 2, ground - self.height(), brush);
    }

    /// This sprite enlarged or shrunk by `scale`.
    pub fn resized(&self, scale: f32) -> Self {
        // For each new column or row: the old one that it falls in, and how far from its middle.
        let samples = |length: i32| -> Vec<(i32, f32)> {
            let count: i32 = (length.az::<f32>() * scale).round().saturating_as();
            let sources = (0..count).map(|at| (at.az::<f32>() + 0.5) / scale);
            sources.map(|source| (source.az(), source.fract() - 0.5)).collect()
        };
        let columns = samples(self.width());
        let rows = samples(self.height());
        let letters = rows
            .iter()
            .flat_map(|&row| columns.iter().map(move |&column| self.sample(column, row)));
        Self::new(columns.len(), letters.collect())
    }

    /// The letter at `across` and `down` (each from -0.5 to 0.5) from the middle of pixel (`x`, `y`).
    /// A corner whose two neighbours match takes their letter, which turns staircases into slopes.
    fn sample(&self, (x, across): (i32, f32), (y, down): (i32, f32)) -> u8 {
        if across.abs() + down.abs() < 0.49 {
            return self.letter(x, y);
        }
        let dx = if across < 0.0 { -1 } else { 1 };
        let dy = if down < 0.0 { -1 } else { 1 };
        let beside = self.letter(x + dx, y);
        let is_slope = beside == self.letter(x, y + dy)
            && beside != self.letter(x - dx, y)
            && beside != self.letter(x, y - dy);
        if is_slope { beside } else { self.letter(x, y) }
    }

    /// The letter at (`x`, `y`), which is clear outside the sprite.
    fn letter(&self, x: i32, y: i32) -> u8 {
        let is_inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        if is_inside { self.letters[(y * self.width() + x).az::<usize>()] } else { Self::CLEAR }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enlarging_smooths_a_diagonal() {
        let diagonal = Sprite::new(2, b"c..c".into());
        assert_eq!(diagonal.resized(2.0), Sprite::new(4, b"cc..ccc..ccc..cc".into()));
    }

    #[test]
    fn stamping_clips_and_keeps_what_shows_through() {
        let mut sprite = Sprite::new(2, b"aaaa".into());
        sprite.stamp(&Sprite::new(2, b".bbb".into()).mirrored(), 1, 0);
        assert_eq!(sprite, Sprite::new(2, b"abab".into()));
        sprite.stamp(&Sprite::new(2, b"cdef".into()), -1, -1);
        assert_eq!(sprite, Sprite::new(2, b"fbab".into()));
    }
}
