//! Turns key and mouse events into neck moves, whether or not the terminal reports releases.

use std::time::Duration;

use super::{
    hold::{HoldDetector, NUDGE, REPEAT_GAP},
    stampede::MarkTiming,
    tuning::TICK,
    world::NeckMove,
};
use az::SaturatingAs;

/// A release sooner than this after its press is fake: some hosts send one after every press.
const SHORTEST_PRESS_MS: u64 = 8;
/// The repeat delay that a stampede's marks assume until it has been learnt: X11's.
const USUAL_DELAY_MS: u64 = 660;
/// The ticks into a crest at which to let go of a key whose release has to be inferred.
const INFERRED_RELEASE: u32 = 6;

/// How the stretch key works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ControlMode {
    /// Hold it to stretch.
    #[default]
    Hold,
    /// Press it to stretch, and again to shrink.
    Toggle,
}

/// A key or the mouse button going down or up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ControlEvent {
    /// The stretch key went down, or repeated.
    KeyDown,
    KeyUp,
    OtherKeyDown,
    OtherKeyUp,
    MouseButton {
        is_down: bool,
    },
}

/// The mouse button's state.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Button {
    /// The key has been used since it was.
    #[default]
    Unused,
    Down,
    Up,
}

/// The state of the stretch key and the mouse button.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub mode: ControlMode,
    /// Whether a real release has been seen. A terminal's own claims cannot be trusted.
    pub sees_releases: bool,
    pub hold: HoldDetector,
    key_down_since: Option<u64>,
    other_key_down_at: u64,
    button: Button,
    is_toggled_on: bool,
    /// When the key last arrived, and how many presses in a row came as fast as repeats.
    last_press: Option<(u64, u32)>,
}

impl Controls {
    /// Controls with nothing held. The key that opened the game is taken to have gone down `now`.
    pub fn new(mode: ControlMode, now: Duration) -> Self {
        Self { mode, other_key_down_at: milliseconds(now), ..Self::default() }
    }

    /// Takes note of an event and its time.
    pub fn handle(&mut self, event: ControlEvent, now: Duration) {
        let now = milliseconds(now);
        let is_real = |down: u64| now.saturating_sub(down) >= SHORTEST_PRESS_MS;
        match event {
            ControlEvent::KeyDown => {
                self.toggle(now);
                self.key_down_since.get_or_insert(now);
                self.hold.press(now);
                if self.button == Button::Up {
                    self.button = Button::Unused;
                }
            }
            ControlEvent::KeyUp => {
                self.sees_releases = self.key_down_since.take().map_or(self.sees_releases, is_real);
            }
            ControlEvent::OtherKeyDown => self.other_key_down_at = now,
            ControlEvent::OtherKeyUp => self.sees_releases |= is_real(self.other_key_down_at),
            ControlEvent::MouseButton { is_down } => {
                // The player has moved to the mouse, so an inferred hold of the key ends.
                self.hold.release();
                self.is_toggled_on ^= is_down;
                self.button = if is_down { Button::Down } else { Button::Up };
            }
        }
    }

    /// Treats everything as released, for when a release might go to another window.
    pub fn release_all(&mut self) {
        self.hold.release();
        self.key_down_since = None;
        self.button = Button::Unused;
        self.is_toggled_on = false;
    }

    /// Lets a neck that was toggled on sink.
    pub fn toggle_off(&mut self) {
        self.is_toggled_on = false;
    }

    /// Where a stampede's marks go for these controls. An inferred hold only creeps from its nudge
    /// until the key repeats, so it has to start early by most of that time.
    pub fn mark_timing(&self) -> MarkTiming {
        if self.mode == ControlMode::Toggle || self.sees_releases || self.button != Button::Unused {
            return MarkTiming::EXACT;
        }
        let creeping = self.hold.repeat_delay().unwrap_or(USUAL_DELAY_MS).saturating_sub(NUDGE);
        let press_early = (creeping * 87 / 100 / milliseconds(TICK)).saturating_as();
        MarkTiming { press_early, release_late: INFERRED_RELEASE }
    }

    /// What the neck should do at some time.
    pub fn neck_move(&self, now: Duration) -> NeckMove {
        let stretches = match self.mode {
            ControlMode::Toggle => self.is_toggled_on,
            ControlMode::Hold if self.button == Button::Down => true,
            ControlMode::Hold if self.sees_releases => self.key_down_since.is_some(),
            ControlMode::Hold => return self.hold.neck_move(milliseconds(now)),
        };
        if stretches { NeckMove::Stretch } else { NeckMove::Shrink }
    }

    /// Toggles once for a key that is held. Its first repeat looks like a press, so the second
    /// takes that back, and the rest do nothing.
    fn toggle(&mut self, now: u64) {
        let is_new = if self.sees_releases {
            self.key_down_since.is_none()
        } else {
            let earlier = self.last_press.filter(|&(at, _)| now.saturating_sub(at) <= REPEAT_GAP);
            let in_a_row = earlier.map_or(0, |(_, in_a_row)| in_a_row.saturating_add(1));
            self.last_press = Some((now, in_a_row));
            in_a_row <= 1
        };
        self.is_toggled_on ^= is_new;
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().saturating_as()
}

#[cfg(test)]
mod tests {
    use super::{ControlEvent::*, NeckMove::*, *};

    /// The move at each of some times, given some events.
    fn moves<const N: usize>(
        mode: ControlMode,
        events: &[(u64, ControlEvent)],
        times: [u64; N],
    ) -> [NeckMove; N] {
        times.map(|time| {
            let mut controls = Controls::new(mode, Duration::ZERO);
            for &(at, event) in events.iter().filter(|(at, _)| *at <= time) {
                controls.handle(event, Duration::from_millis(at));
            }
            controls.neck_move(Duration::from_millis(time))
        })
    }

    #[test]
    fn after_one_real_release_the_neck_follows_the_hand() {
        let events = [(70, OtherKeyUp), (1000, KeyDown), (1400, KeyUp)];
        assert_eq!(moves(ControlMode::Hold, &events, [999, 1399, 1400]), [Shrink, Stretch, Shrink]);
        assert_eq!(moves(ControlMode::Hold, &events[1..], [1399, 1400]), [Creep, Shrink]);
    }

    #[test]
    fn a_release_straight_after_its_press_is_not_believed() {
        let events = [(1, OtherKeyUp), (1000, KeyDown), (1001, KeyUp)];
        assert_eq!(moves(ControlMode::Hold, &events, [1050, 1500]), [Stretch, Creep]);
    }

    #[test]
    fn the_mouse_is_exact_everywhere() {
        let events = [
            (0, KeyDown),
            (10, MouseButton { is_down: true }),
            (500, MouseButton { is_down: false }),
        ];
        assert_eq!(moves(ControlMode::Hold, &events, [499, 500]), [Stretch, Shrink]);
    }

    #[test]
    fn a_stampedes_marks_suit_the_learnt_delay_or_the_mouse() {
        let mut controls = Controls::new(ControlMode::Hold, Duration::ZERO);
        assert_eq!(controls.mark_timing().press_early, 101);
        for at in [0, 250, 283, 316, 349, 382] {
            controls.handle(KeyDown, Duration::from_millis(at));
        }
        assert_eq!(controls.mark_timing(), MarkTiming { press_early: 30, release_late: 6 });
        controls.handle(MouseButton { is_down: false }, Duration::from_secs(1));
        assert_eq!(controls.mark_timing(), MarkTiming::EXACT);
    }

    #[test]
    fn toggling_needs_no_holding_and_survives_it() {
        let taps = [(0, KeyDown), (3000, KeyDown)];
        assert_eq!(moves(ControlMode::Toggle, &taps, [2999, 3000]), [Stretch, Shrink]);
        let held = [0, 500, 530, 560, 590, 620].map(|at| (at, KeyDown));
        assert_eq!(moves(ControlMode::Toggle, &held, [530, 560, 590, 3000]), [Stretch; 4]);
    }
}
