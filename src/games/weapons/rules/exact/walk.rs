//! Following a turn attack by attack, through the states that it can be in.
//!
//! The states are the nodes of a graph such as the one [above](super), and each attack or save adds
//! a layer of edges. [`Walk::new`] finds the edges and their chances, which is enough for any mean.
//! [`Walk::endings`] does the costly part, and adds up whole distributions along them.

use std::collections::BTreeMap;

use super::{
    damage::Damages,
    outcomes::{Landing, LineRolls, Outcome, TurnState},
};
use crate::{
    dice::exact::{CalculationError, Calculator},
    games::weapons::rules::rule_table::Rule,
};

/// The ways in which one attack or save leads `from` a state `to` another.
struct Edge {
    from: TurnState,
    to: TurnState,
    /// The chance that the turn goes this way.
    chance: f64,
    /// The position of the line that makes the attack or save.
    line: usize,
    /// Each with its weight.
    landings: Vec<(f64, Landing)>,
}

/// Every way that a turn can go.
pub struct Walk {
    /// The edges of each attack and save, in order.
    layers: Vec<Vec<Edge>>,
    /// The chance of each state after the last of them.
    states: BTreeMap<TurnState, f64>,
    /// How many equally likely cases all its attack rolls and saves have, if that fits.
    pub denominator: Option<u64>,
}

/// The turns that leave advantage for the next one, or else those that do not.
pub struct Ending<Damage> {
    pub advantage_waits: bool,
    pub chance: f64,
    /// The turn's damage, given that it ends so.
    pub damage: Damage,
}

impl Walk {
    /// Walks the turn of `damages` against `armour_class`. If `advantage_waits`, the turn before
    /// has left advantage for its first attack roll.
    pub fn new(
        damages: &mut Damages<impl Calculator>,
        armour_class: Option<i32>,
        advantage_waits: bool,
    ) -> Result<Self, CalculationError> {
        let turn = damages.turn;
        let lines = (0..turn.lines.len()).map(|line| LineRolls::new(turn, line, armour_class));
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        let states = [(TurnState::start(advantage_waits), 1.0)].into();
        let mut walk = Self { layers: Vec::new(), states, denominator: Some(1) };
        for step in steps(&lines) {
            walk.take(&step, damages)?;
        }
        Ok(walk)
    }

    /// Adds the layer of `step`.
    fn take(
        &mut self,
        step: &Step,
        damages: &mut Damages<impl Calculator>,
    ) -> Result<(), CalculationError> {
        let cases = self.states.keys().map(|&state| step.rolls.denominator(state)).max().flatten();
        self.denominator = self.denominator.zip(cases).and_then(|(a, b)| a.checked_mul(b));

        let mut edges = Vec::new();
        for (from, chance) in std::mem::take(&mut self.states) {
            let outcomes = step.outcomes(from, damages)?;
            let whole: f64 = outcomes.iter().map(|outcome| outcome.weight).sum();
            let by_next = outcomes.iter().map(|way| (way.next, (way.weight, way.landing)));
            for (to, landings) in grouped(by_next) {
                let chance = chance * total_weight(&landings) / whole;
                if chance.is_normal() {
                    *self.states.entry(to).or_default() += chance;
                    edges.push(Edge { from, to, chance, line: step.rolls.position, landings });
                }
            }
        }
        self.layers.push(edges);
        Ok(())
    }

    /// How many times, on average, each line lands in each way.
    pub fn landings(&self) -> BTreeMap<(usize, Landing), f64> {
        let mut counts = BTreeMap::new();
        for edge in self.layers.iter().flatten() {
            let whole = total_weight(&edge.landings);
            for &(weight, landing) in &edge.landings {
                *counts.entry((edge.line, landing)).or_default() += edge.chance * weight / whole;
            }
        }
        counts
    }

    /// The chance that advantage is left over for the next turn.
    pub fn leftover_advantage(&self) -> f64 {
        let with_advantage = self.states.iter().filter(|(state, _)| state.advantage_waits);
        with_advantage.map(|(_, chance)| chance).sum()
    }

    /// Adds up the damage along every way through the turn.
    pub fn endings<C: Calculator>(
        &self,
        damages: &mut Damages<C>,
    ) -> Result<Vec<Ending<C::Value>>, CalculationError> {
        // The damage so far, given each state. Before the first attack there is none.
        let mut totals = BTreeMap::new();
        for edges in &self.layers {
            let mut next = BTreeMap::new();
            for (state, edges) in grouped(edges.iter().map(|edge| (edge.to, edge))) {
                let mut ways_in = Vec::new();
                for edge in edges {
                    let mut total = damages.mixed(edge.line, &edge.landings)?;
                    if let Some(before) = totals.get(&edge.from) {
                        total = damages.calculator.add(&total, before)?;
                    }
                    ways_in.push((edge.chance, total));
                }
                next.insert(state, damages.calculator.mix(&ways_in)?);
            }
            totals = next;
        }

        let whole: f64 = self.states.values().sum();
        let with_chance =
            |(state, total): (TurnState, _)| (state.advantage_waits, (self.states[&state], total));
        let ending = |(advantage_waits, ways): (bool, Vec<_>)| {
            let chance = total_weight(&ways) / whole;
            Ok(Ending { advantage_waits, chance, damage: damages.calculator.mix(&ways)? })
        };
        grouped(totals.into_iter().map(with_chance)).into_iter().map(ending).collect()
    }
}

fn grouped<Key: Ord, Item>(pairs: impl Iterator<Item = (Key, Item)>) -> BTreeMap<Key, Vec<Item>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (key, item) in pairs {
        groups.entry(key).or_default().push(item);
    }
    groups
}

fn total_weight<T>(choices: &[(f64, T)]) -> f64 {
    choices.iter().map(|(weight, _)| weight).sum()
}

/// One attack or save of a turn.
struct Step<'a> {
    rolls: &'a LineRolls<'a>,
    /// A condition such as `if-hit` is asked once, before the first attack of its line.
    starts_line: bool,
    /// The answer is forgotten after the last, so that the states merge again.
    ends_line: bool,
}

/// The attacks and saves of a turn in order, with the `each-hit` saves after each of their attacks.
fn steps<'a>(lines: &'a [LineRolls]) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for group in lines.chunk_by(|_, next| next.rules.has(Rule::EachHit)) {
        let [rolls, saves @ ..] = group else { continue };
        let count = rolls.rules.count();
        for number in 1..=count {
            steps.push(Step { rolls, starts_line: number == 1, ends_line: number == count });
            for rolls in saves {
                let save = |_| Step { rolls, starts_line: false, ends_line: false };
                steps.extend((0..rolls.rules.count()).map(save));
            }
        }
    }
    steps
}

impl Step<'_> {
    /// The ways that this step can come out from `state`.
    fn outcomes(
        &self,
        mut state: TurnState,
        damages: &mut Damages<impl Calculator>,
    ) -> Result<Vec<Outcome>, CalculationError> {
        let rules = self.rolls.rules;
        let skips_line = if self.starts_line { !state.meets(rules) } else { state.skips_line };
        state.skips_line = skips_line && !self.ends_line;
        let is_skipped = if rules.has(Rule::EachHit) { !state.has_just_hit } else { skips_line };
        if is_skipped {
            state.has_just_hit = false;
            return Ok(vec![Outcome { weight: 1.0, landing: Landing::Skipped, next: state }]);
        }

        let mut outcomes = Vec::new();
        for mut outcome in self.rolls.outcomes(state) {
            // A hit for 0 gives no advantage, so with `vex` it is an outcome of its own.
            if rules.has(Rule::Vex) && outcome.weight > 0.0 {
                let harms = damages.of(self.rolls.position, outcome.landing)?.chance;
                let mut next = outcome.next;
                next.advantage_waits = false;
                let weight = outcome.weight * (1.0 - harms);
                outcomes.push(Outcome { weight, landing: Landing::Harmless, next });
                outcome.weight *= harms;
            }
            outcomes.push(outcome);
        }
        outcomes.retain(|outcome| outcome.weight > 0.0);
        Ok(outcomes)
    }
}
