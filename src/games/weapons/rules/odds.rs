//! The exact figures of a comparison.

use az::Az;

pub use super::exact::LineOdds;
use super::{
    WeaponSet,
    exact::TurnOdds,
    turn::Turn,
    weapon::{Weapon, WeaponError},
};
use crate::dice::exact::{
    CalculationError, Distribution, Estimator, ExactCalculator, ExactNumber, clamp_chance,
};

/// Exact figures closer than this are a draw.
const DRAW_TOLERANCE: f64 = 1e-9;

/// The exact figures of one weapon.
#[derive(Debug)]
pub struct WeaponOdds {
    pub damage: Distribution,
    pub mean: ExactNumber,
    pub deviation: f64,
    pub lines: Vec<LineOdds>,
    /// The mean turn of a long fight, into which advantage can be left over.
    pub sustained_mean: f64,
    /// The chance that it deals strictly more than every other weapon.
    pub wins: ExactNumber,
    /// How far it is ahead of the next best, on average, when it wins.
    pub margin: Option<f64>,
    /// The chance that the target has fallen after each turn.
    pub felled_by_turn: Vec<f64>,
}

impl WeaponOdds {
    /// The share of the turn's mean damage that the line at the position `line` deals.
    pub fn damage_share(&self, line: usize) -> f64 {
        let whole: f64 = self.lines.iter().map(|line| line.mean).sum();
        if whole > 0.0 { self.lines[line].mean / whole } else { 0.0 }
    }

    /// Whether a long fight's mean turn differs from the first turn's.
    pub fn gains_in_a_long_fight(&self) -> bool {
        (self.sustained_mean - self.mean.value).abs() > DRAW_TOLERANCE
    }
}

/// The exact figures of every weapon, in the order of the set.
#[derive(Debug)]
pub struct Odds {
    pub weapons: Vec<WeaponOdds>,
    /// The chance that no weapon wins outright.
    pub ties: ExactNumber,
}

impl Odds {
    /// `exact` can be stopped, and remembers the dice that it has met.
    pub fn new(set: &WeaponSet, exact: &mut ExactCalculator) -> Result<Self, WeaponError> {
        let turn_odds = |weapon: &Weapon| {
            TurnOdds::new(&weapon.turn, weapon.health_to_fell(), exact)
                .map_err(|cause| WeaponError::whole(&weapon.typed, cause))
        };
        let turns: Vec<TurnOdds> = set.weapons.iter().map(turn_odds).collect::<Result<_, _>>()?;
        let denominator = (set.weapons.iter())
            .try_fold(1_u64, |all, weapon| all.checked_mul(weapon.estimate.denominator?));
        let (wins, ties) =
            wins_and_ties(&turns.iter().map(|turn| &turn.damage).collect::<Vec<_>>());
        let chances = wins.iter().map(|wins| wins.chance).chain([ties]);
        let has_one_result = chances.filter(|&chance| chance > 0.0).count() == 1;
        let chance_of = |chance: f64| ExactNumber {
            value: clamp_chance(chance, has_one_result && chance > 0.0),
            denominator,
        };

        let weapons = (set.weapons.iter().zip(turns).zip(wins))
            .map(|((weapon, turn), Wins { chance, total_margin })| WeaponOdds {
                mean: ExactNumber {
                    value: turn.damage.mean(),
                    denominator: weapon.estimate.denominator,
                },
                deviation: turn.damage.deviation(),
                lines: turn.lines,
                sustained_mean: turn.sustained_mean,
                wins: chance_of(chance),
                margin: (chance > 0.0 && set.weapons.len() > 1).then(|| total_margin / chance),
                felled_by_turn: turn.felled_by_turn,
                damage: turn.damage,
            })
            .collect();
        Ok(Self { weapons, ties: chance_of(ties) })
    }

    /// The weapon with the highest mean, unless the best two draw.
    pub fn best_by_mean(&self) -> Option<usize> {
        sole_leader(self.weapons.iter().map(|weapon| weapon.mean.value))
    }

    /// The weapon that wins most often, unless the best two draw.
    pub fn best_by_wins(&self) -> Option<usize> {
        sole_leader(self.weapons.iter().map(|weapon| weapon.wins.value))
    }
}

/// The exact damage of one turn, if it is within the limits.
pub fn damage_of(turn: &Turn) -> Result<Distribution, CalculationError> {
    super::exact::estimate(turn, 1, &mut Estimator::default())?;
    Ok(TurnOdds::new(turn, 1, &mut ExactCalculator::default())?.damage)
}

/// The positions of the highest of `figures` and of those that draw with it.
pub fn leaders(figures: impl Iterator<Item = f64>) -> Vec<usize> {
    let figures: Vec<f64> = figures.collect();
    let highest = figures.iter().copied().fold(f64::MIN, f64::max);
    (0..figures.len()).filter(|&index| highest - figures[index] <= DRAW_TOLERANCE).collect()
}

/// The position of the highest of `figures`, unless another draws with it.
pub fn sole_leader(figures: impl Iterator<Item = f64>) -> Option<usize> {
    match leaders(figures)[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// How often a weapon wins, and its margins weighted by their chances.
#[derive(Clone, Copy, Default)]
struct Wins {
    chance: f64,
    total_margin: f64,
}

/// Each weapon's victories, and the chance of a tie, from one sweep up through the damages.
fn wins_and_ties(damages: &[&Distribution]) -> (Vec<Wins>, f64) {
    if damages.len() == 1 {
        return (vec![Wins { chance: 1.0, total_margin: 0.0 }], 0.0);
    }
    let mut outcomes: Vec<(i64, usize, f64)> = (damages.iter().enumerate())
        .flat_map(|(weapon, damage)| damage.outcomes().iter().map(move |&(d, p)| (d, weapon, p)))
        .collect();
    outcomes.sort_by_key(|&(damage, ..)| damage);

    let mut wins = vec![Wins::default(); damages.len()];
    // For each weapon: the chance that it deals less than the damage reached, and how far the best
    // of its rivals falls short of that damage, on average.
    let mut below = vec![0.0; damages.len()];
    let mut shortfall = vec![0.0; damages.len()];
    let mut ties = 0.0;
    let mut previous = 0;
    for level in outcomes.chunk_by(|a, b| a.0 == b.0) {
        let rivals_below =
            |weapon: usize| -> f64 { below[..weapon].iter().chain(&below[weapon + 1..]).product() };
        let rise = (level[0].0 - previous).az::<f64>();
        previous = level[0].0;
        for (weapon, shortfall) in shortfall.iter_mut().enumerate() {
            *shortfall += rise * rivals_below(weapon);
        }
        let mut here = vec![0.0; damages.len()];
        for &(_, weapon, chance) in level {
            here[weapon] = chance;
            wins[weapon].chance += chance * rivals_below(weapon);
            wins[weapon].total_margin += chance * shortfall[weapon];
        }
        // The chances that none, one, or several weapons are at this damage, with the rest below.
        let [_, _, several] =
            here.iter().zip(&below).fold([1.0, 0.0, 0.0], |so_far, (at, under)| {
                let [none, one, several] = so_far;
                [none * under, one * under + none * at, several * (under + at) + one * at]
            });
        ties += several;
        below.iter_mut().zip(here).for_each(|(below, chance)| *below += chance);
    }
    (wins, ties)
}
