//! The real terminal: its modes, its events and its output.
//!
//! The event loop uses a [`Terminal`] like this:
//!
//! ```text
//! let mut terminal = Terminal::open()?;    // raw mode and the alternate screen
//! terminal.listen(window);                 // threads start sending events
//! loop {
//!     terminal.next_event(deadline);       // a key, a signal, or finished work
//!     terminal.render(window, draw)?;      // sends the cells that have changed
//! }                                        // dropping it restores everything
//! ```
//!
//! Except on Windows, output never blocks. What the terminal has no room for stays in the `Writer`,
//! and is written while `next_event` waits. So a stuck connection cannot stop Ctrl+C or a signal
//! from working.

#[cfg(test)]
pub mod emulator;
mod events;
mod frames;
#[cfg(unix)]
mod hangup;
pub mod job_control;
mod modes;
mod releases;
pub mod signals;
mod windows_keys;
mod writer;

use std::{
    env,
    io::{self, IsTerminal},
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, Instant},
};

use crossterm::{Command, clipboard::CopyToClipboard};
use ratatui::{buffer::Buffer, layout::Rect};

pub use events::Event;
use frames::Frames;
use releases::ReleaseReporting;
pub use releases::expects_releases;
use writer::Writer;

use crate::ui::{ColourDepth, Waker};

/// How long restoring the terminal waits for one that accepts no output.
const RESTORE_TIMEOUT: Duration = Duration::from_secs(2);
/// How long restoring the terminal may take in all after a signal to terminate.
const QUICK_RESTORE_TIMEOUT: Duration = Duration::from_millis(400);
/// How long a job that is continued in the background waits for a signal to terminate.
const KILL_GRACE_PERIOD: Duration = Duration::from_millis(400);
/// How often events are checked while output is blocked.
const BLOCKED_POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Whether standard output is a terminal that can show a full screen.
pub fn supports_full_screen() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Whether the terminal is tmux, here or at the other end of a remote login.
pub fn is_tmux() -> bool {
    env::var_os("TMUX").is_some() || env::var("TERM").is_ok_and(|name| name.starts_with("tmux"))
}

/// The colour depth that the environment announces. Windows' consoles have had true colour since
/// Windows 10 without setting `COLORTERM`, and Windows Terminal sets `WT_SESSION` under WSL too.
pub fn colour_depth() -> ColourDepth {
    let is_windows_console = cfg!(windows) || env::var_os("WT_SESSION").is_some();
    let is_announced = matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit"));
    if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        ColourDepth::Monochrome
    } else if is_announced || is_windows_console {
        ColourDepth::TrueColour
    } else {
        ColourDepth::Indexed
    }
}

/// When to stop waiting for the terminal to take the output that restores it.
#[derive(Clone, Copy)]
enum GiveUp {
    /// Once it has taken nothing for [`RESTORE_TIMEOUT`].
    WhenStuck,
    At(Instant),
}

/// The terminal in full-screen mode. Dropping it leaves the terminal as it was found.
pub struct Terminal {
    events: Receiver<Event>,
    event_sender: Sender<Event>,
    /// Holds back the signals that arrive between `open` and `listen`.
    pending_signals: Option<signals::Listener>,
    writer: Writer,
    frames: Frames,
    releases: ReleaseReporting,
    is_full_screen: bool,
}

impl Terminal {
    /// Takes over the terminal, once the process is in the foreground.
    pub fn open() -> io::Result<Self> {
        job_control::wait_for_foreground()?;
        let (event_sender, events) = mpsc::channel();
        modes::restore_on_panic();
        let mut terminal = Self {
            events,
            event_sender,
            pending_signals: Some(signals::Listener::new()?),
            writer: Writer::default(),
            frames: Frames::default(),
            releases: ReleaseReporting::default(),
            is_full_screen: false,
        };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Starts the threads that forward signals and input. Call it after the first frame, with
    /// the `window` that was drawn in: a resize since then is sent as an event.
    pub fn listen(&mut self, window: Rect) {
        if let Some(signals) = self.pending_signals.take() {
            signals.forward(self.event_sender.clone());
        }
        events::forward(self.event_sender.clone(), (window.width, window.height));
    }

    /// The whole window, as it is now.
    pub fn area() -> Rect {
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        Rect::new(0, 0, columns, rows)
    }

    /// A handle with which background work wakes the loop.
    pub fn waker(&self) -> Waker {
        let sender = self.event_sender.clone();
        Waker::new(move || drop(sender.send(Event::Woken)))
    }

    /// Waits for the next event until `deadline`, or for ever. While output is waiting to be
    /// written, it writes that instead, and may return `None` early.
    pub fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let time_left = deadline.map(|at| at.saturating_duration_since(Instant::now()));
        let event = if self.blocked_since().is_some() {
            self.flush(time_left.unwrap_or(Duration::MAX).min(BLOCKED_POLL_INTERVAL));
            self.events.try_recv().ok()
        } else {
            self.events.recv_timeout(time_left.unwrap_or(Duration::MAX)).ok()
        };
        if let Some(Event::Input(input, at)) = &event {
            self.releases.observe(input, *at);
        }
        event
    }

    /// When the terminal last accepted output, if more is waiting to be written.
    pub fn blocked_since(&self) -> Option<Instant> {
        self.writer.blocked_since()
    }

    /// Whether a frame can be drawn: the arcade is not suspended, and the last frame has been
    /// written.
    pub fn is_ready(&self) -> bool {
        self.is_full_screen && self.blocked_since().is_none()
    }

    /// Calls `render` on an empty buffer, and sends the cells that differ from the last frame.
    pub fn render(&mut self, area: Rect, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let changes = self.frames.render(area, render)?;
        self.send(&changes);
        Ok(())
    }

    /// Makes the next frame a whole one, for when the terminal may have lost the last.
    pub fn invalidate_frame(&mut self) {
        self.frames = Frames::default();
    }

    /// Asks the terminal to report key releases, or to stop. The request goes with the next frame.
    pub fn report_releases(&mut self, wanted: bool) {
        self.releases.is_wanted = wanted;
        self.writer.queue(&modes::set_keyboard_flags(self.releases.flags()));
    }

    /// Asks the terminal to put `text` on the clipboard. Not every terminal allows it.
    pub fn copy(&mut self, text: &str) {
        let mut sequence = String::new();
        if CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence).is_ok() {
            self.send(sequence.as_bytes());
        }
    }

    pub fn ring_bell(&mut self) {
        self.send(b"\x07");
    }

    /// Handles Ctrl+Z: restores the terminal and stops the process, if a shell can continue it.
    pub fn suspend(&mut self) {
        if job_control::can_stop() {
            self.leave(GiveUp::WhenStuck);
            job_control::stop();
        }
    }

    /// Handles SIGCONT. After `fg` it takes over the terminal again. After `bg` it stops again,
    /// because setting a mode from the background would stop the process inside that call, where
    /// `kill` could not end it.
    pub fn resume(&mut self) -> io::Result<()> {
        // A stopped job that is killed is continued too, and may get SIGCONT before SIGTERM.
        let deadline = Instant::now() + KILL_GRACE_PERIOD;
        while job_control::is_in_background() {
            if Instant::now() >= deadline {
                job_control::stop();
                return Ok(());
            }
            if self.next_is_terminate(deadline) {
                return Ok(());
            }
        }
        self.enter()
    }

    /// Restores the terminal after a signal to terminate, giving up soon if it takes no output.
    pub fn close_quickly(mut self) {
        self.leave(GiveUp::At(Instant::now() + QUICK_RESTORE_TIMEOUT));
    }

    /// Switches the modes on. Raw mode is set even if they are on already, since a shell resets it
    /// when the process is stopped without warning.
    fn enter(&mut self) -> io::Result<()> {
        modes::enter_raw_mode()?;
        if !self.is_full_screen {
            self.is_full_screen = true;
            self.writer.queue(&modes::enter_sequence()?);
        }
        self.invalidate_frame();
        Ok(())
    }

    /// Restores the modes, and waits until that has been written.
    fn leave(&mut self, give_up: GiveUp) {
        if !self.is_full_screen {
            return;
        }
        self.is_full_screen = false;
        self.send(&modes::restore_sequence());
        self.finish_writing(give_up);
        self.discard_late_release();
        // A shell that has taken the terminal back has reset raw mode itself.
        if !job_control::is_in_background() {
            modes::leave_raw_mode();
        }
    }

    /// Waits until all output has been written, or until `give_up` or a signal to terminate.
    fn finish_writing(&mut self, give_up: GiveUp) {
        while let Some(last_write) = self.blocked_since() {
            let deadline = match give_up {
                GiveUp::WhenStuck => last_write + RESTORE_TIMEOUT,
                GiveUp::At(deadline) => deadline,
            };
            if Instant::now() >= deadline || self.next_is_terminate(deadline) {
                return;
            }
        }
    }

    /// Drops input until the key or button that was last pressed has had time to come up. The shell
    /// would show its release as stray text.
    fn discard_late_release(&mut self) {
        let Some(due) = self.releases.last_release_due() else { return };
        while Instant::now() < due {
            if self.next_is_terminate(due) {
                return;
            }
        }
    }

    /// Calls [`Self::next_event`] once, which also writes any waiting output. A `Terminate` is put
    /// back for the event loop, and any other event is dropped.
    fn next_is_terminate(&mut self, deadline: Instant) -> bool {
        match self.next_event(Some(deadline)) {
            Some(Event::Terminate(signal)) => {
                let _ = self.event_sender.send(Event::Terminate(signal));
                true
            }
            _ => false,
        }
    }

    fn send(&mut self, bytes: &[u8]) {
        self.writer.queue(bytes);
        self.flush(Duration::ZERO);
    }

    fn flush(&mut self, timeout: Duration) {
        if self.writer.flush(io::stdout().lock(), timeout).is_err() {
            let _ = self.event_sender.send(Event::Closed);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave(GiveUp::WhenStuck);
    }
}
