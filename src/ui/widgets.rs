//! The frames, headers, lists and popups that make every screen look like the others. Each is one
//! of ratatui's widgets in the arcade's theme.

use std::cell::Cell;

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Margin, Position, Rect},
    style::Style,
    text::{Line, Span, Text},
    widgets::{
        Block, BorderType, Borders, Clear, HighlightSpacing, LineGauge, List, ListItem, ListState,
        Padding, Paragraph, StatefulWidget, Tabs, Widget,
    },
};

use super::Theme;
use crate::text;

/// The top line of a screen: a title, any tabs, and a status at the right if there is room.
pub struct Header<'a> {
    theme: Theme,
    title: Line<'a>,
    tabs: Vec<String>,
    open_tab: usize,
    status: Line<'a>,
    progress: Option<f64>,
}

impl<'a> Header<'a> {
    /// The `title` is in the accent colour, unless it has a style of its own.
    pub fn new(theme: Theme, title: impl Into<Line<'a>>) -> Self {
        Self {
            theme,
            title: title.into(),
            tabs: Vec::new(),
            open_tab: 0,
            status: Line::default(),
            progress: None,
        }
    }

    /// Adds a tab for each of `names`, and highlights the one at `open_tab`.
    pub fn tabs(self, names: &[&str], open_tab: usize) -> Self {
        Self { tabs: names.iter().map(|name| format!(" {name} ")).collect(), open_tab, ..self }
    }

    /// The index of the tab at `position`, if the header is on the first row of `area`.
    pub fn tab_at(&self, area: Rect, position: Position) -> Option<usize> {
        let mut left = area.x + self.title.width().saturating_as::<u16>() + 2;
        self.tabs.iter().position(|name| {
            let tab = Rect::new(left, area.y, text::width(name), 1);
            left = tab.right();
            tab.contains(position)
        })
    }

    pub fn status(self, status: impl Into<Line<'a>>) -> Self {
        Self { status: status.into(), ..self }
    }

    /// Shows a gauge while trials run towards `running_to`, and afterwards their number and `seed`.
    pub fn trials(self, done: u64, running_to: Option<u64>, seed: impl std::fmt::Display) -> Self {
        let count = |trials| text::figures::counted(trials, "trial", "trials");
        match running_to {
            None => self.status(format!("{} · seed {seed}", count(done))),
            Some(total) => {
                let ratio = az::cast::<_, f64>(done) / az::cast::<_, f64>(total.max(1));
                Self { progress: Some(ratio.min(1.0)), ..self.status(count(total)) }
            }
        }
    }

    /// Renders it on the first row of `area`, and returns the rows below.
    pub fn render_above(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        self.render(Rect { height: 1, ..area }.intersection(area), buffer);
        below(area, 1)
    }
}

impl Widget for &Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        use unicode_width::UnicodeWidthStr;
        let area = area.inner(Margin::new(1, 0));
        let theme = self.theme;
        let gauge_width = if self.progress.is_some() { 14 } else { 0 };
        let names = Tabs::new(self.tabs.iter().map(String::as_str))
            .select(self.open_tab)
            .highlight_style(theme.strong().patch(theme.selected()))
            .padding("", "")
            .divider("");
        let widths = [self.title.width() + 1, names.width(), gauge_width, self.status.width()];
        let constraints = widths.map(|width| Constraint::Length(width.saturating_as()));
        buffer.set_style(area, theme.muted());
        let [title, tabs] = Layout::horizontal(&constraints[..2]).areas(area);
        self.title
            .clone()
            .style(if self.title.style == Style::new() { theme.accent() } else { self.title.style })
            .render(title, buffer);
        names.render(tabs, buffer);
        if widths.iter().sum::<usize>() > area.width.into() {
            return;
        }
        let [gauge, status] = Layout::horizontal(&constraints[2..]).flex(Flex::End).areas(area);
        (&self.status).render(status, buffer);
        if let Some(ratio) = self.progress {
            LineGauge::default()
                .ratio(ratio)
                .label("")
                .filled_symbol("█")
                .unfilled_symbol("░")
                .filled_style(theme.accent())
                .unfilled_style(theme.border())
                .render(Rect { width: gauge.width.saturating_sub(1), ..gauge }, buffer);
        }
    }
}

/// A rounded border with a title, and a note at the right if there is room.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    theme: Theme,
    title: &'a str,
    note: &'a str,
}

impl<'a> Panel<'a> {
    /// `title` may be empty.
    pub fn new(theme: Theme, title: &'a str) -> Self {
        Self { theme, title, note: "" }
    }

    pub fn note(self, note: &'a str) -> Self {
        Self { note, ..self }
    }

    /// Renders the border on the edge of `area`, and returns the part inside.
    pub fn render_around(self, area: Rect, buffer: &mut Buffer) -> Rect {
        let Self { theme, title, note } = self;
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.border())
            .padding(Padding::horizontal(1));
        if !title.is_empty() {
            let title = text::clip(title, area.width.saturating_sub(4));
            block = block.title(Span::styled(format!(" {title} "), theme.accent()));
        }
        if !note.is_empty() && text::width(title) + text::width(note) + 7 <= area.width {
            block = block.title(Line::styled(format!(" {note} "), theme.muted()).right_aligned());
        }
        (&block).render(area, buffer);
        block.inner(area)
    }
}

/// A panel just large enough for its text, in the middle of its area.
pub struct Popup<'a> {
    panel: Panel<'a>,
    text: Text<'a>,
}

impl<'a> Popup<'a> {
    /// `title` may be empty.
    pub fn new(theme: Theme, title: &'a str, text: impl Into<Text<'a>>) -> Self {
        Self { panel: Panel::new(theme, title), text: text.into() }
    }
}

impl Widget for Popup<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = self.text.width().max(text::width(self.panel.title).into()) + 4;
        let [width, height] = [width, self.text.height() + 2]
            .map(|length| Constraint::Length(length.saturating_as()));
        let area = area.centered(width, height);
        clear(area, buffer, self.panel.theme);
        Paragraph::new(self.text).render(self.panel.render_around(area, buffer), buffer);
    }
}

/// One line of text over a picture. It is centred on `centre`, but kept inside its area.
pub struct Label<'a> {
    pub theme: Theme,
    pub centre: Position,
    pub line: Line<'a>,
}

impl Widget for Label<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = self.line.width().saturating_as::<u16>().saturating_add(2);
        let left = self.centre.x.saturating_sub(width / 2);
        let area = Rect::new(left, self.centre.y, width, 1).clamp(area);
        clear(area, buffer, self.theme);
        self.line.centered().render(area, buffer);
    }
}

/// A list that marks its selected row, and scrolls to show it.
pub struct SelectList<'a> {
    list: List<'a>,
    state: ListState,
}

impl<'a> SelectList<'a> {
    pub fn new(
        theme: Theme,
        rows: impl IntoIterator<Item = impl Into<ListItem<'a>>>,
        selected: Option<usize>,
    ) -> Self {
        let list = List::new(rows)
            .highlight_symbol(selection_marker(theme))
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme.selected())
            .scroll_padding(1);
        Self { list, state: ListState::default().with_selected(selected) }
    }

    /// Renders it scrolled as in the last frame, unless that would hide the selected row.
    pub fn render_scrolled(mut self, area: Rect, buffer: &mut Buffer, scroll: &ListScroll) {
        *self.state.offset_mut() = scroll.offset.get();
        // With padding, a click on the last row would scroll it away from under the pointer.
        StatefulWidget::render(self.list.scroll_padding(0), area, buffer, &mut self.state);
        scroll.offset.set(self.state.offset());
        scroll.area.set(area);
    }
}

/// Where a [`SelectList`] was last drawn, and how far it was scrolled. Keep it between frames.
#[derive(Default)]
pub struct ListScroll {
    offset: Cell<usize>,
    area: Cell<Rect>,
}

impl ListScroll {
    /// The index of the one-line row at `position`. It may be past the end of a short list.
    pub fn row_at(&self, position: Position) -> Option<usize> {
        let area = self.area.get();
        area.contains(position).then(|| self.offset.get() + usize::from(position.y - area.y))
    }
}

impl Widget for SelectList<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        StatefulWidget::render(self.list, area, buffer, &mut self.state);
    }
}

/// The `▸` before the selected row of a list or table.
pub fn selection_marker(theme: Theme) -> Span<'static> {
    Span::styled("▸ ", theme.accent())
}

/// Draws a rule across the first row of `area`, and returns the rows below.
pub fn divider(area: Rect, buffer: &mut Buffer, theme: Theme) -> Rect {
    Block::new().borders(Borders::TOP).border_style(theme.border()).render(area, buffer);
    below(area, 1)
}

/// Fills `area` with the theme's background.
pub fn clear(area: Rect, buffer: &mut Buffer, theme: Theme) {
    Clear.render(area, buffer);
    buffer.set_style(area, theme.background());
}

/// `words` in one `style`, wrapped to `width` columns.
pub fn wrapped(words: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    text::wrap(words, width).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// The legend for the chart series at `index`, such as `● Great Axe`, cut to `width` columns.
pub fn series_name(index: usize, name: &str, width: u16, theme: Theme) -> Span<'static> {
    Span::styled(text::clip(&format!("{} {name}", Theme::mark(index)), width), theme.series(index))
}

/// `area` without its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
