//! Line charts over whole numbers.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Position, Rect},
    style::Color,
    symbols::Marker,
    widgets::{
        Widget,
        canvas::{Canvas, Line},
    },
};

use super::{
    Theme,
    axes::{self, XAxis, YAxis},
};
use crate::text::{self, histogram::round_step};

/// The braille dots of one cell.
const DOTS_ACROSS: f64 = 2.0;
const DOTS_DOWN: f64 = 4.0;
/// The dots in the top and bottom rows of a cell, as bits of a braille character.
const OUTER_DOTS: u32 = 0b1100_1001;
/// Every point gets a mark if they are this many columns apart, or half as many in a lone line.
/// Closer points get one mark in every so many columns.
const MARK_SPACING: u16 = 6;

/// What the height of a line measures.
#[derive(Clone, Copy)]
pub enum Measure {
    /// A chance, from 0 to 1.
    Chance,
    /// An amount, from 0 up.
    Amount,
}

/// A chart with one line for each of `lines`. The nth has the nth colour and mark of the theme.
pub struct Plot<'a> {
    pub theme: Theme,
    /// The x values, in rising order.
    pub xs: &'a [i64],
    /// For each line, its height at each of `xs`. A line may stop early.
    pub lines: &'a [Vec<f64>],
    pub measure: Measure,
    /// The x values that get a vertical line.
    pub markers: &'a [i64],
    /// The x value that the cursor is on.
    pub cursor: Option<i64>,
}

impl Widget for Plot<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let (Some(&first), Some(&last)) = (self.xs.first(), self.xs.last()) else { return };
        let top = self.top();
        let rows = area.height.saturating_sub(2);
        // A row stands for the height at its middle.
        let heights = match self.measure {
            Measure::Chance => axes::y_labels(100.0, rows.saturating_sub(1), "%"),
            Measure::Amount => axes::y_labels(top, rows.saturating_sub(1), ""),
        };
        let gutter = heights.iter().map(|(_, label)| text::width(label)).max().unwrap_or(0) + 1;
        let [axis, chart] =
            Layout::horizontal([Constraint::Length(gutter), Constraint::Fill(1)]).areas(area);
        let inner = Rect { height: rows, ..chart };
        if inner.is_empty() {
            return;
        }
        let unit = f64::from(inner.width - 1) / (last - first).max(1).az::<f64>();
        let column = |x: i64| -> u16 { ((x - first).az::<f64>() * unit).round().saturating_as() };
        // A height's row of braille dots, from the top. A round height is in the middle of its cell.
        let dot_row = |y: f64| (DOTS_DOWN * (1.0 - y / top) * f64::from(rows - 1) + 1.5).round();
        let row = |y: f64| -> u16 { (dot_row(y) / DOTS_DOWN).floor().saturating_as() };

        for &x in self.markers {
            for y in inner.top()..inner.bottom() {
                axes::write(inner, buffer, inner.x + column(x), y, "┊", theme.muted());
            }
        }
        let dot = |x, y| (DOTS_ACROSS * f64::from(column(x)), dot_row(y));
        let layers: Vec<Buffer> =
            self.lines.iter().map(|line| self.layer(line, inner, dot)).collect();
        self.render_lines(&layers, inner, buffer);
        let least_spacing = if layers.len() == 1 { MARK_SPACING / 2 } else { MARK_SPACING };
        let marks = if unit >= least_spacing.into() {
            let points = self.lines.iter().enumerate().flat_map(|(index, line)| {
                self.xs.iter().zip(line).map(move |(&x, &y)| (index, x, y))
            });
            let place = |x, y| Position::new(inner.x + column(x), inner.y + row(y));
            points.map(|(index, x, y)| (index, place(x, y))).collect()
        } else {
            spaced_marks(&layers, inner)
        };
        for (index, Position { x, y }) in marks {
            axes::write(inner, buffer, x, y, Theme::mark(index), theme.series(index));
        }

        let room = f64::from(text::width(&last.to_string()) + 2);
        let step = round_step((room / unit.max(1e-9)).ceil().saturating_as());
        let ticks = (first + (-first).rem_euclid(step)..=last).step_by(step.saturating_as());
        let labels: Vec<(u16, String)> = ticks.map(|x| (column(x), x.to_string())).collect();
        YAxis { theme, labels: &heights }.render(axis, buffer);
        XAxis { theme, labels: &labels }.render(chart, buffer);
        if let Some(x) = self.cursor.filter(|x| (first..=last).contains(x)) {
            axes::write(chart, buffer, inner.x + column(x), inner.bottom(), "↑", theme.accent());
        }
    }
}

impl Plot<'_> {
    /// `line` in braille, on a buffer of its own. `dot` gives the column and row of a point's dot.
    fn layer(&self, line: &[f64], inner: Rect, dot: impl Fn(i64, f64) -> (f64, f64)) -> Buffer {
        let right = DOTS_ACROSS * f64::from(inner.width) - 1.0;
        let bottom = DOTS_DOWN * f64::from(inner.height) - 1.0;
        let points: Vec<_> = self.xs.iter().zip(line).map(|(&x, &y)| dot(x, y)).collect();
        let canvas = Canvas::default().marker(Marker::Braille);
        let canvas = canvas.x_bounds([0.0, right]).y_bounds([0.0, bottom]).paint(|context| {
            // The last point is joined to itself, so that a line of one point shows.
            let next = points.iter().skip(1).chain(points.last());
            for (&(x1, y1), &(x2, y2)) in points.iter().zip(next) {
                context.draw(&Line::new(x1, bottom - y1, x2, bottom - y2, Color::Reset));
            }
        });
        let mut layer = Buffer::empty(inner);
        canvas.render(inner, &mut layer);
        layer
    }

    /// A cell has one colour, so where lines overlap they alternate from column to column.
    fn render_lines(&self, layers: &[Buffer], inner: Rect, buffer: &mut Buffer) {
        for place in inner.positions() {
            let lines: Vec<usize> = lines_at(layers, place).collect();
            if let Some(&index) = lines.get(usize::from(place.x) % lines.len().max(1)) {
                let style = self.theme.series(index).not_bold();
                buffer[place].set_symbol(layers[index][place].symbol()).set_style(style);
            }
        }
    }

    fn top(&self) -> f64 {
        match self.measure {
            Measure::Chance => 1.0,
            Measure::Amount => {
                let highest = self.lines.iter().flatten().copied().fold(1.0, f64::max);
                let step = round_step((highest / 10.0).ceil().saturating_as()).az::<f64>();
                (highest / step).ceil() * step
            }
        }
    }
}

/// The indices of the lines that pass through `place`.
fn lines_at(layers: &[Buffer], place: Position) -> impl Iterator<Item = usize> {
    (0..layers.len()).filter(move |&index| layers[index][place].symbol() != " ")
}

/// One mark every [`MARK_SPACING`] columns, for each line in turn. A mark is drawn in the middle of
/// its cell, so it prefers a cell whose middle the line crosses, and then one without other lines.
fn spaced_marks(layers: &[Buffer], inner: Rect) -> Vec<(usize, Position)> {
    let starts = (inner.left()..inner.right()).step_by(MARK_SPACING.into());
    let mark = |(x, index): (u16, usize)| {
        let stretch = Rect { x, width: MARK_SPACING - 1, ..inner }.intersection(inner);
        let on_line = stretch.positions().filter(|&place| layers[index][place].symbol() != " ");
        let place = on_line.min_by_key(|&place| {
            let dots = layers[index][place].symbol().chars().next().map_or(0, u32::from);
            ((dots & OUTER_DOTS).count_ones(), lines_at(layers, place).count(), place.x)
        });
        Some((index, place?))
    };
    starts.zip((0..layers.len()).cycle()).filter_map(mark).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{ColourDepth, ThemeName};

    #[test]
    fn close_lines_keep_their_own_colours_and_marks() {
        let theme = Theme::new(ThemeName::Dark, ColourDepth::TrueColour, false);
        let xs: Vec<i64> = (0..30).collect();
        let area = Rect::new(0, 0, 60, 8);
        let drawn = |lines: &[Vec<f64>]| {
            let mut buffer = Buffer::empty(area);
            Plot { theme, xs: &xs, lines, measure: Measure::Chance, markers: &[], cursor: None }
                .render(area, &mut buffer);
            buffer
        };
        let line = |top: f64| xs.iter().map(|&x| top - x.az::<f64>() / 40.0).collect::<Vec<_>>();
        let lines = [line(1.0), line(0.9)];
        let both = drawn(&lines);
        for (index, line) in lines.into_iter().enumerate() {
            let alone = drawn(&[line]);
            let own = area.positions().filter(|&at| Some(both[at].fg) == theme.series(index).fg);
            let own: Vec<Position> = own.collect();
            assert!(own.iter().any(|&at| both[at].symbol() == Theme::mark(index)));
            assert!(own.len() > 30 && own.iter().all(|&at| alone[at].symbol() != " "));
        }
    }
}
