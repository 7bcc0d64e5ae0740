//! What surrounds every screen: the footer, the help, notices, and the plea for a larger window.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

use super::{App, KEYS, Open};
use crate::{
    text,
    ui::{
        Theme, chrome,
        keys::{self, Hint},
    },
};

/// The smallest window: 80×24, less a row for the status line of tmux.
const SMALLEST: (u16, u16) = (80, 23);
const HELP_WIDTH: u16 = 66;

impl App {
    /// Whether the window is large enough.
    pub(super) fn fits(&self) -> bool {
        self.window.width >= SMALLEST.0 && self.window.height >= SMALLEST.1
    }

    /// The window above the footer.
    pub(super) fn screen_area(&self) -> Rect {
        Rect { height: self.window.height.saturating_sub(1), ..self.window }
    }

    /// Draws a whole frame.
    pub(super) fn draw(&self, buffer: &mut Buffer) {
        let (theme, area) = (self.keeper.theme(), self.screen_area());
        buffer.set_style(self.window, theme.background());
        if !self.fits() {
            return self.draw_too_small(buffer, theme);
        }
        self.screen().draw(area, buffer, theme);
        let footer_area = chrome::below(self.window, area.height).inner(Margin::new(1, 0));
        footer(footer_area, buffer, theme, &self.screen().hints(), &self.common_hints());
        if let Some(notice) = self.keeper.notice().filter(|_| !self.is_moving()) {
            let lines = chrome::prose(notice, area.width - 8, theme.warning());
            let height = lines.len().saturating_as::<u16>().saturating_add(2);
            chrome::card(
                chrome::below(area, area.height.saturating_sub(height)),
                buffer,
                theme,
                "Notice",
                lines,
            );
        }
        if self.shows_help {
            self.draw_help(buffer, theme);
        }
    }

    /// Those of the keys that work everywhere which do anything here.
    fn common_hints(&self) -> Vec<Hint> {
        let own = self.screen().hints();
        let is_idle = |hint: &Hint| match hint.keys {
            "Esc" => matches!(self.open, Open::Menu) || own.iter().any(|own| own.keys == hint.keys),
            _ => self.screen().is_typing(),
        };
        keys::hints(KEYS).into_iter().filter(|hint| !is_idle(hint)).collect()
    }

    fn draw_help(&self, buffer: &mut Buffer, theme: Theme) {
        let mut lines = chrome::prose(self.screen().about(), HELP_WIDTH, theme.text());
        lines.push(Line::default());
        lines.extend(self.screen().hints().into_iter().chain(self.common_hints()).map(|hint| {
            Line::from_iter([
                Span::styled(text::pad(hint.keys, 16), theme.accent()),
                hint.detail.into(),
            ])
        }));
        chrome::card(self.window, buffer, theme, "Help", lines);
    }

    fn draw_too_small(&self, buffer: &mut Buffer, theme: Theme) {
        let ((columns, rows), Rect { width, height, .. }) = (SMALLEST, self.window);
        let lines = vec![
            Line::styled(format!("Needs {columns}×{rows}"), theme.accent()),
            Line::raw(format!("This window is too small: {width}×{height}.")),
        ];
        let area = self.window.centered_vertically(Constraint::Length(4));
        Paragraph::new(lines).centered().wrap(Wrap { trim: true }).render(area, buffer);
    }
}

/// Draws the common keys at the right, and as many of a screen's own as fit at the left.
fn footer(area: Rect, buffer: &mut Buffer, theme: Theme, own: &[Hint], common: &[Hint]) {
    let width = |hint: &Hint| text::width(hint.keys) + text::width(hint.brief) + 3;
    let line = |hints: &[Hint]| -> Line {
        let spans = hints.iter().flat_map(|hint| {
            [
                Span::styled(hint.keys, theme.accent()),
                Span::styled(format!(" {}  ", hint.brief), theme.muted()),
            ]
        });
        spans.collect()
    };
    let own: Vec<Hint> = own.iter().copied().filter(|hint| !hint.brief.is_empty()).collect();
    let total = |hints: &[Hint]| hints.iter().map(width).sum::<u16>();
    // When there is not room for everything, the help stands for the other common keys.
    let is_crowded = total(&own) + total(common) > area.width + 2;
    let common: Vec<Hint> =
        common.iter().copied().filter(|hint| !is_crowded || hint.keys == "?").collect();
    let room = (area.width + 2).saturating_sub(total(&common));
    let fitting = (0..=own.len()).rfind(|&count| total(&own[..count]) <= room).unwrap_or(0);
    line(&own[..fitting]).render(area, buffer);
    let x = area.x + room;
    line(&common).render(Rect { x, width: area.right().saturating_sub(x), ..area }, buffer);
}
