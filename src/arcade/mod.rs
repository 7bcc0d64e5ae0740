//! The arcade around the games: the menu, the settings screen and the top level of the command line.

pub mod cli;
mod menu;
mod settings;
#[cfg(test)]
mod tests;

use menu::Menu;

use crate::{
    app::{Artwork, GLOBAL_KEYS, Launch, Session, Storage, command::FirstScreen, files::Folders},
    games::GAMES,
    ui::{Binding, ColourDepth},
};

/// Reads the settings, and gathers what the app needs to start on the menu or on `first`.
pub fn launch(
    first: Option<FirstScreen>,
    folders: Option<Folders>,
    session: Session,
    depth: ColourDepth,
) -> Launch {
    let mut storage = Storage::new(folders);
    let file = storage.load_settings();
    Launch {
        menu: Box::new(Menu::new(first.as_ref().map(|first| first.menu_row))),
        first: first.map(|first| first.constructor),
        session,
        storage,
        settings: file.settings,
        keymap: file.keymap,
        depth,
    }
}

/// Every binding of each screen, for checking and listing the keys.
pub fn bindings_by_screen() -> Vec<Vec<Binding>> {
    let mut screens = vec![menu::KEYS];
    screens.extend(GAMES.iter().flat_map(|game| game.screens));
    screens.push(settings::KEYS);
    screens.iter().map(|tables| [&tables.concat(), GLOBAL_KEYS].concat()).collect()
}

fn artwork() -> Option<&'static Artwork> {
    GAMES.iter().find_map(|game| game.artwork.as_ref())
}
