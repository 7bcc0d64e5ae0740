//! Writing to the terminal on a thread, so that a slow or stuck one never stops the loop.

use std::{
    io::{self, Write},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
    time::Instant,
};

use super::Event;

/// Output goes in pieces, so that a slow link can be told from a stuck one in mid-frame.
const PIECE: usize = 4096;

/// The loop's side of the thread that writes.
pub struct Writer {
    writes: Sender<Vec<u8>>,
    /// Writes that the terminal has yet to take.
    undelivered: usize,
    /// When the terminal last took a piece, or was given work while it had none.
    last_progress: Arc<Mutex<Instant>>,
}

impl Writer {
    /// Starts the thread, which sends [`Event::Delivered`] as each write is taken.
    pub fn start(events: Sender<Event>) -> Self {
        let (writes, queue) = mpsc::channel::<Vec<u8>>();
        let last_progress = Arc::new(Mutex::new(Instant::now()));
        let progress = Arc::clone(&last_progress);
        thread::spawn(move || {
            for bytes in queue {
                let mut output = io::stdout().lock();
                let written = bytes.chunks(PIECE).try_for_each(|piece| {
                    output.write_all(piece).and_then(|()| output.flush()).map(|()| note(&progress))
                });
                if written.is_err() {
                    let _ = events.send(Event::Vanished);
                }
                let _ = events.send(Event::Delivered);
            }
        });
        Self { writes, undelivered: 0, last_progress }
    }

    /// Queues some bytes, unless there are none.
    pub fn send(&mut self, bytes: Vec<u8>) {
        if self.undelivered == 0 {
            note(&self.last_progress);
        }
        self.undelivered += usize::from(!bytes.is_empty() && self.writes.send(bytes).is_ok());
    }

    /// Counts one write as taken.
    pub fn note_delivery(&mut self) {
        self.undelivered -= 1;
    }

    /// Since when the terminal has taken nothing, if output is waiting for it.
    pub fn waiting_since(&self) -> Option<Instant> {
        (self.undelivered > 0)
            .then(|| *self.last_progress.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn note(progress: &Mutex<Instant>) {
    *progress.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
}
