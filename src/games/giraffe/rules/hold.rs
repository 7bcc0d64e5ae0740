//! Telling a held key from taps, in a terminal that reports only presses.
//!
//! A held key arrives as one press, a silence (the repeat delay), a stream of repeats, and then
//! nothing. So a press from rest *nudges* the neck, lets it *creep* until the first repeat is
//! overdue, and then *follows* the stream. Times are in milliseconds.

use std::collections::VecDeque;

use super::world::NeckMove;

/// How long a press from rest stretches at full speed: just over a row, so that it always shows.
/// It may turn out to be a tap, and then all that it adds is too much.
pub const NUDGE: u64 = 75;
/// Presses this close are repeats. The slowest usual interval is 83.
pub const REPEAT_GAP: u64 = 115;
/// A tap among taps stretches for this long, and stays level until a repeat would have come. The
/// rest of a 200 ms beat then undoes the stretch, so five taps a second hover.
const TAP: u64 = 55;
/// By now the taps seem to have stopped, and the last may be the start of a hold.
const TAPS_STOPPED: u64 = 305;
/// The repeat delays that people set, and what is allowed for a late first repeat.
const DELAYS: std::ops::RangeInclusive<u64> = 140..=1040;
const LATENESS: u64 = 60;
/// Repeats that arrive in bursts would otherwise look impossibly fast.
const SHORTEST_INTERVAL: u64 = 28;
/// So many repeats in a row, at no longer an interval than this, are key repeat and not fast
/// tapping, so the silence before them was the repeat delay.
const REPEATS_TO_LEARN: u64 = 4;
const LONGEST_INTERVAL: u64 = 90;

/// What the presses so far look like.
#[derive(Clone, Copy, Debug, Default)]
enum Pattern {
    #[default]
    Rest,
    /// A lone press from rest.
    Nudge,
    /// A lone press soon after another.
    Tap,
    /// Key repeat that began at some time, and the repeats since.
    Repeating { since: u64, repeats: u64 },
}

/// Infers the neck's move from the times of presses, and learns the player's repeat delay.
#[derive(Clone, Debug, Default)]
pub struct HoldDetector {
    pattern: Pattern,
    last_press: u64,
    /// The silence before the last lone press, if another lone press came before it.
    silence: Option<u64>,
    /// The last few delays seen. The longest counts, since one that is too short makes a hold sag.
    delays: VecDeque<u64>,
}

impl HoldDetector {
    /// Notes a press or a repeat.
    pub fn press(&mut self, at: u64) {
        let gap = at.saturating_sub(self.last_press);
        let follows_lone_press = matches!(self.pattern, Pattern::Nudge | Pattern::Tap);
        self.pattern = match self.pattern {
            Pattern::Repeating { since, repeats }
                if gap <= REPEAT_GAP.max(self.interval() * 3 / 2) =>
            {
                Pattern::Repeating { since, repeats: repeats + 1 }
            }
            _ if follows_lone_press && gap <= REPEAT_GAP => {
                Pattern::Repeating { since: self.last_press, repeats: 1 }
            }
            _ if follows_lone_press && gap < self.time_to_rest() => Pattern::Tap,
            _ => Pattern::Nudge,
        };
        self.last_press = at;
        match self.pattern {
            Pattern::Repeating { repeats: REPEATS_TO_LEARN, .. } => self.learn_delay(),
            Pattern::Repeating { .. } => {}
            _ => self.silence = follows_lone_press.then_some(gap),
        }
    }

    /// Ends any hold. The repeat delay that has been learnt is kept.
    pub fn release(&mut self) {
        self.pattern = Pattern::Rest;
    }

    /// The repeat delay, once it has been learnt.
    pub fn repeat_delay(&self) -> Option<u64> {
        self.delays.iter().max().copied()
    }

    /// What the neck should do at some time after the last press.
    pub fn neck_move(&self, now: u64) -> NeckMove {
        let since = now.saturating_sub(self.last_press);
        match self.pattern {
            Pattern::Nudge if since < NUDGE => NeckMove::Stretch,
            Pattern::Nudge if since < self.repeat_overdue() => NeckMove::Creep,
            Pattern::Tap if since < TAP => NeckMove::Stretch,
            Pattern::Tap if since < REPEAT_GAP => NeckMove::Stay,
            Pattern::Tap if (TAPS_STOPPED..self.repeat_overdue()).contains(&since) => {
                NeckMove::Stay
            }
            // One missed repeat stops the neck, and two mean that the key is up.
            Pattern::Repeating { .. } if since * 10 < self.interval() * 11 => NeckMove::Stretch,
            Pattern::Repeating { .. } if since < self.interval() * 2 => NeckMove::Stay,
            _ => NeckMove::Shrink,
        }
    }

    fn learn_delay(&mut self) {
        let is_delay =
            |silence: &u64| DELAYS.contains(silence) && self.interval() <= LONGEST_INTERVAL;
        if let Some(delay) = self.silence.filter(is_delay) {
            self.delays.push_front(delay);
            self.delays.truncate(3);
        }
    }

    /// The mean time between the repeats so far.
    fn interval(&self) -> u64 {
        let Pattern::Repeating { since, repeats } = self.pattern else { return SHORTEST_INTERVAL };
        (self.last_press.saturating_sub(since) / repeats).max(SHORTEST_INTERVAL)
    }

    /// How long after a press its first repeat must have come, starting from a long guess.
    fn repeat_overdue(&self) -> u64 {
        self.repeat_delay().unwrap_or(*DELAYS.end()) + LATENESS
    }

    /// How long until the neck has sunk back from a nudge and its creep. A press before that is a
    /// small tap, or slow tapping would climb.
    fn time_to_rest(&self) -> u64 {
        self.repeat_overdue() * 6 / 5 + NUDGE * 4 / 3
    }
}

#[cfg(test)]
mod tests;
