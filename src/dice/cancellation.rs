//! Stopping a long calculation when nobody waits for it any more.

/// Long work calls [`check`](Self::check) on this many times a millisecond.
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

    /// # Errors
    /// Fails once the work should stop.
    pub fn check(self) -> Result<(), Cancelled> {
        if (self.is_cancelled)() { Err(Cancelled) } else { Ok(()) }
    }
}

impl Default for Cancellation<'_> {
    fn default() -> Self {
        Self::NEVER
    }
}
