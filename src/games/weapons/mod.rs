//! Weapons: exact damage for any dice or turn, and checking someone's rolls.

pub mod check;
pub mod cli;
pub mod rules;
pub mod screen;
pub mod store;

#[cfg(test)]
mod tests;
