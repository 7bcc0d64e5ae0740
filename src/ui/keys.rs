//! Key bindings as data: one table feeds a screen's handler, its footer and its help.

use crossterm::event::{KeyCode, KeyModifiers};

use super::Input;

/// How a binding is described to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// The keys, as printed on them.
    pub keys: &'static str,
    /// A word or two for the footer; empty to appear in the help alone.
    pub brief: &'static str,
    /// A phrase for the help.
    pub detail: &'static str,
}

/// Some related keys, the action of each, and their description.
pub struct Binding<Action: 'static> {
    actions: &'static [(KeyCode, Action)],
    hint: Hint,
}

/// A row for a table of bindings.
pub const fn bind<Action>(
    keys: &'static str,
    brief: &'static str,
    detail: &'static str,
    actions: &'static [(KeyCode, Action)],
) -> Binding<Action> {
    Binding { actions, hint: Hint { keys, brief, detail } }
}

/// The action that a table gives to an input. Letters match in either case, for Caps Lock.
pub fn action<Action: Copy>(table: &[Binding<Action>], input: &Input) -> Option<Action> {
    let Input::Key(key) = input else { return None };
    if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) {
        return None;
    }
    let pressed = match key.code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    let mut actions = table.iter().flat_map(|binding| binding.actions);
    actions.find(|(code, _)| *code == pressed).map(|&(_, action)| action)
}

/// The descriptions of a table's bindings.
pub fn hints<Action>(table: &[Binding<Action>]) -> Vec<Hint> {
    table.iter().map(|binding| binding.hint).collect()
}

/// The position some steps on in a list that wraps round.
pub fn cycle(position: usize, steps: isize, length: usize) -> usize {
    (position + length).saturating_add_signed(steps).checked_rem(length).unwrap_or(0)
}

/// The choice some steps on from the current one, wrapping round.
pub fn cycle_among<T: Copy + PartialEq>(choices: &[T], current: T, steps: isize) -> T {
    let position = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices.get(cycle(position, steps, choices.len())).copied().unwrap_or(current)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossterm::event::KeyEvent;

    const TABLE: &[Binding<u8>] = &[bind("r", "again", "Go again", &[(KeyCode::Char('r'), 1)])];

    #[test]
    fn caps_lock_is_ignored_but_control_is_not() {
        let press = |letter, held| Input::Key(KeyEvent::new(KeyCode::Char(letter), held));
        assert_eq!(action(TABLE, &press('R', KeyModifiers::SHIFT)), Some(1));
        assert_eq!(action(TABLE, &press('r', KeyModifiers::CONTROL)), None);
    }

    #[test]
    fn lists_wrap_both_ways() {
        assert_eq!([cycle(0, -1, 3), cycle(2, 1, 3), cycle(0, 1, 0)], [2, 0, 0]);
    }
}
