//! A turn's distribution, its means and its chance to fell a target.

use std::ops::RangeInclusive;

use super::{damage::Damages, outcomes::Landing, walk::Walk};
use crate::{
    dice::exact::{
        CalculationError, Calculator, Distribution, Draw, Estimate, Estimator, ExactCalculator,
        RunningTotal,
    },
    games::weapons::rules::{rule_table::MAX_TURNS, turn::Turn},
};

/// The chance to fell a target is given for `MIN_TURNS`, and on until it passes `NEAR_CERTAIN`.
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
fn walks(damages: &mut Damages<impl Calculator>) -> Result<Vec<Walk>, CalculationError> {
    let armour_class = damages.turn.armour_class();
    let mut walks = vec![Walk::new(damages, armour_class, false)?];
    if walks[0].leftover_advantage() > 0.0 {
        walks.push(Walk::new(damages, armour_class, true)?);
    }
    Ok(walks)
}

/// The range and denominator of a turn's damage. It counts the work of [`TurnOdds::new`].
pub fn estimate(
    turn: &Turn,
    health: u16,
    estimator: &mut Estimator,
) -> Result<Estimate, CalculationError> {
    let mut damages = Damages::new(turn, estimator);
    let walks = walks(&mut damages)?;
    let mut first_turn = Vec::new();
    for (position, walk) in walks.iter().enumerate() {
        for ending in walk.endings(&mut damages)? {
            damages.calculator.running_total(&ending.damage, health, MAX_TURNS)?;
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
        let mut damages = Damages::new(turn, exact);
        let walks = walks(&mut damages)?;
        let mut draws = Vec::new();
        for (from, walk) in walks.iter().enumerate() {
            draws.extend(walk.endings(&mut damages)?.into_iter().map(|ending| Draw {
                from,
                to: ending.advantage_waits.into(),
                chance: ending.chance,
                amount: ending.damage,
            }));
        }
        let lines = line_odds(&walks[0], &mut damages)?;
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
        Ok(Self { damage, lines, sustained_mean, felled_by_turn })
    }
}

fn line_odds(
    walk: &Walk,
    damages: &mut Damages<ExactCalculator>,
) -> Result<Vec<LineOdds>, CalculationError> {
    let mut lines = vec![LineOdds::default(); damages.turn.lines.len()];
    for ((position, landing), count) in walk.landings() {
        let line = &mut lines[position];
        line.mean += count * damages.of(position, landing)?.amount.mean();
        if landing != Landing::Skipped {
            line.attempts += count;
        }
        if matches!(landing, Landing::Hit(_) | Landing::Harmless | Landing::FailedSave { .. }) {
            line.hits += count;
        }
    }
    Ok(lines)
}

/// Counts the work of [`means_by_armour_class`].
pub fn estimate_by_armour_class(
    turn: &Turn,
    estimator: &mut Estimator,
) -> Result<(), CalculationError> {
    let mut damages = Damages::new(turn, estimator);
    // Against this, every natural roll but a 1 hits, so no way to land is left out.
    let walk = Walk::new(&mut damages, Some(i16::MIN.into()), false)?;
    walk.landings().into_keys().try_for_each(|(line, landing)| damages.of(line, landing).map(drop))
}

/// The mean damage of a fight's first turn against each of the armour `classes`.
pub fn means_by_armour_class(
    turn: &Turn,
    classes: RangeInclusive<i32>,
    exact: &mut ExactCalculator,
) -> Result<Vec<f64>, CalculationError> {
    let mut damages = Damages::new(turn, exact);
    let mean = |class| {
        damages.calculator.cancellation.check()?;
        let walk = Walk::new(&mut damages, Some(class), false)?;
        Ok(line_odds(&walk, &mut damages)?.iter().map(|line| line.mean).sum())
    };
    classes.map(mean).collect()
}
