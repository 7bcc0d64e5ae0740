//! The picture of a world. It is the same game at every size: only the scale differs, and spare
//! width goes behind the player, where it gives no earlier sight of the herd.

mod animals;
mod assets;
mod body;
mod effects;
mod ending;
mod layout;
mod parade;
pub mod poster;
mod scenery;
mod stampede;
#[cfg(test)]
mod tests;

use az::Az;
use ratatui::layout::Rect;

pub use assets::{colours, side_colour};
pub use ending::{Ceremony, ENDING_TICKS};
use layout::{HALF_WIDTH, WIDTH, lips_y, world_painter};
pub use layout::{free_sky, lane};
pub use stampede::Marks;
use stampede::StampedePicture;

use crate::{
    art::{Painter, Scenery},
    games::giraffe::rules::{
        album::Look,
        arrivals::{Giraffe, ItemKind},
        events::{Meeting, MeetingOutcome},
        sight::Crossing,
        two_players::Side,
        world::World,
    },
    ui::Theme,
};

/// How long the picture freezes at a kiss. It then takes twice as long to catch up.
const STILLNESS_TICKS: u32 = 16;
/// The ticks for which a miss or a peck shakes the picture.
const SHAKE_TICKS: u32 = 30;
/// How many rows below its lips a caption is clear of a head, even one that bobs.
const UNDER_THE_CHIN: i32 = 4;
/// In the classic game, night falls with this giraffe.
const NIGHTFALL: f32 = 48.0;

/// One moment of a game.
#[derive(Clone, Copy)]
pub struct WorldPicture<'a> {
    pub world: &'a World,
    /// The world's tick, or later, since the picture goes on a little after the game is over.
    pub tick: u32,
    /// The row of the ghost's head.
    pub ghost_row: Option<i32>,
    /// The named giraffe whose look the player wears.
    pub worn: Option<Look>,
    /// Where a stampede's marks go, if someone is playing.
    pub marks: Option<Marks>,
    /// In a match, whose half this is. A half has no stars and no ending of its own.
    pub side: Option<Side>,
    /// In a match, who leads, and so wears the crown.
    pub leader: Option<Side>,
}

impl<'a> WorldPicture<'a> {
    /// `world` at `tick`, with no ghost and a bare-headed player.
    pub fn new(world: &'a World, tick: u32) -> Self {
        Self { world, tick, ghost_row: None, worn: None, marks: None, side: None, leader: None }
    }

    /// Paints the picture, as large as fits `area`.
    pub fn paint(self, area: Rect, theme: Theme) -> Painter {
        let width = if self.side.is_some() { HALF_WIDTH } else { WIDTH };
        let mut painter = world_painter(area, theme, width);
        if self.world.is_finished && self.side.is_none() {
            ending::paint(self, &mut painter);
            return painter;
        }
        let frozen = self.frozen_by_a_kiss();
        if !theme.reduced_motion
            && let Some(age @ ..SHAKE_TICKS) = self.since_mishap()
        {
            painter.origin_x += painter.scale.floor() * if age / 10 == 1 { 1 } else { -1 };
        }
        let mut scenery = frozen.scenery(theme);
        if self.is_galloping() && !theme.reduced_motion {
            scenery.ground_run = painter.scaled(self.tick % 100_000 / 3);
        }
        scenery::paint_distance(&mut painter, &scenery);
        parade::paint(frozen, &mut painter, &scenery);
        scenery::paint_near(&mut painter, &scenery);
        // Whatever only celebrates goes behind the animals, so that it never hides one.
        effects::paint_guide(frozen, &mut painter);
        effects::paint_heart(self, &mut painter);
        if let Some(stampede) = self.stampede() {
            stampede.paint_behind(&mut painter, &scenery, self.marks);
        }
        if self.side.is_none() {
            effects::paint_interlude(frozen, &mut painter);
        }
        frozen.paint_animals(&mut painter, &scenery);
        effects::paint_kiss_points(frozen, &mut painter);
        if let Some(stampede) = self.stampede() {
            stampede.paint_in_front(&mut painter, self.marks);
        }
        painter
    }

    /// Paints the player alone where the game ended, which leaves the lane free for the result.
    pub fn paint_alone(self, area: Rect, theme: Theme) -> Painter {
        let mut painter = world_painter(area, theme, WIDTH);
        scenery::paint_still(&mut painter, self.scenery(theme));
        let muzzle = painter.origin_x;
        let row = if self.world.is_finished { 12 } else { 6 };
        if self.world.is_finished {
            effects::paint_fireworks(&mut painter, 100);
        }
        self.player(theme).paint(&mut painter, muzzle - 1, row);
        painter
    }

    /// The top row of cells for a caption `height` rows high: just over the heads in the lane, or
    /// just under them if there is no room. It changes only at a meeting, so words stay put.
    pub fn row_for_words(self, painter: &Painter, height: i32) -> u16 {
        let last = self.world.meetings.back().map(|meeting| meeting.giraffe);
        let coming = || self.world.herd().take(2);
        let items = coming().flat_map(Giraffe::items).map(|item| item.row);
        let rows: Vec<i32> = coming().chain(last).map(|giraffe| giraffe.row).chain(items).collect();
        let highest = rows.iter().max().map_or(0, |row| row + body::HAT_TO_LIPS);
        let lowest = rows.iter().min().map_or(0, |row| row - UNDER_THE_CHIN);
        // In a match, the score has the sky.
        let ceiling = if self.side.is_some() { free_sky(painter).max(0) } else { 0 };
        let y = match lips_y(painter, highest) - 2 * height {
            // A stampede's title and marks, or the next land's name, have the space above.
            _ if self.world.stampede().is_some() || self.world.crossing().is_some() => {
                lips_y(painter, -UNDER_THE_CHIN)
            }
            above if above >= ceiling => above,
            _ => lips_y(painter, lowest) + 1,
        };
        painter.canvas.cell_at(0, y).y
    }

    fn scenery(self, theme: Theme) -> Scenery {
        let scenery = match (self.world.crossing(), self.world.land()) {
            (Some(Crossing { from, to, share }), _) if theme.reduced_motion => {
                scenery::of(if share < 0.5 { from } else { to })
            }
            (Some(Crossing { from, to, share }), _) => {
                // This curve starts and ends slowly.
                scenery::between(from, to, share * share * (3.0 - 2.0 * share))
            }
            (None, Some(land)) => scenery::of(land),
            (None, None) => {
                scenery::at_hour((self.world.target.number - 1).az::<f32>() / NIGHTFALL)
            }
        };
        scenery::themed(scenery, theme, self.tick)
    }

    fn stampede(self) -> Option<StampedePicture<'a>> {
        StampedePicture::of(self.world, self.tick)
    }

    /// Whether a stampede is carrying the player along.
    fn is_galloping(self) -> bool {
        self.world.stampede().is_some() && self.world.crossing().is_some()
    }

    /// This picture with its tick held back: a kiss freezes it for a beat, and then it catches up.
    fn frozen_by_a_kiss(self) -> Self {
        match self.last_meeting() {
            Some((meeting, age)) if meeting.kiss().is_some() && age < 3 * STILLNESS_TICKS => {
                Self { tick: meeting.tick + age.saturating_sub(STILLNESS_TICKS) * 3 / 2, ..self }
            }
            _ => self,
        }
    }

    /// The ticks since `tick`, or 0 if that is still to come.
    pub fn age_of(self, tick: u32) -> u32 {
        self.tick.saturating_sub(tick)
    }

    /// The last meeting, and the ticks since.
    fn last_meeting(self) -> Option<(Meeting, u32)> {
        self.world.meetings.back().map(|&meeting| (meeting, self.age_of(meeting.tick)))
    }

    /// The last meeting, if it was less than `ticks` ago.
    pub fn meeting_within(self, ticks: u32) -> Option<Meeting> {
        let (meeting, age) = self.last_meeting()?;
        (age < ticks).then_some(meeting)
    }

    /// The ticks at which the player touched an item of `kind`: took a leaf, or was pecked.
    fn touches(self, kind: ItemKind) -> impl Iterator<Item = u32> {
        let touched = self.world.item_meetings.iter().filter(|met| met.was_touched);
        touched.filter(move |met| met.item.kind == kind).map(|met| met.tick)
    }

    /// Whether the player touched an item of `kind` less than `ticks` ago.
    pub fn has_touched_within(self, ticks: u32, kind: ItemKind) -> bool {
        self.touches(kind).any(|tick| self.age_of(tick) < ticks)
    }

    /// The ticks since the latest peck or miss. A miss counts only until the next meeting.
    fn since_mishap(self) -> Option<u32> {
        let last = self.world.meetings.back();
        let miss = last.filter(|met| matches!(met.outcome, MeetingOutcome::Miss { .. }));
        let latest = self.touches(ItemKind::Ostrich).chain(miss.map(|miss| miss.tick)).max();
        latest.map(|tick| self.age_of(tick))
    }
}

/// Interpolates: a `share` of 0 or less gives `from`, and 1 or more gives `to`.
fn lerp(from: i32, to: i32, share: f32) -> i32 {
    from + ((to - from).az::<f32>() * share.clamp(0.0, 1.0)).round().az::<i32>()
}

/// The progress at `age` of an animation that starts after `delay` and lasts `ticks`: 0 at its start
/// and 1 at its end. It is not clamped.
fn share_of(age: u32, delay: u32, ticks: u32) -> f32 {
    (age.az::<f32>() - delay.az::<f32>()) / ticks.az::<f32>()
}
