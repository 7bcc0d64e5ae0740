//! A flag for each attack rule, made from the table of rules.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::weapons::{Rule, Rules};

const HEADING: &str = "Attack rules (for every weapon)";
const BARBARIAN: &str = "barbarian";

/// The rules that the flags set.
pub struct AttackFlags(pub Rules);

fn flag(rule: Rule) -> Arg {
    let description = rule.description();
    let flag = Arg::new(description.flag).long(description.flag).help(description.help);
    if description.values.is_none() {
        return flag.action(ArgAction::SetTrue).help_heading(HEADING);
    }
    let flag = flag.value_name("N").allow_negative_numbers(true).help_heading(HEADING);
    flag.value_parser(move |typed: &str| rule.read_value(typed))
}

impl Args for AttackFlags {
    fn augment_args(command: Command) -> Command {
        let barbarian = Arg::new(BARBARIAN).long(BARBARIAN).action(ArgAction::SetTrue);
        let barbarian = barbarian.help("The same as --double-from 11").help_heading(HEADING);
        command
            .args(Rule::ALL.map(flag))
            .arg(barbarian.conflicts_with(Rule::DoubleFrom.description().flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for AttackFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut rules = Rules::default();
        for rule in Rule::ALL {
            let description = rule.description();
            let value = match description.values {
                Some(_) => matches.get_one(description.flag).copied(),
                None => matches.get_flag(description.flag).then_some(1),
            };
            rules.set(rule, value);
        }
        Ok(Self(if matches.get_flag(BARBARIAN) { rules.for_barbarian() } else { rules }))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
