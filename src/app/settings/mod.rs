//! The settings, and the TOML file that people may edit.

mod read;
mod statements;
#[cfg(test)]
mod tests;
mod write;

use serde::{
    Deserialize,
    de::{
        DeserializeOwned,
        value::{self, StrDeserializer},
    },
};

pub use read::{SettingsFile, load};
pub use write::{keys_table, save};

use crate::{
    games::giraffe::rules::{ControlMode, album::Look},
    ui::{Action, Key, ThemeName},
};

/// The colours to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Colours {
    /// Those that the terminal announces, and none under `NO_COLOR`.
    #[default]
    #[serde(rename = "auto")]
    Auto,
    #[serde(rename = "truecolor", alias = "truecolour", alias = "24bit")]
    True,
    #[serde(rename = "256")]
    Indexed,
}

/// How the player likes the arcade.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub theme: ThemeName,
    pub colours: Colours,
    pub control: ControlMode,
    pub reduced_motion: bool,
    pub bell: bool,
    pub sound: bool,
    /// The named giraffe whose look the player wears.
    pub worn: Option<Look>,
}

/// One field of [`Settings`], as the file and the settings screen present it.
#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub title: &'static str,
    pub help: &'static str,
    pub choices: &'static [&'static str],
    /// Gives the field the value that a word in its standard spelling names, if it names one.
    set: fn(Settings, &str) -> Option<Settings>,
}

const OFF_OR_ON: &[&str] = &["off", "on"];

pub const SETTINGS: &[Setting] = &[
    Setting {
        name: "theme",
        title: "Theme",
        help: "In every theme, things differ by shape as well as by colour.",
        choices: &["dark", "light", "high-contrast", "monochrome"],
        set: |settings, word| Some(Settings { theme: variant(word)?, ..settings }),
    },
    Setting {
        name: "colours",
        title: "Colours",
        help: "Auto uses what the terminal announces, and obeys NO_COLOR.",
        choices: &["auto", "truecolor", "256"],
        set: |settings, word| Some(Settings { colours: variant(word)?, ..settings }),
    },
    Setting {
        name: "control",
        title: "Stretching",
        help: "Toggle needs no holding: press to stretch, and again to shrink.",
        choices: &["hold", "toggle"],
        set: |settings, word| Some(Settings { control: variant(word)?, ..settings }),
    },
    Setting {
        name: "reduced_motion",
        title: "Reduced motion",
        help: "No wind, drifting clouds, lunges or floating numbers.",
        choices: OFF_OR_ON,
        set: |settings, word| Some(Settings { reduced_motion: boolean(word)?, ..settings }),
    },
    Setting {
        name: "bell",
        title: "Bell on a kiss",
        help: "Rings the terminal's bell.",
        choices: OFF_OR_ON,
        set: |settings, word| Some(Settings { bell: boolean(word)?, ..settings }),
    },
    SOUND,
    WEAR,
];

/// The one setting that has a key of its own.
pub const SOUND: Setting = Setting {
    name: "sound",
    title: "Sound",
    help: "Soft notes for kisses, blows and endings.",
    choices: OFF_OR_ON,
    set: |settings, word| Some(Settings { sound: boolean(word)?, ..settings }),
};

/// The setting that is chosen in the album. After `none`, its choices are in the album's order.
pub const WEAR: Setting = Setting {
    name: "wear",
    title: "Wear",
    help: "The look of a giraffe in the album.",
    choices: &[
        "none",
        "top-hat",
        "moustache",
        "monocle",
        "sunglasses",
        "flower",
        "bow-tie",
        "eyepatch",
        "snorkel",
        "chef-hat",
        "viking-helmet",
        "wizard-hat",
        "nightcap",
    ],
    set: |settings, word| {
        let mut looks = Look::ALL.map(Some).into_iter().chain([None]);
        Some(Settings { worn: looks.find(|&look| wear_choice(look) == word)?, ..settings })
    },
};

/// The choice of [`WEAR`] that stands for a look, or for none.
pub fn wear_choice(look: Option<Look>) -> &'static str {
    WEAR.choices[look.map_or(0, |look| look as usize + 1)]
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

impl Settings {
    /// The choice that a setting has.
    pub fn get(self, setting: &Setting) -> &'static str {
        let is_current = |choice: &&str| self.with(setting, choice) == Some(self);
        setting.choices.iter().copied().find(is_current).unwrap_or_default()
    }

    /// These settings with one changed, if the word is one of its values in any spelling.
    pub fn with(self, setting: &Setting, word: &str) -> Option<Self> {
        let word = word.trim().to_lowercase().replace([' ', '_'], "-");
        (setting.set)(self, &word)
    }
}

/// The variant of an enum that a word names, if it names one.
fn variant<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<value::Error>::new(word)).ok()
}

/// The truth value that a word stands for, if it is one.
fn boolean(word: &str) -> Option<bool> {
    match word {
        "true" | "on" | "yes" => Some(true),
        "false" | "off" | "no" => Some(false),
        _ => None,
    }
}

/// The standard spelling of a setting's or an action's name.
fn standard_name(typed: &str) -> String {
    typed.to_lowercase().replace('-', "_").replace("colors", "colours")
}
