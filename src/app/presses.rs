//! Acting once for each press of a key, however long the key is held.

use std::time::Duration;

use crate::{
    held_key::{HeldKey, Press},
    ui::{Action, Event},
};

/// Lets each press through once. What may be a first repeat waits to see whether a second follows.
pub struct Presses {
    action: Action,
    key: HeldKey,
    is_waiting: bool,
}

impl Presses {
    /// Starts with the key of `action` up.
    pub fn new(action: Action) -> Self {
        Self { action, key: HeldKey::default(), is_waiting: false }
    }

    /// Starts just after `action`, whose key may still be down.
    pub fn after(action: Action, now: Duration) -> Self {
        let mut presses = Self::new(action);
        presses.key.press(now);
        presses
    }

    /// Records `action`, and returns whether it is surely a new press.
    pub fn is_press(&mut self, action: Action, now: Duration) -> bool {
        if action != self.action {
            self.action = action;
            self.key.release();
        }
        let press = self.key.press(now);
        self.is_waiting = press == Press::Unsure;
        press == Press::New
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The waiting action, once `event` shows that no repeat follows it.
    pub fn take_due(&mut self, event: &Event, now: Duration) -> Option<Action> {
        let is_other_input = match *event {
            Event::Action(other) => other != self.action,
            Event::Key(_) | Event::KeyUp(_) | Event::Click(_) => true,
            _ => false,
        };
        if is_other_input {
            self.key.release();
        } else if self.key.classify(now) == Press::Repeat {
            return None;
        }
        std::mem::take(&mut self.is_waiting).then_some(self.action)
    }
}
