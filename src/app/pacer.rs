//! The event loop's clock: when to render, and how long to wait for events.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A terminal that has taken no output for this long is stuck, not just slow.
const STALL_TIMEOUT: Duration = Duration::from_secs(1);

/// Keeps frames to 60 a second, and gathers events that arrive together into one frame.
pub struct FramePacer {
    started: Instant,
    next_frame: Instant,
    /// When the first event since the last frame was taken.
    batch_started: Option<Instant>,
}

impl FramePacer {
    pub fn start() -> Self {
        let now = Instant::now();
        Self { started: now, next_frame: now, batch_started: None }
    }

    /// The time from the start to `moment`.
    pub fn time_at(&self, moment: Instant) -> Duration {
        moment.saturating_duration_since(self.started)
    }

    /// How long to wait for the next event. Once one has come, the deadline is already past. While
    /// the screen is animating it is the next frame, and otherwise there is none.
    pub fn deadline(&self, is_animating: bool) -> Option<Instant> {
        self.batch_started.or(is_animating.then_some(self.next_frame))
    }

    /// Notes that an event was handled, and says whether there is time for another before rendering.
    pub fn has_time_for_more(&mut self) -> bool {
        self.batch_started.get_or_insert_with(Instant::now).elapsed() < FRAME
    }

    /// Ends a batch of events, and returns the app's time if a tick is due. Ticks are a whole frame
    /// apart, and missed ones are skipped.
    pub fn tick(&mut self, is_animating: bool) -> Option<Duration> {
        let now = Instant::now();
        self.batch_started = None;
        if is_animating && now < self.next_frame {
            return None;
        }
        let is_on_beat = (self.next_frame..self.next_frame + FRAME).contains(&now);
        self.next_frame = if is_on_beat { self.next_frame } else { now } + FRAME;
        Some(self.time_at(now))
    }

    /// `blocked_since` as the app's time, if output has been blocked for so long that the game
    /// should stop.
    pub fn stalled_since(&self, blocked_since: Option<Instant>) -> Option<Duration> {
        blocked_since
            .filter(|since| since.elapsed() > STALL_TIMEOUT)
            .map(|since| self.time_at(since))
    }
}
