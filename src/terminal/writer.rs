//! Writing to the terminal on a thread, so that a slow or stuck one never stops the loop.

use std::{
    io::{self, Write},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
    time::Instant,
};

use super::Event;

/// Output goes in pieces, so that a slow link can be told from a stuck one in mid-frame.
const PIECE: usize = 4096;

/// How far the terminal has come with its output.
struct Backlog {
    /// Writes that it has yet to take.
    writes: usize,
    /// When it last took a piece, or was given work while it had none.
    last_progress: Instant,
    /// Whether the loop has asked. It is woken only then, and not after every frame.
    is_awaited: bool,
}

/// The loop's side of the thread that writes.
pub struct Writer {
    queue: Sender<Vec<u8>>,
    backlog: Arc<Mutex<Backlog>>,
}

impl Writer {
    /// Starts the thread.
    pub fn start(events: Sender<Event>) -> Self {
        let (queue, writes) = mpsc::channel::<Vec<u8>>();
        let backlog = Backlog { writes: 0, last_progress: Instant::now(), is_awaited: false };
        let backlog = Arc::new(Mutex::new(backlog));
        let shared = Arc::clone(&backlog);
        thread::spawn(move || {
            for bytes in writes {
                if write(&bytes, &shared).is_err() {
                    let _ = events.send(Event::Vanished);
                }
                let mut backlog = lock(&shared);
                backlog.writes -= 1;
                if std::mem::take(&mut backlog.is_awaited) {
                    let _ = events.send(Event::Woken);
                }
            }
        });
        Self { queue, backlog }
    }

    /// Queues some bytes, unless there are none.
    pub fn send(&self, bytes: Vec<u8>) {
        if bytes.is_empty() {
            return;
        }
        let mut backlog = lock(&self.backlog);
        if backlog.writes == 0 {
            backlog.last_progress = Instant::now();
        }
        backlog.writes += 1;
        drop(backlog);
        let _ = self.queue.send(bytes);
    }

    /// Since when the terminal has taken nothing, if output is waiting for it. If so, the loop
    /// will be woken when it has taken a write.
    pub fn waiting_since(&self) -> Option<Instant> {
        let mut backlog = lock(&self.backlog);
        backlog.is_awaited = backlog.writes > 0;
        backlog.is_awaited.then_some(backlog.last_progress)
    }
}

fn write(bytes: &[u8], backlog: &Mutex<Backlog>) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for piece in bytes.chunks(PIECE) {
        output.write_all(piece)?;
        output.flush()?;
        lock(backlog).last_progress = Instant::now();
    }
    Ok(())
}

fn lock(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}
