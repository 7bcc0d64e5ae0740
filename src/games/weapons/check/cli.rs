//! `neck check`.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::Parser;

use super::{
    Check, Counts, Target,
    class::{self, CheckedFile},
    read::{Layout, ReadError, ReadNote, read},
    report,
};
use crate::{
    app::command::{Failure, Format, Outcome, Subcommand, output},
    dice::Seed,
    games::{
        fight::Fighter,
        weapons::{
            cli::{attack_flags::AttackFlags, builds_for},
            rules::WeaponSet,
        },
    },
    text,
};

const STANDARD_INPUT: &str = "-";

/// Test whether someone's rolls fit a weapon
#[derive(Parser)]
#[command(
    name = "check",
    after_help = "Examples:
  python3 sword.py | neck check 2d6
  neck check 1d20 rolls.txt --json
  neck check greataxe class.csv --column damage
  neck check 2d6 --label 'Great Sword' class/*.txt
  neck check --fighter 'Sir Connor: 12+3' --label 'Sir Connor does' battles.txt

The exit code is 1 if the rolls do not fit, and 2 if they can't be read."
)]
pub struct CheckArgs {
    /// The weapon, as for neck weapons; left out with --fighter
    // With --fighter, this is the first file.
    #[arg(value_name = "WEAPON", required_unless_present = "fighter")]
    weapon: Option<OsString>,
    /// Whole numbers with spaces, line breaks, commas or semicolons between them. Several files give a row each [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Read this column of a table that has a header
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Read the whole number that follows this text on any line of a program's output
    #[arg(long, value_name = "TEXT", conflicts_with = "column", value_parser = label)]
    label: Option<String>,
    /// Check the blows of 'NAME: POWER' or 'NAME: POWER+BONUS', in place of a weapon
    #[arg(long, value_name = "FIGHTER")]
    fighter: Option<Fighter>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    attack: AttackFlags,
}

fn label(typed: &str) -> Result<String, &'static str> {
    let is_blank = typed.chars().all(|character| text::fold(character) == ' ');
    if is_blank { Err("give the text that comes before each roll") } else { Ok(typed.into()) }
}

impl Subcommand for CheckArgs {
    const TAKES_FORMULAS: bool = true;

    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        let target = target(&self).map_err(Failure::BadArguments)?;
        let layout = (self.column.as_deref().map(Layout::Column))
            .or(self.label.as_deref().map(Layout::Label))
            .unwrap_or(Layout::List);
        let first_file = self.weapon.iter().filter(|_| self.fighter.is_some()).map(Path::new);
        let mut paths: Vec<&Path> =
            first_file.chain(self.files.iter().map(PathBuf::as_path)).collect();
        if paths.is_empty() {
            paths.push(Path::new(STANDARD_INPUT));
        }
        let files: Vec<CheckedFile> =
            paths.iter().map(|path| check(path, layout, &target)).collect();
        let printed = match (&files[..], self.format.json) {
            ([(file, Err(error))], _) => {
                let source = if file == STANDARD_INPUT { "standard input" } else { file };
                return Err(Failure::BadArguments(format!("{}: {error}", text::printable(source))));
            }
            ([(_, Ok(check))], true) => output::json(&report::json(check)),
            ([(_, Ok(check))], false) => output::lines(report::plain(check)),
            (_, true) => output::json(&class::json(&files)),
            (_, false) => output::lines(class::plain(&target, &files)),
        };
        let mut checks = files.iter().flat_map(|(_, check)| check);
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ if files.iter().any(|(_, check)| check.is_err()) => Ok(Outcome::Exit(2)),
            _ if checks.any(|check| check.fits() == Some(false)) => Ok(Outcome::Exit(1)),
            _ => Ok(Outcome::Exit(0)),
        }
    }
}

fn target(args: &CheckArgs) -> Result<Target, String> {
    let target = match &args.fighter {
        Some(_) if args.attack.0.rules().next().is_some() => {
            return Err("a fighter's blows follow no attack rules; leave them out".into());
        }
        Some(fighter) => Target::fighter(fighter),
        None => {
            let weapon = args.weapon.as_deref().and_then(|weapon| weapon.to_str());
            let typed = [weapon.ok_or("the weapon is not UTF-8 text")?.to_owned()];
            WeaponSet::with_builds(&typed, &args.attack.0, &builds_for(&typed))
                .and_then(|set| Target::new(&set))
        }
    };
    target.map_err(|error| error.to_string())
}

fn check<'a>(path: &Path, layout: Layout, target: &'a Target) -> CheckedFile<'a> {
    let mut counts = Counts::new(&target.damage);
    let check = count_rolls(path, layout, &mut counts).map(|note| Check::new(target, counts, note));
    (path.to_string_lossy().into(), check.map_err(|error| error.to_string()))
}

fn count_rolls(
    path: &Path,
    layout: Layout,
    counts: &mut Counts,
) -> Result<Option<ReadNote>, ReadError> {
    if path != Path::new(STANDARD_INPUT) {
        return read(File::open(path)?, layout, counts);
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        let _ = writeln!(io::stderr(), "Type or paste the rolls, then {end} on an empty line.");
    }
    read(io::stdin().lock(), layout, counts)
}
