//! Where things are in the picture of a fight, in the art's pixels from its middle and its ground.

use ratatui::layout::Rect;

use super::assets::{EFFECTS, PALETTE};
use crate::{
    art::{Painter, Scale},
    ui::Theme,
};

/// The least room that a fight needs.
pub const MIN_WIDTH: i32 = 60;
pub const MIN_HEIGHT: i32 = 24;

/// A blank picture, at the largest whole scale that shows `min_width` of the art's pixels.
pub fn fight_painter(area: Rect, theme: Theme, min_width: i32) -> Painter {
    let height = i32::from(area.height) * 2;
    let scale = (i32::from(area.width) / min_width).min(height / MIN_HEIGHT).max(1);
    let mut painter = Painter::new(area, theme, Scale::whole(scale), &EFFECTS, &PALETTE);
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
