//! Weapons: exact damage for any dice or turn, and checking someone's rolls.

mod check;
mod cli;
pub(crate) mod rules;
mod screen;
pub(crate) mod store;
#[cfg(test)]
mod tests;

// For `tests/support/weapon_checks.rs`.
pub use rules::{
    Builds, Comparison, Rule, Rules, WeaponSet, builds::BuildChange, comparison::Barbarian,
    completion::Completions, report::plain,
};
use screen::{Setup, WeaponsScreen};

pub use crate::dice::Cancellation;

use crate::app::{Game, MenuRow, command::Command};

pub(super) const GAME: Game = Game {
    menu_rows: &[MENU_ROW],
    screens: &[screen::KEYS],
    commands: &[
        Command::of::<cli::WeaponsArgs>(),
        Command::of::<cli::BuildsArgs>(),
        Command::of::<check::cli::CheckArgs>(),
    ],
    lines_on_exit: screen::lines_on_exit,
    credits: Some(CREDITS),
    ..Game::EMPTY
};

const MENU_ROW: MenuRow = MenuRow {
    title: "Weapons",
    position: 50,
    caption: |_| {
        "Great Axe or Great Sword? Exact answers for any dice, beside trials that really roll them."
            .into()
    },
    preview: |area, buffer, context| screen::render_preview(area, buffer, context.theme),
    open: |context| {
        if let Some(setup) = Setup::resume(context) {
            context.open(|context| WeaponsScreen::new(setup, context));
        }
    },
    ..MenuRow::EMPTY
};

/// The licence of the weapon table asks for these very words.
const CREDITS: &str = "This work includes material from the System Reference Document 5.2.1 \
(\"SRD 5.2.1\") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD \
5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at \
https://creativecommons.org/licenses/by/4.0/legalcode.";
