//! Reading the settings as people type them. What is clear is used, and the rest is named by line.
//!
//! ```text
//! Theme = Light     →  the theme is light
//! sond = true       →  line 2: there is no setting 'sond'
//! [keys]
//! pause = [w, f2]   →  pause has the keys w and F2
//! ```

use std::{collections::HashSet, path::Path};

use toml_edit::{Item, Value};

use super::{
    Schema, Settings, standard_name,
    statements::{Statement, read_file, statements},
};
use crate::{
    app::files::FileError,
    text,
    ui::{Action, Binding, Key, Keymap},
};

const MAX_KEYS: usize = 8;

/// What a settings file holds.
#[derive(Debug, Default)]
pub struct SettingsFile {
    pub settings: Settings,
    pub keymap: Keymap,
    pub problems: Vec<Problem>,
}

/// What is wrong with one line.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub line: usize,
    pub cause: String,
    /// Whether the line is good TOML under `[keys]`. Any other problem stops the file from being saved.
    pub is_about_keys: bool,
}

/// Reads the file at `path`, which need not exist. The error names every wrong line.
pub fn load(path: &Path, schema: &Schema) -> (SettingsFile, Option<FileError>) {
    match read_file(path) {
        Ok(text) => {
            let file = parse(&text, schema);
            let error = error_for(&file.problems, path);
            (file, error)
        }
        Err(error) => (SettingsFile::default(), Some(error)),
    }
}

/// One error that lists `problems`, if there are any.
pub(super) fn error_for(problems: &[Problem], path: &Path) -> Option<FileError> {
    let describe = |problem: &Problem| format!("line {}: {}", problem.line, problem.cause);
    let causes: Vec<String> = problems.iter().map(describe).collect();
    (!causes.is_empty()).then(|| FileError::new(path, causes.join("; ")))
}

pub(super) fn parse(text: &str, schema: &Schema) -> SettingsFile {
    let mut reader = Reader {
        schema,
        file: SettingsFile::default(),
        settings_seen: HashSet::new(),
        rebound: Vec::new(),
    };
    for statement in statements(text) {
        reader.read_statement(&statement);
    }
    reader.undo_conflicts();
    reader.file.problems.sort();
    reader.file
}

struct Reader<'a> {
    schema: &'a Schema,
    file: SettingsFile,
    settings_seen: HashSet<&'static str>,
    /// Each action that has been given keys, with the number of its line.
    rebound: Vec<(Action, usize)>,
}

impl Reader<'_> {
    fn read_statement(&mut self, statement: &Statement) {
        let line = statement.line;
        let document = match &statement.parsed {
            Ok(document) => document,
            Err(cause) => return self.report(line, cause.clone(), false),
        };
        // A comment or an empty line has no entry.
        let Some((name, item)) = document.iter().next() else { return };
        let name = standard_name(name);
        match (statement.section.as_deref(), item.as_table_like()) {
            (Some("keys"), _) => self.read_keys(&name, item, line),
            // No other section exists. Its header was reported as an unknown setting, which is enough.
            (Some(_), _) => {}
            // This is `[keys]` itself, `keys.pause = …` or `keys = { pause = … }`.
            (None, Some(table)) if name == "keys" => {
                for (action, keys) in table.iter() {
                    self.read_keys(&standard_name(action), keys, line);
                }
            }
            (None, _) => {
                if let Err(cause) = self.set_setting(&name, item) {
                    self.report(line, cause, false);
                }
            }
        }
    }

    fn set_setting(&mut self, name: &str, item: &Item) -> Result<(), String> {
        let settings = &self.schema.settings;
        let Some(setting) = settings.iter().find(|setting| setting.name == name) else {
            let known: Vec<&str> = settings.iter().map(|setting| setting.name).collect();
            let known = known.join(", ");
            let name = text::clip(name, 40);
            return Err(format!("there is no setting '{name}'; there are {known} and [keys]"));
        };
        if !self.settings_seen.insert(setting.name) {
            return Err(format!("{name} is set twice"));
        }
        let word = item.as_value().map(word_of).unwrap_or_default();
        let choice = setting.choice(&word).ok_or_else(|| {
            let choices = setting.choices.join(", ");
            format!("{name} can't be '{}'; it is one of {choices}", text::clip(&word, 40))
        })?;
        self.file.settings.set(setting, choice);
        Ok(())
    }

    fn read_keys(&mut self, action: &str, keys: &Item, line: usize) {
        match self.set_keys(action, keys) {
            Ok(action) => self.rebound.push((action, line)),
            Err(cause) => self.report(line, cause, true),
        }
    }

    /// Gives the action called `name` the keys in `item`, and returns that action.
    fn set_keys(&mut self, name: &str, item: &Item) -> Result<Action, String> {
        if self.schema.settings.iter().any(|setting| setting.name == name) {
            return Err(format!("{name} belongs above [keys]"));
        }
        let mut actions = self.schema.screens.iter().flatten().flat_map(Binding::actions);
        let action = actions.find(|action| action.name == name).ok_or_else(|| {
            format!("there is no action '{}'; neck keys lists them", text::clip(name, 40))
        })?;
        if self.rebound.iter().any(|&(earlier, _)| earlier == action) {
            return Err(format!("{name} is set twice"));
        }
        let words: Vec<String> = match item.as_array() {
            Some(list) => list.iter().map(word_of).collect(),
            None => item.as_value().map(word_of).into_iter().collect(),
        };
        if !(1..=MAX_KEYS).contains(&words.len()) {
            return Err(format!("an action has from 1 to {MAX_KEYS} keys"));
        }
        let keys = words.iter().map(|word| word.parse()).collect::<Result<Vec<Key>, _>>()?;
        self.file.keymap.set(action, Some(keys));
        Ok(action)
    }

    /// Where two actions of one screen share a key, gives both their default keys back. One of those
    /// may be a key that a third action was given, so it repeats until no conflict is left.
    fn undo_conflicts(&mut self) {
        let screens = &self.schema.screens;
        loop {
            // An optional action gives up a default key that the player uses, which is no conflict.
            self.file.keymap.withdraw_taken_defaults(screens);
            let Some(conflict) = self.file.keymap.conflict(screens) else { break };
            let is_in_conflict =
                |(action, _): &mut (Action, usize)| conflict.actions.contains(action);
            let undone: Vec<_> = self.rebound.extract_if(.., is_in_conflict).collect();
            // Two default keys that clash are no fault of the file's, and leave nothing to undo.
            let Some(&(_, line)) = undone.last() else { break };
            self.report(line, format!("{conflict}, so both keep their usual keys"), true);
            for (action, _) in undone {
                self.file.keymap.set(action, None);
            }
        }
    }

    fn report(&mut self, line: usize, cause: String, is_about_keys: bool) {
        self.file.problems.push(Problem { line, cause, is_about_keys });
    }
}

/// A string's contents, or any other value as it was typed, such as `256` or `true`.
fn word_of(value: &Value) -> String {
    match value.as_str() {
        Some(word) => word.into(),
        None => value.clone().decorated("", "").to_string(),
    }
}
