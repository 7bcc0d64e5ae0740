use super::*;
use crate::games::giraffe::rules::tuning::Tuning;

/// The repeat delays and intervals of X11, GNOME, the Linux console and macOS.
const TERMINALS: [(u64, u64); 4] = [(660, 40), (500, 30), (250, 33), (500, 83)];

/// The presses of a key held over some time.
fn held((delay, interval): (u64, u64), from: u64, to: u64) -> Vec<u64> {
    let repeats = (0..).map(|repeat| from + delay + repeat * interval);
    [from].into_iter().chain(repeats.take_while(|&at| at <= to)).collect()
}

fn taps(period: u64, count: u64) -> Vec<u64> {
    (0..count).map(|tap| tap * period).collect()
}

/// A detector that knows nothing yet, and one that has seen a hold. Both are at rest.
fn fresh_and_taught(terminal: (u64, u64)) -> [HoldDetector; 2] {
    let mut taught = HoldDetector::default();
    for at in held(terminal, 0, 1500) {
        taught.press(at);
    }
    taught.release();
    [HoldDetector::default(), taught]
}

/// The neck's height after each millisecond, from 0 and without a floor or a ceiling.
fn heights(mut hold: HoldDetector, presses: &[u64], until: u64) -> Vec<f64> {
    let Tuning { stretch, creep, shrink, .. } = Tuning::CLASSIC;
    let mut height = 0.0;
    let step = |now: u64| {
        presses.iter().filter(|&&at| at == now).for_each(|&at| hold.press(at));
        height += match hold.neck_move(now) {
            NeckMove::Stretch => f64::from(stretch),
            NeckMove::Creep => f64::from(creep),
            NeckMove::Stay => 0.0,
            NeckMove::Shrink => -f64::from(shrink),
        } / 5000.0;
        height
    };
    (0..until).map(step).collect()
}

fn first_fall(heights: &[f64]) -> u64 {
    heights.windows(2).position(|pair| pair[1] < pair[0]).unwrap() as u64 + 1
}

fn highest(heights: &[f64]) -> f64 {
    heights.iter().copied().fold(f64::MIN, f64::max)
}

fn lowest(heights: &[f64]) -> f64 {
    heights.iter().copied().fold(f64::MAX, f64::min)
}

fn in_every_terminal(check: impl Fn(HoldDetector, (u64, u64))) {
    for terminal in TERMINALS {
        for hold in fresh_and_taught(terminal) {
            check(hold, terminal);
        }
    }
}

#[test]
fn a_hold_never_sags_and_ends_within_two_and_a_half_intervals() {
    in_every_terminal(|hold, terminal| {
        let presses = held(terminal, 0, 1500);
        let last = *presses.last().unwrap();
        let fall = first_fall(&heights(hold, &presses, 2500));
        assert!(fall > last && fall <= last + terminal.1 * 5 / 2, "{terminal:?}: {fall}");
    });
}

#[test]
fn holds_recorded_in_real_terminals_never_sag() {
    for row in crate::testing::rows(include_str!("../../../../../tests/cases/held-keys.tsv")) {
        let interval: u64 = row[2].parse().unwrap();
        let presses: Vec<u64> = row[3].split(' ').map(|at| at.parse().unwrap()).collect();
        let last = *presses.last().unwrap();
        let fall = first_fall(&heights(HoldDetector::default(), &presses, last + 500));
        assert!(fall > last && fall <= last + interval * 5 / 2, "{row:?}: {fall}");
    }
}

#[test]
fn one_tap_is_small_but_at_least_a_row() {
    in_every_terminal(|hold, _| {
        assert!((5.0..=15.0).contains(&highest(&heights(hold, &[0], 2000))));
    });
}

#[test]
fn five_taps_a_second_hover() {
    in_every_terminal(|hold, terminal| {
        let heights = heights(hold, &taps(200, 75), 15_000);
        assert!(highest(&heights) - lowest(&heights).min(0.0) <= 16.0, "{terminal:?}");
    });
}

#[test]
fn faster_taps_climb_and_slower_ones_sink() {
    in_every_terminal(|hold, terminal| {
        for period in [100, 125, 143, 167, 250, 333, 500, 660, 800, 1000, 1250, 1600] {
            let heights = heights(hold.clone(), &taps(period, 12), period * 12);
            let period = usize::try_from(period).unwrap();
            let drift = heights[period * 11] - heights[period * 2];
            assert_eq!(drift > 0.0, period < 200, "{terminal:?}, every {period}: {drift}");
        }
    });
}

#[test]
fn a_hold_among_taps_loses_little_before_it_rises() {
    in_every_terminal(|hold, terminal| {
        let heights = heights(hold, &[taps(200, 5), held(terminal, 1000, 3000)].concat(), 3000);
        assert!(highest(&heights[1000..1100]) - lowest(&heights[1000..]) <= 10.0, "{terminal:?}");
        assert!(heights[2999] > heights[1000] + 70.0, "{terminal:?}");
    });
}

#[test]
fn a_mashing_hand_teaches_no_delay() {
    let mut hold = HoldDetector::default();
    for at in [0, 250, 360, 470, 580, 690, 800] {
        hold.press(at);
    }
    assert_eq!(hold.repeat_overdue(), HoldDetector::default().repeat_overdue());
}

#[test]
fn a_stutter_does_not_unlearn_the_delay() {
    let [_, mut hold] = fresh_and_taught((660, 40));
    for at in [5000, 5200, 5240, 5280, 5320, 5360] {
        hold.press(at);
    }
    assert_eq!(hold.repeat_overdue(), 660 + LATENESS);
}
