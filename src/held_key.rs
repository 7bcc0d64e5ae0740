//! Telling a held key from taps, in a terminal that reports only presses.
//!
//! A held key arrives as one press, a silence (the repeat delay), a stream of repeats, and then
//! nothing. The first repeat looks just like a second tap:
//!
//! ```text
//! arrives at  0    660     700     740     ...  3000 ms
//! `Press`     New  Unsure  Repeat  Repeat  ...  New
//! ```

use std::{collections::VecDeque, ops::RangeInclusive, time::Duration};

/// Presses this close are repeats. The slowest usual interval is 83 ms.
pub const REPEAT_GAP: Duration = Duration::from_millis(115);
/// The repeat delays that people set.
const DELAYS: RangeInclusive<Duration> = Duration::from_millis(140)..=Duration::from_millis(1040);
/// How late a first repeat may be.
const LATENESS: Duration = Duration::from_millis(60);
/// Repeats that arrive in bursts would otherwise look impossibly fast.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(28);
/// No hand taps `REPEATS_TO_LEARN` times in a row at `LONGEST_INTERVAL` or faster, so the silence
/// before such a stream was the repeat delay.
const REPEATS_TO_LEARN: u32 = 4;
const LONGEST_INTERVAL: Duration = Duration::from_millis(90);

/// What one arrival of a key was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    New,
    /// A second tap, or the first repeat of a hold. Only what follows it can tell.
    Unsure,
    Repeat,
}

/// The recent presses of one key. It learns the keyboard's repeat delay from them.
#[derive(Clone, Debug, Default)]
pub struct HeldKey {
    last_press: Option<Duration>,
    repeats: u32,
    /// The time of the latest press that was not a `Press::Repeat`.
    repeating_since: Duration,
    gap_before_press: Option<Duration>,
    /// The last few delays seen. The longest counts, since one that is too short ends a hold early.
    delays: VecDeque<Duration>,
}

impl HeldKey {
    /// What a press at `now` would be.
    pub fn classify(&self, now: Duration) -> Press {
        match self.since_press(now) {
            Some(gap) if gap <= REPEAT_GAP.max(self.interval() * 3 / 2) => Press::Repeat,
            Some(gap) if gap < self.repeat_overdue() => Press::Unsure,
            _ => Press::New,
        }
    }

    /// Records that the key arrived, and returns what that was.
    pub fn press(&mut self, now: Duration) -> Press {
        let press = self.classify(now);
        if press == Press::Repeat {
            self.repeats += 1;
        } else {
            self.gap_before_press = if self.repeats == 0 { self.since_press(now) } else { None };
            self.repeats = 0;
            self.repeating_since = now;
        }
        self.last_press = Some(now);
        if self.repeats == REPEATS_TO_LEARN {
            self.learn_delay();
        }
        press
    }

    /// Forgets the presses so far, but not the repeat delay.
    pub fn release(&mut self) {
        self.last_press = None;
        self.repeats = 0;
    }

    /// The time since the key last arrived, or `None` after a `release`.
    pub fn since_press(&self, now: Duration) -> Option<Duration> {
        self.last_press.map(|at| now.saturating_sub(at))
    }

    /// How many repeats have come in a row.
    pub fn repeats(&self) -> u32 {
        self.repeats
    }

    /// The time from the tap before to the latest press that was not a repeat. It is `None` if a
    /// hold or a `release` came before that press.
    pub fn gap_before_press(&self) -> Option<Duration> {
        self.gap_before_press
    }

    /// The mean time between the repeats so far.
    pub fn interval(&self) -> Duration {
        let stream = self.last_press.unwrap_or_default().saturating_sub(self.repeating_since);
        stream.checked_div(self.repeats).unwrap_or_default().max(SHORTEST_INTERVAL)
    }

    /// The repeat delay, once it has been learnt.
    pub fn repeat_delay(&self) -> Option<Duration> {
        self.delays.iter().max().copied()
    }

    /// How long after a press its first repeat must have come. It starts as a long guess.
    pub fn repeat_overdue(&self) -> Duration {
        self.repeat_delay().unwrap_or(*DELAYS.end()) + LATENESS
    }

    fn learn_delay(&mut self) {
        if let Some(delay) = self.gap_before_press
            && DELAYS.contains(&delay)
            && self.interval() <= LONGEST_INTERVAL
        {
            self.delays.push_front(delay);
            self.delays.truncate(3);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Press::*, *};

    fn press_at<const N: usize>(key: &mut HeldKey, milliseconds: [u64; N]) -> [Press; N] {
        milliseconds.map(|at| key.press(Duration::from_millis(at)))
    }

    #[test]
    fn only_the_first_repeat_of_a_hold_looks_like_a_tap() {
        let presses = press_at(&mut HeldKey::default(), [0, 660, 700, 740, 3000]);
        assert_eq!(presses, [New, Unsure, Repeat, Repeat, New]);
    }

    #[test]
    fn fast_tapping_teaches_no_delay() {
        let mut key = HeldKey::default();
        press_at(&mut key, [0, 250, 360, 470, 580, 690, 800]);
        assert_eq!(key.repeat_delay(), None);
    }

    #[test]
    fn a_stutter_does_not_unlearn_the_delay() {
        let mut key = HeldKey::default();
        press_at(&mut key, [0, 660, 700, 740, 780, 820]);
        press_at(&mut key, [5000, 5200, 5240, 5280, 5320, 5360]);
        assert_eq!(key.repeat_delay(), Some(Duration::from_millis(660)));
    }
}
