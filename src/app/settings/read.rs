//! Reading the settings as people type them: what is clear is used, and the rest is named by line.

use std::{collections::HashSet, path::Path};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    SETTINGS, Settings, standard_name,
    statements::{OVER_THE_LIMIT, Statements, line_at},
};
use crate::{
    app::files::{FileError, if_present, read_text},
    text,
    ui::{Action, Binding, Key, Keymap},
};

/// Reading stops after this many lines that are not TOML.
const MAX_BROKEN_LINES: usize = 30;
const QUOTES: [char; 9] = ['“', '”', '‘', '’', '„', '«', '»', '"', '\''];

type Entry<'a> = (String, &'a Spanned<DeValue<'a>>);

/// What a settings file holds, with the defaults for the rest.
#[derive(Debug, Default)]
pub struct SettingsFile {
    pub settings: Settings,
    pub keymap: Keymap,
    /// What is wrong, by line.
    pub problems: Vec<(usize, String)>,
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

/// The file's text, which is empty if there is no file.
pub(super) fn read_if_present(path: &Path) -> Result<String, FileError> {
    let text = if_present(read_text(path)).map_err(|error| FileError::new(path, error))?;
    // Web pages space their examples with no-break spaces, which TOML refuses.
    Ok(text.unwrap_or_default().replace('\u{a0}', " "))
}

/// Reads a file's text. The keys are read only if each screen's bindings are given.
pub(super) fn parse(text: &str, screens: Option<&[Vec<Binding>]>) -> SettingsFile {
    let statements = Statements::new(text);
    let mut reader = Reader { original: text, statements, file: SettingsFile::default() };
    if let Some(offset) = reader.statements.cut_at {
        reader.file.problems.push((line_number(text, offset), OVER_THE_LIMIT.into()));
    }
    reader.blank_broken_lines();
    let text = reader.statements.text.clone();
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

struct Reader<'text> {
    original: &'text str,
    statements: Statements,
    file: SettingsFile,
}

impl Reader<'_> {
    /// Notes a problem at an offset of the statements.
    fn report(&mut self, offset: usize, problem: String) {
        if self.file.problems.len() < MAX_BROKEN_LINES {
            let line = line_number(self.original, self.statements.offset_in_file(offset));
            self.file.problems.push((line, problem));
        }
    }

    /// Reports and blanks each line that is wrong by more than a bare word. The parser reads on past
    /// a bare word, but stops at a line such as `theme light`.
    fn blank_broken_lines(&mut self) {
        for _ in 0..MAX_BROKEN_LINES {
            let Some((offset, problem)) = first_syntax_error(&self.statements.text) else { return };
            self.report(offset, problem);
            let line = line_at(&self.statements.text, offset);
            self.statements.text.replace_range(line.clone(), &" ".repeat(line.len()));
        }
        self.statements.text.clear();
    }

    /// A table's entries in the order of the file, under their standard names and without repeats.
    fn entries<'a>(&mut self, table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
        let mut in_order: Vec<_> = table.iter().collect();
        in_order.sort_by_key(|(name, _)| name.span().start);
        let mut names = HashSet::new();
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
        let typed = self.statements.text.get(value.span()).unwrap_or_default();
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
            let Some(&(_, offset)) = undone.last() else { break };
            self.report(offset, format!("{conflict}, so both keep their usual keys"));
            for (action, _) in undone {
                self.file.keymap.set(action, None);
            }
        }
        for (action, offset) in changed {
            self.check_keys_are_sent(action, offset, screens);
        }
    }

    /// Names a key that most terminals can't send. It stays, since some can. An action that has no
    /// other keeps its usual keys too, if they are free.
    fn check_keys_are_sent(&mut self, action: Action, offset: usize, screens: &[Vec<Binding>]) {
        let keys = self.file.keymap.keys(action);
        let problems: Vec<_> = keys.iter().filter_map(|key| key.check_is_sent().err()).collect();
        if problems.len() == keys.len() {
            let mut keymap = self.file.keymap.clone();
            keymap.set(action, Some([action.default_keys(), keys].concat()));
            if keymap.conflict(screens).is_none() {
                self.file.keymap = keymap;
            }
        }
        for problem in problems {
            self.report(offset, problem);
        }
    }

    fn keys(&mut self, value: &Spanned<DeValue>) -> Result<Vec<Key>, String> {
        let values = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        if !(1..=8).contains(&values.len()) {
            return Err("an action has from 1 to 8 keys".into());
        }
        let words: Vec<String> = values.iter().map(|value| self.word(value)).collect();
        for warning in words.iter().filter_map(|word| Key::spelling_warning(word)) {
            self.report(value.span().start, warning);
        }
        words.iter().map(|word| word.parse()).collect()
    }
}

fn unknown_action(name: &str) -> String {
    if SETTINGS.iter().any(|setting| setting.name == name) {
        format!("{name} belongs above [keys]")
    } else {
        format!("there is no action '{}'; neck keys lists them", text::clip(name, 40))
    }
}

/// The number of the line that an offset is on, from 1.
fn line_number(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Where some text first fails to be TOML by more than a bare word, and why.
fn first_syntax_error(text: &str) -> Option<(usize, String)> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let mut scalars = HashSet::new();
    let mut lists = Vec::new();
    let mut values: Vec<_> = table.get_ref().values().collect();
    while let Some(value) = values.pop() {
        match value.get_ref() {
            DeValue::Table(table) => values.extend(table.values()),
            DeValue::Array(list) => {
                lists.push(value.span());
                values.extend(list.iter());
            }
            _ => _ = scalars.insert(value.span()),
        }
    }
    let errors = errors.iter().map(|error| (error.span().unwrap_or_default(), error.message()));
    let broken = errors.filter(|(span, _)| !scalars.contains(span));
    let (span, message) = broken.min_by_key(|(span, _)| span.start)?;

    // A list that is never closed takes in the lines after it, which are not to blame.
    let unclosed = lists.into_iter().find(|list| {
        let count = |bracket| text.get(list.clone()).unwrap_or_default().matches(bracket).count();
        (list.start..=list.end).contains(&span.start) && count('[') > count(']')
    });
    Some(match unclosed {
        Some(list) => (list.start, "unclosed array, expected `]`".into()),
        None => (span.start, message.into()),
    })
}

/// A bare word without the curly quotes that a word processor gave it.
fn unquoted(typed: &str) -> &str {
    typed.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(typed)
}
