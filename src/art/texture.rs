//! The layers of a backdrop that are many small marks: stars, grass and weather.

use az::{Az, SaturatingAs};

use super::{Painter, Palette};
use crate::ui::Colour;

/// Marks scattered over the sky or the ground, in the colours of some palette letters.
#[derive(Clone, Copy)]
pub enum Texture {
    /// A few steady stars.
    Stars(u8),
    /// Many stars. Most are dim, and so are all those behind the action at the origin.
    Twinkles {
        bright: u8,
        dim: u8,
    },
    /// Short lines on the far ground.
    Stripes(u8),
    /// Grass on the near ground, which bends as gusts run through it.
    Tufts(u8),
    /// Drops, in an even mix of the two colours.
    Rain {
        water: u8,
        sky: u8,
    },
    Fireflies(u8),
}

impl Texture {
    /// Paints it as it is at `tick`. Marks on the ground are moved `shift` pixels to the right.
    pub fn paint(self, painter: &mut Painter, palette: &Palette, tick: u32, shift: i32) {
        let colour = |letter| palette.colour(letter);
        match self {
            // A palette hides its stars by day by turning them off for monochrome.
            Self::Stars(bright) | Self::Twinkles { bright, .. }
                if !colour(bright).shows_in_monochrome => {}
            Self::Stars(letter) => paint_stars(painter, colour(letter)),
            Self::Twinkles { bright, dim } => {
                paint_twinkles(painter, colour(bright), colour(dim), tick);
            }
            Self::Stripes(letter) => paint_stripes(painter, colour(letter), shift),
            Self::Tufts(letter) => paint_tufts(painter, colour(letter), tick, shift),
            Self::Rain { water, sky } => {
                paint_rain(painter, colour(water).blend(colour(sky), 0.49), tick);
            }
            Self::Fireflies(letter) => paint_fireflies(painter, colour(letter), tick),
        }
    }
}

fn paint_stars(painter: &mut Painter, colour: Colour) {
    let rows = 0..painter.horizon_y() * 2 / 3;
    for (x, y) in painter.canvas.scatter(painter.canvas.width() / 6, rows) {
        painter.canvas.set(x, y, colour);
    }
}

fn paint_twinkles(painter: &mut Painter, bright: Colour, dim: Colour, tick: u32) {
    let rows = 0..painter.horizon_y() * 3 / 4;
    for (star, (x, y)) in (0..).zip(painter.canvas.scatter(painter.canvas.width() / 2, rows)) {
        let is_behind_origin = (x - painter.origin_x).abs() < painter.scaled(8);
        let is_dim = is_behind_origin || star % 3 != 0 || (tick / 40 + star * 7).is_multiple_of(23);
        painter.canvas.set(x, y, if is_dim { bright.blend(dim, 0.6) } else { bright });
    }
}

fn paint_stripes(painter: &mut Painter, colour: Colour, shift: i32) {
    let width = painter.canvas.width();
    let half = painter.scaled(7) / 2;
    let rows = painter.horizon_y() + 1..painter.ground_y;
    for (x, y) in painter.canvas.scatter(width / painter.scaled(4), rows) {
        let x = (x + shift).rem_euclid(width);
        painter.canvas.fill(x - half..x + half, y..y + 1, colour);
    }
}

fn paint_tufts(painter: &mut Painter, colour: Colour, tick: u32, shift: i32) {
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

fn paint_rain(painter: &mut Painter, colour: Colour, tick: u32) {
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

fn paint_fireflies(painter: &mut Painter, colour: Colour, tick: u32) {
    let rows = painter.ground_y - painter.scaled(13)..painter.ground_y - painter.scaled(3);
    for (fly, (x, y)) in (0..).zip(painter.canvas.scatter(9, rows)) {
        let beat: i32 = ((tick / 50 + fly * 5) % 12).az();
        if beat < 7 {
            painter.canvas.set(x + beat / 2, y - beat / 3, colour);
        }
    }
}
