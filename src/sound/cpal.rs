//! Output on macOS and Windows, both of which mix in 32-bit floats.

use std::sync::mpsc::Receiver;

use cpal::{
    Stream,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{Cue, Error, mixer::Mixer};

/// Plays cues on the default output until the stream is dropped.
pub fn open(cues: Receiver<Cue>) -> Result<Stream, Error> {
    let device = cpal::default_host().default_output_device().ok_or("no output device")?;
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels);
    let mut mixer = Mixer::new(cues, config.sample_rate);
    let fill = move |buffer: &mut [f32], _: &_| {
        for (frame, sample) in buffer.chunks_mut(channels).zip(mixer.samples()) {
            frame.fill(sample);
        }
    };
    // A stream that fails falls silent, and is replaced once it has been idle.
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;
    Ok(stream)
}
