//! Every number that shapes the game.
//!
//! Each version of the rules has its own tunings, in `course/`, and they never change: to retune the
//! game, add a version. Runs of the earlier ones then still replay, and rank among themselves.
//!
//! A run's file spells out its tuning, where anyone can edit it, so any values must be safe to play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The step in which the world moves.
pub const TICK: Duration = Duration::from_millis(5);
/// The neck's height is kept in thousandths of a unit. It runs from 0 to 100 units, or 20 rows.
pub const UNIT: i32 = 1000;
pub const ROW: i32 = 5 * UNIT;
/// The highest row. A row is one pixel of the smallest picture, and kisses are judged in rows.
pub const TOP_ROW: i32 = 20;

/// A number's value at the first level and at the top one. With 11 levels, `Ramp(6, 16)` is 6 at
/// level 1, 7 at level 2, and 16 from level 11 on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ramp(pub u16, pub u16);

/// When a kind of giraffe starts to appear, and then in what percentage of the herd.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rarity {
    pub from_level: u16,
    pub percent: u16,
}

/// Times are in ticks, heights in rows, and speeds in thousandths of a unit a tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub stretch: u16,
    pub creep: u16,
    pub shrink: u16,
    /// How many rows apart two heads can be and still kiss.
    pub reach: u16,
    pub kiss_points: u16,
    pub centre_bonus: u16,

    pub giraffes_a_level: u16,
    pub top_level: u16,
    /// From one giraffe's passing to the next one's arrival.
    pub rest: Ramp,
    /// The most that is added to a rest at random.
    pub rest_spread: u16,
    /// From coming into sight to arriving.
    pub sight: Ramp,
    /// How long the muzzles are close.
    pub close: Ramp,
    /// The most rows from one giraffe to the next.
    pub leap: Ramp,
    /// The lowest and highest rows of a grown giraffe; calves are below, and giants above.
    pub grown_rows: (u16, u16),

    /// Every giraffe can be reached by a player who takes `reaction` to react, in a terminal where
    /// a hold stretches for `nudge` and then waits until `repeat_delay` is over.
    pub reaction: u16,
    pub nudge: u16,
    pub repeat_delay: u16,

    pub calf: Rarity,
    pub giant: Rarity,
    pub trotter: Rarity,
    pub bobber: Rarity,
    pub partner: Rarity,
    pub golden: Rarity,
    /// A trotter's time in sight, as a percentage of a walker's.
    pub trotter_sight: u16,
    /// How far a bobber's head moves each way, and how long it stays on each row.
    pub bob_rows: u16,
    pub bob_ticks: u16,
    /// The rest before the second of a close pair.
    pub partner_rest: u16,
}

impl Tuning {
    /// The classic game.
    pub const CLASSIC: Self = Self {
        stretch: 350,
        creep: 45,
        shrink: 225,
        reach: 1,
        kiss_points: 100,
        centre_bonus: 25,
        giraffes_a_level: 6,
        top_level: 11,
        rest: Ramp(420, 315),
        rest_spread: 80,
        sight: Ramp(560, 360),
        close: Ramp(72, 30),
        leap: Ramp(6, 14),
        grown_rows: (4, 16),
        reaction: 50,
        nudge: 24,
        repeat_delay: 140,
        calf: Rarity { from_level: 2, percent: 14 },
        giant: Rarity { from_level: 3, percent: 18 },
        trotter: Rarity { from_level: 4, percent: 14 },
        bobber: Rarity { from_level: 5, percent: 14 },
        partner: Rarity { from_level: 6, percent: 14 },
        golden: Rarity { from_level: 3, percent: 3 },
        trotter_sight: 68,
        bob_rows: 2,
        bob_ticks: 36,
        partner_rest: 90,
    };

    /// The ticks to allow for getting from row `from` to row `to` once the player has reacted: the
    /// repeat delay, and then the move at full speed.
    pub fn ticks_to_move(&self, from: i32, to: i32) -> u32 {
        let speed = if to > from { self.stretch } else { self.shrink };
        let moving = from.abs_diff(to) * ROW.unsigned_abs() / u32::from(speed.max(1));
        u32::from(self.repeat_delay) + moving
    }

    /// The level of the herd's `number`th giraffe. Both count from 1.
    pub fn level_of(&self, number: u32) -> u32 {
        1 + number.saturating_sub(1) / u32::from(self.giraffes_a_level.max(1))
    }

    /// A ramp's value at `level`.
    pub fn at(&self, Ramp(first, last): Ramp, level: u32) -> u32 {
        let steps = u32::from(self.top_level.max(2)) - 1;
        let taken = (level - 1).min(steps);
        (u32::from(first) * (steps - taken) + u32::from(last) * taken) / steps
    }
}
