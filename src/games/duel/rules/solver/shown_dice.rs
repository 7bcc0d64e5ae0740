//! The solver of a fight on the road, in which you see both dice before you choose a move.
//!
//! It works out your chance to lose from every state. Say that you have 3 health and no curds, and
//! the foe has 2 health. If its blow is 4 and you roll 1, a strike loses for sure. A parry leaves
//! you with 1 health and a riposte, and the table already says that you lose 30% of fights from
//! there. So this blow and roll are worth 0.3, and the state is worth the average over every blow
//! and every roll.
//!
//! The table is one array. A *layer* is the states with one health of the foe's, and a *row* is the
//! part of a layer with one number of curds. An *offset* is a state's place within its layer.
//!
//! The next state is nearly always in the table, because states are solved in rising order of the
//! foe's health, your curds and your health. The first two never rise in a fight, and your health
//! rises only when you eat a curd.
//!
//! The exception is a round in which nobody is hurt, which leads back to the same state or to its
//! twin, the same with or without a riposte. If a quarter of rounds lead back, and the others add
//! up to 0.3, then x = 0.3 + x / 4, so x is 0.4. Which rounds lead back depends on the moves, and
//! the best moves depend on x. So the solver guesses x, takes the best moves for that guess, solves
//! for x, and repeats until x stops falling. That is policy iteration.
//!
//! Two things keep it exact and fast:
//!
//! - Chances are weighted by whole numbers of ways to roll. A certain win is exactly 0, a certain
//!   loss is exactly 1, and a very unlikely loss is not rounded away.
//! - The rules are asked beforehand where each blow and each roll leads (see `outcomes.rs`). That
//!   leaves one minimum and one product for each pair of a blow and a roll.

use std::hint::select_unpredictable;

use super::{
    equation::{Equation, PLAIN, RIPOSTE, Twins},
    outcomes::{BlowOutcomes, StateIndex, StrikeOutcomes},
};
use crate::games::duel::rules::{FightState, Intent, Matchup, Move, Sides, chance::Chance};

/// The chance to lose from every state of a fight, before the dice are rolled.
pub struct FightTable {
    index: StateIndex,
    losses: Vec<f64>,
}

impl FightTable {
    /// Solves a fight for a player who makes the best of `moves`, which must include the strike.
    /// `prize` gives the chance from a state in which the foe has fallen. It must never fall as
    /// the player's health rises.
    pub fn solve(
        matchup: &Matchup,
        max_curds: u16,
        moves: &[Move],
        prize: impl Fn(FightState) -> Chance,
    ) -> Self {
        let max_health = matchup.max_health;
        let index = StateIndex::new(max_health.yours, max_curds);
        let mut losses = vec![1.0; index.layer(max_health.foes + 1)];
        // Every state starts as a sure loss, which is right for those in which the player has fallen.
        for won in index.states(0) {
            losses[index.of(won)..][..2].fill(prize(won).to_lose());
        }
        let totals = matchup.weapon().ways();
        // For each of the player's healths and curds, the chance after each roll that wounds.
        let mut wounds = vec![[0.0; 2]; index.layer(1) / 2 * totals.len()];
        let mut blows = Vec::new();
        for foes in 1..=max_health.foes {
            // The foe's health changes its blows only through rage.
            if foes == 1 || matchup.is_raging(foes) != matchup.is_raging(foes - 1) {
                blows = BlowOutcomes::of_layer(matchup, index, moves, foes);
            }
            let layer_after_parrying =
                |intent| index.layer(matchup.foe_health_after(foes, matchup.parry(intent)));
            // `blows` has an entry for each state of a layer, so each chunk is a row.
            for (curds, blows) in (0..).zip(blows.chunks(max_health.yours.into())) {
                let state = |yours, curds| FightState {
                    health: Sides { yours, foes },
                    curds,
                    has_riposte: false,
                };
                let strikes = StrikeOutcomes::new(matchup, index, &totals, state(0, curds));
                // A thief's blow can follow a strike made with these curds, and leave one less.
                let least_curds = if matchup.can_steal() { curds.saturating_sub(1) } else { curds };
                let first = index.offset(state(0, least_curds));
                let last = index.offset(state(max_health.yours, curds));
                for offset in (first..=last).step_by(2) {
                    strikes.gather_wounds(&losses, offset, &mut wounds);
                }
                let solver = RowSolver {
                    layer: index.layer(foes),
                    layer_after_parried_blow: layer_after_parrying(Intent::Strike),
                    layer_after_parried_taunt: layer_after_parrying(Intent::Taunt),
                    strikes,
                    wounds: &wounds,
                };
                for (yours, blows) in (1..).zip(blows) {
                    solver.solve_twins(&mut losses, index.of(state(yours, curds)), blows);
                }
            }
        }
        Self { index, losses }
    }

    /// The chance from `state`, before the dice are rolled.
    pub fn get(&self, state: FightState) -> Chance {
        Chance::from_loss(self.losses[self.index.of(state)])
    }
}

/// Solves a row: the states that differ only in the player's health and riposte.
struct RowSolver<'a> {
    /// Where the states with this health of the foe's start.
    layer: usize,
    /// Spikes hurt the foe, so a parry can lead to another layer.
    layer_after_parried_blow: usize,
    layer_after_parried_taunt: usize,
    strikes: StrikeOutcomes,
    /// What [`StrikeOutcomes::gather_wounds`] has copied for this row.
    wounds: &'a [Twins<f64>],
}

impl RowSolver<'_> {
    /// Solves the state at `place` in `losses`, and its twin with a riposte, which is the next.
    /// `blows` are the foe's blows against that state, smallest first.
    fn solve_twins(&self, losses: &mut [f64], place: usize, blows: &[BlowOutcomes]) {
        let small_count = blows.iter().take_while(|blow| blow.may_leave_unhurt).count();
        let (may_lead_back, always_hurt) = blows.split_at(small_count);
        // A blow that always hurts leads to solved states, so it is summed only once.
        let mut known = [0.0; 2];
        for blow in always_hurt {
            let [plain, riposte] = self.sum_over_rolls(losses, blow);
            known[PLAIN] += blow.ways * plain;
            known[RIPOSTE] += blow.ways * riposte;
        }
        // The first guess is the twins with one health less. They are never better off than these.
        losses.copy_within(place - 2..place, place);
        loop {
            let mut equations = known.map(|known| Equation { known, loops: [0.0; 2] });
            for blow in may_lead_back {
                self.add_best_moves(losses, blow, place, &mut equations);
            }
            let guess = [losses[place], losses[place + 1]];
            let solved = solve_equations(equations, self.strikes.ways_of_round, guess);
            if solved[PLAIN] + solved[RIPOSTE] >= guess[PLAIN] + guess[RIPOSTE] {
                return;
            }
            losses[place..][..2].copy_from_slice(&solved);
        }
    }

    /// The place in `losses` that the better defence against `blow` leads to: a parry or a curd.
    /// Neither depends on the player's roll.
    fn after_defending(&self, losses: &[f64], blow: &BlowOutcomes) -> usize {
        let layer = if blow.is_taunt {
            self.layer_after_parried_taunt
        } else {
            self.layer_after_parried_blow
        };
        // In layer 0 the spikes have felled the foe.
        let parry = if layer == 0 { blow.felling_parry } else { layer + blow.parry };
        let eat = self.layer + blow.eat;
        select_unpredictable(losses[parry] < losses[eat], parry, eat)
    }

    /// The chance to lose with the best move against `blow`, summed over the ways to roll.
    fn sum_over_rolls(&self, losses: &[f64], blow: &BlowOutcomes) -> Twins<f64> {
        let strikes = &self.strikes;
        let defending = losses[self.after_defending(losses, blow)];
        // Unlike `f64::min`, this is one instruction.
        let best = |striking: f64| if striking < defending { striking } else { defending };
        let felling = best(losses[blow.felling_strike]);
        if blow.is_deadly {
            return [PLAIN, RIPOSTE]
                .map(|twin| strikes.sparing[twin] * defending + strikes.felling[twin] * felling);
        }
        let harmless = best(losses[self.layer + blow.strike]);
        let mut sums = [
            strikes.harmless[PLAIN] * harmless + strikes.felling[PLAIN] * felling,
            strikes.harmless[RIPOSTE] * harmless + strikes.felling[RIPOSTE] * felling,
        ];
        for (wounding, ways) in strikes.wounds(self.wounds, blow.strike) {
            sums[PLAIN] += ways[PLAIN] * best(wounding[PLAIN]);
            sums[RIPOSTE] += ways[RIPOSTE] * best(wounding[RIPOSTE]);
        }
        sums
    }

    /// Like [`Self::sum_over_rolls`], for a `blow` that may lead back to the twins at `place`. The
    /// ways that do are added to the `loops` of `equations`, and the others to `known`.
    fn add_best_moves(
        &self,
        losses: &[f64],
        blow: &BlowOutcomes,
        place: usize,
        equations: &mut Twins<Equation<f64>>,
    ) {
        let strikes = &self.strikes;
        let defence = self.after_defending(losses, blow);
        let defending = losses[defence];

        // A roll that wounds the foe never leads back. It is struck with if that beats defending.
        let mut struck_sums = [0.0; 2];
        let mut ways_to_defend =
            [PLAIN, RIPOSTE].map(|twin| strikes.sparing[twin] - strikes.harmless[twin]);
        for (wounding, ways) in strikes.wounds(self.wounds, blow.strike) {
            for twin in 0..2 {
                let struck = select_unpredictable(wounding[twin] < defending, ways[twin], 0.0);
                struck_sums[twin] += struck * wounding[twin];
                ways_to_defend[twin] -= struck;
            }
        }

        // Every other roll leads to one of three places, which may be a twin.
        let best = |strike: usize| if losses[strike] < defending { strike } else { defence };
        let destinations = [
            (defence, ways_to_defend),
            (best(self.layer + blow.strike), strikes.harmless),
            (best(blow.felling_strike), strikes.felling),
        ];
        for (twin, equation) in equations.iter_mut().enumerate() {
            equation.known += blow.ways * struck_sums[twin];
            for (destination, ways) in destinations {
                let leads_back = destination / 2 == place / 2;
                if leads_back {
                    equation.loops[destination % 2] += blow.ways * ways[twin];
                } else {
                    equation.known += blow.ways * ways[twin] * losses[destination];
                }
            }
        }
    }
}

/// Both twins' chances to lose. Moves that would stay in the twins for ever have no single
/// solution, and are followed for one round from `guess`.
fn solve_equations(
    equations: Twins<Equation<f64>>,
    all_ways: f64,
    guess: Twins<f64>,
) -> Twins<f64> {
    match Equation::cramer(equations, all_ways) {
        (_, 0.0) => equations.map(|equation| equation.evaluate(guess) / all_ways),
        (numerators, determinant) => numerators.map(|numerator| numerator / determinant),
    }
}
