//! A terminal emulator for tests, which checks that the bytes of each frame give its buffer.

use ratatui::{
    buffer::{Buffer, CellWidth},
    layout::Position,
    style::{Color, Modifier},
};

use super::frames::Frames;
use crate::ui::CARET;

/// The colours that have names, in the order of their indices.
pub const NAMED_COLOURS: &str = "black red green yellow blue magenta cyan gray dark-gray light-red \
                                 light-green light-yellow light-blue light-magenta light-cyan white";

/// What can be seen of a cell. vt100 knows no blinking, hidden or crossed-out text.
#[derive(Debug, PartialEq)]
struct Appearance<'a> {
    symbol: &'a str,
    foreground: Option<vt100::Color>,
    background: vt100::Color,
    /// Bold, dim, italic, underlined and reversed.
    attributes: [bool; 5],
}

/// A vt100 screen, and the frames that are sent to it.
#[derive(Default)]
pub struct Emulator {
    frames: Frames,
    parser: vt100::Parser,
}

impl Emulator {
    /// Sends a buffer as the next frame, and asserts that the screen and its cursor then match it.
    #[track_caller]
    pub fn assert_receives(&mut self, buffer: &Buffer) {
        let area = buffer.area;
        let [rows, columns] = [area.height, area.width].map(|size| size.try_into().unwrap());
        self.parser.screen_mut().set_size(rows, columns);
        self.parser.process(&self.frames.render(area, |next| next.clone_from(buffer)).unwrap());
        let screen = self.parser.screen();
        for row in area.rows() {
            let mut position = row.as_position();
            while position.x < area.width {
                let cell = &buffer[position];
                let received = screen.cell(position.y, position.x).unwrap();
                assert_eq!(Appearance::received(received), Appearance::sent(cell), "{position}");
                position.x += cell.cell_width();
            }
        }
        let (row, column) = screen.cursor_position();
        let cursor = (!screen.hide_cursor()).then_some(Position::new(column, row));
        assert_eq!(cursor, area.positions().find(|&at| buffer[at].modifier.contains(CARET)));
    }
}

impl<'a> Appearance<'a> {
    fn sent(cell: &'a ratatui::buffer::Cell) -> Self {
        let has = |modifier| cell.modifier.contains(modifier);
        // vt100 keeps only the later of bold and dim.
        let attributes = [
            has(Modifier::BOLD) && !has(Modifier::DIM),
            has(Modifier::DIM),
            has(Modifier::ITALIC),
            has(Modifier::UNDERLINED),
            has(Modifier::REVERSED),
        ];
        Self::new(cell.symbol(), [cell.fg, cell.bg].map(vt100_colour), attributes)
    }

    fn received(cell: &'a vt100::Cell) -> Self {
        let symbol = if cell.has_contents() { cell.contents() } else { " " };
        let attributes = [cell.bold(), cell.dim(), cell.italic(), cell.underline(), cell.inverse()];
        Self::new(symbol, [cell.fgcolor(), cell.bgcolor()], attributes)
    }

    fn new(symbol: &'a str, colours: [vt100::Color; 2], attributes: [bool; 5]) -> Self {
        let [foreground, background] = colours;
        let [.., is_underlined, is_reversed] = attributes;
        let foreground = (symbol != " " || is_underlined || is_reversed).then_some(foreground);
        Self { symbol, foreground, background, attributes }
    }
}

fn vt100_colour(colour: Color) -> vt100::Color {
    match colour {
        Color::Reset => vt100::Color::Default,
        Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
        Color::Indexed(index) => vt100::Color::Idx(index),
        colour => {
            let mut names = (0..).zip(NAMED_COLOURS.split(' '));
            vt100::Color::Idx(names.find(|(_, name)| name.parse() == Ok(colour)).unwrap().0)
        }
    }
}
