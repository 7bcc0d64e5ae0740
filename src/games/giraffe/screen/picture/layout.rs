//! Where things are in a picture of giraffes. Its origin is where muzzles meet.

use az::{Az, SaturatingAs};
use ratatui::layout::{Constraint, Rect};

use super::assets::{SPRITES, palette};
use crate::{
    art::{Backdrop, Painter, Scale},
    ui::Theme,
};

/// The picture of a world at its smallest. All lengths here are the art's pixels.
const WIDTH: f32 = 80.0;
const HEIGHT: f32 = 42.0;
/// From the player's muzzle to the right edge, and to where a head comes into sight.
const LANE: i32 = 54;
pub const SIGHT: f32 = 49.0;
/// How far above the ground the plain ends, and the lips of a head on row 0 are.
pub const HORIZON: i32 = 10;
const LOWEST_LIPS: i32 = 15;

/// A blank picture in which muzzles meet in the middle.
pub fn poster_painter(area: Rect, theme: Theme, scale: Scale) -> Painter {
    let mut painter = Painter::new(area, theme, scale, &SPRITES, palette("player"));
    painter.ground_y -= scale.scaled(2);
    painter.horizon_height = scale.scaled(HORIZON);
    painter
}

/// A blank picture for a world, as large as it fits some cells.
pub fn world_painter(area: Rect, theme: Theme) -> Painter {
    let scale = Scale::fitting(area, WIDTH, HEIGHT);
    let widest = Constraint::Max(scale.scaled(Backdrop::WIDTH).saturating_as());
    let mut painter = poster_painter(area.centered_horizontally(widest), theme, scale);
    let spare = painter.canvas.height().az::<f32>() / scale.factor() - HEIGHT;
    painter.ground_y = painter.canvas.height() - scale.scaled((1.0 + spare / 2.0).clamp(1.0, 6.0));
    painter.origin_x = painter.canvas.width() - scale.scaled(LANE);
    painter
}

/// The column of something at a distance from the player, where 1 is just in sight.
pub fn column_at(painter: &Painter, distance: f32) -> i32 {
    painter.origin_x + painter.scaled(distance * SIGHT)
}

/// Where the lips of a head on some row are.
pub fn lips_y(painter: &Painter, row: i32) -> i32 {
    painter.ground_y - painter.scaled(LOWEST_LIPS + row)
}

/// The cells to the right of the player, through which the others come.
pub fn lane(painter: &Painter) -> Rect {
    let area = painter.canvas.area();
    let x = painter.canvas.cell_at(painter.origin_x + painter.scaled(2), 0).x;
    Rect { x, width: area.right() - x, ..area }
}
