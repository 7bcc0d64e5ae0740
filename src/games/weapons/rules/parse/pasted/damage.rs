//! The damage of every hit or failed save: the first amount, and those that are added to it.
//!
//! ```text
//! 6 (1d8 + 2) slashing damage, or 7 (1d10 + 2) in two hands, plus 3 (1d6) fire damage, and it falls
//! └────────── counted ───────┘└────────── left out ────────┘└──────── counted ───────┘└─── rest ──┘
//! ```
//!
//! That is `1d8+2, plus 1d6`.

use super::{
    amount::Amount,
    elsewhere::{OTHER_GRIP, situation},
    words::{Word, before, has, skip, starts_with, strip, up_to},
};
use crate::dice::Expression;

/// The ways of going on that put no condition on the amount before.
const PLAIN_ENDINGS: &str =
    ".|; / ,|—|-? and|then|but|plus|+ / ,? is|be|becomes|falls|has / , the|it|its|which";
const ADDS: &str = ",|—|-? plus|and|+ an? extra|additional?";
const IF_ADVANTAGE: &str =
    "if the attack roll? had|has advantage / if the attack was|is made with advantage";

#[derive(Default)]
pub struct Damage<'a> {
    amounts: Vec<Amount<'a>>,
    /// Added to a hit whose roll had advantage.
    pub on_advantage: Option<Expression>,
    /// The amounts for another grip or situation.
    pub left_out: Vec<&'a [Word]>,
    /// The words after it.
    pub rest: &'a [Word],
}

impl<'a> Damage<'a> {
    /// The damage that `words` start with. `ending` is a pattern that may follow it, besides the plain ones.
    pub fn read(words: &'a [Word], ending: &str) -> Option<Self> {
        let first = Amount::read(words).filter(|first| is_certain(first, ending))?;
        let rest = skip(first.rest, "in melee");
        let mut damage = Self { amounts: vec![first], rest, ..Self::default() };
        loop {
            while let Some(rest) = after_alternative(damage.rest) {
                damage.left_out.push(up_to(damage.rest, rest));
                damage.rest = rest;
            }
            let Some(more) = strip(damage.rest, ADDS).and_then(Amount::read_dice_or_damage) else {
                return Some(damage);
            };
            if let Some(rest) = strip(more.rest, IF_ADVANTAGE)
                && starts_with(rest, ".|,|;|—") | rest.is_empty()
                && damage.on_advantage.is_none()
            {
                damage.on_advantage = Some(more.dice);
                damage.rest = rest;
            } else if is_certain(&more, ending) {
                damage.rest = more.rest;
                damage.amounts.push(more);
            } else {
                return Some(damage);
            }
        }
    }

    /// No damage at all, followed by `rest`.
    pub fn none(rest: &'a [Word]) -> Self {
        Self { rest, ..Self::default() }
    }

    /// In our notation, where `, plus` starts another type.
    pub fn formula(&self) -> String {
        let of_type = |wanted| {
            let amounts = self.amounts.iter().filter(|amount| amount.damage_type == wanted);
            amounts.map(|amount| amount.dice.to_string()).collect::<Vec<_>>().join("+")
        };
        let parts: Vec<String> = self.types().into_iter().map(of_type).collect();
        if parts.is_empty() { "0".into() } else { parts.join(", plus ") }
    }

    /// Its types, each once.
    pub fn types(&self) -> Vec<Option<&'a str>> {
        let mut types = Vec::new();
        for amount in &self.amounts {
            if !types.contains(&amount.damage_type) {
                types.push(amount.damage_type);
            }
        }
        types
    }

    pub fn mean(&self) -> f64 {
        self.amounts.iter().map(|amount| amount.mean).sum()
    }
}

/// Whether the words after `amount` leave it unconditional.
fn is_certain(amount: &Amount, ending: &str) -> bool {
    let rest = skip(amount.rest, "in melee");
    if amount.is_misprinted {
        return false;
    }
    // In "1d4 fire damage and 1d4 cold damage if it ran", the condition may be for both.
    if let Some(next) = strip(rest, ",? and").and_then(Amount::read_dice_or_damage) {
        return is_certain(&next, ending);
    }
    // As in "1d8 + PB", or "1d8 plus its level".
    if let Some(added) = strip(rest, ",? plus|+ an? extra|additional?") {
        return Amount::read_dice_or_damage(added).is_some() || starts_with(added, "# ongoing");
    }
    let remark = before(rest, ".|)|,");
    let is_choice_of_type = starts_with(rest, "(|of")
        && has(remark, "choice|chosen|type")
        && !has(remark, "if|when|while|on|dc");
    rest.is_empty()
        || starts_with(rest, PLAIN_ENDINGS)
        || starts_with(rest, ending)
        || is_choice_of_type
        || after_alternative(rest).is_some()
}

/// What follows ", or 8 (1d10 + 3) slashing damage if used with two hands" or the like.
fn after_alternative(words: &[Word]) -> Option<&[Word]> {
    let mut rest = Amount::read(strip(words, ",|—|-|(? or / ,")?)?.rest;
    while let Some(more) = strip(rest, "plus").and_then(Amount::read) {
        rest = more.rest;
    }
    let condition = situation(rest)?;
    let after = &rest[condition.len()..];
    // Without a comma, "plus" after a condition may be for that case alone. A grip changes only the die.
    let is_unclear = starts_with(after, "plus") && !has(condition, OTHER_GRIP);
    let has_more_dice = condition.iter().any(Word::is_dice) || has(condition, "dc");
    (!is_unclear && !has_more_dice).then_some(after)
}
