//! Every screen of the arcade.

pub mod battle;
pub mod giraffe;
pub mod scene;
pub mod weapons;
