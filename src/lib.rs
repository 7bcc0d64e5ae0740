//! Neck and Neck, a terminal arcade. The product is the `neck` binary; this is not a Rust API.
//!
//! `docs/architecture.md` says what each module is for. Imports run one way: from `arcade`, through
//! `games` and `app`, down to `dice` and `text`.

mod app;
mod arcade;
mod art;
mod calendar;
mod dice;
/// Public only for the benchmark and the fuzzer, which use what each game exports.
#[doc(hidden)]
#[expect(clippy::must_use_candidate, clippy::return_self_not_must_use, reason = "this is no API")]
pub mod games;
mod held_key;
mod sound;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod ui;

#[doc(hidden)]
pub use arcade::cli::run;
