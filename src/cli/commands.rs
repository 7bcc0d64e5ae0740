//! What each command does: it prints a report, or names a screen to open.

use std::{
    io::{self, Write},
    path::Path,
};

use clap::CommandFactory;
use jiff::Timestamp;
use serde_json::json;

use super::{
    Failure,
    args::{Cli, Command, Format, GiraffeArgs, WeaponsArgs},
    output,
};
use crate::{
    dice::Seed,
    giraffe::{Mode, Run, Start, Summary},
    screens::{self, Destination},
    store::{
        Folders,
        runs::{self, StoredRun, StoredRuns},
        settings,
    },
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
        Command::Giraffe(args) if args.daily && cli.seed.is_some() => Err(Failure::BadArguments(
            "--daily has its own seed: leave out --seed or --daily".into(),
        )),
        Command::Giraffe(args) => Ok(Some(giraffe(args, seed()))),
        Command::Duel(args) => super::duel::run(args, seed()),
        Command::Scores(format) => printed(scores(*format)),
        Command::Replay { file, format } => replay(file, *format),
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

fn giraffe(args: &GiraffeArgs, seed: Seed) -> Destination {
    let start = Start { neck: args.neck, lives: args.lives };
    let run = if args.daily {
        Run::daily(Mode::Classic, runs::utc_date(Timestamp::now()), start)
    } else {
        Run::new(Mode::Classic, seed, start)
    };
    Destination::Giraffe(screens::giraffe::Setup { run, is_demo: args.demo }.into())
}

fn entry_json(entry: &StoredRun) -> serde_json::Value {
    let Summary { score, kisses, best_streak, level, .. } = entry.summary;
    json!({
        "score": score, "seed": entry.seed, "neck": entry.start.neck, "lives": entry.start.lives,
        "replay": entry.path.to_string_lossy(),
        "kisses": kisses, "best_streak": best_streak, "level": level, "date": entry.played,
    })
}

fn scores(format: Format) -> io::Result<()> {
    let library =
        Folders::find().map(|folders| StoredRuns::read(&folders.runs)).unwrap_or_default();
    for error in &library.skipped {
        let _ = writeln!(io::stderr(), "warning: skipped {error}");
    }
    if format.json {
        return output::json(
            &json!({"scores": library.runs.iter().map(entry_json).collect::<Vec<_>>()}),
        );
    } else if library.runs.is_empty() {
        return output::lines(["No runs yet. Play one with: neck giraffe".into()]);
    }
    let rows = (1..).zip(&library.runs).map(|(rank, entry): (u32, _)| {
        let (Summary { score, best_streak, level, .. }, Start { neck, lives }) =
            (entry.summary, entry.start);
        let (date, path) = (entry.date(), text::printable(&entry.path.to_string_lossy()));
        format!(
            "{rank:>4} {score:>9} {best_streak:>7} {level:>6} {neck:>5} {lives:>6}  {date}  {path}"
        )
    });
    output::lines(
        ["Rank     Score  Streak  Level  Neck  Lives  Date        Replay".into()]
            .into_iter()
            .chain(rows),
    )
}

fn replay(file: &Path, format: Format) -> Performed {
    let (entry, run) = runs::read(file)?;
    if wants_screen(format) {
        return Ok(Some(Destination::Replay(run.into())));
    } else if format.json {
        return printed(output::json(&entry_json(&entry)));
    }
    let (Summary { score, kisses, best_streak, level, .. }, Start { neck, lives }) =
        (entry.summary, entry.start);
    printed(output::lines([
        format!("Score {score}"),
        format!("Kisses {kisses}, best streak {best_streak}, level {level}"),
        format!(
            "Played on {} with --seed {} --neck {neck} --lives {lives}",
            entry.date(),
            entry.seed
        ),
    ]))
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
