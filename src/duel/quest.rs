//! A quest: the player's fighter, and the foes in order.

use super::{
    Foe,
    rules::{FightState, Matchup},
};
use crate::battle::{Fighter, Pair};

/// The limits of a duel, within which it is solved in a moment.
const MAX_POWER: u16 = 40;
const MAX_CURDS: u16 = 9;

/// The player's fighter, whose bonus is its curds, and the foes to beat in turn. A single duel is
/// a quest with one foe.
#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    you: Fighter,
    foes: Vec<Foe>,
}

impl Quest {
    /// Sir Connor against the five foes.
    pub fn standard() -> Self {
        Self { you: Pair::classic()[0].clone(), foes: Foe::of_quest().to_vec() }
    }

    /// One duel, played as the first of a pair. The error names the limit that a fighter is past.
    pub fn single(pair: &Pair) -> Result<Self, String> {
        let [you, foe] = pair.fighters();
        if let Some(Fighter { name, power, .. }) = [you, foe].iter().find(|f| f.power > MAX_POWER) {
            Err(format!("in a duel, power is at most {MAX_POWER}, and {name} has {power}"))
        } else if you.bonus > MAX_CURDS {
            let Fighter { name, bonus, .. } = you;
            Err(format!(
                "in a duel, curds (your bonus) are at most {MAX_CURDS}, and {name} has {bonus}"
            ))
        } else {
            Ok(Self { you: you.clone(), foes: vec![Foe::custom(foe.clone(), you)] })
        }
    }

    /// One of this quest's fights, with nothing after it.
    pub fn only_fight(&self, fight: usize) -> Self {
        Self { you: self.you.clone(), foes: vec![self.foes[fight].clone()] }
    }

    /// The player's fighter.
    pub fn you(&self) -> &Fighter {
        &self.you
    }

    /// The foes, in order. There is at least one.
    pub fn foes(&self) -> &[Foe] {
        &self.foes
    }

    /// Whether there is only one foe.
    pub fn is_single(&self) -> bool {
        self.foes.len() == 1
    }

    /// The curds at the start, which are also the most that the player can carry.
    pub fn max_curds(&self) -> u16 {
        self.you.bonus
    }

    /// The two sides of a fight, counted from 0.
    pub fn matchup(&self, fight: usize) -> Matchup<'_> {
        let foe = &self.foes[fight];
        Matchup { you: &self.you, foe: &foe.fighter, temper: foe.temper }
    }

    /// The state before the first round.
    pub fn start(&self) -> FightState {
        self.matchup(0).start(self.max_curds())
    }

    /// The start of the next fight, after winning one with some curds left.
    pub fn start_after_win(&self, fight: usize, curds: u16) -> FightState {
        self.matchup(fight + 1).start((curds + 1).min(self.max_curds()))
    }
}
