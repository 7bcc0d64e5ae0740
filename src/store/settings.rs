//! The settings, and the TOML file that people may edit.

use std::{fs, io, ops::Range, path::Path};

use clap::ValueEnum;
use toml_edit::{Document, Value};

use super::{FileError, read_text, stage};
use crate::{giraffe::ControlMode, text, ui::ThemeName};

/// The colours to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Colours {
    /// Those that the terminal announces, and none under `NO_COLOR`.
    #[default]
    Auto,
    /// 24-bit colour.
    #[value(name = "truecolor", aliases = ["truecolour", "24bit"])]
    True,
    /// The 256 colours of xterm.
    #[value(name = "256")]
    Indexed,
}

/// A setting that is on or off.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Switch {
    #[value(aliases = ["off", "no"])]
    False,
    #[value(aliases = ["on", "yes"])]
    True,
}

/// How the player likes the arcade.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub theme: ThemeName,
    pub colours: Colours,
    pub control: ControlMode,
    pub reduced_motion: bool,
    pub bell: bool,
}

/// One of the settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Theme,
    Colours,
    Control,
    ReducedMotion,
    Bell,
}

impl Key {
    pub const ALL: [Self; 5] =
        [Self::Theme, Self::Colours, Self::Control, Self::ReducedMotion, Self::Bell];

    /// Its name in the file.
    fn name(self) -> &'static str {
        ["theme", "colours", "control", "reduced_motion", "bell"][self as usize]
    }

    /// The values that it can take.
    pub fn choices(self) -> Vec<String> {
        fn all<T: ValueEnum>() -> Vec<String> {
            T::value_variants().iter().map(name_of).collect()
        }
        match self {
            Self::Theme => all::<ThemeName>(),
            Self::Colours => all::<Colours>(),
            Self::Control => all::<ControlMode>(),
            Self::ReducedMotion | Self::Bell => all::<Switch>(),
        }
    }
}

fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
}

impl Settings {
    /// A setting's value, as the file spells it.
    pub fn get(self, key: Key) -> String {
        match key {
            Key::Theme => name_of(&self.theme),
            Key::Colours => name_of(&self.colours),
            Key::Control => name_of(&self.control),
            Key::ReducedMotion => self.reduced_motion.to_string(),
            Key::Bell => self.bell.to_string(),
        }
    }

    /// Sets a setting from its spelling, and says whether that was one of its values.
    pub fn set(&mut self, key: Key, value: &str) -> bool {
        fn read<T: ValueEnum>(value: &str) -> Option<T> {
            T::from_str(&value.trim().replace([' ', '_'], "-"), true).ok()
        }
        let is_on = read::<Switch>(value).map(|switch| switch == Switch::True);
        match key {
            Key::Theme => read(value).map(|theme| self.theme = theme),
            Key::Colours => read(value).map(|colours| self.colours = colours),
            Key::Control => read(value).map(|control| self.control = control),
            Key::ReducedMotion => is_on.map(|is_on| self.reduced_motion = is_on),
            Key::Bell => is_on.map(|is_on| self.bell = is_on),
        }
        .is_some()
    }
}

/// What a file's text holds.
#[derive(Default)]
struct Contents {
    settings: Settings,
    /// Where each value stands in the text.
    places: Vec<(Key, Range<usize>)>,
    /// What is wrong, line by line.
    faults: Vec<String>,
}

fn parse(text: &str) -> Contents {
    let mut contents = Contents::default();
    let mut fault = |place: Option<Range<usize>>, cause: &str| {
        let before = text.bytes().take(place.map_or(0, |place| place.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        contents.faults.push(format!("line {line}: {cause}"));
    };
    // TOML wants `true` in lower case. Folding ASCII alone keeps every place where it is.
    let document = match Document::parse(text.to_ascii_lowercase()) {
        Ok(document) => document,
        Err(error) => {
            fault(error.span(), error.message());
            return contents;
        }
    };
    for (name, item) in document.iter().take(Key::ALL.len() * 2) {
        let place = document.key(name).and_then(toml_edit::Key::span);
        let spelled = name.replace('-', "_").replace("colors", "colours");
        let Some(key) = Key::ALL.into_iter().find(|key| key.name() == spelled) else {
            let known = Key::ALL.map(Key::name).join(", ");
            fault(
                place,
                &format!("there is no setting '{}'; there are {known}", text::clip(name, 40)),
            );
            continue;
        };
        let value = match item.as_value() {
            Some(Value::String(value)) => value.value().as_str(),
            _ => item.span().and_then(|span| text.get(span)).unwrap_or_default(),
        };
        if contents.places.iter().any(|&(earlier, _)| earlier == key) {
            fault(place, &format!("{} is set twice", key.name()));
        } else if contents.settings.set(key, value) {
            contents.places.extend(item.span().map(|span| (key, span)));
        } else {
            let (value, choices) = (text::clip(value, 40), key.choices().join(", "));
            fault(place, &format!("{name} can't be '{value}'; it is one of {choices}"));
        }
    }
    contents
}

fn read_if_present(path: &Path) -> Result<String, FileError> {
    match read_text(path) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(String::new())
        }
        other => other.map_err(|error| FileError::new(path, error)),
    }
}

/// The settings that a file gives, with the defaults for the rest, and what is wrong with it.
pub fn load(path: &Path) -> (Settings, Option<FileError>) {
    match read_if_present(path).map(|text| parse(&text)) {
        Ok(Contents { settings, faults, .. }) => {
            (settings, (!faults.is_empty()).then(|| FileError::new(path, faults.join("; "))))
        }
        Err(error) => (Settings::default(), Some(error)),
    }
}

/// Saves one setting, changing nothing else in the file. A file with a fault is left alone.
pub fn save(path: &Path, key: Key, settings: Settings) -> Result<(), FileError> {
    let mut text = read_if_present(path)?;
    let contents = parse(&text);
    if let Some(fault) = contents.faults.first() {
        return Err(FileError::new(path, fault));
    }
    let value = match key {
        Key::ReducedMotion | Key::Bell => settings.get(key),
        _ => format!("\"{}\"", settings.get(key)),
    };
    if let Some((_, place)) = contents.places.into_iter().find(|&(placed, _)| placed == key) {
        text.replace_range(place, &value);
    } else {
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let unfinished = if text.is_empty() || text.ends_with('\n') { "" } else { newline };
        text = format!("{text}{unfinished}{} = {value}{newline}", key.name());
    }
    replace(path, &text).map_err(|error| FileError::new(path, error.kind()))
}

/// Replaces a file in one step, through any link to it and with the permissions that it had.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let staged = stage(target.parent().unwrap_or(&target), text)?;
    match fs::metadata(&target).map(|existing| existing.permissions()) {
        Ok(permissions) if permissions.readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(permissions) => staged.as_file().set_permissions(permissions)?,
        Err(_) => {}
    }
    staged.persist(target).map(drop).map_err(io::Error::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../tests/samples/settings-v1.toml");
    const SAMPLED: Settings = Settings {
        theme: ThemeName::HighContrast,
        colours: Colours::Indexed,
        control: ControlMode::Toggle,
        reduced_motion: true,
        bell: true,
    };

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let saved = [
            SAMPLE.to_string(),
            format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
            SAMPLE.to_uppercase(),
            SAMPLE.replace("high-contrast", "High Contrast").replace("\"256\"", "256"),
        ];
        for text in saved {
            let contents = parse(&text);
            assert_eq!((contents.settings, contents.faults), (SAMPLED, vec![]), "{text}");
        }
    }

    #[test]
    fn saving_changes_one_value_and_nothing_else() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "\u{feff}# Mine, ü\r\nTheme = 'Light' # by day\r\n# the end").unwrap();
        save(file.path(), Key::Theme, SAMPLED).unwrap();
        save(file.path(), Key::Bell, SAMPLED).unwrap();
        let saved = "\u{feff}# Mine, ü\r\nTheme = \"high-contrast\" # by day\r\n# the end\r\nbell = true\r\n";
        assert_eq!(fs::read_to_string(&file).unwrap(), saved);
    }

    #[test]
    fn a_fault_is_named_with_its_line_and_the_file_left_alone() {
        for (text, named) in [
            ("bell = true\nthem = 'dark'", "line 2: there is no setting 'them'"),
            ("\n\ntheme = 'pink'", "line 3: theme can't be 'pink'; it is one of dark, light"),
            ("bell = true\ntheme = ", "line 2: "),
            ("[theme]\nname = 'dark'", "line 1: theme can't be"),
        ] {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, text).unwrap();
            let error = load(file.path()).1.unwrap().to_string();
            assert!(error.contains(named), "{error}");
            assert!(save(file.path(), Key::Bell, SAMPLED).is_err());
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }
}
