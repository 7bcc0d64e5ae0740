//! What each command does: it prints a report, or names a screen to open.

use std::io::{self, Write};

use clap::CommandFactory;

use super::{
    args::{Cli, Command},
    battle, check, duel, giraffe, manual, output,
    result::{Performed, printed},
    weapons,
};
use crate::{
    dice::Seed,
    screens,
    store::{Folders, settings},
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
    let screens = screens::bindings_by_screen();
    let load = |folders: Folders| settings::load(&folders.settings_file, &screens);
    let (file, error) = Folders::find().map(load).unwrap_or_default();
    if let Some(error) = error {
        let _ = writeln!(io::stderr(), "warning: {error}");
    }
    output::lines(settings::keys_table(&file.keymap, &screens))
}
