//! Changing one value of the settings file, and leaving the rest of it, comments included.

use std::path::Path;

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::{
    Change, Schema,
    read::{error_for, parse},
    standard_name,
    statements::{Statement, read_file, statements},
};
use crate::{
    app::files::{FileError, write::LockedFile},
    ui::{Action, Binding, Key, Keymap},
};

/// Saves `change`. A file with a wrong setting or a broken line is left alone. A wrong key is no
/// obstacle, so that the keys can always be reset.
pub fn save(path: &Path, change: Change, schema: &Schema) -> Result<(), FileError> {
    let file = LockedFile::lock(path).map_err(|error| FileError::new(path, error))?;
    let text = read_file(path)?;
    let mut problems = parse(&text, schema).problems;
    problems.retain(|problem| !problem.is_about_keys);
    if let Some(error) = error_for(&problems, path) {
        return Err(error);
    }
    let changed = apply(change, &text).map_err(|cause| FileError::new(path, cause))?;
    file.replace(&changed).map_err(|error| FileError::new(path, error))
}

/// The file's `text` with `change` made in it.
fn apply(change: Change, text: &str) -> Result<String, String> {
    let statements = statements(text);
    let document = match change {
        Change::ResetKeys => return Ok(statements.iter().map(comment_out_keys).collect()),
        Change::Value(setting, choice) => {
            let value = match choice {
                "on" => true.into(),
                "off" => false.into(),
                word => word.into(),
            };
            let mut document = join(&statements)?;
            set(document.as_table_mut(), setting.name, value);
            document
        }
        Change::Key(action, key) => {
            let mut document = join(&statements)?;
            let name = name_in(document.as_table(), "keys");
            let keys = document.entry(&name).or_insert_with(toml_edit::table);
            let keys = keys.as_table_like_mut().ok_or("keys is not a table")?;
            set(keys, action.name, key.name().into());
            document
        }
    };
    // `toml_edit` writes line feeds alone.
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(document.to_string().replace("\r\n", "\n").replace('\n', ending))
}

/// The statements as one document. Their bare words have been given quotes.
fn join(statements: &[Statement]) -> Result<DocumentMut, String> {
    let documents = statements.iter().flat_map(|statement| &statement.parsed);
    let text: String = documents.map(DocumentMut::to_string).collect();
    text.parse().map_err(|error: toml_edit::TomlError| error.message().into())
}

/// The statement's text, turned into a comment if it gives an action keys.
fn comment_out_keys(statement: &Statement) -> String {
    let entry = statement.parsed.as_ref().ok().and_then(|document| document.iter().next());
    let gives_keys = entry.is_some_and(|(name, _)| {
        statement.header().is_none()
            && statement.section.clone().unwrap_or_else(|| standard_name(name)) == "keys"
    });
    if !gives_keys {
        return statement.text.clone();
    }
    statement.text.split_inclusive('\n').flat_map(|line| ["# ", line]).collect()
}

/// How `table` spells the entry whose standard name is `name`.
fn name_in(table: &dyn TableLike, name: &str) -> String {
    let mut names = table.iter().map(|(typed, _)| typed);
    names.find(|typed| standard_name(typed) == name).unwrap_or(name).into()
}

/// Sets `name` to `value` in `table`, keeping the comments after and inside its old value.
fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let name = name_in(table, name);
    let Some(old) = table.get_mut(&name).and_then(Item::as_value_mut) else {
        table.insert(&name, value.into());
        return;
    };
    let comments = old.as_array().map(comments_in).unwrap_or_default();
    if !comments.is_empty() {
        let mut list = Array::from_iter([value]);
        list.set_trailing(comments);
        value = list.into();
    }
    *value.decor_mut() = old.decor().clone();
    *old = value;
}

/// The comments between a list's brackets, each on a line of its own.
fn comments_in(list: &Array) -> String {
    let gaps = list.iter().flat_map(|value| [value.decor().prefix(), value.decor().suffix()]);
    let gaps = gaps.flatten().chain([list.trailing()]).filter_map(|gap| gap.as_str());
    let comments = gaps.flat_map(str::lines).filter(|line| line.contains('#'));
    comments.flat_map(|comment| [comment, "\n"]).collect()
}

/// The lines of a `[keys]` table that gives each action of `screens` its keys in `keymap`.
pub fn keys_table(keymap: &Keymap, screens: &[Vec<Binding>]) -> Vec<String> {
    let bindings = screens.concat();
    let mut lines = vec!["[keys]".to_string()];
    let mut listed = Vec::new();
    for action in bindings.iter().flat_map(Binding::actions) {
        let value = match &keymap.keys(action)[..] {
            _ if listed.contains(&action) => continue,
            [] => continue,
            [key] => Value::from(key.name()),
            keys => keys.iter().copied().map(Key::name).collect(),
        };
        listed.push(action);
        let entry = format!("{} = {value}", action.name);
        lines.push(match only_meaning(action, &bindings) {
            Some(help) => format!("{entry:<30} # {help}"),
            None => entry,
        });
    }
    lines
}

/// The help for `action`, unless it does different things on different screens.
fn only_meaning(action: Action, bindings: &[Binding]) -> Option<&'static str> {
    let uses = bindings.iter().filter(|binding| binding.actions().any(|its| its == action));
    let mut helps = uses.map(|binding| binding.help).filter(|help| !help.is_empty());
    let first = helps.next()?;
    helps.all(|help| help == first).then_some(first)
}
