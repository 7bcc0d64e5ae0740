//! Sprites by name, each enlarged only once for each scale.

use std::{collections::HashMap, sync::OnceLock};

use super::{AssetError, Palette, Scale, Sprite, SpriteSheet};

/// A sprite, with its enlargements cached.
pub struct ScalableSprite {
    plain: Sprite,
    /// Finer drawings of it, the largest first, with the scale that each was made for.
    finer: Vec<(f32, Sprite)>,
    enlarged: Vec<OnceLock<Sprite>>,
}

impl ScalableSprite {
    /// A sprite that has one drawing.
    pub fn new(plain: Sprite) -> Self {
        let enlarged = vec![OnceLock::new(); usize::from(Scale::LARGEST.0) + 1];
        Self { plain, finer: Vec::new(), enlarged }
    }

    /// The sprite at `scale`, made from the finest drawing that needs only a whole enlargement:
    /// scale 3 doubles the `x1.5` drawing, and scale 4 the `x2` one.
    pub fn at(&self, scale: Scale) -> &Sprite {
        self.enlarged[usize::from(scale.0)].get_or_init(|| {
            let factor = scale.factor();
            match self.finer.iter().find(|(own, _)| factor % own == 0.0) {
                Some((own, drawing)) => drawing.resized(factor / own),
                None => self.plain.resized(factor),
            }
        })
    }
}

/// A game's sprites, by name.
#[derive(Default)]
pub struct SpriteSet(pub(super) HashMap<&'static str, ScalableSprite>);

impl SpriteSet {
    /// Adds the sprites of `sheet`, whose letters must all be in `palette`. Sections such as
    /// `[heart x2]` and `[heart x1.5]` are finer drawings of `[heart]`.
    pub fn with(mut self, sheet: &SpriteSheet, palette: &Palette) -> Result<Self, AssetError> {
        for name in sheet.sprite_names().filter(|name| !name.contains(" x")) {
            let mut sprite = ScalableSprite::new(sheet.sprite(name, palette)?);
            for factor in [2.0, 1.5] {
                let section = format!("{name} x{factor}");
                if sheet.lines(&section).is_ok() {
                    sprite.finer.push((factor, sheet.sprite(&section, palette)?));
                }
            }
            self.0.insert(name, sprite);
        }
        Ok(self)
    }

    /// The sprite called `name`. Panics if there is none, which the tests rule out by painting all.
    pub fn get(&self, name: &str, scale: Scale) -> &Sprite {
        self.0[name].at(scale)
    }
}
