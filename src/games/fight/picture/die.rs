//! A die that tumbles from a fighter's hand, and lands showing a number.

use std::f32::consts::PI;

use az::{Az, SaturatingAs};
use ratatui::layout::Rect;

use super::{
    effects::paint_effect_at,
    stage::{colours, home, part_of},
};
use crate::art::{Font, Lettering, Painter, Palette, Scale};

/// The colour of a die, which says what kind of roll it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DieColour {
    White,
    Gold,
    Red,
    Green,
}

/// One side's die, and where on the canvas it comes to rest.
pub struct Die {
    pub side: usize,
    /// Its number, unless that is still unknown.
    pub face: Option<u16>,
    pub colour: DieColour,
    pub centre: (i32, i32),
    pub font: Font,
    pub scale: i32,
}

impl Die {
    /// The largest die that fits in `cells`.
    pub fn filling(painter: &Painter, cells: Rect, side: usize, face: Option<u16>) -> Self {
        let (x, top) = painter.canvas.top_middle(cells);
        let height = i32::from(cells.height) * 2;
        let (font, scale) = match (height - 2) / 7 {
            _ if face > Some(99) => (Font::Small, 1),
            ..=1 => (Font::Large, 1),
            scale => (Font::Small, scale),
        };
        let centre = (x, top + (height - 1) / 2);
        Self { side, face, colour: DieColour::White, centre, font, scale }
    }

    /// Paints it tumbling while `flight` is under 1, and then at rest.
    pub fn paint(&self, painter: &mut Painter, flight: f32) {
        if flight < 1.0 && !painter.theme.reduced_motion {
            self.paint_tumbling(painter, flight);
        } else {
            self.paint_at_rest(painter);
        }
    }

    fn paint_tumbling(&self, painter: &mut Painter, flight: f32) {
        let (x, y) = self.centre;
        let (hand_x, top) = painter.point(home(painter, self.side), 16);
        let bounce = (flight * 2.5 * PI).cos().abs() * (1.0 - flight).powf(1.5);
        let point = (x + part_of(hand_x - x, (1.0 - flight).powi(2)), y - part_of(y - top, bounce));
        let is_tilted = (flight * 7.0).az::<i32>() % 2 == 0;
        let name = if is_tilted { "die tilted" } else { "die square" };
        paint_effect_at(painter, name, self.side, point, Scale::whole(self.scale));
    }

    fn paint_at_rest(&self, painter: &mut Painter) {
        let (x, y) = self.centre;
        let scale = self.scale;
        let face = self.face.map_or("?".into(), |face| face.to_string());
        let ink = painter.colour(colours::BLACK);
        let digits = Lettering { scale, ..Lettering::new(&face, self.font, ink) };
        let height = digits.height() + 2 * scale;
        let width = (digits.width() + 2 * scale + 2).max(height + scale);
        let left = x - width / 2;
        let top = y - height / 2;
        let [lit, shaded] = match self.colour {
            DieColour::White => [colours::WHITE, colours::SHADED_STEEL],
            DieColour::Gold => [colours::GOLD, colours::SHADED_GOLD],
            DieColour::Red => [colours::PINK, colours::RED],
            DieColour::Green => [colours::HEALING, colours::SHADED_STEEL],
        };
        let corner = (scale + 1) / 2;
        for (border, depth, letter) in [(1, 1, Palette::OUTLINE), (0, 1, shaded), (0, 0, lit)] {
            // Two overlapping rectangles make one with rounded corners.
            for (across, down) in [(border - corner, border), (border, border - corner)] {
                let columns = left - across..left + width + across;
                let rows = top - down..top + height + depth + down;
                painter.canvas.fill(columns, rows, painter.colour(letter));
            }
        }
        digits.paint(&mut painter.canvas, x, top + scale);
    }
}

/// The rows under the picture, where both dice of a round land.
#[derive(Clone, Copy)]
pub struct DiceTable {
    pub area: Rect,
    /// The cells of each side's die, which may reach up into the picture.
    pub places: [Rect; 2],
    pub faces: [Option<u16>; 2],
    pub colours: [DieColour; 2],
    /// How far they have tumbled, from 0 to 1.
    pub flight: f32,
}

impl DiceTable {
    /// The columns that a die needs if it is `rows` high.
    pub fn die_width(rows: u16) -> u16 {
        ((rows * 2).saturating_sub(2) / 7 * 9 + 4).max(19)
    }

    pub(super) fn paint(self, painter: &mut Painter) {
        let (_, top) = painter.canvas.pixel_at(self.area);
        let rows = top..top + self.area.height.saturating_as::<i32>() * 2;
        painter.canvas.fill(0..painter.canvas.width(), rows, painter.theme.background_colour());
        for side in [0, 1] {
            let die = Die::filling(painter, self.places[side], side, self.faces[side]);
            Die { colour: self.colours[side], ..die }.paint(painter, self.flight);
        }
    }
}
