//! The frames, bars and labels that make every screen look like the others.

use az::{Az, SaturatingAs};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget},
};

use super::Theme;
use crate::text::{self, figures};

/// Draws the top line of a screen, and gives the area below it.
pub fn header(area: Rect, buffer: &mut Buffer, left: Line, right: Line) -> Rect {
    let line = Rect { x: area.x + 1, width: area.width.saturating_sub(2), height: 1, ..area };
    if left.width() + right.width() < line.width.into() {
        right.right_aligned().render(line, buffer);
    }
    left.render(line, buffer);
    below(area, 1)
}

/// A screen's title followed by the names of its views, with the open one marked.
pub fn tabs<'a>(title: &'a str, views: &[&str], open: usize, theme: Theme) -> Line<'a> {
    let tabs = views.iter().enumerate().map(|(index, name)| {
        let style =
            if index == open { theme.strong().patch(theme.selected()) } else { theme.muted() };
        Span::styled(format!(" {name} "), style)
    });
    [Span::styled(title, theme.accent()), " ".into()].into_iter().chain(tabs).collect()
}

/// Draws a titled frame with a note on its top edge, and gives the area inside it.
pub fn panel(area: Rect, buffer: &mut Buffer, theme: Theme, title: &str, note: &str) -> Rect {
    let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.border());
    if !title.is_empty() {
        let title = text::clip(title, area.width.saturating_sub(4));
        block = block.title(Span::styled(format!(" {title} "), theme.accent()));
    }
    if !note.is_empty() && text::width(title) + text::width(note) + 7 <= area.width {
        block = block.title(Line::styled(format!(" {note} "), theme.muted()).right_aligned());
    }
    let block = block.padding(Padding::horizontal(1));
    let inside = block.inner(area);
    block.render(area, buffer);
    inside
}

/// Draws a panel just large enough for some lines, over the middle of an area.
pub fn card(area: Rect, buffer: &mut Buffer, theme: Theme, title: &str, lines: Vec<Line>) {
    let widest = lines.iter().map(Line::width).max().unwrap_or(0).saturating_as::<u16>();
    let width = widest.max(text::width(title)).saturating_add(4);
    let height = lines.len().saturating_as::<u16>().saturating_add(2);
    let area = area.centered(Constraint::Length(width), Constraint::Length(height));
    blank(area, buffer, theme);
    let inside = panel(area, buffer, theme, title, "");
    Paragraph::new(lines).render(inside, buffer);
}

/// Wipes an area back to the page.
pub fn blank(area: Rect, buffer: &mut Buffer, theme: Theme) {
    Clear.render(area, buffer);
    buffer.set_style(area, theme.background());
}

/// Draws a line on its own ground over a picture, centred on a cell and kept inside `bounds`.
pub fn label(bounds: Rect, buffer: &mut Buffer, theme: Theme, middle: Position, line: Line) {
    let width = line.width().saturating_as::<u16>().saturating_add(2);
    let area = Rect::new(middle.x.saturating_sub(width / 2), middle.y, width, 1).clamp(bounds);
    blank(area, buffer, theme);
    line.centered().render(area, buffer);
}

/// Prose in one style, broken into lines.
pub fn prose(words: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    text::wrap(words, width).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// A row of a list, marked if it is the chosen one.
pub fn list_row(spans: Vec<Span<'_>>, is_chosen: bool, theme: Theme) -> Line<'_> {
    let marker = Span::styled(if is_chosen { "▸ " } else { "  " }, theme.accent());
    let line: Line = [marker].into_iter().chain(spans).collect();
    if is_chosen { line.style(theme.selected()) } else { line }
}

/// Draws lines one under another, each across the whole width.
pub fn rows<'a>(area: Rect, buffer: &mut Buffer, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        line.render(row, buffer);
    }
}

/// A bar that is filled to a share of its width, in half cells. Any share above 0 shows.
pub fn meter(share: f64, width: u16, style: Style, theme: Theme) -> [Span<'static>; 2] {
    let halves: usize = (share.clamp(0.0, 1.0) * f64::from(width * 2)).ceil().saturating_as();
    let filled = "█".repeat(halves / 2) + &"▌".repeat(halves % 2);
    let rest = "░".repeat(usize::from(width) - halves.div_ceil(2));
    [Span::styled(filled, style), Span::styled(rest, theme.border())]
}

/// The state of some trials, for a header: a bar while they run, and then their number and seed.
pub fn trials_status(
    done: u64,
    running_to: Option<u64>,
    seed: &str,
    theme: Theme,
) -> Line<'static> {
    let Some(wanted) = running_to else {
        let trials = figures::counted(done, "trial", "trials");
        return Line::styled(format!("{trials} · seed {seed}"), theme.muted());
    };
    let bar = meter(done.az::<f64>() / wanted.max(1).az::<f64>(), 12, theme.accent(), theme);
    let count = Span::styled(format!(" {} trials", figures::grouped(wanted)), theme.muted());
    bar.into_iter().chain([count]).collect()
}

/// The mark and name of the nth thing compared, cut to fit some columns.
pub fn series_name(index: usize, name: &str, width: u16, theme: Theme) -> Span<'static> {
    Span::styled(text::clip(&format!("{} {name}", Theme::mark(index)), width), theme.series(index))
}

/// An area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
