//! What the neck does for a key whose release is never reported.
//!
//! A press from rest may be a tap or the start of a hold, and nothing tells which until the key
//! repeats. So with a repeat delay of 660 ms, a key that is held for a second gives:
//!
//! ```text
//! from 0 ms     stretch   the nudge
//! from 75 ms    creep     a tap or a hold?
//! from 660 ms   stretch   the key repeats
//! from 1024 ms  stay      one repeat is missing
//! from 1060 ms  shrink    two are, so the key is up
//! ```

use std::time::Duration;

use super::world::NeckMove;
use crate::held_key::{HeldKey, REPEAT_GAP};

/// How long a press from rest stretches at full speed: just over a row, so that it always shows.
/// It is no longer, because the press may turn out to be a tap.
pub const NUDGE: Duration = Duration::from_millis(75);
/// A tap among taps stretches for this long, and stays level until a repeat would have come. The
/// rest of a 200 ms beat then undoes the stretch, so five taps a second hover.
const TAP: Duration = Duration::from_millis(55);
/// By now the taps seem to have stopped, and the last may be the start of a hold.
const TAPS_STOPPED: Duration = Duration::from_millis(305);

/// The neck's move at `now`, judged from the presses of `key` alone.
pub fn inferred_move(key: &HeldKey, now: Duration) -> NeckMove {
    let Some(since) = key.since_press(now) else { return NeckMove::Shrink };
    let may_still_repeat = since < key.repeat_overdue();
    // By then the neck has sunk back from a nudge and its creep. If a press any sooner got a whole
    // nudge, slow tapping would climb.
    let time_to_sink_back = key.repeat_overdue() * 6 / 5 + NUDGE * 4 / 3;
    let is_tap_among_taps = key.gap_before_press().is_some_and(|gap| gap < time_to_sink_back);
    if key.repeats() > 0 {
        // One missed repeat stops the neck, and two mean that the key is up.
        match since {
            _ if since < key.interval() * 11 / 10 => NeckMove::Stretch,
            _ if since < key.interval() * 2 => NeckMove::Stay,
            _ => NeckMove::Shrink,
        }
    } else if is_tap_among_taps {
        match since {
            _ if since < TAP => NeckMove::Stretch,
            _ if since < REPEAT_GAP => NeckMove::Stay,
            _ if since >= TAPS_STOPPED && may_still_repeat => NeckMove::Stay,
            _ => NeckMove::Shrink,
        }
    } else {
        match since {
            _ if since < NUDGE => NeckMove::Stretch,
            _ if may_still_repeat => NeckMove::Creep,
            _ => NeckMove::Shrink,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::giraffe::rules::tuning::Tuning;

    /// The repeat delays and intervals of X11, GNOME, the Linux console and macOS, in milliseconds.
    const TERMINALS: [(u64, u64); 4] = [(660, 40), (500, 30), (250, 33), (500, 83)];

    /// The presses of a key held between `from` and `to`.
    fn held((delay, interval): (u64, u64), from: u64, to: u64) -> Vec<u64> {
        let repeats = (0..).map(|repeat| from + delay + repeat * interval);
        [from].into_iter().chain(repeats.take_while(|&at| at <= to)).collect()
    }

    fn taps(period: u64, count: u64) -> Vec<u64> {
        (0..count).map(|tap| tap * period).collect()
    }

    /// The neck's height after each millisecond, from 0 and without a floor or a ceiling.
    fn heights(mut key: HeldKey, presses: &[u64], until: u64) -> Vec<f64> {
        let Tuning { stretch, creep, shrink, .. } = Tuning::CLASSIC;
        let mut height = 0.0;
        let step = |now: u64| {
            let time = Duration::from_millis(now);
            for _ in presses.iter().filter(|&&at| at == now) {
                key.press(time);
            }
            height += match inferred_move(&key, time) {
                NeckMove::Stretch => f64::from(stretch),
                NeckMove::Creep => f64::from(creep),
                NeckMove::Stay => 0.0,
                NeckMove::Shrink => -f64::from(shrink),
            } / 5000.0;
            height
        };
        (0..until).map(step).collect()
    }

    /// Asserts that the neck first sinks after the last of `presses`, and within 2.5 `interval`s of it.
    fn assert_sinks_only_at_the_end(key: HeldKey, presses: &[u64], interval: u64) {
        let last = *presses.last().unwrap();
        let heights = heights(key, presses, last + 500);
        let sinks = heights.array_windows().position(|[before, after]| after < before).unwrap();
        assert!((last..last + interval * 5 / 2).contains(&(sinks as u64)), "{presses:?}: {sinks}");
    }

    fn highest(heights: &[f64]) -> f64 {
        heights.iter().copied().fold(f64::MIN, f64::max)
    }

    fn lowest(heights: &[f64]) -> f64 {
        heights.iter().copied().fold(f64::MAX, f64::min)
    }

    /// Runs `check` on a key whose repeat delay is unknown, and on one that has learnt it.
    fn in_every_terminal(check: impl Fn(HeldKey, (u64, u64))) {
        for terminal in TERMINALS {
            let mut taught = HeldKey::default();
            for at in held(terminal, 0, 1500) {
                taught.press(Duration::from_millis(at));
            }
            taught.release();
            check(HeldKey::default(), terminal);
            check(taught, terminal);
        }
    }

    #[test]
    fn a_hold_never_sags_and_soon_ends_whether_simulated_or_recorded_in_a_real_terminal() {
        in_every_terminal(|key, terminal| {
            assert_sinks_only_at_the_end(key, &held(terminal, 0, 1500), terminal.1);
        });
        for row in crate::testing::rows(include_str!("../../../../tests/cases/held-keys.tsv")) {
            let presses: Vec<u64> = row[3].split(' ').map(|at| at.parse().unwrap()).collect();
            assert_sinks_only_at_the_end(HeldKey::default(), &presses, row[2].parse().unwrap());
        }
    }

    #[test]
    fn one_tap_is_small_but_at_least_a_row() {
        in_every_terminal(|key, _| {
            assert!((5.0..=15.0).contains(&highest(&heights(key, &[0], 2000))));
        });
    }

    #[test]
    fn five_taps_a_second_hover() {
        in_every_terminal(|key, terminal| {
            let heights = heights(key, &taps(200, 75), 15_000);
            assert!(highest(&heights) - lowest(&heights).min(0.0) <= 16.0, "{terminal:?}");
        });
    }

    #[test]
    fn faster_taps_climb_and_slower_ones_sink() {
        in_every_terminal(|key, terminal| {
            for period in [100, 125, 143, 167, 250, 333, 500, 660, 800, 1000, 1250, 1600] {
                let heights = heights(key.clone(), &taps(period, 12), period * 12);
                let period = usize::try_from(period).unwrap();
                let drift = heights[period * 11] - heights[period * 2];
                assert_eq!(drift > 0.0, period < 200, "{terminal:?}, every {period}: {drift}");
            }
        });
    }

    #[test]
    fn a_hold_among_taps_loses_little_before_it_rises() {
        in_every_terminal(|key, terminal| {
            let heights = heights(key, &[taps(200, 5), held(terminal, 1000, 3000)].concat(), 3000);
            let lost = highest(&heights[1000..1100]) - lowest(&heights[1000..]);
            assert!(lost <= 10.0, "{terminal:?}");
            assert!(heights[2999] > heights[1000] + 70.0, "{terminal:?}");
        });
    }
}
