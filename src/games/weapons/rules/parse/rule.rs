//! Reading one rule and its value.
//!
//! `crit-from 19`, `Crit From: 19` and `--crit-from=19` are all `(Rule::CritFrom, Value::Number(19))`.

use super::{
    advice::{self, shown, words},
    tag,
};
use crate::{
    dice::{
        exact::{Calculator, Estimator},
        notation::{self, Formula},
    },
    games::weapons::rules::{
        catalogue::{self, CATALOGUE},
        rule_table::{BARBARIAN_FROM, EDITIONS, Rule, Rules, Takes, Value},
    },
    text::{self, Cursor, ParseError},
};

/// What may stand between the words of a rule's name, and before its value.
const SEPARATORS: &str = " -_=:";
/// The largest flat bonus to hit, and the most faces on all the dice of a bonus.
const MAX_BONUS: i32 = 99;
const MAX_BONUS_FACES: u32 = 200;

/// What follows `name` at the start of `folded`, whatever separates its letters.
fn strip_name<'a>(folded: &'a str, name: &str) -> Option<&'a str> {
    let mut letters = name.chars().filter(|&letter| letter != '-');
    let rest = letters.try_fold(folded, |rest, letter| {
        rest.trim_start_matches(|c| SEPARATORS.contains(c)).strip_prefix(letter)
    })?;
    (!rest.starts_with(char::is_alphabetic)).then_some(rest)
}

/// The rule that `cursor` starts with, and the text of its value.
fn split_name(cursor: Cursor) -> Option<(Rule, String)> {
    let folded = cursor.folded();
    if strip_name(&folded, "barbarian").is_some_and(|rest| words(rest).is_empty()) {
        return Some((Rule::DoubleFrom, BARBARIAN_FROM.to_string()));
    }
    Rule::ALL.into_iter().find_map(|rule| {
        let value = strip_name(&folded, rule.name())?.trim_start_matches([' ', ':', '=', '_']);
        Some((rule, value.replace("- ", "-").replace("+ ", "+")))
    })
}

/// Whether `cursor` is a rule with a value of its kind. Unlike [`read`], it looks for no advice.
pub fn is_rule(cursor: Cursor) -> bool {
    split_name(cursor).is_some_and(|(rule, value)| parse_value(rule, &value).is_ok())
}

/// Reads a rule as it stands after a comma.
pub fn read(cursor: Cursor) -> Result<(Rule, Value), ParseError> {
    let cursor = cursor.trimmed();
    let (rule, typed) = split_name(cursor).ok_or_else(|| no_such_rule(cursor))?;
    let value = parse_value(rule, &typed).map_err(|message| cursor.error(message))?;
    if let Err(message) = tag::check_value(rule, &typed) {
        return Err(cursor.error(message).with_draft(format!("{} {value}", rule.name())));
    }
    Ok((rule, value))
}

fn no_such_rule(cursor: Cursor) -> ParseError {
    let typed = cursor.text();
    if typed.chars().all(|c| c.is_ascii_digit()) {
        return cursor.error("a rule must follow a comma: write a number without commas");
    }
    let refusal = |remedy: &str| {
        cursor.error(format!("there is no such rule as '{}': {remedy}", shown(&typed)))
    };
    if notation::parse(&typed, &catalogue::names(false)).is_ok() {
        let remedy = "put then before another attack, or plus before another type of damage";
        return refusal(remedy).with_draft(format!("then {typed}"));
    }
    if let Some((label, dice)) = typed.split_once(':')
        && advice::for_idea(&typed).is_none()
        && text::likely_meant(label, Rule::ALL.map(Rule::name)).is_none()
        && notation::parse(dice, &[]).is_ok_and(|dice| !dice.expression.pools().is_empty())
    {
        let remedy = "only the turn has a label: put then before another attack";
        return refusal(remedy).with_draft(format!("then {dice}"));
    }
    let mut name = words(&typed);
    name.retain(|word| word.chars().all(char::is_alphabetic));
    let name = name.join(" ");
    let names = Rule::ALL.map(Rule::name).into_iter().chain(["barbarian"]);
    let likely = if name.is_empty() { None } else { text::likely_meant(&name, names) };
    let misplaced =
        Rule::ALL.into_iter().find(|rule| text::letters(rule.name()) == text::letters(&name));
    refusal(&match (misplaced, likely, advice::for_idea(&typed)) {
        (Some(rule), ..) => format!("the name comes first, as in {}", rule.example()),
        // A short word is near to a rule's name by chance, as hex is to vex.
        (_, Some(rule), idea) if name.len() > 6 || idea.is_none() => {
            format!("did you mean {rule}?")
        }
        (.., Some(remedy)) => remedy.into(),
        _ => "neck weapons --help lists the rules".into(),
    })
}

/// Why a rule that is on or off cannot have `value` after it.
fn unwanted_value(rule: Rule, value: &str) -> String {
    let name = rule.name();
    match words(value).first() {
        Some(word) if word == "then" => format!("a comma is missing between {name} and then"),
        _ if rule == Rule::Resisted => {
            "resisted takes no value, and halves the whole line: for one type of damage, \
             divide that part, as in \"longsword+4+2d6/2\""
                .into()
        }
        _ => format!("{name} takes no value: write it alone"),
    }
}

/// Reads a rule's value by itself, as after a flag. A rule that is on or off takes none.
pub fn read_value(rule: Rule, typed: &str) -> Result<Value, String> {
    let value = parse_value(rule, typed)?;
    tag::check_value(rule, typed)?;
    Ok(value)
}

fn parse_value(rule: Rule, typed: &str) -> Result<Value, String> {
    let name = rule.name();
    let example = rule.example();
    let typed = typed.trim();
    match rule.description().takes {
        Takes::Nothing if typed.is_empty() => Ok(Value::On),
        Takes::Nothing => Err(unwanted_value(rule, typed)),
        Takes::Dice(_) if typed.is_empty() => Err(format!("{name} needs dice: write {example}")),
        _ if typed.is_empty() => Err(format!("{name} needs a number: write {example}")),
        Takes::Number(allowed, _) => {
            // A difficulty class is often written with its letters.
            let number = typed.strip_prefix("dc").unwrap_or(typed);
            text::whole_number(number, name, allowed).map(Value::Number)
        }
        Takes::Edition => {
            let edition = EDITIONS.into_iter().find(|edition| edition.to_string() == typed);
            edition.map(Value::Number).ok_or_else(|| format!("{name} must be 2014 or 2024"))
        }
        Takes::Bonus => read_bonus(name, typed),
        Takes::Dice(_) => read_dice(typed).map_err(|message| format!("in {name}, {message}")),
    }
}

fn read_dice(typed: &str) -> Result<Value, String> {
    let Formula { expression, first_name, .. } =
        notation::parse(typed, &catalogue::names(false)).map_err(|error| error.message)?;
    if let Some(range) = advice::for_range(&expression) {
        return Err(range.message);
    }
    Ok(match first_name.and_then(|used| CATALOGUE.get(used.name)) {
        Some(weapon) => Value::NamedDice(expression, weapon.name),
        None => Value::Dice(expression),
    })
}

fn read_bonus(name: &str, typed: &str) -> Result<Value, String> {
    let not_a_number = match text::whole_number(typed, name, -MAX_BONUS..=MAX_BONUS) {
        Ok(number) => return Ok(Value::Number(number)),
        Err(message) => message,
    };
    let Ok(Formula { expression: bonus, .. }) = notation::parse(typed, &[]) else {
        return Err(format!("{not_a_number}; it may also have dice, as in 7+1d4"));
    };
    let faces =
        bonus.pools().into_iter().map(|pool| u32::from(pool.count) * u32::from(pool.die.sides));
    if faces.sum::<u32>() > MAX_BONUS_FACES {
        return Err(format!(
            "{name} is over the limit of {MAX_BONUS_FACES} faces on its dice: use fewer"
        ));
    }
    let mut estimator = Estimator::default();
    let range = estimator.evaluate(&bonus).map_err(|cause| cause.to_string())?;
    let limit = if bonus.pools().is_empty() { MAX_BONUS } else { MAX_BONUS * 10 };
    if range.least.abs().max(range.most.abs()) > limit.into() || !estimator.is_quick() {
        return Err(not_a_number);
    }
    Ok(Value::Dice(bonus))
}

/// Adds `rule` to `rules`. It may be repeated only where that cannot be meant to add up.
pub fn add(rules: &mut Rules, rule: Rule, value: Value) -> Result<(), String> {
    let name = rule.name();
    let is_dice = matches!(rule.description().takes, Takes::Dice(_));
    match rules.get(rule) {
        Some(earlier) if is_dice => Err(format!(
            "{name} is given twice, and a turn has only one: write {name} {earlier}+{value}, or remove one"
        )),
        Some(earlier) if *earlier != value => Err(format!("{name} is given twice: remove one")),
        _ => {
            rules.set(rule, Some(value));
            Ok(())
        }
    }
}
