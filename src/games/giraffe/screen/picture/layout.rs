//! Where things are in a picture of giraffes. Its origin is where muzzles meet.

use az::{Az, SaturatingAs};
use ratatui::layout::{Constraint, Rect};

use super::assets::{SPRITES, palette};
use crate::{
    art::{Backdrop, Painter, Scale},
    games::giraffe::rules::tuning::TOP_ROW,
    ui::Theme,
};

// All lengths here are in the art's pixels.

/// The width that a picture asks for: with one player, and as one half of a match.
pub const WIDTH: f32 = 80.0;
pub const HALF_WIDTH: f32 = 52.0;
const HEIGHT: f32 = 42.0;
/// The lane runs from the player's muzzle to the right edge. In a narrow picture it is shorter, and
/// the herd crosses it more slowly, so that everyone is in sight for just as long.
const LANE: i32 = 54;
const SHORTEST_LANE: i32 = 26;
/// From the player's tail to its muzzle.
const PLAYER_LENGTH: i32 = 23;
/// How much of a head shows when the rules say that it has come into sight.
const FIRST_GLIMPSE: i32 = 5;
/// How far above the ground the horizon is.
pub const HORIZON: i32 = 10;
/// How far above the ground the lips of a head on row 0 are.
const LOWEST_LIPS: i32 = 15;

/// A blank picture in which muzzles meet in the middle.
pub fn poster_painter(area: Rect, theme: Theme, scale: Scale) -> Painter {
    let mut painter = Painter::new(area, theme, scale, &SPRITES, palette("player"));
    painter.ground_y -= scale.scaled(2);
    painter.horizon_height = scale.scaled(HORIZON);
    painter
}

/// A blank picture for a world, at the largest scale at which `width` fits `area`.
pub fn world_painter(area: Rect, theme: Theme, width: f32) -> Painter {
    let scale = Scale::fitting(area, width, HEIGHT);
    let widest = Constraint::Max(scale.scaled(Backdrop::WIDTH).saturating_as());
    let mut painter = poster_painter(area.centered_horizontally(widest), theme, scale);
    let spare = painter.canvas.height().az::<f32>() / scale.factor() - HEIGHT;
    painter.ground_y = painter.canvas.height() - scale.scaled((1.0 + spare / 2.0).clamp(1.0, 6.0));
    let room = painter.canvas.width() - scale.scaled(PLAYER_LENGTH);
    let lane = room.clamp(scale.scaled(SHORTEST_LANE), scale.scaled(LANE));
    painter.origin_x = painter.canvas.width() - lane;
    painter
}

/// The column at `distance` from the player's muzzle, where 1 is just in sight.
pub fn column_at(painter: &Painter, distance: f32) -> i32 {
    let in_sight = painter.canvas.width() - painter.scaled(FIRST_GLIMPSE);
    painter.origin_x + (distance * (in_sight - painter.origin_x).az::<f32>()).round().az::<i32>()
}

/// The pixel row of the lips of a head on the game's `row`.
pub fn lips_y(painter: &Painter, row: i32) -> i32 {
    painter.ground_y - painter.scaled(LOWEST_LIPS + row)
}

/// How many rows at the top of the picture no head reaches.
pub fn free_sky(painter: &Painter) -> i32 {
    lips_y(painter, TOP_ROW) - painter.scaled(6)
}

/// The cells to the right of the player, through which the others come.
pub fn lane(painter: &Painter) -> Rect {
    let area = painter.canvas.area();
    let x = painter.canvas.cell_at(painter.origin_x + painter.scaled(2), 0).x;
    Rect { x, width: area.right() - x, ..area }
}
