//! The flags that stand for settings, and win over the settings file.

use clap::{
    Arg, ArgAction, ArgMatches,
    builder::{PossibleValue, PossibleValuesParser},
};

use crate::{
    app::settings::{Flag, Setting, Settings},
    arcade,
};

const HEADING: &str = "Settings (these win over the settings file)";

/// The flags of every setting.
pub fn flags() -> Vec<Arg> {
    let flags = arcade::all_settings().into_iter().flat_map(flags_of);
    flags.map(|flag| flag.global(true).help_heading(HEADING)).collect()
}

fn flags_of(setting: &Setting) -> Vec<Arg> {
    let named = Arg::new(setting.name).long(setting.name.replace('_', "-"));
    match setting.flag {
        None => Vec::new(),
        Some(Flag::Value(help)) => {
            let flag = named.help(help).value_name(setting.name.to_uppercase());
            let flag = flag.value_parser(choices(setting)).ignore_case(true);
            vec![if setting.name == "colours" { flag.alias("colors") } else { flag }]
        }
        Some(Flag::Switch(help)) => {
            let flag = named.help(help).value_name("BOOL").value_parser(["true", "false"]);
            vec![flag.num_args(0..=1).require_equals(true).default_missing_value("true")]
        }
        Some(Flag::EachChoice(helps)) => {
            let flag = |(&choice, &help): (&&'static str, &&'static str)| {
                let others = setting.choices.iter().filter(|&&other| other != choice);
                let flag = Arg::new(choice).long(choice).help(help);
                flag.action(ArgAction::SetTrue).overrides_with_all(others)
            };
            setting.choices.iter().zip(helps).map(flag).collect()
        }
    }
}

fn choices(setting: &Setting) -> PossibleValuesParser {
    PossibleValuesParser::new(setting.choices.iter().map(|&choice| {
        let aliases = setting.aliases.iter().filter(|&&(_, meant)| meant == choice);
        PossibleValue::new(choice).aliases(aliases.map(|&(alias, _)| alias))
    }))
}

/// Lays the flags in `matches` over `settings`.
pub fn apply(matches: &ArgMatches, settings: &mut Settings) {
    for setting in arcade::all_settings() {
        let choice = match setting.flag {
            None => None,
            Some(Flag::EachChoice(_)) => {
                setting.choices.iter().copied().find(|choice| matches.get_flag(choice))
            }
            Some(_) => {
                matches.get_one::<String>(setting.name).and_then(|word| setting.choice(word))
            }
        };
        if let Some(choice) = choice {
            settings.set(setting, choice);
        }
    }
}
