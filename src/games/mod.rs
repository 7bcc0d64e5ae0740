//! The games, and the fight that the battle and the duel share.

pub mod battle;
pub mod duel;
pub mod fight;
pub mod giraffe;
pub mod weapons;
