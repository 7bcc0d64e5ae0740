//! The places where fights happen, read from `assets/fight/backdrops`.

use std::{collections::HashMap, sync::LazyLock};

use super::stage::colours::WHITE;
use crate::{
    art::{AssetError, Backdrop, Painter, Palette, Scenery, SpriteSet, SpriteSheet, expect_valid},
    ui::{Colour, ColourDepth},
};

macro_rules! sheets {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../assets/fight/backdrops/", $name, ".txt")))),*]
    };
}

const SHEETS: [(&str, &str); 7] =
    sheets!("field", "road", "mill", "forest", "harbour", "graveyard", "keep");

static PLACES: LazyLock<[Place; SHEETS.len()]> =
    LazyLock::new(|| SHEETS.map(|(_, text)| expect_valid(Place::read(text))));

/// A backdrop with sprites and colours of its own.
pub struct Place {
    backdrop: Backdrop,
    sprites: SpriteSet,
    /// `colours` is the usual palette. Others, such as `dawn`, light it differently.
    palettes: HashMap<&'static str, Palette>,
}

impl Place {
    /// The place called `name`, or else the field.
    pub fn named(name: &str) -> &'static Self {
        &PLACES[SHEETS.iter().position(|&(known, _)| known == name).unwrap_or(0)]
    }

    fn read(text: &'static str) -> Result<Self, AssetError> {
        let sheet = SpriteSheet::new(text);
        let palette = sheet.palette(&["colours"])?;
        let sprites = SpriteSet::default().with(&sheet, &palette)?;
        let backdrop = Backdrop::read(&sheet, &sprites, &palette)?;
        Ok(Self { backdrop, sprites, palettes: sheet.palettes(&["colours"])? })
    }

    /// Fills the canvas in the palette called `light`. A `next` of `("dawn", 0.5)` is halfway
    /// through a fade to that palette. A palette that this place lacks is ignored.
    pub fn paint(
        &'static self,
        painter: &mut Painter,
        light: Option<&str>,
        next: Option<(&str, f32)>,
    ) {
        let lit = light.and_then(|name| self.palettes.get(name));
        let mut palette = lit.unwrap_or(&self.palettes["colours"]).clone();
        if let Some((name, share)) = next
            && let Some(target) = self.palettes.get(name)
        {
            // A few steps look like a fade, and cost far less to send than one for each frame.
            palette = palette.blend(target, ((share * 8.0).floor() / 6.0).min(1.0));
        }
        if painter.theme.high_contrast() {
            palette = palette.map(dark_grey);
        }
        Scenery::new(&self.backdrop, &self.sprites, palette).paint(painter, "layers");
        if painter.theme.depth == ColourDepth::Monochrome {
            // The gap above this line keeps the fighters' feet apart from it.
            let width = painter.canvas.width();
            let ground = painter.ground_y;
            painter.canvas.fill(0..width, ground..painter.canvas.height(), Colour::default());
            painter.canvas.fill(0..width, ground + 1..ground + 2, painter.colour(WHITE));
        }
    }
}

/// `colour` as a dark grey, for a backdrop in the high-contrast theme.
fn dark_grey(colour: Colour) -> Colour {
    let step = colour.rgb.into_iter().map(|channel| channel / 96).sum::<u8>();
    Colour { rgb: [8 + 10 * step; 3], index: 232 + step, ..colour }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_art_of_every_backdrop_is_whole() {
        for light in ["dawn", "storm", "night"] {
            assert!(Place::named("field").palettes.contains_key(light), "{light}");
        }
        assert!(Place::named("keep").palettes.contains_key("dawn"));
    }
}
