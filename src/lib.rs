//! Neck and Neck, a terminal arcade. The product is the `neck` binary; this is not a Rust API.
//!
//! `docs/architecture.md` says what each module is for. Imports run one way: from `cli` and `app`,
//! through `screens`, to the rules, and from those to `dice` and `text`.

mod app;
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

/// Ways in for the fuzzer.
#[doc(hidden)]
pub mod fuzz {
    use crate::{
        dice::Cancellation,
        store::runs,
        weapons::{Comparison, Rules, WeaponSet, comparison::Barbarian, report},
    };

    /// Reads a weapon, and reports on it if that is quick.
    pub fn weapon(typed: &str) {
        match WeaponSet::new(&[typed, "1d6"], &Rules::default()) {
            Ok(set) if set.is_quick() && Comparison::are_trials_quick(&set, 10) => {
                let comparison =
                    Comparison::new(set, 1.into(), Barbarian::Added, Cancellation::NEVER);
                drop(comparison.map(|comparison| report::plain(&comparison.run(10))));
            }
            Ok(_) => {}
            Err(error) => drop(error.to_string()),
        }
    }

    /// Reads a replay and plays it to its end.
    pub fn replay(text: &str) {
        runs::summary_of(text);
    }
}
