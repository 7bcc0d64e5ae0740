//! Reading the name of a build, and the rules after it.
//!
//! `Rogue, advantage` is the build Rogue with `advantage` laid over its own rules. So is
//! `@Rogue, advantage`, and only with the `@` can a build be called Dagger or 2d6.

use super::{advice::shown, formula, line, rule};
use crate::{
    dice::Expression,
    games::weapons::rules::{
        catalogue::CATALOGUE,
        rule_table::{Reach, Rule, Rules, Value},
        written::{Build, BuildsByKey, WrittenWeapon},
    },
    text::{self, Cursor, ParseError},
};

/// The most builds that a misspelt name is compared with. Each bad line of a file costs that many.
const MAX_COMPARED: usize = 200;

/// A build's name without its `@`, and without differences of letter case, spacing or encoding.
pub fn name_key(name: &str) -> String {
    text::comparable(name).trim_start_matches([' ', '@']).into()
}

/// Whether `body`, which follows any label, is to be read as a build.
pub fn is_named(body: Cursor, builds: &BuildsByKey) -> bool {
    let is_no_weapon = |(build, _): (&Build, _)| {
        let name: Vec<char> = build.name.chars().collect();
        line::read_all(&line::split(Cursor::new(&name))).is_err()
    };
    body.strip_symbol("@").is_some() || find(body, &[',', '#'], builds).is_some_and(is_no_weapon)
}

/// The name with its rules, and any comment. A `#` starts none where it is part of the name, as in
/// `Rogue # 2`, or may be meant so, as in `Fighter #1`.
pub fn split_comment<'a>(
    whole: Cursor<'a>,
    builds: &BuildsByKey,
) -> (Cursor<'a>, Option<Cursor<'a>>) {
    let after_name = find(whole, &[',', '#'], builds).map_or(whole, |(_, rest)| rest);
    match after_name.split_comment() {
        (rules, Some(comment)) if comment.starts_with(char::is_whitespace) => {
            (whole.through(rules), Some(comment))
        }
        _ => (whole, None),
    }
}

/// The build whose name `body` starts with, and what follows the name. A name ends with the text or
/// at one of `signs`. It may hold those too, so the longest is taken.
fn find<'a, 'b>(
    body: Cursor<'a>,
    signs: &[char],
    builds: &'b BuildsByKey,
) -> Option<(&'b Build, Cursor<'a>)> {
    let key = name_key(&body.text());
    let lengths = key.match_indices(signs).map(|(length, _)| length).chain([key.len()]);
    let build = lengths.rev().find_map(|length| builds.get(key[..length].trim_end()))?;
    let mut ends = body.chars().enumerate().filter(|(_, character)| signs.contains(character));
    let end = ends.nth(build.key.matches(signs).count());
    Some((build, body.skip(end.map_or(body.chars().count(), |(position, _)| position))))
}

pub fn read(body: Cursor, builds: &BuildsByKey) -> Result<WrittenWeapon, ParseError> {
    let Some((build, rest)) = find(body, &[','], builds) else {
        return Err(no_such_build(body, builds));
    };
    let mut weapon = build.weapon.clone();
    let mut rules = Rules::default();
    for part in rest.split_at_commas().into_iter().filter(|part| !part.is_blank()) {
        let part = part.trimmed();
        let refuse_with_lines = |message: &str| {
            let after_name = rest.trimmed().skip(1).text();
            let draft = format!("{},{after_name}", build.weapon.spelled_out());
            Err(body.trimmed().error(message).with_draft(draft))
        };
        if part.strip_word("then").is_some() || part.strip_word("plus").is_some() {
            return refuse_with_lines(
                "a build is a whole turn: to add to it, write all its lines out",
            );
        }
        let (rule, value) = rule::read(part)?;
        if rule.description().reach == Reach::WrittenLine {
            let name = rule.name();
            return refuse_with_lines(&format!("{name} belongs on one line: write the lines out"));
        }
        if let Some(sum) = added_bonus(&weapon, rule, &value) {
            let message = format!(
                "after a build, to-hit {value} has two meanings: to add it, write to-hit {sum}, \
                 and to replace the build's bonus, start it with 0"
            );
            return Err(part.error(message).with_draft(format!("to-hit {sum}")));
        }
        rule::add(&mut rules, rule, value).map_err(|message| part.error(message))?;
    }
    // Dice for a first hit take the place of the build's own, which may be a sneak-attack.
    if rules.has(Rule::FirstHit) && !weapon.turn_rules.has(Rule::FirstHit) {
        weapon.turn_rules.set(Rule::SneakAttack, None);
    }
    weapon.override_with(&rules);
    weapon.rules_after_name = rules;
    weapon.label = Some(build.name.clone());
    weapon.build = Some(build.name.clone());
    Ok(weapon)
}

/// The text of the build `weapon` with `rules` after its name, besides those that are there already.
pub fn after_name(weapon: &WrittenWeapon, rules: &Rules) -> String {
    let mut rules = weapon.rules_after_name.overridden_by(rules);
    let sum = rules.get(Rule::ToHit).and_then(|bonus| added_bonus(weapon, Rule::ToHit, bonus));
    if let Some(sum) = sum {
        rules.set(Rule::ToHit, rule::read_value(Rule::ToHit, &sum).ok());
    }
    rules.after(&format!("@{}", weapon.build.as_deref().unwrap_or_default()))
}

/// `7+1d4` for `to-hit 1d4` after a build that has 7. A bonus that is negative or only dice is
/// hardly anybody's whole bonus: people mean to add it.
fn added_bonus(weapon: &WrittenWeapon, rule: Rule, value: &Value) -> Option<String> {
    let added = value.to_string();
    let is_only_dice = matches!(value, Value::Dice(dice) if !has_number(dice));
    if rule != Rule::ToHit || !(added.starts_with('-') || is_only_dice) {
        return None;
    }
    let own = weapon.lines.iter().find_map(|line| {
        line.rules.get(Rule::ToHit).cloned().or(line.pasted_bonus.map(Value::Number))
    })?;
    let zero = if own.to_string().starts_with('-') { "0" } else { "" };
    let plus = if added.starts_with('-') { "" } else { "+" };
    Some(format!("{zero}{own}{plus}{added}"))
}

fn has_number(formula: &Expression) -> bool {
    match formula {
        Expression::Number(_) => true,
        Expression::Negated(inner) => has_number(inner),
        Expression::Operation(left, _, right) => has_number(left) || has_number(right),
        _ => false,
    }
}

/// The error for a `body` without an `@` that starts much like a build's name, and unlike a weapon's.
pub fn misspelling(body: Cursor, builds: &BuildsByKey) -> Option<ParseError> {
    let name = body.split_at_commas()[0].text();
    let weapons = CATALOGUE.iter().map(|weapon| weapon.name);
    let is_misspelt = name.trim().starts_with(char::is_alphabetic)
        && likely_meant(&name, builds).is_some_and(|meant| name_key(meant) != name_key(&name))
        && text::likely_meant(&name, weapons).is_none()
        && !formula::is_formula(body.split_at_commas()[0]);
    is_misspelt.then(|| no_such_build(body, builds))
}

fn no_such_build(body: Cursor, builds: &BuildsByKey) -> ParseError {
    let place = body.split_at_commas()[0].trimmed();
    let name = place.text();
    let at = if place.strip_symbol("@").is_some() { "@" } else { "" };
    let guess = likely_meant(&name, builds).map(|meant| format!("did you mean {at}{meant}? "));
    place.error(format!(
        "there is no such build as '{}': {}neck builds lists them",
        shown(&name),
        guess.unwrap_or_default()
    ))
}

fn likely_meant<'a>(name: &str, builds: &'a BuildsByKey) -> Option<&'a str> {
    text::likely_meant(name, builds.values().take(MAX_COMPARED).map(|build| build.name.as_str()))
}
