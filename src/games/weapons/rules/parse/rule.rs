//! Reading one rule and its value.

use super::advice;
use crate::{
    dice::{
        Expression,
        exact::{Calculator, Estimator},
        notation,
    },
    games::weapons::rules::{
        catalogue,
        rules::{BARBARIAN_FROM, EDITIONS, Rule, Rules, Takes, Value},
    },
    text::{self, Cursor, ParseError},
};

/// What may stand between the words of a rule's name, and before its value.
const SEPARATORS: &str = " -_=:";
/// The largest flat bonus to hit, and the most faces on all the dice of a bonus.
const MAX_BONUS: i32 = 99;
const MAX_BONUS_FACES: u32 = 200;

/// What follows a name at the start of some text, whatever separates its letters.
fn strip_name<'a>(folded: &'a str, name: &str) -> Option<&'a str> {
    let mut letters = name.chars().filter(|&letter| letter != '-');
    let rest = letters.try_fold(folded, |rest, letter| {
        rest.trim_start_matches(|c| SEPARATORS.contains(c)).strip_prefix(letter)
    })?;
    (!rest.starts_with(char::is_alphabetic)).then_some(rest)
}

fn is_name_alone(folded: &str, name: &str) -> bool {
    strip_name(folded, name).is_some_and(|rest| rest.chars().all(|c| SEPARATORS.contains(c)))
}

/// The rule that some text names, with no value.
pub fn named(cursor: Cursor) -> Option<Rule> {
    let folded = cursor.folded();
    Rule::ALL.into_iter().find(|rule| is_name_alone(&folded, rule.name()))
}

/// Reads a rule as it stands after a comma.
pub fn read(cursor: Cursor) -> Result<(Rule, Value), ParseError> {
    let folded = cursor.folded();
    if is_name_alone(&folded, "barbarian") {
        return Ok((Rule::DoubleFrom, Value::Number(BARBARIAN_FROM)));
    }
    let found =
        Rule::ALL.into_iter().find_map(|rule| Some((rule, strip_name(&folded, rule.name())?)));
    let Some((rule, value)) = found else {
        return Err(cursor.trimmed().error(advice::for_unknown_rule(&cursor.trimmed().text())));
    };
    let value =
        value.trim_start_matches([' ', ':', '=', '_']).replace("- ", "-").replace("+ ", "+");
    let value = read_value(rule, &value).map_err(|message| cursor.trimmed().error(message))?;
    Ok((rule, value))
}

/// Reads a rule's value. A rule that is on or off takes none.
pub fn read_value(rule: Rule, typed: &str) -> Result<Value, String> {
    let name = rule.name();
    let example = rule.example();
    let typed = typed.trim();
    match rule.description().takes {
        Takes::Nothing if typed.is_empty() => Ok(Value::On),
        Takes::Nothing => Err(advice::for_unwanted_value(rule, typed)),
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
        Takes::Dice(_) => match notation::parse(typed, &catalogue::names(false)) {
            Ok(formula) => Ok(Value::Dice(formula.expression)),
            Err(error) => Err(format!("in {name}, {}", error.message)),
        },
    }
}

fn read_bonus(name: &str, typed: &str) -> Result<Value, String> {
    let not_a_number = match text::whole_number(typed, name, -MAX_BONUS..=MAX_BONUS) {
        Ok(number) => return Ok(Value::Number(number)),
        Err(message) => message,
    };
    let Ok(formula) = notation::parse(typed, &[]) else {
        return Err(format!("{not_a_number}; it may also have dice, as in 7+1d4"));
    };
    let bonus: Expression = formula.expression;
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

/// Adds a rule to some others. It may be repeated only where that cannot be meant to add up.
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
