//! Fighters, and how they are read: `Sir Connor: 12+3` is a name, a power of 12 and a bonus of 3.

use std::{ops::Index, str::FromStr};

use crate::text::{self, Name};

/// The upper limit of both power and bonus.
pub const MAX_STAT: u16 = 9999;

/// One side of a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    pub name: Name,
    pub power: u16,
    /// What is added to every blow, a roll of 0 included.
    pub bonus: u16,
}

impl Fighter {
    /// Reads the three values as they were typed. The error names the one that is wrong.
    pub fn from_parts(name: &str, power: &str, bonus: &str) -> Result<Self, String> {
        Ok(Self {
            name: name.parse()?,
            power: text::whole_number(power, "power", 0..=MAX_STAT)?,
            bonus: text::whole_number(bonus, "a bonus", 0..=MAX_STAT)?,
        })
    }

    /// Whether it is called Sir Connor, whose bonus the commentary credits to cheese.
    pub fn is_sir_connor(&self) -> bool {
        self.name == Pair::classic()[0].name
    }

    /// The highest roll.
    pub fn max_damage(&self) -> u16 {
        2 + self.power
    }

    /// The range of its blows with the bonus, such as "3–17".
    pub fn blows(&self) -> String {
        format!("{}–{}", self.bonus, self.bonus + self.max_damage())
    }

    /// The health at the start.
    pub fn max_health(&self) -> u16 {
        10 + 2 * self.power
    }
}

impl FromStr for Fighter {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (name, strength) = (typed.rsplit_once([':', '：']))
            .ok_or("a fighter needs a name, a colon and a power, as in \"Sir Connor: 12+3\"")?;
        let (power, bonus) = strength.split_once(['+', '＋']).unwrap_or((strength, "0"));
        Self::from_parts(name, power, bonus)
    }
}

/// Two fighters with different names. Side 0 stands on the left and strikes first, and side 1
/// stands on the right.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair([Fighter; 2]);

impl Pair {
    /// Pairs two fighters, unless they share a name.
    pub fn new(first: Fighter, second: Fighter) -> Result<Self, String> {
        if first.name == second.name {
            return Err(format!("both fighters are called {}: rename one", first.name));
        }
        Ok(Self([first, second]))
    }

    /// The two fighters of a command line, or `None` if it names none.
    pub fn parse(arguments: &[String]) -> Result<Option<Self>, String> {
        let fighter = |typed: &String| {
            let shown = text::clip(&text::printable(typed), 60);
            typed.parse::<Fighter>().map_err(|cause| format!("in the fighter '{shown}', {cause}"))
        };
        match arguments {
            [] => Ok(None),
            [first, second] => Self::new(fighter(first)?, fighter(second)?).map(Some),
            _ => {
                Err(r#"give two fighters or none, each in quotes: "Ada: 12+3" "Grace: 16""#.into())
            }
        }
    }

    /// Sir Connor with his Cheese Curds of Power, against Live Yug.
    pub fn classic() -> Self {
        let fighter = |name, power, bonus| Fighter { name: Name::own(name), power, bonus };
        Self([fighter("Sir Connor", 12, 3), fighter("Live Yug", 16, 0)])
    }

    pub fn fighters(&self) -> [&Fighter; 2] {
        self.0.each_ref()
    }

    /// Both healths at the start.
    pub fn full_health(&self) -> [u16; 2] {
        self.fighters().map(Fighter::max_health)
    }

    /// This pair with the first fighter's bonus set to `bonus`.
    pub fn with_first_bonus(&self, bonus: u16) -> Self {
        let mut pair = self.clone();
        pair.0[0].bonus = bonus;
        pair
    }

    /// Whether the bonus of `side` comes from the Cheese Curds of Power.
    pub fn has_curds(&self, side: usize) -> bool {
        self[side].bonus > 0 && self[side].is_sir_connor()
    }
}

impl Index<usize> for Pair {
    type Output = Fighter;

    fn index(&self, side: usize) -> &Fighter {
        &self.0[side]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fighters_read_as_people_type_them() {
        for typed in ["Sir Connor: 12+3", " Sir  Connor :12 + 3 ", "Sir\u{a0}Connor：１２＋３"]
        {
            assert_eq!(typed.parse(), Ok(Pair::classic()[0].clone()));
        }
        assert_eq!(&*"Act 2: Hamlet: 1".parse::<Fighter>().unwrap().name, "Act 2: Hamlet");
    }

    #[test]
    fn bad_fighters_name_the_cause() {
        for (typed, cause) in [
            ("Connor 12", "a colon"),
            (": 12", "name is empty"),
            ("A: 10000", "power must be a whole number from 0 to 9,999"),
            ("A: 1+", "a bonus must be"),
            ("A: 12-3", "power must be"),
        ] {
            assert!(typed.parse::<Fighter>().unwrap_err().contains(cause), "{typed}");
        }
    }
}
