//! The picture of a stampede: the herd, its dust, a heart for each kiss, the dotted wave that the
//! heads follow, and the marks on it that say when to stretch and when to shrink.

use az::{Az, SaturatingAs};

use super::{
    assets::{colours, palette},
    body::{Animal, Gait},
    effects::{paint_fireworks, paint_guide_dot, paint_points, paint_sparkle},
    layout::{HORIZON, lips_y},
    parade::Leaving,
    share_of,
};
use crate::{
    art::{Font, Painter, Scenery},
    games::giraffe::rules::{
        ControlMode,
        events::StampedeMeeting,
        stampede::{Head, MarkTiming},
        tuning::ROW,
        world::World,
    },
    ui::ColourDepth,
};

/// How far the herd gallops in a tick. At this speed each head just touches the next.
const PIXELS_A_TICK: f32 = 0.2;
/// How long before a head is level with the player it can be in the picture.
const TICKS_IN_SIGHT: u32 = 290;
/// The ticks in which one that has gone by reaches the horizon.
const LEAVING_TICKS: u32 = 170;
/// Where it does so, in art pixels right of the origin.
const VANISHING_POINT: i32 = -34;
/// How long before the first climb the title shows.
const TITLE_TICKS: std::ops::Range<u32> = 230..520;
/// The ticks for which a head puckers before it is level, and the player after a kiss.
const PUCKER_TICKS: u32 = 24;
/// The ticks for which the points stay once the stampede has ended.
const TOTAL_TICKS: u32 = 300;

/// Where a stampede's marks go for the player's controls, and what they say.
#[derive(Clone, Copy)]
pub struct Marks {
    pub timing: MarkTiming,
    pub mode: ControlMode,
}

/// One moment of a stampede.
#[derive(Clone, Copy)]
pub struct StampedePicture<'a> {
    met: &'a StampedeMeeting,
    tick: u32,
}

impl<'a> StampedePicture<'a> {
    /// The latest stampede in `world`, if anything of it is still seen at `tick`.
    pub fn of(world: &'a World, tick: u32) -> Option<Self> {
        let met = world.stampedes.last()?;
        (tick < met.stampede.ends + TOTAL_TICKS).then_some(Self { met, tick })
    }

    /// The column of whatever is level with the player's muzzle at `tick`.
    fn column_of(self, painter: &Painter, tick: u32) -> i32 {
        let ahead = tick.az::<f32>() - self.tick.az::<f32>();
        painter.origin_x + painter.scaled(ahead * PIXELS_A_TICK)
    }

    /// The player's face in a stampede, if the last head to go by was kissed.
    pub fn players_face(self) -> Option<&'static str> {
        let kissed_at = self.met.kissed_at.last().copied().flatten()?;
        Some(if self.tick < kissed_at + PUCKER_TICKS { "kissing head" } else { "happy head" })
    }

    /// Paints what goes behind the player: its title, wave, herd, dust and hearts.
    pub fn paint_behind(self, painter: &mut Painter, scenery: &Scenery, marks: Option<Marks>) {
        let met = self.met;
        let stampede = &met.stampede;
        if TITLE_TICKS.contains(&stampede.starts.saturating_sub(self.tick)) {
            self.paint_title(painter);
        }
        if met.is_over && met.is_whole() && !painter.theme.reduced_motion {
            paint_fireworks(painter, self.tick - stampede.ends);
        }
        self.paint_wave(painter, marks.map_or(MarkTiming::EXACT, |marks| marks.timing));
        let heads = || stampede.heads.iter().copied().enumerate();
        // Without colour, one that has been kissed would merge with the player as it went by.
        let is_monochrome = painter.theme.depth == ColourDepth::Monochrome;
        let ticks_seen = if is_monochrome { PUCKER_TICKS } else { LEAVING_TICKS };
        let leaving = self.tick.saturating_sub(ticks_seen)..self.tick;
        for (index, head) in heads().filter(|(_, head)| leaving.contains(&head.tick)) {
            let was_kissed = met.kissed_at.get(index).is_some_and(Option::is_some);
            Leaving {
                animal: self.runner(index, if was_kissed { "happy head" } else { "awake head" }),
                row: head.row,
                muzzle: painter.origin_x,
                destination: VANISHING_POINT,
                share: share_of(self.tick, head.tick, LEAVING_TICKS),
            }
            .paint(painter, scenery);
        }
        self.paint_dust(painter, scenery, HORIZON / 2, 4);
        let coming = self.tick..self.tick + TICKS_IN_SIGHT;
        for (index, head) in heads().rev().filter(|(_, head)| coming.contains(&head.tick)) {
            let is_close = head.tick < self.tick + PUCKER_TICKS;
            let runner = self.runner(index, if is_close { "kissing head" } else { "happy head" });
            runner.paint(painter, self.column_of(painter, head.tick), head.row);
        }
        self.paint_dust(painter, scenery, 0, 2);
        for (head, kissed_at) in met.kisses() {
            self.paint_heart(painter, head, kissed_at);
        }
    }

    /// Paints what goes in front: the marks and the points.
    pub fn paint_in_front(self, painter: &mut Painter, marks: Option<Marks>) {
        let met = self.met;
        if let Some(marks) = marks {
            let [at_press, at_release] = match marks.mode {
                ControlMode::Hold => ["hold", "let go"],
                ControlMode::Toggle => ["press", "press"],
                ControlMode::Arrows => ["up", "down"],
            };
            for hold in met.stampede.marks(marks.timing) {
                self.paint_mark(painter, hold.start, true, at_press);
                self.paint_mark(painter, hold.end, false, at_release);
            }
        }
        if met.points() > 0 {
            let letter = if met.is_over && met.is_whole() { colours::GOLD } else { colours::PINK };
            paint_points(painter, met.points(), letter);
        }
    }

    /// One of the herd. Neighbours differ in coat and step, so that each can be told from the next.
    fn runner(self, index: usize, head: &'static str) -> Animal<'static> {
        let coat = if index.is_multiple_of(2) { "runner" } else { "dark runner" };
        let paces = self.tick / 12 + index.saturating_as::<u32>();
        Animal { gait: Gait::Galloping(paces), ..Animal::new(coat, head) }
    }

    fn paint_title(self, painter: &mut Painter) {
        let width = painter.canvas.width();
        let title = painter.lettering("Stampede!", Font::Large, colours::GOLD);
        let title = title.fitted(width - 4, painter.scaled(10));
        let middle = (painter.origin_x + painter.scaled(24)).min(width - 2 - title.width() / 2);
        let is_jolted = !painter.theme.reduced_motion && self.tick / 14 % 2 == 1;
        let top = lips_y(painter, 22) + if is_jolted { 1 } else { 0 };
        title.paint(&mut painter.canvas, middle, top);
    }

    /// Paints the wave ahead as dots that come with the herd: gold while the key is to be down.
    fn paint_wave(self, painter: &mut Painter, timing: MarkTiming) {
        const DOT_TICKS: u32 = 10;
        let first = self.tick.max(self.met.stampede.starts - TITLE_TICKS.start);
        let last = (self.tick + TICKS_IN_SIGHT).min(self.met.stampede.ends);
        for tick in (first.next_multiple_of(DOT_TICKS)..last).step_by(DOT_TICKS.az()) {
            let is_held = self.met.stampede.is_held_at(tick, timing);
            let colour = painter.colour(if is_held { colours::GOLD } else { colours::WHITE });
            let y = self.wave_y(painter, tick);
            paint_guide_dot(painter, self.column_of(painter, tick), y, colour);
        }
    }

    /// Paints the mark for `tick` and its `word`, until the muzzle touches it.
    fn paint_mark(self, painter: &mut Painter, tick: u32, is_press: bool, word: &str) {
        let (sprite, below) = if is_press { ("press mark", -12) } else { ("release mark", 8) };
        if !(self.tick..self.tick + TICKS_IN_SIGHT).contains(&tick) {
            return;
        }
        let left = self.column_of(painter, tick);
        let y = self.wave_y(painter, tick);
        // A dark disc with a white rim sets the mark off from the herd.
        let radius = painter.scaled(4.6);
        let middle = left + radius;
        painter.canvas.disc(middle, y, radius + 1, painter.colour(colours::WHITE));
        painter.canvas.disc(middle, y, radius, Painter::SHADOW);
        painter.paint_centred(sprite, palette("player"), middle, y);
        let word = painter.lettering(word, Font::Small, colours::WHITE);
        let top = y + painter.scaled(below);
        word.paint(&mut painter.canvas, left + word.width() / 2, top);
    }

    /// Paints the heart of a kiss. It trails back over the player, so the hearts retrace the wave.
    fn paint_heart(self, painter: &mut Painter, head: Head, kissed_at: u32) {
        let age = (self.tick - kissed_at).az::<f32>();
        let x = painter.origin_x - painter.scaled(age * PIXELS_A_TICK * 0.6);
        let rise = (2.0 + age.sqrt() * 1.3).min(10.0);
        let y = (lips_y(painter, head.row) - painter.scaled(rise)).max(painter.scaled(2));
        painter.paint_centred("small heart", palette("player"), x, y);
        if age < 14.0 {
            let lips = lips_y(painter, head.row);
            paint_sparkle(painter, painter.origin_x + painter.scaled(2), lips - painter.scaled(5));
        }
    }

    /// Paints puffs of radius `size` that billow behind the hooves, `lift` art pixels above the ground.
    fn paint_dust(self, painter: &mut Painter, scenery: &Scenery, lift: i32, size: u32) {
        const PUFF_TICKS: u32 = 20;
        let haze = scenery.palette.colour(colours::PARADE);
        let hazed = |letter| painter.colour(letter).blend(haze, if lift > 0 { 0.25 } else { 0.05 });
        let [sunny, shaded] = [colours::DUST, colours::SHADED_DUST].map(hazed);
        let beat = if painter.theme.reduced_motion { 0 } else { self.tick / 18 };
        for head in &self.met.stampede.heads {
            for puff in 0..3 {
                let tick = head.tick + (4 + puff) * PUFF_TICKS;
                // A puff dies down once it is behind the player.
                let spent = self.tick.saturating_sub(tick) / 30;
                let Some(radius) = (size - (beat + tick / 20) % 3 / 2).checked_sub(spent) else {
                    continue;
                };
                let x = self.column_of(painter, tick);
                let y = painter.ground_y - painter.scaled(lift + (tick / 20 * 7 % 3).az::<i32>());
                let radius = painter.scaled(radius);
                let shadow = painter.scale.floor();
                painter.canvas.disc(x - shadow, y + shadow, radius, shaded);
                painter.canvas.disc(x, y, radius, sunny);
            }
        }
    }

    /// Where the lips of a head on the wave are at `tick`.
    fn wave_y(self, painter: &Painter, tick: u32) -> i32 {
        let rows = self.met.stampede.height_at(tick).az::<f32>() / ROW.az::<f32>();
        lips_y(painter, 0) - painter.scaled(rows)
    }
}
