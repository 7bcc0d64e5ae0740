//! What the picture adds to the animals: the height guide, hearts, points, and an interlude's stars.

use std::f32::consts::TAU;

use az::{Az, SaturatingAs};

use super::{WorldPicture, art::palette, column_at, lerp, painter::Picture, poster::star_colours};
use crate::{
    art::Font,
    giraffe::{events::MeetingOutcome, lands::Land},
};

/// The ticks for which a heart shows.
const HEART_TICKS: u32 = 170;
/// The ticks for which a kiss's points stay, and those in which they then fly to the score.
const POINTS_STAY_TICKS: u32 = 90;
const POINTS_FLY_TICKS: u32 = 70;
/// The guide vanishes once the kisses, less twice the misses, reach this.
const GUIDE_KISSES: u32 = 10;

impl WorldPicture<'_> {
    /// Paints a dotted line at the height to reach. It thins out as the player improves, and turns
    /// to the colour of a heart when the head is level with it.
    pub(super) fn paint_guide(self, picture: &mut Picture) {
        let world = self.world;
        let skill = world.kisses.saturating_sub(world.misses * 2);
        let distance = world.target.distance(self.tick);
        if skill >= GUIDE_KISSES || distance >= 1.0 || world.is_over() {
            return;
        }
        let row = world.target.row_at(self.tick, &world.tuning);
        let is_level = (world.row() - row).abs() <= world.tuning.reach.into();
        let colour = palette("player").colour(if is_level { b'h' } else { b'W' });
        // The guide to a giraffe that stands waiting goes on over the player's head.
        let start = picture.muzzle_x + picture.scaled(if distance > 0.1 { 1 } else { -18 });
        let columns = start..column_at(picture, distance) - picture.scaled(2);
        for x in columns.step_by(picture.scaled(3 + skill).saturating_as()) {
            picture.dot(x, picture.lips_y(row), colour);
        }
    }

    /// Paints the heart that rises from a kiss, or the broken one that sinks from a miss.
    pub(super) fn paint_heart(self, picture: &mut Picture) {
        let Some((meeting, age)) = self.last_meeting().filter(|&(_, age)| age < HEART_TICKS) else {
            return;
        };
        let drift = if picture.theme.reduced_motion { 4.0 } else { age.az::<f32>().sqrt() * 0.5 };
        let lips = picture.lips_y(meeting.giraffe.row_at(meeting.tick, &self.world.tuning));
        let x = picture.muzzle_x;
        let y = lips - picture.scaled(7.0 + drift);
        match meeting.outcome {
            MeetingOutcome::Kiss(kiss) => {
                // Where the top leaves no room for it, the heart goes under the chins.
                let has_room = lips >= picture.scaled(11);
                let y = if has_room { y } else { lips + picture.scaled(7) };
                let coat = palette(if kiss.is_perfect { "perfect" } else { "player" });
                picture.place(if age < 12 { "small heart" } else { "heart" }, coat, x, y);
                if kiss.is_perfect && age < HEART_TICKS * 2 / 3 {
                    for step in 0..6_u8 {
                        let (down, across) = (f32::from(step) / 6.0 * TAU).sin_cos();
                        let radius = 6.0 + drift * 1.6;
                        picture.sparkle(
                            x + picture.scaled(across * radius),
                            y + picture.scaled(down * radius),
                        );
                    }
                }
            }
            MeetingOutcome::Miss { .. } => {
                let x = x + picture.scaled(17);
                let y = lips + picture.scaled(drift - 3.0);
                picture.place("broken heart", palette("player"), x, y);
            }
            MeetingOutcome::WalkedOn => {}
        }
    }

    /// Paints a kiss's points, which fly from behind the kissed giraffe's head to the score.
    pub(super) fn paint_points(self, picture: &mut Picture) {
        let Some((meeting, age)) = self.last_meeting() else { return };
        let Some(kiss) = meeting.kiss().filter(|_| age < POINTS_STAY_TICKS + POINTS_FLY_TICKS)
        else {
            return;
        };
        let text = format!("+{}", kiss.points);
        let letter = match (kiss.with_leaf, kiss.is_perfect) {
            (true, _) => b'e',
            (false, true) => b'y',
            (false, false) => b'W',
        };
        let points = picture.lettering(&text, Font::Small, letter);
        let flown =
            age.saturating_sub(POINTS_STAY_TICKS).az::<f32>() / POINTS_FLY_TICKS.az::<f32>();
        let flown = if picture.theme.reduced_motion { 0.0 } else { flown * flown };
        let x = picture.muzzle_x + picture.scaled(15) + points.width() / 2;
        let y = picture.lips_y(meeting.giraffe.row + 11).max(1);
        points.paint(&mut picture.canvas, lerp(x, 8, flown), lerp(y, -points.height(), flown));
    }

    /// Paints the stars of the land that was crossed, one by one, and then the next land's name.
    pub(super) fn paint_interlude(self, picture: &mut Picture) {
        let Some(interlude) = self.world.interlude() else { return };
        let (middle, _) = picture.top_middle(picture.lane());
        let top = (picture.ground_y - picture.scaled(40)).max(0) / 2;
        let won = interlude.done.stars.each();
        for ((is_won, across), from) in won.into_iter().zip([-1, 0, 1]).zip([0.27, 0.33, 0.39]) {
            let x = middle + picture.scaled(across * 14);
            let y = top + picture.scaled(7 + across * across * 2);
            if interlude.progress >= from {
                picture.place("large star", star_colours(is_won), x, y);
            }
            if is_won && (from..from + 0.08).contains(&interlude.progress) {
                picture.sparkle(x + picture.scaled(6), y - picture.scaled(5));
            }
        }
        if interlude.progress > 0.48 {
            let room = i32::from(picture.lane().width) - 4;
            let name = picture.lettering(short_name(interlude.next), Font::Large, b'W');
            let name = name.fitted(room, picture.scaled(10));
            let top = top + picture.scaled(17);
            name.paint(&mut picture.canvas, middle, top);
        }
    }
}

/// A land's name in one word.
pub fn short_name(land: Land) -> &'static str {
    match land {
        Land::Plain => "Plain",
        Land::Grove => "Grove",
        Land::Waterhole => "Waterhole",
        Land::Storm => "Storm",
        Land::Hills => "Hills",
    }
}
