//! How each fighter looks, read from `assets/fight/fighters`.
//!
//! A fighter's sheet has a sprite for each part, and a line for each pose that places those parts:
//! `guard: legs -3 0, body -9 3, head 1 12`. Its name and its outfit choose among a part's sprites.

use std::sync::OnceLock;

use strum::{EnumCount, EnumString, IntoStaticStr};

use super::effects::{outline, paint_facing};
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

/// The size of every pose. A fighter stands on the middle of the bottom edge.
const WIDTH: i32 = 52;
const HEIGHT: i32 = 26;

/// A way to stand, whose key in `[poses]` is like `wind_up`. A fighter that lacks one stays on guard.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Pose {
    Guard,
    /// About to strike.
    WindUp,
    /// About to smash.
    Raise,
    Taunt,
    Attack,
    Hurt,
    Parry,
    Eat,
    Cheer,
    /// At ease, with a curd.
    Feast,
    /// Running off with a curd.
    Carry,
    /// All but the head.
    Headless,
    /// The head alone.
    Head,
    /// As narrow as it can stand, for the road.
    March,
    /// In miniature, for a small road.
    Small,
    Fallen,
}

/// What fills the sky when a fighter wins.
#[derive(EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Victory {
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

impl PosedFighter<'_> {
    /// Paints it, facing the other side.
    pub fn paint(self, painter: &mut Painter) {
        let sprite = self.sprites.sprite(self.pose, painter.scale);
        let palette = self.sprites.palette().map(|own| self.tint.unwrap_or(own));
        let brush = Brush { palette: &palette, outline: Some(outline(painter)) };
        paint_facing(painter, sprite, self.side, painter.point(self.x, self.height), brush);
    }
}

/// The parts and colours of one fighter.
pub struct FighterSprites {
    sheet: SpriteSheet,
    /// Its hash picks one of `[hat 1]`, `[hat 2]` and so on.
    name: String,
    /// With `helm` in it, `[hat with helm]` replaces `[hat]`, and `[hat plus helm]` goes over it.
    outfit: Vec<String>,
    /// Its colours, once they have been read.
    palette: OnceLock<Palette>,
    /// Each pose, once it has been put together.
    poses: [OnceLock<ScalableSprite>; Pose::COUNT],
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
        Self {
            sheet,
            name: name.to_lowercase(),
            outfit: Vec::new(),
            palette: OnceLock::new(),
            poses: Default::default(),
        }
    }

    /// Changes its outfit: the words that follow `with` or `plus` in its sheet.
    pub fn dress(&mut self, outfit: &[&str]) {
        if self.outfit != outfit {
            self.outfit = outfit.iter().map(ToString::to_string).collect();
            self.palette = OnceLock::new();
            self.poses = Default::default();
        }
    }

    /// The backdrop's palette while it wears this outfit, such as the storm of Live Yug's rage.
    pub fn light(&self) -> Option<&'static str> {
        let mut sections = self.worn("character", "with");
        sections.find_map(|section| self.sheet.value(&section, "light"))
    }

    pub fn victory(&self) -> Option<Victory> {
        self.sheet.value("character", "victory")?.parse().ok()
    }

    /// The backdrop's palette once it has won.
    pub fn victory_light(&self) -> &'static str {
        self.sheet.value("character", "victory light").unwrap_or("dawn")
    }

    /// The effect that flies from its blows for each point of bonus, if it has one.
    pub fn bonus_effect(&self) -> Option<&'static str> {
        self.sheet.value("character", "bonus")
    }

    /// The word across the sky when its parry hurts the foe.
    pub fn recoil_banner(&self) -> &'static str {
        self.sheet.value("character", "recoil").unwrap_or("SPIKES!")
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
        let line_of = |pose: Pose| self.sheet.value("poses", pose.into());
        let line = line_of(pose).or(line_of(Pose::Guard)).unwrap_or_default();
        line.split(',').map(|placement| self.layer(placement)).collect()
    }

    /// The colours of the sheet, and those that the name and the outfit choose.
    fn palette(&self) -> &Palette {
        self.palette.get_or_init(|| {
            let mut sections = vec!["common colours".into(), "colours".into()];
            if self.sheet.value("character", "name").is_none() {
                sections.extend(["clothes", "skin", "hair"].map(|kind| self.section(kind)));
            }
            sections.extend(self.worn("colours", "with"));
            let sections: Vec<&str> = sections.iter().map(String::as_str).collect();
            expect_valid(self.sheet.palette(&sections))
        })
    }

    /// Draws one `placement` on a blank pose. `sword 5 7 mirror` is the sprite `[sword]`, flipped,
    /// with its left edge 5 pixels right of the fighter's middle and its bottom 7 above the ground.
    fn layer<'a>(&self, placement: &'a str) -> Result<(&'a str, Sprite), AssetError> {
        let error = || AssetError::new("poses", format!("'{placement}' should be like 'arm 3 6'"));
        let words: Vec<&str> = placement.split_whitespace().collect();
        let [part, left, bottom, changes @ ..] = &words[..] else { return Err(error()) };
        let left: i32 = left.parse().map_err(|_| error())?;
        let bottom: i32 = bottom.parse().map_err(|_| error())?;
        let usual = self.section(part);
        let usual_width = self.sheet.sprite(&usual, self.palette())?.width();
        let shown = self.worn(part, "with").last().unwrap_or(usual);
        let mut layer = Sprite::blank(WIDTH, HEIGHT);
        for section in [shown].into_iter().chain(self.worn(part, "plus")) {
            let mut sprite = self.sheet.sprite(&section, self.palette())?;
            // A longer weapon that points backwards keeps its hilt in the hand.
            let overhang = if changes == ["mirror"] { sprite.width() - usual_width } else { 0 };
            for &change in changes {
                sprite = match change {
                    "mirror" => sprite.mirrored(),
                    "turn" => sprite.turned(),
                    _ => return Err(error()),
                };
            }
            layer.stamp(&sprite, WIDTH / 2 + left - overhang, HEIGHT - bottom - sprite.height());
        }
        Ok((part, layer))
    }

    /// The outfit's sections for `part`: `worn("hat", "with")` may give `hat with helm`.
    fn worn(&self, part: &str, joiner: &str) -> impl Iterator<Item = String> {
        let sections = self.outfit.iter().map(move |item| format!("{part} {joiner} {item}"));
        sections.filter(|section| self.sheet.lines(section).is_ok())
    }

    /// The section that draws `part`: `hat`, or else a numbered one such as `hat 3`. Parts that
    /// start with the same word, as `weapon_level` and `weapon_slant` do, get the same number.
    fn section(&self, part: &str) -> String {
        let exists = |section: &String| self.sheet.lines(section).is_ok();
        if exists(&part.into()) {
            return part.into();
        }
        let mut choices: Vec<String> =
            (1..100).map(|number| format!("{part} {number}")).take_while(exists).collect();
        let kind = part.split('_').next().unwrap_or(part);
        match hash(self.name.bytes().chain(kind.bytes())).checked_rem(choices.len()) {
            Some(index) => choices.swap_remove(index),
            None => part.into(),
        }
    }
}

/// The top half of the FNV-1a hash. Unlike the standard hasher, it is the same in every release.
fn hash(bytes: impl Iterator<Item = u8>) -> usize {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    az::cast(bytes.fold(0x811c_9dc5, step) >> 16)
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
    fn the_art_gives_each_character_its_own_look_and_poses_for_each_intent_and_the_road() {
        let names = characters().filter_map(|sprites| sprites.sheet.value("character", "name"));
        assert_eq!(count_distinct(&names.collect::<Vec<_>>()), HEROES.len() + FOES.len());
        for sprites in characters() {
            let sprite = |pose| sprites.sprite(pose, Scale::ONE);
            let intents = [Pose::Guard, Pose::WindUp, Pose::Raise, Pose::Taunt];
            assert_eq!(count_distinct(&intents.map(sprite)), 4);
            assert_ne!(sprite(Pose::March), sprite(Pose::Small));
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
            let colours = CLOTHES_SKIN_AND_HAIR.map(|letter| sprites.palette().get(letter));
            (sprites.sprite(Pose::Guard, Scale::ONE).clone(), colours)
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
                    assert!(under == over, "{} in {pose:?}", sprites.name);
                }
            }
        }
    }
}
