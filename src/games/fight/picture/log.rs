//! A log that shows its newest lines, and can be scrolled back.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use crate::ui::Theme;

/// Lines of text, with a scrollbar at the right if they do not all fit.
pub struct Log {
    pub theme: Theme,
    pub lines: Vec<Line<'static>>,
    /// How many lines it is scrolled back by.
    pub scroll: usize,
}

impl Log {
    /// The columns of `area` that are left beside the scrollbar.
    pub fn line_width(area: Rect) -> u16 {
        area.width.saturating_sub(2)
    }

    /// The new `scroll` after going back by `lines`. It stops at either end.
    pub fn scroll_after(&self, lines: isize, area: Rect) -> usize {
        let hidden = self.hidden_lines(area);
        self.scroll.min(hidden).saturating_add_signed(lines).min(hidden)
    }

    fn hidden_lines(&self, area: Rect) -> usize {
        self.lines.len().saturating_sub(area.height.into())
    }
}

impl Widget for Log {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let hidden = self.hidden_lines(area);
        let first = hidden.saturating_sub(self.scroll);
        Paragraph::new(self.lines).scroll((first.saturating_as(), 0)).render(area, buffer);
        if hidden > 0 {
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"))
                .track_style(theme.border())
                .thumb_symbol("┃")
                .thumb_style(theme.muted())
                .render(area, buffer, &mut ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
