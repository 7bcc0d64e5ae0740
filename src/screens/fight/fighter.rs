//! How each fighter looks, read from `assets/fight/fighters`.

use crate::{
    art::{AssetError, Palette, Sprite, SpriteSheet, expect_valid},
    battle::Pair,
    duel::Foe,
};

/// The size of every pose. A figure stands on the middle of the bottom edge.
const WIDTH: i32 = 52;
const HEIGHT: i32 = 26;

/// Joins some files into one sheet, in which the first section with a name is the one that counts.
macro_rules! sheet {
    ($($file:literal),*) => {
        concat!(
            $(include_str!(concat!("../../../assets/fight/fighters/", $file, ".txt")),)*
            include_str!("../../../assets/fight/common.txt")
        )
    };
}

const HUMAN: &str = sheet!("human");
const SHEETS: [(&str, &str); 6] = [
    ("knight", sheet!("knight", "human")),
    ("goose", sheet!("goose")),
    ("troll", sheet!("troll")),
    ("rat", sheet!("rat")),
    ("skeleton", sheet!("skeleton")),
    ("yug", sheet!("yug")),
];

/// A way to stand. A figure that lacks one stays on guard.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    Fallen,
}

impl Pose {
    /// How its line starts in a `[poses]` section.
    fn label(self) -> &'static str {
        match self {
            Self::Guard => "guard:",
            Self::WindUp => "wind_up:",
            Self::Raise => "raise:",
            Self::Taunt => "taunt:",
            Self::Attack => "attack:",
            Self::Hurt => "hurt:",
            Self::Parry => "parry:",
            Self::Eat => "eat:",
            Self::Cheer => "cheer:",
            Self::Feast => "feast:",
            Self::Fallen => "fallen:",
        }
    }
}

/// The parts and colours of one fighter.
pub struct FighterSprites {
    /// The name of its file, unless a player made it.
    pub file: Option<&'static str>,
    pub palette: Palette,
    parts: Parts,
}

impl FighterSprites {
    /// The figure of one of the arcade's characters, or else one that the name chooses.
    pub fn named(name: &str) -> Self {
        let is_knight = *name == *Pair::classic()[0].name;
        let file =
            if is_knight { Some("knight") } else { Foe::named(name).map(|foe| &*foe.figure) };
        let own = SHEETS.into_iter().find(|&(known, _)| Some(known) == file);
        let sheet = SpriteSheet::new(own.map_or(HUMAN, |(_, text)| text));
        let parts = Parts { sheet, name: name.to_lowercase() };
        let chosen = ["clothes", "skin", "hair"].map(|kind| parts.section(kind));
        let mut sections = vec!["common colours", "colours"];
        sections.extend(chosen.iter().map(String::as_str).filter(|_| own.is_none()));
        let palette = expect_valid(parts.sheet.palette(&sections));
        Self { file: own.map(|(file, _)| file), palette, parts }
    }

    /// The figure in a pose, facing right.
    pub fn sprite(&self, pose: Pose) -> Sprite {
        let mut whole = Sprite::blank(WIDTH, HEIGHT);
        for (_, layer) in expect_valid(self.layers(pose)) {
            whole.stamp(&layer, 0, 0);
        }
        whole
    }

    /// Each part of a pose by name and in its place, from back to front.
    fn layers(&self, pose: Pose) -> Result<Vec<(&str, Sprite)>, AssetError> {
        let lines = self.parts.sheet.lines("poses")?;
        let line_of = |pose: Pose| lines.iter().find_map(|line| line.strip_prefix(pose.label()));
        let line = line_of(pose).or(line_of(Pose::Guard)).unwrap_or_default();
        line.split(',').map(|placement| self.layer(placement)).collect()
    }

    /// Places a part as in `sword 5 7 mirror turn`: its left edge, its bottom, and any changes.
    fn layer<'a>(&self, placement: &'a str) -> Result<(&'a str, Sprite), AssetError> {
        let error = || AssetError::new("poses", format!("'{placement}' should be like 'arm 3 6'"));
        let words: Vec<&str> = placement.split_whitespace().collect();
        let [part, left, bottom, changes @ ..] = &words[..] else { return Err(error()) };
        let [left, bottom] = [left, bottom].map(|word| word.parse::<i32>().map_err(|_| error()));
        let mut sprite = self.parts.sheet.sprite(&self.parts.section(part), &self.palette)?;
        for &change in changes {
            sprite = match change {
                "mirror" => sprite.mirrored(),
                "turn" => sprite.turned(),
                _ => return Err(error()),
            };
        }
        let mut layer = Sprite::blank(WIDTH, HEIGHT);
        layer.stamp(&sprite, WIDTH / 2 + left?, HEIGHT - bottom? - sprite.height());
        Ok((part, layer))
    }
}

/// A sheet, and the name that chooses among its numbered sections.
struct Parts {
    sheet: SpriteSheet<'static>,
    name: String,
}

impl Parts {
    /// The section for a part. Parts that start with the same word get the same number.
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

    fn characters() -> impl Iterator<Item = FighterSprites> {
        let foes = Foe::of_quest().iter().map(|foe| &*foe.fighter.name);
        foes.chain(["Sir Connor"]).map(FighterSprites::named)
    }

    fn made_by_players() -> impl Iterator<Item = FighterSprites> {
        (0..40).map(|number| FighterSprites::named(&format!("Ada {number}")))
    }

    fn count_distinct<T: PartialEq>(items: &[T]) -> usize {
        (0..items.len()).filter(|&index| !items[..index].contains(&items[index])).count()
    }

    #[test]
    fn the_art_gives_each_character_its_own_figure_and_a_pose_for_each_intent() {
        let files: Vec<_> = characters().filter_map(|figure| figure.file).collect();
        assert_eq!(count_distinct(&files), SHEETS.len());
        for figure in characters() {
            let shown = [Pose::Guard, Pose::WindUp, Pose::Raise, Pose::Taunt];
            assert_eq!(count_distinct(&shown.map(|pose| figure.sprite(pose))), 4);
        }
    }

    #[test]
    fn a_name_chooses_a_look_whatever_its_case() {
        let look = |figure: FighterSprites| {
            (figure.sprite(Pose::Guard), b"tfm".map(|letter| figure.palette.get(letter)))
        };
        assert_eq!(look(FighterSprites::named("Zoë")), look(FighterSprites::named("ZOË")));
        assert!(count_distinct(&made_by_players().map(look).collect::<Vec<_>>()) >= 38);
    }

    #[test]
    fn no_weapon_crosses_its_owners_face() {
        let is_weapon = |part: &str| {
            ["weapon", "axe", "club", "rapier", "sceptre"].iter().any(|kind| part.starts_with(kind))
        };
        for figure in characters().chain(made_by_players()) {
            for pose in POSES {
                let layers = figure.layers(pose).unwrap();
                let is_face = |part: &str| part == "face" || part.starts_with("head");
                let (_, face) = layers.iter().find(|(part, _)| is_face(part)).unwrap();
                for (_, weapon) in layers.iter().filter(|(part, _)| is_weapon(part)) {
                    // The order of two layers matters only if they overlap.
                    let [mut under, mut over] = [weapon.clone(), face.clone()];
                    under.stamp(face, 0, 0);
                    over.stamp(weapon, 0, 0);
                    assert!(under == over, "{:?} in {pose:?}", figure.file);
                }
            }
        }
    }
}
