//! The mistakes that are often made in a program that rolls dice.
//!
//! A slip rewrites a formula: [`Slip::Short`] turns `2d6+3` into `2d5+3`.

use crate::{
    dice::{
        Die, Expression, Keep, Operator, Pool,
        exact::{Calculator, Distribution, Estimator},
    },
    games::{
        fight::Fighter,
        weapons::rules::{
            Rule,
            odds::damage_of,
            rule_table::Value,
            turn::{Line, Turn},
        },
    },
};

/// One way to roll a formula wrongly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// One roll over the whole range of the formula.
    Flat,
    /// One roll over the range of each dice term.
    FlatTerms,
    /// One die, times the number of dice.
    Multiplied,
    /// Faces from 0 to one less than the sides.
    FromZero,
    /// Faces from 0 to the sides.
    FromZeroToTop,
    /// Every face but the highest.
    Short,
    /// One face too many.
    Long,
    /// The constant is left out.
    NoBonus,
    /// A roll from 0 starts at 1, and ends where it should.
    FromOne,
    /// A roll from 0 starts at 1, and ends one higher.
    FromOneShifted,
    /// Doubling starts one lower.
    ThresholdLower,
    /// Doubling starts one higher.
    ThresholdHigher,
}

impl Slip {
    /// Where two slips explain the rolls equally well, the earlier one is named.
    pub const ALL: [Self; 12] = [
        Self::Flat,
        Self::FlatTerms,
        Self::Multiplied,
        Self::FromZero,
        Self::Short,
        Self::FromZeroToTop,
        Self::Long,
        Self::NoBonus,
        Self::FromOne,
        Self::FromOneShifted,
        Self::ThresholdLower,
        Self::ThresholdHigher,
    ];

    /// Its name in the reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat | Self::FlatTerms => "flat",
            Self::Multiplied => "multiplied",
            Self::FromZero | Self::FromZeroToTop => "from-zero",
            Self::Short => "short",
            Self::Long => "long",
            Self::NoBonus => "no-bonus",
            Self::FromOne | Self::FromOneShifted => "from-one",
            Self::ThresholdLower | Self::ThresholdHigher => "threshold",
        }
    }

    /// What was done, and how to mend it.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Flat | Self::FlatTerms => {
                "one roll over the whole range, which makes every total as likely as any other. \
                 Roll each die by itself, and add them up."
            }
            Self::Multiplied => {
                "one die, times the number of dice. Roll each die by itself, and add them up."
            }
            Self::FromZero => {
                "faces from 0 to one less than the number of sides. Add 1 to each die."
            }
            Self::FromZeroToTop => "faces from 0 to the number of sides. Start each die at 1.",
            Self::Short => {
                "the top face never comes. A random range often leaves out its upper end."
            }
            Self::Long => "the range ends one too high. Check whether it includes its upper end.",
            Self::NoBonus => "the constant is left out. Add it to every roll.",
            Self::FromOne | Self::FromOneShifted => "the roll starts at 1. Start it at 0.",
            Self::ThresholdLower => "doubling starts one too low. Check the comparison.",
            Self::ThresholdHigher => "doubling starts one too high. Compare with >=, and not >.",
        }
    }

    /// What `turn` deals with this slip in every line, if the slip can be made with its dice.
    pub fn damage(self, turn: &Turn) -> Option<Distribution> {
        let mut turn = turn.clone();
        for line in &mut turn.lines {
            self.apply_to_line(line)?;
        }
        damage_of(&turn).ok()
    }

    fn apply_to_line(self, line: &mut Line) -> Option<()> {
        match self {
            Self::ThresholdLower | Self::ThresholdHigher => {
                let shift = if self == Self::ThresholdLower { -1 } else { 1 };
                let least = line.rules.number(Rule::DoubleFrom);
                line.rules.set(Rule::DoubleFrom, least.map(|least| Value::Number(least + shift)));
            }
            Self::NoBonus => {
                line.damage = without_constant(&line.damage).unwrap_or_else(|| line.damage.clone());
            }
            _ => line.damage = self.apply(&line.damage)?,
        }
        Some(())
    }

    /// The formula that is really rolled, if the slip can be made with `dice`.
    fn apply(self, dice: &Expression) -> Option<Expression> {
        if self == Self::Flat {
            let range = Estimator::default().evaluate(dice).ok()?;
            return uniform(range.least, range.most);
        }
        Some(match dice {
            Expression::Operation(roll, Operator::Subtract, one)
                if matches!(self, Self::FromOne | Self::FromOneShifted)
                    && **one == Expression::Number(1)
                    && roll.pools().iter().map(|pool| pool.count).eq([1]) =>
            {
                if self == Self::FromOne { Self::Short.apply(roll)? } else { (**roll).clone() }
            }
            Expression::Number(_) => dice.clone(),
            Expression::Dice(pool) => self.apply_to_term(pool)?,
            Expression::Count(..) | Expression::Extreme(..) => return None,
            Expression::Negated(inner) => Expression::Negated(self.apply(inner)?.into()),
            Expression::Operation(left, operator, right) => Expression::Operation(
                self.apply(left)?.into(),
                *operator,
                self.apply(right)?.into(),
            ),
        })
    }

    fn apply_to_term(self, pool: &Pool) -> Option<Expression> {
        let Die { sides, explodes, .. } = pool.die;
        // A die that explodes, or whose faces are rerolled, is another die with other faces.
        if explodes || !pool.die.reroll_always.is_empty() || !pool.die.reroll_once.is_empty() {
            return None;
        }
        let kept = pool.kept();
        let with_sides =
            |sides| Expression::Dice(Pool { die: Die { sides, ..pool.die.clone() }, ..*pool });
        match self {
            Self::Flat | Self::FlatTerms => {
                uniform(kept.into(), i64::from(kept) * i64::from(sides))
            }
            Self::Multiplied => {
                let one_die = Pool { count: 1, die: pool.die.clone(), keep: Keep::All };
                Some(combined(Expression::Dice(one_die), Operator::Multiply, kept.into()))
            }
            Self::FromZero => Some(combined(with_sides(sides), Operator::Subtract, kept.into())),
            Self::FromZeroToTop => {
                Some(combined(with_sides(sides + 1), Operator::Subtract, kept.into()))
            }
            Self::Short => (sides > pool.die.minimum.max(1)).then(|| with_sides(sides - 1)),
            Self::Long => Some(with_sides(sides + 1)),
            _ => Some(with_sides(sides)),
        }
    }
}

/// `dice` without its last constant: `1d8+3+1d6` gives `1d8+1d6`. `None` if it has none.
fn without_constant(dice: &Expression) -> Option<Expression> {
    let Expression::Operation(left, operator @ (Operator::Add | Operator::Subtract), right) = dice
    else {
        return None;
    };
    if right.pools().is_empty() {
        return Some((**left).clone());
    }
    let left =
        if left.pools().is_empty() { Expression::Number(0) } else { without_constant(left)? };
    Some(Expression::Operation(left.into(), *operator, right.clone()))
}

/// What a fighter deals with a blow: a roll from 0, and then the bonus.
pub fn blow(fighter: &Fighter) -> Expression {
    let roll = combined(one_die(fighter.max_damage() + 1), Operator::Subtract, 1);
    combined(roll, Operator::Add, fighter.bonus.into())
}

fn one_die(sides: u16) -> Expression {
    Expression::Dice(Pool { count: 1, die: Die { sides, ..Die::default() }, keep: Keep::All })
}

/// One roll from `least` to `most`, if a die can have that many sides.
fn uniform(least: i64, most: i64) -> Option<Expression> {
    let roll = one_die((most - least + 1).try_into().ok()?);
    Some(combined(roll, Operator::Add, (least - 1).try_into().ok()?))
}

fn combined(dice: Expression, operator: Operator, number: i32) -> Expression {
    Expression::Operation(dice.into(), operator, Expression::Number(number).into())
}
