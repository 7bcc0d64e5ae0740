//! Changing one value of the settings file, and leaving the rest as it was.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    Change, boolean,
    read::{parse, read_if_present},
    standard_name,
};
use crate::{
    store::{FileError, replace},
    ui::{Binding, Key, Keymap},
};

/// Saves a change. A file with a wrong setting is left alone; a wrong key does not stop it, so that
/// the keys can be reset.
pub fn save(path: &Path, change: Change) -> Result<(), FileError> {
    let mut text = read_if_present(path)?;
    let mut file = parse(&text, None);
    if let Some(error) = file.error(path) {
        return Err(error);
    }
    // `toml_edit` reads only valid TOML, so bare words get their proper spelling.
    file.bare_words.sort_by_key(|(span, _)| span.start);
    for (span, word) in file.bare_words.into_iter().rev() {
        text.replace_range(span, &value_of(&word).to_string());
    }
    let mut document: DocumentMut = text.parse().map_err(|error| FileError::new(path, error))?;
    if document.is_empty() {
        // A file of comments alone keeps them at the top.
        let comments = document.trailing().as_str().unwrap_or_default().trim_end().to_string();
        document.set_trailing("");
        document.decor_mut().set_prefix(if comments.is_empty() {
            comments
        } else {
            comments + "\n"
        });
    }
    apply(&mut document, change);

    // `toml_edit` drops a byte-order mark and carriage returns.
    let mark = if text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let text = format!("{mark}{document}").replace('\n', newline);
    replace(path, &text).map_err(|error| FileError::new(path, error.kind()))
}

fn apply(document: &mut DocumentMut, change: Change) {
    let keys = name_as_typed(document.as_table(), "keys");
    match change {
        Change::Value(setting, word) => set(document.as_table_mut(), setting.name, value_of(word)),
        Change::Key(action, key) => {
            let table = document.entry(&keys).or_insert_with(toml_edit::table);
            if let Some(table) = table.as_table_like_mut() {
                set(table, action.name, key.name().into());
            }
        }
        Change::ResetKeys => {
            if let Some(table) = document.get_mut(&keys).and_then(Item::as_table_like_mut) {
                table.clear();
            }
        }
    }
}

/// Sets a value, keeping any comment beside the old one.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let item = table.entry(&name_as_typed(table, name)).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}

/// The spelling that a name has in a table, if it is there.
fn name_as_typed(table: &dyn TableLike, name: &str) -> String {
    let mut names = table.iter().map(|(typed, _)| typed);
    names.find(|typed| standard_name(typed) == name).unwrap_or(name).into()
}

fn value_of(word: &str) -> Value {
    boolean(word).map_or_else(|| word.into(), Value::from)
}

/// The lines of a `[keys]` table that gives every action of some screens its keys.
pub fn keys_table(keymap: &Keymap, screens: &[Vec<Binding>]) -> Vec<String> {
    let mut lines = vec!["[keys]".to_string()];
    let mut listed = Vec::new();
    for binding in screens.iter().flatten() {
        for action in binding.actions() {
            if listed.contains(&action) {
                continue;
            }
            listed.push(action);
            let value = match &keymap.keys(action)[..] {
                [key] => Value::from(key.name()),
                keys => keys.iter().copied().map(Key::name).collect(),
            };
            // An action that means different things on different screens goes by its name alone.
            let mut uses =
                screens.iter().flatten().filter(|other| other.actions().any(|its| its == action));
            let is_one_meaning =
                uses.all(|other| other.help == binding.help || other.help.is_empty());
            let help = if is_one_meaning { binding.help } else { "" };
            let line = format!("{:<30} # {help}", format!("{} = {value}", action.name));
            lines.push(line.trim_end_matches([' ', '#']).into());
        }
    }
    lines
}
