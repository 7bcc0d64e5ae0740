//! What each command does: it prints a report, or names a screen to open.

use std::io::{self, Write};

use clap::CommandFactory;

use super::{
    args::{Cli, Command},
    manual,
};
use crate::{
    app::{
        command::{Performed, output, printed},
        files::Folders,
        settings,
    },
    arcade,
    dice::Seed,
    games::{
        battle::cli as battle,
        duel::cli as duel,
        giraffe::cli as giraffe,
        weapons::{check::cli as check, cli as weapons},
    },
};

/// Carries out a command line.
pub fn perform(command: &Command, cli: &Cli) -> Performed {
    let seed = || cli.seed.unwrap_or_else(Seed::random);
    match command {
        Command::Battle(args) => battle::run(args, seed()),
        Command::Weapons(args) => weapons::weapons(args, seed()),
        Command::Builds(format) => printed(weapons::builds(*format)),
        Command::Check(args) => check::run(args).map(|()| None),
        Command::Giraffe(args) => giraffe::play(args, cli.seed),
        Command::Duel(args) => duel::run(args, seed()),
        Command::Scores(format) => printed(giraffe::scores(*format)),
        Command::Replay { file, format } => giraffe::replay(file, *format),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "neck", &mut script);
            printed(io::stdout().write_all(&script))
        }
        Command::Keys => printed(keys()),
        Command::Man => printed(manual::print()),
    }
}

/// Prints the keys in force.
fn keys() -> io::Result<()> {
    let screens = arcade::bindings_by_screen();
    let load = |folders: Folders| settings::load(&folders.settings_file, &screens);
    let (file, error) = Folders::find().map(load).unwrap_or_default();
    if let Some(error) = error {
        let _ = writeln!(io::stderr(), "warning: {error}");
    }
    output::lines(settings::keys_table(&file.keymap, &screens))
}
