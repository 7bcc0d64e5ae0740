//! What a game tells the arcade about itself.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Context, KeyTables, command::Command, settings::Setting};
use crate::ui::Action;

/// A function that renders a picture in an area.
pub type Render = fn(Rect, &mut Buffer, &Context);

/// Everything that the arcade knows of one game. Fill in what it has, and end with `..Game::EMPTY`.
pub struct Game {
    pub menu_rows: &'static [MenuRow],
    /// Its game of the day, which is listed under the menu's Daily row. The status ends with
    /// [`MenuRow::DONE`] once today's has been played.
    pub daily: Option<MenuRow>,
    /// The bindings of each of its screens, so that `[keys]` and `neck keys` know its actions.
    pub screens: &'static [KeyTables],
    pub commands: &'static [Command],
    pub settings: &'static [Setting],
    /// The actions whose keys the settings screen changes, each with the title of its row.
    pub listed_keys: &'static [(Action, &'static str)],
    /// The arcade uses the artwork of the first game that has any.
    pub artwork: Option<Artwork>,
    /// Called before the first frame, to read what its menu rows show.
    pub on_start: fn(&mut Context),
    /// The lines to print when the arcade has quit, where they can be copied.
    pub lines_on_exit: fn(&Context) -> Vec<String>,
    /// An attribution for `neck --help` and the man page.
    pub credits: Option<&'static str>,
}

impl Game {
    pub const EMPTY: Self = Self {
        menu_rows: &[],
        daily: None,
        screens: &[],
        commands: &[],
        settings: &[],
        listed_keys: &[],
        artwork: None,
        on_start: |_| {},
        lines_on_exit: |_| Vec::new(),
        credits: None,
    };
}

/// One row of the menu. Fill in what it has, and end with `..MenuRow::EMPTY`.
#[derive(Clone, Copy)]
pub struct MenuRow {
    pub title: &'static str,
    /// Rows are listed from the lowest position to the highest.
    pub position: u8,
    /// A sentence that is shown above the preview.
    pub caption: fn(&Context) -> String,
    /// A few characters beside the title, such as the best score.
    pub status: fn(&Context) -> String,
    pub preview: Render,
    /// Called when the row is chosen, to open its screen.
    pub open: fn(&mut Context),
}

impl MenuRow {
    /// The title of the row that leads to every [`Game::daily`].
    pub const DAILY_TITLE: &str = "Daily";
    pub const DONE: &str = "done";
    pub const EMPTY: Self = Self {
        title: "",
        position: 0,
        caption: |_| String::new(),
        status: |_| String::new(),
        preview: |_, _, _| {},
        open: |_| {},
    };
}

/// The pictures on the arcade's own screens.
pub struct Artwork {
    /// The title at the top of the menu.
    pub banner: Render,
    /// The preview of the menu's Settings row.
    pub settings_row: Render,
    /// The picture on the settings screen, which shows the effect of a change.
    pub settings_screen: Render,
}
