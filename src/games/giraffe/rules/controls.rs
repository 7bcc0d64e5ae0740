//! Turns key and mouse events into neck moves, whether or not the terminal reports releases.
//!
//! | Control | The neck stretches |
//! |---|---|
//! | ↑ | Until ↓, or any other control, is pressed |
//! | The mouse button | Until its release |
//! | The stretch key | Until its release or, where none is reported, as `hold` infers |
//! | The key or the button, when toggling | From one press to the next |

use std::time::Duration;

use az::SaturatingAs;

use super::{
    hold::{NUDGE, inferred_move},
    stampede::MarkTiming,
    tuning::TICK,
    world::NeckMove,
};
use crate::held_key::{HeldKey, Press};

/// A release sooner than this after its press is fake: Windows sends one after every press in
/// terminals that have none to report.
const SHORTEST_PRESS: Duration = Duration::from_millis(8);
/// The repeat delay that a stampede's marks assume until it has been learnt: X11's.
const USUAL_DELAY: Duration = Duration::from_millis(660);
/// How many ticks into a crest to let go of a key whose release has to be inferred.
const INFERRED_RELEASE: u32 = 6;

/// A way to work the neck. The settings choose `Hold` or `Toggle`, and the arrows work beside both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ControlMode {
    /// Hold the stretch key or the mouse button to stretch.
    #[default]
    Hold,
    /// Press either to stretch, and again to shrink.
    Toggle,
    /// Press ↑ to stretch, and ↓ to shrink.
    Arrows,
}

/// A key or the mouse button going down or up. A key's repeats arrive as more presses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ControlEvent {
    /// The stretch key was pressed.
    KeyDown,
    KeyUp,
    /// ↑ was pressed. The release of an arrow is an `OtherKeyUp`.
    ArrowUp,
    ArrowDown,
    /// Other keys only show whether the terminal reports releases.
    OtherKeyDown,
    OtherKeyUp,
    MouseDown,
    MouseUp,
}

/// Whether the terminal reports that a key was let go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Releases {
    #[default]
    Unseen,
    /// The terminal's name says so, but a program in between may drop them.
    Expected,
    Seen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Device {
    #[default]
    StretchKey,
    Mouse,
    Arrows,
}

/// The state of the stretch key, the arrows and the mouse button.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub mode: ControlMode,
    releases: Releases,
    last_device: Device,
    stretch_key: HeldKey,
    up_arrow: HeldKey,
    down_arrow: HeldKey,
    /// When the stretch key went down, if no release has come since.
    key_down_since: Option<Duration>,
    other_key_down_at: Duration,
    is_button_down: bool,
    /// Whether ↑ or a toggle has left the neck stretching.
    is_switched_on: bool,
}

impl Controls {
    /// Controls with nothing held. The key that opened the game is taken to have gone down `now`.
    pub fn new(mode: ControlMode, now: Duration) -> Self {
        Self { mode, other_key_down_at: now, ..Self::default() }
    }

    /// Stretches at full speed from the first press on, until a release fails to come.
    pub fn expect_releases(&mut self) {
        self.releases = Releases::Expected;
    }

    pub fn has_seen_release(&self) -> bool {
        self.releases == Releases::Seen
    }

    /// The way in which the player last worked the neck, for prompts and a stampede's marks.
    pub fn last_used(&self) -> ControlMode {
        if self.last_device == Device::Arrows { ControlMode::Arrows } else { self.mode }
    }

    /// Whether the stretch key has repeated since it was last pressed.
    pub fn has_key_repeated(&self) -> bool {
        self.stretch_key.repeats() > 0
    }

    /// Whether `event` is surely the repeat of a key that is held. Ask before calling `handle`.
    pub fn is_repeat(&self, event: ControlEvent, now: Duration) -> bool {
        match event {
            ControlEvent::KeyDown if self.has_seen_release() => self.key_down_since.is_some(),
            ControlEvent::KeyDown => self.stretch_key.classify(now) == Press::Repeat,
            ControlEvent::ArrowUp => self.up_arrow.classify(now) == Press::Repeat,
            ControlEvent::ArrowDown => self.down_arrow.classify(now) == Press::Repeat,
            _ => false,
        }
    }

    pub fn handle(&mut self, event: ControlEvent, now: Duration) {
        let is_real_release = |pressed| now.saturating_sub(pressed) >= SHORTEST_PRESS;
        match event {
            ControlEvent::KeyDown => self.press_stretch_key(now),
            ControlEvent::KeyUp => match self.key_down_since.take() {
                Some(pressed) if is_real_release(pressed) => self.releases = Releases::Seen,
                Some(_) => self.releases = Releases::Unseen,
                None => {}
            },
            ControlEvent::ArrowUp | ControlEvent::ArrowDown => self.press_arrow(event, now),
            ControlEvent::OtherKeyDown => self.other_key_down_at = now,
            ControlEvent::OtherKeyUp if is_real_release(self.other_key_down_at) => {
                self.releases = Releases::Seen;
            }
            ControlEvent::OtherKeyUp => {}
            ControlEvent::MouseDown => {
                self.last_device = Device::Mouse;
                self.stretch_key.release();
                self.is_button_down = true;
                self.is_switched_on = self.mode == ControlMode::Toggle && !self.is_switched_on;
            }
            ControlEvent::MouseUp => self.is_button_down = false,
        }
    }

    fn press_stretch_key(&mut self, now: Duration) {
        let was_down = self.key_down_since.is_some();
        // The last hold is over and its release never came, so stop expecting them.
        if self.releases == Releases::Expected && was_down && self.seems_let_go(now) {
            self.releases = Releases::Unseen;
        }
        self.last_device = Device::StretchKey;
        self.up_arrow.release();
        self.down_arrow.release();
        self.key_down_since.get_or_insert(now);
        self.stretch_key.press(now);
        // Without releases a hold's first repeat looks like a press and toggles, so the next one
        // toggles back, and the rest do nothing.
        let toggles =
            if self.has_seen_release() { !was_down } else { self.stretch_key.repeats() <= 1 };
        if self.mode != ControlMode::Toggle {
            // The key takes over from ↑.
            self.is_switched_on = false;
        } else if toggles {
            self.is_switched_on = !self.is_switched_on;
        }
    }

    /// Whether the stretch key has been silent for too long to be held.
    fn seems_let_go(&self, now: Duration) -> bool {
        inferred_move(&self.stretch_key, now) == NeckMove::Shrink
    }

    fn press_arrow(&mut self, arrow: ControlEvent, now: Duration) {
        let is_up = arrow == ControlEvent::ArrowUp;
        self.other_key_down_at = now;
        if !self.is_repeat(arrow, now) {
            self.release_all();
            self.last_device = Device::Arrows;
            self.is_switched_on = is_up;
        }
        let key = if is_up { &mut self.up_arrow } else { &mut self.down_arrow };
        key.press(now);
    }

    /// Treats everything as released, for when a release might go to another window.
    pub fn release_all(&mut self) {
        self.stretch_key.release();
        self.up_arrow.release();
        self.down_arrow.release();
        self.key_down_since = None;
        self.is_button_down = false;
        self.is_switched_on = false;
    }

    /// Lets a neck that was toggled on sink. One that ↑ raised stretches on until ↓.
    pub fn toggle_off(&mut self) {
        if self.last_device != Device::Arrows {
            self.is_switched_on = false;
        }
    }

    /// Where a stampede's marks go. An inferred hold only creeps from its nudge until the key
    /// repeats. Creeping is 13% of full speed, so the hold must start early by 87% of that time.
    pub fn mark_timing(&self) -> MarkTiming {
        let is_inferred = self.mode == ControlMode::Hold
            && self.last_device == Device::StretchKey
            && self.releases == Releases::Unseen;
        if !is_inferred {
            return MarkTiming::EXACT;
        }
        let creeping = self.stretch_key.repeat_delay().unwrap_or(USUAL_DELAY).saturating_sub(NUDGE);
        let press_early = (creeping * 87 / 100).div_duration_f64(TICK).saturating_as();
        MarkTiming { press_early, release_late: INFERRED_RELEASE }
    }

    pub fn neck_move(&self, now: Duration) -> NeckMove {
        let is_toggling = self.mode == ControlMode::Toggle;
        if self.is_switched_on || (self.is_button_down && !is_toggling) {
            return NeckMove::Stretch;
        }
        if is_toggling {
            return NeckMove::Shrink;
        }
        match self.releases {
            Releases::Unseen => inferred_move(&self.stretch_key, now),
            // The hold still ends by inference, in case its release never comes.
            Releases::Expected if self.seems_let_go(now) => NeckMove::Shrink,
            _ if self.key_down_since.is_some() => NeckMove::Stretch,
            _ => NeckMove::Shrink,
        }
    }
}

#[cfg(test)]
mod tests;
