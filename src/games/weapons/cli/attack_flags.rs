//! A flag for each attack rule, made from the table of rules.

use std::ops::RangeInclusive;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::{
    games::weapons::rules::{
        Rule, Rules, parse,
        rule_table::{ARMOUR_CLASSES, Takes, Value},
    },
    text,
};

const HEADING: &str = "Attack rules (for every weapon)";
const BARBARIAN: &str = "barbarian";

pub struct AttackFlags {
    /// With a range of armour classes, these have its first.
    pub rules: Rules,
    /// The range of `--ac 10-20`, in a command that has [`taking_a_range`].
    pub armour_classes: Option<RangeInclusive<i32>>,
}

/// A flag's value, and the range that it starts if one was given.
#[derive(Clone)]
struct Given(Value, Option<RangeInclusive<i32>>);

/// `--ac` for a command that can print a table by armour class.
pub fn taking_a_range(flag: Arg) -> Arg {
    flag.value_parser(armour_classes).help(
        "The armour class, or a range such as 10-20 for a table; without it, every attack hits",
    )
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
    flag.value_parser(move |typed: &str| {
        parse::read_value(rule, typed).map(|value| Given(value, None))
    })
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
                _ => matches.get_one(rule.name()).map(|Given(value, _)| value.clone()),
            };
            rules.set(rule, value);
        }
        if matches.get_flag(BARBARIAN) {
            rules = rules.for_barbarian();
        }
        let given = matches.get_one(Rule::ArmourClass.name());
        Ok(Self { rules, armour_classes: given.and_then(|Given(_, range)| range.clone()) })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

/// Reads `15`, `10-20` or `10..20`.
fn armour_classes(typed: &str) -> Result<Given, String> {
    let class = |typed| text::whole_number(typed, "ac", ARMOUR_CLASSES);
    let folded: String = typed.chars().map(text::fold).collect();
    match folded.split_once('-').or(folded.split_once("..")) {
        Some((first, last)) if !first.trim().is_empty() => {
            let (first, last) = (class(first)?, class(last)?);
            let range = first.min(last)..=first.max(last);
            Ok(Given(Value::Number(*range.start()), Some(range)))
        }
        _ => Ok(Given(Value::Number(class(typed)?), None)),
    }
}
