//! Asking for key releases, without losing typed characters or leaving a release to the shell.

use std::{
    env,
    time::{Duration, Instant},
};

use crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyboardEnhancementFlags,
    ModifierKeyCode::{IsoLevel3Shift, IsoLevel5Shift, LeftControl, RightControl},
    MouseEventKind,
};

/// How long a tap keeps a key or a button down, at most.
const LONGEST_TAP: Duration = Duration::from_millis(200);

/// Whether `TERM` names a terminal that reports key releases. Asking the terminal itself would hold
/// up input for two seconds wherever nothing answers.
pub fn expects_releases() -> bool {
    matches!(
        env::var("TERM").as_deref(),
        Ok("xterm-kitty" | "xterm-ghostty" | "alacritty" | "foot")
    )
}

/// What the terminal should report, given the input so far.
#[derive(Default)]
pub struct ReleaseReporting {
    pub is_wanted: bool,
    /// Whether Ctrl or `AltGr` is waiting for its key.
    is_modifier_pending: bool,
    /// The last press whose release the terminal was asked to report.
    last_press: Option<Instant>,
}

impl ReleaseReporting {
    /// Call this with every `input`, and the time `at` which it was read.
    pub fn observe(&mut self, input: &Event, at: Instant) {
        match input {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                match key.code {
                    KeyCode::Modifier(
                        LeftControl | RightControl | IsoLevel3Shift | IsoLevel5Shift,
                    ) => self.is_modifier_pending = true,
                    KeyCode::Modifier(_) => {}
                    _ => self.is_modifier_pending = false,
                }
                if self.is_wanted {
                    self.last_press = Some(at);
                }
            }
            Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Down(_)) => {
                self.last_press = Some(at);
            }
            _ => {}
        }
    }

    /// The kitty keyboard flags to have pushed now.
    ///
    /// Only all of them together promise a release for every key. But then the terminal sends the
    /// bare key, and crossterm drops the fields that say what it means in the layout: `?` for
    /// `AltGr`+W in Brazil, Ctrl+C for Ctrl+ψ in Greece. So the key after those modifiers is left
    /// to the terminal to translate.
    pub fn flags(&self) -> KeyboardEnhancementFlags {
        if !self.is_wanted {
            KeyboardEnhancementFlags::empty()
        } else if self.is_modifier_pending {
            KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        } else {
            KeyboardEnhancementFlags::all()
        }
    }

    /// Until when a release may still arrive, although the terminal has been told to stop. However
    /// slow the link, a release follows its press by no more than the length of the tap.
    pub fn last_release_due(&self) -> Option<Instant> {
        self.last_press.map(|at| at + LONGEST_TAP)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyModifiers, MouseButton, MouseEvent};

    use super::*;

    #[test]
    fn a_release_is_waited_for_only_if_it_was_asked_for() {
        let key = Event::Key(KeyCode::Char('q').into());
        let now = Instant::now();
        let kind = MouseEventKind::Down(MouseButton::Left);
        let click =
            Event::Mouse(MouseEvent { kind, column: 1, row: 1, modifiers: KeyModifiers::NONE });
        for (is_wanted, input, is_due) in
            [(false, &key, false), (true, &key, true), (false, &click, true)]
        {
            let mut reporting = ReleaseReporting { is_wanted, ..ReleaseReporting::default() };
            reporting.observe(input, now);
            assert_eq!(reporting.last_release_due(), is_due.then_some(now + LONGEST_TAP));
        }
    }
}
