//! Signals, turned into events so that the loop can tidy up before it obeys them.

pub use platform::{die_of, die_of_hangup, forward, stop};

#[cfg(unix)]
mod platform {
    use std::{io, sync::mpsc::Sender, thread};

    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    use crate::terminal::Event;

    /// Catches the signals that end or stop a process, and sends them to the loop.
    pub fn forward(events: Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
        thread::spawn(move || {
            for signal in &mut signals {
                let _ = events.send(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Continued,
                    _ => Event::Terminate(signal),
                });
            }
        });
        Ok(())
    }

    /// Stops the process, and returns when it is continued.
    pub fn stop() {
        let _ = emulate_default_handler(SIGTSTP);
    }

    /// Ends the process as the signal would have.
    pub fn die_of(signal: i32) {
        let _ = emulate_default_handler(signal);
    }

    /// Ends the process as a closed terminal does.
    pub fn die_of_hangup() {
        die_of(SIGHUP);
    }
}

#[cfg(not(unix))]
mod platform {
    use std::{io, sync::mpsc::Sender};

    use crate::terminal::Event;

    #[expect(clippy::unnecessary_wraps, reason = "the signature is that of Unix")]
    pub fn forward(_: Sender<Event>) -> io::Result<()> {
        Ok(())
    }

    pub fn stop() {}

    pub fn die_of(_: i32) {}

    pub fn die_of_hangup() {}
}
