//! The whole app, driven by events and a clock of the tests' own.

mod colour_map;
mod daily;
mod duel;
mod giraffe_game;
mod journey;
mod keys;
mod random_input;
mod screens;
mod sound;
mod storage;
mod weapons;

use std::{
    path::Path,
    sync::mpsc::{self, Receiver},
};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{buffer::Buffer, style::Modifier, widgets::Widget};

use super::{files::Folders, *};
use crate::{
    arcade::menu,
    games::giraffe::{rules::Run, screen::play},
    terminal::emulator::Emulator,
    ui::Task,
};

const FRAME: Duration = Duration::from_millis(20);

/// An app in a window that the tests can read. It starts no thread: slow work is done only in
/// [`Self::finish_work`], so a test sees the same however busy the machine is.
struct Arcade {
    app: App,
    now: Duration,
    tasks: Receiver<Task>,
    terminal: Emulator,
}

impl Arcade {
    /// The menu at 80×24 in monochrome, with its files under a folder or nowhere.
    fn new(home: Option<&Path>) -> Self {
        Self::launch(None, home, ColourDepth::Monochrome)
    }

    fn launch(first: Option<Destination>, home: Option<&Path>, depth: ColourDepth) -> Self {
        let (queue, tasks) = mpsc::channel();
        let mut storage = Storage::new(home.map(|home| Folders::under(home, home)));
        let file = storage.load_settings();
        let launch = Launch {
            first,
            session: Session::new(Some(7.into()), || "2026-12-25T12:00Z".parse().unwrap()),
            storage,
            settings: file.settings,
            keymap: file.keymap,
            depth,
        };
        let app = App::new(launch, Waker::with_queue(queue));
        let mut arcade = Self { app, now: Duration::ZERO, tasks, terminal: Emulator::default() };
        arcade.send(&Event::Resize(80, 24));
        arcade
    }

    fn send(&mut self, event: &Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.app.tick(self.now);
        self
    }

    /// Presses some keys, named or given as their characters.
    fn press(&mut self, keys: &str) -> &mut Self {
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

    /// Moves down a list until the row that starts with some words is selected.
    #[track_caller]
    fn select(&mut self, words: &str) -> &mut Self {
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
    fn open(&mut self, title: &str) -> &mut Self {
        while self.app.stack.len() > 1 {
            self.press("Esc");
        }
        self.select(title).press("Enter")
    }

    /// Goes back to the menu, and opens a tab of the progress.
    #[track_caller]
    fn open_tab(&mut self, name: &str) -> &mut Self {
        self.open("Progress").click(name)
    }

    /// Clicks on some words.
    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let text = self.shows(words).text();
        let (row, line) = (0..).zip(text.lines()).find(|(_, line)| line.contains(words)).unwrap();
        let column = line[..line.find(words).unwrap()].chars().count().try_into().unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row);
        self.mouse(MouseEventKind::Up(MouseButton::Left), column, row)
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Lets some milliseconds go by, a frame at a time.
    fn pass(&mut self, milliseconds: u64) -> &mut Self {
        let until = self.now + Duration::from_millis(milliseconds);
        while self.now < until {
            self.now += FRAME;
            self.app.tick(self.now);
        }
        self
    }

    /// Does the slow work that has been started, and any that follows from it.
    fn finish_work(&mut self) -> &mut Self {
        while let Ok(task) = self.tasks.try_recv() {
            task();
            self.app.tick(self.now);
        }
        self
    }

    fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.app.window);
        self.app.render(self.app.window, &mut buffer);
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

    /// The screen as text, and then as a map of its colours. It also checks that the frame's bytes
    /// give a terminal what is in the buffer.
    #[track_caller]
    fn text_with_colours(&mut self) -> String {
        let frame = self.frame();
        self.terminal.assert_receives(&frame);
        format!("{}\n\n{}", self.text(), colour_map::colour_map(&frame))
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

    /// Opens the classic giraffe game.
    fn open_classic(&mut self) -> &mut Self {
        self.open("Giraffe").press("Backtab").shows("● Classic")
    }

    /// Opens the classic game and kisses the first giraffe, for 100 points or a little more.
    fn kiss_one(&mut self) -> &mut Self {
        self.open_classic().mouse(MouseEventKind::Down(MouseButton::Left), 0, 0).pass(1900);
        self.mouse(MouseEventKind::Up(MouseButton::Left), 0, 0).pass(1300).shows("Streak 1")
    }

    fn has_quit(&self) -> bool {
        self.app.commands.contains(&LoopCommand::Quit)
    }
}

#[test]
fn the_menu_is_still_and_moves_by_arrows_letters_and_mouse() {
    let mut arcade = Arcade::new(None);
    assert!(!arcade.app.top().is_animating());
    arcade.press("Esc j j k").shows("▸ Daily").press("Up Up").shows("▸ Settings");
    assert!(!arcade.has_quit());
    arcade.click("Giraffe").shows("▸ Giraffe").click("Giraffe").shows("Lives 3");
    assert!(arcade.press("Esc").shows("▸ Giraffe").press("q").has_quit());
}

#[test]
fn the_first_enter_plays_and_escape_returns_to_the_row_that_one_came_by() {
    use crate::games::giraffe::rules::{Mode, Start};
    Arcade::new(None).press("Enter").shows("Hold Space");
    for row in menu::ROWS {
        Arcade::new(None).open(row.title).press("Esc").shows(&format!("▸ {}", row.title));
    }
    let daily = |mode| Run::daily(mode, jiff::civil::date(2026, 12, 25), Start::STANDARD);
    for (first, row) in [
        (play(daily(Mode::Daily)), "▸ Daily"),
        (play(daily(Mode::Classic)), "▸ Giraffe"),
        (Destination::Replay(daily(Mode::Daily).into()), "▸ Progress"),
    ] {
        Arcade::launch(Some(first), None, ColourDepth::Monochrome).press("Esc").shows(row);
    }
}

#[test]
fn a_key_that_is_reported_down_and_up_counts_once() {
    let mut arcade = Arcade::new(None);
    let event = |code, kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
    arcade.send(&event(KeyCode::Enter, KeyEventKind::Release));
    arcade
        .send(&event(KeyCode::Down, KeyEventKind::Press))
        .send(&event(KeyCode::Down, KeyEventKind::Release));
    arcade.shows("▸ Daily");
}

#[test]
fn control_c_quits_everywhere_and_q_is_a_letter_in_a_field() {
    for (screen, keys) in [
        ("Battle", "?"),
        ("Battle", "e q"),
        ("Weapons", "e q"),
        ("Weapons", "c"),
        ("Giraffe", "Space"),
        ("Settings", ""),
    ] {
        for letter in ['c', 'с'] {
            let mut arcade = Arcade::new(None);
            assert!(!arcade.open(screen).press(keys).has_quit(), "{keys}");
            let control_c = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert!(arcade.send(&Event::Key(control_c)).has_quit(), "{keys}");
        }
    }
}

#[test]
fn a_small_window_says_what_it_needs_and_keeps_the_state() {
    let mut arcade = Arcade::new(None);
    let before = arcade.open("Weapons").press("b").text();
    arcade.send(&Event::Resize(40, 10)).shows("Needs 80×23").press("r Esc");
    assert_eq!(arcade.send(&Event::Resize(80, 24)).text(), before);
}

#[test]
fn a_paste_is_never_a_command() {
    let mut arcade = Arcade::new(None);
    assert!(!arcade.send(&Event::Paste("jq\n".repeat(99))).shows("▸ Giraffe").has_quit());
    arcade
        .open("Weapons")
        .press("e")
        .send(&Event::Paste("1+".repeat(500_000)))
        .shows("over the limit");
}
