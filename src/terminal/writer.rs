//! Non-blocking output, so that a slow or blocked terminal never stops the event loop.

#[cfg(not(unix))]
use std::io::Write as Output;
#[cfg(unix)]
use std::os::fd::AsFd as Output;
use std::{
    io,
    time::{Duration, Instant},
};

/// Output that the terminal has yet to take.
#[derive(Default)]
pub struct Writer {
    backlog: Vec<u8>,
    blocked_since: Option<Instant>,
}

impl Writer {
    pub fn queue(&mut self, bytes: &[u8]) {
        self.backlog.extend(bytes);
    }

    /// Writes as much as `output` takes, waiting at most `timeout` for it to make room. On an error
    /// the rest is dropped.
    pub fn flush(&mut self, output: impl Output, timeout: Duration) -> io::Result<()> {
        if self.backlog.is_empty() {
            return Ok(());
        }
        let written = write_what_fits(output, &self.backlog, timeout);
        let taken = *written.as_ref().unwrap_or(&self.backlog.len());
        self.backlog.drain(..taken);
        if self.backlog.is_empty() {
            self.blocked_since = None;
        } else if taken > 0 || self.blocked_since.is_none() {
            self.blocked_since = Some(Instant::now());
        }
        written.map(drop)
    }

    /// When the terminal last accepted output, if the last flush left some unwritten.
    pub fn blocked_since(&self) -> Option<Instant> {
        self.blocked_since
    }
}

#[cfg(unix)]
fn write_what_fits(output: impl Output, bytes: &[u8], timeout: Duration) -> io::Result<usize> {
    use rustix::{
        event::{PollFd, PollFlags, Timespec, poll},
        fs::{OFlags, fcntl_getfl, fcntl_setfl},
        io::{Errno, write},
    };
    if !timeout.is_zero() {
        // The write is tried however this ends: Linux makes room well before it says so.
        let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
        let _ = poll(&mut [PollFd::new(&output, PollFlags::OUT)], Some(&timeout));
    }
    // The shell shares these flags, so they are changed for no longer than the write.
    let flags = fcntl_getfl(&output)?;
    fcntl_setfl(&output, flags | OFlags::NONBLOCK)?;
    let written = write(&output, bytes);
    fcntl_setfl(&output, flags)?;
    match written {
        Err(Errno::AGAIN | Errno::INTR) => Ok(0),
        written => Ok(written?),
    }
}

/// A Windows console has no write that does not wait.
#[cfg(not(unix))]
fn write_what_fits(mut output: impl Output, bytes: &[u8], _: Duration) -> io::Result<usize> {
    output.write_all(bytes)?;
    output.flush().map(|()| bytes.len())
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::{io::Read, os::unix::net::UnixStream};

    use rustix::fs::{OFlags, fcntl_getfl};

    use super::*;

    /// A writer with far more output than its link holds, and the two ends of that link.
    fn blocked_writer(bytes: &[u8]) -> (Writer, UnixStream, UnixStream) {
        let mut writer = Writer::default();
        let (ours, theirs) = UnixStream::pair().unwrap();
        writer.queue(&bytes.repeat(1 << 20));
        writer.flush(&ours, Duration::ZERO).unwrap();
        (writer, ours, theirs)
    }

    #[test]
    fn a_blocked_link_is_not_waited_for_and_later_gets_everything() {
        let (mut writer, ours, mut theirs) = blocked_writer(b"abc");
        let blocked_since = writer.blocked_since().unwrap();
        writer.flush(&ours, Duration::ZERO).unwrap();
        assert_eq!(writer.blocked_since(), Some(blocked_since));

        let mut taken = Vec::new();
        let mut piece = vec![0; 1 << 16];
        while writer.blocked_since().is_some() {
            let count = theirs.read(&mut piece).unwrap();
            taken.extend(&piece[..count]);
            writer.flush(&ours, Duration::ZERO).unwrap();
        }
        drop(ours);
        theirs.read_to_end(&mut taken).unwrap();
        assert!(taken == b"abc".repeat(1 << 20));
    }

    #[test]
    fn the_non_blocking_flag_is_left_as_it_was() {
        for was_on in [false, true] {
            let (mut writer, ours, _theirs) = blocked_writer(b"abc");
            ours.set_nonblocking(was_on).unwrap();
            writer.flush(&ours, Duration::ZERO).unwrap();
            assert_eq!(fcntl_getfl(&ours).unwrap().contains(OFlags::NONBLOCK), was_on);
        }
    }

    #[test]
    fn a_closed_link_is_an_error_and_leaves_nothing_to_wait_for() {
        let (mut writer, ours, theirs) = blocked_writer(b"abc");
        drop(theirs);
        assert!(writer.flush(&ours, Duration::ZERO).is_err());
        assert_eq!(writer.blocked_since(), None);
    }
}
