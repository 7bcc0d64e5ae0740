//! A line of text being typed.

use az::SaturatingAs;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    widgets::{Paragraph, Widget},
};
use tui_input::{InputRequest, backend::crossterm::to_input_request};

use super::{Event, Theme};
use crate::text;

/// More than any valid entry, so that a long paste is refused for its length instead of being
/// cut to something that looks valid.
const CAPACITY: usize = 500;

/// Marks the cell where the terminal's own cursor goes, which is where input methods and screen
/// readers look. A buffer has no cursor, so a modifier that no theme uses stands for it.
pub const CARET: Modifier = Modifier::SLOW_BLINK;

/// A one-line text field. Its first text is selected, so that typing replaces it.
pub struct TextField {
    line: tui_input::Input,
    is_selected: bool,
}

impl TextField {
    /// A field that holds some text.
    pub fn new(text: &str) -> Self {
        Self { line: text.into(), is_selected: true }
    }

    /// What it holds.
    pub fn text(&self) -> &str {
        self.line.value()
    }

    /// Edits the text, if the event is a key or a paste.
    pub fn update(&mut self, event: &Event) {
        let requests: Vec<InputRequest> = match event {
            Event::Key(key) => {
                to_input_request(&crossterm::event::Event::Key(*key)).into_iter().collect()
            }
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

    /// Draws the field with its cursor, and gives how many columns it has scrolled by.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, theme: Theme) -> u16 {
        let scroll = self.line.visual_scroll(area.width.saturating_sub(1).into()).saturating_as();
        Paragraph::new(self.text()).style(theme.strong()).scroll((0, scroll)).render(area, buffer);
        let cursor = self.line.visual_cursor().saturating_as::<u16>().saturating_sub(scroll);
        let columns =
            |x, width| Rect { x: area.x + x, width, height: 1, ..area }.intersection(area);
        if self.is_selected {
            buffer.set_style(columns(0, cursor), Style::new().reversed());
        }
        buffer.set_style(columns(cursor, 1), CARET);
        scroll
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossterm::event::KeyCode;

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
