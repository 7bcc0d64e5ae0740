//! Battle: two fighters trade blows, with the exact odds after each round.

pub mod commentary;
pub mod odds;
pub mod report;
pub mod tally;

use az::Az;

pub use tally::{Simulation, Tally};

use crate::{
    dice::{Roller, Seed},
    games::fight::{Ending, Pair},
};

/// One blow from each fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// What each rolled, before any bonus.
    pub rolls: [u16; 2],
    /// What each dealt.
    pub damage: [u16; 2],
    /// What each has left.
    pub health: [u16; 2],
}

impl Round {
    /// How the battle ended, if this is its last round.
    fn ending(self) -> Ending {
        Ending::of(self.health).unwrap_or(Ending::BothFall)
    }
}

/// The rounds of one battle. The second fighter strikes even when it has just been felled.
fn rounds(pair: &Pair, roller: &mut Roller) -> impl Iterator<Item = Round> {
    let mut health = pair.full_health();
    std::iter::from_fn(move || {
        if Ending::of(health).is_some() {
            return None;
        }
        let rolls = [0, 1].map(|side| roller.below(u32::from(pair[side].max_damage()) + 1).az());
        let damage = [0, 1].map(|side| rolls[side] + pair[side].bonus);
        health = [0, 1].map(|side| health[side].saturating_sub(damage[1 - side]));
        Some(Round { rolls, damage, health })
    })
}

/// A whole battle.
#[derive(Clone, Debug)]
pub struct Fight {
    pub pair: Pair,
    pub seed: Seed,
    pub rounds: Vec<Round>,
}

impl Fight {
    /// Fights the battle that `seed` gives.
    pub fn new(pair: Pair, seed: Seed) -> Self {
        let rounds = rounds(&pair, &mut seed.roller(0)).collect();
        Self { pair, seed, rounds }
    }

    /// Both healths after the first `rounds` rounds.
    pub fn health_after(&self, rounds: usize) -> [u16; 2] {
        self.rounds[..rounds].last().map_or(self.pair.full_health(), |round| round.health)
    }

    pub fn ending(&self) -> Ending {
        self.rounds[self.rounds.len() - 1].ending()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::fight::Fighter;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn every_battle_follows_the_rules(seed: u32, powers: [u8; 2], bonuses in [0u16..9, 0u16..9]) {
            let [first, second] = [0, 1].map(|side| Fighter {
                power: powers[side].into(), bonus: bonuses[side], ..Pair::classic()[side].clone()
            });
            let fight = Fight::new(Pair::new(first, second).unwrap(), seed.into());
            for (index, round) in fight.rounds.iter().enumerate() {
                let before = fight.health_after(index);
                prop_assert!(before[0] > 0 && before[1] > 0);
                for side in [0, 1] {
                    prop_assert!(round.rolls[side] <= 2 + u16::from(powers[side]));
                    prop_assert_eq!(round.damage[side], round.rolls[side] + bonuses[side]);
                    let left = i32::from(before[1 - side]) - i32::from(round.damage[side]);
                    prop_assert_eq!(i32::from(round.health[1 - side]), left.max(0));
                }
            }
            prop_assert!(fight.rounds.last().unwrap().health.contains(&0));
        }
    }
}
