//! A stampede: a herd that gallops by with its heads along the path of a well-timed neck.
//!
//! The path is a wave of arches. Each has a climb, a level crest and a fall, and then a trough:
//!
//! ```text
//!     __
//!    /  \         __
//!   /    \       /  \
//! _/      \_____/    \_
//! ```
//!
//! Stored runs replay through this code, so a change to its shape needs a new `RULES_VERSION`.

use std::ops::Range;

use az::SaturatingAs;

use super::{
    path::{self, Point},
    tuning::{ROW, Tuning},
};

/// From the passing of a land's last giraffe to the first climb: time to sink, even after a tap.
const APPROACH: u32 = 650;
/// How long the wave is level on top of an arch. A longer crest defeats an inferred release.
const CREST: u32 = 40;
/// How long it is on row 0 between arches. With less, a late release ruins the next arch too.
const TROUGH: u32 = 200;
/// From one head to the next.
pub const SPACING: u32 = 60;
/// For how long a head is in reach, before and after it is level with the player's muzzle.
pub const REACH_TICKS: u32 = 20;
/// No head is lower, since it would pay for doing nothing.
const LOWEST_ROW: i32 = 3;

/// The shape of a stampede. Times are in ticks from the start of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Stampede {
    /// When the first arch starts to climb, and when the last has come down.
    pub starts: u32,
    pub ends: u32,
    pub heads: Vec<Head>,
    /// When each arch climbs.
    climbs: Vec<Range<u32>>,
    /// Heights in thousandths of a unit.
    wave: Vec<Point>,
}

/// One giraffe of a stampede.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    /// When it is level with the player's muzzle.
    pub tick: u32,
    pub row: i32,
}

/// When a control must be pressed and let go for the neck to stay on the wave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarkTiming {
    /// The ticks from the press to the climb.
    pub press_early: u32,
    /// The ticks from the top of the climb to letting go.
    pub release_late: u32,
}

impl MarkTiming {
    /// For a control with no delay. Letting go late makes the neck peak just above the crest, so
    /// that it is back on the wave when the crest ends.
    pub const EXACT: Self = Self { press_early: 0, release_late: 16 };
}

impl Stampede {
    /// The stampede after a giraffe that passes at the tick `giraffe_passes`. `arches` holds the
    /// height of each arch, in rows.
    pub fn new(giraffe_passes: u32, arches: &[i32], tuning: &Tuning) -> Self {
        let starts = giraffe_passes + APPROACH;
        let mut stampede =
            Self { starts, ends: starts, heads: Vec::new(), climbs: Vec::new(), wave: Vec::new() };
        let mut foot = starts;
        for &row in arches {
            stampede.add_arch(foot, row * ROW, tuning);
            foot = stampede.ends + TROUGH;
        }
        stampede
    }

    /// Adds an arch that climbs as fast as a hold and falls as fast as a release, with a head in
    /// the middle of its crest and others evenly to both sides.
    fn add_arch(&mut self, foot: u32, height: i32, tuning: &Tuning) {
        let ticks_at = |speed: u16| height.unsigned_abs().div_ceil(speed.max(1).into());
        let top = foot + ticks_at(tuning.stretch);
        self.ends = top + CREST + ticks_at(tuning.shrink);
        self.climbs.push(foot..top);
        let corners = [(foot, 0), (top, height), (top + CREST, height), (self.ends, 0)];
        self.wave.extend(corners.map(|(tick, height)| (i64::from(tick), i64::from(height))));

        let first = foot + (top + CREST / 2 - foot) % SPACING;
        for tick in (first..self.ends).step_by(SPACING.saturating_as()) {
            let row = (self.height_at(tick) + ROW / 2) / ROW;
            if row >= LOWEST_ROW {
                self.heads.push(Head { tick, row });
            }
        }
    }

    /// The height of its wave at `tick`, in thousandths of a unit.
    pub fn height_at(&self, tick: u32) -> i32 {
        path::height_at(&self.wave, tick.into()).saturating_as()
    }

    /// Whether an arch comes down to row 0 at `tick`.
    pub fn ends_an_arch(&self, tick: u32) -> bool {
        self.climbs.iter().skip(1).any(|climb| climb.start == tick + TROUGH) || tick == self.ends
    }

    /// The ticks from each mark to press until its mark to let go.
    pub fn marks(&self, timing: MarkTiming) -> impl Iterator<Item = Range<u32>> {
        self.climbs.iter().map(move |climb| {
            climb.start.saturating_sub(timing.press_early)..climb.end + timing.release_late
        })
    }

    /// Whether a player who follows the marks is stretching at `tick`.
    pub fn is_held_at(&self, tick: u32, timing: MarkTiming) -> bool {
        self.marks(timing).any(|hold| hold.contains(&tick))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heads_lie_along_the_necks_own_path_with_one_in_the_middle_of_each_crest() {
        let stampede = Stampede::new(1000, &[19, 12], &Tuning::CLASSIC);
        let rows: Vec<i32> = stampede.heads.iter().map(|head| head.row).collect();
        assert_eq!(rows, [4, 8, 12, 16, 19, 17, 15, 12, 9, 6, 4, 5, 9, 12, 10, 8, 5]);
        assert_eq!(stampede.heads[4].tick, 1650 + 272 + 20);
        let marks: Vec<_> = stampede.marks(MarkTiming::EXACT).collect();
        assert_eq!(marks, [1650..1938, 2585..2773]);
        assert!((0..9000).filter(|&tick| stampede.ends_an_arch(tick)).eq([2385, 3064]));
    }
}
