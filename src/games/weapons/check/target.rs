//! The weapon that rolls are checked against.

use super::slips;
use crate::{
    dice::exact::Distribution,
    games::{
        fight::Fighter,
        weapons::rules::{Rules, WeaponSet, odds::damage_of, turn::Turn, weapon::WeaponError},
    },
    text,
};

/// A weapon's name, turn and exact damage.
pub struct Target {
    pub name: String,
    pub turn: Turn,
    pub damage: Distribution,
    /// What was assumed or left out in reading it.
    pub notes: Vec<String>,
    pub is_fighter: bool,
}

impl Target {
    /// The first weapon of a set.
    pub fn new(set: &WeaponSet) -> Result<Self, WeaponError> {
        let weapon = &set.weapons[0];
        let damage =
            damage_of(&weapon.turn).map_err(|cause| WeaponError::whole(&weapon.typed, cause))?;
        let mut notes = set.notes();
        notes.extend(better_spelling(&weapon.typed, &damage));
        let name = weapon.short_name();
        Ok(Self { name, turn: weapon.turn.clone(), damage, notes, is_fighter: false })
    }

    /// The blows of a fighter, whose roll may have more sides than a typed die can.
    pub fn fighter(fighter: &Fighter) -> Result<Self, WeaponError> {
        let name = fighter.name.to_string();
        let mut turn = WeaponSet::new(&["0"], &Rules::default())?.weapons.swap_remove(0).turn;
        turn.lines[0].damage = slips::blow(fighter);
        let damage = damage_of(&turn).map_err(|cause| WeaponError::whole(&name, cause))?;
        Ok(Self { name, turn, damage, notes: Vec::new(), is_fighter: true })
    }
}

/// A note for a weapon that is a constant, and looks like a fighter or a range.
fn better_spelling(typed: &str, damage: &Distribution) -> Option<String> {
    let [(constant, _)] = damage.outcomes() else { return None };
    let formula: String = typed.rsplit([':', '：']).next()?.chars().map(text::fold).collect();
    let advice = if typed.parse::<Fighter>().is_ok() {
        "For a fighter's blows, put --fighter before it.".into()
    } else {
        let (least, most) = formula.split_once('-')?;
        let least: u16 = least.trim().parse().ok()?;
        let most: u16 = most.trim().parse().ok()?;
        let sides = u32::from(most.checked_sub(least)?) + 1;
        let shift = format!("{:+}", i32::from(least) - 1);
        let shift = if least == 1 { "" } else { &shift };
        format!("One roll from {least} to {most} is 1d{sides}{shift}.")
    };
    Some(format!(
        "'{}' is read as the constant {constant}. {advice}",
        text::printable(typed.trim())
    ))
}
