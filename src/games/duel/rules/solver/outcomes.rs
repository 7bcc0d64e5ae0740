//! What the rules make of each blow and each roll, as places in a table of states.

use std::collections::BTreeMap;

use crate::games::duel::rules::{FightState, Intent, Matchup, Move, Sides};

/// The offset of a state in which the player has fallen. It stands for a move that cannot be made.
const LOST: usize = 0;

/// How a table numbers its states. A layer holds those with one health of the foe's, and an offset
/// within it holds the rest. Each state without a riposte is followed by the same with one.
#[derive(Clone, Copy)]
pub struct StateIndex {
    max_health: u16,
    max_curds: u16,
}

impl StateIndex {
    /// The numbering for a player with at most some health and curds.
    pub fn new(max_health: u16, max_curds: u16) -> Self {
        Self { max_health, max_curds }
    }

    /// Where a state is.
    pub fn of(self, state: FightState) -> usize {
        self.layer(state.health.foes) + self.offset(state)
    }

    /// Where the layer for some health of the foe's starts.
    pub fn layer(self, foe_health: u16) -> usize {
        2 * usize::from(foe_health) * usize::from((self.max_curds + 1) * (self.max_health + 1))
    }

    /// Where a state is within its layer.
    pub fn offset(self, state: FightState) -> usize {
        2 * usize::from(state.curds * (self.max_health + 1) + state.health.yours)
            + usize::from(state.has_riposte)
    }

    /// The states of a layer in which the player stands and has no riposte, in order.
    pub fn states(self, foes: u16) -> impl Iterator<Item = FightState> {
        (0..=self.max_curds).flat_map(move |curds| {
            let state = move |yours| FightState {
                health: Sides { yours, foes },
                curds,
                has_riposte: false,
            };
            (1..=self.max_health).map(state)
        })
    }
}

/// Where one blow leaves the player after each move, as offsets. Arrays of two are for a foe that
/// stands and for one that the move fells.
pub struct BlowOutcomes {
    /// The ways to roll it, times its intent's percent.
    pub ways: f64,
    pub is_taunt: bool,
    /// Whether any move leaves the player's health and curds as they were.
    pub may_leave_unhurt: bool,
    /// Whether it fells a player who takes it in full.
    pub is_deadly: bool,
    pub strike: [usize; 2],
    pub parry: [usize; 2],
    pub eat: usize,
}

impl BlowOutcomes {
    /// Every blow against each of [`StateIndex::states`], the smallest first.
    pub fn of_layer(
        matchup: &Matchup,
        index: StateIndex,
        moves: &[Move],
        foes: u16,
    ) -> Vec<Vec<Self>> {
        // A strike and a smash of the same size play alike.
        let mut ways: BTreeMap<(u16, bool), f64> = BTreeMap::new();
        for intent in Intent::ALL {
            for roll in 0..=matchup.foe_max_roll {
                let size = matchup.blow(intent, roll, matchup.is_raging(foes));
                let percent = f64::from(matchup.temper.percent(intent));
                *ways.entry((size, intent == Intent::Taunt)).or_default() += percent;
            }
        }
        let against = |state: FightState| {
            let felled =
                FightState { health: Sides { yours: state.health.yours, foes: 0 }, ..state };
            let outcomes = ways.iter().map(|(&(size, is_taunt), &ways)| {
                let intent = if is_taunt { Intent::Taunt } else { Intent::Strike };
                let after = |state: FightState, choice| {
                    if moves.contains(&choice) && state.allows(choice) {
                        index.offset(matchup.finish_round(state, intent, choice, size).after)
                    } else {
                        LOST
                    }
                };
                Self {
                    ways,
                    is_taunt,
                    may_leave_unhurt: moves.iter().any(|&choice| matchup.taken(choice, size) == 0),
                    is_deadly: matchup.taken(Move::Strike, size) >= state.health.yours,
                    strike: [state, felled].map(|state| after(state, Move::Strike)),
                    parry: [state, felled].map(|state| after(state, Move::Parry)),
                    eat: after(state, Move::Eat),
                }
            });
            outcomes.collect()
        };
        index.states(foes).map(against).collect()
    }
}

/// Where each roll of a strike leaves the foe. Arrays of two are without and with a riposte.
#[derive(Default)]
pub struct StrikeOutcomes {
    /// The ways to roll all the dice of a round, times 100 for the intent.
    pub ways_of_round: f64,
    /// The ways to leave the foe unhurt, to leave it standing, and to fell it.
    pub harmless: [f64; 2],
    pub sparing: [f64; 2],
    pub felling: [f64; 2],
    /// For each roll that can wound it, the layer that it leads to and its ways.
    layers: Vec<[usize; 2]>,
    ways: Vec<[f64; 2]>,
}

impl StrikeOutcomes {
    /// The strikes from a state, given each total of the weapon and the ways to roll it.
    pub fn new(
        matchup: &Matchup,
        index: StateIndex,
        totals: &[(u16, f64)],
        state: FightState,
    ) -> Self {
        let before = state.health.foes;
        let mut strikes = Self::default();
        for &(total, ways) in totals {
            let after = [false, true].map(|has_riposte| {
                let damage = matchup.strike(FightState { has_riposte, ..state }, total);
                matchup.foe_health_after(before, damage)
            });
            let mut wounding = [0.0; 2];
            for (at, health) in after.into_iter().enumerate() {
                match health {
                    0 => strikes.felling[at] += ways,
                    _ if health == before => strikes.harmless[at] += ways,
                    _ => wounding[at] = ways,
                }
                strikes.sparing[at] += if health > 0 { ways } else { 0.0 };
            }
            if wounding[0] + wounding[1] > 0.0 {
                strikes.layers.push(after.map(|health| index.layer(health)));
                strikes.ways.push(wounding);
            }
            strikes.ways_of_round += ways * 100.0 * f64::from(matchup.foe_max_roll + 1);
        }
        strikes
    }

    /// Copies the chance after each wounding roll, for a player left at an offset, side by side.
    pub fn gather_wounds(&self, losses: &[f64], offset: usize, wounds: &mut [[f64; 2]]) {
        for (wound, layers) in wounds[offset / 2 * self.ways.len()..].iter_mut().zip(&self.layers) {
            *wound = layers.map(|layer| losses[layer + offset]);
        }
    }

    /// What has been gathered for an offset, each chance with the ways to roll it.
    pub fn wounds<'a>(
        &'a self,
        wounds: &'a [[f64; 2]],
        offset: usize,
    ) -> impl Iterator<Item = (&'a [f64; 2], &'a [f64; 2])> {
        wounds[offset / 2 * self.ways.len()..].iter().zip(&self.ways)
    }
}
