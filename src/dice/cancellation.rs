//! Stopping a long calculation when nobody waits for it any more.

/// What long work asks, many times a millisecond, to know whether it should go on.
#[derive(Clone, Copy)]
pub struct Cancellation<'a> {
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

/// The work was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("stopped before it was done")]
pub struct Cancelled;

impl<'a> Cancellation<'a> {
    /// For work that always runs to its end.
    pub const NEVER: Self = Self { is_cancelled: &|| false };

    /// Stops the work as soon as `is_cancelled` says so.
    pub fn when(is_cancelled: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { is_cancelled }
    }

    /// Fails if the work should stop.
    pub fn check(self) -> Result<(), Cancelled> {
        if (self.is_cancelled)() { Err(Cancelled) } else { Ok(()) }
    }
}

impl Default for Cancellation<'_> {
    fn default() -> Self {
        Self::NEVER
    }
}
