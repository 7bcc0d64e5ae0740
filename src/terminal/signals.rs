//! Signals, turned into events so that the loop can restore the terminal before acting on them.

pub use platform::{Listener, exit_by_hangup, exit_by_signal};

#[cfg(unix)]
mod platform {
    use std::{io, sync::mpsc::Sender, thread};

    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use crate::terminal::Event;

    /// The signals that end or stop a process, held back until they are forwarded.
    pub struct Listener(Signals);

    impl Listener {
        /// Starts catching them.
        pub fn new() -> io::Result<Self> {
            Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT]).map(Self)
        }

        /// Forwards every signal, past and future, to the event loop.
        pub fn forward(mut self, events: Sender<Event>) {
            thread::spawn(move || {
                for signal in &mut self.0 {
                    let _ = events.send(match signal {
                        SIGTSTP => Event::Suspend,
                        SIGCONT => Event::Continued,
                        _ => Event::Terminate(signal),
                    });
                }
            });
        }
    }

    /// Ends the process as the signal would have.
    pub fn exit_by_signal(signal: i32) {
        let _ = emulate_default_handler(signal);
    }

    /// Ends the process as a closed terminal does.
    pub fn exit_by_hangup() {
        exit_by_signal(SIGHUP);
    }
}

/// Windows ends a process as soon as its handler for a closed window returns. tokio's handler never
/// does, which leaves five seconds to save in.
#[cfg(windows)]
mod platform {
    use std::{io, sync::mpsc::Sender, thread};

    use tokio::{
        runtime::Builder,
        signal::windows::{CtrlClose, ctrl_close},
    };

    use crate::terminal::Event;

    /// The closing of the window, held back until it is forwarded.
    pub struct Listener(CtrlClose);

    impl Listener {
        pub fn new() -> io::Result<Self> {
            ctrl_close().map(Self)
        }

        pub fn forward(mut self, events: Sender<Event>) {
            thread::spawn(move || {
                if let Ok(runtime) = Builder::new_current_thread().build() {
                    runtime.block_on(self.0.recv());
                    let _ = events.send(Event::Closed);
                }
            });
        }
    }

    pub fn exit_by_signal(_: i32) {}

    pub fn exit_by_hangup() {}
}
