//! `neck weapons` and `neck builds`.

pub mod attack_flags;

use std::{
    io::{self, Read, Write},
    ops::RangeInclusive,
    sync::Arc,
};

use clap::Parser;
use serde_json::json;

use attack_flags::AttackFlags;

use super::rules::{
    Builds, CLASSIC_PAIR, CLASSIC_TRIALS, Comparison, MAX_WEAPONS, Question, Rule, WeaponSet,
    comparison::Barbarian,
    completion,
    report::{self, ArmourTable},
    rule_table::Reach,
    written::Build,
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
        files::{Folders, decoded},
    },
    dice::{Cancellation, Seed},
    text,
};

const EXAMPLES: &str = r#"Examples:
  neck weapons --lesson
  neck weapons 4d6kh3 3d6+2 --trials 1000000 --plain
  neck weapons Rogue "Paladin, advantage" --ac 16
  neck weapons Rogue Ranger Wizard --ac 10-20
  neck weapons --ac 15 --to-hit 7 "shortsword+4, vex, then scimitar, sneak-attack 3d6"
  neck weapons "Fireball: 8d6, save-half 15" --target-save 2 --distribution"#;
/// More than the longest weapon can take.
const MAX_INPUT_BYTES: u64 = 1 << 16;

/// The rules that have no flag, and then the examples.
fn after_help() -> String {
    let rules = Rule::ALL.into_iter().filter(|rule| rule.description().reach == Reach::WrittenLine);
    let rows = rules.map(|rule| (rule.example(), rule.description().help));
    let rows = rows.chain([("plus 1d6".into(), completion::PLUS_HELP)]);
    let rows: Vec<String> = rows.map(|(rule, help)| format!("  {rule:<18}{help}")).collect();
    format!("Rules for one line, which have no flag:\n{}\n\n{EXAMPLES}", rows.join("\n"))
}

/// Great Axe against Great Sword, or any other dice and whole turns
#[derive(Parser)]
#[command(name = "weapons", after_help = after_help(), mut_arg("ac", attack_flags::taking_a_range))]
pub struct WeaponsArgs {
    /// One to four weapons, each "[LABEL:] DICE [, RULE]... [, then DICE [, RULE]...]...", a
    /// build's name, a pasted attack or stat block, or - to read one from standard input; a rule is
    /// a flag without its dashes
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
        if let Some(classes) = self.attack.armour_classes.clone() {
            let set = Arc::unwrap_or_clone(read_question(&self, false)?.set);
            return self.print_armour_table(set, classes, seed);
        }
        let is_table = self.csv || self.distribution;
        let is_screen = !is_table && self.format.wants_screen();
        let question = read_question(&self, is_screen)?;
        let set = Arc::clone(&question.set);
        set.check_flags().map_err(bad_arguments)?;
        let shows_exercise = if is_screen {
            self.lesson || set.has_axe_and_sword()
        } else {
            !is_table && !self.format.json && !set.has_real_turn()
        };
        let barbarian = if shows_exercise { Barbarian::Added } else { Barbarian::LeftOut };
        let comparison =
            Comparison::new(set, seed, barbarian, Cancellation::NEVER).map_err(bad_arguments)?;
        let trials = self.trials;
        if is_screen {
            let setup = Setup { question, comparison, trials, is_lesson: self.lesson };
            let screen =
                FirstScreen::new(MENU_ROW.title, |context| WeaponsScreen::new(setup, context));
            return Ok(Outcome::Open(screen));
        }
        if is_table {
            print_notes(&comparison.main.set);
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

impl WeaponsArgs {
    fn print_armour_table(
        &self,
        mut set: WeaponSet,
        classes: RangeInclusive<i32>,
        seed: Seed,
    ) -> Result<Outcome, Failure> {
        if self.distribution || self.lesson {
            return Err(bad_arguments(
                "--distribution and --lesson are for one armour class: give one, as in --ac 15",
            ));
        }
        // The table tries every weapon against each class, even a build that has its own.
        set.character.set(Rule::ArmourClass, None);
        set.check_flags().map_err(bad_arguments)?;
        let comparison = Comparison::new(set, seed, Barbarian::LeftOut, Cancellation::NEVER)
            .map_err(bad_arguments)?;
        let table = ArmourTable::new(&comparison.main, classes).map_err(bad_arguments)?;
        printed(if self.csv {
            print_notes(&comparison.main.set);
            table.csv(output::stdout()).map_err(output::csv_cause)
        } else if self.format.json {
            output::json(&table.json())
        } else {
            output::lines(table.plain())
        })
    }
}

fn bad_arguments(cause: impl std::fmt::Display) -> Failure {
    Failure::BadArguments(cause.to_string())
}

/// CSV has no place for notes, so they go to standard error.
fn print_notes(set: &WeaponSet) {
    for note in set.notes() {
        let _ = writeln!(io::stderr(), "note: {note}");
    }
}

/// A missing number is refused, unless the dashboard will open and can ask for it.
fn read_question(args: &WeaponsArgs, is_screen: bool) -> Result<Question, Failure> {
    let mut typed = match args.weapons.len() {
        0 => CLASSIC_PAIR.map(String::from).into(),
        1..=MAX_WEAPONS => args.weapons.clone(),
        count => {
            return Err(bad_arguments(format!(
                "{count} weapons are over the limit of {MAX_WEAPONS}; \
                 put double quotes round one that has spaces"
            )));
        }
    };
    match &mut typed.iter_mut().filter(|typed| *typed == "-").collect::<Vec<_>>()[..] {
        [] => {}
        [only] => **only = read_standard_input()?,
        _ => return Err(bad_arguments("standard input holds one weapon: give - only once")),
    }
    let character = &args.attack.rules;
    let builds = builds_for(&typed);
    let question = if is_screen {
        Question::read(&typed, character, &builds)
    } else {
        WeaponSet::with_builds(&typed, character, &builds).map(Question::from)
    };
    question.map_err(|error| {
        let is_readable = |typed: &str| builds.read(typed).is_ok();
        let is_split = !is_readable(&error.typed) && is_readable(&typed.join(" "));
        let hint =
            if is_split { "\nIf these words are one weapon, put quotes round them." } else { "" };
        bad_arguments(format!("{error}{hint}"))
    })
}

fn read_standard_input() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let length = decoded(io::stdin()).take(MAX_INPUT_BYTES).read_to_end(&mut bytes)?;
    if u64::try_from(length) == Ok(MAX_INPUT_BYTES) {
        return Err(bad_arguments("standard input is over the limit of 10,000 characters"));
    }
    match String::from_utf8(bytes) {
        Ok(weapon) if weapon.trim().is_empty() => {
            Err(bad_arguments("standard input is empty: pipe a weapon or a stat block into it"))
        }
        Ok(weapon) => Ok(weapon.trim().into()),
        Err(_) => Err(bad_arguments("standard input is not UTF-8 text: save it as UTF-8")),
    }
}

/// The builds that the weapons `typed` can name. The player's file is read only if one may do so.
pub fn builds_for(typed: &[String]) -> Builds {
    let may_name_a_build = typed.iter().any(|typed| Builds::NONE.read(typed).is_err());
    if may_name_a_build { load_builds() } else { Builds::NONE }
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

/// List the builds, whose names are weapons in neck weapons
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
            &json!({"builds": builds.all().into_iter().map(entry).collect::<Vec<_>>()}),
        );
    }
    let file =
        Folders::find().map(|folders| format!(", from {}", store::builds_file(&folders).display()));
    let mut lines = vec![text::printable(&format!("# Your own{}", file.unwrap_or_default()))];
    let (built_in, own): (Vec<_>, Vec<_>) =
        builds.all().into_iter().partition(|build| build.is_built_in);
    lines.extend(own.iter().map(|build| build.text.clone()));
    lines.push(
        "\n# Built in, at level 5. Compare them as in: neck weapons Rogue Paladin --ac 16".into(),
    );
    for build in built_in {
        lines.push(build.text.clone());
        lines.extend(build.weapon.assumption.iter().map(|assumption| format!("  # {assumption}")));
    }
    output::lines(lines)
}
