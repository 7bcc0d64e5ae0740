//! What the battle and the duel share: the fighters, and the picture of a fight.

pub mod fighter;
pub mod picture;

pub use fighter::{Fighter, Pair};
