//! Tables of figures. A figure is shown whole or not at all, since half a number is a wrong one.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Flex, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Row, Table, Widget},
};

use super::Theme;
use crate::text;

/// The most room between two columns.
const WIDEST_GAP: u16 = 6;

/// A heading over right-aligned figures.
pub struct Column {
    heading: String,
    cells: Vec<Line<'static>>,
}

impl Column {
    pub fn new(heading: &str, cells: impl IntoIterator<Item = Span<'static>>) -> Self {
        Self { heading: heading.into(), cells: cells.into_iter().map(Line::from).collect() }
    }

    /// Adds a remark in brackets after each figure that has one. The figures stay aligned.
    pub fn with_remarks(mut self, remarks: &[String], style: Style) -> Self {
        let width = remarks.iter().map(|remark| text::width(remark)).max().unwrap_or(0);
        if width > 0 {
            for (cell, remark) in self.cells.iter_mut().zip(remarks) {
                let bracketed =
                    if remark.is_empty() { String::new() } else { format!(" ({remark})") };
                cell.push_span(Span::styled(text::pad(&bracketed, width + 3), style));
            }
            self.heading = text::pad(&self.heading, self.width());
        }
        self
    }

    fn width(&self) -> u16 {
        let widest = self.cells.iter().map(Line::width).max().unwrap_or(0);
        text::width(&self.heading).max(widest.saturating_as())
    }
}

/// The width of `columns` with one space between each two.
pub fn width(columns: &[Column]) -> u16 {
    spaced_width(columns, 1)
}

/// The width of `columns` with `gap` between each two.
pub fn spaced_width(columns: &[Column], gap: u16) -> u16 {
    columns.iter().map(|column| column.width() + gap).sum::<u16>().saturating_sub(gap)
}

/// As many of `columns` as fit, spread out from the right edge. The last are dropped first.
pub struct FigureTable {
    pub theme: Theme,
    pub columns: Vec<Column>,
}

impl Widget for FigureTable {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, mut columns } = self;
        while width(&columns) > area.width {
            columns.pop();
        }
        let gaps = columns.len().saturating_sub(1).max(1).saturating_as::<u16>();
        let gap = (1 + (area.width - width(&columns)) / gaps).min(WIDEST_GAP);
        let headings = columns.iter().map(|column| Line::raw(&column.heading).right_aligned());
        let height = columns.iter().map(|column| column.cells.len()).max().unwrap_or(0);
        let rows = (0..height).map(|row| {
            let cells = columns.iter().map(|column| column.cells.get(row).cloned());
            Row::new(cells.map(|cell| cell.unwrap_or_default().right_aligned()))
        });
        Table::new(rows, columns.iter().map(Column::width))
            .header(Row::new(headings).style(theme.muted()))
            .column_spacing(gap)
            .flex(Flex::End)
            .render(area, buffer);
    }
}
