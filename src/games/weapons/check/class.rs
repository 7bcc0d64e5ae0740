//! The checks of several files, as one table and as JSON.

use serde_json::{Value, json};

use super::{Check, ReadNote, Slip, Target, report};
use crate::text::{
    self,
    figures::{grouped, trimmed},
};

/// A file's name, and its check or else why it can't be read.
pub type CheckedFile<'a> = (String, Result<Check<'a>, String>);

/// The checks as one JSON object.
pub fn json(files: &[CheckedFile]) -> Value {
    let entries = files.iter().map(|(file, check)| {
        let mut entry = check.as_ref().map_or_else(|error| json!({"error": error}), report::json);
        entry["file"] = json!(file);
        entry
    });
    json!({"files": entries.collect::<Vec<_>>()})
}

/// The checks as lines of text: a row for each file, and then what each slip is.
pub fn plain(target: &Target, files: &[CheckedFile]) -> Vec<String> {
    let width = files.iter().map(|(file, _)| text::width(&text::printable(file))).fold(4, u16::max);
    let mut lines = vec![
        format!("{}: the exact average is {}.", target.name, trimmed(target.damage.mean(), 2)),
        String::new(),
        format!(
            "{}  {:>10}  {:>8}  {:<11}  Slip",
            text::pad("File", width),
            "Rolls",
            "Mean",
            "Verdict"
        ),
    ];
    for (file, check) in files {
        let findings = check.as_ref().map_or_else(|error| format!("can't be read: {error}"), row);
        lines.push(format!("{}  {findings}", text::pad(&text::printable(file), width)));
    }
    let checks = || files.iter().filter_map(|(_, check)| check.as_ref().ok());
    let slips = checks().filter_map(|check| check.slip);
    let slips = slips.map(|slip| format!("{}: {}", slip.name(), slip.explanation()));
    let doubts = files.iter().filter_map(|(file, check)| match &check.as_ref().ok()?.note {
        Some(note @ ReadNote::MaybeSummary { .. }) => {
            Some(format!("{}: {note}", text::printable(file)))
        }
        _ => None,
    });
    let more_rolls = checks().find_map(report::how_to_roll_more);
    let notes =
        text::distinct(slips.chain(doubts).chain(target.notes.iter().cloned()).chain(more_rolls));
    if !notes.is_empty() {
        lines.push(String::new());
        lines.extend(text::wrap(&notes.join("\n"), report::TEXT_COLUMNS));
    }
    lines
}

fn row(check: &Check) -> String {
    let verdict = match check.fits() {
        Some(true) => "fit",
        Some(false) => "do not fit",
        None => "too few",
    };
    let rolls = grouped(check.counts.count());
    let slip = check.slip.map_or("", Slip::name);
    format!("{rolls:>10}  {:>8.2}  {verdict:<11}  {slip}", check.counts.mean()).trim_end().into()
}
