//! What a dice formula means, once it has been read.

use std::ops::RangeInclusive;

/// One die, and what is done to each roll of it, in the order of the fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Die {
    pub sides: u16,
    /// Faces that are rerolled until another shows. Never all of them.
    pub reroll_always: FaceSet,
    /// Faces that are rerolled once.
    pub reroll_once: FaceSet,
    /// What a lower face counts as.
    pub minimum: u16,
    /// Whether the highest face rolls again and adds.
    pub explodes: bool,
}

impl Die {
    /// The faces that a roll can stop on.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = u16> {
        (1..=self.sides).filter(|&face| !self.reroll_always.contains(face))
    }
}

/// A set of a die's faces, with a bit for each, so that a long file of builds stays small in memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaceSet(Vec<u64>);

impl FaceSet {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, face: u16) -> bool {
        self.0.get(usize::from(face / 64)).is_some_and(|bits| bits & (1 << (face % 64)) != 0)
    }

    pub fn extend(&mut self, faces: impl IntoIterator<Item = u16>) {
        for face in faces {
            let word = usize::from(face / 64);
            if word >= self.0.len() {
                self.0.resize(word + 1, 0);
            }
            self.0[word] |= 1 << (face % 64);
        }
    }
}

/// Which dice of a pool count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    All,
    Highest(u16),
    Lowest(u16),
}

/// Dice of one kind, summed: `4d6kh3`. A pool never both explodes and keeps.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub count: u16,
    pub die: Die,
    pub keep: Keep,
}

impl Pool {
    /// How many dice count.
    pub fn kept(&self) -> u16 {
        match self.keep {
            Keep::All => self.count,
            Keep::Highest(kept) | Keep::Lowest(kept) => kept,
        }
    }
}

/// The four operations. Division rounds down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    /// The result for two values that fit 32 bits, or `None` on division by zero.
    pub fn apply(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => (left * right.signum()).checked_div_euclid(right.abs()),
        }
    }
}

/// `max` or `min`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extreme {
    Highest,
    Lowest,
}

/// A formula of dice and whole numbers. `Dice`, `Count` and `Extreme` are its dice terms.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i32),
    Dice(Pool),
    /// How many dice of the pool show a face in the range: `8d6cs>=4`. None explodes or is dropped.
    Count(Pool, RangeInclusive<u16>),
    /// The highest or lowest of two or more formulas, which have dice among them.
    Extreme(Extreme, Vec<Expression>),
    Negated(Box<Expression>),
    Operation(Box<Expression>, Operator, Box<Expression>),
}

impl Expression {
    /// Every pool, from left to right.
    pub fn pools(&self) -> Vec<&Pool> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Dice(pool) | Self::Count(pool, _) => vec![pool],
            Self::Extreme(_, formulas) => formulas.iter().flat_map(Self::pools).collect(),
            Self::Negated(inner) => inner.pools(),
            Self::Operation(left, _, right) => [left.pools(), right.pools()].concat(),
        }
    }

    /// An item for each dice term from left to right: its pool, or `None` for a count, `max` or `min`.
    pub fn sums_mut(&mut self) -> Vec<Option<&mut Pool>> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Dice(pool) => vec![Some(pool)],
            Self::Count(..) | Self::Extreme(..) => vec![None],
            Self::Negated(inner) => inner.sums_mut(),
            Self::Operation(left, _, right) => {
                left.sums_mut().into_iter().chain(right.sums_mut()).collect()
            }
        }
    }

    pub fn divides(&self) -> bool {
        match self {
            Self::Number(_) | Self::Dice(_) | Self::Count(..) => false,
            Self::Extreme(_, formulas) => formulas.iter().any(Self::divides),
            Self::Negated(inner) => inner.divides(),
            Self::Operation(left, operator, right) => {
                *operator == Operator::Divide || left.divides() || right.divides()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_rounds_down_whatever_the_signs() {
        let divided = [(7, 2), (-7, 2), (7, -2), (-7, -2), (7, 0)];
        let results = divided.map(|(left, right)| Operator::Divide.apply(left, right));
        assert_eq!(results, [Some(3), Some(-4), Some(-4), Some(3), None]);
    }
}
