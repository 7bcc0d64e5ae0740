//! Labelled axes, shared by the histograms and the line plots.

use az::SaturatingAs;
use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Span, widgets::Widget};

use super::Theme;
use crate::text;

/// Writes `words` from `x`, `y`, cut off at the edge of `bounds`.
pub fn write(bounds: Rect, buffer: &mut Buffer, x: u16, y: u16, words: &str, style: Style) {
    let area = Rect::new(x, y, text::width(words), 1).intersection(bounds);
    Span::styled(words, style).render(area, buffer);
}

/// A horizontal axis on the last two rows of its area, with labels centred on columns
/// (counted from the area's left edge). A label that would touch the one before is left out.
pub struct XAxis<'a> {
    pub theme: Theme,
    pub labels: &'a [(u16, String)],
}

impl Widget for XAxis<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, labels } = self;
        let axis_row = area.bottom().saturating_sub(2);
        let label_row = area.bottom().saturating_sub(1);
        write(area, buffer, area.x, axis_row, &"─".repeat(area.width.into()), theme.border());
        let mut first_free = 0;
        for (column, label) in labels {
            let width = text::width(label);
            let left = column.saturating_sub(width / 2).min(area.width.saturating_sub(width));
            if left >= first_free {
                write(area, buffer, area.x + column, axis_row, "┬", theme.border());
                write(area, buffer, area.x + left, label_row, label, theme.muted());
                first_free = left + width + 1;
            }
        }
    }
}

/// A vertical axis on the last column of its area, down to the horizontal one. Labels stand
/// at rows counted from the top.
pub struct YAxis<'a> {
    pub theme: Theme,
    pub labels: &'a [(u16, String)],
}

impl Widget for YAxis<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, labels } = self;
        let column = area.right().saturating_sub(1);
        let axis_row = area.bottom().saturating_sub(2);
        for y in area.y..axis_row {
            write(area, buffer, column, y, "│", theme.border());
        }
        write(area, buffer, column, axis_row, "└", theme.border());
        for (row, label) in labels {
            let x = column.saturating_sub(text::width(label));
            let y = area.y + row;
            write(area, buffer, x, y, label, theme.muted());
            write(area, buffer, column, y, if y == axis_row { "┴" } else { "┤" }, theme.border());
        }
    }
}

/// Labels for a scale that falls from `top` to 0 over `rows`, each with its row from the top. 100
/// over 10 rows gives 100, 80, 60, 40, 20 and 0, on every second row. Steps are whole numbers. One
/// that falls between rows goes to the nearest, if steps are far enough apart to look even.
pub fn y_labels(top: f64, rows: u16, unit: &str) -> Vec<(u16, String)> {
    let rows = rows.max(1);
    let top: i64 = top.round().saturating_as();
    let is_even = |parts: &u16| rows.is_multiple_of(*parts);
    let suits = |parts: &u16| {
        top % i64::from(*parts) == 0 && rows / parts >= if is_even(parts) { 2 } else { 3 }
    };
    let choices = [5, 4, 3, 2].into_iter().filter(suits);
    let parts = choices.min_by_key(|parts| rows / parts < 6 && !is_even(parts)).unwrap_or(1);
    let label = |part: u16| {
        let row = (f64::from(rows) * f64::from(parts - part) / f64::from(parts)).round();
        (row.saturating_as(), format!("{}{unit}", top / i64::from(parts) * i64::from(part)))
    };
    (0..=parts).map(label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_of_any_height_is_labelled_between_its_ends_at_the_nearest_rows() {
        for rows in 6..200 {
            let labels = y_labels(100.0, rows, "");
            assert!(labels.len() > 2, "{rows} rows");
            for (row, label) in labels {
                let place = (1.0 - label.parse::<f64>().unwrap() / 100.0) * f64::from(rows);
                assert!((place - f64::from(row)).abs() <= 0.5, "{label} among {rows} rows");
            }
        }
    }
}
