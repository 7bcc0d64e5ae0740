//! Every screen of the arcade, and the state machine that opens them.

pub mod cli;
pub mod menu;
mod settings;
#[cfg(test)]
mod tests;

use crate::{
    app::{Context, GLOBAL_KEYS, KeyTables, Message, Screen},
    games::{
        battle::screen as battle,
        duel::screen as duel,
        giraffe::screen::{self as giraffe, progress, replay},
        weapons::screen as weapons,
    },
};

use crate::{games::giraffe::rules::Run, ui::Binding};

/// A screen to open, and what it opens on.
pub enum Destination {
    Battle(battle::Setup),
    Weapons(Box<weapons::Setup>),
    Giraffe(Box<giraffe::Setup>),
    Duel(duel::Setup),
    Replay(Box<Run>),
    Progress,
    Settings,
    KeyPrompt(settings::KeyPrompt),
    Message(Message),
}

impl Destination {
    /// Builds the screen.
    pub fn open(self, context: &mut Context) -> Box<dyn Screen> {
        match self {
            Self::Battle(setup) => Box::new(battle::BattleScreen::new(setup, context)),
            Self::Weapons(setup) => Box::new(weapons::WeaponsScreen::new(*setup, context)),
            Self::Duel(setup) => Box::new(duel::DuelScreen::new(setup, context)),
            Self::Giraffe(setup) => Box::new(giraffe::GiraffeScreen::new(*setup, context)),
            Self::Replay(run) => Box::new(replay::ReplayScreen::new(*run, context)),
            Self::Progress => Box::new(progress::ProgressScreen::new(context)),
            Self::Settings => Box::new(settings::SettingsScreen::default()),
            Self::KeyPrompt(prompt) => Box::new(prompt),
            Self::Message(message) => Box::new(message),
        }
    }
}

/// The key tables of each screen, in the order in which `neck keys` lists their actions.
const KEYS_BY_SCREEN: &[KeyTables] = &[
    menu::KEYS,
    battle::KEYS,
    weapons::KEYS,
    giraffe::KEYS,
    duel::KEYS,
    progress::KEYS,
    replay::KEYS,
    settings::KEYS,
];

/// All the bindings of each screen, for checking and listing the keys.
pub fn bindings_by_screen() -> Vec<Vec<Binding>> {
    KEYS_BY_SCREEN.iter().map(|tables| [&tables.concat(), GLOBAL_KEYS].concat()).collect()
}
