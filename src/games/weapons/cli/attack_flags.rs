//! A flag for each attack rule, made from the table of rules.

use std::ops::RangeInclusive;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::{
    games::weapons::rules::{
        Rule, Rules, parse,
        rules::{ARMOUR_CLASSES, Takes, Value},
    },
    text,
};

const HEADING: &str = "Attack rules (for every weapon)";
const BARBARIAN: &str = "barbarian";

/// The rules that the flags set.
pub struct AttackFlags(pub Rules);

/// The same flags, where `--ac` may also be a range.
pub struct TableFlags {
    /// With a range, these have its first armour class.
    pub rules: Rules,
    pub armour_classes: Option<RangeInclusive<i32>>,
}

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
        Ok(Self(given(matches, Rule::flags())))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Args for TableFlags {
    fn augment_args(command: Command) -> Command {
        let help =
            "The armour class, or a range such as 10-20 for a table; without it, every attack hits";
        AttackFlags::augment_args(command)
            .mut_arg(Rule::ArmourClass.name(), |flag| flag.help(help).value_parser(armour_classes))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for TableFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let rules = given(matches, Rule::flags().filter(|&rule| rule != Rule::ArmourClass));
        let Some(&(first, last)) = matches.get_one::<(i32, Option<i32>)>(Rule::ArmourClass.name())
        else {
            return Ok(Self { rules, armour_classes: None });
        };
        let rules = rules.with_default(Rule::ArmourClass, first);
        Ok(Self { rules, armour_classes: last.map(|last| first..=last) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// Those of `flags` that were given, with their values.
fn given(matches: &ArgMatches, flags: impl Iterator<Item = Rule>) -> Rules {
    let mut rules = Rules::default();
    for rule in flags {
        let value = match rule.description().takes {
            Takes::Nothing => matches.get_flag(rule.name()).then_some(Value::On),
            _ => matches.get_one(rule.name()).cloned(),
        };
        rules.set(rule, value);
    }
    if matches.get_flag(BARBARIAN) { rules.for_barbarian() } else { rules }
}

/// Reads `15`, or the two ends of `10-20` or `10..20`.
fn armour_classes(typed: &str) -> Result<(i32, Option<i32>), String> {
    let class = |typed| text::whole_number(typed, "ac", ARMOUR_CLASSES);
    let folded: String = typed.chars().map(text::fold).collect();
    match folded.split_once('-').or(folded.split_once("..")) {
        Some((first, last)) if !first.trim().is_empty() => {
            let (first, last) = (class(first)?, class(last)?);
            Ok((first.min(last), Some(first.max(last))))
        }
        _ => Ok((class(typed)?, None)),
    }
}
