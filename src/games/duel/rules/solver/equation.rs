//! The two equations of a pair of states that a round can lead back to.

use std::ops::{Add, Mul};

/// A weighted sum of chances, which depends on the two unknown ones at the same healths.
#[derive(Clone, Copy, Default)]
pub struct Equation<Value> {
    /// The part from rounds that lead to solved states.
    pub known: Value,
    /// The weight of rounds that lead back to these healths, without and with a riposte.
    pub loops: [f64; 2],
}

impl<Value: Copy + Add<Output = Value> + Mul<f64, Output = Value>> Equation<Value> {
    /// The sum, if the unknowns have some values.
    pub fn evaluate(self, unknowns: [Value; 2]) -> Value {
        self.known + unknowns[0] * self.loops[0] + unknowns[1] * self.loops[1]
    }

    /// Both unknowns by Cramer's rule, as their numerators and their denominator. `total` is the
    /// weight of all rounds.
    pub fn cramer([first, second]: [Self; 2], total: f64) -> ([Value; 2], f64) {
        let leaves = [total - first.loops[0], total - second.loops[1]];
        let numerators = [
            first.known * leaves[1] + second.known * first.loops[1],
            second.known * leaves[0] + first.known * second.loops[0],
        ];
        (numerators, leaves[0] * leaves[1] - first.loops[1] * second.loops[0])
    }
}
