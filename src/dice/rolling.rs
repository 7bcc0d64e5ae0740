//! Rolling a formula, for many trials at once.
//!
//! Each step works on a whole column of trials, in loops simple enough for the compiler to
//! vectorise. No chance is ever calculated here.

use az::SaturatingAs;

use super::{Die, Expression, Extreme, Keep, Operator, Pool, Roller};

/// One value for each trial of a block.
pub type Column = Vec<i32>;

/// Rolls `expression` once for each of `trials`.
pub fn roll(expression: &Expression, trials: usize, roller: &mut Roller) -> Column {
    match expression {
        Expression::Dice(pool) => roll_pool(pool, trials, roller),
        Expression::Count(pool, faces) => {
            let die = DieSampler::new(&pool.die);
            let faces = i32::from(*faces.start())..=i32::from(*faces.end());
            (0..pool.count).fold(vec![0; trials], |counts, _| {
                let shown = die.totals(trials, roller);
                zip(counts, &shown, |count, face| count + i32::from(faces.contains(&face)))
            })
        }
        Expression::Extreme(extreme, formulas) => {
            let pick = if *extreme == Extreme::Highest { i32::max } else { i32::min };
            let columns = formulas.iter().map(|formula| roll(formula, trials, roller));
            columns.reduce(|left, right| zip(left, &right, pick)).unwrap_or_default()
        }
        _ => evaluate(expression, trials, &mut |term| roll(term, trials, roller)),
    }
}

/// Does the arithmetic of `expression`, asking `term` to roll each dice term from left to right.
pub fn evaluate(
    expression: &Expression,
    trials: usize,
    term: &mut impl FnMut(&Expression) -> Column,
) -> Column {
    match expression {
        Expression::Number(number) => vec![*number; trials],
        Expression::Dice(_) | Expression::Count(..) | Expression::Extreme(..) => term(expression),
        Expression::Negated(inner) => map(evaluate(inner, trials, term), i32::wrapping_neg),
        Expression::Operation(left, operator, right) => {
            let left = evaluate(left, trials, term);
            let right = evaluate(right, trials, term);
            // Only an explosion rarer than 1e-15 can overflow or divide by zero here.
            match operator {
                Operator::Add => add(left, &right),
                Operator::Subtract => zip(left, &right, i32::wrapping_sub),
                Operator::Multiply => zip(left, &right, i32::wrapping_mul),
                Operator::Divide => zip(left, &right, |left, right| {
                    operator.apply(left.into(), right.into()).unwrap_or(0).saturating_as()
                }),
            }
        }
    }
}

/// The sum of the kept dice of `pool`, for each of `trials`.
pub fn roll_pool(pool: &Pool, trials: usize, roller: &mut Roller) -> Column {
    let count = usize::from(pool.count);
    let kept = usize::from(pool.kept());
    if kept == 0 {
        return vec![0; trials];
    }
    let die = DieSampler::new(&pool.die);
    if kept == count {
        let first = die.totals(trials, roller);
        return (1..count).fold(first, |sum, _| add(sum, &die.totals(trials, roller)));
    }
    let keeps_highest = matches!(pool.keep, Keep::Highest(_));
    let mut sums = Vec::with_capacity(trials);
    while sums.len() < trials {
        let pools = (trials - sums.len()).min(64);
        for dice in die.totals(pools * count, roller).chunks_mut(count) {
            let cut = if keeps_highest { count - kept } else { kept };
            dice.select_nth_unstable(cut);
            sums.push(if keeps_highest { &dice[cut..] } else { &dice[..cut] }.iter().sum());
        }
    }
    sums
}

pub fn map(column: Column, change: impl Fn(i32) -> i32) -> Column {
    column.into_iter().map(change).collect()
}

pub fn add(left: Column, right: &[i32]) -> Column {
    zip(left, right, i32::wrapping_add)
}

/// `combine` of each trial's value in `left` and in `right`.
pub fn zip<T: Copy>(mut left: Column, right: &[T], combine: impl Fn(i32, T) -> i32) -> Column {
    for (left, &right) in left.iter_mut().zip(right) {
        *left = combine(*left, right);
    }
    left
}

/// A die prepared for rolling many times.
struct DieSampler<'a> {
    die: &'a Die,
    /// The faces that an `rr` leaves. Rolling a die that has only these is the same as rerolling
    /// until one shows, and cannot take a thousand tries.
    allowed_faces: Option<Vec<u16>>,
}

impl<'a> DieSampler<'a> {
    fn new(die: &'a Die) -> Self {
        Self { die, allowed_faces: (!die.reroll_always.is_empty()).then(|| die.faces().collect()) }
    }

    /// What each of `count` dice adds up to, explosions included.
    fn totals(&self, count: usize, roller: &mut Roller) -> Column {
        let highest = i32::from(self.die.sides);
        let minimum = i32::from(self.die.minimum);
        let mut totals = self.rerolled_faces(count, roller);
        let mut exploding = Vec::new();
        if self.die.explodes {
            exploding.extend((0..count).filter(|&die| totals[die] == highest));
        }
        if minimum > 1 {
            totals = map(totals, |total| total.max(minimum));
        }
        while !exploding.is_empty() {
            let mut faces = self.rerolled_faces(exploding.len(), roller).into_iter();
            exploding.retain(|&die| {
                let face = faces.next().unwrap_or(0);
                totals[die] += face.max(minimum);
                face == highest
            });
        }
        totals
    }

    fn rerolled_faces(&self, count: usize, roller: &mut Roller) -> Column {
        let first = self.faces(count, roller);
        if self.die.reroll_once.is_empty() {
            return first;
        }
        zip(first, &self.faces(count, roller), |first, second| {
            if self.die.reroll_once.contains(first.saturating_as()) { second } else { first }
        })
    }

    fn faces(&self, count: usize, roller: &mut Roller) -> Column {
        let Some(faces) = &self.allowed_faces else {
            return roller.roll_many(self.die.sides, count);
        };
        let picks = roller.roll_many(faces.len().saturating_as(), count);
        picks.into_iter().map(|pick| faces[(pick - 1).saturating_as::<usize>()].into()).collect()
    }
}
