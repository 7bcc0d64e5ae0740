//! The picture of a quest's road: the hero, and each foe with the spoils that it guards.

use std::f32::consts::TAU;

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Text},
    widgets::Widget,
};

use super::{
    effects::paint_icon,
    fighter::{FighterSprites, Pose, PosedFighter},
    place::Place,
    stage::{blank_painter, colours, hop, part_of},
};
use crate::{
    art::{Brush, Painter, Scale},
    ui::{ColourDepth, Theme, widgets},
};

/// The fewest columns for a foe and its name.
const MIN_STOP_WIDTH: u16 = 14;

/// One foe's place on the road.
pub struct Stop<'a> {
    /// The foe, until it is beaten.
    pub foe: Option<&'a FighterSprites>,
    /// The icons of the spoils that still lie there.
    pub spoils: Vec<&'a str>,
    /// The words on its sign. A low picture has room for the first line only.
    pub label: [Line<'a>; 2],
}

/// The whole road, from left to right.
pub struct RoadPicture<'a> {
    pub theme: Theme,
    pub hero: &'a FighterSprites,
    /// How many stops the hero has reached.
    pub reached: usize,
    /// How far the hero has come from the stop before, from 0 to 1.
    pub walk: f32,
    pub stops: Vec<Stop<'a>>,
}

impl RoadPicture<'_> {
    /// The columns of each stop. Until the hero has `reached` one, they leave room on their left.
    pub fn columns(area: Rect, stops: usize, reached: usize) -> Vec<Rect> {
        let spare = area.width.saturating_sub(MIN_STOP_WIDTH * stops.saturating_as::<u16>());
        let start = if reached == 0 {
            spare.min(area.width / (stops + 1).saturating_as::<u16>())
        } else {
            0
        };
        let [_, rest] = Layout::horizontal([Length(start), Fill(1)]).areas(area);
        Layout::horizontal(vec![Fill(1); stops]).split(rest).to_vec()
    }
}

/// The pose and the scale of the fighters, and the scale of the spoils, for a road in `area`.
/// A low road leaves out the spoils.
fn sizes(area: Rect) -> (Pose, Scale, Option<Scale>) {
    let [one, one_and_a_half, two, three, ..] = Scale::STEPS;
    match (area.width, area.height) {
        (240.., 36..) => (Pose::March, two, Some(three)),
        (180.., 28..) => (Pose::Small, two, Some(one_and_a_half)),
        (140.., 22..) => (Pose::March, one, Some(one_and_a_half)),
        (120.., 18..) => (Pose::March, one, Some(one)),
        (_, 16..) => (Pose::Small, one, Some(one)),
        _ => (Pose::Small, one, None),
    }
}

/// The winding line that the fighters stand on.
struct Track {
    lowest: i32,
    swell: i32,
    wavelength: f32,
}

impl Track {
    fn row_at(&self, x: i32) -> i32 {
        let wave = (x.az::<f32>() / self.wavelength * TAU).sin();
        self.lowest - part_of(self.swell, f32::midpoint(wave, 1.0))
    }

    /// Paints the country and the road, with the road's lowest point at canvas row `lowest`.
    /// It winds as far as leaves room for `fighter_height`, which is in the art's pixels.
    fn paint(painter: &mut Painter, lowest: i32, fighter_height: i32) -> Self {
        let sky = (lowest - painter.scaled(fighter_height)).max(0);
        // Monochrome has a straight line for its ground.
        let swell = if painter.theme.depth == ColourDepth::Monochrome { 0 } else { sky / 3 };
        let track = Self { lowest, swell, wavelength: painter.canvas.width().az::<f32>() / 2.3 };
        painter.ground_y = lowest;
        painter.horizon_height = painter.scaled(4) + swell * 3 / 2;
        Place::named("road").paint(painter, None, None);
        for x in 0..painter.canvas.width() {
            let row = track.row_at(x);
            let rows = row - painter.scaled(2) - swell / 6..row + painter.scaled(1) + swell / 6;
            if painter.theme.depth != ColourDepth::Monochrome {
                painter.canvas.fill(x..x + 1, rows, painter.colour(colours::ROAD));
            }
        }
        track
    }
}

impl Widget for RoadPicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let columns = Self::columns(area, self.stops.len(), self.reached);
        let (pose, scale, spoil_scale) = sizes(area);
        let mut painter = blank_painter(area, self.theme, scale);
        let spoil_rows = spoil_scale.map_or(0, |scale| scale.scaled(3.7).saturating_as::<u16>());
        let spoil_scale = spoil_scale.unwrap_or(Scale::ONE);
        let is_roomy = area.height >= 18;
        let sign_top = area.height.saturating_sub(spoil_rows + if is_roomy { 2 } else { 1 });
        // Monochrome's line for the ground has to clear the signs.
        let least_gap = if self.theme.depth == ColourDepth::Monochrome { 2 } else { 1 };
        let lowest = 2 * i32::from(sign_top) - if is_roomy { 3 } else { least_gap };
        let track = Track::paint(&mut painter, lowest, if pose == Pose::March { 22 } else { 14 });
        let start = Rect { width: columns[0].x - area.x, ..area };
        // The middle of the road's start, and then of each stop.
        let middle = |&column: &Rect| painter.canvas.top_middle(column).0;
        let middles: Vec<i32> = [start].iter().chain(&columns).map(middle).collect();
        let paint_fighter = |painter: &mut Painter, sprites, side, x: i32, height| {
            painter.origin_x = x;
            painter.ground_y = track.row_at(x);
            PosedFighter { sprites, side, pose, x: 0, height, tint: None }.paint(painter);
        };
        for (stop, &x) in self.stops.iter().zip(&middles[1..]).rev() {
            match stop.foe {
                Some(foe) => paint_fighter(&mut painter, foe, 1, x, 0),
                None if x == middles[self.reached] => {}
                None => paint_icon(&mut painter, "flag", (x, track.row_at(x) - 1), scale),
            }
        }
        let walk = if self.theme.reduced_motion { 1.0 } else { self.walk };
        let from = middles[self.reached.saturating_sub(1)];
        let x = from + part_of(middles[self.reached] - from, walk);
        paint_fighter(&mut painter, self.hero, 0, x, hop(4.0, walk));
        let sign_of = |column: &Rect| {
            let width = column.width.saturating_sub(2).min(spoil_scale.scaled(16).saturating_as());
            widgets::below(*column, sign_top).centered_horizontally(Length(width))
        };
        let signs: Vec<Rect> = columns.iter().map(sign_of).collect();
        for (stop, &sign) in self.stops.iter().zip(&signs) {
            let spoils = if spoil_rows > 0 { &stop.spoils[..] } else { &[] };
            paint_sign(&mut painter, sign, spoil_rows, spoils, spoil_scale);
        }
        painter.render(buffer);
        for (stop, sign) in self.stops.into_iter().zip(signs) {
            Text::from_iter(stop.label).centered().render(widgets::below(sign, spoil_rows), buffer);
        }
    }
}

/// Paints a dark board with the icons of `spoils` side by side, above the rows for its label.
fn paint_sign(painter: &mut Painter, sign: Rect, spoil_rows: u16, spoils: &[&str], scale: Scale) {
    let board = if spoils.is_empty() { widgets::below(sign, spoil_rows) } else { sign };
    let (left, top) = painter.canvas.pixel_at(board);
    let rows = top..painter.canvas.height();
    painter.canvas.fill(left..left + i32::from(board.width), rows, Painter::SHADOW);
    let (middle, top) = painter.canvas.top_middle(sign);
    for (spoil, direction) in spoils.iter().zip([-1, 1]) {
        let sprite = painter.sprites.get(spoil, scale);
        let x = middle + direction * (sprite.width() / 2 + 1);
        let brush = Brush::plain(painter.palette);
        sprite.paint_standing(&mut painter.canvas, x, top + 2 * i32::from(spoil_rows), brush);
    }
}

/// One spoil by itself, as large as fits, on the window's background.
pub struct SpoilIcon<'a> {
    pub theme: Theme,
    pub sprite: &'a str,
}

impl Widget for SpoilIcon<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [one, one_and_a_half, _, three, ..] = Scale::STEPS;
        let scale = match (area.width, area.height) {
            (20.., 11..) => three,
            (_, 6..) => one_and_a_half,
            _ => one,
        };
        let mut painter = blank_painter(area, self.theme, scale);
        let width = painter.canvas.width();
        let height = painter.canvas.height();
        painter.canvas.fill(0..width, 0..height, self.theme.background_colour());
        let bottom = i32::midpoint(height, painter.sprite(self.sprite).height());
        paint_icon(&mut painter, self.sprite, (width / 2, bottom), scale);
        painter.render(buffer);
    }
}
