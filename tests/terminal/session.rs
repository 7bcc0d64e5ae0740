//! Playing the real binary: typing, waiting for text, and checking what it leaves behind.

use std::{
    io::{Read, Write},
    time::Duration,
};

use portable_pty::{ExitStatus, PtySize};
use rustix::{
    fs::{Mode, OFlags},
    io::Errno,
    process::{Pid, Signal, kill_process},
    termios,
};
use tempfile::TempDir;

use crate::pty::{self, NECK, Process, Window};

/// When a program that is still running is killed, and its test fails.
const TIMEOUT: Duration = Duration::from_mins(1);
/// Each mode's sequences, for switching it on and off.
const MODES: [(&str, &str); 8] = [
    ("\x1b[?1049h", LEAVE_ALTERNATE_SCREEN),
    ("\x1b[?25l", "\x1b[?25h"),
    ("\x1b[?7l", "\x1b[?7h"),
    ("\x1b[?1000h", "\x1b[?1000l"),
    ("\x1b[?1006h", "\x1b[?1006l"),
    ("\x1b[?1004h", "\x1b[?1004l"),
    ("\x1b[?2004h", "\x1b[?2004l"),
    ("\x1b[?2026h", END_OF_FRAME),
];
pub const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
const END_OF_FRAME: &str = "\x1b[?2026l";
pub const PUSH_KEY_FLAGS: &str = "\x1b[>15u";
const POP_KEY_FLAGS: &str = "\x1b[<1u";

pub struct Session {
    pub window: Window,
    pub process: Process,
    pub home: TempDir,
    screen: vt100::Parser,
    output: Vec<u8>,
}

impl Session {
    /// Runs `neck` with some arguments.
    pub fn neck(arguments: &str) -> Self {
        Self::run(&[NECK].into_iter().chain(arguments.split_whitespace()).collect::<Vec<_>>())
    }

    /// Runs a line of shell, in which `$0` is `neck`.
    pub fn shell(line: &str) -> Self {
        Self::run(&["sh", "-c", line, NECK])
    }

    /// Runs a line of shell and then a game that has scored. No timing is needed for that: the herd
    /// is that of the sample run, with a reach at which any height is a kiss.
    pub fn scored(preparation: &str) -> Self {
        let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/run-v1.json");
        let mut session = Self::shell(&format!(
            "{preparation}; cd; sed 's/\"reach\":1/\"reach\":20/' '{sample}' > easy; exec \"$0\" replay easy"
        ));
        session.wait_for("Replay").send("\r").wait_for("Hold Space").send(" ").wait_for("Streak 1");
        session
    }

    pub fn run(words: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (window, process) = pty::spawn(pty::command(words, home.path()), TIMEOUT);
        Self { window, process, home, screen: pty::screen(80, 24), output: Vec::new() }
    }

    pub fn send(&mut self, input: &str) -> &mut Self {
        self.window.writer.write_all(input.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen = pty::screen(cols, rows);
        self.window.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Reads until the screen shows some text.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(self.read(), "it ended without showing '{text}':\n{}", self.text());
        }
        self
    }

    /// Reads until the output holds some bytes.
    #[track_caller]
    pub fn wait_for_output(&mut self, bytes: &str) -> &mut Self {
        while !self.output().contains(bytes) {
            assert!(self.read(), "it ended without writing {bytes:?}");
        }
        self
    }

    /// Reads until a whole frame leaves the terminal's cursor just after some text, or hidden.
    #[track_caller]
    pub fn wait_for_cursor(&mut self, after: Option<&str>) -> &mut Self {
        loop {
            let screen = self.screen.screen();
            let (row, column) = screen.cursor_position();
            let before = screen.contents_between(row, 0, row, column);
            let is_there = match after {
                Some(text) => !screen.hide_cursor() && before.ends_with(text),
                None => screen.hide_cursor(),
            };
            if is_there && self.output.ends_with(END_OF_FRAME.as_bytes()) {
                return self;
            }
            assert!(self.read(), "it ended with the cursor after '{before}'");
        }
    }

    /// Moves the menu's cursor to the row with some name.
    #[track_caller]
    pub fn select(&mut self, name: &str) -> &mut Self {
        loop {
            let cursor_row = self.wait_for_menu_cursor(None);
            if self.text().contains(&format!("▸ {name}")) {
                return self;
            }
            self.send("\x1b[B").wait_for_menu_cursor(Some(cursor_row));
        }
    }

    /// Opens a screen from the menu.
    #[track_caller]
    pub fn open(&mut self, name: &str) -> &mut Self {
        self.select(name).send("\r")
    }

    /// Reads until a whole frame shows the menu with its cursor off some row, and gives its row.
    #[track_caller]
    fn wait_for_menu_cursor(&mut self, old_row: Option<usize>) -> usize {
        loop {
            let text = self.text();
            let is_menu =
                self.output.ends_with(END_OF_FRAME.as_bytes()) && text.contains("Settings");
            match text.lines().position(|line| line.contains('▸')) {
                Some(row) if is_menu && Some(row) != old_row => return row,
                _ => assert!(self.read(), "it ended without showing the menu:\n{text}"),
            }
        }
    }

    /// Makes the terminal take no more output, as Ctrl+S would outside raw mode.
    pub fn block_output(&mut self) -> &mut Self {
        let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::NONBLOCK;
        let path = self.window.master.tty_name().unwrap();
        let terminal = rustix::fs::open(path, flags, Mode::empty()).unwrap();
        termios::tcflow(&terminal, termios::Action::OOff).unwrap();
        assert_eq!(rustix::io::write(&terminal, b"x"), Err(Errno::AGAIN));
        self
    }

    pub fn text(&self) -> String {
        self.screen.screen().contents()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into()
    }

    /// Reads to the end, and checks that the terminal is as it was found.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let status = self.wait_for_exit();
        self.assert_restored();
        let fresh = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        assert_eq!(self.window.master.get_termios(), fresh.master.get_termios());
        status
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        while self.read() {}
        self.process.child.wait().unwrap()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let output = self.output();
        for (on, off) in MODES {
            assert!(output.contains(on), "{on:?} was never set");
            assert!(output.rfind(on) < output.rfind(off), "{on:?} was left on");
        }
        assert_eq!(output.matches("\x1b[>").count(), output.matches(POP_KEY_FLAGS).count());
        assert!(output.rfind(POP_KEY_FLAGS) <= output.rfind(LEAVE_ALTERNATE_SCREEN));
    }

    fn read(&mut self) -> bool {
        let mut bytes = [0; 1 << 14];
        let count = self.window.reader.read(&mut bytes).unwrap_or(0);
        self.screen.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }
}

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id().try_into().unwrap()).unwrap(), signal).unwrap();
    }
}

/// How many runs are stored under a home folder.
pub fn stored_run_count(home: &TempDir) -> usize {
    let mut scores = std::process::Command::new(NECK);
    let output =
        scores.args(["scores", "--json"]).env_clear().env("HOME", home.path()).output().unwrap();
    serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["scores"]
        .as_array()
        .unwrap()
        .len()
}
