//! One key, as it is pressed, written in the settings and shown on screen.

use std::{fmt, str::FromStr};

use crokey::{KeyCombination, OneToThree};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::text;

/// A key with any of Ctrl, Alt and Super. Shift and Caps Lock make no difference to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

/// Keys whose label on screen is not their name in the settings.
const LABELS: [(&str, &str); 8] = [
    ("↑", "up"),
    ("↓", "down"),
    ("←", "left"),
    ("→", "right"),
    ("PgUp", "pageup"),
    ("PgDn", "pagedown"),
    ("Shift+Tab", "backtab"),
    ("Del", "delete"),
];

const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// What Windows and the kitty protocol report for the C, Z and L keys in the usual layouts for
/// Russian, Greek, Hebrew, Arabic, Persian, Thai, Lao, Khmer, Armenian, Georgian and Hindi.
const IN_OTHER_SCRIPTS: [(Key, &str); 3] =
    [(Key::QUIT, "сψבؤزแແចչცम"), (Key::SUSPEND, "яζזئظผຜឋժზ\u{946}"), (Key::REDRAW, "дλךمสສលհლत")];

impl Key {
    /// The keys that quit, suspend and redraw, whatever the settings say.
    pub const QUIT: Self = Self::control('c');
    pub const SUSPEND: Self = Self::control('z');
    pub const REDRAW: Self = Self::control('l');

    /// The keys that leave and confirm a text field, whatever the settings say.
    pub const ESC: Self = Self { code: KeyCode::Esc, modifiers: KeyModifiers::NONE };
    pub const ENTER: Self = Self { code: KeyCode::Enter, modifiers: KeyModifiers::NONE };

    const fn control(letter: char) -> Self {
        Self { code: KeyCode::Char(letter), modifiers: KeyModifiers::CONTROL }
    }

    /// Whether it types a character in a text field.
    pub fn is_text(self) -> bool {
        self.code.as_char().is_some() && self.modifiers.is_empty()
    }

    /// Its name in the settings.
    pub fn name(self) -> String {
        match self.code {
            KeyCode::Char('-') if self.is_text() => "-".into(),
            code => KeyCombination::one_key(code, self.modifiers).to_string().to_lowercase(),
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(KeyEvent { code, modifiers, .. }: KeyEvent) -> Self {
        let code = match code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)),
            KeyCode::Tab if modifiers.contains(KeyModifiers::SHIFT) => KeyCode::BackTab,
            other => other,
        };
        let modifiers = modifiers - KeyModifiers::SHIFT;
        match code.as_char() {
            // Windows reports AltGr as Ctrl and Alt, along with the character that it typed.
            Some(typed)
                if modifiers == ALT_GR && typed != ' ' && !typed.is_ascii_alphanumeric() =>
            {
                Self { code, modifiers: KeyModifiers::NONE }
            }
            Some(letter) if modifiers == KeyModifiers::CONTROL => {
                let fixed = IN_OTHER_SCRIPTS.iter().find(|(_, letters)| letters.contains(letter));
                fixed.map_or(Self { code, modifiers }, |&(key, _)| key)
            }
            _ => Self { code, modifiers },
        }
    }
}

impl FromStr for Key {
    type Err = String;

    /// Reads a key's name or its label.
    fn from_str(typed: &str) -> Result<Self, String> {
        match parse_event(typed).map(Self::from) {
            Some(key @ (Self::QUIT | Self::SUSPEND | Self::REDRAW)) => {
                Err(format!("{key} can't be given another use"))
            }
            Some(key) => Ok(key),
            None => Err(format!(
                "there is no key '{}'; keys are like \"w\", \"space\", \"f2\" and \"ctrl-p\"",
                text::clip(typed, 24)
            )),
        }
    }
}

/// The key and the modifiers that a name or a label spells: `Ctrl + P`, `alt-ц` or `PgUp`.
fn parse_event(typed: &str) -> Option<KeyEvent> {
    if typed == " " {
        return Some(KeyCode::Char(' ').into());
    }
    let label = LABELS.iter().find(|(label, _)| label.eq_ignore_ascii_case(typed));
    let name = label.map_or(typed, |(_, name)| name).trim().to_lowercase();
    // The last character is never a separator: `ctrl-+` is Ctrl with the plus key.
    let last = name.chars().last().filter(|&last| !text::is_control(last))?;
    let start = name.strip_suffix(last)?.replace([' ', '_'], "").replace('+', "-");
    if start.is_empty() || start.ends_with('-') {
        // crokey reads only ASCII, so it is given the modifiers with a stand-in for the character.
        let modifiers = crokey::parse(&format!("{start}a")).ok()?;
        let is_one_key = matches!(modifiers.codes, OneToThree::One(_));
        return is_one_key.then(|| KeyEvent::new(KeyCode::Char(last), modifiers.modifiers));
    }
    let name = format!("{start}{last}").replace("escape", "esc").replace("return", "enter");
    let keys = crokey::parse(&name).ok()?;
    let OneToThree::One(code) = keys.codes else { return None };
    Some(KeyEvent::new(code, keys.modifiers))
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = self.name();
        match (LABELS.iter().find(|(_, labelled)| *labelled == name), name.chars().count()) {
            (Some((label, _)), _) => formatter.write_str(label),
            (None, 1) => formatter.write_str(&name),
            (None, _) => {
                let parts: Vec<String> = name.split('-').map(text::capitalised).collect();
                formatter.write_str(&parts.join("+"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_back_from_its_name_and_from_its_label() {
        for (typed, label) in [
            ("W", "w"),
            ("Ц", "ц"),
            (" ", "Space"),
            ("Page Up", "PgUp"),
            ("shift-tab", "Shift+Tab"),
            ("Escape", "Esc"),
            ("ctrl + p", "Ctrl+P"),
            ("alt-f2", "Alt+F2"),
            ("+", "+"),
            ("ctrl-+", "Ctrl++"),
            ("alt-_", "Alt+_"),
            ("alt--", "Alt+Hyphen"),
            ("minus", "-"),
            ("up", "↑"),
            ("alt-ц", "Alt+Ц"),
            ("ctrl-ö", "Ctrl+Ö"),
            ("ctrl-竜", "Ctrl+竜"),
        ] {
            let key: Key = typed.parse().unwrap();
            assert_eq!(key.to_string(), label);
            assert_eq!([label.parse(), key.name().parse()], [Ok(key), Ok(key)]);
        }
    }

    #[test]
    fn what_is_no_key_or_is_reserved_is_refused() {
        for typed in ["", "spcae", "a-b", "b-a", "\x1b", "alt-\x1b", "f99", "ctrl-c", "Ctrl+Z"] {
            assert!(typed.parse::<Key>().is_err(), "{typed:?}");
        }
    }
}
