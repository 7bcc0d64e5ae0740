//! Duel: the battle's fighters, with a player choosing each move and a coach that knows the odds.

mod chance;
mod foes;
mod quest;
mod rules;
mod solver;

pub use foes::Foe;
