//! Noticing a closed terminal, on which crossterm's read spins for ever instead of failing.

use std::{io, os::fd::AsFd, sync::mpsc::Sender, thread, time::Duration};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    termios::isatty,
};

use super::Event;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// Starts a thread that sends `Closed` when the terminal closes.
pub fn forward(events: Sender<Event>) {
    thread::spawn(move || {
        // Linux wakes a poll for no events on a hang-up, which spares an idle screen the checks.
        // macOS never does, and a poll for input would wake on every key.
        if cfg!(target_os = "linux") {
            let _ = poll(&mut [PollFd::new(&io::stdout(), PollFlags::empty())], None);
        }
        while !is_closed(io::stdout()) {
            thread::sleep(CHECK_INTERVAL);
        }
        let _ = events.send(Event::Closed);
    });
}

/// Whether a terminal has hung up or been revoked.
fn is_closed(terminal: impl AsFd) -> bool {
    let mut polled = [PollFd::new(&terminal, PollFlags::IN)];
    let _ = poll(&mut polled, Some(&Timespec::default()));
    polled[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) || !isatty(&terminal)
}

#[cfg(test)]
mod tests {
    use portable_pty::{PtySize, native_pty_system};
    use rustix::fs::{Mode, OFlags};

    use super::*;

    #[test]
    fn a_terminal_is_closed_by_a_hangup_and_not_by_input() {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let path = pair.master.tty_name().unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let terminal = rustix::fs::open(path, flags, Mode::empty()).unwrap();
        pair.master.take_writer().unwrap().write_all(b"keys\n").unwrap();
        assert!(!is_closed(&terminal));

        drop(pair);
        // A process that another test is starting may hold the terminal open for a moment.
        assert!((0..1000).any(|_| {
            thread::sleep(Duration::from_millis(5));
            is_closed(&terminal)
        }));
    }
}
