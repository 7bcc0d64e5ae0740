//! Colours that say how they look at every colour depth.

use az::SaturatingAs;
use ratatui::style::Color;

/// How many colours the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// Any of 2^24.
    TrueColour,
    /// The 256 of xterm.
    Indexed,
    /// The terminal's own foreground and background.
    Monochrome,
}

/// A colour with a chosen form for each depth, because the nearest of 256 turns pastels to grey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour {
    /// Red, green and blue.
    pub rgb: [u8; 3],
    /// Its stand-in among the 256 colours.
    pub index: u8,
    /// Whether it shows at all in monochrome.
    pub shows_in_monochrome: bool,
}

impl Colour {
    /// For monochrome alone: a cell whose two pixels both have this colour is lightly shaded.
    pub const SHADE: Self = Self { shows_in_monochrome: false, ..Self::new(0x0060_6060, 0) };

    /// The colour `0xRRGGBB`, with `index` among the 256. It shows in monochrome.
    pub const fn new(hex: u32, index: u8) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { rgb: [red, green, blue], index, shows_in_monochrome: true }
    }

    /// The mix of this colour, at `share` 0, and `other`, at 1. Without true colour it is the
    /// nearer of the two.
    pub fn blend(self, other: Self, share: f32) -> Self {
        let channel = |i: usize| {
            let from = f32::from(self.rgb[i]);
            let to = f32::from(other.rgb[i]);
            (from + (to - from) * share).round().saturating_as()
        };
        Self { rgb: [0, 1, 2].map(channel), ..if share < 0.5 { self } else { other } }
    }

    pub fn at_depth(self, depth: ColourDepth) -> Color {
        match depth {
            ColourDepth::TrueColour => Color::Rgb(self.rgb[0], self.rgb[1], self.rgb[2]),
            ColourDepth::Indexed => Color::Indexed(self.index),
            ColourDepth::Monochrome => Color::Reset,
        }
    }

    /// The WCAG contrast ratio between two colours, from 1 to 21.
    #[cfg(test)]
    pub fn contrast(self, other: Self) -> f64 {
        let luminance = |colour: Self| {
            let [red, green, blue] = colour.rgb.map(|channel| match f64::from(channel) / 255.0 {
                level @ ..=0.040_45 => level / 12.92,
                level => ((level + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        let ratio = luminance(self) / luminance(other);
        ratio.max(ratio.recip())
    }
}
