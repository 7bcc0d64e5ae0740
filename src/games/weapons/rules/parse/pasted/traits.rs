//! What a trait does to the damage of the monster's attacks.
//!
//! | The trait | Its effect |
//! |---|---|
//! | A creature that touches it takes 3 (1d6) fire damage. | `Nothing` |
//! | It deals an extra 7 (2d6) damage when it hits with advantage. | `NeedsAdvantage` |
//! | Its attacks score a critical hit on a 19. | `Unknown` |

use super::{
    amount::find_damage,
    doubts::{self, Doubt},
    elsewhere::is_elsewhere,
    words::{Word, before, has},
};

/// Why a trait adds nothing to a plain turn: it costs an action, or is set off by someone else.
const NO_PART: &str = "reaction|dies|killed|slain|destroyed|opportunity|cantrips|touches|touching|enters|contact|eats|drinks|consumes|splashed \
    / starts|begins|ends its|their turn / or hits|strikes it / is targeted|subjected / immune to critical / spell save / at will \
    / bonus|an|its action / creature|anyone that|who? hits|strikes|attacks|deals / weapon … that hits / throws against spells \
    / against|grappling it / 0 hit|hp";
const ATTACKING: &str = "attack|attacks|hits|misses|scores|weapon|weapons|strike|strikes|blows|struck|bitten|damaged|damages|deals|deal|inflicts \
    / hit by|with / a|to hit / critical hits / damage roll|rolls|dice";
/// The terms that only a trait has.
const BONUSES: &str = "extra|additional|more attack|attacks / add|adds \
    / bonus|penalty to|on its|his|her|all? melee|ranged|weapon? attack|hit";
/// What changes every turn, unless the trait has one of the [`CONDITIONS`].
const ALWAYS: &str = "advantage|disadvantage on … attack|attacks / attack|attacks … advantage|disadvantage \
    / two|extra|additional turn|turns|action|actions";
const CONDITIONS: &str =
    "if|when|whenever|while|until|once|against|vs|that|can|for|during|in|after|doesn't|opportunity";
const HAS_ADVANTAGE: &str =
    "has|had|have advantage on the|that attack / has|had advantage ,|.|or / with advantage";

pub enum Effect<'a> {
    Nothing,
    /// It adds damage to an attack that has advantage, as Sneak Attack does.
    NeedsAdvantage,
    /// These words may change the damage.
    Unknown(&'a [Word]),
}

/// The effect of the trait with this `text`. `names_attack` is true of words that name one of the
/// monster's attacks. If the text `may_be_action`, the damage that it deals by itself is no doubt.
pub fn effect(
    text: &[Word],
    may_be_action: bool,
    names_attack: impl Fn(&[Word]) -> bool,
) -> Effect<'_> {
    if is_included(text) {
        return Effect::Nothing;
    }
    let mut effect = Effect::Nothing;
    let mut is_about_attacks = false;
    let mut is_after_no_part = false;
    for passage in doubts::passages(text) {
        if is_aura(passage) || has(passage, ALWAYS) && !has(text, CONDITIONS) {
            return Effect::Unknown(passage);
        }
        is_about_attacks |= has(passage, ATTACKING) || names_attack(passage);
        let is_set_off_by_own_hit = has(passage, "or is? hit by / when|whenever|if it hits");
        let stands_alone = has(passage, "attacks deal") && !has(passage, CONDITIONS);
        is_after_no_part &= !stands_alone;
        let is_no_part = |doubt: &Doubt| {
            // What follows ", and" is another matter, which excuses nothing before it.
            let after = before(doubt.rest, ", and");
            is_after_no_part || has(doubt.lead, NO_PART) || has(after, NO_PART)
        };
        let mut doubts = doubts::in_passage(passage, BONUSES);
        let has_own_damage = !may_be_action && find_damage(passage).is_some();
        doubts.retain(|doubt| is_about_attacks || has_own_damage && doubt.is_amount);
        doubts.retain(|doubt| is_set_off_by_own_hit || !is_no_part(doubt));

        if !doubts.is_empty() && has(passage, HAS_ADVANTAGE) {
            effect = Effect::NeedsAdvantage;
        } else if doubts.iter().any(|doubt| !is_elsewhere(doubt.lead, doubt.rest)) {
            return Effect::Unknown(passage);
        }
        is_after_no_part |= has(passage, NO_PART);
    }
    effect
}

/// True of "At the start of its turn, each creature within 5 feet takes 3 (1d6) fire damage".
fn is_aura(passage: &[Word]) -> bool {
    has(passage, "at the start|end|beginning of")
        && has(before(passage, "damage"), "within|adjacent|near|aura|area|emanation")
        && find_damage(passage).is_some()
}

/// Whether a trait's `text` says that its damage is among the attacks' dice already.
pub fn is_included(text: &[Word]) -> bool {
    has(text, "included|factored") && !has(text, "not|isn't already|yet? included|factored")
}
