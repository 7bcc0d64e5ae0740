//! The weapons being compared, read and checked against the limits.

use az::SaturatingAs;

use super::{
    builds::Builds,
    exact, notes, parse,
    refusals::Candidate,
    rule_table::{DEFAULT_TARGET_HEALTH, Rule, Rules},
    target,
    weapon::{Weapon, WeaponError},
    written::WrittenWeapon,
};
use crate::{dice::exact::Estimator, text};

/// Weapons whose exact figures are known to be within the limits.
#[derive(Clone, Debug)]
pub struct WeaponSet {
    pub weapons: Vec<Weapon>,
    /// The rules for every weapon that has none of its own.
    pub character: Rules,
    estimator: Estimator,
}

impl WeaponSet {
    /// Like [`Self::with_builds`], with only the built-in builds.
    pub fn new(typed: &[impl AsRef<str>], character: &Rules) -> Result<Self, WeaponError> {
        Self::with_builds(typed, character, &Builds::default())
    }

    /// Reads the weapons `typed`. `character` has the rules for all of them, as flags give them.
    pub fn with_builds(
        typed: &[impl AsRef<str>],
        character: &Rules,
        builds: &Builds,
    ) -> Result<Self, WeaponError> {
        let typed: Vec<&str> = typed.iter().map(AsRef::as_ref).collect();
        let written = typed.iter().map(|typed| read(typed, character, builds));
        let written = written.collect::<Result<Vec<_>, _>>()?;
        Self::from_parts(typed.into_iter().zip(&written), character)
    }

    /// The same weapons in the hands of another character.
    pub fn for_character(&self, character: &Rules) -> Result<Self, WeaponError> {
        Self::from_parts(self.parts(), character)
    }

    /// Each weapon's name, cut to `width` columns but still told from the others.
    pub fn distinct_names(&self, width: u16) -> Vec<String> {
        let names: Vec<&str> = self.weapons.iter().map(|weapon| &*weapon.name).collect();
        text::clip_apart(&names, width)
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

    /// Whether these include the two weapons of that exercise, under any names.
    pub fn has_axe_and_sword(&self) -> bool {
        let has = |dice: &str| self.weapons.iter().any(|weapon| weapon.dice() == dice);
        !self.has_real_turn() && has("1d12") && has("2d6")
    }

    /// Whether the exact figures take less than a frame.
    pub fn is_quick(&self) -> bool {
        self.estimator.is_quick()
    }

    /// What the figures are an answer to: "Against armour class 15, saving at +2".
    pub fn question(&self) -> String {
        target::question(&self.weapons, None)
    }

    /// Facts about the question: what was left out or taken for granted.
    pub fn notes(&self) -> Vec<String> {
        notes::of_comparison(&self.weapons, &self.character)
    }

    /// Refuses a flag that changes nothing, because it is only for builds with values of their own.
    pub fn check_flags(&self) -> Result<(), WeaponError> {
        let character = &self.character;
        let keeps_own = |weapon: &Weapon, flag| {
            weapon.written.build.is_some() && weapon.kept_against(flag, character).is_some()
        };
        let is_idle = |flag| {
            let mut others = self.weapons.iter().filter(|weapon| !keeps_own(weapon, flag));
            others.all(|weapon| !weapon.turn.all_rules().has(flag))
        };
        for weapon in &self.weapons {
            let idle = character.filtered(|flag| keeps_own(weapon, flag) && is_idle(flag));
            if let Some(rule) = idle.rules().next() {
                let message = format!(
                    "--{} changes nothing, as a build keeps its own: put the rule after each name",
                    rule.name()
                );
                let draft = parse::after_name(&weapon.written, &idle);
                return Err(WeaponError::whole(&weapon.typed, message).with_draft(draft));
            }
        }
        Ok(())
    }

    /// Each weapon as it was typed and as it was read.
    pub fn parts(&self) -> impl Iterator<Item = (&str, &WrittenWeapon)> {
        self.weapons.iter().map(|weapon| (&*weapon.typed, &weapon.written))
    }

    /// The set of weapons that have been read already, each with the text that it was typed as.
    pub fn from_parts<'a>(
        parts: impl IntoIterator<Item = (&'a str, &'a WrittenWeapon)>,
        character: &Rules,
    ) -> Result<Self, WeaponError> {
        let (typed, all): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let mut set = Self::empty(character);
        for (position, typed) in typed.into_iter().enumerate() {
            if let Err(error) = set.add(typed, all[position], &all) {
                let others = [&all[..position], &all[position + 1..]].concat();
                return Err(with_accepted_draft(error, character, &Builds::NONE, &others));
            }
        }
        Ok(set)
    }

    fn empty(character: &Rules) -> Self {
        Self { weapons: Vec::new(), character: character.clone(), estimator: Estimator::default() }
    }

    fn add(
        &mut self,
        typed: &str,
        written: &WrittenWeapon,
        all: &[&WrittenWeapon],
    ) -> Result<(), WeaponError> {
        let turn = target::turn_among(all, typed, written, &self.character)?;
        Candidate { typed, written, turn: &turn, character: &self.character }.check()?;
        let health = turn.rules.number(Rule::TargetHealth);
        let health = health.map_or(DEFAULT_TARGET_HEALTH, SaturatingAs::saturating_as);
        let estimate = exact::estimate(&turn, health, &mut self.estimator)
            .map_err(|cause| WeaponError::whole(typed, cause))?;
        self.weapons.push(Weapon {
            typed: typed.into(),
            name: self.unused_name(typed, written),
            notes: notes::of_weapon(written, &turn),
            written: written.clone(),
            turn,
            estimate,
        });
        Ok(())
    }

    /// The label, or else what was typed. A name that is taken gets a number, unless it is a
    /// build's and the rules after it tell the two apart.
    fn unused_name(&self, typed: &str, written: &WrittenWeapon) -> String {
        let typed = typed.trim().replace(text::is_control, " ");
        let name = written.label.as_ref().unwrap_or(&typed);
        let is_a_builds_name = written.build.as_ref() == Some(name);
        let rules = if is_a_builds_name { typed.split_once(',') } else { None };
        let with_rules = rules.map(|(_, rules)| format!("{name}, {}", rules.trim()));
        let numbered = (2..=super::MAX_WEAPONS + 1).map(|number| format!("{name} ({number})"));
        let mut names = [name.clone()].into_iter().chain(with_rules).chain(numbered);
        names.find(|name| self.weapons.iter().all(|other| other.name != *name)).unwrap_or_default()
    }
}

/// Like [`Builds::read`], but a refusal has a draft only if `character` could use it as it stands.
pub fn read(typed: &str, character: &Rules, builds: &Builds) -> Result<WrittenWeapon, WeaponError> {
    builds.read(typed).map_err(|error| {
        with_accepted_draft(WeaponError::new(typed, error), character, builds, &[])
    })
}

/// A draft mends one fault, and may have another. This follows the drafts to one that is accepted,
/// and leaves `error` without a draft if there is none. Each is tried beside the `others`.
fn with_accepted_draft(
    mut error: WeaponError,
    character: &Rules,
    builds: &Builds,
    others: &[&WrittenWeapon],
) -> WeaponError {
    let attempt = |typed: &str| {
        let written = builds.read(typed).map_err(|error| WeaponError::new(typed, error))?;
        WeaponSet::empty(character).add(typed, &written, &[others, &[&written]].concat())
    };
    for _ in 0..parse::MAX_MENDED {
        match error.draft.as_deref().map(attempt) {
            Some(Err(next)) => error.draft = next.draft,
            _ => return error,
        }
    }
    WeaponError { draft: None, ..error }
}
