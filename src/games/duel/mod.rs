//! The duel and the quest: you choose each move, with an exact coach.

mod cli;
mod menu;
pub(crate) mod rules;
pub(crate) mod screen;
mod store;
#[cfg(test)]
mod tests;

// For the benchmark.
pub use crate::dice::Cancellation;
pub use rules::{
    Attempt, Coach, FightState, Foe, Hero, Intent, Move, Pick, Quest, Sides, Standing, Status,
    daily, simple_rule, wording::pick_name,
};

use crate::app::{Game, command::Command};

pub(super) const GAME: Game = Game {
    menu_rows: &[menu::QUEST],
    daily: Some(menu::DAILY),
    screens: &[screen::KEYS, &[screen::HERO_KEYS]],
    commands: &[Command::of::<cli::DuelArgs>()],
    on_start: store::load,
    lines_on_exit: screen::lines_to_share,
    ..Game::EMPTY
};
