//! A slow and obvious solver of a road, which the tests and the benchmark hold the coach to. It
//! plays every move for every pair of rolls, and repeats that until the chances stop changing.

use std::collections::HashMap;

use super::{FightState, Intent, Move, Pick, Quest, Sides, Standing};

/// The chances to finish a quest that have been worked out so far.
pub struct PlainSolver<'a> {
    pub quest: &'a Quest,
    pub chances: HashMap<Standing, f64>,
}

/// Where a move leads: to a solved chance, or back to the same healths, with a riposte or without.
#[derive(Clone, Copy)]
enum Next {
    Solved(f64),
    Loop(bool),
}

impl PlainSolver<'_> {
    /// The chance with best play, before the dice are rolled.
    pub fn chance(&mut self, standing: Standing) -> f64 {
        let quest = self.quest;
        match standing.state.is_won() {
            Some(false) => 0.0,
            Some(true) if standing.fight + 1 == quest.foes().len() => 1.0,
            Some(true) => {
                let chances = Pick::ALL.map(|pick| self.chance(quest.after_pick(standing, pick)));
                chances.into_iter().fold(0.0, f64::max)
            }
            None => {
                if !self.chances.contains_key(&standing) {
                    self.solve(standing);
                }
                self.chances[&standing]
            }
        }
    }

    fn solve(&mut self, standing: Standing) {
        let pair = [false, true].map(|has_riposte| Standing {
            state: FightState { has_riposte, ..standing.state },
            ..standing
        });
        let rounds = pair.map(|standing| self.rounds(standing, pair));
        let mut chances = [0.0; 2];
        loop {
            let value = |next: &Next| match *next {
                Next::Solved(chance) => chance,
                Next::Loop(has_riposte) => chances[usize::from(has_riposte)],
            };
            let best = |moves: &Vec<Next>| moves.iter().map(value).fold(0.0, f64::max);
            let improved: [f64; 2] = (rounds.each_ref())
                .map(|rounds| rounds.iter().map(|(share, moves)| share * best(moves)).sum());
            if improved[0] + improved[1] <= chances[0] + chances[1] {
                return self.chances.extend(pair.into_iter().zip(chances));
            }
            chances = improved;
        }
    }

    /// The chance of each intent and pair of rolls, and where each move then leads.
    fn rounds(&mut self, standing: Standing, pair: [Standing; 2]) -> Vec<(f64, Vec<Next>)> {
        let matchup = self.quest.matchup(standing.fight, standing.gear);
        let mut rounds = Vec::new();
        for intent in Intent::ALL {
            let share = f64::from(matchup.temper.percent(intent)) / 100.0;
            let share = share / f64::from(matchup.foe_max_roll + 1);
            let totals = matchup.weapon().totals();
            for &yours in &totals {
                for foes in 0..=matchup.foe_max_roll {
                    let moves =
                        Move::ALL.into_iter().filter(|&choice| standing.state.allows(choice));
                    let moves = moves.map(|choice| {
                        let state = matchup
                            .resolve(standing.state, intent, choice, Sides { yours, foes })
                            .after;
                        match (Standing { state, ..standing }) {
                            next if pair.contains(&next) => Next::Loop(state.has_riposte),
                            next => Next::Solved(self.chance(next)),
                        }
                    });
                    rounds.push((share / az::cast::<_, f64>(totals.len()), moves.collect()));
                }
            }
        }
        rounds
    }
}
