//! The giraffe game's palettes, sprites and backdrops, read from `assets/giraffe`.

use std::{collections::HashMap, sync::LazyLock};

use crate::{
    art::{Backdrop, Palette, SpriteSet, SpriteSheet, expect_valid},
    games::giraffe::{
        rules::{album::Look, two_players::Side},
        settings::wear_choice,
    },
    ui::Colour,
};

/// The sheet in a file of `assets/giraffe`.
macro_rules! sheet {
    ($path:literal) => {
        SpriteSheet::new(include_str!(concat!("../../../../../assets/giraffe/", $path, ".txt")))
    };
}

static PALETTES: LazyLock<HashMap<&str, Palette>> = LazyLock::new(|| {
    let coats = expect_valid(sheet!("coats").palettes(&["giraffe", "herd"]));
    let lands = expect_valid(sheet!("lands").palettes(&["dawn"]));
    coats.into_iter().chain(lands).collect()
});

/// Every sprite of the game.
pub static SPRITES: LazyLock<SpriteSet> = LazyLock::new(|| {
    let sheets = [
        (sheet!("animals"), "player"),
        (sheet!("looks"), "player"),
        (sheet!("things"), "player"),
        (sheet!("scenery"), "dawn"),
    ];
    let mut sprites = SpriteSet::default();
    for (sheet, colours) in sheets {
        sprites = expect_valid(sprites.with(&sheet, palette(colours)));
    }
    sprites
});

static BACKDROPS: LazyLock<HashMap<&str, Backdrop>> = LazyLock::new(|| {
    let read = |sheet| expect_valid(Backdrop::read(&sheet, &SPRITES, palette("dawn")));
    HashMap::from([
        ("plain", read(sheet!("backdrops/plain"))),
        ("grove", read(sheet!("backdrops/grove"))),
        ("waterhole", read(sheet!("backdrops/waterhole"))),
        ("storm", read(sheet!("backdrops/storm"))),
        ("hills", read(sheet!("backdrops/hills"))),
        ("savanna", read(sheet!("backdrops/savanna"))),
        ("posters", read(sheet!("backdrops/posters"))),
    ])
});

/// The palette called `name`. Panics if there is none, which a test rules out by painting all.
pub fn palette(name: &str) -> &'static Palette {
    &PALETTES[name]
}

/// The colours of the giraffe that plays on `side` of a match.
pub fn side_coat(side: Side) -> &'static Palette {
    palette(if side == Side::Left { "player" } else { "rival" })
}

/// The main colour of that giraffe, for its name and its score.
pub fn side_colour(side: Side) -> Colour {
    side_coat(side).colour(colours::COAT)
}

/// The sprite of a named giraffe's look, which has the same name as in the settings.
pub fn look_sprite(look: Look) -> &'static str {
    wear_choice(Some(look))
}

/// The colours of a star that has been won, or has not.
pub fn star_colours(is_won: bool) -> &'static Palette {
    palette(if is_won { "player" } else { "not won" })
}

/// The backdrop in `backdrops/NAME.txt`.
pub fn backdrop(name: &str) -> &'static Backdrop {
    &BACKDROPS[name]
}

/// The letters of `coats.txt` and `lands.txt` that code paints with.
pub mod colours {
    pub const COAT: u8 = b'c';
    pub const SHADED_COAT: u8 = b'd';
    pub const SAND: u8 = b'n';
    pub const WHITE: u8 = b'W';
    pub const GOLD: u8 = b'y';
    pub const STEEL: u8 = b'z';
    pub const ORANGE: u8 = b'j';
    pub const HEART: u8 = b'h';
    pub const PINK: u8 = b'H';
    pub const GLASS: u8 = b'U';
    pub const LEAF: u8 = b'e';
    pub const DUST: u8 = b'D';
    pub const SHADED_DUST: u8 = b'S';

    pub const RAIN: u8 = b'w';
    pub const PARADE: u8 = b'T';
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Scale;

    #[test]
    fn the_art_is_whole_and_every_head_is_the_same_size() {
        LazyLock::force(&BACKDROPS);
        for name in sheet!("animals").sprite_names().filter(|name| name.ends_with("head")) {
            for scale in Scale::STEPS {
                let head = SPRITES.get(name, scale);
                let size = (head.width(), head.height());
                assert_eq!(size, (scale.scaled(12), scale.scaled(8)), "{name} at {scale:?}");
            }
        }
    }

    #[test]
    fn no_face_or_lettering_is_enlarged_by_a_fraction() {
        let sheets =
            [(sheet!("animals"), "head"), (sheet!("looks"), ""), (sheet!("things"), "title")];
        for (sheet, word) in sheets {
            for name in sheet.sprite_names().filter(|name| name.contains(word)) {
                let has_finer = sheet.lines(&format!("{name} x1.5")).is_ok();
                assert!(name.contains(" x") || has_finer, "{name}");
            }
        }
    }
}
