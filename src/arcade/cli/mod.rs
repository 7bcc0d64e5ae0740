//! Arguments in; a screen or a report out.

mod args;
mod commands;
mod manual;
mod settings_flags;

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::app::command::Failure;
use args::Cli;

use super::Destination;
use crate::{
    app::{self, Launch, Session, Storage, files::Folders},
    terminal, text,
};

/// Runs the program with the process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let result = match Cli::try_parse_from(arguments()) {
        Ok(cli) => perform(&cli),
        Err(error) if error.use_stderr() => with_printable_values(error).exit(),
        // clap's own exit would ignore a failure to print the help or the version.
        Err(help) => help.print().map_err(Failure::Io),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        // The report has said so.
        Err(Failure::RollsDoNotFit) => ExitCode::FAILURE,
        Err(Failure::UnreadRolls) => ExitCode::from(2),
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(if matches!(failure, Failure::BadArguments(_)) { 2 } else { 1 })
        }
    }
}

/// Prints what the command line asks for, or opens the arcade.
fn perform(cli: &Cli) -> Result<(), Failure> {
    let Some(command) = &cli.command else { return open(None, cli) };
    commands::perform(command, cli)?.map_or(Ok(()), |screen| open(Some(screen), cli))
}

/// The arguments, with a space put before a formula that starts with a minus, so that it is not
/// taken for a flag. No short flag is a digit, a bracket or a `d`.
fn arguments() -> Vec<OsString> {
    let has_formulas = env::args_os().any(|argument| argument == "weapons" || argument == "check");
    let shielded =
        |argument: OsString| match argument.to_str().and_then(|text| text.strip_prefix('-')) {
            Some(rest)
                if has_formulas
                    && rest.starts_with(|c: char| c.is_ascii_digit() || " (dD".contains(c)) =>
            {
                format!(" -{rest}").into()
            }
            _ => argument,
        };
    env::args_os().map(shielded).collect()
}

/// clap quotes a bad argument as it was typed, escape sequences and all.
fn with_printable_values(mut error: clap::Error) -> clap::Error {
    use clap::error::{ContextKind, ContextValue};
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(typed)) = error.get(kind)
            && typed.contains(text::is_control)
        {
            error.insert(kind, ContextValue::String(text::printable(typed)));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

fn open(first: Option<Destination>, cli: &Cli) -> Result<(), Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::NoTerminal);
    }
    if !terminal::supports_full_screen() {
        return Err(Failure::DumbTerminal);
    }
    let mut storage = Storage::new(Folders::find());
    let file = storage.load_settings();
    let launch = Launch {
        first,
        session: Session::new(cli.seed, jiff::Timestamp::now),
        storage,
        settings: cli.settings.over(file.settings),
        keymap: file.keymap,
        depth: terminal::colour_depth(),
    };
    app::run(launch).map_err(Failure::Terminal)
}
