//! The exact chance to win from every state of a fight.

mod equation;
mod hidden_dice;

pub use hidden_dice::Table;
