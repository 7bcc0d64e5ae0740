//! Telling the presses of a key from the repeats of a held one, which look the same in most terminals.

use std::time::Duration;

use crate::ui::{Action, Event};

/// A held key repeats at least this often, and nobody means to play so fast.
const LONGEST_REPEAT: Duration = Duration::from_millis(120);
/// A held key starts to repeat within this time.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// Lets each press through once. What may be a first repeat waits to see whether a second follows.
pub struct Presses {
    last: Option<(Action, Duration)>,
    is_waiting: bool,
}

impl Presses {
    /// Starts just after an action whose key may still be down.
    pub fn after(action: Action, now: Duration) -> Self {
        Self { last: Some((action, now)), is_waiting: false }
    }

    /// Notes an action, and says whether it is surely a press.
    pub fn is_press(&mut self, action: Action, now: Duration) -> bool {
        let same = self.last.filter(|&(last, _)| last == action);
        let gap = same.map_or(Duration::MAX, |(_, then)| now.saturating_sub(then));
        self.last = Some((action, now));
        self.is_waiting = (LONGEST_REPEAT..LONGEST_DELAY).contains(&gap);
        gap >= LONGEST_DELAY
    }

    /// Whether an action is waiting.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The waiting action, once an event shows that no repeat follows it.
    pub fn take_due(&mut self, event: &Event, now: Duration) -> Option<Action> {
        let (action, then) = self.last?;
        let is_other_input = match *event {
            Event::Action(other) => other != action,
            Event::Key(_) | Event::KeyUp(_) | Event::Click(_) => true,
            _ => false,
        };
        if is_other_input {
            self.last = None;
        } else if now.saturating_sub(then) < LONGEST_REPEAT {
            return None;
        }
        std::mem::take(&mut self.is_waiting).then_some(action)
    }
}
