//! Mean damage against each armour class.

use std::ops::RangeInclusive;

use super::{
    attack::{Attack, AttackRoll},
    odds::sole_leader,
    rules::Rule,
    turn::{Cases, hit_damage},
    weapon::{Weapon, WeaponSet},
};
use crate::dice::exact::{CalculationError, Calculator, Estimator, Exact};

/// The armour classes to chart: the usual ones, and any that the rules name.
pub fn classes(set: &WeaponSet) -> RangeInclusive<i32> {
    let given = set.weapons.iter().filter_map(|weapon| weapon.rules.get(Rule::ArmourClass));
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
            hit_damages(&mut estimator, &weapon.attack)?;
        }
        Ok(estimator.is_quick())
    }

    /// Calculates the curves.
    pub fn new(set: &WeaponSet) -> Result<Self, CalculationError> {
        Self::estimate(set)?;
        let curve = |weapon: &Weapon| {
            let means = hit_damages(&mut Exact, &weapon.attack)?.map(|damage| damage.mean());
            Ok(classes(set).map(|class| mean_of_turn(weapon, class, means)).collect())
        };
        let means = set.weapons.iter().map(curve).collect::<Result<_, _>>()?;
        Ok(Self { classes: classes(set).map(i64::from).collect(), means })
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

/// A hit and a critical hit; then the same as the first hit of a turn.
fn hit_damages<C: Calculator>(
    calculator: &mut C,
    attack: &Attack,
) -> Result<[C::Value; 4], CalculationError> {
    let mut hit_damage =
        |is_critical, is_savage| hit_damage(calculator, attack, is_critical, is_savage);
    let (hit, critical) = (hit_damage(false, false)?, hit_damage(true, false)?);
    if attack.is_savage {
        Ok([hit, critical, hit_damage(false, true)?, hit_damage(true, true)?])
    } else {
        Ok([hit.clone(), critical.clone(), hit, critical])
    }
}

fn mean_of_turn(weapon: &Weapon, armour_class: i32, means: [f64; 4]) -> f64 {
    let [hit_mean, critical_mean, first_hit_mean, first_critical_mean] = means;
    let cases = Cases::of(Some(AttackRoll::new(&weapon.rules, armour_class)));
    let all = f64::from(cases.miss + cases.hit + cases.critical);
    let [miss, hit, critical] = [cases.miss, cases.hit, cases.critical].map(|n| f64::from(n) / all);
    let first = hit * first_hit_mean + critical * first_critical_mean;
    let later = hit * hit_mean + critical * critical_mean;
    let of_attack = |earlier: u8| {
        let none_has_hit = miss.powi(earlier.into());
        miss * f64::from(weapon.attack.graze) + none_has_hit * first + (1.0 - none_has_hit) * later
    };
    (0..weapon.attack.attacks).map(of_attack).sum()
}
