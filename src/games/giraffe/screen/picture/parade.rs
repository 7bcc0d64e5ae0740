//! Where animals go once they have been met. They turn off towards the horizon, so that none walks
//! through the player. There the kissed form a parade, with one giraffe for each kiss of the streak.

use az::{Az, SaturatingAs};

use super::{
    WorldPicture,
    assets::colours,
    body::{Animal, MARGIN},
    layout::HORIZON,
    lerp, share_of,
};
use crate::{
    art::{Brush, Painter, Palette, Scenery},
    games::giraffe::rules::arrivals::{ItemKind, Kind},
    ui::ColourDepth,
};

/// How long an animal stays once it has been met.
pub const KISS_TICKS: u32 = 70;
/// How long it then takes to reach the horizon.
pub const LEAVING_TICKS: u32 = 150;
/// How much of the land's colour is mixed into an animal on the horizon.
const HAZE: f32 = 0.55;
/// The size of an animal there, as a share of its own.
const FAR_SIZE: f32 = 0.27;
/// The ticks in which a parade scatters.
const SCATTERING_TICKS: u32 = 260;
/// The distance between two of the parade.
const SPACING: i32 = 10;
/// Where a newcomer joins it: in the lane, where the player does not hide that.
pub const PARADE_START: i32 = 24;

/// An animal on its way to the horizon.
pub struct Leaving {
    pub animal: Animal<'static>,
    /// The row of its head, and the column of its muzzle before it turned.
    pub row: i32,
    pub muzzle: i32,
    /// Where it reaches the horizon, in art pixels right of the origin.
    pub destination: i32,
    /// How much of the way it has gone. Outside 0 to 1 it is not painted.
    pub share: f32,
}

impl Leaving {
    /// Paints it smaller and hazier the further it has come.
    pub fn paint(&self, painter: &mut Painter, scenery: &Scenery) {
        if !(0.0..1.0).contains(&self.share) {
            return;
        }
        // What goes away at a steady pace shrinks fastest at first.
        let depth = 1.0 - (1.0 - self.share).powi(2);
        let whole = self.animal.whole(painter, self.row);
        let start = self.muzzle - painter.scaled(MARGIN) + whole.width() / 2;
        let middle = lerp(start, painter.origin_x + painter.scaled(self.destination), self.share);
        let feet = lerp(painter.ground_y, painter.ground_y - painter.scaled(HORIZON - 1), depth);
        let coat = hazed(self.animal.coat, scenery, HAZE * depth);
        let outline = if depth < 0.6 { coat.outline() } else { None };
        let small = whole.resized(1.0 - (1.0 - FAR_SIZE) * depth);
        small.paint_standing(&mut painter.canvas, middle, feet, Brush { palette: &coat, outline });
    }
}

/// `coat` with `share` of the haze of `scenery` mixed in.
fn hazed(coat: &Palette, scenery: &Scenery, share: f32) -> Palette {
    let haze = scenery.palette.colour(colours::PARADE);
    coat.map(|colour| colour.blend(haze, share))
}

/// Paints the parade of the streak, or that of the streak just lost as it runs away.
pub fn paint(picture: WorldPicture, painter: &mut Painter, scenery: &Scenery) {
    let (count, scattering) = lost_streak(picture).unwrap_or((picture.world.streak, 0));
    // With few colours, a stampede's line and marks would be lost among the parade.
    let is_in_the_way = painter.theme.depth != ColourDepth::TrueColour && picture.is_galloping();
    if !is_in_the_way && (scattering == 0 || !painter.theme.reduced_motion) {
        paint_ranks(picture, painter, scenery, count, scattering);
    }
}

/// Paints `count` giraffes along the horizon, `scattering` ticks after they began to run away,
/// or in line if that is 0. When the first rank is full, a second forms behind it.
pub fn paint_ranks(
    picture: WorldPicture,
    painter: &mut Painter,
    scenery: &Scenery,
    count: u32,
    scattering: u32,
) {
    let width = painter.canvas.width();
    let beat = match scattering {
        _ if painter.theme.reduced_motion => 0,
        0 => picture.tick / 70,
        _ => picture.tick / 12,
    };
    let per_rank = (width / painter.scaled(SPACING) + 1).unsigned_abs();
    // Without colour, a second rank would only be noise.
    let ranks = if painter.theme.depth == ColourDepth::Monochrome { 1 } else { 2 };
    let on_their_way = still_to_join(picture);
    let [near_coat, far_coat] = [HAZE, 0.95].map(|haze| hazed(painter.palette, scenery, haze));
    for index in (on_their_way.ceil().saturating_as()..count.min(ranks * per_rank)).rev() {
        let is_behind = index >= per_rank;
        let (name, lift) = match (is_behind, (beat + index) % 2) {
            (true, _) => ("distant giraffe", HORIZON + 4),
            (false, 0) => ("far giraffe", HORIZON - 1),
            (false, _) => ("far giraffe stepping", HORIZON - 1),
        };
        // The line moves up for a newcomer. Those who pass the right edge come in at the left.
        let place = (index % per_rank).az::<f32>() - on_their_way;
        let along = (painter.scaled(SPACING).az::<f32>() * place).az::<i32>();
        let start = painter.origin_x + painter.scaled(PARADE_START + if is_behind { 4 } else { 0 });
        let x = (start + along) % (painter.scaled(SPACING) * per_rank.saturating_as::<i32>());
        let speed = [3, -4, 5, -3, -5, 4][index.saturating_as::<usize>() % 6];
        let x = x + painter.scaled(speed * scattering.saturating_as::<i32>() / 9);

        let sprite = painter.sprite(name);
        let sprite = if scattering > 0 && speed < 0 { &sprite.clone().mirrored() } else { sprite };
        let feet = painter.ground_y - painter.scaled(lift);
        let brush = Brush::plain(if is_behind { &far_coat } else { &near_coat });
        sprite.paint_standing(&mut painter.canvas, x, feet, brush);
    }
}

/// How many kissed giraffes are still on their way to the parade. One that is halfway is 0.5.
fn still_to_join(picture: WorldPicture) -> f32 {
    let last_two = picture.world.meetings.iter().rev().take(2);
    let kissed = last_two.filter(|met| met.kiss().is_some() && met.giraffe.kind != Kind::Queen);
    let ages = kissed.map(|meeting| picture.age_of(meeting.tick));
    ages.map(|age| 1.0 - share_of(age, KISS_TICKS, LEAVING_TICKS).clamp(0.0, 1.0)).sum()
}

/// The streak that has just been lost, and the ticks since, from 1.
fn lost_streak(picture: WorldPicture) -> Option<(u32, u32)> {
    let meetings = &picture.world.meetings;
    let last_kiss = meetings.iter().rposition(|meeting| meeting.kiss().is_some())?;
    let kissed = meetings[last_kiss];
    let missed = meetings.get(last_kiss + 1).map(|miss| miss.tick);
    let pecks = picture.touches(ItemKind::Ostrich).filter(|&tick| tick > kissed.tick);
    let age = picture.age_of(pecks.chain(missed).min()?);
    (age < SCATTERING_TICKS).then_some((kissed.kiss()?.streak, age + 1))
}
