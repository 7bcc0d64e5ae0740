//! One walk through a turn, attack by attack, over the states that it can be in.

use std::collections::BTreeMap;

use super::{
    Damages,
    outcomes::{AttackOutcome, Landing, LineRolls, ResolvedAttack, TurnState},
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
    /// The results that lead this way, with their weights; none if the line is skipped.
    resolved_attacks: Vec<(f64, ResolvedAttack)>,
}

/// A state that the turn can be in after an attack, and the ways into it.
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
    pub fn new<C: Calculator>(
        turn: &Turn,
        advantage_waits: bool,
        calculator: &mut C,
        damages: &mut Damages<C::Value>,
    ) -> Result<Self, CalculationError> {
        let rolls = (0..turn.lines.len()).map(|position| LineRolls::new(turn, position));
        let rolls = rolls.collect::<Result<Vec<_>, _>>()?;
        let state = TurnState::start(advantage_waits);
        let start = vec![Node { state, is_in_line: false, chance: 1.0, edges: Vec::new() }];
        let mut walk = Self { steps: Vec::new(), denominator: Some(1) };
        for step in steps(&rolls) {
            let nodes = walk.steps.last().unwrap_or(&start);
            let ways = nodes.iter().map(|node| step.rolls.denominator(node.state)).max().flatten();
            walk.denominator = walk.denominator.zip(ways).and_then(|(a, b)| a.checked_mul(b));
            let next = step.nodes_after(nodes, calculator, damages)?;
            walk.steps.push(next);
        }
        Ok(walk)
    }

    /// Each way that an attack or save can land, with how many times it does on average.
    pub fn resolved_attacks(&self) -> BTreeMap<ResolvedAttack, f64> {
        let mut counts = BTreeMap::new();
        for edge in self.steps.iter().flatten().flat_map(|node| &node.edges) {
            let whole: f64 = edge.resolved_attacks.iter().map(|&(weight, _)| weight).sum();
            for &(weight, resolved) in &edge.resolved_attacks {
                *counts.entry(resolved).or_default() += edge.chance * weight / whole;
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
                    let mut resolved_attacks = Vec::new();
                    for &(weight, resolved) in &edge.resolved_attacks {
                        resolved_attacks
                            .push((weight, damages.of(resolved, calculator)?.amount.clone()));
                    }
                    let dealt = if resolved_attacks.is_empty() {
                        calculator.constant(0)
                    } else {
                        calculator.mix(&resolved_attacks)?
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

/// One attack or save of a turn.
struct Step<'a> {
    rolls: &'a LineRolls<'a>,
    /// Whether its line's condition is to be asked now.
    starts_line: bool,
    /// Whether the answer can be forgotten after it.
    ends_line: bool,
}

/// The attacks and saves of a turn in order, with the `each-hit` saves after each of their attacks.
fn steps<'a>(lines: &'a [LineRolls]) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for group in lines.chunk_by(|_, next| next.line().follows_each_hit()) {
        let [rolls, saves @ ..] = group else { continue };
        let count = rolls.line().count;
        for number in 1..=count {
            let ends_line = number == count;
            steps.push(Step { rolls, starts_line: number == 1, ends_line });
            for rolls in saves {
                let save = |_| Step { rolls, starts_line: false, ends_line };
                steps.extend((0..rolls.line().count).map(save));
            }
        }
    }
    steps
}

impl Step<'_> {
    /// The nodes that this step leads to from those `before` it.
    fn nodes_after<C: Calculator>(
        &self,
        before: &[Node],
        calculator: &mut C,
        damages: &mut Damages<C::Value>,
    ) -> Result<Vec<Node>, CalculationError> {
        let line = self.rolls.line();
        let mut edges = BTreeMap::<(TurnState, bool), Vec<Edge>>::new();
        for (from, node) in before.iter().enumerate() {
            let is_in_line =
                if self.starts_line { node.state.meets(line.condition) } else { node.is_in_line };
            let stays_in_line = is_in_line && !self.ends_line;
            let happens =
                if line.follows_each_hit() { node.state.has_just_hit } else { is_in_line };
            if !happens {
                let mut state = node.state;
                state.has_just_hit = false;
                let skip = Edge { from, chance: node.chance, resolved_attacks: Vec::new() };
                edges.entry((state, stays_in_line)).or_default().push(skip);
                continue;
            }
            let outcomes = self.outcomes(node.state, calculator, damages)?;
            let whole: f64 = outcomes.iter().map(|outcome| outcome.weight).sum();
            let mut by_next = BTreeMap::<TurnState, Vec<(f64, ResolvedAttack)>>::new();
            for AttackOutcome { weight, landing, next } in outcomes {
                let resolved = ResolvedAttack { line: self.rolls.position, landing };
                by_next.entry(next).or_default().push((weight, resolved));
            }
            for (next, resolved_attacks) in by_next {
                let weight: f64 = resolved_attacks.iter().map(|(weight, _)| weight).sum();
                let chance = node.chance * weight / whole;
                if chance.is_normal() {
                    let edge = Edge { from, chance, resolved_attacks };
                    edges.entry((next, stays_in_line)).or_default().push(edge);
                }
            }
        }
        let node = |((state, is_in_line), edges): (_, Vec<Edge>)| Node {
            state,
            is_in_line,
            chance: edges.iter().map(|edge| edge.chance).sum(),
            edges,
        };
        Ok(edges.into_iter().map(node).collect())
    }

    /// The ways that this step can come out from `state`. A hit with `vex` is two of them if it can
    /// deal 0, since it then gives no advantage.
    fn outcomes<C: Calculator>(
        &self,
        state: TurnState,
        calculator: &mut C,
        damages: &mut Damages<C::Value>,
    ) -> Result<Vec<AttackOutcome>, CalculationError> {
        let has_vex = self.rolls.line().attack().is_some_and(|attack| attack.has_vex);
        let mut outcomes = Vec::new();
        for mut outcome in self.rolls.outcomes(state) {
            if has_vex && outcome.weight > 0.0 {
                let resolved =
                    ResolvedAttack { line: self.rolls.position, landing: outcome.landing };
                let harms = damages.of(resolved, calculator)?.chance;
                let mut next = outcome.next;
                next.advantage_waits = false;
                let weight = outcome.weight * (1.0 - harms);
                outcomes.push(AttackOutcome { weight, landing: Landing::Harmless, next });
                outcome.weight *= harms;
            }
            outcomes.push(outcome);
        }
        outcomes.retain(|outcome| outcome.weight > 0.0);
        Ok(outcomes)
    }
}
