//! A command of the command line: how it is declared, and how it ends.

pub mod output;
mod report_flags;

use std::io;

use clap::{ArgMatches, Parser};

pub use report_flags::{Format, trial_count};

use super::{Constructor, Context, Screen, constructor, files::FileError};
use crate::dice::Seed;

/// The arguments of one command. Its name, help and examples come from its `Parser`.
pub trait Subcommand: Parser {
    /// The flags of `neck` itself that its help lists, such as `seed` and `theme`. The others are
    /// accepted too, since they may be in a shell alias.
    const SHARED_FLAGS: &[&str] = &[];
    /// Whether an argument such as `-1d4+5` is a formula, and not a flag.
    const TAKES_FORMULAS: bool = false;

    /// Carries it out. `seed` is the value of `--seed`.
    fn run(self, seed: Option<Seed>) -> Result<Outcome, Failure>;
}

/// A [`Subcommand`] with its type erased, so that commands can be listed together.
pub struct Command {
    pub definition: fn() -> clap::Command,
    pub shared_flags: &'static [&'static str],
    pub takes_formulas: bool,
    pub run: fn(&ArgMatches, Option<Seed>) -> Result<Outcome, Failure>,
}

impl Command {
    pub const fn of<Args: Subcommand>() -> Self {
        Self {
            definition: Args::command,
            shared_flags: Args::SHARED_FLAGS,
            takes_formulas: Args::TAKES_FORMULAS,
            run: |matches, seed| Args::from_arg_matches(matches)?.run(seed),
        }
    }
}

/// How a command ends when it has not failed.
pub enum Outcome {
    /// It has printed its report, and the program exits with this code.
    Exit(u8),
    /// The arcade opens on this screen.
    Open(FirstScreen),
}

/// The outcome of a command that has only to print, given the `result` of printing.
pub fn printed(result: io::Result<()>) -> Result<Outcome, Failure> {
    result?;
    Ok(Outcome::Exit(0))
}

/// The screen that a command opens over the menu.
pub struct FirstScreen {
    /// The title of the row that is selected when the player goes back to the menu.
    pub menu_row: &'static str,
    pub constructor: Constructor,
}

impl FirstScreen {
    pub fn new<S: Screen + 'static>(
        menu_row: &'static str,
        new: impl FnOnce(&mut Context) -> S + 'static,
    ) -> Self {
        Self { menu_row, constructor: constructor(new) }
    }
}

/// Why the program did not do what it was asked.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadArguments(String),
    #[error("{0}")]
    Usage(#[from] clap::Error),
    #[error("{0}")]
    File(#[from] FileError),
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error(
        "this needs a full-screen terminal, and standard output is not one; run it in a terminal, \
         or use a command that prints, such as neck weapons --plain"
    )]
    NoTerminal,
    #[error(
        "this needs a full-screen terminal, and TERM is dumb; set TERM to your terminal's name, \
         such as xterm-256color, or use a command that prints, such as neck weapons --plain"
    )]
    DumbTerminal,
    #[error("the terminal can't be used ({0}); run neck from an interactive shell")]
    Terminal(io::Error),
}
