//! Changing one value of the settings file, and leaving the rest as it was.

use std::{io, ops::Range, path::Path};

use toml::{
    Spanned, Value,
    de::{DeTable, DeValue},
};

use super::{
    Change, SETTINGS, boolean,
    read::{parse, read_if_present},
    standard_name,
    statements::{Statements, line_at},
};
use crate::{
    app::files::{FileError, write::LockedFile},
    ui::{Binding, Key, Keymap},
};

/// Some bytes of the file, and the text to put in their place.
type Edit = (Range<usize>, String);

/// Saves a change. A file with a wrong setting is left alone; a wrong key does not stop it, so that
/// the keys can be reset.
pub fn save(path: &Path, change: Change) -> Result<(), FileError> {
    let check = |text: &str| parse(text, None).error(path).map_or(Ok(()), Err);
    let failure = |error: io::Error| FileError::new(path, error.kind());
    let file = LockedFile::lock(path).map_err(failure)?;
    let mut text = read_if_present(path)?;
    check(&text)?;
    let mut edits = Editor { text: &text, statements: Statements::new(&text) }.edits(change);
    edits.sort_by_key(|(range, _)| range.start);
    for (range, new) in edits.into_iter().rev() {
        text.replace_range(range, &new);
    }
    check(&text)?;
    file.replace(&text).map_err(failure)
}

/// Finds where in a file's text a change goes. The spans that it takes are those of the statements.
struct Editor<'text> {
    text: &'text str,
    statements: Statements,
}

impl Editor<'_> {
    fn edits(&self, change: Change) -> Vec<Edit> {
        let root = DeTable::parse_recoverable(&self.statements.text).0.into_inner();
        match (change, find(&root, "keys")) {
            (Change::Value(setting, word), _) => vec![self.set_setting(&root, setting.name, word)],
            (Change::Key(action, key), _) => vec![self.set_key(&root, action.name, key)],
            (Change::ResetKeys, None) => Vec::new(),
            (Change::ResetKeys, Some((_, keys))) if self.starts_with(keys, '{') => {
                vec![(self.in_file(keys.span()), "{}".into())]
            }
            (Change::ResetKeys, Some((_, keys))) => {
                let entries = keys.get_ref().as_table().into_iter().flatten();
                let lines = entries.map(|(name, value)| name.span().start..value.span().end);
                lines.map(|span| (self.whole_lines(span), String::new())).collect()
            }
        }
    }

    fn set_setting(&self, root: &DeTable, name: &str, word: &str) -> Edit {
        let value = boolean(word).map_or_else(|| word.into(), Value::Boolean);
        if let Some((_, old)) = find(root, name) {
            return (self.in_file(old.span()), value.to_string());
        }
        let others = SETTINGS.iter().filter_map(|setting| find(root, setting.name));
        let offset = match others.map(|(_, other)| other.span()).max_by_key(|span| span.end) {
            Some(last) => self.whole_lines(last).end,
            None if root.is_empty() => self.text.len(),
            None => self.first_line_start(),
        };
        self.insert_lines(offset, &format!("{name} = {value}"))
    }

    /// The keys may be under `[keys]`, in `keys = { … }`, or on lines such as `keys.pause = …`.
    fn set_key(&self, root: &DeTable, action: &str, key: Key) -> Edit {
        let value = Value::from(key.name());
        let entry = format!("{action} = {value}");
        let Some((typed, keys)) = find(root, "keys") else {
            return self.insert_lines(self.text.len(), &format!("[keys]\n{entry}"));
        };
        let table = keys.get_ref().as_table();
        if let Some((_, old)) = table.and_then(|table| find(table, action)) {
            return (self.in_file(old.span()), value.to_string());
        }
        let spans = table.into_iter().flat_map(DeTable::values).map(Spanned::span);
        let last = spans.max_by_key(|span| span.end);
        if self.starts_with(keys, '{') {
            let offset = self.in_file(keys.span()).start + 1;
            let comma = if last.is_some() { "," } else { "" };
            return (offset..offset, format!(" {entry}{comma}"));
        }
        let line = if self.starts_with(keys, '[') { entry } else { format!("{typed}.{entry}") };
        self.insert_lines(self.whole_lines(last.unwrap_or(keys.span())).end, &line)
    }

    /// Inserts lines at the start of one or at the end of the file, with the file's line ending.
    fn insert_lines(&self, offset: usize, lines: &str) -> Edit {
        let is_new_line = offset == self.first_line_start() || self.text[..offset].ends_with('\n');
        let before = if is_new_line { "" } else { "\n" };
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        (offset..offset, format!("{before}{lines}\n").replace('\n', ending))
    }

    fn starts_with(&self, value: &Spanned<DeValue>, bracket: char) -> bool {
        self.statements.text[value.span()].starts_with(bracket)
    }

    fn in_file(&self, span: Range<usize>) -> Range<usize> {
        self.statements.offset_in_file(span.start)..self.statements.offset_in_file(span.end)
    }

    /// The lines of the file that a span is on, with their endings.
    fn whole_lines(&self, span: Range<usize>) -> Range<usize> {
        let span = self.in_file(span);
        let start = line_at(self.text, span.start).start.max(self.first_line_start());
        start..self.text.len().min(line_at(self.text, span.end).end + 1)
    }

    /// The offset after any byte-order mark.
    fn first_line_start(&self) -> usize {
        self.text.len() - self.text.trim_start_matches('\u{feff}').len()
    }
}

/// The entry of a table that has a name in any spelling: that spelling, and its value.
fn find<'a>(table: &'a DeTable<'a>, name: &str) -> Option<(&'a str, &'a Spanned<DeValue<'a>>)> {
    let entries = table.iter().filter(|(typed, _)| standard_name(typed.get_ref()) == name);
    let (typed, value) = entries.min_by_key(|(typed, _)| typed.span().start)?;
    Some((typed.get_ref(), value))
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
                keys => keys.iter().copied().map(Key::name).collect::<Vec<_>>().into(),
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
