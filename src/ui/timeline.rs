//! The clock of anything that is played back.

use std::{ops::RangeInclusive, time::Duration};

/// The playback position in a battle, a round or a replay.
pub struct Timeline {
    position: Duration,
    length: Duration,
    pace: f64,
    pub is_paused: bool,
    /// The app's time when it was last advanced.
    now: Duration,
}

impl Timeline {
    /// Starts playing at the app's time `now`.
    pub fn new(length: Duration, now: Duration) -> Self {
        Self { position: Duration::ZERO, length, pace: 1.0, is_paused: false, now }
    }

    /// Plays from the start again, at the same pace.
    pub fn restart(&mut self, length: Duration) {
        *self = Self { pace: self.pace, ..Self::new(length, self.now) };
    }

    /// Plays on to `now`. Call it before unpausing too, or the time spent paused is played.
    pub fn advance(&mut self, now: Duration) {
        if !self.is_paused {
            self.seek(self.position + now.saturating_sub(self.now).mul_f64(self.pace));
        }
        self.wait(now);
    }

    /// Skips the time until `now`, leaving the position where it is.
    pub fn wait(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    /// Jumps to `position`, or to the end if that is earlier.
    pub fn seek(&mut self, position: Duration) {
        self.position = position.min(self.length);
    }

    /// Doubles or halves the pace, within `limits`.
    pub fn change_pace(&mut self, is_faster: bool, limits: RangeInclusive<f64>) {
        let factor = if is_faster { 2.0 } else { 0.5 };
        self.pace = (self.pace * factor).clamp(*limits.start(), *limits.end());
    }

    /// The speed of playback, where 1 is real time.
    pub fn pace(&self) -> f64 {
        self.pace
    }

    pub fn position(&self) -> Duration {
        self.position
    }

    pub fn length(&self) -> Duration {
        self.length
    }

    pub fn is_finished(&self) -> bool {
        self.position == self.length
    }

    /// Whether it is neither paused nor finished.
    pub fn is_playing(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_time_spent_playing_is_played_at_its_pace_up_to_the_end() {
        let seconds = Duration::from_secs;
        let mut timeline = Timeline::new(seconds(10), seconds(100));
        timeline.advance(seconds(102));
        timeline.advance(seconds(101));
        timeline.is_paused = true;
        timeline.advance(seconds(110));
        timeline.is_paused = false;
        timeline.wait(seconds(120));
        timeline.change_pace(true, 1.0..=2.0);
        timeline.change_pace(true, 1.0..=2.0);
        timeline.advance(seconds(123));
        assert_eq!(timeline.position(), seconds(8));
        timeline.advance(seconds(200));
        assert!(timeline.is_finished());
    }
}
