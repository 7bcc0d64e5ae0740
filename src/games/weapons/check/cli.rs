//! `neck check`.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use clap::{Arg, ArgGroup, Parser};

use super::{
    class::{self, Checked},
    counts::Counts,
    exercise::AnswerKey,
    read::{self, Layout},
    report,
    target::Target,
    verdict::Check,
};
use crate::{
    app::command::{Failure, Format, Outcome, Subcommand, output},
    dice::Seed,
    games::{
        fight::Fighter,
        weapons::{
            cli::{attack_flags::AttackFlags, builds_for},
            rules::{Rule, WeaponSet},
        },
    },
    text,
};

const STANDARD_INPUT: &str = "-";
const AFTER_HELP: &str =
    "A weapon takes the attack rules too, such as --ac 15: see neck weapons --help.

Examples:
  neck check --exercise class
  neck check --fighter \"Sir Connor: 12+3\" --label \"Sir Connor does\" battles
  neck check 2d6 --label \"Great Sword\" runs
  neck check greataxe class.csv --column damage
  neck check 1d20 counts.txt --tally --json

The exit code is 1 if rolls do not fit or a part is wrong, and 2 if a file can't be read.";

/// Test whether someone's rolls fit a weapon, or mark the weapons exercise
#[derive(Parser)]
#[command(name = "check", after_help = AFTER_HELP, mut_args = hide_borrowed_flag)]
#[command(group = ArgGroup::new("layout").args(["exercise", "column", "label", "tally"]))]
pub struct CheckArgs {
    /// The weapon, as for neck weapons; left out with --fighter or --exercise
    // With either of those, this is the first file.
    #[arg(value_name = "WEAPON", required_unless_present_any = ["fighter", "exercise"])]
    weapon: Option<OsString>,
    /// Files of rolls, or folders of such files. Several files give a row each [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Mark the four parts of the weapons exercise, from one run's output in each file
    #[arg(long, conflicts_with = "fighter")]
    exercise: bool,
    /// Check the blows of "NAME: POWER" or "NAME: POWER+BONUS", in place of a weapon
    #[arg(long, value_name = "FIGHTER")]
    fighter: Option<Fighter>,
    /// Read the whole number that follows this text on any line of a program's output
    #[arg(long, value_name = "TEXT", value_parser = label)]
    label: Option<String>,
    /// Read this column of a table that has a header
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Read a total, and how often it was rolled, on each line
    #[arg(long)]
    tally: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    attack: AttackFlags,
}

/// The attack rules, which have a heading of their own, are in `neck weapons --help`. `--plain` is
/// what this command does anyway.
fn hide_borrowed_flag(flag: Arg) -> Arg {
    let is_borrowed = flag.get_help_heading().is_some() || flag.get_id() == "plain";
    flag.hide(is_borrowed)
}

fn label(typed: &str) -> Result<String, &'static str> {
    let is_blank = typed.chars().all(|character| text::fold(character) == ' ');
    if is_blank { Err("give the text that comes before each roll") } else { Ok(typed.into()) }
}

impl Subcommand for CheckArgs {
    const TAKES_FORMULAS: bool = true;

    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        if self.exercise { self.mark_exercise() } else { self.check_rolls() }
    }
}

impl CheckArgs {
    fn mark_exercise(&self) -> Result<Outcome, Failure> {
        if self.attack.rules.rules().any(|rule| rule != Rule::DoubleFrom) {
            let cause = "the exercise follows no attack rules but --double-from; leave them out";
            return Err(Failure::BadArguments(cause.into()));
        }
        let key = AnswerKey::new(&self.attack.rules)
            .map_err(|error| Failure::BadArguments(error.to_string()))?;
        let files = check_each(&self.paths(), |input| Ok(key.mark(&read::exercise::read(input)?)));
        let printed = if self.format.json {
            output::json(&class::json(&files, class::marks_json))
        } else {
            output::lines(class::marks_text(&files))
        };
        outcome(printed, &files, |marks| marks.iter().any(|mark| mark.fits == Some(false)))
    }

    fn check_rolls(&self) -> Result<Outcome, Failure> {
        let target = self.target().map_err(Failure::BadArguments)?;
        let layout = match (&self.column, &self.label) {
            (Some(name), _) => Layout::Column(name),
            (_, Some(label)) => Layout::Label(label),
            _ if self.tally => Layout::Tally,
            _ => Layout::List,
        };
        let paths = self.paths();
        let files = check_each(&paths, |input| {
            let mut counts = Counts::new(&target.damage);
            let notes = read::rolls(input, layout, &mut counts)?;
            Ok(Check::new(&target, counts, notes))
        });
        let has_folder = paths.iter().any(|path| is_folder(path));
        let printed = match &files[..] {
            [(file, Err(error))] if !has_folder => {
                let source = if file == STANDARD_INPUT { "standard input" } else { file };
                return Err(Failure::BadArguments(format!("{}: {error}", text::printable(source))));
            }
            [(_, Ok(check))] if !has_folder && self.format.json => {
                output::json(&report::json(check))
            }
            [(_, Ok(check))] if !has_folder => output::lines(report::plain(check)),
            _ if self.format.json => output::json(&class::json(&files, report::json)),
            _ => output::lines(class::rolls_text(&target, &files)),
        };
        outcome(printed, &files, |check| check.verdict.fits() == Some(false))
    }

    fn target(&self) -> Result<Target, String> {
        let target = match &self.fighter {
            Some(_) if self.attack.rules.rules().next().is_some() => {
                return Err("a fighter's blows follow no attack rules; leave them out".into());
            }
            Some(fighter) => Target::fighter(fighter),
            None => {
                let weapon = self.weapon.as_deref().and_then(|weapon| weapon.to_str());
                let typed = [weapon.ok_or("the weapon is not UTF-8 text")?.to_owned()];
                WeaponSet::with_builds(&typed, &self.attack.rules, &builds_for(&typed))
                    .and_then(|set| Target::weapon(&set))
            }
        };
        target.map_err(|error| error.to_string())
    }

    /// The files and folders that were named, or else standard input.
    fn paths(&self) -> Vec<&Path> {
        let mut paths = Vec::new();
        if self.exercise || self.fighter.is_some() {
            paths.extend(self.weapon.as_ref().map(Path::new));
        }
        paths.extend(self.files.iter().map(PathBuf::as_path));
        if paths.is_empty() {
            paths.push(Path::new(STANDARD_INPUT));
        }
        paths
    }
}

/// What `check` finds in each of `paths`, and in each file of those that are folders.
fn check_each<T>(
    paths: &[&Path],
    check: impl Fn(Box<dyn Read>) -> io::Result<T>,
) -> Vec<Checked<T>> {
    let mut checked = Vec::new();
    for path in paths {
        let name = |path: &Path| path.to_string_lossy().into_owned();
        match files_at(path) {
            Ok(files) => {
                checked.extend(files.iter().map(|file| (name(file), open(file).and_then(&check))));
            }
            Err(error) => checked.push((name(path), Err(error))),
        }
    }
    checked
}

fn is_folder(path: &Path) -> bool {
    path != Path::new(STANDARD_INPUT) && path.is_dir()
}

/// `path` itself, or a folder's files by name, without hidden ones such as `.DS_Store`.
fn files_at(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !is_folder(path) {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in path.read_dir()? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && !entry.path().is_dir() {
            files.push(entry.path());
        }
    }
    if files.is_empty() {
        return Err(io::Error::other("the folder has no files; folders inside it are not read"));
    }
    files.sort_by_cached_key(|file| (file.to_string_lossy().to_lowercase(), file.clone()));
    Ok(files)
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path != Path::new(STANDARD_INPUT) {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        let _ = writeln!(io::stderr(), "Type or paste the input, then {end} on an empty line.");
    }
    Ok(Box::new(io::stdin().lock()))
}

/// The highest exit code of any file. It holds even if the output's pipe was closed early.
fn outcome<T>(
    printed: io::Result<()>,
    files: &[Checked<T>],
    is_wrong: impl Fn(&T) -> bool,
) -> Result<Outcome, Failure> {
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if files.iter().any(|(_, found)| found.is_err()) => Ok(Outcome::Exit(2)),
        _ if files.iter().flat_map(|(_, found)| found).any(is_wrong) => Ok(Outcome::Exit(1)),
        _ => Ok(Outcome::Exit(0)),
    }
}
