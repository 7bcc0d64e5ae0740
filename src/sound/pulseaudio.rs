//! Output to a `PulseAudio` or `PipeWire` server. It needs no system library, unlike cpal on Linux.

use std::{env, fs, os::unix::net::UnixStream, path::PathBuf, sync::mpsc::Receiver};

use futures::executor::block_on;
use pulseaudio::{
    AsPlaybackSource, Client, PlaybackStream,
    protocol::{
        ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    },
};

use super::{Cue, Error, Output, mixer::Mixer};

const SAMPLE_RATE: u32 = 48_000;
const BYTES_PER_SAMPLE: u32 = 4;
/// How much sound the server holds. Less is heard sooner, but breaks up on a busy machine.
const BUFFER_MILLISECONDS: u32 = 40;
/// A server drops a client whose cookie has any other length, even if it wants no cookie.
const COOKIE_BYTES: usize = 256;

impl Output for PlaybackStream {
    fn is_lost(&self) -> bool {
        // The crate ignores the server's word that a stream has ended, so the server is asked.
        block_on(self.timing_info()).is_err()
    }
}

/// Plays cues on the default output until the stream is dropped.
pub fn open(cues: Receiver<Cue>) -> Result<PlaybackStream, Error> {
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: SAMPLE_RATE / 1000 * BUFFER_MILLISECONDS * BYTES_PER_SAMPLE,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let mut mixer = Mixer::new(cues, SAMPLE_RATE);
    let fill = move |buffer: &mut [u8]| {
        for (bytes, sample) in buffer.as_chunks_mut().0.iter_mut().zip(mixer.samples()) {
            *bytes = sample.to_le_bytes();
        }
        buffer.len()
    };
    let stream = block_on(connect()?.create_playback_stream(parameters, fill.as_playback_source()));
    Ok(stream.map_err(|error| format!("the sound server has no output to play on ({error})"))?)
}

/// Connects to the server that the environment names, with the user's cookie or one of zeros.
fn connect() -> Result<Client, Error> {
    let paths = socket_paths(|name| env::var(name).ok().filter(|value| !value.is_empty()));
    let socket = paths.iter().find_map(|path| UnixStream::connect(path).ok());
    let socket = socket.ok_or("no PulseAudio or PipeWire server answers")?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let mut cookie = cookie.unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    let client = Client::new_unix(c"Neck and Neck", socket, Some(cookie));
    Ok(client.map_err(|error| format!("the sound server refuses the connection ({error})"))?)
}

/// The sockets to try, in order, as libpulse finds them. `variable` reads the environment.
fn socket_paths(variable: impl Fn(&str) -> Option<String>) -> Vec<PathBuf> {
    if let Some(addresses) = variable("PULSE_SERVER") {
        return addresses.split_whitespace().filter_map(socket_path).collect();
    }
    let in_runtime_dir = || Some(PathBuf::from(variable("XDG_RUNTIME_DIR")?).join("pulse"));
    let folder = variable("PULSE_RUNTIME_PATH").map(PathBuf::from).or_else(in_runtime_dir);
    folder.map(|folder| folder.join("native")).into_iter().collect()
}

/// The path in an address such as `/run/pulse`, `unix:/run/pulse` or `{host}unix:/run/pulse`. The
/// host is not compared, since another host's socket will not answer. A TCP address has no path.
fn socket_path(address: &str) -> Option<PathBuf> {
    let address = match address.strip_prefix('{') {
        Some(rest) => rest.split_once('}')?.1,
        None => address,
    };
    match address.strip_prefix("unix:") {
        Some(path) => Some(path.into()),
        None => address.starts_with('/').then(|| address.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_server_is_looked_for_where_libpulse_looks() {
        for (environment, expected) in [
            ("PULSE_SERVER=/a,XDG_RUNTIME_DIR=/x", &["/a"][..]),
            ("PULSE_SERVER={host}unix:/a tcp:host:4713 host unix:/b", &["/a", "/b"]),
            ("PULSE_RUNTIME_PATH=/p,XDG_RUNTIME_DIR=/x", &["/p/native"]),
            ("XDG_RUNTIME_DIR=/x", &["/x/pulse/native"]),
            ("", &[]),
        ] {
            let variable = |name: &str| {
                let mut values = environment.split(',').filter_map(|it| it.strip_prefix(name));
                values.next().map(|value| value[1..].to_string())
            };
            let expected: Vec<PathBuf> = expected.iter().map(PathBuf::from).collect();
            assert_eq!(socket_paths(variable), expected, "{environment}");
        }
    }
}
