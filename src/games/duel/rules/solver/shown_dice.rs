//! The solver of a fight on the road, in which the move is chosen after the dice are rolled.
//!
//! The foe's health and the curds only go down, and the player's health only goes up when a curd
//! is eaten. So states are solved in rising order of those three, each from those before it. A
//! round in which nobody is hurt leads back to the same three, with or without a riposte, and those
//! two states are solved together by policy iteration.
//!
//! The rules are asked once where each blow leaves the player and each roll leaves the foe. What
//! remains for every pair of a blow and a roll is one minimum and one product.
//!
//! It holds chances to lose, and weighs them by whole numbers of ways to roll. So a certain win is
//! exactly 0, a certain loss is exactly 1, and a very unlikely loss is not rounded away.

use std::hint::select_unpredictable;

use super::{
    equation::Equation,
    outcomes::{BlowOutcomes, StateIndex, StrikeOutcomes},
};
use crate::games::duel::rules::{FightState, Intent, Matchup, Move, Sides, chance::Chance};

/// The chance to lose from every state of a fight, before the dice are rolled.
pub struct FightTable {
    index: StateIndex,
    losses: Vec<f64>,
}

impl FightTable {
    /// Solves a fight for a player who makes the best of some moves, a strike among them. `prize`
    /// is the chance from a state in which the fight is won, and never falls as health rises.
    pub fn solve(
        matchup: &Matchup,
        max_curds: u16,
        moves: &[Move],
        prize: impl Fn(FightState) -> Chance,
    ) -> Self {
        let Sides { yours: your_max, foes: foe_max } = matchup.max_health;
        let index = StateIndex::new(your_max, max_curds);
        let mut losses = vec![1.0; index.layer(foe_max + 1)];
        for won in index.states(0) {
            losses[index.of(won)..][..2].fill(prize(won).to_lose());
        }
        let totals = matchup.weapon().ways();
        let mut wounds = vec![[0.0; 2]; index.layer(1) / 2 * totals.len()];
        let mut blows = Vec::new();
        for foes in 1..=foe_max {
            if foes == 1 || matchup.is_raging(foes) != matchup.is_raging(foes - 1) {
                blows = BlowOutcomes::of_layer(matchup, index, moves, foes);
            }
            for (curds, blows) in (0..).zip(blows.chunks(your_max.into())) {
                let fallen =
                    FightState { health: Sides { yours: 0, foes }, curds, has_riposte: false };
                let strikes = StrikeOutcomes::new(matchup, index, &totals, fallen);
                // After a theft the blow leads to the row before, but the strike had these curds.
                let least_curds = curds.saturating_sub(matchup.can_steal().into());
                let first = index.offset(FightState { curds: least_curds, ..fallen });
                for offset in (first..=index.offset(fallen) + 2 * blows.len()).step_by(2) {
                    strikes.gather_wounds(&losses, offset, &mut wounds);
                }
                let parried = [Intent::Strike, Intent::Taunt].map(|intent| {
                    index.layer(matchup.foe_health_after(foes, matchup.parry(intent)))
                });
                let row = Row { layer: index.layer(foes), parried, strikes, wounds: &wounds };
                for (yours, blows) in (1..).zip(blows) {
                    let pair = index.of(FightState { health: Sides { yours, foes }, ..fallen });
                    row.solve_pair(&mut losses, pair, blows);
                }
            }
        }
        Self { index, losses }
    }

    /// The chance before the dice are rolled.
    pub fn get(&self, state: FightState) -> Chance {
        Chance::from_loss(self.losses[self.index.of(state)])
    }
}

/// What the states with one health of the foe's and one number of curds have in common.
struct Row<'a> {
    layer: usize,
    /// The layer after the parry of a blow, and after that of a taunt.
    parried: [usize; 2],
    strikes: StrikeOutcomes,
    /// What [`StrikeOutcomes::gather_wounds`] has gathered.
    wounds: &'a [[f64; 2]],
}

impl Row<'_> {
    /// Solves the state at the index `pair`, and the next, which has a riposte.
    fn solve_pair(&self, losses: &mut [f64], pair: usize, blows: &[BlowOutcomes]) {
        let may_loop = |blow: &&BlowOutcomes| blow.may_leave_unhurt;
        let (looping, leaving) = blows.split_at(blows.iter().take_while(may_loop).count());
        let mut known = [0.0; 2];
        for blow in leaving {
            let sums = self.sum_over_rolls(losses, blow);
            known[0] += blow.ways * sums[0];
            known[1] += blow.ways * sums[1];
        }
        // Less health is never better, so the pair before is a guess that can only be improved.
        losses.copy_within(pair - 2..pair, pair);
        loop {
            let mut equations = known.map(|known| Equation { known, loops: [0.0; 2] });
            for blow in looping {
                self.add_best_moves(losses, blow, pair, &mut equations);
            }
            let guess = [losses[pair], losses[pair + 1]];
            let solved = solve(equations, self.strikes.ways_of_round, guess);
            if solved[0] + solved[1] >= guess[0] + guess[1] {
                return;
            }
            losses[pair..][..2].copy_from_slice(&solved);
        }
    }

    /// The state after the better of a parry and a curd, neither of which depends on the roll.
    fn after_other_move(&self, losses: &[f64], blow: &BlowOutcomes) -> usize {
        let parried = self.parried[usize::from(blow.is_taunt)];
        let parry = parried + blow.parry[usize::from(parried == 0)];
        let eat = self.layer + blow.eat;
        select_unpredictable(losses[parry] < losses[eat], parry, eat)
    }

    /// The chance to lose with the best move, summed over the rolls, without and with a riposte.
    fn sum_over_rolls(&self, losses: &[f64], blow: &BlowOutcomes) -> [f64; 2] {
        let other = losses[self.after_other_move(losses, blow)];
        // Unlike `f64::min`, this is one instruction.
        let best = |strike: f64| if strike < other { strike } else { other };
        let felling = best(losses[blow.strike[1]]);
        let strikes = &self.strikes;
        if blow.is_deadly {
            return [0, 1].map(|at| strikes.sparing[at] * other + strikes.felling[at] * felling);
        }
        let harmless = best(losses[self.layer + blow.strike[0]]);
        let mut sums = [
            strikes.harmless[0] * harmless + strikes.felling[0] * felling,
            strikes.harmless[1] * harmless + strikes.felling[1] * felling,
        ];
        for (wound, ways) in strikes.wounds(self.wounds, blow.strike[0]) {
            sums[0] += ways[0] * best(wound[0]);
            sums[1] += ways[1] * best(wound[1]);
        }
        sums
    }

    /// Like [`Self::sum_over_rolls`], but it keeps apart the ways that lead back to `pair`.
    fn add_best_moves(
        &self,
        losses: &[f64],
        blow: &BlowOutcomes,
        pair: usize,
        equations: &mut [Equation<f64>; 2],
    ) {
        let other = self.after_other_move(losses, blow);
        let other_loss = losses[other];
        let strikes = &self.strikes;
        let mut sums = [0.0; 2];
        let mut other_ways = [0, 1].map(|at| strikes.sparing[at] - strikes.harmless[at]);
        for (wound, ways) in strikes.wounds(self.wounds, blow.strike[0]) {
            for at in 0..2 {
                let struck = select_unpredictable(wound[at] < other_loss, ways[at], 0.0);
                sums[at] += struck * wound[at];
                other_ways[at] -= struck;
            }
        }
        let best = |strike: usize| if losses[strike] < other_loss { strike } else { other };
        let ends = [
            (other, other_ways),
            (best(self.layer + blow.strike[0]), strikes.harmless),
            (best(blow.strike[1]), strikes.felling),
        ];
        for (at, equation) in equations.iter_mut().enumerate() {
            equation.known += blow.ways * sums[at];
            for (state, ways) in ends {
                if state / 2 == pair / 2 {
                    equation.loops[state % 2] += blow.ways * ways[at];
                } else {
                    equation.known += blow.ways * ways[at] * losses[state];
                }
            }
        }
    }
}

/// Solves for both unknowns. Moves that would never leave the two states have no one solution, and
/// are followed for a single round from `guess`.
fn solve(equations: [Equation<f64>; 2], total: f64, guess: [f64; 2]) -> [f64; 2] {
    match Equation::cramer(equations, total) {
        (_, 0.0) => equations.map(|equation| equation.evaluate(guess) / total),
        (numerators, determinant) => numerators.map(|numerator| numerator / determinant),
    }
}
