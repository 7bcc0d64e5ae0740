//! Reading an attack, with any save that its hit forces.
//!
//! ```text
//! Fang. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage,
//!       └──────── kind ─────┘└────────────── details ───────────┘     └────────── effect ────────
//! and the target must succeed on a DC 11 Constitution saving throw or take 7 (2d6) poison damage.
//! ```
//!
//! That is `1d6+2, to-hit 4, then 2d6, save-none 11, each-hit`.

use super::{
    Action, PastedLine,
    amount::{Amount, find_damage},
    damage::Damage,
    doubts,
    save::{self, Save},
    words::{
        Word, at, before, ends_with, find, has, sentence_of, sentences, skip, starts_with, strip,
        tails, trimmed, up_to,
    },
};
use crate::games::weapons::rules::rule_table::{Rule, Rules, Value};

const KIND_WORDS: &str = "melee|ranged|or|weapon|spell|attack|roll|:|,";
/// What, among the details, means more than one plain attack roll.
const ODD_DETAILS: &str = "twice|times|attacks|x2|x3|critical|damage|dc|pb|automatically";
/// What an earlier hit must have done to the target.
const HELD: &str =
    "grappled|grappling|restrained|prone|incapacitated|paralyzed|unconscious|swallowed";

pub struct Attack<'a> {
    pub action: Action<'a>,
    /// The words that say whether it is melee or ranged, and a weapon or a spell.
    pub kind: &'a [Word],
    /// The mean damage of a hit, if any save fails.
    pub mean: f64,
    /// The details, if they allow only a target that is grappled, prone or the like.
    pub needs_held_target: Option<&'a [Word]>,
    /// The sentence by which a hit changes the turn's later attacks, if there is one.
    pub changes_later_attacks: Option<&'a [Word]>,
}

/// The bonus to hit and what follows it, if `words` start with "Melee Attack Roll: +4" or "+4 to hit".
pub fn strip_bonus(words: &[Word]) -> Option<(i32, &[Word])> {
    let (kind, signed) = split_kind(words);
    let rest = strip(signed, "+|- #")?;
    let is_to_hit = starts_with(rest, "to hit") && !starts_with(rest, "to hit with");
    if !has(kind, "attack") && !is_to_hit {
        return None;
    }
    let bonus: i8 = format!("{}{}", at(signed, 0), at(signed, 1)).parse().ok()?;
    Some((bonus.into(), skip(rest, "to hit")))
}

fn split_kind(words: &[Word]) -> (&[Word], &[Word]) {
    words.split_at(words.iter().take(8).take_while(|word| word.is(KIND_WORDS)).count())
}

/// What comes before and after "Hit:". Where that is missing from an attack that names its kind,
/// the effect starts at the first damage.
fn split_at_hit(words: &[Word]) -> Option<(&[Word], &[Word])> {
    let at_hit = tails(words).find_map(|tail| {
        let head = up_to(words, tail);
        let effect = strip(tail, "hit :")?;
        // These end the names of rules, as in "first-hit: 3d6".
        (!ends_with(head, "to|first|if|each|auto|-")).then_some((head, effect))
    });
    at_hit.or_else(|| {
        let names_kind =
            |tail: &&[Word]| starts_with(tail, "melee|ranged") && has(split_kind(tail).0, "attack");
        let (_, details) = tails(words).filter(names_kind).find_map(strip_bonus)?;
        let effect = &details[find_damage(details).unwrap_or(details.len())..];
        Some((up_to(words, effect), effect))
    })
}

/// Whether `words` have an attack that gives its bonus to hit.
pub fn has_bonus(words: &[Word]) -> bool {
    split_at_hit(words).is_some_and(|(head, _)| tails(head).any(|tail| strip_bonus(tail).is_some()))
}

/// Whether `words` have an attack, or its "Hit:" sentence, and are not just a label and dice.
pub fn is_attack(words: &[Word]) -> bool {
    let is_prose = |effect: &[Word]| {
        let word = find(effect, "damage|target|creature");
        word.is_some_and(|index| at(effect, index + 1) != "-") || ends_with(effect, ".")
    };
    has_bonus(words) || split_at_hit(words).is_some_and(|(_, effect)| is_prose(effect))
}

/// Reads the attack whose text, after its name, is `words`.
pub fn read(name: String, words: &[Word]) -> Attack<'_> {
    let (head, effect) = split_at_hit(words).unwrap_or((&[], words));
    let (kind, after_kind) = split_kind(head);
    let (bonus, details) = match strip_bonus(head) {
        Some((bonus, details)) => (Some(bonus), details),
        None => (None, after_kind),
    };
    let effect = skip(effect, "the target takes");
    let damage = Damage::read(effect, ".").unwrap_or_else(|| Damage::none(effect));
    let mut line = PastedLine { formula: damage.formula(), bonus, rules: rules(kind, &damage) };
    let is_damage_unread = damage.types().is_empty()
        && effect.first().is_none_or(|word| word.is_number() || word.is_dice());
    if is_damage_unread && let Some(amount) = Amount::read(effect) {
        line.formula = amount.dice.to_string();
    }

    let rest = damage.rest;
    let mut doubts = doubts::in_action(rest);
    doubts.retain(|doubt| !is_for_later_attacks(doubt, sentence_of(rest, doubt)));
    let save = save_after_hit(rest, &doubts);
    let mut mean = damage.mean();
    let mut action = Action { name, lines: vec![line], left_out: damage.left_out, unread: None };
    action.left_out.extend(find(details, "(").map(|open| before(&details[open + 1..], ")")));
    if let Some(save) = &save {
        doubts.retain(|doubt| !save.counts(doubt));
        let mut line = save.line.clone();
        line.rules.set(Rule::EachHit, Some(Value::On));
        action.lines.push(line);
        action.left_out.extend(save.left_out(rest));
        mean += save.mean;
    } else {
        action.left_out.push(rest);
    }

    action.unread = if !are_plain(details) || bonus.is_none() && !trimmed(details).is_empty() {
        Some(head)
    } else if is_damage_unread {
        sentences(effect).next().or(Some(words))
    } else {
        let doubt = doubts.first().map(|doubt| sentence_of(rest, doubt));
        doubt.or(save.as_ref().and_then(|save| save.unread)).or(doubts::unknown_effect(rest))
    };
    let target = before(details, "(");
    let needs_held_target = has(target, HELD) && !target.iter().any(Word::is_negation);
    Attack {
        action,
        kind,
        mean,
        needs_held_target: needs_held_target.then_some(details),
        changes_later_attacks: sentences(rest).find(|it| changes_later_attacks(it, save.is_some())),
    }
}

/// True of a `doubt` in a `sentence` like "While it is attached, it has advantage on its attacks".
/// That leaves this hit as it is, and the turn is refused if another attack follows.
fn is_for_later_attacks(doubt: &Word, sentence: &[Word]) -> bool {
    doubt.is("advantage|attack|attacks|automatically|hit")
        && starts_with(sentence, "while|until")
        && changes_later_attacks(sentence, false)
        && !has(sentence, "can|may also? make / makes / this attack has")
}

/// Whether `sentence` makes later attacks or, if each hit `has_save`, later saves go another way.
fn changes_later_attacks(sentence: &[Word], has_save: bool) -> bool {
    let ends_attacks = has(sentence, "can't|cannot|cant|doesn't|doesnt use|make? … attack|attacks")
        && !has(sentence, "another|other|different|else|opportunity / the target can't|cannot");
    ends_attacks
        || has(sentence, "advantage") && has(sentence, "attack|attacks")
        || has(
            sentence,
            "automatically hit|hits / penalty to … ac|armor|armour / ac|class is reduced",
        )
        || has_save
            && has(
                sentence,
                "immune|subtract|subtracts / disadvantage|penalty on|to … saving|saves",
            )
}

fn rules(kind: &[Word], damage: &Damage) -> Rules {
    let mut rules = Rules::default();
    if has(kind, "spell") {
        rules.set(Rule::NoWeapon, Some(Value::On));
    }
    if has(kind, "ranged") && !has(kind, "melee") {
        rules.set(Rule::Ranged, Some(Value::On));
    }
    rules.set(Rule::OnAdvantage, damage.on_advantage.clone().map(Value::Dice));
    rules
}

/// Whether `details` give only reach, range and targets, and perhaps a remark with a condition.
fn are_plain(details: &[Word]) -> bool {
    let has_condition = has(details, "if|when|while|against|with|in");
    let has_other_bonus = has(details, "+ #") && !(has(details, "(") && has_condition);
    let has_advantage =
        has(details, "advantage|disadvantage") && !has(details, "if|when|while|against");
    let has_bare_condition = has(before(details, "("), "if|when");
    !(has_other_bonus
        || has_advantage
        || has_bare_condition
        || has(details, ODD_DETAILS)
        || doubts::may_repeat(details)
        || details.iter().any(Word::is_dice))
}

/// The save that every hit forces, if the first of the `doubts` in `words` is its damage.
fn save_after_hit<'a>(words: &'a [Word], doubts: &[&Word]) -> Option<Save<'a>> {
    let first_doubt = doubts.first()?;
    let start = words.iter().position(|word| word.place == first_doubt.place)?;
    let earlier = &words[..start];
    // The condition of "If it is prone, it is subjected to the following effect" is a sentence early.
    let has_plain_cause = sentences(earlier).filter(|it| has(it, "following")).all(|sentence| {
        starts_with(sentence, ",? and? if the target is a creature , it is subjected / ,? and? the target is subjected")
    });
    if save::count_dcs(earlier) == 0 || !has_plain_cause {
        return None;
    }
    Save::read(words, start).filter(Save::follows_every_hit)
}
