//! Fighters standing still before a backdrop: the heroes to choose from, or one foe on its card.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{FighterSprites, Pose, fighter::PosedFighter, place::Place, stage::blank_painter};
use crate::{art::Scale, ui::Theme};

/// One fighter, and the columns that it stands in.
pub struct Portrait<'a> {
    pub sprites: &'a FighterSprites,
    /// 0 faces right, and 1 faces left.
    pub side: usize,
    pub pose: Pose,
    pub column: Rect,
}

impl Portrait<'_> {
    /// The cells that a fighter needs at the smallest scale.
    pub const WIDTH: u16 = 20;
    pub const HEIGHT: u16 = 12;

    fn scale(&self) -> Scale {
        // The tip of a raised sword may lose a row.
        let fit = (self.column.width / Self::WIDTH).min((self.column.height + 1) / Self::HEIGHT);
        Scale::whole(fit.into())
    }
}

/// Portraits side by side before one backdrop. Each is as large as its column allows.
pub struct Portraits<'a> {
    pub theme: Theme,
    pub backdrop: &'a str,
    pub figures: &'a [Portrait<'a>],
}

impl Widget for Portraits<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, backdrop, figures } = self;
        let scale = figures.iter().map(Portrait::scale).min().unwrap_or(Scale::ONE);
        let mut painter = blank_painter(area, theme, scale);
        let largest = figures.iter().map(Portrait::scale).max().unwrap_or(scale);
        let spare_rows = i32::from(area.height) - largest.scaled(Portrait::HEIGHT);
        painter.ground_y -= 2 + spare_rows.max(0) / 2;
        painter.horizon_height = painter.scaled(4);
        Place::named(backdrop).paint(&mut painter, None, None);
        // From the right, so that a raised weapon is in front of its neighbour.
        for portrait in figures.iter().rev() {
            let Portrait { sprites, side, pose, column } = *portrait;
            painter.scale = portrait.scale();
            (painter.origin_x, _) = painter.canvas.top_middle(column);
            PosedFighter { sprites, side, pose, x: 0, height: 0, tint: None }.paint(&mut painter);
        }
        painter.render(buffer);
    }
}
