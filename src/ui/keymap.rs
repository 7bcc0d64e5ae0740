//! Named actions and their keys. One table of bindings feeds a screen's input, footer and help.

use std::collections::BTreeMap;

use super::{
    Key,
    actions::{BACK, CONFIRM},
};

/// Something that a key can do, under the name that it has in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub name: &'static str,
    default_keys: &'static [&'static str],
    /// Whether its key is held down, and not just pressed.
    pub is_held: bool,
    /// Whether it does without a default key that the player has given to another action.
    is_optional: bool,
}

impl Action {
    /// `default_keys` are names as in the settings, such as `"space"`.
    pub const fn new(name: &'static str, default_keys: &'static [&'static str]) -> Self {
        Self { name, default_keys, is_held: false, is_optional: false }
    }

    pub fn default_keys(self) -> Vec<Key> {
        self.default_keys.iter().filter_map(|name| name.parse().ok()).collect()
    }

    /// This action, for a key that is held down.
    pub const fn held(self) -> Self {
        Self { is_held: true, ..self }
    }

    /// This action, doing without any default key that the player has given to another action of
    /// its screen. Declare a new action so, and it cannot clash with a `[keys]` that people have.
    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

/// What an action does on one screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binding {
    pub action: Action,
    /// Other actions whose keys do the same here.
    aliases: &'static [Action],
    /// A word or two for the footer, or none. Neighbours with the same words share them.
    pub footer: &'static str,
    /// A phrase for the help, or none.
    pub help: &'static str,
}

/// A binding of `action`. An empty `footer` or `help` leaves it out of that place.
pub const fn bind(action: Action, footer: &'static str, help: &'static str) -> Binding {
    Binding { action, aliases: &[], footer, help }
}

impl Binding {
    /// This binding, triggered by the keys of `aliases` too.
    pub const fn or(self, aliases: &'static [Action]) -> Self {
        Self { aliases, ..self }
    }

    /// Its action, and then its aliases.
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<> {
        [self.action].into_iter().chain(self.aliases.iter().copied())
    }
}

/// The keys in force: the defaults, but for the actions that the player has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keymap {
    /// The keys that the player chose, by the name of the action.
    chosen: BTreeMap<&'static str, Vec<Key>>,
    /// The default keys that optional actions do without.
    withdrawn: Vec<(Action, Key)>,
}

/// One key that two actions of one screen have.
#[derive(Debug, thiserror::Error)]
#[error("{key} can't be both {} and {}", actions[0].name, actions[1].name)]
pub struct Conflict {
    key: Key,
    pub actions: [Action; 2],
}

impl Keymap {
    pub fn keys(&self, action: Action) -> Vec<Key> {
        if let Some(keys) = self.chosen.get(action.name) {
            return keys.clone();
        }
        let mut keys = action.default_keys();
        keys.retain(|&key| !self.withdrawn.contains(&(action, key)));
        keys
    }

    /// The keys of `action` while a text field has the focus. Characters are left out, since they
    /// are typed. Esc always goes back and Enter always confirms. An action with no key left gets
    /// its defaults.
    pub fn keys_in_field(&self, action: Action) -> Vec<Key> {
        let is_free = |key: &Key| !key.is_text() && !matches!(*key, Key::ESC | Key::ENTER);
        let own: Vec<Key> = self.keys(action).into_iter().filter(is_free).collect();
        if !own.is_empty() && !matches!(action, BACK | CONFIRM) {
            return own;
        }
        action.default_keys().into_iter().filter(|key| !key.is_text()).chain(own).collect()
    }

    /// Gives `action` these `keys`, or its defaults for `None`.
    pub fn set(&mut self, action: Action, keys: Option<Vec<Key>>) {
        match keys {
            Some(keys) => self.chosen.insert(action.name, keys),
            None => self.chosen.remove(action.name),
        };
    }

    /// Takes from each optional action the keys that the player chose for others on its screens.
    /// `screens` holds the bindings of each screen.
    pub fn withdraw_taken_defaults(&mut self, screens: &[Vec<Binding>]) {
        self.withdrawn.clear();
        for bindings in screens {
            let actions = || bindings.iter().flat_map(Binding::actions);
            let taken = actions().filter_map(|action| self.chosen.get(action.name)).flatten();
            for &key in taken {
                let losers = actions().filter(|action| action.is_optional);
                self.withdrawn.extend(losers.map(|action| (action, key)));
            }
        }
    }

    /// The first key that two actions of one screen share. `screens` holds the bindings of each
    /// screen.
    pub fn conflict(&self, screens: &[Vec<Binding>]) -> Option<Conflict> {
        if self.chosen.is_empty() {
            return None;
        }
        screens.iter().find_map(|bindings| {
            let mut taken: Vec<(Key, Action)> = Vec::new();
            for action in bindings.iter().flat_map(Binding::actions) {
                for key in self.keys(action) {
                    match taken.iter().find(|&&(taken, _)| taken == key) {
                        Some(&(_, other)) if other != action => {
                            return Some(Conflict { key, actions: [other, action] });
                        }
                        Some(_) => {}
                        None => taken.push((key, action)),
                    }
                }
            }
            None
        })
    }
}
