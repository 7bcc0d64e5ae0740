//! Output to a `PulseAudio` or `PipeWire` server. It needs no system library, unlike cpal on Linux.

use std::{fs, os::unix::net::UnixStream, sync::mpsc::Receiver};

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
    let socket = pulseaudio::socket_path_from_env().and_then(|path| UnixStream::connect(path).ok());
    let socket = socket.ok_or("no PulseAudio or PipeWire server answers")?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let mut cookie = cookie.unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    let client = Client::new_unix(c"Neck and Neck", socket, Some(cookie));
    Ok(client.map_err(|error| format!("the sound server refuses the connection ({error})"))?)
}
