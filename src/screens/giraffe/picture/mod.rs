//! The picture of a world. It is the same game at every size: only the scale differs, and spare
//! width goes behind the player, where it gives no earlier sight of the herd.

mod animals;
mod art;
mod body;
mod effects;
mod ending;
mod lands;
mod painter;
mod parade;
pub mod poster;
mod scenery;
#[cfg(test)]
mod tests;

use az::{Az, SaturatingAs};
use ratatui::layout::{Constraint, Rect};

pub use art::Art;
pub use ending::ENDING_TICKS;
use lands::Landscape;
pub use painter::Picture;
use scenery::Scenery;

use crate::{
    giraffe::{
        events::{Meeting, MeetingOutcome},
        items::ItemKind,
        world::World,
    },
    ui::Theme,
};

/// The picture at its smallest.
const SIZE: (f32, f32) = (80.0, 42.0);
/// From the player's muzzle to the right edge, and to where a head comes into sight.
const LANE: i32 = 54;
const SIGHT: f32 = 49.0;
/// The ticks for which the picture stands still at a kiss. It catches up in twice as many.
const STILLNESS_TICKS: u32 = 16;
/// The ticks for which a miss or a peck shakes the picture.
const SHAKE_TICKS: u32 = 30;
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
}

impl WorldPicture<'_> {
    /// Paints the picture, as large as it fits some cells.
    pub fn paint(self, area: Rect, theme: Theme) -> Picture {
        let mut picture = blank_picture(area, theme);
        if self.world.is_finished {
            self.paint_ending(&mut picture);
            return picture;
        }
        let scene = self.held_for_a_kiss();
        if let Some(age) =
            self.since_mishap().filter(|&age| age < SHAKE_TICKS && !theme.reduced_motion)
        {
            picture.muzzle_x += picture.art.whole_scale() * if age / 10 == 1 { 1 } else { -1 };
        }
        let scenery = scene.scenery(theme);
        scenery.paint_distance(&mut picture);
        scene.paint_parade(&mut picture, &scenery);
        scenery.paint_near(&mut picture);
        // Whatever only celebrates goes behind the animals, so that it never hides one.
        scene.paint_guide(&mut picture);
        scene.paint_interlude(&mut picture);
        self.paint_points(&mut picture);
        self.paint_heart(&mut picture);
        scene.paint_animals(&mut picture);
        picture
    }

    /// Paints the player alone where the game ended, which leaves the lane free for the result.
    pub fn paint_alone(self, area: Rect, theme: Theme) -> Picture {
        let mut picture = blank_picture(area, theme);
        self.scenery(theme).at(0, theme).paint(&mut picture);
        let muzzle = picture.muzzle_x;
        let row = if self.world.is_finished { 12 } else { 6 };
        if self.world.is_finished {
            ending::paint_fireworks(&mut picture, 100);
        }
        self.player(theme).paint(&mut picture, muzzle - 1, row);
        picture
    }

    fn scenery(self, theme: Theme) -> Scenery {
        let scenery = match (self.world.interlude(), self.world.land()) {
            (Some(interlude), _) => {
                let share = ((interlude.progress - 0.2) / 0.75).clamp(0.0, 1.0);
                let eased = share * share * (3.0 - 2.0 * share);
                // Each step of the scroll redraws the whole window, so the steps are counted.
                let steps = if theme.reduced_motion { 1.0 } else { 48.0 };
                Scenery::between(
                    interlude.done.land,
                    interlude.next,
                    (eased * steps).round() / steps,
                )
            }
            (None, Some(land)) => Scenery::of(land),
            (None, None) => {
                Scenery::at_hour((self.world.target.number - 1).az::<f32>() / NIGHTFALL)
            }
        };
        scenery.at(self.tick, theme)
    }

    /// This scene as it is shown just after a kiss: still for a beat, and then catching up.
    fn held_for_a_kiss(self) -> Self {
        match self.last_meeting() {
            Some((meeting, age)) if meeting.kiss().is_some() && age < 3 * STILLNESS_TICKS => {
                Self { tick: meeting.tick + age.saturating_sub(STILLNESS_TICKS) * 3 / 2, ..self }
            }
            _ => self,
        }
    }

    /// The last meeting, and the ticks since.
    fn last_meeting(self) -> Option<(Meeting, u32)> {
        let meeting = *self.world.meetings.back()?;
        Some((meeting, self.tick.saturating_sub(meeting.tick)))
    }

    /// The ticks since a leaf was last taken, or since an ostrich last pecked.
    pub fn since_touch(self, kind: ItemKind) -> Option<u32> {
        let mut touches = self.world.item_meetings.iter().rev().filter(|met| met.was_touched);
        touches.find(|met| met.item.kind == kind).map(|met| self.tick.saturating_sub(met.tick))
    }

    /// The ticks since the last miss, if it was the last meeting, or else since the last peck.
    fn since_mishap(self) -> Option<u32> {
        let miss = self
            .last_meeting()
            .filter(|(met, _)| matches!(met.outcome, MeetingOutcome::Miss { .. }));
        miss.map(|(_, age)| age).into_iter().chain(self.since_touch(ItemKind::Ostrich)).min()
    }
}

fn blank_picture(area: Rect, theme: Theme) -> Picture {
    let art = Art::fitting(area, SIZE.0, SIZE.1);
    let widest = Constraint::Max(art.scaled(Landscape::WIDTH).saturating_as());
    let mut picture = Picture::new(area.centered_horizontally(widest), theme, art);
    let spare = picture.canvas.height().az::<f32>() / art.scale - SIZE.1;
    picture.ground_y = picture.canvas.height() - art.scaled((1.0 + spare / 2.0).clamp(1.0, 6.0));
    picture.muzzle_x = picture.canvas.width() - art.scaled(LANE);
    picture
}

/// The column of something at a distance from the player, where 1 is just in sight.
fn column_at(picture: &Picture, distance: f32) -> i32 {
    picture.muzzle_x + picture.scaled(distance * SIGHT)
}

/// The whole number that is a share, from 0 to 1, of the way from one to another.
fn lerp(from: i32, to: i32, share: f32) -> i32 {
    from + ((to - from).az::<f32>() * share.clamp(0.0, 1.0)).round().az::<i32>()
}
