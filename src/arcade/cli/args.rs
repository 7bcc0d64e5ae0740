//! The command line. The help, the completions and the man page all come from here.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::settings_flags::SettingsFlags;
use crate::{
    app::command::Format,
    dice::Seed,
    games::{
        battle::cli::BattleArgs,
        duel::cli::DuelArgs,
        giraffe::cli::GiraffeArgs,
        weapons::{
            check::cli::CheckArgs,
            cli::{WEAPONS_EXAMPLES, WeaponsArgs},
        },
    },
};

const EXAMPLES: &str = "Examples:
  neck                          the menu
  neck giraffe --daily          today's short journey
  neck weapons 1d12 2d6 --plain";

/// The licence of the weapon table asks for these very words.
const CREDITS: &str = "This work includes material from the System Reference Document 5.2.1 \
(\"SRD 5.2.1\") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD \
5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at \
https://creativecommons.org/licenses/by/4.0/legalcode.";

/// A terminal arcade: a duel with true odds, exact dice for any weapon, and giraffes to kiss
#[derive(Parser)]
#[command(
    name = "neck",
    version,
    after_help = EXAMPLES,
    after_long_help = format!("{EXAMPLES}\n\nCredits:\n{CREDITS}")
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The same seed gives the same battle, rolls and herd
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,

    #[command(flatten)]
    pub settings: SettingsFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Sir Connor against Live Yug, or any two fighters
    #[command(after_help = "Examples:
  neck battle
  neck battle --seed 7 --plain
  neck battle 'Ada: 20' 'Grace: 9+8' --trials 10000 --json")]
    Battle(BattleArgs),

    /// Great Axe against Great Sword, or any other dice and whole turns
    #[command(after_help = WEAPONS_EXAMPLES)]
    Weapons(WeaponsArgs),

    /// List the builds that @NAME stands for in neck weapons
    #[command(after_help = "Examples:\n  neck builds\n  neck builds --json")]
    Builds(Format),

    /// Test whether someone's rolls fit a weapon
    #[command(after_help = "Examples:
  python3 sword.py | neck check 2d6
  neck check 1d20 rolls.txt --json
  neck check greataxe class.csv --column damage
  neck check 2d6 --label 'Great Sword' class/*.txt
  neck check --fighter 'Sir Connor: 12+3' --label 'Sir Connor does' battles.txt

The exit code is 1 if the rolls do not fit, and 2 if they can't be read.")]
    Check(CheckArgs),

    /// Stretch your neck and kiss the giraffes that walk by
    #[command(after_help = "Examples:
  neck giraffe
  neck giraffe --daily
  neck giraffe --classic --lives 9 --toggle
  neck giraffe --ghost friend.json")]
    Giraffe(GiraffeArgs),

    /// Take Sir Connor's sword against five foes, with a coach that knows the odds
    #[command(after_help = "Examples:
  neck duel
  neck duel 'Ada: 12+3' 'Grace: 16'
  neck duel --seed 7 --json")]
    Duel(DuelArgs),

    /// List the giraffe game's high scores
    #[command(after_help = "Examples:\n  neck scores\n  neck scores --json")]
    Scores(Format),

    /// Watch a stored run, or print its result
    #[command(after_help = "Examples:\n  neck replay run.json\n  neck replay run.json --json")]
    Replay {
        /// A run, as listed by neck scores
        file: PathBuf,
        #[command(flatten)]
        format: Format,
    },

    /// Print every action with its keys, as TOML for the settings file
    #[command(after_help = "Examples:\n  neck keys\n  neck keys | grep stretch")]
    Keys,

    /// Print a completion script for a shell
    #[command(
        after_help = "Examples:\n  source <(neck completions bash)\n  neck completions fish | source"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },

    /// Print the manual page
    #[command(after_help = "Examples:\n  neck man | man -l -\n  neck man > neck.1")]
    Man,
}
