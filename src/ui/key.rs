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

    /// Refuses a key that most terminals keep to themselves, or send as they do some other key.
    pub fn check_is_sent(self) -> Result<(), String> {
        use KeyCode::{BackTab, Backspace, Char, Enter, Esc, F, Tab};
        let has_control = self.modifiers.contains(KeyModifiers::CONTROL);
        let is_sent = match self.code {
            _ if self.modifiers.contains(KeyModifiers::SUPER) => false,
            // The console reports keys, and not the bytes that stand for them.
            _ if cfg!(windows) => true,
            // With a modifier, these read as part of an escape sequence or as a cursor's position.
            Esc | BackTab | Char('[') | F(3) => self.modifiers.is_empty(),
            // These have a control character that no other key has.
            Char('a'..='h' | 'j'..='l' | 'n'..='z' | '4'..='7' | ' ') => true,
            Char(_) | Enter | Tab | Backspace => !has_control,
            F(number) => number <= 20,
            _ => true,
        };
        if is_sent { Ok(()) } else { Err(format!("most terminals can't send {self}")) }
    }

    /// Warns of a digit or a sign that is written with Shift or `AltGr`. It is read as that very
    /// character, though on many keyboards those keys type another.
    pub fn spelling_warning(typed: &str) -> Option<String> {
        let event = parse_event(typed)?;
        let character = event.code.as_char()?;
        let is_sign = character.is_ascii_punctuation();
        let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
        let depends_on_layout = has_shift && (is_sign || character.is_ascii_digit())
            || is_sign && event.modifiers == ALT_GR;
        depends_on_layout.then(|| {
            let typed = text::clip(typed, 24);
            let key = Self::from(event);
            format!("'{typed}' differs by keyboard, and is read as {key}: write what it types")
        })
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

/// The key and the modifiers that a name or a label spells.
fn parse_event(typed: &str) -> Option<KeyEvent> {
    let label = LABELS.iter().find(|(label, _)| label.eq_ignore_ascii_case(typed));
    let name = label.map_or(typed, |(_, name)| name).to_lowercase();
    // crokey reads no character beyond ASCII.
    if let Ok(letter) = name.parse::<char>()
        && !text::is_control(letter)
    {
        return Some(KeyCode::Char(letter).into());
    }
    // The last character is the key, even if it is a sign that could join two words.
    let name = name.trim();
    let (start, last) = name.split_at(name.char_indices().last()?.0);
    let name = start.replace([' ', '_'], "").replace('+', "-") + last;
    let keys = crokey::parse(&name.replace("escape", "esc").replace("return", "enter")).ok()?;
    let OneToThree::One(code) = keys.codes else { return None };
    let is_control = code.as_char().is_some_and(text::is_control);
    (!is_control).then(|| KeyEvent::new(code, keys.modifiers))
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
        ] {
            let key: Key = typed.parse().unwrap();
            assert_eq!(key.to_string(), label);
            assert_eq!([label.parse(), key.name().parse()], [Ok(key), Ok(key)]);
        }
    }

    #[test]
    fn a_key_that_may_type_some_other_character_gets_a_warning() {
        for typed in ["shift-/", "Shift+1", "alt-shift-=", "ctrl-alt-/"] {
            assert!(Key::spelling_warning(typed).unwrap().contains("by keyboard"), "{typed}");
        }
        assert_eq!(["?", "shift-w", "alt-/"].map(Key::spelling_warning), [None, None, None]);
    }

    #[cfg(unix)]
    #[test]
    fn a_key_that_a_terminal_sends_as_another_is_known() {
        let is_sent = |name: &str| name.parse::<Key>().unwrap().check_is_sent().is_ok();
        let lost =
            "ctrl-/ ctrl-m ctrl-i ctrl-[ ctrl-1 ctrl-+ ctrl-enter alt-esc alt-[ alt-f3 cmd-p";
        assert_eq!(lost.split(' ').find(|name| is_sent(name)), None);
        let sent = "/ m [ f3 esc backtab ctrl-h ctrl-space ctrl-7 ctrl-up alt-m alt-+ alt-enter";
        assert_eq!(sent.split(' ').find(|name| !is_sent(name)), None);
    }

    #[test]
    fn what_is_no_key_or_is_reserved_is_refused() {
        for typed in ["", "spcae", "a-b", "\x1b", "alt-\x1b", "f99", "ctrl-c", "Ctrl+Z"] {
            assert!(typed.parse::<Key>().is_err(), "{typed:?}");
        }
    }
}
