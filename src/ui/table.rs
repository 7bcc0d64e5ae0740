//! Tables of figures. A figure is shown whole or not at all, since half a number is a wrong one.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use super::{Theme, chrome};

/// The most room between two columns.
const WIDEST_GAP: u16 = 6;

/// A heading over right-aligned figures.
pub struct Column {
    heading: String,
    cells: Vec<Span<'static>>,
}

impl Column {
    /// A column of some cells.
    pub fn new(heading: &str, cells: impl IntoIterator<Item = Span<'static>>) -> Self {
        Self { heading: heading.into(), cells: cells.into_iter().collect() }
    }

    fn width(&self) -> u16 {
        let widest = self.cells.iter().map(Span::width).max().unwrap_or(0);
        crate::text::width(&self.heading).max(widest.saturating_as())
    }
}

/// The least width that shows some columns side by side.
pub fn width(columns: &[Column]) -> u16 {
    columns.iter().map(|column| column.width() + 1).sum::<u16>().saturating_sub(1)
}

/// Draws as many of the columns as fit, spread out from the right edge of `area`.
pub fn draw(area: Rect, buffer: &mut Buffer, theme: Theme, mut columns: Vec<Column>) {
    while width(&columns) > area.width {
        columns.pop();
    }
    let count: u16 = columns.len().saturating_as();
    let gap = (1 + (area.width - width(&columns)) / count.saturating_sub(1).max(1)).min(WIDEST_GAP);
    let mut right = area.right();
    for column in columns.into_iter().rev() {
        let width = column.width();
        let heading = Span::styled(column.heading, theme.muted());
        let lines = [heading].into_iter().chain(column.cells);
        let lines = lines.map(|cell| Line::from(cell).right_aligned());
        chrome::rows(Rect { x: right - width, width, ..area }, buffer, lines);
        right = right.saturating_sub(width + gap);
    }
}
