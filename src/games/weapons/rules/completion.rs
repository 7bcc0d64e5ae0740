//! What could be typed next in a weapon: a named weapon, a build or a rule.

use super::{
    builds::Builds,
    catalogue::CATALOGUE,
    rule_table::{Reach, Rule},
};
use crate::text;

pub const PLUS_HELP: &str = "Another type of damage, which resisted halves by itself";

/// Text to put at the end of what has been typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Completion {
    pub text: String,
    pub help: String,
}

/// What could follow the text so far. After `1d6,ve`, the stem is `1d6, ` and `vex` is offered.
#[derive(Default)]
pub struct Completions {
    /// The text that stays, to which a completion is added.
    pub stem: String,
    /// Whether they finish a word that has been begun.
    pub finish_a_word: bool,
    pub offers: Vec<Completion>,
}

impl Completions {
    pub fn of(typed: &str, builds: &Builds, is_two_handed: bool) -> Self {
        let last_part = typed.rsplit([',', ':']).next().unwrap_or_default().trim_start();
        let before_part = &typed[..typed.len() - last_part.len()];
        let is_in_brackets = typed.rfind('(') > typed.rfind(')');
        let is_rule = before_part.trim_end().ends_with(',')
            && !is_in_brackets
            && !last_part.to_lowercase().starts_with("then ");
        if is_rule {
            let stem = format!("{} ", before_part.trim_end());
            let has_value = last_part.contains(|c: char| c.is_ascii_digit());
            if !has_value {
                return Self::matching(stem, last_part, rules_after(typed, builds));
            }
        } else {
            let word = last_word(last_part);
            let stem = &typed[..typed.len() - word.len()];
            let wants_dice =
                stem.trim_end().ends_with(['+', '-', '*', '/', '(', ':', ',']) || is_then(stem);
            if stem.trim().is_empty() {
                let offers = dice(is_two_handed).chain(builds_offered(builds));
                return Self::matching(stem.into(), word, offers.collect());
            } else if wants_dice {
                return Self::matching(stem.into(), word, dice(is_two_handed).collect());
            } else if !word.is_empty() {
                return Self::default();
            }
        }
        Self::matching(format!("{}, ", typed.trim_end()), "", rules_after(typed, builds))
    }

    /// The `offers` that `word` is part of: those that start with it, then those that hold it, and
    /// then those whose help has a word that starts with it.
    fn matching(stem: String, word: &str, mut offers: Vec<Completion>) -> Self {
        let wanted = text::letters(word);
        let rank = |offer: &Completion| match text::letters(&offer.text).find(&wanted) {
            _ if word.starts_with('@') && !offer.text.starts_with('@') => None,
            Some(position) => Some(position.min(1)),
            None if offer.text.starts_with('@') || wanted.len() < 3 => None,
            None => {
                let words: Vec<&str> = offer.help.split(' ').collect();
                let is_start =
                    |first: usize| text::letters(&words[first..].concat()).starts_with(&wanted);
                (0..words.len()).any(is_start).then_some(2)
            }
        };
        offers.retain(|offer| rank(offer).is_some());
        offers.sort_by_key(rank);
        Self { stem, finish_a_word: !word.is_empty(), offers }
    }
}

/// The name being typed at the end of a formula.
fn last_word(formula: &str) -> &str {
    let after_then = formula.get(..5).filter(|start| start.eq_ignore_ascii_case("then "));
    let formula = &formula[after_then.map_or(0, str::len)..];
    let before = formula.trim_end_matches(|c: char| c.is_alphabetic() || " @".contains(c));
    formula[before.len()..].trim_start()
}

fn is_then(stem: &str) -> bool {
    stem.trim_end().to_lowercase().ends_with("then")
}

/// The named weapons, and an example of each dice term that is no sum.
fn dice(is_two_handed: bool) -> impl Iterator<Item = Completion> {
    let weapons = CATALOGUE.iter().map(move |weapon| {
        let dice = weapon.dice(is_two_handed);
        let grip = match (weapon.is_in_two_hands(false), weapon.is_in_two_hands(true)) {
            (true, _) => ", in two hands".into(),
            (false, true) if !is_two_handed => {
                format!(", or {} with the rule two-handed", weapon.dice(true))
            }
            _ => String::new(),
        };
        Completion { text: weapon.name.into(), help: format!("{dice}{grip}") }
    });
    let terms = [
        ("max(1d8!, 1d6!)", "The highest of several formulas"),
        ("min(1d20, 10)", "The lowest of several formulas"),
        ("8d6cs>=4", "Count successes: how many of the dice show 4 or more"),
    ];
    weapons.chain(terms.map(|(text, help)| Completion { text: text.into(), help: help.into() }))
}

fn builds_offered(builds: &Builds) -> impl Iterator<Item = Completion> {
    let builds = builds.all().into_iter();
    builds.map(|build| Completion {
        text: format!("@{}", build.name),
        help: match &build.weapon.assumption {
            Some(assumption) if build.is_built_in => assumption.clone(),
            _ => build.weapon.spelled_out(),
        },
    })
}

/// The rules that can follow `typed`, and the words that add a line or a type of damage.
fn rules_after(typed: &str, builds: &Builds) -> Vec<Completion> {
    let first_part = typed.split(',').next().unwrap_or_default();
    let is_build = builds.read(first_part).is_ok_and(|weapon| weapon.build.is_some());
    let is_first_line = !typed.to_lowercase().contains("then ");
    let can_follow = |rule: &Rule| match rule {
        Rule::IfHit | Rule::IfCrit | Rule::IfNoCrit | Rule::EachHit if is_first_line => false,
        _ => !is_build || rule.description().reach != Reach::WrittenLine,
    };
    let offer =
        |rule: Rule| Completion { text: rule.example(), help: rule.description().help.into() };
    let then = Completion {
        text: "then ".into(),
        help: "Another line: an off hand, a bonus attack, a spell".into(),
    };
    let plus = Completion { text: "plus 1d6".into(), help: PLUS_HELP.into() };
    let rules = Rule::ALL.into_iter().filter(can_follow).map(offer);
    if is_build { rules.collect() } else { [then].into_iter().chain(rules).chain([plus]).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(typed: &str) -> Option<String> {
        let Completions { stem, offers, .. } = Completions::of(typed, &Builds::default(), false);
        offers.first().map(|offer| format!("{stem}{}", offer.text))
    }

    #[test]
    fn what_is_offered_depends_on_the_place() {
        for (typed, completed) in [
            ("", Some("Battleaxe")),
            ("hand cr", Some("Hand Crossbow")),
            ("rog", Some("@Rogue")),
            ("@w", Some("@Warlock")),
            ("Zoë: 2d8+rap", Some("Zoë: 2d8+Rapier")),
            ("1d6+4", Some("1d6+4, then ")),
            ("1d6,ve", Some("1d6, vex")),
            ("1d6, sneak at", Some("1d6, sneak-attack 3d6")),
            ("3d4+3, missile", Some("3d4+3, auto-hit")),
            ("1d6, then 2d6, save-half 9, poison", Some("1d6, then 2d6, save-half 9, each-hit")),
            ("8d6, save-half 9, no-ev", Some("8d6, save-half 9, no-evasion")),
            ("Rogue, ", Some("Rogue, ac 15")),
            ("1d6, bless", Some("1d6, to-hit 7")),
            ("1d6, attacks 2", Some("1d6, attacks 2, then ")),
            ("1d6, THEN scim", Some("1d6, THEN Scimitar")),
            ("1d6, then 1d4, cleave", Some("1d6, then 1d4, if-hit")),
            ("1d6, cleave", None),
            ("@Rogue, ", Some("@Rogue, ac 15")),
            ("2d", None),
            ("1+max", Some("1+max(1d8!, 1d6!)")),
            ("max(1d6, rap", Some("max(1d6, Rapier")),
            ("count", Some("8d6cs>=4")),
        ] {
            assert_eq!(first(typed).as_deref(), completed, "{typed}");
        }
    }
}
