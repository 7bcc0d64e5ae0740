//! The parade on the horizon, with one giraffe for each kiss of the streak.

use az::{Az, SaturatingAs};

use super::{
    WorldPicture,
    layout::HORIZON,
    leaving::{HAZE, KISS_TICKS, LEAVING_TICKS, hazed, share_of},
};
use crate::{
    art::{Brush, Painter, Scenery},
    games::giraffe::rules::arrivals::{ItemKind, Kind},
    ui::ColourDepth,
};

/// The ticks in which a parade scatters.
const SCATTERING_TICKS: u32 = 260;
/// The distance between two of the parade.
const SPACING: i32 = 10;
/// Where a newcomer joins it: in the lane, where the player does not hide that.
pub const PARADE_START: i32 = 24;

impl WorldPicture<'_> {
    /// Paints the parade of the streak, or that of the streak just lost as it runs away.
    pub(super) fn paint_parade(self, painter: &mut Painter, scenery: &Scenery) {
        let (count, scattering) = self.lost_streak().unwrap_or((self.world.streak, 0));
        // With few colours, a stampede's line and marks would be lost among the parade.
        let is_in_the_way = painter.theme.depth != ColourDepth::TrueColour && self.is_galloping();
        if !is_in_the_way && (scattering == 0 || !painter.theme.reduced_motion) {
            self.paint_procession(painter, scenery, count, scattering);
        }
    }

    /// Paints `count` giraffes along the horizon, `scattering` ticks after they began to run away,
    /// or in line if that is 0. When the first rank is full, a second forms behind it.
    pub(super) fn paint_procession(
        self,
        painter: &mut Painter,
        scenery: &Scenery,
        count: u32,
        scattering: u32,
    ) {
        let width = painter.canvas.width();
        let beat = match scattering {
            _ if painter.theme.reduced_motion => 0,
            0 => self.tick / 70,
            _ => self.tick / 12,
        };
        let room = (width / painter.scaled(SPACING) + 1).unsigned_abs();
        // Without colour, a second rank would only be noise.
        let ranks = if painter.theme.depth == ColourDepth::Monochrome { 1 } else { 2 };
        let on_their_way = self.still_to_join();
        let [near_coat, far_coat] = [HAZE, 0.95].map(|haze| hazed(painter.palette, scenery, haze));
        for index in (on_their_way.ceil().saturating_as()..count.min(ranks * room)).rev() {
            let is_behind = index >= room;
            let (name, lift) = match (is_behind, (beat + index) % 2) {
                (true, _) => ("distant giraffe", HORIZON + 4),
                (false, 0) => ("far giraffe", HORIZON - 1),
                (false, _) => ("far giraffe stepping", HORIZON - 1),
            };
            // The line moves up to make room for a newcomer, and comes round.
            let place = (index % room).az::<f32>() - on_their_way;
            let along = (painter.scaled(SPACING).az::<f32>() * place).az::<i32>();
            let start =
                painter.origin_x + painter.scaled(PARADE_START + if is_behind { 4 } else { 0 });
            let x = (start + along) % (painter.scaled(SPACING) * room.saturating_as::<i32>());
            let speed = [3, -4, 5, -3, -5, 4][index.saturating_as::<usize>() % 6];
            let x = x + painter.scaled(speed * scattering.saturating_as::<i32>() / 9);

            let sprite = painter.sprite(name);
            let sprite =
                if scattering > 0 && speed < 0 { &sprite.clone().mirrored() } else { sprite };
            let feet = painter.ground_y - painter.scaled(lift);
            sprite.paint_standing(
                &mut painter.canvas,
                x,
                feet,
                Brush::plain(if is_behind { &far_coat } else { &near_coat }),
            );
        }
    }

    /// How many kissed giraffes are still on their way to the parade. One that is halfway is 0.5.
    fn still_to_join(self) -> f32 {
        let kissed = self
            .world
            .meetings
            .iter()
            .rev()
            .take(2)
            .filter(|meeting| meeting.kiss().is_some() && meeting.giraffe.kind != Kind::Queen);
        let ages = kissed.map(|meeting| self.tick.saturating_sub(meeting.tick));
        ages.map(|age| 1.0 - share_of(age, KISS_TICKS, LEAVING_TICKS).clamp(0.0, 1.0)).sum()
    }

    /// The streak that has just been lost, and the ticks since, from 1.
    fn lost_streak(self) -> Option<(u32, u32)> {
        let meetings = &self.world.meetings;
        let last_kiss = meetings.iter().rposition(|meeting| meeting.kiss().is_some())?;
        let kissed = meetings[last_kiss];
        let missed = meetings.get(last_kiss + 1);
        let pecks =
            self.world.item_meetings.iter().filter(|met| met.item.kind == ItemKind::Ostrich);
        let pecks =
            pecks.filter(|met| met.was_touched && met.tick > kissed.tick).map(|met| met.tick);
        let age = self.tick.saturating_sub(pecks.chain(missed.map(|miss| miss.tick)).min()?);
        (age < SCATTERING_TICKS).then_some((kissed.kiss()?.streak, age + 1))
    }
}
