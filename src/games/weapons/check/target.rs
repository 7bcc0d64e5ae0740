//! The weapon that rolls are checked against, with what it would deal under each slip.

use super::{
    counts::chance_of,
    slips::{self, Slip},
};
use crate::{
    dice::exact::Distribution,
    games::{
        fight::Fighter,
        weapons::rules::{Rules, WeaponSet, odds::damage_of, turn::Turn, weapon::WeaponError},
    },
    text,
};

/// Chances closer than this differ only by rounding.
const SAME_CHANCE: f64 = 1e-12;

/// It is worked out once, however many files there are.
pub struct Target {
    pub name: String,
    pub damage: Distribution,
    /// Each slip that changes the damage, with the damage that it gives. No two give the same.
    pub slips: Vec<(Slip, Distribution)>,
    /// What was assumed or left out in reading the weapon.
    pub notes: Vec<String>,
}

impl Target {
    /// The first weapon of `set`. One that always deals the same is refused.
    pub fn weapon(set: &WeaponSet) -> Result<Self, WeaponError> {
        set.check_flags()?;
        let weapon = &set.weapons[0];
        let damage =
            damage_of(&weapon.turn).map_err(|cause| WeaponError::whole(&weapon.typed, cause))?;
        if let [(constant, _)] = damage.outcomes() {
            let advice = instead_of_constant(&weapon.typed);
            let cause =
                format!("it always deals {constant}, so there is nothing to check; {advice}");
            return Err(WeaponError::whole(&weapon.typed, cause));
        }
        let slips = distinct_slips(Slip::ALL, &weapon.turn, &damage);
        Ok(Self { name: weapon.short_name(), damage, slips, notes: set.notes() })
    }

    /// The blows of `fighter`, whose roll may have more sides than a typed die can.
    pub fn fighter(fighter: &Fighter) -> Result<Self, WeaponError> {
        let name = fighter.name.to_string();
        let mut turn = WeaponSet::new(&["0"], &Rules::default())?.weapons.swap_remove(0).turn;
        turn.lines[0].damage = slips::blow(fighter);
        let damage = damage_of(&turn).map_err(|cause| WeaponError::whole(&name, cause))?;
        let slips = [Slip::Short, Slip::Long, Slip::NoBonus, Slip::FromOne, Slip::FromOneShifted];
        let slips = distinct_slips(slips, &turn, &damage);
        Ok(Self { name, damage, slips, notes: Vec::new() })
    }
}

fn distinct_slips(
    slips: impl IntoIterator<Item = Slip>,
    turn: &Turn,
    right: &Distribution,
) -> Vec<(Slip, Distribution)> {
    let mut distinct = Vec::new();
    for slip in slips {
        let Some(damage) = slip.damage(turn) else { continue };
        let is_same = |other: &Distribution| {
            let mut outcomes = damage.outcomes().iter();
            outcomes.all(|&(total, chance)| (chance - chance_of(other, total)).abs() < SAME_CHANCE)
        };
        if !is_same(right) && !distinct.iter().any(|(_, other)| is_same(other)) {
            distinct.push((slip, damage));
        }
    }
    distinct
}

/// What to write in place of a weapon such as `Sir Connor: 12+3`.
fn instead_of_constant(typed: &str) -> String {
    let fighter = if typed.parse::<Fighter>().is_ok() { typed.trim() } else { "Live Yug: 16" };
    format!(
        "write dice, such as 2d6, or for a fighter's blows --fighter \"{}\"",
        text::printable(fighter)
    )
}
