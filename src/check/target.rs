//! The weapon that rolls are checked against.

use crate::{
    dice::exact::Distribution,
    weapons::{WeaponSet, odds::damage_of, turn::Turn, weapon::WeaponError},
};

/// A weapon's name, turn and exact damage.
pub struct Target {
    pub name: String,
    pub turn: Turn,
    pub damage: Distribution,
    /// What was assumed or left out in reading it.
    pub notes: Vec<String>,
}

impl Target {
    /// The first weapon of a set.
    pub fn new(set: &WeaponSet) -> Result<Self, WeaponError> {
        let weapon = &set.weapons[0];
        let damage =
            damage_of(&weapon.turn).map_err(|cause| WeaponError::whole(&weapon.typed, cause))?;
        Ok(Self {
            name: weapon.short_name(),
            turn: weapon.turn.clone(),
            damage,
            notes: set.notes(),
        })
    }
}
