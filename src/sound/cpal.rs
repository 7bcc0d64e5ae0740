//! Output on macOS and Windows, both of which mix in 32-bit floats.

use std::sync::mpsc::{self, Receiver};

use cpal::{
    ErrorKind::{DeviceChanged, RealtimeDenied, Xrun},
    Stream,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{Cue, Error, Output, mixer::Mixer};

/// A stream, and the errors that it has met.
pub struct WatchedStream {
    _stream: Stream,
    errors: Receiver<cpal::Error>,
}

impl Output for WatchedStream {
    fn is_lost(&self) -> bool {
        // A stream plays on after these three, and after no others.
        let mut errors = self.errors.try_iter();
        errors.any(|error| !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun))
    }
}

/// Plays cues on the default output until the stream is dropped.
pub fn open(cues: Receiver<Cue>) -> Result<WatchedStream, Error> {
    let device = cpal::default_host().default_output_device().ok_or("no output device")?;
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels);
    let mut mixer = Mixer::new(cues, config.sample_rate);
    let fill = move |buffer: &mut [f32], _: &_| {
        for (frame, sample) in buffer.chunks_mut(channels).zip(mixer.samples()) {
            frame.fill(sample);
        }
    };
    let (error_sender, errors) = mpsc::channel();
    let report = move |error| drop(error_sender.send(error));
    let stream = device.build_output_stream(config, fill, report, None)?;
    stream.play()?;
    Ok(WatchedStream { _stream: stream, errors })
}
