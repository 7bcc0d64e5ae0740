//! One weapon of a comparison, and what can be wrong with one.

use std::fmt;

use az::SaturatingAs;

use super::{
    parse,
    rule_table::{DEFAULT_TARGET_HEALTH, Rule, Rules},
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
/// The columns of a weapon that fit on one row under a message.
const ROW_WIDTH: u16 = 76;

/// A weapon that cannot be compared, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct WeaponError {
    /// The weapon, as it was typed.
    pub typed: String,
    pub error: ParseError,
    /// A whole weapon that would be accepted, to finish by hand.
    pub draft: Option<String>,
    /// The rule whose number nobody gave, if that is the fault.
    pub missing: Option<Rule>,
}

impl WeaponError {
    /// The parser's `error` in the text `typed`.
    pub fn new(typed: &str, error: ParseError) -> Self {
        Self { typed: typed.into(), draft: parse::redrafted(typed, &error), error, missing: None }
    }

    /// An error that points at the whole weapon.
    pub fn whole(typed: &str, cause: impl fmt::Display) -> Self {
        Self::new(typed, ParseError::new(0..typed.chars().count(), cause))
    }

    pub fn with_draft(self, draft: String) -> Self {
        Self { draft: Some(draft), ..self }
    }

    pub fn missing(self, rule: Rule) -> Self {
        Self { missing: Some(rule), ..self }
    }

    /// The message, and then the draft unless the message has it.
    pub fn advice(&self) -> String {
        let message = &self.error.message;
        match &self.draft {
            Some(draft) if !message.contains(&format!("\"{draft}\"")) => {
                format!("{}. You can start from \"{draft}\"", message.trim_end_matches('.'))
            }
            _ => message.clone(),
        }
    }
}

impl std::error::Error for WeaponError {}

impl fmt::Display for WeaponError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", text::printable(&self.advice()))?;
        let shown_from = |start: usize| self.typed.chars().skip(start).collect::<String>();
        let place = &self.error.place;
        // Carets under a whole weapon or a long paste point at nothing. One row tells which it is.
        if place.len() >= self.typed.trim().chars().count().clamp(1, ROW_WIDTH.into()) {
            let row = text::clip(&text::printable(shown_from(place.start).trim()), ROW_WIDTH);
            return write!(formatter, "  {row}");
        }
        // A long weapon is shown from shortly before its error.
        let skipped = if place.start < usize::from(SHOWN_WIDTH) { 0 } else { place.start - 40 };
        let typed = shown_from(skipped);
        let error = ParseError::new(place.start - skipped..place.end - skipped, "");
        let shown = text::clip(&text::printable(&typed), SHOWN_WIDTH);
        let pointer = text::clip(&error.pointer(&typed), SHOWN_WIDTH);
        write!(formatter, "  {shown}\n  {pointer}")
    }
}

/// One weapon of a comparison.
#[derive(Clone, Debug)]
pub struct Weapon {
    pub typed: String,
    /// A name that no other weapon of the set has.
    pub name: String,
    pub written: WrittenWeapon,
    pub turn: Turn,
    /// The range and denominator of a turn's damage.
    pub estimate: Estimate,
    /// Facts about this weapon alone. [`super::WeaponSet::notes`] has them too.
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
        let mut written = self.written.clone();
        if let Some(bonus) = written.usual_save
            && self.turn.assumed.contains(&Rule::TargetSave)
        {
            written.turn_rules = written.turn_rules.with_default(Rule::TargetSave, bonus);
        }
        written.spelled_out()
    }

    /// The rule of its own that it keeps wherever the `character`'s `flag` would reach, if that has
    /// another value. It is the same rule, but for a build's `sneak-attack` against `--first-hit`.
    pub fn kept_against(&self, flag: Rule, character: &Rules) -> Option<Rule> {
        let given = character.get(flag)?;
        let is_replaced = flag == Rule::FirstHit && !self.turn.rules.has(flag);
        let own = if is_replaced { Rule::SneakAttack } else { flag };
        let in_force = self.turn.lines.iter().map(|line| &line.rules).chain([&self.turn.rules]);
        let values: Vec<_> = in_force.filter_map(|rules| rules.get(own)).collect();
        (!values.is_empty() && !values.contains(&given)).then_some(own)
    }

    /// The formula of each line in its standard spelling, before any rule changes it.
    pub fn dice(&self) -> String {
        let lines = self.turn.lines.iter().map(|line| line.dice.to_string());
        lines.collect::<Vec<_>>().join(", then ")
    }

    /// The dice of the line at the position `line`, with the rules that hold for it.
    pub fn line_text(&self, line: usize) -> String {
        // Only the formula as it was typed keeps the types apart.
        let dice = if self.turn.lines[line].other_types.is_empty() {
            self.turn.lines[line].dice.to_string()
        } else {
            self.written.lines[line].formula.clone()
        };
        self.turn.lines[line].rules.after(&dice)
    }

    /// What was understood, in words.
    pub fn in_words(&self) -> String {
        let phrase =
            |dice: String, rules: &Rules| [vec![dice], rules.to_strings()].concat().join("; ");
        if let [only] = &self.turn.lines[..] {
            return phrase(only.dice.in_words(), &self.turn.all_rules());
        }
        let lines = self.turn.lines.iter();
        let lines: Vec<_> = lines.map(|line| phrase(line.dice.in_words(), &line.rules)).collect();
        match self.turn.rules.to_strings().join("; ") {
            rules if rules.is_empty() => lines.join("; then "),
            rules => format!("{}; for the turn, {rules}", lines.join("; then ")),
        }
    }

    /// The least and greatest damage of a turn.
    pub fn range(&self) -> String {
        match self.estimate {
            Estimate { least, is_unbounded_above: true, .. } => format!("{least} and up"),
            Estimate { least, most, .. } if least == most => least.to_string(),
            Estimate { least, most, .. } => format!("{least}–{most}"),
        }
    }

    /// The health of the target to fell, if there is one.
    pub fn target_health(&self) -> Option<u16> {
        self.turn.rules.number(Rule::TargetHealth).map(SaturatingAs::saturating_as)
    }

    /// The health of that target, or else of the usual one.
    pub fn health_to_fell(&self) -> u16 {
        self.target_health().unwrap_or(DEFAULT_TARGET_HEALTH)
    }

    /// Whether it is more than the classroom's one roll, doubled or not.
    pub fn is_real_turn(&self) -> bool {
        self.turn.lines.len() > 1
            || self.written.build.is_some()
            || self.written.lines.iter().any(|line| line.pasted_bonus.is_some())
            || self.turn.all_rules().rules().any(|rule| rule != Rule::DoubleFrom)
    }

    /// The damage from which it doubles a hit, if it does.
    pub fn double_from(&self) -> Option<i32> {
        self.turn.all_rules().number(Rule::DoubleFrom)
    }

    /// Its name, cut short enough to stand in a sentence.
    pub fn short_name(&self) -> String {
        text::clip(&self.name, NAME_WIDTH)
    }
}
