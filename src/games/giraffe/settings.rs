//! The giraffe game's own settings.

use super::rules::{ControlMode, album::Look};
use crate::app::settings::{Flag, Setting, SettingRow, Settings};

pub const CONTROL: Setting = Setting {
    name: "control",
    choices: &["hold", "toggle"],
    aliases: &[],
    row: Some(SettingRow {
        title: "Stretching",
        help: "Toggle needs no holding: press to stretch, and again to shrink.",
        position: 30,
    }),
    flag: Some(Flag::EachChoice(&[
        "Hold the key to stretch",
        "Press the key to stretch and again to shrink, with no holding",
    ])),
};

pub const BELL: Setting = Setting::switch(
    "bell",
    SettingRow { title: "Bell on a kiss", help: "Rings the terminal's bell.", position: 50 },
    "Ring the bell on a kiss",
);

/// The look that the player wears, which is chosen in the album. After `none`, its choices are in
/// the order of `Look::ALL`.
pub const WEAR: Setting = Setting {
    name: "wear",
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
    aliases: &[],
    row: None,
    flag: None,
};

pub fn control_mode(settings: &Settings) -> ControlMode {
    if settings.get(&CONTROL) == "toggle" { ControlMode::Toggle } else { ControlMode::Hold }
}

pub fn worn_look(settings: &Settings) -> Option<Look> {
    Look::ALL.into_iter().find(|&look| wear_choice(Some(look)) == settings.get(&WEAR))
}

/// The choice of [`WEAR`] that stands for `look`.
pub fn wear_choice(look: Option<Look>) -> &'static str {
    WEAR.choices[look.map_or(0, |look| look as usize + 1)]
}
