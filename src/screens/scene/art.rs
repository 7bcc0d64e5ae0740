//! The giraffe game's sprites and palettes, read from `assets/giraffe`.

use std::sync::LazyLock;

use crate::ui::{AssetError, Palette, Sprite, SpriteSheet, expect_valid};

const SPRITES: &str = include_str!("../../../assets/giraffe/sprites.txt");
const PALETTES: &str = include_str!("../../../assets/giraffe/palettes.txt");

/// All the art of the game.
pub static ART: LazyLock<Art> = LazyLock::new(|| expect_valid(Art::read()));

/// The sprites and palettes, by name. Arrays follow the enums of `figure`.
pub struct Art {
    pub coats: [Palette; 4],
    pub passed_coat: Palette,
    /// From morning to night.
    pub skies: [Palette; 5],
    /// For the high-contrast theme.
    pub high_contrast_sky: Palette,

    pub heads: [Sprite; 4],
    pub neck: Sprite,
    pub bodies: [Sprite; 3],
    /// One leg through a stride; the first stands still.
    pub legs: [Sprite; 4],
    pub scarves: [Sprite; 2],

    pub heart: Sprite,
    pub small_heart: Sprite,
    pub broken_heart: Sprite,
    pub sparkle: Sprite,
    pub acacia: Sprite,
    pub far_acacia: Sprite,
    pub clouds: [Sprite; 2],
    pub title_neck: Sprite,
    pub title_and: Sprite,
}

impl Art {
    fn read() -> Result<Self, AssetError> {
        let (sprites, palettes) = (SpriteSheet::new(SPRITES), SpriteSheet::new(PALETTES));
        let coat = |name| palettes.palette(&["giraffe", name]);
        let sky = |name| palettes.palette(&[name]);
        let (player, morning) = (coat("player")?, sky("morning")?);
        let part = |name| sprites.sprite(name, &player);
        let scenery = |name| sprites.sprite(name, &morning);
        Ok(Self {
            coats: [player.clone(), coat("herd")?, coat("giant")?, coat("golden")?],
            passed_coat: coat("passed")?,
            skies: [morning.clone(), sky("noon")?, sky("sunset")?, sky("dusk")?, sky("night")?],
            high_contrast_sky: sky("high contrast")?,
            heads: [
                part("head")?,
                part("head blinking")?,
                part("head kissing")?,
                part("head sad")?,
            ],
            neck: part("neck")?,
            bodies: [part("body")?, part("calf body")?, part("giant body")?],
            legs: [part("leg")?, part("leg back")?, part("leg lifted")?, part("leg forward")?],
            scarves: [part("scarf")?, part("scarf blowing")?],
            heart: part("heart")?,
            small_heart: part("small heart")?,
            broken_heart: part("broken heart")?,
            sparkle: part("sparkle")?,
            acacia: scenery("acacia")?,
            far_acacia: scenery("far acacia")?,
            clouds: [scenery("cloud")?, scenery("small cloud")?],
            title_neck: part("title neck")?,
            title_and: part("title and")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(palette: &Palette) -> String {
        (0..128).filter(|&letter| palette.get(letter).is_some()).map(char::from).collect()
    }

    #[test]
    fn the_art_is_whole() {
        let art = Art::read().unwrap();
        for coat in art.coats.iter().chain([&art.passed_coat]) {
            assert_eq!(letters(coat), letters(&art.coats[0]));
        }
        for sky in art.skies.iter().chain([&art.high_contrast_sky]) {
            assert_eq!(letters(sky), letters(&art.skies[0]));
        }
        for head in &art.heads {
            assert_eq!((head.width(), head.height()), (art.heads[0].width(), 8));
        }
    }
}
