//! The rules of one round.

use serde::{Deserialize, Serialize};

use crate::battle::Fighter;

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

    /// The foe's blow for a roll, before any parry.
    pub fn blow(self, foe: &Fighter, roll: u16) -> u16 {
        match self {
            Self::Strike => roll + foe.bonus,
            Self::Smash => 2 * (roll + foe.bonus),
            Self::Taunt => 0,
        }
    }
}

/// How often a foe has each [`Intent`], in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 3]")]
pub struct Temper([u8; 3]);

impl Temper {
    /// The temper of any foe outside the quest.
    pub const USUAL: Self = Self([50, 25, 25]);

    /// How often the foe has an intent, in percent.
    pub fn percent(self, intent: Intent) -> u8 {
        self.0[intent as usize]
    }

    /// The intent for a roll from 0 to 99.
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
}

/// A fight between rounds. Arrays of two hold the player's figure and then the foe's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FightState {
    pub health: [u16; 2],
    pub curds: u16,
    /// Whether a strike in the next round is doubled.
    pub has_riposte: bool,
}

impl FightState {
    /// Whether the player won, or `None` while both stand.
    pub fn is_won(self) -> Option<bool> {
        self.health.contains(&0).then_some(self.health[0] > 0)
    }

    /// Whether a move can be made.
    pub fn allows(self, choice: Move) -> bool {
        choice != Move::Eat || self.curds > 0
    }

    /// What the player's strike deals for a roll.
    pub fn strike(self, roll: u16) -> u16 {
        (roll + self.curds) * if self.has_riposte { 2 } else { 1 }
    }
}

/// What one round did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundResult {
    /// What each side dealt, after any doubling or halving.
    pub damage: [u16; 2],
    /// The health that a curd gave back.
    pub healed: u16,
    pub after: FightState,
}

/// The two sides of one fight.
#[derive(Clone, Copy)]
pub struct Matchup<'a> {
    pub you: &'a Fighter,
    pub foe: &'a Fighter,
    pub temper: Temper,
}

impl Matchup<'_> {
    /// The state before the first round.
    pub fn start(self, curds: u16) -> FightState {
        FightState {
            health: [self.you.max_health(), self.foe.max_health()],
            curds,
            has_riposte: false,
        }
    }

    /// The highest roll of each side.
    pub fn max_rolls(self) -> [u16; 2] {
        [self.you.max_damage(), self.foe.max_damage()]
    }

    /// The player's health after eating a curd.
    pub fn health_after_eating(self, health: u16) -> u16 {
        (health + self.you.max_damage()).min(self.you.max_health())
    }

    /// Plays a round with a move that `before` allows. A foe that falls still lands its blow.
    pub fn resolve(
        self,
        before: FightState,
        intent: Intent,
        choice: Move,
        rolls: [u16; 2],
    ) -> RoundResult {
        let blow = intent.blow(self.foe, rolls[1]);
        let [dealt, taken] = match choice {
            Move::Strike => [before.strike(rolls[0]), blow],
            Move::Parry => [0, blow / 2],
            Move::Eat => [0, blow],
        };
        let eats = choice == Move::Eat;
        let [yours, foes] = before.health;
        let healed = if eats { self.health_after_eating(yours) - yours } else { 0 };
        let after = FightState {
            health: [(yours + healed).saturating_sub(taken), foes.saturating_sub(dealt)],
            curds: before.curds - u16::from(eats),
            has_riposte: choice == Move::Parry && intent != Intent::Taunt,
        };
        RoundResult { damage: [dealt, taken], healed, after }
    }
}
