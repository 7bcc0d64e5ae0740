//! One walk through a turn, attack by attack, over the states that it can be in.

use std::collections::BTreeMap;

use super::{
    Damages,
    outcomes::{AttackOutcome, LineRolls, ResolvedAttack, TurnState},
};
use crate::{
    dice::exact::{CalculationError, Calculator},
    games::weapons::rules::turn::Turn,
};

/// A way from one node of a step to a node of the next.
struct Edge {
    from: usize,
    /// The chance that the turn goes this way.
    chance: f64,
    /// The blows that lead this way, with their weights; none if the line is skipped.
    blows: Vec<(f64, ResolvedAttack)>,
}

/// A state that the turn can be in after some attack, and the ways into it.
struct Node {
    state: TurnState,
    /// Whether the line's condition held when the line began.
    is_in_line: bool,
    chance: f64,
    edges: Vec<Edge>,
}

/// Every way that a turn can go: for each of its attacks, the nodes that it can lead to.
pub struct Walk {
    steps: Vec<Vec<Node>>,
    /// A number of equally likely cases for all its attack rolls and saves, if one is small.
    pub denominator: Option<u64>,
}

/// One way for a turn to end.
pub struct TurnEnd<Damage> {
    /// Whether the next turn starts with advantage.
    pub advantage_waits: bool,
    pub chance: f64,
    /// The turn's damage, given that it ends so.
    pub damage: Damage,
}

impl Walk {
    /// Walks a turn that starts with or without advantage waiting.
    pub fn new(turn: &Turn, advantage_waits: bool) -> Result<Self, CalculationError> {
        let state = TurnState::start(advantage_waits);
        let start = vec![Node { state, is_in_line: false, chance: 1.0, edges: Vec::new() }];
        let mut walk = Self { steps: Vec::new(), denominator: Some(1) };
        for (position, line) in turn.lines.iter().enumerate() {
            let rolls = LineRolls::new(turn, position)?;
            for number in 1..=line.count {
                let nodes = walk.steps.last().unwrap_or(&start);
                let ways = nodes.iter().map(|node| rolls.denominator(node.state)).max().flatten();
                walk.denominator = walk.denominator.zip(ways).and_then(|(a, b)| a.checked_mul(b));
                walk.steps.push(step(&rolls, nodes, number));
            }
        }
        Ok(walk)
    }

    /// Each blow that can be dealt, with how many times it is on average.
    pub fn blows(&self) -> BTreeMap<ResolvedAttack, f64> {
        let mut counts = BTreeMap::new();
        for edge in self.steps.iter().flatten().flat_map(|node| &node.edges) {
            let whole: f64 = edge.blows.iter().map(|&(weight, _)| weight).sum();
            for &(weight, blow) in &edge.blows {
                *counts.entry(blow).or_default() += edge.chance * weight / whole;
            }
        }
        counts
    }

    /// The chance that advantage is left over for the next turn.
    pub fn leftover_advantage(&self) -> f64 {
        let last = self.steps.last().into_iter().flatten();
        last.filter(|node| node.state.advantage_waits).map(|node| node.chance).sum()
    }

    /// Adds up the damage along every way through the turn.
    pub fn endings<C: Calculator>(
        &self,
        calculator: &mut C,
        damages: &mut Damages<C::Value>,
    ) -> Result<Vec<TurnEnd<C::Value>>, CalculationError> {
        // The damage so far, given each node of the step before. Before the first there is none.
        let mut totals: Vec<C::Value> = Vec::new();
        for nodes in &self.steps {
            let mut next = Vec::new();
            for node in nodes {
                let mut ways_in = Vec::new();
                for edge in &node.edges {
                    let mut blows = Vec::new();
                    for &(weight, blow) in &edge.blows {
                        blows.push((weight, damages.of(blow, calculator)?.clone()));
                    }
                    let dealt = if blows.is_empty() {
                        calculator.constant(0)
                    } else {
                        calculator.mix(&blows)?
                    };
                    let total = match totals.get(edge.from) {
                        Some(before) => calculator.add(&dealt, before)?,
                        None => dealt,
                    };
                    ways_in.push((edge.chance, total));
                }
                next.push(calculator.mix(&ways_in)?);
            }
            totals = next;
        }

        let mut by_advantage = BTreeMap::<bool, Vec<(f64, C::Value)>>::new();
        for (node, total) in self.steps.last().into_iter().flatten().zip(totals) {
            by_advantage.entry(node.state.advantage_waits).or_default().push((node.chance, total));
        }
        let whole: f64 = by_advantage.values().flatten().map(|(chance, _)| chance).sum();
        let ending = |(advantage_waits, ways): (bool, Vec<(f64, C::Value)>)| {
            let chance = ways.iter().map(|(chance, _)| chance).sum::<f64>() / whole;
            Ok(TurnEnd { advantage_waits, chance, damage: calculator.mix(&ways)? })
        };
        by_advantage.into_iter().map(ending).collect()
    }
}

/// The nodes that follow from some others by a line's attack of some number, counted from 1.
fn step(rolls: &LineRolls, before: &[Node], number: u8) -> Vec<Node> {
    let line = rolls.line();
    let mut edges = BTreeMap::<(TurnState, bool), Vec<Edge>>::new();
    for (from, node) in before.iter().enumerate() {
        let is_in_line =
            if number == 1 { node.state.meets(line.condition) } else { node.is_in_line };
        if !is_in_line {
            let skip = Edge { from, chance: node.chance, blows: Vec::new() };
            edges.entry((node.state, false)).or_default().push(skip);
            continue;
        }
        let outcomes = rolls.outcomes(node.state);
        let whole: f64 = outcomes.iter().map(|outcome| outcome.weight).sum();
        let mut by_next = BTreeMap::<TurnState, Vec<(f64, ResolvedAttack)>>::new();
        for AttackOutcome { weight, landing, next } in outcomes {
            if weight > 0.0 {
                by_next
                    .entry(next)
                    .or_default()
                    .push((weight, ResolvedAttack { line: rolls.position, landing }));
            }
        }
        for (next, blows) in by_next {
            let chance = node.chance * blows.iter().map(|(weight, _)| weight).sum::<f64>() / whole;
            if chance.is_normal() {
                edges.entry((next, number < line.count)).or_default().push(Edge {
                    from,
                    chance,
                    blows,
                });
            }
        }
    }
    let node = |((state, is_in_line), edges): (_, Vec<Edge>)| Node {
        state,
        is_in_line,
        chance: edges.iter().map(|edge| edge.chance).sum(),
        edges,
    };
    edges.into_iter().map(node).collect()
}
