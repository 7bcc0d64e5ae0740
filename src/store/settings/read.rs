//! Reading the settings as people type them: what is clear is used, and the rest is named by line.

use std::{io, ops::Range, path::Path};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{SETTINGS, Settings, standard_name};
use crate::{
    store::{FileError, read_text},
    text,
    ui::{Action, Binding, Key, Keymap},
};

/// Reading stops after this many lines that are not TOML.
const MAX_BROKEN_LINES: usize = 30;
const UNCLOSED: &str = "unclosed array, expected `]`";
const QUOTES: [char; 9] = ['“', '”', '‘', '’', '„', '«', '»', '"', '\''];

type Entry<'a> = (String, &'a Spanned<DeValue<'a>>);

/// What a settings file holds, with the defaults for the rest.
#[derive(Debug, Default)]
pub struct SettingsFile {
    pub settings: Settings,
    pub keymap: Keymap,
    /// What is wrong, by line.
    pub problems: Vec<(usize, String)>,
    /// Each value that is clear but is not TOML, such as `on`: where it stands, and its word.
    pub(super) bare_words: Vec<(Range<usize>, String)>,
}

/// Reads the file, which need not exist, given each screen's bindings. Also gives what is wrong.
pub fn load(path: &Path, screens: &[Vec<Binding>]) -> (SettingsFile, Option<FileError>) {
    match read_if_present(path) {
        Ok(text) => {
            let file = parse(&text, Some(screens));
            let error = file.error(path);
            (file, error)
        }
        Err(error) => (SettingsFile::default(), Some(error)),
    }
}

pub(super) fn read_if_present(path: &Path) -> Result<String, FileError> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match read_text(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(String::new()),
        Err(error) => Err(FileError::new(path, error)),
        // Web pages space their examples with no-break spaces, which TOML refuses.
        Ok(text) => Ok(text.replace('\u{a0}', " ")),
    }
}

/// Reads a file's text. The keys are read only if each screen's bindings are given.
pub(super) fn parse(text: &str, screens: Option<&[Vec<Binding>]>) -> SettingsFile {
    let mut reader = Reader { text: text.into(), file: SettingsFile::default() };
    reader.blank_broken_lines();
    let text = reader.text.clone();
    let (table, _) = DeTable::parse_recoverable(&text);
    for (name, value) in reader.entries(table.get_ref()) {
        match (name.as_str(), value.get_ref(), screens) {
            ("keys", DeValue::Table(keys), Some(screens)) => reader.read_keys(keys, screens),
            ("keys", DeValue::Table(_), None) => {}
            _ => reader.read_setting(&name, value),
        }
    }
    reader.file.problems.sort();
    reader.file
}

impl SettingsFile {
    /// Every problem, in one error.
    pub(super) fn error(&self, path: &Path) -> Option<FileError> {
        let problems =
            self.problems.iter().map(|(line, problem)| format!("line {line}: {problem}"));
        let problems = problems.collect::<Vec<_>>().join("; ");
        (!problems.is_empty()).then(|| FileError::new(path, problems))
    }
}

struct Reader {
    text: String,
    file: SettingsFile,
}

impl Reader {
    fn report(&mut self, offset: usize, problem: String) {
        if self.file.problems.len() < MAX_BROKEN_LINES {
            let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            self.file.problems.push((line, problem));
        }
    }

    /// Reports and blanks each line that is wrong by more than a bare word. The parser reads on past
    /// a bare word, but stops at a line such as `theme light`.
    fn blank_broken_lines(&mut self) {
        for _ in 0..MAX_BROKEN_LINES {
            let (table, errors) = DeTable::parse_recoverable(&self.text);
            let mut values = Vec::new();
            table.get_ref().values().for_each(|value| scalar_spans(value, &mut values));
            values.sort_by_key(|span| span.start);
            let is_value = |span: &Range<usize>| {
                values
                    .binary_search_by_key(&span.start, |value| value.start)
                    .is_ok_and(|index| values[index] == *span)
            };
            let errors =
                errors.iter().map(|error| (error.span().unwrap_or_default(), error.message()));
            let (bare, broken): (Vec<_>, Vec<_>) = errors.partition(|(span, _)| is_value(span));
            let Some((span, message)) = broken.iter().min_by_key(|(span, _)| span.start) else {
                let word = |span: Range<usize>| (span.clone(), unquoted(&self.text[span]).into());
                self.file.bare_words = bare.into_iter().map(|(span, _)| word(span)).collect();
                return;
            };
            let offset = self.text.floor_char_boundary(span.start);
            // A list that is never closed swallows the lines after it, which are not to blame.
            let (offset, message) = match self.text[..offset].rfind('[') {
                Some(list) if broken.iter().any(|(_, message)| *message == UNCLOSED) => {
                    (list, UNCLOSED)
                }
                _ => (offset, *message),
            };
            let message = message.to_string();
            self.report(offset, message);
            let start = self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
            let end =
                self.text[offset..].find('\n').map_or(self.text.len(), |length| offset + length);
            self.text.replace_range(start..end, &" ".repeat(end - start));
        }
        self.text.clear();
    }

    /// A table's entries in the order of the file, under their standard names and without repeats.
    fn entries<'a>(&mut self, table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
        let mut in_order: Vec<_> = table.iter().collect();
        in_order.sort_by_key(|(name, _)| name.span().start);
        let mut names = std::collections::HashSet::new();
        let mut entries = Vec::new();
        for (typed, value) in in_order {
            let name = standard_name(typed.get_ref());
            if names.insert(name.clone()) {
                entries.push((name, value));
            } else {
                self.report(typed.span().start, format!("{} is set twice", text::clip(&name, 40)));
            }
        }
        entries
    }

    /// The word that a value was meant as. What the parser makes of a bare one is no guide: it
    /// takes `toggle` for `true`.
    fn word(&self, value: &Spanned<DeValue>) -> String {
        let typed = self.text.get(value.span()).unwrap_or_default();
        match value.get_ref() {
            DeValue::String(word) if word != typed => word.to_string(),
            _ => unquoted(typed).into(),
        }
    }

    fn read_setting(&mut self, name: &str, value: &Spanned<DeValue>) {
        let Some(setting) = SETTINGS.iter().find(|setting| setting.name == name) else {
            let known: Vec<&str> = SETTINGS.iter().map(|setting| setting.name).collect();
            let name = text::clip(name, 40);
            let known = known.join(", ");
            let problem = format!("there is no setting '{name}'; there are {known} and [keys]");
            return self.report(value.span().start, problem);
        };
        let word = self.word(value);
        if let Some(settings) = self.file.settings.with(setting, &word) {
            self.file.settings = settings;
        } else {
            let word = text::clip(&word, 40);
            let choices = setting.choices.join(", ");
            self.report(
                value.span().start,
                format!("{name} can't be '{word}'; it is one of {choices}"),
            );
        }
    }

    fn read_keys(&mut self, table: &DeTable, screens: &[Vec<Binding>]) {
        let mut changed: Vec<(Action, usize)> = Vec::new();
        for (name, value) in self.entries(table) {
            let mut actions = screens.iter().flatten().flat_map(Binding::actions);
            let action =
                actions.find(|action| action.name == name).ok_or_else(|| unknown_action(&name));
            match action.and_then(|action| Ok((action, self.keys(value)?))) {
                Ok((action, keys)) => {
                    self.file.keymap.set(action, Some(keys));
                    changed.push((action, value.span().start));
                }
                Err(problem) => self.report(value.span().start, problem),
            }
        }
        // Giving an action its defaults back may cause another conflict.
        while let Some(conflict) = self.file.keymap.conflict(screens) {
            let undone: Vec<_> =
                changed.extract_if(.., |(action, _)| conflict.actions.contains(action)).collect();
            let Some(&(_, offset)) = undone.last() else { return };
            self.report(offset, format!("{conflict}, so both keep their usual keys"));
            for (action, _) in undone {
                self.file.keymap.set(action, None);
            }
        }
    }

    fn keys(&self, value: &Spanned<DeValue>) -> Result<Vec<Key>, String> {
        let values = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        if !(1..=8).contains(&values.len()) {
            return Err("an action has from 1 to 8 keys".into());
        }
        values.iter().map(|value| self.word(value).parse()).collect()
    }
}

fn unknown_action(name: &str) -> String {
    if SETTINGS.iter().any(|setting| setting.name == name) {
        format!("{name} belongs above [keys]")
    } else {
        format!("there is no action '{}'; neck keys lists them", text::clip(name, 40))
    }
}

/// Collects where each value stands that is neither a table nor a list.
fn scalar_spans(value: &Spanned<DeValue>, spans: &mut Vec<Range<usize>>) {
    match value.get_ref() {
        DeValue::Table(table) => table.values().for_each(|value| scalar_spans(value, spans)),
        DeValue::Array(list) => list.iter().for_each(|value| scalar_spans(value, spans)),
        _ => spans.push(value.span()),
    }
}

/// A bare word without the curly quotes that a word processor gave it.
fn unquoted(typed: &str) -> &str {
    typed.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(typed)
}
