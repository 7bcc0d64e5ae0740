//! The picture of a world. It is the same game at every size: only the scale differs, and spare
//! width goes behind the player, where it gives no earlier sight of the herd.

mod art;
mod effects;
mod figure;
mod poster;
mod savanna;

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
};

use art::ART;
use figure::{Build, Coat, Face, Figure};
pub use poster::{draw_banner, draw_preview};
use savanna::Savanna;

use crate::giraffe::{
    events::{Meeting, Outcome},
    herd::{Giraffe, Kind},
    world::World,
};
use crate::ui::{Brush, Canvas, ColourDepth, Palette, Theme};

/// The picture at its smallest, in the sprites' pixels, and the widest that it gets.
const SIZE: (f32, f32) = (80.0, 42.0);
const WIDEST: f32 = 124.0;
/// From the player's muzzle to the right edge, and how much of a head must show to be in sight.
const LANE: f32 = 54.0;
const GLIMPSE: f32 = 5.0;
/// The ticks for which a kiss is held, and in which a giraffe then falls back.
const KISS: u32 = 70;
const FALLING_BACK: f32 = 90.0;
/// Night falls with this giraffe.
const NIGHTFALL: f32 = 48.0;

/// One moment of a game.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    /// The world's tick, or later, since the picture goes on a little after the game is over.
    pub tick: u32,
}

/// Where things are on the canvas.
#[derive(Clone, Copy)]
struct Frame {
    theme: Theme,
    scale: f32,
    /// The row that feet stand on, and the column at the tip of the player's muzzle.
    ground: i32,
    muzzle: i32,
}

impl Frame {
    fn scaled(self, length: f32) -> i32 {
        (length * self.scale).round().saturating_as()
    }

    /// The canvas row of the lips of a head on some row.
    fn lips(self, row: i32) -> i32 {
        self.ground - self.scaled(figure::lips_height(row).az())
    }
}

/// A brush that outlines a figure where there are pixels to spare, or no colours to part it from
/// what is behind it.
fn brush_for(palette: &Palette, scale: f32, theme: Theme) -> Brush<'_> {
    let is_outlined = scale > 1.0 || theme.depth == ColourDepth::Monochrome;
    Brush { palette, scale, outline: is_outlined.then(|| palette.colour(b'X')) }
}

impl Scene<'_> {
    /// Draws the picture, and gives the part of `area` that it covers.
    pub fn draw(self, area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
        let scale = Brush::scale_to_fit(area, SIZE.0, SIZE.1);
        let area = area.centered_horizontally(Constraint::Max((WIDEST * scale).saturating_as()));
        let mut canvas = Canvas::new(area);
        let spare = canvas.height().az::<f32>() / scale - SIZE.1;
        let ground = canvas.height() - ((1.0 + spare / 2.0).clamp(1.0, 6.0) * scale).az::<i32>();
        let frame =
            Frame { theme, scale, ground, muzzle: canvas.width() - (LANE * scale).az::<i32>() };

        let hour = (self.world.target.number - 1).az::<f32>() / NIGHTFALL;
        let savanna = Savanna::new(hour, scale, ground, self.tick, theme);
        savanna.paint(&mut canvas);
        self.paint_guide(&mut canvas, frame);
        for meeting in &self.world.meetings {
            self.paint_met(&mut canvas, frame, meeting);
        }
        let coming = self.world.herd().take(3).filter(|giraffe| self.distance(giraffe) < LANE);
        for giraffe in coming.collect::<Vec<_>>().iter().rev() {
            self.paint_coming(&mut canvas, frame, giraffe);
        }
        self.paint_player(&mut canvas, frame);
        savanna.paint_grass(&mut canvas);
        self.paint_heart(&mut canvas, frame);
        canvas.show(buffer, theme.depth);
        self.draw_labels(area, buffer, &canvas, frame);
        area
    }

    /// How far a walking giraffe's muzzle is from the player's. They pass halfway through the time
    /// for which they are close.
    fn distance(self, giraffe: &Giraffe) -> f32 {
        let passing = f64::from(giraffe.arrives.midpoint(giraffe.passes));
        (passing - f64::from(self.tick)).az::<f32>() * pace(giraffe)
    }

    /// The last meeting and the ticks since, if there are fewer than `ticks`.
    fn recent(&self, ticks: u32) -> Option<(&Meeting, u32)> {
        let meeting = self.world.meetings.back()?;
        Some((meeting, self.tick - meeting.tick)).filter(|&(_, age)| age < ticks)
    }

    fn walking(self, giraffe: &Giraffe, distance: f32) -> Figure {
        let (coat, build) = match giraffe.kind {
            Kind::Calf => (Coat::Herd, Build::Calf),
            Kind::Giant => (Coat::Giant, Build::Giant),
            Kind::Golden => (Coat::Golden, Build::Grown),
            _ => (Coat::Herd, Build::Grown),
        };
        let row = giraffe.row_at(self.tick, &self.world.tuning);
        let paces = Some(((LANE - distance) / 2.5).saturating_as());
        Figure { build, paces, ..Figure::standing(coat, self.idle_face(giraffe.number), row) }
    }

    fn idle_face(self, number: u32) -> Face {
        let moment = self.tick % 700 + number % 7 * 100;
        if moment % 700 >= 670 { Face::Blinking } else { Face::Awake }
    }

    fn paint_coming(self, canvas: &mut Canvas, frame: Frame, giraffe: &Giraffe) {
        let distance = self.distance(giraffe);
        let figure = self.walking(giraffe, distance);
        let brush = brush_for(&ART.coats[figure.coat as usize], frame.scale, frame.theme);
        let muzzle = frame.muzzle + frame.scaled(distance);
        figure.paint(canvas, muzzle, frame.ground, brush);
        self.paint_flourish(canvas, frame, giraffe, muzzle);
    }

    /// Paints a giraffe that has been met: held in its kiss, and then falling back as it walks on.
    fn paint_met(self, canvas: &mut Canvas, frame: Frame, meeting: &Meeting) {
        let (giraffe, age) = (&meeting.giraffe, self.tick - meeting.tick);
        let is_kissed = matches!(meeting.outcome, Outcome::Kiss { .. });
        let leaving = if is_kissed { age.saturating_sub(KISS) } else { age }.az::<f32>();
        let distance = if is_kissed { -leaving * pace(giraffe) } else { self.distance(giraffe) };
        let away = (leaving / FALLING_BACK).min(1.0);

        let mut figure = self.walking(giraffe, distance);
        figure.face = if is_kissed { Face::Kissing } else { Face::Sad };
        if is_kissed {
            // Its head follows the player's for as long as the kiss lasts.
            let lean = (self.world.row() - figure.row).az::<f32>() * (1.0 - away * 3.0).max(0.0);
            figure.row += lean.round().az::<i32>();
            figure.paces = figure.paces.filter(|_| age >= KISS);
        }
        let palette =
            ART.coats[figure.coat as usize].blend(&ART.passed_coat, (away * 4.0).floor() * 0.18);
        let brush = brush_for(&palette, frame.scale, frame.theme);
        let (muzzle, lift) = (frame.muzzle + frame.scaled(distance), frame.scaled(away * 2.0));
        figure.paint(canvas, muzzle, frame.ground - lift, brush);
        if is_kissed && age >= KISS {
            let above = (frame.lips(figure.row) - lift - brush.scaled(3)).max(brush.scaled(4));
            ART.small_heart.paint_standing(canvas, muzzle, above, brush);
        }
    }

    fn paint_player(self, canvas: &mut Canvas, frame: Frame) {
        let face = match self.recent(160) {
            _ if self.world.lives == 0 => Face::Sad,
            Some((Meeting { outcome: Outcome::Miss { .. }, .. }, _)) => Face::Sad,
            Some((_, ..KISS)) => Face::Kissing,
            _ => self.idle_face(0),
        };
        let is_scarf_blowing = !frame.theme.reduced_motion && self.tick / 60 % 2 == 1;
        let figure =
            Figure { is_scarf_blowing, ..Figure::standing(Coat::Player, face, self.world.row()) };
        let brush = brush_for(&ART.coats[Coat::Player as usize], frame.scale, frame.theme);
        figure.paint(canvas, frame.muzzle, frame.ground, brush);
    }
}

/// The sprites' pixels that a giraffe walks in a tick.
fn pace(giraffe: &Giraffe) -> f32 {
    (LANE - GLIMPSE) / (giraffe.sight + (giraffe.passes - giraffe.arrives) / 2).az::<f32>()
}
