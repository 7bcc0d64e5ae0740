//! The exact figures of a comparison.

use az::Az;

use super::{
    rules::MAX_TURNS,
    turn::turn,
    weapon::{WeaponError, WeaponSet},
};
use crate::dice::exact::{Distribution, Exact, ExactNumber, clamp_chance};

/// Exact figures closer than this are a draw.
const DRAW_TOLERANCE: f64 = 1e-9;
/// A target is followed for at least so many turns, and on until it has all but surely fallen.
const MIN_TURNS: usize = 10;
const NEAR_CERTAIN: f64 = 0.9999;

/// The exact figures of one weapon.
#[derive(Debug)]
pub struct WeaponOdds {
    pub damage: Distribution,
    pub mean: ExactNumber,
    pub deviation: f64,
    /// The chance that it deals strictly more than every other weapon.
    pub wins: ExactNumber,
    /// How far it is ahead of the next best, on average, when it wins.
    pub margin: Option<f64>,
    /// The chance that the target has fallen after each turn.
    pub felled_by_turn: Vec<f64>,
}

/// The exact figures of every weapon, in the order of the set.
#[derive(Debug)]
pub struct Odds {
    pub weapons: Vec<WeaponOdds>,
    /// The chance that no weapon wins outright.
    pub ties: ExactNumber,
}

impl Odds {
    /// Calculates the figures of a set.
    pub fn new(set: &WeaponSet) -> Result<Self, WeaponError> {
        let damages = set.weapons.iter().map(|weapon| {
            turn(&mut Exact, &weapon.attack)
                .map_err(|cause| WeaponError::whole(&weapon.typed, cause))
        });
        let damages: Vec<Distribution> = damages.collect::<Result<_, _>>()?;
        let denominator = (set.weapons.iter())
            .try_fold(1_u64, |all, weapon| all.checked_mul(weapon.estimate.denominator?));
        let (wins, ties) = wins_and_ties(&damages);
        let chances = wins.iter().map(|wins| wins.chance).chain([ties]);
        let has_one_result = chances.filter(|&chance| chance > 0.0).count() == 1;
        let chance_of = |chance: f64| ExactNumber {
            value: clamp_chance(chance, has_one_result && chance > 0.0),
            denominator,
        };

        let weapons = (set.weapons.iter().zip(damages).zip(wins))
            .map(|((weapon, damage), Wins { chance, total_margin })| WeaponOdds {
                mean: ExactNumber {
                    value: damage.mean(),
                    denominator: weapon.estimate.denominator,
                },
                deviation: damage.deviation(),
                wins: chance_of(chance),
                margin: (chance > 0.0 && set.weapons.len() > 1).then(|| total_margin / chance),
                felled_by_turn: felled_by_turn(&damage, weapon.health_to_fell()),
                damage,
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

/// The positions of the highest of some figures and of those that draw with it.
pub fn leaders(figures: impl Iterator<Item = f64>) -> Vec<usize> {
    let figures: Vec<f64> = figures.collect();
    let highest = figures.iter().copied().fold(f64::MIN, f64::max);
    (0..figures.len()).filter(|&index| highest - figures[index] <= DRAW_TOLERANCE).collect()
}

/// The position of the highest of some figures, unless another draws with it.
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
fn wins_and_ties(damages: &[Distribution]) -> (Vec<Wins>, f64) {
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
    let (mut below, mut shortfall) = (vec![0.0; damages.len()], vec![0.0; damages.len()]);
    let (mut ties, mut previous) = (0.0, 0);
    for level in outcomes.chunk_by(|a, b| a.0 == b.0) {
        let rivals_below =
            |weapon: usize| -> f64 { below[..weapon].iter().chain(&below[weapon + 1..]).product() };
        let rise = (level[0].0 - std::mem::replace(&mut previous, level[0].0)).az::<f64>();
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

fn felled_by_turn(damage: &Distribution, health: u16) -> Vec<f64> {
    let mut chances = Vec::new();
    for chance in damage.reaching(health).take(MAX_TURNS.into()) {
        chances.push(chance);
        if chances.len() >= MIN_TURNS && chance >= NEAR_CERTAIN {
            break;
        }
    }
    chances
}
