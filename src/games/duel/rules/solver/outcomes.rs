//! Where each blow and each roll leads, as places in the table of `shown_dice.rs`.
//!
//! A place is a layer plus an offset. The player's roll decides the layer, which is the foe's
//! health. The foe's blow decides the offset, which is the player's curds, health and riposte.

use std::collections::BTreeMap;

use super::equation::{PLAIN, RIPOSTE, Twins};
use crate::games::duel::rules::{FightState, Intent, Matchup, Move, Sides};

/// The offset of a state in which the player has fallen. It stands for a move that cannot be made.
const LOST: usize = 0;

/// How a table numbers its states. Each state without a riposte is followed by its twin with one.
///
/// With at most 9 health and 1 curd, a layer has 2 × 10 × 2 = 40 places. With 4 health, 1 curd and a
/// riposte, against a foe with 3 health, you are at 3 × 40 + 2 × (1 × 10 + 4) + 1 = 149.
#[derive(Clone, Copy)]
pub struct StateIndex {
    max_health: u16,
    max_curds: u16,
}

impl StateIndex {
    pub fn new(max_health: u16, max_curds: u16) -> Self {
        Self { max_health, max_curds }
    }

    pub fn of(self, state: FightState) -> usize {
        self.layer(state.health.foes) + self.offset(state)
    }

    /// Where the states in which the foe has `foe_health` start.
    pub fn layer(self, foe_health: u16) -> usize {
        2 * usize::from(foe_health) * usize::from((self.max_curds + 1) * (self.max_health + 1))
    }

    /// Where `state` is within its layer.
    pub fn offset(self, state: FightState) -> usize {
        2 * usize::from(state.curds * (self.max_health + 1) + state.health.yours)
            + usize::from(state.has_riposte)
    }

    /// The states in which the foe has `foes` health, and the player stands with no riposte.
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

/// Where one blow leaves the player after each move, as offsets.
pub struct BlowOutcomes {
    /// The ways to roll it, times its intent's percent.
    pub ways: f64,
    pub is_taunt: bool,
    /// Whether any move leaves the player's health and curds as they were.
    pub may_leave_unhurt: bool,
    /// Whether it fells a player who takes it in full.
    pub is_deadly: bool,
    pub strike: usize,
    pub parry: usize,
    pub eat: usize,
    /// After a move that fells the foe. These differ from the others only with boots.
    pub felling_strike: usize,
    pub felling_parry: usize,
}

impl BlowOutcomes {
    /// For each of [`StateIndex::states`], every blow against it, smallest first.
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
                    strike: after(state, Move::Strike),
                    parry: after(state, Move::Parry),
                    eat: after(state, Move::Eat),
                    felling_strike: after(felled, Move::Strike),
                    felling_parry: after(felled, Move::Parry),
                }
            });
            outcomes.collect()
        };
        index.states(foes).map(against).collect()
    }
}

/// Where each roll of a strike leaves the foe.
#[derive(Default)]
pub struct StrikeOutcomes {
    /// The ways to roll all the dice of a round, times 100 for the intent.
    pub ways_of_round: f64,
    /// The ways to leave the foe unhurt.
    pub harmless: Twins<f64>,
    /// The ways to leave it standing, hurt or not.
    pub sparing: Twins<f64>,
    pub felling: Twins<f64>,
    /// For each roll that can wound it, the layer that it leads to and its ways.
    layers: Vec<Twins<usize>>,
    ways: Vec<Twins<f64>>,
}

impl StrikeOutcomes {
    /// The strikes from `state`. `totals` has each total of the weapon, with the ways to roll it.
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
            for (twin, health) in after.into_iter().enumerate() {
                match health {
                    0 => strikes.felling[twin] += ways,
                    _ if health == before => strikes.harmless[twin] += ways,
                    _ => wounding[twin] = ways,
                }
                strikes.sparing[twin] += if health > 0 { ways } else { 0.0 };
            }
            if wounding[PLAIN] + wounding[RIPOSTE] > 0.0 {
                strikes.layers.push(after.map(|health| index.layer(health)));
                strikes.ways.push(wounding);
            }
            strikes.ways_of_round += ways * 100.0 * f64::from(matchup.foe_max_roll + 1);
        }
        strikes
    }

    /// Copies into `wounds` the chance to lose after each wounding roll, for a player left at
    /// `offset`. They are a layer apart in `losses`, and are summed faster side by side.
    pub fn gather_wounds(&self, losses: &[f64], offset: usize, wounds: &mut [Twins<f64>]) {
        for (wound, layers) in wounds[offset / 2 * self.ways.len()..].iter_mut().zip(&self.layers) {
            *wound = layers.map(|layer| losses[layer + offset]);
        }
    }

    /// What [`Self::gather_wounds`] copied for `offset`: each chance, with the ways to roll it.
    pub fn wounds<'a>(
        &'a self,
        wounds: &'a [Twins<f64>],
        offset: usize,
    ) -> impl Iterator<Item = (&'a Twins<f64>, &'a Twins<f64>)> {
        wounds[offset / 2 * self.ways.len()..].iter().zip(&self.ways)
    }
}
