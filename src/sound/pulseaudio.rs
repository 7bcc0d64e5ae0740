//! Output to a `PulseAudio` or `PipeWire` server. It needs no system library, unlike cpal on Linux.

use std::sync::mpsc::Receiver;

use futures::executor::block_on;
use pulseaudio::{
    AsPlaybackSource, Client, PlaybackStream,
    protocol::{
        ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec,
        stream::{BufferAttr, StreamFlags},
    },
};

use super::{Cue, Error, mixer::Mixer};

const SAMPLE_RATE: u32 = 48_000;
const BYTES_PER_SAMPLE: u32 = 4;
/// How much sound the server holds. Less is heard sooner, but breaks up on a busy machine.
const BUFFER_MILLISECONDS: u32 = 40;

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
    let client = Client::from_env(c"Neck and Neck")
        .map_err(|error| format!("no PulseAudio or PipeWire server answers ({error})"))?;
    Ok(block_on(client.create_playback_stream(parameters, fill.as_playback_source()))?)
}
