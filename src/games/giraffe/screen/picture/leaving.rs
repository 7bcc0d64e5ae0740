//! How an animal leaves once it has been met: it turns off into the distance, so that it never
//! walks through the player.

use az::Az;

use super::{
    assets::colours,
    body::{Animal, MARGIN},
    layout::HORIZON,
    lerp,
};
use crate::art::{Brush, Painter, Palette, Scenery};

/// How long an animal stays once it has been met.
pub const KISS_TICKS: u32 = 70;
/// How long it then takes to reach the horizon.
pub const LEAVING_TICKS: u32 = 150;
/// How much of the land's colour is mixed into an animal on the horizon.
pub const HAZE: f32 = 0.55;
/// The size of an animal there, as a share of its own.
const FAR_SIZE: f32 = 0.27;

/// An animal on its way to the horizon.
pub struct Leaving {
    pub animal: Animal<'static>,
    /// The row of its head, and the column of its muzzle before it turned.
    pub row: i32,
    pub muzzle: i32,
    /// The column of the horizon that it is making for.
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
        let middle = lerp(start, self.destination, self.share);
        let feet = lerp(painter.ground_y, painter.ground_y - painter.scaled(HORIZON - 1), depth);
        let coat = hazed(self.animal.coat, scenery, HAZE * depth);
        let outline = coat.outline().filter(|_| depth < 0.6);
        let small = whole.resized(1.0 - (1.0 - FAR_SIZE) * depth);
        small.paint_standing(&mut painter.canvas, middle, feet, Brush { palette: &coat, outline });
    }
}

/// `coat` with `share` of the haze of `scenery` mixed in.
pub fn hazed(coat: &Palette, scenery: &Scenery, share: f32) -> Palette {
    let haze = scenery.palette.colour(colours::PARADE);
    coat.map(|colour| colour.blend(haze, share))
}

/// The progress at `age` of an animation that starts after `delay` and lasts `ticks`: 0 at its start
/// and 1 at its end. It is not clamped.
pub fn share_of(age: u32, delay: u32, ticks: u32) -> f32 {
    (age.az::<f32>() - delay.az::<f32>()) / ticks.az::<f32>()
}
