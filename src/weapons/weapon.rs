//! The weapons being compared, read and checked against the limits.

use std::fmt;

use az::SaturatingAs;

use super::{
    builds::Builds,
    exact, parse,
    rules::{DEFAULT_TARGET_HEALTH, Rule, Rules, USUAL_ARMOUR_CLASS},
    settle::{self, RulesInForce},
    turn::Turn,
    written::WrittenWeapon,
};
use crate::{
    dice::{
        exact::{Estimate, Estimator},
        notation::ParseError,
    },
    text,
};

/// The most columns of a weapon that an error shows, and of its name that a note does.
const SHOWN_WIDTH: u16 = 240;
const NAME_WIDTH: u16 = 80;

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
}

impl Weapon {
    /// Whether its name is a label, and not its dice.
    pub fn is_labelled(&self) -> bool {
        self.written.label.is_some()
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

    /// Where Great Weapon Fighting is set and cannot apply: the weapon, or some of its lines.
    fn places_without_style(&self) -> Vec<String> {
        let lines = (1..).zip(self.written.lines.iter().zip(&self.rules.lines));
        let lacking = lines.filter(|(_, (line, rules))| {
            rules.has(Rule::GreatWeaponFighting) && !settle::can_use_style(line, rules)
        });
        let place = |(number, _): (u8, _)| match self.turn.lines.len() {
            1 => self.name.clone(),
            _ => format!("line {number} of {}", self.short_name()),
        };
        lacking.map(place).collect()
    }
}

/// Weapons whose exact figures are known to be within the limits.
#[derive(Clone, Debug)]
pub struct WeaponSet {
    pub weapons: Vec<Weapon>,
    /// The rules for every weapon that has none of its own.
    pub character: Rules,
    estimator: Estimator,
}

impl WeaponSet {
    /// Reads some weapons for a character who has only the built-in builds.
    pub fn new(typed: &[impl AsRef<str>], character: &Rules) -> Result<Self, WeaponError> {
        Self::with_builds(typed, character, &Builds::default())
    }

    /// Reads some weapons for a character.
    pub fn with_builds(
        typed: &[impl AsRef<str>],
        character: &Rules,
        builds: &Builds,
    ) -> Result<Self, WeaponError> {
        let mut set = Self::empty(character);
        for typed in typed.iter().map(AsRef::as_ref) {
            let written = parse::read(typed, builds.all());
            set.add(typed, written.map_err(|error| WeaponError { typed: typed.into(), error })?)?;
        }
        Ok(set)
    }

    /// The same weapons in the hands of another character.
    pub fn for_character(&self, character: &Rules) -> Result<Self, WeaponError> {
        let mut set = Self::empty(character);
        self.weapons
            .iter()
            .try_for_each(|weapon| set.add(&weapon.typed, weapon.written.clone()))?;
        Ok(set)
    }

    /// Each weapon as it was typed.
    pub fn typed(&self) -> Vec<String> {
        self.weapons.iter().map(|weapon| weapon.typed.clone()).collect()
    }

    /// Whether every weapon already doubles.
    pub fn is_barbarian(&self) -> bool {
        self.character.has(Rule::DoubleFrom)
            || self.weapons.iter().all(|weapon| weapon.double_from().is_some())
    }

    /// Whether these are the turns of a game, and not the weapons of the classroom's exercise.
    pub fn has_real_turn(&self) -> bool {
        self.weapons.iter().any(Weapon::is_real_turn)
    }

    /// Whether the exact figures take less than a frame.
    pub fn is_quick(&self) -> bool {
        self.estimator.is_quick()
    }

    /// Where something was left out or assumed, or does not do what a player might think.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for weapon in &self.weapons {
            let is_name_needed = self.weapons.len() > 1 && weapon.is_labelled();
            let name = if is_name_needed { format!("{}: ", weapon.name) } else { String::new() };
            notes.extend(weapon.written.notes.iter().map(|note| format!("{name}{note}")));
        }
        let assuming = self.weapons.iter().filter(|weapon| weapon.rules.assumes_armour_class);
        let assuming = text::spoken_list(&assuming.map(Weapon::short_name).collect::<Vec<_>>());
        if !assuming.is_empty() {
            let hit_always =
                |weapon: &&Weapon| weapon.turn.armour_class.is_none() && weapon.turn.has_attack();
            let others: Vec<String> =
                self.weapons.iter().filter(hit_always).map(Weapon::short_name).collect();
            let others = match text::spoken_list(&others) {
                names if names.is_empty() => names,
                names => format!(" Without one, every attack of {names} hits."),
            };
            notes.push(format!(
                "No armour class is set, so it is {USUAL_ARMOUR_CLASS} for {assuming}.{others}"
            ));
        }
        let lacking: Vec<String> =
            self.weapons.iter().flat_map(Weapon::places_without_style).collect();
        if !lacking.is_empty() {
            let names = text::spoken_list(&lacking);
            notes.push(format!("Great Weapon Fighting does not apply to {names}: it needs a melee weapon in two hands."));
        }
        if self.weapons.iter().any(|weapon| weapon.double_from().is_some() && weapon.is_real_turn())
        {
            notes.push("Doubling is the classroom's barbarian, not the game's Rage.".into());
        }
        notes
    }

    fn empty(character: &Rules) -> Self {
        Self { weapons: Vec::new(), character: character.clone(), estimator: Estimator::default() }
    }

    fn add(&mut self, typed: &str, written: WrittenWeapon) -> Result<(), WeaponError> {
        let rules = RulesInForce::new(&written, &self.character)
            .map_err(|cause| WeaponError::whole(typed, cause))?;
        let turn = rules.turn_of(&written);
        let health = rules
            .turn
            .number(Rule::TargetHealth)
            .map_or(DEFAULT_TARGET_HEALTH, SaturatingAs::saturating_as);
        let estimate = exact::estimate(&turn, health, &mut self.estimator)
            .map_err(|cause| WeaponError::whole(typed, cause))?;
        let name = self.unused_name(typed, &written);
        self.weapons.push(Weapon { typed: typed.into(), name, written, rules, turn, estimate });
        Ok(())
    }

    /// The label, or else what was typed. A name that is taken gets a number, unless it is a
    /// build's and the rules after it tell the two apart.
    fn unused_name(&self, typed: &str, written: &WrittenWeapon) -> String {
        let typed = typed.trim().replace(text::is_control, " ");
        let name = written.label.as_ref().unwrap_or(&typed);
        let rules = typed.split_once(',').filter(|_| written.build.as_ref() == Some(name));
        let with_rules = rules.map(|(_, rules)| format!("{name}, {}", rules.trim()));
        let numbered = (2..=super::MAX_WEAPONS + 1).map(|number| format!("{name} ({number})"));
        let mut names = [name.clone()].into_iter().chain(with_rules).chain(numbered);
        names.find(|name| self.weapons.iter().all(|other| other.name != *name)).unwrap_or_default()
    }
}
