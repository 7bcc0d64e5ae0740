//! Writing a formula out: in its standard spelling, and in words.

use std::{fmt, ops::RangeInclusive};

use super::{Expression, Extreme, FaceSet, Keep, Operator, Pool};
use crate::text;

impl Expression {
    /// The formula in words: "two d6, rerolling 1 and 2 once, plus 4".
    pub fn in_words(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Dice(pool) => pool_in_words(pool),
            Self::Count(pool, faces) => {
                let (_, face, others) = comparison(faces);
                format!("how many show {face}{others} of {}", pool_in_words(pool))
            }
            Self::Extreme(extreme, formulas) => {
                let which = if *extreme == Extreme::Highest { "highest" } else { "lowest" };
                let formulas: Vec<String> = formulas.iter().map(Self::in_words).collect();
                format!("the {which} of ({})", formulas.join("; "))
            }
            Self::Negated(inner) => format!("minus {}", self.operand(inner, false, Self::in_words)),
            Self::Operation(left, operator, right) => {
                let left = self.operand(left, false, Self::in_words);
                let right = self.operand(right, true, Self::in_words);
                let pause = if left.contains(',') { "," } else { "" };
                match operator {
                    Operator::Add => format!("{left}{pause} plus {right}"),
                    Operator::Subtract => format!("{left}{pause} minus {right}"),
                    Operator::Multiply => format!("{left}{pause} times {right}"),
                    Operator::Divide => format!("{left}{pause} divided by {right}, rounded down"),
                }
            }
        }
    }

    /// Writes `operand`, in brackets if it would otherwise be read differently, as in `1-(2+3)`.
    fn operand(&self, operand: &Self, is_right: bool, write: fn(&Self) -> String) -> String {
        let needs_brackets = operand.precedence() < self.precedence()
            || is_right && operand.precedence() == self.precedence();
        if needs_brackets { format!("({})", write(operand)) } else { write(operand) }
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Operation(_, Operator::Add | Operator::Subtract, _) => 0,
            Self::Operation(..) => 1,
            _ => 2,
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let operand = |operand, is_right| self.operand(operand, is_right, Self::to_string);
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Dice(pool) => pool.fmt(formatter),
            Self::Count(pool, faces) => {
                let (sign, face, _) = comparison(faces);
                write!(formatter, "{pool}cs{sign}{face}")
            }
            Self::Extreme(extreme, formulas) => {
                let name = if *extreme == Extreme::Highest { "max" } else { "min" };
                let formulas: Vec<String> = formulas.iter().map(Self::to_string).collect();
                write!(formatter, "{name}({})", formulas.join(", "))
            }
            Self::Negated(inner) => write!(formatter, "-{}", operand(inner, false)),
            Self::Operation(left, operator, right) => {
                let sign = match operator {
                    Operator::Add => '+',
                    Operator::Subtract => '-',
                    Operator::Multiply => '*',
                    Operator::Divide => '/',
                };
                write!(formatter, "{}{sign}{}", operand(left, false), operand(right, true))
            }
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let die = &self.die;
        write!(formatter, "{}d{}", self.count, die.sides)?;
        for (prefix, faces) in [("rr", &die.reroll_always), ("ro", &die.reroll_once)] {
            for range in face_ranges(faces, die.sides) {
                match range {
                    FaceRange::Face(face) => write!(formatter, "{prefix}{face}")?,
                    FaceRange::UpTo(face) => write!(formatter, "{prefix}<={face}")?,
                    FaceRange::From(face) => write!(formatter, "{prefix}>={face}")?,
                }
            }
        }
        if die.minimum > 1 {
            write!(formatter, "min{}", die.minimum)?;
        }
        match self.keep {
            Keep::Highest(kept) => write!(formatter, "kh{kept}"),
            Keep::Lowest(kept) => write!(formatter, "kl{kept}"),
            Keep::All => formatter.write_str(if die.explodes { "!" } else { "" }),
        }
    }
}

/// How a count's `faces` are written: `(">=", 4, " or more")`.
fn comparison(faces: &RangeInclusive<u16>) -> (&'static str, u16, &'static str) {
    match (*faces.start(), *faces.end()) {
        (least, u16::MAX) => (">=", least, " or more"),
        (least, most) if least == most => ("=", most, ""),
        (_, most) => ("<=", most, " or less"),
    }
}

/// The faces of one reroll: `ro1`, `ro<=2` or `ro>=5`.
enum FaceRange {
    Face(u16),
    UpTo(u16),
    From(u16),
}

/// The fewest ranges that make up `faces`. On a d8, 1, 2, 5 and 8 are `<=2`, `5` and `8`.
fn face_ranges(faces: &FaceSet, sides: u16) -> Vec<FaceRange> {
    // A range of one face is written as that face.
    let low = (1..=sides).take_while(|&face| faces.contains(face)).skip(1).last();
    let above_low = low.map_or(1, |face| face + 1);
    let high = (above_low..=sides).rev().take_while(|&face| faces.contains(face)).skip(1).last();
    let between = (above_low..high.unwrap_or(sides + 1))
        .filter(|&face| faces.contains(face))
        .map(FaceRange::Face);
    low.map(FaceRange::UpTo).into_iter().chain(between).chain(high.map(FaceRange::From)).collect()
}

fn pool_in_words(pool: &Pool) -> String {
    let die = &pool.die;
    let mut parts = vec![format!("{} d{}", count_in_words(pool.count), die.sides)];
    for (faces, how_often) in [(&die.reroll_always, "until it stops"), (&die.reroll_once, "once")] {
        let named = face_ranges(faces, die.sides).into_iter().map(|range| match range {
            FaceRange::Face(face) => face.to_string(),
            FaceRange::UpTo(2) => "1 and 2".into(),
            FaceRange::UpTo(face) => format!("1 to {face}"),
            FaceRange::From(face) => format!("{face} or more"),
        });
        if !faces.is_empty() {
            let named = text::spoken_list(&named.collect::<Vec<_>>());
            parts.push(format!("rerolling {named} {how_often}"));
        }
    }
    if die.minimum > 1 {
        parts.push(format!("counting less than {0} as {0}", die.minimum));
    }
    if die.explodes {
        parts.push(format!("rolling again and adding on {}", die.sides));
    }
    match pool.keep {
        Keep::All => {}
        Keep::Highest(kept) => parts.push(format!("keeping the highest {}", count_in_words(kept))),
        Keep::Lowest(kept) => parts.push(format!("keeping the lowest {}", count_in_words(kept))),
    }
    parts.join(", ")
}

fn count_in_words(count: u16) -> String {
    let words = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(usize::from(count)).map_or_else(|| count.to_string(), |&word| word.into())
}
