//! The battle: two fighters trade blows while you watch.

mod cli;
pub(crate) mod rules;
mod screen;
#[cfg(test)]
mod tests;

use screen::{BattleScreen, Setup};

use crate::app::{Game, MenuRow, command::Command};

pub(super) const GAME: Game = Game {
    menu_rows: &[MENU_ROW],
    screens: &[screen::KEYS],
    commands: &[Command::of::<cli::BattleArgs>()],
    ..Game::EMPTY
};

const MENU_ROW: MenuRow = MenuRow {
    title: "Battle",
    position: 40,
    caption: |_| {
        "Sir Connor and his Cheese Curds of Power fight Live Yug, with the true odds at every blow."
            .into()
    },
    preview: screen::render_preview,
    open: |context| {
        let pair = screen::last_fighters(context);
        let setup = Setup { pair, seed: context.session.seed(), trials: None };
        context.open(|context| BattleScreen::new(setup, context));
    },
    ..MenuRow::EMPTY
};
