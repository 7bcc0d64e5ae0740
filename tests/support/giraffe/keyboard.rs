//! A simulated keyboard, whose presses go through the game's real controls.

use std::time::Duration;

use neck_and_neck::games::giraffe::{ControlEvent, ControlMode, Controls, TICK, World};

/// A terminal's key repeat, in ticks.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    pub delay: u32,
    pub interval: u32,
}

impl Repeat {
    /// 660 ms and 40 ms, as under X11.
    pub const SLOWEST: Self = Self { delay: 132, interval: 8 };

    /// Whether a key arrives once it has been held for `ticks`.
    fn sends(self, ticks: u32) -> bool {
        ticks == 0 || (ticks >= self.delay && (ticks - self.delay).is_multiple_of(self.interval))
    }
}

/// The keys that a player uses, and what the terminal reports of them.
#[derive(Clone, Copy, Debug)]
pub enum Keys {
    SpaceWithReleases,
    Space(Repeat),
    /// ↑ in place of pressing Space, and ↓ in place of letting go, with no releases. Each is held
    /// until the other is pressed. ↓ comes `down_late` ticks later than a release would.
    Arrows {
        down_late: u32,
    },
}

impl Keys {
    pub const SLOWEST_SPACE: Self = Self::Space(Repeat::SLOWEST);
    pub const ARROWS: Self = Self::Arrows { down_late: 0 };
}

#[derive(Clone)]
pub struct Keyboard {
    pub controls: Controls,
    keys: Keys,
    /// Whether the player wants to stretch, and since which tick that has been so.
    stretches: bool,
    changed_at: u32,
}

impl Keyboard {
    pub fn new(keys: Keys) -> Self {
        let mut controls = Controls::new(ControlMode::Hold, Duration::ZERO);
        if matches!(keys, Keys::SpaceWithReleases) {
            // The Enter that opened the game comes up.
            controls.handle(ControlEvent::OtherKeyUp, Duration::from_millis(80));
        }
        Self { controls, keys, stretches: false, changed_at: 0 }
    }

    /// Plays one tick for a player who `stretches`, or does not.
    pub fn play(&mut self, world: &mut World, stretches: bool) {
        if stretches != self.stretches {
            self.stretches = stretches;
            self.changed_at = world.tick;
        }
        let now = TICK * world.tick;
        if let Some(event) = self.event(world.tick - self.changed_at) {
            self.controls.handle(event, now);
        }
        world.advance(self.controls.neck_move(now), 1);
    }

    /// What the terminal sends, `ticks` after the hand last moved.
    fn event(&self, ticks: u32) -> Option<ControlEvent> {
        match (self.keys, self.stretches) {
            (Keys::SpaceWithReleases, true) => (ticks == 0).then_some(ControlEvent::KeyDown),
            (Keys::SpaceWithReleases, false) => (ticks == 0).then_some(ControlEvent::KeyUp),
            (Keys::Space(repeat), true) => repeat.sends(ticks).then_some(ControlEvent::KeyDown),
            (Keys::Space(_), false) => None,
            (Keys::Arrows { .. }, true) => {
                Repeat::SLOWEST.sends(ticks).then_some(ControlEvent::ArrowUp)
            }
            (Keys::Arrows { down_late }, false) => {
                let held_for = ticks.checked_sub(down_late)?;
                Repeat::SLOWEST.sends(held_for).then_some(ControlEvent::ArrowDown)
            }
        }
    }
}
