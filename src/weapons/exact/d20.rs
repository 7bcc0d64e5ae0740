//! Counting the ways that the d20 of an attack or of a save can fall.

use std::ops::RangeInclusive;

use crate::{
    dice::exact::Distribution,
    weapons::turn::{Attack, Feats},
};

const FACES: RangeInclusive<i32> = 1..=20;

/// How an attack's natural roll is picked.
#[derive(Clone, Copy)]
pub struct AttackDice {
    count: i32,
    takes_lowest: bool,
    rerolls_a_one: bool,
}

/// Of the equally likely ways for an attack's d20 to fall, how many miss, hit, and hit critically.
/// Dice in the bonus split a way among them.
pub struct AttackCases {
    pub miss: f64,
    pub hit: f64,
    pub critical: f64,
}

impl AttackDice {
    /// The dice of an attack, to which the turn so far may have given advantage.
    pub fn new(attack: &Attack, feats: Feats, gains_advantage: bool) -> Self {
        let has_advantage = attack.has_advantage || gains_advantage;
        let count = match (has_advantage, attack.has_disadvantage) {
            (true, false) if feats.elven_accuracy => 3,
            (true, false) | (false, true) => 2,
            _ => 1,
        };
        let takes_lowest = attack.has_disadvantage && !has_advantage;
        Self { count, takes_lowest, rerolls_a_one: feats.halfling_luck }
    }

    /// The ways that these dice can fall, with the reroll counted whether or not it is used.
    pub fn ways(self) -> u64 {
        20_u64.pow(self.count.unsigned_abs() + u32::from(self.rerolls_a_one))
    }

    /// How the ways come out against an armour class.
    pub fn cases(self, crit_from: i32, bonus: &Distribution, armour_class: i32) -> AttackCases {
        let mut cases = AttackCases { miss: 0.0, hit: 0.0, critical: 0.0 };
        for natural in FACES {
            let ways = self.ways_up_to(natural) - self.ways_up_to(natural - 1);
            let needed = i64::from(armour_class - natural);
            if natural >= crit_from {
                cases.critical += ways;
            } else if natural == 1 {
                cases.miss += ways;
            } else {
                cases.hit += ways * bonus.chance(|bonus| bonus >= needed);
                cases.miss += ways * bonus.chance(|bonus| bonus < needed);
            }
        }
        cases
    }

    /// The ways in which the natural roll is at most some face.
    fn ways_up_to(self, face: i32) -> f64 {
        if face == 0 {
            return 0.0;
        }
        let low = f64::from(face);
        let high = f64::from(20 - face);
        match (self.takes_lowest, self.rerolls_a_one) {
            (false, false) => low.powi(self.count),
            (false, true) => {
                let without_a_one = (low - 1.0).powi(self.count);
                without_a_one * 20.0 + (low.powi(self.count) - without_a_one) * low
            }
            (true, false) => 400.0 - high * high,
            // To stay above the face, both dice are high, or one is a 1 whose reroll is high.
            (true, true) => 8000.0 - high * high * (20.0 + 2.0),
        }
    }
}

/// Of the 20 faces, on how many a save fails. A natural 1 or 20 is nothing special.
pub fn failing_faces(dc: i32, bonus: i32) -> f64 {
    (dc - bonus - 1).clamp(0, 20).into()
}
