//! The top level of the command line: arguments in, and a screen or a report out.

mod commands;
mod definition;
mod settings_flags;

use std::{
    ffi::OsString,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::{ArgMatches, FromArgMatches};

use definition::{TopLevel, command_named, program};

use crate::{
    app::{
        self, Session,
        command::{Failure, FirstScreen, Outcome},
        files::Folders,
    },
    dice::Seed,
    terminal, text,
};

/// Runs the program with the process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    match perform() {
        Ok(code) => ExitCode::from(code),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Usage(error)) => with_printable_values(error).exit(),
        Err(failure) => {
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::from(if matches!(failure, Failure::BadArguments(_)) { 2 } else { 1 })
        }
    }
}

/// Prints what the command line asks for, or opens the arcade. Returns the exit code.
fn perform() -> Result<u8, Failure> {
    let matches = match program().try_get_matches_from(arguments()) {
        // clap's own exit would ignore a failure to print the help or the version.
        Err(help) if !help.use_stderr() => {
            help.print()?;
            return Ok(0);
        }
        result => result?,
    };
    let TopLevel { seed } = TopLevel::from_arg_matches(&matches)?;
    let mut first = None;
    if let Some((name, arguments)) = matches.subcommand()
        && let Some(command) = command_named(name)
    {
        match (command.run)(arguments, seed)? {
            Outcome::Exit(code) => return Ok(code),
            Outcome::Open(screen) => first = Some(screen),
        }
    }
    open(first, seed, &matches)?;
    Ok(0)
}

/// The process's arguments, with `*.txt` expanded on Windows, where no shell does it. A formula
/// such as `-1d4+5` gets a space in front, so that clap does not take it for a flag.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = wild::args_os().collect();
    let command = arguments.iter().find_map(|argument| command_named(argument.to_str()?));
    if command.is_some_and(|command| command.takes_formulas) {
        for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
            if argument.to_str().is_some_and(is_negative_formula) {
                *argument = format!(" {}", argument.display()).into();
            }
        }
    }
    arguments
}

/// No short flag is a digit, a space, a bracket or a `d`.
fn is_negative_formula(argument: &str) -> bool {
    let starts_formula = |character| matches!(character, '0'..='9' | ' ' | '(' | 'd' | 'D');
    argument.strip_prefix('-').is_some_and(|rest| rest.starts_with(starts_formula))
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

fn open(
    first: Option<FirstScreen>,
    seed: Option<Seed>,
    matches: &ArgMatches,
) -> Result<(), Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::NoTerminal);
    }
    if !terminal::supports_full_screen() {
        return Err(Failure::DumbTerminal);
    }
    let session = Session {
        fixed_seed: seed,
        wall_clock: jiff::Timestamp::now,
        expects_releases: terminal::expects_releases(),
    };
    let mut launch = super::launch(first, Folders::find(), session, terminal::colour_depth());
    settings_flags::apply(matches, &mut launch.settings);
    app::run(launch).map_err(Failure::Terminal)
}
