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
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

pub use cue::Cue;

/// How long the output stays open after the last cue. While it is closed, sound takes no CPU.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);

/// Why sound cannot be played, in the words of the platform's sound library.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// An open stream to the speakers, which plays until it is dropped.
trait Output {
    /// Whether its device or its server has gone, so that it must be opened again.
    fn is_lost(&self) -> bool;
}

/// What the thread is asked to do.
#[derive(Clone, Copy)]
enum Command {
    Open,
    Play(Cue),
    Close,
}

/// Plays cues on a thread of its own, so that no call waits for the sound server. A process should
/// have only one: on Windows, cpal can crash in a second thread once the first has ended.
pub struct Player {
    /// Sends commands to the thread, which ends when this is dropped.
    commands: Sender<Command>,
    errors: Receiver<Error>,
    is_on: bool,
}

impl Player {
    /// Starts the thread, switched off. It calls `wake` whenever an output fails to open.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (commands, command_receiver) = mpsc::channel();
        let (error_sender, errors) = mpsc::channel();
        let report = move |error| {
            let _ = error_sender.send(error);
            wake();
        };
        thread::spawn(move || serve(&command_receiver, backend::open, report));
        Self { commands, errors, is_on: false }
    }

    /// Switching on opens the output at once, so that a missing one is not first found in a game.
    pub fn switch(&mut self, is_on: bool) {
        if self.is_on != is_on {
            self.is_on = is_on;
            let _ = self.commands.send(if is_on { Command::Open } else { Command::Close });
        }
    }

    /// Plays a cue over any that are still sounding, if the player is on.
    pub fn play(&self, cue: Cue) {
        if self.is_on {
            let _ = self.commands.send(Command::Play(cue));
        }
    }

    /// The next error from opening an output, if there is one.
    pub fn take_error(&self) -> Option<Error> {
        self.errors.try_recv().ok()
    }
}

/// The player's thread. It opens an output with `open` when a cue finds it closed or lost, passes
/// the cues on, and closes it when they stop. Failures go to `report`.
fn serve<O: Output>(
    commands: &Receiver<Command>,
    open: impl Fn(Receiver<Cue>) -> Result<O, Error>,
    report: impl Fn(Error),
) {
    let mut current: Option<(O, Sender<Cue>)> = None;
    loop {
        let timeout = if current.is_some() { IDLE_TIMEOUT } else { Duration::MAX };
        match commands.recv_timeout(timeout) {
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) | Ok(Command::Close) => current = None,
            Ok(command) => {
                current.take_if(|(output, _)| output.is_lost());
                if current.is_none() {
                    let (cues, cue_receiver) = mpsc::channel();
                    match open(cue_receiver) {
                        Ok(output) => current = Some((output, cues)),
                        Err(error) => report(error),
                    }
                }
                if let (Some((_, cues)), Command::Play(cue)) = (&current, command) {
                    let _ = cues.send(cue);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::{
        Command::{Close, Open, Play},
        Cue::{Blow, Parry, Win},
        *,
    };

    #[derive(Clone, Copy, PartialEq)]
    enum Device {
        Missing,
        SoonLost,
        Working,
    }

    impl Output for Device {
        fn is_lost(&self) -> bool {
            *self == Self::SoonLost
        }
    }

    /// The cues played on each output, and the number of errors, if each opening finds the next of
    /// `devices`.
    fn played(commands: &[Command], devices: &[Device]) -> (Vec<Vec<Cue>>, usize) {
        let (sender, receiver) = mpsc::channel();
        for &command in commands {
            sender.send(command).unwrap();
        }
        drop(sender);
        let outputs = RefCell::new(Vec::new());
        let errors = Cell::new(0);
        let open = |cues: Receiver<Cue>| {
            let device = devices[outputs.borrow().len() + errors.get()];
            if device == Device::Missing {
                return Err("no device".into());
            }
            outputs.borrow_mut().push(cues);
            Ok(device)
        };
        serve(&receiver, open, |_| errors.update(|count| count + 1));
        (outputs.take().iter().map(|cues| cues.try_iter().collect()).collect(), errors.get())
    }

    #[test]
    fn a_missing_output_is_reported_before_any_cue() {
        assert_eq!(played(&[Open], &[Device::Missing]), (vec![], 1));
    }

    #[test]
    fn an_output_that_goes_is_reported_and_plays_again_when_it_is_back() {
        let devices = [Device::SoonLost, Device::Missing, Device::Working];
        let commands = [Open, Play(Blow), Play(Parry), Play(Win)];
        assert_eq!(played(&commands, &devices), (vec![vec![], vec![Parry, Win]], 1));
    }

    #[test]
    fn one_thread_serves_however_often_sound_is_switched() {
        let commands = [Open, Play(Blow), Close, Open, Play(Win)];
        assert_eq!(played(&commands, &[Device::Working; 2]), (vec![vec![Blow], vec![Win]], 0));
    }
}
