//! Rendering a whole frame: the screens, the footer and any notice.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Rect, Size},
    text::Line,
    widgets::{Paragraph, Widget, Wrap},
};

use super::{App, footer::Footer};
use crate::ui::widgets::{self, Popup};

/// The smallest window: 80×24, less a row for the status line of tmux.
const SMALLEST: Size = Size::new(80, 23);

impl App {
    /// Whether the window is large enough.
    pub(super) fn fits(&self) -> bool {
        self.window.width >= SMALLEST.width && self.window.height >= SMALLEST.height
    }

    /// The notice to show now. None is shown while a game is in motion.
    pub(super) fn visible_notice(&self) -> Option<&str> {
        if self.top().is_animating() { None } else { self.notices.waiting().next() }
    }
}

impl Widget for &App {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let theme = self.context.theme;
        let area = self.context.area;
        buffer.set_style(window, theme.background());
        if !self.fits() {
            let lines = vec![
                Line::styled(
                    format!("Needs {}×{}", SMALLEST.width, SMALLEST.height),
                    theme.accent(),
                ),
                Line::raw(format!("This window is too small: {}×{}.", window.width, window.height)),
            ];
            let area = window.centered_vertically(Constraint::Length(4));
            return Paragraph::new(lines).centered().wrap(Wrap { trim: true }).render(area, buffer);
        }
        let lowest_shown = self.stack.iter().rposition(|screen| !screen.is_popup()).unwrap_or(0);
        for screen in &self.stack[lowest_shown..] {
            screen.render(area, buffer, &self.context);
        }
        let footer = widgets::below(window, area.height).inner(Margin::new(1, 0));
        Footer { theme, bindings: self.active_bindings() }.render(footer, buffer);
        if let Some(notice) = self.visible_notice() {
            let lines = widgets::wrapped(notice, area.width - 8, theme.warning());
            let height = lines.len().saturating_as::<u16>().saturating_add(2);
            let bottom = widgets::below(area, area.height.saturating_sub(height));
            Popup::new(theme, "Notice", lines).render(bottom, buffer);
        }
    }
}
