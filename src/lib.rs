//! Neck and Neck, a terminal arcade. The product is the `neck` binary; this is not a Rust API.
//!
//! `docs/architecture.md` says what each module is for. Imports run one way: from `cli` and `app`,
//! through `screens`, to the rules, and from those to `dice`, `ui` and `text`.

mod app;
mod art;
mod battle;
mod check;
mod cli;
mod dice;
#[expect(
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    clippy::missing_errors_doc,
    reason = "only the benchmark sees it from outside"
)]
mod duel;
mod giraffe;
mod screens;
mod sound;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod weapons;

#[doc(hidden)]
pub use cli::run;
/// The simulated players, for the benchmark.
#[doc(hidden)]
pub use giraffe::simulation;

/// The quest's rules and its coach, for the benchmark.
#[doc(hidden)]
pub mod quest {
    pub use crate::duel::{
        Attempt, Coach, FightState, Intent, Move, Pick, Quest, Standing, Status, Tuning,
        wording::pick_name,
    };
}

/// Entry points for the fuzzer.
#[doc(hidden)]
pub mod fuzz {
    use crate::store::runs;
    pub use crate::weapons::fuzz::check as weapon;

    /// Reads a replay and plays it to its end.
    pub fn replay(text: &str) {
        runs::summary_of(text);
    }
}
