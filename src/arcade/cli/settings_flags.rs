//! The flags that stand for settings.

use clap::{Args, ValueEnum, builder::PossibleValue};

use crate::{
    app::settings::{Colours, Settings},
    games::giraffe::rules::ControlMode,
    ui::ThemeName,
};

/// Flags that win over the settings file.
#[derive(Args)]
#[command(next_help_heading = "Settings (these win over the settings file)")]
pub struct SettingsFlags {
    /// The colours of text and charts
    #[arg(long, global = true, ignore_case = true)]
    theme: Option<ThemeName>,
    /// How many colours to use
    #[arg(long, alias = "colors", global = true, ignore_case = true)]
    colours: Option<Colours>,
    /// Press the key to stretch and again to shrink, with no holding
    #[arg(long, global = true, overrides_with = "hold")]
    toggle: bool,
    /// Hold the key to stretch
    #[arg(long, global = true)]
    hold: bool,
    /// Leave out motion that is only decoration
    #[arg(long, global = true, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    reduced_motion: Option<bool>,
    /// Ring the bell on a kiss
    #[arg(long, global = true, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    bell: Option<bool>,
    /// Play sounds
    #[arg(long, global = true, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    sound: Option<bool>,
}

impl SettingsFlags {
    /// Some settings with these flags laid over them.
    pub fn over(&self, settings: Settings) -> Settings {
        let control =
            self.toggle.then_some(ControlMode::Toggle).or(self.hold.then_some(ControlMode::Hold));
        Settings {
            theme: self.theme.unwrap_or(settings.theme),
            colours: self.colours.unwrap_or(settings.colours),
            control: control.unwrap_or(settings.control),
            reduced_motion: self.reduced_motion.unwrap_or(settings.reduced_motion),
            bell: self.bell.unwrap_or(settings.bell),
            sound: self.sound.unwrap_or(settings.sound),
            ..settings
        }
    }
}

impl ValueEnum for ThemeName {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dark, Self::Light, Self::HighContrast, Self::Monochrome]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Dark => "dark".into(),
            Self::Light => "light".into(),
            Self::HighContrast => "high-contrast".into(),
            Self::Monochrome => PossibleValue::new("monochrome").alias("mono"),
        })
    }
}

impl ValueEnum for Colours {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Auto, Self::True, Self::Indexed]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Auto => PossibleValue::new("auto")
                .help("Those that the terminal announces, and none under NO_COLOR"),
            Self::True => PossibleValue::new("truecolor")
                .aliases(["truecolour", "24bit"])
                .help("24-bit colour"),
            Self::Indexed => PossibleValue::new("256").help("The 256 colours of xterm"),
        })
    }
}
