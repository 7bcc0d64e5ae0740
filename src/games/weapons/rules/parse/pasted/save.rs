//! Reading a saving throw, alone or after a hit. All of these are `2d6, save-half 13`:
//!
//! ```text
//! It must make a DC 13 Dexterity saving throw, taking 7 (2d6) cold damage on a failed save, or half that.
//! It makes a DC 13 Dexterity save. On a failure, it takes 7 (2d6) cold damage. On a success, it takes half.
//! Dexterity Saving Throw: DC 13, each creature. Failure: 7 (2d6) Cold damage. Success: Half damage.
//! ```

use super::{
    Action, PastedLine,
    amount::{Amount, find_damage},
    damage::Damage,
    doubts,
    words::{
        Word, at, before, ends_with, find, first, has, last, last_sentence, sentence_of, sentences,
        skip, starts_with, strip, tails, up_to,
    },
};
use crate::games::weapons::rules::{
    parse::rule,
    rule_table::{Rule, Rules, Value},
};

const SAVING_THROW: &str = "saving throw / save";
const FAILURE: &str = "on a|an? failed|unsuccessful saving? save|throw|one / on a? failure|fail / failure : \
    / if it|they fails|fail the? saving? save|throw? / if the target|creature|save|saving throw? fails the? saving? save|throw? \
    / a|each|any? creature|target|creatures|those that|who fails|fail the|this|its? saving? save|throw?";
const SUCCESS: &str = "success|successful|successfully|succeeds|saves|pass|passes / if made";
/// What a success may do, and still take no damage.
const SPARED: &str = "end|ends|ending|immune|unaffected|avoids|negates|escapes|free|frees|freeing|check|repeat|repeats|pushed|cured";
const CHANGED_ROLL: &str =
    "with|at advantage|disadvantage / advantage|disadvantage on this|the save|saving";
const TAKES: &str = "take|takes|taking|suffer|suffers|suffering an? extra|additional?";
/// The words that may stand round a DC, or between it and its damage, since none sets a condition.
const PLAIN_WORDS: &str = "#|,|(|)|a|an|the|it|its|they|target|creature|and|or|also|then|must|make|makes|succeed|succeeds|on|\
    is|be|become|becomes|has|fall|falls|take|takes|taking|suffer|suffers|suffering|extra|additional|in|addition|hit|by|this|attack|\
    escape|dc|grappled|restrained|knocked|prone|poisoned|stunned|blinded|deafened|frightened|paralyzed|condition|pushed|pulled|\
    up|to|away|back|feet|ft|for|minute|against|poison|disease|saving|throw|save|\
    strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha";
const OTHER_ABILITIES: &str =
    "strength|constitution|intelligence|wisdom|charisma|str|con|int|wis|cha";

/// A saving throw whose failure deals damage.
pub struct Save<'a> {
    pub line: PastedLine,
    /// The mean damage of a failure.
    pub mean: f64,
    /// From the start of the sentence with the DC, up to the DC.
    lead: &'a [Word],
    /// The words that `line` stands for.
    counted: Vec<&'a [Word]>,
    left_out: Vec<&'a [Word]>,
    /// What a success does, if that is neither half nor nothing.
    pub unread: Option<&'a [Word]>,
}

impl<'a> Save<'a> {
    /// The save whose damage starts at `words[start]`.
    pub fn read(words: &'a [Word], start: usize) -> Option<Self> {
        let (earlier, from_damage) = words.split_at(start);
        let from_dc = tails(earlier).rfind(|tail| is_dc(up_to(earlier, tail), tail));
        if from_dc.is_none() && count_dcs(words) > 0 || count_dcs(earlier) > 1 {
            return None;
        }
        let lead = last_sentence(up_to(earlier, from_dc.unwrap_or_default()));
        let damage = Damage::read(from_damage, FAILURE).filter(|it| it.on_advantage.is_none())?;
        if !is_for_failure(from_dc.unwrap_or(earlier), damage.rest) {
            return None;
        }
        let dc_sentence = before(from_dc.unwrap_or_default(), ".");
        let changes_roll = |words| has(words, CHANGED_ROLL) && !has(words, "if");
        if changes_roll(dc_sentence) || sentences(damage.rest).any(changes_roll) {
            return None;
        }

        let half = half_on_success(&damage);
        let rule = if half.is_some() { Rule::SaveHalf } else { Rule::SaveNone };
        let mut rules = Rules::default();
        // Without a DC the line is only a draft, which shows where to write one.
        let dc = from_dc.map_or_else(|| rule.usual_value(), |words| at(words, 1).into());
        rules.set(rule, Some(rule::read_value(rule, &dc).ok()?));
        let names =
            |abilities| has(last(lead, 5), abilities) || has(first(dc_sentence, 5), abilities);
        if half.is_some() && names(OTHER_ABILITIES) && !names("dexterity|dex") {
            rules.set(Rule::NoEvasion, Some(Value::On));
        }
        Some(Self {
            line: PastedLine { formula: damage.formula(), bonus: None, rules },
            mean: damage.mean(),
            lead,
            counted: [up_to(from_damage, damage.rest)].into_iter().chain(half).collect(),
            unread: if half.is_some() { None } else { unknown_success(damage.rest) },
            left_out: damage.left_out,
        })
    }

    /// Whether every hit forces it, with no condition but that the target is a creature.
    pub fn follows_every_hit(&self) -> bool {
        let lead = skip(self.lead, ",? and? if the target is a creature");
        lead.iter().all(|word| word.is(PLAIN_WORDS) || word.is(":"))
            && !has(
                lead,
                "grappled|restrained|prone|poisoned|stunned|blinded|frightened|paralyzed target|creature",
            )
    }

    pub fn counts(&self, word: &Word) -> bool {
        self.counted.iter().any(|words| word.is_within(words))
    }

    /// The sentences of `words` after its damage that it has no part in, and its other amounts.
    pub fn left_out(&self, words: &'a [Word]) -> Vec<&'a [Word]> {
        let is_counted = |sentence: &&[Word]| sentence.iter().any(|word| self.counts(word));
        let later = sentences(words).skip_while(|sentence| !is_counted(sentence));
        self.left_out
            .iter()
            .copied()
            .chain(later.filter(|sentence| !is_counted(sentence)))
            .collect()
    }
}

/// Whether `words` have a saving throw and damage, in whatever order.
pub fn is_save(words: &[Word]) -> bool {
    let is_prose = has(words, "saving throw") || count_dcs(words) > 0;
    is_prose && find_damage(words).is_some()
        || tails(words)
            .filter_map(|tail| strip(tail, "failure :"))
            .any(|it| Amount::read(it).is_some())
}

/// How many saving throws `words` give a DC for.
pub fn count_dcs(words: &[Word]) -> usize {
    tails(words).filter(|tail| is_dc(up_to(words, tail), tail)).count()
}

/// Reads an action that is only a saving throw.
pub fn read(name: String, words: &[Word]) -> Action<'_> {
    // The words before the DC say who must save. They put nothing after it in another turn.
    let (targets, from_dc) = words.split_at(find(words, "dc #").unwrap_or_default());
    let doubts = [doubts::in_action(targets), doubts::in_action(from_dc)].concat();
    let after_failure = find(words, "failure :").map(|index| index + 2);
    let start = find_damage(words).or(after_failure).unwrap_or_default();
    if let Some(save) = Save::read(words, start) {
        let unread = doubts.iter().find(|doubt| !save.counts(doubt));
        let unread = unread.map(|doubt| sentence_of(words, doubt)).or(save.unread);
        let unread = unread.or(sentences(targets).find(|sentence| doubts::may_repeat(sentence)));
        return Action { name, left_out: save.left_out(words), lines: vec![save.line], unread };
    }
    let formula =
        Amount::read(&words[start..]).map_or("0".into(), |amount| amount.dice.to_string());
    let mut rules = Rules::default();
    rules.set(Rule::SaveNone, rule::read_value(Rule::SaveNone, at(from_dc, 1)).ok());
    let line = PastedLine { formula, bonus: None, rules };
    let unread = words.get(start).map_or(words, |word| sentence_of(words, word));
    Action { name, lines: vec![line], left_out: Vec::new(), unread: Some(unread) }
}

/// Whether `rest` starts with the DC of a saving throw, and not of an escape or a check.
fn is_dc(lead: &[Word], rest: &[Word]) -> bool {
    starts_with(rest, "dc #")
        && !ends_with(lead, "escape / spell save")
        && (ends_with(lead, "throw|save :|(|,?")
            || has(before(first(rest, 7), ".|,|)"), "saving|save|half|negates"))
}

/// Whether the damage between `from_dc` and `rest` is what every failure deals.
fn is_for_failure(from_dc: &[Word], rest: &[Word]) -> bool {
    let sentence = last_sentence(from_dc);
    let link = match find(sentence, SAVING_THROW) {
        Some(index) if !starts_with(sentence, FAILURE) => skip(&sentence[index..], SAVING_THROW),
        _ => sentence,
    };
    if ends_with(link, "failure :") {
        return !ends_with(link, "second|third|subsequent failure :");
    }
    let after_failure = strip(skip(link, ",|;|:"), FAILURE);
    let is_plain = after_failure.unwrap_or(link).iter().all(|word| word.is(PLAIN_WORDS));
    if !is_plain || has(link, "by #") || !ends_with(link, TAKES) {
        return false;
    }
    if after_failure.is_some() || has(link, "or") {
        return true;
    }
    // As in ", taking 7 (2d6) damage and falling prone on a failure".
    let rest = before(rest, ".");
    let effects = before(rest, FAILURE);
    let is_whole_failure = strip(&rest[effects.len()..], FAILURE)
        .is_some_and(|after| after.is_empty() || starts_with(after, ",|;|or|and"));
    is_whole_failure
        && !has(link, "and take|takes")
        && !has(effects, SUCCESS)
        && !ends_with(effects, "and|,|;")
}

/// The sentence after a failure's damage that offers something unknown in its place.
fn unknown_success(rest: &[Word]) -> Option<&[Word]> {
    let is_spared = |words: &[Word]| has(words, SPARED) || words.iter().any(Word::is_negation);
    let offers_other = |sentence: &&[Word]| {
        has(sentence, SUCCESS) || has(sentence, "failed save|one ,? or / failure , or")
    };
    sentences(rest).filter(offers_other).find(|sentence| !is_spared(sentence))
}

/// The words after `damage` that say that a success takes half of it.
fn half_on_success<'a>(damage: &Damage<'a>) -> Option<&'a [Word]> {
    let words = damage.rest;
    let halves_damage = |&index: &usize| {
        words[index].is("half|halved|halves|halve|halving") && !doubts::is_harmless(words, index)
    };
    let index = (0..words.len()).find(halves_damage)?;
    let (lead, rest) = words.split_at(index);
    let sentence = sentence_of(words, &words[index]);
    let is_success = has(sentence, SUCCESS)
        && !has(sentence, "failure or success / by # / repeat|repeats")
        || ends_with(lead, "save|throw|failure|one ,? or") && !has(before(rest, "."), "if");
    let after = skip(&rest[1..], "as much / of? the|that|this amount? of?");
    let names_a_type = starts_with(after, "TYPE");
    if !is_success || names_a_type && damage.types().len() > 1 {
        return None;
    }
    let start = if ends_with(lead, "damage is") { index - 2 } else { index };
    let after = if names_a_type { &after[1..] } else { after };
    Some(up_to(&words[start..], skip(after, "damage")))
}
