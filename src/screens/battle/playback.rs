//! The playback position within a battle.

use std::time::Duration;

use az::{Az, SaturatingAs};

use crate::screens::fight::IMPACT;

/// The pauses before the first blow and after the last, in the time that a blow takes.
const OPENING: f32 = 1.2;
const CLOSING: f32 = 1.2;
/// Blows a second.
const PACES: [f32; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// What is happening on the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Opening,
    /// One blow, and how far through it is, from 0 to 1.
    Blow {
        round: usize,
        side: usize,
        progress: f32,
    },
    /// The ending, and how far through it is.
    Closing(f32),
}

/// A position in a battle, measured in blows.
pub struct Playback {
    rounds: usize,
    position: f32,
    pace: usize,
    pub is_paused: bool,
    last_tick: Option<Duration>,
}

impl Playback {
    /// The start of a battle of some rounds.
    pub fn new(rounds: usize) -> Self {
        Self { rounds, position: -OPENING, pace: 2, is_paused: false, last_tick: None }
    }

    /// Goes to the start of another battle, at the same pace.
    pub fn restart(&mut self, rounds: usize) {
        *self = Self { pace: self.pace, ..Self::new(rounds) };
    }

    /// Advances to `now`, unless it is paused or `may_play` is false.
    pub fn advance(&mut self, now: Duration, may_play: bool) {
        let is_playing = may_play && self.is_playing();
        if let Some(last) = self.last_tick.filter(|_| is_playing) {
            let blows = now.saturating_sub(last).as_secs_f32() * self.pace();
            self.position = (self.position + blows).min(self.end());
        }
        self.last_tick = is_playing.then_some(now);
    }

    /// Whether it is neither paused nor at the end.
    pub fn is_playing(&self) -> bool {
        !self.is_paused && self.position < self.end()
    }

    /// Blows a second.
    pub fn pace(&self) -> f32 {
        PACES[self.pace]
    }

    /// Goes faster or slower.
    pub fn change_pace(&mut self, steps: isize) {
        self.pace = self.pace.saturating_add_signed(steps).min(PACES.len() - 1);
    }

    /// Pauses at the end of a later or an earlier round.
    pub fn step(&mut self, steps: isize) {
        let rounds = self.rounds_finished().saturating_add_signed(steps);
        self.is_paused = true;
        self.position =
            if rounds < self.rounds { (2 * rounds).az::<f32>() - 0.01 } else { self.end() };
    }

    /// Goes to the very end.
    pub fn skip(&mut self) {
        self.position = self.end();
    }

    /// How many blows have landed.
    pub fn blows_landed(&self) -> usize {
        (self.position + 1.0 - IMPACT).saturating_as::<usize>().min(2 * self.rounds)
    }

    /// How many rounds have had both their blows.
    pub fn rounds_finished(&self) -> usize {
        self.blows_landed() / 2
    }

    /// What is happening now.
    pub fn phase(&self) -> Phase {
        let blow: usize = self.position.saturating_as();
        if self.position < 0.0 {
            Phase::Opening
        } else if blow < 2 * self.rounds {
            Phase::Blow { round: blow / 2, side: blow % 2, progress: self.position.fract() }
        } else {
            Phase::Closing(1.0 - (self.end() - self.position) / CLOSING)
        }
    }

    fn end(&self) -> f32 {
        (2 * self.rounds).az::<f32>() + CLOSING
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_spent_paused_is_not_played() {
        let mut playback = Playback::new(4);
        for (second, may_play) in [(0, true), (2, true), (9, false), (20, true)] {
            playback.advance(Duration::from_secs(second), may_play);
        }
        assert_eq!(playback.blows_landed(), 1);
    }

    #[test]
    fn steps_go_round_by_round_to_the_ending_and_back() {
        let mut playback = Playback::new(2);
        let count = [1, 1, 1, -1, -1, -1].map(|steps| {
            playback.step(steps);
            (playback.blows_landed(), playback.phase() == Phase::Closing(1.0))
        });
        assert_eq!(count, [(2, false), (4, true), (4, true), (2, false), (0, false), (0, false)]);
    }
}
