//! The scenery: sky, sun or moon, hills, acacias and grass.

use az::{Az, SaturatingAs};

use super::art::ART;
use crate::ui::{Brush, Canvas, Colour, Palette, Theme};

/// Ticks that a cloud takes over one of its own pixels.
const CLOUD_PACE: u32 = 260;
/// The length of a gust that runs through the grass, in pixels.
const GUST: i32 = 44;

/// The scenery at one time of day.
pub struct Savanna {
    palette: Palette,
    /// From 0 in the morning to 1 at night.
    hour: f32,
    scale: f32,
    /// The row that the giraffes stand on.
    ground: i32,
    /// Drives the clouds and the wind; always 0 when motion is reduced.
    tick: u32,
}

impl Savanna {
    /// The scenery at an hour from 0 to 1.
    pub fn new(hour: f32, scale: f32, ground: i32, tick: u32, theme: Theme) -> Self {
        let along = hour.clamp(0.0, 1.0) * (ART.skies.len() - 1).az::<f32>();
        let palette = match &ART.skies[along.saturating_as::<usize>()..] {
            _ if theme.high_contrast() => ART.high_contrast_sky.clone(),
            [from, to, ..] => from.blend(to, along.fract()),
            _ => ART.skies[ART.skies.len() - 1].clone(),
        };
        Self {
            palette,
            hour: hour.min(1.0),
            scale,
            ground,
            tick: if theme.reduced_motion { 0 } else { tick },
        }
    }

    /// Paints everything behind the giraffes.
    pub fn paint(&self, canvas: &mut Canvas) {
        let brush = Brush::new(&self.palette, self.scale);
        let horizon = self.ground - brush.scaled(6);
        self.paint_sky(canvas, horizon - brush.scaled(4));
        canvas.hills(
            horizon - brush.scaled(5),
            self.scale * 2.2,
            self.scale * 61.0,
            self.colour(b'M'),
        );
        canvas.hills(
            horizon - brush.scaled(1),
            self.scale * 1.2,
            self.scale * 43.0,
            self.colour(b'N'),
        );
        canvas.fill(
            0..canvas.width(),
            horizon + brush.scaled(1)..canvas.height(),
            self.colour(b'P'),
        );

        let from_right = |pixels: i32| canvas.width() - brush.scaled(pixels);
        let (far, near) = ([6, 41, 49, 77, 101].map(from_right), [21, 96].map(from_right));
        for x in far {
            ART.far_acacia.paint_standing(canvas, x, horizon + brush.scaled(1), brush);
        }
        for x in near {
            ART.acacia.paint_standing(canvas, x, horizon + brush.scaled(3), brush);
        }
        canvas.fill(0..canvas.width(), self.ground..canvas.height(), self.colour(b'G'));
    }

    /// Paints a sky down to some row.
    fn paint_sky(&self, canvas: &mut Canvas, horizon: i32) {
        let (brush, width) = (Brush::new(&self.palette, self.scale), canvas.width());
        canvas.gradient(horizon, &b"1234".map(|letter| self.colour(letter)));
        canvas.fill(0..width, horizon..canvas.height(), self.colour(b'4'));
        if self.colour(b'Z').shows_in_monochrome {
            let stars = canvas.scatter(width / 3, 0..horizon * 2 / 3);
            for (star, (x, y)) in (0..).zip(stars) {
                let is_dim = star % 3 == 0 || (self.tick / 40 + star * 7).is_multiple_of(23);
                let dimness = if is_dim { 0.45 } else { 0.1 };
                canvas.set(x, y, self.colour(b'Z').blend(self.colour(b'2'), dimness));
            }
        }
        self.paint_sun_or_moon(canvas, horizon);

        let lap = width + brush.scaled(20);
        for (cloud, start, top) in [(0, 0.5, 2), (1, 0.9, 12), (1, 0.24, 7)] {
            let drift = (self.tick.az::<f32>() / CLOUD_PACE.az::<f32>() * self.scale)
                .saturating_as::<i32>();
            let x =
                ((start * lap.az::<f32>()).az::<i32>() - drift).rem_euclid(lap) - brush.scaled(20);
            ART.clouds[cloud].paint(
                canvas,
                x,
                brush.scaled(top) * horizon / brush.scaled(32),
                brush,
            );
        }
    }

    /// The sun crosses the sky and sets, and then the moon rises.
    fn paint_sun_or_moon(&self, canvas: &mut Canvas, horizon: i32) {
        let brush = Brush::new(&self.palette, self.scale);
        let is_moon = self.hour > 0.62;
        let (across, down) = if is_moon {
            (0.85 - (self.hour - 0.62) * 0.3, 0.45 - (self.hour - 0.62) * 0.7)
        } else {
            (0.86 - self.hour * 0.62, 0.17 + (self.hour - 0.17).powi(2) * 4.0)
        };
        let x = (across * canvas.width().az::<f32>()).az::<i32>();
        let y = (down * horizon.az::<f32>()).az::<i32>();
        canvas.disc(x, y, brush.scaled(5), self.colour(b'o'));
        canvas.disc(x, y, brush.scaled(7) / 2, self.colour(b'O'));
        if is_moon {
            canvas.disc(
                x - brush.scaled(2),
                y - brush.scaled(1),
                brush.scaled(2),
                self.colour(b'o'),
            );
        }
    }

    /// Paints the grass in front of the giraffes, bending as gusts run through it.
    pub fn paint_grass(&self, canvas: &mut Canvas) {
        let (blade, width) = (self.colour(b'J'), canvas.width());
        let tall = self.scale.round().saturating_as::<i32>();
        let blown: i32 = (self.tick / 2).saturating_as();
        let rows = self.ground + 1..canvas.height() + 1;
        let count = width * (rows.end - rows.start) / (5 * tall * tall);
        for (index, (_, y)) in (0..).zip(canvas.scatter(count, rows)) {
            let x = index * width / count;
            let is_bent = self.tick > 0 && (x + blown) % GUST < GUST / 3;
            canvas.fill(x..x + 1, y - tall..y, blade);
            canvas.set(x - i32::from(is_bent), y - tall - 1, blade);
        }
    }

    fn colour(&self, letter: u8) -> Colour {
        self.palette.colour(letter)
    }
}
