//! Every colour of the text, frames and charts. The art has its palettes in `assets/`.

use ratatui::style::{Color, Style};

use super::{Depth, Ink};

/// The themes that a player can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    HighContrast,
    #[value(alias = "mono")]
    Monochrome,
}

/// The colours of one theme.
struct Colours {
    page: Ink,
    raised: Ink,
    frame: Ink,
    muted: Ink,
    text: Ink,
    accent: Ink,
    warning: Ink,
    /// Orange, blue, pink and green, after Okabe and Ito's set for colour-blind readers.
    series: [Ink; 4],
}

const DARK: Colours = Colours {
    page: Ink::new(0x0020_1b2b, 234),
    raised: Ink::new(0x0036_2e47, 237),
    frame: Ink::new(0x005b_5073, 60),
    muted: Ink::new(0x00ab_a0bf, 146),
    text: Ink::new(0x00f7_ecdf, 255),
    accent: Ink::new(0x00ff_d37f, 222),
    warning: Ink::new(0x00ff_93a8, 211),
    series: [
        Ink::new(0x00f5_a65b, 215),
        Ink::new(0x0080_c4f0, 117),
        Ink::new(0x00e8_a2d2, 218),
        Ink::new(0x005f_cfa8, 79),
    ],
};

const LIGHT: Colours = Colours {
    page: Ink::new(0x00fd_f6ea, 231),
    raised: Ink::new(0x00f0_e2cc, 254),
    frame: Ink::new(0x00bf_ad98, 144),
    muted: Ink::new(0x006b_5d66, 241),
    text: Ink::new(0x0033_2838, 235),
    accent: Ink::new(0x008f_4a00, 94),
    warning: Ink::new(0x00b8_1f4b, 161),
    series: [
        Ink::new(0x00b3_5000, 130),
        Ink::new(0x0000_69a8, 25),
        Ink::new(0x00a3_3f85, 126),
        Ink::new(0x0000_7557, 29),
    ],
};

const HIGH_CONTRAST: Colours = Colours {
    page: Ink::new(0x0000_0000, 16),
    raised: Ink::new(0x0030_3030, 236),
    frame: Ink::new(0x00ff_ffff, 231),
    muted: Ink::new(0x00e4_e4e4, 254),
    text: Ink::new(0x00ff_ffff, 231),
    accent: Ink::new(0x00ff_ff00, 226),
    warning: Ink::new(0x00ff_afaf, 217),
    series: [
        Ink::new(0x00ff_af00, 214),
        Ink::new(0x005f_d7ff, 81),
        Ink::new(0x00ff_afff, 219),
        Ink::new(0x0000_ffaf, 49),
    ],
};

/// The shapes that tell the things in a chart apart without colour.
const SERIES_MARKS: [&str; 4] = ["●", "◆", "▲", "■"];

/// How the arcade looks and moves on this terminal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    name: ThemeName,
    /// The colours that may be used.
    pub depth: Depth,
    /// Whether motion that is only decoration is left out.
    pub is_calm: bool,
}

impl Theme {
    /// A theme as a terminal of some depth shows it.
    pub fn new(name: ThemeName, depth: Depth, is_calm: bool) -> Self {
        let depth = if name == ThemeName::Monochrome { Depth::None } else { depth };
        Self { name, depth, is_calm }
    }

    /// Whether scenery should step back, so that the figures stand out.
    pub fn is_stark(self) -> bool {
        self.name == ThemeName::HighContrast
    }

    /// The ground of every screen.
    pub fn page(self) -> Style {
        self.text().bg(self.colour(self.colours().page))
    }

    /// Ordinary text.
    pub fn text(self) -> Style {
        self.written_in(self.colours().text)
    }

    /// Text that matters most in its place.
    pub fn strong(self) -> Style {
        self.text().bold()
    }

    /// Labels and asides.
    pub fn muted(self) -> Style {
        self.written_in(self.colours().muted)
    }

    /// Borders and axes.
    pub fn frame(self) -> Style {
        self.written_in(self.colours().frame)
    }

    /// Titles, keys and winners.
    pub fn accent(self) -> Style {
        self.written_in(self.colours().accent).bold()
    }

    /// Errors and losses.
    pub fn warning(self) -> Style {
        self.written_in(self.colours().warning).bold()
    }

    /// The ground of the chosen row.
    pub fn selected(self) -> Style {
        match self.depth {
            Depth::None => Style::new().reversed(),
            _ => Style::new().bg(self.colour(self.colours().raised)),
        }
    }

    /// The colour of the nth thing compared.
    pub fn series(self, index: usize) -> Style {
        self.written_in(self.colours().series[index % SERIES_MARKS.len()])
    }

    /// The shape of the nth thing compared.
    pub fn mark(index: usize) -> &'static str {
        SERIES_MARKS[index % SERIES_MARKS.len()]
    }

    fn written_in(self, ink: Ink) -> Style {
        Style::new().fg(self.colour(ink))
    }

    fn colour(self, ink: Ink) -> Color {
        ink.colour(self.depth)
    }

    fn colours(self) -> &'static Colours {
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
            let inks = [colours.muted, colours.text, colours.accent, colours.warning];
            for ink in inks.into_iter().chain(colours.series) {
                assert!(ink.contrast(colours.page) >= least, "{ink:?}");
            }
        }
    }
}
