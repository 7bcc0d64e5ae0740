//! Counting the ways that the d20 of an attack or of a save can fall.

use std::ops::RangeInclusive;

use crate::{
    dice::exact::Distribution,
    games::weapons::rules::rule_table::{Rule, Rules},
};

const FACES: RangeInclusive<i32> = 1..=20;

/// How the natural roll of an attack or a save is picked.
#[derive(Clone, Copy)]
pub struct D20Roll {
    count: i32,
    pub takes_lowest: bool,
    rerolls_a_one: bool,
}

/// Of the equally likely ways for a roll's d20 to fall, how many have each degree of success.
/// Dice in the bonus split a way among them.
#[derive(Default)]
pub struct Cases {
    pub critical_failure: f64,
    pub failure: f64,
    pub success: f64,
    pub critical_success: f64,
}

impl D20Roll {
    fn new(has_advantage: bool, has_disadvantage: bool) -> Self {
        let count = if has_advantage == has_disadvantage { 1 } else { 2 };
        Self { count, takes_lowest: has_disadvantage && !has_advantage, rerolls_a_one: false }
    }

    /// `gains_advantage` is whether the turn so far has given the attack advantage.
    pub fn of_attack(line: &Rules, turn: &Rules, gains_advantage: bool) -> Self {
        let has_advantage = line.has(Rule::Advantage) || gains_advantage;
        let mut dice = Self::new(has_advantage, line.has(Rule::Disadvantage));
        if dice.has_advantage() && turn.has(Rule::ElvenAccuracy) {
            dice.count = 3;
        }
        Self { rerolls_a_one: turn.has(Rule::HalflingLuck), ..dice }
    }

    pub fn of_save(turn: &Rules) -> Self {
        Self::new(turn.has(Rule::SaveAdvantage), turn.has(Rule::SaveDisadvantage))
    }

    pub fn has_advantage(self) -> bool {
        self.count > 1 && !self.takes_lowest
    }

    /// The ways that these dice can fall, with the reroll counted whether or not it is used.
    pub fn ways(self) -> u64 {
        let dice = if self.rerolls_a_one { self.count + 1 } else { self.count };
        20_u64.pow(dice.unsigned_abs())
    }

    /// How an attack's ways come out against an armour class.
    pub fn attack_cases(self, line: &Rules, bonus: &Distribution, armour_class: i32) -> Cases {
        let mut cases = Cases::default();
        for natural in FACES {
            let ways = self.ways_of(natural);
            let needed = i64::from(armour_class - natural);
            if natural >= line.number(Rule::CritFrom).unwrap_or(20) {
                cases.critical_success += ways;
            } else if natural == 1 {
                cases.failure += ways;
            } else {
                cases.success += ways * bonus.chance(|bonus| bonus >= needed);
                cases.failure += ways * bonus.chance(|bonus| bonus < needed);
            }
        }
        if line.has(Rule::AutoCrit) {
            cases.critical_success += std::mem::take(&mut cases.success);
        }
        cases
    }

    /// How a save's ways come out against a DC. A natural 1 or 20 is nothing special.
    pub fn save_cases(self, bonus: i32, dc: i32) -> Cases {
        let failure = self.ways_up_to((dc - bonus - 1).clamp(0, 20));
        Cases { failure, success: self.ways_up_to(20) - failure, ..Cases::default() }
    }

    /// How the ways come out against a DC or an armour class, by Pathfinder's degrees of success.
    pub fn degree_cases(self, bonuses: &[(i64, f64)], dc: i32) -> Cases {
        let mut by_degree = [0.0; 4];
        for natural in FACES {
            for &(bonus, chance) in bonuses {
                let margin = bonus + i64::from(natural - dc);
                let degree = [-9, 0, 10].into_iter().filter(|&least| margin >= least).count();
                let degree = match natural {
                    1 => degree.saturating_sub(1),
                    20 => (degree + 1).min(3),
                    _ => degree,
                };
                by_degree[degree] += self.ways_of(natural) * chance;
            }
        }
        let [critical_failure, failure, success, critical_success] = by_degree;
        Cases { critical_failure, failure, success, critical_success }
    }

    fn ways_of(self, natural: i32) -> f64 {
        self.ways_up_to(natural) - self.ways_up_to(natural - 1)
    }

    /// The ways in which the natural roll is at most `face`.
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
