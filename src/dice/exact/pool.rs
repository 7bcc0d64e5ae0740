//! The exact chances of one dice term.
//!
//! For `2d4ro1`, one die has the chances `[1, 5, 5, 5] / 16`, and the term is the sum of two of those.

use az::{Az, SaturatingAs};

use super::{Distribution, convolution, keep::keep_first};
use crate::dice::{Cancellation, Cancelled, Die, Keep, Pool};

/// An exploding term's tail is cut where less than this chance is left.
const TAIL: f64 = 1e-15;

pub fn distribution(pool: &Pool, cancellation: Cancellation) -> Result<Distribution, Cancelled> {
    let (least, most) = bounds(pool);
    let die = die_chances(pool);
    let count = usize::from(pool.count);
    let kept = usize::from(pool.kept());
    let chances = if kept == count || kept == 0 {
        convolution::power(&die, pool.kept(), (most - least + 1).saturating_as(), cancellation)?
    } else if matches!(pool.keep, Keep::Lowest(_)) {
        keep_first(&die, count, kept, cancellation)?
    } else {
        let highest_first: Vec<f64> = die.into_iter().rev().collect();
        keep_first(&highest_first, count, kept, cancellation)?.into_iter().rev().collect()
    };
    Ok(Distribution::consecutive(least, &chances))
}

/// The least and the greatest total of a term; for one that explodes, where its tail is cut.
pub fn bounds(pool: &Pool) -> (i64, i64) {
    let (lowest, highest) = face_bounds(&pool.die);
    let kept = i64::from(pool.kept());
    let explosions = max_explosions(pool.count, explosion_chance(&pool.die), TAIL / 2.0);
    (kept * lowest, (kept + explosions) * highest)
}

/// How many values there are from the least that one die of `pool` adds up to, to the most.
pub fn die_span(pool: &Pool) -> i64 {
    let (lowest, highest) = face_bounds(&pool.die);
    let tail = TAIL / 2.0 / f64::from(pool.count.max(1));
    (max_explosions(1, explosion_chance(&pool.die), tail) + 1) * highest - lowest + 1
}

/// The chance that one roll of a die explodes.
pub fn explosion_chance(die: &Die) -> f64 {
    if die.explodes { face_chances(die).last().copied().unwrap_or(0.0) } else { 0.0 }
}

fn face_bounds(die: &Die) -> (i64, i64) {
    let counted = |face: Option<u16>| i64::from(face.unwrap_or(1).max(die.minimum));
    (counted(die.faces().next()), counted(die.faces().next_back()))
}

/// The chance of each face from 1 up, after the rerolls.
fn face_chances(die: &Die) -> Vec<f64> {
    let each = die.faces().count().az::<f64>().recip();
    let rerolled = die.faces().filter(|&face| die.reroll_once.contains(face)).count().az::<f64>();
    let chance = |face: u16| {
        let stands = if die.reroll_once.contains(face) { 0.0 } else { 1.0 };
        if die.reroll_always.contains(face) { 0.0 } else { each * (stands + rerolled * each) }
    };
    (1..=die.sides).map(chance).collect()
}

/// The chances of what one die adds up to, from its least value on.
pub fn die_chances(pool: &Pool) -> Vec<f64> {
    let die = &pool.die;
    let (lowest, highest) = face_bounds(die);
    let mut chances = vec![0.0; die_span(pool).saturating_as()];
    for (face, chance) in (1..=die.sides).zip(face_chances(die)) {
        if chance > 0.0 && !(die.explodes && face == die.sides) {
            chances[(i64::from(face.max(die.minimum)) - lowest).az::<usize>()] += chance;
        }
    }
    // An explosion adds the highest face and starts afresh.
    let explodes = explosion_chance(die);
    let step = highest.az::<usize>();
    for value in step..chances.len() {
        chances[value] += explodes * chances[value - step];
    }
    chances
}

/// The number of explosions among `dice` that is exceeded less often than `tail`.
/// Their number is negative binomial; logarithms keep its first terms from vanishing.
fn max_explosions(dice: u16, explodes: f64, tail: f64) -> i64 {
    let dice = f64::from(dice);
    let mut log_chance = dice * (-explodes).ln_1p();
    let mut explosions = 0;
    loop {
        let ratio = explodes * (dice + f64::from(explosions)) / f64::from(explosions + 1);
        // The ratios only fall, so a geometric series bounds what is left.
        if ratio < 1.0 && log_chance.exp() * ratio / (1.0 - ratio) < tail {
            return explosions.into();
        }
        log_chance += ratio.ln();
        explosions += 1;
    }
}
