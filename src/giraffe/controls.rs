//! From what the hand does to what the neck does, in whatever way the terminal allows.

use std::time::Duration;

use az::SaturatingAs;

use super::{
    hold::{Hold, REPEAT_GAP},
    world::Effort,
};

/// No finger is this quick, in milliseconds. Some hosts send such a release after every press.
const FAKE_RELEASE: u64 = 8;

/// How Space works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// Hold it to stretch.
    #[default]
    Hold,
    /// Press it to stretch, and again to shrink.
    Toggle,
}

/// Something that a hand did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// Space went down, or repeated.
    SpaceDown,
    SpaceUp,
    OtherKeyDown,
    OtherKeyUp,
    Button {
        is_down: bool,
    },
}

/// The state of Space and the mouse button.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub style: Style,
    /// Whether a real release has been seen. A terminal's own claims cannot be trusted.
    pub sees_releases: bool,
    hold: Hold,
    space_down_since: Option<u64>,
    other_key_down_at: u64,
    is_button_down: bool,
    is_toggled_on: bool,
    /// When Space last arrived, and how many presses in a row came as fast as repeats.
    last_space: Option<(u64, u32)>,
}

impl Controls {
    /// Controls that were opened, by some key or other, at some time.
    pub fn new(style: Style, now: Duration) -> Self {
        Self { style, other_key_down_at: milliseconds(now), ..Self::default() }
    }

    /// Notes what a hand did, and when.
    pub fn touch(&mut self, touch: Touch, now: Duration) {
        let now = milliseconds(now);
        let is_real = |down: u64| now.saturating_sub(down) >= FAKE_RELEASE;
        match touch {
            Touch::SpaceDown => {
                self.toggle(now);
                self.space_down_since.get_or_insert(now);
                self.hold.press(now);
            }
            Touch::SpaceUp => {
                self.sees_releases =
                    self.space_down_since.take().map_or(self.sees_releases, is_real);
            }
            Touch::OtherKeyDown => self.other_key_down_at = now,
            Touch::OtherKeyUp => self.sees_releases |= is_real(self.other_key_down_at),
            Touch::Button { is_down } => {
                // The hand has moved to the mouse, so no guess about Space should linger.
                self.hold.forget();
                self.is_toggled_on ^= is_down;
                self.is_button_down = is_down;
            }
        }
    }

    /// Lets go of everything, for when a release might go to another window.
    pub fn let_go(&mut self) {
        self.hold.forget();
        (self.space_down_since, self.is_button_down, self.is_toggled_on) = (None, false, false);
    }

    /// What the neck should do at some time.
    pub fn effort(&self, now: Duration) -> Effort {
        let stretches = match self.style {
            Style::Toggle => self.is_toggled_on,
            Style::Hold if self.is_button_down => true,
            Style::Hold if self.sees_releases => self.space_down_since.is_some(),
            Style::Hold => return self.hold.effort(milliseconds(now)),
        };
        if stretches { Effort::Stretch } else { Effort::Shrink }
    }

    /// Toggles once for a key that is held. Its first repeat looks like a press, so the second
    /// takes that back, and the rest do nothing.
    fn toggle(&mut self, now: u64) {
        let is_new = if self.sees_releases {
            self.space_down_since.is_none()
        } else {
            let earlier = self.last_space.filter(|&(at, _)| now.saturating_sub(at) <= REPEAT_GAP);
            let in_a_row = earlier.map_or(0, |(_, in_a_row)| in_a_row.saturating_add(1));
            self.last_space = Some((now, in_a_row));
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
    use super::{Effort::*, Touch::*, *};

    /// The effort at each of some times, given some touches.
    fn efforts<const N: usize>(
        style: Style,
        touches: &[(u64, Touch)],
        times: [u64; N],
    ) -> [Effort; N] {
        times.map(|time| {
            let mut controls = Controls::new(style, Duration::ZERO);
            for &(at, touch) in touches.iter().filter(|(at, _)| *at <= time) {
                controls.touch(touch, Duration::from_millis(at));
            }
            controls.effort(Duration::from_millis(time))
        })
    }

    #[test]
    fn after_one_real_release_the_neck_follows_the_hand() {
        let touches = [(70, OtherKeyUp), (1000, SpaceDown), (1400, SpaceUp)];
        assert_eq!(efforts(Style::Hold, &touches, [999, 1399, 1400]), [Shrink, Stretch, Shrink]);
        assert_eq!(efforts(Style::Hold, &touches[1..], [1399, 1400]), [Creep, Shrink]);
    }

    #[test]
    fn a_release_straight_after_its_press_is_not_believed() {
        let touches = [(1, OtherKeyUp), (1000, SpaceDown), (1001, SpaceUp)];
        assert_eq!(efforts(Style::Hold, &touches, [1100, 1500]), [Stretch, Creep]);
    }

    #[test]
    fn the_mouse_is_exact_everywhere() {
        let touches =
            [(0, SpaceDown), (10, Button { is_down: true }), (500, Button { is_down: false })];
        assert_eq!(efforts(Style::Hold, &touches, [499, 500]), [Stretch, Shrink]);
    }

    #[test]
    fn toggling_needs_no_holding_and_survives_it() {
        let taps = [(0, SpaceDown), (3000, SpaceDown)];
        assert_eq!(efforts(Style::Toggle, &taps, [2999, 3000]), [Stretch, Shrink]);
        let held = [0, 500, 530, 560, 590, 620].map(|at| (at, SpaceDown));
        assert_eq!(efforts(Style::Toggle, &held, [530, 560, 590, 3000]), [Stretch; 4]);
    }
}
