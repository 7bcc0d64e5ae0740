//! The duel and the quest: you choose each move, with an exact coach.

mod cli;
pub(crate) mod rules;
pub(crate) mod screen;
#[cfg(test)]
mod tests;

// For the benchmark.
pub use rules::{
    Attempt, Coach, FightState, Foe, Hero, Intent, Move, Pick, Quest, Sides, Standing, Status,
    simple_rule, wording::pick_name,
};
use screen::{DuelScreen, Setup};

use crate::app::{Game, MenuRow, command::Command};

pub(super) const GAME: Game = Game {
    menu_rows: &[MENU_ROW],
    screens: &[screen::KEYS],
    commands: &[Command::of::<cli::DuelArgs>()],
    on_start: screen::load_best,
    ..Game::EMPTY
};

const MENU_ROW: MenuRow = MenuRow {
    title: "Duel",
    position: 30,
    caption: |_| {
        "Take Sir Connor's sword against five foes, with a coach that knows the exact odds of every \
         move."
            .into()
    },
    status: screen::status,
    preview: screen::render_preview,
    open: |context| {
        let setup = Setup::quest(&context.session);
        context.open(|context| DuelScreen::new(setup, context));
    },
};
