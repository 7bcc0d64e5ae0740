//! The giraffe game: stretch your neck, and kiss the giraffes that walk by.

pub mod cli;
pub mod rules;
pub mod screen;
pub mod store;

#[cfg(test)]
mod tests;
