//! Painting a landscape: sky, hills, props, weather and grass.

use std::borrow::Cow;

use az::{Az, SaturatingAs};

use super::{
    art::palette,
    lands::{Depth, Landscape, Prop, SAVANNA, Weather},
    painter::Picture,
};
use crate::{
    art::{Brush, Palette},
    giraffe::lands::Land,
    ui::{Colour, ColourDepth, Theme},
};

/// How far above the ground the plain ends.
pub const HORIZON: i32 = 10;
/// The classic game's skies, from morning to night.
const HOURS: [&str; 5] = ["dawn", "noon", "sunset", "dusk", "night"];
/// The ticks from one flash of lightning to the next, and those of each round that it lasts.
const LIGHTNING_EVERY: u32 = 1300;
const LIGHTNING: std::ops::Range<u32> = 500..540;

/// The scenery at one moment.
pub struct Scenery {
    pub palette: Palette,
    landscape: &'static Landscape,
    /// The landscape that is scrolling in, and how far it has come, from 0 to 1.
    next: Option<(&'static Landscape, f32)>,
    /// Drives the wind and the weather; always 0 when motion is reduced.
    tick: u32,
}

impl Scenery {
    /// A land.
    pub fn of(land: Land) -> Self {
        let landscape = Landscape::of(land);
        Self { palette: palette(landscape.palette).clone(), landscape, next: None, tick: 0 }
    }

    /// The way from one land to the next, at a share from 0 to 1.
    pub fn between(from: Land, to: Land, share: f32) -> Self {
        let from = Self::of(from);
        let to = Landscape::of(to);
        let palette = from.palette.blend(palette(to.palette), share);
        Self { palette, next: Some((to, share)), ..from }
    }

    /// The classic game's savanna, at an hour from 0 in the morning to 1 at night.
    pub fn at_hour(hour: f32) -> Self {
        let along = hour.clamp(0.0, 1.0) * (HOURS.len() - 1).az::<f32>();
        let earlier = along.saturating_as::<usize>().min(HOURS.len() - 2);
        let share = along - earlier.az::<f32>();
        let palette = palette(HOURS[earlier]).blend(palette(HOURS[earlier + 1]), share);
        Self { palette, landscape: &SAVANNA, next: None, tick: 0 }
    }

    /// This scenery at some tick, as a theme shows it.
    pub fn at(mut self, tick: u32, theme: Theme) -> Self {
        self.tick = if theme.reduced_motion { 0 } else { tick };
        if theme.high_contrast() {
            self.palette = palette("high contrast").clone();
        } else if self.is_lightning() {
            let flash = self.palette.colour(b'w');
            self.palette = self.palette.map(|colour| colour.blend(flash, 0.2));
        }
        self
    }

    /// Paints all of it, for a picture without a parade.
    pub fn paint(&self, picture: &mut Picture) {
        self.paint_distance(picture);
        self.paint_near(picture);
    }

    /// Paints the sky, the hills and the plain.
    pub fn paint_distance(&self, picture: &mut Picture) {
        let width = picture.canvas.width();
        let height = picture.canvas.height();
        let horizon = picture.ground_y - picture.scaled(HORIZON);
        self.paint_sky(picture, horizon);
        self.paint_props(picture, |depth| matches!(depth, Depth::Sky(_)));
        if self.is_lightning() {
            let x = picture.muzzle_x + picture.scaled([22, 46][self.round_of_lightning() % 2]);
            picture.stand("lightning", &self.palette, x, horizon - picture.scaled(5));
        }

        let scale = picture.art.scale;
        let from = self.landscape.hills;
        let hills = self.next.map_or(from, |(to, share)| from + (to.hills - from) * share);
        let top = horizon - picture.scaled(hills);
        picture.canvas.hills(top, scale * hills * 0.4, scale * 61.0, self.colour(b'M'));
        self.paint_props(picture, |depth| matches!(depth, Depth::Far(_)));
        let top = horizon - picture.scaled(1.0 + hills / 4.0);
        let swell = scale * (0.5 + hills / 6.0);
        picture.canvas.hills(top - 1, swell, scale * 43.0, self.colour(b'n'));
        picture.canvas.hills(top, swell, scale * 43.0, self.colour(b'N'));

        picture.canvas.fill(0..width, horizon..height, self.colour(b'P'));
        let length = picture.scaled(7);
        let rows = horizon + 1..picture.ground_y;
        for (x, y) in picture.canvas.scatter(width / picture.scaled(4), rows) {
            let x = (x - self.scroll(picture)).rem_euclid(width);
            picture.canvas.fill(x - length / 2..x + length / 2, y..y + 1, self.colour(b'p'));
        }
        picture.canvas.fill(0..width, picture.ground_y..height, self.colour(b'G'));
    }

    /// Paints what is nearer than the parade, but behind the giraffes.
    pub fn paint_near(&self, picture: &mut Picture) {
        self.paint_props(picture, |depth| matches!(depth, Depth::Near(_)));
        match self.weather() {
            Weather::Calm => {}
            Weather::Rain => self.paint_rain(picture),
            Weather::Fireflies => self.paint_fireflies(picture),
        }
        self.paint_grass(picture);
    }

    fn paint_sky(&self, picture: &mut Picture, horizon: i32) {
        let width = picture.canvas.width();
        let height = picture.canvas.height();
        picture.canvas.fill(0..width, 0..height, self.colour(b'5'));
        picture.canvas.gradient(horizon, &b"12345".map(|letter| self.colour(letter)));
        if self.colour(b'Z').shows_in_monochrome {
            for (star, (x, y)) in (0..).zip(picture.canvas.scatter(width / 2, 0..horizon * 3 / 4)) {
                let is_behind_muzzles = (x - picture.muzzle_x).abs() < picture.scaled(8);
                let is_dim = is_behind_muzzles
                    || star % 3 != 0
                    || (self.tick / 40 + star * 7).is_multiple_of(23);
                let dim = self.colour(b'n');
                picture.canvas.set(
                    x,
                    y,
                    self.colour(b'Z').blend(dim, if is_dim { 0.6 } else { 0.0 }),
                );
            }
        }
    }

    /// Paints the props at some depths.
    fn paint_props(&self, picture: &mut Picture, is_wanted: fn(Depth) -> bool) {
        let scroll = self.scroll(picture);
        let width = picture.canvas.width();
        let next = self.next.map(|(next, _)| (next, Self::travel(picture) - scroll));
        let period = picture.scaled(Landscape::WIDTH);
        for (landscape, offset) in [(self.landscape, -scroll)].into_iter().chain(next) {
            for &prop in landscape.props.iter().filter(|&&(_, _, depth)| is_wanted(depth)) {
                let sprite = picture.art.sprite(prop.0);
                let reach = sprite.width() / 2;
                let x = picture.muzzle_x + picture.scaled(prop.1);
                let first = (x + reach).rem_euclid(period) - reach;
                let bottom = Self::bottom(picture, prop);
                let colours = self.colours(picture.theme, landscape.shaded.contains(&prop.0));
                let brush = Brush::new(&colours, 1.0);
                for x in (first..width + reach).step_by(period.saturating_as()) {
                    sprite.paint_standing(&mut picture.canvas, x + offset, bottom, brush);
                }
            }
        }
    }

    /// The colours of a prop, which may be a shaded shape in monochrome.
    pub fn colours(&self, theme: Theme, is_shaded: bool) -> Cow<'_, Palette> {
        let shade =
            |colour: Colour| if colour.shows_in_monochrome { colour } else { Colour::SHADE };
        if is_shaded && theme.depth == ColourDepth::Monochrome {
            Cow::Owned(self.palette.map(shade))
        } else {
            Cow::Borrowed(&self.palette)
        }
    }

    fn bottom(picture: &Picture, (name, _, depth): Prop) -> i32 {
        match depth {
            Depth::Sky(percent) => {
                let sky = picture.ground_y - picture.scaled(HORIZON);
                sky * percent / 100 + picture.art.sprite(name).height()
            }
            Depth::Far(lift) | Depth::Near(lift) => picture.ground_y - picture.scaled(lift),
        }
    }

    fn paint_rain(&self, picture: &mut Picture) {
        let width = picture.canvas.width();
        let ground = picture.ground_y.max(1);
        let fallen = picture.scaled(self.tick % 60_000 / 12 * 3);
        let drop = self.colour(b'w').blend(self.colour(b'3'), 0.49);
        for (x, y) in picture.canvas.scatter(width * 2 / picture.scaled(5), 0..ground) {
            let x = (x - fallen / 2).rem_euclid(width);
            let y = (y + fallen) % ground;
            for along in 0..picture.scaled(3) {
                picture.canvas.set(x - along / 2, y + along, drop);
            }
        }
    }

    fn paint_fireflies(&self, picture: &mut Picture) {
        let rows = picture.ground_y - picture.scaled(13)..picture.ground_y - picture.scaled(3);
        for (fly, (x, y)) in (0..).zip(picture.canvas.scatter(9, rows)) {
            let beat = (self.tick / 50 + fly * 5) % 12;
            if beat < 7 {
                picture.canvas.set(
                    x + beat.az::<i32>() / 2,
                    y - beat.az::<i32>() / 3,
                    self.colour(b'Y'),
                );
            }
        }
    }

    /// Paints tufts of grass, which bend as gusts run through them.
    fn paint_grass(&self, picture: &mut Picture) {
        let blade = self.colour(b'J');
        let width = picture.canvas.width();
        let tall = picture.art.whole_scale();
        let gust = picture.scaled(44);
        let blown: i32 = (self.tick / 2).saturating_as();
        let rows = picture.ground_y + 1..picture.canvas.height() + 1;
        // Even a thin strip has enough tufts for a gust to move without a pause.
        let count =
            (width * (rows.end - rows.start) / (13 * tall * tall)).max(width * 2 / (5 * tall));
        for (index, (_, y)) in (0..).zip(picture.canvas.scatter(count, rows)) {
            let x = (index * width / count + index * index % 3 - self.scroll(picture))
                .rem_euclid(width);
            let is_bent = self.tick > 0 && (x + blown) % gust < gust / 3;
            picture.canvas.fill(x..x + 1, y - tall..y, blade);
            picture.canvas.set(x - i32::from(is_bent), y - tall - 1, blade);
        }
    }

    /// How far the picture scrolls from one land to the next, and how far it has.
    fn travel(picture: &Picture) -> i32 {
        picture.canvas.width() + picture.scaled(40)
    }

    fn scroll(&self, picture: &Picture) -> i32 {
        self.next.map_or(0, |(_, share)| (Self::travel(picture).az::<f32>() * share).az())
    }

    fn weather(&self) -> Weather {
        self.next.filter(|&(_, share)| share > 0.5).map_or(self.landscape, |(next, _)| next).weather
    }

    fn is_lightning(&self) -> bool {
        self.weather() == Weather::Rain && LIGHTNING.contains(&(self.tick % LIGHTNING_EVERY))
    }

    fn round_of_lightning(&self) -> usize {
        (self.tick / LIGHTNING_EVERY).saturating_as()
    }

    fn colour(&self, letter: u8) -> Colour {
        self.palette.colour(letter)
    }
}
