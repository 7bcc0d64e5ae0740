//! Finding the words that may change a turn's damage. A paste is refused unless each is counted.
//!
//! ```text
//! The target must succeed on a DC 12 save or take 7 (2d6) fire damage, and it burns for 1d4 rounds.
//!                                                 ^ a doubt                            ^ only a time
//! ```

use super::{
    amount::{Amount, find_damage, is_damage_type},
    elsewhere::is_elsewhere,
    words::{
        Word, before, ends_with, first, has, last, last_sentence, sentences, starts_with, strip,
        tails, trimmed, up_to,
    },
};

const HALF: &str = "half|halved|halves|halve|halving";
/// How a sentence starts that tells the outcome of the save before it.
const OUTCOME: &str = "on a? failure|failed|success|successful / failure|success :";
/// What dice may measure besides damage.
const MEASURES: &str =
    "round|rounds|minute|minutes|hour|hours|day|days|years|feet|ft|temporary|levels";
/// What changes damage without naming an amount.
const CHANGES: &str = "double|doubled|doubles|twice|thrice|triple|tripled|critical|dice|reroll|rerolls|vulnerable|vulnerability|% \
    / second|third time|attack / another attack / natural # / roll of # \
    / lose|loses #? hit|hp / automatically hit|hits / attack|attacks again / ignores|bypasses / on a miss";

/// What a hit is known to do besides damage.
const OTHER_EFFECTS: &str = "dc|saving|until|feet|ft|speed|maximum|score|condition|disadvantage|advantage|penalty|can't|cannot|cant|\
    grappled|restrained|prone|poisoned|blinded|deafened|frightened|charmed|stunned|paralyzed|slowed|cursed|curse|disease|exhaustion|\
    swallowed|attaches|stuck|ignites|fire|bleeds|regains|temporary|returns|dies|slain|killed|choice|chosen|type|damage / hit points / following effect";

/// The first sentence of `words`, which follow a hit's damage, unless it tells of a known kind of
/// effect. The later ones only give its details. A name alone, such as "Venom.", is passed over.
pub fn unknown_effect(words: &[Word]) -> Option<&[Word]> {
    let is_name = |sentence: &&[Word]| sentence.iter().all(Word::is_capitalised);
    let first = sentences(words).map(trimmed).find(|sentence| !is_name(sentence))?;
    let is_known = has(first, OTHER_EFFECTS) || first.iter().any(Word::is_dice);
    (!is_known).then_some(first)
}

/// Whether `words` may count rays, bolts or the like, of which each deals the damage.
pub fn may_repeat(words: &[Word]) -> bool {
    let after_counts = tails(words).filter_map(|tail| strip(tail, "two|three|four|five|six"));
    let mut counted = after_counts.map(|rest| first(rest, 5));
    has(words, "for each|every") || counted.any(|it| !has(it, "targets|creatures|feet|hands|sizes"))
}

/// The first word of everything in `words` that may change this turn's damage.
pub fn in_effect(words: &[Word]) -> Vec<&Word> {
    let mut doubts = Vec::new();
    for passage in passages(words) {
        // A net or a web has an armour class, and takes damage of its own.
        let is_about_object = has(passage, "ac #");
        let mut rest = passage;
        while let Some((word, after)) = rest.split_first() {
            let lead = up_to(passage, rest);
            let amount = Amount::read_dice_or_damage(rest);
            let is_doubt = match &amount {
                Some(amount) if amount.dice.pools().is_empty() && is_about_object => false,
                Some(amount) => may_be_dealt(lead, amount),
                None => word.is_dice() || !is_about_object && is_change(lead, rest),
            };
            rest = amount.map_or(after, |amount| amount.rest);
            if is_doubt && !is_elsewhere(lead, rest) {
                doubts.push(word);
            }
        }
    }
    doubts
}

/// The sentences of `words`, each saving throw joined with its cause and its outcomes.
fn passages(words: &[Word]) -> Vec<&[Word]> {
    let mut passages = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for sentence in sentences(words) {
        let passage = &words[start..end];
        let is_outcome = starts_with(sentence, OUTCOME) && has(passage, "dc # / repeat|repeats");
        if !(is_outcome || ends_with(passage, "following effect .") || starts_with(sentence, ",")) {
            passages.push(passage);
            start = end;
        }
        end += sentence.len();
    }
    passages.push(&words[start..]);
    passages
}

/// False of a threshold ("30 damage or more"), and of dice for a time, a distance, health or a score.
fn may_be_dealt(lead: &[Word], amount: &Amount) -> bool {
    if amount.damage_type.is_some() {
        return !starts_with(amount.rest, "or more");
    }
    let is_lowered = ends_with(lead, "by") && has(last(lead, 6), "maximum|score|speed");
    let is_health = ends_with(lead, "regains|regain|heals / points|hp|dice :?");
    !(starts_with(amount.rest, MEASURES) || is_lowered || is_health)
}

/// Whether `rest` starts with a word that changes damage, or makes another attack.
fn is_change(lead: &[Word], rest: &[Word]) -> bool {
    let sentence = last_sentence(lead);
    let is_forbidden = || sentence.iter().any(Word::is_negation);
    if starts_with(rest, "damage") {
        !is_drain(sentence) && !only_mentions_damage(sentence, rest)
    } else if starts_with(rest, HALF) {
        halves_damage(sentence, rest)
    } else if starts_with(rest, "attack|attacks") && has(last(sentence, 6), "make|makes|can") {
        !is_forbidden() && !starts_with(&rest[1..], "roll|rolls|only|no")
    } else if starts_with(rest, "bonus action") {
        !is_forbidden() && !starts_with(&rest[2..], "to release|end / on its turn ,? but? not")
    } else {
        // A comma after a full stop starts a rule that was mistyped after the paste.
        starts_with(rest, CHANGES) || starts_with(rest, ",") && ends_with(lead, ".")
    }
}

/// Whether `rest` starts with a "half" that may be of the damage, and not of a speed or the like.
pub fn halves_damage(lead: &[Word], rest: &[Word]) -> bool {
    let Some(after) = strip(rest, HALF) else { return false };
    let is_of_speed = has(last(lead, 3), "speed|movement") && !has(first(after, 3), "damage");
    let is_of_other = starts_with(after, "of? its|their|his|her / -? cover|speed");
    !is_drain(last_sentence(lead)) && !is_of_speed && !is_of_other
}

/// True of "it regains hit points equal to".
fn is_drain(sentence: &[Word]) -> bool {
    has(sentence, "regains|gains|maximum") && has(last(sentence, 8), "equal to")
}

/// True of "if it takes fire damage" and "equal to the damage", which deal none.
fn only_mentions_damage(lead: &[Word], rest: &[Word]) -> bool {
    let types = lead.iter().rev().take_while(|word| is_damage_type(word)).count();
    let lead = &lead[..lead.len() - types];
    let is_trigger = ends_with(lead, "takes|take|taking|taken any?")
        && has(last(lead, 7), "if|when|whenever|until|unless|after|time");
    let is_named = ends_with(
        lead,
        "this|that|no|ongoing|to / to|if|by|of|when|from the / or more / instead of dealing",
    );
    (is_trigger || is_named) && !starts_with(rest, "damage equal|again|increases")
}

/// What a trait does to the damage of the monster's attacks.
pub enum TraitEffect<'a> {
    Nothing,
    /// It adds damage to an attack that has advantage, as Sneak Attack does.
    NeedsAdvantage,
    Unknown(&'a [Word]),
}

/// Why a trait adds nothing to a plain turn: it costs an action, or is set off by someone else.
const NO_PART: &str = "reaction|dies|killed|slain|destroyed|opportunity|cantrips|touches|touching|enters|contact|eats|drinks|splashed \
    / starts|begins|ends its|their turn / or hits|strikes it / is targeted|subjected / immune to critical / spell save / at will \
    / bonus|an|its action / creature|anyone that|who? hits|strikes|attacks|deals / against|grappling it / 0 hit|hp";
const ATTACKING: &str = "attack|attacks|hits|weapon|weapons|strike|strikes|struck|bitten|damaged|damages|deals|deal / hit by|with / a hit";
const BOOSTS: &str = "extra|additional|more|maximum damage|die|dice|attack|attacks / double|doubles|doubled|twice|triple|critical|reroll|rerolls \
    / bonus to|on its? melee|ranged|weapon? attack|damage / damage equal / add|adds / + # to? damage / automatically hit|hits / never miss|misses";
const ALWAYS_HELPS: &str = "advantage|disadvantage on all|its? melee|ranged? weapon? attack|attacks / two|extra|additional turn|turns|action|actions";
const HAS_ADVANTAGE: &str =
    "has|had|have advantage on the|that attack / has|had advantage ,|.|or / with advantage";

/// What the trait with this `text` does. `names_attack` is true of words that name one of the attacks.
/// Where the text `may_be_action`, damage of its own is no doubt.
pub fn in_trait(
    text: &[Word],
    may_be_action: bool,
    names_attack: impl Fn(&[Word]) -> bool,
) -> TraitEffect<'_> {
    if is_included(text) {
        return TraitEffect::Nothing;
    }
    let is_conditional =
        has(text, "if|when|whenever|while|until|against|that|can|for|during|in|after");
    let mut is_about_attacks = false;
    let mut is_no_part = false;
    let mut effect = TraitEffect::Nothing;
    for passage in passages(text) {
        let has_damage = find_damage(passage).is_some();
        let is_aura = has_damage
            && has(passage, "at the start|end|beginning of")
            && has(before(passage, "damage"), "within|adjacent|near");
        if is_aura || !is_conditional && has(passage, ALWAYS_HELPS) {
            return TraitEffect::Unknown(passage);
        }

        is_about_attacks |= has(passage, ATTACKING) || names_attack(passage);
        let may_be_no_part = !has(passage, "or is? hit by / when|whenever|if it hits");
        let was_no_part = is_no_part;
        is_no_part |= has(passage, NO_PART);
        let may_matter = is_about_attacks || has_damage && !may_be_action;
        if !may_matter {
            continue;
        }
        let mut boosts = boosts(passage);
        // What follows ", and" is another matter, which excuses nothing before it.
        boosts.retain(|(lead, rest)| {
            let is_excused =
                was_no_part || has(lead, NO_PART) || has(before(rest, ", and"), NO_PART);
            !(may_be_no_part && is_excused)
        });
        if !boosts.is_empty() && has(passage, HAS_ADVANTAGE) {
            effect = TraitEffect::NeedsAdvantage;
        } else if boosts.iter().any(|(lead, rest)| !is_elsewhere(lead, rest)) {
            return TraitEffect::Unknown(passage);
        }
    }
    effect
}

/// Whether a trait's `text` says that its damage is among the attacks' dice already.
pub fn is_included(text: &[Word]) -> bool {
    has(text, "included|factored") && !has(text, "not|isn't already|yet? included|factored")
}

/// The words before and after each thing in a trait's `passage` that may raise damage.
fn boosts(passage: &[Word]) -> Vec<(&[Word], &[Word])> {
    let boost = |rest| {
        let lead = up_to(passage, rest);
        match Amount::read_dice_or_damage(rest) {
            // The dice inside "7 (2d6)" or "2d6 + 1" are no amount of their own.
            Some(_) if ends_with(lead, "(|+|-") => None,
            Some(amount) => may_be_dealt(lead, &amount).then_some((lead, amount.rest)),
            None => starts_with(rest, BOOSTS).then_some((lead, rest)),
        }
    };
    tails(passage).filter_map(boost).collect()
}
