//! The end of a journey: the last kiss in the middle of the picture, a crown, and fireworks.

use std::f32::consts::TAU;

use az::{Az, SaturatingAs};

use super::{
    WorldPicture,
    animals::animal_of,
    assets::{colours, palette},
    body::{Animal, look_sprite},
    layout::lips_y,
    lerp, scenery,
};
use crate::art::{Brush, Font, Painter};

/// How long the ending lasts.
pub const ENDING_TICKS: u32 = 1300;
/// The ticks in which the couple comes to the middle, and then those in which the crown falls.
const GATHERING_TICKS: u32 = 220;
const CROWNING_TICKS: u32 = 200;
/// The row on which they end.
const ROW: i32 = 4;
/// The ticks for which one firework lasts.
const FIREWORK_TICKS: u32 = 170;

impl WorldPicture<'_> {
    pub(super) fn paint_ending(self, painter: &mut Painter) {
        let world = self.world;
        let theme = painter.theme;
        let age = if theme.reduced_motion { 600 } else { self.tick.saturating_sub(world.tick) };
        let gathered = age.az::<f32>() / GATHERING_TICKS.az::<f32>();
        painter.origin_x = lerp(painter.origin_x, painter.canvas.width() / 2, gathered);
        let muzzle = painter.origin_x;
        let row = lerp(world.row(), ROW, gathered);

        let scenery = self.scenery(theme);
        scenery::paint_distance(painter, &scenery);
        self.paint_procession(painter, &scenery, world.kisses, 0);
        scenery::paint_near(painter, &scenery);
        if age > GATHERING_TICKS {
            paint_fireworks(painter, age - GATHERING_TICKS);
        }
        let is_large = age > GATHERING_TICKS && (age / 50).is_multiple_of(2);
        let heart = if is_large { "heart" } else { "small heart" };
        painter.paint_centred(heart, palette("player"), muzzle, lips_y(painter, row + 8));

        let head = if age / 200 % 3 == 2 { "happy head" } else { "kissing head" };
        animal_of(&world.target, head).paint(painter, muzzle, row);
        let player = Animal { head, ..self.player(theme) };
        let falling = (GATHERING_TICKS + CROWNING_TICKS).saturating_sub(age);
        let hat = if falling == 0 { player.hat } else { self.worn.map(look_sprite) };
        Animal { hat, ..player }.paint(painter, muzzle, row);
        if self.is_crowned() && (1..CROWNING_TICKS).contains(&falling) {
            let top = lips_y(painter, row + 10) - painter.scaled(falling / 8);
            let brush = Brush::outlined(player.coat);
            let left = muzzle - painter.scaled(14);
            painter.sprite("crown").paint(&mut painter.canvas, left, top, brush);
        }
        if falling == 0 {
            let words = painter.lettering("Hooray!", Font::Large, colours::GOLD);
            let words = words.fitted(painter.canvas.width() - 4, painter.scaled(10));
            let top = ((lips_y(painter, ROW + 12) - words.height()) / 2).max(2);
            words.paint(&mut painter.canvas, muzzle, top);
        }
    }
}

/// Paints fireworks that burst into hearts, `ticks` after the first went up.
pub(super) fn paint_fireworks(painter: &mut Painter, ticks: u32) {
    const BURSTS: [(i32, i32, u8); 6] = [
        (14, 27, colours::HEART),
        (87, 29, colours::GOLD),
        (22, 35, colours::GLASS),
        (74, 24, colours::PINK),
        (8, 22, colours::GOLD),
        (92, 36, colours::LEAF),
    ];
    for (index, (percent, height, letter)) in (0..).zip(BURSTS) {
        let Some(age) = (ticks + FIREWORK_TICKS).checked_sub(index * FIREWORK_TICKS / 3) else {
            continue;
        };
        let grown = (age % (2 * FIREWORK_TICKS)).az::<f32>() / FIREWORK_TICKS.az::<f32>();
        if grown > 1.0 {
            continue;
        }
        let x = painter.canvas.width() * percent / 100;
        let y = painter.ground_y - painter.scaled(height);
        let sparks = painter.scaled(34);
        for spark in (0..sparks).step_by(if grown > 0.8 { 2 } else { 1 }) {
            let turn = spark.az::<f32>() / sparks.az::<f32>() * TAU;
            let across = 16.0 * turn.sin().powi(3);
            let up = 13.0 * turn.cos() - 5.0 * (2.0 * turn).cos() - 2.0 * (3.0 * turn).cos();
            let size = grown.sqrt() * 0.45 * painter.scale.factor();
            let offset = |length: f32| (length * size).round().saturating_as::<i32>();
            painter.canvas.set(x + offset(across), y - offset(up), painter.colour(letter));
        }
    }
}
