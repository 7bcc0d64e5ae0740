//! The cues, and the notes of each. All are in the pentatonic scale of C, so any two are in tune.

use az::SaturatingAs;

/// Something that happens in a game and makes a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A kiss. Its note climbs the scale with the streak, which is 1 for a first kiss.
    Kiss { streak: u32 },
    /// A kiss on the very same row: the same note, with a sparkle above it.
    PerfectKiss { streak: u32 },
    /// A leaf is picked.
    Leaf,
    /// An ostrich pecks.
    Peck,
    /// A giraffe goes by unkissed.
    Miss,
    /// Hooves draw near.
    Rumble,
    /// A kiss in a stampede, over hoofbeats. The higher its row, the higher its note.
    StampedeKiss { row: i32 },
    /// The journey reaches another land.
    NewLand,
    /// The journey is finished.
    Ending,
    /// A blow lands.
    Blow,
    /// A blow is parried.
    Parry,
    /// A cheese curd is eaten.
    Curd,
    /// A fight is won.
    Win,
    /// A fight or a game is lost.
    Loss,
}

/// What a note is played on.
#[derive(Clone, Copy)]
pub enum Instrument {
    /// Round and wooden.
    Marimba,
    /// Bright and ringing.
    Bell,
    /// A thud that starts an octave above its pitch and falls to it.
    Drum,
}

/// One note of a cue.
#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: Instrument,
    /// Steps up the scale from middle C. Five steps are an octave.
    pub step: i8,
    /// Milliseconds from the start of the cue.
    pub start: u16,
    /// Milliseconds until it has died away.
    pub length: u16,
}

/// The semitones above C of the scale's steps: C, D, E, G and A.
const SCALE: [i8; 5] = [0, 2, 4, 7, 9];
const MIDDLE_C_HERTZ: f32 = 261.626;
/// The step of a first kiss, and the step at which a longer streak climbs no further.
const LOWEST_KISS: i8 = 2;
const HIGHEST_KISS: i8 = 12;
/// The milliseconds of one stride of a stampede, in which one head goes by.
const STRIDE: u16 = 300;

impl Note {
    /// Its frequency in hertz.
    pub fn frequency(self) -> f32 {
        let in_octave = SCALE[usize::from(self.step.rem_euclid(5).unsigned_abs())];
        let semitones = 12 * self.step.div_euclid(5) + in_octave;
        MIDDLE_C_HERTZ * (f32::from(semitones) / 12.0).exp2()
    }
}

impl Cue {
    pub fn notes(self) -> Vec<Note> {
        use Instrument::{Bell, Drum, Marimba};
        match self {
            Self::Kiss { streak } => melody(Marimba, &[kiss_step(streak)], 0, 420),
            Self::PerfectKiss { streak } => {
                let step = kiss_step(streak);
                let sparkle = melody(Bell, &[step, step + 3, step + 5], 55, 480);
                [Self::Kiss { streak }.notes(), sparkle].concat()
            }
            Self::Leaf => melody(Marimba, &[8, 9, 11], 35, 110),
            Self::Peck => melody(Drum, &[6, 6], 75, 60),
            Self::Miss => melody(Marimba, &[-1, -3], 140, 340),
            Self::Rumble => {
                let strides = (0..6).map(|stride| (stride * STRIDE, stride.cast_signed() / 2));
                strides.flat_map(|(start, rise)| hoofbeats(start, rise.saturating_as())).collect()
            }
            Self::StampedeKiss { row } => {
                let step = (row.clamp(0, 20) * 3 / 5).saturating_as();
                let note = [melody(Marimba, &[step], 0, 380), melody(Bell, &[step + 5], 0, 260)];
                note.into_iter().flatten().chain(hoofbeats(75, 0)).collect()
            }
            Self::NewLand => melody(Bell, &[0, 3, 5, 7, 8], 120, 800),
            Self::Ending => {
                let tune = melody(Bell, &[3, 5, 7, 8, 7, 8, 9, 10], 170, 1300);
                [tune, melody(Marimba, &[-5, -2, 0], 595, 1300)].concat()
            }
            Self::Blow => melody(Drum, &[-4], 0, 190),
            Self::Parry => melody(Bell, &[13, 16], 14, 220),
            Self::Curd => melody(Marimba, &[3, 5, 7, 10], 60, 170),
            Self::Win => melody(Bell, &[5, 7, 8, 10], 110, 750),
            Self::Loss => melody(Marimba, &[2, 1, 0, -1], 210, 650),
        }
    }
}

/// One stride of a gallop, `start` milliseconds into the cue and `rise` steps up the scale.
fn hoofbeats(start: u16, rise: i8) -> impl Iterator<Item = Note> {
    let beats = melody(Instrument::Drum, &[rise - 5, rise - 6, rise - 8], STRIDE / 4, 70);
    beats.into_iter().map(move |note| Note { start: start + note.start, ..note })
}

fn kiss_step(streak: u32) -> i8 {
    let climb = i8::try_from(streak.saturating_sub(1)).unwrap_or(i8::MAX);
    LOWEST_KISS.saturating_add(climb).min(HIGHEST_KISS)
}

/// A note for each of `steps`, started `interval` milliseconds apart and `length` milliseconds
/// long.
fn melody(instrument: Instrument, steps: &[i8], interval: u16, length: u16) -> Vec<Note> {
    let note = |(index, &step)| Note { instrument, step, start: index * interval, length };
    (0u16..).zip(steps).map(note).collect()
}
