//! The duel and the quest: you choose each move, with an exact coach.

pub mod cli;
pub mod rules;
pub mod screen;

#[cfg(test)]
mod tests;
