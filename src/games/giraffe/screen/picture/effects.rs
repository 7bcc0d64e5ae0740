//! What the picture adds to the animals: the height guide, hearts, points, stars and fireworks.

use std::f32::consts::TAU;

use az::{Az, SaturatingAs};

use super::{
    WorldPicture,
    assets::{colours, palette, star_colours},
    layout::{column_at, lane, lips_y},
    share_of,
};
use crate::{
    art::{Brush, Font, Painter},
    games::giraffe::rules::events::MeetingOutcome,
    ui::Colour,
};

/// The ticks for which a heart shows.
const HEART_TICKS: u32 = 170;
/// The ticks for which a kiss's points show.
const POINTS_TICKS: u32 = 160;
/// The ticks for which one firework lasts.
const FIREWORK_TICKS: u32 = 170;
/// The guide vanishes once the kisses, less twice the misses, reach this.
const GUIDE_KISSES: u32 = 10;

/// Paints a dotted line at the height to reach. It thins out as the player improves, and turns
/// to the colour of a heart when the head is level with it.
pub fn paint_guide(picture: WorldPicture, painter: &mut Painter) {
    let world = picture.world;
    let skill = world.kisses.saturating_sub(world.misses * 2);
    let distance = world.target.distance(picture.tick);
    if skill >= GUIDE_KISSES || distance >= 1.0 || world.is_over() {
        return;
    }
    let row = world.target.row_at(picture.tick, &world.tuning);
    let is_level = (world.row() - row).abs() <= world.tuning.reach.into();
    let colour = painter.colour(if is_level { colours::HEART } else { colours::WHITE });
    // The guide to a giraffe that stands waiting goes on over the player's head.
    let start = painter.origin_x + painter.scaled(if distance > 0.1 { 1 } else { -18 });
    let columns = start..column_at(painter, distance) - painter.scaled(2);
    for x in columns.step_by(painter.scaled(3 + skill).saturating_as()) {
        paint_guide_dot(painter, x, lips_y(painter, row), colour);
    }
}

/// Paints the heart that rises from a kiss, or the broken one that sinks from a miss.
pub fn paint_heart(picture: WorldPicture, painter: &mut Painter) {
    let Some((meeting, age @ ..HEART_TICKS)) = picture.last_meeting() else { return };
    let drift = if painter.theme.reduced_motion { 4.0 } else { age.az::<f32>().sqrt() * 0.5 };
    let lips = lips_y(painter, picture.row_met_on(meeting));
    let x = painter.origin_x;
    let y = lips - painter.scaled(7.0 + drift);
    match meeting.outcome {
        MeetingOutcome::Kiss(kiss) => {
            // Where the top leaves no room for it, the heart goes under the other's chin.
            let has_room = lips >= painter.scaled(11);
            let x = if has_room { x } else { x + painter.scaled(4) };
            let y = if has_room { y } else { lips + painter.scaled(7) };
            let coat = palette(if kiss.is_perfect { "perfect" } else { "player" });
            painter.paint_centred(if age < 12 { "small heart" } else { "heart" }, coat, x, y);
            if kiss.is_perfect && age < HEART_TICKS * 2 / 3 {
                let radius = 6.0 + drift * 1.6;
                for step in 0..6_u8 {
                    let (down, across) = (f32::from(step) / 6.0 * TAU).sin_cos();
                    let x = x + painter.scaled(across * radius);
                    paint_sparkle(painter, x, y + painter.scaled(down * radius));
                }
            }
        }
        MeetingOutcome::Miss { .. } => {
            let x = x + painter.scaled(17);
            let y = lips + painter.scaled(drift - 3.0);
            painter.paint_centred("broken heart", palette("player"), x, y);
        }
        MeetingOutcome::WalkedOn => {}
    }
}

/// Paints what the last kiss was worth.
pub fn paint_kiss_points(picture: WorldPicture, painter: &mut Painter) {
    let Some(kiss) = picture.meeting_within(POINTS_TICKS).and_then(|met| met.kiss()) else {
        return;
    };
    let letter = match (kiss.with_leaf, kiss.is_perfect) {
        (true, _) => colours::LEAF,
        (false, true) => colours::GOLD,
        (false, false) => colours::WHITE,
    };
    paint_points(painter, kiss.points, letter);
}

/// Paints the stars of the land that was crossed, one by one, and then the next land's name.
/// The stars stack up over the player's back, since the next giraffe is already in the lane.
pub fn paint_interlude(picture: WorldPicture, painter: &mut Painter) {
    let Some(interlude) = picture.world.interlude() else { return };
    for (place, is_won) in (0_u8..).zip(interlude.done.stars.each()) {
        let appears = 0.27 + 0.06 * f32::from(place);
        let (x, y) = painter.point(-19, 19 + 9 * i32::from(place));
        if interlude.progress >= appears {
            painter.paint_centred("large star", star_colours(is_won), x, y);
        }
        if is_won && (appears..appears + 0.08).contains(&interlude.progress) {
            paint_sparkle(painter, x + painter.scaled(4), y - painter.scaled(3));
        }
    }
    // Only a course without stampedes leaves the lane empty for the name.
    if interlude.progress > 0.48 && picture.world.stampedes.is_empty() {
        let room = i32::from(lane(painter).width) - 4;
        let name = painter.lettering(interlude.next.short_name(), Font::Large, colours::WHITE);
        let name = name.fitted(room, painter.scaled(10));
        let (middle, _) = painter.canvas.top_middle(lane(painter));
        let top = lips_y(painter, 14);
        name.paint(&mut painter.canvas, middle, top);
    }
}

/// Paints `+300` in front of the player's hooves, where it hides no head or neck.
pub fn paint_points(painter: &mut Painter, points: u64, letter: u8) {
    let text = format!("+{points}");
    let lettering = painter.lettering(&text, Font::Small, letter);
    let (left, bottom) = painter.point(-3, 2);
    let top = bottom - lettering.height();
    lettering.paint(&mut painter.canvas, left + lettering.width() / 2, top);
}

/// Paints a light dot over a dark one, so that one of them shows against any backdrop.
pub fn paint_guide_dot(painter: &mut Painter, x: i32, y: i32, colour: Colour) {
    let size = painter.scaled(1);
    painter.canvas.fill(x..x + size, y..y + size, colour);
    painter.canvas.fill(x..x + size, y + size..y + size + painter.scale.floor(), Painter::SHADOW);
}

/// Paints a sparkle centred on (`x`, `y`).
pub fn paint_sparkle(painter: &mut Painter, x: i32, y: i32) {
    let sprite = painter.sprite("sparkle");
    let brush = Brush::plain(painter.palette);
    sprite.paint_standing(&mut painter.canvas, x, y + sprite.height() / 2, brush);
}

/// Paints fireworks that burst into hearts, `ticks` after the first went up.
pub fn paint_fireworks(painter: &mut Painter, ticks: u32) {
    const BURSTS: [(i32, i32, u8); 6] = [
        (14, 27, colours::HEART),
        (87, 29, colours::GOLD),
        (22, 35, colours::GLASS),
        (74, 24, colours::PINK),
        (8, 22, colours::GOLD),
        (92, 36, colours::LEAF),
    ];
    for (index, (percent, height, letter)) in (0..).zip(BURSTS) {
        let delay = index * FIREWORK_TICKS / 3;
        let Some(age) = (ticks + FIREWORK_TICKS).checked_sub(delay) else { continue };
        let grown = share_of(age % (2 * FIREWORK_TICKS), 0, FIREWORK_TICKS);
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
