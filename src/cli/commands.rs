//! What each command does: it prints a report, or names a screen to open.

use std::io::{self, Write};

use clap::CommandFactory;

use super::{
    Failure,
    args::{Cli, Command, Format, WeaponsArgs},
    giraffe, output,
};
use crate::{
    dice::Seed,
    screens::{self, Destination},
    store::{Folders, settings},
    terminal, text,
    weapons::{self, CLASSIC_PAIR, Comparison, MAX_WEAPONS, WeaponSet},
};

/// A screen to open, or `None` once a report has been printed.
pub type Performed = Result<Option<Destination>, Failure>;

/// Carries out a command line.
pub fn perform(command: &Command, cli: &Cli) -> Performed {
    let seed = || cli.seed.unwrap_or_else(Seed::random);
    match command {
        Command::Battle(args) => super::battle::run(args, seed()),
        Command::Weapons(args) => weapons(args, seed()),
        Command::Check(args) => super::check::run(args).map(|()| None),
        Command::Giraffe(args) => giraffe::play(args, cli.seed),
        Command::Duel(args) => super::duel::run(args, seed()),
        Command::Scores(format) => printed(giraffe::scores(*format)),
        Command::Replay { file, format } => giraffe::replay(file, *format),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "neck", &mut script);
            printed(io::stdout().write_all(&script))
        }
        Command::Keys => printed(keys()),
        Command::Man => printed(super::manual::print()),
    }
}

pub fn printed(result: io::Result<()>) -> Performed {
    Ok(result.map(|()| None)?)
}

pub fn wants_screen(format: Format) -> bool {
    !format.plain && !format.json && terminal::supports_full_screen()
}

fn weapons(args: &WeaponsArgs, seed: Seed) -> Performed {
    let set = match args.weapons.len() {
        0 => WeaponSet::new(&CLASSIC_PAIR, &args.attack.0),
        1..=MAX_WEAPONS => WeaponSet::new(&args.weapons, &args.attack.0),
        count => {
            return Err(Failure::BadArguments(format!(
                "{count} weapons are over the limit of {MAX_WEAPONS}; put quotes round one that has spaces"
            )));
        }
    };
    let comparison = set.and_then(|set| Comparison::new(set, seed));
    let comparison = comparison.map_err(|error| {
        let is_split = args.weapons.len() > 1
            && WeaponSet::new(&[args.weapons.join(" ")], &args.attack.0).is_ok();
        let hint =
            if is_split { "\nIf these words are one weapon, put quotes round them." } else { "" };
        Failure::BadArguments(format!("{error}{hint}"))
    })?;
    let trials = args.trials;
    if args.csv {
        let bar = output::csv_progress(trials);
        let written = weapons::report::csv(&comparison, trials, output::stdout(), |done| {
            bar.set_position(done);
        });
        return printed(written.map_err(output::csv_cause));
    } else if wants_screen(args.format) {
        return Ok(Some(Destination::Weapons(
            screens::weapons::Setup { comparison, trials, is_lesson: args.lesson }.into(),
        )));
    }

    let bar = output::progress(trials);
    let comparison = if args.format.json { comparison } else { comparison.with_barbarian() }.run(
        trials,
        |done, _| {
            bar.set_position(done);
            true
        },
    );
    drop(bar);
    printed(if args.format.json {
        output::json(&weapons::report::json(&comparison))
    } else {
        output::lines(weapons::report::plain(&comparison))
    })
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
