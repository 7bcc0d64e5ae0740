//! The picture of a quest's road: a traveller, and each foe with the spoils that it guards.

use std::f32::consts::TAU;

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Text},
    widgets::Widget,
};

use super::{
    assets::{EFFECTS, PALETTE, colours},
    effects::paint_icon,
    fighter::{FighterSprites, PosedFighter},
    motion::{hop, part_of},
    place::Place,
    pose::Pose,
};
use crate::{
    art::{Painter, Scale},
    ui::Theme,
};

/// The rows of text under each foe.
const LABEL_ROWS: u16 = 2;

/// One foe's place on the road.
pub struct Stop<'a> {
    /// The foe, until it is beaten.
    pub foe: Option<&'a FighterSprites>,
    /// The sprites of the spoils that still lie there.
    pub spoils: Vec<&'static str>,
    pub label: [Line<'a>; LABEL_ROWS as usize],
}

/// The whole road, from left to right.
pub struct RoadPicture<'a> {
    pub theme: Theme,
    pub traveller: &'a FighterSprites,
    /// How many stops the traveller has reached.
    pub reached: usize,
    /// How far he has come from the stop before, from 0 to 1.
    pub walk: f32,
    pub stops: Vec<Stop<'a>>,
}

impl RoadPicture<'_> {
    /// The columns of the road's start, and then those of each stop.
    pub fn columns(area: Rect, stops: usize) -> Vec<Rect> {
        let stops: u16 = stops.saturating_as();
        let width = (area.width.saturating_mul(10) / (stops * 10 + 7)).max(1);
        let start = Rect { width: area.width.saturating_sub(width * stops), ..area };
        let stop = |index| Rect { x: start.right() + index * width, width, ..area };
        [start].into_iter().chain((0..stops).map(stop)).collect()
    }
}

/// The largest pose, scale of fighters and scale of spoils that fit a stop's cells.
fn sizes(stop: Rect) -> (Pose, Scale, Scale) {
    let [one, one_and_a_half, two, three, ..] = Scale::STEPS;
    match (stop.width, stop.height) {
        (42.., 36..) => (Pose::March, two, three),
        (28.., 26..) => (Pose::Small, two, two),
        (21.., 19..) => (Pose::March, one, one_and_a_half),
        _ => (Pose::Small, one, one),
    }
}

impl Widget for RoadPicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let columns = Self::columns(area, self.stops.len());
        let (pose, scale, spoil_scale) = sizes(columns[columns.len() - 1]);
        let mut painter = Painter::new(area, self.theme, scale, &EFFECTS, &PALETTE);
        let verge = painter.canvas.height() - 2 * i32::from(LABEL_ROWS);
        let road = verge - spoil_scale.scaled(7) - 1;
        let swell = ((road - painter.scaled(if pose == Pose::March { 22 } else { 14 })) / 4).max(0);
        painter.ground_y = road;
        painter.horizon_height = painter.scaled(4) + swell;
        Place::named("road").paint(&mut painter, None, None);
        let period = painter.canvas.width().az::<f32>() / 2.3;
        let ground =
            |x: i32| road - part_of(swell, 0.5 + (x.az::<f32>() / period * TAU).sin() / 2.0);
        for x in 0..painter.canvas.width() {
            let rows = ground(x) - painter.scaled(2)..ground(x) + painter.scaled(1);
            painter.canvas.fill(x..x + 1, rows, painter.colour(colours::ROAD));
        }
        let middles: Vec<i32> =
            columns.iter().map(|&column| painter.canvas.top_middle(column).0).collect();
        let paint_fighter = |painter: &mut Painter, sprites, side, x: i32, height| {
            painter.origin_x = x;
            painter.ground_y = ground(x);
            PosedFighter { sprites, side, pose, x: 0, height, tint: None }.paint(painter);
        };
        for (stop, &x) in self.stops.iter().zip(&middles[1..]).rev() {
            match stop.foe {
                Some(foe) => paint_fighter(&mut painter, foe, 1, x, 0),
                None => {
                    paint_icon(&mut painter, "flag", (x - scale.scaled(3), ground(x) - 1), scale)
                }
            }
            let step = spoil_scale.scaled(7);
            let first = x - step * (stop.spoils.len().az::<i32>() - 1) / 2;
            for (index, spoil) in (0..).zip(&stop.spoils) {
                paint_icon(&mut painter, spoil, (first + index * step, verge), spoil_scale);
            }
        }
        let walk = if self.theme.reduced_motion { 1.0 } else { self.walk };
        let from = middles[self.reached.saturating_sub(1)];
        let x = from + part_of(middles[self.reached] - from, walk);
        paint_fighter(&mut painter, self.traveller, 0, x, hop(4.0, walk));
        let labels =
            Rect { y: area.bottom().saturating_sub(LABEL_ROWS), ..area }.intersection(area);
        painter.darken(labels);
        painter.render(buffer);
        for (stop, column) in self.stops.into_iter().zip(&columns[1..]) {
            let cells = column.intersection(labels);
            Text::from_iter(stop.label).centered().render(cells, buffer);
        }
    }
}

/// One spoil by itself, as large as fits, on the window's background.
pub struct SpoilIcon {
    pub theme: Theme,
    pub sprite: &'static str,
}

impl Widget for SpoilIcon {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let scale = Scale::fitting(area, 6.0, 6.6);
        let mut painter = Painter::new(area, self.theme, scale, &EFFECTS, &PALETTE);
        let width = painter.canvas.width();
        let height = painter.canvas.height();
        painter.canvas.fill(0..width, 0..height, self.theme.background_colour());
        let bottom = i32::midpoint(height, painter.sprite(self.sprite).height());
        paint_icon(&mut painter, self.sprite, (width / 2, bottom), scale);
        painter.render(buffer);
    }
}
