//! Reading one weapon as it is typed or pasted.
//!
//! ```text
//! weapon = [LABEL ":"] ( line { ", then" line } | "@" NAME { "," rule } ) [ "#" comment ]
//! line   = ( formula | pasted action | pasted stat block ) { "," rule }
//! ```

mod advice;
mod label;
mod line;
mod notes;
mod pasted;
mod rule;

pub use rule::read_value;

use super::{
    rules::{Reach, Rule, Rules},
    turn::MAX_LINES,
    written::{Build, WrittenWeapon},
};
use crate::text::{self, Cursor, ParseError};

/// The most characters in a weapon, and in one that is pasted from a stat block.
pub const MAX_LENGTH: usize = 2000;
const MAX_PASTED_LENGTH: usize = 10_000;

/// Reads a weapon, in which `@Name` may stand for one of some builds.
pub fn read(typed: &str, builds: &[Build]) -> Result<WrittenWeapon, ParseError> {
    let characters: Vec<char> = typed.chars().take(MAX_PASTED_LENGTH + 1).collect();
    let whole = Cursor::new(&characters);
    let limit = if characters.len() > MAX_LENGTH && pasted::is_action(whole) {
        MAX_PASTED_LENGTH
    } else {
        MAX_LENGTH
    };
    if characters.len() > limit {
        let message = "over the limit of 2,000 characters for a weapon, or 10,000 for a stat block \
                       with an attack or a save in it: shorten it";
        let message =
            pasted::advice(whole).filter(|_| limit == MAX_LENGTH).unwrap_or(message.into());
        return Err(ParseError::new(limit..typed.chars().count(), message));
    }
    if let Some(at) = characters.iter().position(|&c| text::is_control(c) && !c.is_whitespace()) {
        return Err(ParseError::new(at..at + 1, "control characters are refused: remove this one"));
    }
    if characters.len() > MAX_LENGTH || pasted::has_bonus(whole) || has_save_for_label(whole) {
        return read_pasted(whole);
    }
    read_typed(whole, builds).or_else(|error| {
        if pasted::is_action(whole) {
            return read_pasted(whole);
        }
        // A colon in a comment has been taken for the end of a label.
        let (before, comment) = whole.split_comment();
        let Some(comment) = comment.filter(|comment| comment.folded().contains(':')) else {
            return Err(pasted::advice(whole).map_or(error, |advice| whole.error(advice)));
        };
        let mut weapon = read_typed(before, builds).map_err(|_| error)?;
        weapon.notes.extend(notes::on_comment(comment));
        Ok(weapon)
    })
}

/// `typed` on one line, with the draft of `error` in the place that the error points at.
pub fn redrafted(typed: &str, error: &ParseError) -> Option<String> {
    let draft = error.draft.as_ref()?;
    let before: String = typed.chars().take(error.place.start).collect();
    let after: String = typed.chars().skip(error.place.end).collect();
    Some(text::single_spaced(&format!("{before}{draft}{after}")))
}

/// The text of a build with `rules` after its name, besides those that it has there already.
pub fn after_name(weapon: &WrittenWeapon, rules: &Rules) -> String {
    let name = weapon.build.as_deref().unwrap_or_default();
    weapon.rules_after_name.overridden_by(rules).after(&format!("@{name}"))
}

/// Whether what would be a label is the start of an action with a saving throw.
fn has_save_for_label(whole: Cursor) -> bool {
    let label = label::split(whole).0.map(Cursor::folded).unwrap_or_default();
    label.contains("saving throw") && pasted::is_action(whole.split_comment().0)
}

/// A build's name without its `@`, and without differences of letter case, spacing or encoding.
pub fn name_key(name: &str) -> String {
    text::comparable(name).trim_start_matches([' ', '@']).into()
}

fn read_typed(whole: Cursor, builds: &[Build]) -> Result<WrittenWeapon, ParseError> {
    let (label, rest) = label::split(whole);
    let name = label.map(label::read).transpose()?;
    let is_build = rest.strip_symbol("@").is_some();
    let (body, comment) =
        if is_build { split_build_comment(rest, builds) } else { rest.split_comment() };
    let mut weapon =
        if is_build { read_build(body, builds)? } else { read_lines(&line::split(body))? };
    weapon.notes.extend(label.and_then(notes::on_label));
    if label.is_some_and(|label| label.folded().trim_end().ends_with("failure"))
        && let [line] = &weapon.lines[..]
        && !line.is_save()
    {
        weapon.notes.push(notes::on_missing_dc(&line.dice.to_string(), Rule::SaveHalf));
    }
    weapon.notes.extend(comment.and_then(notes::on_comment));
    weapon.label = name.or(weapon.label);
    Ok(weapon)
}

/// `@Name` with its rules, and any comment. A `#` starts none where it is part of the name, as in
/// `@Rogue # 2`, or may be meant so, as in `@Fighter #1`.
fn split_build_comment<'a>(
    whole: Cursor<'a>,
    builds: &[Build],
) -> (Cursor<'a>, Option<Cursor<'a>>) {
    let after_name = find_build(whole, &[',', '#'], builds).map_or(whole, |(_, rest)| rest);
    match after_name.split_comment() {
        (rules, Some(comment)) if comment.starts_with(char::is_whitespace) => {
            (whole.through(rules), Some(comment))
        }
        _ => (whole, None),
    }
}

/// Reads a weapon with a pasted action in it, whose colons end no label.
fn read_pasted(whole: Cursor) -> Result<WrittenWeapon, ParseError> {
    let mut lines = line::split(whole);
    let mut name = None;
    if let Some(first) = lines.first_mut().filter(|first| !pasted::is_action(**first)) {
        let (label, rest) = label::split(*first);
        name = label.map(label::read).transpose()?;
        *first = rest;
    }
    let weapon = read_lines(&lines)?;
    Ok(WrittenWeapon { label: name.or(weapon.label), ..weapon })
}

fn read_lines(lines: &[Cursor]) -> Result<WrittenWeapon, ParseError> {
    let mut weapon = WrittenWeapon::default();
    for &line in lines {
        line::read_into(&mut weapon, line)?;
        if weapon.lines.len() > MAX_LINES {
            return Err(
                line.error(format!("over the limit of {MAX_LINES} lines in a turn: use fewer"))
            );
        }
    }
    Ok(weapon)
}

/// The build that `@Name` stands for, and what follows its name. The name ends with the text or at
/// one of some signs. It may hold those too, so the longest is taken.
fn find_build<'a, 'b>(
    body: Cursor<'a>,
    signs: &[char],
    builds: &'b [Build],
) -> Option<(&'b Build, Cursor<'a>)> {
    let key = name_key(&body.text());
    let is_named = |build: &&Build| {
        let rest = key.strip_prefix(&build.key).map(str::trim_start);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(signs))
    };
    let build = builds.iter().filter(is_named).max_by_key(|build| build.key.len())?;
    let mut ends = body.chars().enumerate().filter(|(_, character)| signs.contains(character));
    let end = ends.nth(build.key.matches(signs).count());
    Some((build, body.skip(end.map_or(body.chars().count(), |(position, _)| position))))
}

fn read_build(body: Cursor, builds: &[Build]) -> Result<WrittenWeapon, ParseError> {
    let Some((build, rest)) = find_build(body, &[','], builds) else {
        let name = body.split_at_commas()[0].trimmed();
        return Err(name.error(advice::for_unknown_build(&name.text(), builds)));
    };
    let mut rules = Rules::default();
    for part in rest.split_at_commas().into_iter().filter(|part| !part.is_blank()) {
        if part.strip_word("then").is_some() {
            return Err(
                part.error("a build is a whole turn: to add a line, write all its lines out")
            );
        }
        let (rule, value) = rule::read(part)?;
        if rule.description().reach == Reach::WrittenLine {
            let name = rule.name();
            return Err(
                part.error(format!("{name} belongs on one line: write the build's lines out"))
            );
        }
        rule::add(&mut rules, rule, value).map_err(|message| part.error(message))?;
    }
    let mut weapon = build.weapon.clone();
    if rules.has(Rule::FirstHit) && !weapon.turn_rules.has(Rule::FirstHit) {
        weapon.turn_rules.set(Rule::SneakAttack, None);
    }
    weapon.override_with(&rules);
    weapon.rules_after_name = rules;
    Ok(WrittenWeapon { label: Some(build.name.clone()), build: Some(build.name.clone()), ..weapon })
}
