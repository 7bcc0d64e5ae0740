//! The exact chance to win from every state of a fight.
//!
//! A player who has yet to see the dice makes the move with the best average, and one who has seen
//! them makes the best move for each roll. Those are different sums, so each has a solver. Both
//! take the rules from a [`Matchup`](super::Matchup).

mod equation;
mod hidden_dice;
mod outcomes;
mod shown_dice;

pub use hidden_dice::DuelTable;
pub use shown_dice::FightTable;
