//! The battle: two fighters trade blows while you watch.

pub mod cli;
pub mod rules;
pub mod screen;

#[cfg(test)]
mod tests;
