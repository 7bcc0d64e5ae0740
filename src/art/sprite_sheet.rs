//! The text files in `assets/` that hold sprites and palettes.
//!
//! A sheet is a list of sections, each under a `[name]` line. Lines that start with `#` are
//! comments. A sprite's lines are rows of letters, with `.` for nothing. A palette's lines give a
//! letter, its `#rrggbb`, its index among the 256 colours, `on` or `off` for monochrome, and then
//! any note.

use super::Sprite;
use crate::ui::Colour;

/// A fault in an asset.
#[derive(Debug, thiserror::Error)]
#[error("section [{section}]: {cause}")]
pub struct AssetError {
    section: String,
    cause: String,
}

impl AssetError {
    /// A fault in a section.
    pub fn new(section: &str, cause: String) -> Self {
        Self { section: section.into(), cause }
    }
}

/// Unwraps a compiled-in asset. A test loads every asset, so this cannot fail.
#[expect(clippy::panic, reason = "a broken asset fails the tests")]
pub fn expect_valid<T>(assets: Result<T, AssetError>) -> T {
    assets.unwrap_or_else(|error| panic!("broken asset: {error}"))
}

/// The colour of each letter that a sprite may use.
#[derive(Clone, Debug)]
pub struct Palette([Option<Colour>; 128]);

impl Palette {
    /// The colour of a letter, if it has one.
    pub fn get(&self, letter: u8) -> Option<Colour> {
        self.0.get(usize::from(letter)).copied().flatten()
    }

    /// The colour of a letter that code relies on.
    pub fn colour(&self, letter: u8) -> Colour {
        debug_assert!(self.get(letter).is_some(), "no colour for {}", char::from(letter));
        self.get(letter).unwrap_or_default()
    }

    /// This palette a share of the way to another.
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| Some(self.0[i]?.blend(other.0[i]?, share))))
    }

    /// This palette with one colour changed.
    pub fn with(mut self, letter: u8, colour: Colour) -> Self {
        if let Some(slot) = self.0.get_mut(usize::from(letter)) {
            *slot = Some(colour);
        }
        self
    }

    /// This palette with every colour changed.
    pub fn map(&self, change: impl Fn(Colour) -> Colour) -> Self {
        Self(self.0.map(|colour| colour.map(&change)))
    }
}

/// One asset file: the name and the lines of each section, without blanks and comments.
pub struct SpriteSheet<'a>(Vec<(&'a str, Vec<&'a str>)>);

impl<'a> SpriteSheet<'a> {
    /// Splits a file's text into its sections.
    pub fn new(text: &'a str) -> Self {
        let mut sections: Vec<(&str, Vec<&str>)> = Vec::new();
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match (line.strip_prefix('['), sections.last_mut()) {
                (Some(heading), _) => sections.push((heading.trim_end_matches(']'), Vec::new())),
                (None, Some((_, lines))) => lines.push(line),
                (None, None) => {}
            }
        }
        Self(sections)
    }

    /// The names of the sections.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|&(name, _)| name)
    }

    /// The sprite in a section, whose letters must all be in `palette`.
    pub fn sprite(&self, section: &str, palette: &Palette) -> Result<Sprite, AssetError> {
        let rows = self.lines(section)?;
        let width = rows.first().map_or(0, |row| row.len());
        for row in rows {
            if row.bytes().any(|letter| letter != Sprite::CLEAR && palette.get(letter).is_none()) {
                return Err(AssetError::new(
                    section,
                    format!("'{row}' has a letter with no colour"),
                ));
            } else if row.len() != width {
                return Err(AssetError::new(
                    section,
                    format!("'{row}' is not {width} wide like the first"),
                ));
            }
        }
        Ok(Sprite::new(width, rows.concat().into_bytes()))
    }

    /// The palette made of some sections, each adding to and overriding those before it.
    pub fn palette(&self, sections: &[&str]) -> Result<Palette, AssetError> {
        let mut colours = [None; 128];
        for section in sections {
            for line in self.lines(section)? {
                let (letter, colour) = palette_entry(line).ok_or_else(|| {
                    AssetError::new(section, format!("'{line}' should be like 'c #f6b94f 215 on'"))
                })?;
                colours[usize::from(letter)] = Some(colour);
            }
        }
        Ok(Palette(colours))
    }

    /// The lines of a section.
    pub fn lines(&self, section: &str) -> Result<&[&'a str], AssetError> {
        let found = self
            .0
            .iter()
            .find(|(name, lines)| name.eq_ignore_ascii_case(section) && !lines.is_empty());
        found
            .map(|(_, lines)| &lines[..])
            .ok_or_else(|| AssetError::new(section, "is missing or empty".into()))
    }
}

fn palette_entry(line: &str) -> Option<(u8, Colour)> {
    let mut words = line.split_whitespace();
    let &[letter] = words.next()?.as_bytes() else { return None };
    let hex = words.next()?.strip_prefix('#').filter(|hex| hex.len() == 6)?;
    let colour = Colour::new(u32::from_str_radix(hex, 16).ok()?, words.next()?.parse().ok()?);
    let shows_in_monochrome = match words.next()? {
        "on" => true,
        "off" => false,
        _ => return None,
    };
    Some((letter, Colour { shows_in_monochrome, ..colour }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "[coat]\nc #ff0000 196 on red\n\n# A dot.\n[dot]\n.c\ncc\n";

    fn dot(text: &str) -> Result<Sprite, AssetError> {
        SpriteSheet::new(text).sprite("dot", &SpriteSheet::new(text).palette(&["coat"])?)
    }

    #[test]
    fn a_sheet_reads_the_same_however_it_was_saved() {
        let saved = format!("\u{feff}{}", CLEAN.replace('\n', " \r\n"));
        assert_eq!(dot(&saved).unwrap(), dot(CLEAN).unwrap());
    }

    #[test]
    fn faults_name_their_section_and_line() {
        let error = |from, to| dot(&CLEAN.replace(from, to)).unwrap_err().to_string();
        assert_eq!(error("\ncc", "\nccc"), "section [dot]: 'ccc' is not 2 wide like the first");
        assert_eq!(error("\ncc", "\ncx"), "section [dot]: 'cx' has a letter with no colour");
        assert!(error("196", "red").starts_with("section [coat]: 'c #ff0000 red"));
        assert_eq!(error("[dot]", "[spot]"), "section [dot]: is missing or empty");
    }
}
