//! Reading an action with a saving throw, as a stat block of either edition prints it.
//!
//! ```text
//! Gust. Each creature must make a DC 13 Strength saving throw, taking 7 (2d6) cold damage on a
//!     failed save, or half as much damage on a successful one.
//! Gust. Strength Saving Throw: DC 13, each creature. Failure: 7 (2d6) Cold damage. Success: Half damage.
//! ```

use super::{
    PastedAction,
    effect::{EffectReader, starts_with_damage},
    words::{Word, at, before, label, phrase, position, printed, starts_with},
};
use crate::games::weapons::rules::{
    parse::{
        notes::{self, has_dice},
        rule,
    },
    rules::{Rule, Rules},
};

const TAKING: [&str; 3] = ["take", "takes", "taking"];
/// What ends the account of a failed save.
const EFFECT_ENDS: [&str; 6] =
    ["on a failed", "on a failure", "on a success", "on a successful", "failure or", "success :"];
/// The most words from the start of a sentence to its damage, and in an action's name.
const MAX_LEAD: usize = 80;
const MAX_NAME: usize = 12;

/// Reads an action that deals damage on a failed save. Without a DC it needs its "Failure:".
pub fn read(words: &[Word]) -> Option<PastedAction> {
    let failure = phrase(words, "failure :");
    let is_dc = |&index: &usize| {
        let around = &words[index.saturating_sub(3)..words.len().min(index + 8)];
        let is_of_save = position(around, &["saving", "save"]).is_some() || Some(index) < failure;
        at(words, index) == "dc"
            && is_of_save
            && position(around, &["escape", "spell"]).is_none_or(|other| other > 2)
    };
    let mut dcs = (0..words.len()).filter(is_dc);
    let dc = dcs.find_map(|index| rule::read_value(Rule::SaveHalf, at(words, index + 1)).ok());
    if dc.is_none() && failure.is_none() {
        return None;
    }
    let (formula, rule, mut notes) = on_failure(words)?;
    if dc.is_none() {
        notes.insert(0, notes::on_missing_dc(&formula, rule));
    }
    let mut rules = Rules::default();
    rules.set(rule, dc);
    let heading = before(words, &[".", ":"]);
    let is_name = heading.len() <= MAX_NAME && position(heading, &["saving", "failure"]).is_none();
    let name = label(heading).filter(|_| is_name).unwrap_or_else(|| "Failure".into());
    Some(PastedAction { name, bonus: None, formula, rules, notes })
}

/// The formula of a failed save, the rule for what a success does, and the notes.
fn on_failure(words: &[Word]) -> Option<(String, Rule, Vec<String>)> {
    let start = (2..words.len()).find(|&start| is_damage_of_failure(words, start))?;
    let (lead, rest) = words.split_at(start);
    let end = EFFECT_ENDS.iter().filter_map(|end| phrase(rest, end)).min().unwrap_or(rest.len());
    let (effect, after) = rest.split_at(end);

    let mut reader = EffectReader::default();
    reader.read(effect);
    for words in [lead, after] {
        let sentences = words.split(|word| word.folded == ".");
        sentences
            .filter(|words| has_dice(&printed(words)))
            .for_each(|words| reader.leave_out(words));
    }
    let takes_half = (0..rest.len()).any(|half| {
        let is_of_damage = |next| ["much", "damage"].contains(&at(rest, half + next));
        at(rest, half) == "half" && (1..=3).any(is_of_damage)
    });
    let (formula, notes) = reader.finish("the damage of every failed save");
    Some((formula, if takes_half { Rule::SaveHalf } else { Rule::SaveNone }, notes))
}

/// Whether the damage of a plain failed save starts at a position.
fn is_damage_of_failure(words: &[Word], start: usize) -> bool {
    let is_announced = starts_with(&words[start - 2..], "failure :");
    if !is_announced && !TAKING.contains(&at(words, start - 1)) {
        return false;
    }
    let lead = &words[start.saturating_sub(MAX_LEAD)..start];
    let lead = lead.rsplit(|word| word.folded == ".").next().unwrap_or_default();
    let rest = &words[start..words.len().min(start + MAX_LEAD)];
    let is_of_failure = position(lead, &["saving", "save", "failed", "failure", "fails"]).is_some()
        || phrase(before(rest, &["."]), "on a failed").is_some();
    let is_special = position(lead, &["success", "successful", "second"]).is_some()
        || phrase(lead, "by 5").is_some();
    is_of_failure && !is_special && starts_with_damage(rest)
}

/// What to type in place of some prose about a saving throw or a spell attack.
pub fn advice(words: &[Word]) -> Option<String> {
    position(words, &["."])?;
    if let Some((formula, rule, _)) = on_failure(words) {
        let line = format!("{formula}, {}", rule.example());
        return Some(format!("this text gives no DC: write '{line}', with the caster's DC"));
    }
    if let Some(attack) = phrase(words, "spell attack against") {
        let mut reader = EffectReader::default();
        reader.read(&words[attack + position(&words[attack..], &TAKING)? + 1..]);
        let line = format!("{}, no-weapon, to-hit 7, ac 15", reader.finish("").0);
        return Some(format!(
            "this text gives no bonus to hit: write '{line}', with the caster's bonus"
        ));
    }
    phrase(words, "saving throw")?;
    Some("no damage of a failed save was found here: if there is any, write it as in '8d6, save-half 15'".into())
}
