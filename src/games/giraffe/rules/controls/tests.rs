use proptest::{prelude::*, sample::select};

use super::{ControlEvent::*, ControlMode::*, NeckMove::*, *};

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn controls(mode: ControlMode) -> Controls {
    Controls::new(mode, Duration::ZERO)
}

/// The move at each of `times`, after the `events` up to that time.
fn moves<const N: usize>(
    controls: &Controls,
    events: &[(u64, ControlEvent)],
    times: [u64; N],
) -> [NeckMove; N] {
    times.map(|time| {
        let mut controls = controls.clone();
        for &(at, event) in events.iter().filter(|(at, _)| *at <= time) {
            controls.handle(event, ms(at));
        }
        controls.neck_move(ms(time))
    })
}

#[test]
fn after_one_real_release_the_neck_follows_the_hand() {
    let events = [(70, OtherKeyUp), (1000, KeyDown), (1400, KeyUp)];
    assert_eq!(moves(&controls(Hold), &events, [999, 1399, 1400]), [Shrink, Stretch, Shrink]);
    assert_eq!(moves(&controls(Hold), &events[1..], [1399, 1400]), [Creep, Shrink]);
}

#[test]
fn where_releases_are_expected_the_first_hold_is_exact_and_one_that_never_ends_is_the_last() {
    let mut expecting = controls(Hold);
    expecting.expect_releases();
    let hold = [(0, KeyDown), (660, KeyDown), (743, KeyDown), (800, KeyUp)];
    assert_eq!(moves(&expecting, &hold, [400, 730, 799, 800]), [Stretch, Stretch, Stretch, Shrink]);
    let taps = [(0, KeyDown), (5000, KeyDown)];
    assert_eq!(moves(&expecting, &taps, [400, 1100, 5400]), [Stretch, Shrink, Creep]);
}

#[test]
fn a_release_straight_after_its_press_is_not_believed() {
    let events =
        [(1, OtherKeyUp), (500, ArrowDown), (501, OtherKeyUp), (1000, KeyDown), (1001, KeyUp)];
    assert_eq!(moves(&controls(Hold), &events, [1050, 1500]), [Stretch, Creep]);
}

#[test]
fn the_mouse_is_exact_everywhere() {
    let events = [(0, KeyDown), (10, MouseDown), (500, MouseUp)];
    assert_eq!(moves(&controls(Hold), &events, [499, 500]), [Stretch, Shrink]);
}

#[test]
fn the_down_arrow_ends_an_inferred_hold_at_once() {
    let events = [(0, KeyDown), (300, ArrowDown)];
    assert_eq!(moves(&controls(Hold), &events, [299, 300]), [Creep, Shrink]);
}

#[test]
fn the_repeats_of_an_arrow_do_nothing() {
    let click_while_held = |arrow| {
        [(0, arrow), (660, arrow), (680, MouseDown), (700, arrow), (720, MouseUp), (740, arrow)]
    };
    for arrow in [ArrowUp, ArrowDown] {
        assert_eq!(moves(&controls(Hold), &click_while_held(arrow), [710, 750]), [Stretch, Shrink]);
    }
    let quick_hand = [(0, ArrowUp), (40, ArrowDown), (80, ArrowUp)];
    assert_eq!(moves(&controls(Hold), &quick_hand, [39, 79, 80]), [Stretch, Shrink, Stretch]);
}

#[test]
fn a_stampedes_marks_suit_the_control_that_was_last_used() {
    let mut controls = controls(Hold);
    assert_eq!(controls.mark_timing().press_early, 101);
    for at in [0, 250, 283, 316, 349, 382] {
        controls.handle(KeyDown, ms(at));
    }
    let inferred = MarkTiming { press_early: 30, release_late: 6 };
    for (event, mode, timing) in [
        (OtherKeyDown, Hold, inferred),
        (MouseDown, Hold, MarkTiming::EXACT),
        (ArrowUp, Arrows, MarkTiming::EXACT),
        (KeyDown, Hold, inferred),
    ] {
        controls.handle(event, ms(1000));
        assert_eq!((controls.last_used(), controls.mark_timing()), (mode, timing));
    }
}

#[test]
fn toggling_needs_no_holding_and_survives_it() {
    let taps = [(0, KeyDown), (3000, KeyDown)];
    assert_eq!(moves(&controls(Toggle), &taps, [2999, 3000]), [Stretch, Shrink]);
    let held = [0, 500, 530, 560, 590, 620].map(|at| (at, KeyDown));
    assert_eq!(moves(&controls(Toggle), &held, [530, 560, 590, 3000]), [Stretch; 4]);
}

/// What a terminal sends when a key is let go.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Terminal {
    Nothing,
    TrueRelease,
    /// A release at once after every press and repeat.
    FakeRelease,
}

/// A hand at a terminal. Each key and the button is known by the event of pressing it.
#[derive(Clone)]
struct Hand {
    terminal: Terminal,
    controls: Controls,
    now: Duration,
    held: Vec<ControlEvent>,
}

impl Hand {
    fn release_of(press: ControlEvent) -> ControlEvent {
        match press {
            KeyDown => KeyUp,
            MouseDown => MouseUp,
            _ => OtherKeyUp,
        }
    }

    /// Presses `press`, or repeats it if it is held.
    fn press(&mut self, press: ControlEvent) {
        self.controls.handle(press, self.now);
        self.held.push(press);
        if self.terminal == Terminal::FakeRelease && press != MouseDown {
            self.controls.handle(Self::release_of(press), self.now);
        }
    }

    fn let_go(&mut self, press: ControlEvent) {
        let is_reported = self.terminal == Terminal::TrueRelease || press == MouseDown;
        if self.held.contains(&press) && is_reported {
            self.controls.handle(Self::release_of(press), self.now);
        }
        self.held.retain(|&held| held != press);
    }

    /// The move once a tap of `press` is long over.
    fn move_after_tap(&self, press: ControlEvent) -> NeckMove {
        let mut hand = self.clone();
        hand.press(press);
        hand.now += ms(50);
        hand.let_go(press);
        hand.controls.neck_move(hand.now + ms(1100))
    }
}

const PRESSES: &[ControlEvent] = &[KeyDown, ArrowUp, ArrowDown, MouseDown, OtherKeyDown];

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn no_mix_of_controls_leaves_the_neck_stuck(
        terminal in select(&[Terminal::Nothing, Terminal::TrueRelease, Terminal::FakeRelease][..]),
        mode in select(&[Hold, Toggle][..]),
        expects_releases: bool,
        steps in prop::collection::vec(
            (prop_oneof![0u64..130, 0u64..1500], select(PRESSES), prop::bool::weighted(0.6)),
            0..40,
        ),
    ) {
        let mut hand = Hand { terminal, controls: controls(mode), now: ms(0), held: Vec::new() };
        if expects_releases {
            hand.controls.expect_releases();
        }
        for (gap, press, is_down) in steps {
            hand.now += ms(gap);
            if is_down { hand.press(press) } else { hand.let_go(press) }
        }

        // Whatever is still held, the arrows decide.
        hand.now += ms(200);
        for (arrow, expected) in [(ArrowUp, Stretch), (ArrowDown, Shrink)] {
            let mut hand = hand.clone();
            hand.press(arrow);
            for later in [0, 500, 60_000] {
                prop_assert_eq!(hand.controls.neck_move(hand.now + ms(later)), expected);
            }
        }

        // With everything let go, only ↑ or a toggle keeps it stretching, and a tap ends that.
        for &press in PRESSES {
            hand.let_go(press);
        }
        hand.now += ms(1100);
        let at_rest = hand.controls.neck_move(hand.now);
        prop_assert!(at_rest == Shrink || hand.controls.last_used() != Hold);
        let after_tap = if mode == Toggle && at_rest == Shrink { Stretch } else { Shrink };
        prop_assert_eq!(hand.move_after_tap(KeyDown), after_tap);
        prop_assert_eq!(hand.move_after_tap(MouseDown), after_tap);
    }
}
