//! The weapon that rolls are checked against.

use crate::{
    dice::{
        Expression,
        exact::{CalculationError, Calculator, Distribution, Estimator, Exact},
    },
    weapons::{WeaponSet, odds::Odds, weapon::WeaponError},
};

/// A weapon's name, dice and exact damage.
pub struct Target {
    pub name: String,
    pub damage: Distribution,
    /// Its formula, if no rule changes what that rolls.
    pub dice: Option<Expression>,
}

impl Target {
    /// The first weapon of a set.
    pub fn new(set: &WeaponSet) -> Result<Self, WeaponError> {
        let weapon = &set.weapons[0];
        let damage = Odds::new(set)?.weapons.swap_remove(0).damage;
        let dice = Some(weapon.turn.lines[0].dice.clone())
            .filter(|dice| damage_of(dice).as_ref() == Ok(&damage));
        Ok(Self { name: weapon.name.clone(), damage, dice })
    }
}

/// The damage of a formula alone, if it is within the limits.
pub fn damage_of(dice: &Expression) -> Result<Distribution, CalculationError> {
    fn damage<C: Calculator>(
        calculator: &mut C,
        dice: &Expression,
    ) -> Result<C::Value, CalculationError> {
        let total = calculator.evaluate(dice, &mut C::pool)?;
        Ok(calculator.map_monotonic(&total, |total| total.max(0)))
    }
    damage(&mut Estimator::default(), dice)?;
    damage(&mut Exact::default(), dice)
}
