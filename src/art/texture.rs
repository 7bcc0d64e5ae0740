//! The layers of a backdrop that are many small marks: stars, grass and weather.

use az::{Az, SaturatingAs};

use super::Painter;
use crate::ui::Colour;

/// Paints marks over the sky or the ground.
pub type Texture = fn(&mut Painter, TextureStyle);

/// How a texture's marks look in one frame.
#[derive(Clone, Copy)]
pub struct TextureStyle {
    pub colour: Colour,
    /// What twinkles fade into, and what rain is mixed with.
    pub behind: Colour,
    pub tick: u32,
    /// How many pixels to the right the marks on the ground are moved.
    pub shift: i32,
}

/// The texture that a backdrop calls `name`.
pub fn named(name: &str) -> Option<Texture> {
    Some(match name {
        "stars" => paint_stars,
        "twinkles" => paint_twinkles,
        "stripes" => paint_stripes,
        "tufts" => paint_tufts,
        "rain" => paint_rain,
        "fireflies" => paint_fireflies,
        _ => return None,
    })
}

/// A few steady stars. A daytime palette hides them by turning their colour off for monochrome.
fn paint_stars(painter: &mut Painter, TextureStyle { colour, .. }: TextureStyle) {
    let count = if colour.shows_in_monochrome { painter.canvas.width() / 6 } else { 0 };
    for (x, y) in painter.canvas.scatter(count, 0..painter.horizon_y() * 2 / 3) {
        painter.canvas.set(x, y, colour);
    }
}

/// Many stars, hidden in the same way. Most are dim, as are all those behind the action.
fn paint_twinkles(painter: &mut Painter, TextureStyle { colour, behind, tick, .. }: TextureStyle) {
    let count = if colour.shows_in_monochrome { painter.canvas.width() / 2 } else { 0 };
    let rows = 0..painter.horizon_y() * 3 / 4;
    for (star, (x, y)) in (0..).zip(painter.canvas.scatter(count, rows)) {
        let is_behind_origin = (x - painter.origin_x).abs() < painter.scaled(8);
        let is_dim = is_behind_origin || star % 3 != 0 || (tick / 40 + star * 7).is_multiple_of(23);
        painter.canvas.set(x, y, if is_dim { colour.blend(behind, 0.6) } else { colour });
    }
}

/// Short lines on the far ground.
fn paint_stripes(painter: &mut Painter, TextureStyle { colour, shift, .. }: TextureStyle) {
    let width = painter.canvas.width();
    let half = painter.scaled(7) / 2;
    let rows = painter.horizon_y() + 1..painter.ground_y;
    for (x, y) in painter.canvas.scatter(width / painter.scaled(4), rows) {
        let x = (x + shift).rem_euclid(width);
        painter.canvas.fill(x - half..x + half, y..y + 1, colour);
    }
}

/// Grass on the near ground, which bends as gusts run through it.
fn paint_tufts(painter: &mut Painter, TextureStyle { colour, tick, shift, .. }: TextureStyle) {
    let width = painter.canvas.width();
    let tall = painter.scale.floor();
    let gust = painter.scaled(44);
    let blown: i32 = (tick / 2).saturating_as();
    let rows = painter.ground_y + 1..painter.canvas.height() + 1;
    // Even a thin strip has enough tufts for a gust to move without a pause.
    let count = (width * (rows.end - rows.start) / (13 * tall * tall)).max(width * 2 / (5 * tall));
    for (index, (_, y)) in (0..).zip(painter.canvas.scatter(count, rows)) {
        let x = (index * width / count + index * index % 3 + shift).rem_euclid(width);
        let is_bent = tick > 0 && (x + blown) % gust < gust / 3;
        painter.canvas.fill(x..x + 1, y - tall..y, colour);
        let tip = if is_bent { x - 1 } else { x };
        painter.canvas.set(tip, y - tall - 1, colour);
    }
}

fn paint_rain(painter: &mut Painter, TextureStyle { colour, behind, tick, .. }: TextureStyle) {
    let colour = colour.blend(behind, 0.49);
    let width = painter.canvas.width();
    let ground = painter.ground_y.max(1);
    let fallen = painter.scaled(tick % 60_000 / 12 * 3);
    for (x, y) in painter.canvas.scatter(width * 2 / painter.scaled(5), 0..ground) {
        let x = (x - fallen / 2).rem_euclid(width);
        let y = (y + fallen) % ground;
        for along in 0..painter.scaled(3) {
            painter.canvas.set(x - along / 2, y + along, colour);
        }
    }
}

fn paint_fireflies(painter: &mut Painter, TextureStyle { colour, tick, .. }: TextureStyle) {
    let rows = painter.ground_y - painter.scaled(13)..painter.ground_y - painter.scaled(3);
    for (fly, (x, y)) in (0..).zip(painter.canvas.scatter(9, rows)) {
        let beat: i32 = ((tick / 50 + fly * 5) % 12).az();
        if beat < 7 {
            painter.canvas.set(x + beat / 2, y - beat / 3, colour);
        }
    }
}
