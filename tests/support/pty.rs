//! A program in a pseudo-terminal that answers no query, and the screen that it draws there.

use std::{
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const NECK: &str = env!("CARGO_BIN_EXE_neck");

/// A command line with its files under `home`, in a terminal of true colour.
pub fn command(words: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    for variable in ["NO_COLOR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        command.env_remove(variable);
    }
    command.env("HOME", home);
    command.env("PULSE_SERVER", format!("unix:{}", sound_socket(home).display()));
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command
}

/// Where a program looks for its sound server, so that it never finds the machine's own.
pub fn sound_socket(home: &Path) -> PathBuf {
    home.join("sound")
}

/// A model of what a terminal of some columns and rows shows.
pub fn screen(columns: u16, rows: u16) -> vt100::Parser {
    let size = |length: u16| length.max(2).try_into().unwrap();
    vt100::Parser::new(size(rows), size(columns), 0)
}

/// The terminal's side: dropping it closes the terminal.
pub struct Window {
    pub master: Box<dyn MasterPty + Send>,
    pub reader: Box<dyn Read + Send>,
    pub writer: Box<dyn Write + Send>,
}

/// The program's side: dropping it kills the program.
pub struct Process {
    pub child: Box<dyn Child + Send + Sync>,
    _watchdog: Sender<()>,
}

/// Starts a command in a new terminal of 80×24. If it outlasts `timeout` it is killed, so that
/// nothing waits for ever on a broken program.
pub fn spawn(command: CommandBuilder, timeout: Duration) -> (Window, Process) {
    let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
    let pair = native_pty_system().openpty(size).unwrap();
    let child = pair.slave.spawn_command(command).unwrap();
    let (watchdog, finished) = mpsc::channel();
    let kill = killer(&*child);
    thread::spawn(move || {
        if finished.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
            kill();
        }
    });
    let reader = pair.master.try_clone_reader().unwrap();
    let writer = pair.master.take_writer().unwrap();
    (Window { master: pair.master, reader, writer }, Process { child, _watchdog: watchdog })
}

impl Process {
    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            killer(&*self.child)();
            self.child.wait().unwrap();
        }
    }
}

/// A way to kill a program. On Unix, portable-pty's own only sends a hang-up, which can be ignored.
#[cfg(unix)]
fn killer(child: &dyn Child) -> impl FnOnce() + use<> {
    use rustix::process::{Pid, Signal, kill_process};
    let id = Pid::from_raw(child.process_id().unwrap().try_into().unwrap()).unwrap();
    move || kill_process(id, Signal::KILL).unwrap()
}

#[cfg(not(unix))]
fn killer(child: &dyn Child) -> impl FnOnce() + use<> {
    let mut killer = child.clone_killer();
    move || killer.kill().unwrap()
}
