//! How each fighter looks, read from `assets/fight/fighters`.

use std::sync::OnceLock;

use super::{
    effects::{outline, paint_facing},
    layout::home,
    parts::{HEIGHT, Parts, WIDTH},
    pose::Pose,
};
use crate::{
    art::{
        AssetError, Brush, Painter, Palette, ScalableSprite, Scale, Sprite, SpriteSheet,
        expect_valid,
    },
    ui::Colour,
};

/// Joins files into one sheet. Where two have a section of the same name, the earlier file wins.
macro_rules! sheet {
    ($($file:literal),*) => {
        concat!(
            $(include_str!(concat!("../../../../assets/fight/fighters/", $file, ".txt")),)*
            include_str!("../../../../assets/fight/fighters/arms.txt"),
            include_str!("../../../../assets/fight/common.txt")
        )
    };
}

/// The sheet of any fighter that a player made.
const HUMAN: &str = sheet!("human");
const HEROES: [&str; 4] = [
    sheet!("knight", "gear", "human"),
    sheet!("barbarian", "gear", "human"),
    sheet!("fencer", "gear", "human"),
    sheet!("cheesemonger", "gear", "human"),
];
const FOES: [&str; 5] =
    [sheet!("goose"), sheet!("troll"), sheet!("rat"), sheet!("skeleton"), sheet!("yug")];

/// What fills the sky when a fighter wins.
pub enum Victory {
    Plain,
    Confetti,
    Curds,
    Lightning,
}

/// A fighter in a pose and a place.
#[derive(Clone, Copy)]
pub struct PosedFighter<'a> {
    pub sprites: &'a FighterSprites,
    pub side: usize,
    pub pose: Pose,
    pub x: i32,
    pub height: i32,
    /// One colour for all of it, for a flash or an afterimage.
    pub tint: Option<Colour>,
}

impl<'a> PosedFighter<'a> {
    /// A fighter on the ground where `side` usually stands.
    pub fn at_home(
        painter: &Painter,
        sprites: &'a FighterSprites,
        side: usize,
        pose: Pose,
    ) -> Self {
        Self { sprites, side, pose, x: home(painter, side), height: 0, tint: None }
    }

    /// Paints it, facing the other side.
    pub fn paint(self, painter: &mut Painter) {
        let sprite = self.sprites.sprite(self.pose, painter.scale);
        let palette = self.sprites.palette.map(|own| self.tint.unwrap_or(own));
        let brush = Brush { palette: &palette, outline: Some(outline(painter)) };
        paint_facing(painter, sprite, self.side, painter.point(self.x, self.height), brush);
    }
}

/// The parts and colours of one fighter.
pub struct FighterSprites {
    palette: Palette,
    parts: Parts,
    /// Each pose, once it has been put together.
    poses: [OnceLock<ScalableSprite>; Pose::Fallen as usize + 1],
}

impl FighterSprites {
    /// The hero or foe called `name`. Any other name picks a hat, a weapon and colours.
    pub fn named(name: &str) -> Self {
        let mut sheets = HEROES.into_iter().chain(FOES).map(SpriteSheet::new);
        let own = sheets.find(|sheet| sheet.value("character", "name") == Some(name));
        Self::new(own.unwrap_or_else(|| SpriteSheet::new(HUMAN)), name)
    }

    /// The goose, the troll, the rat and the skeleton, who come to the feast.
    pub fn guests() -> [Self; 4] {
        let [guests @ .., _] = FOES;
        guests.map(|text| Self::new(SpriteSheet::new(text), ""))
    }

    fn new(sheet: SpriteSheet, name: &str) -> Self {
        let parts = Parts { sheet, name: name.to_lowercase(), outfit: Vec::new() };
        Self { palette: expect_valid(parts.palette()), parts, poses: Default::default() }
    }

    /// Changes its outfit: the words that follow `with` or `plus` in its sheet.
    pub fn dress(&mut self, outfit: &[&str]) {
        if self.parts.outfit != outfit {
            self.parts.outfit = outfit.iter().map(ToString::to_string).collect();
            self.palette = expect_valid(self.parts.palette());
            self.poses = Default::default();
        }
    }

    /// The backdrop's palette while it wears this outfit, such as the storm of Live Yug's rage.
    pub fn light(&self) -> Option<&'static str> {
        let mut sections = self.parts.worn("character", "with");
        sections.find_map(|section| self.parts.sheet.value(&section, "light"))
    }

    pub fn victory(&self) -> Victory {
        match self.parts.sheet.value("character", "victory") {
            Some("confetti") => Victory::Confetti,
            Some("curds") => Victory::Curds,
            Some("lightning") => Victory::Lightning,
            _ => Victory::Plain,
        }
    }

    /// The backdrop's palette once it has won.
    pub fn victory_light(&self) -> &'static str {
        self.parts.sheet.value("character", "victory light").unwrap_or("dawn")
    }

    /// The effect that flies from its blows for each point of bonus, if it has one.
    pub fn bonus_effect(&self) -> Option<&'static str> {
        self.parts.sheet.value("character", "bonus")
    }

    /// The word across the sky when its parry hurts the foe.
    pub fn recoil_banner(&self) -> &'static str {
        self.parts.sheet.value("character", "recoil").unwrap_or("SPIKES!")
    }

    /// The fighter in `pose`, facing right.
    fn sprite(&self, pose: Pose, scale: Scale) -> &Sprite {
        let assemble = || {
            let mut whole = Sprite::blank(WIDTH, HEIGHT);
            for (_, layer) in expect_valid(self.layers(pose)) {
                whole.stamp(&layer, 0, 0);
            }
            ScalableSprite::new(whole)
        };
        self.poses[pose as usize].get_or_init(assemble).at(scale)
    }

    /// The name and the placed sprite of each part of `pose`, from back to front.
    fn layers(&self, pose: Pose) -> Result<Vec<(&str, Sprite)>, AssetError> {
        let line_of = |pose: Pose| self.parts.sheet.value("poses", pose.key());
        let line = line_of(pose).or(line_of(Pose::Guard)).unwrap_or_default();
        line.split(',').map(|placement| self.parts.layer(placement, &self.palette)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POSES: [Pose; 11] = {
        use Pose::*;
        [Guard, WindUp, Raise, Taunt, Attack, Hurt, Parry, Eat, Cheer, Feast, Fallen]
    };

    const SPOILS: [&str; 10] =
        ["axe", "sword", "horn", "shield", "spikes", "helm", "mail", "cheddar", "fondue", "boots"];
    const CLOTHES_SKIN_AND_HAIR: [u8; 3] = *b"tfm";

    fn characters() -> impl Iterator<Item = FighterSprites> {
        HEROES.into_iter().chain(FOES).map(|text| FighterSprites::new(SpriteSheet::new(text), ""))
    }

    fn made_by_players() -> impl Iterator<Item = FighterSprites> {
        (0..40).map(|number| FighterSprites::named(&format!("Ada {number}")))
    }

    fn count_distinct<T: PartialEq>(items: &[T]) -> usize {
        (0..items.len()).filter(|&index| !items[..index].contains(&items[index])).count()
    }

    #[test]
    fn the_art_gives_each_character_its_own_look_and_a_pose_for_each_intent() {
        let names =
            characters().filter_map(|sprites| sprites.parts.sheet.value("character", "name"));
        assert_eq!(count_distinct(&names.collect::<Vec<_>>()), HEROES.len() + FOES.len());
        for sprites in characters() {
            let shown = [Pose::Guard, Pose::WindUp, Pose::Raise, Pose::Taunt];
            assert_eq!(count_distinct(&shown.map(|pose| sprites.sprite(pose, Scale::ONE))), 4);
        }
    }

    #[test]
    fn the_art_has_each_character_on_the_road() {
        for sprites in characters() {
            let shown = [Pose::March, Pose::Small];
            assert_eq!(count_distinct(&shown.map(|pose| sprites.sprite(pose, Scale::ONE))), 2);
        }
    }

    fn dressed(text: &'static str, outfit: &[&str]) -> FighterSprites {
        let mut sprites = FighterSprites::new(SpriteSheet::new(text), "");
        sprites.dress(outfit);
        sprites
    }

    #[test]
    fn the_art_shows_each_spoil_on_each_hero() {
        for (index, hero) in HEROES.into_iter().enumerate() {
            let bare = dressed(hero, &[]);
            for spoil in SPOILS {
                let wearing = dressed(hero, &[spoil]);
                let differs =
                    |pose| wearing.sprite(pose, Scale::ONE) != bare.sprite(pose, Scale::ONE);
                let is_hers_already = (index, spoil) == (3, "fondue");
                assert!(differs(Pose::Guard) || is_hers_already, "{spoil} on hero {index}");
            }
        }
    }

    #[test]
    fn a_name_chooses_a_look_whatever_its_case() {
        let look = |sprites: FighterSprites| {
            (
                sprites.sprite(Pose::Guard, Scale::ONE).clone(),
                CLOTHES_SKIN_AND_HAIR.map(|letter| sprites.palette.get(letter)),
            )
        };
        assert_eq!(look(FighterSprites::named("Zoë")), look(FighterSprites::named("ZOË")));
        assert!(count_distinct(&made_by_players().map(look).collect::<Vec<_>>()) >= 38);
    }

    #[test]
    fn no_weapon_crosses_its_owners_face() {
        let is_weapon = |part: &str| {
            ["weapon", "axe", "club", "rapier", "sceptre"].iter().any(|kind| part.starts_with(kind))
        };
        let armed = HEROES.into_iter().flat_map(|hero| SPOILS.map(|spoil| dressed(hero, &[spoil])));
        for sprites in characters().chain(armed).chain(made_by_players()) {
            for pose in POSES {
                let layers = sprites.layers(pose).unwrap();
                let is_face = |part: &str| part == "face" || part.starts_with("head");
                let (_, face) = layers.iter().find(|(part, _)| is_face(part)).unwrap();
                for (_, weapon) in layers.iter().filter(|(part, _)| is_weapon(part)) {
                    // The order of two layers matters only if they overlap.
                    let [mut under, mut over] = [weapon.clone(), face.clone()];
                    under.stamp(face, 0, 0);
                    over.stamp(weapon, 0, 0);
                    assert!(under == over, "{} in {pose:?}", sprites.parts.name);
                }
            }
        }
    }
}
