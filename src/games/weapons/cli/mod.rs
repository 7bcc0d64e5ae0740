//! `neck weapons` and `neck builds`.

pub mod attack_flags;

use std::io::{self, Write};

use clap::Parser;
use serde_json::json;

use attack_flags::AttackFlags;

use super::rules::{
    Builds, CLASSIC_PAIR, CLASSIC_TRIALS, Comparison, MAX_WEAPONS, WeaponSet,
    comparison::Barbarian, report, written::Build,
};
use super::{
    MENU_ROW,
    screen::{Setup, WeaponsScreen},
    store,
};
use crate::{
    app::{
        command::{
            Failure, FirstScreen, Format, Outcome, Subcommand, output, printed, trial_count,
        },
        files::Folders,
    },
    dice::{Cancellation, Seed},
    text,
};

const WEAPONS_EXAMPLES: &str = "Rules for one line, which have no flag:
  if-hit, if-crit, if-no-crit  The line happens only after a hit, a critical hit, or none
  save-half DC, save-none DC   No attack roll: the target saves for half, or for no damage
  no-weapon, ranged            A spell or a fist gets no gwf or savage-attacker, and a bow no gwf

Examples:
  neck weapons --lesson
  neck weapons 4d6kh3 3d6+2 --trials 1,000,000 --plain
  neck weapons @Rogue '@Paladin, advantage' --ac 16
  neck weapons --ac 15 --to-hit 7 'shortsword+4, vex, then scimitar, first-hit 3d6'
  neck weapons 'Fireball: 8d6, save-half 15' --target-save 2 --distribution";

/// Great Axe against Great Sword, or any other dice and whole turns
#[derive(Parser)]
#[command(name = "weapons", after_help = WEAPONS_EXAMPLES)]
pub struct WeaponsArgs {
    /// One to four weapons, each '[LABEL:] DICE [, RULE]... [, then DICE [, RULE]...]...', '@BUILD'
    /// or a pasted attack or stat block; a rule is a flag without its dashes
    #[arg(value_name = "WEAPON")]
    weapons: Vec<String>,
    /// How many trials to roll; 0 gives the exact figures alone
    #[arg(long, value_name = "N", value_parser = trial_count, default_value_t = CLASSIC_TRIALS, allow_negative_numbers = true)]
    trials: u64,
    /// Reveal the four parts of the exercise one at a time
    #[arg(long)]
    lesson: bool,
    #[command(flatten)]
    format: Format,
    /// Print a row for each trial
    #[arg(long, conflicts_with_all = ["plain", "json"])]
    csv: bool,
    /// Print CSV with a row for each damage: each weapon's exact chance of it, and of at least it
    #[arg(long, conflicts_with_all = ["plain", "json"])]
    distribution: bool,
    #[command(flatten)]
    attack: AttackFlags,
}

impl Subcommand for WeaponsArgs {
    const SHARED_FLAGS: &[&str] = &["seed", "theme", "colours"];
    const TAKES_FORMULAS: bool = true;

    fn run(self, seed: Option<Seed>) -> Result<Outcome, Failure> {
        let seed = seed.unwrap_or_else(Seed::random);
        let set = read_set(&self)?;
        set.check_flags().map_err(|error| Failure::BadArguments(error.to_string()))?;
        let is_table = self.csv || self.distribution;
        let is_screen = !is_table && self.format.wants_screen();
        let shows_exercise = if is_screen {
            self.lesson || set.has_axe_and_sword()
        } else {
            !is_table && !self.format.json
        };
        let barbarian = if shows_exercise { Barbarian::Added } else { Barbarian::LeftOut };
        let comparison = Comparison::new(set, seed, barbarian, Cancellation::NEVER)
            .map_err(|error| Failure::BadArguments(error.to_string()))?;
        let trials = self.trials;
        if is_screen {
            let setup = Setup { comparison, trials, is_lesson: self.lesson };
            let screen =
                FirstScreen::new(MENU_ROW.title, |context| WeaponsScreen::new(setup, context));
            return Ok(Outcome::Open(screen));
        }
        if is_table {
            for note in comparison.main.set.notes() {
                let _ = writeln!(io::stderr(), "note: {note}");
            }
            let written = if self.distribution {
                report::distribution_csv(&comparison, output::stdout())
            } else {
                let bar = output::csv_progress(trials);
                report::csv(&comparison, trials, output::stdout(), |done| bar.set_position(done))
            };
            return printed(written.map_err(output::csv_cause));
        }

        let bar = output::progress(trials);
        let comparison = comparison
            .run_with_progress(trials, Cancellation::NEVER, |done, _| bar.set_position(done));
        drop(bar);
        let comparison = comparison.map_err(io::Error::other)?;
        printed(if self.format.json {
            output::json(&report::json(&comparison))
        } else {
            output::lines(report::plain(&comparison))
        })
    }
}

fn read_set(args: &WeaponsArgs) -> Result<WeaponSet, Failure> {
    let typed = match args.weapons.len() {
        0 => CLASSIC_PAIR.map(String::from).into(),
        1..=MAX_WEAPONS => args.weapons.clone(),
        count => {
            return Err(Failure::BadArguments(format!(
                "{count} weapons are over the limit of {MAX_WEAPONS}; put quotes round one that has spaces"
            )));
        }
    };
    let character = &args.attack.0;
    let builds = builds_for(&typed);
    WeaponSet::with_builds(&typed, character, &builds).map_err(|error| {
        let is_split = typed.len() > 1
            && WeaponSet::with_builds(&[typed.join(" ")], character, &builds).is_ok();
        let hint =
            if is_split { "\nIf these words are one weapon, put quotes round them." } else { "" };
        Failure::BadArguments(format!("{error}{hint}"))
    })
}

/// The builds that some weapons can name. None is read unless one of them has an `@`.
pub fn builds_for(typed: &[String]) -> Builds {
    let names_a_build = typed.iter().flat_map(|typed| typed.chars()).any(|c| text::fold(c) == '@');
    if names_a_build { load_builds() } else { Builds::NONE }
}

/// Every build, after a warning for each line of the player's file that is left out.
fn load_builds() -> Builds {
    let Some(path) = Folders::find().map(|folders| store::builds_file(&folders)) else {
        return Builds::default();
    };
    let warn =
        |warning: String| drop(writeln!(io::stderr(), "warning: {}", text::printable(&warning)));
    let builds = store::load(&path).map_err(|error| warn(error.to_string())).unwrap_or_default();
    for problem in &builds.problems {
        warn(format!("{}, {problem}", path.display()));
    }
    builds
}

/// List the builds that @NAME stands for in neck weapons
#[derive(Parser)]
#[command(name = "builds", after_help = "Examples:\n  neck builds\n  neck builds --json")]
pub struct BuildsArgs {
    #[command(flatten)]
    format: Format,
}

impl Subcommand for BuildsArgs {
    fn run(self, _seed: Option<Seed>) -> Result<Outcome, Failure> {
        printed(print_builds(self.format))
    }
}

/// Lists the builds: in text, as lines that can be pasted into the player's file.
fn print_builds(format: Format) -> io::Result<()> {
    let builds = load_builds();
    if format.json {
        let entry = |build: &Build| {
            json!({
                "name": build.name,
                "text": build.text,
                "built_in": build.is_built_in,
                "assumes": build.weapon.assumption,
            })
        };
        return output::json(
            &json!({"builds": builds.all().iter().map(entry).collect::<Vec<_>>()}),
        );
    }
    let texts = |is_built_in: bool| {
        let builds = builds.all().iter().filter(move |build| build.is_built_in == is_built_in);
        builds.flat_map(move |build| {
            let assumption = build.weapon.assumption.as_ref().filter(|_| is_built_in);
            [build.text.clone()].into_iter().chain(assumption.map(|words| format!("  # {words}")))
        })
    };
    let file =
        Folders::find().map(|folders| format!(", from {}", store::builds_file(&folders).display()));
    let mut lines = vec![text::printable(&format!("# Your own{}", file.unwrap_or_default()))];
    lines.extend(texts(false));
    lines.extend([
        String::new(),
        "# Built in, at level 5. Compare them as in: neck weapons @Rogue @Paladin --ac 16".into(),
    ]);
    lines.extend(texts(true));
    output::lines(lines)
}
