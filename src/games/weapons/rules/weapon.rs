//! One weapon of a comparison, and what can be wrong with one.

use std::fmt;

use az::SaturatingAs;

use super::{
    in_force::RulesInForce,
    rules::{DEFAULT_TARGET_HEALTH, Rule, Rules},
    turn::Turn,
    written::WrittenWeapon,
};
use crate::{
    dice::exact::Estimate,
    text::{self, ParseError},
};

/// The most columns of a weapon that an error shows, and of its name that a note does.
const SHOWN_WIDTH: u16 = 240;
pub const NAME_WIDTH: u16 = 80;

/// A weapon that cannot be compared, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponError {
    /// The weapon, as it was typed.
    pub typed: String,
    pub error: ParseError,
}

impl WeaponError {
    /// An error that points at the whole weapon.
    pub fn whole(typed: &str, cause: impl fmt::Display) -> Self {
        Self { typed: typed.into(), error: ParseError::new(0..typed.chars().count(), cause) }
    }
}

impl std::error::Error for WeaponError {}

impl fmt::Display for WeaponError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // A long weapon is shown from shortly before its error.
        let place = &self.error.place;
        let skipped = if place.start < usize::from(SHOWN_WIDTH) { 0 } else { place.start - 40 };
        let typed: String = self.typed.chars().skip(skipped).collect();
        let error = ParseError::new(place.start - skipped..place.end - skipped, "");
        let shown = text::clip(&text::printable(&typed), SHOWN_WIDTH);
        let pointer = text::clip(&error.pointer(&typed), SHOWN_WIDTH);
        write!(formatter, "{}\n  {shown}\n  {pointer}", text::printable(&self.error.message))
    }
}

/// One weapon of a comparison.
#[derive(Clone, Debug)]
pub struct Weapon {
    pub typed: String,
    /// A name that no other weapon of the set has.
    pub name: String,
    pub written: WrittenWeapon,
    pub rules: RulesInForce,
    pub turn: Turn,
    /// The range and denominator of a turn's damage.
    pub estimate: Estimate,
    /// Where it was read in a way that may not have been meant, or rests on an assumption.
    pub notes: Vec<String>,
}

impl Weapon {
    /// Whether its name is a label, and not its dice.
    pub fn is_labelled(&self) -> bool {
        self.written.label.is_some()
    }

    /// As it was typed, on one line; but a build or a stat block as its label, lines and rules.
    pub fn written_out(&self) -> String {
        match &self.written.label {
            Some(label) if self.written.build.is_some() || self.written.is_stat_block => {
                format!("{label}: {}", self.spelled_out())
            }
            _ => self.typed.trim().replace(text::is_control, " "),
        }
    }

    /// Its own lines and rules as they are in force, in a spelling that reads back the same.
    pub fn spelled_out(&self) -> String {
        let flags = self.rules.turn.filtered(|_| !self.rules.assumes_save);
        let turn_rules = self.written.turn_rules_beside(&flags);
        WrittenWeapon { turn_rules, ..self.written.clone() }.spelled_out()
    }

    /// The formula of each line in its standard spelling, before any rule changes it.
    pub fn dice(&self) -> String {
        let lines = self.turn.lines.iter().map(|line| line.dice.to_string());
        lines.collect::<Vec<_>>().join(", then ")
    }

    /// The dice of the line at a position, with the rules that hold for it.
    pub fn line_text(&self, line: usize) -> String {
        [vec![self.turn.lines[line].dice.to_string()], self.rules.lines[line].to_strings()]
            .concat()
            .join(", ")
    }

    /// What was understood, in words.
    pub fn in_words(&self) -> String {
        let phrase =
            |dice: String, rules: &Rules| [vec![dice], rules.to_strings()].concat().join("; ");
        if let [only] = &self.turn.lines[..] {
            return phrase(only.dice.in_words(), &self.rules.all());
        }
        let lines = self.turn.lines.iter().zip(&self.rules.lines);
        let lines: Vec<String> =
            lines.map(|(line, rules)| phrase(line.dice.in_words(), rules)).collect();
        match self.rules.turn.to_strings().join("; ") {
            rules if rules.is_empty() => lines.join("; then "),
            rules => format!("{}; for the turn, {rules}", lines.join("; then ")),
        }
    }

    /// The least and greatest damage of a turn.
    pub fn range(&self) -> String {
        match self.estimate {
            Estimate { least, unbounded: (_, true), .. } => format!("{least} and up"),
            Estimate { least, most, .. } if least == most => least.to_string(),
            Estimate { least, most, .. } => format!("{least}–{most}"),
        }
    }

    /// The health of the target to fell, if there is one.
    pub fn target_health(&self) -> Option<u16> {
        self.rules.turn.number(Rule::TargetHealth).map(SaturatingAs::saturating_as)
    }

    /// The health of that target, or else of the usual one.
    pub fn health_to_fell(&self) -> u16 {
        self.target_health().unwrap_or(DEFAULT_TARGET_HEALTH)
    }

    /// Whether it is more than the classroom's one roll, doubled or not.
    pub fn is_real_turn(&self) -> bool {
        self.turn.lines.len() > 1
            || self.written.build.is_some()
            || self.rules.all().rules().any(|rule| rule != Rule::DoubleFrom)
    }

    /// The damage from which it doubles a hit, if it does.
    pub fn double_from(&self) -> Option<i32> {
        self.rules.all().number(Rule::DoubleFrom)
    }

    /// Its name, cut short enough to stand in a sentence.
    pub fn short_name(&self) -> String {
        text::clip(&self.name, NAME_WIDTH)
    }
}
