//! Everything that can wake the event loop.

use std::{
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

/// One reason for the loop to wake.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    /// A key, click, paste, resize or change of focus, and when it was read.
    Input(crossterm::event::Event, Instant),
    /// Background work has something to report.
    Woken,
    /// SIGTSTP asked the process to suspend itself.
    Suspend,
    /// The process goes on after being stopped.
    Continued,
    /// The process was told to end, by this signal.
    Terminate(i32),
    /// The terminal was closed.
    Closed,
}

/// Reads the terminal on a thread of its own, since half an escape sequence blocks a read.
pub fn forward(events: Sender<Event>, known_size: (u16, u16)) {
    #[cfg(unix)]
    super::hangup::forward(events.clone());
    thread::spawn(move || {
        // crossterm detects resizes only from its first poll on, so one may have been missed.
        let _ = crossterm::event::poll(Duration::ZERO);
        if let Some((columns, rows)) =
            crossterm::terminal::size().ok().filter(|&size| size != known_size)
        {
            let _ = events
                .send(Event::Input(crossterm::event::Event::Resize(columns, rows), Instant::now()));
        }
        while let Ok(input) = crossterm::event::read() {
            let _ = events.send(Event::Input(input, Instant::now()));
        }
        let _ = events.send(Event::Closed);
    });
}
