//! The end of a journey: the last kiss in the middle of the picture, a crown, and fireworks.

use std::f32::consts::TAU;

use az::{Az, SaturatingAs};

use super::{WorldPicture, animals::figure_of, art::palette, body::Animal, lerp, painter::Picture};
use crate::art::{Brush, Font};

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
    pub(super) fn paint_ending(self, picture: &mut Picture) {
        let world = self.world;
        let theme = picture.theme;
        let age = if theme.reduced_motion { 600 } else { self.tick.saturating_sub(world.tick) };
        let gathered = age.az::<f32>() / GATHERING_TICKS.az::<f32>();
        picture.muzzle_x = lerp(picture.muzzle_x, picture.canvas.width() / 2, gathered);
        let muzzle = picture.muzzle_x;
        let row = lerp(world.row(), ROW, gathered);

        let scenery = self.scenery(theme);
        scenery.paint_distance(picture);
        self.paint_procession(picture, &scenery, world.kisses, 0);
        scenery.paint_near(picture);
        if age > GATHERING_TICKS {
            paint_fireworks(picture, age - GATHERING_TICKS);
        }
        let is_large = age > GATHERING_TICKS && (age / 50).is_multiple_of(2);
        let heart = if is_large { "heart" } else { "small heart" };
        picture.place(heart, palette("player"), muzzle, picture.lips_y(row + 8));

        let head = if age / 200 % 3 == 2 { "happy head" } else { "kissing head" };
        figure_of(&world.target, head).paint(picture, muzzle, row);
        let player = Animal { head, ..self.player(theme) };
        let falling = (GATHERING_TICKS + CROWNING_TICKS).saturating_sub(age);
        Animal { hat: player.hat.filter(|_| falling == 0), ..player }.paint(picture, muzzle, row);
        if let Some(crown) = player.hat.filter(|_| (1..CROWNING_TICKS).contains(&falling)) {
            let top = picture.lips_y(row + 10) - picture.scaled(falling / 8);
            let brush = Brush { outline: player.coat.get(b'X'), ..Brush::new(player.coat, 1.0) };
            let left = muzzle - picture.scaled(14);
            picture.art.sprite(crown).paint(&mut picture.canvas, left, top, brush);
        }
        if falling == 0 {
            let words = picture.lettering("Hooray!", Font::Large, b'y');
            let words = words.fitted(picture.canvas.width() - 4, picture.scaled(10));
            let top = ((picture.lips_y(ROW + 12) - words.height()) / 2).max(2);
            words.paint(&mut picture.canvas, muzzle, top);
        }
    }
}

/// Paints fireworks that burst into hearts, some ticks after the first went up.
pub(super) fn paint_fireworks(picture: &mut Picture, ticks: u32) {
    const BURSTS: [(i32, i32, u8); 6] = [
        (14, 27, b'h'),
        (87, 29, b'y'),
        (22, 35, b'U'),
        (74, 24, b'H'),
        (8, 22, b'y'),
        (92, 36, b'e'),
    ];
    for (index, (percent, height, letter)) in (0..).zip(BURSTS) {
        let Some(age) = (ticks + FIREWORK_TICKS).checked_sub(index * FIREWORK_TICKS / 3) else {
            continue;
        };
        let grown = (age % (2 * FIREWORK_TICKS)).az::<f32>() / FIREWORK_TICKS.az::<f32>();
        if grown > 1.0 {
            continue;
        }
        let x = picture.canvas.width() * percent / 100;
        let y = picture.ground_y - picture.scaled(height);
        let sparks = picture.scaled(34);
        for spark in (0..sparks).step_by(if grown > 0.8 { 2 } else { 1 }) {
            let turn = spark.az::<f32>() / sparks.az::<f32>() * TAU;
            let across = 16.0 * turn.sin().powi(3);
            let up = 13.0 * turn.cos() - 5.0 * (2.0 * turn).cos() - 2.0 * (3.0 * turn).cos();
            let size = grown.sqrt() * 0.45 * picture.art.scale;
            let offset = |length: f32| (length * size).round().saturating_as::<i32>();
            picture.canvas.set(
                x + offset(across),
                y - offset(up),
                palette("player").colour(letter),
            );
        }
    }
}
