//! Every colour of the text, frames and charts. The art has its palettes in `assets/`.

use ratatui::style::{Color, Style};

use super::{Colour, ColourDepth};

/// The themes that a player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    Dark,
    Light,
    HighContrast,
    Monochrome,
}

/// The colours of one theme.
struct ThemeColours {
    background: Colour,
    selection: Colour,
    border: Colour,
    muted: Colour,
    text: Colour,
    accent: Colour,
    warning: Colour,
    /// Orange, blue, pink and green, after Okabe and Ito's set for colour-blind readers.
    series: [Colour; 4],
}

const DARK: ThemeColours = ThemeColours {
    background: Colour::new(0x0020_1b2b, 234),
    selection: Colour::new(0x0036_2e47, 237),
    border: Colour::new(0x005b_5073, 60),
    muted: Colour::new(0x00ab_a0bf, 146),
    text: Colour::new(0x00f7_ecdf, 255),
    accent: Colour::new(0x00ff_d37f, 222),
    warning: Colour::new(0x00ff_93a8, 211),
    series: [
        Colour::new(0x00f5_a65b, 215),
        Colour::new(0x0080_c4f0, 117),
        Colour::new(0x00e8_a2d2, 218),
        Colour::new(0x005f_cfa8, 79),
    ],
};

const LIGHT: ThemeColours = ThemeColours {
    background: Colour::new(0x00fd_f6ea, 231),
    selection: Colour::new(0x00f0_e2cc, 254),
    border: Colour::new(0x00bf_ad98, 144),
    muted: Colour::new(0x006b_5d66, 241),
    text: Colour::new(0x0033_2838, 235),
    accent: Colour::new(0x008f_4a00, 94),
    warning: Colour::new(0x00b8_1f4b, 161),
    series: [
        Colour::new(0x00b3_5000, 130),
        Colour::new(0x0000_69a8, 25),
        Colour::new(0x00a3_3f85, 126),
        Colour::new(0x0000_7557, 29),
    ],
};

const HIGH_CONTRAST: ThemeColours = ThemeColours {
    background: Colour::new(0x0000_0000, 16),
    selection: Colour::new(0x0030_3030, 236),
    border: Colour::new(0x00ff_ffff, 231),
    muted: Colour::new(0x00e4_e4e4, 254),
    text: Colour::new(0x00ff_ffff, 231),
    accent: Colour::new(0x00ff_ff00, 226),
    warning: Colour::new(0x00ff_afaf, 217),
    series: [
        Colour::new(0x00ff_af00, 214),
        Colour::new(0x005f_d7ff, 81),
        Colour::new(0x00ff_afff, 219),
        Colour::new(0x0000_ffaf, 49),
    ],
};

const SERIES_MARKS: [&str; 4] = ["●", "◆", "▲", "■"];

/// How the arcade looks and moves on this terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    name: ThemeName,
    /// The colours that may be used.
    pub depth: ColourDepth,
    /// Whether motion that is only decoration is left out.
    pub reduced_motion: bool,
}

impl Theme {
    /// The monochrome theme ignores `depth`.
    pub fn new(name: ThemeName, depth: ColourDepth, reduced_motion: bool) -> Self {
        let depth = if name == ThemeName::Monochrome { ColourDepth::Monochrome } else { depth };
        Self { name, depth, reduced_motion }
    }

    /// Whether scenery should be dimmed, so that the figures stand out.
    pub fn high_contrast(self) -> bool {
        self.name == ThemeName::HighContrast
    }

    /// The theme for text on a dark part of a picture.
    pub fn on_dark(self) -> Self {
        Self {
            name: if self.name == ThemeName::Light { ThemeName::Dark } else { self.name },
            ..self
        }
    }

    /// The style that every screen starts from.
    pub fn background(self) -> Style {
        self.text().bg(self.colour(self.colours().background))
    }

    /// The background as a pixel colour.
    pub fn background_colour(self) -> Colour {
        Colour { shows_in_monochrome: false, ..self.colours().background }
    }

    /// Ordinary text.
    pub fn text(self) -> Style {
        self.foreground(self.colours().text)
    }

    /// Emphasised text.
    pub fn strong(self) -> Style {
        self.text().bold()
    }

    /// Labels and asides.
    pub fn muted(self) -> Style {
        self.foreground(self.colours().muted)
    }

    /// Borders and axes.
    pub fn border(self) -> Style {
        self.foreground(self.colours().border)
    }

    /// Titles, keys and winners.
    pub fn accent(self) -> Style {
        self.foreground(self.colours().accent).bold()
    }

    /// Errors and losses.
    pub fn warning(self) -> Style {
        self.foreground(self.colours().warning).bold()
    }

    /// The background of the selected row.
    pub fn selected(self) -> Style {
        match self.depth {
            ColourDepth::Monochrome => Style::new().reversed(),
            _ => Style::new().bg(self.colour(self.colours().selection)),
        }
    }

    /// The style of the chart series at `index`.
    pub fn series(self, index: usize) -> Style {
        self.foreground(self.series_colour(index))
    }

    /// The colour of that series, for pixels.
    pub fn series_colour(self, index: usize) -> Colour {
        self.colours().series[index % SERIES_MARKS.len()]
    }

    /// The symbol of that series, which tells it apart without colour.
    pub fn mark(index: usize) -> &'static str {
        SERIES_MARKS[index % SERIES_MARKS.len()]
    }

    fn foreground(self, colour: Colour) -> Style {
        Style::new().fg(self.colour(colour))
    }

    fn colour(self, colour: Colour) -> Color {
        colour.at_depth(self.depth)
    }

    fn colours(self) -> &'static ThemeColours {
        match self.name {
            ThemeName::Dark | ThemeName::Monochrome => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::HighContrast => &HIGH_CONTRAST,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_meets_wcag_contrast() {
        for (colours, least) in [(DARK, 4.5), (LIGHT, 4.5), (HIGH_CONTRAST, 7.0)] {
            let written = [colours.muted, colours.text, colours.accent, colours.warning];
            for colour in written.into_iter().chain(colours.series) {
                assert!(colour.contrast(colours.background) >= least, "{colour:?}");
            }
        }
    }
}
