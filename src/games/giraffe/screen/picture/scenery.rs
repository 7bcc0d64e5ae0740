//! Which backdrop is behind the giraffes, and in what light.

use std::{ops::Range, ptr};

use az::{Az, SaturatingAs};

use super::assets::{SPRITES, backdrop, colours, palette};
use crate::{
    art::{Painter, Scenery},
    games::giraffe::rules::lands::Land,
    ui::Theme,
};

/// The classic game's skies, from morning to night.
const HOURS: [&str; 5] = ["dawn", "noon", "sunset", "dusk", "night"];
/// The ticks from one flash of lightning to the next.
const LIGHTNING_EVERY: u32 = 1300;
/// When in each of those periods the flash shows.
const LIGHTNING: Range<u32> = 500..540;

/// The backdrop called `name`, in the palette called `colours`.
pub fn named(name: &str, colours: &str) -> Scenery {
    Scenery::new(backdrop(name), &SPRITES, palette(colours).clone())
}

pub fn of(land: Land) -> Scenery {
    match land {
        Land::Plain => named("plain", "dawn"),
        Land::Grove => named("grove", "grove"),
        Land::Waterhole => named("waterhole", "waterhole"),
        Land::Storm => named("storm", "storm"),
        Land::Hills => named("hills", "night"),
    }
}

/// The scenery on the way between two lands: a `share` of 0 is `from`, and 1 is `to`.
pub fn between(from: Land, to: Land, share: f32) -> Scenery {
    let from = of(from);
    let to = of(to);
    // Each change of the colours changes the whole window, so they change in steps.
    let palette = from.palette.blend(&to.palette, (share * 24.0).round() / 24.0);
    Scenery { palette, next: Some((to.backdrop, share)), ..from }
}

/// The classic game's savanna, at an hour from 0 in the morning to 1 at night.
pub fn at_hour(hour: f32) -> Scenery {
    let along = hour.clamp(0.0, 1.0) * (HOURS.len() - 1).az::<f32>();
    let earlier = along.saturating_as::<usize>().min(HOURS.len() - 2);
    let share = along - earlier.az::<f32>();
    let palette = palette(HOURS[earlier]).blend(palette(HOURS[earlier + 1]), share);
    Scenery::new(backdrop("savanna"), &SPRITES, palette)
}

/// `scenery` at `tick`, with the contrast and the motion that `theme` asks for.
pub fn themed(mut scenery: Scenery, theme: Theme, tick: u32) -> Scenery {
    scenery.tick = if theme.reduced_motion { 0 } else { tick };
    if theme.high_contrast() {
        scenery.palette = palette("high contrast").clone();
    } else if is_lightning(&scenery) {
        let flash = scenery.palette.colour(colours::RAIN);
        scenery.palette = scenery.palette.map(|colour| colour.blend(flash, 0.2));
    }
    scenery
}

/// Paints every layer of `scenery` at rest, for a picture without a parade.
pub fn paint_still(painter: &mut Painter, scenery: Scenery) {
    let scenery = themed(scenery, painter.theme, 0);
    paint_distance(painter, &scenery);
    paint_near(painter, &scenery);
}

/// Paints the sky, the hills and the plain.
pub fn paint_distance(painter: &mut Painter, scenery: &Scenery) {
    scenery.paint(painter, "sky");
    if is_lightning(scenery) {
        let across = if (scenery.tick / LIGHTNING_EVERY).is_multiple_of(2) { 22 } else { 46 };
        let x = painter.origin_x + painter.scaled(across);
        let bottom = painter.horizon_y() - painter.scaled(5);
        painter.paint_standing("lightning", &scenery.palette, x, bottom);
    }
    scenery.paint(painter, "far");
    scenery.paint(painter, "plain");
}

/// Paints what is nearer than the parade, but behind the giraffes.
pub fn paint_near(painter: &mut Painter, scenery: &Scenery) {
    scenery.paint(painter, "near");
    scenery.paint(painter, "front");
}

fn is_lightning(scenery: &Scenery) -> bool {
    let is_storm = ptr::eq(scenery.nearest(), backdrop("storm"));
    is_storm && LIGHTNING.contains(&(scenery.tick % LIGHTNING_EVERY))
}
