//! Duel: the battle's fighters, with a player choosing each move and a coach that knows the odds.

mod chance;
mod rules;
mod solver;
