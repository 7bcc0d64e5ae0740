//! What a round is made of: the intents, the moves, the traits and the state that they change.

use serde::{Deserialize, Serialize};

/// What the foe shows that it will do this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    Strike,
    Smash,
    Taunt,
}

impl Intent {
    /// Every intent, in the order of a [`Temper`].
    pub const ALL: [Self; 3] = [Self::Strike, Self::Smash, Self::Taunt];
}

/// How often a foe has each [`Intent`], in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 3]")]
pub struct Temper([u8; 3]);

impl Temper {
    /// The temper of any foe outside the quest.
    pub const USUAL: Self = Self([50, 25, 25]);

    pub fn percent(self, intent: Intent) -> u8 {
        self.0[intent as usize]
    }

    /// The intent for `roll`, which is from 0 to 99.
    pub fn intent(self, roll: u32) -> Intent {
        let [strike, smash, _] = self.0.map(u32::from);
        if roll < strike {
            Intent::Strike
        } else if roll < strike + smash {
            Intent::Smash
        } else {
            Intent::Taunt
        }
    }
}

impl TryFrom<[u8; 3]> for Temper {
    type Error = &'static str;

    fn try_from(percents: [u8; 3]) -> Result<Self, Self::Error> {
        match percents.map(u32::from) {
            [0, 0, _] => Err("a foe must sometimes strike or smash"),
            [strike, smash, taunt] if strike + smash + taunt == 100 => Ok(Self(percents)),
            _ => Err("a temper must add up to 100"),
        }
    }
}

/// A foe's own rule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "amount", rename_all = "lowercase", deny_unknown_fields)]
pub enum Trait {
    /// A round in which the player takes this much or more costs a curd.
    Thief(u16),
    /// Strikes deal this much less, after doubling.
    Armour(u16),
    /// No strike deals more than this.
    Cap(u16),
    /// Less damage than this cannot fell the foe, and leaves it at 1.
    Stubborn(u16),
    /// In a round that the foe starts at half health or less, its bonus is this much higher.
    Rage(u16),
}

impl Trait {
    pub fn amount(self) -> u16 {
        match self {
            Self::Thief(amount)
            | Self::Armour(amount)
            | Self::Cap(amount)
            | Self::Stubborn(amount)
            | Self::Rage(amount) => amount,
        }
    }
}

/// What the player does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Strike,
    Parry,
    Eat,
}

impl Move {
    /// Every move, in the order that the coach prefers among equally good ones.
    pub const ALL: [Self; 3] = [Self::Strike, Self::Parry, Self::Eat];

    pub fn curds_eaten(self) -> u16 {
        match self {
            Self::Eat => 1,
            Self::Strike | Self::Parry => 0,
        }
    }

    /// Whether it leaves a riposte ready for the next round.
    pub fn readies_riposte(self, intent: Intent) -> bool {
        self == Self::Parry && intent != Intent::Taunt
    }
}

/// A figure for each side of a fight. In JSON it is an array, with the player's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "[u16; 2]")]
pub struct Sides {
    pub yours: u16,
    pub foes: u16,
}

impl From<Sides> for [u16; 2] {
    fn from(sides: Sides) -> Self {
        [sides.yours, sides.foes]
    }
}

/// A fight between rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FightState {
    pub health: Sides,
    pub curds: u16,
    /// Whether a strike in the next round is doubled.
    pub has_riposte: bool,
}

impl FightState {
    /// Whether the player won, or `None` while both stand.
    pub fn is_won(self) -> Option<bool> {
        match self.health {
            Sides { yours: 0, .. } => Some(false),
            Sides { foes: 0, .. } => Some(true),
            _ => None,
        }
    }

    /// Whether `choice` can be made. Only eating needs anything.
    pub fn allows(self, choice: Move) -> bool {
        choice != Move::Eat || self.curds > 0
    }
}

/// What one round did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundResult {
    /// What each side dealt, after every rule but before it is limited by the health left.
    pub damage: Sides,
    /// The health that a curd gave back.
    pub healed: u16,
    pub after: FightState,
}
