//! Synthesis: cues in, samples out.

use std::{f32::consts::TAU, sync::mpsc::Receiver};

use az::Az;

use super::cue::{Cue, Instrument, Note};

/// The seconds that a note takes to rise. A shorter rise is heard as a click.
const ATTACK: f32 = 0.004;
/// The seconds of silence that open a stream. A sound server can lose the first few milliseconds,
/// and a note that starts in its middle clicks.
const LEAD_IN: f32 = 0.01;
/// The peak of one note, as a share of full scale.
const NOTE_VOLUME: f32 = 0.2;
/// The peak of any number of notes together.
const MAX_VOLUME: f32 = 0.8;
/// While this many notes are sounding or waiting, new cues are dropped.
const MAX_VOICES: usize = 32;

/// Adds up the notes of the cues that it is sent, as one channel of samples from -1 to 1.
pub struct Mixer {
    cues: Receiver<Cue>,
    sample_rate: f32,
    /// The samples of the lead-in that are still to come.
    lead_in: u32,
    voices: Vec<Voice>,
}

/// A note being played.
struct Voice {
    instrument: Instrument,
    frequency: f32,
    /// In seconds.
    length: f32,
    /// Samples since the note began; negative while it waits for its turn.
    age: i32,
}

impl Mixer {
    /// A mixer that is silent until a cue arrives.
    pub fn new(cues: Receiver<Cue>, sample_rate: u32) -> Self {
        let sample_rate: f32 = sample_rate.az();
        Self {
            cues,
            sample_rate,
            lead_in: (LEAD_IN * sample_rate).round().az(),
            voices: Vec::new(),
        }
    }

    /// Starts the cues that have arrived, and returns an endless stream of samples.
    pub fn samples(&mut self) -> impl Iterator<Item = f32> {
        let rate = self.sample_rate;
        self.voices.retain(|voice| voice.age.az::<f32>() / rate < voice.length);
        for cue in self.cues.try_iter() {
            if self.voices.len() < MAX_VOICES {
                self.voices.extend(cue.notes().into_iter().map(|note| Voice::new(note, rate)));
            }
        }
        std::iter::repeat_with(move || {
            if self.lead_in > 0 {
                self.lead_in -= 1;
                return 0.0;
            }
            let sum: f32 = self.voices.iter_mut().map(|voice| voice.next_sample(rate)).sum();
            // A soft limit, since a hard one would crackle.
            MAX_VOLUME * (sum * NOTE_VOLUME / MAX_VOLUME).tanh()
        })
    }
}

impl Voice {
    fn new(note: Note, sample_rate: f32) -> Self {
        Self {
            instrument: note.instrument,
            frequency: note.frequency(),
            length: f32::from(note.length) / 1000.0,
            age: -(f32::from(note.start) / 1000.0 * sample_rate).az::<i32>(),
        }
    }

    fn next_sample(&mut self, sample_rate: f32) -> f32 {
        let time = self.age.az::<f32>() / sample_rate;
        self.age += 1;
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let decay = (1.0 - time / self.length).powi(3);
        let phase = TAU * self.frequency * time;
        // Overtones are multiplied by the decay once more, so they fade first, as real ones do.
        let wave = match self.instrument {
            Instrument::Marimba => 0.85 * phase.sin() + 0.15 * decay * (4.0 * phase).sin(),
            Instrument::Bell => 0.6 * phase.sin() + 0.2 * decay * (2.0 * phase).sin(),
            Instrument::Drum => {
                let fall = self.length / 4.0;
                let phase = phase + TAU * self.frequency * fall * (1.0 - (-time / fall).exp());
                phase.sin() + 0.4 * decay * (3.0 * phase).sin()
            }
        };
        wave * decay * (time / ATTACK).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const RATE: u32 = 44_100;
    #[rustfmt::skip]
    const CUES: [Cue; 17] = [
        Cue::Kiss { streak: 0 }, Cue::Kiss { streak: u32::MAX }, Cue::PerfectKiss { streak: 1 },
        Cue::PerfectKiss { streak: u32::MAX }, Cue::Leaf, Cue::Peck, Cue::Miss, Cue::NewLand,
        Cue::Ending, Cue::Blow, Cue::Parry, Cue::Curd, Cue::Win, Cue::Loss, Cue::Rumble,
        Cue::StampedeKiss { row: i32::MIN }, Cue::StampedeKiss { row: i32::MAX },
    ];

    /// Three seconds of `cues` played at once, without the lead-in. The samples are taken in
    /// pieces, as a sound server takes them.
    fn synthesise(cues: &[Cue], rate: u32) -> Vec<f32> {
        let (sender, receiver) = mpsc::channel();
        let mut mixer = Mixer::new(receiver, rate);
        for &cue in cues {
            sender.send(cue).unwrap();
        }
        let mut samples = Vec::new();
        for _ in 0..300 {
            samples.extend(mixer.samples().take(rate.az::<usize>() / 100));
        }
        assert!(mixer.voices.is_empty(), "{cues:?} is over three seconds long");
        let lead_in = samples.drain(..rate.az::<usize>() / 100);
        assert!(peak(lead_in) < f32::EPSILON);
        samples
    }

    fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }

    /// The pitch of a kiss, from its upward zero crossings in a quarter of a second.
    fn pitch(streak: u32, rate: u32) -> usize {
        let samples = synthesise(&[Cue::Kiss { streak }], rate);
        let quarter = &samples[..rate.az::<usize>() / 4];
        4 * quarter.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    }

    #[test]
    fn every_cue_is_heard_at_once_and_is_soft() {
        for cue in CUES {
            let samples = synthesise(&[cue], RATE);
            assert!(peak(samples[..441].iter().copied()) > 0.05, "{cue:?} starts late");
            assert!(peak(samples) < 0.5, "{cue:?} is loud");
        }
    }

    /// A click is a jump between samples. Differencing four times shrinks a tone of 4 kHz tenfold,
    /// and triples a jump.
    #[test]
    fn no_cue_clicks() {
        for cue in CUES {
            let samples = [vec![0.0; 4], synthesise(&[cue], RATE)].concat();
            let differences = samples
                .windows(5)
                .map(|five| five[0] - 4.0 * five[1] + 6.0 * five[2] - 4.0 * five[3] + five[4]);
            let largest = peak(differences);
            assert!(largest < 0.03, "{cue:?}: {largest}");
        }
    }

    #[test]
    fn a_flood_of_cues_does_not_clip() {
        let loudest = peak(synthesise(&[Cue::Blow; 1000], RATE));
        assert!((0.5..=MAX_VOLUME).contains(&loudest), "{loudest}");
    }

    #[test]
    fn a_kiss_climbs_the_scale_with_the_streak_at_any_sample_rate() {
        let hertz = [330, 392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1319];
        for rate in [RATE, 96_000] {
            for (streak, expected) in (1..).zip(hertz) {
                assert!(pitch(streak, rate).abs_diff(expected) <= 4, "streak {streak}");
            }
        }
    }

    #[test]
    fn no_two_cues_sound_the_same() {
        let sounds = CUES.map(|cue| synthesise(&[cue], RATE));
        for (index, sound) in sounds.iter().enumerate() {
            assert!(!sounds[..index].contains(sound), "{:?}", CUES[index]);
        }
    }
}
