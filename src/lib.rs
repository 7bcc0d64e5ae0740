//! Neck and Neck, a terminal arcade. The product is the `neck` binary; this is not a Rust API.
//!
//! `docs/architecture.md` says what each module is for. Imports run one way: from `cli` and `app`,
//! through `screens`, to the rules, and from those to `dice`, `ui` and `text`.

mod app;
mod arcade;
mod art;
mod dice;
#[expect(
    clippy::must_use_candidate,
    clippy::return_self_not_must_use,
    clippy::missing_errors_doc,
    reason = "only the benchmark sees it from outside"
)]
mod games;
mod sound;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod ui;

#[doc(hidden)]
pub use arcade::cli::run;
/// The simulated players, for the benchmark.
#[doc(hidden)]
pub use games::giraffe::rules::simulation;

/// The quest's rules and its coach, for the benchmark.
#[doc(hidden)]
pub mod quest {
    pub use crate::games::duel::rules::{
        Attempt, Coach, FightState, Intent, Move, Pick, Quest, Standing, Status, Tuning,
        wording::pick_name,
    };
}

/// Entry points for the fuzzer.
#[doc(hidden)]
pub mod fuzz {
    use crate::games::giraffe::store;
    pub use crate::games::weapons::rules::fuzz::check as weapon;

    /// Reads a replay and plays it to its end.
    pub fn replay(text: &str) {
        store::summary_of(text);
    }
}
