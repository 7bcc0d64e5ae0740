//! A sound server of the benchmark's own.

use std::{
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use crate::pty;

/// A sound server that plays to nothing. Dropping it stops it.
pub struct NullSink(Child);

impl NullSink {
    /// Starts one where a program with this home looks for it, if it is installed.
    pub fn start(home: &Path) -> Option<Self> {
        let socket = pty::sound_socket(home);
        let protocol =
            format!("module-native-protocol-unix socket={} auth-anonymous=1", socket.display());
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"]);
        server.args(["-L", "module-null-sink sink_name=null", "-L", &protocol]);
        server.env("HOME", home).env("XDG_RUNTIME_DIR", home).stderr(Stdio::null());
        server.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        let mut sink = Self(server.spawn().ok()?);
        while !socket.exists() && sink.0.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(10));
        }
        socket.exists().then_some(sink)
    }
}

impl Drop for NullSink {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
