//! The settings. Each is declared once, as a [`Setting`], which gives it a line of the file, a row
//! of the settings screen and a flag.

mod read;
mod statements;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;

pub use read::{SettingsFile, load};
pub use write::{keys_table, save};

use crate::ui::{Action, Binding, ColourDepth, Key, Theme, ThemeName};

/// One thing that the player can choose.
#[derive(Debug)]
pub struct Setting {
    /// Its name in the file.
    pub name: &'static str,
    /// Its values. The first is the default.
    pub choices: &'static [&'static str],
    /// Other words for its values, each with the choice that it means.
    pub aliases: &'static [(&'static str, &'static str)],
    pub row: Option<SettingRow>,
    pub flag: Option<Flag>,
}

/// A row of the settings screen.
#[derive(Debug)]
pub struct SettingRow {
    pub title: &'static str,
    pub help: &'static str,
    /// Rows are listed from the lowest position to the highest.
    pub position: u8,
}

/// How a setting is given on the command line, with the help for it.
#[derive(Debug)]
pub enum Flag {
    /// `--theme dark`
    Value(&'static str),
    /// `--sound`, or `--sound=false`
    Switch(&'static str),
    /// `--hold` or `--toggle`, with a help for each choice
    EachChoice(&'static [&'static str]),
}

impl Setting {
    /// A setting that is off by default, or on.
    pub const fn switch(name: &'static str, row: SettingRow, flag_help: &'static str) -> Self {
        Self {
            name,
            choices: &["off", "on"],
            aliases: &[("false", "off"), ("no", "off"), ("true", "on"), ("yes", "on")],
            row: Some(row),
            flag: Some(Flag::Switch(flag_help)),
        }
    }

    /// The choice that `typed` means: `High Contrast` is `high-contrast`, and `yes` is `on`.
    pub fn choice(&self, typed: &str) -> Option<&'static str> {
        let word = typed.trim().to_lowercase().replace([' ', '_'], "-");
        let alias = self.aliases.iter().find(|(alias, _)| *alias == word);
        let word = alias.map_or(word.as_str(), |(_, choice)| choice);
        self.choices.iter().copied().find(|&choice| choice == word)
    }
}

pub const THEME: Setting = Setting {
    name: "theme",
    choices: &["dark", "light", "high-contrast", "monochrome"],
    aliases: &[("mono", "monochrome")],
    row: Some(SettingRow {
        title: "Theme",
        help: "In every theme, things differ by shape as well as by colour.",
        position: 10,
    }),
    flag: Some(Flag::Value("The colours of text and charts")),
};

pub const COLOURS: Setting = Setting {
    name: "colours",
    choices: &["auto", "truecolor", "256"],
    aliases: &[("truecolour", "truecolor"), ("24bit", "truecolor")],
    row: Some(SettingRow {
        title: "Colours",
        help: "Auto uses what the terminal announces, and obeys NO_COLOR.",
        position: 20,
    }),
    flag: Some(Flag::Value("How many colours to use; auto follows COLORTERM and NO_COLOR")),
};

pub const REDUCED_MOTION: Setting = Setting::switch(
    "reduced_motion",
    SettingRow {
        title: "Reduced motion",
        help: "No wind, drifting clouds, lunges or floating numbers.",
        position: 40,
    },
    "Leave out motion that is only decoration",
);

pub const SOUND: Setting = Setting::switch(
    "sound",
    SettingRow { title: "Sound", help: "Soft notes for kisses, blows and endings.", position: 60 },
    "Play sounds",
);

/// The settings that belong to no game.
pub const SHARED: &[Setting] = &[THEME, COLOURS, REDUCED_MOTION, SOUND];

/// Everything that the settings file may name.
pub struct Schema {
    pub settings: Vec<&'static Setting>,
    /// The bindings of each screen. Two actions of one screen cannot share a key.
    pub screens: Vec<Vec<Binding>>,
}

/// The choices that the player has made, by the name of the setting.
#[derive(Clone, Debug, Default)]
pub struct Settings(BTreeMap<&'static str, &'static str>);

impl Settings {
    pub fn get(&self, setting: &Setting) -> &'static str {
        self.0.get(setting.name).unwrap_or(&setting.choices[0])
    }

    pub fn is_on(&self, switch: &Setting) -> bool {
        self.get(switch) == "on"
    }

    pub fn set(&mut self, setting: &Setting, choice: &'static str) {
        self.0.insert(setting.name, choice);
    }

    /// The theme to draw with, in a terminal that has `announced` its colours.
    pub fn theme(&self, announced: ColourDepth) -> Theme {
        let name = match self.get(&THEME) {
            "light" => ThemeName::Light,
            "high-contrast" => ThemeName::HighContrast,
            "monochrome" => ThemeName::Monochrome,
            _ => ThemeName::Dark,
        };
        let depth = match self.get(&COLOURS) {
            "truecolor" => ColourDepth::TrueColour,
            "256" => ColourDepth::Indexed,
            _ => announced,
        };
        Theme::new(name, depth, self.is_on(&REDUCED_MOTION))
    }
}

/// One change that the player makes on screen.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// A setting takes one of its choices.
    Value(&'static Setting, &'static str),
    /// An action gets this key alone.
    Key(Action, Key),
    /// Every action gets its default keys.
    ResetKeys,
}

/// The standard spelling of a setting's or an action's name: `Reduced-Motion` is `reduced_motion`.
fn standard_name(typed: &str) -> String {
    typed.to_lowercase().replace('-', "_").replace("colors", "colours")
}
