//! Every screen of the arcade, and the state machine that opens them.

pub mod battle;
mod dialog;
pub mod duel;
mod fight;
pub mod giraffe;
pub mod help;
pub mod menu;
mod message;
mod progress;
mod replay;
mod screen;
mod settings;
mod stored;
pub mod weapons;

use dialog::Dialog;
use message::Message;
pub use screen::{Context, InputMode, Request, Screen, Session};
pub use stored::{StoreRequest, Stored};

use crate::{
    giraffe::Run,
    ui::{
        Binding,
        actions::{BACK, HELP, QUIT, TOGGLE_SOUND},
        bind,
    },
};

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

/// The bindings that work on every screen that has no other use for their keys.
pub const GLOBAL_KEYS: &[Binding] = &[
    bind(TOGGLE_SOUND, "", "Switch the sound on or off"),
    bind(BACK, "back", "Go back one step"),
    bind(HELP, "help", "List what can be done"),
    bind(QUIT, "quit", "Quit (Ctrl+C always does)"),
];

/// Every table of bindings that one screen has.
pub type KeyTables = &'static [&'static [Binding]];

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Keymap;

    #[test]
    fn each_action_has_one_name_and_default_keys_that_no_other_on_its_screen_has() {
        let screens = bindings_by_screen();
        let actions: Vec<_> = screens.iter().flatten().flat_map(Binding::actions).collect();
        let mut keymap = Keymap::default();
        for &action in &actions {
            assert!(actions.iter().all(|other| (other.name == action.name) == (*other == action)));
            let keys = keymap.keys(action);
            assert!(!keys.is_empty(), "{action:?}");
            keymap.set(action, Some(keys));
        }
        assert_eq!(keymap.conflict(&screens).map(|conflict| conflict.to_string()), None);
    }
}
