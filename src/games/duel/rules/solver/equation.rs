//! The equations of two states that a round can lead back to.
//!
//! Say that from the plain state, a fifth of rounds lead to its twin with a riposte, and the others
//! add up to 0.4. Its equation is x = 0.4 + 0.2 y: `known` is 0.4, and `loops` is `[0.0, 0.2]`.

use std::ops::{Add, Mul};

/// A value for each of two states that differ only in whether a riposte is ready.
pub type Twins<T> = [T; 2];
pub const PLAIN: usize = 0;
pub const RIPOSTE: usize = 1;

/// One twin's chance, in terms of both twins' chances.
#[derive(Clone, Copy, Default)]
pub struct Equation<Value> {
    /// The part from rounds that lead to solved states.
    pub known: Value,
    /// The weight of the rounds that lead to each twin.
    pub loops: Twins<f64>,
}

impl<Value: Copy + Add<Output = Value> + Mul<f64, Output = Value>> Equation<Value> {
    /// The right-hand side, if the twins' chances are `guess`.
    pub fn evaluate(self, guess: Twins<Value>) -> Value {
        self.known + guess[PLAIN] * self.loops[PLAIN] + guess[RIPOSTE] * self.loops[RIPOSTE]
    }

    /// Both chances by Cramer's rule, as their numerators and their denominator. `total` is the
    /// weight of all rounds.
    pub fn cramer([plain, riposte]: Twins<Self>, total: f64) -> (Twins<Value>, f64) {
        let leaves_plain = total - plain.loops[PLAIN];
        let leaves_riposte = total - riposte.loops[RIPOSTE];
        let numerators = [
            plain.known * leaves_riposte + riposte.known * plain.loops[RIPOSTE],
            riposte.known * leaves_plain + plain.known * riposte.loops[PLAIN],
        ];
        (numerators, leaves_plain * leaves_riposte - plain.loops[RIPOSTE] * riposte.loops[PLAIN])
    }
}
