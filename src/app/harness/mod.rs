//! Drives the whole app in tests, with events and a clock of the tests' own.

mod colour_map;

use std::sync::mpsc::{self, Receiver};
pub use std::{path::Path, time::Duration};

pub use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{buffer::Buffer, style::Modifier, widgets::Widget};

use super::{App, Context, LoopCommand, Screen, Session};
pub use super::{Request, command::FirstScreen, files::Folders};
pub use crate::ui::ColourDepth;
use crate::{
    arcade,
    sound::Cue,
    terminal::emulator::Emulator,
    ui::{self, Task, Waker},
};

const FRAME: Duration = Duration::from_millis(20);

/// An app in a window that the tests can read. It starts no thread: slow work is done only in
/// [`Self::finish_work`], so a test sees the same however busy the machine is.
pub struct Arcade {
    app: App,
    pub now: Duration,
    tasks: Receiver<Task>,
    terminal: Emulator,
}

impl Arcade {
    /// The menu at 80×24 in monochrome. Its files are under `home`, or nowhere.
    pub fn new(home: Option<&Path>) -> Self {
        Self::launch(None, home, ColourDepth::Monochrome)
    }

    pub fn launch(first: Option<FirstScreen>, home: Option<&Path>, depth: ColourDepth) -> Self {
        let (queue, tasks) = mpsc::channel();
        let folders = home.map(|home| Folders::under(home, home));
        let session = Session {
            fixed_seed: Some(7.into()),
            wall_clock: || "2026-12-25T12:00Z".parse().unwrap(),
            expects_releases: false,
        };
        let launch = arcade::launch(first, folders, session, depth);
        let app = App::new(launch, Waker::with_queue(queue));
        let mut arcade = Self { app, now: Duration::ZERO, tasks, terminal: Emulator::default() };
        arcade.send(&Event::Resize(80, 24));
        arcade
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.app.tick(self.now);
        self
    }

    /// Presses `keys`, written like `"e 2d6 Enter"`. A capitalised word is the name of a key, and
    /// any other is typed.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let is_name = word.len() > 1 && word.starts_with(char::is_uppercase);
            match crokey::parse(word).ok().filter(|_| is_name) {
                Some(key) => self.send(&Event::Key(key.into())),
                None => word.chars().fold(&mut *self, |arcade, letter| {
                    arcade.send(&Event::Key(KeyCode::Char(letter).into()))
                }),
            };
        }
        self
    }

    /// Presses Down until the row that starts with `words` is selected.
    #[track_caller]
    pub fn select(&mut self, words: &str) -> &mut Self {
        let row = format!("▸ {words}");
        for _ in 0..50 {
            if self.text().contains(&row) {
                break;
            }
            self.press("Down");
        }
        self.shows(&row)
    }

    /// Goes back to the menu, and opens one of its rows.
    #[track_caller]
    pub fn open(&mut self, title: &str) -> &mut Self {
        while self.app.stack.len() > 1 {
            let depth = self.app.stack.len();
            self.press("Esc");
            if self.app.stack.len() > depth {
                // It asks before leaving.
                self.press("Enter");
            }
        }
        self.select(title).press("Enter")
    }

    /// Clicks on the first place where the screen shows `words`.
    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        let text = self.shows(words).text();
        let (row, line) = (0..).zip(text.lines()).find(|(_, line)| line.contains(words)).unwrap();
        let column = line[..line.find(words).unwrap()].chars().count().try_into().unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row);
        self.mouse(MouseEventKind::Up(MouseButton::Left), column, row)
    }

    pub fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Advances the clock, with a tick for each frame.
    pub fn pass(&mut self, milliseconds: u64) -> &mut Self {
        let until = self.now + Duration::from_millis(milliseconds);
        while self.now < until {
            self.now += FRAME;
            self.app.tick(self.now);
        }
        self
    }

    /// Does the slow work that has been started, and any that follows from it.
    pub fn finish_work(&mut self) -> &mut Self {
        while let Ok(task) = self.tasks.try_recv() {
            task();
            self.app.tick(self.now);
        }
        self
    }

    pub fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.app.window);
        self.app.render(self.app.window, &mut buffer);
        buffer
    }

    /// The screen as text, with reversed pixels as the blocks that they look like.
    pub fn text(&self) -> String {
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

    /// The screen as text, and then as a map of its colours. It also checks that the frame's bytes
    /// give a terminal what is in the buffer.
    #[track_caller]
    pub fn text_with_colours(&mut self) -> String {
        let frame = self.frame();
        self.terminal.assert_receives(&frame);
        format!("{}\n\n{}", self.text(), colour_map::colour_map(&frame))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no '{text}' in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "'{text}' in\n{}", self.text());
        self
    }

    pub fn has_quit(&self) -> bool {
        self.app.commands.contains(&LoopCommand::Quit)
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.app.context
    }

    pub fn top(&self) -> &dyn Screen {
        self.app.top()
    }

    /// Sends `event` straight to the top screen.
    pub fn dispatch(&mut self, event: &ui::Event) {
        self.app.dispatch(event);
    }

    /// Jumps to the time `now`, with no frames between.
    pub fn tick_at(&mut self, now: Duration) {
        self.now = now;
        self.app.tick(now);
    }

    /// Closes every screen, as quitting does.
    pub fn close(&mut self) {
        self.app.close();
    }

    /// What would be printed if the arcade quit now.
    pub fn lines_on_exit(&self) -> Vec<String> {
        self.app.lines_on_exit()
    }

    /// The text that was last put on the clipboard.
    pub fn copied(&self) -> Option<&str> {
        self.app.commands.iter().rev().find_map(|command| match command {
            LoopCommand::Copy(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn has_rung_bell(&self) -> bool {
        self.app.commands.contains(&LoopCommand::RingBell)
    }

    /// The cues that have been played since this was last asked.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        let cue = |command| if let LoopCommand::Play(cue) = command { Some(cue) } else { None };
        self.app.commands.drain(..).filter_map(cue).collect()
    }
}

/// Arcades in colour, one in each size of window that snapshots are taken in, named like `80x24`.
pub fn in_three_sizes() -> [(String, Arcade); 3] {
    let windows = [
        (80, 24, ColourDepth::TrueColour),
        (120, 35, ColourDepth::Indexed),
        (160, 48, ColourDepth::TrueColour),
    ];
    windows.map(|(columns, rows, depth)| {
        let mut arcade = Arcade::launch(None, None, depth);
        arcade.send(&Event::Resize(columns, rows));
        (format!("{columns}x{rows}"), arcade)
    })
}
