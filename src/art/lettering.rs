//! Words and numbers in pixels, for titles and scores. They are only ever enlarged by a whole
//! number, since a fraction turns one letter into another.

use std::{collections::HashMap, sync::LazyLock};

use az::SaturatingAs;

use super::{Canvas, SpriteSheet, expect_valid};
use crate::ui::Colour;

/// The rows of each character.
type Glyphs = HashMap<char, Vec<&'static str>>;

static FONTS: LazyLock<[Glyphs; 2]> =
    LazyLock::new(|| [Font::Small.read("small"), Font::Large.read("large")]);

/// A pixel font of capitals, digits and `+-×!?,/%`. Any other character is a space.
#[derive(Clone, Copy)]
pub enum Font {
    /// Five pixels high, and thin.
    Small,
    /// Seven pixels high, and bold.
    Large,
}

impl Font {
    const fn height(self) -> usize {
        match self {
            Self::Small => 5,
            Self::Large => 7,
        }
    }

    /// Reads blocks of a heading, such as `A B C`, and then the rows of those glyphs side by side.
    fn read(self, section: &str) -> Glyphs {
        let sheet = SpriteSheet::new(include_str!("../../assets/fonts.txt"));
        let mut glyphs = Glyphs::new();
        let blocks = expect_valid(sheet.lines(section)).chunks(self.height() + 1);
        for (heading, rows) in blocks.filter_map(<[_]>::split_first) {
            for row in rows {
                let characters = heading.chars().filter(|&character| character != ' ');
                for (character, pixels) in characters.zip(row.split(' ')) {
                    glyphs.entry(character).or_default().push(pixels);
                }
            }
        }
        glyphs
    }
}

/// One line of text to paint on a canvas.
#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    pub text: &'a str,
    pub font: Font,
    /// Canvas pixels to one of the font's.
    pub scale: i32,
    pub colour: Colour,
    /// The colour of a line one pixel wide round the letters.
    pub outline: Option<Colour>,
}

impl<'a> Lettering<'a> {
    /// Text at its smallest, without an outline.
    pub fn new(text: &'a str, font: Font, colour: Colour) -> Self {
        Self { text, font, scale: 1, colour, outline: None }
    }

    /// This text as large as fits `width` by `height` pixels, but no smaller than the small font.
    pub fn fitted(self, width: i32, height: i32) -> Self {
        let unscaled = Self { scale: 1, ..self };
        match (width / unscaled.width().max(1)).min(height / unscaled.height()) {
            ..=0 => Self { font: Font::Small, ..unscaled },
            scale => Self { scale, ..self },
        }
    }

    pub fn width(&self) -> i32 {
        (self.glyphs().map(advance).sum::<i32>() - 1).max(0) * self.scale
    }

    pub fn height(&self) -> i32 {
        self.font.height().saturating_as::<i32>() * self.scale
    }

    /// Paints it centred on column `middle`, from row `top` down.
    pub fn paint(&self, canvas: &mut Canvas, middle: i32, top: i32) {
        if let Some(outline) = self.outline {
            self.paint_dots(canvas, middle, top, outline, 1);
        }
        self.paint_dots(canvas, middle, top, self.colour, 0);
    }

    /// Paints each of the font's pixels as a square, `spread` canvas pixels larger on every side.
    fn paint_dots(&self, canvas: &mut Canvas, middle: i32, top: i32, colour: Colour, spread: i32) {
        let mut left = middle - self.width() / 2;
        for rows in self.glyphs() {
            for (row, pixels) in (0..).zip(rows) {
                for (column, _) in (0..).zip(pixels.bytes()).filter(|&(_, pixel)| pixel != b'.') {
                    let x = left + column * self.scale;
                    let y = top + row * self.scale;
                    let reach = self.scale + spread;
                    canvas.fill(x - spread..x + reach, y - spread..y + reach, colour);
                }
            }
            left += advance(rows) * self.scale;
        }
    }

    fn glyphs(&self) -> impl Iterator<Item = &'static [&'static str]> {
        let font = &FONTS[self.font as usize];
        let glyph = |character: char| font.get(&character.to_ascii_uppercase());
        self.text.chars().map(move |character| glyph(character).map_or(&[".."][..], Vec::as_slice))
    }
}

/// From the left edge of a character to that of the next.
fn advance(rows: &[&str]) -> i32 {
    rows.first().map_or(0, |row| row.len()).saturating_as::<i32>() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_art_of_each_font_is_whole_and_no_two_characters_but_o_and_zero_look_alike() {
        for font in [Font::Small, Font::Large] {
            let glyphs = &FONTS[font as usize];
            assert_eq!(glyphs.len(), 26 + 10 + 8);
            for (character, rows) in glyphs {
                assert_eq!(rows.len(), font.height(), "{character}");
                assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{character}");
                let twins = glyphs.iter().filter(|&(&other, same)| other != 'O' && same == rows);
                assert!(twins.count() <= 1, "{character}");
            }
        }
    }

    #[test]
    fn text_is_fitted_by_a_whole_scale_or_else_the_small_font() {
        let text = Lettering::new("100", Font::Large, Colour::default());
        let size = |width, height| {
            let fitted = text.fitted(width, height);
            (fitted.width(), fitted.height())
        };
        assert_eq!([size(59, 99), size(99, 13), size(19, 99)], [(40, 14), (20, 7), (11, 5)]);
    }
}
