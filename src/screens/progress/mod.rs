//! What the player has achieved.

pub mod album;
pub mod map;
pub mod scores;
