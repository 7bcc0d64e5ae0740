//! A flag for each attack rule, made from the table of rules.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::games::weapons::rules::{
    Rule, Rules, parse,
    rules::{Takes, Value},
};

const HEADING: &str = "Attack rules (for every weapon)";
const BARBARIAN: &str = "barbarian";

/// The rules that the flags set.
pub struct AttackFlags(pub Rules);

fn flag(rule: Rule) -> Arg {
    let description = rule.description();
    let flag = Arg::new(description.name)
        .long(description.name)
        .help(description.help)
        .help_heading(HEADING);
    let value_name = match description.takes {
        Takes::Nothing => return flag.action(ArgAction::SetTrue),
        Takes::Dice(_) => "DICE",
        Takes::Number(..) | Takes::Edition | Takes::Bonus => "N",
    };
    let flag = flag.value_name(value_name).allow_negative_numbers(true);
    flag.value_parser(move |typed: &str| parse::read_value(rule, typed))
}

impl Args for AttackFlags {
    fn augment_args(command: Command) -> Command {
        let barbarian = Arg::new(BARBARIAN).long(BARBARIAN).action(ArgAction::SetTrue);
        let barbarian = barbarian.help("The same as --double-from 11").help_heading(HEADING);
        command.args(Rule::flags().map(flag)).arg(barbarian.conflicts_with(Rule::DoubleFrom.name()))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for AttackFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut rules = Rules::default();
        for rule in Rule::flags() {
            let value = match rule.description().takes {
                Takes::Nothing => matches.get_flag(rule.name()).then_some(Value::On),
                _ => matches.get_one(rule.name()).cloned(),
            };
            rules.set(rule, value);
        }
        Ok(Self(if matches.get_flag(BARBARIAN) { rules.for_barbarian() } else { rules }))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
