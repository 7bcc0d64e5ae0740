//! The colours, effects and spoils that every fight shares, read from `assets/fight`.

use std::sync::LazyLock;

use crate::art::{Palette, SpriteSet, SpriteSheet, expect_valid};

const COMMON: &str = include_str!("../../../../assets/fight/common.txt");
const SPOILS: &str = include_str!("../../../../assets/fight/spoils.txt");

pub static PALETTE: LazyLock<Palette> =
    LazyLock::new(|| expect_valid(SpriteSheet::new(COMMON).palette(&["common colours"])));

pub static EFFECTS: LazyLock<SpriteSet> = LazyLock::new(|| {
    let common = expect_valid(SpriteSet::default().with(&SpriteSheet::new(COMMON), &PALETTE));
    expect_valid(common.with(&SpriteSheet::new(SPOILS), &PALETTE))
});

/// The letters that code paints with.
pub mod colours {
    pub const BLACK: u8 = b'K';
    pub const WHITE: u8 = b'w';
    pub const STEEL: u8 = b's';
    pub const SHADED_STEEL: u8 = b'S';
    pub const DARK_STEEL: u8 = b'z';
    pub const GOLD: u8 = b'g';
    pub const SHADED_GOLD: u8 = b'G';
    pub const RED: u8 = b'r';
    pub const BONE: u8 = b'h';
    pub const FIRE: u8 = b'o';
    pub const ICE: u8 = b'e';
    pub const HEALING: u8 = b'l';
    pub const PINK: u8 = b'p';
    pub const ROAD: u8 = b'k';
}
