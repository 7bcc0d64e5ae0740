//! A turn's distribution, its means and its chance to fell a target.

use std::ops::RangeInclusive;

use super::{Damages, outcomes::Landing, walk::Walk};
use crate::{
    dice::exact::{
        CalculationError, Calculator, Distribution, Draw, Estimate, Estimator, ExactCalculator,
        RunningTotal,
    },
    games::weapons::rules::{rules::MAX_TURNS, turn::Turn},
};

/// A target is followed for at least so many turns, and on until it has all but surely fallen.
const MIN_TURNS: usize = 10;
const NEAR_CERTAIN: f64 = 0.9999;

/// The exact figures of a turn.
pub struct TurnOdds {
    /// The damage of a fight's first turn.
    pub damage: Distribution,
    pub lines: Vec<LineOdds>,
    /// The mean turn of a long fight, into which advantage can be left over.
    pub sustained_mean: f64,
    /// The chance that the target has fallen after each turn.
    pub felled_by_turn: Vec<f64>,
}

/// What one line does in a fight's first turn, on average.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineOdds {
    pub mean: f64,
    /// The attacks that are made, or the saves that are asked for.
    pub attempts: f64,
    /// The attacks that hit, or the saves that fail.
    pub hits: f64,
}

impl LineOdds {
    /// The share of its attacks that hit, or of its saves that fail, unless it never happens.
    pub fn hit_share(self) -> Option<f64> {
        (self.attempts > 0.0).then(|| self.hits / self.attempts)
    }
}

/// The walk of a fight's first turn and, if advantage can be left over, of a turn that has it.
fn walks<C: Calculator>(
    turn: &Turn,
    calculator: &mut C,
    damages: &mut Damages<C::Value>,
) -> Result<Vec<Walk>, CalculationError> {
    let mut walks = vec![Walk::new(turn, false, calculator, damages)?];
    if walks[0].leftover_advantage() > 0.0 {
        walks.push(Walk::new(turn, true, calculator, damages)?);
    }
    Ok(walks)
}

/// The range and denominator of a turn's damage. It counts the work of [`TurnOdds::new`].
pub fn estimate(
    turn: &Turn,
    health: u16,
    estimator: &mut Estimator,
) -> Result<Estimate, CalculationError> {
    let mut damages = Damages::new(turn);
    let walks = walks(turn, estimator, &mut damages)?;
    let mut first_turn = Vec::new();
    for (position, walk) in walks.iter().enumerate() {
        for ending in walk.endings(estimator, &mut damages)? {
            estimator.running_total(&ending.damage, health, MAX_TURNS)?;
            if position == 0 {
                first_turn.push((ending.chance, ending.damage));
            }
        }
    }
    let mut estimate = estimator.mix(&first_turn)?;
    let denominators = estimate.denominator.zip(walks[0].denominator);
    estimate.denominator = denominators.and_then(|(dice, rolls)| dice.checked_mul(rolls));
    Ok(estimate)
}

impl TurnOdds {
    /// Calculates a turn against a target that has this `health`.
    pub fn new(
        turn: &Turn,
        health: u16,
        exact: &mut ExactCalculator,
    ) -> Result<Self, CalculationError> {
        let mut damages = Damages::new(turn);
        let walks = walks(turn, exact, &mut damages)?;
        let mut draws = Vec::new();
        for (from, walk) in walks.iter().enumerate() {
            draws.extend(walk.endings(exact, &mut damages)?.into_iter().map(|ending| Draw {
                from,
                to: ending.advantage_waits.into(),
                chance: ending.chance,
                amount: ending.damage,
            }));
        }
        let first_turn = draws.iter().filter(|draw| draw.from == 0);
        let damage = exact
            .mix(&first_turn.map(|draw| (draw.chance, draw.amount.clone())).collect::<Vec<_>>())?;

        let mut sustained_mean = damage.mean();
        if let [without, with] = &walks[..] {
            // In the long run, as many turns gain leftover advantage as lose it.
            let gains = without.leftover_advantage();
            let loses = 1.0 - with.leftover_advantage();
            let later_turns = draws.iter().filter(|draw| draw.from == 1);
            let mean_with: f64 = later_turns.map(|draw| draw.chance * draw.amount.mean()).sum();
            sustained_mean += (mean_with - sustained_mean) * gains / (gains + loses);
        }

        let mut dealt = RunningTotal::new(&draws, health);
        let mut felled_by_turn = Vec::new();
        for turns in 1..=MAX_TURNS.into() {
            let chance = dealt.draw(exact.cancellation)?;
            felled_by_turn.push(chance);
            if turns >= MIN_TURNS && chance >= NEAR_CERTAIN {
                break;
            }
        }
        let lines = line_odds(turn, &walks[0], &mut damages, exact)?;
        Ok(Self { damage, lines, sustained_mean, felled_by_turn })
    }
}

fn line_odds(
    turn: &Turn,
    walk: &Walk,
    damages: &mut Damages<Distribution>,
    exact: &mut ExactCalculator,
) -> Result<Vec<LineOdds>, CalculationError> {
    let mut lines = vec![LineOdds::default(); turn.lines.len()];
    for (resolved, count) in walk.resolved_attacks() {
        let line = &mut lines[resolved.line];
        line.mean += count * damages.of(resolved, exact)?.amount.mean();
        line.attempts += count;
        if !matches!(resolved.landing, Landing::Miss | Landing::Saved { .. }) {
            line.hits += count;
        }
    }
    Ok(lines)
}

fn against(turn: &Turn, armour_class: i32) -> Turn {
    Turn { armour_class: Some(armour_class), ..turn.clone() }
}

/// Counts the work of [`means_by_armour_class`].
pub fn estimate_by_armour_class(
    turn: &Turn,
    estimator: &mut Estimator,
) -> Result<(), CalculationError> {
    // Against this, every natural roll but a 1 hits, so no way to land is left out.
    let easiest = against(turn, i16::MIN.into());
    let mut damages = Damages::new(turn);
    let resolved_attacks = Walk::new(&easiest, false, estimator, &mut damages)?.resolved_attacks();
    resolved_attacks.into_keys().try_for_each(|resolved| damages.of(resolved, estimator).map(drop))
}

/// The mean damage of a fight's first turn against each of the armour `classes`.
pub fn means_by_armour_class(
    turn: &Turn,
    classes: RangeInclusive<i32>,
    exact: &mut ExactCalculator,
) -> Result<Vec<f64>, CalculationError> {
    let mut damages = Damages::new(turn);
    let mean = |class| {
        exact.cancellation.check()?;
        let walk = Walk::new(&against(turn, class), false, exact, &mut damages)?;
        let lines = line_odds(turn, &walk, &mut damages, exact)?;
        Ok(lines.iter().map(|line| line.mean).sum())
    };
    classes.map(mean).collect()
}
