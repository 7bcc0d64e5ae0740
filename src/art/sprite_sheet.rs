//! The text files in `assets/` that hold sprites and palettes.
//!
//! A sheet is a list of sections, each under a `[name]` line. Lines that start with `#` are
//! comments. A sprite's lines are rows of letters, with `.` for nothing. A palette's lines give a
//! letter, its `#rrggbb`, its index among the 256 colours, `on` or `off` for monochrome, and then
//! any note. Any other section is a list, such as the layers of a backdrop.
//!
//! ```text
//! [coat]
//! c #ff0000 196 on red
//!
//! [corner]
//! .c
//! cc
//! ```
//!
//! Here `sheet.palette(&["coat"])` has one colour, and `sheet.sprite("corner", &palette)` is two
//! pixels square, red but for its top left.

use std::collections::HashMap;

use super::{Palette, Sprite};
use crate::ui::Colour;

/// A fault in an asset.
#[derive(Debug, thiserror::Error)]
#[error("section [{section}]: {cause}")]
pub struct AssetError {
    section: String,
    cause: String,
}

impl AssetError {
    pub fn new(section: &str, cause: String) -> Self {
        Self { section: section.into(), cause }
    }
}

/// Unwraps a compiled-in asset. A test loads every asset, so this cannot fail.
#[expect(clippy::panic, reason = "a broken asset fails the tests")]
pub fn expect_valid<T>(assets: Result<T, AssetError>) -> T {
    assets.unwrap_or_else(|error| panic!("broken asset: {error}"))
}

/// One asset file: the name and the lines of each section, without blanks and comments.
pub struct SpriteSheet(Vec<(&'static str, Vec<&'static str>)>);

impl SpriteSheet {
    /// Splits a file's text into its sections.
    pub fn new(text: &'static str) -> Self {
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

    /// The names of the sprites, which are the sections whose first line has no space.
    pub fn sprite_names(&self) -> impl Iterator<Item = &'static str> {
        self.names(|line| !line.contains(' '))
    }

    /// The names of the sections that are neither sprites nor palettes.
    pub fn list_names(&self) -> impl Iterator<Item = &'static str> {
        self.names(|line| line.contains(' ') && !line.contains('#'))
    }

    /// The names of the sections that are empty, or whose first line `is_wanted`.
    fn names(&self, is_wanted: fn(&&str) -> bool) -> impl Iterator<Item = &'static str> {
        let wanted = self.0.iter().filter(move |(_, lines)| lines.first().is_none_or(is_wanted));
        wanted.map(|&(name, _)| name)
    }

    /// The sprite in `section`, whose letters must all be in `palette`.
    pub fn sprite(&self, section: &str, palette: &Palette) -> Result<Sprite, AssetError> {
        let rows = self.lines(section)?;
        let width = rows.first().map_or(0, |row| row.len());
        for row in rows {
            let fault = |cause: &str| Err(AssetError::new(section, format!("'{row}' {cause}")));
            if row.bytes().any(|letter| letter != Sprite::CLEAR && palette.get(letter).is_none()) {
                return fault("has a letter with no colour");
            } else if row.len() != width {
                return fault(&format!("is not {width} wide like the first"));
            }
        }
        Ok(Sprite::new(width, rows.concat().into_bytes()))
    }

    /// The palette made of `sections`, each adding to and overriding those before it.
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

    /// Every palette by name. Each starts from the colours of the `base` sections.
    pub fn palettes(&self, base: &[&str]) -> Result<HashMap<&'static str, Palette>, AssetError> {
        let names = self.names(|line| line.contains('#'));
        names.map(|name| Ok((name, self.palette(&[base, &[name]].concat())?))).collect()
    }

    /// What follows `key` in a `section` of `key: value` lines.
    pub fn value(&self, section: &str, key: &str) -> Option<&'static str> {
        let mut pairs = self.lines(section).ok()?.iter().filter_map(|line| line.split_once(':'));
        pairs.find(|&(found, _)| found == key).map(|(_, value)| value.trim())
    }

    /// The lines of `section`. If two have that name, the first counts.
    pub fn lines(&self, section: &str) -> Result<&[&'static str], AssetError> {
        let mut filled = self.0.iter().filter(|(_, lines)| !lines.is_empty());
        match filled.find(|(name, _)| name.eq_ignore_ascii_case(section)) {
            Some((_, lines)) => Ok(lines),
            None => Err(AssetError::new(section, "is missing or empty".into())),
        }
    }
}

/// Reads a line such as `c #ff0000 196 on red`.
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
        let sheet = SpriteSheet::new(text.to_owned().leak());
        sheet.sprite("dot", &sheet.palette(&["coat"])?)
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
