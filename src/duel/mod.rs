//! Duel: the battle's fighters, with a player choosing each move and a coach that knows the odds.

mod chance;
mod coach;
mod foes;
mod game;
mod quest;
mod review;
mod rules;
mod solver;

pub use coach::{Advice, Coach, Grade};
pub use foes::Foe;
pub use game::{Game, Round, Status};
pub use quest::{Quest, Record};
