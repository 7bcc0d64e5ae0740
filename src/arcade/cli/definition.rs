//! The whole command line as clap sees it. The help, the completions and the man page come from it.

use clap::{Arg, CommandFactory, Parser};

use super::{commands::OWN_COMMANDS, settings_flags};
use crate::{app::command::Command, dice::Seed, games::GAMES};

const EXAMPLES: &str = "Examples:
  neck                          the menu
  neck giraffe --daily          today's short journey
  neck weapons 1d12 2d6 --plain";

/// A terminal arcade: a duel with true odds, exact dice for any weapon, and giraffes to kiss
#[derive(Parser)]
#[command(name = "neck", version, after_help = EXAMPLES)]
pub struct TopLevel {
    /// The same seed gives the same battle, rolls and herd
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
}

/// The games' commands, and then the arcade's own.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    GAMES.iter().flat_map(|game| game.commands).chain(OWN_COMMANDS)
}

/// The command that is typed as `name`.
pub fn command_named(name: &str) -> Option<&'static Command> {
    commands().find(|command| (command.definition)().get_name() == name)
}

/// `neck` with all its commands.
pub fn program() -> clap::Command {
    let mut program = TopLevel::command().args(settings_flags::flags());
    let shared_flags: Vec<Arg> = program.get_arguments().cloned().collect();
    for command in commands() {
        // A command's own copy of a global flag takes the place of the one that it would inherit.
        let is_unused = |flag: &&Arg| !command.shared_flags.contains(&flag.get_id().as_str());
        let hidden = shared_flags.iter().filter(is_unused).map(|flag| flag.clone().hide(true));
        program = program.subcommand((command.definition)().args(hidden));
    }
    let credits: Vec<&str> = GAMES.iter().filter_map(|game| game.credits).collect();
    program.after_long_help(format!("{EXAMPLES}\n\nCredits:\n{}", credits.join("\n\n")))
}
