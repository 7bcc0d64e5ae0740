//! What every fight is painted with: the shared art of `assets/fight`, where things stand, and how
//! far they move. Distances are in the art's pixels, from the picture's middle and its ground.

use std::{f32::consts::PI, sync::LazyLock};

use az::Az;
use ratatui::layout::Rect;

use crate::{
    art::{Painter, Palette, Scale, SpriteSet, SpriteSheet, expect_valid},
    ui::Theme,
};

const COMMON: &str = include_str!("../../../../assets/fight/common.txt");
const SPOILS: &str = include_str!("../../../../assets/fight/spoils.txt");

static PALETTE: LazyLock<Palette> =
    LazyLock::new(|| expect_valid(SpriteSheet::new(COMMON).palette(&["common colours"])));

static EFFECTS: LazyLock<SpriteSet> = LazyLock::new(|| {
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

/// The least room that a fight needs.
pub const MIN_WIDTH: i32 = 60;
pub const MIN_HEIGHT: i32 = 24;

/// A blank picture that has the shared sprites and colours.
pub fn blank_painter(area: Rect, theme: Theme, scale: Scale) -> Painter {
    Painter::new(area, theme, scale, &EFFECTS, &PALETTE)
}

/// A blank picture, at the largest whole scale that shows `min_width` of the art's pixels.
pub fn fight_painter(area: Rect, theme: Theme, min_width: i32) -> Painter {
    let height = i32::from(area.height) * 2;
    let scale = (i32::from(area.width) / min_width).min(height / MIN_HEIGHT).max(1);
    let mut painter = blank_painter(area, theme, Scale::whole(scale));
    let spare = (height - MIN_HEIGHT * scale).max(0);
    painter.ground_y -= (scale + 1 + spare / 4).min(5 * scale);
    // If the fighters fill the picture, the backdrop and the die are smaller, and further back.
    let smaller = if half_width(&painter) >= 38 { scale } else { (scale - 1).max(1) };
    painter.backdrop_scale = Scale::whole(smaller);
    painter.horizon_height = 3 * smaller + 6 * (scale - smaller);
    painter
}

/// The way that `side` faces: 1 is right, and −1 is left.
pub fn facing(side: usize) -> i32 {
    if side == 0 { 1 } else { -1 }
}

/// The distance from the middle to either edge.
pub fn half_width(painter: &Painter) -> i32 {
    painter.origin_x / painter.scale.floor()
}

/// The distance from the ground to the top.
pub fn headroom(painter: &Painter) -> i32 {
    painter.ground_y / painter.scale.floor()
}

/// Where `side` stands between blows.
pub fn home(painter: &Painter, side: usize) -> i32 {
    -facing(side) * (half_width(painter) / 5 + 8).min(19)
}

/// How far `progress` is on the way from `from` to `to`: `between(0.2, 0.6, 0.3)` is 0.25.
pub fn between(from: f32, to: f32, progress: f32) -> f32 {
    ((progress - from) / (to - from)).clamp(0.0, 1.0)
}

/// `share` of `length`, in whole pixels.
pub fn part_of(length: i32, share: f32) -> i32 {
    (length.az::<f32>() * share).round().az()
}

/// What is left of `distance`, which is crossed as `progress` goes to 1.
pub fn remaining(distance: i32, progress: f32) -> i32 {
    part_of(distance, 1.0 - progress.min(1.0))
}

/// The height at `progress` of something that makes `hops` hops, each 2 pixels high.
pub fn hop(hops: f32, progress: f32) -> i32 {
    part_of(2, (progress * hops * PI).sin().abs())
}
