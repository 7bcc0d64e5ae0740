//! The battle's sprites and palettes, read from `assets/battle`.

use std::sync::LazyLock;

use crate::ui::{AssetError, Palette, Sprite, SpriteSheet, expect_valid};

const SPRITES: &str = include_str!("../../../assets/battle/sprites.txt");
const PALETTES: &str = include_str!("../../../assets/battle/palettes.txt");

/// All the art of the battle.
pub static ART: LazyLock<Art> = LazyLock::new(|| expect_valid(Art::read()));

/// One fighter in each pose, facing the other.
pub struct Poses {
    pub on_guard: Sprite,
    pub striking: Sprite,
    pub cheering: Sprite,
    pub fallen: Sprite,
}

/// The colours of the whole stage under one sky.
pub struct StagePalettes {
    pub normal: Palette,
    /// For the high-contrast theme.
    pub high_contrast: Palette,
}

/// The sprites and palettes, by name.
pub struct Art {
    pub fighters: [Poses; 2],
    pub evening: StagePalettes,
    /// The sky of each ending.
    pub endings: [StagePalettes; 3],
    pub castle: Sprite,
    pub pine: Sprite,
    pub curd: Sprite,
    pub spark: Sprite,
    pub lightning: Sprite,
    pub crow: Sprite,
    pub crow_flying: Sprite,
}

impl Art {
    fn read() -> Result<Self, AssetError> {
        let (sprites, palettes) = (SpriteSheet::new(SPRITES), SpriteSheet::new(PALETTES));
        let sky = |name| {
            let normal = palettes.palette(&["fighters", name])?;
            Ok(StagePalettes {
                normal,
                high_contrast: palettes.palette(&["fighters", name, "high contrast"])?,
            })
        };
        let evening = sky("evening")?;
        let sprite = |name: &str| sprites.sprite(name, &evening.normal);
        let poses = |name: &str, turn: fn(Sprite) -> Sprite| {
            let with_arm = |arm: &str| {
                let mut body = sprite(name)?;
                body.stamp(&sprite(&format!("{name} {arm}"))?, 0, 0);
                Ok(turn(body))
            };
            Ok(Poses {
                on_guard: with_arm("on guard")?,
                striking: with_arm("striking")?,
                cheering: with_arm("cheering")?,
                fallen: turn(sprite(&format!("{name} fallen"))?),
            })
        };
        Ok(Self {
            fighters: [poses("knight", |sprite| sprite)?, poses("villain", Sprite::mirrored)?],
            endings: [sky("dawn")?, sky("storm")?, sky("night")?],
            castle: sprite("castle")?,
            pine: sprite("pine")?,
            curd: sprite("curd")?,
            spark: sprite("spark")?,
            lightning: sprite("lightning")?,
            crow: sprite("crow")?,
            crow_flying: sprite("crow flying")?,
            evening,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_art_is_whole() {
        let art = Art::read().unwrap();
        for sky in &art.endings {
            let lacks = |letter| {
                art.evening.normal.get(letter).is_some() != sky.normal.get(letter).is_some()
            };
            assert_eq!((0..128).find(|&letter| lacks(letter)).map(char::from), None);
        }
    }
}
