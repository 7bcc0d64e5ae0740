//! The whole app, driven by events and a clock of the tests' own.

mod giraffe_game;
mod random_input;
mod screens;
mod storage;

use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
};

use crossterm::event::{
    KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{buffer::Buffer, style::Modifier};

use super::*;
use crate::{giraffe::Run, store::Folders, ui::ColourDepth};

const FRAME: Duration = Duration::from_millis(20);

/// An app in a window that the tests can read.
struct Arcade {
    app: App,
    now: Duration,
    woken: Receiver<()>,
}

impl Arcade {
    /// The menu at 80×24 in monochrome, with its files under a folder or nowhere.
    fn new(home: Option<&Path>) -> Self {
        Self::opening(Destination::Menu, home, ColourDepth::Monochrome)
    }

    fn opening(first: Destination, home: Option<&Path>, depth: ColourDepth) -> Self {
        let (wake, woken) = mpsc::channel();
        let keeper = Keeper::new(home.map(|home| Folders::under(home, home)), depth);
        let app = App::new(
            first,
            Some(7.into()),
            keeper,
            Waker::new(move || wake.send(()).unwrap_or(())),
        );
        let mut arcade = Self { app, now: Duration::ZERO, woken };
        arcade.send(&Event::Resize(80, 24));
        arcade
    }

    fn send(&mut self, event: &Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.app.advance(self.now);
        self
    }

    /// Presses some keys, named or given as their characters.
    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            let named = [
                KeyCode::Up,
                KeyCode::Down,
                KeyCode::Left,
                KeyCode::Right,
                KeyCode::Enter,
                KeyCode::Esc,
                KeyCode::Tab,
                KeyCode::Char(' '),
            ];
            let named = named
                .into_iter()
                .find(|code| code.to_string() == name || name == "Enter" && code.is_enter());
            for code in
                named.map_or_else(|| name.chars().map(KeyCode::Char).collect(), |code| vec![code])
            {
                self.send(&Event::Key(code.into()));
            }
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Lets some milliseconds go by, a frame at a time.
    fn pass(&mut self, milliseconds: u64) -> &mut Self {
        let until = self.now + Duration::from_millis(milliseconds);
        while self.now < until {
            self.now += FRAME;
            self.app.advance(self.now);
        }
        self
    }

    /// Waits for background work until the screen shows some text.
    fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(
                self.woken.recv_timeout(Duration::from_mins(1)).is_ok(),
                "no '{text}' in\n{}",
                self.text()
            );
            self.app.advance(self.now);
        }
        self
    }

    fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.app.window);
        self.app.draw(&mut buffer);
        buffer
    }

    /// The screen as text, with reversed pixels as the blocks that they look like.
    fn text(&self) -> String {
        let frame = self.frame();
        let rows = frame.content.chunks(frame.area.width.max(1).into()).map(|row| {
            let has_pixels = row.iter().any(|cell| cell.symbol() == "▄")
                || row.iter().all(|cell| cell.symbol() == " ");
            let symbols =
                row.iter().map(|cell| match (cell.symbol(), cell.modifier == Modifier::REVERSED) {
                    (" ", true) if has_pixels => "█",
                    ("▄", true) => "▀",
                    (symbol, _) => symbol,
                });
            symbols.collect::<String>().trim_end().to_string()
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    /// The screen as text, each row after a checksum of its cells' colours and attributes.
    fn text_with_colours(&self) -> String {
        let frame = self.frame();
        let checksums = frame.content.chunks(frame.area.width.into()).map(|row| {
            let styles = row.iter().map(|cell| (cell.fg, cell.bg, cell.modifier.bits()));
            let styles = format!("{:?}", styles.collect::<Vec<_>>());
            styles.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
        });
        let text = self.text();
        let rows = checksums.zip(text.lines()).map(|(sum, row)| format!("{sum:08x} {row}"));
        rows.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no '{text}' in\n{}", self.text());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "'{text}' in\n{}", self.text());
        self
    }

    /// Opens the giraffe game and kisses the first giraffe, for 100 points or a little more.
    fn kiss_one(&mut self) -> &mut Self {
        self.press("Down Down Enter")
            .mouse(MouseEventKind::Down(MouseButton::Left), 0, 0)
            .pass(1900);
        self.mouse(MouseEventKind::Up(MouseButton::Left), 0, 0).pass(1300).shows("Streak 1")
    }

    fn has_quit(&self) -> bool {
        self.app.commands.contains(&Command::Quit)
    }
}

#[test]
fn the_menu_is_still_and_moves_by_arrows_letters_and_mouse() {
    let mut arcade = Arcade::new(None);
    assert!(!arcade.app.is_moving());
    arcade.press("Esc j j k").shows("▸ Weapons").press("Up Up").shows("▸ Settings");
    assert!(!arcade.has_quit());
    let click = MouseEventKind::Down(MouseButton::Left);
    arcade.mouse(click, 5, 14).shows("▸ Giraffe").mouse(click, 5, 14).shows("Lives 3");
    assert!(arcade.press("Esc").shows("▸ Giraffe").press("q").has_quit());
}

#[test]
fn a_key_that_is_reported_down_and_up_counts_once() {
    let mut arcade = Arcade::new(None);
    let event = |code, kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
    arcade.send(&event(KeyCode::Enter, KeyEventKind::Release));
    arcade
        .send(&event(KeyCode::Down, KeyEventKind::Press))
        .send(&event(KeyCode::Down, KeyEventKind::Release));
    arcade.shows("▸ Weapons");
}

#[test]
fn control_c_quits_everywhere_and_q_is_a_letter_in_a_field() {
    for keys in
        ["?", "Enter e q", "Down Enter e q", "Down Enter c", "Down Down Enter Space", "Up Enter"]
    {
        for letter in ['c', 'с'] {
            let mut arcade = Arcade::new(None);
            assert!(!arcade.press(keys).has_quit(), "{keys}");
            let control_c = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert!(arcade.send(&Event::Key(control_c)).has_quit(), "{keys}");
        }
    }
}

#[test]
fn a_small_window_says_what_it_needs_and_keeps_the_state() {
    let mut arcade = Arcade::new(None);
    let before = arcade.press("Down Enter b").text();
    arcade.send(&Event::Resize(40, 10)).shows("Needs 80×23").press("r Esc");
    assert_eq!(arcade.send(&Event::Resize(80, 24)).text(), before);
}

#[test]
fn a_paste_is_never_a_command() {
    let mut arcade = Arcade::new(None);
    assert!(!arcade.send(&Event::Paste("jq\n".repeat(99))).shows("▸ Battle").has_quit());
    arcade.press("Down Enter e").send(&Event::Paste("1+".repeat(500_000))).shows("over the limit");
}
