//! Sound effects: what each cue sounds like, and a thread that plays them.

#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod backend;
#[cfg(not(any(windows, target_os = "macos")))]
#[path = "pulseaudio.rs"]
mod backend;
mod cue;
mod mixer;

use std::{
    iter,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

pub use cue::Cue;

/// How long the output stays open after the last cue. While it is closed, sound takes no CPU.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);

/// Why sound cannot be played, in the words of the platform's sound library.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// Plays cues on a thread of its own, so that no call waits for the sound server.
pub struct Player {
    /// Sends cues to the thread, which ends when this is dropped.
    cues: Sender<Cue>,
    errors: Receiver<Error>,
}

impl Player {
    /// Starts the thread. If there is no output, now or later, it calls `wake` and ends.
    pub fn start(wake: impl FnOnce() + Send + 'static) -> Self {
        let (cues, cue_receiver) = mpsc::channel();
        let (error_sender, errors) = mpsc::channel();
        thread::spawn(move || {
            if let Err(error) = play_all(&cue_receiver, backend::open) {
                let _ = error_sender.send(error);
                wake();
            }
        });
        Self { cues, errors }
    }

    /// Plays a cue, over any that are still sounding.
    pub fn play(&self, cue: Cue) {
        let _ = self.cues.send(cue);
    }

    /// Why nothing can be heard, the first time that this is asked after the output has failed.
    pub fn take_error(&self) -> Option<Error> {
        self.errors.try_recv().ok()
    }
}

/// Passes cues on to an output, which is closed when they stop and opened again when they come.
/// It is first opened at once, so that a missing server is not reported in the middle of a game.
fn play_all<Output>(
    cues: &Receiver<Cue>,
    open: impl Fn(Receiver<Cue>) -> Result<Output, Error>,
) -> Result<(), Error> {
    for first in iter::once(None).chain(cues.iter().map(Some)) {
        let (to_output, from_player) = mpsc::channel();
        let _output = open(from_player)?;
        let until_idle = iter::from_fn(|| cues.recv_timeout(IDLE_TIMEOUT).ok());
        for cue in first.into_iter().chain(until_idle) {
            if to_output.send(cue).is_err() {
                // The server has gone. The next cue connects again.
                break;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn queued(cues: &[Cue]) -> Receiver<Cue> {
        let (sender, receiver) = mpsc::channel();
        for &cue in cues {
            sender.send(cue).unwrap();
        }
        receiver
    }

    #[test]
    fn a_missing_server_is_reported_before_any_cue() {
        let result = play_all::<()>(&queued(&[]), |_| Err("no server".into()));
        assert_eq!(result.unwrap_err().to_string(), "no server");
    }

    #[test]
    fn cues_share_one_output_and_a_lost_output_is_opened_again() {
        // The first output loses its server at once.
        let outputs = RefCell::new(Vec::new());
        let open = |cues| {
            let is_lost = outputs.borrow().is_empty();
            outputs.borrow_mut().push((!is_lost).then_some(cues));
            Ok(())
        };
        play_all(&queued(&[Cue::Blow, Cue::Parry, Cue::Win]), open).unwrap();
        let played: Vec<Vec<Cue>> =
            outputs.take().iter().flatten().map(|cues| cues.try_iter().collect()).collect();
        assert_eq!(played, [[Cue::Parry, Cue::Win]]);
    }
}
