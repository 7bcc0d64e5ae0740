//! The exact chance to win from every state of a fight.
//!
//! A player who has yet to see the dice makes the move with the best average, and one who has seen
//! them makes the best move for each roll. Those are different sums, so each has a solver. Both
//! take the rules from a [`Matchup`](super::Matchup).

mod equation;
pub mod hidden_dice;
mod outcomes;
pub mod shown_dice;
