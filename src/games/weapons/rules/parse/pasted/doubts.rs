//! Finding the words that may change a turn's damage. A paste is refused unless each is counted.
//!
//! ```text
//! It must make a DC 12 save or take 7 (2d6) fire damage. It burns for 1d4 rounds, and can't attack.
//!                                   ^ a doubt                         ^ a time        ^ harmless
//! ```
//!
//! There are endless ways to change damage, but each needs an amount or one of the game's few
//! [`TERMS`]. So every amount and every term is a doubt, unless it stands in a phrase that is known
//! to be harmless, or is [elsewhere](super::elsewhere). A new wording is then refused.

use super::{
    amount::Amount,
    elsewhere::{is_elsewhere, situation},
    words::{
        Word, ends_with, find, first, has, last, sentences, starts_with, strip, tails, trimmed,
        up_to,
    },
};

/// The terms for what an attack deals.
const TERMS: &str = "damage|dmg|die|dice|critical|crit|miss|misses|reroll|rerolls|maximized|vulnerable|vulnerability|\
    double|doubled|doubles|triple|tripled|twice|thrice|half|halved|halves|halve|halving|%|ignores|bypasses \
    / lose|loses … hit|hp points? / negates both / natural # / roll|rolls of|a? # / automatically hit|hits";
/// The terms for making an attack. Traits use them in passing, so they count only in an action.
const ACTION_TERMS: &str = "once per|each turn / attack|attacks|hit|hits|strike|strikes|advantage|again|once|second|third \
    / bonus action / effect|effects of … spell";
/// The terms that no phrase round them makes harmless.
const NEVER_HARMLESS: &str =
    "damage equal|increases / hit points are? reduced by / advantage on attack rolls with";

/// The phrases in which a term changes nothing. They never excuse an amount.
const HARMLESS: [&str; 9] = [
    // Health and death.
    "hit point|points|die|dice / or|to|and die / half … hit|hp|speed|movement|cover / speed|movement … halved|doubled",
    // Damage that sets something off, or that something is measured by.
    "if|when|whenever|until|unless|after|time … takes|take|taking|taken any? of? the? TYPE? or? TYPE? damage \
     / if|when|by|from this|that|the TYPE? damage / regains|gains|reduced|decreases … equal to … damage \
     / damage or more|less|damage / damage reduces|kills / that|or deals TYPE? damage",
    // Damage that is not dealt.
    "no|ongoing|recurring TYPE? damage / immune|immunity|resistance to … damage \
     / instead of dealing damage / damage type / type of damage",
    // The lists at the top of a block.
    "damage resistance|resistances|immunity|immunities|vulnerability|vulnerabilities|threshold \
     / damage from nonmagical|non|magic|magical|weapons|attacks|spells",
    // The attack that is being read.
    "if|when|by|from|with|after|before|during this|the|a|an … attack|hit / before|after it hit|hits \
     / this attack is magical / is a magic weapon attack / hit or miss / is hit by",
    // Attacks that are forbidden.
    "can't|cannot|cant|doesn't|doesnt … attack|attacks / can't|cannot|cant … bonus action / can't|cannot|cant … again \
     / can attack only / attack on another",
    // The attacks of others. `attack::changes_later_attacks` looks at those against the target.
    "opportunity attack|attacks / against attacks / cover from … attacks / attack rolls / next … attack \
     / advantage on … rolls|checks|throws|saves|next / rolls against … have advantage",
    "disadvantage on … attack|attacks / has|had advantage on the attack roll ,",
    // How an effect ends, and how many it holds.
    "bonus action to release|end / bonus action on its turn ,? but? not / at once \
     / use|uses … once / until|or … uses … again / second|third save|saving",
];

/// What dice may measure besides damage.
const MEASURES: &str = "round|rounds|minute|minutes|hour|hours|day|days|years|feet|ft|miles|temporary|levels|tentacles";
/// How a sentence starts that tells the outcome of the save before it.
const OUTCOME: &str = "on a? failure|failed|success|successful / failure|success :";
/// What a hit is known to do besides damage.
const OTHER_EFFECTS: &str = "dc|saving|until|feet|ft|speed|maximum|score|condition|disadvantage|advantage|penalty|can't|cannot|cant|\
    grappled|restrained|prone|poisoned|blinded|deafened|frightened|charmed|stunned|paralyzed|slowed|cursed|curse|disease|exhaustion|\
    swallowed|attaches|stuck|ignites|fire|bleeds|regains|temporary|returns|dies|slain|killed|choice|chosen|type|damage \
    / hit points / following effect / is a? magic|magical";

/// An amount or a term that may change the damage.
pub struct Doubt<'a> {
    /// Its first word.
    pub word: &'a Word,
    pub is_amount: bool,
    /// The words of its passage before it, and after it.
    pub lead: &'a [Word],
    pub rest: &'a [Word],
}

/// The first word of each doubt in an action's `words` that is for this turn.
pub fn in_action(words: &[Word]) -> Vec<&Word> {
    let for_target = passages(words).into_iter().filter(|passage| !is_for_others(passage));
    let for_target = for_target.map(skip_harmless_condition);
    let doubts = for_target.flat_map(|passage| in_passage(passage, ACTION_TERMS));
    let for_this_turn = doubts.filter(|doubt| !is_elsewhere(doubt.lead, doubt.rest));
    for_this_turn.map(|doubt| doubt.word).collect()
}

/// True of "The second creature must succeed on…", in which the target has no part.
fn is_for_others(passage: &[Word]) -> bool {
    starts_with(passage, "the|that|a second creature / up to … other creatures")
        && !has(passage, "and|or the target / target also? takes|must")
}

/// `passage` without a condition that leads to no damage, as in "If it is a critical hit, it falls prone".
fn skip_harmless_condition(passage: &[Word]) -> &[Word] {
    let (condition, outcome) = passage.split_at(find(passage, ",").unwrap_or_default());
    let is_harmless = starts_with(condition, "if|when / on a critical")
        && in_passage(condition, ACTION_TERMS).iter().all(|doubt| !doubt.is_amount)
        && !starts_with(outcome, ", and|or|but|then")
        && has(outcome, OTHER_EFFECTS)
        && !has(outcome, "dc|saving|following")
        && in_passage(outcome, ACTION_TERMS).is_empty();
    if is_harmless { outcome } else { passage }
}

/// The doubts in `passage`, where `more_terms` is a pattern that counts besides the [`TERMS`].
pub fn in_passage<'a>(passage: &'a [Word], more_terms: &str) -> Vec<Doubt<'a>> {
    // A net or a web has an armour class, and takes damage of its own. Only dice can be for the target.
    let is_about_object = has(passage, "ac #");
    let mut doubts = Vec::new();
    let mut unread = passage;
    while let Some((word, after_word)) = unread.split_first() {
        let lead = up_to(passage, unread);
        let amount = Amount::read_dice_or_damage(unread);
        let after_term = strip(unread, TERMS).or_else(|| strip(unread, more_terms));
        let is_doubt = match &amount {
            Some(amount) if is_about_object && amount.dice.pools().is_empty() => false,
            Some(amount) => may_be_dealt(lead, amount),
            None if word.is_dice() || starts_with(unread, NEVER_HARMLESS) => true,
            // A comma after a full stop starts a rule that was mistyped after the paste.
            None if word.is(",") => ends_with(lead, "."),
            None => after_term.is_some() && !is_about_object && !is_harmless(passage, lead.len()),
        };
        let is_amount = amount.is_some();
        unread = amount.map_or(after_word, |amount| amount.rest);
        if is_doubt {
            let rest = if is_amount { unread } else { after_term.unwrap_or(unread) };
            doubts.push(Doubt { word, is_amount, lead, rest });
        }
    }
    doubts
}

/// Whether `words[index]` stands in one of the [`HARMLESS`] phrases.
pub fn is_harmless(words: &[Word], index: usize) -> bool {
    const LONGEST_PHRASE: usize = 16;
    let phrases = HARMLESS.iter().flat_map(|phrases| phrases.split(" / "));
    let starts = index.saturating_sub(LONGEST_PHRASE)..=index;
    let mut matches = phrases
        .flat_map(|phrase| starts.clone().filter_map(move |start| strip(&words[start..], phrase)));
    matches.any(|after| up_to(words, after).len() > index)
}

/// False of a threshold ("30 damage or more"), and of dice for a time, a distance, health or a penalty.
fn may_be_dealt(lead: &[Word], amount: &Amount) -> bool {
    if amount.damage_type.is_some() {
        return !starts_with(amount.rest, "or more");
    }
    let is_lowered = ends_with(lead, "by") && has(last(lead, 6), "maximum|score|speed");
    let is_health = ends_with(lead, "regains|regain|heals|restore|restores / points|hp|dice :?");
    let is_penalty =
        ends_with(lead, "subtract|subtracts") || starts_with(amount.rest, "and subtract");
    !(starts_with(amount.rest, MEASURES) || is_lowered || is_health || is_penalty)
}

/// The sentences of `words`, except that a saving throw is one passage with its cause and its
/// outcomes, and so is "While it is enraged, …" with an "In addition, …" after it.
pub fn passages(words: &[Word]) -> Vec<&[Word]> {
    let mut passages = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for sentence in sentences(words) {
        let passage = &words[start..end];
        let is_outcome = starts_with(sentence, OUTCOME) && has(passage, "dc # / repeat|repeats");
        let is_same_situation = starts_with(sentence, "in addition")
            && starts_with(passage, "while")
            && situation(passage).is_some();
        let goes_on = is_outcome
            || is_same_situation
            || ends_with(passage, "following effect .")
            || starts_with(sentence, ",");
        if !goes_on {
            passages.push(passage);
            start = end;
        }
        end += sentence.len();
    }
    passages.push(&words[start..]);
    passages
}

/// The first sentence after a hit's damage, if it has no term and is of no known kind either, as in
/// "and the target explodes". A name alone, such as "Venom.", is passed over.
pub fn unknown_effect(after_damage: &[Word]) -> Option<&[Word]> {
    let is_name = |sentence: &&[Word]| sentence.iter().all(Word::is_capitalised);
    let first = sentences(after_damage).map(trimmed).find(|sentence| !is_name(sentence))?;
    let is_known = has(first, OTHER_EFFECTS) || first.iter().any(Word::is_dice);
    let is_for_other_situation = situation(first).is_some() && is_elsewhere(first, &[]);
    (!is_known && !is_for_other_situation).then_some(first)
}

/// Whether `words` may count rays, bolts or the like, of which each deals the damage.
pub fn may_repeat(words: &[Word]) -> bool {
    let after_counts = tails(words).filter_map(|tail| strip(tail, "two|three|four|five|six"));
    let mut counted = after_counts.map(|rest| first(rest, 5));
    has(words, "for each|every") || counted.any(|it| !has(it, "targets|creatures|feet|hands|sizes"))
}
