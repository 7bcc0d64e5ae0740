//! Reading the lines of a turn.
//!
//! `1d10+4, plus 1d6, attacks 2, then dagger, ac 15` is two lines. The first has two types of damage
//! and the rule `attacks 2`. The second has no rule, as `ac 15` belongs to the whole turn.

use super::{
    formula::{self, is_formula},
    pasted, rule,
};
use crate::{
    games::weapons::rules::{
        rule_table::{LineKind, Needs, Reach, Rule, Rules},
        turn::MAX_LINES,
        written::{WrittenLine, WrittenWeapon},
    },
    text::{Cursor, ParseError},
};

/// Rules that cannot stand on one line together.
const OPPOSITES: [(Rule, Rule); 5] = [
    (Rule::IfCrit, Rule::IfNoCrit),
    (Rule::SaveHalf, Rule::SaveNone),
    (Rule::EachHit, Rule::IfHit),
    (Rule::EachHit, Rule::IfCrit),
    (Rule::EachHit, Rule::IfNoCrit),
];

/// Splits a turn at each `, then`, but not where that is only the prose of a pasted attack.
pub fn split(body: Cursor) -> Vec<Cursor> {
    // Pairs of a line's first part, which is up to its first comma, and the whole line.
    let mut lines: Vec<(Cursor, Cursor)> = Vec::new();
    for part in body.split_at_commas() {
        match (lines.last_mut(), after_then(part)) {
            (None, _) => lines.push((part, part)),
            (Some(_), Some(dice)) => lines.push((dice, dice)),
            (Some((_, line)), None) => *line = line.through(part),
        }
    }
    if let [(_, only)] = lines[..] {
        return vec![only];
    }
    let is_block = pasted::is_block(body);
    let mut joined: Vec<Cursor> = Vec::new();
    let mut is_after_paste = is_block;
    for (first_part, line) in lines {
        let is_action = pasted::is_action(line);
        // Prose may run on into a save, or in a block into the next action; a name has a capital.
        let has_name = line.trimmed().text().starts_with(char::is_uppercase);
        let is_new_action = is_action && (has_name || !is_block && pasted::is_attack(line));
        match joined.last_mut() {
            Some(before) if is_after_paste && !is_new_action && !is_formula(first_part) => {
                *before = before.through(line);
            }
            _ => {
                joined.push(line);
                is_after_paste = is_action || is_block;
            }
        }
    }
    joined
}

/// What follows "then" or "and then", if `part` starts so.
fn after_then(part: Cursor) -> Option<Cursor> {
    part.strip_word("and").unwrap_or(part).strip_word("then")
}

/// Whether `part`, which follows a comma, is "then" and a formula.
pub fn is_next_line(part: Cursor) -> bool {
    after_then(part).is_some_and(is_formula)
}

/// Reads the `lines` that [`split`] found.
pub fn read_all(lines: &[Cursor]) -> Result<WrittenWeapon, ParseError> {
    let mut weapon = WrittenWeapon::default();
    for &line in lines {
        read_into(&mut weapon, line)?;
        if weapon.lines.len() > MAX_LINES {
            let message = format!("over the limit of {MAX_LINES} lines in a turn: use fewer");
            return Err(line.error(message));
        }
    }
    Ok(weapon)
}

/// Reads a line, or the lines of a stat block, and adds them to `weapon` with their notes and any
/// rules for the whole turn.
fn read_into(weapon: &mut WrittenWeapon, cursor: Cursor) -> Result<(), ParseError> {
    let parts = cursor.split_at_commas();
    let is_pasted =
        pasted::is_action(cursor) && (!is_formula(parts[0]) || pasted::is_attack(cursor));
    let (lines, typed_rules) = if is_pasted {
        let is_rule = |part: &&Cursor| part.is_blank() || rule::is_rule(**part);
        let prose_parts = parts.len() - parts[1..].iter().rev().take_while(is_rule).count();
        let prose = parts[0].through(parts[prose_parts - 1]);
        (read_pasted(weapon, prose)?, parts[prose_parts..].to_vec())
    } else {
        if parts[0].is_blank() && !weapon.lines.is_empty() {
            let message = "a line must follow then: write its dice, as in \", then 1d4+4\"";
            return Err(parts[0].error(message));
        }
        let (line, notes, rules) = dice_and_rules(&parts)?;
        weapon.notes.extend(notes);
        (vec![line], rules)
    };

    let mut line_rules = Rules::default();
    let mut places = Vec::new();
    for &part in typed_rules.iter().filter(|part| !part.is_blank()) {
        let (rule, value) = rule::read(part)?;
        let is_for_turn = rule.description().reach == Reach::Turn;
        let rules = if is_for_turn { &mut weapon.turn_rules } else { &mut line_rules };
        rule::add(rules, rule, value).map_err(|message| part.trimmed().error(message))?;
        places.push((rule, part.trimmed()));
    }
    for mut line in lines {
        // The rules after a paste are for its attacks. Of those, its poison takes only `resisted`.
        if line.rules.has(Rule::EachHit) {
            let resisted = line_rules.filtered(|rule| rule == Rule::Resisted);
            line.rules = line.rules.overridden_by(&resisted);
            weapon.lines.push(line);
            continue;
        }
        line.rules = line.rules.overridden_by(&line_rules);
        for &(rule, place) in &places {
            check(rule, &line, &weapon.lines).map_err(|message| place.error(message))?;
        }
        weapon.lines.push(line);
        // After a stat block, `attacks` is for its first line, as the flag is.
        line_rules.set(Rule::Attacks, None);
    }
    Ok(())
}

/// Refuses a `rule` that cannot stand on `line`, which comes after the lines `before`.
fn check(rule: Rule, line: &WrittenLine, before: &[WrittenLine]) -> Result<(), String> {
    let is_first = before.is_empty();
    let follows_attack =
        before.last().is_some_and(|line| !line.rules.is_save() || line.rules.has(Rule::EachHit));
    let name = rule.name();
    let opposite = OPPOSITES.into_iter().find(|&(first, second)| {
        (rule == first || rule == second) && line.rules.has(first) && line.rules.has(second)
    });
    if let Some((first, second)) = opposite {
        Err(format!("{} and {} cannot share a line: remove one", first.name(), second.name()))
    } else if is_first && matches!(rule, Rule::IfHit | Rule::IfCrit | Rule::IfNoCrit) {
        Err(format!(
            "{name} asks about the lines before it, and there are none: put it on a later line, \
             as in \"greataxe+4, then greataxe, {name}\""
        ))
    } else if !rule.suits(line.rules.kind()) {
        Err(match line.rules.kind() {
            _ if rule.description().needs == Needs::Save => {
                format!(
                    "{name} is for a save: add \", save-half 15\" or \", save-none 15\" to its line"
                )
            }
            LineKind::Save => format!(
                "{name} is for attacks, and this line is a save, which has no attack roll or hit: remove one"
            ),
            _ => format!("{name} is for an attack roll, and auto-hit makes none: remove one"),
        })
    } else if rule == Rule::EachHit && !follows_attack {
        Err("each-hit needs a line of attacks just before it, as in \"dagger, then 2d6, save-half 13, each-hit\"".into())
    } else {
        Ok(())
    }
}

fn read_pasted(weapon: &mut WrittenWeapon, cursor: Cursor) -> Result<Vec<WrittenLine>, ParseError> {
    let turn = pasted::read(cursor)?;
    if weapon.lines.is_empty() {
        weapon.label = Some(turn.name);
    }
    weapon.notes.extend(turn.notes);
    weapon.trait_on_advantage = turn.trait_on_advantage.or(weapon.trait_on_advantage.take());
    weapon.is_stat_block |= turn.is_stat_block || cursor.text().chars().count() > super::MAX_LENGTH;
    let line = |action: pasted::PastedLine| {
        let characters: Vec<char> = action.formula.chars().collect();
        let (line, ..) = dice_and_rules(&Cursor::new(&characters).split_at_commas())
            .map_err(|error| cursor.error(error.message))?;
        Ok(WrittenLine { pasted_bonus: action.bonus, rules: action.rules, ..line })
    };
    turn.lines.into_iter().map(line).collect()
}

/// The line that the first of `parts` and any `plus` parts make, its notes, and the other parts.
fn dice_and_rules<'a>(
    parts: &[Cursor<'a>],
) -> Result<(WrittenLine, Vec<String>, Vec<Cursor<'a>>), ParseError> {
    let (mut line, notes) = formula::read(parts[0])?;
    let mut other_types = Vec::new();
    let mut rules = Vec::new();
    for &part in &parts[1..] {
        if let Some(dice) = part.strip_word("plus") {
            let (other, _) = formula::read(dice)?;
            line.doubtful_tags.extend(other.doubtful_tags);
            // A tag's draft is for one formula, and would lose the others.
            for tag in &mut line.doubtful_tags {
                tag.draft = None;
            }
            line.other_named_weapon = line.other_named_weapon.or(other.named_weapon);
            line.formula = format!("{}, plus {}", line.formula, other.formula);
            other_types.push(other.dice.as_ref().clone());
        } else {
            rules.push(part);
        }
    }
    line.other_types = other_types.into();
    Ok((line, notes, rules))
}
