//! The format of backdrops: sections of a sprite sheet that list layers, from back to front.
//!
//! Lengths are the art's pixels, and single letters are colours of the palette.
//!
//! | Line | Layer |
//! |---|---|
//! | `sky 1234` | A blend through these colours, from the top to the horizon |
//! | `hills H 5 1.5 59 n` | Their height, swell and wavelength, and any colour for their crest |
//! | `ground P G 0` | Far and near ground, which meet this many canvas rows below the feet |
//! | `prop tall pine 9% horizon-1 shaded` | A sprite, its [`Across`] and its [`Height`] |
//! | `stars Z`, `twinkles Z n`, `stripes p`, `tufts J`, `rain w 3`, `fireflies Y` | A [`Texture`] |
//!
//! Monochrome leaves out whatever has no colour that is on, unless it is a `shaded` prop.

use std::collections::HashMap;

use super::{
    AssetError, Palette, SpriteSet, SpriteSheet,
    texture::{self, Texture},
};

/// What is behind the characters. A game can paint things of its own between the sections.
pub struct Backdrop(HashMap<&'static str, Vec<Layer>>);

/// One line of a backdrop.
pub(super) enum Layer {
    Sky(&'static str),
    Hills(Hills),
    Ground { far: u8, near: u8, drop: i32 },
    Prop(Prop),
    Texture { paint: Texture, colour: u8, behind: u8 },
}

/// Rolling hills above the horizon.
#[derive(Clone, Copy)]
pub(super) struct Hills {
    pub colour: u8,
    pub height: f32,
    pub swell: f32,
    pub wavelength: f32,
    pub crest: Option<u8>,
}

/// A sprite in its place.
pub(super) struct Prop {
    pub sprite: String,
    pub across: Across,
    pub height: Height,
    pub is_shaded: bool,
}

/// Where the middle of a prop is.
#[derive(Clone, Copy)]
pub(super) enum Across {
    /// `9%`: this far across the picture.
    Percent(i32),
    /// `-18`: this far right of the origin, and again after every [`Backdrop::WIDTH`].
    FromOrigin(i32),
    /// `all`: it is repeated all the way.
    Tiled,
}

/// How high a prop is.
#[derive(Clone, Copy)]
pub(super) enum Height {
    /// `horizon+8`: it stands this far above the horizon.
    AboveHorizon(i32),
    /// `ground+6`: it stands this far above the characters' feet.
    AboveGround(i32),
    /// `12%`: its top is this far down the sky.
    Percent(i32),
    /// `all`: it is repeated from the horizon to the top.
    Tiled,
}

impl Backdrop {
    /// The width after which props that are placed from the origin come round again.
    pub const WIDTH: i32 = 124;

    /// Reads the sections of `sheet` that list layers. They may use only `sprites` and `palette`.
    pub fn read(
        sheet: &SpriteSheet,
        sprites: &SpriteSet,
        palette: &Palette,
    ) -> Result<Self, AssetError> {
        let mut sections = HashMap::new();
        for name in sheet.list_names() {
            let layers = sheet.lines(name)?.iter().map(|line| {
                let cause = || format!("'{line}' is no layer, or lacks its sprite or colour");
                parse_layer(line, sprites, palette).ok_or_else(|| AssetError::new(name, cause()))
            });
            sections.insert(name, layers.collect::<Result<_, _>>()?);
        }
        Ok(Self(sections))
    }

    /// The layers of `section`. Panics if it is missing, which the tests rule out by painting all.
    pub(super) fn layers(&self, section: &str) -> &[Layer] {
        &self.0[section]
    }
}

fn parse_layer(line: &'static str, sprites: &SpriteSet, palette: &Palette) -> Option<Layer> {
    let has_colour = |letter: u8| palette.get(letter).is_some();
    let colour = |word: &str| match *word.as_bytes() {
        [letter] if has_colour(letter) => Some(letter),
        _ => None,
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    Some(match words[..] {
        ["sky", letters] if letters.bytes().all(has_colour) => Layer::Sky(letters),
        ["hills", letter, height, swell, wavelength, ref crest @ ..] => Layer::Hills(Hills {
            colour: colour(letter)?,
            height: height.parse().ok()?,
            swell: swell.parse().ok()?,
            wavelength: wavelength.parse().ok()?,
            crest: if crest.is_empty() { None } else { Some(colour(&crest.concat())?) },
        }),
        ["ground", far, near, drop] => {
            Layer::Ground { far: colour(far)?, near: colour(near)?, drop: drop.parse().ok()? }
        }
        ["prop", ref rest @ ..] => {
            Layer::Prop(parse_prop(rest).filter(|prop| sprites.0.contains_key(&*prop.sprite))?)
        }
        [name, letter, ref behind @ ..] => Layer::Texture {
            paint: texture::named(name)?,
            colour: colour(letter)?,
            behind: colour(behind.first().unwrap_or(&letter))?,
        },
        _ => return None,
    })
}

/// Reads the words after `prop`: `tall pine 9% horizon-1 shaded` is the sprite `tall pine`, 9% of
/// the way across, and standing one pixel below the horizon.
fn parse_prop(words: &[&str]) -> Option<Prop> {
    let shaded = words.strip_suffix(&["shaded"]);
    let [name @ .., across, height] = shaded.unwrap_or(words) else { return None };
    let across = match across.strip_suffix('%') {
        Some(percent) => Across::Percent(percent.parse().ok()?),
        None if *across == "all" => Across::Tiled,
        None => Across::FromOrigin(across.parse().ok()?),
    };
    let height = if let Some(lift) = height.strip_prefix("horizon") {
        Height::AboveHorizon(lift.parse().ok()?)
    } else if let Some(lift) = height.strip_prefix("ground") {
        Height::AboveGround(lift.parse().ok()?)
    } else if *height == "all" {
        Height::Tiled
    } else {
        Height::Percent(height.strip_suffix('%')?.parse().ok()?)
    };
    Some(Prop { sprite: name.join(" "), across, height, is_shaded: shaded.is_some() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faulty_layer_is_named() {
        let read = |line: &str| {
            let text = format!("[coat]\nc #ff0000 196 on\n[red dot]\nc\n[far]\n{line}");
            let sheet = SpriteSheet::new(text.leak());
            let palette = sheet.palette(&["coat"])?;
            Backdrop::read(&sheet, &SpriteSet::default().with(&sheet, &palette)?, &palette)
        };
        assert_eq!(read("prop red dot 9% ground+1 shaded").unwrap().layers("far").len(), 1);
        for line in ["prop dot 9% ground+1", "prop red dot 9% 1", "stars x", "hills c 5", "fog c"] {
            let error = read(line).err().unwrap().to_string();
            assert!(error.starts_with(&format!("section [far]: '{line}'")), "{error}");
        }
    }
}
