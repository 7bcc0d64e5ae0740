//! Turning frames into the fewest bytes that show them.

use std::{io, mem};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    queue,
    style::{Attribute, SetAttribute},
    terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate},
};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use crate::ui::CARET;

/// The attributes that the themes use.
const ATTRIBUTES: [(Modifier, Attribute); 2] =
    [(Modifier::BOLD, Attribute::Bold), (Modifier::REVERSED, Attribute::Reverse)];

/// The frame that the terminal shows, and a buffer to render the next one on.
///
/// This stands in for `ratatui::Terminal`, which writes even when nothing has changed and aborts
/// the process when it is dropped after the terminal has gone.
#[derive(Default)]
pub struct Frames {
    shown: Buffer,
    next: Buffer,
}

impl Frames {
    /// Renders the next frame and gives the bytes that show it: none, if nothing has changed.
    pub fn render(&mut self, area: Rect, render: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        self.next.resize(area);
        self.next.reset();
        render(&mut self.next);

        let had_caret = caret(&self.shown).is_some();
        let is_full_redraw = self.shown.area != area;
        if is_full_redraw {
            self.shown = Buffer::empty(area);
        }
        self.invalidate_block_neighbours();
        let mut bytes = Vec::with_capacity(1 << 14);
        let mut changes = self.shown.diff_iter(&self.next).peekable();
        if is_full_redraw || changes.peek().is_some() {
            queue!(bytes, BeginSynchronizedUpdate)?;
            if had_caret || is_full_redraw {
                queue!(bytes, Hide)?;
            }
            if is_full_redraw {
                queue!(bytes, Clear(ClearType::All))?;
            }
            write_cells(&mut bytes, changes)?;
            if let Some((x, y)) = caret(&self.next) {
                queue!(bytes, MoveTo(x, y), Show)?;
            }
            queue!(bytes, EndSynchronizedUpdate)?;
        }
        mem::swap(&mut self.shown, &mut self.next);
        Ok(bytes)
    }

    /// xterm lets a block glyph spill into the cells beside it, and leaves the spill behind. So when
    /// a block changes its neighbours are sent again.
    fn invalidate_block_neighbours(&mut self) {
        let cells = self.shown.content.iter().zip(&self.next.content).enumerate();
        let spills = |(_, (old, new)): &(usize, (&Cell, &Cell))| {
            old.symbol().starts_with(|glyph| ('▀'..='▕').contains(&glyph)) && old != new
        };
        let beside = cells.filter(spills).flat_map(|(index, _)| [index.wrapping_sub(1), index + 1]);
        for index in beside.collect::<Vec<_>>() {
            if let Some(cell) = self.shown.content.get_mut(index) {
                cell.modifier = Modifier::HIDDEN;
            }
        }
    }
}

/// The column and row of the cell that a text field has marked.
fn caret(frame: &Buffer) -> Option<(u16, u16)> {
    let index = frame.content.iter().position(|cell| cell.modifier.contains(CARET))?;
    Some(frame.pos_of(index))
}

/// Writes cells, sending only those colours that change and can be seen. Pixel art is nearly all
/// changes of colour, and ratatui's backend, which sends both whenever either changes, takes over
/// twice as long.
fn write_cells<'a>(
    bytes: &mut Vec<u8>,
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
) -> io::Result<()> {
    let mut cursor = None;
    let mut pen = Cell::EMPTY;
    for (x, y, cell) in cells {
        if cursor != Some((x, y)) {
            queue!(bytes, MoveTo(x, y))?;
        }
        if cell.modifier != pen.modifier {
            pen = Cell::EMPTY;
            pen.modifier = cell.modifier;
            queue!(bytes, SetAttribute(Attribute::Reset))?;
            for (_, attribute) in
                ATTRIBUTES.iter().filter(|(flag, _)| cell.modifier.contains(*flag))
            {
                queue!(bytes, SetAttribute(*attribute))?;
            }
        }
        let shows_foreground = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
        if shows_foreground && mem::replace(&mut pen.fg, cell.fg) != cell.fg {
            write_colour(bytes, b'3', cell.fg);
        }
        if mem::replace(&mut pen.bg, cell.bg) != cell.bg {
            write_colour(bytes, b'4', cell.bg);
        }
        bytes.extend(cell.symbol().as_bytes());
        // After a wide character the next cell is two on, so the cursor is placed anew.
        cursor = Some((x + 1, y));
    }
    queue!(bytes, SetAttribute(Attribute::Reset))
}

/// Writes the sequence that sets a colour; `layer` is `3` for the foreground and `4` for the background.
fn write_colour(bytes: &mut Vec<u8>, layer: u8, colour: Color) {
    let (kind, numbers): (&[u8], &[u8]) = match colour {
        Color::Rgb(red, green, blue) => (b"8;2", &[red, green, blue]),
        Color::Indexed(index) => (b"8;5", &[index]),
        _ => (b"9", &[]),
    };
    bytes.extend([b'\x1b', b'[', layer]);
    bytes.extend(kind);
    for &number in numbers {
        bytes.push(b';');
        bytes.extend(itoa::Buffer::new().format(number).as_bytes());
    }
    bytes.push(b'm');
}

#[cfg(test)]
mod tests {
    use super::*;
    use ratatui::style::Style;

    #[test]
    fn an_unchanged_frame_writes_nothing() {
        let mut frames = Frames::default();
        let mut bytes_of = |text: &str| {
            let render = |buffer: &mut Buffer| buffer.set_string(0, 0, text, Style::new());
            String::from_utf8(frames.render(Rect::new(0, 0, 9, 1), render).unwrap()).unwrap()
        };
        assert!(bytes_of("one").contains("one"));
        assert_eq!(bytes_of("one"), "");
        assert!(bytes_of("two").starts_with("\x1b[?2026h"));
    }

    #[test]
    fn a_terminal_ends_up_showing_each_frame() {
        let mut frames = Frames::default();
        let area = Rect::new(0, 0, 6, 2);
        let mut terminal = vt100::Parser::new(2.try_into().unwrap(), 6.try_into().unwrap(), 0);
        let styles = [
            Style::new().fg(Color::Rgb(1, 20, 255)).bg(Color::Indexed(7)),
            Style::new().bg(Color::Indexed(7)).bold(),
            Style::new().fg(Color::Indexed(200)).reversed(),
        ];
        let seen = |colour| match colour {
            vt100::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
            vt100::Color::Idx(index) => Color::Indexed(index),
            vt100::Color::Default => Color::Reset,
        };
        for (shift, text) in ["a竜 b", "竜▄cd", " é竜"].into_iter().enumerate() {
            let render = |buffer: &mut Buffer| {
                for row in [0, 1] {
                    buffer.set_string(row, row, text, styles[(shift + usize::from(row)) % 3]);
                }
            };
            terminal.process(&frames.render(area, render).unwrap());
            for position in area.positions().filter(|&at| frames.shown[at].symbol() != " ") {
                let cell = &frames.shown[position];
                let shown = terminal.screen().cell(position.y, position.x).unwrap();
                assert_eq!(
                    (shown.contents(), seen(shown.fgcolor()), seen(shown.bgcolor())),
                    (cell.symbol(), cell.fg, cell.bg)
                );
                assert_eq!(
                    [shown.bold(), shown.inverse()],
                    ATTRIBUTES.map(|(flag, _)| cell.modifier.contains(flag))
                );
            }
        }
    }
}
