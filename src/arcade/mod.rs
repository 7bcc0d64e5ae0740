//! The arcade around the games: the menu, the settings screen and the top level of the command line.

pub mod cli;
mod menu;
mod settings;
#[cfg(test)]
mod tests;

use menu::Menu;

use crate::{
    app::{
        Artwork, GLOBAL_KEYS, Launch, Session,
        command::FirstScreen,
        files::{FileError, Folders},
        settings::{SHARED, Schema, Setting, SettingsFile, load},
    },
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
    let (file, settings_error) = read_settings(folders.as_ref());
    Launch {
        games: GAMES,
        schema: schema(),
        menu: Box::new(Menu::new(first.as_ref().map(|first| first.menu_row))),
        first: first.map(|first| first.constructor),
        session,
        folders,
        settings: file.settings,
        settings_error,
        keymap: file.keymap,
        depth,
    }
}

/// The settings file's contents, and what is wrong with it.
fn read_settings(folders: Option<&Folders>) -> (SettingsFile, Option<FileError>) {
    match folders {
        Some(folders) => load(&folders.settings_file(), &schema()),
        None => (SettingsFile::default(), None),
    }
}

pub fn schema() -> Schema {
    Schema { settings: all_settings(), screens: bindings_by_screen() }
}

/// The shared settings and every game's, in the order of the settings screen.
fn all_settings() -> Vec<&'static Setting> {
    let mut settings: Vec<_> =
        SHARED.iter().chain(GAMES.iter().flat_map(|game| game.settings)).collect();
    settings.sort_by_key(|setting| setting.row.as_ref().map_or(u8::MAX, |row| row.position));
    settings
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
