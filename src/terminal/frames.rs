//! Turning frames into the fewest bytes that show them.

use std::{io, mem};

use crossterm::{
    queue,
    terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate},
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    layout::Rect,
};

/// The frame that the terminal shows, and a spare to paint the next one on.
///
/// This stands in for `ratatui::Terminal`, which writes even when nothing has changed and aborts
/// the process when it is dropped after the terminal has gone.
#[derive(Default)]
pub struct Frames {
    shown: Buffer,
    spare: Buffer,
}

impl Frames {
    /// Paints the next frame and gives the bytes that show it: none, if nothing has changed.
    pub fn next(&mut self, area: Rect, paint: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        self.spare.resize(area);
        self.spare.reset();
        paint(&mut self.spare);

        let starts_afresh = self.shown.area != area;
        if starts_afresh {
            self.shown = Buffer::empty(area);
        }
        let mut bytes = Vec::new();
        let mut changes = self.shown.diff_iter(&self.spare).peekable();
        if starts_afresh || changes.peek().is_some() {
            queue!(bytes, BeginSynchronizedUpdate)?;
            if starts_afresh {
                queue!(bytes, Clear(ClearType::All))?;
            }
            CrosstermBackend::new(&mut bytes).draw(changes)?;
            queue!(bytes, EndSynchronizedUpdate)?;
        }
        mem::swap(&mut self.shown, &mut self.spare);
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ratatui::style::Style;

    #[test]
    fn an_unchanged_frame_writes_nothing() {
        let mut frames = Frames::default();
        let mut show = |text: &str| {
            let paint = |buffer: &mut Buffer| buffer.set_string(0, 0, text, Style::new());
            String::from_utf8(frames.next(Rect::new(0, 0, 9, 1), paint).unwrap()).unwrap()
        };
        assert!(show("one").contains("one"));
        assert_eq!(show("one"), "");
        assert!(show("two").starts_with("\x1b[?2026h"));
    }
}
