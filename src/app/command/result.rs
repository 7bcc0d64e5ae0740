//! How a command ends: with a screen to open, a printed report or a failure.

use std::io;

use crate::{app::files::FileError, arcade::Destination};

/// A screen to open, or `None` once a report has been printed.
pub type Performed = Result<Option<Destination>, Failure>;

/// Why the program did not do what it was asked.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadArguments(String),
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
    #[error("the rolls do not fit")]
    RollsDoNotFit,
    #[error("some of the files can't be read")]
    UnreadRolls,
}

/// The result of a command that has printed its report.
pub fn printed(result: io::Result<()>) -> Performed {
    Ok(result.map(|()| None)?)
}
