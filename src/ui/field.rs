//! A line of text being typed.

use std::ops::Range;

use az::SaturatingAs;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::{Paragraph, Widget},
};
use tui_input::{InputRequest, backend::crossterm::to_input_request};

use super::{Event, Key, Theme};
use crate::text;

/// More than any valid entry, so that a long paste is refused for its length instead of being
/// cut to something that looks valid.
const CAPACITY: usize = 2100;

/// Marks the cell where the terminal's own cursor goes, which is where input methods and screen
/// readers look. A buffer has no cursor, so a modifier that no theme uses stands for it.
pub const CARET: Modifier = Modifier::SLOW_BLINK;

/// A one-line text field. Its starting text is selected, so that typing replaces it.
pub struct TextField {
    line: tui_input::Input,
    is_selected: bool,
}

impl TextField {
    pub fn new(text: &str) -> Self {
        Self { line: text.into(), is_selected: true }
    }

    /// A field with its cursor between `before` and `after`, and nothing selected.
    pub fn around_cursor(before: &str, after: &str) -> Self {
        let line = tui_input::Input::from(format!("{before}{after}"));
        Self { line: line.with_cursor(before.chars().count()), is_selected: false }
    }

    /// The text before the cursor, and the text after it.
    pub fn split_at_cursor(&self) -> (&str, &str) {
        let cursor = self.text().char_indices().nth(self.line.cursor());
        self.text().split_at(cursor.map_or(self.text().len(), |(byte, _)| byte))
    }

    /// Whether the next character would be all that the field holds.
    pub fn is_replaced_by_typing(&self) -> bool {
        self.is_selected || self.text().is_empty()
    }

    /// Makes typing add to the starting text, and not replace it.
    pub fn deselect(&mut self) {
        self.is_selected = false;
    }

    pub fn text(&self) -> &str {
        self.line.value()
    }

    /// Edits the text, if the event is a key or a paste.
    pub fn update(&mut self, event: &Event) {
        let requests: Vec<InputRequest> = match event {
            Event::Key(key) => request_for(*key).into_iter().collect(),
            Event::Paste(pasted) => {
                pasted.trim().chars().take(CAPACITY).map(InputRequest::InsertChar).collect()
            }
            _ => Vec::new(),
        };
        for request in requests {
            self.apply(request);
        }
    }

    fn apply(&mut self, request: InputRequest) {
        let replaces =
            matches!(request, InputRequest::InsertChar(_) | InputRequest::DeletePrevChar);
        if std::mem::take(&mut self.is_selected) && replaces {
            self.line.reset();
        }
        match request {
            InputRequest::InsertChar(_) if self.text().chars().count() >= CAPACITY => None,
            // A line break must not join two numbers, and other controls must not be drawn.
            InputRequest::InsertChar(typed) if text::is_control(typed) => {
                let stand_in = if typed.is_whitespace() { ' ' } else { '\u{fffd}' };
                self.line.handle(InputRequest::InsertChar(stand_in))
            }
            _ => self.line.handle(request),
        };
    }

    /// Renders the field on one row, scrolled to show its cursor.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, theme: Theme) {
        let scroll = self.line.visual_scroll(area.width.saturating_sub(1).into()).saturating_as();
        Paragraph::new(self.text()).style(theme.strong()).scroll((0, scroll)).render(area, buffer);
        let cursor = self.line.visual_cursor().saturating_as::<u16>().saturating_sub(scroll);
        let columns =
            |x, width| Rect { x: area.x + x, width, height: 1, ..area }.intersection(area);
        if self.is_selected {
            buffer.set_style(columns(0, cursor), Style::new().reversed());
        }
        buffer.set_style(columns(cursor, 1), CARET);
    }

    /// Renders the field wrapped, with the characters in `wrong` underlined, and returns the number
    /// of rows that it took.
    pub fn render_wrapped(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        theme: Theme,
        wrong: Range<usize>,
    ) -> u16 {
        // The space at the end is where the cursor stands after the last character.
        let padded = Span::raw(format!("{} ", self.text()));
        let mut rows: Vec<Vec<Span>> = vec![Vec::new()];
        let mut characters = 0;
        let mut column = 0;
        let mut cursor_row = 0;
        let mut rest: &str = &padded.content;
        let mut is_word_start = false;
        for grapheme in padded.styled_graphemes(Style::new()) {
            let width = text::width(grapheme.symbol);
            // A word moves to the next row whole, unless it is long.
            let word = text::width(rest.split(' ').next().unwrap_or_default());
            let needed = if is_word_start && word < area.width / 2 { word + 1 } else { width };
            rest = rest.get(grapheme.symbol.len()..).unwrap_or_default();
            is_word_start = grapheme.symbol == " ";
            if column + needed > area.width {
                rows.push(Vec::new());
                column = 0;
            }
            let place = characters..characters + grapheme.symbol.chars().count();
            let mut style = if wrong.contains(&place.start) {
                theme.warning().underlined()
            } else {
                theme.strong()
            };
            if place.contains(&self.line.cursor()) {
                style = style.add_modifier(CARET);
                cursor_row = rows.len() - 1;
            } else if self.is_selected {
                style = style.reversed();
            }
            characters = place.end;
            column += width;
            if let Some(row) = rows.last_mut() {
                row.push(Span::styled(grapheme.symbol, style));
            }
        }
        let height = area.height.min(rows.len().saturating_as());
        let scroll = (cursor_row + 1).saturating_sub(height.into()).saturating_as();
        let lines: Vec<Line> = rows.into_iter().map(Line::from).collect();
        Paragraph::new(lines).scroll((scroll, 0)).render(area, buffer);
        height
    }
}

/// The edit that a key asks for. `tui_input` expects Meta where terminals send Alt, and knows
/// `AltGr` only without Shift.
fn request_for(mut key: KeyEvent) -> Option<InputRequest> {
    // Shift is often still down from a capital, and `tui_input` knows no editing key with it.
    key.modifiers -= KeyModifiers::SHIFT;
    match (key.code, key.modifiers) {
        (KeyCode::Char(typed), _) if Key::from(key).is_text() => {
            Some(InputRequest::InsertChar(typed))
        }
        (KeyCode::Char('b') | KeyCode::Left, KeyModifiers::ALT) => Some(InputRequest::GoToPrevWord),
        (KeyCode::Char('f') | KeyCode::Right, KeyModifiers::ALT) => {
            Some(InputRequest::GoToNextWord)
        }
        (KeyCode::Char('d'), KeyModifiers::ALT) => Some(InputRequest::DeleteNextWord),
        _ => to_input_request(&crossterm::event::Event::Key(key)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrapped_field_breaks_between_words_and_follows_its_cursor() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 10, 2));
        let theme =
            Theme::new(crate::ui::ThemeName::Dark, crate::ui::ColourDepth::Monochrome, false);
        let field = TextField::around_cursor("1d6+4, vex, then 1d4, vex", "");
        assert_eq!(field.render_wrapped(buffer.area, &mut buffer, theme, 0..0), 2);
        let shown: String = buffer.content.iter().map(ratatui::buffer::Cell::symbol).collect();
        assert_eq!(shown, "vex, then 1d4, vex  ");
        assert!(buffer[(8, 1)].modifier.contains(CARET));
    }

    #[test]
    fn shift_makes_no_difference_to_an_editing_key() {
        let mut field = TextField::around_cursor("ABC", "DE");
        for code in [KeyCode::Backspace, KeyCode::Delete, KeyCode::Home, KeyCode::Char('X')] {
            field.update(&Event::Key(KeyEvent::new(code, KeyModifiers::SHIFT)));
        }
        assert_eq!(field.text(), "XABE");
    }

    #[test]
    fn typing_replaces_the_selection_and_an_arrow_keeps_it() {
        let mut field = TextField::new("1d12");
        field.update(&Event::Key(KeyCode::Char('2').into()));
        assert_eq!(field.text(), "2");
        let mut field = TextField::new("1d12");
        field.update(&Event::Key(KeyCode::Right.into()));
        field.update(&Event::Paste("+1\n2\x1b\n".into()));
        assert_eq!(field.text(), "1d12+1 2\u{fffd}");
    }
}
