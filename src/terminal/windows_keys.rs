//! Mends two things in the keys that a Windows console reports.
//!
//! - A paste arrives as keys, all at once: `a` down, `a` up, Enter down, Enter up, `q` down, `q` up.
//!   That becomes one `Paste("a\nq")`, so that its `q` does not quit.
//! - A character that is typed by its code, such as Alt+0235, arrives as a release with no press.

use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};

use crate::ui::Key;

/// Nobody lets a key go and presses another within this time of pressing the first.
const FASTER_THAN_TYPING: Duration = Duration::from_millis(3);
/// A long paste comes in pieces, which may be this far apart.
const LONGEST_GAP_IN_PASTE: Duration = Duration::from_millis(50);
/// A dead key may also arrive as a release alone, and types nothing by itself.
const ACCENTS: &str = "´¨¸¯ˇ˘˙˚˛˝΄΅";

#[derive(Default)]
pub struct WindowsKeys {
    /// The characters whose keys are down.
    down: Vec<char>,
}

impl WindowsKeys {
    /// The inputs that `first` stands for, with any that came straight after it. `read_within`
    /// returns the next input, if it arrives within the given time.
    pub fn mend(
        &mut self,
        first: Input,
        mut read_within: impl FnMut(Duration) -> Option<Input>,
    ) -> Vec<Input> {
        let mut inputs = Vec::new();
        let mut text = String::new();
        let mut is_paste = false;
        let mut next = Some(first);
        while let Some(input) = next.take_if(|input| is_text_or_release(input)) {
            let was_all_up = self.down.is_empty();
            if let Some(character) = self.track(input, &mut inputs) {
                is_paste |= was_all_up && !text.is_empty();
                text.push(character);
            }
            if !text.is_empty() {
                next =
                    read_within(if is_paste { LONGEST_GAP_IN_PASTE } else { FASTER_THAN_TYPING });
            }
        }
        if is_paste {
            inputs = vec![Input::Paste(text)];
        }
        if next == Some(Input::FocusLost) {
            self.down.clear();
        }
        inputs.extend(next);
        inputs
    }

    /// Adds `input` to `inputs`, after any press that it lacks. Returns the character that it types.
    fn track(&mut self, input: Input, inputs: &mut Vec<Input>) -> Option<char> {
        let character = input.as_key_event().and_then(character_of);
        let typed = match character {
            Some(pressed) if input.is_key_press() => {
                self.down.retain(|&held| held != pressed);
                self.down.push(pressed);
                Some(pressed)
            }
            // Shift may have come up first, so a key can go down as `!` and come up as `1`.
            Some(released) if !self.down.is_empty() => {
                let index = self.down.iter().position(|&held| held == released);
                self.down.remove(index.unwrap_or(0));
                None
            }
            Some(coded) if !coded.is_ascii() && !ACCENTS.contains(coded) => {
                inputs.push(Input::Key(KeyCode::Char(coded).into()));
                Some(coded)
            }
            _ => None,
        };
        inputs.push(input);
        typed
    }
}

fn is_text_or_release(input: &Input) -> bool {
    input.is_key_release() || input.as_key_event().and_then(character_of).is_some()
}

/// The character that `key` would be in pasted text.
fn character_of(key: KeyEvent) -> Option<char> {
    match (key.code, key.modifiers) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, _) => Some('\t'),
        (KeyCode::Char(character), _) if Key::from(key).is_text() => Some(character),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release};

    use super::*;

    /// Inputs written like `+a -a`: `a` goes down and comes up. `¶` is Enter and `↑` is an arrow.
    fn inputs(written: &str) -> Vec<Input> {
        let input = |word: &str| {
            let kind = if word.starts_with('+') { Press } else { Release };
            let code = match word[1..].parse().unwrap() {
                '¶' => KeyCode::Enter,
                '↑' => KeyCode::Up,
                character => KeyCode::Char(character),
            };
            Input::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        };
        written.split_whitespace().map(input).collect()
    }

    /// What `mend` makes of `bursts`, which `|` divides. The inputs of one burst arrive together.
    fn mended(bursts: &str) -> Vec<Input> {
        let mut keys = WindowsKeys::default();
        let mut result = Vec::new();
        for burst in bursts.split('|') {
            let mut waiting = inputs(burst).into_iter();
            while let Some(first) = waiting.next() {
                result.extend(keys.mend(first, |_| waiting.next()));
            }
        }
        result
    }

    #[test]
    fn keys_that_come_all_at_once_are_one_paste() {
        assert_eq!(mended("+a -a +¶ -¶ -× +q -q"), [Input::Paste("a\n×q".into())]);
        assert_eq!(mended("+q -q +q -q"), [Input::Paste("qq".into())]);
    }

    #[test]
    fn typed_held_and_simultaneous_keys_stay_keys() {
        for typed in ["+a -a | +¶ -¶", "+w +w +w | -w", "+w +i +↑ | -i -w", "+2 | -é", "-¶ | -´"]
        {
            assert_eq!(mended(typed), inputs(&typed.replace('|', "")), "{typed}");
        }
    }

    #[test]
    fn a_character_that_is_typed_by_its_code_gets_a_press() {
        assert_eq!(mended("+o | -o | -ë"), inputs("+o -o +ë -ë"));
    }
}
