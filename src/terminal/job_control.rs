//! Stopping as a shell expects: the whole job, and only if something can resume it.

pub use platform::{can_stop, is_in_background, stop, wait_for_foreground};

#[cfg(unix)]
mod platform {
    use std::io;

    use rustix::{
        process::{Signal, getpgrp, getsid, kill_current_process_group},
        termios::{tcdrain, tcgetpgrp},
    };

    /// Whether a shell runs this as a job. Under `xterm -e` or `ssh -t` none does, and the process
    /// is in the session leader's own group.
    pub fn can_stop() -> bool {
        let is_controlling_terminal = tcgetpgrp(io::stdout()).is_ok();
        is_controlling_terminal && getsid(None).is_ok_and(|leader| leader != getpgrp())
    }

    /// Whether the shell has given the terminal to another job.
    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdout()).is_ok_and(|job| job != getpgrp())
    }

    /// Stops the job, and returns when it is continued. The shell may be waiting for a wrapper
    /// script, so that has to stop too. SIGTSTP would not do, since this process catches it.
    pub fn stop() {
        if can_stop() {
            let _ = kill_current_process_group(Signal::STOP);
        }
    }

    /// Returns once the job has the terminal, or fails if it never can.
    pub fn wait_for_foreground() -> io::Result<()> {
        if is_in_background() {
            // This changes nothing, but the kernel stops a background job that calls it.
            tcdrain(io::stdout())?;
        }
        Ok(())
    }
}

#[cfg(not(unix))]
mod platform {
    pub fn can_stop() -> bool {
        false
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn stop() {}

    #[expect(clippy::unnecessary_wraps, reason = "as on Unix")]
    pub fn wait_for_foreground() -> std::io::Result<()> {
        Ok(())
    }
}
