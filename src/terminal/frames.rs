//! Turning frames into the fewest bytes that show them.

use std::{io, mem};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    queue,
    style::{Attribute, SetAttribute},
    terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate},
};
use ratatui::{
    buffer::{Buffer, Cell, CellDiffOption, CellWidth},
    layout::Rect,
    style::{Color, Modifier},
};

use crate::ui::CARET;

/// Every modifier but [`CARET`], which places the cursor instead.
const ATTRIBUTES: [(Modifier, Attribute); 8] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::ITALIC, Attribute::Italic),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::RAPID_BLINK, Attribute::RapidBlink),
    (Modifier::REVERSED, Attribute::Reverse),
    (Modifier::HIDDEN, Attribute::Hidden),
    (Modifier::CROSSED_OUT, Attribute::CrossedOut),
];
/// The modifiers with which even a space has its foreground colour.
const VISIBLE_ON_SPACE: Modifier =
    Modifier::UNDERLINED.union(Modifier::REVERSED).union(Modifier::CROSSED_OUT);

/// The frame that the terminal shows, and a buffer to render the next one on. This does the job of
/// `ratatui::Terminal::draw`, which gives no access to the previous frame, as
/// `invalidate_neighbours` needs. `docs/architecture.md` has the cost of working round that.
#[derive(Default)]
pub struct Frames {
    shown: Buffer,
    next: Buffer,
}

impl Frames {
    /// Calls `render` on an empty buffer, and returns the bytes that turn the last frame into it.
    /// There are none if nothing has changed.
    pub fn render(&mut self, area: Rect, render: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        self.next.resize(area);
        self.next.reset();
        render(&mut self.next);

        let had_caret = caret(&self.shown).is_some();
        let is_full_redraw = self.shown.area != area;
        if is_full_redraw {
            self.shown = Buffer::empty(area);
        }
        self.invalidate_neighbours();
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

    /// xterm lets a block glyph spill into the cells beside it, and leaves the spill behind. Writing
    /// over half of a wide character blanks its other half in colours of the terminal's choosing.
    /// So when either changes, its neighbours are sent again.
    fn invalidate_neighbours(&mut self) {
        let cells = self.shown.content.iter().zip(&self.next.content).enumerate();
        let spills = |(_, (old, new)): &(usize, (&Cell, &Cell))| {
            let is_block = || old.symbol().starts_with(|glyph| ('▀'..='▕').contains(&glyph));
            old.symbol().len() > 1 && old != new && (is_block() || old.cell_width() > 1)
        };
        let beside = cells.filter(spills).flat_map(|(index, _)| [index.wrapping_sub(1), index + 1]);
        for index in beside.collect::<Vec<_>>() {
            if let Some(cell) = self.shown.content.get_mut(index) {
                // No rendered cell has this option, so this one now differs from any.
                cell.diff_option = CellDiffOption::AlwaysUpdate;
            }
        }
    }
}

/// The column and row of the cell that a text field has marked.
fn caret(frame: &Buffer) -> Option<(u16, u16)> {
    let index = frame.content.iter().position(|cell| cell.modifier.contains(CARET))?;
    Some(frame.pos_of(index))
}

/// Writes `cells`, sending a colour only when it changes and can be seen. ratatui's backend sends
/// both colours whenever either changes.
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
        let shows_foreground = cell.symbol() != " " || cell.modifier.intersects(VISIBLE_ON_SPACE);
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
        Color::Reset => (b"9", &[]),
        named => (b"8;5", &[index_of(named)]),
    };
    bytes.extend([b'\x1b', b'[', layer]);
    bytes.extend(kind);
    for &number in numbers {
        bytes.push(b';');
        bytes.extend(itoa::Buffer::new().format(number).as_bytes());
    }
    bytes.push(b'm');
}

/// The index of a colour that has a name.
fn index_of(named: Color) -> u8 {
    use Color::{
        Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
        LightRed, LightYellow, Magenta, Red, White, Yellow,
    };
    let dark = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let light =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let mut indexed = (0..).zip(dark.into_iter().chain(light));
    indexed.find(|&(_, colour)| colour == named).map_or(0, |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};
    use ratatui::style::Style;

    use super::*;
    use crate::terminal::emulator::{Emulator, NAMED_COLOURS};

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
    fn the_modifiers_that_the_emulator_lacks_are_sent_too() {
        let style = Style::new().rapid_blink().hidden().crossed_out().fg(Color::Red);
        let render = |buffer: &mut Buffer| buffer.set_string(0, 0, " ", style);
        let bytes = Frames::default().render(Rect::new(0, 0, 1, 1), render).unwrap();
        assert!(String::from_utf8(bytes).unwrap().contains("\x1b[6m\x1b[8m\x1b[9m\x1b[38;5;1m "));
    }

    fn any_colour() -> impl Strategy<Value = Color> {
        let named: Vec<Color> =
            NAMED_COLOURS.split(' ').map(|name| name.parse().unwrap()).collect();
        prop_oneof![
            Just(Color::Reset),
            select(named),
            any::<u8>().prop_map(Color::Indexed),
            any::<[u8; 3]>().prop_map(Color::from),
        ]
    }

    /// A column, a row, and a text with a style to put there.
    fn any_text() -> impl Strategy<Value = (u16, u16, String, Style)> {
        let modifier = prop_oneof![Just(0), any::<u16>()].prop_map(Modifier::from_bits_truncate);
        let style = (any_colour(), any_colour(), modifier).prop_map(|(fg, bg, modifier)| {
            Style::reset().fg(fg).bg(bg).add_modifier(modifier - CARET)
        });
        let symbol = select(&[" ", "a", "─", "▄", "█", "竜", "🦒", "e\u{301}"][..]);
        (0..8_u16, 0..3_u16, vec(symbol, 1..5).prop_map(|symbols| symbols.concat()), style)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        /// Each frame drops the oldest text and adds another, so that most of its cells stay.
        #[test]
        fn successive_frames_reach_a_terminal_unchanged(texts in vec(any_text(), 5..16)) {
            let mut emulator = Emulator::default();
            for (frame, texts) in (0..).zip(texts.windows(5)) {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 8 + frame / 8, 3));
                for (x, y, text, style) in texts {
                    buffer.set_string(*x, *y, text, *style);
                }
                buffer[(0, texts[0].1)].modifier.set(CARET, frame % 3 == 1);
                emulator.assert_receives(&buffer);
            }
        }
    }
}
