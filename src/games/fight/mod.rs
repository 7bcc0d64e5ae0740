//! What the battle and the duel share: the fighters, and the picture of a fight.

pub mod fighter;
pub mod picture;

pub use fighter::{Fighter, Pair};

/// How a fight ends. An array of three chances or counts is indexed by `ending as usize`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    FirstWins,
    SecondWins,
    BothFall,
}

impl Ending {
    /// The ending at these healths, or `None` while both are above 0.
    pub fn of(health: [u16; 2]) -> Option<Self> {
        match health {
            [0, 0] => Some(Self::BothFall),
            [_, 0] => Some(Self::FirstWins),
            [0, _] => Some(Self::SecondWins),
            _ => None,
        }
    }

    /// The side that is left standing.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::FirstWins => Some(0),
            Self::SecondWins => Some(1),
            Self::BothFall => None,
        }
    }
}
