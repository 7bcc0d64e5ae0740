//! Sprites by name, each enlarged only once for each scale.

use std::{collections::HashMap, sync::OnceLock};

use super::{AssetError, Palette, Scale, Sprite, SpriteSheet};

/// A sprite that can be had at any scale.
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

    /// The sprite at a scale, enlarged from its largest drawing whose own scale divides that.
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

/// The sprites of some sheets.
#[derive(Default)]
pub struct SpriteSet(pub(super) HashMap<&'static str, ScalableSprite>);

impl SpriteSet {
    /// These and the sprites of a sheet, whose letters must all be in `palette`. Sections such as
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

    /// The sprite that has a name in the assets. Tests paint everything, so the name is there.
    pub fn get(&self, name: &str, scale: Scale) -> &Sprite {
        self.0[name].at(scale)
    }
}
