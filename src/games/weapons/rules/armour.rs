//! Mean damage against each armour class.

use std::ops::RangeInclusive;

use super::{
    WeaponSet,
    exact::{estimate_by_armour_class, means_by_armour_class},
    odds::sole_leader,
    weapon::Weapon,
};
use crate::dice::{
    Cancellation,
    exact::{CalculationError, Estimator, ExactCalculator},
};

/// The armour classes to chart: the usual ones, and any that the rules name.
pub fn classes(set: &WeaponSet) -> RangeInclusive<i32> {
    let given = set.weapons.iter().filter_map(|weapon| weapon.turn.armour_class());
    given.fold(5..=30, |range, class| class.min(*range.start())..=class.max(*range.end()))
}

/// Each weapon's mean damage a turn, against a range of armour classes.
#[derive(Debug)]
pub struct ArmourCurves {
    pub classes: Vec<i64>,
    /// For each weapon, its mean at each of the classes.
    pub means: Vec<Vec<f64>>,
}

impl ArmourCurves {
    /// Whether the curves take less than a frame, or else why they cannot be had at all.
    pub fn estimate(set: &WeaponSet) -> Result<bool, CalculationError> {
        let mut estimator = Estimator::default();
        for weapon in &set.weapons {
            estimate_by_armour_class(&weapon.turn, &mut estimator)?;
        }
        Ok(estimator.is_quick())
    }

    /// The curves over the [`classes`] of a chart.
    pub fn new(set: &WeaponSet, cancellation: Cancellation) -> Result<Self, CalculationError> {
        Self::over(classes(set), set, cancellation)
    }

    pub fn over(
        classes: RangeInclusive<i32>,
        set: &WeaponSet,
        cancellation: Cancellation,
    ) -> Result<Self, CalculationError> {
        Self::estimate(set)?;
        let mut exact = ExactCalculator::new(cancellation);
        let curve =
            |weapon: &Weapon| means_by_armour_class(&weapon.turn, classes.clone(), &mut exact);
        let means = set.weapons.iter().map(curve).collect::<Result<_, _>>()?;
        Ok(Self { classes: classes.map(i64::from).collect(), means })
    }

    /// The armour class at which each stretch begins, with the weapon that leads over it.
    pub fn leads(&self) -> Vec<(i64, Option<usize>)> {
        let leader = |at: usize| sole_leader(self.means.iter().map(|means| means[at]));
        let mut leads: Vec<_> =
            self.classes.iter().enumerate().map(|(at, &class)| (class, leader(at))).collect();
        leads.dedup_by_key(|(_, leader)| *leader);
        leads
    }
}
