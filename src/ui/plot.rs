//! Line charts over whole numbers.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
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

/// What the height of a line measures.
#[derive(Clone, Copy)]
pub enum Measure {
    /// A chance, from 0 to 1.
    Chance,
    /// An amount, from 0 up.
    Amount,
}

/// Some lines over the same whole numbers. The nth has the nth colour and mark of the theme.
pub struct Plot<'a> {
    pub theme: Theme,
    /// The whole numbers, in rising order.
    pub xs: &'a [i64],
    /// The heights of each line; a line may stop early.
    pub lines: &'a [Vec<f64>],
    /// What the heights are.
    pub measure: Measure,
    /// Numbers to mark with a vertical line.
    pub markers: &'a [i64],
    /// The number that the cursor is on.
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
        let row =
            |y: f64| -> u16 { ((1.0 - y / top) * f64::from(rows - 1)).round().saturating_as() };

        for &x in self.markers {
            for y in inner.top()..inner.bottom() {
                axes::write(inner, buffer, inner.x + column(x), y, "┊", theme.muted());
            }
        }
        self.render_lines(inner, buffer, unit, top);
        // Marks take turns along the chart, so that lines that run together all show.
        let spacing = ((3.0 / unit).ceil().saturating_as::<usize>()).max(1);
        let turns = if unit >= 6.0 { 1 } else { self.lines.len() };
        for (index, line) in self.lines.iter().enumerate() {
            let points = self.xs.iter().zip(line).step_by(spacing);
            for (&x, &y) in points.skip(index % turns).step_by(turns) {
                let x = inner.x + column(x);
                let y = inner.y + row(y);
                axes::write(inner, buffer, x, y, Theme::mark(index), theme.series(index));
            }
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
    /// Joins the points in braille dots, with each point in the middle of the cell of its mark.
    fn render_lines(&self, inner: Rect, buffer: &mut Buffer, unit: f64, top: f64) {
        let theme = self.theme;
        let width = f64::from(inner.width);
        let height = f64::from(inner.height);
        let place = |(&x, &y): (&i64, &f64)| {
            ((x - self.xs[0]).az::<f64>() * unit + 0.5, y / top * (height - 1.0) + 0.5)
        };
        let canvas = Canvas::default().marker(Marker::Braille);
        let canvas = canvas.background_color(theme.background().bg.unwrap_or_default());
        let canvas = canvas.x_bounds([0.0, width]).y_bounds([0.0, height]).paint(|context| {
            for (index, line) in self.lines.iter().enumerate() {
                let colour = theme.series(index).fg.unwrap_or_default();
                let points: Vec<(f64, f64)> = self.xs.iter().zip(line).map(place).collect();
                for (&(x1, y1), &(x2, y2)) in points.iter().zip(points.iter().skip(1)) {
                    context.draw(&Line::new(x1, y1, x2, y2, colour));
                }
            }
        });
        canvas.render(inner, buffer);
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
