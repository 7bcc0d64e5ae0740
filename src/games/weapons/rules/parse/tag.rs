//! Tags that look like rules.
//!
//! No tag changes a figure, but `[crit]` in `1d8+2d8[crit]` may be meant to. That gives a
//! [`DoubtfulTag`] with the rule `first-crit` and the draft `1d8, first-crit 2d8`.

use super::advice::{shown, words};
use crate::{
    dice::notation,
    games::weapons::rules::{
        catalogue,
        rule_table::{Rule, Takes},
        written::DoubtfulTag,
    },
};

/// The words of such a tag, the rule that they suggest, and [`DoubtfulTag::is_outright`].
#[rustfmt::skip]
const TAG_WORDS: [(&[&str], Rule, bool); 8] = [
    (&["crit", "crits", "critical"], Rule::FirstCrit, true),
    (&["save", "saves", "saving", "dc"], Rule::EachHit, true),
    (&["once", "turn", "round", "first"], Rule::FirstHit, true),
    (&["advantage", "adv"], Rule::OnAdvantage, true),
    (&["half", "halved", "resisted"], Rule::Resisted, true),
    (&["attacks", "twice", "x2", "2x"], Rule::Attacks, true),
    (&["sneak", "sa"], Rule::SneakAttack, false),
    (&["smite", "colossus"], Rule::FirstHit, false),
];

/// For each row of [`TAG_WORDS`], the first tag of `formula` that has one of its words.
pub fn doubtful(formula: &str) -> Vec<DoubtfulTag> {
    let formula = notation::without_inline_rolls(formula);
    let first_with = |(names, rule, is_outright): (&[&str], Rule, bool)| {
        formula.match_indices('[').find_map(|(open, _)| {
            let (tag, after) = formula[open + 1..].split_once(']')?;
            let is_named = words(tag).iter().any(|word| names.contains(&word.as_str()));
            is_named.then(|| DoubtfulTag {
                words: shown(tag),
                rule,
                is_outright,
                draft: moved_into(rule, &formula[..open], after),
            })
        })
    };
    TAG_WORDS.into_iter().filter_map(first_with).collect()
}

/// The formula `before` and `after` a tag, with the tagged dice moved into `rule` if it takes dice.
fn moved_into(rule: Rule, before: &str, after: &str) -> Option<String> {
    let is_formula = |text| notation::parse(text, &catalogue::names(false)).is_ok();
    let (before, dice) = before.rsplit_once('+').unwrap_or(("0", before));
    let others = format!("{}{after}", before.trim_end());
    let can_move = matches!(rule.description().takes, Takes::Dice(_))
        && is_formula(&others)
        && is_formula(dice);
    can_move.then(|| format!("{others}, {} {}", rule.name(), dice.trim()))
}

/// Refuses a tag in the `value` of `rule` that asks for another rule: `first-hit 2d8[crit]`.
pub fn check_value(rule: Rule, value: &str) -> Result<(), String> {
    let is_once_a_turn = matches!(rule, Rule::SneakAttack | Rule::FirstCrit);
    let agrees =
        |tag: &DoubtfulTag| tag.rule == rule || tag.rule == Rule::FirstHit && is_once_a_turn;
    match doubtful(value).into_iter().find(|tag| tag.is_outright && !agrees(tag)) {
        Some(tag) => Err(format!("in {}, {}", rule.name(), tag.message())),
        None => Ok(()),
    }
}
