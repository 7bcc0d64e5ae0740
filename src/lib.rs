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
