//! `neck check`.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{
    attack_flags::AttackFlags, output, report_flags::Format, result::Failure, weapons::builds_for,
};
use crate::{
    check::{
        Check, Counts, Target,
        read::{Layout, ReadError, read},
        report,
    },
    text,
    weapons::WeaponSet,
};

#[derive(Args)]
pub struct CheckArgs {
    /// The weapon, as for neck weapons
    #[arg(value_name = "WEAPON")]
    weapon: String,
    /// Whole numbers with spaces, line breaks, commas or semicolons between them [default: standard input]
    file: Option<PathBuf>,
    /// Read this column of a table that has a header
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    attack: AttackFlags,
}

/// Prints the check, and fails if the rolls do not fit.
pub fn run(args: &CheckArgs) -> Result<(), Failure> {
    let typed = std::slice::from_ref(&args.weapon);
    let target = WeaponSet::with_builds(typed, &args.attack.0, &builds_for(typed))
        .and_then(|set| Target::new(&set))
        .map_err(|error| Failure::BadArguments(error.to_string()))?;
    let file = args.file.as_deref().filter(|&file| file != Path::new("-"));
    let mut counts = Counts::new(&target.damage);
    count_rolls(file, args.column.as_deref(), &mut counts).map_err(|error| {
        let source = file.map_or("standard input".into(), Path::to_string_lossy);
        Failure::BadArguments(format!("{}: {error}", text::printable(&source)))
    })?;
    let check = Check::new(&target, counts);
    let printed = if args.format.json {
        output::json(&report::json(&check))
    } else {
        output::lines(report::plain(&check))
    };
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if check.fits() == Some(false) => Err(Failure::RollsDoNotFit),
        _ => Ok(()),
    }
}

fn count_rolls(
    file: Option<&Path>,
    column: Option<&str>,
    counts: &mut Counts,
) -> Result<(), ReadError> {
    if let Some(file) = file {
        return read(File::open(file)?, column.map_or(Layout::List, Layout::Column), counts)
            .map(drop);
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        let _ = writeln!(io::stderr(), "Type or paste the rolls, then {end} on an empty line.");
    }
    read(io::stdin().lock(), column.map_or(Layout::List, Layout::Column), counts).map(drop)
}
