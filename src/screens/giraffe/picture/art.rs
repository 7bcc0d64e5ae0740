//! The giraffe game's sprites and palettes, read from `assets/giraffe`.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use az::{Az, SaturatingAs};
use ratatui::layout::Rect;

use crate::art::{AssetError, Brush, Palette, Sprite, SpriteSheet, expect_valid};

/// Each file of palettes, with the sections that all its palettes start from.
const PALETTE_FILES: [(&str, &[&str]); 2] = [
    (include_str!("../../../../assets/giraffe/coats.txt"), &["giraffe", "herd"]),
    (include_str!("../../../../assets/giraffe/lands.txt"), &["dawn"]),
];
/// Each file of sprites, with a palette that has its letters.
const SPRITE_FILES: [(&str, &str); 4] = [
    (include_str!("../../../../assets/giraffe/animals.txt"), "player"),
    (include_str!("../../../../assets/giraffe/looks.txt"), "player"),
    (include_str!("../../../../assets/giraffe/things.txt"), "player"),
    (include_str!("../../../../assets/giraffe/scenery.txt"), "dawn"),
];
/// The scales at which pictures are drawn. Faces have art of their own for the one fraction.
const SCALES: [f32; 6] = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0];

static PALETTES: LazyLock<HashMap<&str, Palette>> = LazyLock::new(|| expect_valid(read_palettes()));
static ART: [OnceLock<Art>; SCALES.len()] = [const { OnceLock::new() }; SCALES.len()];

/// The palette that has a name in the assets. A test draws everything, so the name is there.
pub fn palette(name: &str) -> &'static Palette {
    &PALETTES[name]
}

fn read_palettes() -> Result<HashMap<&'static str, Palette>, AssetError> {
    let mut palettes = HashMap::new();
    for (text, base) in PALETTE_FILES {
        let sheet = SpriteSheet::new(text);
        for name in sheet.names() {
            palettes.insert(name, sheet.palette(&[base, &[name]].concat())?);
        }
    }
    Ok(palettes)
}

/// Every sprite, at one scale.
pub struct Art {
    /// Canvas pixels to one of the smallest picture's.
    pub scale: f32,
    sprites: HashMap<&'static str, Sprite>,
}

impl Art {
    /// The largest art with which a picture of some size, at its smallest, fits some cells.
    pub fn fitting(area: Rect, width: f32, height: f32) -> &'static Self {
        Self::at_most(Brush::scale_to_fit(area, width, height))
    }

    /// The art one scale down, or this if it is the smallest.
    pub fn smaller(&self) -> &'static Self {
        Self::at_most(self.scale - 0.5)
    }

    fn at_most(scale: f32) -> &'static Self {
        let index = SCALES.iter().rposition(|&candidate| candidate <= scale).unwrap_or(0);
        ART[index].get_or_init(|| expect_valid(Self::read(SCALES[index])))
    }

    /// The sprite that has a name in the assets. A test draws everything, so the name is there.
    pub fn sprite(&self, name: &str) -> &Sprite {
        &self.sprites[name]
    }

    /// A length in the smallest picture's pixels, in those of the canvas.
    pub fn scaled(&self, length: impl Into<f64>) -> i32 {
        (length.into() * f64::from(self.scale)).round().saturating_as()
    }

    /// The scale rounded down, for lettering and dots.
    pub fn whole_scale(&self) -> i32 {
        self.scale.az()
    }

    /// Enlarges each sprite from its largest drawing whose scale divides this one.
    fn read(scale: f32) -> Result<Self, AssetError> {
        let mut sprites = HashMap::new();
        for (text, palette_name) in SPRITE_FILES {
            let sheet = SpriteSheet::new(text);
            for name in sheet.names().filter(|name| !name.contains(" x")) {
                let drawn_for = |drawn: f32| {
                    let section = format!("{name} x{drawn}");
                    let divides = (scale / drawn).fract() == 0.0;
                    (divides && sheet.lines(&section).is_ok()).then_some((section, drawn))
                };
                let (section, drawn) =
                    drawn_for(2.0).or_else(|| drawn_for(1.5)).unwrap_or((name.into(), 1.0));
                let sprite = sheet.sprite(&section, palette(palette_name))?;
                sprites.insert(name, sprite.enlarged(scale / drawn));
            }
        }
        Ok(Self { scale, sprites })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_art_is_whole_and_every_head_is_the_same_size() {
        read_palettes().unwrap();
        for scale in SCALES {
            let art = Art::read(scale).unwrap();
            for (name, head) in art.sprites.iter().filter(|(name, _)| name.ends_with("head")) {
                let size = (head.width(), head.height());
                assert_eq!(size, (art.scaled(12), art.scaled(8)), "{name} at {scale}");
            }
        }
    }

    #[test]
    fn no_face_or_lettering_is_enlarged_by_a_fraction() {
        for (text, _) in &SPRITE_FILES[..3] {
            let names: Vec<_> = SpriteSheet::new(text).names().collect();
            let is_exact = |name: &&&str| {
                name.ends_with("head") || name.starts_with("title") || *text == SPRITE_FILES[1].0
            };
            for name in names.iter().filter(is_exact).filter(|name| !name.contains(" x")) {
                assert!(names.contains(&&*format!("{name} x1.5")), "{name}");
            }
        }
    }
}
