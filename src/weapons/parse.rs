//! Reading one weapon as it is typed: `[LABEL:] DICE [, RULE]...`.

use std::ops::Range;

use super::{
    catalogue::{CATALOGUE, NamedWeapon},
    rules::{BARBARIAN_FROM, Rule, Rules},
};
use crate::{
    dice::{
        Expression,
        notation::{self, Named, ParseError},
    },
    text::{self, Name},
};

/// Room for the longest label and formula, and every rule.
const MAX_LENGTH: usize = 480;

/// A weapon that has been read, for a character.
pub struct ParsedWeapon {
    /// Its label, or else the whole of what was typed.
    pub name: String,
    pub dice: Expression,
    /// The weapon of the table that leads the formula, if one does.
    pub named_weapon: Option<&'static NamedWeapon>,
    /// The character's rules, overridden by the weapon's own.
    pub rules: Rules,
}

/// Reads a weapon for a character.
pub fn read(typed: &str, character: &Rules) -> Result<ParsedWeapon, ParseError> {
    let characters: Vec<char> = typed.chars().collect();
    if characters.len() > MAX_LENGTH {
        let message =
            "over the limit of 200 characters for dice, with a label and rules: shorten it";
        return Err(ParseError::new(MAX_LENGTH..characters.len(), message));
    }
    if let Some(at) = characters.iter().position(|&c| text::is_control(c) && !c.is_whitespace()) {
        return Err(ParseError::new(at..at + 1, "control characters are refused: remove this one"));
    }
    let part = |place: &Range<usize>| characters[place.clone()].iter().collect::<String>();
    let Parts { label, dice, rules: rule_places } = split(&characters);

    let name = match label {
        Some(place) => {
            part(&place).parse::<Name>().map_err(|e| ParseError::new(place, e))?.to_string()
        }
        None => typed.trim().replace(text::is_control, " "),
    };
    let mut own_rules = Rules::default();
    for place in rule_places.into_iter().filter(|place| !part(place).trim().is_empty()) {
        let error = |message| ParseError::new(place.clone(), message);
        let (rule, value) = read_rule(&part(&place)).map_err(error)?;
        if own_rules.get(rule).is_some_and(|earlier| earlier != value) {
            return Err(error(format!("{} is given twice: remove one", rule.description().flag)));
        }
        own_rules.set(rule, Some(value));
    }
    let rules = character.overridden_by(&own_rules);
    if let Some(rule) = rules.rule_needing_armour_class() {
        let flag = rule.description().flag;
        let message = format!("{flag} needs an armour class: give --ac 15, or add ', ac 15'");
        return Err(ParseError::new(0..characters.len(), message));
    }

    let known = names(rules.has(Rule::TwoHanded));
    let formula = notation::parse(&part(&dice), &known).map_err(|f| f.shifted(dice.start))?;
    let named_weapon = formula.leading_name.and_then(|index| CATALOGUE.get(index));
    Ok(ParsedWeapon { name, dice: formula.expression, named_weapon, rules })
}

/// The weapons of the table, as names for dice.
fn names(prefers_two_hands: bool) -> Vec<Named<'static>> {
    let named = |named_weapon: &'static NamedWeapon| Named {
        name: named_weapon.name,
        dice: named_weapon.dice(prefers_two_hands),
    };
    CATALOGUE.iter().map(named).collect()
}

/// Where the parts of a typed weapon lie.
struct Parts {
    label: Option<Range<usize>>,
    dice: Range<usize>,
    rules: Vec<Range<usize>>,
}

/// Splits at the colon and the commas that are outside `[tags]`.
fn split(characters: &[char]) -> Parts {
    let (mut colon, mut commas, mut is_in_tag) = (None, Vec::new(), false);
    let part = |place: Range<usize>| characters[place].iter().collect::<String>();
    for (index, &character) in characters.iter().enumerate() {
        // A label may hold commas, but a colon among the rules, as in "1d6, ac: 15", ends none.
        let is_among_rules = || match commas[..] {
            [] => false,
            [first, ..]
                if colon.is_some() || notation::parse(&part(0..first), &names(false)).is_ok() =>
            {
                true
            }
            [.., last] => rule_named(&part(last + 1..index)).is_some(),
        };
        match text::fold(character) {
            bracket @ ('[' | ']') => is_in_tag = bracket == '[',
            ',' if !is_in_tag => commas.push(index),
            ':' if !is_in_tag && !is_among_rules() => {
                colon = Some(index);
                commas.clear();
            }
            _ => {}
        }
    }
    commas.push(characters.len());
    Parts {
        label: colon.map(|colon| 0..colon),
        dice: colon.map_or(0, |colon| colon + 1)..commas[0],
        rules: commas.windows(2).map(|pair| pair[0] + 1..pair[1]).collect(),
    }
}

fn letters(text: &str) -> String {
    text.chars().map(text::fold).filter(|c| !" -_=:".contains(*c)).collect()
}

fn rule_named(typed: &str) -> Option<Rule> {
    Rule::ALL.into_iter().find(|rule| letters(rule.description().flag) == letters(typed))
}

fn read_rule(typed: &str) -> Result<(Rule, i32), String> {
    let typed: String = typed.chars().map(text::fold).collect();
    if letters(&typed) == "barbarian" {
        return Ok((Rule::DoubleFrom, BARBARIAN_FROM));
    }
    let digits = typed.find(|c: char| c.is_ascii_digit()).unwrap_or(typed.len());
    let (name, value) = typed.split_at(typed[..digits].trim_end_matches([' ', '+', '-']).len());
    let name = name.trim_matches([' ', ':', '=', '-']);
    let Some(rule) = rule_named(name) else {
        let flags = Rule::ALL.map(|rule| rule.description().flag);
        return Err(match text::closest(name, flags.into_iter().chain(["barbarian"])) {
            Some(flag) => {
                format!("there is no such rule as '{name}': did you mean {flag}?")
            }
            None => format!("a rule must follow a comma: write one of {}", flags.join(", ")),
        });
    };
    Ok((rule, rule.read_value(&value.replace("- ", "-").replace("+ ", "+"))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(typed: &str) -> Result<String, String> {
        let parsed = read(typed, &Rules::default()).map_err(|error| error.message)?;
        Ok(format!("{} | {} | {}", parsed.name, parsed.dice, parsed.rules.to_strings().join(", ")))
    }

    #[test]
    fn labels_dice_and_rules_are_told_apart() {
        for (typed, expected) in [
            ("Axe, the great: 1d12", "Axe, the great | 1d12 | "),
            ("A: 1d8[type: fire, hot], Attacks=2,", "A | 1d8 | attacks 2"),
            ("A: spear, Two Handed, AC: 15, --to-hit −1", "A | 1d8 | ac 15, to-hit -1, two-handed"),
            (" 1d6, barbarian\n", "1d6, barbarian | 1d6 | double-from 11"),
        ] {
            assert_eq!(summary(typed).unwrap(), expected);
        }
    }

    #[test]
    fn bad_rules_say_what_to_write() {
        for (typed, offer) in [
            ("1d6, atacks 2", "did you mean attacks?"),
            ("1d8+3, crit: 19", "did you mean crit-from?"),
            ("Axe: greataxe+4, atacks: 2", "did you mean attacks?"),
            ("1d8+, ac: 15", "something is missing"),
            ("1d6, attacks", "write attacks 2"),
            ("1d6, attacks 11", "from 1 to 10"),
            ("1d6, gwf 2020", "2014 or 2024"),
            ("1d6, advantage", "needs an armour class"),
            ("1d6, ac 1, ac 2", "given twice"),
            ("1d6[\x1b]", "control characters"),
            ("1,000", "a rule must follow a comma"),
        ] {
            let message = summary(typed).unwrap_err();
            assert!(message.contains(offer), "{typed}: {message}");
        }
    }
}
